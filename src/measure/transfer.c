/* Copies between the host and the device, from ordinary memory and from pinned memory. */
#include "measure/bench.h"

#include "os/system.h"

/* One word in this many is marked before a transfer and checked after it. */
enum { MARK_EVERY = 1021 };

typedef struct transfer_bench {
    trial trial; /* its size is bytes */
    cl_mem on_device;
    cl_uint *pageable, *pinned, *host;
    bool upload;
} transfer_bench;

static bool transfer(bench *on, bool upload)
{
    const transfer_bench *test = on->transfer;
    size_t size = (size_t)test->trial.size;
    if (upload)
        return bench_check(on,
                           on->cl->clEnqueueWriteBuffer(on->queue, test->on_device, CL_TRUE, 0, size,
                                                        test->host, 0, NULL, NULL),
                           "clEnqueueWriteBuffer") &&
               bench_check(on, on->cl->clFinish(on->queue),
                           "clFinish"); /* it may return once it has a copy */
    return bench_read(on, test->on_device, 0, test->host, size / sizeof(cl_uint));
}

static bool run_transfer(bench *on, trial *self, double *work, double *seconds)
{
    double start = clock_now();
    bool done = transfer(on, on->transfer->upload);
    *seconds = clock_now() - start;
    *work = (double)self->size;
    return done;
}

static cl_uint *with_data(cl_uint *words, uint64_t size)
{
    for (size_t i = 0; words && i < size / sizeof *words; i++)
        words[i] = (cl_uint)i * 2654435761U;
    return words;
}

static bool prepare(bench *on)
{
    static transfer_bench test = {.trial.run = run_transfer};
    test.trial.size =
        power_of_two_within(smaller(smaller(bench_memory_limit(on) / 2, memory_available() / 8), 128 * MIB));
    if (!bench_allocate(on, &test.trial.size, &test.on_device))
        return false;
    test.pageable = with_data(pages_reserve((size_t)test.trial.size), test.trial.size);
    on->transfer = test.pageable ? &test : NULL;
    return on->transfer || bench_fail(on, "the host is out of memory");
}

/* OpenCL's way to pinned memory is to map a buffer that the driver has allocated on the host. */
static bool pin(bench *on, transfer_bench *test)
{
    cl_int status;
    size_t size = (size_t)test->trial.size;
    cl_mem staging =
        on->cl->clCreateBuffer(on->context, CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR, size, NULL, &status);
    if (!bench_check(on, status, "clCreateBuffer"))
        return false;
    test->pinned =
        with_data(on->cl->clEnqueueMapBuffer(on->queue, staging, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, size,
                                             0, NULL, NULL, &status),
                  size);
    return bench_check(on, status, "clEnqueueMapBuffer");
}

static void mark(const transfer_bench *test, cl_uint seed)
{
    for (size_t i = 0; i < test->trial.size / sizeof(cl_uint); i += MARK_EVERY)
        test->host[i] = (cl_uint)i + seed;
}

static bool is_marked(const transfer_bench *test, cl_uint seed)
{
    for (size_t i = 0; i < test->trial.size / sizeof(cl_uint); i += MARK_EVERY)
        if (test->host[i] != (cl_uint)i + seed)
            return false;
    return true;
}

bool measure_transfer(bench *on, demand which, journal_figure *result)
{
    bool pinned = which == DEMAND_PINNED_UPLOAD || which == DEMAND_PINNED_DOWNLOAD;
    if ((!on->transfer && !prepare(on)) || (pinned && !on->transfer->pinned && !pin(on, on->transfer)))
        return false;
    transfer_bench *test = on->transfer;
    test->host = pinned ? test->pinned : test->pageable;
    test->upload = which == DEMAND_UPLOAD || which == DEMAND_PINNED_UPLOAD;

    /* The marks go up, are wiped on the host, and must come back. One of the two ways is timed. */
    mark(test, which);
    if (!(test->upload ? trial_settle(on, &test->trial, result) : transfer(on, true)))
        return false;
    mark(test, 0);
    if (!(test->upload ? transfer(on, false) : trial_settle(on, &test->trial, result)))
        return false;
    return is_marked(test, which) || bench_wrong_results(on);
}
