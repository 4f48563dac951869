/* A verdict for each driver file and the library that it names. */
#include "doctor/checkup.h"
#include "os/library.h"

#include <string.h>

static const double slow_seconds = 2;

static const char *const flaw_codes[] = {
    [FLAW_BYTE_ORDER_MARK] = "icd-byte-order-mark",
    [FLAW_CRLF] = "icd-crlf",
    [FLAW_QUOTES] = "icd-quotes",
    [FLAW_EXTRA_LINES] = "icd-extra-lines",
    [FLAW_SPACES] = "icd-spaces",
    [FLAW_EMPTY] = "icd-empty",
    [FLAW_DANGLING] = "icd-dangling",
    [FLAW_UNREADABLE] = "icd-unreadable",
    [FLAW_SUFFIX] = "icd-suffix",
};

static const char *subject_of(checkup *exam, const candidate *named)
{
    return starts_with(named->origin, "OCL_ICD_") ? TEXT("%s in %s", named->library, named->origin)
                                                  : named->origin;
}

static void check_file(checkup *exam, const candidate *named, const cldev_driver *driver, const char *devices)
{
    const char *path = named->origin,
               *fix = named->library ? fix_write(exam, path, named->library) : fix_disable(exam, named);
    const char *cause = TEXT("the file %s, so loaders drop it", flaw_text(named->flaw));
    /* Without a library there is no telling what it would have brought. */
    bool costly = named->library ? devices && driver->skipped
                                 : !exam->machine->device_count || named->flaw >= FLAW_UNREADABLE;
    if (named->flaw == FLAW_SUFFIX)
        fix = fix_rename(exam, path, TEXT("%.*s.icd", (int)(strlen(path) - strlen(".icd")), path));
    if (named->flaw == FLAW_UNREADABLE && file_kind_of(path) == FILE_REGULAR)
        fix = TEXT("sudo chmod a+r %s", quoted(exam, path));
    if (named->flaw == FLAW_EMPTY && exam->machine->loader.kind == LOADER_KHRONOS) {
        cause = "the file is empty, which hangs the Khronos loader";
        costly = exam->loader_would_hang = true;
    }
    report(exam, costly ? SEVERITY_ERROR : SEVERITY_WARNING, flaw_codes[named->flaw], path,
           costly && devices ? TEXT("%s, and %s with it", cause, devices) : cause, fix);
}

/* A broken driver costs nothing where there is no card for it. */
static cldev_severity cost_of_losing(const checkup *exam, const candidate *named)
{
    for (size_t i = 0; i < vendor_count; i++)
        if (vendors[i].library && same_text(base_name(named->library), vendors[i].library))
            return count_hardware(exam, &vendors[i], false) || exam->confinement ? SEVERITY_ERROR
                                                                                 : SEVERITY_NOTE;
    return SEVERITY_ERROR;
}

static void check_unloadable(checkup *exam, const candidate *named, const cldev_driver *driver)
{
    const char *said = text_or(strchr(driver->problem, ':'), ": ") + strlen(": "), *library = named->library;
    const char *culprit = TEXT("%.*s", (int)strcspn(said, ":"), said);
    name_list files = strchr(library, '/') ? (name_list){&library, 1} : library_search(&exam->pool, library);
    const char *foreign = files.count ? library_foreign_build(files.names[0]) : NULL;
    const char *code = "library-unloadable", *cause = TEXT("%s %s", library, driver->problem);
    const char *advice = "or reinstall the driver's package";
    if (foreign) {
        code = "library-wrong-architecture";
        cause = TEXT("%s is built for %s", files.names[0], foreign);
        advice = "or install the driver's build for this machine";
    } else if (strstr(said, "No such file") && same_text(culprit, library)) {
        code = "library-missing";
        cause = TEXT("it names %s, which %s", library,
                     strchr(library, '/') ? "does not exist" : "is not on the linker's path");
        advice = "or reinstall the driver's package, or write the library's full path in the file";
    } else if (strstr(said, "No such file") || strstr(said, "wrong ELF class")) {
        code = "library-dependency-missing";
        cause = TEXT("%s needs %s, which is not installed for this machine", library, culprit);
        advice = TEXT("or, to keep the driver, install %s or add its folder to LD_LIBRARY_PATH", culprit);
    } else if (strstr(said, "version `") || strstr(said, "undefined symbol")) {
        code = "library-symbol-missing";
        cause = TEXT("%s needs a newer or different library than it gets: %s", library, said);
        advice = "or, to keep the driver, update that library or take an older copy out of LD_LIBRARY_PATH";
    }
    report(exam, cost_of_losing(exam, named), code, subject_of(exam, named), cause,
           TEXT("%s  # %s", fix_disable(exam, named), advice));
}

