/* Colouring and Hamiltonian circuits. */
#include "support/reading.h"

Test(colouring, the_textbook_graph_has_6_colourings)
{
    const BtModel *model = model_of("colouring");

    cr_assert_eq(count_with(model, "auto")->count, 6);
    cr_assert_str_eq(solutions_with(model, BT_OPTIONS(.strategy = "bt", .solutions = 1)),
                     "1 2 3 2\n");
}

Test(colouring, australia_has_18_colourings_and_needs_3_colours)
{
    cr_assert_eq(count_with(model_of("colouring australia"), "bt")->count, 18);
    cr_assert_eq(count_with(model_of("colouring Australia 2"), "auto")->count, 0);
    cr_assert_eq(count_with(model_of("colouring australia k=min"), "auto")->count, 18);
}

Test(colouring, an_isolated_vertex_counts)
{
    cr_assert_eq(count_with(model_from("colouring in 2", "p edge 3 1\ne 1 2"), "auto")->count, 4);
}

/* The .col files are from the DIMACS colouring benchmarks, and the numbers are those known for
 * them. */
Test(colouring, each_sample_has_its_published_chromatic_number)
{
    static const struct {
        const char *name;
        int vertices, edges, colours;
    } samples[] = {
        {"myciel3.col", 11, 20, 4},
        {"myciel4.col", 23, 71, 5},
        {"queen5_5.col", 25, 160, 5},
        {"queen6_6.col", 36, 290, 7},
        {"anna.col", 138, 493, 11},
        {"huck.col", 74, 301, 11},
        {"jean.col", 80, 254, 10},
        {"games120.col", 120, 638, 9},
        {"homer.col", 561, 1628, 13},
        {"r125.1.col", 125, 209, 5},
        {"queen6_6-extra-field.col", 36, 290, 7},
        {"myciel4-edges.txt", 23, 71, 5},
        {"petersen_10.txt", 10, 15, 3},
    };

    for (size_t index = 0; index < G_N_ELEMENTS(samples); index++) {
        const char *path = sample_file(repeated("graphs/", samples[index].name, 1, ""));
        const BtModel *model = model_of(repeated("colouring ", path, 1, " k=min"));
        const BtResult *result = run_with(model, BT_OPTIONS(.solutions = 1, .node_limit = 5000000));

        cr_expect_eq(bt_model_info(model)->graph->vertex_count, samples[index].vertices);
        cr_expect_eq(bt_model_info(model)->graph->edge_count, samples[index].edges);
        cr_expect_eq(result->status, BT_COMPLETE, "%s", path);
        cr_expect_eq(result->objective, samples[index].colours, "%s", path);
        cr_expect_str_empty(warnings_of(model), "%s", path);
    }
}

Test(colouring, the_states_of_the_usa_need_4_colours)
{
    const BtModel *model =
        model_of(repeated("colouring ", sample_file("graphs/usa.adj"), 1, " k=min"));

    cr_assert_eq(run_with(model, BT_OPTIONS(.solutions = 1))->objective, 4);
    cr_assert_eq(bt_model_info(model)->graph->vertex_count, 51); /* with DC */
}

Test(colouring, a_cycle_of_100001_vertices_needs_3_colours)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (int vertex = 0; vertex < DEEP + 1; vertex++)
        g_string_append_printf(text, "%d %d\n", vertex, (vertex + 1) % (DEEP + 1));
    cr_assert_eq(
        run_with(model_from("colouring in min", text->str), BT_OPTIONS(.solutions = 1))->objective,
        3);
}

/* The five-cycle needs three colours, and no edge joins vertices that are equal modulo 3. */
Test(colouring, the_fewest_colours_of_a_large_sparse_graph_take_few_nodes)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);

    for (int round = 0; round < 5; round++) {
        g_autoptr(GString) text = g_string_new("1 2\n2 3\n3 4\n4 5\n5 1\n");

        for (int edge = 0; edge < 4500; edge++) {
            const int from = g_rand_int_range(dice, 0, 3000);
            const int gap = 3 * g_rand_int_range(dice, 0, 1000) + 1;

            g_string_append_printf(text, "%d %d\n", from, (from + gap) % 3000);
        }

        const BtResult *result = run_with(model_from("colouring in k=min", text->str),
                                          BT_OPTIONS(.solutions = 1, .node_limit = 100000));

        cr_assert(result->status == BT_COMPLETE && result->objective == 3);
    }
}

Test(hamiltonian, the_textbook_graph_has_6_circuits)
{
    const BtModel *model = model_of("hamiltonian");

    cr_assert_eq(count_with(model, "auto")->count, 6);
    cr_assert_str_eq(solutions_with(model, BT_OPTIONS(.strategy = "bt+perm", .solutions = 1)),
                     "a b f e c d\n");
}

