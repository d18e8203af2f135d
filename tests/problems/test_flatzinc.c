/* The reader of FlatZinc, on flat models that are written out here. */
#include "support/reading.h"

#include "languages/flatzinc/flatzinc.h"

#define X "var 1..3: x :: output_var;\n"
#define SATISFY "solve satisfy;\n"

static const BtModel *flat(const char *text)
{
    return model_from("flatzinc in", text);
}

static const char *solutions_of(const char *text)
{
    return solutions_with(flat(text), BT_OPTIONS(.strategy = "bt"));
}

Test(flatzinc, the_default_model_has_the_six_triples_up_to_20)
{
    cr_expect_str_eq(solutions_with(model_of("flatzinc"), BT_OPTIONS(.strategy = "fc")),
                     "3 4 5\n5 12 13\n6 8 10\n8 15 17\n9 12 15\n12 16 20\n");
}

Test(flatzinc, it_reads_each_form_of_the_grammar)
{
    cr_expect_str_eq(solutions_of("% a comment\n"
                                  "predicate p(array [int] of var int: xs);\n"
                                  "int: ten = 0xA; bool: yes = true; float: half = 0.5e0;\n"
                                  "set of int: odd = {9, 7, 0o13,};\n"
                                  "array [1..2] of int: w = [1, -1];\n"
                                  "array [1..0] of int: none = [];\n"
                                  "var 1..20: x :: any(\"a \\\" ;\", [f(1..2)]);\n"
                                  "var 8..20: alias = x;\n"
                                  "constraint set_in_reif(x, odd, yes) :: domain;\n"
                                  "constraint int_lin_le([w[1]], [alias], ten);\n" SATISFY),
                     "9\n");
}

