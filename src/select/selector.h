/* A parsed selector. */
#ifndef SELECT_SELECTOR_H
#define SELECT_SELECTOR_H

#include "base/buffer.h"
#include "model/machine.h"

#include <cldev/select.h>

typedef enum node_kind { NODE_AND, NODE_OR, NODE_NOT, NODE_TEXT, NODE_EXTENSION, NODE_COMPARISON } node_kind;

/* Each but the last is the set of outcomes that satisfy it. */
typedef enum relation {
    IS_LESS = 1,
    IS_EQUAL = 2,
    IS_GREATER = 4,
    IS_UNEQUAL = IS_LESS | IS_GREATER,
    CONTAINS = 8
} relation;

typedef struct measure_unit {
    const char *name;
    cldev_unit dimension;
    double size; /* in the dimension's smallest unit */
} measure_unit;

typedef struct node {
    node_kind kind;
    const struct node *first, *next; /* its children, and its next sibling */
    const cldev_field *field;
    relation relation;
    const char *text;
    long double number;
    uint64_t ignored_bits;    /* a flag that is named is tested alone */
    const measure_unit *unit; /* as typed, and so as explained */
} node;

struct cldev_selector {
    arena pool;
    const char *text;
    const node *root; /* NULL matches everything */
    uint32_t needs;
    bool uses_index;
    /* In a term that is not negated. */
    bool names_type;
    bool names_device; /* by a name, id, address or UUID */
};

/* `origin` names the text in an error. */
cldev_selector *selector_parse(const char *text, const char *origin, cldev_error *error);
/* Says why the selector is not true of the device: "memory is 8.37 GB". */
void selector_blame(const cldev_selector *selector, const cldev_device *device, buffer *out);

/* Whether a word after a number is a unit, right or wrong, and not the next term. */
bool is_meant_as_unit(const cldev_field *field, span word);
/* The size of a unit, counted in the unit of a field of the same dimension. */
double unit_in_field(const measure_unit *unit, const cldev_field *field);
/* Sets a comparison's operand. Returns what is wrong with it, or NULL. `unit` may be empty. */
const char *operand_parse(arena *pool, node *test, span value, span unit);

#endif
