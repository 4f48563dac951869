#ifndef FORMAT_FORMAT_H
#define FORMAT_FORMAT_H

#include "base/buffer.h"

#include <cldev/format.h>

void format_quantity(buffer *out, double amount, cldev_unit unit);
/* With a point, whatever the locale. */
void format_decimal(buffer *out, double number, unsigned decimals);
void format_version(buffer *out, uint64_t version, bool with_patch);
void format_value(buffer *out, const cldev_value *value, cldev_style style);
void format_item(buffer *out, const cldev_field *field, const cldev_item *item, cldev_style style);
/* How many columns a safe text takes, counting one for each character. */
size_t text_width(const char *text);

#endif
