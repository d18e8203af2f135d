#include "support/tuned.h"

int between(GRand *random, int lowest, int highest)
{
    return g_rand_int_range(random, lowest, highest + 1);
}

void expect_as_backtracking(const char *words, const char *strategy)
{
    enum { SHARDS = 3, FEW = 3 };
    const BtModel *model = model_of(words);
    const char *right = solutions_with(model, BT_OPTIONS(.strategy = strategy));
    const BtResult *counted = count_with(model, strategy), *tuned = count_with(model, "auto");
    const char *first = solutions_with(model, BT_OPTIONS(.solutions = 1));
    BtCount shared = 0;

    cr_assert_not(tuned->has_nodes, "%s has no tuned code", words);
    cr_assert_str_eq(solutions_with(model, BT_OPTIONS()), right, "%s", words);
    cr_assert(g_str_has_prefix(right, first) && !*first == !*right, "%s", words);
    cr_assert(tuned->count == counted->count && tuned->objective == counted->objective, "%s",
              words);
    cr_assert(run_with(model, BT_OPTIONS(.solutions = FEW))->count == MIN(counted->count, FEW),
              "%s", words);
    for (int shard = 1; shard <= SHARDS; shard++)
        shared += run_with(model, BT_OPTIONS(.shard = shard, .shard_count = SHARDS))->count;
    cr_assert(shared == counted->count, "%s", words);
}

static bool expect_valid(const int *values, void *model)
{
    BtJudgement judgement = {0};

    cr_assert(bt_check(model, values, NULL, NULL, NULL, &judgement, NULL) && judgement.valid);
    return true;
}

const BtResult *solved(BtModel *model, BtOptions options)
{
    options.on_solution = expect_valid;
    options.solution_data = model;
    return run_with(model, options);
}

void append_list(GString *words, const char *name, const int *numbers, int count)
{
    g_string_append_printf(words, " %s=", name);
    for (int i = 0; i < count; i++)
        g_string_append_printf(words, i > 0 ? " %d" : "%d", numbers[i]);
    g_strdelimit(strrchr(words->str, '='), " ", ',');
}

void expect_best_so_far(const char *words)
{
    const int interrupt = 1;

    for (guint64 wanted = 0; wanted <= 1; wanted++) {
        const BtResult *result =
            solved(model_of(words), BT_OPTIONS(.solutions = wanted, .interrupt = &interrupt));

        cr_expect(result->status == BT_INTERRUPTED && result->count == 1);
    }
}

void relax_entry(Cheapest *to, Cheapest from, int cost)
{
    if (from.ways == 0 || cost == GAP)
        return;
    if (to->ways == 0 || from.cost + cost < to->cost)
        *to = (Cheapest){from.cost + cost, from.ways};
    else if (from.cost + cost == to->cost)
        to->ways += from.ways;
}
