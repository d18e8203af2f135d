/* The verbs of local search, which mends a full assignment and has no tree. */
#pragma once

#include <backtrack.h>

typedef struct Repair Repair;

Repair *repair_new(BtSearch *search);
void repair_free(Repair *repair);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Repair, repair_free)

/* The next variable to give a value to: each unset one in turn, and after that one at random of
 * those in a conflict. False once there is no conflict (the solution is then recorded), or when
 * a limit is hit. */
bool repair_next_variable(Repair *repair, int *var);

/* How many constraints that variable would break with `value`, counting no further than `enough`.
 */
int repair_conflicts(Repair *repair, int value, int enough);

/* Gives that variable a value. This is a move, and counts as a node. */
void repair_move(Repair *repair, int value);
