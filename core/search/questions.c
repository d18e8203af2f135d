/* Plain questions about a search, and what it remembers for its strategy. */
#include "search/parts.h"

const BtModel *bt_search_model(const BtSearch *search)
{
    return model_of(search);
}

int bt_level(const BtSearch *search)
{
    return search->store.level;
}

bool bt_all_assigned(const BtSearch *search)
{
    return search->store.unset_count == 0;
}

int bt_assigned_value(const BtSearch *search, int var)
{
    const BtStore *store = &search->store;

    return var >= 0 && var < store->network->variable_count ? store->context.values[var] : BT_UNSET;
}

static int end_of_domain(BtSearch *search, const char *verb, int var, bool is_top)
{
    if (!is_variable(search, verb, var))
        return BT_UNSET;

    const Domain *domain = &search->store.domains[var];
    if (!is_unset(&search->store, var))
        return search->store.context.values[var];
    return domain->size == 0 ? BT_UNSET : (int)(is_top ? domain->max : domain->min);
}

int bt_lowest_left(BtSearch *search, int var)
{
    return end_of_domain(search, "bt_lowest_left", var, false);
}

int bt_highest_left(BtSearch *search, int var)
{
    return end_of_domain(search, "bt_highest_left", var, true);
}

int bt_preference(BtSearch *search, int var, int value)
{
    const BtModel *model = model_of(search);
    Context *context = &search->store.context;

    if (!is_value(search, "bt_preference", var, value) || !model->preference.call)
        return 0;

    const int rank = model->preference.call(open_view(context, model->preference.data), var, value);
    close_view(context);
    return rank;
}

/* Propagation leaves the objective a bound that is both tighter and cheaper than the problem's. So
 * does any look-ahead, if the bound is only the range of a variable that is still to be chosen. */
static bool objective_is_narrowed(const BtSearch *search)
{
    const BtModel *model = model_of(search);
    const int var = model->objective;

    return var != BT_NO_VARIABLE &&
           (this_frame(search)->fixpoint_end > NO_FIXPOINT ||
            (model->bounds_by_objective && !is_derived(var) &&
             has_trait(search, BT_PRUNES_DOMAINS) && is_unset(&search->store, var)));
}

gint64 bound_here(BtSearch *search)
{
    const BtModel *model = model_of(search);
    const Domain *domains = search->store.domains;

    if (objective_is_narrowed(search))
        return model->info.goal == BT_MAXIMIZE ? domains[model->objective].max
                                               : domains[model->objective].min;
    if (search->bound_time != this_frame(search)->time) {
        search->bound = context_bound(&search->store.context);
        add_work(&search->store, model->info.variable_count); /* a bound reads them all, or more */
    }
    search->bound_time = this_frame(search)->time;
    return search->bound;
}

bool bt_bound(BtSearch *search, gint64 *bound)
{
    const Judgement judgement = this_frame(search)->judgement;
    const Failure *failure = &search->store.failure;
    const bool is_rejected = judgement == REJECTED;

    if (!model_of(search)->bound.call)
        return false;
    if (judgement == SOLVED || (is_rejected && failure->cause == BT_CAUSE_BOUND))
        *bound = failure->rating;
    else if (has_bounds(search) &&
             (judgement == ACCEPTED || (is_rejected && failure->cause == BT_CAUSE_SYMMETRY)))
        *bound = bound_here(search);
    else
        return false;
    return true;
}

bool bt_best_score(const BtSearch *search, gint64 *best)
{
    *best = search->monitor->best;
    return search->monitor->has_best;
}

double bt_random(BtSearch *search)
{
    if (!search->random) {
        const guint32 seeds[] = {search->method->seed, 0};

        search->random = g_rand_new_with_seed_array(seeds, G_N_ELEMENTS(seeds));
    }
    return g_rand_double(search->random);
}

void *bt_memo(BtSearch *search, int var, int value)
{
    const size_t size = search->method->strategy->memo_size;

    if (!search->memos) {
        strategy_fault(search, "calls bt_memo, but has no .memo_size");
        /* The caller will write to it whatever we say. */
        search->memos = g_malloc0(1 << 16);
    }
    if (G_UNLIKELY(!is_declared(search, var, value)) && !is_value(search, "bt_memo", var, value))
        return search->memos;
    return search->memos + choice_index(search->store.network, var, value) * size;
}

guint64 bt_clock(const BtSearch *search)
{
    return search->path.clock;
}

int bt_first_level_since(const BtSearch *search, guint64 time)
{
    int low = 0, high = search->store.level + 1;

    /* Times rise along the path. */
    while (low < high) {
        const int middle = low + (high - low) / 2;

        if (search->path.frames[middle].time > time)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}
