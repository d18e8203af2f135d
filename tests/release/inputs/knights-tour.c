/* The knight's tour: visit every square once. Variable i is the square of step i, and squares are
 * numbered row by row. The tour need not end a move away from its start. */
#include <backtrack.h>

static const struct {
    int down, right;
} moves[] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};

static int board_size(const BtView *view)
{
    return *(const int *)bt_data(view);
}

static bool a_move_apart(const BtView *view, G_GNUC_UNUSED int step, int square, int other_step,
                         int other_square)
{
    const int n = board_size(view);

    return ABS((square / n - other_square / n) * (square % n - other_square % n)) == 2 ||
           bt_reject(view, "no move from %s", bt_value_name(view, other_step, other_square));
}

static void write_step(const BtView *view, int step, int square)
{
    bt_put_text(view, square / board_size(view), square % board_size(view), "%d", step + 1);
}

/* Warnsdorff's rule: go where the fewest ways lead on. Of those, go farthest from the centre. */
static int fewest_ways_on(const BtView *view, int step, int square)
{
    const int n = board_size(view), row = square / n, column = square % n;
    const int up = n - 1 - 2 * row, across = n - 1 - 2 * column;
    int ways = 0;

    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        const int to_row = row + moves[i].down, to_column = column + moves[i].right;
        bool open = to_row >= 0 && to_row < n && to_column >= 0 && to_column < n;

        for (int earlier = 0; open && earlier < step; earlier++)
            open = bt_value(view, earlier) != to_row * n + to_column;
        ways += open;
    }
    return ways * 2 * n * n - (up * up + across * across);
}

static bool no_tours(G_GNUC_UNUSED BtJob *job, G_GNUC_UNUSED const void *data)
{
    return true;
}

static void add_steps(BtModel *model, int n)
{
    g_auto(GStrv) squares = g_new0(char *, n *n + 1);

    for (int square = 0; square < n * n; square++)
        squares[square] = g_strdup_printf("r%dc%d", square / n + 1, square % n + 1);
    bt_add_named(model, "step", n * n, (const char *const *)squares);
}

static void build(BtModel *model)
{
    const int n = bt_int(model, "n");
    int given = 0, *size = BT_NEW(model, int, 1);
    const int *start = bt_ints(model, "start", &given);

    if (given != 2 || start[0] > n || start[1] > n) {
        bt_refuse(model, "start must be a row and a column from 1 to %d, such as start=1,1", n);
        return;
    }
    *size = n;
    add_steps(model, n);
    bt_give(model, 0, (start[0] - 1) * n + start[1] - 1);
    for (int step = 1; step < n * n; step++)
        bt_require_pairs(model, BT_VARS(step - 1, step), a_move_apart, size);
    bt_require_different(model, NULL, n * n, "visited at {other}");
    bt_promise_permutation(model);

    bt_board(model, n, n, BT_CHEQUERED);
    bt_board_place(model, write_step, size);

    bt_start_with(model, bt_line(model, 1, 1, n * n - 1), n * n - 1);
    bt_prefer_values(model, fewest_ways_on, size);
    /* Each move changes colour, so on an odd board a tour starts on the colour of the corners. */
    if (n % 2 == 1 && (start[0] + start[1]) % 2 == 1) {
        bt_tuned_solver(model, no_tours, NULL);
        bt_tuned_counter(model, no_tours, NULL);
    }
}

BT_PROBLEM(.name = "knights-tour", .summary = "Take a knight to every square of the board once",
           .params = BT_PARAMS({"n", BT_INT, "5", .min = 1, .max = 30, .help = "board size"},
                               {"start", BT_INTS, "1,1", .min = 1, .max = 30,
                                .help = "the first square's row and column, from the top left"}),
           .examples = BT_WORDS("1", "2", "3", "3 start=1,2", "4"), .build = build);