Test(flatzinc, a_fault_is_refused_with_its_place)
{
    static const char *const cases[][2] = {
        {X, "expected a solve item, but the file ends"},
        {"var 1..3 x;", "in:1:10: expected ':', not 'x'"},
        {X X, "in:2:11: 'x' is declared twice"},
        {X SATISFY X, "in:3:1: expected nothing after the solve item"},
        {X "constraint int_le(x, y);", "in:2:22: 'y' is not declared"},
        {X "constraint int_le(x);", "in:2:12: int_le takes 2 arguments, not 1"},
        {X "constraint int_le(x, true);", "in:2:22: argument 2 of int_le must be an integer"},
        {X "constraint int_lin_le([1, 2], [x], 3);", "needs one weight for each variable"},
        {X "constraint backtrack_table([x, x], [1]);", "whole rows"},
        {X "constraint gecode_circuit([x]);", "in:2:12: backtrack has no constraint"},
        {X "solve minimize y;", "in:2:16: the objective must be"},
        {X "array [1..2] of var int: a = [x];", "'a' needs a list of 2 values"},
        {X "array [1..1] of var int: a :: output_array([1..2]) = [x];", "ranges that give 1"},
        {"array [0..1] of int: a = [1, 2];", "in:1:8: an array's index set must be 1..n"},
        {"var 1..3: x :: a(\"b);", "in:1:18: this string is never closed"},
        {"var 0.0..1.0: f;", "in:1:1: backtrack has no float variables"},
        {"constraint float_le(0.5, 1.0);", "it has no floats"},
        {"var set of 1..3: s;", "in:1:1: backtrack has no set variables"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_text_refused("flatzinc", cases[i][0], cases[i][1]);
}

Test(flatzinc, a_model_past_a_limit_is_refused)
{
    assert_text_refused("flatzinc", "int: n = 2305843009213693953;", "past the limit of 2^61");
    assert_text_refused("flatzinc", repeated("int: n = ", "[", 100000, ""), "at most 64 deep");
    assert_text_refused("flatzinc", "var 3000000000..4000000000: x;" SATISFY, "the values of x");
    assert_text_refused("flatzinc",
                        X "constraint int_lin_le([2305843009213693952], [x], 0);" SATISFY,
                        "in:2:12: a result of int_lin_le could pass the limit of 2^61");
    assert_text_refused("flatzinc", "var 1..2000: x; constraint int_pow(x, x, 4);" SATISFY,
                        "the limit is 1000000 pairs");
}

Test(flatzinc, an_unbounded_integer_is_bounded_by_its_constraints_or_warned_of)
{
    const BtModel *model = flat("var int: x; constraint int_times(x, x, 49);" SATISFY);

    cr_expect_str_eq(warnings_of(model), "");
    cr_expect_eq(count_with(model, "auto")->count, 2);
    assert_contains(warnings_of(flat("var int: x;" SATISFY)), "from -1000000000 to 1000000000");
}

/* Gecode 6.2 lacks these, so the random models do too. */
Test(flatzinc, powers_tables_and_constant_truths_are_as_specified)
{
    cr_expect_str_eq(
        solutions_of("var -4..4: x; var 0..4: y; constraint int_pow(x, y, 16);" SATISFY),
        "-4 2\n-2 4\n2 4\n4 2\n");
    cr_expect_str_eq(
        solutions_of("var -2..2: x; var -9..9: y; constraint int_pow(x, -1, y);" SATISFY),
        "-2 0\n-1 -1\n1 1\n2 0\n");
    cr_expect_str_eq(solutions_of(X "constraint backtrack_table([x, 5], [1,5, 2,6, 3,5]);" SATISFY),
                     "1\n3\n");
    cr_expect_str_eq(
        solutions_of(X "constraint array_bool_element(x, [false, true, true], true);" SATISFY),
        "2\n3\n");
}

Test(flatzinc, an_introduced_variable_makes_no_node_and_multiplies_no_count)
{
    const BtModel *model = flat(X "var 0..9: square :: var_is_introduced;\n"
                                  "var 0..9: slack :: var_is_introduced;\n"
                                  "constraint int_times(x, x, square);\n"
                                  "constraint int_lt(square, slack);\n" SATISFY);

    cr_expect_eq(count_with(model, "bt")->nodes, 1 + 3);
    cr_expect_eq(count_with(model, "bt")->count, 2);
    cr_expect_eq(count_with(model, "auto")->count, 2);
}

Test(flatzinc, a_chain_of_definitions_may_be_longer_than_the_engine_takes)
{
    enum { LINKS = 6000 };
    g_autoptr(GString) text = g_string_new("var 1..3: v0;\n");

    for (int i = 1; i <= LINKS; i++)
        g_string_append_printf(text, "var 0..%d: v%d :: var_is_introduced;\n", LINKS + 2, i);
    for (int i = 1; i <= LINKS; i++)
        g_string_append_printf(text, "constraint int_plus(v%d, 1, v%d);\n", i - 1, i);
    cr_expect_str_eq(solutions_of(g_string_append(text, SATISFY)->str), "1\n2\n");
}

static const char *annotated(const char *annotation)
{
    static const BtStrategy *const plugins[] = {&annotated_strategy, NULL};
    g_autofree char *text =
        g_strdup_printf("var 1..3: x; var 0..1: y; solve :: %s satisfy;", annotation);

    return solutions_with(flat(text), BT_OPTIONS(.strategy = "annotated", .plugins = plugins));
}

Test(flatzinc, solutions_come_in_the_order_that_the_annotation_asks_for)
{
    static const char *const cases[][2] = {
        {"int_search([x, y], input_order, indomain_min, complete)", "1 0\n1 1\n2 0\n"},
        {"int_search([x, y], input_order, indomain_max, complete)", "3 1\n3 0\n2 1\n"},
        {"int_search([x, y], input_order, indomain_median, complete)", "2 0\n2 1\n1 0\n"},
        {"int_search([x, y], input_order, indomain_middle, complete)", "2 0\n2 1\n1 0\n"},
        {"int_search([x, y], input_order, indomain_reverse_split, complete)", "3 1\n3 0\n2 1\n"},
        {"int_search([x, y], first_fail, indomain, complete)", "1 0\n2 0\n3 0\n"},
        {"int_search([x, y], smallest, indomain_split, complete)", "1 0\n2 0\n3 0\n"},
        {"int_search([y, x], anti_first_fail, indomain_min, complete)", "1 0\n1 1\n2 0\n3 0\n"},
        {"int_search([y, x], largest, indomain_min, complete)", "1 0\n1 1\n2 0\n2 1\n"},
        {"seq_search([int_search([y], input_order, indomain_max, complete),"
         "int_search([x], input_order, indomain_min, complete)])",
         "1 1\n2 1\n3 1\n"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *solutions = annotated(cases[i][0]);

        cr_expect(g_str_has_prefix(solutions, cases[i][1]) &&
                      strlen(solutions) == 6 * strlen("1 0\n"),
                  "%s gives\n%s", cases[i][0], solutions);
    }
}

Test(flatzinc, an_annotation_that_is_not_followed_is_warned_of)
{
    assert_contains(warnings_of(flat(X "solve :: restart_luby(10) satisfy;")),
                    "does not follow the search annotation 'restart_luby'");
}
