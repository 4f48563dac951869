/* The public calls that take a request. */
#include "base/error.h"
#include "select/decision.h"

#include <cldev/measure.h>

#include <stdlib.h>

cldev_list *list_new(size_t capacity, cldev_error *error)
{
    cldev_list *list = malloc(sizeof *list + capacity * sizeof(cldev_device *));
    if (!list)
        return fail_memory(error);
    *list = (cldev_list){.devices = (const cldev_device **)(list + 1)};
    return list;
}

void cldev_list_free(cldev_list *list)
{
    free(list);
}

static void add_selectors(const decision *made, buffer *out)
{
    enum { LONGEST_QUOTED = 200 };
    const cldev_selector *both[] = {made->selector, made->environment};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        span text = span_trim(span_of(both[i]->text));
        if (!both[i]->root)
            continue;
        buffer_add(out, !i                     ? " '"
                        : made->selector->root ? " and " DEVICE_VARIABLE "='"
                                               : " " DEVICE_VARIABLE "='");
        buffer_append_safe(out, text.start, text.length < LONGEST_QUOTED ? text.length : LONGEST_QUOTED);
        buffer_add(out, text.length > LONGEST_QUOTED ? "...'" : "'");
    }
}

static void add_shortfall(const decision *made, buffer *out)
{
    bool selects = made->selector->root || made->environment->root;
    if (!made->machine->device_count) {
        buffer_add(out, made->machine->recorded ? "this machine has no OpenCL devices"
                                                : "no OpenCL devices were found; `cldev doctor` says why");
        return;
    }
    if (made->chosen)
        buffer_printf(out, "%zu distinct devices are needed, and only %zu can be had%s", made->request.count,
                      made->chosen, selects ? " with" : "");
    else
        buffer_add(out, selects ? "no device matches" : "no device can be used");
    add_selectors(made, out);
    buffer_add(out, "\n");
    cldev_error hint;
    if (cldev_selector_hint(made->selector, made->machine, &hint) ||
        cldev_selector_hint(made->environment, made->machine, &hint))
        buffer_printf(out, "  (%s)\n", hint.message);
    decision_explain(made, out);
}

/* With a driver gone, a CPU may be the best device only because the GPU went with it. */
static bool lands_on_cpu_by_accident(const decision *made, const cldev_device *best)
{
    return best->inferred.type == CLDEV_TYPE_CPU && machine_lost_driver(made->machine) &&
           !made->selector->names_type && !made->selector->names_device && !made->environment->names_type &&
           !made->environment->names_device;
}

static cldev_list *conclude(decision *made, cldev_error *error)
{
    const cldev_request *request = &made->request;
    decision_make(made);
    if (made->pool.failed)
        return fail_memory(error);
    if (!made->chosen ||
        (!request->every_match && !request->every_distinct && made->chosen < request->count)) {
        buffer message = {0};
        add_shortfall(made, &message);
        return fail_with_lines(error, CLDEV_ERROR_NO_MATCH, &message);
    }
    cldev_list *list = list_new(made->chosen, error);
    for (size_t i = 0; list && i < made->machine->device_count; i++)
        if (made->standings[i].verdict == VERDICT_CHOSEN)
            list->devices[list->count++] = made->standings[i].device;
    if (!list || !list->count || !lands_on_cpu_by_accident(made, list->devices[0]))
        return list;
    const cldev_driver *lost = machine_lost_driver(made->machine);
    cldev_list_free(list);
    return fail(error, CLDEV_ERROR_NO_MATCH,
                "only a CPU is left to pick, and a better device may be missing: %s %s. "
                "Add 'cpu' to the selector to use it",
                text_or(lost->library, "a driver"), text_or(lost->problem, "failed"));
}

cldev_list *cldev_choose(const cldev_machine *machine, const cldev_request *request, cldev_error *error)
{
    decision made;
    if (!decision_open(&made, machine, request, error))
        return NULL;
    cldev_list *list = conclude(&made, error);
    decision_close(&made);
    return list;
}

const cldev_device *cldev_pick(const cldev_machine *machine, const char *selector, cldev_error *error)
{
    cldev_list *list = cldev_choose(machine, &(cldev_request){.selector = selector}, error);
    const cldev_device *best = list && list->count ? list->devices[0] : NULL;
    cldev_list_free(list);
    return best;
}

char *cldev_explain(const cldev_machine *machine, const cldev_request *request, cldev_error *error)
{
    decision made;
    if (!decision_open(&made, machine, request, error))
        return NULL;
    decision_make(&made);
    buffer out = {.failed = made.pool.failed};
    decision_explain(&made, &out);
    decision_close(&made);
    char *text = buffer_take(&out);
    return text ? text : fail_memory(error);
}

/* With `needs`, a selector that waits for on-demand fields need only not be false. */
static bool passes(const cldev_selector *selector, const cldev_device *device, const uint32_t *needs)
{
    cldev_truth truth = cldev_selector_test(selector, device);
    return truth == CLDEV_YES || (truth == CLDEV_UNSURE && needs && selector->needs);
}

static cldev_list *matching(const cldev_machine *machine, const cldev_request *request, uint32_t *needs,
                            cldev_error *error)
{
    decision made;
    if (!decision_open(&made, machine, request, error))
        return NULL;
    request = &made.request;
    cldev_list *list = list_new(machine->device_count, error);
    for (size_t i = 0; list && i < machine->device_count; i++) {
        const cldev_device *device =
            made.by || request->score ? made.standings[i].device : machine->devices[i];
        if (passes(made.selector, device, needs) && passes(made.environment, device, needs) &&
            (!request->accept || request->accept(device, request->context)))
            list->devices[list->count++] = device;
    }
    if (needs)
        *needs = made.selector->needs | made.environment->needs | cldev_field_need(made.by);
    decision_close(&made);
    return list;
}

cldev_list *cldev_filter(const cldev_machine *machine, const cldev_request *request, cldev_error *error)
{
    return matching(machine, request, NULL, error);
}

cldev_list *cldev_candidates(const cldev_machine *machine, const cldev_request *request, uint32_t *needs,
                             cldev_error *error)
{
    uint32_t unused;
    return matching(machine, request, needs ? needs : &unused, error);
}
