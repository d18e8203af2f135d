/* The range that each variable has in the engine, where one that is searched must fit an int.
 *
 * A declared domain is kept whole, but for values that the constraints rule out; or it is refused.
 * Any other variable is bounded by the constraints. If that leaves it open, it is cut to a range
 * near 0, and the engine is told which results the values beyond could not change. */
#include "languages/flatzinc/flat.h"

#include <backtrack/private.h>

/* How far an open variable reaches from its value nearest to 0. Two such can be multiplied. */
enum { REACH = 1000000000 };

static const Interval ALL_NUMBERS = {-UNBOUNDED, UNBOUNDED};

bool flat_fits_an_int(Interval range)
{
    return range.low > INT_MIN && range.high <= INT_MAX && range.high - range.low < BT_MAX_VALUES;
}

Interval flat_declared_bounds(const Variable *variable)
{
    return variable->domain ? flat_hull(variable->domain) : ALL_NUMBERS;
}

void flat_bound_variables(Flat *flat)
{
    bool all_fit = true;

    for (guint i = 0; i < flat->variables->len; i++) {
        Variable *variable = flat->variables->pdata[i];

        variable->place = (int)i;
        variable->range = flat_declared_bounds(variable);
        all_fit &= flat_fits_an_int(variable->range);
    }
    if (all_fit)
        return;

    g_autofree Interval *bounds = flat_find_bounds(flat, ALL_NUMBERS);
    for (guint i = 0; i < flat->variables->len; i++) {
        Variable *variable = flat->variables->pdata[i];

        if (flat_fits_an_int(variable->range) || flat_is_listed(variable))
            continue;
        variable->range = bounds[i];
        variable->is_wide = is_finite(bounds[i]) && !flat_fits_an_int(bounds[i]);
    }
}

/* Does every solution that scores at least as well as this lie within the ranges? */
static bool covers(const void *data, gint64 score)
{
    const Flat *flat = data;
    const Interval scores =
        flat->goal == BT_MAXIMIZE ? (Interval){score, UNBOUNDED} : (Interval){-UNBOUNDED, score};
    g_autofree Interval *bounds = flat_find_bounds(flat, scores);

    for (guint i = 0; i < flat->variables->len; i++) {
        const Variable *variable = flat->variables->pdata[i];

        if (variable->is_cut && bounds[i].low <= bounds[i].high &&
            (bounds[i].low < variable->range.low || bounds[i].high > variable->range.high))
            return false;
    }
    return true;
}

static bool refuse_width(Flat *flat, const Variable *variable)
{
    return source_refuse(&flat->source, variable->identifier.start,
                         "the values of %s do not fit in 32 bits; a variable that is searched may "
                         "have at most %d values, from %d to %d",
                         flat_variable_name(flat, variable), BT_MAX_VALUES, -INT_MAX, INT_MAX);
}

static bool cut(Flat *flat, Variable *variable)
{
    Interval *range = &variable->range;
    const gint64 nearest = CLAMP(0, range->low, range->high);

    *range = (Interval){MAX(range->low, nearest - REACH), MIN(range->high, nearest + REACH)};
    if (variable->role == ROLE_SEARCHED)
        *range = (Interval){MAX(range->low, -INT_MAX), MIN(range->high, INT_MAX)};
    if (range->low > range->high)
        return refuse_width(flat, variable);
    if (!flat->has_assumed_range) {
        bt_warn(flat->source.model,
                "%s has no bounds that fit in 32 bits, so it is tried only from %" G_GINT64_FORMAT
                " to %" G_GINT64_FORMAT,
                flat_variable_name(flat, variable), range->low, range->high);
        bt_assume_ranges(flat->source.model, covers, flat);
    }
    flat->has_assumed_range = variable->is_cut = true;
    return true;
}

static bool settle_range(Flat *flat, Variable *variable)
{
    /* A derived variable has 64 bits, but it cannot be shown if it rests on a local one. */
    if (variable->role == ROLE_DERIVED)
        return !variable->is_wanted || !variable->group || refuse_width(flat, variable);
    if (flat_fits_an_int(variable->range))
        return true;
    if (variable->role == ROLE_LOCAL)
        return is_finite(variable->range) || cut(flat, variable);
    if (flat_is_listed(variable))
        return true;
    return is_finite(flat_declared_bounds(variable)) ? refuse_width(flat, variable)
                                                     : cut(flat, variable);
}

/* A derived variable follows from the others, so an annotation has no need to branch on it. */
static void drop_derived(Phase *phase)
{
    int kept = 0;

    for (int i = 0; i < phase->count; i++)
        if (phase->variables[i]->role != ROLE_DERIVED)
            phase->variables[kept++] = phase->variables[i];
    phase->count = kept;
}

bool flat_settle_ranges(Flat *flat)
{
    for (guint i = 0; i < flat->variables->len; i++)
        if (!settle_range(flat, flat->variables->pdata[i]))
            return false;
    for (guint i = 0; i < flat->phases->len; i++)
        drop_derived(&g_array_index(flat->phases, Phase, i));
    return true;
}
