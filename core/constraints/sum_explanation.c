/* Why a sum cannot hold (Feydy and Stuckey, 2009).
 *
 * With each term at its least, the sum is too great; or the same the other way up. So those bounds
 * are to blame. If the sum is too great by more than 1, weaker bounds will do, and a term that has
 * not moved far since the root can be left out. The nogood then applies more often. */
#include "constraints/post.h"

/* A primitive's terms, compared with `limit`. A sum has one more than its operands: its result. */
typedef struct {
    const Primitive *primitive;
    int count;
    gint64 limit;
} Terms;

static inline gint64 weight_of(const Terms *terms, int index)
{
    return linear_weight(terms->primitive, index);
}

/* Is `sign` times the sum sure to be more than `most`? If so, this blames what makes it so. */
static bool blame_excess(BtStore *store, const Terms *terms, gint64 sign, gint64 most)
{
    const int *vars = terms->primitive->vars;
    gint64 spare = -most - 1;

    for (int i = 0; i < terms->count; i++) {
        const gint64 weight = sign * weight_of(terms, i);

        spare += weight * (weight > 0 ? store->domains[vars[i]].min : store->domains[vars[i]].max);
    }
    if (spare < 0)
        return false;

    const int first = store->history->blamed.count;
    gint64 first_weight = 0;
    for (int i = 0; i < terms->count; i++) {
        const gint64 weight = sign * weight_of(terms, i);
        const Domain *domain = &store->domains[vars[i]];
        const Range root = store->history->at_root[vars[i]];
        const gint64 gain =
            weight * (weight > 0 ? domain->min - root.low : domain->max - root.high);

        if (gain <= spare) {
            spare -= MAX(gain, 0);
            continue;
        }
        if (first_weight == 0)
            first_weight = weight;
        blame(store, weight > 0 ? at_least(vars[i], domain->min) : at_most(vars[i], domain->max));
    }
    /* What is still spare loosens the first. */
    if (first_weight != 0)
        store->history->blamed.items[first].value -= spare / first_weight;
    return true;
}

/* If at most one term is open, blames the values of the others, and gives what that one must be. */
static bool blame_fixed_terms(BtStore *store, const Terms *terms, int *open, gint64 *rest)
{
    const int *vars = terms->primitive->vars;

    *open = -1;
    *rest = terms->limit;
    for (int i = 0; i < terms->count; i++) {
        if (is_fixed(store, vars[i])) {
            blame_value(store, vars[i]);
            *rest -= weight_of(terms, i) * store->domains[vars[i]].min;
        } else if (*open < 0) {
            *open = i;
        } else {
            return false;
        }
    }
    return true;
}

static bool explain_equation(BtStore *store, const Terms *terms)
{
    gint64 rest = 0;
    int open = 0;

    if (blame_excess(store, terms, 1, terms->limit) ||
        blame_excess(store, terms, -1, -terms->limit))
        return true;
    if (!blame_fixed_terms(store, terms, &open, &rest) || open < 0)
        return false;

    const gint64 weight = weight_of(terms, open);
    const BtAtom hole = {terms->primitive->vars[open], BT_NE, rest / weight};
    if (rest % weight != 0)
        return true;
    blame(store, hole);
    return holds_in(&store->domains[hole.variable], hole);
}

static bool explain_disequation(BtStore *store, const Terms *terms)
{
    gint64 rest = 0;
    int open = 0;

    return blame_fixed_terms(store, terms, &open, &rest) && open < 0 && rest == 0;
}

bool explain_sum(BtStore *store, const int *scope, int count)
{
    const Primitive *primitive = propagator_data(store);
    const int result = scope[count - 1];

    if (primitive->type == &sum_type)
        return explain_equation(store, &(Terms){primitive, count, -primitive->constant});
    if (!is_fixed(store, result) || (store->domains[result].min | 1) != 1)
        return false;

    const Terms terms = {primitive, count - 1, primitive->constant};
    const bool holds = store->domains[result].min == 1;

    blame_value(store, result);
    if (primitive->relation == BT_LE)
        return holds ? blame_excess(store, &terms, 1, terms.limit)
                     : blame_excess(store, &terms, -1, -terms.limit - 1);
    if (holds == (primitive->relation == BT_EQ))
        return explain_equation(store, &terms);
    return explain_disequation(store, &terms);
}

/* ---- Comparisons that are nogoods ---- */

/* A comparison of one variable is an atom, since its weight has been divided out. */
static bool add_as_atom(Queue *queue, const Primitive *comparison, BtAtom holds)
{
    const gint64 sign = comparison->numbers[0];
    BtAtom atom = {comparison->vars[0], comparison->relation, sign * comparison->constant};

    if (ABS(sign) != 1 ||
        (atom.relation != BT_LE && !may_have_holes(&queue->store->domains[atom.variable])))
        return false;
    if (atom.relation == BT_LE && sign < 0)
        atom = at_least(atom.variable, atom.value);
    add_nogood(queue, (BtAtom[]){holds, negated(atom)}, 2);
    add_nogood(queue, (BtAtom[]){negated(holds), atom}, 2);
    return true;
}

static bool is_met(const Primitive *comparison, gint64 sum)
{
    if (comparison->relation == BT_LE)
        return sum <= comparison->constant;
    return (sum == comparison->constant) == (comparison->relation == BT_EQ);
}

/* Each of the four ways to set two Booleans rules out one result. */
static void add_truth_table(Queue *queue, const Primitive *comparison, BtAtom holds)
{
    const int *vars = comparison->vars;

    for (int way = 0; way < 4; way++) {
        const gint64 x = queue->store->domains[vars[0]].origin + way / 2;
        const gint64 y = queue->store->domains[vars[1]].origin + way % 2;
        const gint64 sum = comparison->numbers[0] * x + comparison->numbers[1] * y;

        add_nogood(queue,
                   (BtAtom[]){{vars[0], BT_EQ, x},
                              {vars[1], BT_EQ, y},
                              is_met(comparison, sum) ? negated(holds) : holds},
                   3);
    }
}

bool add_comparison_as_nogoods(Queue *queue, const Primitive *comparison)
{
    const Domain *domains = queue->store->domains, *result = &domains[result_of(comparison)];
    const BtAtom holds = {result_of(comparison), BT_EQ, 1};

    if (result->origin < 0 || result->origin + result->span > 2)
        return false;
    if (comparison->count == 1)
        return add_as_atom(queue, comparison, holds);
    /* A truth table propagates x <= y <-> b less than the sum does. */
    if (comparison->count != 2 || !is_boolean(&domains[comparison->vars[0]]) ||
        !is_boolean(&domains[comparison->vars[1]]) ||
        (comparison->relation == BT_LE && result->span > 1))
        return false;
    add_truth_table(queue, comparison, holds);
    return true;
}
