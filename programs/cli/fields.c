#include "table.h"

#include <stdlib.h>
#include <string.h>

/* None of these texts has a quote or a backslash. */
static void add_cell(words *cells, layout shape, const char *prefix, const char *text)
{
    const char *quote = shape == LAYOUT_JSON ? "\"" : "";
    char *cell;
    words_add(cells, need(asprintf(&cell, "%s%s%s%s", quote, prefix, text, quote) < 0 ? NULL : cell));
}

int command_fields(const invocation *call)
{
    static const column columns[] = {{.name = "field"},   {.name = "type"},    {.name = "unit"},
                                     {.name = "meaning"}, {.name = "section"}, {.name = "opencl_name"}};
    layout shape = layout_of(call);
    size_t width = COUNT_OF(columns) - (shape == LAYOUT_TABLE ? 2 : 0);
    words cells = {0};
    for (size_t i = 0; i < cldev_field_count(); i++) {
        const cldev_field *field = cldev_field_at(i);
        if (!strcasestr(field->name, call->selector) && !strcasestr(field->label, call->selector) &&
            !strcasestr(field->section, call->selector))
            continue;
        char *name = field_name_to_type(field), *section;
        bool in_context = shape == LAYOUT_TABLE && field->source != CLDEV_SOURCE_INFERRED;
        section =
            need(asprintf(&section, "%s%s", in_context ? field->section : "", in_context ? ": " : "") < 0
                     ? NULL
                     : section);
        add_cell(&cells, shape, "", name);
        add_cell(&cells, shape, field->list ? "list of " : "", cldev_kind_name(field->kind));
        add_cell(&cells, shape, "", cldev_unit_name(field->unit));
        add_cell(&cells, shape, section, field->label);
        if (shape != LAYOUT_TABLE) {
            add_cell(&cells, shape, "", field->section);
            add_cell(&cells, shape, "", field->query ? field->name : "");
        }
        free(section);
        free(name);
    }
    size_t rows = cells.count / width;
    if (!rows)
        say(stderr, "no field has '%s' in its name or meaning", call->selector);
    table_print(&(table){shape, !call->given[OPTION_NO_HEADER], columns, width, cells.all, rows});
    words_free(&cells);
    return rows ? EXIT_DONE : EXIT_NOTHING;
}
