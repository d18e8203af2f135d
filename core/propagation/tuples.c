/* Support in a whole constraint, with no cap: what generalised arc consistency asks.
 *
 * In general that is a search through the tuples of the other domains. For all-different it is a
 * matching of those variables with values, found by augmenting paths (Kuhn, 1955). */
#include "propagation/arcs.h"

/* Sets the scope's unset variables from `next` on, in turn, until the test passes. */
static bool extend_tuple(BtStore *store, const Constraint *constraint, int next)
{
    int *values = store->context.values;

    while (next < constraint->count && values[constraint->vars[next]] != BT_UNSET)
        next++;
    if (next == constraint->count || !constraint->type->waits_for_all) {
        count_checks(store, 1);
        if (!test_scope(&store->context, constraint))
            return is_stopped(store);
    }
    if (next == constraint->count)
        return true;

    const int var = constraint->vars[next];
    bool passed = false;
    while (!passed && next_value(store, var, &values[var]))
        passed = extend_tuple(store, constraint, next + 1);
    values[var] = BT_UNSET;
    return passed;
}

/* A value for each member of an all-different. Two values clash if its pair test fails on them. */
typedef struct {
    BtStore *store;
    const Constraint *constraint;
    int *values;     /* or BT_UNSET */
    bool *must_stay; /* it is set, or has been asked to move already */
} Pairing;

enum { NO_ONE = -1 };

/* The member whose value clashes with this one. A value that clashes with several is of no use, as
 * after a division by 0; then it is the asking member itself. */
static int holder_of(const Pairing *pairing, int place, int value)
{
    const Constraint *constraint = pairing->constraint;
    int holder = NO_ONE;

    for (int i = 0; i < constraint->count; i++) {
        if (pairing->values[i] == BT_UNSET)
            continue;
        count_checks(pairing->store, 1);
        if (!test_pair(&pairing->store->context, constraint, member(constraint, place), value,
                       member(constraint, i), pairing->values[i]))
            holder = holder == NO_ONE ? i : place;
    }
    return holder;
}

/* Gives a member a value that is free, or failing that, one whose holder can find another. */
static bool augment(Pairing *pairing, int place)
{
    const BtStore *store = pairing->store;
    int *values = pairing->values;

    pairing->must_stay[place] = true;
    for (int may_displace = 0; may_displace < 2; may_displace++) {
        for (int value = BT_UNSET; next_value(store, member(pairing->constraint, place), &value);) {
            const int holder = holder_of(pairing, place, value);

            values[place] = value;
            if (holder == NO_ONE || is_stopped(store))
                return true;
            if (may_displace && !pairing->must_stay[holder]) {
                const int held = values[holder];

                values[holder] = BT_UNSET;
                if (augment(pairing, holder))
                    return true;
                values[holder] = held;
            }
            values[place] = BT_UNSET;
        }
    }
    return false;
}

static bool has_matching(BtStore *store, const Constraint *constraint)
{
    g_autofree int *values = new_filled((size_t)constraint->count, BT_UNSET);
    g_autofree bool *must_stay = g_new(bool, constraint->count);
    Pairing pairing = {store, constraint, values, must_stay};

    for (int i = 0; i < constraint->count; i++) {
        const int value = store->context.values[member(constraint, i)];

        if (value != BT_UNSET && holder_of(&pairing, i, value) != NO_ONE)
            return false;
        values[i] = value;
    }
    for (int i = 0; i < constraint->count; i++) {
        for (int j = 0; values[i] == BT_UNSET && j < constraint->count; j++)
            must_stay[j] = store->context.values[member(constraint, j)] != BT_UNSET;
        if (values[i] == BT_UNSET && !augment(&pairing, i))
            return false;
    }
    return true;
}

bool has_whole_support(BtStore *store, Check check, int value)
{
    const Constraint *constraint = constraint_of(store, check.constraint);
    int *shown = &store->context.values[check.variable];

    if (is_stopped(store))
        return true;
    if (!has_scope_test(constraint) && !constraint->is_all_different)
        return arcs_of(store, check.constraint)->has_support(store, check, value);
    *shown = value;

    const bool is_supported = is_pairwise(constraint) ? has_matching(store, constraint)
                                                      : extend_tuple(store, constraint, 0);
    *shown = BT_UNSET;
    return is_supported || is_stopped(store);
}
