/* Magic squares. Each cell is a variable. The numbers 1 to n*n are used once each, and every row,
 * every column and both diagonals have the same sum. */
#include <backtrack.h>

/* The view's data is the name of the line, whose n cells are the scope. */
static bool can_reach_sum(const BtView *view, const int *cells, int n)
{
    const char *line = bt_data(view);
    const int magic = n * (n * n + 1) / 2;
    int least = 0, most = 0, blanks = 0;

    /* At the least the blanks hold 1, 2, ...; at the most n*n, n*n - 1, ... */
    for (int i = 0; i < n; i++) {
        const bool blank = !bt_is_set(view, cells[i]);

        blanks += blank;
        least += blank ? blanks : bt_value(view, cells[i]);
        most += blank ? n * n + 1 - blanks : bt_value(view, cells[i]);
    }
    if (least > magic)
        return bt_reject(view, "%s: %s%d > %d", line, blanks ? "at least " : "", least, magic);
    if (most < magic)
        return bt_reject(view, "%s: %s%d < %d", line, blanks ? "at most " : "", most, magic);
    return true;
}

static void require_line(BtModel *model, int first, int step, char *name)
{
    const int n = bt_int(model, "n");

    bt_require_each_step(model, bt_line(model, first, step, n), n, can_reach_sum,
                         bt_own(model, name, g_free));
}

/* One magic square of each order but 2: the Siamese method for odd n, mirrored diagonals for
 * multiples of 4, and Conway's LUX method, which blows up an odd square, for the rest. */
static int classic_square(int n, int row, int column)
{
    enum { L, U, X };
    static const int blocks[][2][2] = {
        [L] = {{4, 1}, {2, 3}}, [U] = {{1, 4}, {2, 3}}, [X] = {{1, 4}, {3, 2}}};

    if (n % 2 == 1)
        return n * ((row + column + 1 + n / 2) % n) + (row + 2 * column + 1) % n + 1;
    if (n % 4 == 0) {
        const bool mirrored = row % 4 == column % 4 || row % 4 + column % 4 == 3;
        return mirrored ? n * n - (row * n + column) : row * n + column + 1;
    }

    const int below_middle = row / 2 - n / 4;
    int block = CLAMP(below_middle, L, X);
    if (column / 2 == n / 4 && (below_middle == 0 || below_middle == 1))
        block = block == L ? U : L;
    return 4 * (classic_square(n / 2, row / 2, column / 2) - 1) +
           blocks[block][row % 2][column % 2];
}

/* Blind search is lost from about n = 6, so `auto` tries the classic square's numbers first. */
static int classic_first(const BtView *view, int cell, int number)
{
    const int n = *(const int *)bt_data(view);

    return number != classic_square(n, cell / n, cell % n);
}

static void build(BtModel *model)
{
    const int n = bt_int(model, "n");

    bt_add_numbers(model, "x", n * n, 1, n * n);
    for (int cell = 0; cell < n * n; cell++)
        bt_set_name(model, cell, "r%dc%d", cell / n + 1, cell % n + 1);
    bt_require_different(model, NULL, n * n, "{value} is used at {other}");
    for (int i = 0; i < n; i++) {
        require_line(model, i * n, 1, g_strdup_printf("row %d", i + 1));
        require_line(model, i, n, g_strdup_printf("column %d", i + 1));
    }
    require_line(model, 0, n + 1, g_strdup("falling diagonal"));
    require_line(model, n - 1, n - 1, g_strdup("rising diagonal"));
    /* In order 4 the lines imply that the corners have the magic sum too, and this shows sooner. */
    if (n == 4)
        bt_require_each_step(model, BT_VARS(0, 3, 12, 15), can_reach_sum, "corners");
    bt_promise_permutation(model);

    bt_board(model, n, n, BT_PLAIN);
    bt_board_write_cells(model);
    bt_promise_board_symmetry(model, BT_TURNS_AND_FLIPS);

    int *size = BT_NEW(model, int, 1);
    *size = n;
    bt_prefer_values(model, classic_first, size);
}

BT_PROBLEM(.name = "magic-square",
           .summary = "Fill a grid so that rows, columns and diagonals have one sum",
           .params = BT_PARAMS({"n", BT_INT, "3", .min = 1, .max = 30, .help = "the order"}),
           .examples = BT_WORDS("1", "2", "3"), .build = build);
