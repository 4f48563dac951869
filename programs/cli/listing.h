/* What list, pick and bench share: devices of one machine or of thousands, as rows. */
#ifndef CLI_LISTING_H
#define CLI_LISTING_H

#include "cli.h"

typedef struct listing {
    cldev_request request;
    const char *const *usual_columns; /* ended by NULL */
    /* Gives the devices to list, with their `needs` found. Runs on several machines at once. */
    cldev_list *(*select)(const invocation *call, cldev_machine **machine, const cldev_request *request,
                          uint32_t needs, int *status, FILE *messages);
} listing;

extern const char *const usual_device_columns[];

int listing_run(const invocation *call, const listing *how);
/* The `select` of list and bench. */
cldev_list *select_matches(const invocation *call, cldev_machine **machine, const cldev_request *request,
                           uint32_t needs, int *status, FILE *messages);

#endif
