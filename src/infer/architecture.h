#ifndef INFER_ARCHITECTURE_H
#define INFER_ARCHITECTURE_H

#include "model/machine.h"

typedef struct architecture {
    const char *name; /* NULL if it is not known */
    unsigned lanes;   /* FP32 multiply-adds per clock in one compute unit, as this driver counts units */
    unsigned clock;   /* MHz, of a chip whose clock is published and whose driver never reports it */
} architecture;

architecture architecture_of(const cldev_device *device);

#endif
