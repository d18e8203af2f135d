/* When each node changes its sign, and so must be drawn afresh. */
#pragma once

#include "tree/formats/symbols.h"
#include "tree/layout/figure.h"

typedef struct {
    int step;
    Sign sign;
} SignChange;

/* For each node, an array of its Changes in order. The first is at the step that makes it. */
GPtrArray *find_changes(const Figure *figure);
