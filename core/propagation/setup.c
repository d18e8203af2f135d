/* Making a queue: choosing how each constraint is propagated, and listing who watches what. */
#include "propagation/arcs.h"
#include "propagation/nogoods.h"

/* Between two variables of so many values each, a table of bits is both quick and strong. */
enum { MOST_TABLED_VALUES = 64 };

void *queue_alloc(Queue *queue, size_t size)
{
    g_ptr_array_add(queue->memory, g_malloc0(MAX(size, 1)));
    return queue->memory->pdata[queue->memory->len - 1];
}

void queue_watch(Queue *queue, int var, Wake wake)
{
    if (queue->store->domains[var].span > 1)
        PUSH(queue->watches, (Subscription){var, queue->propagators.count - 1, wake});
}

void queue_add(Queue *queue, Propagator propagator)
{
    if (propagator.runs_at_each_node)
        PUSH(queue->at_each_node, queue->propagators.count);
    if (propagator.is_optional)
        PUSH(queue->optional, queue->propagators.count);
    propagator.constraint = queue->constraint;
    propagator.work = 1 + (propagator.cost >= LINEAR ? propagator.count / 8 : 0);
    PUSH(queue->propagators, propagator);
    for (int i = 0; propagator.wake != ON_NOTHING && i < propagator.count; i++)
        queue_watch(queue, propagator.scope[i], propagator.wake);
}

static void add_primitive(Queue *queue, const Primitive *primitive);

/* A derived variable is propagated only if something that is propagated uses it. */
static void add_definition(Queue *queue, int var)
{
    if (!is_derived(var) || queue->is_defined[-var])
        return;
    queue->is_defined[-var] = true;

    const Derived *derived = derived_of(&queue->store->network->model->derived, var);
    if (derived->definition)
        add_primitive(queue, derived->definition);
}

static void add_primitive(Queue *queue, const Primitive *primitive)
{
    for (int i = 0; primitive->vars && i <= primitive->count; i++)
        add_definition(queue, primitive->vars[i]);
    primitive->type->add_propagators(queue, primitive);
}

/* Is a table of bits better than the constraint's own propagators? */
static bool suits_a_table(const Queue *queue, const Constraint *constraint)
{
    const Primitive *primitive = constraint->primitives;
    bool is_plain = !primitive->next && primitive->is_arc_consistent;

    /* A table would hide the derived variables from the nogoods, and explain a bound value by
     * value.
     */
    if (!primitive->vars || constraint->has_locals || queue->is_audited || queue->nogoods)
        return false;
    for (int i = 0; i < primitive->count; i++)
        is_plain &= !is_derived(primitive->vars[i]);
    return !is_plain || queue->store->domains[result_of(primitive)].span > 1;
}

static void add_constraint(Queue *queue, int index)
{
    const Constraint *constraint = constraint_of(queue->store, index);

    queue->constraint = index;
    if (!constraint->primitives)
        arcs_of(queue->store, index)->add_propagators(queue, index);
    else if (constraint->count != 2 || !suits_a_table(queue, constraint) ||
             !add_to_tables(queue, MOST_TABLED_VALUES))
        for (const Primitive *part = constraint->primitives; part; part = part->next)
            add_primitive(queue, part);
}

/* A counting sort: count the members of each group, then fill its share from the back. */
static void list_watchers(Queue *queue)
{
    const size_t groups = watcher_group(queue, queue->store->network->variable_count, 0);
    unsigned *end = queue->first_watcher = queue_alloc(queue, (groups + 1) * sizeof *end);
    const Subscription *watches = queue->watches.items;

    for (int i = 0; i < queue->watches.count; i++)
        end[watcher_group(queue, watches[i].var, watches[i].wake)]++;
    for (size_t group = 1; group <= groups; group++)
        end[group] += end[group - 1];
    queue->watchers = queue_alloc(queue, end[groups] * sizeof *queue->watchers);
    for (int i = queue->watches.count - 1; i >= 0; i--)
        queue->watchers[--end[watcher_group(queue, watches[i].var, watches[i].wake)]] =
            &queue->propagators.items[watches[i].propagator];
    g_clear_pointer(&queue->watches.items, g_free);
}

static void make_rings(Queue *queue)
{
    unsigned counts[COSTS] = {0};

    for (int i = 0; i < queue->propagators.count; i++)
        counts[queue->propagators.items[i].cost]++;
    for (int cost = 0; cost < COSTS; cost++) {
        Ring *ring = &queue->waiting[cost];

        ring->mask = (1u << g_bit_storage(counts[cost])) - 1;
        ring->items = queue_alloc(queue, (ring->mask + 1) * sizeof *ring->items);
    }
}

static Queue *begin_queue(BtStore *store)
{
    const Network *network = store->network;
    const int first = store->first_variable;
    const size_t length = (size_t)(network->variable_count - first) + 1;
    Queue *queue = g_new(Queue, 1);

    *queue = (Queue){store, .memory = g_ptr_array_new_with_free_func(g_free),
                     .tables = tables_new(network->variable_count)};
    queue->events = (guint8 *)queue_alloc(queue, length) - first;
    queue->changed = queue_alloc(queue, length * sizeof(int));
    queue->is_defined = queue_alloc(queue, (size_t)(1 - first) * sizeof(bool));
    queue->numbers = (int *)queue_alloc(queue, length * sizeof(int)) - first;
    for (int var = first; var < network->variable_count; var++)
        queue->numbers[var] = var;
    /* A store's second queue is that of its groups, which learns nothing. */
    if (learns(store) && !store->queue)
        queue->nogoods = g_new0(Nogoods, 1);
    return queue;
}

static Queue *finish_queue(Queue *queue)
{
    queue->constraint = -1;
    add_table_propagators(queue);
    add_disequality_propagators(queue);
    list_watchers(queue);
    make_rings(queue);
    return queue;
}

Queue *queue_of_some(BtStore *store, const int *constraints, int count)
{
    Queue *queue = begin_queue(store);

    queue->is_audited = true;
    for (int i = 0; i < count; i++)
        add_constraint(queue, constraints[i]);
    return finish_queue(queue);
}

static Queue *queue_of_all(BtStore *store)
{
    const BtModel *model = store->network->model;
    Queue *queue = begin_queue(store);

    /* Nothing may be inferred from a move that may never be made: see model/goal.c. */
    for (int index = 0; index < store->network->constraint_count; index++)
        if (!model->info.ends_at_goal || !constraint_of(store, index)->has_locals)
            add_constraint(queue, index);
    queue->constraint = -1;
    add_definition(queue, model->objective);
    if (store->network->combined_sum)
        add_primitive(queue, store->network->combined_sum);
    return finish_queue(queue);
}

void queue_attach(BtStore *store, Queue *queue)
{
    store->queue = queue;
    store->events = queue ? queue->events : NULL;
    store->changed = queue ? queue->changed : NULL;
}

Queue *queue_new(BtStore *store, const int *only)
{
    queue_attach(store, only ? queue_of_some(store, only, 1) : queue_of_all(store));
    return store->queue;
}

void queue_free(Queue *queue)
{
    if (!queue)
        return;
    queue_attach(queue->store, NULL);
    g_free(queue->propagators.items);
    g_free(queue->at_each_node.items);
    g_free(queue->optional.items);
    tables_free(queue->tables);
    g_clear_pointer(&queue->nogoods, nogoods_free);
    g_ptr_array_unref(queue->memory);
    g_free(queue);
}
