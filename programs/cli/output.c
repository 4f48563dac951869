#include "cli.h"

#include <jansson.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

void *need(void *allocated)
{
    if (allocated)
        return allocated;
    fputs("cldev: out of memory\n", stderr);
    _exit(EXIT_USAGE);
}

void say(FILE *to, const char *format, ...)
{
    char *line;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&line, format, arguments);
    va_end(arguments);
    char *safe = need(cldev_format_text(need(length < 0 ? NULL : line)));
    fprintf(to, "cldev: %s\n", safe);
    free(safe);
    free(line);
}

int say_error(FILE *to, const cldev_error *error)
{
    fprintf(to, "cldev: %s\n", error->message);
    return error->status == CLDEV_ERROR_NO_MATCH ? EXIT_NOTHING : EXIT_USAGE;
}

void print_owned(char *text)
{
    fputs(need(text), stdout);
    free(text);
}

void print_json_text(const char *text)
{
    json_t *string = json_string(text);
    if (!string) {
        /* A file's name may be any bytes. */
        char *safe = need(cldev_format_text(text));
        string = need(json_string(safe));
        free(safe);
    }
    json_dumpf(string, stdout, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
    json_decref(string);
}

void words_add(words *list, char *word)
{
    if ((list->count & (list->count - 1)) == 0)
        list->all = need(realloc(list->all, (list->count ? 2 * list->count : 1) * sizeof(char *)));
    list->all[list->count++] = word;
}

void words_free(words *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->all[i]);
    free(list->all);
    *list = (words){0};
}

static bool is_capable_terminal(int descriptor)
{
    const char *kind = getenv("TERM");
    return isatty(descriptor) && kind && strcmp(kind, "dumb") != 0;
}

const char *paint(const char *sequence)
{
    const char *refusal = getenv("NO_COLOR");
    return is_capable_terminal(STDOUT_FILENO) && !(refusal && *refusal) ? sequence : "";
}

static size_t width_of(int descriptor)
{
    struct winsize size;
    return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : 80;
}

size_t terminal_width(void)
{
    return width_of(STDOUT_FILENO);
}

void progress_show(const char *activity, void *context)
{
    (void)context;
    if (is_capable_terminal(STDERR_FILENO))
        fprintf(stderr, "\r\033[K%.*s", (int)width_of(STDERR_FILENO) - 1, activity ? activity : "");
}
