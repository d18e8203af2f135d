/* The 0/1 knapsack, by branch and bound. Each item is a variable: 1 takes it and 0 leaves it. */
#include <backtrack.h>

typedef struct {
    const int *profits, *weights;
    const int *by_worth; /* the items, by falling profit for their weight */
    int count, capacity;
} Knapsack;

static gint64 total_taken(const BtView *view, const int *amounts)
{
    const Knapsack *sack = bt_data(view);
    gint64 total = 0;

    for (int i = 0; i < sack->count; i++)
        total += bt_value(view, i) == 1 ? amounts[i] : 0;
    return total;
}

static bool fits(const BtView *view, G_GNUC_UNUSED const int *scope, G_GNUC_UNUSED int count)
{
    const Knapsack *sack = bt_data(view);
    const long long weight = total_taken(view, sack->weights);

    return weight <= sack->capacity || bt_reject(view, "weight %lld > %d", weight, sack->capacity);
}

static gint64 profit(const BtView *view)
{
    return total_taken(view, ((const Knapsack *)bt_data(view))->profits);
}

/* Dantzig's bound: fill the room that is left with the worthiest items, cutting the last to fit. */
static gint64 fractional_profit(const BtView *view)
{
    const Knapsack *sack = bt_data(view);
    gint64 bound = profit(view), room = sack->capacity - total_taken(view, sack->weights);

    for (int i = 0; i < sack->count && room >= 0; i++) {
        const int item = sack->by_worth[i];

        if (bt_is_set(view, item) || sack->profits[item] <= 0)
            continue;
        if (sack->weights[item] > room)
            return bound + sack->profits[item] * room / sack->weights[item];
        bound += sack->profits[item];
        room -= sack->weights[item];
    }
    return bound;
}

static void label_choice(const BtView *view, int var, int value)
{
    bt_say(view, "%s item %d", value ? "with" : "without", var + 1);
}

static void label_load(const BtView *view)
{
    const Knapsack *sack = bt_data(view);
    const long long gained = profit(view), bound = fractional_profit(view);

    bt_say(view, "profit %lld, weight %lld", gained, (long long)total_taken(view, sack->weights));
    if (bound > gained)
        bt_say(view, ", bound %lld", bound);
}

/* An item of no profit counts as having some weight, since 0 / 0 has no place in the order. */
static gint64 weight_for_worth(const Knapsack *sack, int item)
{
    return sack->profits[item] > 0 ? sack->weights[item] : 1;
}

static int worthier_first(const void *a, const void *b, void *data)
{
    const Knapsack *sack = data;
    const int i = *(const int *)a, j = *(const int *)b;
    const gint64 lead =
        sack->profits[j] * weight_for_worth(sack, i) - sack->profits[i] * weight_for_worth(sack, j);

    return (lead > 0) - (lead < 0);
}

static void build(BtModel *model)
{
    Knapsack *sack = BT_NEW(model, Knapsack, 1);
    int weight_count = 0;

    sack->profits = bt_ints(model, "profits", &sack->count);
    sack->weights = bt_ints(model, "weights", &weight_count);
    sack->capacity = bt_int(model, "capacity");
    if (weight_count != sack->count) {
        bt_refuse(model, "each item needs a profit and a weight, but profits has %d and weights %d",
                  sack->count, weight_count);
        return;
    }

    GArray *order = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < sack->count; i++)
        g_array_append_val(order, i);
    g_array_sort_with_data(order, worthier_first, sack);
    sack->by_worth = bt_own(model, g_array_free(order, FALSE), g_free);

    bt_add_numbers(model, "x", sack->count, 0, 1);
    bt_try_highest_first(model);
    bt_require_each_step(model, NULL, sack->count, fits, sack);
    bt_maximize(model, profit, fractional_profit, sack);
    bt_label_choices(model, label_choice, sack);
    bt_label_nodes(model, label_load, sack);
    bt_start_with(model, sack->by_worth, sack->count);
}

BT_PROBLEM(.name = "knapsack", .summary = "Pack the most profitable items that fit",
           .params = BT_PARAMS({"profits", BT_INTS, "40,30,50,10", .min = -INT_MAX, .max = INT_MAX,
                                .help = "each item's profit"},
                               {"weights", BT_INTS, "2,5,10,5", .min = 0, .max = INT_MAX,
                                .help = "each item's weight"},
                               {"capacity", BT_INT, "16", .min = 0, .max = INT_MAX,
                                .help = "the most weight allowed"}),
           .examples = BT_WORDS("1 1 0", "2,2 1,1 1", "0,3,5 1,2,4 5", "3,0,-2,4 2,0,1,0 2",
                                "40,30,50,10 2,5,10,5 16", "4,9,2,7,7,1 3,6,2,4,5,1 10"),
           .build = build);
