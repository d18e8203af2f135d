/* What makes a node a solution. A search takes one of three tests when it starts, by its model, and
 * bt_accept asks that one at every node. */
#include "propagation/completion.h"
#include "search/parts.h"

static bool is_full(BtSearch *search)
{
    return search->store.unset_count == 0;
}

/* A sequence of moves is a solution if it is at a goal, however long it is. The goal's test may be
 * asked only about moves that keep the constraints. */
static bool reaches_goal(BtSearch *search)
{
    const bool was_tested = is_full(search) || !has_trait(search, BT_TESTS_AT_LEAVES);

    return (was_tested || all_checks_pass(search)) && is_at_goal(&search->store);
}

/* Shows the problem's completion to the callbacks and the listener, as if it had been searched. */
static bool fill_in_completion(BtSearch *search)
{
    BtStore *store = &search->store;
    const int count = store->network->variable_count;

    for (int var = 0; var < count; var++) {
        if (is_unset(store, var) && !is_declared(search, var, search->completion[var])) {
            context_fail(&store->context, BT_ERROR_PLUGIN,
                         "%s: finishing early left %s without a value",
                         model_of(search)->info.problem->name, bt_name(&store->context.view, var));
            return false;
        }
    }
    for (int var = 0; var < count; var++)
        if (is_unset(store, var))
            context_set(&store->context, var, search->completion[var]);
    return true;
}

void withdraw_completion(BtSearch *search)
{
    for (int var = search->store.network->variable_count - 1; var >= 0; var--) {
        if (is_unset(&search->store, var)) {
            context_unset(&search->store.context, var);
            search->completion[var] = BT_UNSET;
        }
    }
}

/* The problem may know the one way to set the rest; but not before the user's choices are made. */
static bool finishes_early(BtSearch *search)
{
    const BtModel *model = model_of(search);
    Context *context = &search->store.context;

    if (is_full(search))
        return true;
    if (search->store.level < search->method->path_length)
        return false;

    const bool finishes =
        model->finish.call(open_view(context, model->finish.data), search->completion);
    close_view(context);
    return finishes && fill_in_completion(search);
}

SolutionTest solution_test_for(const BtSearch *search)
{
    /* To finish early, a problem looks at the variables that are set. It would take untested values
     * for good, and could overrule a decision such as x != 3. */
    const bool may_finish =
        !has_trait(search, BT_TESTS_AT_LEAVES | BT_OWN_BRANCHING) && !search->method->branching;

    if (model_of(search)->info.ends_at_goal)
        return reaches_goal;
    if (model_of(search)->finish.call && may_finish)
        return finishes_early;
    return is_full;
}

bool locals_have_values(BtSearch *search)
{
    BtStore *store = &search->store;

    if (!model_of(search)->has_locals)
        return true;

    const bool is_at_fixpoint = this_frame(search)->fixpoint_end == store->trail.count &&
                                is_full(search) && !model_of(search)->info.ends_at_goal;
    return has_completion(store, is_at_fixpoint);
}
