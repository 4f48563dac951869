#include "base/error.h"
#include "infer/infer.h"
#include "os/system.h"

#include <string.h>

enum { UUID_LENGTH = 36 };

typedef struct secrets {
    const char *host, *home;
    buffer *uuids; /* those seen so far, so that equal ones stay equal and others stay apart */
} secrets;

static bool is_in_word(char c)
{
    return is_letter(c) || is_digit(c) || c == '_';
}

static bool starts_with_word(const char *text, const char *word)
{
    return word && *word && starts_with(text, word) && !is_in_word(text[strlen(word)]);
}

static size_t hide_uuid(const secrets *known, const char *at, buffer *out)
{
    char text[UUID_LENGTH + 1] = "";
    unsigned char bytes[16];
    if (strnlen(at, UUID_LENGTH) < UUID_LENGTH ||
        !uuid_parse(memcpy(text, at, UUID_LENGTH), bytes, sizeof bytes) || !text[strspn(text, "0-")])
        return 0;
    size_t place = 0;
    while (place < known->uuids->length && memcmp(known->uuids->data + place, bytes, sizeof bytes) != 0)
        place += sizeof bytes;
    if (place == known->uuids->length)
        buffer_append(known->uuids, (const char *)bytes, sizeof bytes);
    buffer_printf(out, "00000000-0000-0000-0000-%012zx", place / sizeof bytes + 1);
    return UUID_LENGTH;
}

static size_t home_length(const secrets *known, const char *at)
{
    static const char *const parents[] = {"/home/", "/Users/"};
    if (starts_with_word(at, known->home))
        return strlen(known->home);
    for (size_t i = 0; i < COUNT_OF(parents); i++)
        if (starts_with(at, parents[i]))
            return strlen(parents[i]) + strcspn(at + strlen(parents[i]), "/ \n:'\"");
    return starts_with_word(at, "/root") ? strlen("/root") : 0;
}

static const char *hide(arena *pool, const char *text, const void *context)
{
    const secrets *known = context;
    buffer out = {0};
    for (const char *at = text; *at;) {
        bool word_start = at == text || !is_in_word(at[-1]);
        size_t taken = *at == '/' ? home_length(known, at) : 0;
        if (taken) {
            buffer_add(&out, "~");
        } else if (word_start && starts_with_word(at, known->host)) {
            buffer_add(&out, "redacted");
            taken = strlen(known->host);
        } else if (!word_start || !(taken = hide_uuid(known, at, &out))) {
            buffer_append(&out, at, taken = 1);
        }
        at += taken;
    }
    return buffer_move(&out, pool);
}

cldev_machine *cldev_machine_redact(const cldev_machine *machine, cldev_error *error)
{
    if (!machine)
        return fail(error, CLDEV_ERROR_ARGUMENT, "there is no machine to redact");
    buffer uuids = {0};
    const char *home = environment_get("HOME");
    const secrets known = {machine->host, home && strlen(home) > 1 ? home : NULL, &uuids};
    cldev_machine *copy = machine_clone(machine, hide, &known);
    if (copy) {
        copy->pool.failed |= uuids.failed;
        copy->host = "redacted";
        copy->file = copy->file_name = NULL;
        copy->file_is_regular = false;
    }
    for (size_t i = 0; copy && i < machine->device_count; i++) {
        answer *luid = &machine_counterpart(copy, machine->devices[i])->answers[PROP_DEVICE_LUID];
        if (luid->state == CLDEV_STATE_KNOWN)
            luid->text = luid->trimmed = "0000-000000000000";
    }
    buffer_free(&uuids);
    return infer_machine(copy, error);
}
