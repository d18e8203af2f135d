/* What `auto` makes of linear constraints, against enumeration and dynamic programming: the sum
 * that they imply together, and equations of three terms. */
#include "support/solving.h"

enum { MOST_VARIABLES = 60, MOST_ROWS = 4 };

/* Each row is compared with its limit. The one after them is the objective, if there is a goal. */
typedef struct {
    int count, rows;
    int low[MOST_VARIABLES], high[MOST_VARIABLES];
    gint64 weights[MOST_ROWS + 1][MOST_VARIABLES], limits[MOST_ROWS];
    BtRelation relations[MOST_ROWS];
    BtGoal goal;
    bool derives; /* each row is stated through a derived sum */
} System;

static System system_in_hand;

static void build_system(BtModel *model)
{
    const System *system = &system_in_hand;

    for (int var = 0; var < system->count; var++)
        bt_set_name(model, bt_add_numbers(model, "x", 1, system->low[var], system->high[var]),
                    "x%d", var);
    for (int row = 0; row < system->rows; row++) {
        const gint64 *weights = system->weights[row];

        if (system->derives) {
            const int sum = bt_require_sum(model, NULL, system->count, weights, 0, BT_DERIVED);

            bt_require_linear(model, &sum, 1, NULL, system->relations[row], system->limits[row]);
        } else {
            bt_require_linear(model, NULL, system->count, weights, system->relations[row],
                              system->limits[row]);
        }
    }
    if (system->goal == BT_NO_OBJECTIVE)
        return;

    const int score =
        bt_require_sum(model, NULL, system->count, system->weights[system->rows], 0, BT_DERIVED);
    (system->goal == BT_MAXIMIZE ? bt_maximize_variable : bt_minimize_variable)(model, score);
}

static BtModel *model_for(const System *system)
{
    static const BtProblem problem = {BT_INTERFACE_VERSION, "system", .build = build_system};

    system_in_hand = *system;
    return bt_model_new(&problem, NULL, 1, NULL);
}

/* ---- By enumeration ---- */

typedef struct {
    guint64 count; /* of the best solutions */
    gint64 score;
} Answer;

static gint64 total_of(const System *system, int row, const int *values)
{
    gint64 total = 0;

    for (int var = 0; var < system->count; var++)
        total += system->weights[row][var] * values[var];
    return total;
}

static void enumerate(const System *system, int *values, int var, Answer *answer)
{
    if (var < system->count) {
        for (values[var] = system->low[var]; values[var] <= system->high[var]; values[var]++)
            enumerate(system, values, var + 1, answer);
        return;
    }
    for (int row = 0; row < system->rows; row++) {
        const gint64 excess = total_of(system, row, values) - system->limits[row];

        if ((excess > 0 && system->relations[row] != BT_GE) ||
            (excess < 0 && system->relations[row] != BT_LE))
            return;
    }

    const gint64 score =
        system->goal == BT_NO_OBJECTIVE ? 0 : total_of(system, system->rows, values);
    if (answer->count == 0 ||
        (system->goal == BT_MAXIMIZE ? score > answer->score : score < answer->score))
        *answer = (Answer){0, score};
    answer->count += score == answer->score;
}

/* True if the system has a solution. */
static bool agrees_with_enumeration(const System *system, guint32 seed)
{
    g_autoptr(BtModel) model = model_for(system);
    const BtResult *all = count_with(model, "auto");
    const BtResult *one = run_with(model, BT_OPTIONS(.solutions = 1));
    int values[MOST_VARIABLES];
    Answer answer = {0};

    enumerate(system, values, 0, &answer);
    cr_expect(all->count == answer.count && one->count == MIN(answer.count, 1), "seed %u", seed);
    if (system->goal != BT_NO_OBJECTIVE && answer.count > 0)
        cr_expect(all->objective == answer.score && one->objective == answer.score, "seed %u",
                  seed);
    return answer.count > 0;
}

/* Gives the row a limit that some values come near to. */
static void choose_limit(System *system, int row, GRand *random, gint64 spread)
{
    int sample[MOST_VARIABLES];

    for (int var = 0; var < system->count; var++)
        sample[var] = g_rand_int_range(random, system->low[var], system->high[var] + 1);
    system->limits[row] = total_of(system, row, sample) + spread * g_rand_int_range(random, -3, 4);
}

