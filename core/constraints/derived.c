/* Derived variables: making them, and working out their ranges from the model's own variables. */
#include "constraints/post.h"

/* Definitions are walked by recursion, once for the scope of each constraint. */
enum { MOST_DEPTH = 5000, MOST_STEPS = 100000000 };

Range declared_range(const BtModel *model, int var)
{
    if (is_derived(var))
        return derived_of(&model->derived, var)->range;

    const VariableBlock *block = block_of(model, var);
    return (Range){block->low, block->high};
}

/* A reader that has a model or a context behind it. */
typedef struct {
    RangeReader reader;
    const BtModel *model;
    Context *context;
    int var, value; /* one more variable that is set, or BT_NO_VARIABLE */
} ModelReader;

static Range read_declared(RangeReader *reader, int var)
{
    return declared_range(((ModelReader *)reader)->model, var);
}

Range declared_result(const BtModel *model, const Primitive *primitive)
{
    return primitive->type->range(primitive,
                                  &(ModelReader){{read_declared}, .model = model}.reader);
}

/* A definition that many others use is worked out once for each question. It is kept out of line,
 * so that reading a variable that is set stays cheap. */
G_GNUC_NO_INLINE static Range read_defined(RangeReader *reader, int var, const Derived *derived)
{
    Context *context = ((ModelReader *)reader)->context;
    KnownRange *known = &context->known[-2 - var];

    if (known->question != context->questions) {
        const Range range = range_as_tested(derived->definition, reader);

        /* One that has no value, as after a division by 0, breaks a constraint of its own. */
        *known = (KnownRange){range.low <= range.high ? range : derived->range, context->questions};
    }
    return known->range;
}

static inline Range read_assigned(RangeReader *reader, int var)
{
    const ModelReader *assigned = (ModelReader *)reader;

    if (is_derived(var)) {
        const Derived *derived = derived_of(&assigned->model->derived, var);

        return derived->definition ? read_defined(reader, var, derived) : derived->range;
    }

    const int value = var == assigned->var ? assigned->value : assigned->context->view.values[var];

    return value == BT_UNSET ? declared_range(assigned->model, var) : (Range){value, value};
}

static ModelReader reader_of(const BtView *view)
{
    Context *context = (Context *)view;

    if (!context->known)
        context->known = g_new0(KnownRange, (size_t)context->model->derived.all.count + 1);
    context->questions++;
    return (ModelReader){{read_assigned}, context->model, context, BT_NO_VARIABLE, 0};
}

Range range_with(const BtView *view, int derived, int var, int value)
{
    ModelReader assigned = reader_of(view);

    assigned.var = var;
    assigned.value = value;
    return read_assigned(&assigned.reader, derived);
}

Range range_in_view(const BtView *view, int var)
{
    return range_with(view, var, BT_NO_VARIABLE, 0);
}

gint64 bt_derived_value(const BtModel *model, const int *values, int var)
{
    g_auto(Context) context = context_of(model, 0);

    context.view.values = values;
    return range_in_view(&context.view, var).low;
}

bool could_hold(const BtView *view, const Primitive *primitive)
{
    ModelReader assigned = reader_of(view);

    for (const Primitive *part = primitive; part; part = part->next) {
        if (!part->type->range) /* it is a problem's own propagator */
            continue;
        if (!overlap(range_as_tested(part, &assigned.reader),
                     read_assigned(&assigned.reader, result_of(part))))
            return false;
    }
    return true;
}

int new_derived(BtModel *model, const Primitive *definition, Range range)
{
    Derived derived = {range.low <= range.high ? range : (Range){0, 0}, definition, 0, 0};

    for (int i = 0; definition && i < definition->count; i++)
        if (is_derived(definition->vars[i]))
            derived.depth =
                MAX(derived.depth, derived_of(&model->derived, definition->vars[i])->depth + 1);
    if (derived.range.low < -BT_MAX_MAGNITUDE || derived.range.high > BT_MAX_MAGNITUDE)
        bt_refuse(model, "%s could pass the limit of 2^61",
                  definition ? definition->type->noun : "a constant");
    else if (derived.depth > MOST_DEPTH)
        bt_refuse(model, "variables may be derived from one another at most %d deep", MOST_DEPTH);
    if (model->error)
        derived = (Derived){0};
    PUSH(model->derived.all, derived);
    return -1 - model->derived.all.count;
}

int bt_constant(BtModel *model, gint64 number)
{
    GHashTable **constants = &model->derived.constants;

    if (!*constants)
        *constants = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);

    int var = GPOINTER_TO_INT(g_hash_table_lookup(*constants, &number));
    if (!is_derived(var)) {
        var = new_derived(model, NULL, (Range){number, number});
        g_hash_table_insert(*constants, g_memdup2(&number, sizeof number), GINT_TO_POINTER(var));
    }
    return var;
}

int operand_for(BtModel *model, int var)
{
    GHashTable **numbers = &model->derived.numbers;
    void *number = NULL;

    if (is_derived(var) && var >= -1 - model->derived.all.count)
        return var;
    if (!check_variable(model, var))
        return bt_constant(model, 0);

    const VariableBlock *block = block_of(model, var);
    if (!block->numbers || block->high < 0)
        return var;
    if (!*numbers)
        *numbers = g_hash_table_new(NULL, NULL);
    if (!g_hash_table_lookup_extended(*numbers, GINT_TO_POINTER(var), NULL, &number)) {
        number = GINT_TO_POINTER(
            post_lookup(model, block->numbers, block->high + 1, var, 0, BT_DERIVED));
        g_hash_table_insert(*numbers, GINT_TO_POINTER(var), number);
    }
    return GPOINTER_TO_INT(number);
}

int *operands_for(BtModel *model, const int *vars, int count)
{
    int *operands = g_new0(int, (size_t)MAX(count, 0) + 1);

    if (count < 0)
        model_fault(model, "a list of variables has the length %d", count);
    for (int i = 0; i < count; i++)
        operands[i] = operand_for(model, vars ? vars[i] : i);
    return operands;
}

void bt_range(BtModel *model, int var, gint64 *low, gint64 *high)
{
    const Range range = declared_range(model, operand_for(model, var));

    *low = range.low;
    *high = range.high;
}

static void collect(BtModel *model, int var, GArray *found)
{
    Derived *derived = is_derived(var) ? derived_of(&model->derived, var) : NULL;
    guint *last_visit =
        derived ? &derived->last_visit : &g_array_index(model->last_listed_in, guint, var);

    if (++model->derived.steps == MOST_STEPS)
        bt_refuse(model, "the constraints, written out in full, pass %d terms", MOST_STEPS);
    if (*last_visit == model->lists_seen || model->error)
        return;
    *last_visit = model->lists_seen;
    if (!derived)
        g_array_append_val(found, var);
    for (int i = 0; derived && derived->definition && i < derived->definition->count; i++)
        collect(model, derived->definition->vars[i], found);
}

GArray *variables_under(BtModel *model, const int *vars, int count)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(int));

    g_array_set_size(model->last_listed_in, model->info.variable_count);
    model->lists_seen++;
    for (int i = 0; i < count; i++)
        collect(model, vars[i], found);
    return found;
}
