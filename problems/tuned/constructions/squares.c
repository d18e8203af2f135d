/* Squares that a formula gives. If one large square is wanted, that is the answer. Otherwise `auto`
 * tries the formula's number first in each cell, so it finds the first with no backtracking. */
#include "tuned/tuned.h"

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

/* The cyclic Latin square: each row is the one above, shifted by one place. */
static int cyclic_square(int n, int row, int column)
{
    return (row + column) % n + 1;
}

typedef struct {
    int cells;
    int numbers[]; /* row by row */
} Square;

static int square_first(const BtView *view, int cell, int number)
{
    return number != ((const Square *)bt_data(view))->numbers[cell];
}

static bool offer_square(BtJob *job, const void *data)
{
    const Square *square = data;

    return offer_formula(job, square->numbers, square->cells);
}

static void tune(BtModel *model, int (*formula)(int n, int row, int column))
{
    const int n = bt_int(model, "n");
    Square *square = bt_alloc(model, 1, sizeof(Square) + sizeof(int) * n * n);

    square->cells = n * n;
    for (int cell = 0; cell < n * n; cell++)
        square->numbers[cell] = formula(n, cell / n, cell % n);
    bt_prefer_values(model, square_first, square);
    bt_tuned_solver(model, offer_square, square);
}

void magic_square_tune(BtModel *model)
{
    tune(model, classic_square);
}

void latin_square_tune(BtModel *model)
{
    tune(model, cyclic_square);
}
