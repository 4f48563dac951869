#include "select/decision.h"

#include "base/error.h"
#include "fields/registry.h"
#include "os/system.h"

#include <math.h>
#include <stdlib.h>

double cldev_device_score(const cldev_device *device, const cldev_field *by)
{
    /* A driver's placeholder must not decide this ranking either. */
    if (device && by == field_inferred(FIELD_PEAK_FLOPS) && device->inferred.ranking_peak > 0)
        return device->inferred.ranking_peak;
    cldev_value value = cldev_device_field(device, by);
    if (value.state != CLDEV_STATE_KNOWN)
        return NAN;
    double amount = by->kind == CLDEV_KIND_REAL ? value.real : (double)value.number;
    return by->unit == CLDEV_UNIT_SECONDS ? -amount : amount;
}

static int by_score(const void *first, const void *second)
{
    const standing *a = first, *b = second;
    int order = compare_numbers(a->device->inferred.emulated, b->device->inferred.emulated);
    order = order ? order : !!isnan(a->score) - !!isnan(b->score);
    order = order ? order : (a->score < b->score) - (a->score > b->score);
    return order ? order : compare_numbers(a->device->inferred.rank, b->device->inferred.rank);
}

static bool parse_request(decision *made, cldev_error *error)
{
    const cldev_request *request = &made->request;
    const char *users = request->ignore_environment ? NULL : environment_get(DEVICE_VARIABLE);
    if (!(made->selector = cldev_selector_parse(request->selector, error)) ||
        !(made->environment = selector_parse(users, DEVICE_VARIABLE, error)))
        return false;
    if (request->by && !(made->by = cldev_field_find(request->by, error)))
        return false;
    if (made->by && (made->by->list || made->by->kind == CLDEV_KIND_TEXT || made->by->constants))
        return fail(error, CLDEV_ERROR_ARGUMENT, "devices cannot be ranked by %s: it is not a number",
                    made->by->name);

    const cldev_driver *lost = machine_lost_driver(made->machine);
    if (lost && (made->selector->uses_index || made->environment->uses_index))
        return fail(error, CLDEV_ERROR_NO_MATCH,
                    "%s is unsafe, since devices may be missing: %s %s. Select by id, name or type",
                    made->selector->uses_index ? "an index" : "the index in " DEVICE_VARIABLE,
                    text_or(lost->library, "a driver"), text_or(lost->problem, "failed"));
    return true;
}

bool decision_open(decision *made, const cldev_machine *machine, const cldev_request *request,
                   cldev_error *error)
{
    if (!machine)
        return fail(error, CLDEV_ERROR_ARGUMENT, "there is no machine to choose from");
    *made = (decision){.machine = machine, .request = request ? *request : (cldev_request){0}};
    made->standings = arena_alloc(&made->pool, machine->device_count, sizeof(standing));
    if (!made->standings)
        fail_memory(error);
    if (!made->standings || !parse_request(made, error)) {
        decision_close(made);
        return false;
    }
    request = &made->request;
    for (size_t i = 0; i < machine->device_count; i++) {
        const cldev_device *device = made->standings[i].device = machine->ranked[i];
        made->standings[i].score =
            request->score ? request->score(device, request->context) : cldev_device_score(device, made->by);
    }
    if (request->score || made->by)
        qsort(made->standings, machine->device_count, sizeof(standing), by_score);
    return true;
}

void decision_close(decision *made)
{
    cldev_selector_free(made->selector);
    cldev_selector_free(made->environment);
    arena_free(&made->pool);
}

static verdict judge(const decision *made, const cldev_device *device)
{
    const figure *self_test = &device->figures[DEMAND_SELF_TEST];
    if (cldev_selector_test(made->selector, device) != CLDEV_YES)
        return VERDICT_SELECTOR;
    if (cldev_selector_test(made->environment, device) != CLDEV_YES)
        return VERDICT_ENVIRONMENT;
    if (made->request.accept && !made->request.accept(device, made->request.context))
        return VERDICT_PREDICATE;
    if (!device_is_available(device))
        return VERDICT_UNAVAILABLE;
    return self_test->known && self_test->value <= 0 ? VERDICT_SELF_TEST : VERDICT_ELIGIBLE;
}

static bool is_of_other_kind(const cldev_device *device, const cldev_device *best)
{
    return device->inferred.type != best->inferred.type ||
           device->inferred.emulated != best->inferred.emulated ||
           (device->inferred.integrated == CLDEV_YES) != (best->inferred.integrated == CLDEV_YES);
}

void decision_make(decision *made)
{
    const cldev_request *request = &made->request;
    bool several = !request->every_match && (request->every_distinct || request->count > 1);
    bool one_kind = several && !made->selector->names_type && !made->environment->names_type;
    const cldev_device *best = NULL;
    for (size_t i = 0; i < made->machine->device_count; i++) {
        standing *one = &made->standings[i];
        if ((one->verdict = judge(made, one->device)) != VERDICT_ELIGIBLE)
            continue;
        if (!several && (request->every_match || !best)) {
            one->verdict = VERDICT_CHOSEN;
            made->chosen++;
        }
        one->rival = best = best ? best : one->device;
        if (one_kind && is_of_other_kind(one->device, best))
            one->verdict = VERDICT_OTHER_KIND;
    }
    if (several)
        made->chosen = choose_distinct(made, request->every_distinct ? SIZE_MAX : request->count);
}
