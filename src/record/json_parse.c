/*
 * Jansson 2.14 ignores a failure to grow its token buffer, and inside a string that overruns the heap. Inside
 * a number it is harmless. So the object is given a first member, a zero longer than any of its strings.
 */
#include "record/json_parse.h"

#include "base/buffer.h"

#include <errno.h>
#include <string.h>

static size_t longest_string(span text)
{
    size_t longest = 0;
    const char *end = text.start + text.length, *previous = text.start;
    for (const char *quote = text.start; (quote = memchr(quote, '"', (size_t)(end - quote))); quote++) {
        longest = (size_t)(quote - previous) > longest ? (size_t)(quote - previous) : longest;
        previous = quote > text.start && quote[-1] == '\\' ? previous : quote;
    }
    return longest;
}

json_t *json_parse_object(span text, json_error_t *problem)
{
    const char *brace = memchr(text.start, '{', text.length);
    size_t opening = brace ? (size_t)(brace - text.start) + 1 : 0, digits = 48;
    /* Half-way between two sizes of the buffer, so that the comma after it never makes that grow. */
    for (size_t longest = longest_string(text); digits < longest + 2;)
        digits *= 2;
    buffer padded = {0};
    buffer_append(&padded, text.start, opening);
    buffer_printf(&padded, "\"\":0.%0*d,", (int)digits, 0);
    int added = (int)(padded.length - opening), first_line = 1;
    buffer_append(&padded, text.start + opening, text.length - opening);

    errno = padded.failed ? ENOMEM : 0;
    *problem = (json_error_t){0};
    json_t *object = errno ? NULL
                           : json_loadb(padded.data, padded.length,
                                        JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, problem);
    buffer_free(&padded);
    for (size_t i = 0; i < opening; i++)
        first_line += text.start[i] == '\n';
    problem->column -= problem->line == first_line ? added : 0;
    problem->position -= added;
    if (errno != ENOMEM)
        return object;
    json_decref(object);
    return NULL;
}