static System random_system(guint32 seed)
{
    static const gint64 units[] = {1, 1, 1000003, G_GINT64_CONSTANT(1) << 44};
    static const BtRelation relations[] = {BT_LE, BT_LE, BT_GE, BT_GE, BT_EQ};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    System system = {8, g_rand_int_range(random, 1, MOST_ROWS + 1), .goal = seed % 3,
                     .derives = g_rand_boolean(random)};

    for (int var = 0; var < system.count; var++) {
        system.low[var] = g_rand_int_range(random, -3, 3);
        system.high[var] = system.low[var] + g_rand_int_range(random, 0, 4);
    }
    for (int row = 0; row <= system.rows; row++) {
        const gint64 unit = units[g_rand_int_range(random, 0, G_N_ELEMENTS(units))];

        for (int var = 0; var < system.count; var++)
            system.weights[row][var] = unit * g_rand_int_range(random, -4, 20) + var % 2;
        if (row == system.rows)
            break;
        system.relations[row] = relations[g_rand_int_range(random, 0, G_N_ELEMENTS(relations))];
        choose_limit(&system, row, random, unit);
    }
    return system;
}

Test(linear_programs, random_systems_have_the_optimum_and_the_count_of_enumeration)
{
    int solvable = 0;

    for (guint32 seed = 1; seed <= 300; seed++) {
        const System system = random_system(seed);

        solvable += agrees_with_enumeration(&system, seed);
    }
    cr_expect(solvable > 100 && solvable < 280, "%d have solutions", solvable);
}

/* Two equations, each on the first two variables and one of its own, which may be wide. */
static System random_triples(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    System system = {4, 2, .relations = {BT_EQ, BT_EQ}, .derives = seed % 2 == 0};
    const int wide = g_rand_int_range(random, 1, 4);

    for (int var = 0; var < system.count; var++) {
        system.low[var] = g_rand_int_range(random, -70, 70);
        system.high[var] = system.low[var] + g_rand_int_range(random, 0, var == wide ? 200 : 9);
    }
    for (int row = 0; row < system.rows; row++) {
        system.weights[row][0] = g_rand_int_range(random, -12, 13);
        system.weights[row][1] = g_rand_boolean(random) ? 1 : -1;
        system.weights[row][2 + row] = g_rand_boolean(random) ? 1 : -1;
        choose_limit(&system, row, random, 1);
    }
    return system;
}

Test(linear_programs, equations_of_three_terms_have_the_count_of_enumeration)
{
    int solvable = 0;

    for (guint32 seed = 1; seed <= 300; seed++) {
        const System system = random_triples(seed);

        solvable += agrees_with_enumeration(&system, seed);
    }
    cr_expect_gt(solvable, 100);
}

/* ---- Too large to enumerate ---- */

static System random_knapsack(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    System system = {MOST_VARIABLES, 1, .relations = {BT_LE}, .goal = BT_MAXIMIZE};

    for (int item = 0; item < system.count; item++) {
        system.high[item] = 1;
        system.weights[0][item] = g_rand_int_range(random, 1, 100);
        system.weights[1][item] = system.weights[0][item] + g_rand_int_range(random, 0, 40);
        system.limits[0] += system.weights[0][item] / 2;
    }
    return system;
}

static gint64 best_profit(const System *knapsack)
{
    g_autofree gint64 *best = g_new0(gint64, knapsack->limits[0] + 1); /* by capacity */

    for (int item = 0; item < knapsack->count; item++)
        for (gint64 room = knapsack->limits[0]; room >= knapsack->weights[0][item]; room--)
            best[room] = MAX(best[room],
                             best[room - knapsack->weights[0][item]] + knapsack->weights[1][item]);
    return best[knapsack->limits[0]];
}

static const BtResult *solve_briefly(const System *system)
{
    g_autoptr(BtModel) model = model_for(system);
    const BtResult *result = run_with(model, BT_OPTIONS(.solutions = 1, .node_limit = 50000));

    cr_expect_eq(result->status, BT_COMPLETE);
    return result;
}

Test(linear_programs, a_knapsack_of_60_items_takes_few_nodes_with_an_objective_or_a_target)
{
    for (guint32 seed = 1; seed <= 10; seed++) {
        System system = random_knapsack(seed);
        const gint64 best = best_profit(&system);

        cr_expect_eq(solve_briefly(&system)->objective, best);
        system.goal = BT_NO_OBJECTIVE;
        system.rows = 2;
        system.relations[1] = BT_GE;
        system.limits[1] = best;
        cr_expect(solve_briefly(&system)->count == 1);
        system.limits[1] = best + 1;
        cr_expect(solve_briefly(&system)->count == 0);

        /* No one constraint is at fault, and there is no score that could be short. */
        system.limits[1] = best + 100;
        cr_expect_str_eq(solve_briefly(&system)->root_reason, "the sums cannot all hold at once");
    }
}
