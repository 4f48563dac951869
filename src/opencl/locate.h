/* Finding a device again in another process, whatever order its driver lists them in. */
#ifndef OPENCL_LOCATE_H
#define OPENCL_LOCATE_H

#include "model/machine.h"
#include "opencl/source.h"

#define NO_DEVICE SIZE_MAX

typedef struct address {
    const char *library; /* NULL for the loader */
    size_t platform;     /* among the library's */
    uint32_t key;
    size_t twin;      /* NO_DEVICE for the platform alone */
    uint32_t avoided; /* the identifying questions that crashed this driver in the scan */
} address;

address address_of_platform(const cldev_platform *platform);
address address_of(const cldev_device *device);
/* "platform:key:twin:avoided:library", on one line. */
const char *address_text(arena *pool, address place);
bool address_parse(arena *pool, span text, address *place);

/* A driver opened in this process, with just enough of its answers to tell its devices apart. */
typedef struct opened_driver {
    source source;
    live_platform *platforms;
    cldev_machine *machine;
} opened_driver;

/* These return what went wrong, or NULL. */
const char *driver_open(arena *pool, address place, opened_driver *opened);
const char *driver_locate(const opened_driver *opened, address place, const cldev_device **device);

#endif
