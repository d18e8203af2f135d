/* How many more diagonals could fit?
 *
 * A diagonal in either of two neighbouring rows has one end on the line between them, and no two
 * diagonals share a point. So the two rows have room for no more diagonals than that line has
 * points within reach. A row alone has room for no more than it has open cells. Any way of cutting
 * the grid into single rows and pairs gives a bound, and so does any way of cutting it into
 * columns. We take the least. */
#include "diagonals.h"

#include <string.h>

typedef bool Flags[MAX_SIDE + 1][MAX_SIDE + 1];

/* What is left of the grid, seen as rows. For the columns we turn it over. */
typedef struct {
    int open_cells[MAX_SIDE];
    int points_in_reach[MAX_SIDE + 1];
} Lines;

static int best_cut(const Lines *lines, int rows)
{
    int room[MAX_SIDE + 1]; /* in the first so many rows */

    room[0] = 0;
    for (int done = 1; done <= rows; done++) {
        room[done] = room[done - 1] + lines->open_cells[done - 1];
        if (done >= 2)
            room[done] = MIN(room[done], room[done - 2] + lines->points_in_reach[done - 1]);
    }
    return room[rows];
}

int diagonals_room_left(const BtView *view, const Grid *grid)
{
    Flags used, reached;
    Lines across = {0}, down = {0};

    for (int row = 0; row <= grid->rows; row++) {
        memset(used[row], 0, grid->columns + 1);
        memset(reached[row], 0, grid->columns + 1);
    }
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++) {
            const int stroke = bt_value(view, row * grid->columns + column);
            if (stroke == RISING || stroke == FALLING)
                used[row][column + (stroke == RISING)] =
                    used[row + 1][column + (stroke == FALLING)] = true;
        }
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++) {
            bool open = false;
            if (bt_is_set(view, row * grid->columns + column))
                continue;
            for (int lean = 0; lean < 2; lean++)
                if (!used[row][column + lean] && !used[row + 1][column + 1 - lean])
                    open = reached[row][column + lean] = reached[row + 1][column + 1 - lean] = true;
            across.open_cells[row] += open;
            down.open_cells[column] += open;
        }
    for (int row = 0; row <= grid->rows; row++)
        for (int column = 0; column <= grid->columns; column++) {
            across.points_in_reach[row] += reached[row][column];
            down.points_in_reach[column] += reached[row][column];
        }
    return MIN(best_cut(&across, grid->rows), best_cut(&down, grid->columns));
}
