/* Statements: constraints that are tested by the same primitives that propagate them. A line of a
 * model is one statement however many primitives it needs, so it costs one check. */
#include "constraints/post.h"

static bool reject(const BtView *view, const Statement *statement)
{
    return statement->text && view->explaining && bt_reject(view, "%s", statement->text);
}

static bool holds(const BtView *view, G_GNUC_UNUSED const int *scope, G_GNUC_UNUSED int count)
{
    const Statement *statement = bt_data(view);

    return could_hold(view, statement->parts) || reject(view, statement);
}

/* The value of the all-different's term that depends on `var`. */
static gint64 term_value(const BtView *view, const Statement *statement, int var, int value)
{
    const int place = GPOINTER_TO_INT(g_hash_table_lookup(statement->places, GINT_TO_POINTER(var)));

    return range_with(view, statement->parts->vars[place], var, value).low +
           statement->parts->numbers[place];
}

static bool terms_differ(const BtView *view, int var, int value, int other, int other_value)
{
    const Statement *statement = bt_data(view);
    const gint64 term = term_value(view, statement, var, value);

    return term != term_value(view, statement, other, other_value) || reject(view, statement);
}

Statement *add_statement(BtModel *model, const int *scope, int count, BtTiming timing)
{
    Statement *statement = BT_NEW(model, Statement, 1);

    if (timing == BT_IN_PAIRS) {
        statement->places =
            bt_own(model, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref);
        for (int i = 0; i < count; i++)
            g_hash_table_insert(statement->places, GINT_TO_POINTER(scope[i]), GINT_TO_POINTER(i));
        bt_require_pairs(model, scope, count, terms_differ, statement);
    } else if (timing == BT_AT_EACH_STEP ||
               (timing == BT_EARLY_IF_LONG && is_tested_early(count))) {
        bt_require_each_step(model, scope, count, holds, statement);
    } else {
        bt_require(model, scope, count, holds, statement);
    }
    return statement;
}

void bt_begin_statement(BtModel *model, const int *scope, int count, BtTiming timing)
{
    model->derived.statement = add_statement(model, scope, count, timing);
    model->derived.statement->text = model->constraint_name;
    bt_begin_decomposition(model);
}

void bt_end_statement(BtModel *model)
{
    bt_end_decomposition(model);
    if (!model->error)
        model->derived.statement->parts = newest_constraint(model)->primitives;
}

void bt_test_as_written(BtModel *model)
{
    model->derived.tests_as_written = true;
}

/* The operands are the variables that are waited for, and `numbers` is the range until then. */
static Range range_once_set(const Primitive *waiting, RangeReader *reader)
{
    for (int i = 0; i < waiting->count; i++)
        if (!is_point(operand_range(waiting, i, reader)))
            return (Range){waiting->numbers[0], waiting->numbers[1]};
    return range_as_tested(waiting->written, reader);
}

void bt_unknown_until_set(BtModel *model, int whole)
{
    static const PrimitiveType waiting_type = {.range = range_once_set};
    const int var = as_affine(model, whole).var;
    Derived *derived = is_derived(var) ? derived_of(&model->derived, var) : NULL;

    if (!derived || !derived->definition)
        return;

    g_autoptr(GArray) scope = variables_under(model, &var, 1);

    if (scope->len < 2) /* nothing is known of it before its one variable is set */
        return;

    const gint64 ends[] = {derived->range.low, derived->range.high};
    Primitive *definition = keep_primitive(model, *derived->definition, var);
    const Primitive waiting = {&waiting_type, (int)scope->len, (const int *)scope->data,
                               model_copy(model, ends, 2, sizeof *ends),
                               .written = derived->definition};

    definition->written = keep_primitive(model, waiting, var);
    derived->definition = definition;
}
