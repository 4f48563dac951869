/* For each card without an OpenCL device: kernel driver, device node, and user-space driver. */
#include "doctor/checkup.h"
#include "os/file.h"
#include "os/system.h"

static const struct {
    const char *kernel_drivers;
    const char *rusticl_driver;
} rusticl_drivers[] = {{"amdgpu|radeon", "radeonsi"},
                       {"i915|xe", "iris"},
                       {"nouveau", "nouveau"},
                       {"panfrost|panthor", "panfrost"},
                       {"msm", "freedreno"},
                       {"asahi", "asahi"},
                       {"v3d", "v3d"}};

static const char *fix_absent_node(checkup *exam, const hardware *card, const char *node)
{
    bool nvidia = starts_with(node, "/dev/nvidia");
    if (exam->confinement == IN_FLATPAK)
        return "flatpak override --user --device=all APPLICATION";
    if (exam->confinement == IN_CONTAINER)
        return nvidia ? "start the container with --gpus all"
                      : TEXT("start the container with --device %s",
                             starts_with(node, "/dev/dri") ? "/dev/dri" : node);
    return nvidia ? "sudo nvidia-modprobe -u -c 0"
                  : TEXT("sudo dmesg | grep -i %s  # says why the kernel driver did not start",
                         quoted(exam, card->kernel_driver));
}

/* True if the node is there and can be opened. */
static bool check_node(checkup *exam, const hardware *card, const char *node)
{
    const char *path = TEXT("%s%s", exam->sysroot, node);
    if (!file_kind_of(path)) {
        report(exam, SEVERITY_ERROR, "device-node-missing", node,
               TEXT("it does not exist, so no driver can reach the %s", card->name),
               fix_absent_node(exam, card, node));
        return false;
    }
    if (file_is_usable(path))
        return true;
    const char *group = file_group(&exam->pool, path);
    report(exam, SEVERITY_ERROR, "device-node-denied", node,
           TEXT("this user may not open it, so no driver can reach the %s", card->name),
           !group || same_text(group, "root") ? TEXT("sudo chmod a+rw %s", quoted(exam, node))
           : exam->confinement == IN_CONTAINER
               ? TEXT("start the container with --group-add %s", quoted(exam, group))
               : TEXT("sudo usermod -aG %s \"$USER\"  # then log in again", quoted(exam, group)));
    return false;
}

static const char *render_node(checkup *exam, const hardware *card)
{
    const char *folders[] = {TEXT("%s/drm", card->folder), TEXT("%s/dev/dri", exam->sysroot)};
    for (size_t f = 0; f < COUNT_OF(folders); f++) {
        name_list nodes = folder_list(&exam->pool, folders[f]);
        for (size_t i = 0; i < nodes.count; i++)
            if (starts_with(nodes.names[i], "renderD"))
                return TEXT("/dev/dri/%s", nodes.names[i]);
    }
    return "/dev/dri/renderD128";
}

static bool check_nodes(checkup *exam, const hardware *card)
{
    if (same_text(card->kernel_driver, "nvidia")) {
        bool usable = check_node(exam, card, "/dev/nvidiactl"), any_card = false;
        name_list nodes = folder_list(&exam->pool, TEXT("%s/dev", exam->sysroot));
        for (size_t i = 0; i < nodes.count; i++) {
            bool numbered =
                starts_with(nodes.names[i], "nvidia") && is_digit(nodes.names[i][sizeof "nvidia" - 1]);
            if (numbered || same_text(nodes.names[i], "nvidia-uvm"))
                usable &= check_node(exam, card, TEXT("/dev/%s", nodes.names[i]));
            any_card |= numbered;
        }
        return usable && (any_card || check_node(exam, card, "/dev/nvidia0"));
    }
    if (card->vendor->package == PACKAGE_NONE)
        return true;
    bool usable = check_node(exam, card, render_node(exam, card));
    /* ROCm needs /dev/kfd; Rusticl does not. */
    if (same_text(card->kernel_driver, "amdgpu") &&
        (driver_like(exam, card->vendor->library) || !driver_like(exam, "Rusticl") ||
         file_kind_of(TEXT("%s/dev/kfd", exam->sysroot))))
        usable &= check_node(exam, card, "/dev/kfd");
    return usable;
}

