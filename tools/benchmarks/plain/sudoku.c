/* The solutions of all the sudokus in a file, whose boxes are N by N. It backtracks on bit masks,
 * and fills first the cell with the fewest values left. */
#include "plain.h"

enum { MOST = 25 };
typedef struct {
    unsigned *row, *column, *box; /* the values that each has */
} Cell;
static Cell blanks[MOST * MOST];

static void toggle(Cell cell, unsigned value)
{
    *cell.row ^= value;
    *cell.column ^= value;
    *cell.box ^= value;
}

static long count(int left, unsigned all)
{
    long total = left == 0 ? 1 : 0;
    unsigned values = 0;
    int best = 0;

    for (int i = 0, fewest = MOST + 1; i < left && fewest > 1; i++) {
        const unsigned open = all & ~(*blanks[i].row | *blanks[i].column | *blanks[i].box);

        if (__builtin_popcount(open) < fewest) {
            fewest = __builtin_popcount(values = open);
            best = i;
        }
    }
    for (const Cell cell = blanks[best]; values; values &= values - 1) {
        blanks[best] = blanks[left - 1];
        toggle(cell, values & -values);
        total += count(left - 1, all);
        toggle(cell, values & -values);
        blanks[left - 1] = blanks[best];
        blanks[best] = cell;
    }
    return total;
}

static long answer(int n)
{
    for (long total = 0;;) {
        unsigned rows[MOST] = {0}, columns[MOST] = {0}, boxes[MOST] = {0};
        int left = 0;

        for (int i = 0; i < n * n * n * n; i++) {
            const int row = i / (n * n), column = i % (n * n), clue = next_number();
            const Cell cell = {&rows[row], &columns[column], &boxes[row / n * n + column / n]};

            if (clue == 0)
                blanks[left++] = cell;
            else
                toggle(cell, 1U << (clue - 1));
        }
        if (feof(stdin))
            return total;
        total += count(left, (1U << n * n) - 1);
    }
}
