/* The isolated scan: one child for each driver. */
#include "isolate/scan.h"

#include "infer/infer.h"
#include "opencl/discover.h"
#include "opencl/ingest.h"
#include "opencl/loader.h"
#include "os/file.h"
#include "os/system.h"

#include <string.h>

static job scan_job(runner *run, const char *library)
{
    const char *depth =
        arena_printf(&run->pool, "%s%s", run->options.unadvertised ? "u" : "", run->options.deep ? "d" : "");
    return (job){.arguments = {"scan", text_or(library, ""), depth, ""},
                 .activity = arena_printf(&run->pool, "waiting for %s", text_or(library, LOADER_NAME)),
                 .quiet_seconds = 1,
                 .wanted = true};
}

/* A child that died over one question starts again, and leaves that one out. */
static void run_until_answered(runner *run, job *jobs, size_t count)
{
    for (bool again = true; again && !run->pool.failed;) {
        runner_run(run, jobs, count);
        again = false;
        for (job *one = jobs; one < jobs + count; one++) {
            if (one->process.ending != CHILD_SIGNALLED && one->process.ending != CHILD_EXITED)
                continue;
            whereabouts last = journal_whereabouts(one->entries);
            if (last.asking) {
                one->arguments[3] = arena_printf(&run->pool, "%s%zu,", one->arguments[3], last.questions);
                again = one->wanted = true;
            }
        }
    }
}

static const char *where(arena *pool, whereabouts last)
{
    if (last.asking && last.subject < PROPERTY_COUNT)
        return arena_printf(pool, "answering %s", properties[last.subject].field.name);
    return arena_text(pool, last.stage.start, last.stage.length);
}

/* Fills the machine's last driver from its job. */
static void take_result(runner *run, cldev_machine *machine, const job *ended)
{
    cldev_driver *driver = &machine->drivers[machine->driver_count - 1];
    size_t platforms_before = machine->platform_count;
    ingest_journal(machine, ended->entries, false);
    driver->seconds = ended->seconds;
    span output = span_trim((span){ended->process.output, ended->process.output_length});
    driver->output = output.length ? arena_text(&machine->pool, output.start, output.length) : NULL;
    if (ended->process.ending == CHILD_FINISHED)
        return;
    whereabouts last = journal_whereabouts(ended->entries);
    driver->problem =
        arena_printf(&machine->pool, "%s while %s", job_ending(run, ended), where(&run->pool, last));
    if (!last.past_basics) {
        driver->status =
            ended->process.ending == CHILD_STOPPED ? CLDEV_DRIVER_TIMED_OUT : CLDEV_DRIVER_CRASHED;
        machine_truncate(machine, platforms_before);
    }
}

static cldev_driver *add_driver(cldev_machine *machine, const char *origin, const char *library)
{
    cldev_driver *driver = machine_add_driver(machine);
    if (driver)
        *driver = (cldev_driver){.origin = arena_string(&machine->pool, origin),
                                 .library = arena_string(&machine->pool, library)};
    return driver;
}

static void ask_loader(runner *run, cldev_machine *machine)
{
    job asking = scan_job(run, NULL);
    run_until_answered(run, &asking, 1);
    cldev_driver *driver = add_driver(machine, NULL, LOADER_NAME);
    if (driver) {
        driver->is_loader = true;
        take_result(run, machine, &asking);
    }
}

static size_t first_with_name(const candidates *found, size_t which)
{
    size_t first = 0;
    while (!same_text(found->all[first].library, found->all[which].library))
        first++;
    return first;
}

/* Makes jobs for the candidates from `done` on, behind those that there are, with one to spare at the end. */
static job *plan(runner *run, const candidates *found, const job *earlier, size_t done)
{
    job *jobs = arena_alloc(&run->pool, found->count + 1, sizeof *jobs);
    for (size_t i = 0; jobs && i < found->count; i++)
        if (i < done)
            jobs[i] = earlier[i];
        else if (found->all[i].library && first_with_name(found, i) == i)
            jobs[i] = scan_job(run, found->all[i].library);
    return jobs;
}

static cldev_driver *first_with_path(cldev_machine *machine, cldev_driver *driver)
{
    cldev_driver *first = machine->drivers;
    while (first != driver && !(driver->path && same_text(first->path, driver->path)))
        first++;
    return first;
}

