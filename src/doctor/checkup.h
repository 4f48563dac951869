/* What the checks share. */
#ifndef DOCTOR_CHECKUP_H
#define DOCTOR_CHECKUP_H

#include "isolate/scan.h"
#include "opencl/discover.h"

#include <cldev/doctor.h>

typedef enum distribution { DEBIAN, FEDORA, ARCH, SUSE, ALPINE, OTHER_DISTRIBUTION } distribution;
typedef enum package {
    PACKAGE_LOADER,
    PACKAGE_POCL,
    PACKAGE_NVIDIA,
    PACKAGE_AMD,
    PACKAGE_INTEL,
    PACKAGE_RUSTICL,
    PACKAGE_NONE
} package;
typedef enum confinement { UNCONFINED, IN_CONTAINER, IN_FLATPAK, IN_WSL } confinement;

/* A GPU or accelerator that the kernel knows. */
typedef struct hardware {
    const char *folder; /* in sysfs */
    const char *pci;    /* NULL for one on a system's own chip */
    const char *name;
    const char *kernel_driver;
    const struct vendor *vendor;
    bool served; /* an OpenCL device accounts for it */
} hardware;

/* A maker of hardware for which there is an OpenCL driver. */
typedef struct vendor {
    uint64_t pci_id;
    const char *name;
    maker maker;
    package package;
    const char *library;        /* its own driver's */
    const char *library_folder; /* where that is installed, if not on the linker's path */
    const char *hiding;         /* variables that hide its devices, separated by spaces */
} vendor;

typedef struct checkup {
    cldev_diagnosis result; /* first: it is what the caller gets */
    arena pool;
    runner run;
    cldev_machine *machine;
    candidates named; /* one for each of the machine's drivers, unless the loader stood in for them */
    const char *sysroot;
    distribution distribution;
    confinement confinement;
    hardware *hardware;
    size_t hardware_count;
    bool loader_would_hang;
} checkup;

extern const vendor vendors[];
extern const size_t vendor_count;

#define TEXT(...) arena_printf(&exam->pool, __VA_ARGS__)
#define SEVERITY_ERROR CLDEV_SEVERITY_ERROR
#define SEVERITY_WARNING CLDEV_SEVERITY_WARNING
#define SEVERITY_NOTE CLDEV_SEVERITY_NOTE

/* A finding with the same code and subject is reported once. */
void report(checkup *exam, cldev_severity severity, const char *code, const char *subject, const char *cause,
            const char *fix);
bool has_finding(const checkup *exam, const char *code);
/* The names of one driver's devices, or NULL if it has none. */
const char *devices_of_driver(checkup *exam, const cldev_machine *machine, size_t driver);
/* The first of the machine's drivers whose library has `part` in its name, or NULL. */
const cldev_driver *driver_like(const checkup *exam, const char *part);

/* Commands for fixes. Every word from outside is quoted for the shell. */
const char *quoted(checkup *exam, const char *word);
const char *fix_install(checkup *exam, package wanted);
const char *fix_write(checkup *exam, const char *path, const char *line);
const char *fix_register(checkup *exam, const char *library, const char *folder);
const char *fix_rename(checkup *exam, const char *from, const char *to);
const char *fix_disable(checkup *exam, const candidate *driver);

void survey_system(checkup *exam);
void survey_hardware(checkup *exam);
/* How many of a vendor's cards have an OpenCL device, or lack one. */
size_t count_hardware(const checkup *exam, const vendor *brand, bool served);

void check_driver_files(checkup *exam);
void check_loader(checkup *exam);
void check_settings(checkup *exam);
void check_unregistered(checkup *exam);
void check_hardware(checkup *exam);

#endif
