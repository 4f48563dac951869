/* A selector's truth for a device, and the words for why it is not true. */
#include "base/error.h"
#include "fields/registry.h"
#include "format/format.h"
#include "select/selector.h"

#include <string.h>

enum { SEARCHED_TEXTS = 5 };

static void searched_texts(const cldev_device *device, const char *texts[SEARCHED_TEXTS])
{
    texts[0] = device->inferred.name;
    texts[1] = device_text(device, PROP_DEVICE_NAME);
    texts[2] = device_text(device, PROP_DEVICE_VENDOR);
    texts[3] = device_text(device, PROP_PLATFORM_NAME);
    texts[4] = device->platform->runtime_name;
}

static cldev_truth truth_of(bool holds)
{
    return holds ? CLDEV_YES : CLDEV_NO;
}

static cldev_truth test_text(const cldev_device *device, const char *part)
{
    const char *texts[SEARCHED_TEXTS];
    searched_texts(device, texts);
    cldev_truth truth = CLDEV_NO;
    for (size_t i = 0; i < SEARCHED_TEXTS && truth != CLDEV_YES; i++)
        truth = !texts[i] ? CLDEV_UNSURE : contains_nocase(texts[i], part) ? CLDEV_YES : truth;
    return truth;
}

static cldev_truth test_extension(const cldev_device *device, const char *name)
{
    cldev_value list = cldev_device_extensions(device);
    span wanted = span_of(name);
    for (size_t i = 0; i < list.count; i++)
        if (span_is_nocase(wanted, list.items[i].text))
            return CLDEV_YES;
    return list.state == CLDEV_STATE_KNOWN ? CLDEV_NO : CLDEV_UNSURE;
}

static relation outcome_of(int order)
{
    return order < 0 ? IS_LESS : order > 0 ? IS_GREATER : IS_EQUAL;
}

/* Runs of digits compare as numbers, so that driver_version >= 535.9 holds for 535.104. */
static int compare_naturally(const char *a, const char *b)
{
    for (;;) {
        uint64_t x, y;
        const char *after_a = a, *after_b = b;
        if (take_digits(&after_a, 10, &x) && take_digits(&after_b, 10, &y)) {
            if (x != y)
                return compare_numbers(x, y);
            a = after_a;
            b = after_b;
        } else if (!*a || lower(*a) != lower(*b)) {
            return (unsigned char)lower(*a) - (unsigned char)lower(*b);
        } else {
            a++, b++;
        }
    }
}

static bool text_satisfies(const node *test, const char *text)
{
    if (test->relation == CONTAINS)
        return contains_nocase(text, test->text);
    if (test->relation == IS_EQUAL || test->relation == IS_UNEQUAL)
        return span_is_nocase(span_of(text), test->text) == (test->relation == IS_EQUAL);
    return test->relation & outcome_of(compare_naturally(text, test->text));
}

static cldev_truth spelling_contains(const cldev_value *value, const char *part)
{
    buffer spelt = {0};
    format_value(&spelt, value, CLDEV_STYLE_HUMAN);
    buffer_add(&spelt, "\n");
    format_value(&spelt, value, CLDEV_STYLE_PLAIN);
    cldev_truth truth = spelt.failed ? CLDEV_UNSURE : truth_of(contains_nocase(spelt.data, part));
    buffer_free(&spelt);
    return truth;
}

static cldev_truth test_comparison(const node *test, const cldev_device *device)
{
    cldev_value value = cldev_device_field(device, test->field);
    bool inapplicable_boolean =
        value.state == CLDEV_STATE_NOT_APPLICABLE && test->field->kind == CLDEV_KIND_BOOL;
    if (value.state != CLDEV_STATE_KNOWN && !inapplicable_boolean)
        return CLDEV_UNSURE;
    if (value.text) {
        /* A device answers to both of its names. */
        const char *other =
            test->field == field_inferred(FIELD_NAME) ? device_text(device, PROP_DEVICE_NAME) : NULL;
        bool first = text_satisfies(test, value.text), second = other ? text_satisfies(test, other) : first;
        return truth_of(test->relation == IS_UNEQUAL ? first && second : first || second);
    }
    if (test->relation == CONTAINS)
        return spelling_contains(&value, test->text);
    bool real = test->field->kind == CLDEV_KIND_REAL;
    long double have = real ? (long double)value.real : (long double)(value.number & ~test->ignored_bits);
    long double want = real ? (long double)(double)test->number : test->number;
    return truth_of(test->relation & outcome_of((have > want) - (have < want)));
}

static cldev_truth evaluate(const node *test, const cldev_device *device)
{
    cldev_truth decisive = truth_of(test->kind == NODE_OR), truth = truth_of(test->kind == NODE_AND);
    switch (test->kind) {
    case NODE_TEXT:
        return test_text(device, test->text);
    case NODE_EXTENSION:
        return test_extension(device, test->text);
    case NODE_COMPARISON:
        return test_comparison(test, device);
    case NODE_NOT:
        truth = evaluate(test->first, device);
        return truth == CLDEV_UNSURE ? truth : truth_of(truth == CLDEV_NO);
    default:
        for (const node *part = test->first; part && truth != decisive; part = part->next) {
            cldev_truth one = evaluate(part, device);
            truth = one == decisive || one == CLDEV_UNSURE ? one : truth;
        }
        return truth;
    }
}

cldev_truth cldev_selector_test(const cldev_selector *selector, const cldev_device *device)
{
    return !device ? CLDEV_UNSURE : selector && selector->root ? evaluate(selector->root, device) : CLDEV_YES;
}

