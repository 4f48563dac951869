/* Telling the forms apart, and undoing what saving and pasting do to all of them. */
#include "base/decode.h"
#include "base/error.h"
#include "infer/infer.h"
#include "os/file.h"
#include "os/system.h"
#include "record/json_value.h"
#include "record/readers.h"

#include <cldev/record.h>

#include <errno.h>
#include <string.h>

bool fail_to_add(const cldev_machine *machine, cldev_error *error)
{
    if (machine->pool.failed)
        return fail_memory(error);
    return fail(error, CLDEV_ERROR_INPUT, "it has more than %d %s, which is the limit", CLDEV_MAX_DEVICES,
                machine->device_count == CLDEV_MAX_DEVICES ? "devices" : "platforms");
}

const char *skip_quoting(const char *line)
{
    return line + strspn(line, " \t>");
}

/* The length of the terminal colour code that the text starts with, or 0. */
static size_t colour_code(const char *text)
{
    if (text[0] != '\033' || text[1] != '[')
        return 0;
    size_t end = 2 + strspn(text + 2, "0123456789;");
    return text[end] == 'm' || text[end] == 'K' ? end + 1 : 0;
}

/* Line feeds for every kind of line ending, spaces for the no-break spaces of web pages, and no colours. */
static void normalise(buffer *out, span text)
{
    buffer_append(out, text.start, text.length);
    if (out->failed)
        return;
    char *to = out->data;
    for (const char *from = out->data; *from; from++)
        if (from[0] == '\xc2' && from[1] == '\xa0')
            *to++ = ' ', from++;
        else if (colour_code(from))
            from += colour_code(from) - 1;
        else if (from[0] != '\r')
            *to++ = *from;
        else if (from[1] != '\n' && from[1] != '\r')
            *to++ = '\n';
    *to = '\0';
    out->length = (size_t)(to - out->data);
}

static bool read_pasted_snapshot(cldev_machine *machine, char *text, cldev_error *error)
{
    char *to = text, *start = NULL;
    size_t first_line = 1;
    for (const char *line = text; *line;) {
        line = skip_quoting(line);
        size_t length = strcspn(line, "\n");
        length += line[length] == '\n';
        start = start || *line != '{' ? start : to;
        first_line += !start;
        to = (char *)memmove(to, line, length) + length;
        line += length;
    }
    if (!start)
        return fail(error, CLDEV_ERROR_INPUT,
                    "the snapshot's opening brace is missing, or does not start a line");
    return read_snapshot(machine, (span){start, (size_t)(to - start)}, first_line, error);
}

static bool has(span text, const char *part)
{
    return memmem(text.start, text.length, part, strlen(part));
}

static bool read_any_form(cldev_machine *machine, span text, cldev_error *error)
{
    span trimmed = span_trim(text);
    if (!trimmed.length)
        return fail(error, CLDEV_ERROR_INPUT, "it is empty");
    bool snapshot = has(text, "\"" SNAPSHOT_FORMAT "\"");
    if (snapshot && trimmed.start[0] == '{' && !has(text, "\xc2\xa0"))
        return read_snapshot(machine, text, 1, error);
    if (memchr(text.start, '\0', text.length))
        return fail(error, CLDEV_ERROR_INPUT,
                    "it is not text: it may be compressed, or UTF-16 without a byte-order mark");

    buffer clean = {0};
    normalise(&clean, text);
    bool read = clean.failed ? (bool)fail_memory(error)
                : snapshot   ? read_pasted_snapshot(machine, clean.data, error)
                : has(text, "\"platforms\"") && (has(text, "\"CL_") || !has(text, "Number of platforms"))
                    ? read_clinfo_json(machine, clean.data, error)
                    : read_clinfo_text(machine, clean.data, error);
    buffer_free(&clean);
    return read;
}

static cldev_machine *parse(span bytes, const char *path, cldev_error *error)
{
    if (bytes.length > CLDEV_MAX_FILE_SIZE)
        return fail(error, CLDEV_ERROR_INPUT, "it is larger than 64 MiB, which is the limit");
    cldev_machine *machine = machine_new();
    if (!machine)
        return fail_memory(error);
    machine->recorded = true;
    if (path) {
        bool piped = same_text(path, "-");
        machine->file = piped ? "stdin" : arena_printf(&machine->pool, "%s", path);
        machine->file_is_regular = !piped && file_kind_of(path) == FILE_REGULAR &&
                                   !starts_with(path, "/dev/") && !starts_with(path, "/proc/");
        machine->file_name = arena_string(&machine->pool, base_name(machine->file));
    }
    buffer storage = {0};
    span text;
    bool read = decode_text(bytes, &storage, &text) ? read_any_form(machine, text, error)
                : storage.failed || errno == ENOMEM
                    ? (bool)fail_memory(error)
                    : (bool)fail(error, CLDEV_ERROR_INPUT, "it starts as UTF-16, but is not valid UTF-16");
    buffer_free(&storage);
    if (read)
        return infer_machine(machine, error);
    if (machine->pool.failed)
        fail_memory(error);
    cldev_machine_free(machine);
    return NULL;
}

cldev_machine *cldev_machine_parse(const char *text, size_t length, cldev_error *error)
{
    return parse(text ? (span){text, length} : span_of(""), NULL, error);
}

cldev_machine *cldev_machine_load(const char *path, cldev_error *error)
{
    if (!path)
        return fail(error, CLDEV_ERROR_ARGUMENT, "there is no path to read");
    buffer content = {0};
    cldev_error cause = {CLDEV_ERROR_INPUT, ""};
    int problem = file_read(path, CLDEV_MAX_FILE_SIZE, &content);
    cldev_machine *machine =
        problem ? NULL : parse((span){buffer_text(&content), content.length}, path, &cause);
    buffer_free(&content);
    if (problem == ENOMEM || cause.status == CLDEV_ERROR_MEMORY)
        return fail_memory(error);
    if (!machine)
        fail(error, CLDEV_ERROR_INPUT, "%s: %s", same_text(path, "-") ? "standard input" : path,
             problem == EFBIG ? "it is larger than 64 MiB, which is the limit"
             : problem        ? errno_text(problem)
                              : cause.message);
    return machine;
}

void cldev_machine_line_counts(const cldev_machine *machine, size_t *total, size_t *understood)
{
    *total = machine->property_lines;
    *understood = machine->understood_lines;
}
