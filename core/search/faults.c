/* What a search has to say besides its solutions: a misused verb, a limit of its own, a remark. */
#include "search/parts.h"

#include <backtrack/private.h>

void strategy_fault(BtSearch *search, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    context_fail(&search->store.context, BT_ERROR_PLUGIN, "the strategy %s %s",
                 bt_strategy_title(search->method->strategy), what);
}

bool lacks_variable(BtSearch *search, const char *verb, int var)
{
    strategy_fault(search, "gives %s a variable that does not exist: %d", verb, var);
    return false;
}

bool is_value(BtSearch *search, const char *verb, int var, int value)
{
    if (!is_variable(search, verb, var))
        return false;
    if (is_declared(search, var, value))
        return true;
    strategy_fault(search, "gives %s a value that its variable does not have: %d", verb, value);
    return false;
}

bool is_real_arc(BtSearch *search, const char *verb, const BtArc *arc)
{
    if (is_from_verb(arc))
        return is_variable(search, verb, arc->future);
    strategy_fault(search,
                   "gives %s an arc that is not from bt_next_future_arc or bt_next_arc_from", verb);
    return false;
}

bool lacks_trait(BtSearch *search, const char *verb, const char *trait)
{
    strategy_fault(search, "calls %s, but lacks the trait %s", verb, trait);
    return false;
}

G_GNUC_NO_INLINE bool may_choose_unaccepted(BtSearch *search)
{
    if (search->store.unset_count == 0)
        strategy_fault(search, "went deeper with no variable left; heed what bt_accept returns");
    else if (has_trait(search, BT_LOCAL_SEARCH))
        strategy_fault(search, "chooses a variable, but a local search has no tree; use bt_move");
    else if (!is_stopped(&search->store))
        strategy_fault(search, "went deeper from a node that bt_accept has not passed");
    return search->store.unset_count > 0;
}

/* A decision and its negation are the only two in a list that have the same value. */
static bool branches_two_ways(const BtSearch *search, const Frame *frame)
{
    const Decision *decisions = search->path.decisions.items;

    return is_listed(frame) && frame->total == 2 &&
           decisions[frame->listed.start].value == decisions[frame->listed.start + 1].value;
}

G_GNUC_NO_INLINE bool may_assign_ungiven(BtSearch *search, int var, int value)
{
    const Frame *frame = next_frame(search);

    if (this_frame(search)->expansions == 0) {
        strategy_fault(search, "calls bt_assign before bt_choose_variable, or before bt_unassign "
                               "has taken back the last value");
    } else if (var != frame->decision.variable) {
        strategy_fault(search, "gives bt_assign another variable than the one just chosen");
    } else if (branches_two_ways(search, frame)) {
        strategy_fault(search, "branches two ways, so bt_assign needs the value that "
                               "bt_next_value gave");
    } else if (is_value(search, "bt_assign", var, value)) {
        /* A strategy with its own loop over the values is stopped too, once those loops run out. */
        may_make_node(search);
        return true;
    }
    return false;
}

/* An arc to the future can be checked at the node that gave it. Any other arc may lack a value. */
G_GNUC_NO_INLINE bool may_check_elsewhere(BtSearch *search, const BtArc *arc, int value)
{
    if (!is_real_arc(search, "bt_allows", arc) ||
        !is_value(search, "bt_allows", arc->future, value))
        return false;
    if (can_check_now(&search->store, check_of(arc)))
        return true;
    strategy_fault(search, "calls bt_allows on an arc whose other variables are not all set; use "
                           "bt_has_support");
    return false;
}

void bt_remark(BtSearch *search, const char *text)
{
    if (!search->note && text)
        search->note = g_utf8_make_valid(text, -1);
}

void outgrow(BtSearch *search, const char *format, ...)
{
    va_list arguments;

    if (is_stopped(&search->store))
        return;
    g_free(search->note);
    va_start(arguments, format);
    search->note = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    search->monitor->met_size_limit = true;
    stop_search(search);
}
