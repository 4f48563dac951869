/* The commands that put things right, for this distribution and this user. */
#include "doctor/checkup.h"
#include "os/file.h"
#include "os/system.h"

#include <string.h>

static const struct {
    const char *ids; /* in os-release */
    const char *install;
    const char *packages[PACKAGE_NONE];
} distributions[] = {
    [DEBIAN] = {"debian|ubuntu",
                "apt install",
                {"ocl-icd-libopencl1", "pocl-opencl-icd", "nvidia-opencl-icd", "mesa-opencl-icd",
                 "intel-opencl-icd", "mesa-opencl-icd"}},
    [FEDORA] = {"fedora|rhel|centos",
                "dnf install",
                {"ocl-icd", "pocl", "xorg-x11-drv-nvidia-cuda", "rocm-opencl", "intel-compute-runtime",
                 "mesa-libOpenCL"}},
    [ARCH] = {"arch|manjaro",
              "pacman -S",
              {"ocl-icd", "pocl", "opencl-nvidia", "rocm-opencl-runtime", "intel-compute-runtime",
               "opencl-mesa"}},
    [SUSE] = {"suse",
              "zypper install",
              {"libOpenCL1", "pocl", "nvidia-compute-G06", "Mesa-libRusticlOpenCL", "intel-opencl",
               "Mesa-libRusticlOpenCL"}},
    [ALPINE] = {"alpine",
                "apk add",
                {"opencl-icd-loader", "pocl", NULL, "mesa-rusticl", "mesa-rusticl", "mesa-rusticl"}},
    [OTHER_DISTRIBUTION] = {"",
                            NULL,
                            {"an OpenCL loader (ocl-icd)", "PoCL", "NVIDIA's OpenCL driver",
                             "ROCm's OpenCL runtime, or Mesa's Rusticl", "Intel's compute runtime",
                             "Mesa's Rusticl"}},
};

static bool exists(checkup *exam, const char *path)
{
    return file_kind_of(TEXT("%s%s", exam->sysroot, path));
}

static const char *release_ids(checkup *exam)
{
    const char *ids = "";
    span line;
    for (span rest =
             span_of(text_or(file_read_small(&exam->pool, TEXT("%s/etc/os-release", exam->sysroot)), ""));
         span_next(&rest, "\n", &line);)
        if (starts_with(line.start, "ID=") || starts_with(line.start, "ID_LIKE="))
            ids = TEXT("%s %.*s", ids, (int)line.length, line.start);
    return ids;
}

void survey_system(checkup *exam)
{
    const char *ids = release_ids(exam);
    while (!contains_any(ids, distributions[exam->distribution].ids))
        exam->distribution++;
    const char *kernel = file_read_small(&exam->pool, TEXT("%s/proc/sys/kernel/osrelease", exam->sysroot));
    if (exists(exam, "/.flatpak-info") || environment_get("FLATPAK_ID"))
        exam->confinement = IN_FLATPAK;
    else if (exists(exam, "/dev/dxg") || environment_get("WSL_DISTRO_NAME") ||
             contains_nocase(kernel, "microsoft"))
        exam->confinement = IN_WSL;
    else if (exists(exam, "/.dockerenv") || exists(exam, "/run/.containerenv") ||
             environment_get("container") || environment_get("APPTAINER_CONTAINER") ||
             environment_get("KUBERNETES_SERVICE_HOST"))
        exam->confinement = IN_CONTAINER;
}

const char *quoted(checkup *exam, const char *word)
{
    size_t plain = 0;
    while (is_letter(word[plain]) || is_digit(word[plain]) || (word[plain] && strchr("_-+./:,", word[plain])))
        plain++;
    if (plain && !word[plain])
        return word;
    buffer out = {0};
    buffer_add(&out, "'");
    for (; *word; word++)
        buffer_append(&out, *word == '\'' ? "'\\''" : word, *word == '\'' ? 4 : 1);
    buffer_add(&out, "'");
    return buffer_move(&out, &exam->pool);
}

const char *fix_install(checkup *exam, package wanted)
{
    const char *command = distributions[exam->distribution].install, *sudo = user_number() ? "sudo " : "";
    if (wanted == PACKAGE_NONE)
        return "install the OpenCL runtime of the card's maker";
    /* Ubuntu's packages carry the version of the kernel driver in their names. */
    if (wanted == PACKAGE_NVIDIA && contains_nocase(release_ids(exam), "ubuntu"))
        return TEXT("%subuntu-drivers install  # brings nvidia-driver-NNN and libnvidia-compute-NNN", sudo);
    const char *name = distributions[exam->distribution].packages[wanted];
    return command && name ? TEXT("%s%s %s", sudo, command, name)
                           : TEXT("install %s", distributions[OTHER_DISTRIBUTION].packages[wanted]);
}

static const char *sudo_for(checkup *exam, const char *path)
{
    return !user_number() || folder_is_creatable(&exam->pool, path_folder(&exam->pool, path)) ? "" : "sudo ";
}

const char *fix_write(checkup *exam, const char *path, const char *line)
{
    return TEXT("printf '%%s\\n' %s | %stee %s", quoted(exam, line), sudo_for(exam, path),
                quoted(exam, path));
}

const char *fix_register(checkup *exam, const char *library, const char *folder)
{
    const char *name = base_name(library) + (starts_with(base_name(library), "lib") ? strlen("lib") : 0);
    const char *path =
        TEXT("%s%s%.*s.icd", folder, ends_with(folder, "/") ? "" : "/", (int)strcspn(name, "."), name);
    if (file_kind_of(folder) == FILE_FOLDER)
        return fix_write(exam, path, library);
    return TEXT("%smkdir -p %s && %s", sudo_for(exam, path), quoted(exam, folder),
                fix_write(exam, path, library));
}

const char *fix_rename(checkup *exam, const char *from, const char *to)
{
    return TEXT("%smv %s %s", sudo_for(exam, from), quoted(exam, from), quoted(exam, to));
}

const char *fix_disable(checkup *exam, const candidate *driver)
{
    if (starts_with(driver->origin, "OCL_ICD_"))
        return TEXT("take %s out of %s", quoted(exam, driver->library), driver->origin);
    return fix_rename(exam, driver->origin, TEXT("%s.disabled", driver->origin));
}
