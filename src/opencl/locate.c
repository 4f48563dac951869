#include "opencl/locate.h"

#include "opencl/scan.h"

static uint32_t crashed_among(const answer *answers, property_id count)
{
    uint32_t crashed = 0;
    for (property_id id = 0; id < count; id++)
        crashed |= answers[id].state == CLDEV_STATE_CRASHED ? identifying_bit(id) : 0;
    return crashed;
}

address address_of_platform(const cldev_platform *platform)
{
    const cldev_machine *machine = platform->machine;
    const cldev_driver *driver = cldev_machine_driver(machine, platform->driver);
    address place = {driver && !driver->is_loader ? driver->path : NULL, platform->ordinal,
                     .twin = NO_DEVICE};
    for (size_t p = 0; driver && driver->problem && p < machine->platform_count; p++) {
        const cldev_platform *sibling = machine->platforms[p];
        if (sibling->driver != platform->driver)
            continue;
        place.avoided |= crashed_among(sibling->answers, PLATFORM_PROPERTY_COUNT);
        for (size_t d = 0; d < sibling->device_count; d++)
            place.avoided |= crashed_among(sibling->devices[d]->answers, PROPERTY_COUNT);
    }
    return place;
}

address address_of(const cldev_device *device)
{
    address place = address_of_platform(device->platform);
    place.key = device->inferred.key;
    place.twin = device->inferred.twin;
    return place;
}

const char *address_text(arena *pool, address place)
{
    return arena_printf(pool, "%zx:%x:%zx:%x:%s", place.platform, place.key, place.twin + 1, place.avoided,
                        text_or(place.library, ""));
}

bool address_parse(arena *pool, span text, address *place)
{
    const char *at = arena_printf(pool, "%.*s", (int)text.length, text.start);
    uint64_t numbers[4];
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        if (!take_digits(&at, 16, &numbers[i]) || *at++ != ':')
            return false;
    *place = (address){*at ? at : NULL, (size_t)numbers[0], (uint32_t)numbers[1], (size_t)numbers[2] - 1,
                       (uint32_t)numbers[3]};
    return true;
}

const char *driver_open(arena *pool, address place, opened_driver *opened)
{
    size_t count;
    opened->machine = scan_in_process(pool, place.library, &opened->source,
                                      &(questions){.identity_only = true, .avoided = place.avoided}, NULL);
    if (!opened->machine)
        return "ran out of memory";
    if (!opened->machine->platform_count)
        return opened->machine->drivers[0].problem;
    source_platforms(pool, &opened->source, &opened->platforms, &count);
    return count == opened->machine->platform_count ? NULL : "changed its list of platforms";
}

const char *driver_locate(const opened_driver *opened, address place, const cldev_device **device)
{
    const cldev_platform *platform = cldev_machine_platform(opened->machine, place.platform);
    *device = NULL;
    if (!platform)
        return "no longer has the chosen platform";
    for (size_t i = 0; i < platform->device_count; i++)
        if (platform->devices[i]->inferred.key == place.key &&
            platform->devices[i]->inferred.twin == place.twin)
            *device = platform->devices[i];
    return *device || place.twin == NO_DEVICE ? NULL : "no longer has the chosen device";
}
