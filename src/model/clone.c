#include "model/machine.h"

typedef struct cloning {
    cldev_machine *clone;
    text_copier *copy;
    const void *context;
} cloning;

static const char *copy_text(const cloning *job, const char *text)
{
    arena *pool = &job->clone->pool;
    return !text ? NULL : job->copy ? job->copy(pool, text, job->context) : arena_printf(pool, "%s", text);
}

static void copy_answers(const cloning *job, answer *to, const answer *from, property_id count)
{
    arena *pool = &job->clone->pool;
    for (property_id id = 0; id < count; id++) {
        to[id] = from[id];
        if (from[id].state != CLDEV_STATE_KNOWN)
            continue;
        if (properties[id].field.list) {
            cldev_item *items = arena_alloc(pool, from[id].count, sizeof *items);
            for (size_t i = 0; items && i < from[id].count; i++) {
                items[i] = from[id].items[i];
                items[i].text = copy_text(job, items[i].text);
            }
            to[id].items = items;
        } else if (properties[id].field.kind == CLDEV_KIND_TEXT) {
            to[id] = answer_text(pool, span_of(copy_text(job, from[id].text)));
        }
    }
}

static void copy_driver(const cloning *job, const cldev_driver *from)
{
    cldev_driver *to = machine_add_driver(job->clone);
    if (!to)
        return;
    *to = *from;
    const char **texts[] = {&to->origin, &to->library, &to->path, &to->problem, &to->skipped, &to->output};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = copy_text(job, *texts[i]);
}

static void copy_device(const cloning *job, cldev_platform *platform, const cldev_device *from)
{
    cldev_device *to = machine_add_device(job->clone, platform);
    if (!to)
        return;
    to->handle = from->handle;
    to->is_default = from->is_default;
    copy_answers(job, to->answers, from->answers, PROPERTY_COUNT);
    for (demand which = 0; which < DEMAND_COUNT; which++) {
        to->figures[which] = from->figures[which];
        to->figures[which].text = copy_text(job, from->figures[which].text);
        to->figures[which].note = copy_text(job, from->figures[which].note);
    }
}

static void copy_platform(const cloning *job, const cldev_platform *from)
{
    cldev_platform *to = machine_add_platform(job->clone, from->driver);
    if (!to)
        return;
    to->handle = from->handle;
    to->library = copy_text(job, from->library);
    copy_answers(job, to->answers, from->answers, PLATFORM_PROPERTY_COUNT);
    for (size_t i = 0; i < from->device_count; i++)
        copy_device(job, to, from->devices[i]);
}

cldev_machine *machine_clone(const cldev_machine *machine, text_copier *copy, const void *context)
{
    cldev_machine *clone = machine_new();
    if (!clone)
        return NULL;
    const cloning job = {clone, copy, context};
    clone->host = copy_text(&job, machine->host);
    clone->file = copy_text(&job, machine->file);
    clone->file_name = copy_text(&job, machine->file_name);
    clone->file_is_regular = machine->file_is_regular;
    clone->recorded = machine->recorded;
    clone->incomplete = machine->incomplete;
    clone->loader = (loader){machine->loader.kind, copy_text(&job, machine->loader.path),
                             copy_text(&job, machine->loader.folder)};
    for (size_t i = 0; i < machine->driver_count; i++)
        copy_driver(&job, &machine->drivers[i]);
    for (size_t i = 0; i < machine->platform_count; i++)
        copy_platform(&job, machine->platforms[i]);
    if (!clone->pool.failed)
        return clone;
    cldev_machine_free(clone);
    return NULL;
}
