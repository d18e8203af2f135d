/* The propagators of one search, and the queue that runs them until none can narrow any more.
 *
 * A propagator is woken when a variable that it watches changes in the way that it asked for. The
 * cheapest of those awake runs first (Schulte and Stuckey, 2008). */
#pragma once

#include "store/store.h"

typedef enum { UNARY, CONSTANT, LINEAR, QUADRATIC, CUBIC, COSTS } Cost;

/* In this order, the conditions that one change meets are next to one another. */
typedef enum { ON_FIXED, ON_MIN, ON_BOUNDS, ON_VALUES, ON_MAX, ON_NOTHING } Wake;

struct Propagator {
    BtPropagator narrow;
    const int *scope;
    int count;
    Wake wake;            /* for each variable of the scope */
    const void *data;     /* shared with other threads */
    void *state;          /* its own; only the cells written by store_write_cell are ever undone */
    BtPropagator explain; /* blames what its constraint cannot hold with; see explain.c. Or NULL */
    Cost cost;
    bool is_idempotent; /* its own changes give it nothing more to do */
    bool runs_at_each_node;
    bool is_optional; /* it is costly, and another enforces the same constraint */

    /* The queue's. */
    int constraint;  /* the one that it stands for, or -1 */
    int work;        /* roughly what one run costs, in checks */
    int pause, rest; /* of an optional one: how many turns it sits out, and how many are left */
    int in_hand;     /* and how many it may waste before it pauses */
    gint64 is_held;  /* waiting, or entailed; it is a cell, so backtracking ends an entailment */
};

/* The waiting propagators of one cost: a ring, whose length is a power of two. */
typedef struct {
    Propagator **items;
    unsigned head, tail, mask;
} Ring;

typedef struct {
    int var, propagator;
    Wake wake;
} Subscription;

/* When the optional propagators run. */
typedef enum { ALWAYS, WHILE_THEY_PAY, NEVER } Effort;

typedef struct Tables Tables;
typedef struct Nogoods Nogoods;
typedef struct Disequalities Disequalities;

struct Queue {
    BtStore *store;
    STACK(Propagator) propagators;
    IntStack at_each_node, optional;
    Ring waiting[COSTS];
    unsigned waiting_costs; /* a bit for each cost that has some */
    Effort effort;

    /* The watchers of each variable, derived ones first, in a group for each wake condition. */
    Propagator **watchers;
    unsigned *first_watcher;

    guint8 *events; /* these two are the store's, while it is attached */
    int *changed;
    int *numbers; /* each variable's own number, for scopes that are not listed */
    GPtrArray *memory;
    Tables *tables;
    Nogoods *nogoods; /* NULL unless the search learns */

    /* Only while propagators are being added. */
    int constraint;
    bool is_audited;  /* each constraint is to be judged by its own propagators */
    bool *is_defined; /* which derived variables have theirs */
    STACK(Subscription) watches;
    Disequalities *disequalities;
};

/* ---- setup.c ---- */

/* For all constraints; or, for an audit, for the one that `only` points to. */
Queue *queue_new(BtStore *store, const int *only);
/* For the constraints of a list. The store is not yet attached to it. */
Queue *queue_of_some(BtStore *store, const int *constraints, int count);
/* Has the store report its changes to this queue; or to none, if it is NULL. */
void queue_attach(BtStore *store, Queue *queue);
void queue_free(Queue *queue);

/* Adds a propagator for the constraint in hand. */
void queue_add(Queue *queue, Propagator propagator);
/* Has the newest propagator watch one more variable. */
void queue_watch(Queue *queue, int var, Wake wake);
/* Zeroed memory that lasts as long as the queue. */
void *queue_alloc(Queue *queue, size_t size);

static inline const int *scope_of_one(const Queue *queue, int var)
{
    return &queue->numbers[var];
}

static inline const int *scope_of(const Queue *queue, const Constraint *constraint)
{
    return constraint->vars ? constraint->vars : queue->numbers;
}

static inline size_t watcher_group(const Queue *queue, int var, Wake wake)
{
    return ON_NOTHING * (size_t)(var - queue->store->first_variable) + wake;
}

/* ---- queue.c ---- */

/* Runs those that the store's changes have woken, or all. False if one fails. */
bool propagate_changes(Queue *queue);
bool propagate_all(Queue *queue);

static inline const void *propagator_data(const BtStore *store)
{
    return store->running->data;
}

/* Says that the running propagator cannot fail below this node, and so need not run again there. */
static inline bool entailed(BtStore *store)
{
    return store->is_entailed = true;
}

/* ---- effort.c ---- */

/* Runs an optional propagator, unless it is sitting out this turn. */
bool narrow_if_it_pays(Queue *queue, Propagator *propagator);
/* Forgets which of them have not paid. */
void end_pauses(Queue *queue);

/* ---- scope.c ---- */

/* Adds a propagator that runs the constraint's test once all its variables are fixed. */
void add_final_test(Queue *queue);

/* ---- tables.c ---- */

/* False if the constraint in hand is not between two variables, or there is no room for it. */
bool add_to_tables(Queue *queue, double most_values);
void add_table_propagators(Queue *queue);
Tables *tables_new(int variable_count);
void tables_free(Tables *tables);

/* ---- disequalities.c ---- */

/* x != y + offset */
void add_disequality(Queue *queue, int x, int y, gint64 offset);
void add_disequality_propagators(Queue *queue);
