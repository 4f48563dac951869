#include "base/error.h"
#include "fields/registry.h"
#include "infer/infer.h"

#include <cldev/record.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A CPU runtime's memory follows what the kernel happens to have reserved. */
static const double memory_drift = 0.02;

typedef struct comparison {
    cldev_diff result; /* first: it is what the caller gets */
    arena pool;
    bool ignore_identity;
    double tolerance;
} comparison;

static void add_change(comparison *job, cldev_change change)
{
    cldev_change *all =
        arena_extend(&job->pool, (cldev_change *)job->result.changes, job->result.count, sizeof *all);
    if (all) {
        all[job->result.count++] = change;
        job->result.changes = all;
    }
}

/* From the surest sign of identity to the weakest. */
typedef enum pass { BY_KEY_AND_NAME, BY_KEY, BY_ADDRESS_AND_NAME, BY_NAME, PASS_COUNT } pass;

typedef struct unmatched {
    const cldev_device *device;
    pass by;
} unmatched;

static int compare_identity(const unmatched *a, const unmatched *b)
{
    const inferred *x = &a->device->inferred, *y = &b->device->inferred;
    int order = compare_texts(a->device->platform->runtime_name, b->device->platform->runtime_name);
    order = order || a->by > BY_KEY ? order : compare_numbers(x->key, y->key);
    order = order || a->by != BY_ADDRESS_AND_NAME ? order : compare_texts(x->pci, y->pci);
    return order || a->by == BY_KEY ? order : compare_texts(x->lasting_name, y->lasting_name);
}

static int by_identity(const void *first, const void *second)
{
    const unmatched *a = first, *b = second;
    int order = compare_identity(a, b);
    return order ? order : compare_numbers(a->device->inferred.index, b->device->inferred.index);
}

static bool differ(const char *a, const char *b)
{
    return a && b && !same_text(a, b);
}

static bool are_different_cards(const cldev_device *a, const cldev_device *b)
{
    return differ(a->inferred.pci, b->inferred.pci) ||
           ((a->platform->runtime->traits & RUNTIME_UUID_PER_CARD) &&
            differ(a->inferred.uuid, b->inferred.uuid));
}

typedef struct side {
    const cldev_machine *machine;
    const cldev_device **partners; /* by index */
    unmatched *left;
    size_t count;
} side;

static void gather_unmatched(side *one, pass by)
{
    one->count = 0;
    for (size_t i = 0; i < one->machine->device_count; i++)
        if (!one->partners[i])
            one->left[one->count++] = (unmatched){one->machine->devices[i], by};
    qsort(one->left, one->count, sizeof *one->left, by_identity);
}

static void match(const comparison *job, side *before, side *after, pass by)
{
    gather_unmatched(before, by);
    gather_unmatched(after, by);
    for (size_t b = 0, a = 0; b < before->count && a < after->count;) {
        const cldev_device *old = before->left[b].device, *new = after->left[a].device;
        int order = compare_identity(&before->left[b], &after->left[a]);
        if (!order && (by <= BY_KEY || job->ignore_identity || !are_different_cards(old, new))) {
            before->partners[old->inferred.index] = new;
            after->partners[new->inferred.index] = old;
        }
        b += order <= 0;
        a += order >= 0;
    }
}

static bool same_words(const char *a, const char *b)
{
    while (*a && (*a == *b || (is_space(*a) && is_space(*b)))) {
        a = is_space(*a) ? skip_spaces(a) : a + 1;
        b = is_space(*b) ? skip_spaces(b) : b + 1;
    }
    return *a == *b;
}

static void add_missing_words(comparison *job, cldev_change change, const char *from, const char *in)
{
    span word;
    for (span rest = span_of(from); span_next(&rest, " ", &word);)
        if (!has_word(in, word)) {
            change.extension = arena_text(&job->pool, word.start, word.length);
            add_change(job, change);
        }
}

static bool a_version_differs(const answer *a, const answer *b)
{
    for (size_t i = 0; i < a->count; i++)
        for (size_t tried = 0; tried < b->count && tried < 512; tried++) {
            const cldev_item *other = &b->items[(i + tried) % b->count];
            if (same_text(a->items[i].text, other->text) && a->items[i].number != other->number)
                return true;
            if (same_text(a->items[i].text, other->text))
                break;
        }
    return false;
}

static bool beyond(double a, double b, double tolerance)
{
    return fabs(a - b) > tolerance * (a > b ? a : b);
}

