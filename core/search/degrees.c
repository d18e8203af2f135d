/* What the variable orderings measure: degrees, their weights, and the values left. The degrees are
 * counted the first time that one is asked for, and then follow each variable set and unset. */
#include "search/parts.h"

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

static int others_unset(BtSearch *search, int index, int var)
{
    return unset_in(&search->store, index) - is_unset(&search->store, var);
}

static Degrees *degrees_of(BtSearch *search)
{
    const Network *network = search->store.network;

    if (search->ordering.degrees)
        return search->ordering.degrees;

    Degrees *degrees = search->ordering.degrees = g_new0(Degrees, 1);
    degrees->plain = g_new0(gint64, network->variable_count);
    degrees->extra = g_new0(gint64, network->variable_count);
    degrees->dead_ends = g_new0(gint64, network->constraint_count);
    degrees->pair_weights = g_new0(GArray *, network->variable_count);
    for (int var = 0; var < network->variable_count; var++) {
        FOR_EACH_CONSTRAINT (index, network, var) {
            const int others = others_unset(search, *index, var);

            degrees->plain[var] +=
                is_pairwise(constraint_of(&search->store, *index)) ? others : others > 0;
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

void update_degrees(BtSearch *search, int var, int change)
{
    Degrees *degrees = search->ordering.degrees;
    const GArray *weights = degrees->pair_weights[var];

    FOR_EACH_CONSTRAINT (index, search->store.network, var) {
        const Constraint *constraint = constraint_of(&search->store, *index);

        /* A scope constraint matters to its members only once few of them are unset. */
        if (constraint->type->waits_for_all && unset_in(&search->store, *index) > 1)
            continue;
        for (int i = 0; i < constraint->count; i++) {
            const int other = member(constraint, i);

            if (other == var)
                continue;
            if (is_pairwise(constraint) || others_unset(search, *index, other) == 0) {
                degrees->plain[other] += change;
                degrees->extra[other] += change * degrees->dead_ends[*index];
            }
            touch(&search->store, other);
        }
    }
    for (guint i = 0; weights && i < weights->len; i++) {
        const PairWeight *weight = &g_array_index(weights, PairWeight, i);

        degrees->extra[weight->other] += change * weight->dead_ends;
    }
}

static void add_weight(BtSearch *search, int var)
{
    search->ordering.degrees->extra[var]++;
    touch(&search->store, var);
}

static void weigh_pair(BtSearch *search, int var, int other)
{
    GArray **weights = &search->ordering.degrees->pair_weights[var];
    guint i = 0;

    if (!*weights)
        *weights = g_array_new(FALSE, TRUE, sizeof(PairWeight));
    while (i < (*weights)->len && g_array_index(*weights, PairWeight, i).other != other)
        i++;
    g_array_set_size(*weights, MAX((*weights)->len, i + 1));
    g_array_index(*weights, PairWeight, i).other = other;
    g_array_index(*weights, PairWeight, i).dead_ends++;
    if (is_unset(&search->store, other))
        add_weight(search, var);
}

static void weigh(BtSearch *search, int index, int var, int other)
{
    const Constraint *constraint = constraint_of(&search->store, index);

    if (is_pairwise(constraint)) {
        if (other == BT_NO_VARIABLE)
            return;
        weigh_pair(search, var, other);
        weigh_pair(search, other, var);
        return;
    }
    search->ordering.degrees->dead_ends[index]++;
    for (int i = 0; i < constraint->count; i++)
        if (others_unset(search, index, constraint->vars[i]) > 0)
            add_weight(search, constraint->vars[i]);
}

void weigh_dead_end(BtSearch *search)
{
    const Failure *failure = &search->store.failure;

    if (failure->cause == BT_CAUSE_CONFLICT) {
        weigh(search, failure->check.constraint, failure->check.variable, failure->check.other);
    } else if (failure->cause == BT_CAUSE_WIPE_OUT && search->store.level > 0) {
        const BtStore *store = &search->store;
        const int var = failure->check.variable;
        const Reason last = store->trail.items[store->domains[var].last_change].reason;

        if (last.constraint >= 0)
            weigh(search, last.constraint, var, last.source);
    }
}

gint64 bt_degree(BtSearch *search, int var)
{
    return is_variable(search, "bt_degree", var) ? degrees_of(search)->plain[var] : 0;
}

gint64 bt_weighted_degree(BtSearch *search, int var)
{
    return is_variable(search, "bt_weighted_degree", var)
               ? bt_degree(search, var) + degrees_of(search)->extra[var]
               : 0;
}

/* For a strategy that prunes nothing: the values that agree with the variables that are set. */
G_GNUC_NO_INLINE static int count_values_left(BtSearch *search, int var)
{
    int left = 0;

    degrees_of(search); /* so that the variable is ranked again when a neighbour changes */
    const Slice arcs = list_past_arcs(search, var);
    for (int value = BT_UNSET;
         bt_next_in_domain(search, var, &value) && !is_stopped(&search->store);)
        left += count_conflicts(search, arcs, var, value, 1) == 0;
    search->path.arcs.count = arcs.start;
    return left;
}

HOT int bt_values_left(BtSearch *search, int var)
{
    if (!is_variable(search, "bt_values_left", var))
        return 0;
    if (!is_unset(&search->store, var))
        return 1;
    if (!has_trait(search, BT_PRUNES_DOMAINS))
        return count_values_left(search, var);
    return (int)search->store.domains[var].size;
}

/* How many values of the future variable of `arcs.start` its arcs rule out. Moves `arcs` past
 * those. A value that several constraints rule out counts once. */
static gint64 rule_out_of_next(BtSearch *search, Slice *arcs)
{
    const int future = search->path.arcs.items[arcs->start].future;
    Slice own = {arcs->start, arcs->start};
    gint64 ruled_out = 0;

    while (own.end < arcs->end && search->path.arcs.items[own.end].future == future)
        own.end++;
    for (int value = BT_UNSET; next_value(&search->store, future, &value);)
        ruled_out += count_conflicts(search, own, future, value, 1);
    arcs->start = own.end;
    return ruled_out;
}

gint64 bt_values_ruled_out(BtSearch *search, int var, int value)
{
    BtStore *store = &search->store;
    gint64 ruled_out = 0;

    if (!is_value(search, "bt_values_ruled_out", var, value) || !is_unset(store, var))
        return 0;

    const int holder = search->holder ? search->holder[value - store->network->lowest] : 0;
    set_variable(search, var, value, store->level + 1);

    const Slice arcs = list_future_arcs(search, var);
    for (Slice rest = arcs; rest.start < rest.end && !is_stopped(store);)
        ruled_out += rule_out_of_next(search, &rest);
    search->path.arcs.count = arcs.start;
    unset_variable(search, var);
    if (search->holder)
        search->holder[value - store->network->lowest] = holder;
    return ruled_out;
}
