/* Counting a subtree at full speed, when every constraint is between two variables and there are
 * at most 64 variables of at most 64 values.
 *
 * It is forward checking with the fewest values first. A domain is one word, and each node has a
 * copy of those that are still unset, so there is nothing to undo and no trail to keep. A processor
 * cannot guess which nodes will die. So those of one level wait in a batch, and are then expanded
 * together by a loop with no branch that turns on it.
 *
 * It makes every check itself. A propagator may leave a value that clashes with a variable which is
 * set, so the store's domains are only where it starts. */
#include "run/auto/bulk.h"

enum { WORD_BITS = 64, FULL_BATCH = 64 };

/* An unset variable of a node. A node is a run of them, and its last is the one to branch on. */
typedef struct {
    guint64 domain, slot;
} Unset;

/* The nodes of one level that wait, as a stack. */
typedef struct {
    Unset *start, *end;
} Batch;

struct Bulk {
    int count;
    int variable[WORD_BITS];     /* in each slot */
    guint64 possible[WORD_BITS]; /* its values that go with the variables set at the root */
    int width;                   /* the most values that a variable has */
    guint64 *allowed; /* [slot][value][other slot]: what a choice leaves of another domain */
    Batch batches[WORD_BITS + 1]; /* by how many variables are unset */
};

void bulk_free(Bulk *bulk)
{
    if (!bulk)
        return;
    for (int size = 1; size <= bulk->count; size++)
        g_free(bulk->batches[size].start);
    g_free(bulk->allowed);
    g_free(bulk);
}

/* Lists the constraint's unset variables, and gives their number. They are at most WORD_BITS. */
static int list_ends(const BtStore *store, const Constraint *constraint, int ends[WORD_BITS])
{
    int count = 0;

    for (int i = 0; i < constraint->count; i++)
        if (is_unset(store, member(constraint, i)))
            ends[count++] = member(constraint, i);
    return count;
}

static bool suits(const Worker *worker)
{
    const BtStore *store = &worker->search->store;
    int ends[WORD_BITS];

    if (!worker->plan->counts_in_bulk || store->network->model->has_locals ||
        store->unset_count > WORD_BITS)
        return false;
    for (int var = 0; var < store->network->variable_count; var++)
        if (is_unset(store, var) && !store->domains[var].is_small)
            return false;
    for (int index = 0; index < store->network->constraint_count; index++)
        if (!is_pairwise(constraint_of(store, index)) &&
            list_ends(store, constraint_of(store, index), ends) > 2)
            return false;
    return all_checks_pass(worker->search);
}

static guint64 values_that_agree(BtSearch *search, int var)
{
    const Domain *domain = &search->store.domains[var];
    const Slice arcs = list_past_arcs(search, var);
    guint64 values = 0;

    for (int value = BT_UNSET; next_value(&search->store, var, &value);)
        if (count_conflicts(search, arcs, var, value, 1) == 0)
            values |= bit(value - domain->origin);
    search->path.arcs.count = arcs.start;
    return values;
}

static guint64 *entry(const Bulk *bulk, int slot, gint64 place, int other_slot)
{
    return &bulk->allowed[(slot * bulk->width + place) * bulk->count + other_slot];
}

/* Takes out of the table each two values that fail the check. */
static void add_conflicts(Bulk *bulk, BtStore *store, Check check, int slot, int other_slot)
{
    const ArcOperations *arcs = arcs_of(store, check.constraint);
    int *other = &store->context.values[check.other];

    while (next_value(store, check.other, other) && !is_stopped(store)) {
        const gint64 other_place = *other - store->domains[check.other].origin;

        count_work(store, store->domains[check.variable].size);
        for (int value = BT_UNSET; next_value(store, check.variable, &value);) {
            const gint64 place = value - store->domains[check.variable].origin;

            if (!arcs->allows(store, check, value)) {
                *entry(bulk, slot, place, other_slot) &= ~bit(other_place);
                *entry(bulk, other_slot, other_place, slot) &= ~bit(place);
            }
        }
    }
    *other = BT_UNSET;
}

Bulk *bulk_new(Worker *worker)
{
    BtStore *store = &worker->search->store;

    if (!suits(worker))
        return NULL;

    g_autofree int *slot_of = g_new0(int, store->network->variable_count);
    Bulk *bulk = g_new0(Bulk, 1);
    for (int var = 0; var < store->network->variable_count; var++) {
        if (is_unset(store, var)) {
            slot_of[var] = bulk->count;
            bulk->possible[bulk->count] = values_that_agree(worker->search, var);
            bulk->variable[bulk->count++] = var;
            bulk->width = MAX(bulk->width, (int)store->domains[var].span);
        }
    }

    for (int size = 1; size <= bulk->count; size++)
        bulk->batches[size].start = g_new(Unset, (size_t)size * FULL_BATCH);

    const size_t words = (size_t)bulk->count * bulk->width * bulk->count + 1;
    bulk->allowed = memset(g_new(guint64, words), 0xff, words * sizeof(guint64));
    for (int index = 0; index < store->network->constraint_count; index++) {
        int ends[WORD_BITS];
        const int count = list_ends(store, constraint_of(store, index), ends);

        for (int i = 1; i < count; i++)
            for (int j = 0; j < i; j++)
                add_conflicts(bulk, store, (Check){index, ends[i], ends[j]}, slot_of[ends[i]],
                              slot_of[ends[j]]);
    }
    return bulk;
}

