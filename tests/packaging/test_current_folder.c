/* A marker works in a student's folder, so nothing there is loaded or run unless it is named. */
#include "support/command.h"

#define BUILD "\"$(dirname '" BACKTRACK_COMMAND "')/..\""

Test(current_folder, no_library_is_loaded_from_it)
{
    write_file("libm.so.6", "not a library");
    write_file("libglib-2.0.so.0", "not a library");
    cr_assert_str_eq(shell("backtrack count queens 4").out, "2 solutions\n");
}

Test(current_folder, no_library_path_leads_to_it)
{
    if (shell("command -v readelf").status != 0)
        cr_skip_test("readelf is absent");
    cr_assert_eq(shell("backtrack new mine && backtrack count mine.c").status, 0);

    const Outcome entries =
        shell("readelf -d " BUILD "/bin/backtrack " BUILD "/lib/libbacktrack.so " BUILD
              "/tests/packaging-current_folder .cache/backtrack/*.so >sections && "
              "sed -n 's/.*PATH).*path: .\\(.*\\).$/\\1/p' sections | tr : '\\n' | tee entries");

    assert_contains(entries.out, "$ORIGIN/../lib\n");
    cr_assert_neq(shell("grep -v -e '^/' -e '^$ORIGIN' entries").status, 0, "%s", entries.out);
}

Test(current_folder, nothing_in_it_is_linked_into_a_plugin)
{
    write_file("libgcc_s.so.1", "not a library");

    const Outcome outcome = shell("backtrack new mine && backtrack count mine.c");
    cr_assert_eq(outcome.status, 0, "%s", outcome.err);
}

Test(current_folder, no_program_is_run_from_it_for_want_of_a_path)
{
    write_file("rare-cc", "#!/bin/sh\necho >ran\n");
    cr_assert_eq(shell("chmod +x rare-cc && backtrack new mine").status, 0);

    assert_refused(shell("env -u PATH CC=rare-cc '%s' count mine.c", BACKTRACK_COMMAND), "rare-cc");
    assert_refused(shell("env PATH= CC=rare-cc '%s' count mine.c", BACKTRACK_COMMAND), "rare-cc");
    cr_assert(!file_exists("ran"));
}
