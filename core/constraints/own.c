/* A propagator that a problem brings, and what it may ask of the store. */
#include "constraints/post.h"

typedef struct {
    Primitive primitive;
    BtPropagator narrow;
    Wake wake;
} Own;

typedef struct {
    int count;
    gint64 cells[];
} OwnState;

/* The propagator may have gone on after emptying a domain. */
static bool narrow(BtStore *store, const int *scope, int count)
{
    const Own *own = propagator_data(store);

    store->failure.cause = BT_CAUSE_STRATEGY;
    return own->narrow(store, scope, count) && store->failure.cause != BT_CAUSE_WIPE_OUT;
}

static void add(Queue *queue, const Primitive *primitive)
{
    const Constraint *constraint = constraint_of(queue->store, queue->constraint);
    const Own *own = (const Own *)primitive;

    queue_add(queue, (Propagator){narrow, scope_of(queue, constraint), constraint->count,
                                  .data = own, .wake = own->wake, .cost = LINEAR});
    if (!queue->is_audited)
        add_final_test(queue);
}

static const PrimitiveType own_type = {"a constraint", NULL, add};

void bt_propagate_with(BtModel *model, BtPropagator propagator, BtWake wake)
{
    static const Wake wakes[] = {
        [BT_ON_VALUES] = ON_VALUES, [BT_ON_BOUNDS] = ON_BOUNDS, [BT_ON_FIXED] = ON_FIXED};

    if (!propagator || (unsigned)wake >= G_N_ELEMENTS(wakes))
        model_fault(model, "bt_propagate_with needs a function and a wake condition");
    if (model->error || model->newest_is_void)
        return;
    if (model->constraints->len == 0 || newest_constraint(model)->type->reads_prefix) {
        model_fault(model, "bt_propagate_with must follow a pair or scope constraint");
        return;
    }

    Own *own = BT_NEW(model, Own, 1);
    *own = (Own){{.type = &own_type}, propagator, wakes[wake]};
    attach(model, &own->primitive);
}

static bool misused(BtStore *store, const char *what)
{
    context_fail(&store->context, BT_ERROR_PLUGIN, "%s: a propagator %s",
                 store->network->model->info.problem->name, what);
    return false;
}

static bool is_variable(BtStore *store, int var)
{
    return (var >= 0 && var < store->network->variable_count) ||
           misused(store, "asks about a variable that does not exist");
}

/* An empty domain has bounds that are safe to add up. */
static bool has_values(BtStore *store, int var)
{
    return is_variable(store, var) && store->domains[var].size > 0;
}

gint64 bt_min(BtStore *store, int var)
{
    return has_values(store, var) ? store->domains[var].min : 0;
}

gint64 bt_max(BtStore *store, int var)
{
    return has_values(store, var) ? store->domains[var].max : -1;
}

gint64 bt_size(BtStore *store, int var)
{
    return has_values(store, var) ? store->domains[var].size : 0;
}

bool bt_has(BtStore *store, int var, gint64 value)
{
    return has_values(store, var) && domain_has(&store->domains[var], value);
}

bool bt_at_least(BtStore *store, int var, gint64 min)
{
    return has_values(store, var) && keep_range(store, var, min, G_MAXINT64);
}

bool bt_at_most(BtStore *store, int var, gint64 max)
{
    return has_values(store, var) && keep_range(store, var, G_MININT64, max);
}

bool bt_remove(BtStore *store, int var, gint64 value)
{
    return has_values(store, var) && remove_value(store, var, value);
}

const void *bt_constraint_data(BtStore *store)
{
    return constraint_of(store, store->running->constraint)->data;
}

const gint64 *bt_cells(BtStore *store, int count)
{
    OwnState *cells = store->running->state;

    if (cells && count > cells->count)
        misused(store, "asks for more cells than it did at first");
    /* After that fault the caller will read them all the same. */
    if (!cells || count > cells->count) {
        cells = store->running->state =
            queue_alloc(store->queue, sizeof *cells + MAX(count, 0) * sizeof(gint64));
        cells->count = count;
    }
    return cells->cells;
}

void bt_write_cell(BtStore *store, int index, gint64 value)
{
    OwnState *cells = store->running->state;

    if (cells && index >= 0 && index < cells->count)
        store_write_cell(store, &cells->cells[index], value);
    else
        misused(store, "writes to a cell that bt_cells has not given it");
}