Test(hamiltonian, circuits_are_given_in_the_numbers_of_the_file)
{
    cr_assert_str_eq(
        solutions_with(model_of("hamiltonian 30-0-7-30"), BT_OPTIONS(.strategy = "bt")),
        "0 7 30\n0 30 7\n");
}

Test(hamiltonian, the_petersen_graph_has_no_circuit)
{
    const BtModel *model = model_of("hamiltonian 1-2-3-4-5-1,6-8-10-7-9-6,1-6,2-7,3-8,4-9,5-10");

    cr_assert_eq(count_with(model, "auto")->count, 0);
}

/* Two corners of the cube are joined if their numbers differ in one bit. */
static const char *cube_of_128_corners(const char *more)
{
    GString *text = g_string_new(more);

    for (int corner = 0; corner < 128; corner++)
        for (int bit = 1; bit < 128; bit *= 2)
            g_string_append_printf(text, "%d %d\n", corner, corner ^ bit);
    return until_test_ends(g_string_free(text, FALSE), g_free);
}

Test(hamiltonian, auto_finds_a_gray_code_of_7_bits_in_few_nodes)
{
    const BtModel *model = model_from("hamiltonian in", cube_of_128_corners(""));

    cr_assert_eq(run_with(model, BT_OPTIONS(.solutions = 1, .node_limit = 10000))->count, 1);
}

Test(hamiltonian, auto_sees_at_once_that_a_vertex_cannot_be_passed_through)
{
    static const char *const extras[][2] = {
        {"200\n", "vertex 128 cannot be reached"}, /* a count of vertices */
        {"5 200\n", "vertex 200 has fewer than two edges"},
        {"200 201\n201 202\n202 200\n", "vertex 200 cannot be reached"},
    };

    for (size_t index = 0; index < G_N_ELEMENTS(extras); index++) {
        const BtModel *model = model_from("hamiltonian in", cube_of_128_corners(extras[index][0]));

        for (guint64 wanted = 0; wanted <= 1; wanted++) {
            const BtResult *result =
                run_with(model, BT_OPTIONS(.solutions = wanted, .time_limit = 5));

            cr_assert(result->status == BT_COMPLETE && result->count == 0);
            assert_contains(result->root_reason, extras[index][1]);
        }
    }
}

Test(hamiltonian, one_edge_is_not_a_circuit)
{
    assert_contains(count_with(model_of("hamiltonian a-b"), "bt")->root_reason, "three vertices");
}

enum { N = 6, ASSIGNMENTS = N * N * N * N * N * N };

typedef struct {
    int colours, colourings, circuits;
} Facts;

/* Reads each number below N^N both as a colouring and as a tour. */
static Facts brute_force(bool joined[N][N])
{
    Facts facts = {N + 1, 0, 0};

    for (int code = 0; code < ASSIGNMENTS; code++) {
        int digits[N], highest = 0;
        bool is_proper = true, is_circuit = code % N == 0;

        for (int place = 0, rest = code; place < N; place++, rest /= N) {
            digits[place] = rest % N;
            highest = MAX(highest, digits[place] + 1);
        }
        for (int a = 0; a < N; a++) {
            is_circuit &= joined[digits[a]][digits[(a + 1) % N]];
            for (int b = 0; b < a; b++) {
                is_proper &= !joined[a][b] || digits[a] != digits[b];
                is_circuit &= digits[a] != digits[b];
            }
        }
        if (is_proper && highest < facts.colours)
            facts = (Facts){highest, 0, facts.circuits};
        facts.colourings += is_proper && highest == facts.colours;
        facts.circuits += is_circuit;
    }
    return facts;
}

Test(graph_problems, random_graphs_agree_with_brute_force)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(3);

    for (int round = 0; round < 50; round++) {
        g_autoptr(GString) edges = g_string_new("0,1,2,3,4,5");
        bool joined[N][N] = {{false}};

        for (int a = 0; a < N; a++)
            for (int b = 0; b < a; b++)
                if ((joined[a][b] = joined[b][a] = g_rand_int_range(dice, 0, 49) < round))
                    g_string_append_printf(edges, ",%d-%d", a, b);

        const Facts facts = brute_force(joined);
        const BtModel *colouring = model_of(repeated("colouring ", edges->str, 1, " min"));
        const BtModel *hamiltonian = model_of(repeated("hamiltonian ", edges->str, 1, ""));

        for (const char *const *name = BT_WORDS("generate", "bt", "fc-cbj+mrv", "auto"); *name;
             name++) {
            const BtResult *result = count_with(colouring, *name);

            cr_assert_eq(result->objective, facts.colours, "%s %s", *name, edges->str);
            cr_assert_eq((int)result->count, facts.colourings, "%s %s", *name, edges->str);
            cr_assert_eq((int)count_with(hamiltonian, *name)->count, facts.circuits);
        }
    }
}
