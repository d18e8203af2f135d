/* Flat models at the edges: integers that are wide or have no bounds, long models, and locals that
 * take long to complete. */
#include "support/reading.h"

#include "languages/flatzinc/flatzinc.h"

#define SATISFY "solve satisfy;\n"

static const BtResult *result_of(const char *text, guint64 solutions)
{
    return run_with(model_from("flatzinc in", text), BT_OPTIONS(.solutions = solutions));
}

static const char *solver_output(const char *text)
{
    write_file("in.fzn", text);
    return shell("backtrack flatzinc in.fzn").out;
}

/* ---- Integers ---- */

Test(flatzinc_limits, a_declared_domain_is_kept_whole_or_refused)
{
    const BtResult *result = result_of("var 1..2147483647: x; solve maximize x;", 1);

    cr_expect(result->status == BT_COMPLETE && result->objective == 2147483647);
    assert_text_refused("flatzinc", "var 0..2147483647: x; solve maximize x;",
                        "in:1:20: the values of x do not fit in 32 bits");
    cr_expect_eq(result_of("var 0..9000000000: x; constraint int_lt(x, 5);" SATISFY, 0)->count, 5);
}

Test(flatzinc_limits, a_total_that_is_too_wide_to_search_is_derived_and_still_shown)
{
    cr_expect_str_eq(
        solver_output("var 0..3: a; var 0..3: b; var int: total :: output_var;\n"
                      "constraint int_lin_eq([2000000000, 1000000000, -1], [a, b, total], 0);\n"
                      "constraint int_lin_le([1, 1], [a, b], 4);\n"
                      "solve :: int_search([total], input_order, indomain_min, complete)\n"
                      "maximize total;"),
        "total = 7000000000;\n----------\n==========\n");
}

Test(flatzinc_limits, a_wide_total_is_in_every_form_of_a_solution_and_is_checked)
{
    write_file("in.fzn", "var 2..3: a; var int: total :: output_var;\n"
                         "constraint int_times(a, 2000000000, total); solve maximize total;");
    assert_contains(shell("backtrack solve in.fzn | tee a.txt").out, "a = 3\ntotal = 6000000000\n");
    cr_expect_str_eq(
        shell("backtrack solve in.fzn --format json | tee a.json | jq -c '.variables, .solutions'")
            .out,
        "[\"a\",\"total\"]\n[[3,6000000000]]\n");
    for (const char *const *answer = BT_WORDS("a.txt", "a.json", "a=3"); *answer; answer++)
        assert_contains(shell("backtrack check in.fzn --solution %s", *answer).out, "is optimal");
    assert_refused(shell("backtrack check in.fzn --solution 'a=2 total=6000000000'"),
                   "the other values make it 4000000000");
    assert_refused(shell("backtrack check in.fzn --solution '[2, 6000000000]'"),
                   "the other values make it 4000000000");
}

/* Hens and rabbits have 35 heads, and so many legs. */
static const BtResult *count_animals(const char *legs)
{
    g_autofree char *text =
        g_strdup_printf("var int: hens; var int: rabbits; var %s: legs;"
                        "constraint int_lin_eq([1, 1], [hens, rabbits], 35);"
                        "constraint int_lin_eq([2, 4, -1], [hens, rabbits, legs], 0);" SATISFY,
                        legs);

    return result_of(text, 0);
}

Test(flatzinc_limits, simultaneous_equations_bound_their_unknowns)
{
    cr_expect(count_animals("94..94")->status == BT_COMPLETE &&
              count_animals("94..94")->count == 1);
    cr_expect(count_animals("95..95")->status == BT_COMPLETE &&
              count_animals("95..95")->count == 0);
    cr_expect(count_animals("-3..4")->status == BT_COMPLETE && count_animals("-3..4")->count == 4);
    cr_expect_str_eq(solver_output("var int: a; var int: b;"
                                   "constraint int_lin_eq([1, -1], [a, b], 1);"
                                   "constraint int_lin_eq([1, -1], [b, a], 1);" SATISFY),
                     "=====UNSATISFIABLE=====\n");
}

/* Each system is made around a solution, and its heavy diagonal leaves it no other. */
Test(flatzinc_limits, a_system_with_one_solution_has_it_found_and_proved)
{
    enum { SYSTEMS = 60, MOST_UNKNOWNS = 5 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int system = 0; system < SYSTEMS; system++) {
        const int count = 1 + system % MOST_UNKNOWNS;
        g_autoptr(GString) text = g_string_new(NULL), names = g_string_new(NULL);
        int solution[MOST_UNKNOWNS];

        for (int i = 0; i < count; i++) {
            solution[i] = g_rand_int_range(random, -1000, 1000);
            g_string_append_printf(text, "var int: x%d;", i);
            g_string_append_printf(names, "x%d,", i);
        }
        for (int row = 0; row < count; row++) {
            int total = 0;

            g_string_append(text, "constraint int_lin_eq([");
            for (int i = 0; i < count; i++) {
                const int weight = g_rand_int_range(random, -4, 5) + (i == row ? -21 : 0);

                total += weight * solution[i];
                g_string_append_printf(text, "%d,", weight);
            }
            g_string_append_printf(text, "], [%s], %d);", names->str, total);
        }

        const BtResult *result = result_of(g_string_append(text, "solve minimize x0;")->str, 0);
        cr_expect(result->status == BT_COMPLETE && result->count == 1 &&
                      result->objective == solution[0],
                  "%s", text->str);
    }
}

