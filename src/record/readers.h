/* The reader of each form. Each fills an empty machine, or returns false with the error filled in. */
#ifndef RECORD_READERS_H
#define RECORD_READERS_H

#include "model/machine.h"

/* `first_line` is the number of the text's first line in its file. */
bool read_snapshot(cldev_machine *machine, span text, size_t first_line, cldev_error *error);
/* These take a terminated text whose lines end in a line feed alone. */
bool read_clinfo_json(cldev_machine *machine, const char *text, cldev_error *error);
bool read_clinfo_text(cldev_machine *machine, const char *text, cldev_error *error);

/* For when machine_add_platform() or machine_add_device() has refused. */
bool fail_to_add(const cldev_machine *machine, cldev_error *error);
/* Past the indentation and "> " marks that a paste adds. */
const char *skip_quoting(const char *line);

#endif
