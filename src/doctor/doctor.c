#include "base/error.h"
#include "doctor/checkup.h"
#include "launch/mask.h"
#include "os/file.h"
#include "os/system.h"

#include <cldev/measure.h>

#include <stdlib.h>
#include <string.h>

static const char *safe(checkup *exam, const char *text)
{
    buffer out = {0};
    buffer_add_safe(&out, text_or(text, ""));
    return buffer_move(&out, &exam->pool);
}

void report(checkup *exam, cldev_severity severity, const char *code, const char *subject, const char *cause,
            const char *fix)
{
    cldev_diagnosis *result = &exam->result;
    cldev_finding found = {severity, code, safe(exam, subject), safe(exam, cause), safe(exam, fix)};
    size_t place = 0;
    for (size_t i = 0; i < result->count; i++) {
        if (same_text(result->findings[i].code, code) &&
            same_text(result->findings[i].subject, found.subject))
            return;
        place += result->findings[i].severity <= severity;
    }
    cldev_finding *all =
        arena_extend(&exam->pool, (cldev_finding *)result->findings, result->count, sizeof *all);
    if (!all)
        return;
    memmove(all + place + 1, all + place, (result->count++ - place) * sizeof *all);
    all[place] = found;
    result->findings = all;
}

bool has_finding(const checkup *exam, const char *code)
{
    for (size_t i = 0; i < exam->result.count; i++)
        if (same_text(exam->result.findings[i].code, code))
            return true;
    return false;
}

const char *devices_of_driver(checkup *exam, const cldev_machine *machine, size_t driver)
{
    const cldev_device *first = NULL;
    size_t count = 0;
    for (size_t i = 0; i < cldev_machine_device_count(machine); i++)
        if (machine->ranked[i]->platform->driver == driver && !count++)
            first = machine->ranked[i];
    return count > 1 ? TEXT("%s and %zu more", cldev_device_name(first), count - 1)
           : first   ? TEXT("%s", cldev_device_name(first))
                     : NULL;
}

const cldev_driver *driver_like(const checkup *exam, const char *part)
{
    for (size_t i = 0; i < exam->machine->driver_count; i++)
        if (contains_nocase(base_name(text_or(exam->machine->drivers[i].library, "")), part))
            return &exam->machine->drivers[i];
    return NULL;
}

static void check_self_tests(checkup *exam)
{
    for (size_t i = 0; i < exam->machine->device_count; i++) {
        const cldev_device *device = exam->machine->devices[i];
        const figure *outcome = &device->figures[DEMAND_SELF_TEST];
        const char *subject = TEXT("device %zu, %s", i, cldev_device_name(device));
        if (outcome->value > 0)
            continue;
        if (!device_number_or(device, PROP_DEVICE_COMPILER_AVAILABLE, true))
            report(exam, SEVERITY_NOTE, "no-compiler", subject, "it has no compiler, so it was not tested",
                   "");
        else
            report(exam, SEVERITY_ERROR, "self-test-failed", subject, outcome->note,
                   contains_any(outcome->note, "clc/|libclc")
                       ? "install your distribution's libclc package, or a newer Mesa"
                       : TEXT("update or reinstall its driver, %s; until then, `cldev run --verify` passes "
                              "over it",
                              text_or(device->platform->library, device->platform->runtime_name)));
    }
}

static void check_for_any_device(checkup *exam)
{
    bool explained = exam->result.count && exam->result.findings[0].severity == SEVERITY_ERROR;
    const char *pocl = TEXT("%s  # a driver that runs on any CPU", fix_install(exam, PACKAGE_POCL));
    if (exam->machine->device_count)
        return;
    if (!exam->named.count && !has_finding(exam, "drivers-hidden") &&
        !has_finding(exam, "library-unregistered"))
        report(exam, SEVERITY_ERROR, "no-drivers", loader_folder(&exam->machine->loader),
               "no OpenCL driver is registered here", pocl);
    else if (!explained)
        report(exam, SEVERITY_ERROR, "no-devices", "this machine",
               "none of the installed drivers has hardware to serve", pocl);
}

static void run_checks(checkup *exam)
{
    exam->named = discover_drivers(&exam->pool);
    discover_for_loader(&exam->pool, &exam->named, &exam->machine->loader);
    if (exam->named.count > exam->machine->driver_count)
        exam->named.count = exam->machine->driver_count; /* a file was added a moment ago */
    survey_system(exam);
    survey_hardware(exam);
    check_driver_files(exam);
    check_loader(exam);
    if (environment_raw(MASK_VARIABLE) && driver_like(exam, "libcldev-")) {
        report(exam, SEVERITY_NOTE, "mask-active", MASK_VARIABLE,
               "this runs under `cldev run`, which hides other devices on purpose", "");
    } else {
        check_settings(exam);
        check_unregistered(exam);
        check_hardware(exam);
    }
    check_self_tests(exam);
    check_for_any_device(exam);
}

cldev_diagnosis *cldev_diagnose(const char *sysroot, const cldev_options *options, cldev_error *error)
{
    if (sysroot && file_kind_of(sysroot) != FILE_FOLDER)
        return fail(error, CLDEV_ERROR_INPUT, "%s is not a folder", sysroot);
    checkup *exam = calloc(1, sizeof *exam);
    if (!exam)
        return fail_memory(error);
    exam->sysroot = text_or(sysroot, "");
    cldev_machine *scanned = cldev_scan_isolated(options, error);
    exam->result.machine = exam->machine =
        scanned ? cldev_examine(scanned, NULL, CLDEV_NEED_SELF_TEST, options, error) : NULL;
    cldev_machine_free(scanned);
    if (exam->machine && runner_open(&exam->run, options, error)) {
        run_checks(exam);
        exam->run.pool.failed |= exam->pool.failed;
        if (runner_close(&exam->run, error))
            return &exam->result;
    }
    cldev_diagnosis_free(&exam->result);
    return NULL;
}

void cldev_diagnosis_free(cldev_diagnosis *diagnosis)
{
    checkup *exam = (checkup *)diagnosis;
    if (exam) {
        cldev_machine_free(exam->machine);
        arena_free(&exam->pool);
    }
    free(exam);
}
