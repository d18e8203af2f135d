/* The state of one search, on one thread. The verbs of strategy.h work on it; each group of them
 * has a file in this folder. */
#pragma once

#include "model/context.h"
#include "run/run.h"
#include "search/network.h"
#include "search/stack.h"

/* A verb that is called for every check. The hint has the linker inline it into our strategies. */
#ifdef __clang__
#define HOT
#else
#define HOT inline
#endif

enum { UNSET_LEVEL = -1, NO_JUMP = INT_MAX };

typedef struct {
    int variable, value;
} Choice;

/* A test that a variable has to make: a constraint, and for a pair the other variable. */
typedef struct {
    int order; /* links are sorted by this: the level looked back at, or the future variable */
    int variable;
    int constraint;
} Link;

typedef struct {
    int start, end; /* in one of the search's stacks; start is -1 until the span is filled */
} Span;

/* The values that a variable has left: a bit for each, if the strategy prunes. */
typedef struct {
    guint64 *words; /* NULL if it does not */
    bool is_one_word;
    int low, size;
    int left;
    int last_pruning; /* in the trail, or -1 */
} Domain;

/* Values struck from one word of a domain, and why. One trail of these serves every undo. */
typedef struct {
    guint64 word_before;
    int left_before;
    int variable, word;
    int constraint, source; /* the source is the variable at the arc's other end */
    int level;
    int previous; /* the same variable's last entry before this one, or -1 */
} Pruning;

/* Levels 1..all_up_to and the listed ones. A bitset for each level would be quadratic in space. */
typedef struct {
    int all_up_to;
    STACK(int) listed;
    int tidy_count; /* how many were listed when repeats were last removed */
} LevelSet;

typedef enum { UNJUDGED, REJECTED, ACCEPTED, SOLVED } Judgement;

/* One level of the path from the root: its variable, and the node that it is at. */
typedef struct {
    int variable;
    int scan_start;   /* every variable before this one is set */
    int last_value;   /* the last that bt_next_value gave */
    Span ordered;     /* the values still to give, if an ordering has sorted them */
    int tried, total; /* for the progress estimate */
    Span past, future;
    int links_end, values_end; /* the tops of the stacks, for the next level to start from */
    LevelSet conflicts;
    bool blamed_pruning;

    Judgement judgement;
    guint64 time;
    int trail_start;
    int highest_used; /* of all values on the path */
} Frame;

/* Why the current node has failed, if it has. */
typedef struct {
    BtCause cause; /* BT_CAUSE_STRATEGY until something fails */
    int constraint, variable, other;
    bool explained; /* the context's text is the reason already */
    gint64 rating;  /* the bound or score that fell short */
    bool was_score;
} Failure;

typedef struct Ranking Ranking;
typedef struct Degrees Degrees;
typedef struct Probe Probe;
typedef struct Booster Booster;

struct BtSearch {
    Context context;
    Run *run;
    const Network *network;
    const Plan *plan;
    BtListener listener;
    Tally tally;
    gint64 fuel, tank; /* work left before the limits are looked at again, and out of how much */
    gint64 last_look;
    guint64 nodes_reported;

    int level;
    Frame *frames, *frame; /* all, and the one at `level` */
    int deepest;           /* frame used so far */
    int *level_of;
    int unset_count;
    int *unset_in; /* for each constraint, how many of its variables are unset */
    guint64 clock;
    Failure failure;
    guint64 reason_time; /* of the node whose reason is in the context's text */
    int jump_target;
    STACK(Link) links;
    STACK(int) ordered_values;
    STACK(int) scratch; /* a list of variables, for the length of one call */

    Domain *domains;
    guint64 *words; /* of all domains; NULL if the strategy does not prune */
    STACK(Pruning) trail;
    STACK(int) changed; /* the queue of AC-3, from changed_head */
    int changed_head;
    bool *is_queued;
    guint64 queue_time; /* of the node that the queue belongs to */
    int queued_trail;   /* how much of the trail the queue has taken in */

    /* For the mods and options in use; otherwise NULL. */
    int *holder; /* of each value, under `perm` */
    Ranking *ranking;
    STACK(int) candidates;
    STACK(double) candidate_ranks;
    Degrees *degrees;
    GRand *random;
    char *memos;
    int *completion;     /* what a finish-early callback writes into */
    int *images;         /* mirror images of the assignment */
    BtCount free_factor; /* ways to set the variables that are left out; 0 if too many to count */
    Probe *probe;
    Booster *booster;

    /* When the tree is shared out: the choices that lead to this search's part; or the level at
     * which parts are cut off, and the list that they go to. */
    const Choice *route;
    int route_length;
    Counts before_route;
    int cut_level;
    Parts *parts;
};