/* Moves the variable with the fewest values to the end. `smallest` is its size and its place in one
 * number, which needs no branch to keep the least of. */
static inline void put_last(Unset *node, int size, int smallest)
{
    const Unset chosen = node[smallest % WORD_BITS];

    node[smallest % WORD_BITS] = node[size - 1];
    node[size - 1] = chosen;
}

/* Tries the values of the nodes that have `below` + 1 variables, until none is left or the batch of
 * their children is full. Returns how many solutions that finds. */
static inline __attribute__((always_inline)) guint64 expand(Bulk *bulk, int below, Counts *counts)
{
    Batch *parents = &bulk->batches[below + 1], *children = &bulk->batches[below];
    const Unset *first = parents->start, *full = children->start + below * FULL_BATCH;
    const guint64 *table = bulk->allowed, width = bulk->width, count = bulk->count;
    Unset *end = parents->end, *child = children->end;
    guint64 nodes = 0, consistent = 0, solutions = 0;

    for (; end > first && child < full; nodes++) {
        Unset *chosen = end - 1;
        const Unset *others = chosen - below;
        const guint64 untried = chosen->domain & (chosen->domain - 1);
        const guint64 *allowed =
            table + (chosen->slot * width + lowest_bit(chosen->domain)) * count;
        int smallest = INT_MAX;

        chosen->domain = untried;
        end -= (below + 1) & -(untried == 0);
        for (int i = 0; i < below; i++) {
            child[i] = (Unset){others[i].domain & allowed[others[i].slot], others[i].slot};
            smallest = MIN(smallest, __builtin_popcountll(child[i].domain) * WORD_BITS + i);
        }

        const bool is_alive = smallest >= WORD_BITS;
        consistent += is_alive;
        if (below == 1) {
            solutions += (guint64)(smallest / WORD_BITS); /* each value of the last variable */
            continue;
        }
        put_last(child, below, smallest);
        child += below & -is_alive;
    }
    parents->end = end;
    children->end = child;
    counts->nodes += nodes + solutions;
    counts->consistent += consistent + solutions;
    counts->checks += nodes * (guint64)below;
    return solutions;
}

#ifdef __x86_64__
/* A portable build may not assume the instruction that counts bits, but it may ask. */
__attribute__((target("popcnt"))) static guint64 expand_with_popcnt(Bulk *bulk, int below,
                                                                    Counts *counts)
{
    return expand(bulk, below, counts);
}
#endif

static guint64 expand_quickly(Bulk *bulk, int below, Counts *counts)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("popcnt"))
        return expand_with_popcnt(bulk, below, counts);
#endif
    return expand(bulk, below, counts);
}

/* The size of the nodes to expand next: the least whose batch is half full, or else the greatest
 * that has any. 0 if all are done. */
static int next_size(const Bulk *bulk, int top)
{
    int greatest = 0;

    for (int size = 2; size <= top; size++) {
        const Batch *batch = &bulk->batches[size];

        if (batch->end - batch->start >= size * FULL_BATCH / 2)
            return size;
        if (batch->end > batch->start)
            greatest = size;
    }
    return greatest;
}

/* The place in its domain of the value that a slot's variable is set to. */
static gint64 place_of(const Bulk *bulk, const BtStore *store, int slot)
{
    const int var = bulk->variable[slot];

    return store->context.values[var] - store->domains[var].origin;
}

/* A slot's values in the store, that go with all the variables which are set. */
static guint64 checked_values(const Bulk *bulk, const BtStore *store, int slot)
{
    guint64 values = bulk->possible[slot] & store->domains[bulk->variable[slot]].bits;

    if (!is_unset(store, bulk->variable[slot]))
        values &= bit(place_of(bulk, store, slot));
    for (int other = 0; other < bulk->count; other++)
        if (!is_unset(store, bulk->variable[other]))
            values &= *entry(bulk, other, place_of(bulk, store, other), slot);
    return values;
}

/* Has the worker's current node wait, alone. False if it is dead. */
static bool start_batches(Bulk *bulk, const BtStore *store)
{
    Unset *node = bulk->batches[store->unset_count].start;
    int filled = 0, smallest = INT_MAX;

    for (int size = 1; size <= bulk->count; size++)
        bulk->batches[size].end = bulk->batches[size].start;
    for (int slot = 0; slot < bulk->count; slot++) {
        const guint64 values = checked_values(bulk, store, slot);

        if (!values)
            return false;
        if (is_unset(store, bulk->variable[slot])) {
            smallest = MIN(smallest, count_bits(values) * WORD_BITS + filled);
            node[filled++] = (Unset){values, slot};
        }
    }
    put_last(node, filled, smallest);
    bulk->batches[filled].end = node + filled;
    return true;
}

bool count_in_bulk(Bulk *bulk, Worker *worker)
{
    BtStore *store = &worker->search->store;

    if (!bulk || store->unset_count < 2)
        return false;
    if (!start_batches(bulk, store))
        return true;
    for (int size = store->unset_count; size > 0 && !is_stopped(store);
         size = next_size(bulk, store->unset_count)) {
        const guint64 nodes = store->counts.nodes;

        if (!worker_count(worker, expand_quickly(bulk, size - 1, &store->counts), 0))
            stop_search(worker->search);
        count_work(store, (gint64)(store->counts.nodes - nodes));
    }
    return true;
}
