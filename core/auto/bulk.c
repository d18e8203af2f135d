/* Counting a subtree at full speed, when every constraint is between two variables and there are
 * at most 64 variables of at most 64 values.
 *
 * It is forward checking with the fewest values first. A domain is one word, and each level has a
 * copy of those that are still unset, so there is nothing to undo and no trail to keep. */
#include "auto/books.h"

enum { MOST = 64, NODES_BETWEEN_LOOKS = 1 << 14 };

typedef struct {
    guint64 untried;        /* values of this level's variable */
    const guint64 *choices; /* its part of the table */
    guint64 domain[MOST];   /* of the variables below this level */
    guint8 slot[MOST];      /* which variables those are */
} Level;

struct Bulk {
    int count;
    int variable[MOST]; /* in each slot */
    int width;          /* the most values that a variable has */
    guint64 *allowed;   /* [slot][value][other slot]: what a choice leaves of another domain */
    Level levels[MOST]; /* by how many variables are below */
};

void bulk_free(Bulk *bulk)
{
    if (bulk)
        g_free(bulk->allowed);
    g_free(bulk);
}

static bool suits(const BtSearch *search)
{
    const Network *network = search->network;
    int count = 0;

    for (int var = 0; var < network->variable_count; var++)
        if (search->level_of[var] != 0 && (++count > MOST || network->size[var] > MOST))
            return false;
    for (int index = 0; index < network->constraint_count; index++) {
        const Constraint *constraint = constraint_of(search, index);
        int ends = 0;

        for (int i = 0; i < constraint->count; i++)
            ends += search->level_of[member(constraint, i)] != 0;
        if (constraint->kind == PREFIX ||
            (ends > 1 && !constraint->means_different && !search->booster->is_tabled[index]))
            return false;
    }
    return true;
}

static void fill_row(BtSearch *search, const int *slot_of, int var, int place, guint64 *row)
{
    const Network *network = search->network;
    const Booster *booster = search->booster;
    const Span masks = booster->has_masks[var] ? masks_of(search, var, place) : (Span){0, 0};

    for (int i = masks.start; i < masks.end; i++)
        row[slot_of[booster->masks.items[i].variable]] &= booster->masks.items[i].allowed;
    FOR_EACH_TIE (tie, network, var) {
        const Constraint *constraint = constraint_of(search, *tie);

        for (int i = 0; constraint->means_different && i < constraint->count; i++) {
            const int other = member(constraint, i);
            const gint64 same = (gint64)network->low[var] + place - network->low[other];

            if (search->level_of[other] != 0 && same >= 0 && same < MOST)
                row[slot_of[other]] &= ~(G_GUINT64_CONSTANT(1) << same);
        }
    }
}

static Bulk *bulk_new(BtSearch *search)
{
    const Network *network = search->network;
    g_autofree int *slot_of = g_new0(int, network->variable_count);
    Bulk *bulk = g_new0(Bulk, 1);

    for (int var = 0; var < network->variable_count; var++) {
        if (search->level_of[var] != 0) {
            slot_of[var] = bulk->count;
            bulk->variable[bulk->count++] = var;
            bulk->width = MAX(bulk->width, network->size[var]);
        }
    }

    const size_t words = (size_t)bulk->count * bulk->width * bulk->count + 1;
    bulk->allowed = memset(g_new(guint64, words), 0xff, words * sizeof(guint64));
    for (int slot = 0; slot < bulk->count; slot++) {
        const int var = bulk->variable[slot];

        for (guint64 rest = search->booster->root_domains[network->first_word[var]]; rest;
             rest &= rest - 1) {
            const int place = __builtin_ctzll(rest);

            fill_row(search, slot_of, var, place,
                     bulk->allowed + (slot * bulk->width + place) * bulk->count);
        }
    }
    return bulk;
}

/* `level` holds `below` + 1 domains. Takes out the one at `place`, to be branched on. */
static inline void branch_on(const Bulk *bulk, Level *level, int below, int place)
{
    level->untried = level->domain[place];
    level->choices = bulk->allowed + level->slot[place] * bulk->width * bulk->count;
    level->domain[place] = level->domain[below];
    level->slot[place] = level->slot[below];
}

/* Goes on from the level with `*below` variables under it, until the subtree is done (*below is
 * then `top` + 1) or it is time to look at the limits. */
static inline __attribute__((always_inline)) guint64 advance(Bulk *bulk, int top, int *place,
                                                             Counts *counts)
{
    guint64 solutions = 0, nodes = 0, consistent = 0, checks = 0;
    int below = *place;

    while (below <= top && nodes < NODES_BETWEEN_LOOKS) {
        Level *level = &bulk->levels[below], *next = level - 1;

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
            smallest = MIN(smallest, __builtin_popcountll(next->domain[i]) * MOST + i);
        }
        nodes++;
        checks += (guint64)below;
        if (smallest < MOST)
            continue;
        consistent++;
        if (below == 1)
            solutions += (guint64)(smallest / MOST); /* each value of the last variable is one */
        else
            branch_on(bulk, next, --below, smallest % MOST);
    }
    *place = below;
    counts->nodes += nodes + solutions;
    counts->consistent += consistent + solutions;
    counts->checks += checks;
    return solutions;
}

#ifdef __x86_64__
/* A portable build may not assume the instruction that counts bits, but it may ask. */
__attribute__((target("popcnt"))) static guint64 advance_with_popcnt(Bulk *bulk, int top,
                                                                     int *place, Counts *counts)
{
    return advance(bulk, top, place, counts);
}
#endif

static guint64 advance_quickly(Bulk *bulk, int top, int *place, Counts *counts)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("popcnt"))
        return advance_with_popcnt(bulk, top, place, counts);
#endif
    return advance(bulk, top, place, counts);
}

static void count_below(BtSearch *search, Bulk *bulk)
{
    const int top = search->unset_count - 1;
    Level *level = &bulk->levels[top];
    int filled = 0, smallest = INT_MAX;

    for (int slot = 0; slot < bulk->count; slot++) {
        const int var = bulk->variable[slot];

        if (is_unset(search, var)) {
            smallest = MIN(smallest, domain_size(search, var) * MOST + filled);
            level->slot[filled] = (guint8)slot;
            level->domain[filled++] = *domain_of(search, var);
        }
    }
    branch_on(bulk, level, top, smallest % MOST);
    for (int below = top; below <= top && !search->context.stopped;) {
        record_solutions(search, advance_quickly(bulk, top, &below, &search->tally.counts));
        look_at_limits(search);
    }
}

bool count_subtree_in_bulk(BtSearch *search)
{
    Booster *booster = search->booster;

    if (!search->plan->counts_in_bulk || search->level < search->route_length ||
        search->unset_count < 2)
        return false;
    if (!booster->tried_bulk && suits(search))
        booster->bulk = bulk_new(search);
    booster->tried_bulk = true;
    if (booster->bulk)
        count_below(search, booster->bulk);
    return booster->bulk != NULL;
}
