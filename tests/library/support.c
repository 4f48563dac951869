#include "support.h"

#include <stdio.h>

cldev_machine *load_fixture(const char *name)
{
    char path[4096];
    cldev_error error;
    snprintf(path, sizeof path, FIXTURES "/%s", name);
    cldev_machine *machine = cldev_machine_load(path, &error);
    if (!machine)
        fail_msg("%s", error.message);
    return machine;
}

void assert_owned_text(char *text, const char *expected)
{
    assert_non_null(text);
    assert_string_equal(text, expected);
    free(text);
}

void assert_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        fail_msg("'%s' is not in: %s", part, text ? text : "NULL");
}

void assert_names(cldev_list *list, const char *expected)
{
    char names[1024] = "";
    assert_non_null(list);
    for (size_t i = 0, length = 0; i < list->count; i++, length = strlen(names))
        snprintf(names + length, sizeof names - length, "%s%s", i ? "; " : "",
                 cldev_device_name(list->devices[i]));
    assert_string_equal(names, expected);
    cldev_list_free(list);
}
