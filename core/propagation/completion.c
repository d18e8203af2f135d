/* Local variables are searched last, and for one completion.
 *
 * Once the model's own variables are set, propagation has nearly always fixed the locals too. Any
 * that are left are halved, on the same store and trail, until all are fixed. These steps are no
 * nodes, and are all taken back, so a solution counts once however many completions it has. */
#include "propagation/completion.h"

/* A domain that has been halved, and whose upper half is still to be tried. */
typedef struct {
    int var, trail_length;
    gint64 middle;
} Halving;

/* The local with the fewest values, but more than one; or BT_NO_VARIABLE. */
static int open_local(BtStore *store, const Group *group)
{
    int best = BT_NO_VARIABLE;

    for (int i = 0; i < group->locals.count; i++) {
        const int var = group->locals.items[i];

        if (is_fixed(store, var))
            continue;
        if (best == BT_NO_VARIABLE || store->domains[var].size < store->domains[best].size)
            best = var;
    }
    count_work(store, group->locals.count);
    return best;
}

static bool decide(BtStore *store, int var, gint64 low, gint64 high)
{
    store->reason = (Reason){-1, BT_NO_VARIABLE, BY_ANYTHING};
    return keep_range(store, var, low, high) && propagate_changes(store->queue);
}

/* Depth first, from a fixpoint. */
static bool fix_locals(BtStore *store, const Group *group)
{
    STACK(Halving) halves = {0};
    bool alive = true;

    while (!is_stopped(store) && (alive || halves.count > 0)) {
        if (!alive) {
            const Halving half = halves.items[--halves.count];

            store_undo(store, half.trail_length);
            alive = decide(store, half.var, half.middle + 1, G_MAXINT64);
            continue;
        }

        const int var = open_local(store, group);
        if (var == BT_NO_VARIABLE)
            break;

        const Domain *domain = &store->domains[var];
        const gint64 middle = domain->min + (domain->max - domain->min) / 2;
        PUSH(halves, (Halving){var, store->trail.count, middle});
        alive = decide(store, var, G_MININT64, middle);
    }
    g_free(halves.items);
    return alive;
}

/* Groups share no local, so a failure in one is no reason to go back to another. */
static int fix_all_locals(BtStore *store)
{
    const IntStack *groups = &store->network->groups;

    for (int i = 0; i < groups->count; i++)
        if (!fix_locals(store, constraint_of(store, groups->items[i])->data))
            return groups->items[i];
    return NO_GROUP;
}

/* Propagators see domains only, so each variable that is set is left with its one value. */
static int propagate_groups(BtStore *store)
{
    const IntStack *groups = &store->network->groups;

    for (int i = 0; i < groups->count; i++) {
        const Group *group = constraint_of(store, groups->items[i])->data;

        store->reason = (Reason){groups->items[i], BT_NO_VARIABLE, BY_ANYTHING};
        for (int j = 0; j < group->count; j++) {
            const int value = store->context.values[group->scope[j]];

            if (value != BT_UNSET && !keep_range(store, group->scope[j], value, value))
                return groups->items[i];
        }
    }
    return propagate_all(store->queue) ? NO_GROUP : store->reason.constraint;
}

/* A strategy that does not propagate must gain nothing else from it, so only the groups do. */
static int complete_with_group_queue(BtStore *store)
{
    const IntStack *groups = &store->network->groups;
    Queue *own = store->queue;
    const int changed_count = store->changed_count;

    if (!store->group_queue)
        store->group_queue = queue_of_some(store, groups->items, groups->count);
    queue_attach(store, store->group_queue);
    store->changed_count = 0;

    int failing = propagate_groups(store);
    if (failing == NO_GROUP)
        failing = fix_all_locals(store);
    queue_attach(store, own);
    store->changed_count = changed_count;
    return failing;
}

bool has_completion(BtStore *store, bool is_at_fixpoint)
{
    const int start = store->trail.count;
    void (*const listener)(BtStore * store, const Change *change) = store->on_change;

    store->on_change = NULL;

    const int failing = is_at_fixpoint ? fix_all_locals(store) : complete_with_group_queue(store);
    store_undo(store, start);
    store->on_change = listener;
    store->failure.cause = BT_CAUSE_STRATEGY;
    return failing == NO_GROUP || is_stopped(store) || fail_check(store, whole_scope(failing));
}

/* ---- With no search ---- */

typedef struct {
    BtStore store; /* first, so that its poll can find the rest */
    bool (*may_go_on)(void *data);
    void *data;
} PolledStore;

static void poll_caller(BtStore *store)
{
    enum { WORK_BETWEEN_POLLS = 1000 };
    const PolledStore *polled = (PolledStore *)store;

    store->work_until_poll = WORK_BETWEEN_POLLS;
    store->context.stopped |= !polled->may_go_on(polled->data);
}

int find_failing_group(const BtModel *model, const int *values, guint constraints,
                       bool (*may_go_on)(void *data), void *data)
{
    if (!model->has_locals)
        return NO_GROUP;

    Network *network = network_new(model);
    IntStack *groups = &network->groups;
    PolledStore polled = {.may_go_on = may_go_on, .data = data};
    BtStore *store = &polled.store;

    while (groups->count > 0 && (guint)groups->items[groups->count - 1] >= constraints)
        groups->count--;
    store_init(store, network, 1);
    store->poll = poll_caller;
    memcpy(store->context.values, values, (size_t)network->variable_count * sizeof *values);

    const int failing = has_completion(store, false) ? NO_GROUP : store->failure.check.constraint;
    queue_free(store->group_queue);
    store_clear(store);
    network_free(network);
    return failing;
}
