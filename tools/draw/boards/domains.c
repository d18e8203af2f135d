/* Keeping, changing and writing sets of values. */
#include "draw/boards/domains.h"

GArray *set_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(ValueRun));
}

void set_add(GArray *set, int low, int high)
{
    guint place = set->len;

    while (place > 0 && run_at(set, place - 1).low > low)
        place--;
    if (place < set->len && run_at(set, place).low - 1 == high) {
        high = run_at(set, place).high;
        g_array_remove_index(set, place);
    }
    if (place > 0 && run_at(set, place - 1).high + 1 == low)
        g_array_index(set, ValueRun, place - 1).high = high;
    else
        g_array_insert_vals(set, place, &(ValueRun){low, high}, 1);
}

void set_remove(GArray *set, gint64 low, gint64 high, GArray *removed)
{
    for (int i = (int)set->len - 1; i >= 0; i--) {
        const ValueRun run = run_at(set, i);

        if (run.high < low)
            return;
        if (run.low > high)
            continue;
        g_array_remove_index(set, i);
        if (removed)
            set_add(removed, (int)MAX(low, run.low), (int)MIN(high, run.high));
        if (run.high > high)
            set_add(set, (int)(high + 1), run.high);
        if (run.low < low)
            set_add(set, run.low, (int)(low - 1));
    }
}

bool set_has(const GArray *set, int value)
{
    for (guint i = 0; i < set->len; i++)
        if (run_at(set, i).low <= value && value <= run_at(set, i).high)
            return true;
    return false;
}

gint64 set_size(const GArray *set)
{
    gint64 size = 0;

    for (guint i = 0; i < set->len; i++)
        size += (gint64)run_at(set, i).high - run_at(set, i).low + 1;
    return size;
}

static gint64 number_shown(const BtModel *model, int var, int value)
{
    g_autoptr(GString) text = g_string_new(NULL);

    bt_append_value(text, model, var, value, 0);
    return g_ascii_strtoll(text->str, NULL, 10);
}

/* Names are not, and nor are listed numbers with gaps between them. */
static bool is_consecutive(const BtModel *model, int var, ValueRun run)
{
    return bt_value_kind(model, var) != BT_NAME &&
           (guint64)number_shown(model, var, run.high) - number_shown(model, var, run.low) ==
               (guint64)run.high - run.low;
}

void append_set(GString *text, const BtModel *model, int var, const GArray *set, int base,
                Listing listing)
{
    for (guint i = 0; i < set->len; i++) {
        const ValueRun run = run_at(set, i);
        const gint64 span = (gint64)run.high - run.low;
        const bool is_abridged = span >= listing.longest_run && is_consecutive(model, var, run);

        for (gint64 value = run.low; value <= run.high; value += is_abridged ? span : 1) {
            if (i > 0 || value > run.low)
                g_string_append(text, is_abridged && value > run.low ? ".." : listing.separator);
            listing.append(text, model, var, (int)value, base);
        }
    }
}

GArray *domain_left(const BtModel *model, int var, ValueRanges removals)
{
    GArray *set = set_new();

    if (bt_lowest_value(model, var) <= bt_highest_value(model, var))
        set_add(set, bt_lowest_value(model, var), bt_highest_value(model, var));
    for (int i = 0; i < removals.count; i++)
        if (removals.items[i].variable == var)
            set_remove(set, removals.items[i].low, removals.items[i].high, NULL);
    return set;
}

static GPtrArray *domains_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
}

GPtrArray *domains_left(const BtModel *model, ValueRanges removals)
{
    GPtrArray *domains = domains_new();

    for (int var = 0; var < bt_model_info(model)->variable_count; var++)
        g_ptr_array_add(domains, domain_left(model, var, (ValueRanges){0}));
    for (int i = 0; i < removals.count; i++) {
        const ValueRange range = removals.items[i];

        set_remove(domains->pdata[range.variable], range.low, range.high, NULL);
    }
    return domains;
}

GPtrArray *domains_declared(const BtModel *model, const int *values)
{
    GPtrArray *domains = domains_left(model, (ValueRanges){0});

    for (guint var = 0; var < domains->len; var++)
        if (values[var] != BT_UNSET)
            set_add(g_array_set_size(domains->pdata[var], 0), values[var], values[var]);
    return domains;
}

/* The strategy must prune, or bt_values_left would make checks. */
GPtrArray *domains_in_search(BtSearch *search)
{
    GPtrArray *domains = domains_new();

    for (int var = 0; var < bt_model_info(bt_search_model(search))->variable_count; var++) {
        const int low = bt_lowest_left(search, var), high = bt_highest_left(search, var);

        g_ptr_array_add(domains, set_new());
        if (low == BT_UNSET)
            continue;
        if (low == high || bt_values_left(search, var) == (gint64)high - low + 1)
            set_add(domains->pdata[var], low, high);
        else
            for (int value = BT_UNSET; bt_next_in_domain(search, var, &value);)
                set_add(domains->pdata[var], value, value);
    }
    return domains;
}

GPtrArray *domains_copy(const GPtrArray *domains)
{
    GPtrArray *copy = domains_new();

    for (guint var = 0; var < domains->len; var++)
        g_ptr_array_add(copy, g_array_copy(domains->pdata[var]));
    return copy;
}
