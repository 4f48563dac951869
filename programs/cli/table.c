#include "table.h"

#include <ctype.h>
#include <libsmartcols.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

layout layout_of(const invocation *call)
{
    return call->given[OPTION_JSON] ? LAYOUT_JSON : call->given[OPTION_CSV] ? LAYOUT_CSV : LAYOUT_TABLE;
}

static char *recased(const char *text, int (*change)(int))
{
    char *copy = need(strdup(text));
    for (char *c = copy; *c; c++)
        *c = (char)change((unsigned char)*c);
    return copy;
}

char *field_name_to_type(const cldev_field *field)
{
    const char *name = cldev_field_short_name(field);
    return name ? recased(name, tolower) : need(strdup(field->name));
}

static void print_csv_cell(const char *text, bool numeric, bool last)
{
    /* A spreadsheet would take these as the start of a formula. */
    bool formula = !numeric && *text && strchr("=+-@", text[strspn(text, " ")]) && text[strspn(text, " ")];
    if (formula || strpbrk(text, ",;\"")) {
        fputs(formula ? "\"'" : "\"", stdout);
        for (; *text; text++) {
            if (*text == '"')
                putchar('"');
            putchar(*text);
        }
        text = "\"";
    }
    printf("%s%c", text, last ? '\n' : ',');
}

static void print_csv(const table *grid)
{
    for (size_t i = 0; grid->header && i < grid->width; i++)
        print_csv_cell(grid->columns[i].name, false, i + 1 == grid->width);
    for (size_t i = 0; i < grid->rows * grid->width; i++)
        print_csv_cell(grid->cells[i], grid->columns[i % grid->width].numeric, (i + 1) % grid->width == 0);
}

/* Columns are named after fields, so their names need no escaping. */
static void print_json(const table *grid)
{
    fputs("[", stdout);
    for (size_t i = 0; i < grid->rows * grid->width; i++)
        printf("%s\"%s\": %s%s",
               i % grid->width ? ", "
               : i             ? ",\n  {"
                               : "\n  {",
               grid->columns[i % grid->width].name, grid->cells[i], (i + 1) % grid->width ? "" : "}");
    puts(grid->rows ? "\n]" : "]");
}

static void print_aligned(const table *grid)
{
    setlocale(LC_CTYPE, "C.UTF-8"); /* cells are UTF-8, whatever the user's locale */
    struct libscols_table *out = need(scols_new_table());
    scols_table_enable_noheadings(out, !grid->header);
    scols_table_enable_noencoding(out, true);
    scols_table_set_column_separator(out, "  ");
    bool shrinks = false;
    for (const column *one = grid->columns; one < grid->columns + grid->width; one++) {
        char *heading = one->heading ? need(strdup(one->heading)) : recased(one->name, toupper);
        need(scols_table_new_column(
            out, heading, 0, (one->numeric ? SCOLS_FL_RIGHT : 0) | (one->may_shrink ? SCOLS_FL_TRUNC : 0)));
        shrinks |= one->may_shrink;
        free(heading);
    }
    if (!shrinks)
        scols_table_set_termforce(out, SCOLS_TERMFORCE_NEVER);
    for (size_t row = 0; row < grid->rows; row++) {
        struct libscols_line *line = need(scols_table_new_line(out, NULL));
        for (size_t i = 0; i < grid->width; i++)
            need(scols_line_set_data(line, i, grid->cells[row * grid->width + i]) == 0 ? line : NULL);
    }
    scols_print_table(out);
    scols_unref_table(out);
}

void table_print(const table *grid)
{
    if (grid->layout == LAYOUT_JSON)
        print_json(grid);
    else if (grid->layout == LAYOUT_CSV)
        print_csv(grid);
    else if (grid->rows)
        print_aligned(grid);
}
