#include "opencl/scan.h"

#include "base/error.h"
#include "infer/infer.h"
#include "opencl/ingest.h"
#include "opencl/loader.h"
#include "os/system.h"

static bool find_platform_of_device(const source *loader_source, questions *asked)
{
    return loader_source->loader_functions.clGetDeviceInfo(asked->device, CL_DEVICE_PLATFORM,
                                                           sizeof(cl_platform_id), &asked->platform,
                                                           NULL) == CL_SUCCESS &&
           asked->platform;
}

cldev_machine *scan_in_process(arena *pool, const char *library, source *opened, const questions *asked,
                               cldev_error *error)
{
    journal log = {.memory = pages_reserve(JOURNAL_CAPACITY), .capacity = JOURNAL_CAPACITY};
    cldev_machine *machine = log.memory ? machine_new() : NULL;
    cldev_driver *driver = machine ? machine_add_driver(machine) : NULL;
    if (driver) {
        questions narrowed = *asked;
        if (interview_open(pool, &log, library, opened) &&
            (!asked->device || find_platform_of_device(opened, &narrowed)))
            interview(pool, &log, opened, &narrowed);
        driver->is_loader = !library;
        driver->library = arena_string(&machine->pool, text_or(library, LOADER_NAME));
        machine->host = host_name(&machine->pool);
        ingest_journal(machine, journal_entries(&log), true);
        machine->pool.failed |= pool->failed;
    }
    pages_release(log.memory, log.capacity);
    return infer_machine(machine, error);
}

static cldev_machine *scan_loader(const questions *asked, cldev_error *error)
{
    arena pool = {0};
    source opened;
    cldev_machine *machine = scan_in_process(&pool, NULL, &opened, asked, error);
    arena_free(&pool);
    return machine;
}

cldev_machine *cldev_scan(cldev_error *error)
{
    return scan_loader(&(questions){0}, error);
}

cldev_machine *cldev_scan_with(const cldev_options *options, cldev_error *error)
{
    return options ? scan_loader(&(questions){.unadvertised = options->unadvertised, .deep = options->deep},
                                 error)
                   : cldev_scan(error);
}

static cldev_machine *describe(const questions *asked, const char *what, cldev_error *error)
{
    if (!asked->device && !asked->platform)
        return fail(error, CLDEV_ERROR_ARGUMENT, "the %s handle is NULL", what);
    cldev_machine *machine = scan_loader(asked, error);
    if (!machine || machine->platform_count)
        return machine;
    cldev_machine_free(machine);
    return fail(error, CLDEV_ERROR_ARGUMENT, "this process's OpenCL loader does not know the %s handle",
                what);
}

cldev_machine *cldev_describe_device(cl_device_id handle, cldev_error *error)
{
    return describe(&(questions){.device = handle}, "device", error);
}

cldev_machine *cldev_describe_platform(cl_platform_id handle, cldev_error *error)
{
    return describe(&(questions){.platform = handle}, "platform", error);
}
