/* The lines of a text report as clinfo wrote them, before a paste indented, quoted or wrapped them. */
#ifndef RECORD_CLINFO_LINES_H
#define RECORD_CLINFO_LINES_H

#include "base/buffer.h"
#include "record/clinfo_labels.h"

typedef struct physical_line {
    const char *content; /* without quoting and indentation; tabs are expanded */
    size_t number;
    size_t bytes, columns;
    bool indented; /* further than the report as a whole */
    bool after_blank;
} physical_line;

typedef struct line_reader {
    dialect form;
    const char *next;
    span margin;
    size_t longest;     /* of the lines with a label, in bytes */
    bool wrapped, hard; /* long lines were broken; and not only between words */
    bool has_line;      /* `line` is read and not yet used */
    physical_line line;
    buffer expanded, joined;
    size_t looks_like_property, continued;
} line_reader;

/* Finds where the report starts. The form stays DIALECT_NONE if it does not. */
void lines_open(line_reader *lines, const char *text);
/* The next line that has a label, with its continuations. Its value lasts until the next call. */
bool lines_next(line_reader *lines, property_id group, labelled *found, size_t *number);
/* False if memory ran out. */
bool lines_close(line_reader *lines);

#endif
