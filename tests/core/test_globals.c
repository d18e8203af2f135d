/* Each global constraint, on random scopes and domains, against enumeration of its definition. */
#include "support/global_trials.h"
#include "support/solving.h"

static void try_kind(Kind kind)
{
    enum { SEEDS = 80 };
    int solvable = 0;

    for (guint32 seed = 1; seed <= SEEDS; seed++) {
        const Trial trial = trial_for(kind, seed);
        const guint64 expected = count_by_definition(&trial);

        g_autoptr(BtModel) model = model_of_trial(&trial);
        /* The last two try every value that was declared. */
        for (const char *const *name = BT_WORDS("propagate", "auto", "learn", "learn+split+random",
                                                "learn+activity+restarts", "fc", "bt");
             *name && !(trial.setting == VAST && g_str_equal(*name, "fc")); name++) {
            g_autoptr(GError) error = NULL;
            g_autoptr(BtResult) result = bt_run(model, &BT_OPTIONS(.strategy = *name), &error);

            if (!result || result->status != BT_COMPLETE || result->count != expected)
                cr_assert_fail("kind %d, seed %u, %s: %s", kind, seed, *name,
                               error ? error->message : "miscounts");
        }
        if (trial.setting != VAST && seed % 7 == 0) {
            g_autoptr(BtAudit) audit = bt_audit(model, 1000000, NULL, NULL, NULL);

            cr_assert_null(audit->fault, "kind %d, seed %u: %s", kind, seed, audit->fault);
            cr_assert_eq(audit->count, expected, "kind %d, seed %u", kind, seed);
        }
        solvable += expected > 0;
    }
    cr_expect_gt(solvable, SEEDS / 4, "kind %d", kind);
}

Test(globals, schedules_agree_with_enumeration)
{
    try_kind(CUMULATIVE);
    try_kind(DISJUNCTIVE);
}

Test(globals, counts_and_words_agree_with_enumeration)
{
    for (Kind kind = COUNT; kind <= REGULAR; kind++)
        try_kind(kind);
}

Test(globals, permutations_agree_with_enumeration)
{
    for (Kind kind = INVERSE; kind <= SUBCIRCUIT; kind++)
        try_kind(kind);
}

Test(globals, tight_schedules_are_explained_rightly)
{
    for (guint32 seed = 1; seed <= 16; seed++) {
        const Trial trial = tight_trial(seed % 2 ? DISJUNCTIVE : CUMULATIVE, seed);
        const guint64 expected = count_by_definition(&trial);

        g_autoptr(BtModel) model = model_of_trial(&trial);
        g_autoptr(BtAudit) audit = bt_audit(model, 1000000, NULL, NULL, NULL);
        cr_assert_null(audit->fault, "seed %u: %s", seed, audit->fault);
        for (const char *const *name = BT_WORDS("propagate", "learn", "learn+split+random"); *name;
             name++)
            cr_assert_eq(count_with(model, *name)->count, expected, "seed %u, %s", seed, *name);
    }
}

/* ---- What enumeration cannot show ---- */

static bool count_fault(G_GNUC_UNUSED const BtViolation *violation, void *faults)
{
    ++*(int *)faults;
    return true;
}

/* x1 = 1 and x2 = 0 are the start of no solution, and x1 = 1 alone is not yet seen to be wrong. */
Test(globals, a_test_rejects_a_partial_assignment)
{
    static const Trial trials[] = {
        {CUMULATIVE, .length = 4,
         .places = {[4] = {0, 2}, {0, 2}, [8] = {0, 2}, {0, 2}, [12] = {0, 3}}},
        {DISJUNCTIVE, .length = 4, .places = {[4] = {0, 2}, {0, 2}}},
        {COUNT, .length = 4, .places = {[4] = {0, 2}, {0, 3}}},
        {REGULAR, .length = 4, .transitions = {{1, 1, 1}, {1, 2, 2}, {2, 0, 2}}, .finals = {2, 2}},
        {INVERSE, .length = 2, .first = 0, .other_first = 1},
        {CIRCUIT, .length = 4}};

    for (const Trial *trial = trials; trial < trials + G_N_ELEMENTS(trials); trial++) {
        g_autoptr(BtModel) model = lone_model_of_trial(trial);
        int values[] = {1, BT_UNSET, BT_UNSET, BT_UNSET}, faults = 0;

        bt_check_partial(model, values, NULL, count_fault, &faults, NULL);
        cr_expect_eq(faults, 0, "kind %d", trial->kind);
        values[1] = 0;
        bt_check_partial(model, values, NULL, count_fault, &faults, NULL);
        cr_expect_eq(faults, 1, "kind %d", trial->kind);
    }
}

/* A task of 1 must pass one of 900,000,000, and may then start at either of two times. */
static void build_long_horizon(BtModel *model)
{
    enum { LONG = 900000000 };
    const int one = bt_constant(model, 1);

    bt_add_numbers(model, "start", 1, 0, 1);
    bt_add_numbers(model, "start", 1, 1, LONG + 1);
    bt_require_cumulative(model, NULL, (const int[]){bt_constant(model, LONG), one},
                          (const int[]){one, one}, 2, one);
}

Test(globals, a_long_horizon_is_passed_in_a_few_steps)
{
    g_autoptr(BtModel) model = new_model(build_long_horizon);

    for (const char *const *name = BT_WORDS("propagate", "learn"); *name; name++)
        cr_expect_eq(count_with(model, *name)->count, 3, "%s", *name);
}

/* More tasks than are ordered in pairs, each of 2, with one unit of time to spare. */
static void build_many_tasks(BtModel *model)
{
    enum { TASKS = 120 };
    int twos[TASKS];

    for (int i = 0; i < TASKS; i++) {
        bt_add_numbers(model, "start", 1, 2 * i, 2 * i + 1);
        twos[i] = bt_constant(model, 2);
    }
    bt_require_disjunctive(model, NULL, twos, TASKS);
}

Test(globals, a_disjunctive_may_have_many_tasks)
{
    g_autoptr(BtModel) model = new_model(build_many_tasks);

    cr_expect_eq(count_with(model, "learn")->count, 121);
}

static bool is_less(const BtView *view, const int *scope, G_GNUC_UNUSED int count)
{
    return bt_value(view, scope[0]) < bt_value(view, scope[1]);
}

static bool may_be_less(const BtView *view, const int *scope, G_GNUC_UNUSED int count)
{
    return bt_bounds(view, scope[0]).low < bt_bounds(view, scope[1]).high;
}

static bool keep_less(BtStore *store, const int *scope, G_GNUC_UNUSED int count)
{
    return bt_at_most(store, scope[0], bt_max(store, scope[1]) - 1);
}

/* x1 + x2 < x3 < 4, where the second has no propagator. */
static void build_derived_scope(BtModel *model)
{
    static const BtGlobal less = {.test = may_be_less};

    bt_add_numbers(model, "x", 3, 0, 4);
    bt_require(model, BT_VARS(bt_require_sum(model, BT_VARS(0, 1), NULL, 0, BT_DERIVED), 2),
               is_less, NULL);
    bt_propagate_with(model, keep_less, BT_ON_BOUNDS);
    bt_require_global(model, BT_VARS(2, bt_constant(model, 4)), &less, NULL);
}

Test(globals, a_scope_may_hold_derived_variables_and_constants)
{
    g_autoptr(BtModel) model = new_model(build_derived_scope);

    for (const char *const *name = BT_WORDS("bt", "gac", "propagate", "learn", "auto"); *name;
         name++)
        cr_expect_eq(count_with(model, *name)->count, 1 + 3 + 6, "%s", *name);
}
