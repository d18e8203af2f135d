/* Langford pairings: line up 1, 1, 2, 2, ..., n, n with k numbers between the two k's, as in
 * 3 1 2 1 3 2. Variable k - 1 is the place of the first k, which settles that of the second. */
#include <backtrack.h>

static int second_place(int var, int place)
{
    return place + var + 2;
}

static bool apart(const BtView *view, int var, int place, int other, int other_place)
{
    const int second = second_place(var, place), other_second = second_place(other, other_place);

    if (place == other_place || place == other_second)
        return bt_reject(view, "the first %d falls on a %d", var + 1, other + 1);
    if (second == other_place || second == other_second)
        return bt_reject(view, "the second %d falls on a %d", var + 1, other + 1);
    return true;
}

static void write_pair(const BtView *view, int var, int place)
{
    bt_put_text(view, 0, place, "%d", var + 1);
    bt_put_text(view, 0, second_place(var, place), "%d", var + 1);
}

static bool no_pairings(G_GNUC_UNUSED BtJob *job, G_GNUC_UNUSED const void *data)
{
    return true;
}

static void build(BtModel *model)
{
    const int n = bt_int(model, "n");

    for (int k = 1; k <= n; k++)
        bt_set_name(model, bt_add_positions(model, "place", 1, 2 * n - k - 1), "place%d", k);
    bt_require_all_pairs(model, apart, NULL);

    bt_board(model, 1, 2 * n, BT_PLAIN);
    bt_board_place(model, write_pair, NULL);
    bt_promise_board_symmetry(model, BT_FLIP_LEFT_RIGHT);

    /* The two places of k add up to an odd number just when k is even. So n/2 of these sums are
     * odd, and their total, 1 + 2 + ... + 2n, is odd just when n is. Where the two disagree,
     * `auto` need not search. */
    if (n / 2 % 2 != n % 2) {
        bt_tuned_solver(model, no_pairings, NULL);
        bt_tuned_counter(model, no_pairings, NULL);
    }
}

BT_PROBLEM(.name = "langford",
           .summary = "Line up two each of 1 to n, with k numbers between the k's",
           .params = BT_PARAMS({"n", BT_INT, "4", .min = 1, .max = 100, .help = "how many pairs"}),
           .examples = BT_WORDS("1", "2", "3", "4", "5"), .build = build);
