/* For the tests of the puzzles' tuned code. Small instances are held to plain backtracking, and
 * larger ones to a textbook's table that the test works out. */
#pragma once

#include "support/solving.h"

int between(GRand *random, int lowest, int highest);
/* Adds a parameter, as in " name=1,2,3". */
void append_list(GString *words, const char *name, const int *numbers, int count);

/* Asks for so many solutions, each of which must pass the puzzle's own tests. */
const BtResult *solved(BtModel *model, BtOptions options);
/* The same solutions in the same order, the same first one, and the same count, also in shards. */
void expect_as_backtracking(const char *words, const char *strategy);
/* A run that is interrupted gives its best so far, and claims nothing. */
void expect_best_so_far(const char *words);

/* An entry of a table, and the cost of a step that cannot be taken. */
typedef struct {
    gint64 cost, ways;
} Cheapest;

enum { GAP = INT_MAX };

/* Adds the ways to reach `to` by one step from `from`. */
void relax_entry(Cheapest *to, Cheapest from, int cost);
