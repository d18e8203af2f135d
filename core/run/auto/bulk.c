/* Counting a subtree at full speed, when every constraint is between two variables and there are
 * at most 64 variables of at most 64 values.
 *
 * It is forward checking with the fewest values first. A domain is one word, and each level has a
 * copy of those that are still unset, so there is nothing to undo and no trail to keep. */
#include "run/auto/bulk.h"

enum { WORD_BITS = 64, NODES_BETWEEN_POLLS = 1 << 14 };

/* One level of the subtree. */
typedef struct {
    guint64 untried;           /* values of this level's variable */
    const guint64 *choices;    /* its part of the table */
    guint64 domain[WORD_BITS]; /* of the variables below this level */
    guint8 slot[WORD_BITS];    /* which variables those are */
} BulkLevel;

struct Bulk {
    int count;
    int variable[WORD_BITS]; /* in each slot */
    int width;               /* the most values that a variable has */
    guint64 *allowed;        /* [slot][value][other slot]: what a choice leaves of another domain */
    BulkLevel levels[WORD_BITS]; /* by how many variables are below */
};

void bulk_free(Bulk *bulk)
{
    if (bulk)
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
    return true;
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
            bulk->variable[bulk->count++] = var;
            bulk->width = MAX(bulk->width, (int)store->domains[var].span);
        }
    }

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

/* `level` holds `below` + 1 domains. Takes out the one at `place`, to be branched on. */
static inline void branch_on(const Bulk *bulk, BulkLevel *level, int below, int place)
{
    level->untried = level->domain[place];
    level->choices = bulk->allowed + level->slot[place] * bulk->width * bulk->count;
    level->domain[place] = level->domain[below];
    level->slot[place] = level->slot[below];
}

/* Goes on from the level with `*resume_at` variables under it, until the subtree is done (that is
 * then `top` + 1) or it is time to look at the limits. */
static inline __attribute__((always_inline)) guint64 advance(Bulk *bulk, int top, int *resume_at,
                                                             Counts *counts)
{
    guint64 solutions = 0, nodes = 0, consistent = 0, checks = 0;
    int below = *resume_at;

    while (below <= top && nodes < NODES_BETWEEN_POLLS) {
        BulkLevel *level = &bulk->levels[below], *next = level - 1;

        if (!level->untried) {
            below++;
            continue;
        }

        const guint64 *allowed = level->choices + __builtin_ctzll(level->untried) * bulk->count;
        int smallest = INT_MAX; /* a size and a place in one number, so that no branch is needed */

        level->untried &= level->untried - 1;
        for (int i = 0; i < below; i++) {
            next->slot[i] = level->slot[i];
            next->domain[i] = level->domain[i] & allowed[level->slot[i]];
            smallest = MIN(smallest, __builtin_popcountll(next->domain[i]) * WORD_BITS + i);
        }
        nodes++;
        checks += (guint64)below;
        if (smallest < WORD_BITS)
            continue;
        consistent++;
        if (below == 1)
            solutions +=
                (guint64)(smallest / WORD_BITS); /* each value of the last variable is one */
        else
            branch_on(bulk, next, --below, smallest % WORD_BITS);
    }
    *resume_at = below;
    counts->nodes += nodes + solutions;
    counts->consistent += consistent + solutions;
    counts->checks += checks;
    return solutions;
}

#ifdef __x86_64__
/* A portable build may not assume the instruction that counts bits, but it may ask. */
__attribute__((target("popcnt"))) static guint64 advance_with_popcnt(Bulk *bulk, int top,
                                                                     int *resume_at, Counts *counts)
{
    return advance(bulk, top, resume_at, counts);
}
#endif

static guint64 advance_quickly(Bulk *bulk, int top, int *resume_at, Counts *counts)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("popcnt"))
        return advance_with_popcnt(bulk, top, resume_at, counts);
#endif
    return advance(bulk, top, resume_at, counts);
}

bool count_in_bulk(Bulk *bulk, Worker *worker)
{
    BtStore *store = &worker->search->store;
    const int top = store->unset_count - 1;
    int filled = 0, smallest = INT_MAX;

    if (!bulk || top < 1)
        return false;

    BulkLevel *level = &bulk->levels[top];
    for (int slot = 0; slot < bulk->count; slot++) {
        const int var = bulk->variable[slot];

        if (is_unset(store, var)) {
            smallest = MIN(smallest, (int)store->domains[var].size * WORD_BITS + filled);
            level->slot[filled] = (guint8)slot;
            level->domain[filled++] = store->domains[var].bits;
        }
    }
    branch_on(bulk, level, top, smallest % WORD_BITS);
    for (int below = top; below <= top && !is_stopped(store); store->poll(store))
        if (!worker_count(worker, advance_quickly(bulk, top, &below, &store->counts), 0))
            stop_search(worker->search);
    return true;
}
