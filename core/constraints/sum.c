/* Sums, by bounds (Harvey and Schimpf, 2002).
 *
 * Put each term at its least. What the sum may still grow by is its slack, and no one term may grow
 * by more than that. An equation has slack downward as well. A reified comparison waits until
 * either its result or its bounds decide it. */
#include "constraints/post.h"

/* A sum this long sets its fixed terms aside. For a shorter one that costs more than it saves. */
enum { LONG_SUM = 6 };

typedef struct {
    gint64 weight;
    int var;
} WeightedVariable;

/* The state of a propagator: the first `open` terms, compared with `limit`. Those two are cells. */
typedef struct {
    gint64 open, limit;
    WeightedVariable terms[];
} SumState;

/* How far the sum can go above its limit and below it, and the most that one term can vary. */
typedef struct {
    gint64 above, below, widest;
    int unfixed;
} Reach;

static void set_aside_fixed_terms(BtStore *store, SumState *sum)
{
    gint64 open = sum->open, limit = sum->limit;

    for (gint64 i = open - 1; i >= 0; i--) {
        const WeightedVariable term = sum->terms[i];

        if (is_fixed(store, term.var)) {
            limit -= term.weight * store->domains[term.var].min;
            sum->terms[i] = sum->terms[--open];
            sum->terms[open] = term;
        }
    }
    store_write_cell(store, &sum->open, open);
    store_write_cell(store, &sum->limit, limit);
}

static inline Reach measure(BtStore *store, SumState *sum)
{
    Reach reach = {-sum->limit, sum->limit, 0, 0};

    for (const WeightedVariable *term = sum->terms; term < sum->terms + sum->open; term++) {
        const Domain *domain = &store->domains[term->var];
        const gint64 a = term->weight * domain->min, b = term->weight * domain->max;

        reach.above += MAX(a, b);
        reach.below -= MIN(a, b);
        reach.widest = MAX(reach.widest, MAX(a, b) - MIN(a, b));
        reach.unfixed += a != b;
    }
    if (sum->open >= LONG_SUM && 4 * reach.unfixed <= 3 * sum->open)
        set_aside_fixed_terms(store, sum);
    return reach;
}

/* Lets no term rise from its least by more than `up`, nor fall from its most by more than `down`.
 */
static bool limit_terms(BtStore *store, const SumState *sum, gint64 up, gint64 down)
{
    for (const WeightedVariable *term = sum->terms; term < sum->terms + sum->open; term++) {
        const Domain *domain = &store->domains[term->var];
        const gint64 weight = ABS(term->weight), width = domain->max - domain->min;

        if (weight * width <= MIN(up, down))
            continue;

        const gint64 rise = weight == 1 ? up : up / weight,
                     fall = weight == 1 ? down : down / weight;
        if (!keep_range(store, term->var, domain->max - MIN(term->weight > 0 ? fall : rise, width),
                        domain->min + MIN(term->weight > 0 ? rise : fall, width)))
            return false;
    }
    return true;
}

/* Finds the first two terms that are not fixed, and gives what they must add up to. */
static gint64 find_unfixed(const BtStore *store, const SumState *sum, WeightedVariable found[2])
{
    gint64 rest = sum->limit;
    int count = 0;

    for (const WeightedVariable *term = sum->terms; term < sum->terms + sum->open; term++) {
        if (is_fixed(store, term->var))
            rest -= term->weight * store->domains[term->var].min;
        else if (count < 2)
            found[count++] = *term;
    }
    return rest;
}

/* When an equation is down to x = rest - y or x = rest + y, the holes carry over too. */
static bool match_holes(BtStore *store, const SumState *sum)
{
    WeightedVariable two[2] = {{0}};
    const gint64 rest = find_unfixed(store, sum, two);
    const WeightedVariable x = two[0], y = two[1];

    if (ABS(x.weight) != 1 || ABS(y.weight) != 1)
        return true;
    return keep_image(store, x.var, y.var, x.weight == y.weight, x.weight * rest) &&
           keep_image(store, y.var, x.var, x.weight == y.weight, y.weight * rest);
}

