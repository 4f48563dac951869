/* Runs of the probe program, side by side, each with a deadline. */
#ifndef ISOLATE_JOB_H
#define ISOLATE_JOB_H

#include "opencl/journal.h"
#include "os/process.h"

#include <cldev/machine.h>

typedef struct job {
    const char *arguments[5]; /* after the program's name; programs/probe lists them */
    const char *activity;     /* for progress */
    double quiet_seconds;     /* before it is worth a mention */
    bool wanted;              /* cleared once it has run */
    child process;
    double started, seconds; /* seconds add up over runs, towards one deadline */
    span entries;            /* of its journal */
} job;

typedef struct runner {
    arena pool;
    cldev_options options;
    const char *probe;
    int refusal; /* the errno with which a child could not be started */
    child *exiting;
    size_t exiting_count;
} runner;

/* False, with the error filled in, if the probe program is not there. */
bool runner_open(runner *run, const cldev_options *options, cldev_error *error);
/* Runs the wanted ones. */
void runner_run(runner *run, job *jobs, size_t count);
/* Waits for finished children to be gone, so that they hold no device. */
void runner_drain(runner *run);
/* False, with the error filled in, if memory ran out or a child could not be started. */
bool runner_close(runner *run, cldev_error *error);
/* "crashed (Segmentation fault)", "did not answer within 30 s" and so on. */
const char *job_ending(runner *run, const job *ended);

#endif
