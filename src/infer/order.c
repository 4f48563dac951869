/* The stable order, and the default ranking. */
#include "infer/infer.h"

#include <stdlib.h>
#include <string.h>

static int compare_answers(const cldev_device *a, const cldev_device *b)
{
    int order = 0;
    for (property_id id = 0; !order && id < PROPERTY_COUNT; id++)
        if (!(properties[id].traits & TRAIT_SELF_CHANGING) &&
            properties[id].field.source != CLDEV_SOURCE_CONTEXT)
            order = answer_compare(id, device_answer(a, id), device_answer(b, id));
    return order;
}

static int by_stable_order(const void *first, const void *second)
{
    const cldev_device *a = *(const cldev_device *const *)first, *b = *(const cldev_device *const *)second;
    const inferred *x = &a->inferred, *y = &b->inferred;
    int order = compare_numbers(type_order(x->type), type_order(y->type));
    order = order ? order : compare_numbers(x->emulated, y->emulated);
    order = order ? order : compare_texts(x->pci, y->pci);
    order = order ? order : compare_texts(a->platform->runtime_name, b->platform->runtime_name);
    order = order ? order : compare_texts(x->lasting_name, y->lasting_name);
    order = order ? order : compare_texts(x->uuid, y->uuid);
    order = order ? order : compare_answers(a, b);
    order = order ? order : compare_texts(a->platform->library, b->platform->library);
    /* Only devices that cannot be told apart get this far. */
    order = order ? order : compare_numbers(a->platform->position, b->platform->position);
    return order ? order : compare_numbers(a->position, b->position);
}

void infer_order(cldev_machine *machine)
{
    qsort(machine->devices, machine->device_count, sizeof(cldev_device *), by_stable_order);
    for (size_t i = 0; i < machine->device_count; i++)
        machine->devices[i]->inferred.index = i;
}

enum { RANK_KEYS = 8 };

static const char *const rank_reasons[RANK_KEYS] = {
    "real before emulated",
    "with a compiler before without",
    "GPU, then accelerator, then CPU",
    "discrete before integrated",
    "a current driver before a legacy or layered one",
    "a higher estimated peak before a lower",
    "the vendor's own driver before another",
    "stable order",
};

/* In the order of rank_reasons; lower is better. */
static void rank_keys(const cldev_device *device, double keys[RANK_KEYS])
{
    const inferred *facts = &device->inferred;
    const runtime *driver = device->platform->runtime;
    keys[0] = facts->emulated;
    keys[1] = !device_number_or(device, PROP_DEVICE_COMPILER_AVAILABLE, true);
    keys[2] = type_order(facts->type);
    keys[3] = facts->integrated == CLDEV_UNSURE ? 0.5 : facts->integrated == CLDEV_YES;
    keys[4] = (driver->traits & RUNTIME_SECOND_CHOICE) != 0;
    keys[5] = -facts->ranking_peak;
    keys[6] = !driver->maker || driver->maker != facts->maker;
    keys[7] = (double)facts->index;
}

static size_t deciding_key(const cldev_device *a, const cldev_device *b, int *order)
{
    double x[RANK_KEYS], y[RANK_KEYS];
    rank_keys(a, x);
    rank_keys(b, y);
    size_t key = 0;
    while (!(*order = (x[key] > y[key]) - (x[key] < y[key])) && key < RANK_KEYS - 1)
        key++;
    return key;
}

static int by_rank(const void *a, const void *b)
{
    int order;
    deciding_key(*(const cldev_device *const *)a, *(const cldev_device *const *)b, &order);
    return order;
}

const char *rank_reason(const cldev_device *first, const cldev_device *second)
{
    int order;
    return rank_reasons[deciding_key(first, second, &order)];
}

void infer_rank(cldev_machine *machine)
{
    memcpy(machine->ranked, machine->devices, machine->device_count * sizeof(cldev_device *));
    qsort(machine->ranked, machine->device_count, sizeof(cldev_device *), by_rank);
    for (size_t i = 0; i < machine->device_count; i++)
        machine->ranked[i]->inferred.rank = i;
}