Test(flatzinc_limits, a_range_may_have_no_end)
{
    cr_expect_eq(
        result_of("var 0..infinity: x; constraint set_in(x, -infinity..4);" SATISFY, 0)->count, 5);
}

Test(flatzinc_limits, an_open_variable_proves_nothing_that_a_further_value_could_overturn)
{
    static const char far[] = "var int: x :: output_var; constraint int_le(1500000000, x);" SATISFY;
    static const char endless[] = "var int: x :: output_var; solve maximize x;";
    static const char none[] = "var int: x; var int: y; constraint int_le(1, y);"
                               "constraint int_times(x, y, x); constraint int_ne(y, 1);"
                               "constraint int_le(1, x); constraint int_le(x, 3);" SATISFY;
    static const char missed[] =
        "var int: x; constraint set_in_reif(x, -infinity..1500000000, false);" SATISFY;

    cr_expect_str_eq(solver_output(far), "x = 1500000000;\n----------\n");
    cr_expect_eq(result_of(far, 1)->status, BT_COMPLETE);
    cr_expect_str_eq(solver_output(endless), "x = 1000000000;\n----------\n");
    cr_expect_eq(shell("backtrack solve in.fzn").status, 3);
    cr_expect_str_eq(solver_output(none), "=====UNSATISFIABLE=====\n");
    cr_expect_str_eq(solver_output(missed), "=====UNKNOWN=====\n");
    cr_expect_eq(shell("backtrack count in.fzn").status, 3);
}

Test(flatzinc_limits, an_optimum_is_proved_if_a_better_one_would_lie_within_the_ranges)
{
    static const char jobs[] = "var int: a; var int: b; var int: end;"
                               "constraint int_le(0, a);"
                               "constraint int_lin_le([1, -1], [a, b], -3);"
                               "constraint int_lin_le([1, -1], [b, end], -4);"
                               "solve minimize end;";
    static const char idle[] =
        "var 2..5: x; var int: y; constraint int_le(x, y); solve minimize x;";

    for (guint64 solutions = 0; solutions <= 1; solutions++) {
        const BtResult *result = result_of(jobs, solutions);

        cr_expect(result->status == BT_COMPLETE && result->objective == 7 && result->count == 1);
    }
    cr_expect_eq(result_of(idle, 1)->status, BT_COMPLETE);
}

/* If x > 2 then t = 3x, and otherwise t = 7. */
Test(flatzinc_limits, a_total_that_is_given_by_cases_is_bounded_by_them)
{
    const BtResult *result =
        result_of("var 1..5: x; var int: t; var bool: low; var bool: high;"
                  "var bool: thrice; var bool: seven;"
                  "constraint int_le_reif(x, 2, low); constraint int_lt_reif(2, x, high);"
                  "constraint int_lin_eq_reif([3, -1], [x, t], 0, thrice);"
                  "constraint int_eq_reif(t, 7, seven);"
                  "constraint bool_clause([thrice], [high]);"
                  "constraint bool_clause([seven], [low]); solve maximize t;",
                  1);

    cr_expect(result->status == BT_COMPLETE && result->objective == 15);
}

Test(flatzinc_limits, a_power_that_may_be_too_great_is_refused)
{
    assert_text_refused("flatzinc",
                        "var 0..70: x; var int: y :: var_is_introduced;"
                        "constraint int_pow(2, x, y);" SATISFY,
                        "could pass the limit of 2^61");
}

