/* The store: what is known about the variables at the current node, and how to get back.
 *
 * A variable is *set* once the search has given it a value, and only then do tests see one. It is
 * *fixed* once its domain has one value. Setting a variable does not change its domain.
 *
 * Domains only shrink. Each change goes on the trail with its reason, and store_undo takes the
 * newest changes back. The entries of one variable are chained, the newest first. */
#pragma once

#include "base/stack.h"
#include "model/context.h"
#include "store/domain.h"
#include "store/network.h"

typedef struct Propagator Propagator;
typedef struct History History;

/* A function that is called for every node or check. This has the linker inline it across files. */
#ifdef __clang__
#define HOT
#else
#define HOT __attribute__((always_inline)) inline
#endif

enum { UNSET_LEVEL = -1 };

/* What the loss of a value rests on. */
typedef enum {
    BY_CONFLICT,   /* the constraint rejects it, given the variables that are set */
    BY_NO_SUPPORT, /* the same, given also what is left of the constraint's other domains */
    BY_ANYTHING,   /* a decision, a propagator or the strategy, which may rest on every choice */
} ReasonKind;

/* Why values are removed. Whoever narrows a domain first puts this in the store's `reason`. */
typedef struct {
    int constraint; /* or -1 */
    int source;     /* the other variable of a pair, or BT_NO_VARIABLE */
    ReasonKind kind;
} Reason;

/* An entry of the trail: a domain as it was before a change. An entry may instead hold a *cell*,
 * which is one number of a propagator's own state, so that the same undoing serves for that. */
typedef struct {
    gint64 min, max;
    union {
        gint64 size;
        gint64 *cell;
    };
    guint64 bits; /* a small domain, one word of a wide one's holes, or the cell's value */
    int variable; /* BT_NO_VARIABLE for a cell, and less for a derived variable */
    int word;     /* which word of holes, or -1 */

    /* Undoing needs no more. These let a backjump ask why a variable has lost its values. */
    int previous; /* the same variable's entry before this one, or -1 */
    int level;
    Reason reason;
    bool is_marked; /* a mark for those who walk the trail; they clear it again */
} Change;

/* How a domain has changed. Each change has the first of these flags. */
typedef enum { LOST_VALUE = 1, LOST_MIN = 2, LOST_MAX = 4, BECAME_FIXED = 8 } DomainEvent;

/* Why the current node has failed, if it has. */
typedef struct {
    BtCause cause;     /* BT_CAUSE_STRATEGY until something fails */
    Check check;       /* of a conflict; of a wipe-out, `variable` is the one that was emptied */
    bool is_explained; /* the context's text is the reason already */
    gint64 rating;     /* the bound or score that fell short */
    bool was_score;
} Failure;

/* What a search has cost: the nodes made, those of them that were accepted, and the tests run. */
typedef struct {
    guint64 nodes, consistent, checks;
    guint64 pruned; /* values that unset variables have lost */
} Counts;

/* Plain backtracking needs only the first group of fields. Look-ahead adds the second, and
 * propagation the third. */
struct BtStore {
    Context context;        /* the values that are set, as callbacks see them */
    const Network *network; /* the model, laid out in arrays */
    int level;              /* of the current node */
    int *level_of;          /* the level at which each variable was set, or UNSET_LEVEL */
    int unset_count;
    int *unset_in; /* for each constraint; NULL until unset_in() is first called */
    Failure failure;

    Domain *domains; /* by variable, from first_variable on */
    STACK(Change) trail;
    Reason reason;     /* for the changes now being made */
    size_t hole_bytes; /* that the wide domains have taken */

    /* A *derived* variable stands for a part of an expression, such as x * y. It is numbered below
     * BT_NO_VARIABLE, and has a domain, but is never set. */
    int first_variable;
    int merge_from;      /* a variable that has an entry from here on needs no other; or INT_MAX */
    Queue *queue;        /* NULL until something is propagated */
    Queue *group_queue;  /* of the groups alone; NULL until completion.c needs it */
    Propagator *running; /* the one that is making changes, or NULL */
    bool is_entailed;    /* it has said that it can fail no more */
    bool seeks_speed;    /* the propagators need not be those that the manual lists */
    bool may_undo_root;  /* what the root loses from now on may come back; see waiting.c */

    /* Those who follow the changes. Each is NULL if there is none. */
    guint8 *events; /* for the propagators: each variable's DomainEvent since they last looked */
    int *changed, changed_count; /* the variables that have one */
    IntSet *touched;             /* for an ordering: the variables changed or restored */
    void (*on_change)(BtStore *store, const Change *change); /* for a listener */
    History *history;                                        /* for explanations */

    /* The work done. After so much of it, `poll` looks at the limits and may stop the context. */
    Counts counts;
    gint64 work_until_poll;
    void (*poll)(BtStore *store);
};

/* ---- store.c ---- */

void store_init(BtStore *store, const Network *network, int base);
void store_clear(BtStore *store);

void store_set(BtStore *store, int var, int value, int level);
void store_unset(BtStore *store, int var);
void store_count_unset(BtStore *store);

/* The lowest value, from `from` on, that the newest change to a domain has removed. */
bool next_lost_value(const Domain *now, const Change *change, gint64 from, gint64 *lost);

