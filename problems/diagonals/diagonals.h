/* What the files of the diagonals problem share. */
#pragma once

#include <backtrack.h>

enum { MAX_SIDE = 100, AS_MANY_AS_FIT = -1 };

/* The values of a cell. */
typedef enum { RISING, FALLING, BLANK } Stroke;

/* Cells are numbered row by row. The corners of the cells are called points. */
typedef struct {
    int rows, columns;
    int wanted; /* how many diagonals, or AS_MANY_AS_FIT */
} Grid;

/* bound.c: no way of filling the unset cells adds more diagonals than this. */
int diagonals_room_left(const BtView *view, const Grid *grid);

/* counter.c and solver.c: the tuned callbacks. Each is given the Grid. */
bool diagonals_count(BtJob *job, const void *data);
bool diagonals_solve(BtJob *job, const void *data);
