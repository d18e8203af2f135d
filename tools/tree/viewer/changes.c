/* To ask for every node's sign at every step would take quadratic time. But a sign can change only
 * at the steps that a Node names, and when the node becomes the E-node or stops being it. */
#include "tree/viewer/changes.h"

#include "tree/formats/draw.h"

static void suspect(GPtrArray *all, int node, int step)
{
    const SignChange change = {.step = step};

    if (node != NONE)
        g_array_append_val(all->pdata[node], change);
}

static int earlier_first(const void *a, const void *b)
{
    const SignChange *one = a, *other = b;

    return (one->step > other->step) - (one->step < other->step);
}

/* Keeps the steps at which the sign really is new. */
static void sift(GArray *changes, const Figure *figure, int node)
{
    SignChange *list = (SignChange *)changes->data;
    guint kept = 0;

    g_array_sort(changes, earlier_first);
    for (guint i = 0; i < changes->len; i++) {
        const SignChange change = {list[i].step, sign_at(figure, node, list[i].step)};

        if (kept == 0 || change.sign != list[kept - 1].sign)
            list[kept++] = change;
    }
    g_array_set_size(changes, kept);
}

GPtrArray *find_changes(const Figure *figure)
{
    const Tree *tree = figure->tree;
    GPtrArray *all = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);

    for (int i = 0; i < tree->count; i++) {
        const Node *node = &tree->nodes[i];
        const int life[] = {node->made, node->turn, node->finished, node->bettered, INT_MAX};

        g_ptr_array_add(all, g_array_new(false, false, sizeof(SignChange)));
        for (size_t j = 0; j < G_N_ELEMENTS(life); j++)
            suspect(all, i, is_ghost(node) ? 0 : CLAMP(life[j], node->made, last_step(tree)));
    }
    for (int step = 1; step < tree->step_count; step++) {
        const int before = tree->steps[step - 1].e_node, now = tree->steps[step].e_node;

        if (now != before) {
            suspect(all, before, step);
            suspect(all, now, step);
        }
    }
    for (int i = 0; i < tree->count; i++)
        sift(all->pdata[i], figure, i);
    return all;
}
