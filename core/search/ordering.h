/* The machinery under the variable and value orderings. */
#pragma once

#include "store/store.h"

typedef struct Tournament Tournament;
typedef struct Degrees Degrees;

typedef struct {
    Tournament *tournament; /* NULL if each choice looks at all the variables */
    IntStack candidates;
    Degrees *degrees; /* NULL until an ordering asks for one */
} Ordering;

/* ---- ordering.c ---- */

void ordering_init(BtSearch *search);
void ordering_clear(BtSearch *search);
int best_ranked_variable(BtSearch *search);
/* The variable's values, the best first, in the search's scratch list. */
const IntStack *order_values(BtSearch *search, int var);

/* ---- degrees.c ---- */

void degrees_free(Degrees *degrees, int variable_count);
/* `change` is -1 just after `var` is set, and +1 just before it is unset. */
void update_degrees(BtSearch *search, int var, int change);
void weigh_dead_end(BtSearch *search);
