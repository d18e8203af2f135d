/* A walk through the visible tree, which keeps the assignment of the node that it is at. */
#pragma once

#include "tree/record/tree.h"

/* `values`, `path` and `pruned` are always those of `node`. */
typedef struct {
    const Tree *tree;
    int node;
    int *values;        /* BT_UNSET where unset */
    GArray *path;       /* the Decisions made, from the root of the search */
    GArray *pruned;     /* the ValueRanges struck out on the way */
    GPtrArray *domains; /* of the last walk_position, or NULL */
} Walk;

/* Starts above the root of the figure. */
Walk *walk_new(const Tree *tree);
void walk_free(Walk *walk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Walk, walk_free)

/* Goes by way of the nearest common ancestor, so it is quickest if nodes are taken in order. */
void walk_to(Walk *walk, int node);

/* The values of the node: for a solution found above full depth, all of them. */
const int *walk_values(const Walk *walk);
/* The node as a board would show it. Good until the next move. */
Position walk_position(Walk *walk);

/* An assignment of the given variables alone. Free it with g_free. */
int *given_values(const BtModel *model);
