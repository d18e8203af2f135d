/* Bounds on the variables of a flat model, found by propagation before the engine's model is made.
 *
 * The engine's domains are finite, so it cannot do this: whatever it inferred would rest on the
 * range that it had been given. Here a bound may be infinite, and every solution lies within those
 * that are found. A constraint that has no rule below is passed over, which only loses bounds. */
#include "languages/flatzinc/builtins.h"

__extension__ typedef __int128 Wide;

/* x < y and y < x would raise their bounds for ever, so only so many steps are passed on. */
enum { MOST_STEPS = 32 };

/* A call on more variables than this waits until the shorter ones are done. */
enum { SHORT_CALL = 4 };

typedef struct Job Job;

/* What is known of one variable. */
typedef struct {
    Interval bounds;
    int steps; /* from one finite bound to another */
    GSList *jobs;
} Known;

struct Job {
    const Call *call;
    GQueue *queue;
    bool is_waiting;
};

typedef struct {
    Known *known; /* by the variables' places */
    GQueue short_jobs, long_jobs;
    bool has_failed;
} Bounder;

static Interval bounds_of(const Bounder *bounder, const Term *term)
{
    if (term->kind == TERM_VARIABLE)
        return bounder->known[term->variable->place].bounds;
    return (Interval){term->number, term->number};
}

static Wide magnitude_of(const Bounder *bounder, const Term *term)
{
    const Interval bounds = bounds_of(bounder, term);

    return MAX(-bounds.low, bounds.high);
}

static void wake(Job *job, G_GNUC_UNUSED void *data)
{
    if (!job->is_waiting)
        g_queue_push_tail(job->queue, job);
    job->is_waiting = true;
}

/* A bound too far to keep is weakened, and never strengthened. */
static void narrow(Bounder *bounder, const Term *term, Wide low, Wide high)
{
    if (term->kind != TERM_VARIABLE || bounder->has_failed)
        return;

    Known *known = &bounder->known[term->variable->place];
    const Interval old = known->bounds;
    const Interval new = {(gint64)MAX(old.low, MIN(low, UNBOUNDED - 1)),
                          (gint64)MIN(old.high, MAX(high, 1 - UNBOUNDED))};
    const bool gains_bound = (old.low == -UNBOUNDED && new.low > old.low) ||
                             (old.high == UNBOUNDED && new.high < old.high);

    if (new.low == old.low &&new.high == old.high)
        return;
    known->bounds = new;
    bounder->has_failed = new.low > new.high;
    if (gains_bound || ++known->steps <= MOST_STEPS)
        g_slist_foreach(known->jobs, (GFunc)wake, NULL);
}

static void limit_magnitude(Bounder *bounder, const Term *term, Wide most)
{
    narrow(bounder, term, -most, most);
}

/* ---- Sums ---- */

/* The least that a weighted term can be. False if it has no least that is safe to add up. */
static bool least_of(const Bounder *bounder, const Term *term, gint64 weight, Wide *least)
{
    const Wide farthest = (Wide)1 << 100;
    const Interval bounds = bounds_of(bounder, term);

    *least = MIN((Wide)weight * (weight > 0 ? bounds.low : bounds.high), farthest);
    if ((weight > 0 && bounds.low == -UNBOUNDED) || (weight < 0 && bounds.high == UNBOUNDED))
        return false;
    return *least > -farthest;
}

static Wide divided_down(Wide number, gint64 divisor)
{
    return number >= 0 ? number / divisor : (number - divisor + 1) / divisor;
}

/* The comparison's sum, times `sign`, is at most `limit`. No term can be more than the others leave
 * it when they are at their least. */
static void bound_sum(Bounder *bounder, const Call *call, int sign, gint64 limit)
{
    Wide slack = limit, least = 0;
    int open_terms = 0;

    for (int i = 0; i < term_count(call); i++) {
        if (least_of(bounder, term_at(call, i), sign * weight_at(call, i), &least))
            slack -= least;
        else
            open_terms++;
    }
    for (int i = 0; i < term_count(call); i++) {
        const Term *term = term_at(call, i);
        const gint64 weight = sign * weight_at(call, i);
        const bool is_open = !least_of(bounder, term, weight, &least);
        const Wide most = is_open ? slack : slack + least;

        if (weight == 0 || open_terms != (is_open ? 1 : 0))
            continue;
        if (weight > 0)
            narrow(bounder, term, -UNBOUNDED, divided_down(most, weight));
        else
            narrow(bounder, term, -divided_down(most, -weight), UNBOUNDED);
    }
}

static void bound_comparison(Bounder *bounder, const Call *call)
{
    const BtRelation relation = call->builtin->relation;
    const Term *truth = result_of_call(call);

    if (relation == BT_NE || (truth && bounds_of(bounder, truth).low < 1))
        return;
    bound_sum(bounder, call, 1, relation == BT_LT ? -1 : 0);
    if (relation == BT_EQ)
        bound_sum(bounder, call, -1, 0);
}

/* ---- Functions. An infinite bound times a whole number is 0, or is infinite again. ---- */

static void bound_product(Bounder *bounder, const Term *x, const Term *y, const Term *result)
{
    const Interval a = bounds_of(bounder, x), b = bounds_of(bounder, y);
    const Wide corners[] = {(Wide)a.low * b.low, (Wide)a.low * b.high, (Wide)a.high * b.low,
                            (Wide)a.high * b.high};
    const Interval products = bounds_of(bounder, result);
    const bool is_square =
        x->kind == TERM_VARIABLE && y->kind == TERM_VARIABLE && x->variable == y->variable;

    narrow(bounder, result, MIN(MIN(corners[0], corners[1]), MIN(corners[2], corners[3])),
           MAX(MAX(corners[0], corners[1]), MAX(corners[2], corners[3])));
    /* Only a factor of 0 lets the other be greater than the product. */
    if (is_square || b.low > 0 || b.high < 0 || products.low > 0 || products.high < 0)
        limit_magnitude(bounder, x, magnitude_of(bounder, result));
}

