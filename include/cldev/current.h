/*
 * The process-wide current device, in the manner of CUDA. Thread-safe. The first call that needs devices
 * runs cldev_scan(). Devices from here stay valid for the life of the process.
 */
#ifndef CLDEV_CURRENT_H
#define CLDEV_CURRENT_H

#include <cldev/device.h>

/** The process-wide machine. Do not free it. */
CLDEV_API const cldev_machine *cldev_current_machine(cldev_error *error);
/** Scans again. The current device stays selected if it is still there. Each call keeps one more machine. */
CLDEV_API const cldev_machine *cldev_current_refresh(cldev_error *error);
/** Counts the devices of @p type; CLDEV_TYPE_UNKNOWN counts all. */
CLDEV_API bool cldev_current_count(cldev_type type, size_t *count, cldev_error *error);
/** Selects by index, from 0. */
CLDEV_API const cldev_device *cldev_current_select(size_t index, cldev_error *error);
/** Selects what cldev_pick() chooses. */
CLDEV_API const cldev_device *cldev_current_pick(const char *selector, cldev_error *error);
/** NULL if none is selected. Never scans. */
CLDEV_API const cldev_device *cldev_current_device(void);
CLDEV_API void cldev_current_deselect(void);

#define CLDEV_UNKNOWN_NUMBER UINT64_MAX

/** A device in CUDA's terms. What is not known is NULL, CLDEV_UNSURE or CLDEV_UNKNOWN_NUMBER. */
typedef struct cldev_cuda_view {
    const char *name;
    const char *vendor;
    size_t index;
    cldev_truth supports_double;
    cldev_truth supports_half;
    const char *device_version;
    const char *driver_version;
    const char *opencl_c_version;
    const char *extensions;
    uint64_t max_threads_per_block;
    uint64_t max_shared_memory_per_block;
    uint64_t max_block_size[3];
    uint64_t max_grid_size[3]; /**< OpenCL has no query: the largest signed number of the address bits */
    uint64_t total_memory;
    uint64_t multiprocessor_count;
    uint64_t clock_khz;
    bool supported; /**< it was enumerated */
    cldev_truth available;
    bool selected;
} cldev_cuda_view;

CLDEV_API cldev_cuda_view cldev_device_cuda_view(const cldev_device *device);

#endif
