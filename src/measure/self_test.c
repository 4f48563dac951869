/* The smallest kernels: the self-test, and the time that a launch takes. */
#include "measure/bench.h"

#include "os/system.h"

static bool small_kernel(bench *on, const char *name, cl_kernel *kernel)
{
    cl_program program;
    size_t largest_group;
    return bench_build(on, self_test_cl, "", &program) &&
           bench_kernel(on, program, name, kernel, &largest_group) && bench_clear_results(on);
}

bool run_self_test(bench *on, demand which, journal_figure *result)
{
    enum { ITEMS = 256, SEED = 0x5eed };
    cl_kernel kernel;
    cl_uint results[ITEMS];
    double seconds;
    (void)which;
    if (!small_kernel(on, "self_test", &kernel) || !bench_argument(on, kernel, 1, SEED) ||
        !bench_launch(on, kernel, ITEMS, 1, &seconds) || !bench_read(on, on->results, 0, results, ITEMS))
        return false;
    for (cl_uint i = 0; i < ITEMS; i++)
        if (results[i] != (i * i ^ SEED) + i / 2 + 3)
            return bench_wrong_results(on);
    result->value = 1;
    return true;
}

typedef struct launches {
    trial trial; /* its size is launches */
    cl_kernel kernel;
    cl_uint total;
} launches;

static bool run_launches(bench *on, trial *self, double *work, double *seconds)
{
    launches *test = (launches *)self;
    const size_t one = 1;
    double start = clock_now();
    for (uint64_t i = 0; i < self->size; i++, test->total++)
        if (!bench_check(
                on,
                on->cl->clEnqueueNDRangeKernel(on->queue, test->kernel, 1, NULL, &one, &one, 0, NULL, NULL),
                "clEnqueueNDRangeKernel") ||
            !bench_check(on, on->cl->clFinish(on->queue), "clFinish"))
            return false;
    *seconds = clock_now() - start;
    *work = (double)self->size;
    return true;
}

bool measure_latency(bench *on, demand which, journal_figure *result)
{
    launches test = {.trial = {run_launches, .size = 1}};
    cl_uint counted;
    (void)which;
    if (!small_kernel(on, "count", &test.kernel) || !trial_grow(on, &test.trial, 128) ||
        !trial_settle(on, &test.trial, result) || !bench_read(on, on->results, 0, &counted, 1))
        return false;
    result->value = 1 / result->value;
    return counted == test.total || bench_wrong_results(on);
}
