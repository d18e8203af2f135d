/* The verbs of arc consistency: a queue of changed variables, their arcs, and support. */
#include "search/search.h"

/* A scope constraint is searched for support only if its other unset variables are this few and
 * give this few tuples. One other variable is always searched. */
enum { MOST_OTHERS = 10, MOST_TUPLES = 1000 };

static void enqueue(BtSearch *search, int var)
{
    if (!search->is_queued[var]) {
        search->is_queued[var] = true;
        PUSH(search->changed, var);
    }
}

static void start_queue(BtSearch *search)
{
    if (!search->is_queued)
        search->is_queued = g_new0(bool, (size_t)search->network->variable_count + 1);
    while (search->changed_head < search->changed.count)
        search->is_queued[search->changed.items[search->changed_head++]] = false;
    search->changed.count = search->changed_head = 0;
    search->queue_time = this_frame(search)->time;
    search->queued_trail = this_frame(search)->trail_start;
    for (int var = 0; search->level == 0 && var < search->network->variable_count; var++)
        if (is_unset(search, var))
            enqueue(search, var);
}

bool bt_next_changed(BtSearch *search, int *var)
{
    if (search->queue_time != this_frame(search)->time) {
        start_queue(search);
        *var = this_frame(search)->variable;
        return true;
    }
    while (search->queued_trail < search->trail.count)
        enqueue(search, search->trail.items[search->queued_trail++].variable);
    if (search->changed_head == search->changed.count || search->context.stopped)
        return false;
    *var = search->changed.items[search->changed_head++];
    search->is_queued[*var] = false;
    return true;
}

/* The cursor counts: [0] the root's arcs or the prefix tests, [1] ties, [2] members of a tie. */
static bool next_tied_arc(BtSearch *search, int var, BtArc *arc)
{
    const Network *network = search->network;

    for (size_t tie = network->first_tie[var] + arc->cursor[1]; tie < network->first_tie[var + 1];
         tie++, arc->cursor[1]++, arc->cursor[2] = 0) {
        const Constraint *constraint = constraint_of(search, network->ties[tie]);

        if (constraint->kind == SCOPE && search->unset_in[network->ties[tie]] > MOST_OTHERS + 1)
            continue;
        while (arc->cursor[2] < constraint->count) {
            const int other = member(constraint, arc->cursor[2]++);

            if (other != var && is_unset(search, other)) {
                arc->future = other;
                arc->constraint = network->ties[tie];
                return true;
            }
        }
    }
    return false;
}

bool bt_next_arc_from(BtSearch *search, int var, BtArc *arc)
{
    const GArray *prefix_tests = search->network->prefix_tests;

    if (var == BT_NO_VARIABLE)
        return bt_next_future_arc(search, arc);
    spend(search, 1);
    if (search->context.stopped)
        return false;
    arc->source = var;
    if (next_tied_arc(search, var, arc))
        return true;
    if (is_unset(search, var) || search->unset_count == 0 ||
        arc->cursor[0] == (int)prefix_tests->len)
        return false;
    arc->future = first_unset_variable(search);
    arc->constraint = g_array_index(prefix_tests, int, arc->cursor[0]++);
    return true;
}

static bool pair_has_support(BtSearch *search, const BtArc *arc, int value)
{
    const Constraint *constraint = constraint_of(search, arc->constraint);

    for (int other = BT_UNSET; bt_next_in_domain(search, arc->source, &other);) {
        count_checks(search, 1);
        if (test_pair(&search->context, constraint, arc->future, value, arc->source, other) ||
            search->context.stopped)
            return true;
    }
    return false;
}

/* Lists the scope's other unset variables on `scratch`, unless they give too many tuples. */
static bool list_others(BtSearch *search, const BtArc *arc)
{
    const Constraint *constraint = constraint_of(search, arc->constraint);
    gint64 tuples = 1;

    search->scratch.count = 0;
    for (int i = 0; i < constraint->count; i++) {
        const int other = constraint->vars[i];

        if (other == arc->future || !is_unset(search, other))
            continue;
        PUSH(search->scratch, other);
        tuples *= domain_size(search, other);
        if ((tuples > MOST_TUPLES && search->scratch.count > 1) ||
            search->scratch.count > MOST_OTHERS)
            return false;
    }
    return true;
}

/* Turns the listed variables like an odometer's wheels. False when it has gone right round. */
static bool next_tuple(BtSearch *search)
{
    for (int i = search->scratch.count - 1; i >= 0; i--) {
        const int var = search->scratch.items[i];
        int *value = &search->context.values[var];

        if (bt_next_in_domain(search, var, value))
            return true;
        *value = BT_UNSET;
        bt_next_in_domain(search, var, value);
    }
    return false;
}

static bool some_tuple_passes(BtSearch *search, const BtArc *arc, int value)
{
    int *values = search->context.values;
    bool more = true, passed = false;

    for (int i = 0; i < search->scratch.count; i++)
        more &=
            bt_next_in_domain(search, search->scratch.items[i], &values[search->scratch.items[i]]);
    for (; more && !passed; more = next_tuple(search))
        passed = bt_allows(search, arc, value) || search->context.stopped;
    for (int i = 0; i < search->scratch.count; i++)
        values[search->scratch.items[i]] = BT_UNSET;
    return passed;
}

bool bt_has_support(BtSearch *search, const BtArc *arc, int value)
{
    const ConstraintKind kind = constraint_of(search, arc->constraint)->kind;
    const bool source_is_unset = arc->source != BT_NO_VARIABLE && is_unset(search, arc->source);

    if (kind == PAIRS && source_is_unset)
        return pair_has_support(search, arc, value);
    if (kind == PAIRS || kind == PREFIX)
        return bt_allows(search, arc, value);
    if (list_others(search, arc))
        return some_tuple_passes(search, arc, value);
    /* Past the cap, do only what forward checking does. */
    return kind == SCOPE || source_is_unset || bt_allows(search, arc, value);
}