static void take_candidate(runner *run, cldev_machine *machine, const candidates *found, const job *jobs,
                           size_t which)
{
    const candidate *named = &found->all[which];
    cldev_driver *driver = add_driver(machine, named->origin, named->library);
    if (!driver)
        return;
    if (!named->library) {
        driver->status = CLDEV_DRIVER_BAD_FILE;
        driver->problem = flaw_text(named->flaw);
        return;
    }
    size_t platforms_before = machine->platform_count;
    cldev_driver *first = &machine->drivers[first_with_name(found, which)];
    if (first == driver)
        take_result(run, machine, &jobs[which]);
    else
        driver->path = first->path;
    /* Only the linker knows that two names are one library. */
    first = driver->path ? first_with_path(machine, driver) : first;

    skip why = loader_skips(&run->pool, &machine->loader, named);
    driver->skipped = arena_string(&machine->pool, skip_text(&run->pool, why, &machine->loader, named));
    bool unlisted =
        machine->platform_count > platforms_before &&
        platform_value(machine->platforms[platforms_before], PROP_PLATFORM_ICD_SUFFIX_KHR).state ==
            CLDEV_STATE_NOT_APPLICABLE;
    if (!why && unlisted && machine->loader.kind == LOADER_OCL_ICD &&
        !environment_get("OCL_ICD_ASSUME_ICD_EXTENSION"))
        driver->skipped = "ocl-icd drops a platform that does not list cl_khr_icd";
    if (first != driver) {
        machine_truncate(machine, platforms_before);
        driver->status = CLDEV_DRIVER_DUPLICATE;
        driver->problem =
            arena_printf(&machine->pool, "names the same library as %s", text_or(first->origin, "another"));
        driver->output = NULL;
        first->skipped = driver->skipped ? first->skipped : NULL;
    }
}

static void take_candidates(runner *run, cldev_machine *machine, const candidates *found, const job *jobs)
{
    for (size_t i = 0; jobs && i < found->count && !machine->pool.failed; i++)
        take_candidate(run, machine, found, jobs, i);
}

static loader loader_in(arena *pool, const job *identifying)
{
    loader found = {LOADER_UNSEEN, NULL, NULL};
    span entries = identifying->entries;
    for (entry next; journal_next(&entries, &next);) {
        const char *text = arena_text(pool, next.bytes.start, next.bytes.length);
        if (next.kind == ENTRY_PATH)
            found.path = text;
        else if (next.kind == ENTRY_NOTE && next.subject <= LOADER_OTHER)
            found = (loader){next.subject, found.path, *text ? text : NULL};
    }
    return found;
}

static void scan_discovered(runner *run, cldev_machine *machine)
{
    candidates found = discover_drivers(&run->pool);
    size_t first_wave = found.count;
    job *jobs = plan(run, &found, NULL, 0);
    if (!jobs)
        return;
    /* In a child too: on some boards libOpenCL.so.1 is the driver itself. */
    jobs[first_wave] = (job){.arguments = {"identify"},
                             .activity = "waiting for " LOADER_NAME,
                             .quiet_seconds = 1,
                             .wanted = true};
    run_until_answered(run, jobs, first_wave + 1);
    machine->loader = loader_in(&machine->pool, &jobs[first_wave]);

    discover_for_loader(&run->pool, &found, &machine->loader);
    if (found.count > first_wave && (jobs = plan(run, &found, jobs, first_wave)))
        run_until_answered(run, jobs, found.count);
    take_candidates(run, machine, &found, jobs);
    if (!found.count)
        ask_loader(run, machine);
}

static cldev_machine *complete(runner *run, cldev_machine *machine)
{
    if (machine) {
        machine->host = host_name(&machine->pool);
        machine->pool.failed |= run->pool.failed;
    }
    machine = infer_machine(machine, NULL);
    run->pool.failed |= !machine;
    return machine;
}

cldev_machine *cldev_scan_isolated(const cldev_options *options, cldev_error *error)
{
    runner run;
    if (!runner_open(&run, options, error))
        return NULL;
    cldev_machine *machine = machine_new();
    if (machine)
        scan_discovered(&run, machine);
    machine = complete(&run, machine);
    if (runner_close(&run, error))
        return machine;
    cldev_machine_free(machine);
    return NULL;
}

cldev_machine *scan_through_loader(runner *run)
{
    cldev_machine *machine = machine_new();
    if (machine)
        ask_loader(run, machine);
    return complete(run, machine);
}

cldev_machine *scan_libraries(runner *run, const char *const *libraries, size_t count)
{
    candidates given = {arena_alloc(&run->pool, count, sizeof(candidate)), count};
    for (size_t i = 0; given.all && i < count; i++)
        given.all[i].library = libraries[i];
    cldev_machine *machine = machine_new();
    job *jobs = machine && given.all ? plan(run, &given, NULL, 0) : NULL;
    if (jobs)
        run_until_answered(run, jobs, count);
    take_candidates(run, machine, &given, jobs);
    return complete(run, machine);
}

const cldev_device *same_device_among(const cldev_machine *others, const cldev_device *device)
{
    /* One library may have several platforms with like devices; they keep their order under a loader. */
    size_t earlier = 0;
    for (int pass = 0; pass < 2; pass++) {
        const cldev_machine *machine = pass ? others : device->platform->machine;
        for (size_t p = 0; p < (pass ? machine->platform_count : device->platform->position); p++) {
            const cldev_platform *platform = machine->platforms[p];
            for (size_t d = 0;
                 same_text(platform->library, device->platform->library) && d < platform->device_count; d++) {
                const inferred *facts = &platform->devices[d]->inferred;
                if (facts->key != device->inferred.key || facts->twin != device->inferred.twin)
                    continue;
                if (pass && !earlier)
                    return platform->devices[d];
                earlier = pass ? earlier - 1 : earlier + 1;
            }
        }
    }
    return NULL;
}
