/* Take the heaviest load that fits, with the mistakes that go with scope tests, state, bounds and
 * early finishes. It declares no examples. */
#include "fault.h"

enum { CAPACITY = 5 };

typedef struct {
    int weight, items;
} Load;

/* Item i weighs i + 1. */
static int load_of(const BtView *view, int count, int value)
{
    int load = 0;

    for (int i = 0; i < count; i++)
        load += bt_value(view, i) == value ? i + 1 : 0;
    return load;
}

static bool fits(const BtView *view, G_GNUC_UNUSED const int *scope, int count)
{
    const int undecided = load_of(view, count, BT_UNSET);

    if (has_fault("each-step") && undecided > 0 && load_of(view, count, 1) == CAPACITY)
        return false;
    return load_of(view, count, 1) <= CAPACITY;
}

static bool leaves_room(const BtView *view, G_GNUC_UNUSED const int *scope, int count)
{
    return load_of(view, count, 1) < CAPACITY;
}

static bool first_is_fine(const BtView *view, G_GNUC_UNUSED const int *scope,
                          G_GNUC_UNUSED int count)
{
    return !has_fault("scope") || bt_variable_count(view) < 2 || bt_value(view, 1) != 1;
}

static bool promising(const BtView *view, int k)
{
    const int load = ((const Load *)bt_state(view))->weight;
    static int calls;

    if (has_fault("static"))
        return ++calls <= 2;
    if (has_fault("before-first") && bt_value(view, k - 1) > 1)
        return false;
    if (has_fault("pruning") || has_fault("prefix") || has_fault("prefix-rule"))
        return load < CAPACITY || bt_reject(view, "no room");
    return load <= CAPACITY;
}

static void push(G_GNUC_UNUSED const BtView *view, void *state, int var, int value)
{
    ((Load *)state)->weight += value * (var + 1);
    ((Load *)state)->items += value;
}

static void pop(G_GNUC_UNUSED const BtView *view, void *state, int var, int value)
{
    ((Load *)state)->weight -= value * (has_fault("pop") ? 1 : var + 1);
    ((Load *)state)->items -= value;
}

static gint64 score(const BtView *view)
{
    return load_of(view, bt_variable_count(view), 1);
}

static gint64 bound(const BtView *view)
{
    const int rest = load_of(view, bt_variable_count(view), BT_UNSET);

    if (has_fault("given-bound") && !bt_is_set(view, 0))
        return 0;
    return ((const Load *)bt_state(view))->weight + (has_fault("bound") ? MIN(rest, 3) : rest);
}

static bool is_full(const BtView *view, int *values)
{
    if (load_of(view, bt_variable_count(view), 1) < (has_fault("finish") ? 1 : CAPACITY))
        return false;
    for (int i = 0; i < bt_variable_count(view); i++)
        values[i] = bt_is_set(view, i) ? bt_value(view, i) : has_fault("finish-values");
    return true;
}

static bool has_prefix_test(void)
{
    const char *const *with = BT_WORDS("pruning", "sound-pruning", "prefix", "prefix-rule",
                                       "before-first", "given-bound", "static");

    return getenv("FAULT") && g_strv_contains(with, getenv("FAULT"));
}

static void build(BtModel *model)
{
    const int count = bt_int(model, "n");

    bt_add_numbers(model, "x", count, 0, 1);
    bt_require_each_step(model, NULL, count, fits, NULL);
    bt_require(model, BT_VARS(0), first_is_fine, NULL);
    if (has_fault("pruning") || has_fault("sound-pruning") || has_fault("late-each-step"))
        bt_promise_rules_complete(model);
    if (has_fault("late-each-step"))
        bt_require_each_step(model, NULL, count, leaves_room, NULL);
    if (has_prefix_test())
        bt_require_prefix(model, promising, NULL);
    if (has_fault("prefix-rule"))
        bt_promise_rules_complete(model);
    if (has_fault("given-bound"))
        bt_give(model, 0, 1);
    bt_keep_state(model, has_fault("size") ? 1 : sizeof(Load), push, pop, NULL);
    bt_maximize(model, score, bound, NULL);
    if (!has_prefix_test())
        bt_finish_early(model, is_full, NULL);
}

BT_PROBLEM(.name = "packing", .summary = "A knapsack, perhaps with a mistake",
           .params = BT_PARAMS({"n", BT_INT, "4", .min = 1, .max = 100, .help = "how many items"}),
           .build = build);