static bool make_equal(BtStore *store, SumState *sum)
{
    for (; !is_stopped(store); count_work(store, sum->open)) {
        const Reach reach = measure(store, sum);

        if (reach.above < 0 || reach.below < 0)
            return false;
        if (reach.widest <= MIN(reach.above, reach.below))
            return reach.unfixed != 2 || match_holes(store, sum);
        if (!limit_terms(store, sum, reach.below, reach.above))
            return false;
    }
    return true;
}

static bool make_at_most(BtStore *store, SumState *sum)
{
    const Reach reach = measure(store, sum);

    if (reach.above <= 0)
        return entailed(store);
    return reach.below >= 0 &&
           (reach.widest <= reach.below || limit_terms(store, sum, reach.below, G_MAXINT64));
}

static bool make_greater(BtStore *store, SumState *sum)
{
    const Reach reach = measure(store, sum);

    if (reach.below < 0)
        return entailed(store);
    return reach.above > 0 &&
           (reach.widest < reach.above || limit_terms(store, sum, G_MAXINT64, reach.above - 1));
}

/* The value that the one unfixed term needs to make the sum equal. False if it does not have it. */
static bool find_equalizer(const BtStore *store, const SumState *sum, int *var, gint64 *value)
{
    WeightedVariable last[2] = {{1, 0}};
    const gint64 rest = find_unfixed(store, sum, last);

    *var = last->var;
    *value = last->weight == 1 ? rest : rest / last->weight;
    return *value * last->weight == rest && domain_has(&store->domains[*var], *value);
}

static bool can_be_equal(const BtStore *store, const SumState *sum, Reach reach, int *var,
                         gint64 *value)
{
    return reach.above >= 0 && reach.below >= 0 &&
           (reach.unfixed != 1 || find_equalizer(store, sum, var, value));
}

static bool make_unequal(BtStore *store, SumState *sum)
{
    const Reach reach = measure(store, sum);
    gint64 value = 0;
    int var = 0;

    if (!can_be_equal(store, sum, reach, &var, &value))
        return entailed(store);
    if (reach.unfixed != 1)
        return reach.unfixed > 1;
    return discard(store, var, value) &&
           (domain_has(&store->domains[var], value) || entailed(store));
}

static bool equation(BtStore *store, G_GNUC_UNUSED const int *scope, G_GNUC_UNUSED int count)
{
    return make_equal(store, store->running->state);
}

static bool inequality(BtStore *store, G_GNUC_UNUSED const int *scope, G_GNUC_UNUSED int count)
{
    return make_at_most(store, store->running->state);
}

static bool reified(BtStore *store, const int *scope, int count)
{
    const BtRelation relation = ((const Primitive *)propagator_data(store))->relation;
    const int result = scope[count - 1];
    SumState *sum = store->running->state;

    if (!keep_range(store, result, 0, 1))
        return false;
    if (is_fixed(store, result)) {
        const bool holds = store->domains[result].min == 1;

        if (relation == BT_LE)
            return holds ? make_at_most(store, sum) : make_greater(store, sum);
        return holds == (relation == BT_EQ) ? make_equal(store, sum) : make_unequal(store, sum);
    }

    const Reach reach = measure(store, sum);
    gint64 value = 0;
    int var = 0;
    const bool may_hold =
        relation == BT_LE ? reach.below >= 0 : can_be_equal(store, sum, reach, &var, &value);
    const bool may_fail = relation == BT_LE ? reach.above > 0 : !may_hold || reach.unfixed > 0;
    const int truth = may_hold != (relation == BT_NE);

    return (may_hold && may_fail) || (keep_range(store, result, truth, truth) && entailed(store));
}

