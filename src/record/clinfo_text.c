/* clinfo's usual and raw forms, and AMD's: all platforms first, then each one's name and devices. */
#include "base/error.h"
#include "record/clinfo_lines.h"
#include "record/clinfo_value.h"
#include "record/readers.h"

#include <string.h>

typedef struct report {
    cldev_machine *machine;
    line_reader lines;
    cldev_platform *platform;
    cldev_device *device;
    bool in_devices, offline, ended;
    bool counted; /* the count of platforms was there */
    uint64_t platforms_due, devices_due;
    size_t sections, next_platform;
    property_id group;
    uint64_t previous_flag;
    label last; /* the last line that gave a value */
} report;

static void read_parts(const labelled *line, answer *answers)
{
    const char *at = line->value;
    for (size_t i = 0; i < 3 && line->label.properties[i] != PROP_NONE; i++) {
        property_id id = line->label.properties[i];
        uint64_t number;
        at += strspn(at, " ,./x");
        if (properties[id].field.kind == CLDEV_KIND_BOOL ? !take_truth(&at, &number)
                                                         : !take_digits(&at, 10, &number))
            return;
        answers[id] = answer_number(number);
    }
}

static void read_nvidia_address(const labelled *line, answer *answers)
{
    pci_address address;
    const char *text = skip_spaces(text_or(after_words(line->value, "PCI-E,"), ""));
    if (!pci_parse(text, &address))
        return;
    if (strchr(text, ':') != strrchr(text, ':'))
        answers[PROP_DEVICE_PCI_DOMAIN_ID_NV] = answer_number(address.domain);
    answers[PROP_DEVICE_PCI_BUS_ID_NV] = answer_number(address.bus);
    answers[PROP_DEVICE_PCI_SLOT_ID_NV] = answer_number((uint64_t)address.device << 3 | address.function);
}

static bool read_flag(report *in, const labelled *line, answer *said)
{
    const char *at = line->value;
    uint64_t set;
    if (!take_truth(&at, &set))
        return false;
    in->previous_flag = placed_flag(in->group, line->flag, in->previous_flag);
    *said =
        answer_number((said->state == CLDEV_STATE_KNOWN ? said->number : 0) | (set ? in->previous_flag : 0));
    return true;
}

/* Whether the line was understood. */
static bool read_property(report *in, const labelled *line, answer *answers)
{
    arena *pool = &in->machine->pool;
    const char *at = line->value;
    property_id id = line->label.properties[0];
    answer *said = &answers[id];
    uint64_t number;
    bool adds = line->label.role == ROLE_FLAG || line->label.role == ROLE_ELEMENT;
    if (said->state != CLDEV_STATE_UNKNOWN && !adds)
        return id == PROP_DEVICE_QUEUE_PROPERTIES; /* which some versions print under both of its names */
    in->last = line->label;
    if (!adds && clinfo_error(at, said))
        return true;
    switch (line->label.role) {
    case ROLE_GROUP:
        return true;
    case ROLE_FLAG:
        return read_flag(in, line, said);
    case ROLE_PARTS:
        read_parts(line, answers);
        return said->state == CLDEV_STATE_KNOWN;
    case ROLE_NV_PCI:
        read_nvidia_address(line, answers);
        return answers[PROP_DEVICE_PCI_BUS_ID_NV].state == CLDEV_STATE_KNOWN;
    case ROLE_BIT_LIST:
        for (*said = answer_number(0); take_digits(&at, 10, &number) && number < 64; at += strspn(at, ", "))
            said->number |= UINT64_C(1) << number;
        return true;
    case ROLE_ELEMENT:
        if (!take_digits(&at, 10, &number))
            return false;
        *said = said->state == CLDEV_STATE_KNOWN ? *said : answer_list(NULL, 0);
        answer_append(pool, said, &(cldev_item){0})->number = number;
        return true;
    default:
        return clinfo_value(pool, id, at, said);
    }
}

static bool has_only_name(const cldev_platform *platform)
{
    for (property_id id = 0; id < PLATFORM_PROPERTY_COUNT; id++)
        if (id != PROP_PLATFORM_NAME && platform->answers[id].state != CLDEV_STATE_UNKNOWN)
            return false;
    return !platform->device_count;
}

/* The name before a count of devices was no new platform, but the heading of the next one that has it. */
static void start_devices(report *in, const char *count)
{
    cldev_machine *machine = in->machine;
    uint64_t devices = 0;
    take_digits(&count, 10, &devices);
    in->devices_due += devices < CLDEV_MAX_DEVICES ? devices : CLDEV_MAX_DEVICES;
    in->sections++;
    bool heading = in->platform && !in->in_devices && has_only_name(in->platform);
    for (size_t i = in->next_platform; heading && i + 1 < machine->platform_count; i++)
        if (same_text(cldev_platform_name(machine->platforms[i]), cldev_platform_name(in->platform))) {
            machine_truncate(machine, machine->platform_count - 1);
            in->platform = machine->platforms[i];
            in->next_platform = i + 1;
            break;
        }
    in->in_devices = true;
    in->device = NULL;
}

/* Where a property belongs, starting a platform or a device if it is the first of one. NULL past a limit. */
static answer *answers_for(report *in, property_id id)
{
    bool of_platform = property_is_of_platform(id);
    if (!in->platform ||
        (of_platform && (in->in_devices || in->platform->answers[id].state != CLDEV_STATE_UNKNOWN))) {
        in->platform = machine_add_platform(in->machine, NO_DRIVER);
        in->device = NULL;
        in->in_devices = false;
    }
    if (of_platform || !in->platform)
        return in->platform ? in->platform->answers : NULL;
    in->in_devices = true;
    if (!in->device || id == (in->lines.form == DIALECT_AMD ? PROP_DEVICE_TYPE : PROP_DEVICE_NAME))
        in->device = machine_add_device(in->machine, in->platform);
    return in->device ? in->device->answers : NULL;
}

