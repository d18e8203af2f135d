/* Groups of constraints with local variables, against an enumeration of the locals too. */
#include "support/solving.h"

#include <backtrack/audit.h>

enum { OWN = 4, VALUES = 3, GROUPS = 2, LOCALS = 3, RULES = 4, MODELS = 150 };

typedef enum { UNEQUAL, SUM_AT_MOST, SUM_EQUAL, PRODUCT, DIFFERENT, KINDS } Kind;

/* On three of a group's places, which are the model's own variables and then its locals. */
typedef struct {
    Kind kind;
    int places[3];
    int constant;
} Rule;

typedef struct {
    Rule rules[GROUPS][RULES];
    bool has_objective;
} Trial;

static Trial trial;

static void draw_trial(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);

    trial.has_objective = seed % 3 == 0;
    for (int i = 0; i < GROUPS * RULES; i++) {
        Rule *rule = &trial.rules[i / RULES][i % RULES];

        rule->kind = g_rand_int_range(random, 0, KINDS);
        rule->constant = g_rand_int_range(random, 0, VALUES);
        rule->places[0] = g_rand_int_range(random, 0, OWN + LOCALS);
        rule->places[1] = g_rand_int_range(random, OWN, OWN + LOCALS);
        rule->places[2] = g_rand_int_range(random, 0, OWN + LOCALS);
    }
}

static bool keeps(const Rule *rule, const int *values)
{
    const int x = values[rule->places[0]], y = values[rule->places[1]], z = values[rule->places[2]];
    const bool answers[KINDS] = {[UNEQUAL] = x + y - z != rule->constant,
                                 [SUM_AT_MOST] = x + y - z <= rule->constant,
                                 [SUM_EQUAL] = x + y - z == rule->constant,
                                 [PRODUCT] = x * y >= z,
                                 [DIFFERENT] = x + y != z};

    return answers[rule->kind];
}

static void require(BtModel *model, const Rule *rule, const int *vars)
{
    static const BtRelation relations[] = {
        [UNEQUAL] = BT_NE, [SUM_AT_MOST] = BT_LE, [SUM_EQUAL] = BT_EQ};
    const int x = vars[rule->places[0]], y = vars[rule->places[1]], z = vars[rule->places[2]];

    if (rule->kind == PRODUCT) {
        const int product = bt_require_product(model, x, y, BT_DERIVED);

        bt_require_linear(model, BT_VARS(product, z), BT_NUMBERS(1, -1), BT_GE, 0);
    } else if (rule->kind == DIFFERENT) {
        const int sum = bt_require_sum(model, BT_VARS(x, y), NULL, 0, BT_DERIVED);

        bt_require_different(model, BT_VARS(sum, z), NULL);
    } else {
        bt_require_linear(model, BT_VARS(x, y, z), BT_NUMBERS(1, 1, -1), relations[rule->kind],
                          rule->constant);
    }
}

static void build_trial(BtModel *model)
{
    int vars[OWN + LOCALS];

    for (int var = 0; var < OWN; var++)
        vars[var] = bt_add_numbers(model, "x", 1, 0, VALUES - 1);
    for (int group = 0; group < GROUPS; group++) {
        bt_begin_group(model);
        for (int i = OWN; i < OWN + LOCALS; i++)
            vars[i] = bt_add_local(model, 0, VALUES - 1);
        for (int i = 0; i < RULES; i++)
            require(model, &trial.rules[group][i], vars);
        bt_end_group(model);
    }
    if (trial.has_objective)
        bt_maximize_variable(model, bt_require_sum(model, NULL, OWN, NULL, 0, BT_DERIVED));
}

static BtModel *model_built_by(void (*build)(BtModel *model))
{
    BtProblem *problem = until_test_ends(g_new(BtProblem, 1), g_free);
    g_autoptr(GError) error = NULL;

    *problem = (BtProblem){BT_INTERFACE_VERSION, "trial", .build = build};

    BtModel *model = bt_model_new(problem, NULL, 1, &error);
    cr_assert(model, "%s", error ? error->message : "");
    return until_test_ends(model, (GDestroyNotify)bt_model_unref);
}

/* Counts in base VALUES. False once it is back at 0. */
static bool advance(int *digits, int count)
{
    for (int i = 0; i < count; i++) {
        digits[i] = (digits[i] + 1) % VALUES;
        if (digits[i] > 0)
            return true;
    }
    return false;
}

static bool group_holds(int group, const int *own)
{
    int values[OWN + LOCALS] = {0};

    memcpy(values, own, OWN * sizeof *own);
    do {
        bool keeps_all = true;

        for (int i = 0; i < RULES; i++)
            keeps_all &= keeps(&trial.rules[group][i], values);
        if (keeps_all)
            return true;
    } while (advance(values + OWN, LOCALS));
    return false;
}

static bool is_solution(const int *values)
{
    return group_holds(0, values) && group_holds(1, values);
}

