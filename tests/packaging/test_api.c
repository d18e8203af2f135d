/* docs/api.md is what tools/api makes of today's headers, and leaves no function out. */
#include "support/command.h"

#define PAGE SOURCE_DIR "/docs/api.md"

Test(api, the_reference_is_up_to_date)
{
    const Outcome outcome = shell("'%s/tools/api' api.md && diff '%s' api.md", SOURCE_DIR, PAGE);

    cr_assert_eq(outcome.status, 0, "docs/api.md is out of date: run tools/api\n%s%.2000s",
                 outcome.err, outcome.out);
}

Test(api, every_exported_function_has_an_entry)
{
    const char *headings = shell("grep '^#### ' '%s'", PAGE).out;
    const char *private = read_file(SOURCE_DIR "/core/private/backtrack/private.h");
    const Outcome exported =
        shell("nm -g --defined-only \"$(dirname '%s')\"/../lib/libbacktrack.* | "
              "grep -o 'bt_[a-z0-9_]*$' | sort -u",
              BACKTRACK_COMMAND);
    g_auto(GStrv) names = g_strsplit(exported.out, "\n", -1);

    assert_contains(exported.out, "bt_run\n");
    for (char **name = names; **name; name++) {
        g_autofree char *entry = g_strdup_printf("`%s`", *name);
        g_autofree char *declaration = g_strconcat(*name, "(", NULL);

        cr_expect(strstr(headings, entry) || strstr(private, declaration),
                  "docs/api.md lacks %s: declare it in a header that backtrack.h includes, and run "
                  "tools/api",
                  *name);
    }
}
