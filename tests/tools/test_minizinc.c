/* MiniZinc models as problems, and backtrack as a solver, through the real `minizinc`. */
#include "support/command.h"

static const char queens[] =
    "int: n;\n"
    "array[1..n] of var 1..n: q;\n"
    "constraint forall(i, j in 1..n where i < j)(\n"
    "    q[i] != q[j] /\\ q[i] + i != q[j] + j /\\ q[i] - i != q[j] - j);\n"
    "solve satisfy;\n";

static const char golomb[] =
    "include \"alldifferent.mzn\";\n"
    "int: m;\n"
    "array[1..m] of var 0..m * m: mark;\n"
    "constraint mark[1] = 0 /\\ forall(i in 2..m)(mark[i - 1] < mark[i]);\n"
    "constraint alldifferent([mark[j] - mark[i] | i, j in 1..m where i < j]);\n"
    "solve :: int_search(mark, input_order, indomain_min) minimize mark[m];\n";

static void set_up(void)
{
    write_file("queens.mzn", queens);
    write_file("golomb.mzn", golomb);
}

TestSuite(minizinc, .init = set_up);

#define SOLVER "minizinc --solver backtrack "

/* ---- As a problem ---- */

Test(minizinc, queens_has_the_nodes_of_the_built_in)
{
    const char *const columns = "n=4..6 --strategies bt,fc --format csv | cut -d, -f2,4,5";
    const Outcome built_in = shell("backtrack compare queens %s", columns);

    assert_contains(built_in.out, "nodes");
    cr_expect_str_eq(shell("backtrack compare queens.mzn %s", columns).out, built_in.out);
}

Test(minizinc, data_comes_from_parameters_and_files)
{
    write_file("six.dzn", "n = 6;\n");
    write_file("my five.json", "{\"n\": 5}\n");
    cr_expect_str_eq(shell("backtrack count queens.mzn n=8").out, "92 solutions\n");
    cr_expect_str_eq(shell("backtrack count queens.mzn six.dzn").out, "4 solutions\n");
    cr_expect_str_eq(shell("backtrack count queens.mzn 'my five.json'").out, "10 solutions\n");
    assert_refused(shell("backtrack count queens.mzn 8"), "a parameter such as n=4");
}

Test(minizinc, the_other_commands_take_a_model)
{
    cr_expect_eq(shell("backtrack verify golomb.mzn m=3").status, 0);
    cr_expect_eq(shell("backtrack solve queens.mzn n=5 >a.txt && "
                       "backtrack check queens.mzn n=5 --solution a.txt")
                     .status,
                 0);
    assert_contains(shell("backtrack check queens.mzn n=4 --solution '2 4 1 1'").out,
                    "q[3] != q[4]");
    assert_contains(shell("backtrack tree queens.mzn n=4 --format svg").out, "q[3] = 1");
}

Test(minizinc, look_ahead_tightens_the_bound_of_an_objective_that_is_a_variable)
{
    write_file("m.mzn", "var 0..9: a; var 0..9: b; var 0..9: c;\n"
                        "constraint a < b; constraint b < c; solve minimize c;\n");
    assert_contains(shell("backtrack tree m.mzn --strategy gac --format text").out,
                    "root  bound 2");
}

Test(minizinc, a_fault_in_the_model_is_shown_as_minizinc_words_it)
{
    write_file("bad.mzn", "var 1..3: x;\nconstraint x > y;\n");
    assert_refused(shell("backtrack solve bad.mzn"), "undefined identifier `y'");
    assert_refused(shell("backtrack solve bad.mzn"), "bad.mzn:2.16");
}

Test(minizinc, a_parameter_may_have_any_name_and_a_set_is_no_series)
{
    write_file("m.mzn",
               "int: data; int: file; set of int: Days; var Days: d; var file..data: x;\n");
    write_file("days.dzn", "Days = 1..2;\n");
    cr_expect_str_eq(shell("backtrack count m.mzn days.dzn data=4 file=2").out, "6 solutions\n");
    cr_expect_str_eq(shell("backtrack compare m.mzn Days=1..4 data=1..2 file=1 --strategies bt "
                           "--format json | jq -c '[.rows[].count]'")
                         .out,
                     "[4,8]\n");
}