/* Records that a check has failed. Returns false. */
bool fail_check(BtStore *store, Check check);

/* ---- narrow.c ---- */

/* Writes a cell of a propagator's state, in such a way that store_undo puts it back. */
void store_write_cell(BtStore *store, gint64 *cell, gint64 value);
/* Takes back the changes past the first `length` of the trail. */
void store_undo(BtStore *store, int length);

/* Puts a domain back as an entry of the trail found it. */
static inline void restore_domain(Domain *domain, const Change *change)
{
    domain->min = change->min;
    domain->max = change->max;
    domain->size = change->size;
    domain->last_change = change->previous;
    if (G_LIKELY(change->word < 0))
        domain->bits = change->bits;
    else
        domain->holes->words[change->word] = change->bits;
}

/* Each of these is false if it empties the domain, and then records the wipe-out. A domain is cut
 * into words of 64 values. remove_bits needs at least one bit, and only those of values left. */
bool keep_range(BtStore *store, int var, gint64 low, gint64 high);
bool remove_bits(BtStore *store, int var, gint64 word, guint64 bits);

static inline bool remove_values(BtStore *store, int var, gint64 word, guint64 bits)
{
    bits &= domain_word(&store->domains[var], word);
    return !bits || remove_bits(store, var, word, bits);
}

static inline bool remove_value(BtStore *store, int var, gint64 value)
{
    const Domain *domain = &store->domains[var];

    return !domain_has(domain, value) ||
           remove_bits(store, var, word_of(domain, value), bit(value - domain->origin));
}

/* ---- Questions ---- */

static inline bool is_stopped(const BtStore *store)
{
    return store->context.stopped;
}

static inline bool is_unset(const BtStore *store, int var)
{
    return store->level_of[var] == UNSET_LEVEL;
}

static inline bool is_fixed(const BtStore *store, int var)
{
    return store->domains[var].size == 1;
}

/* How many of a constraint's variables are unset. */
static inline int unset_in(BtStore *store, int constraint)
{
    if (G_UNLIKELY(!store->unset_in))
        store_count_unset(store);
    return store->unset_in[constraint];
}

static inline const Constraint *constraint_of(const BtStore *store, int index)
{
    return &store->network->constraints[index];
}

/* Steps through the domain of one of the model's variables. Start with BT_UNSET. */
static inline bool next_value(const BtStore *store, int var, int *value)
{
    gint64 found = 0;

    if (!domain_next(&store->domains[var], (gint64)*value + 1, &found))
        return false;
    *value = (int)found;
    return true;
}

/* The same, from the highest down. */
static inline bool previous_value(const BtStore *store, int var, int *value)
{
    const gint64 from = *value == BT_UNSET ? INT_MAX : *value - 1;
    gint64 found = 0;

    if (!domain_previous(&store->domains[var], from, &found))
        return false;
    *value = (int)found;
    return true;
}

/* Tells the ordering that a variable's rank may have changed. */
static inline void touch(BtStore *store, int var)
{
    if (store->touched && var >= 0)
        int_set_add(store->touched, var);
}

/* Work is measured roughly in checks. It only says when to look at the clock. */
static inline void count_work(BtStore *store, gint64 work)
{
    if (G_UNLIKELY((store->work_until_poll -= work) < 0))
        store->poll(store);
}

/* The same, where it would not do to poll. */
static inline void add_work(BtStore *store, gint64 work)
{
    store->work_until_poll -= work;
}

static inline void count_checks(BtStore *store, gint64 checks)
{
    store->counts.checks += (guint64)checks;
    count_work(store, checks);
}

/* ---- For the standard propagators. A first reading can stop here. ---- */

/* Holes take a bit for each value declared, so the standard propagators make none in a vast domain.
 * There, they discard a value only once it is a bound. */
enum { MOST_WITH_HOLES = 1 << 20 };

static inline bool may_have_holes(const Domain *domain)
{
    return domain->span <= MOST_WITH_HOLES;
}

static inline bool discard(BtStore *store, int var, gint64 value)
{
    const Domain *domain = &store->domains[var];

    return (!may_have_holes(domain) && value != domain->min && value != domain->max) ||
           remove_value(store, var, value);
}

static inline bool discard_values(BtStore *store, int var, gint64 word, guint64 bits)
{
    return !may_have_holes(&store->domains[var]) || remove_values(store, var, word, bits);
}

/* ---- image.c ---- */

/* Are the bounds near enough for a propagator to go through all the words between them? */
static inline bool is_narrow(const Domain *domain)
{
    return domain->max - domain->min < 4096;
}

/* A bit for each of 64 values that the domain has, from `start` upward or downward. */
guint64 values_from(const Domain *domain, gint64 start);
guint64 values_down_from(const Domain *domain, gint64 start);
/* Keeps the values of `var` that are `offset` plus a value of `other`, or minus one if `negated`.
 */
bool keep_image(BtStore *store, int var, int other, bool negated, gint64 offset);

/* ---- merge.c ---- */

/* Takes the trail's entries from `start` on out of their variables' chains. */
void store_unchain(BtStore *store, int start);
/* Moves a run of unchained entries down to `start`, leaves out those that undoing the whole run can
 * do without, and chains the rest again. Returns where they end. */
int store_merge(BtStore *store, Slice run, int start);
