/* Applying the user's orderings: which variable is next, and in what order its values come.
 *
 * A scan of all variables at each node would be quadratic on a sparse problem. So when there are
 * many, they play a knock-out tournament, and only the matches of one whose rank may have changed
 * are replayed. */
#include "search/search.h"

#include <math.h>

enum { FEW_VARIABLES = 128 };

struct Ranking {
    int depth;     /* how many orderings */
    double *ranks; /* that many for each variable */
    int leaves;    /* a power of two */
    int *winner;   /* of match i, between 2i and 2i+1; BT_NO_VARIABLE if all below are set */
    bool *is_touched;
    int *touched, touched_count;
};

void ranking_touch(Ranking *ranking, int var)
{
    ranking->touched[ranking->touched_count] = var;
    ranking->touched_count += !ranking->is_touched[var];
    ranking->is_touched[var] = true;
}

Ranking *ranking_new(const BtSearch *search)
{
    const int count = search->network->variable_count;

    /* A plugin's rank may depend on anything, so it has to be asked every time. */
    if (count <= FEW_VARIABLES || !search->plan->ranks_are_local)
        return NULL;

    Ranking *ranking = g_new0(Ranking, 1);
    ranking->depth = search->plan->variable_orderings;
    ranking->ranks = g_new0(double, (size_t)count * ranking->depth);
    ranking->leaves = 1 << g_bit_storage((gulong)MAX(count - 1, 1));
    ranking->winner = g_new(int, 2 * (size_t)ranking->leaves);
    for (int i = 0; i < 2 * ranking->leaves; i++)
        ranking->winner[i] = BT_NO_VARIABLE;
    ranking->is_touched = g_new0(bool, count);
    ranking->touched = g_new(int, (size_t)count + 1);
    for (int var = 0; var < count; var++)
        ranking_touch(ranking, var);
    return ranking;
}

void ranking_free(Ranking *ranking)
{
    if (!ranking)
        return;
    g_free(ranking->ranks);
    g_free(ranking->winner);
    g_free(ranking->is_touched);
    g_free(ranking->touched);
    g_free(ranking);
}

static int compare_ranks(const double *a, const double *b, int depth)
{
    for (int i = 0; i < depth; i++)
        if (a[i] != b[i])
            return a[i] < b[i] ? -1 : 1;
    return 0;
}

/* `left` has the lower index, so it wins a tie. */
static int play(const Ranking *ranking, int left, int right)
{
    if (left == BT_NO_VARIABLE || right == BT_NO_VARIABLE)
        return MAX(left, right);
    return compare_ranks(ranking->ranks + (size_t)right * ranking->depth,
                         ranking->ranks + (size_t)left * ranking->depth, ranking->depth) < 0
               ? right
               : left;
}

static void rank_again(BtSearch *search, int var)
{
    Ranking *ranking = search->ranking;
    int *winner = ranking->winner;
    int match = ranking->leaves + var;

    if (!is_unset(search, var) && winner[match] == BT_NO_VARIABLE)
        return;
    winner[match] = is_unset(search, var) ? var : BT_NO_VARIABLE;
    for (int i = 0; i < ranking->depth && is_unset(search, var); i++)
        ranking->ranks[(size_t)var * ranking->depth + i] =
            search->plan->variable_order[i]->rank_variable(search, var);
    for (match /= 2; match > 0; match /= 2) {
        const int before = winner[match];

        winner[match] = play(ranking, winner[2 * match], winner[2 * match + 1]);
        if (winner[match] == before && before != var)
            break;
    }
}

/* Each ordering in turn narrows the field to the variables that it ranks best. */
static int scan_variables(BtSearch *search)
{
    const int first = this_frame(search)[1].scan_start, end = search->network->variable_count;
    int count = 0;

    RESERVE(search->candidates, search->unset_count + 1);
    RESERVE(search->candidate_ranks, search->unset_count);
    int *candidates = search->candidates.items;
    double *ranks = search->candidate_ranks.items;
    for (int var = first; var < end; var++) {
        candidates[count] = var;
        count += is_unset(search, var);
    }
    spend(search, count);
    for (int i = 0; i < search->plan->variable_orderings && count > 1; i++) {
        const BtStrategy *ordering = search->plan->variable_order[i];
        double best = INFINITY;
        int kept = 0;

        for (int j = 0; j < count; j++) {
            ranks[j] = ordering->rank_variable(search, candidates[j]);
            best = MIN(ranks[j], best);
        }
        for (int j = 0; j < count; j++) {
            candidates[kept] = candidates[j];
            kept += !(ranks[j] > best);
        }
        count = kept;
    }
    return candidates[0];
}

int best_ranked_variable(BtSearch *search)
{
    Ranking *ranking = search->ranking;

    if (!ranking)
        return scan_variables(search);
    spend(search, ranking->touched_count);
    for (int i = 0; i < ranking->touched_count; i++)
        rank_again(search, ranking->touched[i]);
    while (ranking->touched_count > 0)
        ranking->is_touched[ranking->touched[--ranking->touched_count]] = false;
    return ranking->winner[1];
}

static int compare_ranked_values(const void *a, const void *b, void *depth)
{
    return compare_ranks(a, b, GPOINTER_TO_INT(depth));
}

Span order_values(BtSearch *search, int var)
{
    const int depth = search->plan->value_orderings;
    const double direction = search->network->model->info.tries_highest_first ? -1 : 1;
    const int start = search->ordered_values.count;
    /* A row for each value: its ranks, then the value itself, which breaks the last ties. */
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, (guint)((depth + 1) * sizeof(double)));

    for (int value = BT_UNSET;
         bt_next_in_domain(search, var, &value) && !search->context.stopped;) {
        double row[MAX_ORDERINGS + 1];

        for (int i = 0; i < depth; i++)
            row[i] = search->plan->value_order[i]->rank_value(search, var, value);
        row[depth] = direction * value;
        g_array_append_vals(rows, row, 1);
    }
    g_array_sort_with_data(rows, compare_ranked_values, GINT_TO_POINTER(depth + 1));
    for (guint i = 0; i < rows->len; i++)
        PUSH(search->ordered_values,
             (int)(direction * g_array_index(rows, double, (size_t)i *(depth + 1) + depth)));
    return (Span){start, search->ordered_values.count};
}
