/* What the files of this folder offer one another, and the layer `run`. */
#pragma once

#include "search/caller.h"

static inline bool has_trait(const BtSearch *search, unsigned traits)
{
    return search->method->strategy->traits & traits;
}

static inline bool has_listener(const BtSearch *search)
{
    return G_UNLIKELY(search->monitor->on_event);
}

/* Was the variable declared, and with this among its values? */
static inline bool is_declared(const BtSearch *search, int var, int value)
{
    const Domain *domains = search->store.domains;

    return (unsigned)var < (unsigned)search->store.network->variable_count &&
           (guint64)(value - domains[var].origin) < (guint64)domains[var].span;
}

/* Do the accepted nodes have bounds? */
static inline bool has_bounds(const BtSearch *search)
{
    return model_of(search)->bound.call && !has_trait(search, BT_TESTS_AT_LEAVES);
}

/* Is a solution with this score wanted, given the best so far? */
static inline bool is_good_enough(const BtSearch *search, gint64 rating)
{
    const Monitor *monitor = search->monitor;

    return !monitor->has_best || is_better(model_of(search), rating, monitor->best) ||
           (rating == monitor->best && monitor->wants_ties);
}

/* ---- search.c ---- */

BtSearch *search_new(const Network *network, const Method *method, Monitor *monitor);
void search_free(BtSearch *search);

/* Sets and unsets a variable with all that follows from it, but makes no node. */
void set_variable(BtSearch *search, int var, int value, int level);
void unset_variable(BtSearch *search, int var);

/* Makes room for a level deeper than any so far, and stops a search that is too deep. */
void deepen(BtSearch *search);

/* A guess at how much of the tree below the forced levels is done, from 0 to 1. */
double fraction_done(const BtSearch *search);

/* ---- questions.c ---- */

/* The problem's bound at the current node. */
gint64 bound_here(BtSearch *search);

/* ---- counters.c ---- */

void counters_add(Counters *counters, const char *name, guint64 amount);
void counters_clear(Counters *counters);

/* ---- faults.c ---- */

