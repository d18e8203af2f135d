/* The two searches of `auto`. Most tests are on random job shops that are too large for the
 * textbook's order, against a brute force over the orders of the jobs on each machine. */
#include "support/solving.h"

#include <backtrack/private.h>

enum { JOBS = 5, MACHINES = 3, LONGEST = 90, HORIZON = JOBS * MACHINES * LONGEST };

typedef struct {
    int machine[JOBS][MACHINES], length[JOBS][MACHINES]; /* by job and step */
} Shop;

static Shop shop_of(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Shop shop;

    for (int job = 0; job < JOBS; job++) {
        const int first = g_rand_int_range(random, 0, MACHINES);
        const int stride = g_rand_int_range(random, 1, MACHINES);

        for (int step = 0; step < MACHINES; step++) {
            shop.machine[job][step] = (first + stride * step) % MACHINES;
            shop.length[job][step] = g_rand_int_range(random, 1, LONGEST);
        }
    }
    return shop;
}

/* ---- By brute force ---- */

typedef struct {
    int step[JOBS], job_free[JOBS], machine_free[MACHINES];
    int last_start;
} Schedule;

/* Tries each job's next step as the next to be placed, as early as it can be. Any schedule can be
 * built in the order of its starts. */
static int shortest(const Shop *shop, Schedule so_far, int end, int best)
{
    bool is_done = true;

    for (int job = 0; job < JOBS && end < best; job++) {
        const int step = so_far.step[job];
        Schedule next = so_far;

        if (step == MACHINES)
            continue;
        is_done = false;

        const int machine = shop->machine[job][step];
        next.last_start = MAX(next.job_free[job], next.machine_free[machine]);
        if (next.last_start < so_far.last_start)
            continue;

        const int finish = next.last_start + shop->length[job][step];
        next.step[job]++;
        next.job_free[job] = next.machine_free[machine] = finish;
        best = shortest(shop, next, MAX(end, finish), best);
    }
    return is_done ? MIN(end, best) : best;
}

/* ---- As a model ---- */

static int ends_before(BtModel *model, const Shop *shop, int task, int other, int result)
{
    return bt_require_reified(model, BT_VARS(task, other), BT_NUMBERS(1, -1), BT_LE,
                              -shop->length[task / MACHINES][task % MACHINES], result);
}

static void build_shop(BtModel *model)
{
    const Shop shop = shop_of(bt_seed(model));
    const int tasks = JOBS * MACHINES, always = bt_constant(model, 1);

    bt_add_numbers(model, "start", tasks + 1, 0, HORIZON);
    for (int task = 0; task < tasks; task++) {
        ends_before(model, &shop, task, task % MACHINES == MACHINES - 1 ? tasks : task + 1, always);
        for (int other = 0; other < task; other++) {
            if (shop.machine[task / MACHINES][task % MACHINES] !=
                shop.machine[other / MACHINES][other % MACHINES])
                continue;

            const int before = ends_before(model, &shop, task, other, BT_DERIVED);
            const int after = ends_before(model, &shop, other, task, BT_DERIVED);
            bt_require_clause(model, BT_VARS(before, after), NULL, always);
        }
    }
    bt_minimize_variable(model, tasks);
}

static const BtProblem shop_problem = {BT_INTERFACE_VERSION, "shop", .build = build_shop};

/* The solutions that a run has handed over. */
typedef struct {
    const BtModel *model;
    gint64 last_improvement, score;
    int count;
} Heard;

static gint64 score_of(const BtModel *model, const int *values)
{
    BtJudgement judgement;

    cr_assert(bt_check(model, values, NULL, NULL, NULL, &judgement, NULL) && judgement.valid);
    return judgement.score;
}

static bool hear_solution(const int *values, void *data)
{
    Heard *heard = data;

    heard->score = score_of(heard->model, values);
    heard->count++;
    return true;
}

/* It may be called on another thread, where Criterion cannot assert. */
static bool hear_improvement(const int *values, void *data)
{
    Heard *heard = data;
    const bool is_better = values[JOBS * MACHINES] < heard->last_improvement;

    heard->last_improvement = values[JOBS * MACHINES];
    return is_better;
}

static guint64 conflicts_of(const BtResult *result)
{
    for (int i = 0; i < result->counter_count; i++)
        if (g_str_equal(result->counters[i].name, "conflicts"))
            return result->counters[i].total;
    return 0;
}

static const BtResult *expect_optimum(const BtModel *model, int threads, int optimum)
{
    Heard heard = {model, .last_improvement = G_MAXINT64};
    const BtResult *result =
        run_with(model, BT_OPTIONS(.solutions = 1, .threads = threads, .on_solution = hear_solution,
                                   .on_improvement = hear_improvement, .solution_data = &heard));

    cr_assert(result->status == BT_COMPLETE && result->count == 1 && heard.count == 1);
    cr_assert(result->objective == optimum && heard.score == optimum &&
              heard.last_improvement == optimum);
    return result;
}

static bool earliest_first(BtSearch *search, BtProgress *progress, BtAtom *atom)
{
    for (; progress->place < JOBS * MACHINES; progress->place++) {
        if (bt_values_left(search, progress->place) > 1) {
            *atom = (BtAtom){progress->place, BT_EQ, bt_lowest_left(search, progress->place)};
            return true;
        }
    }
    return false;
}