static const char *with_output(checkup *exam, const cldev_driver *driver, const char *cause)
{
    const char *last_line = driver->output ? strrchr(driver->output, '\n') : NULL;
    return driver->output
               ? TEXT("%s; it printed \"%.200s\"", cause, last_line ? last_line + 1 : driver->output)
               : cause;
}

static void check_library(checkup *exam, const candidate *named, const cldev_driver *driver)
{
    const char *subject = subject_of(exam, named), *disable = fix_disable(exam, named);
    const char *cause =
        with_output(exam, driver, TEXT("%s %s", named->library, text_or(driver->problem, "")));
    const char *fatal = driver->skipped ? cause : TEXT("%s. Every OpenCL program here does the same", cause);
    const char *update = TEXT("%s  # or update the driver; `cldev run` avoids it meanwhile", disable);
    switch (driver->status) {
    case CLDEV_DRIVER_NOT_LOADED:
        check_unloadable(exam, named, driver);
        break;
    case CLDEV_DRIVER_NOT_ICD:
        exam->loader_would_hang |= exam->machine->loader.kind == LOADER_KHRONOS &&
                                   same_text(driver->path, exam->machine->loader.path);
        report(exam, SEVERITY_ERROR, "library-not-icd", subject, cause,
               TEXT("%s  # or write the driver's own library in the file", disable));
        break;
    case CLDEV_DRIVER_DUPLICATE:
        report(exam, named->route == ROUTE_FOLDER && !driver->skipped ? SEVERITY_WARNING : SEVERITY_NOTE,
               "driver-duplicate", subject,
               TEXT("it %s, and some loaders then list its devices twice", driver->problem), disable);
        break;
    case CLDEV_DRIVER_CRASHED:
        report(exam, SEVERITY_ERROR, "driver-crashed", subject, fatal, update);
        break;
    case CLDEV_DRIVER_TIMED_OUT:
        exam->loader_would_hang |= !driver->skipped;
        report(exam, SEVERITY_ERROR, "driver-hung", subject,
               driver->skipped ? cause : TEXT("%s. Every OpenCL program here waits for it too", cause),
               TEXT("%s  # unless a longer --timeout shows that it is only slow", disable));
        break;
    case CLDEV_DRIVER_FAILED:
        report(exam, cost_of_losing(exam, named), "driver-failed", subject, cause,
               TEXT("%s  # or check its device node's permissions, and that its kernel driver is of the same "
                    "version",
                    disable));
        break;
    case CLDEV_DRIVER_NO_PLATFORM:
    case CLDEV_DRIVER_NO_DEVICE:
        report(exam, SEVERITY_NOTE,
               driver->status == CLDEV_DRIVER_NO_DEVICE ? "driver-no-device" : "driver-no-platform", subject,
               cause, "");
        break;
    default:
        if (driver->problem)
            report(exam, SEVERITY_WARNING, "driver-bad-answers", subject, cause, "update the driver");
    }
    if (driver->seconds >= slow_seconds && driver->status != CLDEV_DRIVER_TIMED_OUT)
        report(exam, SEVERITY_WARNING, "driver-slow", subject,
               with_output(exam, driver,
                           TEXT("%s takes %.0f s to start, and every OpenCL program waits for it",
                                named->library, driver->seconds)),
               contains_nocase(named->library, "nvidia")
                   ? "sudo nvidia-smi -pm 1  # keeps the GPU initialised"
                   : TEXT("%s  # or `cldev run`, which loads only the chosen driver", disable));
}

void check_driver_files(checkup *exam)
{
    for (size_t i = 0; i < exam->named.count; i++) {
        const candidate *named = &exam->named.all[i];
        const cldev_driver *driver = &exam->machine->drivers[i];
        if (named->flaw)
            check_file(exam, named, driver, devices_of_driver(exam, exam->machine, i));
        if (named->library)
            check_library(exam, named, driver);
    }
}
