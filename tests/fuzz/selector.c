/* Any text gives a clean refusal, or a selector whose pick matches it. */
#include <cldev/cldev.h>

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static cldev_machine *machine;
    machine = machine ? machine : cldev_machine_load(FIXTURES "/snapshots/v1/h200.json", NULL);
    char *text = strndup((const char *)bytes, size);
    cldev_error error = {0};
    cldev_selector *selector = cldev_selector_parse(text, &error);
    const cldev_device *device = selector ? cldev_pick(machine, text, &error) : NULL;
    if (!machine || strchr(error.message, '\033') ||
        (device ? cldev_selector_test(selector, device) != CLDEV_YES : !*error.message))
        abort();
    cldev_selector_free(selector);
    free(text);
    return 0;
}
