/* More that a build function may say, beyond puzzle.h: goals, state, labels and promises. */
#pragma once

#include <backtrack/puzzle.h>

G_BEGIN_DECLS

/* A larger model is refused. */
#define BT_MAX_VARIABLES 10000000
#define BT_MAX_VALUES INT_MAX /* of one variable */

/* As bt_add_named, but value i is shown as numbers[i]: for sets with gaps, and numbers past an
 * int. */
BT_API int bt_add_listed(BtModel *model, const char *stem, int count, const gint64 *numbers,
                         int size);

/* Values are tried upward unless this is called: "take it" (1) before "leave it" (0). */
BT_API void bt_try_highest_first(BtModel *model);

/* Ends the whole run with an error, as an overflow must. Returns false. */
BT_API bool bt_abort(const BtView *view, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* What the constraints added from now on are called when one fails; NULL for nothing special. */
BT_API void bt_name_constraints(BtModel *model, const char *name);

/* Makes the variables a sequence of moves: declare as many as the longest solution needs. The test
 * is asked about the first `moves` of them, from none up, once they have passed the constraints. A
 * sequence that reaches a goal is a solution and goes no further, so the later variables stay
 * BT_UNSET. A constraint bears only on the moves that are made. As with a prefix test, the order of
 * the variables is fixed. */
typedef bool (*BtGoalTest)(const BtView *view, int moves);
BT_API void bt_require_goal(BtModel *model, BtGoalTest test, const void *data);

/* A block of `size` bytes, zero at first, that follows the search: `push` runs when a variable has
 * been set, before any test, and `pop` must undo it. Pair and scope tests may not read it. */
typedef void (*BtStateChange)(const BtView *view, void *state, int var, int value);
BT_API void bt_keep_state(BtModel *model, size_t size, BtStateChange push, BtStateChange pop,
                          const void *data);
/* The block, as it is at this node. */
BT_API const void *bt_state(const BtView *view);

/* Solutions above full depth. If the values so far extend to exactly one solution, the callback
 * may write the missing values into `values` and return true. */
typedef bool (*BtFinish)(const BtView *view, int *values);
BT_API void bt_finish_early(BtModel *model, BtFinish finish, const void *data);

/* Labels, written with bt_say: for one choice ("with 3", in place of "x1 = 1"), and for a whole
 * assignment, partial or full ("3 + 5 = 8"). */
typedef void (*BtChoiceLabel)(const BtView *view, int var, int value);
typedef void (*BtNodeLabel)(const BtView *view);
BT_API void bt_label_choices(BtModel *model, BtChoiceLabel label, const void *data);
BT_API void bt_label_nodes(BtModel *model, BtNodeLabel label, const void *data);

/* Promises add no constraint: they state what the constraints already imply. `verify` tests them.
 */

/* The constraints added so far are the puzzle's rules. Any added later only prune: they save work,
 * and reject nothing that keeps the rules. */
BT_API void bt_promise_rules_complete(BtModel *model);
/* No solution uses a value twice. Allows the `perm` mod. */
BT_API void bt_promise_permutation(BtModel *model);
/* All variables have the same values, and renaming the values turns a solution into a solution. If
 * there is an objective, renaming them to the lowest ones in any order never makes it worse. */
BT_API void bt_promise_interchangeable_values(BtModel *model);
/* There is no solution, for a reason that a search would take long to find. `auto` answers with
 * the reason at once; the other strategies search as usual. */
BT_API void bt_promise_no_solution(BtModel *model, const char *format, ...) G_GNUC_PRINTF(2, 3);

G_END_DECLS
