/* Searches so deep that the trail forgets most of their levels, and must make them again. */
#include "support/solving.h"

/* The first dive alone narrows LENGTH^2 / 2 domains, which is past what is kept. */
enum { LENGTH = 1700 };

static bool has_objective;

/* Some zeros and then some ones, with their running totals. */
static void build_steps(BtModel *model)
{
    const int bits = bt_add_numbers(model, "bit", LENGTH, 0, 1);
    const int totals = bt_add_numbers(model, "total", LENGTH + 1, 0, LENGTH);

    bt_give(model, totals, 0);
    for (int i = 0; i < LENGTH; i++) {
        bt_require_sum(model, BT_VARS(totals + i, bits + i), NULL, 0, totals + i + 1);
        if (i > 0)
            bt_require_linear(model, BT_VARS(bits + i - 1, bits + i), BT_NUMBERS(1, -1), BT_LE, 0);
    }
    if (has_objective)
        bt_maximize_variable(model, totals + LENGTH);
}

static BtModel *steps(void)
{
    static const BtProblem problem = {BT_INTERFACE_VERSION, "steps", .build = build_steps};

    return until_test_ends(bt_model_new(&problem, NULL, 1, NULL), (GDestroyNotify)bt_model_unref);
}

/* The solutions must come with no ones, then with one, and so on. */
static bool is_next(const int *values, void *data)
{
    int *ones = data;

    for (int i = 0; i < LENGTH; i++)
        if (values[i] != (i >= LENGTH - *ones))
            return false;
    return values[2 * LENGTH] == (*ones)++;
}

Test(recompute, every_level_that_was_forgotten_still_gives_its_solution)
{
    int ones = 0;
    const BtResult *result =
        run_with(steps(), BT_OPTIONS(.strategy = "propagate+two-way", .on_solution = is_next,
                                     .solution_data = &ones));

    cr_expect(result->status == BT_COMPLETE && result->count == LENGTH + 1);
    cr_expect_eq(result->nodes, 1 + 2 * LENGTH, "each bit has two children, and no node is dead");
}

Test(recompute, the_optimum_is_found_on_the_way_back)
{
    has_objective = true;

    const BtResult *result =
        run_with(steps(), BT_OPTIONS(.strategy = "propagate+split", .solutions = 1));
    cr_expect(result->status == BT_COMPLETE && result->objective == LENGTH);
}
