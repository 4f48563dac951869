/* FP32 lanes per compute unit. A family's last row takes whatever is newer than the table. */
#include "infer/architecture.h"

#include "infer/infer.h"

#include <string.h>

typedef struct numbered {
    unsigned below;
    architecture architecture;
} numbered;

typedef struct named {
    const char *parts; /* of the device's name; empty fits every name */
    architecture architecture;
} named;

/* clang-format off */
#define LAST UINT32_MAX

/* By ten times the compute capability. */
static const numbered nvidia_capabilities[] = {
    {20, {"Tesla", 8, 0}},      {21, {"Fermi", 32, 0}},        {30, {"Fermi", 48, 0}},    {50, {"Kepler", 192, 0}},
    {60, {"Maxwell", 128, 0}},  {61, {"Pascal GP100", 64, 0}}, {70, {"Pascal", 128, 0}},  {75, {"Volta", 64, 0}},
    {80, {"Turing", 64, 0}},    {86, {"Ampere GA100", 64, 0}}, {89, {"Ampere", 128, 0}},  {90, {"Ada", 128, 0}},
    {100, {"Hopper", 128, 0}},  {LAST, {"Blackwell or later", 128, 0}}};

/* For drivers and reports without the compute capability. */
static const named nvidia_names[] = {
    {"RTX A|Ada|RTX PRO", {"Ampere or later", 128, 0}},
    {"GTX 16|RTX 20|TITAN RTX|Quadro RTX|Quadro T|Tesla T4|MX450|MX550", {"Turing", 64, 0}},
    {"V100|TITAN V", {"Volta", 64, 0}},
    {"Tesla P100|GP100", {"Pascal GP100", 64, 0}},
    {"A100|A800|NVIDIA A30", {"Ampere GA100", 64, 0}},
    {"TITAN X|GTX 745|GTX 750|Quadro K620|Quadro K2200", {"Maxwell or Pascal", 128, 0}},
    {"GT 610|GT 620|GT 630|GTX 460|GTX 550|GTX 560", {"Fermi", 48, 0}},
    {"GTX 6|GTX 7|GT 6|GT 7|GTX TITAN|Tesla K|Quadro K", {"Kepler", 192, 0}},
    {"GTX 4|GTX 5|Tesla C2|Tesla M2", {"Fermi", 32, 0}},
    {"", {"Maxwell or later", 128, 0}}};

/* By the gfx number, read as hexadecimal. Lanes are per single compute unit. */
static const numbered amd_targets[] = {
    {0x908, {"GCN", 64, 0}},     {0x909, {"CDNA", 64, 0}},      {0x90a, {"GCN", 64, 0}},
    {0x90b, {"CDNA 2", 64, 0}},  {0x940, {"GCN", 64, 0}},       {0x1000, {"CDNA 3 or later", 128, 0}},
    {0x1100, {"RDNA", 64, 0}},   {LAST, {"RDNA 3 or later", 128, 0}}};

static const named amd_names[] = {
    {"navi3|navi4|phoenix|strix|RX 7|RX 90|PRO W7", {"RDNA 3 or later", 128, 0}},
    {"navi|sienna|navy_fl|dimgrey|beige_goby|vangogh|rembrandt|yellow_carp|raphael", {"RDNA", 64, 0}},
    {"Cedar|Loveland|PALM", {"TeraScale 2", 40, 0}},
    {"Cypress|Juniper|Redwood|Barts|Turks|Caicos|BeaverCreek|WinterPark|SUMO", {"TeraScale 2", 80, 0}},
    {"Cayman|Devastator|Scrapper|ARUBA", {"TeraScale 3", 64, 0}},
    {"", {"GCN", 64, 0}}};

/* By 100 * architecture + release of the IP version. */
static const numbered intel_versions[] = {
    {1260, {"Gen9 to Xe", 8, 0}}, {1270, {"Xe-HPC", 16, 0}}, {2000, {"Xe", 8, 0}}, {LAST, {"Xe2 or later", 16, 0}}};

static const named intel_names[] = {
    {"Data Center GPU Max", {"Xe-HPC", 16, 0}},
    {"Arc(TM) B|Arc(TM) Pro B|130V|140V|BMG|LNL", {"Xe2 or later", 16, 0}},
    {"", {"Gen7 to Xe", 8, 0}}};

