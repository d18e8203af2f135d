/* The state of one search, on one thread. The verbs of strategy.h work on it; each group of them
 * has a file in this folder. docs/engine.md tells how the parts fit together. */
#pragma once

#include "propagation/arcs.h"
#include "search/caller.h"
#include "search/ordering.h"

enum { NOT_LISTED = -1, BY_DECISIONS = -2, FORGOTTEN = -2, NO_JUMP = INT_MAX };

/* A path may have so many levels, and some more for each variable. */
enum { MOST_LEVELS = 100000, LEVELS_PER_VARIABLE = 32 };

/* A set of levels, as the union of three parts. A bit for every level would be quadratic in
 * space. */
typedef struct {
    int all_up_to;     /* levels 1 to this */
    guint64 below_64;  /* a bit for each */
    IntStack deeper;   /* in no order, and with repeats */
    int tidy_count;    /* how many were deeper when repeats were last removed */
    bool has_prunings; /* it holds the reasons for the values that look-ahead took away */
} ConflictSet;

typedef enum {
    UNJUDGED,
    REJECTED,
    RULED_OUT, /* on the user's path, and dead whatever the strategy makes of it */
    REPEATED,  /* a solution that an earlier pass has recorded */
    ACCEPTED,
    SOLVED,
    MOVING, /* the root of a local search */
} Judgement;

/* One level of the path from the root. The first group of fields belongs to the level's variable,
 * and lasts while its values are tried. The second belongs to the node that the level is at.
 *
 * The arcs and the ordered values of all levels share two stacks. Each level's lie above those of
 * the level before, so choosing a variable cuts both stacks back to the parent's ends. */
typedef struct {
    Decision decision; /* the last that bt_next_value gave; its value is BT_UNSET at first */
    int first_unset;   /* every variable before this one is set */
    Span values;       /* still to give, if an ordering has sorted them; NOT_LISTED; BY_DECISIONS */
    Decision first;    /* of a level that goes by decisions */
    Span past, future; /* the variable's arcs; NOT_LISTED until a verb needs them */
    int arcs_end, values_end;
    int tried, total;
    int given; /* of those tried, all but the ones that a mod skips */
    ConflictSet conflicts;

    Judgement judgement;
    guint64 time;        /* by the search's clock */
    guint64 number;      /* as made; kept only for a listener */
    int trail_start;     /* the node's changes are the entries from here on */
    int fixpoint_end;    /* the trail's length when its propagators came to rest; -1; FORGOTTEN */
    int implied_start;   /* the path's `implied` from here on were set at this node */
    int highest_value;   /* of all that are set */
    int expansions;      /* runs of children; more than one only under an unusual strategy */
    guint64 expanded_at; /* the clock when a variable was last chosen below it */
    guint64 kept_time;   /* equal to `time` once the node is among those kept, */
    int kept;            /* and then its place there */
} Frame;

/* The way from the root to the current node. */
typedef struct {
    Frame *frames, *frame;  /* all, and the one at the store's level */
    int deepest, room;      /* the last frame used so far, and how many there are */
    int resumed_level;      /* down to here the path was made by bt_resume */
    const Decision *forced; /* each of the first levels has just one child: the user's choice, */
    int forced_count;       /* or a step of the way to a thread's part of the tree */
    guint64 clock;          /* ticks at each node */
    guint64 solved_at;      /* the clock at the last solution */
    int jump_target;        /* the level that a backjump is on its way to, or NO_JUMP */
    gint64 long_trail;      /* past this length, it is time to shorten the trail */
    IntStack implied;       /* the variables that were set because they had one value left */
    ArcStack arcs;
    IntStack values;
} Path;

/* The queue of AC-3. It belongs to one node, and is started afresh at the next. */
typedef struct {
    IntStack variables; /* those from `head` on are waiting */
    int head;
    bool *is_waiting;
    guint64 time;   /* of the node */
    int trail_seen; /* how much of the trail it has taken in */
} ChangedQueue;

/* The last value that a verb found to fail on an arc, and why: the reason for pruning it. */
typedef struct {
    int constraint, source, variable, value;
    ReasonKind kind;
    guint64 time; /* of the node, since the value may pass at another */
} Refutation;

typedef struct Coverage Coverage;
typedef struct KeptNode KeptNode;
typedef struct Repair Repair;

/* The nodes that wait, and their ancestors. */
typedef struct {
    STACK(KeptNode) nodes;
    int first_free; /* of a chain of places to use again; 0 ends it */
    IntStack way;   /* up from the node that is being resumed */
} KeptNodes;

struct BtSearch {
    BtStore store; /* first, so that the store leads back to its search */
    const Method *method;
    Monitor *monitor;
    Guide *guide; /* or NULL */
    Path path;
    ChangedQueue changed;
    Refutation refutation;
    Ordering ordering;
    IntStack scratch;    /* a list, for the length of one call */
    guint64 reason_time; /* of the node whose reason is in the context's text */
    gint64 work_between_polls, last_poll;
    gintptr stack_start;
    gint64 bound;       /* the last that the problem gave, */
    guint64 bound_time; /* and the time of its node */
    Check revision;     /* the one that a listener is being told of */
    KeptNodes kept;
    Counters counters;
    bool mutes_counters; /* on a way that has been counted already */
    bool accepts_again;  /* for the length of bt_accept_again */
    bool left_nodes_out; /* the strategy has given up part of its tree */
    Coverage *coverage;  /* NULL unless the method's coverage is in doubt */

