#include "base/error.h"
#include "fields/registry.h"
#include "record/json_parse.h"
#include "record/json_value.h"
#include "record/readers.h"

#include <errno.h>
#include <string.h>

static const char *text_at(cldev_machine *machine, const json_t *object, const char *key)
{
    return arena_string(&machine->pool, json_string_value(json_object_get(object, key)));
}

static void read_answers(cldev_machine *machine, const json_t *json, answer *answers, property_id first,
                         property_id end)
{
    /* Keys come in the table's order, unless a tool has sorted them: each search starts after the last find.
     */
    property_id id = first;
    for (void *member = json_object_iter((json_t *)json); member;
         member = json_object_iter_next((json_t *)json, member)) {
        const char *key = json_object_iter_key(member);
        for (property_id left = end - first; left > 0; left--, id = id + 1 < end ? id + 1 : first)
            if (strcmp(key, properties[id].field.name) == 0 || same_text(key, properties[id].field.alias)) {
                answers[id] = answer_from_json(&machine->pool, id, json_object_iter_value(member));
                break;
            }
    }
}

static void read_figures(cldev_machine *machine, const json_t *json, figure *figures)
{
    for (demand which = 0; json && which < DEMAND_COUNT; which++) {
        const cldev_field *field = field_on_demand(which);
        const json_t *one = json_object_get(json, field->name), *value = json_object_get(one, "value");
        figures[which] = (figure){
            .known = field->kind == CLDEV_KIND_REAL   ? json_is_number(value)
                     : field->kind == CLDEV_KIND_BOOL ? json_is_boolean(value)
                                                      : json_is_string(value),
            .unsettled = json_is_true(json_object_get(one, "unsettled")),
            .value = json_is_true(value) ? 1 : json_number_value(value),
            .spread = json_number_value(json_object_get(one, "spread")),
            .text = text_at(machine, one, "value"),
            .note = text_at(machine, one, "note"),
        };
    }
}

static void read_driver(cldev_machine *machine, const json_t *json)
{
    cldev_driver *driver = machine_add_driver(machine);
    if (!driver)
        return;
    *driver = (cldev_driver){.status = CLDEV_DRIVER_FAILED,
                             .is_loader = json_is_true(json_object_get(json, "is_loader")),
                             .origin = text_at(machine, json, "origin"),
                             .library = text_at(machine, json, "library"),
                             .path = text_at(machine, json, "path"),
                             .problem = text_at(machine, json, "problem"),
                             .skipped = text_at(machine, json, "skipped"),
                             .output = text_at(machine, json, "output")};
    for (cldev_driver_status status = 0; status < COUNT_OF(driver_status_names); status++)
        if (same_text(json_string_value(json_object_get(json, "status")), driver_status_names[status]))
            driver->status = status;
}

static bool read_platform(cldev_machine *machine, const json_t *json, cldev_error *error)
{
    const json_t *driver = json_object_get(json, "driver"), *devices = json_object_get(json, "devices");
    if (!json_is_object(json_object_get(json, "answers")) || !json_is_array(devices))
        return fail(error, CLDEV_ERROR_INPUT,
                    "the snapshot's platforms[%zu] lacks \"answers\" or \"devices\"",
                    machine->platform_count);
    size_t number = json_is_integer(driver) ? (size_t)json_integer_value(driver) : NO_DRIVER;
    cldev_platform *platform =
        machine_add_platform(machine, number < machine->driver_count ? number : NO_DRIVER);
    if (!platform)
        return fail_to_add(machine, error);
    platform->library = text_at(machine, json, "library");
    read_answers(machine, json_object_get(json, "answers"), platform->answers, 0, PLATFORM_PROPERTY_COUNT);

    for (size_t i = 0; i < json_array_size(devices); i++) {
        const json_t *one = json_array_get(devices, i), *is_default = json_object_get(one, "default");
        if (!json_is_object(json_object_get(one, "answers")))
            return fail(error, CLDEV_ERROR_INPUT,
                        "the snapshot's platforms[%zu].devices[%zu] lacks \"answers\"", platform->position,
                        i);
        cldev_device *device = machine_add_device(machine, platform);
        if (!device)
            return fail_to_add(machine, error);
        if (json_is_boolean(is_default))
            device->is_default = json_is_true(is_default) ? CLDEV_YES : CLDEV_NO;
        read_answers(machine, json_object_get(one, "answers"), device->answers, PLATFORM_PROPERTY_COUNT,
                     PROPERTY_COUNT);
        read_figures(machine, json_object_get(one, "measured"), device->figures);
    }
    return true;
}

static bool read_root(cldev_machine *machine, const json_t *root, cldev_error *error)
{
    const json_t *drivers = json_object_get(root, "drivers"), *platforms = json_object_get(root, "platforms");
    json_int_t version = json_integer_value(json_object_get(root, "version"));
    if (!same_text(json_string_value(json_object_get(root, "format")), SNAPSHOT_FORMAT))
        return fail(error, CLDEV_ERROR_INPUT,
                    "this JSON has no \"format\": \"" SNAPSHOT_FORMAT "\" at its top level");
    if (version > SNAPSHOT_VERSION)
        return fail(error, CLDEV_ERROR_INPUT,
                    "this snapshot has format version %lld, and cldev " CLDEV_VERSION
                    " reads up to version %d: it needs a newer cldev",
                    (long long)version, SNAPSHOT_VERSION);
    if (version < 1 || !json_is_array(platforms))
        return fail(error, CLDEV_ERROR_INPUT, "the snapshot lacks %s",
                    version < 1 ? "a \"version\" number" : "a \"platforms\" list");
    if (json_array_size(drivers) > MOST_PLATFORMS)
        return fail(error, CLDEV_ERROR_INPUT, "it has more than %d drivers, which is the limit",
                    MOST_PLATFORMS);
    machine->host = text_at(machine, root, "host");
    machine->incomplete = json_is_false(json_object_get(root, "complete"));
    for (size_t i = 0; i < json_array_size(drivers); i++)
        read_driver(machine, json_array_get(drivers, i));
    for (size_t i = 0; i < json_array_size(platforms); i++)
        if (!read_platform(machine, json_array_get(platforms, i), error))
            return false;
    return true;
}

bool read_snapshot(cldev_machine *machine, span text, size_t first_line, cldev_error *error)
{
    json_error_t problem;
    json_t *root = json_parse_object(text, &problem);
    bool read = false;
    if (errno == ENOMEM)
        fail_memory(error);
    else if (!root)
        fail(error, CLDEV_ERROR_INPUT, "line %zu, column %d: the snapshot %s: %s",
             first_line + (size_t)problem.line - 1, problem.column,
             (size_t)problem.position >= text.length ? "is cut off" : "is not valid JSON", problem.text);
    else if (memmem(text.start + problem.position, text.length - (size_t)problem.position,
                    "\"" SNAPSHOT_FORMAT "\"", sizeof SNAPSHOT_FORMAT + 1))
        fail(error, CLDEV_ERROR_INPUT, "it holds more than one snapshot; give each a file of its own");
    else
        read = read_root(machine, root, error);
    json_decref(root);
    return read;
}
