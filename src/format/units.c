#include "format/format.h"

#include "base/text.h"

#include <inttypes.h>
#include <math.h>

static const struct unit {
    const char *name;
    double factor; /* to the first suffix */
    double step;
    const char *suffixes[6];
} units[] = {
    [CLDEV_UNIT_NONE] = {"", 1, 1, {""}},
    [CLDEV_UNIT_BYTES] = {"bytes", 1, 1024, {" B", " KiB", " MiB", " GiB", " TiB"}},
    [CLDEV_UNIT_KIB] = {"KiB", 1024, 1024, {" B", " KiB", " MiB", " GiB", " TiB"}},
    [CLDEV_UNIT_BITS] = {"bits", 1, 1, {" bits"}},
    [CLDEV_UNIT_PIXELS] = {"pixels", 1, 1, {" pixels"}},
    [CLDEV_UNIT_MHZ] = {"MHz", 1, 1000, {" MHz", " GHz"}},
    [CLDEV_UNIT_NANOSECONDS] = {"ns", 1, 1, {" ns"}},
    [CLDEV_UNIT_SECONDS] = {"seconds", 1e9, 1000, {" ns", " us", " ms", " s"}},
    [CLDEV_UNIT_CELSIUS] = {"degrees C", 1, 1, {" C"}},
    [CLDEV_UNIT_FLOPS] = {"FLOP/s",
                          1,
                          1000,
                          {" FLOP/s", " kFLOP/s", " MFLOP/s", " GFLOP/s", " TFLOP/s", " PFLOP/s"}},
    [CLDEV_UNIT_OPS] = {"op/s", 1, 1000, {" op/s", " kop/s", " Mop/s", " Gop/s", " Top/s", " Pop/s"}},
    [CLDEV_UNIT_BYTES_PER_SECOND] = {"bytes/s", 1, 1000, {" B/s", " kB/s", " MB/s", " GB/s", " TB/s"}},
    [CLDEV_UNIT_HEX] = {"", 1, 1, {""}},
    [CLDEV_UNIT_INTEL_IP] = {"", 1, 1, {""}},
};

static const struct unit *unit_row(cldev_unit unit)
{
    return &units[(size_t)unit < COUNT_OF(units) ? unit : CLDEV_UNIT_NONE];
}

void format_decimal(buffer *out, double number, unsigned decimals)
{
    uint64_t scale = 1;
    for (unsigned i = 0; i < decimals; i++)
        scale *= 10;
    double scaled = fabs(number) * (double)scale + 0.5;
    if (!decimals || !(scaled < 1e18)) {
        buffer_printf(out, "%.0f", number);
        return;
    }
    buffer_printf(out, "%s%" PRIu64 ".%0*" PRIu64, number < 0 ? "-" : "", (uint64_t)scaled / scale,
                  (int)decimals, (uint64_t)scaled % scale);
}

void format_quantity(buffer *out, double amount, cldev_unit unit)
{
    const struct unit *row = unit_row(unit);
    bool binary = row->step > 1000;
    /* What would round up to a whole step takes the next suffix: 1.00 MiB, not 1024.00 KiB. */
    double rounds_up = row->step - (binary ? 0.005 : 0.5);
    size_t suffix = 0;
    for (amount *= row->factor;
         suffix + 1 < COUNT_OF(row->suffixes) && row->suffixes[suffix + 1] && amount >= rounds_up; suffix++)
        amount /= row->step;
    unsigned decimals = !suffix ? 0 : binary || amount < 9.995 ? 2 : amount < 99.95 ? 1 : 0;
    format_decimal(out, amount, decimals);
    buffer_add(out, row->suffixes[suffix]);
}

char *cldev_format_quantity(double amount, cldev_unit unit)
{
    buffer out = {0};
    format_quantity(&out, amount, unit);
    return buffer_take(&out);
}

const char *cldev_unit_name(cldev_unit unit)
{
    return unit_row(unit)->name;
}

const char *cldev_kind_name(cldev_kind kind)
{
    static const char *const names[] = {"boolean", "number", "number",        "text",        "version",
                                        "enum",    "flags",  "named version", "queue family"};
    return (size_t)kind < COUNT_OF(names) ? names[kind] : "";
}
