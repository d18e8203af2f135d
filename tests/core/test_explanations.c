/* Searches that use explanations, on random models of many constraints, against brute force. */
#include "support/mixed_puzzles.h"
#include "support/solving.h"

#include <backtrack/private.h>

/* ---- Strategies ---- */

static Answer expected;
static guint64 nogoods_checked;

static bool is_met(BtAtom atom, const int *solution)
{
    const gint64 value = bt_derived_value(expected.model, solution, atom.variable);
    const bool truths[] = {value == atom.value, value != atom.value, value <= atom.value,
                           value > atom.value};

    return truths[atom.relation];
}

static void assert_no_solution_meets(BtNogood *nogood)
{
    enum { MOST_TRIED = 100 };
    const guint count = expected.solutions->len;

    for (guint i = 0; i < count; i += count / MOST_TRIED + 1) {
        const int *solution = &g_array_index(expected.solutions, int, (gsize)i *MOST_VARIABLES);
        bool meets_all = true;

        for (int j = 0; j < bt_atom_count(nogood) && meets_all; j++)
            meets_all = is_met(bt_atom(nogood, j), solution);
        if (meets_all)
            cr_assert_fail("a nogood rules out a solution");
    }
    nogoods_checked++;
}

static bool is_poor(BtNogoodRecord record)
{
    return record.age > 2;
}

/* As `learn`, but it checks its nogoods until the first solution, and forgets nearly all. */
static void learn_and_check(BtSearch *search)
{
    bool is_checking =
        !expected.puzzle->has_locals; /* a solution does not give the locals' values */

    for (bool goes_on = bt_decide(search); goes_on;) {
        const BtVerdict verdict = bt_propagate(search) ? bt_accept(search) : BT_CUT_OFF;

        if (verdict == BT_UNFINISHED) {
            bt_forget(search, is_poor);
            goes_on = bt_decide(search);
            continue;
        }
        is_checking &= verdict != BT_SOLVED;

        BtNogood *nogood = bt_conflict(search);
        while (bt_atoms_at_deepest_level(nogood) > 1)
            bt_replace_by_reason(nogood, 0);
        if (is_checking)
            assert_no_solution_meets(nogood);
        goes_on = bt_learn_and_jump(search, nogood);
    }
}

static bool check_forward(BtSearch *search)
{
    for (BtArc arc = BT_ARC_START; bt_next_future_arc(search, &arc);) {
        for (int value = BT_UNSET; bt_next_in_domain(search, arc.future, &value);)
            if (!bt_allows(search, &arc, value))
                bt_prune(search, &arc, value);
        if (bt_wiped_out(search, arc.future))
            return false;
    }
    return true;
}

/* The level from which a backjumper propagates. Above it, it checks forward. */
static int first_propagated;

static bool look_ahead(BtSearch *search)
{
    return bt_level(search) < first_propagated ? check_forward(search) : bt_propagate(search);
}

static void propagate_and_jump(BtSearch *search)
{
    const int var = bt_choose_variable(search);
    int value = 0;

    while (bt_next_value(search, &value)) {
        bt_assign(search, var, value);
        if (look_ahead(search) && bt_accept(search) == BT_UNFINISHED)
            propagate_and_jump(search);
        else
            bt_note_conflict(search);
        bt_unassign(search);
    }

    const int culprit = bt_deepest_conflict(search);
    bt_pass_conflicts_to(search, culprit);
    bt_jump_to(search, culprit);
}

static const BtStrategy *const PLUGINS[] = {
    &(const BtStrategy){BT_INTERFACE_VERSION, "checking", .traits = BT_PRUNES_DOMAINS | BT_LEARNS,
                        .at_root = bt_propagate, .run = learn_and_check},
    &(const BtStrategy){BT_INTERFACE_VERSION, "jumping",
                        .traits = BT_PRUNES_DOMAINS | BT_JUMPS_BACK, .at_root = look_ahead,
                        .run = propagate_and_jump},
    NULL};

/* ---- The tests ---- */

static guint64 counter_of(const BtResult *result, const char *name)
{
    for (int i = 0; i < result->counter_count; i++)
        if (g_str_equal(result->counters[i].name, name))
            return result->counters[i].total;
    return 0;
}

