/* tsp and assignment, against the textbooks and a brute force over seeded random matrices. */
#include "support/solving.h"

#include <math.h>

enum { MOST = 6, GAP = 1000000 };

typedef struct {
    bool is_tour;
    int rows, columns;
    int costs[MOST][MOST]; /* GAP for no edge */
    int order[MOST];
    int best;
    GString *optima; /* each best solution on a line, in rising order */
} Brute;

static void score_order(Brute *brute)
{
    int total = 0;

    for (int i = 0; i < brute->rows; i++)
        total += brute->is_tour ? brute->costs[brute->order[i]][brute->order[(i + 1) % brute->rows]]
                                : brute->costs[i][brute->order[i]];
    if (total > MIN(brute->best, GAP / 2))
        return;
    if (total < brute->best)
        g_string_truncate(brute->optima, 0);
    brute->best = total;
    for (int i = 0; i < brute->rows; i++)
        g_string_append_printf(brute->optima, "%d%c", brute->order[i] + 1,
                               i + 1 < brute->rows ? ' ' : '\n');
}

static void try_all_orders(Brute *brute, int place, unsigned used)
{
    if (place == brute->rows) {
        score_order(brute);
        return;
    }
    for (int value = 0; value < (brute->is_tour && place == 0 ? 1 : brute->columns); value++) {
        brute->order[place] = value;
        if (!(used & 1U << value))
            try_all_orders(brute, place + 1, used | 1U << value);
    }
}

/* Fills in the costs, and gives them as they would be typed. */
static char *random_costs(GRand *random, Brute *brute, int lowest)
{
    const int highest = g_rand_boolean(random) ? 3 : 50, gaps = g_rand_int_range(random, 0, 5);
    GString *text = g_string_new("costs=");

    brute->columns = g_rand_int_range(random, 2, MOST + 1);
    brute->rows = brute->is_tour ? brute->columns : g_rand_int_range(random, 1, brute->columns + 1);
    for (int i = 0; i < brute->rows * brute->columns; i++) {
        int *cost = &brute->costs[i / brute->columns][i % brute->columns];

        *cost = g_rand_int_range(random, 0, 10) < gaps ? GAP
                                                       : g_rand_int_range(random, lowest, highest);
        g_string_append(text, i == 0 ? "" : i % brute->columns ? "," : "/");
        if (*cost == GAP)
            g_string_append(text, "inf");
        else
            g_string_append_printf(text, "%d", *cost);
    }
    return g_string_free(text, FALSE);
}

static void expect_brute_force_to_agree(const char *problem, const char *bound, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) optima = g_string_new(NULL);
    Brute brute = {g_str_equal(problem, "tsp"), .best = GAP, .optima = optima};
    g_autofree char *costs =
        random_costs(random, &brute, g_str_equal(bound, "path") || seed % 2 ? 0 : -9);
    g_autofree char *words = g_strdup_printf("%s %s bound=%s none=inf", problem, costs, bound);
    const BtModel *model = model_of(words);

    try_all_orders(&brute, 0, 0);
    for (const char *const *strategy = BT_WORDS("auto", "bt+perm"); *strategy; strategy++)
        cr_assert_str_eq(solutions_with(model, BT_OPTIONS(.strategy = *strategy)), optima->str,
                         "%s by %s", words, *strategy);
    for (const char *const *strategy =
             BT_WORDS("auto", "bt", "cbj", "fc+mrv", "mac+random", "best-first+perm",
                      "breadth-first", "gac+two-way", "propagate+split");
         *strategy; strategy++) {
        /* A node limit turns the tuned solver off. */
        for (guint64 limit = 0; limit <= GAP; limit += GAP) {
            const BtResult *all =
                run_with(model, BT_OPTIONS(.strategy = *strategy, .node_limit = limit));
            const BtResult *one = run_with(
                model, BT_OPTIONS(.strategy = *strategy, .node_limit = limit, .solutions = 1));

            cr_assert_eq(all->count * (2 * (size_t)brute.rows), optima->len, "%s by %s", words,
                         *strategy);
            cr_assert_eq(one->count, optima->len > 0, "%s by %s", words, *strategy);
            cr_assert(one->count == 0 || one->objective == brute.best, "%s by %s", words,
                      *strategy);
        }
    }
}

Test(tsp, every_bound_finds_the_tours_that_brute_force_does)
{
    for (guint32 seed = 0; seed < 120; seed++)
        expect_brute_force_to_agree(
            "tsp", BT_WORDS("none", "path", "edges", "reduced", "reduced")[seed % 5], seed);
}

