/* Variables that hide devices, and drivers that are installed but that nothing names. */
#include "doctor/checkup.h"
#include "opencl/loader.h"
#include "os/library.h"
#include "os/system.h"

#include <cldev/select.h>

static bool is_scanned(const checkup *exam, const char *path)
{
    for (size_t i = 0; path && i < exam->machine->driver_count; i++)
        if (same_text(exam->machine->drivers[i].path, path))
            return true;
    return false;
}

/* The devices of a library that the scan did not reach, or NULL. */
static const char *unreached_devices(checkup *exam, const char *library, bool *has_gpu)
{
    cldev_machine *alone = scan_libraries(&exam->run, &library, 1);
    const char *devices =
        alone && !is_scanned(exam, alone->drivers[0].path) ? devices_of_driver(exam, alone, 0) : NULL;
    *has_gpu = devices && alone->ranked[0]->inferred.type != CLDEV_TYPE_CPU;
    cldev_machine_free(alone);
    return devices;
}

static candidates usual_drivers(checkup *exam)
{
    return discover_folder(&exam->pool, text_or(exam->machine->loader.folder, SYSTEM_VENDOR_FOLDER));
}

static void check_vendor_variables(checkup *exam)
{
    const char *variable = environment_get("OCL_ICD_VENDORS") ? "OCL_ICD_VENDORS" : "OPENCL_VENDOR_PATH";
    candidates usual = environment_get(variable) ? usual_drivers(exam) : (candidates){0};
    for (size_t i = 0; i < usual.count; i++) {
        bool has_gpu;
        const char *library = usual.all[i].library;
        const char *devices = library && !driver_like(exam, base_name(library))
                                  ? unreached_devices(exam, library, &has_gpu)
                                  : NULL;
        if (devices)
            report(exam,
                   !exam->machine->device_count ? SEVERITY_ERROR
                   : has_gpu                    ? SEVERITY_WARNING
                                                : SEVERITY_NOTE,
                   "drivers-hidden", variable,
                   TEXT("it is '%s', so %s is not read, and %s is hidden", environment_get(variable),
                        usual.all[i].origin, devices),
                   TEXT("unset %s", variable));
    }
}

static void check_hiding_variables(checkup *exam, const vendor *brand)
{
    size_t hidden = count_hardware(exam, brand, false), shown = count_hardware(exam, brand, true);
    const cldev_driver *driver = brand->library ? driver_like(exam, brand->library) : NULL;
    bool driver_is_empty =
        driver && (driver->status == CLDEV_DRIVER_NO_DEVICE || driver->status == CLDEV_DRIVER_NO_PLATFORM);
    span name;
    for (span rest = span_of(text_or(brand->hiding, "")); span_next(&rest, " ", &name);) {
        const char *variable = arena_text(&exam->pool, name.start, name.length),
                   *value = environment_raw(variable);
        if (!value)
            continue;
        if (hidden || driver_is_empty)
            report(
                exam, shown ? SEVERITY_WARNING : SEVERITY_ERROR, "devices-hidden", variable,
                TEXT("it is '%s', and hides %s of %s's devices", value, shown ? "some" : "all", brand->name),
                TEXT("unset %s", variable));
        else
            report(exam, SEVERITY_NOTE, "devices-hidden", variable,
                   TEXT("it is '%s'; no %s device is missing", value, brand->name), "");
    }
}

static void check_pocl(checkup *exam)
{
    const cldev_driver *pocl = driver_like(exam, "libpocl");
    if (!pocl || !pocl->path)
        return;
    bool works = false;
    for (size_t i = 0; i < exam->machine->device_count; i++)
        works |= same_text(exam->machine->devices[i]->platform->runtime_name, "PoCL") &&
                 exam->machine->devices[i]->figures[DEMAND_SELF_TEST].value > 0;
    const char *home = environment_get("HOME"), *caches = environment_get("XDG_CACHE_HOME"),
               *chosen = environment_raw("POCL_DEVICES");
    const char *cache = text_or(environment_get("POCL_CACHE_DIR"), caches ? TEXT("%s/pocl", caches)
                                                                   : home ? TEXT("%s/.cache/pocl", home)
                                                                          : "/tmp/pocl");
    if (!works && !folder_is_creatable(&exam->pool, cache))
        report(exam, SEVERITY_ERROR, "pocl-cache", cache,
               "PoCL cannot create or write this cache folder, and does not work without it",
               "export POCL_CACHE_DIR=\"$(mktemp -d)\"");
    else if (chosen)
        report(exam, works ? SEVERITY_NOTE : SEVERITY_ERROR, "pocl-devices", "POCL_DEVICES",
               TEXT("it is '%s', %s", chosen,
                    works ? "and PoCL shows only those" : "which names none of PoCL's devices"),
               "unset POCL_DEVICES");
}

void check_settings(checkup *exam)
{
    check_vendor_variables(exam);
    for (size_t i = 0; i < vendor_count; i++)
        check_hiding_variables(exam, &vendors[i]);
    check_pocl(exam);
    const char *selector = environment_get("CLDEV_DEVICE");
    cldev_error error;
    if (!selector || !exam->machine->device_count)
        return;
    const cldev_device *device = cldev_pick(exam->machine, NULL, &error);
    exam->pool.failed |= !device && error.status == CLDEV_ERROR_MEMORY;
    report(exam, device ? SEVERITY_NOTE : SEVERITY_ERROR, "cldev-device", "CLDEV_DEVICE",
           TEXT("it is '%s', so programs that use cldev get %s", selector,
                device ? cldev_device_name(device) : "no device"),
           "unset CLDEV_DEVICE");
}

void check_unregistered(checkup *exam)
{
    candidates usual = usual_drivers(exam);
    for (const vendor *brand = vendors; brand < vendors + vendor_count; brand++) {
        bool registered = !brand->library || driver_like(exam, brand->library);
        for (size_t i = 0; i < usual.count; i++)
            registered |= same_text(base_name(text_or(usual.all[i].library, "")), brand->library);
        if (registered)
            continue;
        const char *library = brand->library;
        if (!library_search(&exam->pool, library).count)
            library = TEXT("%s/%s", text_or(brand->library_folder, "/usr/lib"), library);
        if (library != brand->library && file_kind_of(library) != FILE_REGULAR)
            continue;
        bool has_gpu;
        const char *devices = unreached_devices(exam, library, &has_gpu);
        if (devices || count_hardware(exam, brand, false))
            report(exam, SEVERITY_ERROR, "library-unregistered", library,
                   TEXT("%s's driver is installed%s%s, but no .icd file names it%s", brand->name,
                        devices ? " and has " : "", text_or(devices, ""),
                        brand->maker == MAKER_NVIDIA ? ", as is usual in a container" : ""),
                   fix_register(exam, library, loader_folder(&exam->machine->loader)));
    }
}