static bool check_rusticl(checkup *exam, const hardware *card)
{
    const char *enabled = environment_get("RUSTICL_ENABLE");
    for (size_t i = 0; i < COUNT_OF(rusticl_drivers) && driver_like(exam, "Rusticl"); i++) {
        const char *needed = rusticl_drivers[i].rusticl_driver;
        if (!contains_any(card->kernel_driver, rusticl_drivers[i].kernel_drivers) ||
            contains_nocase(enabled, needed))
            continue;
        report(exam, SEVERITY_ERROR, "rusticl-disabled", card->name,
               TEXT("Mesa's Rusticl is installed and would serve it, but RUSTICL_ENABLE %s",
                    enabled ? "leaves its driver out" : "is not set"),
               TEXT("export RUSTICL_ENABLE=%s",
                    quoted(exam, enabled ? TEXT("%s,%s", enabled, needed) : needed)));
        return true;
    }
    return false;
}

static bool is_hidden_by_variable(const vendor *brand)
{
    arena scratch = {0};
    bool hidden = false;
    span name;
    for (span rest = span_of(text_or(brand->hiding, "")); span_next(&rest, " ", &name);)
        hidden |= environment_raw(arena_text(&scratch, name.start, name.length)) != NULL;
    arena_free(&scratch);
    return hidden;
}

static void check_card(checkup *exam, const hardware *card)
{
    const vendor *brand = card->vendor;
    const char *install = fix_install(exam, brand->package);
    if (!card->kernel_driver) {
        report(
            exam, SEVERITY_ERROR, "kernel-driver-missing", card->name, "no kernel driver is bound to it",
            brand->maker == MAKER_NVIDIA
                ? TEXT("%s  # with its kernel module; then restart", install)
                : TEXT(
                      "%s  # and see that its kernel module and firmware are installed, and nomodeset is off",
                      install));
        return;
    }
    /* A container's /sys shows the host's cards, also those that it was not given. */
    bool withheld = exam->confinement == IN_CONTAINER && count_hardware(exam, brand, true);
    if (withheld || contains_any(card->kernel_driver, "vfio|pci-stub")) {
        report(exam, SEVERITY_NOTE, "hardware-reserved", card->name,
               withheld ? "it is not given to this container"
                        : TEXT("it is bound to %s, for a virtual machine", card->kernel_driver),
               "");
        return;
    }
    bool reachable = check_nodes(exam, card);
    const cldev_driver *own = brand->library ? driver_like(exam, brand->library) : NULL;
    bool suits = !same_text(card->kernel_driver, "nouveau");
    if (check_rusticl(exam, card) || has_finding(exam, "library-unregistered") ||
        (own && suits &&
         (!reachable || is_hidden_by_variable(brand) || own->status >= CLDEV_DRIVER_BAD_FILE)))
        return;
    if (own && suits)
        report(exam, SEVERITY_ERROR, "hardware-unsupported", card->name,
               TEXT("its kernel driver is %s and %s is installed, but shows no device for it: the card may "
                    "be too old or too new, or the two of different versions",
                    card->kernel_driver, own->library),
               TEXT("%s  # then restart; or try Mesa's Rusticl", install));
    else
        report(exam, SEVERITY_ERROR, "hardware-without-driver", card->name,
               TEXT("its kernel driver is %s, and no OpenCL driver serves it%s", card->kernel_driver,
                    suits ? "" : "; NVIDIA's own needs NVIDIA's kernel driver"),
               install);
}

void check_hardware(checkup *exam)
{
    static const struct {
        const char *code, *subject, *cause;
    } confinements[] = {
        [IN_CONTAINER] = {"in-container", "container",
                          "a container sees only the device nodes and driver libraries that it is given"},
        [IN_FLATPAK] =
            {"in-flatpak", "Flatpak",
             "a Flatpak sees its runtime's drivers, not the host's, and needs --device=dri or --device=all"},
        [IN_WSL] = {"in-wsl", "WSL",
                    "WSL reaches GPUs through /dev/dxg; Intel's driver works that way, and NVIDIA's has no "
                    "OpenCL there"},
    };
    for (const hardware *card = exam->hardware; card < exam->hardware + exam->hardware_count; card++)
        if (!card->served && card->vendor)
            check_card(exam, card);
        else if (!card->served)
            report(exam, SEVERITY_NOTE, "hardware-no-opencl", card->name, "no OpenCL driver is known for it",
                   "");
    if (exam->confinement)
        report(exam, SEVERITY_NOTE, confinements[exam->confinement].code,
               confinements[exam->confinement].subject, confinements[exam->confinement].cause, "");
}