Test(assignment, every_bound_finds_the_jobs_that_brute_force_does)
{
    for (guint32 seed = 0; seed < 60; seed++)
        expect_brute_force_to_agree("assignment", BT_WORDS("none", "path", "rows")[seed % 3], seed);
}

static bool note_bound(const BtEvent *event, void *text)
{
    gint64 bound = 0;

    if ((event->kind == BT_EVENT_ACCEPT || event->kind == BT_EVENT_REJECT) && event->level <= 1 &&
        bt_bound(event->search, &bound))
        g_string_append_printf(text, "%d ", (int)bound);
    return true;
}

/* Those of `reduced` and `rows` are in the books; the rest are sums that can be done by hand. */
Test(bounds, those_of_the_root_and_its_children_are_as_defined)
{
    const char *const cases[][2] = {
        {"tsp", "25 35 53 25 31 "},           {"tsp bound=edges", "21 31 41 21 22 "},
        {"tsp bound=path", "0 20 30 10 11 "}, {"tsp bound=none", ""},
        {"assignment", "10 17 10 20 18 "},    {"assignment bound=path", "0 9 2 7 8 "}};

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) bounds = g_string_new(NULL);

        run_with(model_of(cases[i][0]),
                 BT_OPTIONS(.strategy = "bt+perm", .on_event = note_bound, .event_data = bounds));
        cr_expect_str_eq(bounds->str, cases[i][1], "%s: %s", cases[i][0], bounds->str);
    }
}

Test(bounds, the_cost_so_far_is_refused_where_a_cost_is_negative)
{
    assert_refused(shell("backtrack solve tsp 0,-1/2,0 path none=inf"),
                   "bound=path needs costs of 0 or more");
    assert_refused(shell("backtrack solve assignment 0,-1/2,0 path none=inf"), "row 1 has -1");
}

Test(tsp, the_published_optima_of_tsplib_are_found)
{
    const struct {
        const char *file;
        int optimum;
    } samples[] = {{"tsp/burma14.tsp", 3323}, {"tsp/gr17.tsp", 2085}, {"tsp/br17.atsp", 39}};

    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autofree char *words = g_strconcat("tsp ", sample_file(samples[i].file), NULL);

        cr_expect_eq(run_with(model_of(words), BT_OPTIONS(.solutions = 1))->objective,
                     samples[i].optimum);
    }
}

static double place_of(const char *svg, const char *name, const char *axis)
{
    g_autofree char *end = g_strdup_printf(">%s</text>", name);
    const char *start = g_strrstr_len(svg, strstr(svg, end) - svg, "<text");

    return g_ascii_strtod(strstr(start, axis) + strlen(axis), NULL);
}

/* Twelve points of a grid, as a matrix: the map that is made up has the shape of the grid. */
Test(tsp, distances_that_fit_a_plane_are_mapped_to_scale)
{
    enum { CITIES = 12, WIDTH = 4, UNIT = 100 };
    g_autoptr(GString) words = g_string_new("tsp ");
    double apart[CITIES][CITIES];

    for (int a = 0; a < CITIES; a++) {
        for (int b = 0; b < CITIES; b++) {
            const div_t from = div(a, WIDTH), to = div(b, WIDTH);

            apart[a][b] = UNIT * hypot(from.quot - to.quot, from.rem - to.rem);
            g_string_append_printf(words, "%s%.0f", b ? "," : a ? "/" : "", apart[a][b]);
        }
    }

    const BtGraph *map = bt_model_info(model_of(words->str))->graph;

    for (int a = 0; a < CITIES; a++)
        for (int b = 0; b < a; b++)
            cr_expect_float_eq(hypot(map->x[a] - map->x[b], map->y[a] - map->y[b]), apart[a][b], 1);
}

Test(tsp, a_tour_is_drawn_at_its_coordinates_with_no_city_on_another)
{
    write_file("map.tsp", "DIMENSION: 4\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 90 "
                          "0\n3 0 50\n4 0 50\n");

    const char *svg = shell("backtrack solve tsp map.tsp --format svg").out;

    assert_contains(svg, "Objective: 243 (optimal)"); /* 90 + 103 + 0 + 50 */
    cr_expect_lt(place_of(svg, "1", " x=\""), place_of(svg, "2", " x=\""));
    cr_expect_eq(place_of(svg, "1", " y=\""), place_of(svg, "2", " y=\""));
    cr_expect_lt(place_of(svg, "3", " y=\""), place_of(svg, "1", " y=\""));
    cr_expect_gt(ABS(place_of(svg, "3", " x=\"") - place_of(svg, "4", " x=\"")), 20);
}