static void bound_power(Bounder *bounder, const Term *base, const Term *exponent,
                        const Term *result)
{
    const Wide factor = magnitude_of(bounder, base);
    Wide most = 1;

    for (gint64 left = bounds_of(bounder, exponent).high; left > 0; left--) {
        if (factor <= 1 || most >= UNBOUNDED)
            break;
        most *= factor;
    }
    limit_magnitude(bounder, result, most);
}

/* The result is one of every `step` items, from the first. */
static void bound_by_items(Bounder *bounder, const Term *result, const Term *items, int count,
                           int step)
{
    Interval hull = {UNBOUNDED, -UNBOUNDED};

    for (int i = 0; i < count; i += step) {
        hull.low = MIN(hull.low, bounds_of(bounder, &items[i]).low);
        hull.high = MAX(hull.high, bounds_of(bounder, &items[i]).high);
    }
    narrow(bounder, result, hull.low, hull.high);
}

static void bound_extremum(Bounder *bounder, const Call *call)
{
    const Term *result = result_of_call(call), *last = &call->word.items[1];
    const Term *items = last->kind == TERM_LIST ? last->items : call->word.items;
    const int count = last->kind == TERM_LIST ? last->count : 2;

    bound_by_items(bounder, result, items, count, 1);
    for (int i = 0; i < count; i++) {
        const bool is_least = call->builtin->post == post_least;
        const Term *lower = is_least ? result : &items[i], *upper = is_least ? &items[i] : result;

        narrow(bounder, lower, -UNBOUNDED, bounds_of(bounder, upper).high);
        narrow(bounder, upper, bounds_of(bounder, lower).low, UNBOUNDED);
    }
}

static void bound_call(Bounder *bounder, const Call *call)
{
    Post *const post = call->builtin->post;
    const Term *x = call->word.items, *y = x + 1, *result = result_of_call(call);

    if (post == post_comparison) {
        bound_comparison(bounder, call);
    } else if (post == post_plus) {
        bound_sum(bounder, call, 1, 0);
        bound_sum(bounder, call, -1, 0);
    } else if (post == post_product) {
        bound_product(bounder, x, y, result);
        bound_product(bounder, y, x, result);
    } else if (post == post_quotient) {
        limit_magnitude(bounder, result, magnitude_of(bounder, x));
        limit_magnitude(bounder, x, (magnitude_of(bounder, result) + 1) * magnitude_of(bounder, y));
    } else if (post == post_remainder) {
        limit_magnitude(bounder, result, MIN(magnitude_of(bounder, x), magnitude_of(bounder, y)));
    } else if (post == post_absolute) {
        narrow(bounder, result, 0, magnitude_of(bounder, x));
        limit_magnitude(bounder, x, bounds_of(bounder, result).high);
    } else if (post == post_power) {
        bound_power(bounder, x, y, result);
    } else if (post == post_least || post == post_greatest) {
        bound_extremum(bounder, call);
    } else if (post == post_element) {
        narrow(bounder, x, 1, y->count);
        bound_by_items(bounder, result, y->items, y->count, 1);
    } else if (post == post_membership && !result) {
        narrow(bounder, x, flat_hull(y).low, flat_hull(y).high);
    } else if (post == post_table) {
        for (int i = 0; i < MIN(x->count, y->count); i++)
            bound_by_items(bounder, &x->items[i], y->items + i, y->count - i, x->count);
    }
}

/* ---- The whole model ---- */

/* Has each variable of the term wake the job. Returns how many there are. */
static int watch(Bounder *bounder, const Term *term, Job *job)
{
    int count = 0;

    if (term->kind == TERM_VARIABLE) {
        Known *known = &bounder->known[term->variable->place];

        known->jobs = g_slist_prepend(known->jobs, job);
        return 1;
    }
    if (term->kind == TERM_LIST || term->kind == TERM_WORD)
        for (int i = 0; i < term->count; i++)
            count += watch(bounder, &term->items[i], job);
    return count;
}

static Job *next_job(Bounder *bounder)
{
    Job *job = g_queue_pop_head(&bounder->short_jobs);

    return job ? job : g_queue_pop_head(&bounder->long_jobs);
}

Interval *flat_find_bounds(const Flat *flat, Interval scores)
{
    const guint count = flat->variables->len;
    g_autofree Known *known = g_new0(Known, count);
    g_autofree Job *jobs = g_new0(Job, flat->calls->len);
    Interval *bounds = g_new(Interval, count);
    Bounder bounder = {.known = known};

    for (guint i = 0; i < count; i++)
        known[i].bounds = flat_declared_bounds(flat->variables->pdata[i]);
    for (guint i = 0; i < flat->calls->len; i++) {
        jobs[i].call = flat->calls->pdata[i];

        const int length = watch(&bounder, &jobs[i].call->word, &jobs[i]);
        jobs[i].queue = length <= SHORT_CALL ? &bounder.short_jobs : &bounder.long_jobs;
        wake(&jobs[i], NULL);
    }
    if (flat->goal != BT_NO_OBJECTIVE)
        narrow(&bounder, &flat->objective, scores.low, scores.high);
    for (Job *job = next_job(&bounder); job; job = next_job(&bounder)) {
        job->is_waiting = false;
        bound_call(&bounder, job->call);
    }
    for (guint i = 0; i < count; i++) {
        bounds[i] = bounder.has_failed ? (Interval){1, 0} : known[i].bounds;
        g_slist_free(known[i].jobs);
    }
    return bounds;
}