Test(minizinc, a_solution_checker_is_left_to_minizinc)
{
    write_file("queens.mzc.mzn", "int: n; array[1..n] of int: q; output [\"first \\(q[1])\"];\n");
    assert_refused(shell("backtrack solve queens.mzn n=4 queens.mzc.mzn"), "solution checker");
    assert_contains(shell(SOLVER "queens.mzn queens.mzc.mzn -D n=4 --strategy bt").out, "first 2");
}

Test(minizinc, an_included_file_is_never_overwritten)
{
    write_file("m.mzn", "include \"queens.mzn\";\n");
    assert_refused(shell("backtrack solve m.mzn n=4 --format text -o ./queens.mzn"), "overwrite");
    cr_expect_str_eq(read_file("queens.mzn"), queens);
}

Test(minizinc, shards_merge_just_if_their_flat_models_are_the_same)
{
#define SHARD(k, model) "backtrack count " model " --shard " #k "/2 -o " #k ".json && "
#define MERGE "backtrack merge 1.json 2.json"
    shell("mkdir a 'b c' d");
    write_file("a/m.mzn", "include \"size.mzn\"; array[1..3] of var 1..k: x;\n"
                          "constraint x[1] != x[2];\n");
    shell("cp a/m.mzn d; echo 'int: k = 3;' >a/size.mzn; echo 'int: k = 4;' >d/size.mzn;"
          "cp a/* 'b c'");
    assert_contains(shell(SHARD(1, "a/m.mzn") SHARD(2, "'b c/m.mzn' --seed 2") MERGE).out,
                    "18 solutions");
    cr_expect_eq(shell(SHARD(2, "d/m.mzn") "true").status, 0);
    assert_refused(shell(MERGE), "foreign");
}

/* It would take MiniZinc hours. */
static const char endless[] = "var 1..3: x;\n"
                              "constraint x < sum(i, j, k in 1..9999 where i * j * k < 0)(1);\n";

Test(minizinc, the_time_limit_reaches_flattening)
{
    write_file("m.mzn", endless);

    const Outcome outcome = shell("backtrack solve m.mzn --time-limit 0.5");
    cr_expect_eq(outcome.status, 3);
    assert_contains(outcome.err, "time limit");
}

#ifdef __linux__
/* The reader of the pipe comes to its end only when the stand-in for MiniZinc has gone. */
Test(minizinc, a_signal_that_ends_us_ends_minizinc)
{
    write_file("minizinc", "#!/bin/sh\nexec 3>pipe\nkill $PPID\nexec sleep 1000\n");
    cr_expect_eq(shell("chmod +x minizinc; mkfifo pipe; PATH=$PWD:$PATH backtrack solve queens.mzn "
                       "n=4 & timeout 60 cat pipe")
                     .status,
                 0);
}
#endif

Test(minizinc, only_a_flat_model_needs_no_minizinc)
{
    shell(SOLVER "-c queens.mzn -D n=6");
    cr_expect_str_eq(shell("PATH=none '%s' count queens.fzn", BACKTRACK_COMMAND).out,
                     "4 solutions\n");
    assert_refused(shell("PATH=none '%s' count queens.mzn n=6", BACKTRACK_COMMAND),
                   "apt install minizinc");
}

/* ---- As a solver ---- */

Test(minizinc, the_closing_line_says_how_the_search_ended)
{
#define BOTH "q = [2, 4, 1, 3];\n----------\nq = [3, 1, 4, 2];\n----------\n"
    cr_expect_str_eq(shell(SOLVER "queens.mzn -D n=4 --strategy bt").out,
                     "q = [2, 4, 1, 3];\n----------\n");
    cr_expect_str_eq(shell(SOLVER "queens.mzn -D n=4 --strategy bt -n 2").out, BOTH);
    cr_expect_str_eq(shell(SOLVER "queens.mzn -D n=4 --strategy bt -a").out, BOTH "==========\n");
    cr_expect_str_eq(shell(SOLVER "queens.mzn -D n=3 -p 2 -r 7").out, "=====UNSATISFIABLE=====\n");
    shell(SOLVER "-c queens.mzn -D n=30");
    cr_expect_str_eq(shell("backtrack flatzinc queens.fzn --strategy generate -t 50").out,
                     "=====UNKNOWN=====\n");
}

