/* Which loader programs get, and every difference between what it shows and what the drivers have. */
#include "opencl/loader.h"
#include "doctor/checkup.h"
#include "opencl/ingest.h"
#include "os/library.h"
#include "os/system.h"

static const char *fix_for_skip(checkup *exam, skip why, const loader *used, const candidate *named)
{
    const char *vendors_value = text_or(environment_get("OCL_ICD_VENDORS"), "");
    if (why == SKIP_NO_SLASH)
        return TEXT("export OCL_ICD_VENDORS=%s", quoted(exam, TEXT("%s/", vendors_value)));
    if (why == SKIP_NOT_A_FOLDER)
        return TEXT("export OCL_ICD_VENDORS=/nonexistent/ OCL_ICD_FILENAMES=%s",
                    quoted(exam, named->library));
    if (!*loader_folder(used))
        return "unset OCL_ICD_VENDORS";
    if (*vendors_value && file_kind_of(vendors_value) != FILE_FOLDER && !ends_with(vendors_value, "/"))
        return TEXT("unset OCL_ICD_VENDORS; %s", fix_register(exam, named->library, used->folder));
    return fix_register(exam, named->library, loader_folder(used));
}

/* Why a loader shows none of the entries that name a driver's library. */
static skip skips_every_name(checkup *exam, const loader *used, size_t driver)
{
    const cldev_driver *all = exam->machine->drivers;
    for (size_t i = 0; i < exam->named.count; i++)
        if (same_text(all[i].path, all[driver].path) && !loader_skips(&exam->pool, used, &exam->named.all[i]))
            return SKIP_NONE;
    return loader_skips(&exam->pool, used, &exam->named.all[driver]);
}

static void check_rules(checkup *exam)
{
    static const char *const codes[] = {[SKIP_FILENAMES] = "filenames-ignored",
                                        [SKIP_NOT_A_FOLDER] = "vendors-not-a-folder",
                                        [SKIP_NO_SLASH] = "vendors-no-slash",
                                        [SKIP_OTHER_FOLDER] = "loader-other-folder"};
    const loader *used = &exam->machine->loader;
    for (size_t i = 0; i < exam->named.count; i++) {
        const candidate *named = &exam->named.all[i];
        const char *devices = devices_of_driver(exam, exam->machine, i);
        skip why = devices ? skips_every_name(exam, used, i) : SKIP_NONE;
        if (devices && !why && exam->machine->drivers[i].skipped)
            report(exam, SEVERITY_ERROR, "driver-vanishes", named->library,
                   TEXT("programs do not see %s: %s", devices, exam->machine->drivers[i].skipped),
                   "export OCL_ICD_ASSUME_ICD_EXTENSION=1");
        if (codes[why])
            report(exam, SEVERITY_ERROR, codes[why], named->library,
                   TEXT("programs do not see %s: its driver is named only in %s, and %s", devices,
                        named->origin, skip_text(&exam->pool, why, used, named)),
                   fix_for_skip(exam, why, used, named));
    }
}

static void check_shadowed(checkup *exam, const char *path)
{
    const loader *used = &exam->machine->loader, other = loader_identify(&exam->pool, path);
    const char *cause =
        TEXT("this is %s, and %s is found before it", loader_name(other.kind), loader_name(used->kind));
    for (size_t i = 0; i < exam->named.count; i++) {
        const candidate *named = &exam->named.all[i];
        const char *devices = devices_of_driver(exam, exam->machine, i);
        skip why =
            devices && !exam->machine->drivers[i].skipped ? skips_every_name(exam, &other, i) : SKIP_NONE;
        if (why)
            report(exam, SEVERITY_WARNING, "loader-shadowed", path,
                   TEXT("%s. A program that gets this one will not see %s: its driver is named only in %s, "
                        "and %s",
                        cause, devices, named->origin, skip_text(&exam->pool, why, &other, named)),
                   fix_for_skip(exam, why, &other, named));
    }
    report(exam, SEVERITY_NOTE, "loader-shadowed", path, cause, "");
}

