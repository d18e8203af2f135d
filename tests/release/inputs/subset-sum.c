/* Sum of subsets. Each item is a variable: 1 takes it and 0 leaves it. A branch ends once the sum
 * must overshoot the target or can no longer reach it. */
#include <backtrack.h>

typedef struct {
    const int *items;
    int count, target;
} Puzzle;

typedef struct {
    gint64 taken;      /* the sum so far */
    gint64 gain, loss; /* the sums of the undecided items above zero, and below it */
    int smallest;      /* of the undecided items */
} Sums;

static Sums add_up(const BtView *view)
{
    const Puzzle *puzzle = bt_data(view);
    Sums sums = {.smallest = INT_MAX};

    for (int i = 0; i < puzzle->count; i++) {
        const int item = puzzle->items[i];

        if (!bt_is_set(view, i)) {
            sums.smallest = MIN(sums.smallest, item);
            sums.gain += MAX(item, 0);
            sums.loss += MIN(item, 0);
        } else if (bt_value(view, i)) {
            sums.taken += item;
        }
    }
    return sums;
}

/* Rejects with an inequality such as "14 + 7 > 15". */
static bool misses(const BtView *view, long long sum, long long more, char sign, int target)
{
    if (more == 0)
        return bt_reject(view, "%lld %c %d", sum, sign, target);
    return bt_reject(view, "%lld %c %lld %c %d", sum, more < 0 ? '-' : '+', ABS(more), sign,
                     target);
}

static bool promising(const BtView *view, G_GNUC_UNUSED const int *scope, G_GNUC_UNUSED int count)
{
    const int target = ((const Puzzle *)bt_data(view))->target;
    const Sums sums = add_up(view);

    if (sums.taken + sums.loss > target)
        return misses(view, sums.taken, sums.loss, '>', target);
    if (sums.taken + sums.gain < target)
        return misses(view, sums.taken, sums.gain, '<', target);
    if (sums.taken < target && sums.taken + sums.smallest > target)
        return misses(view, sums.taken, sums.smallest, '>', target);
    return true;
}

/* Once the target is met, items that are all positive must all be left. */
static bool target_met(const BtView *view, int *values)
{
    const Puzzle *puzzle = bt_data(view);
    const Sums sums = add_up(view);

    if (sums.taken != puzzle->target || sums.smallest <= 0)
        return false;
    for (int i = 0; i < puzzle->count; i++)
        values[i] = bt_value(view, i) == 1;
    return true;
}

static void label_choice(const BtView *view, int var, int value)
{
    const Puzzle *puzzle = bt_data(view);

    bt_say(view, "%s %d", value ? "with" : "without", puzzle->items[var]);
}

static void label_sum(const BtView *view)
{
    const Puzzle *puzzle = bt_data(view);
    int terms = 0;

    for (int i = 0; i < puzzle->count; i++) {
        const int item = puzzle->items[i];

        if (bt_value(view, i) != 1)
            continue;
        if (terms++ == 0)
            bt_say(view, "%d", item);
        else
            bt_say(view, " %c %d", item < 0 ? '-' : '+', ABS(item));
    }
    if (terms != 1)
        bt_say(view, "%s%lld", terms ? " = " : "", (long long)add_up(view).taken);
}

static int larger_first(const void *a, const void *b, void *items)
{
    return ABS(((const int *)items)[*(const int *)b]) - ABS(((const int *)items)[*(const int *)a]);
}

static void build(BtModel *model)
{
    Puzzle *puzzle = BT_NEW(model, Puzzle, 1);

    puzzle->items = bt_ints(model, "items", &puzzle->count);
    puzzle->target = bt_int(model, "target");

    bt_add_numbers(model, "x", puzzle->count, 0, 1);
    bt_try_highest_first(model);
    bt_require_each_step(model, NULL, puzzle->count, promising, puzzle);
    bt_finish_early(model, target_met, puzzle);
    bt_label_choices(model, label_choice, puzzle);
    bt_label_nodes(model, label_sum, puzzle);

    /* Large items overshoot soonest, and leave the small ones to close the gap. */
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < puzzle->count; i++)
        g_array_append_val(order, i);
    g_array_sort_with_data(order, larger_first, (void *)puzzle->items);
    bt_start_with(model, (const int *)order->data, puzzle->count);
}

BT_PROBLEM(.name = "subset-sum", .summary = "Choose items that add up to a target",
           .params = BT_PARAMS({"items", BT_INTS, "3,5,6,7", .min = -INT_MAX, .max = INT_MAX,
                                .help = "the numbers to choose from"},
                               {"target", BT_INT, "15", .min = -INT_MAX, .max = INT_MAX,
                                .help = "the sum to reach"}),
           .examples = BT_WORDS("1 0", "2,2 2", "4,2 3", "3,5,6,7 15", "4,-3,0,-1,3 0",
                                "7,1,4,1,3 8", "5,10,12,13,15,18 30"),
           .build = build);
