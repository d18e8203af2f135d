/* What the variable orderings measure. The books are opened the first time that one asks, and are
 * kept up to date from then on, as each variable is set and unset. */
#include "search/search.h"

/* The dead ends that pair constraints with one other variable have caused. */
typedef struct {
    int other;
    gint64 dead_ends;
} PairWeight;

struct Degrees {
    gint64 *plain;         /* constraints that a variable shares with another that is unset */
    gint64 *extra;         /* the dead ends that those have caused */
    gint64 *dead_ends;     /* of each scope constraint */
    GArray **pair_weights; /* of each variable, or NULL */
};

static int others_unset(const BtSearch *search, int index, int var)
{
    return search->unset_in[index] - is_unset(search, var);
}

static Degrees *degrees_of(BtSearch *search)
{
    const Network *network = search->network;

    if (search->degrees)
        return search->degrees;

    Degrees *degrees = search->degrees = g_new0(Degrees, 1);
    degrees->plain = g_new0(gint64, network->variable_count);
    degrees->extra = g_new0(gint64, network->variable_count);
    degrees->dead_ends = g_new0(gint64, network->constraint_count);
    degrees->pair_weights = g_new0(GArray *, network->variable_count);
    for (int var = 0; var < network->variable_count; var++) {
        FOR_EACH_TIE (tie, network, var) {
            const int others = others_unset(search, *tie, var);

            degrees->plain[var] += constraint_of(search, *tie)->kind == PAIRS ? others : others > 0;
        }
    }
    return degrees;
}

void degrees_free(Degrees *degrees, int variable_count)
{
    if (!degrees)
        return;
    for (int var = 0; var < variable_count; var++)
        g_clear_pointer(&degrees->pair_weights[var], g_array_unref);
    g_free(degrees->plain);
    g_free(degrees->extra);
    g_free(degrees->dead_ends);
    g_free(degrees->pair_weights);
    g_free(degrees);
}

void update_neighbours(BtSearch *search, int var, int change)
{
    Degrees *degrees = search->degrees;
    const GArray *weights = degrees->pair_weights[var];

    FOR_EACH_TIE (tie, search->network, var) {
        const Constraint *constraint = constraint_of(search, *tie);

        /* A scope constraint matters to its members only once few of them are unset. */
        if (constraint->kind == SCOPE && search->unset_in[*tie] > 1)
            continue;
        for (int i = 0; i < constraint->count; i++) {
            const int other = member(constraint, i);

            if (other == var)
                continue;
            if (constraint->kind == PAIRS || others_unset(search, *tie, other) == 0) {
                degrees->plain[other] += change;
                degrees->extra[other] += change * degrees->dead_ends[*tie];
            }
            if (search->ranking)
                ranking_touch(search->ranking, other);
        }
    }
    for (guint i = 0; weights && i < weights->len; i++) {
        const PairWeight *weight = &g_array_index(weights, PairWeight, i);

        degrees->extra[weight->other] += change * weight->dead_ends;
    }
}

static void add_weight(BtSearch *search, int var)
{
    search->degrees->extra[var]++;
    if (search->ranking)
        ranking_touch(search->ranking, var);
}

static void weigh_pair(BtSearch *search, int var, int other)
{
    GArray **weights = &search->degrees->pair_weights[var];
    guint i = 0;

    if (!*weights)
        *weights = g_array_new(FALSE, TRUE, sizeof(PairWeight));
    while (i < (*weights)->len && g_array_index(*weights, PairWeight, i).other != other)
        i++;
    g_array_set_size(*weights, MAX((*weights)->len, i + 1));
    g_array_index(*weights, PairWeight, i).other = other;
    g_array_index(*weights, PairWeight, i).dead_ends++;
    if (is_unset(search, other))
        add_weight(search, var);
}

static void weigh(BtSearch *search, int index, int var, int other)
{
    const Constraint *constraint = constraint_of(search, index);

    if (constraint->kind == PAIRS) {
        weigh_pair(search, var, other);
        weigh_pair(search, other, var);
        return;
    }
    search->degrees->dead_ends[index]++;
    for (int i = 0; i < constraint->count; i++)
        if (others_unset(search, index, constraint->vars[i]) > 0)
            add_weight(search, constraint->vars[i]);
}

void weigh_dead_end(BtSearch *search)
{
    const Failure *failure = &search->failure;

    if (failure->cause == BT_CAUSE_CONFLICT) {
        weigh(search, failure->constraint, failure->variable, failure->other);
    } else if (failure->cause == BT_CAUSE_WIPE_OUT && search->level > 0) {
        const Pruning *last = &search->trail.items[search->domains[failure->variable].last_pruning];

        weigh(search, last->constraint, last->variable, last->source);
    }
}

static bool is_variable(BtSearch *search, int var)
{
    if (var >= 0 && var < search->network->variable_count)
        return true;
    strategy_fault(search, "asks about a variable that does not exist");
    return false;
}

gint64 bt_degree(BtSearch *search, int var)
{
    return is_variable(search, var) ? degrees_of(search)->plain[var] : 0;
}

gint64 bt_weighted_degree(BtSearch *search, int var)
{
    return is_variable(search, var) ? bt_degree(search, var) + degrees_of(search)->extra[var] : 0;
}

int bt_values_left(BtSearch *search, int var)
{
    int left = 0;

    if (G_UNLIKELY(!is_variable(search, var)))
        return 0;
    if (search->words || !is_unset(search, var))
        return is_unset(search, var) ? domain_size(search, var) : 1;

    degrees_of(search); /* so that the variable is ranked again when a neighbour changes */
    const Span links = collect_past_links(search, var);
    for (int value = BT_UNSET; bt_next_in_domain(search, var, &value) && !search->context.stopped;)
        left += count_conflicts(search, links, var, value, 1) == 0;
    search->links.count = links.start;
    return left;
}
