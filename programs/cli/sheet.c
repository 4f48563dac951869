/* The browser's right pane. */
#include "browser.h"

#include <stdlib.h>
#include <string.h>

size_t bytes_that_fit(const char *text, size_t columns)
{
    size_t length = 0;
    while (text[length] && ((text[length] & 0xc0) == 0x80 || columns-- > 0))
        length++;
    return length;
}

/* Takes one screen line off the front of a text, breaking it at a space if there is one. */
static char *take_line(const char **text, size_t columns)
{
    size_t length = bytes_that_fit(*text, columns), before_space = length;
    while (before_space && (*text)[before_space] && (*text)[before_space] != ' ')
        before_space--;
    length = before_space ? before_space : length;
    char *line = need(strndup(*text, length));
    *text += length + strspn(*text + length, " ");
    return line;
}

static void add_row(sheet *page, sheet_line kind, const char *label, const char *value, const char *other)
{
    const char *texts[3] = {label, value, other};
    do {
        if ((page->count & (page->count - 1)) == 0)
            page->lines = need(realloc(page->lines, (2 * page->count + 1) * sizeof kind));
        sheet_line *line = &page->lines[page->count++];
        *line = kind;
        for (size_t i = 0; i < 3; i++)
            line->cells[i] = take_line(&texts[i], page->widths[i] > 2 ? page->widths[i] - 1 : 1);
        kind.found = false;
    } while (*texts[0] || *texts[1] || *texts[2]);
}

static bool is_absent(cldev_value value)
{
    return value.state == CLDEV_STATE_UNKNOWN || value.state == CLDEV_STATE_NOT_APPLICABLE;
}

static char *text_of(cldev_value value)
{
    return need(is_absent(value) ? strdup("-") : cldev_format_value(value, CLDEV_STYLE_HUMAN));
}

static void add_fields(sheet *page, const tree_entry *entry, const cldev_device *marked, const char *search)
{
    const char *section = "";
    for (size_t i = 0; i < cldev_field_count(); i++) {
        const cldev_field *field = cldev_field_at(i);
        if ((field->source == CLDEV_SOURCE_PLATFORM) != !entry->device)
            continue;
        cldev_value own = entry->device ? cldev_device_field(entry->device, field)
                                        : cldev_platform_query(entry->platform, field->query);
        cldev_value theirs = cldev_device_field(marked, field);
        if (is_absent(own) && is_absent(theirs))
            continue;
        if (strcmp(section, field->section) != 0)
            add_row(page, (sheet_line){.heading = true}, section = field->section, "", "");
        char *value = text_of(own), *other = marked ? text_of(theirs) : need(strdup(""));
        sheet_line kind = {.differs = marked && strcmp(value, other) != 0,
                           .found =
                               *search && (strcasestr(field->label, search) ||
                                           strcasestr(field->name, search) || strcasestr(value, search))};
        add_row(page, kind, field->label, value, other);
        free(value);
        free(other);
    }
}

static void add_drivers(sheet *page, const cldev_machine *machine)
{
    char counts[64];
    snprintf(counts, sizeof counts, "%zu / %zu", cldev_machine_platform_count(machine),
             cldev_machine_device_count(machine));
    add_row(page, (sheet_line){.heading = true}, "Machine", "", "");
    add_row(page, (sheet_line){0}, "Platforms / devices", counts, "");
    add_row(page, (sheet_line){0}, "Complete",
            cldev_machine_is_complete(machine) ? "yes" : "no: the report is cut off", "");
    const cldev_driver *driver;
    for (size_t i = 0; (driver = cldev_machine_driver(machine, i)); i++) {
        char *name = need(cldev_format_text(driver->library ? driver->library : driver->origin));
        char *state = need(cldev_format_text(driver->problem   ? driver->problem
                                             : driver->skipped ? driver->skipped
                                                               : "works"));
        if (!i)
            add_row(page, (sheet_line){.heading = true}, "Drivers", "", "");
        add_row(page, (sheet_line){0}, name, state, "");
        free(name);
        free(state);
    }
}

sheet sheet_make(const tree_entry *entry, const cldev_device *marked, const char *search, size_t width)
{
    marked = entry->device && entry->device != marked ? marked : NULL;
    size_t room = width - 2, labels = room * (marked ? 34 : 45) / 100,
           values = (room - labels) / (marked ? 2 : 1);
    sheet page = {.widths = {labels, values, marked ? values : 0}};
    if (entry->platform)
        add_fields(&page, entry, marked, search);
    else
        add_drivers(&page, entry->machine);
    return page;
}

void sheet_free(sheet *page)
{
    for (size_t i = 0; i < 3 * page->count; i++)
        free(page->lines[i / 3].cells[i % 3]);
    free(page->lines);
    *page = (sheet){0};
}
