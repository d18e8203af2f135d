/* Applying the user's orderings: which variable is next, and in what order its values come.
 *
 * A scan of all variables at each node would be quadratic on a sparse problem. So when there are
 * many, they play a knock-out tournament, and only the matches of one whose rank may have changed
 * are replayed. */
#include "search/parts.h"

#include <math.h>

enum { FEW_VARIABLES = 128 };

struct Tournament {
    int depth;      /* how many orderings */
    double *ranks;  /* that many for each variable */
    int leaves;     /* a power of two */
    int *winner;    /* of match i, between 2i and 2i+1; BT_NO_VARIABLE if all below are set */
    IntSet touched; /* the variables whose rank may have changed */
};

void ordering_init(BtSearch *search)
{
    const Method *method = search->method;
    const int count = search->store.network->variable_count;

    /* A plugin's rank may depend on anything, so it has to be asked every time. */
    if (method->variable_orderings == 0 || count <= FEW_VARIABLES || !method->ranks_are_local)
        return;

    Tournament *tournament = search->ordering.tournament = g_new0(Tournament, 1);
    tournament->depth = method->variable_orderings;
    tournament->ranks = g_new0(double, (size_t)count * tournament->depth);
    tournament->leaves = 1 << g_bit_storage((gulong)count - 1);
    tournament->winner = new_filled(2 * (size_t)tournament->leaves, BT_NO_VARIABLE);
    tournament->touched = int_set_new(count);
    search->store.touched = &tournament->touched;
    for (int var = 0; var < count; var++)
        touch(&search->store, var);
}

void ordering_clear(BtSearch *search)
{
    Ordering *ordering = &search->ordering;

    if (ordering->tournament) {
        g_free(ordering->tournament->ranks);
        g_free(ordering->tournament->winner);
        int_set_free(&ordering->tournament->touched);
        g_free(ordering->tournament);
    }
    g_free(ordering->candidates.items);
    degrees_free(ordering->degrees, search->store.network->variable_count);
}

static int compare_ranks(const double *a, const double *b, int depth)
{
    for (int i = 0; i < depth; i++)
        if (a[i] != b[i])
            return a[i] < b[i] ? -1 : 1;
    return 0;
}

/* `left` has the lower index, so it wins a tie. */
static int play(const Tournament *tournament, int left, int right)
{
    if (left == BT_NO_VARIABLE || right == BT_NO_VARIABLE)
        return MAX(left, right);
    return compare_ranks(tournament->ranks + (size_t)right * tournament->depth,
                         tournament->ranks + (size_t)left * tournament->depth,
                         tournament->depth) < 0
               ? right
               : left;
}

static void replay_matches(BtSearch *search, int var)
{
    Tournament *tournament = search->ordering.tournament;
    int *winner = tournament->winner;
    int match = tournament->leaves + var;

    if (!is_unset(&search->store, var) && winner[match] == BT_NO_VARIABLE)
        return;
    winner[match] = is_unset(&search->store, var) ? var : BT_NO_VARIABLE;
    for (int i = 0; i < tournament->depth && is_unset(&search->store, var); i++)
        tournament->ranks[(size_t)var * tournament->depth + i] =
            search->method->variable_order[i]->rank_variable(search, var);
    for (match /= 2; match > 0; match /= 2) {
        const int before = winner[match];

        winner[match] = play(tournament, winner[2 * match], winner[2 * match + 1]);
        if (winner[match] == before && before != var)
            break;
    }
}

/* Each ordering in turn narrows the field to the variables that it ranks best. The loops write
 * every candidate and keep only some, which is quicker than a branch that cannot be guessed. */
static int scan_variables(BtSearch *search)
{
    const int first = next_frame(search)->first_unset, end = search->store.network->variable_count;
    int count = 0;

    RESERVE(search->ordering.candidates, search->store.unset_count + 1);
    int *candidates = search->ordering.candidates.items;
    for (int var = first; var < end; var++) {
        candidates[count] = var;
        count += is_unset(&search->store, var);
    }
    count_work(&search->store, count);
    for (int i = 0; i < search->method->variable_orderings && count > 1; i++) {
        const BtStrategy *ordering = search->method->variable_order[i];
        double best = INFINITY;
        int kept = 0;

        for (int j = 0; j < count; j++) {
            const double rank = ordering->rank_variable(search, candidates[j]);

            kept &= -(int)!(rank < best); /* a new best drops all that were kept */
            best = MIN(rank, best);
            candidates[kept] = candidates[j];
            kept += !(rank > best);
        }
        count = kept;
    }
    return candidates[0];
}

int best_ranked_variable(BtSearch *search)
{
    Tournament *tournament = search->ordering.tournament;

    if (!tournament)
        return scan_variables(search);
    count_work(&search->store, tournament->touched.count);
    for (int i = 0; i < tournament->touched.count; i++)
        replay_matches(search, tournament->touched.items[i]);
    int_set_clear(&tournament->touched);
    return tournament->winner[1];
}

static int compare_ranked_values(const void *a, const void *b, void *depth)
{
    return compare_ranks(a, b, GPOINTER_TO_INT(depth));
}

const IntStack *order_values(BtSearch *search, int var)
{
    const int depth = search->method->value_orderings;
    const double direction = model_of(search)->info.tries_highest_first ? -1 : 1;
    IntStack *values = &search->scratch;
    /* A row for each value: its ranks, then the value itself, which breaks the last ties. */
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, (guint)((depth + 1) * sizeof(double)));

    for (int value = BT_UNSET;
         bt_next_in_domain(search, var, &value) && !is_stopped(&search->store);) {
        double row[MAX_ORDERINGS + 1];

        for (int i = 0; i < depth; i++)
            row[i] = search->method->value_order[i]->rank_value(search, var, value);
        row[depth] = direction * value;
        count_work(&search->store, 1);
        g_array_append_vals(rows, row, 1);
    }
    g_array_sort_with_data(rows, compare_ranked_values, GINT_TO_POINTER(depth + 1));
    values->count = 0;
    for (guint i = 0; i < rows->len; i++) {
        const double *row = &g_array_index(rows, double, (size_t)i *(depth + 1));

        PUSH(*values, (int)(direction * row[depth]));
    }
    return values;
}