    /* These are NULL until a verb, a mod or the problem needs them. */
    GRand *random;
    Repair *repair;
    GHashTable *supports; /* see bt_last_support */
    gint64 support_count;
    char *memos, *note;
    void *strategy_memory; /* a block of a built-in strategy's own, freed with the search */
    int *holder;           /* the variable that has each value, under `perm` */
    int *completion;       /* what a finish-early callback writes into */
    int *images;           /* mirror images of the assignment */
};

static inline Frame *this_frame(const BtSearch *search)
{
    return search->path.frame;
}

/* The level below the current node, whose values are being tried. */
static inline Frame *next_frame(const BtSearch *search)
{
    return search->path.frame + 1;
}

static inline int newest_variable(const BtSearch *search)
{
    return this_frame(search)->decision.variable;
}

/* The decision that made the node at a level of the path. */
static inline Decision decision_at(const BtSearch *search, int level)
{
    Decision decision = search->path.frames[level].decision;

    /* A strategy with its own loop may have assigned another value than it was given. */
    if (decision.relation == BT_EQ && level > 0)
        decision.value = search->store.context.values[decision.variable];
    return decision;
}

static inline const BtModel *model_of(const BtSearch *search)
{
    return search->store.network->model;
}

static inline bool has_trait(const BtSearch *search, unsigned traits)
{
    return search->method->strategy->traits & traits;
}

static inline bool has_listener(const BtSearch *search)
{
    return search->monitor->on_event != NULL;
}

static inline void stop_search(BtSearch *search)
{
    search->store.context.stopped = true;
}

/* Was the variable declared, and with this among its values? */
static inline bool is_declared(const BtSearch *search, int var, int value)
{
    const Network *network = search->store.network;

    return (unsigned)var < (unsigned)network->variable_count &&
           (unsigned)value - (unsigned)network->low[var] < (unsigned)network->size[var];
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

/* A guess at how much of the tree below the forced levels is done, from 0 to 1. */
double fraction_done(const BtSearch *search);

/* ---- questions.c ---- */

/* The problem's bound at the current node. */
gint64 bound_here(BtSearch *search);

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
Frame *open_level(BtSearch *search);
/* The same, for a verb. False if there is nothing to choose: the level is forced, or is a fault. */
bool begin_choice(BtSearch *search);
/* Gives the next level its variable, and the children that the mods ask for. Returns `var`. */
int branch_as_asked(BtSearch *search, int var);
bool is_skipped(BtSearch *search, Frame *frame, int value);
/* Go down a level by setting a variable, and up again. */
void descend(BtSearch *search, int var, int value);
void ascend(BtSearch *search);
/* Moves `decision` on to the next child of the current node. False if there is none. */
bool next_branch(BtSearch *search, Decision *decision);
/* False, having stopped the search, if another node would pass the node limit. */
bool may_make_node(BtSearch *search);

/* ---- branch.c ---- */

/* Gives the next level `first` as its child, and if `count` is 2, the negation as well. */
int branch_by_decisions(BtSearch *search, Decision first, int count);
bool next_decision(BtSearch *search, Decision *decision);
/* Removes the values that do not meet a decision. False if that leaves none. */
bool narrow_by(BtStore *store, Decision decision);
/* Makes the node for the decision last given. */
void make_decision(BtSearch *search, int value);

/* The value that the orderings, or else the problem, would try first. */
int first_value(BtSearch *search, int var);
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

/* ---- coverage.c: call all but the last only if the search has a Coverage ---- */

Coverage *coverage_new(void);
void coverage_free(Coverage *coverage);
/* A variable is about to be chosen below the current node; the current node is about to be left. */
void account_for_choice(BtSearch *search);
void account_for_child(BtSearch *search);
void account_for_jump(BtSearch *search, int target);
/* Takes the current node to have nothing left to search below it; or to be searched afresh. */
void settle(BtSearch *search);
void unsettle(BtSearch *search);
/* The strategy is done with the current node for good. Notes if it has left something out. */
void demand_settled(BtSearch *search);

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

Span list_past_arcs(BtSearch *search, int var);
Span list_future_arcs(BtSearch *search, int var); /* of the root, for BT_NO_VARIABLE */
/* Makes one of those lists for the newest variable, to last while its level tries its values. */
Span keep_arcs(BtSearch *search, Span (*list)(BtSearch *search, int var));

/* ---- look_back.c ---- */

/* How many of `arcs` fail if `var` is `value`, counting no further than `enough`. */
int count_conflicts(BtSearch *search, Span arcs, int var, int value, int enough);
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

/* ---- accept.c ---- */

/* Tells the listener and the monitor that the assignment is a solution. */
void record_solution(BtSearch *search, gint64 score);

/* ---- support.c ---- */

/* Pushes the variables that wait in the queue of AC-3, if this node has one. */
void list_changed(BtSearch *search, IntStack *list);

/* ---- conflicts.c ---- */

void conflict_set_add(ConflictSet *set, int level);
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