Test(minizinc, better_solutions_are_shown_as_they_come_if_that_is_asked)
{
#define BEST "mark = [0, 1, 4, 9, 11];\n----------\n==========\n"
    cr_expect_str_eq(shell(SOLVER "golomb.mzn -D m=5").out, BEST);
    for (const char *flag = "ai"; *flag; flag++)
        cr_expect_str_eq(shell(SOLVER "golomb.mzn -D m=5 -%c", *flag).out,
                         "mark = [0, 1, 3, 7, 12];\n----------\n" BEST);
    assert_contains(shell(SOLVER "golomb.mzn -D m=6 -f -s").out, "%%%mzn-stat: objective=17\n");
}

Test(minizinc, a_search_that_is_stopped_gives_its_best_and_claims_no_optimum)
{
    shell(SOLVER "-c golomb.mzn -D m=14");

    const Outcome outcome = shell("backtrack flatzinc golomb.fzn --node-limit 200");
    cr_expect_eq(outcome.status, 0);
    cr_expect(g_str_has_suffix(outcome.out, "]);\n----------\n"), "%s", outcome.out);
}

Test(minizinc, a_tree_file_passes_through)
{
    cr_expect_eq(shell(SOLVER "queens.mzn -D n=4 --keep-paths --strategy bt --tree t.txt").status,
                 0);
    assert_contains(read_file("t.txt"), "dead: q[1] != q[2]");
}

Test(minizinc, a_tree_is_drawn_though_the_time_runs_out)
{
    shell(SOLVER "queens.mzn -D n=30 --strategy generate --solver-time-limit 4000 --tree t.svg");
    assert_contains(read_file("t.svg"), "<svg");
}

Test(minizinc, the_standard_flags_mean_what_they_do_to_other_solvers)
{
    write_file("m.fzn", "var 1..2: x :: output_var;\nsolve satisfy;\n");
    cr_expect_str_eq(shell("backtrack flatzinc -n 0 -r 18446744073709551615 m.fzn").out,
                     "x = 1;\n----------\nx = 2;\n----------\n==========\n");
    assert_refused(shell("backtrack flatzinc -r 18446744073709551616 m.fzn"), "64 bits");
}

Test(minizinc, an_annotation_is_warned_of_if_it_orders_and_refused_if_it_decides)
{
    write_file("m.fzn", "var 1..2: x;\nsolve :: restart_luby(2) :: "
                        "int_search([x], indomain_max, first_fail, complete) satisfy;\n");

    const char *warnings = shell("backtrack flatzinc m.fzn").err;
    assert_contains(warnings, "restart_luby");
    assert_contains(warnings, "indomain_max");
    assert_contains(warnings, "first_fail");
    write_file("m.fzn", "var 1..2: x;\nsolve :: goal_hierarchy([int_max_goal(x)]) satisfy;\n");
    assert_refused(shell("backtrack flatzinc m.fzn"), "goal_hierarchy");
}

Test(minizinc, the_globals_that_we_propagate_arrive_whole)
{
    write_file("m.mzn", "include \"globals.mzn\"; array[1..3] of var 1..3: x;\n"
                        "constraint alldifferent(x) /\\ table(x, [|1, 2, 3|2, 2, 1|3, 1, 2|]);\n");
    cr_expect_str_eq(shell(SOLVER "-c m.mzn && grep -c ^constraint m.fzn").out, "2\n");
}

Test(minizinc, a_result_that_is_too_great_is_refused_at_the_line_of_the_model)
{
    write_file("m.mzn", "var 1..70: x;\n\nconstraint pow(3, x) > x;\n");
    assert_refused(shell("backtrack count m.mzn"), "m.mzn:3:");
}
