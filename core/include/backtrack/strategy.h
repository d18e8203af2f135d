/* A strategy is a recursive function over these verbs. The verbs count, report, undo, order and
 * stop, so every strategy is measured in the same way. core/strategies/bt.c is the place to start.
 *
 * A count may run a strategy on several threads at once, unless it has static variables. Its
 * tree can be shared out or estimated only if it chooses one variable at each node, and assigns the
 * values that bt_next_value gives. Any other runs on one thread, and refuses shards and estimates.
 *
 * A run in which the strategy leaves values untried, or rejects a node for no reason that the
 * engine can see, is partial. To rule values out for a reason of its own, a strategy prunes them.
 * With the trait BT_INCOMPLETE, such a pruning is taken for a guess, and makes the run partial too.
 *
 * The root is level 0, and the first variable chosen is at level 1. */
#pragma once

#include <backtrack/base.h>

G_BEGIN_DECLS

typedef enum {
    BT_PRUNES_DOMAINS = 1 << 0,  /* calls bt_prune */
    BT_JUMPS_BACK = 1 << 1,      /* calls bt_note_conflict and bt_jump_to */
    BT_FIXED_ORDER = 1 << 2,     /* cannot work under a variable ordering */
    BT_TESTS_AT_LEAVES = 1 << 3, /* accepts inner nodes unseen, so no bound applies to them */
    BT_LOCAL_SEARCH = 1 << 4,    /* calls bt_move, and has no tree */
    BT_KEEPS_NODES = 1 << 5,     /* calls bt_put_aside, so its tree is not depth first */
    BT_ANY_BRANCHING = 1 << 6, /* prunes from any change to a domain, so takes two-way and split */
    BT_OWN_BRANCHING = 1 << 7, /* the same, but calls bt_branch_two_ways */
    BT_OWN_ORDER = 1 << 8,     /* picks its own variables, which a prefix test does not allow */
    BT_WHOLE_CONSTRAINTS = 1 << 9, /* seeks support in each constraint as written, with no cap */
    BT_REPEATS_NODES = 1 << 10,    /* calls bt_accept_again */
    BT_SPARES_EFFORT = 1 << 11,    /* bt_propagate runs whichever propagators pay best */
    BT_LEARNS = 1 << 12,           /* calls the verbs of learning.h, in place of bt_assign */
    BT_TWO_WAYS = 1 << 13,         /* as BT_ANY_BRANCHING, but two-way unless told to split */
    BT_INCOMPLETE = 1 << 14,       /* seeks one good solution; may leave out or repeat nodes */
} BtTrait;

/* Either a strategy (`run`) or an ordering (one or both ranks), which is used as a mod. */
typedef struct {
    int version;
    const char *name;
    const char *summary;
    unsigned traits;                   /* BtTrait flags */
    bool (*at_root)(BtSearch *search); /* optional; false if the root is dead */
    void (*run)(BtSearch *search);     /* explores all below the current node */
    size_t memo_size;                  /* see bt_memo */
    /* The lowest rank goes first; ties go to the next mod, then to the lowest index. */
    double (*rank_variable)(BtSearch *search, int var);
    double (*rank_value)(BtSearch *search, int var, int value);
    const char *file; /* set by whoever loads a plugin, and used for its name in errors; or NULL */
} BtStrategy;

/* The build gives each built-in strategy a hidden symbol of its own. */
#ifndef BT_STRATEGY_SYMBOL
#define BT_STRATEGY_SYMBOL bt_this_strategy
#define BT_STRATEGY_API BT_API
#else
#define BT_STRATEGY_API
#endif

/* Defines the file's strategy, `bt_this_strategy`. */
#define BT_STRATEGY(...)                                                                           \
    BT_STRATEGY_API extern const BtStrategy BT_STRATEGY_SYMBOL;                                    \
    const BtStrategy BT_STRATEGY_SYMBOL = {.version = BT_INTERFACE_VERSION, __VA_ARGS__}

/* ---- Walking the tree ---- */

/* Picks the variable for the next level, by the user's ordering. */
BT_API int bt_choose_variable(BtSearch *search);
/* Its next value. False when none is left, a limit is hit, or a jump passes over this level. */
BT_API bool bt_next_value(BtSearch *search, int *value);
/* Makes a node. If the level branches two ways, the node is `var` =, !=, <= or > `value`. */
BT_API void bt_assign(BtSearch *search, int var, int value);
/* Leaves the node, and puts back what was pruned at it. A node never accepted is dead. */
BT_API void bt_unassign(BtSearch *search);

