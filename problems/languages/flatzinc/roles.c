/* Which of a flat model's variables are searched.
 *
 * MiniZinc introduces a variable for each part of an expression. One that has a definition is
 * derived from it. One that has none is local to the group of constraints that are tied to it, and
 * the group holds if it has some value. So neither makes a node, and neither adds to a count. */
#include "languages/flatzinc/flat.h"

/* A longer chain of definitions is cut, as a circle of them is. */
enum { MOST_DEPTH = 1000, BEING_ORDERED = -1 };

static void offer_definition(Call *call, Variable *variable)
{
    const bool is_searched = variable->is_wanted && !variable->is_wide;

    if (!call->defines && !variable->definition && !is_searched &&
        flat_can_define(call, variable)) {
        call->defines = variable;
        variable->definition = call;
    }
}

static void drop_definition(Variable *variable)
{
    if (variable->definition)
        variable->definition->defines = NULL;
    variable->definition = NULL;
}

/* Takes MiniZinc's own definitions first. It leaves many unmarked, which are then sought. */
static void find_definitions(const Flat *flat)
{
    for (guint i = 0; i < flat->calls->len; i++) {
        Call *call = flat->calls->pdata[i];
        Variable *marked = g_steal_pointer(&call->defines);

        if (marked)
            offer_definition(call, marked);
    }
    for (guint i = 0; i < flat->calls->len; i++) {
        Call *call = flat->calls->pdata[i];

        for (int j = 0; j < call->variable_count; j++) {
            Variable *candidate = call->variables[j];

            if (candidate->is_introduced || candidate->is_wide)
                offer_definition(call, candidate);
        }
    }
}

/* Adds a variable that has a definition to `order`, after those that the definition uses. */
static void put_in_order(Variable *variable, int level, GPtrArray *order)
{
    if (variable->depth == BEING_ORDERED || (variable->depth == 0 && level > MOST_DEPTH))
        drop_definition(variable);
    if (!variable->definition || variable->depth != 0)
        return;

    const Call *call = variable->definition;
    int depth = 1;
    variable->depth = BEING_ORDERED;
    for (int i = 0; i < call->variable_count; i++) {
        Variable *other = call->variables[i];

        if (other != variable)
            put_in_order(other, level + 1, order);
        if (other != variable && other->definition)
            depth = MAX(depth, other->depth + 1);
    }
    variable->depth = depth;
    if (depth > MOST_DEPTH)
        drop_definition(variable);
    g_ptr_array_add(order, variable);
}

/* Groups are the sets of a union-find structure, with path halving. */
Variable *flat_group_of(Variable *variable)
{
    while (variable->group && variable->group != variable)
        variable = variable->group = variable->group->group;
    return variable->group;
}

Variable *flat_group_of_call(const Call *call)
{
    Variable *head = NULL;

    for (int i = 0; i < call->variable_count; i++) {
        Variable *other = flat_group_of(call->variables[i]);

        head = head ? head : other;
        if (other)
            other->group = head;
    }
    return head;
}

/* Whatever is derived from a local variable is in its group. */
static void form_groups(const Flat *flat, const GPtrArray *order)
{
    for (guint i = 0; i < flat->variables->len; i++) {
        Variable *variable = flat->variables->pdata[i];

        variable->role = variable->definition                              ? ROLE_DERIVED
                         : variable->is_introduced && !variable->is_wanted ? ROLE_LOCAL
                                                                           : ROLE_SEARCHED;
        variable->group = variable->role == ROLE_LOCAL ? variable : NULL;
    }
    for (guint i = 0; i < order->len; i++) {
        Variable *variable = order->pdata[i];

        if (variable->definition)
            variable->group = flat_group_of_call(variable->definition);
    }
    for (guint i = 0; i < flat->calls->len; i++)
        flat_group_of_call(flat->calls->pdata[i]);
}

/* Not just any value will do for the objective, or for a variable that the model declares. */
static bool counts(const Flat *flat, const Variable *variable)
{
    return (flat->origin == FROM_MINIZINC && variable->symbol) ||
           is_variable(&flat->objective, variable);
}

/* Each such variable is searched, if it has that role and is in a group. */
static void take_out_of_groups(const Flat *flat, const GPtrArray *order, Role role)
{
    for (guint i = 0; i < flat->variables->len; i++) {
        Variable *variable = flat->variables->pdata[i];

        if (variable->role == role && variable->group && counts(flat, variable)) {
            drop_definition(variable);
            variable->is_wanted = true;
        }
    }
    form_groups(flat, order);
}

GPtrArray *flat_assign_roles(Flat *flat)
{
    GPtrArray *order = g_ptr_array_new();

    find_definitions(flat);
    for (guint i = 0; i < flat->variables->len; i++)
        put_in_order(flat->variables->pdata[i], 0, order);
    form_groups(flat, order);
    take_out_of_groups(flat, order, ROLE_LOCAL);
    take_out_of_groups(flat, order, ROLE_DERIVED);
    return order;
}
