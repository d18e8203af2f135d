/* Adding constraints to a model. */
#include "model/model.h"

const int *bt_line(BtModel *model, int first, int step, int count)
{
    int *vars = BT_NEW(model, int, MAX(count, 0));

    for (int i = 0; i < count; i++)
        vars[i] = first + i * step;
    return vars;
}

static void add(BtModel *model, Constraint constraint, bool has_test)
{
    /* All pairs of the first so many variables need no list, however many they are. */
    const bool needs_list = constraint.kind != PAIRS || constraint.vars || constraint.count < 0 ||
                            constraint.count > model->info.variable_count;

    if (!has_test)
        model_fault(model, "a constraint has no test function");
    constraint.data = lasting_data(model, constraint.data);
    if (needs_list)
        constraint.vars = model_copy_variables(model, constraint.vars, constraint.count);
    if (!model->error && (constraint.kind != PAIRS || constraint.count > 1))
        g_array_append_val(model->constraints, constraint);
}

void bt_require_pairs(BtModel *model, const int *vars, int count, BtPairTest test, const void *data)
{
    add(model, (Constraint){PAIRS, count, vars, .test.pair = test, .data = data}, test != NULL);
}

void bt_require_all_pairs(BtModel *model, BtPairTest test, const void *data)
{
    model->paired_too_soon |= model->info.variable_count == 0;
    bt_require_pairs(model, NULL, model->info.variable_count, test, data);
}

static void say_why_equal(const BtView *view, int var, int value, int other)
{
    for (const char *next = bt_data(view); *next;) {
        if (g_str_has_prefix(next, "{other}")) {
            bt_say(view, "%s", bt_name(view, other));
            next += strlen("{other}");
        } else if (g_str_has_prefix(next, "{value}")) {
            bt_say(view, "%s", bt_value_name(view, var, value));
            next += strlen("{value}");
        } else {
            const int length = 1 + (int)strcspn(next + 1, "{");
            bt_say(view, "%.*s", length, next);
            next += length;
        }
    }
}

static bool differ(const BtView *view, int var, int value, int other, int other_value)
{
    if (value == other_value && view->explaining)
        say_why_equal(view, var, value, other);
    return value != other_value;
}

void bt_require_different(BtModel *model, const int *vars, int count, const char *reason)
{
    const char *words =
        g_string_chunk_insert_const(model->strings, reason ? reason : "same value as {other}");

    add(model,
        (Constraint){PAIRS, count, vars, .test.pair = differ, .data = words,
                     .means_different = true},
        true);
}

void bt_require(BtModel *model, const int *vars, int count, BtScopeTest test, const void *data)
{
    add(model, (Constraint){SCOPE, count, vars, .test.scope = test, .data = data}, test != NULL);
}

void bt_require_each_step(BtModel *model, const int *vars, int count, BtScopeTest test,
                          const void *data)
{
    add(model, (Constraint){EACH_STEP, count, vars, .test.scope = test, .data = data},
        test != NULL);
}

void bt_require_prefix(BtModel *model, BtPrefixTest test, const void *data)
{
    model->info.has_prefix_test = true;
    add(model, (Constraint){PREFIX, .test.prefix = test, .data = data}, test != NULL);
}
