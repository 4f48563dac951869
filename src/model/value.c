/* Answers as callers see them. */
#include "model/machine.h"

static cldev_value value_of(property_id id, const answer *said, const answer *version,
                            const answer *extensions, bool not_gpu)
{
    cldev_value value = {.field = &properties[id].field, .state = said->state};
    if (said->state == CLDEV_STATE_UNKNOWN) {
        gate facts = {gate_version(known_text(version)), known_text(extensions), not_gpu};
        if (property_applies(id, &facts) == CLDEV_NO)
            value.state = CLDEV_STATE_NOT_APPLICABLE;
    } else if (said->state != CLDEV_STATE_KNOWN) {
        value.error = said->error;
    } else if (value.field->list) {
        value.items = said->items;
        value.count = said->count;
    } else if (value.field->kind == CLDEV_KIND_TEXT) {
        value.text = said->text;
    } else {
        value.number = said->number;
    }
    return value;
}

cldev_value platform_value(const cldev_platform *platform, property_id id)
{
    const answer *all = platform->answers;
    return value_of(id, &all[id], &all[PROP_PLATFORM_VERSION], &all[PROP_PLATFORM_EXTENSIONS], false);
}

cldev_value device_value(const cldev_device *device, property_id id)
{
    if (property_is_of_platform(id))
        return platform_value(device->platform, id);
    const answer *all = device->answers;
    bool not_gpu = !(device_number_or(device, PROP_DEVICE_TYPE, CLDEV_TYPE_GPU) & CLDEV_TYPE_GPU);
    return value_of(id, &all[id], &all[PROP_DEVICE_VERSION], &all[PROP_DEVICE_EXTENSIONS], not_gpu);
}

cldev_value cldev_device_query(const cldev_device *device, uint32_t query)
{
    property_id id = property_of_query(query);
    if (id == PROP_NONE)
        return (cldev_value){0};
    return device ? device_value(device, id) : (cldev_value){.field = &properties[id].field};
}

cldev_value cldev_platform_query(const cldev_platform *platform, uint32_t query)
{
    property_id id = property_of_query(query);
    if (!property_is_of_platform(id))
        return (cldev_value){0};
    return platform ? platform_value(platform, id) : (cldev_value){.field = &properties[id].field};
}