static inline Frame *this_frame(const BtSearch *search)
{
    return search->frame;
}

static inline bool is_unset(const BtSearch *search, int var)
{
    return search->level_of[var] == UNSET_LEVEL;
}

static inline const Constraint *constraint_of(const BtSearch *search, int index)
{
    return &search->network->constraints[index];
}

/* ---- search.c ---- */

BtSearch *search_new(Run *run, const Plan *plan);
void search_free(BtSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtSearch, search_free)

/* Sets and unsets a variable with all that follows from it, but makes no node. */
void set_variable(BtSearch *search, int var, int value, int level);
void unset_variable(BtSearch *search, int var);

void look_at_limits(BtSearch *search);

static inline void spend(BtSearch *search, gint64 work)
{
    if (G_UNLIKELY((search->fuel -= work) < 0))
        look_at_limits(search);
}

static inline void count_checks(BtSearch *search, int checks)
{
    search->tally.counts.checks += (guint64)checks;
    spend(search, checks);
}

/* The strategy has misused a verb. */
void strategy_fault(BtSearch *search, const char *what);

/* ---- root.c ---- */

/* Makes and judges the root. True if there is a tree below it to explore. */
bool open_root(BtSearch *search);
/* Open, explore, and close. */
void search_whole_tree(BtSearch *search);

/* ---- walk.c ---- */

void enter_node(BtSearch *search);
void leave_node(BtSearch *search);

/* ---- links.c: these push on `links`, and give the span ---- */

Span collect_past_links(BtSearch *search, int var);
Span collect_future_links(BtSearch *search, int var); /* of the root, for BT_NO_VARIABLE */
int first_unset_variable(const BtSearch *search);

/* ---- look_back.c ---- */

void note_failure(BtSearch *search, int constraint, int var, int other);
/* How many of `links` fail if `var` is `value`, counting no further than `enough`. */
int count_conflicts(BtSearch *search, Span links, int var, int value, int enough);

/* ---- look_ahead.c ---- */

/* One check of a constraint with the unset `var` at `value`. `other` matters to pairs only. */
bool would_pass(BtSearch *search, const Constraint *constraint, int var, int value, int other);

/* ---- domains.c ---- */

void domains_start(BtSearch *search);
bool in_domain(const BtSearch *search, int var, int value);
/* `bits` are values of the variable's word `word` that are still there. */
void strike(BtSearch *search, int var, int word, guint64 bits, int constraint, int source);
void undo_pruning(BtSearch *search, int trail_length);

static inline guint64 *domain_of(const BtSearch *search, int var)
{
    return search->domains[var].words;
}

static inline int domain_size(const BtSearch *search, int var)
{
    return search->domains[var].left;
}

/* ---- conflicts.c ---- */

void level_set_add(LevelSet *set, int level);

/* ---- ordering.c ---- */

/* NULL if the variables are so few, or their ranks so free, that each choice looks at them all. */
Ranking *ranking_new(const BtSearch *search);
void ranking_free(Ranking *ranking);
/* The variable's rank may have changed. */
void ranking_touch(Ranking *ranking, int var);
int best_ranked_variable(BtSearch *search);
/* Pushes the variable's values on `ordered_values`, the best first. */
Span order_values(BtSearch *search, int var);

/* ---- degrees.c ---- */

void degrees_free(Degrees *degrees, int variable_count);
/* `change` is -1 just after `var` is set, and +1 just before it is unset. */
void update_neighbours(BtSearch *search, int var, int change);
void weigh_dead_end(BtSearch *search);

/* ---- events.c: call these only if there is a listener ---- */

/* An event about the current node. */
BtEvent event_here(BtSearch *search, BtEventKind kind);
void emit(BtSearch *search, BtEvent event);
void emit_rejection(BtSearch *search);
const char *failure_reason(BtSearch *search);

/* ---- symmetry.c ---- */

/* False if the assignment is sure to be a mirror image of one that comes earlier. */
bool leads_its_mirror_images(BtSearch *search);
/* Of a solution: puts the different images in `images`, itself first, and gives their number. */
int find_mirror_images(BtSearch *search);

/* ---- run/solutions.c, run/split.c, run/estimate.c ---- */

/* Could a solution with this score still be wanted? */
bool score_is_wanted(const BtSearch *search, gint64 score);
void record_solution(BtSearch *search, gint64 score);
/* Solutions that are only counted, and have no score and no mirror images. */
void record_solutions(BtSearch *search, guint64 solutions);
void record_part(BtSearch *search);
BtVerdict probe_accept(BtSearch *search);
bool probe_descend(BtSearch *search, int *value);
