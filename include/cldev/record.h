/* Machines in files: snapshots, clinfo reports, and what differs between two. */
#ifndef CLDEV_RECORD_H
#define CLDEV_RECORD_H

#include <cldev/field.h>

#define CLDEV_MAX_FILE_SIZE (64U << 20)

/**
 * Reads a snapshot or a clinfo report. Calls no driver and keeps no pointer into @p text.
 * @return a machine to release with cldev_machine_free(), or NULL with @p error filled in.
 */
CLDEV_API cldev_machine *cldev_machine_parse(const char *text, size_t length, cldev_error *error);
/** cldev_machine_parse() of a file; "-" is standard input. */
CLDEV_API cldev_machine *cldev_machine_load(const char *path, cldev_error *error);
/** Of a clinfo report's lines that have the look of a property: how many there are, and were understood. */
CLDEV_API void cldev_machine_line_counts(const cldev_machine *machine, size_t *total, size_t *understood);

/** The snapshot, as JSON to release with free(). */
CLDEV_API char *cldev_snapshot(const cldev_machine *machine, cldev_error *error);
/** A snapshot that leaves out all but the given devices of @p machine. */
CLDEV_API char *cldev_snapshot_of(const cldev_machine *machine, const cldev_device *const *devices,
                                  size_t count, cldev_error *error);
/** The value as a snapshot spells it, or `null` if it is not known. Release it with free(). */
CLDEV_API char *cldev_value_json(cldev_value value);

typedef enum cldev_change_kind {
    CLDEV_DEVICE_LOST,
    CLDEV_DEVICE_GAINED,
    CLDEV_VALUE_CHANGED,
    CLDEV_EXTENSION_REMOVED,
    CLDEV_EXTENSION_ADDED
} cldev_change_kind;

typedef struct cldev_change {
    cldev_change_kind kind;
    const cldev_device *before; /**< NULL for a device gained */
    const cldev_device *after;  /**< NULL for a device lost */
    const cldev_field *field;   /**< of a value that changed */
    const char *extension;
} cldev_change;

/** Points into both machines, which must outlive it. */
typedef struct cldev_diff {
    size_t count;
    const cldev_change *changes;
} cldev_diff;

typedef struct cldev_diff_options {
    /** Ignore UUIDs and PCI addresses. Implied where the machines record different host names. */
    bool ignore_identity;
    /** The fraction by which measurements may differ; 0 is 0.1. */
    double tolerance;
} cldev_diff_options;

/** Matches devices by identity. Ignores what changes by itself, and what either side did not record. */
CLDEV_API cldev_diff *cldev_diff_machines(const cldev_machine *before, const cldev_machine *after,
                                          const cldev_diff_options *options, cldev_error *error);
CLDEV_API void cldev_diff_free(cldev_diff *diff);

#endif
