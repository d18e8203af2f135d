/* An assignment on its problem's board, in characters. */
#pragma once

#include <backtrack/private.h>

#define GRID_MAX_CELLS 1000000

gint64 grid_cell_count(const BtModel *model);

/* The cells that one variable's value fills, as an array of BtShape. */
GArray *squares_of(const BtModel *model, const int *values, int var);

typedef struct {
    bool as_matrix; /* 1 for a piece and 0 for none */
    bool unicode, colour;
} GridLook;

/* The board must have at most GRID_MAX_CELLS cells. Variables may be unset. */
void append_grid(GString *text, const BtModel *model, const int *values, GridLook look);

/* "(1, 2)" for each of those squares, each after a space. */
void append_squares(GString *text, const BtModel *model, const int *values, int var, int base);
