/* Making a search, and setting and unsetting its variables. */
#include "search/parts.h"
#include "store/history.h"

/* A path may have so many levels, and some more for each variable. */
enum { MOST_LEVELS = 100000, LEVELS_PER_VARIABLE = 32 };

/* How long a trail may be if none of it can be merged. Each entry then takes about 100 bytes. */
static int most_history(const BtStore *store)
{
    enum { MOST_ENTRIES = 3000000, ENTRIES_PER_VARIABLE = 4 };

    return MOST_ENTRIES +
           ENTRIES_PER_VARIABLE * (store->network->variable_count - store->first_variable - 1);
}

/* A check may take a nanosecond or a second, so this learns how many fit in a millisecond. */
static void poll_limits(BtStore *store)
{
    enum { LEAST_WORK = 16, MOST_WORK = 1 << 14, MICROSECONDS_BETWEEN_POLLS = 1000 };
    BtSearch *search = (BtSearch *)store;
    const gint64 now = g_get_monotonic_time(), work = search->work_between_polls;
    const bool was_quick = now - search->last_poll < MICROSECONDS_BETWEEN_POLLS;

    search->work_between_polls = CLAMP(was_quick ? work * 2 : work / 2, LEAST_WORK, MOST_WORK);
    search->last_poll = now;
    search->work_granted += search->work_between_polls - store->work_until_poll;
    store->work_until_poll = search->work_between_polls;
    if (!search->monitor->may_go_on(search->monitor))
        stop_search(search);
    if (store->history && store->trail.count > most_history(store))
        outgrow(search, "explanations need every change on the path, and the limit is %d",
                most_history(store));
}

BtSearch *search_new(const Network *network, const Method *method, Monitor *monitor)
{
    BtSearch *search = g_new0(BtSearch, 1);

    store_init(&search->store, network, method->base);
    search->store.poll = poll_limits;
    search->store.seeks_speed = method->strategy->traits & BT_SPARES_EFFORT;
    search->store.on_change = monitor->on_event ? emit_change : NULL;
    search->method = method;
    search->monitor = monitor;
    search->stack_start = (gintptr)__builtin_frame_address(0);
    search->path.room = network->variable_count + 2;
    search->path.frame = search->path.frames = g_new0(Frame, search->path.room);
    search->path.forced = method->path;
    search->path.forced_count = method->path_length;
    search->path.jump_target = NO_JUMP;
    search->skips_values = method->skips_used_values || method->breaks_value_symmetry;
    search->is_solution = solution_test_for(search);
    ordering_init(search);
    if (has_trait(search, BT_LEARNS)) {
        history_start(&search->store, true);
        learning_start(search);
    }
    if (method->may_leave_nodes_out && method->strategy != network->model->trusted_strategy)
        search->coverage = g_hash_table_new(NULL, NULL);
    if (method->skips_used_values)
        search->holder =
            new_filled((size_t)(network->highest - network->lowest) + 1, BT_NO_VARIABLE);
    if (method->strategy->memo_size > 0)
        search->memos = g_malloc0_n(choice_count(network) + 1, method->strategy->memo_size);
    if (network->model->finish.call)
        search->completion = new_empty_assignment(network->model);
    return search;
}

static void path_clear(Path *path)
{
    for (int level = 0; level <= path->deepest; level++) {
        g_free(path->frames[level].conflicts.deeper.items);
        g_free(path->frames[level].account.children.items);
    }
    g_free(path->frames);
    g_free(path->implied.items);
    g_free(path->arcs.items);
    g_free(path->decisions.items);
}

void search_free(BtSearch *search)
{
    path_clear(&search->path);
    ordering_clear(search);
    learning_free(search);
    history_free(&search->store);
    queue_free(search->store.queue);
    queue_free(search->store.group_queue);
    store_clear(&search->store);
    g_clear_pointer(&search->random, g_rand_free);
    g_free(search->changed.variables.items);
    g_free(search->changed.is_waiting);
    g_free(search->scratch.items);
    counters_clear(&search->counters);
    g_clear_pointer(&search->coverage, g_hash_table_unref);
    g_clear_pointer(&search->repair, repair_free);
    g_clear_pointer(&search->arc_queue, arc_queue_free);
    g_clear_pointer(&search->supports, g_hash_table_unref);
    g_free(search->kept.nodes.items);
    g_free(search->kept.way.items);
    g_free(search->note);
    g_free(search->memos);
    g_free(search->strategy_memory);
    g_free(search->holder);
    g_free(search->completion);
    g_free(search->images);
    g_free(search);
}

G_GNUC_NO_INLINE void deepen(BtSearch *search)
{
    Path *path = &search->path;
    const int level = search->store.level;
    const gintptr stack_used = ABS((gintptr)__builtin_frame_address(0) - search->stack_start);

    if (++path->deepest + 1 == path->room) {
        path->frames = g_renew(Frame, path->frames, 2 * (size_t)path->room);
        memset(path->frames + path->room, 0, (size_t)path->room * sizeof(Frame));
        path->room *= 2;
        path->frame = path->frames + level;
    }
    /* A search that learns is a loop, and a node for each atom that it asserts costs it little. */
    if (search->learning)
        return;
    if (level >= MOST_LEVELS + LEVELS_PER_VARIABLE * search->store.network->variable_count ||
        stack_used > search->monitor->stack_size)
        outgrow(search, "the search can go no deeper than level %d; split suits a wide domain",
                level);
}

HOT void set_variable(BtSearch *search, int var, int value, int level)
{
    store_set(&search->store, var, value, level);
    if (G_UNLIKELY(search->holder))
        search->holder[value - search->store.network->lowest] = var;
    if (G_UNLIKELY(search->completion))
        search->completion[var] = value;
    if (G_UNLIKELY(search->ordering.degrees))
        update_degrees(search, var, -1);
}

HOT void unset_variable(BtSearch *search, int var)
{
    BtStore *store = &search->store;

    if (G_UNLIKELY(search->holder))
        search->holder[store->context.values[var] - store->network->lowest] = BT_NO_VARIABLE;
    if (G_UNLIKELY(search->completion))
        search->completion[var] = BT_UNSET;
    if (G_UNLIKELY(search->ordering.degrees))
        update_degrees(search, var, +1);
    store_unset(store, var);
}

/* It supposes that the subtrees of a node are all the same size. */
double fraction_done(const BtSearch *search)
{
    enum { MOST_LEVELS_SEEN = 400 };
    const int deepest = MIN(search->store.level, MOST_LEVELS_SEEN);
    double done = 0, share = 1;

    for (int level = search->path.forced_count + 1; level <= deepest; level++) {
        const Frame *frame = &search->path.frames[level];

        share /= MAX(frame->total, 1);
        done += share * MAX(frame->tried - 1, 0);
    }
    return done;
}
