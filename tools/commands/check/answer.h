/* Reading an answer as people type it: a list of values, name=value pairs, a board, (row, column)
 * pairs, or whatever `solve` printed. */
#pragma once

#include "cli/request.h"

#define GUESS_BASE (-1)

/* A value for each variable, or NULL. If `*base` is GUESS_BASE, it becomes 0 if the answer has a 0
 * where a position should be, and otherwise 1. Free the values with g_free. */
int *read_answer(Request *request, const BtModel *model, const char *text, int *base,
                 GError **error);
