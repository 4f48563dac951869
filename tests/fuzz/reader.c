/* Any bytes give a clean refusal, or a machine that can be printed, ranked and written back unchanged. */
#include <cldev/cldev.h>

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require(bool condition)
{
    if (!condition)
        abort();
}

static void require_safe(char *text)
{
    require(text && !strchr(text, '\033'));
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    cldev_error error;
    cldev_machine *machine = cldev_machine_parse((const char *)bytes, size, &error);
    if (!machine) {
        require(error.status == CLDEV_ERROR_INPUT && !strchr(error.message, '\033'));
        return 0;
    }
    char *first = cldev_snapshot(machine, NULL);
    require(first);
    cldev_machine *again = cldev_machine_parse(first, strlen(first), NULL);
    char *second = cldev_snapshot(again, NULL);
    cldev_diff *diff = cldev_diff_machines(machine, again, NULL, NULL);
    require(second && strcmp(first, second) == 0 && diff && !diff->count);

    require_safe(cldev_format_device(cldev_machine_device(machine, 0),
                                     size % 2 ? CLDEV_STYLE_HUMAN : CLDEV_STYLE_RAW));
    require_safe(cldev_explain(machine, &(cldev_request){.count = 2}, NULL));
    cldev_diff_free(diff);
    free(first);
    free(second);
    cldev_machine_free(again);
    cldev_machine_free(machine);
    return 0;
}
