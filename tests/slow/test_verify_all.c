/* Every built-in problem and strategy passes `verify`, and so does what `new` writes. */
#include "support/command.h"

#include "catalogue.h"

static void assert_passes(const char *flag, const char *name)
{
    const Outcome outcome = shell("backtrack verify %s %s", flag, name);

    cr_assert_eq(outcome.status, 0, "%s: %s%s", name, outcome.out, outcome.err);
}

Test(verify_all, every_built_in_problem_passes)
{
    for (const BtProblem *const *problem = builtin_problems; *problem; problem++)
        if ((*problem)->examples)
            assert_passes("", (*problem)->name);
}

Test(verify_all, every_built_in_strategy_passes)
{
    for (const BtStrategy *const *strategy = bt_strategies(); *strategy; strategy++)
        assert_passes("--strategy", (*strategy)->name);
}

Test(verify_all, a_new_strategy_and_a_new_ordering_pass)
{
    shell("backtrack new mine --kind strategy; backtrack new middle --kind ordering");
    assert_passes("--strategy", "mine.c");
    assert_passes("--strategy", "middle.c");
}
