/* Output files and signals: whatever goes wrong, nothing is lost and nothing is left behind. */
#include "support/command.h"
#include "support/output.h"

#include <signal.h>

#define TWO "backtrack count queens 4"

/* Shell that starts an endless job, and waits until it has written to its temporary file. */
#define START_ENDLESS                                                                              \
    "backtrack solve permutations 30 --all --show tuple --strategy bt -o out.txt & "               \
    "until [ -s .backtrack-* ]; do sleep 0.01; done; "

static void assert_folder_holds(const char *names)
{
    cr_assert_str_eq(shell("ls -A").out, names);
}

Test(output, the_extension_picks_the_format_and_the_flag_overrules_it)
{
    shell(TWO " -o a.JSON; " TWO " -o b.dat --format csv; " TWO " -o c");
    cr_assert_eq(json_object_get_int_member(parse_json(read_file("a.JSON")), "count"), 2);
    assert_contains(read_file("b.dat"), "status,count");
    cr_assert_str_eq(read_file("c"), "2 solutions\n");
    cr_assert_str_eq(shell(TWO " -o -").out, "2 solutions\n");
}

Test(output, a_missing_folder_is_found_before_the_search)
{
    assert_refused(shell("backtrack solve queens 40 --strategy generate -o no/a.svg"),
                   "there is no folder no");
    assert_refused(shell("mkdir a.txt; backtrack count queens 40 --strategy bt -o a.txt"),
                   "Is a directory");
}

Test(output, a_full_disk_is_an_error_and_ends_the_search)
{
    static const char *const lines[] = {"--version",
                                        "solve --help",
                                        "list",
                                        "solve queens 3",
                                        "count queens 4 -o /dev/full",
                                        "solve permutations 30 --all",
                                        "solve permutations 30 --all --format json"};

    if (!file_exists("/dev/full"))
        cr_skip_test("there is no /dev/full");
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        assert_refused(shell("backtrack %s >/dev/full", lines[i]), "No space left");
}

Test(output, a_failed_write_leaves_the_old_file)
{
    write_file("out.txt", "old");
    assert_refused(shell("ulimit -f 1; backtrack solve queens 8 --all -o out.txt"), "too large");
    assert_refused(shell("backtrack solve queens 8 --strategy nothing -o out.txt"), "nothing");
    cr_assert_str_eq(read_file("out.txt"), "old");
    assert_folder_holds("out.txt\n");
}

Test(output, an_old_file_keeps_its_mode_and_a_new_one_obeys_the_umask)
{
    cr_assert_str_eq(shell("touch old; chmod 604 old; umask 027; " TWO " -o old; " TWO " -o new; "
                           "ls -l old new | cut -c2-10")
                         .out,
                     "rw-r-----\nrw----r--\n");
}

Test(output, a_link_stays_a_link)
{
    const Outcome outcome = shell("mkdir d; ln -s real d/near; ln -s d/near far; " TWO " -o far && "
                                  "test -L far && test -L d/near && cat d/real");

    cr_assert_str_eq(outcome.out, "2 solutions\n");
    assert_refused(shell("ln -s loop loop; " TWO " -o loop"), "symbolic links");
}

Test(output, pipes_and_descriptors_are_written_in_place)
{
    cr_assert_str_eq(shell("mkfifo pipe; " TWO " -o pipe & cat pipe; test -p pipe").out,
                     "2 solutions\n");
    cr_assert_str_eq(shell("{ echo a; " TWO " -o /dev/stdout; echo b; } >log; cat log").out,
                     "a\n2 solutions\nb\n");
    cr_assert_str_eq(shell("echo a >log; " TWO " -o /dev/fd/3 3>>log; cat log").out,
                     "a\n2 solutions\n");
}

Test(output, a_run_does_not_overwrite_its_own_input)
{
    write_file("grid.txt", "1234341221434321\n");
    assert_refused(shell("backtrack solve sudoku grid.txt -o ./grid.txt"), "own input");
    assert_refused(shell("backtrack solve sudoku - -o grid.txt <grid.txt"), "own input");
    assert_refused(shell("ln -s grid.txt b.txt; backtrack solve sudoku grid=b.txt -o grid.txt"),
                   "own input");
    cr_assert_str_eq(read_file("grid.txt"), "1234341221434321\n");
}

Test(output, head_ends_it_quietly)
{
    const Outcome outcome =
        shell("trap '' PIPE; backtrack solve permutations 30 --all --show tuple | head -n 1");

    cr_assert(g_str_has_prefix(outcome.out, "1: 1 2 3 4"));
    cr_assert_str_empty(outcome.err);
}

Test(output, ctrl_c_gives_whole_lines_marked_as_partial)
{
    const Outcome outcome = shell(START_ENDLESS "kill -INT $!; wait $!");

    cr_assert_eq(outcome.status, 3);
    assert_contains(outcome.err, "interrupted; the results are partial");
    assert_contains(shell("tail -n 2 out.txt").out, "Partial: ");
    assert_folder_holds("out.txt\n");
}

