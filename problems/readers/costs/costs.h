/* Matrices of costs, as `tsp` and `assignment` use them. docs/formats.md describes the files. */
#pragma once

#include "readers/matrix/input.h"
#include "readers/matrix/matrix.h"

#include <backtrack/private.h>

#define COSTS_MAX_SIZE 2000 /* rows, and columns */

typedef struct {
    int rows, columns;
    gint64 *entries;                                    /* row by row */
    const char *const *row_names, *const *column_names; /* each ends with NULL, or is NULL */
    bool is_transposed;                                 /* from the way that it was given */
    int places;    /* an entry is a cost times 10 to this power */
    gint64 step;   /* an entry divided by this fits an int */
    double *x, *y; /* where the cities lie on a map, or NULL */
} Costs;

/* Each reads a file, or rows joined by slashes: 0,4/3,0. The model owns the result. On a fault they
 * refuse and give NULL. Distances are square, with NO_EDGE on the diagonal, and may come from
 * a list of points or a TSPLIB file. The result is also the model's input_of. */
const Costs *costs_read(BtModel *model, const char *word);
const Costs *distances_read(BtModel *model, const char *word);

static inline gint64 cost_at(const Costs *costs, int row, int column)
{
    return costs->entries[row * costs->columns + column];
}

/* An int that rises with the cost, for bt_prefer_values. */
static inline int cost_rank(const Costs *costs, int row, int column)
{
    return (int)MIN(cost_at(costs, row, column) / costs->step, INT_MAX);
}

/* The costs with rows and columns exchanged. */
const Costs *costs_transposed(BtModel *model, const Costs *costs);

/* Places the cities in a plane to suit their distances. False unless all are positive. */
bool guess_map(const Costs *costs, double *x, double *y);

/* The bound `path`, the cost so far, holds only if no cost is negative. Refuses it otherwise. */
void costs_allow_path_bound(BtModel *model, const Costs *costs);
