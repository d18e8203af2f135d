/* Take the heaviest load that fits, with the mistakes that go with scope tests, state, bounds and
 * early finishes. It declares no examples. */
#include "fault.h"

enum { CAPACITY = 5 };

/* Item i weighs i + 1. */
static int load_of(const BtView *view, int count, int value)
{
    int load = 0;

    for (int i = 0; i < count; i++)
        load += bt_value(view, i) == value ? i + 1 : 0;
    return load;
}

static int count_of(const BtView *view)
{
    return *(const int *)bt_data(view);
}

static bool fits(const BtView *view, G_GNUC_UNUSED const int *scope, int count)
{
    const int undecided = load_of(view, count, BT_UNSET);

    if (has_fault("each-step") && undecided > 0 && load_of(view, count, 1) == CAPACITY)
        return false;
    return load_of(view, count, 1) <= CAPACITY;
}

static bool first_is_fine(const BtView *view, G_GNUC_UNUSED const int *scope,
                          G_GNUC_UNUSED int count)
{
    return !has_fault("scope") || count_of(view) < 2 || bt_value(view, 1) != 1;
}

static bool promising(const BtView *view, int k)
{
    return k != 0 || bt_value(view, 0) == 0;
}

static void push(G_GNUC_UNUSED const BtView *view, void *state, int var, int value)
{
    *(int *)state += value * (var + 1);
}

static void pop(G_GNUC_UNUSED const BtView *view, void *state, int var, int value)
{
    *(int *)state -= value * (has_fault("pop") ? 1 : var + 1);
}

static gint64 score(const BtView *view)
{
    return load_of(view, count_of(view), 1);
}

static gint64 bound(const BtView *view)
{
    const int rest = load_of(view, count_of(view), BT_UNSET);

    return *(const int *)bt_state(view) + (has_fault("bound") ? MIN(rest, 3) : rest);
}

static bool is_full(const BtView *view, int *values)
{
    if (load_of(view, count_of(view), 1) < (has_fault("finish") ? 1 : CAPACITY))
        return false;
    for (int i = 0; i < count_of(view); i++)
        values[i] = bt_is_set(view, i) ? bt_value(view, i) : has_fault("finish-values");
    return true;
}

static void build(BtModel *model)
{
    int *count = BT_NEW(model, int, 1);

    *count = bt_int(model, "n");
    bt_add_numbers(model, "x", *count, 0, 1);
    bt_require_each_step(model, NULL, *count, fits, count);
    bt_require(model, BT_VARS(0), first_is_fine, count);
    if (has_fault("prefix"))
        bt_require_prefix(model, promising, count);
    bt_keep_state(model, sizeof(int), push, pop, NULL);
    bt_maximize(model, score, bound, count);
    bt_finish_early(model, is_full, count);
}

BT_PROBLEM(.name = "packing", .summary = "A knapsack, perhaps with a mistake",
           .params = BT_PARAMS({"n", BT_INT, "4", .min = 1, .max = 100, .help = "how many items"}),
           .build = build);