/* As a terminal does, this sends Ctrl-C to a shell and its program alike, once `sign` is written.
 */
static Outcome interrupt_loop(const char *command, const char *sign)
{
    return shell("perl -e '$SIG{INT} = \"DEFAULT\"; setpgrp; exec @ARGV' "
                 "bash -c 'for run in 1 2; do %s; echo went on; exit; done' & "
                 "until [ -s %s ]; do sleep 0.01; done; kill -INT -$!; wait $!",
                 command, sign);
}

Test(output, ctrl_c_stops_a_loop_of_runs_after_the_partial_results)
{
    const Outcome outcome = interrupt_loop(
        "backtrack solve permutations 30 --all --strategy bt -o out.txt", ".backtrack-*");

    cr_assert_str_empty(outcome.out);
    cr_assert_eq(outcome.status, 128 + SIGINT);
    assert_contains(shell("tail -n 2 out.txt").out, "Partial: ");
    assert_folder_holds("out.txt\n");
}

Test(output, ctrl_c_stops_a_loop_of_runs_that_have_not_begun_to_search)
{
    write_file("p.c", "");
    write_file("slow-cc", "echo >compiling; exec sleep 60");

    const Outcome outcome = interrupt_loop("CC=\"sh slow-cc\" backtrack solve p.c", "compiling");
    cr_assert_str_empty(outcome.out);
    cr_assert_eq(outcome.status, 128 + SIGINT);
    assert_contains(outcome.err, "interrupted before");
}

Test(output, a_signal_leaves_the_old_file_and_no_other)
{
    static const int signals[] = {SIGTERM, SIGHUP, SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU, SIGVTALRM};

    write_file("out.txt", "old");
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        signal(signals[i], SIG_DFL); /* the suite may be running under nohup */

        const Outcome outcome =
            shell("ulimit -c 0; " START_ENDLESS "kill -%d $!; wait $!", signals[i]);

        cr_assert_eq(outcome.status, 128 + signals[i]);
        assert_contains(outcome.err, "terminated");
        cr_assert_str_eq(read_file("out.txt"), "old");
        assert_folder_holds("out.txt\n");
    }
}

Test(output, with_one_picture_a_counter_that_runs_into_letters_is_text)
{
    shell("backtrack tree queens 4 -o 100%%done.svg; backtrack solve queens 4 -o 5%%days.svg; "
          "backtrack solve queens 4 -o one-%%d.svg; backtrack solve queens 4 --all -o q%%dof2.svg");
    cr_assert_str_eq(shell("LC_ALL=C ls").out,
                     "100%done.svg\n5%days.svg\none-1.svg\nq1of2.svg\nq2of2.svg\n");
}

static void write_plugin_whose_test_does(const char *statements)
{
    g_autofree char *source =
        g_strdup_printf("#include <backtrack.h>\n#include <stdio.h>\n#include <unistd.h>\n"
                        "static bool test(const BtView *view, int k) { %s return true; }\n"
                        "static void build(BtModel *m)\n"
                        "{ bt_add_numbers(m, \"x\", 2, 0, 1); bt_require_prefix(m, test, NULL); }\n"
                        "BT_PROBLEM(.name = \"p\", .summary = \"p\", .build = build);\n",
                        statements);

    write_file("p.c", source);
}

Test(output, a_second_ctrl_c_ends_a_search_that_is_stuck)
{
    write_plugin_whose_test_does("fclose(fopen(\"stuck\", \"w\")); for (;;) pause();");

    const Outcome outcome = shell("backtrack solve p.c -o out.txt & "
                                  "until [ -e stuck ]; do sleep 0.01; done; "
                                  "while kill -INT $! 2>/dev/null && [ -e .backtrack-* ]; do "
                                  "sleep 0.3; done; wait $!");
    cr_assert_eq(outcome.status, 3);
    assert_contains(outcome.err, "interrupted before");
    assert_folder_holds(".cache\np.c\nstuck\n");
}

Test(output, a_plugin_that_crashes_is_blamed_and_leaves_no_file)
{
    write_plugin_whose_test_does("abort();");
    assert_contains(shell("ulimit -c 0; backtrack solve p.c -o out.txt").err, "backtrack verify");
    assert_folder_holds(".cache\np.c\n");
}

Test(output, thousands_of_files_can_wait_to_be_committed)
{
    enum { COUNT = 3000 };
    g_autoptr(GPtrArray) outputs = g_ptr_array_new_with_free_func((GDestroyNotify)output_free);

    cr_assert(!file_exists("0"));
    for (int i = 0; i < COUNT; i++) {
        g_autofree char *name = g_strdup_printf("%d", i);
        Output *output = output_open(name, NULL);

        cr_assert(output && fputs(name, output_stream(output)) >= 0 && output_close(output, NULL));
        g_ptr_array_add(outputs, output);
    }
    cr_assert_str_empty(shell("ls").out);
    cr_assert(output_commit(outputs->pdata[7], NULL));
    g_ptr_array_set_size(outputs, 0);
    assert_folder_holds("7\n");
    cr_assert_str_eq(read_file("7"), "7");
}