static void check_layers(checkup *exam)
{
    const char *listed = environment_get("OPENCL_LAYERS"), *layers = listed;
    const char *folder = text_or(environment_get("OPENCL_LAYER_PATH"), "/etc/OpenCL/layers");
    name_list files = folder_list(&exam->pool, folder);
    for (size_t i = 0; i < files.count; i++)
        if (ends_with(files.names[i], ".lay"))
            layers = TEXT(
                "%s%s%s", text_or(layers, ""), layers ? ":" : "",
                text_or(file_read_small(&exam->pool, TEXT("%s/%s", folder, files.names[i])), files.names[i]));
    const char *subject = listed ? "OPENCL_LAYERS" : folder;
    if (layers && exam->machine->loader.kind == LOADER_CUDA)
        report(exam, SEVERITY_NOTE, "layers-ignored", subject,
               TEXT("this loader has no layers, and ignores %s", layers), "");
    else if (layers)
        report(exam, SEVERITY_NOTE, "layers-active", subject,
               TEXT("the loader is told to pass calls through %s", layers), "");
}

static void describe_loader(checkup *exam, bool can_ask)
{
    const loader *used = &exam->machine->loader;
    job asking = {.arguments = {"resolve"},
                  .activity = "waiting for the loader",
                  .quiet_seconds = 1,
                  .wanted = can_ask};
    runner_run(&exam->run, &asking, 1);
    const char *version = "", *null_platform = "is refused";
    for (entry next; journal_next(&asking.entries, &next);)
        if (next.kind == ENTRY_NOTE)
            version = TEXT(" %.*s", (int)next.bytes.length, next.bytes.start);
        else if (next.kind == ENTRY_PLATFORM)
            null_platform = TEXT("stands for %.*s", (int)next.bytes.length, next.bytes.start);
    report(exam, SEVERITY_NOTE, "loader-in-use", used->path,
           TEXT("programs get this loader: %s%s", loader_name(used->kind), version), "");
    if (asking.process.ending == CHILD_FINISHED && exam->machine->device_count)
        report(exam, SEVERITY_NOTE, "null-platform", "the NULL platform", TEXT("it %s", null_platform), "");
}

static size_t device_count_of(const cldev_machine *machine, size_t driver)
{
    size_t count = 0;
    for (size_t i = 0; i < machine->platform_count; i++)
        count += machine->platforms[i]->driver == driver ? machine->platforms[i]->device_count : 0;
    return count;
}

/* Loads two drivers into one child, and reports them if they do worse there than alone. */
static bool check_pair(checkup *exam, size_t first, size_t second)
{
    const cldev_driver *all = exam->machine->drivers;
    job together = {.arguments = {"pair", all[first].path, all[second].path},
                    .activity = "trying two drivers together",
                    .quiet_seconds = 1,
                    .wanted = true};
    runner_run(&exam->run, &together, 1);
    size_t devices = 0,
           alone = device_count_of(exam->machine, first) + device_count_of(exam->machine, second);
    for (entry next; journal_next(&together.entries, &next);)
        devices += next.kind == ENTRY_DEVICE;
    bool finished = together.process.ending == CHILD_FINISHED;
    if (finished && devices >= alone)
        return false;
    size_t lesser =
        device_count_of(exam->machine, first) < device_count_of(exam->machine, second) ? first : second;
    report(exam, SEVERITY_ERROR, "driver-conflict",
           TEXT("%s and %s", all[first < second ? first : second].library,
                all[first < second ? second : first].library),
           finished ? TEXT("each works alone, but in one process they show %zu of their %zu devices", devices,
                           alone)
                    : TEXT("each works alone, but a process with both %s", job_ending(&exam->run, &together)),
           TEXT("%s  # or `cldev run`, which loads only the chosen driver",
                fix_disable(exam, &exam->named.all[lesser])));
    return true;
}