typedef enum {
    BT_UNFINISHED, /* go deeper */
    BT_SOLVED,     /* a solution, now recorded */
    BT_CUT_OFF,    /* go no deeper: a bound, a mirror image or a limit ends the branch */
} BtVerdict;

/* Declares that the node has passed the strategy's tests. */
BT_API BtVerdict bt_accept(BtSearch *search);
/* The same, for a node that an earlier pass over the tree has made. If it is a solution, it has
 * been recorded already, and is now cut off. */
BT_API BtVerdict bt_accept_again(BtSearch *search);

/* These two take the place of bt_choose_variable. Go on with the variable that they return: it is
 * another if the level's choice is already made, by the user's path or for a thread's share. */

/* Branches on an unset variable of the strategy's own choosing. */
BT_API int bt_branch_on(BtSearch *search, int var);
/* Gives the node two children: `var` `relation` `value`, and then its negation. Each must leave
 * `var` some value. bt_accept sets any variable that has one value left, without a node. */
BT_API int bt_branch_two_ways(BtSearch *search, int var, BtRelation relation, int value);

/* ---- Coming back to a node, with its decisions and its domains as they were ---- */

/* Has the current node, which bt_accept has passed, wait. Returns its ticket for bt_resume. */
BT_API int bt_put_aside(BtSearch *search);
/* Goes to a waiting node, to expand it. False if its bound now falls short, or a limit is hit. */
BT_API bool bt_resume(BtSearch *search, int node);

/* ---- Looking back ---- */

/* Checks the newest value against earlier ones, the earliest first. */
BT_API bool bt_agrees_with_past(BtSearch *search);

/* The same, but skips the levels before `from_level`, and gives the level of the first conflict. */
#define BT_NO_CONFLICT INT_MAX
BT_API int bt_first_conflict(BtSearch *search, int from_level);

/* Checks every constraint on a full assignment. */
BT_API bool bt_satisfies_all(BtSearch *search);

/* ---- Jumping back. Each level has a conflict set: the earlier levels that ruled out its values.
 */

/* Adds whatever ended this node to its level's set. After a solution or a cut, that is all. */
BT_API void bt_note_conflict(BtSearch *search);
/* Once the values have run out: the deepest level in the set, or 0. */
BT_API int bt_deepest_conflict(BtSearch *search);
/* Adds the rest of the set to the set of `level`. */
BT_API void bt_pass_conflicts_to(BtSearch *search, int level);
/* Gives up every level below `level`. These last two do nothing while a jump is under way. */
BT_API void bt_jump_to(BtSearch *search, int level);

/* ---- Looking ahead ---- */

/* One constraint, as it bears on one unset variable. Only `future` is for the strategy. */
typedef struct {
    int future;
    int source, constraint, cursor[4];
} BtArc;

/* An arc before the first, to start a loop with. */
#define BT_ARC_START                                                                               \
    {                                                                                              \
        .future = BT_NO_VARIABLE                                                                   \
    }

/* The arcs from the newest variable that can be tested now, by the future variable's index. */
BT_API bool bt_next_future_arc(BtSearch *search, BtArc *arc);
/* Steps through what is left of a domain. Start with BT_UNSET. */
BT_API bool bt_next_in_domain(const BtSearch *search, int var, int *value);
/* One check: could the arc's future variable take `value`? */
BT_API bool bt_allows(BtSearch *search, const BtArc *arc, int value);
/* Removes a value from the future variable's domain, until the search leaves this node. */
BT_API void bt_prune(BtSearch *search, const BtArc *arc, int value);
/* Is the domain empty? If so, that is noted as the reason why the node is dead. */
BT_API bool bt_wiped_out(BtSearch *search, int var);

/* The queue of AC-3: the newest variable, then each that has lost a value. The root has no newest
 * variable, so there it gives BT_NO_VARIABLE first, and then every unset variable. */
BT_API bool bt_next_changed(BtSearch *search, int *var);
/* The arcs from `var` to the unset variables that share a constraint with it. For BT_NO_VARIABLE,
 * the root's arcs: from the givens, and of constraints on one variable. */
BT_API bool bt_next_arc_from(BtSearch *search, int var, BtArc *arc);
/* In place of those two, the books' queue of arcs. It starts with every arc at the root, and else
 * with those from the newest variable. When a variable loses values, the arcs from it join the
 * queue, but for those of the constraint that took the values. */
