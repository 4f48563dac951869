#ifndef OPENCL_SCAN_H
#define OPENCL_SCAN_H

#include "opencl/interview.h"

/* Reads one driver, or the loader for NULL, into a machine with live handles. */
cldev_machine *scan_in_process(arena *pool, const char *library, source *opened, const questions *asked,
                               cldev_error *error);

#endif
