/* Does each propagator agree with its constraint's test? Pick a value for each variable of the
 * scope, and narrow the domains towards those values in small random steps, propagating after each.
 * The values must last to the end if they pass the test, and must not if they fail it. */
#include "audit/auditor.h"
#include "propagation/queue.h"

enum { MOST_TUPLES = 3000, FEWEST_TUPLES = 20, MOST_STEPS = 1000000, WORK_PER_STEP = 1000 };

typedef struct {
    BtStore store; /* first, so that its poll can find the rest */
    Auditor *auditor;
    const Constraint *constraint;
    int *tuple; /* BT_UNSET outside the scope */
} Trial;

static void poll(BtStore *store)
{
    store->work_until_poll = WORK_PER_STEP;
    store->context.stopped |= !auditor_step(((Trial *)store)->auditor);
}

/* Few random tuples may pass, and those that nearly do tell the most. So half of them start from a
 * solution. False if some variable has no value to take. */
static bool pick_tuple(const Trial *trial)
{
    Auditor *auditor = trial->auditor;
    const int *solution = random_solution(auditor);
    const int count = trial->constraint->count;
    const int changed = g_rand_int_range(auditor->random, 0, 2 * count + 1);
    bool is_full = true;

    for (int i = 0; i < count; i++) {
        const int var = member(trial->constraint, i);

        trial->tuple[var] = solution && i != changed ? solution[var] : random_value(auditor, var);
        is_full &= trial->tuple[var] != BT_UNSET;
    }
    return is_full;
}

static bool passes_test(const Trial *trial)
{
    const Constraint *constraint = trial->constraint;
    Context *context = &trial->auditor->context;
    bool passes = true;

    context->view.values = trial->tuple;
    if (!is_pairwise(constraint))
        passes = test_scope(context, constraint);
    for (int i = 1; is_pairwise(constraint) && i < constraint->count; i++) {
        for (int j = 0; j < i && passes; j++) {
            const int var = member(constraint, i), other = member(constraint, j);

            passes =
                test_pair(context, constraint, var, trial->tuple[var], other, trial->tuple[other]);
        }
    }
    context->view.values = context->values;
    return passes;
}

/* A variable of the scope that has lost its value in the tuple, or BT_NO_VARIABLE. */
static int find_loss(const Trial *trial)
{
    for (int i = 0; i < trial->constraint->count; i++) {
        const int var = member(trial->constraint, i);

        if (!domain_has(&trial->store.domains[var], trial->tuple[var]))
            return var;
    }
    return BT_NO_VARIABLE;
}

/* Narrows some domain, but keeps the tuple. False if all are fixed already. */
static bool step_towards_tuple(Trial *trial)
{
    GRand *random = trial->auditor->random;
    const int count = trial->constraint->count, start = g_rand_int_range(random, 0, count + 1);

    for (int i = 0; i < count; i++) {
        const int var = member(trial->constraint, (start + i) % count);
        const Domain *domain = &trial->store.domains[var];
        const gint64 value = trial->tuple[var];
        const gint64 other = domain->min + g_rand_int(random) % (domain->max - domain->min + 1);

        if (domain->size == 1)
            continue;
        if (other == value || g_rand_int_range(random, 0, 3) == 0)
            return keep_range(&trial->store, var, value, value);
        if (g_rand_boolean(random))
            return discard(&trial->store, var, other);
        return other < value ? keep_range(&trial->store, var, other + 1, domain->max)
                             : keep_range(&trial->store, var, domain->min, other - 1);
    }
    return false;
}

static void check_scope_is_kept(const Trial *trial)
{
    const BtStore *store = &trial->store;

    for (int i = 0; i < store->trail.count; i++) {
        const int var = store->trail.items[i].variable;

        if (var >= 0 && trial->tuple[var] == BT_UNSET)
            auditor_fault(trial->auditor, "a propagator narrows %s, which is outside its scope",
                          bt_name(&trial->auditor->context.view, var));
    }
}

static void try_tuple(Trial *trial, bool alive)
{
    Auditor *auditor = trial->auditor;
    const bool passes = passes_test(trial);

    while (alive && find_loss(trial) == BT_NO_VARIABLE && auditor_step(auditor) &&
           step_towards_tuple(trial))
        alive = propagate_changes(trial->store.queue);
    if (is_stopped(&trial->store) || !auditor_step(auditor))
        return;

    const int lost = find_loss(trial);
    check_scope_is_kept(trial);
    if (passes && lost != BT_NO_VARIABLE)
        auditor_fault(
            auditor, "a propagator loses solutions: it removes %s, though its test accepts %s",
            show_choice(auditor, lost, trial->tuple[lost]), show_values(auditor, trial->tuple));
    else if (passes && !alive)
        auditor_fault(auditor,
                      "a propagator loses solutions: it fails on domains that still hold %s, which "
                      "its test accepts",
                      show_values(auditor, trial->tuple));
    else if (!passes && alive && lost == BT_NO_VARIABLE)
        auditor_fault(auditor, "a propagator accepts %s, which its test rejects",
                      show_values(auditor, trial->tuple));
}

static void try_constraint(Auditor *auditor, const Network *network, int index, guint64 last_step)
{
    g_autofree int *tuple = new_empty_assignment(auditor->model);
    Trial trial = {.auditor = auditor, constraint_at(auditor->model, index), tuple};
    BtStore *store = &trial.store;

    store_init(store, network, 1);
    store->poll = poll;

    Queue *queue = queue_new(store, &index);
    const bool alive = propagate_all(queue);
    const int root = store->trail.count;

    store->level = 1;
    for (int i = 0; i < MOST_TUPLES && (i < FEWEST_TUPLES || auditor->steps < last_step) &&
                    !is_stopped(store) && auditor_step(auditor);
         i++) {
        if (pick_tuple(&trial))
            try_tuple(&trial, alive);
        store_undo(store, root);
    }
    if (store->context.error)
        auditor_fault(auditor, "%s", store->context.error->message);
    queue_free(queue);
    store_clear(store);
}

void audit_propagators(Auditor *auditor)
{
    const BtModel *model = auditor->model;
    const guint64 last_step = auditor->steps + MOST_STEPS;
    const int count = (int)model->constraints->len;

    for (int var = 0; var < auditor->width; var++)
        if (bt_highest_value(model, var) < bt_lowest_value(model, var))
            return;

    Network *network = network_new(model);
    auditor_begin(auditor, "calling a propagator");
    for (int index = 0; index < count && auditor->steps < last_step; index++) {
        const Constraint *constraint = constraint_at(model, index);

        /* With locals, neither the test nor the propagators have the last word. */
        if (constraint->primitives && !constraint->has_locals && auditor_step(auditor))
            try_constraint(auditor, network, index, auditor->steps + MOST_STEPS / count / 2);
    }
    network_free(network);
}