static void describe_value(const node *test, const cldev_device *device, buffer *out)
{
    cldev_value value = cldev_device_field(device, test->field);
    if (value.state == CLDEV_STATE_KNOWN && value.text && strlen(value.text) > 100 &&
        test->relation == CONTAINS) {
        buffer_printf(out, "%s %s '", test->field->name,
                      evaluate(test, device) == CLDEV_YES ? "has" : "lacks");
        buffer_add_safe(out, test->text);
        buffer_add(out, "'");
        return;
    }
    buffer_printf(out, "%s is ", test->field->name);
    if (value.state == CLDEV_STATE_KNOWN && test->unit) {
        double amount = (value.real + (double)value.number) / unit_in_field(test->unit, test->field);
        format_decimal(out, amount, amount < 0.1 ? 4 : amount < 1000 ? 2 : 0);
        buffer_printf(out, " %s", test->unit->name);
    } else {
        format_value(out, &value,
                     value.state == CLDEV_STATE_KNOWN && test->field->kind == CLDEV_KIND_BOOL
                         ? CLDEV_STYLE_PLAIN
                         : CLDEV_STYLE_HUMAN);
    }
    if (value.state != CLDEV_STATE_KNOWN && value.note) {
        buffer_add(out, ": ");
        buffer_add_safe(out, value.note);
    }
}

static void describe_test(const node *test, const cldev_device *device, buffer *out)
{
    cldev_truth truth = evaluate(test, device);
    if (test->kind == NODE_COMPARISON) {
        describe_value(test, device, out);
    } else if (truth == CLDEV_UNSURE) {
        buffer_add(out, test->kind == NODE_TEXT ? "its name, vendor or platform is unknown"
                                                : "its extensions are unknown");
    } else if (test->kind == NODE_EXTENSION) {
        buffer_add(out, truth == CLDEV_YES ? "it has " : "it lacks ");
        buffer_add_safe(out, test->text);
    } else {
        buffer_add(out, "'");
        buffer_add_safe(out, test->text);
        buffer_printf(out, "' is%s in its name, vendor or platform", truth == CLDEV_YES ? "" : " not");
    }
}

/* Describes the tests that keep a node from having the truth that is wanted of it. */
static void blame(const node *test, const cldev_device *device, cldev_truth wanted, buffer *out)
{
    enum { ENOUGH = 200 };
    if (test->kind == NODE_NOT) {
        blame(test->first, device, truth_of(wanted == CLDEV_NO), out);
    } else if (test->first) {
        bool one_is_enough = (test->kind == NODE_AND) == (wanted == CLDEV_YES);
        for (const node *part = test->first; part && out->length < ENOUGH; part = part->next)
            if (evaluate(part, device) != wanted) {
                blame(part, device, wanted, out);
                if (one_is_enough)
                    break;
            }
    } else {
        buffer reason = {0};
        describe_test(test, device, &reason);
        if (!strstr(buffer_text(out), buffer_text(&reason)))
            buffer_printf(out, "%s%s", out->length ? "; " : "", buffer_text(&reason));
        out->failed |= reason.failed;
        buffer_free(&reason);
    }
}

void selector_blame(const cldev_selector *selector, const cldev_device *device, buffer *out)
{
    buffer reasons = {0};
    blame(selector->root, device, CLDEV_YES, &reasons);
    buffer_add(out, buffer_text(&reasons));
    out->failed |= reasons.failed;
    buffer_free(&reasons);
}

static const node *first_without_match(const node *test, const cldev_machine *machine)
{
    for (const node *part = test->first, *found; part; part = part->next)
        if ((found = first_without_match(part, machine)))
            return found;
    if (test->kind != NODE_TEXT && test->kind != NODE_EXTENSION)
        return NULL;
    for (size_t i = 0; i < machine->device_count; i++)
        if (evaluate(test, machine->devices[i]) == CLDEV_YES)
            return NULL;
    return test;
}

static void consider_words(suggestion *search, const char *text)
{
    span word;
    for (span rest = span_of(text_or(text, "")); span_next(&rest, " -(),:[]/", &word);)
        suggestion_consider(search, word);
}

static span nearest_to(const node *test, const cldev_machine *machine)
{
    if (same_text(test->text, "discrete"))
        return span_of("gpu not integrated");
    suggestion search = {.word = span_of(test->text)};
    consider_words(&search, "gpu cpu accelerator custom and or not");
    for (size_t i = 0; i < machine->device_count; i++) {
        const char *texts[SEARCHED_TEXTS] = {device_text(machine->devices[i], PROP_DEVICE_EXTENSIONS)};
        if (test->kind == NODE_TEXT)
            searched_texts(machine->devices[i], texts);
        for (size_t t = 0; t < SEARCHED_TEXTS; t++)
            consider_words(&search, texts[t]);
    }
    span field = field_suggestion(search.word);
    return search.best.length || !field.length || field_named(field)->kind != CLDEV_KIND_BOOL ? search.best
                                                                                              : field;
}

bool cldev_selector_hint(const cldev_selector *selector, const cldev_machine *machine, cldev_error *hint)
{
    bool searchable = selector && selector->root && cldev_machine_device_count(machine);
    const node *lonely = searchable ? first_without_match(selector->root, machine) : NULL;
    if (!lonely)
        return false;
    span nearest = nearest_to(lonely, machine);
    fail(hint, CLDEV_ERROR_NO_MATCH, "no device has '%s'%s%s%.*s%s", lonely->text,
         lonely->kind == NODE_TEXT ? " in its name, vendor or platform" : "",
         nearest.length ? "; did you mean '" : "", (int)nearest.length, text_or(nearest.start, ""),
         nearest.length ? "'?" : "");
    return true;
}
