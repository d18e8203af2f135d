/* The solutions, by definition. Every assignment is tried, and a pair or scope is tested only when
 * all its variables are set, and not at all if it only prunes, so no shortcut of the problem's can
 * lose one. On the way, this sees that pop undoes push. */
#include "audit/auditor.h"
#include "propagation/completion.h"

enum { MAX_KEPT_VALUES = 1 << 24, CHECKS_PER_NODE = 10 };

typedef struct {
    Auditor *auditor;
    int *order;      /* the variable that each level sets, from level 1 */
    GPtrArray **due; /* for each level, the constraints to test there; level 0 is the root */
    guint64 nodes_left, last_step;
    bool is_second_walk; /* which looks for what prefix tests alone rule out */
    int rejected_at;     /* in that walk: the first level on this path that they rejected, or 0 */
} BruteForce;

/* Givens go first, so that they bear on every choice, unless a prefix test fixes the order. */
static void choose_order(BruteForce *walk, int *level_of)
{
    const BtModel *model = walk->auditor->model;
    int level = 0;

    for (int round = 0; round < 2; round++) {
        for (int var = 0; var < walk->auditor->width; var++) {
            const bool early =
                model->info.has_prefix_test || bt_given_value(model, var) != BT_UNSET;

            if (early == (round == 0)) {
                walk->order[++level] = var;
                level_of[var] = level;
            }
        }
    }
}

static void schedule(BruteForce *walk, const Constraint *constraint, const int *level_of)
{
    int last = 0;

    for (int level = 1; constraint->type->reads_prefix && level <= walk->auditor->width; level++)
        g_ptr_array_add(walk->due[level], (void *)constraint);
    for (int i = 0; i < constraint->count; i++) {
        last = MAX(last, level_of[member(constraint, i)]);
        if (is_pairwise(constraint))
            g_ptr_array_add(walk->due[level_of[member(constraint, i)]], (void *)constraint);
    }
    if (has_scope_test(constraint))
        g_ptr_array_add(walk->due[last], (void *)constraint);
}

static bool passes(Auditor *auditor, const Constraint *constraint, int var)
{
    Context *context = &auditor->context;
    Check check = {.variable = var, .other = BT_NO_VARIABLE};

    if (!is_pairwise(constraint))
        return auditor_step(auditor) && constraint->type->test(context, constraint, check);
    for (int i = 0; i < constraint->count; i++) {
        check.other = member(constraint, i);
        if (check.other != var && context->values[check.other] != BT_UNSET &&
            !(auditor_step(auditor) && constraint->type->test(context, constraint, check)))
            return false;
    }
    return true;
}

static bool passes_all(BruteForce *walk, int level)
{
    for (guint i = 0; i < walk->due[level]->len; i++) {
        const Constraint *constraint = walk->due[level]->pdata[i];

        /* A prefix test may count on earlier prefixes having passed. */
        if (constraint->type->reads_prefix && walk->rejected_at)
            continue;
        if (passes(walk->auditor, constraint, walk->order[level]))
            continue;
        if (!constraint->type->reads_prefix || !walk->is_second_walk)
            return false;
        walk->rejected_at = level;
    }
    return true;
}

static bool has_steps_left(void *data)
{
    const BruteForce *walk = data;

    return auditor_step(walk->auditor) && walk->auditor->steps <= walk->last_step;
}

/* This and the next two return false to end the walk. */
static bool reach_leaf(BruteForce *walk)
{
    Auditor *auditor = walk->auditor;
    const int *values = auditor->context.values;

    if (find_failing_group(auditor->model, values, auditor->model->rule_count, has_steps_left,
                           walk) != NO_GROUP)
        return true;
    if (auditor->model->has_locals && !has_steps_left(walk))
        return false;
    if (walk->is_second_walk) {
        if (walk->rejected_at)
            auditor->audit->doubt =
                g_strdup_printf("the prefix test was taken as a rule, so it went unchecked: it "
                                "alone rejects %s, at k = %d. Call bt_promise_rules_complete after "
                                "it if it is a rule, or before it if it only prunes",
                                show_values(auditor, values), walk->rejected_at - 1);
        return !walk->rejected_at;
    }

    const gint64 score = auditor->model->score.call ? context_score(&auditor->context) : 0;
    g_array_append_vals(auditor->solutions, values, auditor->width);
    g_array_append_val(auditor->scores, score);
    return auditor->solutions->len < MAX_KEPT_VALUES;
}

