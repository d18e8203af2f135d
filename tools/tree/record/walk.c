/* Makes and unmakes the decisions of the visible tree, as the search did. */
#include "tree/record/walk.h"

int *given_values(const BtModel *model)
{
    const int count = bt_model_info(model)->variable_count;
    int *values = g_new(int, count + 1);

    for (int var = 0; var < count; var++)
        values[var] = bt_given_value(model, var);
    return values;
}

static void decide(Walk *walk, Decision decision)
{
    if (decision.relation == BT_EQ)
        walk->values[decision.variable] = decision.value;
    g_array_append_val(walk->path, decision);
}

Walk *walk_new(const Tree *tree)
{
    Walk *walk = g_new(Walk, 1);

    *walk = (Walk){.tree = tree,
                   .node = NONE,
                   .values = given_values(tree->model),
                   .path = g_array_new(false, false, sizeof(Decision)),
                   .pruned = g_array_new(false, false, sizeof(ValueRange))};
    for (guint i = 0; i + 1 < tree->stem->len; i++)
        decide(walk, g_array_index(tree->stem, Decision, i));
    return walk;
}

void walk_free(Walk *walk)
{
    g_free(walk->values);
    g_array_unref(walk->path);
    g_array_unref(walk->pruned);
    g_clear_pointer(&walk->domains, g_ptr_array_unref);
    g_free(walk);
}

static void back_up(Walk *walk)
{
    const Node *node = &walk->tree->nodes[walk->node];

    walk->values[node->variable] = BT_UNSET;
    for (int i = 0; i < node->fixed.count; i++)
        walk->values[fixed_at(walk->tree, node, i).variable] = BT_UNSET;
    g_array_set_size(walk->path, walk->path->len - 1);
    g_array_set_size(walk->pruned, walk->pruned->len - (guint)node->step->removals.count);
    walk->node = node->parent;
}

static void go_down(Walk *walk, int child)
{
    const Tree *tree = walk->tree;
    const Node *next = &tree->nodes[child];

    if (next->variable != BT_NO_VARIABLE)
        decide(walk, decision_of(next));
    g_array_append_vals(walk->pruned, next->step->removals.items,
                        (guint)next->step->removals.count);
    for (int i = 0; i < next->fixed.count; i++) {
        const Choice fixed = fixed_at(tree, next, i);

        walk->values[fixed.variable] = fixed.value;
    }
    walk->node = child;
}

void walk_to(Walk *walk, int node)
{
    const Node *nodes = walk->tree->nodes;

    while (walk->node != NONE && !(walk->node <= node && node < nodes[walk->node].end))
        back_up(walk);
    if (nodes[node].parent == walk->node)
        go_down(walk, node);
    while (walk->node != node) {
        int child = walk->node + 1;

        while (nodes[child].end <= node)
            child = nodes[child].end;
        go_down(walk, child);
    }
}

const int *walk_values(const Walk *walk)
{
    const int *solution = walk->tree->nodes[walk->node].solution;

    return solution ? solution : walk->values;
}

Position walk_position(Walk *walk)
{
    const Node *node = &walk->tree->nodes[walk->node];
    const bool is_placed =
        node->variable != BT_NO_VARIABLE && walk_values(walk)[node->variable] != BT_UNSET;

    g_clear_pointer(&walk->domains, g_ptr_array_unref);
    if (node->state != STATE_SOLUTION && (walk->tree->record->result->traits & BT_PRUNES_DOMAINS))
        walk->domains = domains_left(walk->tree->model, ranges_in(walk->pruned));
    return (Position){.values = walk_values(walk),
                      .newest = is_placed ? node->variable : BT_NO_VARIABLE,
                      .dead = node->state == STATE_DEAD,
                      .clashing = node->step->list.items,
                      .clashing_count = node->step->list.count,
                      .domains = walk->domains,
                      .has_history = true};
}
