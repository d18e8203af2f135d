/* The items of a knapsack, from a file. docs/formats.md describes it. */
#pragma once

#include <backtrack.h>

/* Profits are scaled by 10 to the power of `profit_places`; weights and the capacity likewise. */
typedef struct {
    int count;
    gint64 *profits, *weights;
    gint64 capacity;
    const int *by_density; /* the items, by falling profit for weight; the problem sorts them */
    int profit_places, weight_places;
} Items;

/* The parameter `capacity`, if it is given, replaces the file's. False after a refusal. */
bool items_read(BtModel *model, const char *path, Items *items);
/* That parameter, in millionths. */
bool typed_capacity(BtModel *model, gint64 *millionths);
