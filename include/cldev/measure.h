/* What is found on demand: measurements, the self-test and the loader's numbering. */
#ifndef CLDEV_MEASURE_H
#define CLDEV_MEASURE_H

#include <cldev/machine.h>
#include <cldev/select.h>

/** The 13 measured fields. */
#define CLDEV_NEED_MEASUREMENTS 0x1fffU
#define CLDEV_NEED_SELF_TEST 0x2000U
#define CLDEV_NEED_LOADER_INDEX 0x4000U

/** The field's bit in a set of needs; 0 if it is not found on demand. */
CLDEV_API uint32_t cldev_field_need(const cldev_field *field);

/**
 * Finds the fields in @p needs for @p devices (NULL for all), in a child process, one device at a time.
 * A device that fails has a reason in the value's note. A recorded machine keeps what it holds, and its
 * self-test is refused.
 * @return a new machine with the same indices and handles.
 */
CLDEV_API cldev_machine *cldev_examine(const cldev_machine *machine, const cldev_list *devices,
                                       uint32_t needs, const cldev_options *options, cldev_error *error);
/** Builds a small kernel, runs it and checks the result, in a child process. */
CLDEV_API bool cldev_self_test(const cldev_device *device, const cldev_options *options, cldev_error *error);

/** Work sizes to sweep. */
typedef struct cldev_range {
    size_t count;
    uint64_t values[64];
} cldev_range;

/**
 * With a positive @p shift: low, low << shift, ... while below high. With a negative one: high,
 * high >> -shift, ... while above low. A shift of 0, low > high, and low = 0 upwards are errors.
 */
CLDEV_API bool cldev_shift_range(uint64_t low, uint64_t high, int shift, cldev_range *range,
                                 cldev_error *error);

#endif
