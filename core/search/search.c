/* Making a search, keeping its books as variables are set and unset, and plain questions. */
#include "search/search.h"

#include "auto/booster.h"

enum { LEAST_FUEL = 16, MOST_FUEL = 1 << 14, MICROSECONDS_BETWEEN_LOOKS = 1000 };

static int *new_filled(size_t count, int value)
{
    int *items = g_new(int, count + 1);

    for (size_t i = 0; i < count; i++)
        items[i] = value;
    return items;
}

static void start_options(BtSearch *search)
{
    const Network *network = search->network;
    const Plan *plan = search->plan;

    if (plan->perm)
        search->holder =
            new_filled((size_t)(network->highest - network->lowest) + 1, BT_NO_VARIABLE);
    if (plan->variable_orderings > 0)
        search->ranking = ranking_new(search);
    if (plan->strategy->memo_size > 0)
        search->memos = g_malloc0_n(choice_count(network) + 1, plan->strategy->memo_size);
    if (network->model->finish.call)
        search->completion = new_empty_assignment(network->model);
}

BtSearch *search_new(Run *run, const Plan *plan)
{
    const Network *network = run->network;
    BtSearch *search = g_new0(BtSearch, 1);

    search->context = context_of(run->model, run->options.zero_based ? 0 : 1);
    context_start(&search->context);
    search->run = run;
    search->network = network;
    search->plan = plan;
    search->listener = run->options.on_event;
    search->jump_target = NO_JUMP;
    search->free_factor = 1;
    search->frame = search->frames = g_new0(Frame, (size_t)network->variable_count + 2);
    search->level_of = new_filled(network->variable_count, UNSET_LEVEL);
    search->unset_count = network->variable_count;
    search->unset_in = new_filled(network->constraint_count, 0);
    for (int index = 0; index < network->constraint_count; index++)
        search->unset_in[index] = network->constraints[index].count;
    domains_start(search);
    start_options(search);
    look_at_limits(search);
    return search;
}

void search_free(BtSearch *search)
{
    if (search->context.error)
        run_fail(search->run, g_steal_pointer(&search->context.error));
    context_clear(&search->context);
    for (int level = 0; level <= search->deepest; level++)
        g_free(search->frames[level].conflicts.listed.items);

    void *const arrays[] = {search->frames,
                            search->level_of,
                            search->unset_in,
                            search->links.items,
                            search->ordered_values.items,
                            search->scratch.items,
                            search->candidates.items,
                            search->candidate_ranks.items,
                            search->domains,
                            search->words,
                            search->trail.items,
                            search->changed.items,
                            search->is_queued,
                            search->holder,
                            search->memos,
                            search->completion,
                            search->images};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_free(arrays[i]);
    ranking_free(search->ranking);
    degrees_free(search->degrees, search->network->variable_count);
    booster_free(search->booster);
    g_clear_pointer(&search->random, g_rand_free);
    g_clear_pointer(&search->tally.kept, g_array_unref);
    g_free(search);
}

void set_variable(BtSearch *search, int var, int value, int level)
{
    search->level_of[var] = level;
    search->unset_count--;
    FOR_EACH_TIE (tie, search->network, var)
        search->unset_in[*tie]--;
    if (search->holder)
        search->holder[value - search->network->lowest] = var;
    if (search->completion)
        search->completion[var] = value;
    if (search->ranking)
        ranking_touch(search->ranking, var);
    if (search->degrees)
        update_neighbours(search, var, -1);
    context_set(&search->context, var, value);
}

void unset_variable(BtSearch *search, int var)
{
    if (search->holder)
        search->holder[search->context.values[var] - search->network->lowest] = BT_NO_VARIABLE;
    if (search->completion)
        search->completion[var] = BT_UNSET;
    if (search->ranking)
        ranking_touch(search->ranking, var);
    if (search->degrees)
        update_neighbours(search, var, +1);
    context_unset(&search->context, var);
    FOR_EACH_TIE (tie, search->network, var)
        search->unset_in[*tie]++;
    search->unset_count++;
    search->level_of[var] = UNSET_LEVEL;
}

/* As if the subtrees of a node were all the same size. */
static double fraction_done(const BtSearch *search)
{
    double done = 0, share = 1;

    for (int level = search->route_length + 1; level <= MIN(search->level, 400) && share > 1e-12;
         level++) {
        const Frame *frame = &search->frames[level];

        share /= MAX(frame->total, MAX(frame->tried, 1));
        done += share * MAX(frame->tried - 1, 0);
    }
    return done;
}

void look_at_limits(BtSearch *search)
{
    const guint64 nodes = MAX(search->tally.counts.nodes, search->nodes_reported);
    const double done = search->run->options.on_progress ? fraction_done(search) : 0;
    const gint64 now = g_get_monotonic_time();
    const bool was_quick = now - search->last_look < MICROSECONDS_BETWEEN_LOOKS;

    /* A check may take a nanosecond or a second, so learn how many fit between two looks. */
    search->tank = CLAMP(was_quick ? search->tank * 2 : search->tank / 2, LEAST_FUEL, MOST_FUEL);
    search->fuel = search->tank;
    search->last_look = now;
    if (!run_may_go_on(search->run, &search->tally, nodes - search->nodes_reported, done))
        search->context.stopped = true;
    search->nodes_reported = nodes;
}

void strategy_fault(BtSearch *search, const char *what)
{
    context_fail(&search->context, BT_ERROR_PLUGIN, "the strategy %s %s",
                 search->plan->strategy->name, what);
}

const BtModel *bt_search_model(const BtSearch *search)
{
    return search->network->model;
}

int bt_level(const BtSearch *search)
{
    return search->level;
}

bool bt_all_assigned(const BtSearch *search)
{
    return search->unset_count == 0;
}

int bt_assigned_value(const BtSearch *search, int var)
{
    return var >= 0 && var < search->network->variable_count ? search->context.values[var]
                                                             : BT_UNSET;
}

double bt_random(BtSearch *search)
{
    if (!search->random) {
        /* Each of auto's restarts has its own budget, and so its own run of numbers. */
        const guint32 seeds[] = {search->run->options.seed, (guint32)search->plan->node_budget};
        search->random = g_rand_new_with_seed_array(seeds, G_N_ELEMENTS(seeds));
        g_atomic_int_set(&search->run->used_seed, true);
    }
    return g_rand_double(search->random);
}

void *bt_memo(BtSearch *search, int var, int value)
{
    if (!search->memos) {
        strategy_fault(search, "calls bt_memo, but has no .memo_size");
        /* The caller will write to it whatever we say. */
        search->memos = g_malloc0(1 << 16);
    }
    return search->memos +
           choice_index(search->network, var, value) * search->plan->strategy->memo_size;
}

guint64 bt_clock(const BtSearch *search)
{
    return search->clock;
}

int bt_first_level_since(const BtSearch *search, guint64 time)
{
    int low = 0, high = search->level + 1;

    /* Times rise along the path. */
    while (low < high) {
        const int middle = low + (high - low) / 2;

        if (search->frames[middle].time > time)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}
