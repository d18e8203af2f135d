/* Each-step tests, bounds and early finishes all speak of a partial assignment's future. To catch
 * one that lies, show it the parts of a known solution. */
#include "audit/auditor.h"

#include <backtrack/private.h>

/* Every part of every solution is tried if they are this few; otherwise prefixes and a sample. */
enum { MAX_PARTS = 1 << 19 };

/* A known solution, and the callbacks that must not rule out any part of it. */
typedef struct {
    Auditor *auditor;
    const int *solution;
    gint64 score;
    GArray *each_step; /* those constraints, by number */
    GArray *chosen;    /* the variables that are not set at the root */
    int *finished;
} Witness;

static bool has_one_set(const Context *context, const Constraint *constraint)
{
    for (int i = 0; i < constraint->count; i++)
        if (context->values[constraint->vars[i]] != BT_UNSET)
            return true;
    return false;
}

static void check_each_step(const Witness *witness)
{
    Auditor *auditor = witness->auditor;
    Context *context = &auditor->context;

    for (guint i = 0; i < witness->each_step->len && auditor_step(auditor); i++) {
        const Check check = whole_scope(g_array_index(witness->each_step, int, i));
        const Constraint *constraint = constraint_at(auditor->model, check.constraint);

        if (has_one_set(context, constraint) && !test_scope(context, constraint))
            auditor_fault(auditor,
                          "an each-step test loses solutions: it rejects %s (%s), which leads to "
                          "the solution %s",
                          show_values(auditor, context->values), explain_check(context, check),
                          show_values(auditor, witness->solution));
    }
}

static void check_bound(const Witness *witness)
{
    Auditor *auditor = witness->auditor;
    const gint64 bound = context_bound(&auditor->context);

    if (is_better(auditor->model, witness->score, bound))
        auditor_fault(auditor,
                      "the bound is not a bound: it is %s at %s, which leads to the solution %s, "
                      "with a score of %s",
                      bt_score_text(auditor->model, bound).text,
                      show_values(auditor, auditor->context.values),
                      show_values(auditor, witness->solution),
                      bt_score_text(auditor->model, witness->score).text);
}

static void check_finish(const Witness *witness)
{
    Auditor *auditor = witness->auditor;
    Context *context = &auditor->context;
    const size_t size = auditor->width * sizeof(int);

    memcpy(witness->finished, context->values, size);

    const bool finishes = auditor->model->finish.call(
        open_view(context, auditor->model->finish.data), witness->finished);
    close_view(context);
    if (finishes && memcmp(witness->finished, witness->solution, size) != 0)
        auditor_fault(
            auditor,
            "finishing early loses solutions: %s is finished as %s, but leads to the solution %s",
            show_values(auditor, context->values), show_values(auditor, witness->finished),
            show_values(auditor, witness->solution));
}

typedef enum { EVERY_PART, PREFIXES, RANDOM_PARTS } Sampling;

/* Checks the part that is set, then those that add chosen variables from number `next` on. */
static void grow(const Witness *witness, Sampling parts, guint next, guint set)
{
    Auditor *auditor = witness->auditor;
    const guint count = witness->chosen->len;

    check_each_step(witness);
    if (auditor->model->bound.call)
        check_bound(witness);
    if (auditor->model->finish.call && set < count)
        check_finish(witness);

    for (guint i = next; i < count && auditor_step(auditor); i++) {
        const int var = g_array_index(witness->chosen, int, i);

        if (witness->solution[var] == BT_UNSET)
            break;
        if (parts == RANDOM_PARTS && g_rand_boolean(auditor->random))
            continue;
        context_set(&auditor->context, var, witness->solution[var]);
        grow(witness, parts, i + 1, set + 1);
        context_unset(&auditor->context, var);
        if (parts != EVERY_PART)
            break;
    }
}

static void try_solutions(Witness *witness)
{
    Auditor *auditor = witness->auditor;
    const guint64 count = auditor->scores->len, chosen = witness->chosen->len;
    const bool any_order = !auditor->model->info.has_prefix_test;
    const bool are_few = any_order && chosen < 32 && (count << chosen) <= MAX_PARTS;

    for (guint i = 0; i < count && auditor_step(auditor); i++) {
        witness->solution = solution_at(auditor, i);
        witness->score = score_at(auditor, i);
        grow(witness, are_few ? EVERY_PART : PREFIXES, 0, 0);
        for (guint64 n = 0; any_order && !are_few && n * count * chosen < MAX_PARTS; n++)
            grow(witness, RANDOM_PARTS, 0, 0);
    }
}

void audit_pruning(Auditor *auditor)
{
    const BtModel *model = auditor->model;
    g_autoptr(GArray) each_step = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree int *finished = new_empty_assignment(model);

    for (guint i = 0; i < model->constraints->len; i++)
        if (constraint_at(model, (int)i)->type == &each_step_type)
            g_array_append_val(each_step, i);
    if (auditor->scores->len == 0 || (!each_step->len && !model->bound.call && !model->finish.call))
        return;

    auditor_begin(auditor, "calling an each-step test, the bound or the early finish");
    for (int var = 0; var < auditor->width; var++) {
        if (model->info.has_prefix_test || bt_given_value(model, var) == BT_UNSET)
            g_array_append_val(chosen, var);
        else
            context_set(&auditor->context, var, bt_given_value(model, var));
    }
    try_solutions(
        &(Witness){auditor, .each_step = each_step, .chosen = chosen, .finished = finished});
    for (int var = auditor->width - 1; var >= 0; var--)
        if (auditor->context.values[var] != BT_UNSET)
            context_unset(&auditor->context, var);
}
