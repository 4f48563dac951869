/* The GPUs and accelerators that the kernel knows, and which of them have an OpenCL device. */
#include "doctor/checkup.h"
#include "os/file.h"

#include <string.h>

const vendor vendors[] = {
    {0x10de, "NVIDIA", MAKER_NVIDIA, PACKAGE_NVIDIA, "libnvidia-opencl.so.1", "/usr/local/nvidia/lib64",
     "CUDA_VISIBLE_DEVICES"},
    {0x1002, "AMD", MAKER_AMD, PACKAGE_AMD, "libamdocl64.so", "/opt/rocm/lib",
     "ROCR_VISIBLE_DEVICES GPU_DEVICE_ORDINAL"},
    {0x8086, "Intel", MAKER_INTEL, PACKAGE_INTEL, "libigdrcl.so", "/usr/lib/x86_64-linux-gnu/intel-opencl",
     "ZE_AFFINITY_MASK"},
    {0x1ed5, "Moore Threads", MAKER_MOORE_THREADS, .package = PACKAGE_NONE},
    {0x10ee, "Xilinx", MAKER_UNKNOWN, .package = PACKAGE_NONE},
    {0x1172, "Altera", MAKER_UNKNOWN, .package = PACKAGE_NONE},
    {0, "built-in", MAKER_UNKNOWN, .package = PACKAGE_RUSTICL},
};
const size_t vendor_count = COUNT_OF(vendors);

static uint64_t number_in(checkup *exam, const char *folder, const char *file)
{
    const char *at = text_or(file_read_small(&exam->pool, TEXT("%s/%s", folder, file)), "");
    uint64_t number = 0;
    take_number(&at, &number);
    return number;
}

static void add(checkup *exam, hardware found)
{
    hardware *all = arena_extend(&exam->pool, exam->hardware, exam->hardware_count, sizeof *all);
    if (all) {
        all[exam->hardware_count++] = found;
        exam->hardware = all;
    }
}

static const char *kernel_driver_of(checkup *exam, const char *folder)
{
    const char *target = link_target(&exam->pool, TEXT("%s/driver", folder));
    return target ? base_name(target) : NULL;
}

static void survey_pci(checkup *exam)
{
    enum { CLASS_DISPLAY = 0x03, CLASS_ACCELERATOR = 0x12 };
    name_list slots = folder_list(&exam->pool, TEXT("%s/sys/bus/pci/devices", exam->sysroot));
    for (size_t i = 0; i < slots.count; i++) {
        const char *folder = TEXT("%s/sys/bus/pci/devices/%s", exam->sysroot, slots.names[i]);
        uint64_t class = number_in(exam, folder, "class") >> 16;
        if (class != CLASS_DISPLAY && class != CLASS_ACCELERATOR)
            continue;
        uint64_t id = number_in(exam, folder, "vendor");
        hardware found = {folder, slots.names[i], .kernel_driver = kernel_driver_of(exam, folder)};
        /* Intel's accelerators are neural processors, which have no OpenCL. */
        for (size_t v = 0; v < vendor_count; v++)
            if (id && vendors[v].pci_id == id && (class == CLASS_DISPLAY || vendors[v].maker != MAKER_INTEL))
                found.vendor = &vendors[v];
        found.name =
            TEXT("%s%s%s [%04x:%04x] at %s", found.vendor ? found.vendor->name : "", found.vendor ? " " : "",
                 class == CLASS_ACCELERATOR ? "accelerator"
                 : found.vendor             ? "GPU"
                                            : "display adapter",
                 (unsigned)id, (unsigned)number_in(exam, folder, "device"), found.pci);
        add(exam, found);
    }
}

static void survey_built_in(checkup *exam)
{
    name_list nodes = folder_list(&exam->pool, TEXT("%s/sys/class/drm", exam->sysroot));
    for (size_t i = 0; i < nodes.count; i++) {
        const char *folder = TEXT("%s/sys/class/drm/%s/device", exam->sysroot, nodes.names[i]);
        const char *driver = starts_with(nodes.names[i], "renderD") ? kernel_driver_of(exam, folder) : NULL;
        if (contains_any(driver, "panfrost|panthor|msm|asahi|v3d"))
            add(exam, (hardware){folder, NULL, TEXT("built-in GPU (%s)", driver), driver,
                                 .vendor = &vendors[vendor_count - 1]});
    }
}

/* AMD's runtime gives no domain. */
static bool is_at(const cldev_device *device, const char *pci)
{
    const char *own = device->inferred.pci;
    return own && pci &&
           (device->inferred.pci_has_domain ? same_text(own, pci)
                                            : same_text(strchr(own, ':'), strchr(pci, ':')));
}

/* A device without an address accounts for any one card of its maker that no other of its platform has. */
static void mark_served(checkup *exam, const cldev_platform *platform)
{
    bool *claimed = arena_alloc(&exam->pool, exam->hardware_count, sizeof *claimed);
    for (size_t d = 0; claimed && d < platform->device_count; d++) {
        const cldev_device *device = platform->devices[d];
        for (size_t i = 0; i < exam->hardware_count && device->inferred.type != CLDEV_TYPE_CPU; i++) {
            hardware *card = &exam->hardware[i];
            bool alike = !device->inferred.pci && card->vendor &&
                         (!card->vendor->maker || card->vendor->maker == device->inferred.maker);
            if (!claimed[i] && (alike || is_at(device, card->pci))) {
                claimed[i] = card->served = true;
                break;
            }
        }
    }
}

void survey_hardware(checkup *exam)
{
    survey_pci(exam);
    survey_built_in(exam);
    for (size_t i = 0; i < exam->machine->platform_count; i++)
        mark_served(exam, exam->machine->platforms[i]);
}

size_t count_hardware(const checkup *exam, const vendor *brand, bool served)
{
    size_t count = 0;
    for (size_t i = 0; i < exam->hardware_count; i++)
        count += exam->hardware[i].vendor == brand && exam->hardware[i].served == served;
    return count;
}