/* Every one of them reports 1000 MHz. */
static const named apple_names[] = {
    {"M1", {"Apple M1", 128, 1278}}, {"M2", {"Apple M2", 128, 1398}}, {"M3", {"Apple M3", 128, 1380}},
    {"", {"Apple M4 or later", 128, 1578}}};

static const named mali_names[] = {
    {"T720|T820", {"Mali Midgard", 4, 0}},
    {"T880", {"Mali Midgard", 12, 0}},
    {"Mali-T", {"Mali Midgard", 8, 0}},
    {"G610|G710|LODX", {"Mali Valhall", 64, 0}},
    {"G615|G715|G620|G720|G625|G725", {"Mali Valhall or later", 128, 0}},
    {"G310|G510|G57|G68|G77|G78", {"Mali Valhall", 32, 0}},
    {"G71|G72", {"Mali Bifrost", 12, 0}},
    {"G76|G52", {"Mali Bifrost", 24, 0}},
    {"G31|G51", {"Mali Bifrost", 8, 0}},
    {"", {"Mali Valhall or later", 128, 0}}};

static const named adreno_names[] = {{"", {"Adreno", 128, 0}}};
static const named moore_threads_names[] = {{"", {"Moore Threads", 128, 0}}};
/* clang-format on */

static const named *const names_by_maker[MAKER_COUNT] = {
    [MAKER_NVIDIA] = nvidia_names,
    [MAKER_AMD] = amd_names,
    [MAKER_INTEL] = intel_names,
    [MAKER_APPLE] = apple_names,
    [MAKER_ARM] = mali_names,
    [MAKER_QUALCOMM] = adreno_names,
    [MAKER_MOORE_THREADS] = moore_threads_names,
};

static architecture by_number(const numbered *row, uint64_t number)
{
    while (row->below != LAST && number >= row->below)
        row++;
    return row->architecture;
}

static architecture by_name(const named *row, const char *name)
{
    while (!contains_any(name, row->parts))
        row++;
    return row->architecture;
}

static architecture amd_architecture(const cldev_device *device, const char *name)
{
    const char *digits = text_or(strstr(name, "gfx"), "gfx") + strlen("gfx");
    uint64_t target;
    architecture found =
        take_digits(&digits, 16, &target) ? by_number(amd_targets, target) : by_name(amd_names, name);
    /* AMD's runtime counts pairs of compute units on RDNA; Mesa and Apple count single ones. */
    if (device->platform->runtime->maker == MAKER_AMD && starts_with(found.name, "RDNA"))
        found.lanes *= 2;
    return found;
}

/* Units are hardware threads. Two threads share two FMA pipes, so each has one vector a clock. */
static architecture cpu_architecture(const cldev_device *device)
{
    uint64_t width = device_number_or(device, PROP_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT, 0);
    return (architecture){"CPU, 2 threads a core", width >= 4 && width <= 16 ? (unsigned)width : 4, 0};
}

architecture architecture_of(const cldev_device *device)
{
    const inferred *facts = &device->inferred;
    const char *name = text_or(device_text(device, PROP_DEVICE_NAME), "");
    if (facts->type == CLDEV_TYPE_CPU && !facts->emulated)
        return cpu_architecture(device);
    if (facts->type != CLDEV_TYPE_GPU || !facts->maker)
        return (architecture){0};
    if (facts->maker == MAKER_AMD)
        return amd_architecture(device, name);
    if (facts->maker == MAKER_NVIDIA && device_knows(device, PROP_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV))
        return by_number(nvidia_capabilities,
                         10 * device->answers[PROP_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV].number +
                             device_number_or(device, PROP_DEVICE_COMPUTE_CAPABILITY_MINOR_NV, 0));
    uint64_t ip = device_number_or(device, PROP_DEVICE_IP_VERSION_INTEL, 0);
    if (facts->maker == MAKER_INTEL && ip >> 22)
        return by_number(intel_versions, 100 * (ip >> 22) + (ip >> 14 & 0xff));
    return by_name(names_by_maker[facts->maker], name);
}
