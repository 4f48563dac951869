#include "listing.h"

#include "table.h"

#include <stdlib.h>

static cldev_list *select_best(const invocation *call, cldev_machine **machine, const cldev_request *request,
                               uint32_t needs, int *status, FILE *messages)
{
    cldev_error error;
    if ((*status = prepare_pick(call, machine, request, needs, messages)))
        return NULL;
    cldev_list *chosen = cldev_choose(*machine, request, &error);
    if (!chosen) {
        *status = say_error(messages, &error);
    } else if (call->given[OPTION_EXPLAIN]) {
        char *explanation = need(cldev_explain(*machine, request, NULL));
        /* It is a result, unless it would spoil JSON or CSV, or the rows of many machines. */
        if (layout_of(call) == LAYOUT_TABLE && messages == stderr)
            printf("%s\n", explanation);
        else
            fputs(explanation, messages);
        free(explanation);
    }
    return chosen;
}

int command_pick(const invocation *call)
{
    cldev_request request = {.selector = call->selector, .count = call->count, .by = call->given[OPTION_BY]};
    return listing_run(call, &(listing){request, usual_device_columns, select_best});
}
