/* Primitive constraints, and the derived variables that they define.
 *
 * A primitive states that its result is a function of its operands. A comparison is a function too,
 * whose result is 1 or 0. A constraint of the model may carry a list of primitives, which
 * propagation runs in place of its test. Each type has a file in constraints/. */
#pragma once

#include "base/stack.h"

#include <backtrack.h>

/* The numbers from `low` to `high`; none if high < low. */
typedef struct {
    gint64 low, high;
} Range;

/* It gives the range of any variable: as declared, under an assignment, or in a store. */
typedef struct RangeReader RangeReader;
struct RangeReader {
    Range (*read)(RangeReader *reader, int var);
};

typedef struct Primitive Primitive;
typedef struct Queue Queue;

typedef struct {
    const char *noun; /* for a reason: "the sum" */
    /* Holds every result that operands in their ranges can give. It is exact if each has one
     * value, and never wider for narrower operands. */
    Range (*range)(const Primitive *primitive, RangeReader *reader);
    void (*add_propagators)(Queue *queue, const Primitive *primitive);
} PrimitiveType;

struct Primitive {
    const PrimitiveType *type;
    int count;
    const int *vars;       /* `count` operands, and then the result */
    const gint64 *numbers; /* these three mean what the type says */
    gint64 constant;
    BtRelation relation;
    bool is_arc_consistent;   /* on two variables, its propagator does all that a table could */
    bool is_sum;              /* `numbers` are the operands' weights */
    bool is_clause;           /* `numbers` are the values that make its literals true */
    bool is_table;            /* `numbers` are rows, and `constant` is how many */
    const Primitive *next;    /* of the same constraint */
    const Primitive *written; /* what tests read in its place, or NULL; see bt_test_as_written */
};

/* What the test of a statement reads. See constraints/statement.c. */
typedef struct {
    const Primitive *parts;
    const char *text;   /* the reason, or NULL */
    GHashTable *places; /* for a test in pairs: variable -> the place of its term */
} Statement;

/* A derived variable. They are numbered -2, -3 and so on, each after all that it depends on. */
typedef struct {
    Range range;
    const Primitive *definition; /* NULL for a constant or a local variable */
    int depth;                   /* of the definitions below it */
    guint last_visit;            /* a mark for those who walk the definitions, while building */
} Derived;

/* The derived variables of a model. */
typedef struct {
    STACK(Derived) all;
    GHashTable *constants;   /* number -> variable */
    GHashTable *numbers;     /* listed variable -> the variable that is its number */
    GHashTable *comparisons; /* x <= y + c and the like, as bytes -> the variable that it defines */
    IntStack results;     /* the model's own variables that are stated to be a function of others */
    gint64 steps;         /* of all walks of the definitions */
    Statement *statement; /* the last that bt_begin_statement began */
    bool tests_as_written;
    bool is_formula; /* see bt_is_formula */
} Derivations;

static inline bool is_derived(int var)
{
    return var < BT_NO_VARIABLE;
}

static inline Derived *derived_of(const Derivations *derivations, int var)
{
    return &derivations->all.items[-2 - var];
}

/* The range of a primitive's result, as a test sees it. */
static inline Range range_as_tested(const Primitive *primitive, RangeReader *reader)
{
    if (primitive->written)
        primitive = primitive->written;
    return primitive->type->range(primitive, reader);
}

static inline int result_of(const Primitive *primitive)
{
    return primitive->vars[primitive->count];
}

static inline Range operand_range(const Primitive *primitive, int index, RangeReader *reader)
{
    return reader->read(reader, primitive->vars[index]);
}

static inline bool is_point(Range range)
{
    return range.low == range.high;
}

static inline bool overlap(Range a, Range b)
{
    return MAX(a.low, b.low) <= MIN(a.high, b.high);
}
