/* Graphviz. */
#pragma once

#include "tree/figure.h"
#include "tree/tidy.h"

/* Does the job of tidy_layout with Graphviz's dot, which takes quadratic time. */
#define DOT_MAX_NODES 2500
bool dot_layout(TidyNode *nodes, int count, GError **error);

/* A node's board as a table, in Graphviz's HTML-like markup, with a number above and lines of text
 * below. The problem must have a grid. */
void append_board_table(GString *markup, const Figure *figure, const Position *position,
                        const char *number, char **lines);