/* Gives the conflicts that it took. With one solution wanted, an objective's ties are not. */
static guint64 assert_agrees(const char *strategy, guint32 seed, guint64 solutions)
{
    const BtOptions options =
        BT_OPTIONS(.strategy = strategy, .plugins = PLUGINS, .solutions = solutions, .threads = 1);
    g_autoptr(GError) error = NULL;
    g_autoptr(BtResult) result = bt_run(expected.model, &options, &error);

    cr_assert(result, "seed %u, %s: %s", seed, strategy, error ? error->message : "");
    cr_assert(result->count == (solutions > 0 ? MIN(expected.count, 1) : expected.count),
              "seed %u, %s", seed, strategy);
    if (expected.count > 0 && expected.puzzle->objective >= 0)
        cr_assert_eq(result->objective, expected.best, "seed %u, %s", seed, strategy);
    return counter_of(result, "conflicts");
}

/* Gives the most conflicts that a strategy took. */
static guint64 try_puzzle(guint32 seed, bool is_hard, const char *const *strategies)
{
    g_autofree Puzzle *puzzle = puzzle_for(seed, is_hard);
    g_autoptr(GArray) solutions = g_array_new(FALSE, FALSE, sizeof expected.assignment);
    g_autoptr(GError) error = NULL;
    guint64 most = 0;

    g_autoptr(BtModel) model = model_of_puzzle(puzzle, &error);
    cr_assert(model, "seed %u: %s", seed, error ? error->message : "");
    expected = (Answer){puzzle, model, .solutions = solutions};
    solve_by_brute_force(&expected);
    first_propagated = (int)seed % 4;
    for (int var = 0; var < puzzle->variables; var++)
        if (puzzle->shapes[var] == VAST)
            first_propagated = 0;
    for (const char *const *name = strategies; *name; name++) {
        const guint64 conflicts = assert_agrees(*name, seed, 0);

        most = MAX(most, conflicts);
        assert_agrees(*name, seed, 1);
    }
    return most;
}

Test(explanations, learning_and_jumping_agree_with_brute_force)
{
    int solvable = 0;

    for (guint32 seed = 1; seed <= 100; seed++) {
        try_puzzle(seed, false,
                   BT_WORDS("learn", "learn+split", "learn+activity+restarts", "checking+mrv",
                            "jumping", "jumping+mrv", "auto"));
        solvable += expected.count > 0;
    }
    cr_expect(solvable > 50 && solvable < 100, "%d", solvable);
    cr_expect_gt(nogoods_checked, 200);
}

Test(explanations, long_searches_agree_with_brute_force_through_restarts_and_forgetting)
{
    guint64 most = 0;

    for (guint32 seed = 1; seed <= 10; seed++) {
        const guint64 conflicts =
            try_puzzle(seed, true, BT_WORDS("learn+activity+restarts", "checking+split", "auto"));

        most = MAX(most, conflicts);
    }
    cr_expect_gt(most, 2500);
    cr_expect_gt(nogoods_checked, 500);
}

/* Between the two ends, which cannot hold together, lie ten variables that have no part in it. */
static void build_far_ends(BtModel *model)
{
    static const gint64 weights[] = {1, 2, 2, 2};

    bt_add_numbers(model, "x", 14, 0, 1);
    bt_require_linear(model, BT_VARS(0, 11, 12, 13), weights, BT_EQ, 3);
}

Test(explanations, a_backjumper_jumps_over_levels_that_no_propagator_blames)
{
    const BtProblem problem = {BT_INTERFACE_VERSION, "ends", .build = build_far_ends};
    g_autoptr(BtModel) model = bt_model_new(&problem, NULL, 1, NULL);
    const BtOptions first = BT_OPTIONS(.strategy = "jumping", .plugins = PLUGINS, .solutions = 1);

    cr_expect_lt(run_with(model, first)->nodes, 40);
    cr_expect_gt(run_with(model, BT_OPTIONS(.strategy = "propagate", .solutions = 1))->nodes, 1024);
    cr_expect(run_with(model, BT_OPTIONS(.strategy = "jumping", .plugins = PLUGINS))->count ==
              3 * 1024ull);
}
