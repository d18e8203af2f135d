/* The verbs of `auto`. They do to a whole word of values what fc's verbs do to one. */
#pragma once

#include <backtrack.h>

typedef struct Booster Booster;

void booster_free(Booster *booster);

/* propagate.c. False if the node is dead. */
bool propagate_at_root(BtSearch *search);
bool propagate(BtSearch *search);

/* choose.c */
int booster_choose(BtSearch *search);
/* So that a part's search is the same whichever parts its thread has done before. */
void forget_dead_ends(BtSearch *search);

/* bulk.c. Counts all below the current node, if it can. */
bool count_subtree_in_bulk(BtSearch *search);