static Propagator propagator_for(Queue *queue, const Primitive *primitive, BtPropagator narrow,
                                 Wake wake)
{
    SumState *sum =
        queue_alloc(queue, sizeof *sum + (primitive->count + 1) * sizeof(WeightedVariable));

    sum->open = linear_length(primitive);
    sum->limit = linear_limit(primitive);
    for (int i = 0; i <= primitive->count; i++)
        sum->terms[i] = (WeightedVariable){linear_weight(primitive, i), primitive->vars[i]};
    return (Propagator){narrow,
                        primitive->vars,
                        primitive->count + 1,
                        .data = primitive,
                        .state = sum,
                        .explain = explain_sum,
                        .wake = wake,
                        .cost = sum->open > 3 ? LINEAR : CONSTANT,
                        .is_idempotent = true};
}

static void add_sum(Queue *queue, const Primitive *sum)
{
    if (!add_as_triple(queue, sum))
        queue_add(queue,
                  propagator_for(queue, sum, equation, sum->count == 1 ? ON_VALUES : ON_BOUNDS));
}

static void add_comparison(Queue *queue, const Primitive *comparison)
{
    const Domain *result = &queue->store->domains[result_of(comparison)];
    const bool is_required = result->span == 1 && result->origin == 1;
    const int count = comparison->count;
    const int *vars = comparison->vars;
    const gint64 *weights = comparison->numbers;

    if (queue->nogoods && add_comparison_as_nogoods(queue, comparison))
        return;
    if (is_required && comparison->relation == BT_EQ && add_as_triple(queue, comparison))
        return;
    if (is_required && comparison->relation == BT_EQ) {
        queue_add(queue,
                  propagator_for(queue, comparison, equation, count == 2 ? ON_VALUES : ON_BOUNDS));
    } else if (is_required && comparison->relation == BT_LE) {
        queue_add(queue, propagator_for(queue, comparison, inequality, ON_NOTHING));
        for (int i = 0; i < count; i++)
            queue_watch(queue, vars[i], weights[i] > 0 ? ON_MIN : ON_MAX);
    } else if (is_required && count == 2 && ABS(weights[0]) == 1 && weights[1] == -weights[0]) {
        add_disequality(queue, vars[0], vars[1], weights[0] * comparison->constant);
    } else {
        const bool reads_holes = count <= 2 && comparison->relation != BT_LE;
        Propagator propagator = propagator_for(queue, comparison, reified,
                                               is_required   ? ON_FIXED
                                               : reads_holes ? ON_VALUES
                                                             : ON_BOUNDS);

        for (int i = 0; i < count; i++)
            propagator.is_idempotent &= vars[i] != result_of(comparison);
        queue_add(queue, propagator);
    }
}

static Range range_of_terms(const Primitive *primitive, RangeReader *reader, gint64 constant)
{
    Range sum = {constant, constant};

    for (int i = 0; i < primitive->count; i++) {
        const Range range = operand_range(primitive, i, reader);
        const gint64 weight = primitive->numbers[i];

        sum.low += weight * (weight > 0 ? range.low : range.high);
        sum.high += weight * (weight > 0 ? range.high : range.low);
    }
    return sum;
}

static Range range_of_sum(const Primitive *sum, RangeReader *reader)
{
    return range_of_terms(sum, reader, sum->constant);
}

static Range range_of_comparison(const Primitive *comparison, RangeReader *reader)
{
    const Range excess = range_of_terms(comparison, reader, -comparison->constant);
    const bool must_equal = excess.low == 0 && excess.high == 0;
    const bool may_equal = excess.low <= 0 && excess.high >= 0;

    if (comparison->relation == BT_LE)
        return (Range){excess.high <= 0, excess.low <= 0};
    return comparison->relation == BT_EQ ? (Range){must_equal, may_equal}
                                         : (Range){!may_equal, !must_equal};
}

const PrimitiveType sum_type = {"a sum", range_of_sum, add_sum};
const PrimitiveType comparison_type = {"a comparison", range_of_comparison, add_comparison};
