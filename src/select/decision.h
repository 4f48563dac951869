/* A request worked out for one machine: the order of its devices, and what became of each. */
#ifndef SELECT_DECISION_H
#define SELECT_DECISION_H

#include "select/selector.h"

#define DEVICE_VARIABLE "CLDEV_DEVICE"

typedef enum verdict {
    VERDICT_ELIGIBLE,
    VERDICT_CHOSEN,
    VERDICT_SELECTOR,
    VERDICT_ENVIRONMENT,
    VERDICT_PREDICATE,
    VERDICT_UNAVAILABLE,
    VERDICT_SELF_TEST,
    VERDICT_OTHER_KIND, /* than the best device */
    VERDICT_SAME_HARDWARE,
    VERDICT_PERHAPS_SAME
} verdict;

typedef struct standing {
    const cldev_device *device;
    double score;
    verdict verdict;
    const cldev_device *rival; /* with the last three verdicts */
} standing;

typedef struct decision {
    arena pool;
    const cldev_machine *machine;
    cldev_request request;
    cldev_selector *selector, *environment;
    const cldev_field *by;
    standing *standings; /* every device, best first */
    size_t chosen;
} decision;

/* Parses the request and ranks the devices. On failure there is nothing to close. */
bool decision_open(decision *made, const cldev_machine *machine, const cldev_request *request,
                   cldev_error *error);
/* Gives every device its verdict. */
void decision_make(decision *made);
void decision_close(decision *made);
/* Of the eligible devices, marks as chosen up to `wanted` that are surely different hardware. */
size_t choose_distinct(decision *made, size_t wanted);
void decision_explain(const decision *made, buffer *out);

/* Room for `capacity` devices, in one block; NULL with the error filled in. */
cldev_list *list_new(size_t capacity, cldev_error *error);

#endif