/* How many solutions have the best score. On the way, `check` must agree about each assignment. */
static guint64 enumerate(const BtModel *model)
{
    int values[OWN] = {0}, best = 0;
    guint64 count = 0;

    do {
        const int score = trial.has_objective ? values[0] + values[1] + values[2] + values[3] : 0;
        BtJudgement judgement;

        cr_assert(bt_check(model, values, NULL, NULL, NULL, &judgement, NULL));
        if (judgement.valid != is_solution(values))
            cr_assert_fail("check is wrong");
        if (!judgement.valid || score < best)
            continue;
        count = score > best ? 1 : count + 1;
        best = score;
    } while (advance(values, OWN));
    return count;
}

Test(locals, every_strategy_counts_each_solution_once)
{
    static const char *const strategies[] = {
        "generate",  "bt",         "bj",          "cbj",        "bm",
        "fc",        "fc-cbj",     "mac",         "gac",        "propagate",
        "auto",      "best-first", "cbj+mrv",     "fc+lcv",     "breadth-first",
        "bt+random", "mac+split",  "fc-cbj+wdeg", "gac+degree", "propagate+two-way"};
    int solvable = 0, dead_leaves = 0;

    for (guint32 seed = 1; seed <= MODELS; seed++) {
        draw_trial(seed);

        const BtModel *model = model_built_by(build_trial);
        const guint64 expected = enumerate(model);
        for (size_t i = 0; i < G_N_ELEMENTS(strategies); i++) {
            const BtResult *result = count_with(model, strategies[i]);

            if (result->status != BT_COMPLETE || result->count != expected)
                cr_assert_fail("seed %u: %s miscounts", seed, strategies[i]);
        }

        const BtResult *checked = count_with(model, "fc");
        solvable += expected > 0;
        dead_leaves += !trial.has_objective && checked->nodes > checked->consistent;
    }
    cr_expect_gt(solvable, MODELS / 3);
    cr_expect_gt(dead_leaves, MODELS / 5);
}

Test(locals, threads_shards_the_audit_and_local_search_agree)
{
    enum { SHARDS = 3 };

    for (guint32 seed = 1; seed <= MODELS / 2; seed += 3) {
        draw_trial(seed);

        const BtModel *model = model_built_by(build_trial);
        const guint64 expected = enumerate(model);
        g_autoptr(BtAudit) audit = bt_audit(model, 100000, NULL, NULL, NULL);

        cr_expect(audit->complete && !audit->fault && (guint64)audit->count == expected, "seed %u",
                  seed);
        for (const char *const *name = BT_WORDS("auto", "cbj", "fc", "propagate"); *name; name++) {
            BtCount total = 0;

            for (int shard = 1; shard <= SHARDS; shard++)
                total += run_with(model, BT_OPTIONS(.strategy = *name, .threads = 2, .shard = shard,
                                                    .shard_count = SHARDS))
                             ->count;
            cr_expect(total == expected, "seed %u: %s", seed, *name);
        }

        const BtOptions mending =
            BT_OPTIONS(.strategy = "min-conflicts", .solutions = 1, .node_limit = 2000);
        if (run_with(model, mending)->count > 0) {
            const char *found = solutions_with(model, mending);
            const int values[OWN] = {found[0] - '0', found[2] - '0', found[4] - '0',
                                     found[6] - '0'};

            cr_expect(is_solution(values), "seed %u", seed);
        }
    }
}

/* Three locals that differ in pairs, and are at most `var`. No propagator sees when they cannot. */
static void add_triangle(BtModel *model, int var)
{
    int corners[3];

    bt_begin_group(model);
    for (int i = 0; i < 3; i++) {
        corners[i] = bt_add_local(model, 1, 3);
        bt_require_linear(model, BT_VARS(corners[i], var), BT_NUMBERS(1, -1), BT_LE, 0);
    }
    for (int i = 0; i < 3; i++)
        bt_require_linear(model, BT_VARS(corners[i], corners[(i + 1) % 3]), BT_NUMBERS(1, -1),
                          BT_NE, 0);
    bt_end_group(model);
}

static void build_triangles(BtModel *model)
{
    const int var = bt_add_numbers(model, "x", 1, 2, 3);

    for (int i = 0; i < 50; i++)
        add_triangle(model, bt_constant(model, 3));
    add_triangle(model, var);
}

/* Going back through the 50 groups before it would take 6^50 steps. */
Test(locals, a_group_that_fails_does_not_send_the_search_back_to_the_others)
{
    for (const char *const *name = BT_WORDS("bt", "propagate"); *name; name++) {
        const BtResult *result = count_with(model_built_by(build_triangles), *name);

        cr_expect(result->count == 1 && result->nodes == 1 + 2, "%s", *name);
    }
}

static bool has_two_moves(G_GNUC_UNUSED const BtView *view, int moves)
{
    return moves == 2;
}

static void build_moves(BtModel *model)
{
    bt_add_numbers(model, "move", 3, 2, 3);
    add_triangle(model, 1);
    bt_require_goal(model, has_two_moves, NULL);
}

Test(locals, they_are_completed_at_a_goal)
{
    for (const char *const *name = BT_WORDS("bt", "fc", "propagate", "auto"); *name; name++)
        cr_expect_eq(count_with(model_built_by(build_moves), *name)->count, 2, "%s", *name);
}