static bool take_line(report *in, const labelled *line, size_t number, cldev_error *error)
{
    const char *value = line->value;
    role what = line->label.role;
    property_id id = line->label.properties[0];
    if (what == ROLE_PLATFORMS && is_digit(*value) && (in->counted || in->platform))
        return fail(error, CLDEV_ERROR_INPUT,
                    "line %zu: a second report starts here; give each a file of its own", number);
    in->ended |= what == ROLE_END;
    in->offline = what == ROLE_OFFLINE || (in->offline && !property_is_of_platform(id));
    if (in->ended || in->offline)
        return true;

    in->group = what == ROLE_GROUP || what == ROLE_FLAG ? id : PROP_NONE;
    in->previous_flag = what == ROLE_FLAG ? in->previous_flag : 0;
    in->last.properties[0] = PROP_NONE;
    bool understood = true;
    if (what == ROLE_PLATFORMS) {
        in->counted |= take_digits(&value, 10, &in->platforms_due);
    } else if (what == ROLE_DEVICES) {
        start_devices(in, value);
    } else if (id != PROP_NONE &&
               (property_is_of_platform(id) || in->in_devices || !in->counted || id == PROP_DEVICE_NAME)) {
        answer *answers = answers_for(in, id);
        if (!answers)
            return fail_to_add(in->machine, error);
        understood = read_property(in, line, answers);
    }
    in->machine->property_lines += 1 + in->lines.looks_like_property + in->lines.continued;
    in->machine->understood_lines += understood ? 1 + in->lines.continued : 0;
    in->lines.looks_like_property = in->lines.continued = 0;
    return true;
}

/* Every form ends a device with its extensions. */
static bool device_is_whole(const report *in, const cldev_device *device, bool in_mid_line)
{
    const answer *versions = &device->answers[PROP_DEVICE_EXTENSIONS_WITH_VERSION];
    const char *names = device_text(device, PROP_DEVICE_EXTENSIONS);
    if (device->answers[PROP_DEVICE_EXTENSIONS].state == CLDEV_STATE_UNKNOWN)
        return false;
    if (device != in->device || in->ended || !names)
        return true;
    size_t count = 0;
    span name = span_of("");
    for (span rest = span_of(names), next; span_next(&rest, " ", &next); count++)
        name = next;
    if (device_knows(device, PROP_DEVICE_NUMERIC_VERSION) && versions->state != CLDEV_STATE_ERROR)
        return versions->state == CLDEV_STATE_KNOWN &&
               (versions->count >= count || (in->lines.form == DIALECT_RAW && !in_mid_line));
    const char *underscore = memchr(name.start, '_', name.length),
               *last = memrchr(name.start, '_', name.length);
    return !in_mid_line || (underscore != last && last != name.start + name.length - 1);
}

static bool is_whole(const report *in, bool in_mid_line)
{
    const cldev_machine *machine = in->machine;
    if (!in->counted || machine->platform_count < in->platforms_due ||
        machine->device_count < in->devices_due || (in->sections < in->platforms_due && !in->ended))
        return false;
    for (size_t p = 0; p < machine->platform_count; p++)
        for (size_t d = 0; d < machine->platforms[p]->device_count; d++)
            if (!device_is_whole(in, machine->platforms[p]->devices[d], in_mid_line))
                return false;
    return true;
}

/* The value at which a report breaks off may be only a part of the true one. */
static void forget_last_value(report *in, bool in_mid_line)
{
    property_id id = in->last.properties[0];
    if (id == PROP_NONE || in->ended ||
        !(in_mid_line || in->last.role == ROLE_FLAG || properties[id].field.list ||
          (in->lines.wrapped && properties[id].separator)))
        return;
    for (size_t i = 0; i < 3 && (id = in->last.properties[i]) != PROP_NONE; i++)
        (property_is_of_platform(id) ? in->platform->answers : in->device->answers)[id] = (answer){0};
}

bool read_clinfo_text(cldev_machine *machine, const char *text, cldev_error *error)
{
    report in = {.machine = machine, .group = PROP_NONE, .last.properties = {PROP_NONE}};
    lines_open(&in.lines, text);
    bool read = true;
    labelled line;
    size_t number = 0, last_number = 0;
    while (read && in.lines.form && lines_next(&in.lines, in.group, &line, &number)) {
        read = take_line(&in, &line, number, error);
        last_number = in.lines.has_line ? 0 : number;
    }
    if (!lines_close(&in.lines))
        return fail_memory(error);
    if (!read)
        return false;
    if (!in.counted && !machine->device_count)
        return fail(
            error, CLDEV_ERROR_INPUT,
            strstr(text, "Platform #0")
                ? "it is the short list of `clinfo -l`, which has no properties; run clinfo without -l"
                : "it is neither a cldev snapshot nor a clinfo report: no line says \"Number of platforms\" "
                  "or \"Device Name\"");
    bool in_mid_line = last_number && !ends_with(text, "\n");
    machine->incomplete = !is_whole(&in, in_mid_line);
    if (machine->incomplete && (in.counted || !in.device || !device_is_whole(&in, in.device, in_mid_line)))
        forget_last_value(&in, in_mid_line);
    return true;
}
