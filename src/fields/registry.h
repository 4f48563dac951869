/* One registry of inferred, on-demand and reported fields. */
#ifndef FIELDS_REGISTRY_H
#define FIELDS_REGISTRY_H

#include "model/machine.h"

typedef enum inferred_field {
    FIELD_INDEX,
    FIELD_ID,
    FIELD_HARDWARE,
    FIELD_NAME,
    FIELD_VENDOR,
    FIELD_PLATFORM,
    FIELD_RUNTIME,
    FIELD_HOST,
    FIELD_DRIVER,
    FIELD_TYPE,
    FIELD_INTEGRATED,
    FIELD_EMULATED,
    FIELD_MEMORY,
    FIELD_COMPUTE_UNITS,
    FIELD_CLOCK,
    FIELD_PEAK_FLOPS,
    FIELD_OPENCL,
    FIELD_OPENCL_C,
    FIELD_FP64,
    FIELD_FP16,
    FIELD_PCI,
    FIELD_UUID,
    INFERRED_FIELD_COUNT
} inferred_field;

const cldev_field *field_inferred(inferred_field which);
const cldev_field *field_on_demand(demand which);
/* NULL if there is none. */
const cldev_field *field_named(span name);
/* The nearest name, or an empty span. */
span field_suggestion(span name);
/* The property that a field reports or repeats, else PROP_NONE. */
property_id field_property(const cldev_field *field);

#endif
