/* What each builtin says about the bounds of its arguments. A rule may say less than it could,
 * which only loses bounds. */
#include "languages/flatzinc/bounds.h"

static Wide magnitude_of(const Bounder *bounder, const Term *term)
{
    const Interval bounds = bounds_of(bounder, term);

    return MAX(-bounds.low, bounds.high);
}

static void limit_magnitude(Bounder *bounder, const Term *term, Wide most)
{
    narrow_term(bounder, term, -most, most);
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

/* The least that the comparison's sum can be, times `sign`, without the terms that have no least.
 * Returns how many those are. */
static int least_sum(const Bounder *bounder, const Call *call, int sign, Wide *sum)
{
    Wide least = 0;
    int open_terms = 0;

    *sum = 0;
    for (int i = 0; i < term_count(call); i++) {
        if (least_of(bounder, term_at(call, i), sign * weight_at(call, i), &least))
            *sum += least;
        else
            open_terms++;
    }
    return open_terms;
}

static bool is_above(const Bounder *bounder, const Call *call, int sign, gint64 limit)
{
    Wide least = 0;

    return least_sum(bounder, call, sign, &least) == 0 && least > limit;
}

/* The sum, times `sign`, is at most `limit`. No term can be more than the others leave it when they
 * are at their least. */
static void bound_sum(Bounder *bounder, const Call *call, int sign, gint64 limit)
{
    Wide least = 0;
    const int open_terms = least_sum(bounder, call, sign, &least);
    const Wide slack = limit - least;

    for (int i = 0; i < term_count(call); i++) {
        const Term *term = term_at(call, i);
        const gint64 weight = sign * weight_at(call, i);
        const bool is_open = !least_of(bounder, term, weight, &least);
        const Wide most = is_open ? slack : slack + least;

        if (weight == 0 || open_terms != (is_open ? 1 : 0))
            continue;
        if (weight > 0)
            narrow_term(bounder, term, -UNBOUNDED, divided_down(most, weight));
        else
            narrow_term(bounder, term, -divided_down(most, -weight), UNBOUNDED);
    }
}

/* ---- Truths. A call with no result must hold. ---- */

static bool is_known_as(const Bounder *bounder, const Term *truth, bool value)
{
    if (!truth)
        return value;
    return value ? bounds_of(bounder, truth).low == 1 : bounds_of(bounder, truth).high == 0;
}

static void make(Bounder *bounder, const Term *truth, bool value)
{
    static const Term always = {TERM_TRUTH, .number = 1};
    const int number = value ? 1 : 0;

    narrow_term(bounder, truth ? truth : &always, number, number);
}

static void bound_inequality(Bounder *bounder, const Call *call, gint64 limit)
{
    const Term *truth = result_of_call(call);

    if (is_known_as(bounder, truth, true))
        bound_sum(bounder, call, 1, limit);
    else if (is_known_as(bounder, truth, false))
        bound_sum(bounder, call, -1, -limit - 1);
    else if (is_above(bounder, call, 1, limit))
        make(bounder, truth, false);
    else if (is_above(bounder, call, -1, -limit - 1))
        make(bounder, truth, true);
}

/* The call's result is `when_equal` if its sum is 0. */
static void bound_equation(Bounder *bounder, const Call *call, bool when_equal)
{
    const Term *truth = result_of_call(call);

    for (int sign = -1; sign <= 1; sign += 2) {
        if (is_known_as(bounder, truth, when_equal))
            bound_sum(bounder, call, sign, 0);
        else if (is_above(bounder, call, sign, 0))
            make(bounder, truth, !when_equal);
        else if (is_known_as(bounder, truth, !when_equal) && is_above(bounder, call, sign, -1))
            bound_sum(bounder, call, -sign, -1);
    }
}

/* Some Booleans, any of which satisfies a clause if it is `wanted`. */
typedef struct {
    const Term *items;
    int count;
    bool wanted;
} Literals;

/* `truth` is `when_met` if the clause is satisfied, and else it is not. */
static void bound_clause(Bounder *bounder, const Literals lists[2], const Term *truth,
                         bool when_met)
{
    Literals last = {0};
    int possible = 0;

    for (const Literals *list = lists; list < lists + 2; list++) {
        for (const Term *item = list->items; item < list->items + list->count; item++) {
            if (is_known_as(bounder, truth, !when_met))
                make(bounder, item, !list->wanted);
            if (is_known_as(bounder, item, list->wanted))
                make(bounder, truth, when_met);
            if (is_known_as(bounder, item, !list->wanted))
                continue;
            last = (Literals){item, 1, list->wanted};
            possible++;
        }
    }
    if (possible == 0)
        make(bounder, truth, !when_met);
    else if (possible == 1 && is_known_as(bounder, truth, when_met))
        make(bounder, last.items, last.wanted);
}

/* A conjunction is false if any of its items is, and a negation is a clause of one. */
static void bound_logic(Bounder *bounder, const Call *call)
{
    const Term *x = call->word.items, *truth = result_of_call(call);
    const bool wanted = call->builtin->post == post_any;
    Literals lists[2] = {{x, call->word.count - 1, wanted}, {x, 0, false}};

    if (x->kind == TERM_LIST)
        lists[0] = (Literals){x->items, x->count, wanted};
    if (x[1].kind == TERM_LIST)
        lists[1] = (Literals){x[1].items, x[1].count, false};
    bound_clause(bounder, lists, truth, call->builtin->post != post_all);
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

    narrow_term(bounder, result, MIN(MIN(corners[0], corners[1]), MIN(corners[2], corners[3])),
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
    narrow_term(bounder, result, hull.low, hull.high);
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

        narrow_term(bounder, lower, -UNBOUNDED, bounds_of(bounder, upper).high);
        narrow_term(bounder, upper, bounds_of(bounder, lower).low, UNBOUNDED);
    }
}

void bound_call(Bounder *bounder, const Call *call)
{
    Post *const post = call->builtin->post;
    const BtRelation relation = call->builtin->relation;
    const Term *x = call->word.items, *y = x + 1, *result = result_of_call(call);

    if (post == post_comparison && (relation == BT_EQ || relation == BT_NE)) {
        bound_equation(bounder, call, relation == BT_EQ);
    } else if (post == post_comparison) {
        bound_inequality(bounder, call, relation == BT_LT ? -1 : 0);
    } else if (post == post_any || post == post_all || post == post_negation) {
        bound_logic(bounder, call);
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
        narrow_term(bounder, result, 0, magnitude_of(bounder, x));
        limit_magnitude(bounder, x, bounds_of(bounder, result).high);
    } else if (post == post_power) {
        bound_power(bounder, x, y, result);
    } else if (post == post_least || post == post_greatest) {
        bound_extremum(bounder, call);
    } else if (post == post_element) {
        narrow_term(bounder, x, 1, y->count);
        bound_by_items(bounder, result, y->items, y->count, 1);
    } else if (post == post_membership && !result) {
        narrow_term(bounder, x, flat_hull(y).low, flat_hull(y).high);
    } else if (post == post_table) {
        for (int i = 0; i < MIN(x->count, y->count); i++)
            bound_by_items(bounder, &x->items[i], y->items + i, y->count - i, x->count);
    }
}
