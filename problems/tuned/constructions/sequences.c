/* Permutations and Langford pairings that a formula gives. */
#include "tuned/tuned.h"

/* The data is n, here and below. */
static bool offer_identity(BtJob *job, const void *data)
{
    const int n = GPOINTER_TO_INT(data);
    g_autofree int *values = g_new(int, n);

    for (int i = 0; i < n; i++)
        values[i] = i;
    return offer_formula(job, values, n);
}

static bool count_orders(BtJob *job, const void *data)
{
    BtCount orders = 1;

    if (bt_job_unique(job))
        return false;
    for (int k = 2; k <= GPOINTER_TO_INT(data); k++)
        orders = orders > TOO_MANY / k ? TOO_MANY : orders * k;
    if (takes_the_only_part(job))
        report_count(job, orders);
    return true;
}

void permutations_tune(BtModel *model)
{
    bt_tuned_solver(model, offer_identity, GINT_TO_POINTER(bt_int(model, "n")));
    bt_tuned_counter(model, count_orders, GINT_TO_POINTER(bt_int(model, "n")));
}

/* Davies's pairing (1959), for n = 4m or 4m - 1. Numbers that fall by twos and then rise again are
 * nested pairs. The line is four such nests, and a few single numbers that fill their gaps. */
static bool offer_pairing(BtJob *job, const void *data)
{
    const int n = GPOINTER_TO_INT(data), a = (n + 1) / 2 - 1, b = 2 * a, c = b + 1;
    const int d = n > c ? n : a;
    /* The ends of each run. The rest of the line holds only second places. */
    const int runs[][2] = {{b - 2, a + 1}, {a - 2, 1},     {b, b}, {1, a - 2},
                           {c, c},         {a + 1, b - 2}, {d, d}, {b - 1, a + 2},
                           {a - 1, 2},     {b, b},         {a, a}};
    g_autofree int *places = g_new(int, n);
    g_autofree bool *is_placed = g_new0(bool, n + 1);

    if (n <= MOST_SEARCHED)
        return false;
    for (int run = 0, place = 0; run < (int)G_N_ELEMENTS(runs); run++) {
        const int step = runs[run][0] < runs[run][1] ? 2 : -2;

        for (int k = runs[run][0]; k != runs[run][1] + step; k += step, place++) {
            if (!is_placed[k])
                places[k - 1] = place;
            is_placed[k] = true;
        }
    }
    return offer_formula(job, places, n);
}

void langford_tune(BtModel *model)
{
    bt_tuned_solver(model, offer_pairing, GINT_TO_POINTER(bt_int(model, "n")));
}