static bool visit(BruteForce *walk, int level);

static bool try_value(BruteForce *walk, int level, int value)
{
    static const char untouched[STATE_MARGIN];
    Auditor *auditor = walk->auditor;
    Context *context = &auditor->context;
    const size_t size = auditor->model->state_size;
    const int var = walk->order[level];
    g_autofree void *before = g_memdup2(context->state, size);

    if (walk->nodes_left == 0 || !auditor_step(auditor) || auditor->steps > walk->last_step)
        return false;
    walk->nodes_left--;
    context_set(context, var, value);
    if (size > 0 && memcmp((char *)context->state + size, untouched, STATE_MARGIN) != 0)
        return auditor_fault(
            auditor,
            "push writes past the state: the size given to bt_keep_state, %zu, is too small", size);

    const bool go_on = visit(walk, level);
    context_unset(context, var);
    if (size > 0 && memcmp(before, context->state, size) != 0)
        return auditor_fault(
            auditor, "pop does not undo push: the state differs once %s is taken back, leaving %s",
            show_choice(auditor, var, value), show_values(auditor, context->values));
    if (walk->rejected_at == level)
        walk->rejected_at = 0;
    return go_on;
}

static bool visit(BruteForce *walk, int level)
{
    const BtModel *model = walk->auditor->model;

    if (!passes_all(walk, level))
        return true;
    if (model->goal.call ? context_at_goal(&walk->auditor->context, level)
                         : level == walk->auditor->width)
        return reach_leaf(walk);
    if (level == walk->auditor->width)
        return true;

    const int var = walk->order[level + 1], given = bt_given_value(model, var);
    const int low = bt_lowest_value(model, var), high = bt_highest_value(model, var);

    if (given != BT_UNSET)
        return given < low || given > high || try_value(walk, level + 1, given);
    for (int i = 0; i <= (gint64)high - low; i++)
        if (!try_value(walk, level + 1, model->info.tries_highest_first ? high - i : low + i))
            return false;
    return true;
}

static bool walk_tree(BruteForce *walk, guint64 node_limit)
{
    walk->nodes_left = node_limit;
    walk->last_step =
        walk->auditor->steps + MIN(node_limit, G_MAXUINT64 / 16) * (CHECKS_PER_NODE + 1) + 1000;
    return visit(walk, 0);
}

void audit_by_brute_force(Auditor *auditor, guint64 node_limit)
{
    const BtModel *model = auditor->model;
    g_autofree int *order = g_new0(int, auditor->width + 1);
    g_autofree int *level_of = g_new0(int, auditor->width + 1);
    g_autoptr(GPtrArray) due = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);

    for (int level = 0; level <= auditor->width; level++)
        g_ptr_array_add(due, g_ptr_array_new());

    BruteForce walk = {.auditor = auditor, .order = order, .due = (GPtrArray **)due->pdata};
    choose_order(&walk, level_of);
    for (guint i = 0; i < MIN(model->constraints->len, model->rule_count); i++)
        schedule(&walk, constraint_at(model, (int)i), level_of);

    auditor_begin(auditor, "calling its callbacks for brute force");
    auditor->audit->complete = walk_tree(&walk, node_limit) && auditor_step(auditor);
    walk.is_second_walk = true;
    if (auditor->audit->complete && model->info.has_prefix_test && model->rule_count == G_MAXUINT)
        walk_tree(&walk, node_limit);
}