static bool is_loaded_by_programs(const cldev_driver *driver)
{
    return driver->path && !driver->skipped &&
           (driver->status == CLDEV_DRIVER_OK || driver->status == CLDEV_DRIVER_NO_DEVICE ||
            driver->status == CLDEV_DRIVER_NO_PLATFORM);
}

/* Tries `victim` beside each other driver, in both orders; or for NO_DRIVER, every pair. */
static bool find_conflict(checkup *exam, size_t victim)
{
    const cldev_driver *all = exam->machine->drivers;
    for (size_t a = 0; a < exam->named.count; a++)
        for (size_t b = 0; b < exam->named.count; b++)
            if (a != b && (victim == NO_DRIVER || victim == a || victim == b) &&
                is_loaded_by_programs(&all[a]) && is_loaded_by_programs(&all[b]) && check_pair(exam, a, b))
                return true;
    return false;
}

static void compare_views(checkup *exam, const cldev_machine *seen)
{
    const cldev_machine *machine = exam->machine;
    if (machine_lost_driver(seen)) {
        const cldev_driver *culprit = machine_lost_driver(machine);
        if ((!culprit || culprit->skipped || culprit->is_loader) && !find_conflict(exam, NO_DRIVER))
            report(exam, SEVERITY_ERROR, "loader-failed", machine->loader.path,
                   TEXT("the loader %s", seen->drivers[0].problem),
                   environment_get("OPENCL_LAYERS") ? "unset OPENCL_LAYERS"
                                                    : fix_install(exam, PACKAGE_LOADER));
        return;
    }
    size_t tried = NO_DRIVER;
    for (size_t p = 0; p < machine->platform_count; p++)
        for (size_t d = 0, driver = machine->platforms[p]->driver; d < machine->platforms[p]->device_count;
             d++) {
            const cldev_device *device = machine->platforms[p]->devices[d];
            if (driver == tried || machine->drivers[driver].skipped || same_device_among(seen, device) ||
                find_conflict(exam, tried = driver))
                continue;
            report(exam, SEVERITY_ERROR, "driver-vanishes", machine->drivers[driver].library,
                   TEXT("it has %s when asked alone, but the loader does not show that device",
                        cldev_device_name(device)),
                   environment_get("OPENCL_LAYERS")
                       ? "unset OPENCL_LAYERS"
                       : "update the loader; OCL_ICD_DEBUG=7 or OCL_ICD_ENABLE_TRACE=1 makes it say why");
        }
    for (size_t i = 0; i < seen->device_count; i++)
        if (!same_device_among(machine, seen->devices[i]) && !has_finding(exam, "driver-duplicate"))
            report(exam, SEVERITY_NOTE, "loader-extra-device", cldev_device_name(seen->devices[i]),
                   "the loader shows this device, and no driver did when asked alone", "");
}

void check_loader(checkup *exam)
{
    const loader *used = &exam->machine->loader;
    if (!used->path) {
        report(exam, SEVERITY_ERROR, "loader-missing", LOADER_NAME,
               "no OpenCL loader is installed, so no OpenCL program can start",
               fix_install(exam, PACKAGE_LOADER));
        return;
    }
    check_rules(exam);
    cldev_machine *seen = exam->loader_would_hang ? NULL : scan_through_loader(&exam->run);
    if (seen)
        compare_views(exam, seen);
    describe_loader(exam, seen && !machine_lost_driver(seen));
    cldev_machine_free(seen);
    name_list all = library_search(&exam->pool, LOADER_NAME);
    for (size_t i = 0; i < all.count; i++)
        if (!same_text(path_resolve(&exam->pool, all.names[i]), used->path) &&
            !library_foreign_build(all.names[i]))
            check_shadowed(exam, all.names[i]);
    check_layers(exam);
}
