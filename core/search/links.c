/* Which tests a variable has to make, and in what order. The lists depend on which variables are
 * set and not on their values, so a level makes each once and uses it for all its values. */
#include "search/search.h"

static int compare_links(const void *left, const void *right)
{
    const Link *a = left, *b = right;

    if (a->order != b->order)
        return a->order < b->order ? -1 : 1;
    if (a->constraint != b->constraint)
        return a->constraint < b->constraint ? -1 : 1;
    return (a->variable > b->variable) - (a->variable < b->variable);
}

static Span sorted_since(BtSearch *search, int start)
{
    const int end = search->links.count;
    Link *links = search->links.items;

    spend(search, end - start);
    for (int i = start + 1; i < end; i++) {
        if (links[i - 1].order >= links[i].order && compare_links(&links[i - 1], &links[i]) > 0) {
            qsort(links + start, (size_t)(end - start), sizeof *links, compare_links);
            break;
        }
    }
    return (Span){start, end};
}

static void push_prefix_links(BtSearch *search, int order, int var)
{
    const GArray *tests = search->network->prefix_tests;

    for (guint i = 0; i < tests->len; i++)
        PUSH(search->links, (Link){order, var, g_array_index(tests, int, i)});
}

static void push_past_links(BtSearch *search, int index, int var)
{
    const Constraint *constraint = constraint_of(search, index);
    const int others_unset = search->unset_in[index] - is_unset(search, var);
    int deepest = 0;

    if (constraint->kind == SCOPE && others_unset > 0)
        return;
    for (int i = 0; i < constraint->count; i++) {
        const int other = member(constraint, i);

        if (other == var || is_unset(search, other))
            continue;
        if (constraint->kind == PAIRS)
            PUSH(search->links, (Link){search->level_of[other], other, index});
        deepest = MAX(deepest, search->level_of[other]);
    }
    if (constraint->kind != PAIRS)
        PUSH(search->links, (Link){deepest, BT_NO_VARIABLE, index});
}

Span collect_past_links(BtSearch *search, int var)
{
    const int start = search->links.count;

    FOR_EACH_TIE (tie, search->network, var)
        push_past_links(search, *tie, var);
    push_prefix_links(search, search->level - !is_unset(search, var), BT_NO_VARIABLE);
    return sorted_since(search, start);
}

static void push_future_links(BtSearch *search, int index)
{
    const Constraint *constraint = constraint_of(search, index);

    if (constraint->kind == SCOPE && search->unset_in[index] != 1)
        return;
    /* Write each link, but keep only some: that is quicker than a branch that cannot be guessed. */
    RESERVE(search->links, constraint->count);
    Link *end = search->links.items + search->links.count;
    for (int i = 0; i < constraint->count; i++) {
        const int future = member(constraint, i);

        *end = (Link){future, future, index};
        end += is_unset(search, future);
    }
    search->links.count = (int)(end - search->links.items);
}

/* The root has no newest variable. What it can test is each variable against the givens. */
static void push_root_links(BtSearch *search)
{
    for (int var = 0; var < search->network->variable_count; var++) {
        if (!is_unset(search, var))
            continue;

        const int start = search->links.count;
        FOR_EACH_TIE (tie, search->network, var)
            if (constraint_of(search, *tie)->kind != PAIRS ||
                search->unset_in[*tie] < constraint_of(search, *tie)->count)
                push_past_links(search, *tie, var);
        for (int i = start; i < search->links.count; i++)
            search->links.items[i].order = var;
    }
}

Span collect_future_links(BtSearch *search, int var)
{
    const int start = search->links.count;

    if (var == BT_NO_VARIABLE)
        push_root_links(search);
    else
        FOR_EACH_TIE (tie, search->network, var)
            push_future_links(search, *tie);
    if (search->network->prefix_tests->len > 0 && search->unset_count > 0) {
        const int next = first_unset_variable(search);

        push_prefix_links(search, next, next);
    }
    return sorted_since(search, start);
}
