/* A random binary CSP, by model B: exactly so many pairs of variables are constrained, and each
 * forbids exactly so many pairs of values. As the tightness rises, instances go from having many
 * solutions to having none, and the hardest lie at the change: the phase transition. */
#include <backtrack.h>

#include <math.h>

enum { MOST_TABLE_ENTRIES = 1 << 26 };

typedef struct {
    int values;
    bool forbids[]; /* by the lower variable's value, then the higher's */
} Table;

static bool is_allowed(const BtView *view, int var, int value, int other, int other_value)
{
    const Table *table = bt_data(view);
    const int row = var < other ? value : other_value, column = var < other ? other_value : value;

    if (table->forbids[(row - 1) * table->values + column - 1])
        return bt_reject(view, "forbidden with %s = %d", bt_name(view, other), other_value);
    return true;
}

/* Selection sampling: asked about each of `left` things in turn, it picks exactly `*wanted`. */
static bool pick(GRand *random, int *wanted, int left)
{
    const bool picked = g_rand_int_range(random, 0, left) < *wanted;

    *wanted -= picked;
    return picked;
}

static const Table *random_table(BtModel *model, GRand *random, int d)
{
    Table *table = bt_alloc(model, 1, sizeof *table + (size_t)d * d);
    int wanted = (int)lround(bt_real(model, "tightness") * d * d);

    table->values = d;
    for (int i = 0; i < d * d; i++)
        table->forbids[i] = pick(random, &wanted, d * d - i);
    return table;
}

static void build(BtModel *model)
{
    const int n = bt_int(model, "n"), d = bt_int(model, "d");
    int left = n * (n - 1) / 2, wanted = (int)lround(bt_real(model, "density") * left);
    g_autoptr(GRand) random = g_rand_new_with_seed(bt_seed(model));

    if ((gint64)wanted * (d * d + 16) > MOST_TABLE_ENTRIES) {
        bt_refuse(model, "random: %d constraints on %d values are too many; lower n, d or density",
                  wanted, d);
        return;
    }
    bt_add_numbers(model, "x", n, 1, d);
    for (int a = 0; a < n; a++)
        for (int b = a + 1; b < n; b++)
            if (pick(random, &wanted, left--))
                bt_require_pairs(model, BT_VARS(a, b), is_allowed, random_table(model, random, d));

    bt_board(model, n, d, BT_PLAIN);
    bt_board_mark_rows(model, BT_MARK_DISC);
}

BT_PROBLEM(.name = "random", .summary = "A random binary CSP (model B), made from --seed",
           .params = BT_PARAMS({"n", BT_INT, "10", .min = 1, .max = 5000, .help = "variables"},
                               {"d", BT_INT, "4", .min = 1, .max = 1000, .help = "values of each"},
                               {"density", BT_REAL, "0.5", .max = 1,
                                .help = "share of the pairs of variables that are constrained"},
                               {"tightness", BT_REAL, "0.3", .max = 1,
                                .help = "share of the pairs of values that each forbids"}),
           .examples = BT_WORDS("2 2 1 0.5", "4 3 0.7 0.3", "6 3 0.5 0.3", "7 4 0.6 0.4"),
           .build = build);
