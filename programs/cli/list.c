#include "listing.h"

cldev_list *select_matches(const invocation *call, cldev_machine **machine, const cldev_request *request,
                           uint32_t needs, int *status, FILE *messages)
{
    *status = examine_matches(call, machine, request, needs, messages);
    return *status ? NULL : filter_devices(*machine, request, status, messages);
}

int command_list(const invocation *call)
{
    cldev_request request = {
        .selector = call->selector, .by = call->given[OPTION_BY], .ignore_environment = true};
    return listing_run(call, &(listing){request, usual_device_columns, select_matches});
}