static bool has_changed(const cldev_device *device, property_id id, const answer *a, const answer *b)
{
    const property *row = &properties[id];
    if (a->state != CLDEV_STATE_KNOWN || b->state != CLDEV_STATE_KNOWN)
        return a->state == CLDEV_STATE_KNOWN || b->state == CLDEV_STATE_KNOWN;
    if ((row->traits & TRAIT_DRIFTS_ON_CPU) && device->inferred.type == CLDEV_TYPE_CPU)
        return id == PROP_DEVICE_GLOBAL_MEM_SIZE &&
               beyond((double)a->number, (double)b->number, memory_drift);
    if (row->traits & TRAIT_EXTENSION_VERSIONS)
        return a_version_differs(a, b);
    if (row->field.kind == CLDEV_KIND_TEXT && !row->field.list)
        return !same_words(a->trimmed, b->trimmed);
    /* clinfo reports do not show this flag for half and double precision. */
    if (id == PROP_DEVICE_DOUBLE_FP_CONFIG || id == PROP_DEVICE_HALF_FP_CONFIG)
        return (a->number ^ b->number) & ~UINT64_C(0x80);
    return answer_compare(id, a, b);
}

static void compare_devices(comparison *job, const cldev_device *before, const cldev_device *after)
{
    unsigned ignored = TRAIT_SELF_CHANGING | (job->ignore_identity ? TRAIT_PER_CARD : 0);
    for (property_id id = 0; id < PROPERTY_COUNT; id++) {
        const answer *a = device_answer(before, id), *b = device_answer(after, id);
        if (!a->state || !b->state || (properties[id].traits & ignored) || !has_changed(before, id, a, b))
            continue;
        cldev_change change = {CLDEV_VALUE_CHANGED, before, after, .field = &properties[id].field};
        if ((id == PROP_DEVICE_EXTENSIONS || id == PROP_PLATFORM_EXTENSIONS) && a->state == b->state) {
            change.kind = CLDEV_EXTENSION_REMOVED;
            add_missing_words(job, change, a->trimmed, b->trimmed);
            change.kind = CLDEV_EXTENSION_ADDED;
            add_missing_words(job, change, b->trimmed, a->trimmed);
        } else {
            add_change(job, change);
        }
    }
    for (demand which = 0; which <= DEMAND_SELF_TEST; which++) {
        const figure *a = &before->figures[which], *b = &after->figures[which];
        if (a->known && b->known
                ? !a->unsettled && !b->unsettled && beyond(a->value, b->value, job->tolerance)
                : (a->known && b->note) || (b->known && a->note))
            add_change(job,
                       (cldev_change){CLDEV_VALUE_CHANGED, before, after, .field = field_on_demand(which)});
    }
}

static side open_side(arena *pool, const cldev_machine *machine)
{
    return (side){machine, arena_alloc(pool, machine->device_count, sizeof(cldev_device *)),
                  .left = arena_alloc(pool, machine->device_count, sizeof(unmatched))};
}

cldev_diff *cldev_diff_machines(const cldev_machine *before, const cldev_machine *after,
                                const cldev_diff_options *options, cldev_error *error)
{
    if (!before || !after)
        return fail(error, CLDEV_ERROR_ARGUMENT, "a diff needs two machines");
    comparison *job = calloc(1, sizeof *job);
    if (!job)
        return fail_memory(error);
    job->ignore_identity = (options && options->ignore_identity) || differ(before->host, after->host);
    job->tolerance = options && options->tolerance > 0 ? options->tolerance : 0.1;
    side old = open_side(&job->pool, before), new = open_side(&job->pool, after);
    for (pass by = 0; by < PASS_COUNT && !job->pool.failed; by++)
        if (by != BY_KEY || !job->ignore_identity)
            match(job, &old, &new, by);

    for (size_t i = 0; i < before->device_count && !job->pool.failed; i++)
        if (!old.partners[i])
            add_change(job, (cldev_change){CLDEV_DEVICE_LOST, .before = before->devices[i]});
    for (size_t i = 0; i < after->device_count && !job->pool.failed; i++)
        if (!new.partners[i])
            add_change(job, (cldev_change){CLDEV_DEVICE_GAINED, .after = after->devices[i]});
    for (size_t i = 0; i < before->device_count && !job->pool.failed; i++)
        if (old.partners[i])
            compare_devices(job, before->devices[i], old.partners[i]);
    if (!job->pool.failed)
        return &job->result;
    cldev_diff_free(&job->result);
    return fail_memory(error);
}

void cldev_diff_free(cldev_diff *diff)
{
    if (diff)
        arena_free(&((comparison *)diff)->pool);
    free(diff);
}
