/* Rows and columns, as an aligned table, CSV or JSON. */
#ifndef CLI_TABLE_H
#define CLI_TABLE_H

#include "cli.h"

typedef enum layout { LAYOUT_TABLE, LAYOUT_CSV, LAYOUT_JSON } layout;

typedef struct column {
    const char *name;    /* in CSV and JSON */
    const char *heading; /* in a table; NULL for the name in capitals */
    bool numeric;
    bool may_shrink; /* to fit a terminal */
} column;

typedef struct table {
    layout layout;
    bool header;
    const column *columns;
    size_t width;
    char **cells; /* row after row; safe to print, or JSON already */
    size_t rows;
} table;

layout layout_of(const invocation *call);
void table_print(const table *grid);
/* A field's short name in lower case, or its full name. Release it with free(). */
char *field_name_to_type(const cldev_field *field);

#endif
