/* The root of the tree: the givens, and all that can be known before the first choice. */
#include "search/search.h"

static bool is_free(const Network *network, int var)
{
    return network->first_tie[var] == network->first_tie[var + 1] && network->size[var] > 0;
}

static void set_givens(BtSearch *search)
{
    const Network *network = search->network;

    for (int var = 0; var < network->variable_count; var++) {
        if (network->given[var] != BT_UNSET) {
            set_variable(search, var, network->given[var], 0);
        } else if (search->plan->leaves_out_free && is_free(network, var)) {
            set_variable(search, var, network->low[var], 0);
            if (__builtin_mul_overflow(search->free_factor, network->size[var],
                                       &search->free_factor))
                search->free_factor = 0;
        }
    }
}

static bool passes(BtSearch *search, int index, int var, int other)
{
    count_checks(search, 1);
    if (test_constraint(&search->context, constraint_of(search, index), var, other))
        return true;
    note_failure(search, index, var, other);
    return false;
}

static bool given_pairs_pass(BtSearch *search, int index)
{
    const Constraint *constraint = constraint_of(search, index);

    for (int later = 1; later < constraint->count; later++) {
        if (is_unset(search, member(constraint, later)))
            continue;
        for (int earlier = 0; earlier < later; earlier++)
            if (!is_unset(search, member(constraint, earlier)) &&
                !passes(search, index, member(constraint, later), member(constraint, earlier)))
                return false;
    }
    return true;
}

static bool givens_agree(BtSearch *search)
{
    for (int index = 0; index < search->network->constraint_count; index++) {
        const Constraint *constraint = constraint_of(search, index);
        const int unset = search->unset_in[index];
        const bool has_given = unset < constraint->count;

        if (constraint->kind == PAIRS) {
            if (has_given && !given_pairs_pass(search, index))
                return false;
        } else if (constraint->kind != PREFIX &&
                   (unset == 0 || (constraint->kind == EACH_STEP && has_given))) {
            if (!passes(search, index, BT_NO_VARIABLE, BT_NO_VARIABLE))
                return false;
        }
    }
    return true;
}

static bool no_domain_is_empty(BtSearch *search)
{
    for (int var = 0; var < search->network->variable_count; var++)
        if (bt_wiped_out(search, var))
            return false;
    return true;
}

bool open_root(BtSearch *search)
{
    const BtStrategy *strategy = search->plan->strategy;
    Frame *root = &search->frames[0];

    set_givens(search);
    root->variable = BT_NO_VARIABLE;
    root->past.start = root->future.start = -1;
    root->highest_used = search->network->lowest - 1;
    enter_node(search);
    return no_domain_is_empty(search) && givens_agree(search) &&
           (!strategy->at_root || strategy->at_root(search)) && bt_accept(search) == BT_UNFINISHED;
}

void search_whole_tree(BtSearch *search)
{
    if (open_root(search))
        search->plan->strategy->run(search);
    if (search->level != 0)
        strategy_fault(search, "returned with a variable still assigned; call bt_unassign");
    else
        leave_node(search);
}