BT_API bool bt_next_queued_arc(BtSearch *search, BtArc *arc);
/* Do the other variables of the arc have values left that go with `value`? */
BT_API bool bt_has_support(BtSearch *search, const BtArc *arc, int value);

/* The arc's other variable, if its constraint has just two and both are unset; or BT_NO_VARIABLE.
 */
BT_API int bt_partner(BtSearch *search, const BtArc *arc);
/* One check: do `value` and a value of that partner go together? */
BT_API bool bt_allows_pair(BtSearch *search, const BtArc *arc, int value, int partner_value);
/* A note for each value on each arc. It is BT_UNSET at first, and is undone as prunings are. */
BT_API int bt_last_support(BtSearch *search, const BtArc *arc, int value);
BT_API void bt_note_support(BtSearch *search, const BtArc *arc, int value, int support);

/* Runs the constraints' own propagators until none can narrow a domain any more. With an objective,
 * beating the best so far is one of them. False if the node is dead. */
BT_API bool bt_propagate(BtSearch *search);

/* ---- Local search, which mends a full assignment ---- */

/* A variable to move: each unset one in turn, and after that a random one of those in a conflict.
 * False once there is no conflict (the solution is then recorded), or when a limit is hit. With an
 * objective the search goes on: a solution is recorded if it is the best so far, and then any
 * variable may be given. */
BT_API bool bt_next_conflicted(BtSearch *search, int *var);
/* How many constraints `var` would break with `value`, counting no further than `enough`. */
BT_API int bt_conflicts(BtSearch *search, int var, int value, int enough);
/* Gives any variable a value, which counts as a node. False if it is a given or on the user's path,
 * and so cannot move, or if a limit is hit. */
BT_API bool bt_move(BtSearch *search, int var, int value);
/* Would these values, one for each variable, be a solution? If so, gives its score. Nothing moves.
 */
BT_API bool bt_score_of(BtSearch *search, const int *values, gint64 *score);

/* ---- Questions ---- */

BT_API const BtModel *bt_search_model(const BtSearch *search); /* that is being searched */
BT_API int bt_level(const BtSearch *search);                   /* of the current node */
BT_API bool bt_all_assigned(const BtSearch *search); /* does every variable have a value? */
BT_API int bt_assigned_value(const BtSearch *search, int var); /* or BT_UNSET */

/* The size of a variable's domain. If the strategy prunes nothing, this counts the values that
 * agree with the past, which costs checks. */
BT_API int bt_values_left(BtSearch *search, int var);
/* The ends of a variable's domain; its value, if it is set; BT_UNSET, if it is wiped out. */
BT_API int bt_lowest_left(BtSearch *search, int var);
BT_API int bt_highest_left(BtSearch *search, int var);
/* How many constraints tie a variable to other unset ones; the second counts each once more for
 * every dead end that it has caused. */
BT_API gint64 bt_degree(BtSearch *search, int var);
BT_API gint64 bt_weighted_degree(BtSearch *search, int var);
/* How many values of other variables this choice would rule out. It costs checks. */
BT_API gint64 bt_values_ruled_out(BtSearch *search, int var, int value);
/* A value's rank by the problem's bt_prefer_values, or 0. */
BT_API int bt_preference(BtSearch *search, int var, int value);
/* The problem's bound at this node, or the score of a solution. False if the problem has no bound,
 * or the node has not passed the strategy's tests. */
BT_API bool bt_bound(BtSearch *search, gint64 *bound);
/* The score to beat: the best so far, or the user's. False if there is none yet. */
BT_API bool bt_best_score(const BtSearch *search, gint64 *best);
/* From 0 up to 1, by the user's seed. */
BT_API double bt_random(BtSearch *search);

/* ---- Remembering ---- */

/* `memo_size` bytes for each value of each variable, zero at first, and never undone. */
BT_API void *bt_memo(BtSearch *search, int var, int value);
/* A clock that ticks at each node or move, and the first level that has changed since it read
 * `time`. */
BT_API guint64 bt_clock(const BtSearch *search);
BT_API int bt_first_level_since(const BtSearch *search, guint64 time);
/* Adds to a count of the strategy's own, such as "revisions", which is shown with the nodes. */
BT_API void bt_add_to_counter(BtSearch *search, const char *name, guint64 amount);
/* Tells the user something about the run, as the result's note. The first remark stands. */
BT_API void bt_remark(BtSearch *search, const char *text);

G_END_DECLS
