/* Bounds on the variables of a flat model, found by propagation before the engine's model is made.
 *
 * The engine's domains are finite, so it cannot do this: whatever it inferred would rest on the
 * range that it had been given. Here a bound may be infinite, and every solution lies within those
 * that are found. */
#include "languages/flatzinc/bounds.h"

/* x < y and y < x would raise their bounds for ever, so only so many steps are passed on. */
enum { MOST_STEPS = 32 };

/* A call on more variables than this waits until the shorter ones are done. */
enum { SHORT_CALL = 4 };

/* Splitting into cases stops once the calls have been run so many times each, or in all. */
enum { RUNS_PER_CALL = 50, FEWEST_RUNS = 100000 };

/* What is known of one variable. */
typedef struct {
    Interval bounds;
    int steps; /* from one finite bound to another */
    GSList *jobs;
} Known;

typedef struct {
    const Call *call;
    GQueue *queue;
    bool is_waiting;
} Job;

/* What was known of a variable before a change. */
typedef struct {
    Known *place, before;
} Undo;

struct Bounder {
    Known *known; /* by the variables' places */
    GQueue short_jobs, long_jobs;
    bool has_failed;
    GArray *trail;
    gint64 runs_left;
};

Interval bounds_of(const Bounder *bounder, const Term *term)
{
    if (term->kind == TERM_VARIABLE)
        return bounder->known[term->variable->place].bounds;
    return (Interval){term->number, term->number};
}

static void wake(Job *job, G_GNUC_UNUSED void *data)
{
    if (!job->is_waiting)
        g_queue_push_tail(job->queue, job);
    job->is_waiting = true;
}

void narrow_term(Bounder *bounder, const Term *term, Wide low, Wide high)
{
    /* The number 2^61 could be taken for an infinite bound, so it is left unjudged. */
    if (term->kind != TERM_VARIABLE && ABS(term->number) < UNBOUNDED)
        bounder->has_failed |= term->number < low || term->number > high;
    if (term->kind != TERM_VARIABLE || bounder->has_failed)
        return;

    Known *known = &bounder->known[term->variable->place];
    const Interval old = known->bounds;
    const Interval now = {(gint64)MAX(old.low, MIN(low, UNBOUNDED - 1)),
                          (gint64)MIN(old.high, MAX(high, 1 - UNBOUNDED))};
    const bool gains_bound = (old.low == -UNBOUNDED && now.low > old.low) ||
                             (old.high == UNBOUNDED && now.high < old.high);

    if (now.low == old.low && now.high == old.high)
        return;
    g_array_append_vals(bounder->trail, &(Undo){known, *known}, 1);
    known->bounds = now;
    bounder->has_failed = now.low > now.high;
    if (gains_bound || ++known->steps <= MOST_STEPS)
        g_slist_foreach(known->jobs, (GFunc)wake, NULL);
}

/* Has each of the call's variables wake the job, which starts awake. */
static void add_job(Bounder *bounder, Job *job, const Call *call)
{
    job->call = call;
    job->queue = call->variable_count <= SHORT_CALL ? &bounder->short_jobs : &bounder->long_jobs;
    for (int i = 0; i < call->variable_count; i++) {
        Known *known = &bounder->known[call->variables[i]->place];

        known->jobs = g_slist_prepend(known->jobs, job);
    }
    wake(job, NULL);
}

static Job *next_job(Bounder *bounder)
{
    Job *job = g_queue_pop_head(&bounder->short_jobs);

    return job ? job : g_queue_pop_head(&bounder->long_jobs);
}

static void run_jobs(Bounder *bounder)
{
    for (Job *job = next_job(bounder); job; job = next_job(bounder)) {
        job->is_waiting = false;
        bounder->runs_left--;
        bound_call(bounder, job->call);
    }
}

static void assume(Bounder *bounder, const Term *term, gint64 low, gint64 high)
{
    narrow_term(bounder, term, low, high);
    run_jobs(bounder);
}

/* Adds the values that the term has in the case just tried to `hull`, and takes the case back. */
static void end_case(Bounder *bounder, const Term *term, guint trail_length, Interval *hull)
{
    if (!bounder->has_failed) {
        hull->low = MIN(hull->low, bounds_of(bounder, term).low);
        hull->high = MAX(hull->high, bounds_of(bounder, term).high);
    }
    for (guint i = bounder->trail->len; i > trail_length; i--) {
        const Undo *undo = &g_array_index(bounder->trail, Undo, i - 1);

        *undo->place = undo->before;
    }
    g_array_set_size(bounder->trail, trail_length);
    bounder->has_failed = false;
}

/* After `if c then t = 1 else t = 5 endif`, no one constraint bounds t. But either the first of the
 * comparisons on t holds, or else the second does, and so on; or none. t lies in one such case. */
static void split_into_cases(Bounder *bounder, Variable *variable)
{
    const Term term = {TERM_VARIABLE, .variable = variable};
    const guint start = bounder->trail->len;
    Interval hull = {UNBOUNDED, -UNBOUNDED};

    for (const GSList *link = bounder->known[variable->place].jobs; link; link = link->next) {
        const Call *call = ((const Job *)link->data)->call;
        const Term *truth = result_of_call(call);
        const int holds = call->builtin->relation == BT_NE ? 0 : 1;
        const guint length = bounder->trail->len;

        if (bounder->has_failed || bounder->runs_left < 0)
            break;
        if (call->builtin->post != post_comparison || !truth)
            continue;
        assume(bounder, truth, holds, holds);
        end_case(bounder, &term, length, &hull);
        assume(bounder, truth, 1 - holds, 1 - holds);
    }
    end_case(bounder, &term, start, &hull);
    assume(bounder, &term, hull.low, hull.high);
}

Interval *flat_find_bounds(const Flat *flat, Interval scores)
{
    const guint count = flat->variables->len;
    g_autofree Known *known = g_new0(Known, count);
    g_autofree Job *jobs = g_new0(Job, flat->calls->len);
    Interval *bounds = g_new(Interval, count);
    g_autoptr(GArray) trail = g_array_new(FALSE, FALSE, sizeof(Undo));
    Bounder bounder = {.known = known,
                       .trail = trail,
                       .runs_left = FEWEST_RUNS + RUNS_PER_CALL * (gint64)flat->calls->len};

    for (guint i = 0; i < count; i++)
        known[i].bounds = flat_declared_bounds(flat->variables->pdata[i]);
    for (guint i = 0; i < flat->calls->len; i++)
        add_job(&bounder, &jobs[i], flat->calls->pdata[i]);
    if (flat->goal != BT_NO_OBJECTIVE)
        narrow_term(&bounder, &flat->objective, scores.low, scores.high);
    run_jobs(&bounder);
    bound_by_equations(&bounder, flat->calls);
    run_jobs(&bounder);
    for (guint i = 0; i < count && !bounder.has_failed; i++)
        if (!is_finite(known[i].bounds))
            split_into_cases(&bounder, flat->variables->pdata[i]);
    for (guint i = 0; i < count; i++) {
        bounds[i] = bounder.has_failed ? (Interval){1, 0} : known[i].bounds;
        g_slist_free(known[i].jobs);
    }
    return bounds;
}
