/* What the standard constraints share: adding a primitive to a model, and working with ranges. */
#pragma once

#include "model/ranges.h"
#include "propagation/explain.h"
#include "propagation/nogoods.h"

#include <backtrack/private.h>

__extension__ typedef __int128 Wide;

/* ---- derived.c ---- */

/* The variable that a standard constraint works on: for a listed one, its number. */
int operand_for(BtModel *model, int var);
/* The same for a list, in which NULL stands for 0..count-1. It has room for one more. */
int *operands_for(BtModel *model, const int *vars, int count);

int new_derived(BtModel *model, const Primitive *definition, Range range);

/* The primitive that defines a variable, if it is of this type; else NULL. */
static inline const Primitive *defined_by(const BtModel *model, int var, const PrimitiveType *type)
{
    const Primitive *definition =
        is_derived(var) ? derived_of(&model->derived, var)->definition : NULL;

    return definition && definition->type == type ? definition : NULL;
}

/* ---- post.c ---- */

/* Is a constraint on so many variables tested before they are all set? */
bool is_tested_early(int count);
/* Adds a primitive, with copies of its operands. `result` is an operand too, or BT_DERIVED. */
int post(BtModel *model, Primitive primitive, int result);
/* The same for a function of variables as the user gives them. */
int post_function(BtModel *model, const PrimitiveType *type, const int *vars, int count,
                  int result);
/* A lasting copy of a primitive. */
Primitive *keep_primitive(BtModel *model, Primitive primitive, int result);
/* Has the newest constraint propagated by a primitive. */
void attach(BtModel *model, Primitive *primitive);

static inline int result_for(BtModel *model, int result)
{
    if (result >= 0)
        PUSH(model->derived.results, result);
    return result == BT_DERIVED ? result : operand_for(model, result);
}

/* ---- statement.c ---- */

/* Adds a constraint whose test reads the statement, whose parts the caller then fills in. */
Statement *add_statement(BtModel *model, const int *scope, int count, BtTiming timing);

/* ---- linear.c ---- */

/* A variable as weight * var + offset, where `var` is not itself such a view. */
typedef struct {
    int var;
    gint64 weight, offset;
} Affine;

Affine as_affine(const BtModel *model, int var);

/* The public calls of these names, on operands. */
void post_linear(BtModel *model, const int *vars, int count, const gint64 *weights,
                 BtRelation relation, gint64 constant);
int post_sum(BtModel *model, const int *vars, int count, const gint64 *weights, gint64 constant,
             int result);

/* ---- sum.c ---- */

extern const PrimitiveType sum_type, comparison_type;

/* Either type as terms that are compared with a limit. A sum's last term is its result. */
static inline int linear_length(const Primitive *linear)
{
    return linear->count + linear->is_sum;
}

static inline gint64 linear_weight(const Primitive *linear, int place)
{
    return place < linear->count ? linear->numbers[place] : -1;
}

static inline gint64 linear_limit(const Primitive *linear)
{
    return linear->is_sum ? -linear->constant : linear->constant;
}

/* ---- sum_explanation.c ---- */

bool explain_sum(BtStore *store, const int *scope, int count);
/* Adds a comparison as nogoods, if it is short enough to be a few of them. */
bool add_comparison_as_nogoods(Queue *queue, const Primitive *comparison);

/* ---- triple.c ---- */

/* Adds an equation as one of three short terms, if it is that and the search is free to. */
bool add_as_triple(Queue *queue, const Primitive *equation);

/* ---- different.c ---- */

extern const PrimitiveType different_type;

/* ---- The other functions, which expression.c must tell apart ---- */

extern const PrimitiveType product_type, quotient_type, remainder_type, absolute_type,
    extremum_type, element_type, lookup_type, table_type;

/* ---- expression.c ---- */

/* The `write` of a constraint whose first primitive states it. */
void write_constraint(GString *text, const BtModel *model, const Constraint *constraint, int base);

/* ---- element.c ---- */

/* The result is numbers[index - first]. */
int post_lookup(BtModel *model, const gint64 *numbers, int count, int index, gint64 first,
                int result);

/* ---- table.c ---- */

/* Keeps the variables to some rows, which must last as long as the model. */
void add_table(Queue *queue, const int *vars, int count, const gint64 *rows, int row_count);

/* ---- shave.c ---- */

/* A propagator for any primitive, which is its data. */
bool shave(BtStore *store, const int *scope, int count);
/* The range of the running primitive's result, by the bounds in the store. */
Range result_in_store(const BtStore *store);

/* ---- Helpers ---- */

/* Past the greatest magnitude, one number is as good as another. */
static inline Range clamped(Wide low, Wide high)
{
    const gint64 far = 2 * BT_MAX_MAGNITUDE;

    return (Range){(gint64)CLAMP(low, -far, far), (gint64)CLAMP(high, -far, far)};
}

static inline Range spanning(Wide a, Wide b, Wide c, Wide d)
{
    return clamped(MIN(MIN(a, b), MIN(c, d)), MAX(MAX(a, b), MAX(c, d)));
}

#define NO_NUMBERS ((Range){2 * BT_MAX_MAGNITUDE, -2 * BT_MAX_MAGNITUDE})

static inline Range hull(Range a, Range b)
{
    return (Range){MIN(a.low, b.low), MAX(a.high, b.high)};
}

static inline Range bounds_of(const BtStore *store, int var)
{
    return (Range){store->domains[var].min, store->domains[var].max};
}

/* Adds a propagator on a primitive's operands and result, with the primitive as its data. */
static inline void add_propagator(Queue *queue, const Primitive *primitive, BtPropagator narrow,
                                  BtPropagator explain, Wake wake)
{
    queue_add(queue, (Propagator){narrow, primitive->vars, primitive->count + 1, .data = primitive,
                                  .explain = explain, .wake = wake,
                                  .cost = primitive->count > 2 ? LINEAR : CONSTANT});
}
