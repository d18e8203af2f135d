/* Models whose variables are moves, and whose solutions are the sequences that end at a goal.
 *
 * A later move may never be made, so nothing may be inferred from what it could be. Only a prefix
 * test is safe in this way: look-ahead asks it about the next move and no other. So every other
 * constraint of such a model is put inside a prefix test. */
#include "model/check.h"

void bt_require_goal(BtModel *model, BtGoalTest test, const void *data)
{
    if (!test || model->goal.call)
        model_fault(model, "bt_require_goal needs a test, and may be called only once");
    model->goal.call = test;
    model->goal.data = lasting_data(model, data);
    model->info.ends_at_goal = model->info.has_prefix_test = true;
}

bool context_at_goal(Context *context, int moves)
{
    const BtModel *model = context->model;
    const bool is_goal = model->goal.call(open_view(context, model->goal.data), moves);

    close_view(context);
    return is_goal;
}

static bool passes(Context *context, const Constraint *constraint, Check check)
{
    if (constraint->type->test(context, constraint, check))
        return true;
    if (context->view.explaining && context->text->len == 0)
        constraint->type->say_default_reason(&context->view, constraint, check);
    return false;
}

/* The checks that a constraint asks of move k, given the moves before it. */
static bool allows_move(Context *context, const Constraint *constraint, int k)
{
    for (int i = 0; i < constraint->count; i++) {
        const int other = member(constraint, i);

        if (other > k && constraint->type->waits_for_all)
            return true;
        if (other < k && is_pairwise(constraint) &&
            !passes(context, constraint, (Check){.variable = k, .other = other}))
            return false;
    }
    return is_pairwise(constraint) || passes(context, constraint, whole_scope(0));
}

/* The data is, for each move, a list of the constraints on it. */
static bool keeps_constraints(const BtView *view, int k)
{
    Context *context = (Context *)view;
    const GSList *const *on_move = bt_data(view);

    close_view(context);
    for (const GSList *link = on_move[k]; link; link = link->next)
        if (!allows_move(context, link->data, k))
            return false;
    return true;
}

/* A group's locals are completed at a goal, so it stays, but on no move that could be tested. */
static void keep_for_completion(BtModel *model, Constraint group)
{
    group.type = &scope_type;
    group.count = 0;
    g_array_append_val(model->constraints, group);
}

/* Adds the constraints from `first` up to `end` again, with those that list moves as one. */
static void add_as_prefix_tests(BtModel *model, const Constraint *first, const Constraint *end)
{
    GSList **on_move = BT_NEW(model, GSList *, model->info.variable_count);
    bool is_added = false;

    for (const Constraint *constraint = first; constraint < end; constraint++) {
        if (constraint->count == 0)
            g_array_append_vals(model->constraints, constraint, 1);
        else if (!is_added)
            bt_require_prefix(model, keeps_constraints, on_move);
        is_added |= constraint->count > 0;
        if (constraint->count > 0 && constraint->has_locals)
            keep_for_completion(model, *constraint);
        for (int i = 0; i < constraint->count; i++) {
            GSList **list = &on_move[member(constraint, i)];

            *list = g_slist_append(*list, (void *)constraint);
        }
    }
    for (int move = 0; move < model->info.variable_count; move++)
        bt_own(model, on_move[move], (GDestroyNotify)g_slist_free);
}

void goal_finish(BtModel *model)
{
    if (!model->goal.call)
        return;
    if (model->finish.call || model->interchangeable_values)
        model_fault(model, "a goal does not go with bt_finish_early or interchangeable values");

    const guint count = model->constraints->len, rules = MIN(model->rule_count, count);
    const Constraint *all = model_copy(model, model->constraints->data, count, sizeof *all);

    g_array_set_size(model->constraints, 0);
    add_as_prefix_tests(model, all, all + rules);
    model->rule_count = model->constraints->len;
    add_as_prefix_tests(model, all + rules, all + count);
}

int bt_solution_length(const BtModel *model, const int *values)
{
    int length = model->info.ends_at_goal ? 0 : model->info.variable_count;

    while (length < model->info.variable_count && values[length] != BT_UNSET)
        length++;
    return length;
}
