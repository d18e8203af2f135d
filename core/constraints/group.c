/* A group of standard constraints with local variables. It is one constraint on the model's own
 * variables, which holds if there are values for the locals that satisfy the whole group.
 *
 * A local is a derived variable with a range but no definition, so the group's propagators narrow
 * it as they do any other. The group's test sees each local at its whole range, and so rejects only
 * what is plainly wrong. propagation/completion.c has the last word, on a full assignment. */
#include "constraints/post.h"

static bool could_hold_so_far(const BtView *view, G_GNUC_UNUSED const int *scope,
                              G_GNUC_UNUSED int count)
{
    const Group *group = bt_data(view);

    return could_hold(view, group->parts);
}

void bt_begin_group(BtModel *model)
{
    Group *group = BT_NEW(model, Group, 1);

    bt_require(model, NULL, 0, could_hold_so_far, group);
    model->is_decomposing = true;
    if (!model->group)
        model->group = group;
}

int bt_add_local(BtModel *model, gint64 low, gint64 high)
{
    const int var = new_derived(model, NULL, (Range){low, high});

    if (!model->group) {
        model_fault(model, "bt_add_local must come between bt_begin_group and bt_end_group");
        return var;
    }
    PUSH(model->group->locals, var);
    if (high < low)
        post_linear(model, NULL, 0, NULL, BT_EQ, 1);
    return var;
}

void bt_end_group(BtModel *model)
{
    Group *group = g_steal_pointer(&model->group);
    g_autoptr(GArray) operands = g_array_new(FALSE, FALSE, sizeof(int));

    model->is_decomposing = false;
    if (group)
        bt_own(model, group->locals.items, g_free);
    else
        model_fault(model, "bt_end_group has no bt_begin_group");
    if (!group || model->error)
        return;

    Constraint *constraint = newest_constraint(model);
    group->parts = constraint->primitives;
    for (const Primitive *part = group->parts; part; part = part->next)
        if (part->vars)
            g_array_append_vals(operands, part->vars, part->count + 1);

    g_autoptr(GArray) scope = variables_under(model, (int *)operands->data, (int)operands->len);
    constraint->count = (int)scope->len;
    constraint->vars = model_copy(model, scope->data, scope->len, sizeof(int));
    group->scope = constraint->vars;
    group->count = constraint->count;
    constraint->has_locals = group->locals.count > 0 && group->parts;
    model->has_locals |= constraint->has_locals;
    if (scope->len > 0)
        constraint->type = &each_step_type;
}
