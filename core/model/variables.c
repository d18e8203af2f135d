/* Variables and their values. Every domain is a range of ints; names and listed numbers are only
 * how those ints are shown. */
#include "base/stack.h"
#include "model/model.h"

static int add_block(BtModel *model, const char *stem, VariableBlock block)
{
    block.first = model->info.variable_count;
    block.stem = g_string_chunk_insert_const(model->strings, stem ? stem : "x");
    if (block.count < 0 || block.low == BT_UNSET)
        model_fault(model, "the variables '%s' have a negative count, or start at BT_UNSET",
                    block.stem);
    else if (block.count > BT_MAX_VARIABLES - block.first)
        bt_refuse(model, "more than the limit of %d variables", BT_MAX_VARIABLES);
    else if ((gint64)block.high - block.low >= BT_MAX_VALUES)
        bt_refuse(model, "%s has more than the limit of %d values", block.stem, BT_MAX_VALUES);
    else if (block.count > 0) {
        block.high = MAX(block.high, block.low - 1);
        g_array_append_val(model->blocks, block);
        model->info.variable_count += block.count;
    }
    return block.first;
}

int bt_add_positions(BtModel *model, const char *stem, int count, int size)
{
    const VariableBlock block = {.kind = BT_POSITION, .count = count, .high = MAX(size, 0) - 1};

    return add_block(model, stem, block);
}

int bt_add_numbers(BtModel *model, const char *stem, int count, int low, int high)
{
    const VariableBlock block = {.kind = BT_NUMBER, .count = count, .low = low, .high = high};

    return add_block(model, stem, block);
}

int bt_add_named(BtModel *model, const char *stem, int count, const char *const *names)
{
    const int size = (int)g_strv_length((char **)names);
    const char **copy = BT_NEW(model, const char *, size);

    for (int i = 0; i < size; i++)
        copy[i] = g_string_chunk_insert_const(model->strings, names[i]);
    return add_block(
        model, stem,
        (VariableBlock){.kind = BT_NAME, .count = count, .high = size - 1, .names = copy});
}

int bt_add_listed(BtModel *model, const char *stem, int count, const gint64 *numbers, int size)
{
    const VariableBlock block = {.kind = BT_NUMBER,
                                 .count = count,
                                 .high = MAX(size, 0) - 1,
                                 .numbers =
                                     model_copy(model, numbers, MAX(size, 0), sizeof *numbers)};

    return add_block(model, stem, block);
}

const VariableBlock *block_of(const BtModel *model, int var)
{
    const VariableBlock *blocks = (const void *)model->blocks->data;
    guint low = 0, high = model->blocks->len;

    g_assert(var >= 0 && var < model->info.variable_count);
    while (high - low > 1) {
        const guint middle = low + (high - low) / 2;

        if (blocks[middle].first <= var)
            low = middle;
        else
            high = middle;
    }
    return &blocks[low];
}

bool check_variable(BtModel *model, int var)
{
    if (var >= 0 && var < model->info.variable_count)
        return true;
    model_fault(model, "there is no variable %d: %d have been added, numbered from 0", var,
                model->info.variable_count);
    return false;
}

const int *model_copy_variables(BtModel *model, const int *vars, int count)
{
    if (count < 0 || (!vars && count > 0 && !check_variable(model, count - 1))) {
        model_fault(model, "a list of variables has the length %d", count);
        return NULL;
    }

    int *copy = BT_NEW(model, int, count);
    g_array_set_size(model->last_listed_in, model->info.variable_count);
    model->lists_seen++;
    for (int i = 0; i < count; i++) {
        copy[i] = vars ? vars[i] : i;
        if (!check_variable(model, copy[i]))
            return NULL;

        guint *last = &g_array_index(model->last_listed_in, guint, copy[i]);
        if (*last == model->lists_seen) {
            model_fault(model, "variable %d is twice in one list", copy[i]);
            return NULL;
        }
        *last = model->lists_seen;
    }
    return copy;
}

void bt_set_name(BtModel *model, int var, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *name = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (check_variable(model, var))
        g_hash_table_insert(model->names, GINT_TO_POINTER(var),
                            g_string_chunk_insert(model->strings, name));
}

void bt_give(BtModel *model, int var, int value)
{
    if (!check_variable(model, var))
        return;
    if (value < bt_lowest_value(model, var) || value > bt_highest_value(model, var))
        model_fault(model, "bt_give: %d is not a value of variable %d", value, var);
    g_hash_table_insert(model->givens, GINT_TO_POINTER(var), GINT_TO_POINTER(value));
}

void bt_try_highest_first(BtModel *model)
{
    model->info.tries_highest_first = true;
}

BtValueKind bt_value_kind(const BtModel *model, int var)
{
    return block_of(model, var)->kind;
}

int bt_lowest_value(const BtModel *model, int var)
{
    return block_of(model, var)->low;
}

int bt_highest_value(const BtModel *model, int var)
{
    return block_of(model, var)->high;
}

int bt_given_value(const BtModel *model, int var)
{
    void *value = NULL;

    if (!g_hash_table_lookup_extended(model->givens, GINT_TO_POINTER(var), NULL, &value))
        return BT_UNSET;
    return GPOINTER_TO_INT(value);
}

int *new_empty_assignment(const BtModel *model)
{
    return new_filled(model->info.variable_count, BT_UNSET);
}

void bt_assume_ranges(BtModel *model, BtCovers covers, const void *data)
{
    model->covers.call = covers;
    model->covers.data = data;
}