/* The strategy has misused a verb. */
void strategy_fault(BtSearch *search, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Stops the search at a limit of size, with a note. */
void outgrow(BtSearch *search, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* These test what a verb has been given. If it is wrong, they record the fault and return false. */
bool is_value(BtSearch *search, const char *verb, int var, int value);
bool is_real_arc(BtSearch *search, const char *verb, const BtArc *arc);
__attribute__((cold)) bool lacks_variable(BtSearch *search, const char *verb, int var);
__attribute__((cold)) bool lacks_trait(BtSearch *search, const char *verb, const char *trait);

/* Each looks into a call that is out of the ordinary. False if it cannot go ahead. */
bool may_choose_unaccepted(BtSearch *search);
bool may_assign_ungiven(BtSearch *search, int var, int value);
bool may_check_elsewhere(BtSearch *search, const BtArc *arc, int value);

#define needs_trait(search, verb, trait)                                                           \
    (G_LIKELY(has_trait(search, trait)) || lacks_trait(search, verb, #trait))

static inline bool is_variable(BtSearch *search, const char *verb, int var)
{
    if (G_LIKELY((unsigned)var < (unsigned)search->store.network->variable_count))
        return true;
    lacks_variable(search, verb, var);
    return false;
}

/* ---- walk.c ---- */

/* Readies the next level's frame, with no variable as yet. */
void open_level(BtSearch *search);
/* The same, for a verb. False if there is nothing to choose: the level is forced, or is a fault. */
bool begin_choice(BtSearch *search);
/* Gives the next level its variable and the plain list; or the list that the mods ask for. */
void branch_plainly(BtSearch *search, int var);
int branch_as_asked(BtSearch *search, int var);
/* Go down a level by the decision of the next frame, with this value; and up again. */
void descend(BtSearch *search, int value);
void ascend(BtSearch *search);
/* Moves `decision` on to the next child of the current node. False if there is none. */
bool next_branch(BtSearch *search, Decision *decision);
/* False, having stopped the search, if another node would pass the node limit. */
bool may_make_node(BtSearch *search);

/* ---- branch.c ---- */

/* Adds to the next level's list; the first that is added replaces the plain list. */
void list_decision(BtSearch *search, Decision decision);
/* Lists the decisions that the mods ask for, if they are not the plain ones. */
void list_as_asked(BtSearch *search, int var);
/* As next_branch, for a level that has a list. */
bool next_listed(BtSearch *search, Decision *decision);
/* Does a mod leave this value of the next level out? It is then neither a node nor a check. */
bool is_skipped(BtSearch *search, int value);
/* Does what more a listed decision asks, once its node has been entered. */
void impose_listed(BtSearch *search, int value);
/* Removes the values that do not meet a decision. False if that leaves none. */
bool narrow_by(BtStore *store, Decision decision);

/* As bt_branch_two_ways, for a decision that is known to leave values on each side. */
void branch_both_ways(BtSearch *search, Decision first);

/* For Method.branching. Each puts first the child that holds the first value. */
Decision two_way_branching(BtSearch *search, int var);
Decision split_branching(BtSearch *search, int var);

/* ---- recompute.c ---- */

/* Forgets most of the levels above the current node, if the trail is long and they can be redone.
 */
void shorten_trail(BtSearch *search);
/* Brings back the domains of the current node, which was forgotten. */
void recompute(BtSearch *search);

/* ---- waiting.c ---- */

/* Goes back to the root from a node that was resumed, and forgets all others. */
void keep_root_only(BtSearch *search);
/* Does a node still wait that could lead to a solution which is wanted? */
bool has_live_waiting_node(const BtSearch *search);

/* ---- coverage.c: call the first two only if the search has a `coverage` ---- */

/* A variable is about to be chosen below the current node; the current node is about to be left. */
void account_for_choice(BtSearch *search);
void account_for_child(BtSearch *search);
/* The strategy is done with the current node for good. Notes if it has left something out. */
void demand_settled(BtSearch *search);

/* Takes a node to have nothing left to search below it, or to be searched afresh. */
static inline void set_settled(Frame *frame, bool is_settled)
{
    frame->account.settled_time = is_settled ? frame->time : 0;
}

/* ---- learning.c ---- */

void learning_start(BtSearch *search);
void learning_free(BtSearch *search);
/* The strategy has returned. This goes back to the root, and hands the counters in. */
void end_learning(BtSearch *search);

/* ---- propagate.c ---- */

/* What the objective's variable must meet, once there is a best score. */
BtAtom wanted_scores(const BtSearch *search);

/* ---- local.c ---- */

void repair_free(Repair *repair);

/* ---- node.c ---- */

/* The first two are silent. The others also count the node, and tell the listener. */
void begin_node(BtSearch *search);
void undo_node(BtSearch *search);
void enter_node(BtSearch *search);
void leave_node(BtSearch *search);
bool is_dead(const BtSearch *search);

/* Makes and judges the root. True if there is a tree below it. */
bool open_root(BtSearch *search);
/* Has the strategy explore that tree. It may be called again, to start afresh. */
void explore(BtSearch *search);

/* ---- arcs.c: these push on the path's arcs, sorted, and give the span ---- */

Slice list_past_arcs(BtSearch *search, int var);
Slice list_future_arcs(BtSearch *search, int var); /* of the root, for BT_NO_VARIABLE */
/* Makes one of those lists for the newest variable, to last while its level tries its values. */
Slice keep_arcs(BtSearch *search, Slice (*list)(BtSearch *search, int var));

/* ---- look_back.c ---- */

/* How many of `arcs` fail if `var` is `value`, counting no further than `enough`. */
int count_conflicts(BtSearch *search, Slice arcs, int var, int value, int enough);
/* Checks a variable that is set against all the others that are. */
bool agrees_with_those_set(BtSearch *search, int var);
/* Tests every constraint, as far as the set variables allow. */
bool all_checks_pass(BtSearch *search);

/* ---- look_ahead.c ---- */

/* The places in a BtArc's cursor. */
enum { ARCS_GIVEN, CONSTRAINTS_DONE, MEMBERS_DONE, GIVEN_AT };

/* Has a verb filled in the arc? A strategy may also make one up, to prune for its own reasons. */
static inline bool is_from_verb(const BtArc *arc)
{
    return arc->cursor[ARCS_GIVEN] > 0 || arc->cursor[MEMBERS_DONE] > 0;
}

static inline Check check_of(const BtArc *arc)
{
    return (Check){arc->constraint, arc->future, arc->source};
}

/* Notes why a value has failed on an arc. Returns false. */
static inline bool refute(BtSearch *search, const BtArc *arc, int value, ReasonKind kind)
{
    search->refutation = (Refutation){arc->constraint, arc->source, arc->future,
                                      value,           kind,        search->path.frame->time};
    return false;
}

/* ---- fixed.c ---- */

/* Sets each variable that has come down to one value. False if that breaks a constraint. */
bool pass_over_fixed(BtSearch *search);
/* The same for those of earlier nodes too. */
bool pass_over_all_fixed(BtSearch *search, bool needs_tests);

/* ---- solution.c ---- */

SolutionTest solution_test_for(const BtSearch *search);
/* Takes back any values that the test has filled in. */
void withdraw_completion(BtSearch *search);
/* Can the local variables, if there are any, be given values that go with a solution? */
bool locals_have_values(BtSearch *search);

/* ---- accept.c ---- */

/* Tells the listener and the monitor that the assignment is a solution. */
void record_solution(BtSearch *search, gint64 score);

/* ---- support.c ---- */

/* Pushes the variables that wait in the queue of AC-3, if this node has one. */
void list_changed(BtSearch *search, IntStack *list);
/* As bt_next_arc_from, but no listener is told. */
bool next_arc_from(BtSearch *search, int var, BtArc *arc);
void remark_if_past_cap(BtSearch *search, Check check);

/* ---- arc_queue.c ---- */

void arc_queue_free(ArcQueue *queue);

/* ---- conflicts.c ---- */

void conflict_set_add(ConflictSet *set, int level);
/* Has a backjumper keep a history, from when it first propagates. Others pay nothing. */
void start_explaining(BtSearch *search);
/* Why a value is pruned that is not the last to have failed. */
ReasonKind find_reason(BtSearch *search, BtArc arc, int value);
/* Pushes the variables of the next level's conflict set, the earliest first. */
void list_conflict_set(BtSearch *search, IntStack *list);

static inline void conflict_set_empty(ConflictSet *set)
{
    set->all_up_to = set->deeper.count = set->tidy_count = 0;
    set->below_64 = 0;
    set->has_prunings = false;
}

/* ---- events.c: call all but the last only if there is a listener ---- */

/* An event about the current node. */
BtEvent event_here(BtSearch *search, BtEventKind kind);
void emit(BtSearch *search, BtEvent event);
void emit_rejection(BtSearch *search);
/* Tells of the nogood that the current node has taught, if it has. */
void emit_lesson(BtSearch *search);
void emit_change(BtStore *store, const Change *change);
/* `check.variable` is about to be revised; BT_NO_VARIABLE stands for the whole scope. */
void emit_revision(BtSearch *search, Check check);
const char *failure_reason(BtSearch *search);

/* A verb is handing an arc to the strategy. Returns true. */
static inline bool give_arc(BtSearch *search, const BtArc *arc)
{
    if (G_UNLIKELY(search->monitor->wants_revisions))
        emit_revision(search, check_of(arc));
    return true;
}

/* ---- symmetry.c ---- */

Symmetries *symmetries_new(const Network *network, GError **error);
void symmetries_free(Symmetries *symmetries);
/* False if the assignment is sure to be a mirror image of one that comes earlier. */
bool is_lex_leader(BtSearch *search, bool is_solution);
/* Puts the different images of a solution in `images`, itself first, and gives their number. */
int find_mirror_images(BtSearch *search);