/* a, b and c stand for any of the integers, T for a Boolean, and n for a number. */
static void append_random_call(GString *text, GRand *random)
{
    static const char *const calls[] = {"int_lin_eq([2,n,-1],[a,b,c],n)",
                                        "int_lin_le([n,-3],[a,b],n)",
                                        "int_le(a,b)",
                                        "int_lt(a,n)",
                                        "int_plus(a,b,c)",
                                        "int_times(a,b,c)",
                                        "int_div(a,b,c)",
                                        "int_mod(a,b,c)",
                                        "int_abs(a,b)",
                                        "int_min(a,b,c)",
                                        "array_int_maximum(a,[b,c])",
                                        "array_var_int_element(a,[b,c,n],b)",
                                        "backtrack_table([a,b],[n,n,n,n])",
                                        "set_in(a,{n,n})",
                                        "int_ne(a,n)",
                                        "int_eq_reif(a,n,T)",
                                        "int_ne_reif(a,b,T)",
                                        "int_lt_reif(a,b,T)",
                                        "int_lin_le_reif([n,1],[a,b],n,T)",
                                        "bool_clause([T,T],[T])",
                                        "bool_clause_reif([T],[T],T)",
                                        "array_bool_and([T,T],T)",
                                        "bool_or(T,T,T)",
                                        "bool_not(T,T)"};
    const char *call = calls[g_rand_int_range(random, 0, G_N_ELEMENTS(calls))];
    const char *arguments = strchr(call, '(');

    g_string_append_len(g_string_append(text, "constraint "), call, arguments - call);
    for (const char *next = arguments; *next; next++) {
        if (*next == 'n')
            g_string_append_printf(text, "%d", g_rand_int_range(random, -4, 5));
        else if (*next == 'T')
            g_string_append_c(text, "tuv"[g_rand_int_range(random, 0, 3)]);
        else if (g_ascii_isalpha(*next))
            g_string_append_c(text, "pqxy"[g_rand_int_range(random, 0, 4)]);
        else
            g_string_append_c(text, *next);
    }
    g_string_append(text, ";\n");
}

/* With domains that fit, no bounds are sought. These are wide enough for any that are found. */
Test(flatzinc_limits, the_bounds_that_are_found_lose_no_solution)
{
    enum { MODELS = 700 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int solvable = 0;

    for (int i = 0; i < MODELS; i++) {
        g_autoptr(GString) text = g_string_new("var -3..4: p; var -2..2: q;\n"
                                               "var int: x; var int: y;\n"
                                               "var bool: t; var bool: u; var bool: v;\n"
                                               "constraint int_eq_reif(x, p, t);\n"
                                               "constraint int_eq_reif(x, q, u);\n"
                                               "constraint int_eq_reif(y, x, v);\n");

        for (int calls = 0; calls < 4; calls++)
            append_random_call(text, random);

        write_file("in.fzn", g_string_append(text, SATISFY)->str);

        g_autoptr(BtModel) open =
            bt_model_new(builtin_named("flatzinc"), BT_WORDS("file=in.fzn"), 1, NULL);
        if (!open || *warnings_of(open)) /* it makes no claim */
            continue;
        g_string_replace(text, "var int", "var -500..500", 0);

        const BtCount expected = count_with(model_from("flatzinc in", text->str), "auto")->count;
        const BtResult *result = count_with(open, "auto");
        cr_expect(result->status == BT_COMPLETE && result->count == expected, "%s", text->str);
        solvable += expected > 0;
    }
    cr_expect_gt(solvable, MODELS / 40);
}

/* ---- Memory. A sanitizer maps far more than these limits. ---- */

#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
static void write_all_different(int variables, int constants)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (int i = 0; i < variables; i++)
        g_string_append_printf(text, "var 1..%d: x%d;\n", variables + constants, i);
    g_string_append(text, "constraint fzn_all_different_int([");
    for (int i = 0; i < variables; i++)
        g_string_append_printf(text, "x%d,", i);
    for (int i = 1; i <= constants; i++)
        g_string_append_printf(text, "%d,", i);
    write_file("in.fzn", g_string_append(text, "]);\n" SATISFY)->str);
}

/* A trail of all the changes would pass the limit, as would a constraint for each pair of a
 * variable and a constant, or the holes that a needless restart makes with its random values. */
Test(flatzinc_limits, a_long_alldifferent_takes_memory_in_proportion)
{
    write_all_different(4500, 1000);
    assert_contains(shell("ulimit -v 350000; backtrack flatzinc --strategy auto in.fzn").out,
                    "----------");
}

Test(flatzinc_limits, running_out_of_memory_is_a_refusal)
{
    assert_refused(shell("ulimit -v 300000; backtrack count queens 9000000 --strategy bt "
                         "--time-limit 1"),
                   "out of memory");
}
#endif

/* ---- Locals ---- */

Test(flatzinc_limits, the_search_for_a_completion_obeys_the_time_limit)
{
    enum { HOLES = 20 };
    g_autoptr(GString) text = g_string_new("var 0..1: x :: output_var;\n");

    for (int i = 0; i <= HOLES; i++)
        g_string_append_printf(text, "var 1..%d: h%d :: var_is_introduced;\n", HOLES, i);
    for (int i = 0; i <= HOLES; i++)
        for (int j = 0; j < i; j++)
            g_string_append_printf(text, "constraint int_ne(h%d, h%d);\n", i, j);
    write_file("in.fzn", g_string_append(text, "constraint int_lt(x, h0);" SATISFY)->str);
    for (const char *const *command =
             BT_WORDS("count", "tree", "trace", "verify", "check --solution x=0");
         *command; command++)
        cr_expect_eq(shell("backtrack %s in.fzn --time-limit 0.1", *command).status, 3, "%s",
                     *command);
}