Test(race, finds_the_shortest_schedule_with_an_annotation_or_none_on_one_or_two_threads)
{
    int learnt = 0;

    for (guint32 seed = 1; seed <= 12; seed++) {
        g_autoptr(BtModel) model = bt_model_new(&shop_problem, NULL, seed, NULL);
        const Shop shop = shop_of(seed);
        const int optimum = shortest(&shop, (Schedule){0}, 0, HORIZON);

        if (seed % 3 > 0)
            bt_annotate(model, earliest_first);
        if (seed % 3 == 2)
            bt_keep_to_annotation(model);

        const BtResult *first = expect_optimum(model, 1, optimum);
        const BtResult *again = expect_optimum(model, 1, optimum);
        cr_expect(first->nodes == again->nodes && first->checks == again->checks);
        expect_optimum(model, 2, optimum);
        learnt += conflicts_of(first) > 0;
    }
    cr_expect_gt(learnt, 6);
}

Test(race, keeps_to_a_node_limit_and_claims_nothing_there)
{
    g_autoptr(BtModel) model = bt_model_new(&shop_problem, NULL, 1, NULL);
    const guint64 nodes = run_with(model, BT_OPTIONS(.solutions = 1))->nodes;

    for (guint64 limit = 1; limit < nodes; limit += 1 + nodes / 40) {
        const BtResult *result = run_with(model, BT_OPTIONS(.solutions = 1, .node_limit = limit));

        cr_expect(result->nodes == limit && result->status == BT_NODE_LIMIT);
    }
}

static void build_slope(BtModel *model)
{
    const int x = bt_add_numbers(model, "x", 1, 1, 1000000000);
    const int y = bt_add_numbers(model, "y", 1, -1000000000, 1000000000);

    bt_require_linear(model, BT_VARS(x, y), BT_NUMBERS(1, 3), BT_EQ, 2);
    bt_minimize_variable(model, x);
}

Test(race, does_not_creep_towards_a_far_optimum)
{
    const BtProblem problem = {BT_INTERFACE_VERSION, "slope", .build = build_slope};
    g_autoptr(BtModel) model = bt_model_new(&problem, NULL, 1, NULL);
    const BtResult *result = run_with(model, BT_OPTIONS(.solutions = 1, .node_limit = 100000));

    cr_expect(result->status == BT_COMPLETE && result->objective == 2);
}

/* ---- With no objective ---- */

enum { SIDE = 8, SQUARES = SIDE * SIDE };

static bool is_knights_move(gint64 from, gint64 to)
{
    return ABS((from / SIDE - to / SIDE) * (from % SIDE - to % SIDE)) == 2;
}

/* Variable i is the square of step i. The seed is the first square. */
static void build_tour(BtModel *model)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, 2 * sizeof(gint64));

    for (gint64 pair = 0; pair < (gint64)SQUARES * SQUARES; pair++)
        if (is_knights_move(pair / SQUARES, pair % SQUARES))
            g_array_append_vals(moves, BT_NUMBERS(pair / SQUARES, pair % SQUARES), 1);
    bt_add_numbers(model, "step", SQUARES, 0, SQUARES - 1);
    bt_require_different(model, NULL, SQUARES, NULL);
    bt_require_linear(model, BT_VARS(0), NULL, BT_EQ, bt_seed(model));
    for (int step = 1; step < SQUARES; step++)
        bt_require_table(model, BT_VARS(step - 1, step), (gint64 *)moves->data, (int)moves->len);
}

static bool hear_tour(const int *values, void *is_tour)
{
    guint64 visited = 0;
    bool are_moves = true;

    for (int step = 0; step < SQUARES; step++) {
        visited |= G_GUINT64_CONSTANT(1) << values[step];
        are_moves &= step == 0 || is_knights_move(values[step - 1], values[step]);
    }
    *(bool *)is_tour = are_moves && visited == G_MAXUINT64;
    return true;
}

Test(race, learns_which_squares_a_tour_keeps_missing)
{
    const BtProblem problem = {BT_INTERFACE_VERSION, "tour", .build = build_tour};

    for (guint32 first = 0; first < SQUARES; first += 13) {
        g_autoptr(BtModel) model = bt_model_new(&problem, NULL, first, NULL);
        bool is_tour = false;

        run_with(model, BT_OPTIONS(.solutions = 1, .node_limit = 50000, .on_solution = hear_tour,
                                   .solution_data = &is_tour));
        cr_expect(is_tour, "from square %u", first);
    }
}

/* At this ratio some formulas have a few solutions and some have none, and neither shows soon. */
Test(race, a_count_that_meets_no_solution_asks_the_learner_whether_there_is_one)
{
    const BtProblem *problem = builtin_named("random-sat");
    int asked[2] = {0}; /* by whether there is a solution */

    for (guint32 seed = 1; seed <= 8; seed++) {
        g_autoptr(BtModel) model = bt_model_new(problem, BT_WORDS("130", "4.4"), seed, NULL);
        const BtResult *result = count_with(model, "auto");

        cr_expect(result->status == BT_COMPLETE);
        cr_expect(result->count == count_with(model, "learn+activity")->count, "seed %u", seed);
        asked[result->count > 0] += conflicts_of(result) > 0;
    }
    cr_expect(asked[0] > 0 && asked[1] > 0, "%d and %d", asked[0], asked[1]);
}
