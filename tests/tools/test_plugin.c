/* Compiling, caching, loading and refusing plugins, and `new`. */
#include "support/command.h"

#include "plugin/plugin.h"

#define COMPILE "cc -shared -fPIC -I'" SOURCE_DIR "/core/include' $(pkg-config --cflags glib-2.0) "

/* A problem with SIZE solutions. */
static const char sized[] =
    "#include <backtrack.h>\n"
    "#include \"size.h\"\n"
    "static void build(BtModel *model) { bt_add_positions(model, \"x\", 1, SIZE); }\n"
    "BT_PROBLEM(.name = \"sized\", .summary = \"one variable\", .build = build);\n";

static gint64 count_of(const char *arguments)
{
    const Outcome outcome = shell("backtrack count --format json %s", arguments);

    cr_assert_eq(outcome.status, 0, "%s", outcome.err);
    return json_object_get_int_member(parse_json(outcome.out), "count");
}

static void write_sized(void)
{
    write_file("sized.c", sized);
    write_file("size.h", "#define SIZE 3\n");
}

Test(plugin, a_new_puzzle_works_at_once_in_30_lines)
{
    cr_assert_eq(shell("backtrack new knights").status, 0);
    cr_assert_eq(shell("test $(wc -l < knights.c) -le 30").status, 0);

    const Outcome verified = shell("backtrack verify knights.c");
    cr_assert_eq(verified.status, 0, "%s", verified.out);
    cr_assert_str_empty(verified.err);
    cr_assert_eq(count_of("knights.c 8"), 92);
    cr_assert_eq(shell("backtrack tree knights.c 4 -o k.svg").status, 0);
    cr_assert_eq(shell("backtrack compare knights.c 4..6").status, 0);
}

Test(plugin, new_takes_any_name)
{
    for (const char *const *name = BT_WORDS("8-puzzle", "'a \"b\\ ?? %s'", "./-x", "@y", "皇后");
         *name; name++) {
        g_autofree char *arguments = g_strdup_printf("%s.c 6", *name);

        cr_assert_eq(shell("backtrack new %s", *name).status, 0, "%s", *name);
        cr_assert_eq(count_of(arguments), 4);
    }
    cr_assert_eq(count_of("-- -x.c 6"), 4);
}

Test(plugin, new_never_overwrites)
{
    write_file("mine.c", "precious");
    assert_refused(shell("backtrack new mine"), "already exists");
    assert_refused(shell("backtrack new mine.c --kind strategy"), "already exists");
    cr_assert_str_eq(read_file("mine.c"), "precious");
    assert_refused(shell("backtrack new"), "one NAME");
    assert_refused(shell("backtrack new x --kind stratgy"), "strategy");
    assert_refused(shell("backtrack new no/such"), "cannot write no/such.c");
}

Test(plugin, a_new_strategy_is_counted_as_bt_is)
{
    shell("backtrack new mine --kind strategy");

    JsonObject *result =
        parse_json(shell("backtrack count queens 8 --strategy mine.c --format json").out);
    cr_assert_eq(json_object_get_int_member(result, "nodes"), 15721);
    cr_assert_eq(json_object_get_int_member(result, "checks"), 46752);
}

Test(plugin, a_new_ordering_runs_alone_and_as_a_mod)
{
    shell("backtrack new middle --kind ordering");
    cr_assert_eq(count_of("queens 8 --strategy middle.c"), 92);
    cr_assert_eq(count_of("queens 8 --strategy cbj+middle.c"), 92);
}

Test(plugin, a_changed_header_is_never_stale)
{
    write_sized();
    cr_assert_eq(count_of("sized.c"), 3);
    shell("cp -p size.h old; echo '#define SIZE 4' > size.h; touch -r old size.h");
    cr_assert_eq(count_of("sized.c"), 4);
}

Test(plugin, a_header_of_the_system_is_never_stale)
{
    write_sized();
    shell("mkdir far; mv size.h far");
    g_setenv("CC", "sh far-cc", TRUE);
    write_file("far-cc", "exec cc -isystem \"$PWD/far\" \"$@\"");
    cr_assert_eq(count_of("sized.c"), 3);
    shell("cp -p far/size.h old; echo '#define SIZE 4' > far/size.h; touch -r old far/size.h");
    cr_assert_eq(count_of("sized.c"), 4);
}

Test(plugin, a_header_is_followed_whatever_its_folder_is_called)
{
    g_setenv("F", "Ann's \"$1\" #2: 皇后", TRUE);
    write_sized();
    shell("mkdir \"$F\"; mv sized.c size.h \"$F\"");
    cr_assert_eq(count_of("\"$F/sized.c\""), 3);
    shell("echo '#define SIZE 4' > \"$F/size.h\"");
    cr_assert_eq(count_of("\"$F/sized.c\""), 4);
}

Test(plugin, an_unchanged_source_needs_no_compiler)
{
    write_sized();
    write_file("logging-cc", "echo \"$*\" >> log; exec cc \"$@\"");
    g_setenv("CC", "sh logging-cc", TRUE);
    count_of("sized.c");
    cr_assert_eq(shell("rm log").status, 0);
    cr_assert_eq(count_of("sized.c"), 3);
    cr_assert_not(file_exists("log"));
}

Test(plugin, a_damaged_cache_entry_is_made_again)
{
    write_sized();
    count_of("sized.c");
    assert_refused(shell(": > $(echo .cache/backtrack/*.so); backtrack count sized.c"), "loaded");
    cr_assert_eq(count_of("sized.c"), 3);
    cr_assert_eq(shell("dd if=/dev/null bs=1 seek=500 of=$(echo .cache/backtrack/*.d)").status, 0);
    cr_assert_eq(count_of("sized.c"), 3);
}

Test(plugin, runs_at_the_same_time_are_safe)
{
    write_sized();
    cr_assert_str_eq(
        shell("for i in 1 2 3 4; do (backtrack count sized.c >/dev/null; echo $?) & done;"
              "wait; ls .cache/backtrack | grep -c '[.]so'")
            .out,
        "0\n0\n0\n0\n1\n");
}

Test(plugin, the_digest_follows_the_source_and_not_its_place)
{
    Plugin here, there, changed;

    write_sized();
    shell("mkdir 'a b'; cp sized.c size.h 'a b'");

    g_autofree char *absolute = g_canonicalize_filename("a b/sized.c", NULL);
    cr_assert(plugin_load("sized.c", &here, NULL) && plugin_load(absolute, &there, NULL));
    write_file("size.h", "#define SIZE 4\n");
    cr_assert(plugin_load("sized.c", &changed, NULL));
    cr_assert_str_eq(here.digest, there.digest);
    cr_assert_str_neq(here.digest, changed.digest);

    /* Nothing of the machine is in it: it is the hash of the two files, each with a NUL. */
    assert_contains(shell("cd 'a b'; (cat sized.c; printf '\\0'; cat size.h; printf '\\0') >all; "
                          "cmake -E sha256sum all")
                        .out,
                    here.digest);
}

Test(plugin, the_compilers_words_are_shown)
{
    write_sized();
    write_file("size.h", "#define SIZE 3\nstatic void idle(void) {}\n");

    const Outcome warned = shell("backtrack count sized.c");
    cr_assert_eq(warned.status, 0);
    assert_contains(warned.err, "size.h:2:13: warning");

    write_file("size.h", "int broken = ;\n");
    assert_refused(shell("backtrack count sized.c"), "size.h:1:14: error");
    assert_refused(shell("rm size.h; backtrack count sized.c"), "sized.c did not compile");
    cr_assert_str_eq(shell("ls .cache/backtrack | grep -c '[.]so'").out, "1\n");
}

Test(plugin, a_forgotten_return_is_pointed_out)
{
    shell("backtrack new q; sed 's/return bt_reject/bt_reject/' q.c > a.c; "
          "sed '/return true/d' q.c > b.c");
    assert_contains(shell("backtrack count a.c").err, "bt_must_be_returned");
    assert_refused(shell("backtrack count b.c"), "b.c did not compile");
}

Test(plugin, data_that_will_not_outlive_build_is_refused)
{
    shell("backtrack new q; sed 's/at_peace, NULL/at_peace, \\&n/' q.c > local.c");
    assert_refused(shell("backtrack count local.c"), "data is a local variable");
}

Test(plugin, pairs_required_before_their_variables_are_refused)
{
    shell("backtrack new q; sed '/bt_add_positions/{h;d;}; /bt_require_all_pairs/G' q.c > soon.c");
    assert_refused(shell("backtrack count soon.c"), "comes before the variables");
}

Test(plugin, what_the_machine_lacks_is_named)
{
    write_sized();
    assert_refused(shell("CC=no-such-cc backtrack count sized.c"), "needs a C compiler");
    assert_refused(shell("XDG_CACHE_HOME=$PWD/size.h backtrack count sized.c"), "plugin cache");
    assert_refused(shell("backtrack count absent.c"), "cannot read absent.c");
    assert_refused(shell("mkdir folder.c; backtrack count folder.c"), "cannot read folder.c");
    cr_assert_eq(shell("PKG_CONFIG_LIBDIR=/nowhere backtrack count sized.c").status, 0);
}

Test(plugin, libraries_load_by_path_and_by_name)
{
    write_sized();
    cr_assert_eq(shell("mkdir lib; " COMPILE "sized.c -o lib/three.so").status, 0);
    cr_assert_eq(count_of("lib/three.so"), 3);
    g_setenv("BACKTRACK_PLUGIN_PATH", "absent::lib", TRUE);
    cr_assert_eq(count_of("three"), 3);
    assert_contains(shell("backtrack list").out, "three");
}

Test(plugin, a_required_parameter_is_listed_as_such_and_has_no_default)
{
    write_file("p.c", "#include <backtrack.h>\n"
                      "static void build(BtModel *model) {}\n"
                      "BT_PROBLEM(.name = \"p\", .build = build, .params = BT_PARAMS(\n"
                      "    {\"grid\", BT_FILE, BT_REQUIRED}, {\"n\", BT_INT, \"3\"}));\n");
    assert_contains(shell("backtrack list p.c").out, "name  type     default  required  help\n"
                                                     "grid  file                   yes\n"
                                                     "n     integer  3\n");
    assert_contains(shell("backtrack list p.c --format json").out,
                    "\"default\": null, \"required\": true");
    assert_contains(shell("BACKTRACK_PLUGIN_PATH=. backtrack list").out, " grid (required) n=3\n");
}

Test(plugin, a_file_that_is_no_library_is_refused)
{
    write_sized();
    assert_refused(shell(": > empty.so; backtrack count empty.so"), "empty.so: cannot be loaded");
    assert_refused(shell("cp sized.c text.so; backtrack count text.so"), "cannot be loaded");
}

Test(plugin, a_stale_library_is_refused_with_the_command_that_builds_it)
{
    static const char *const definitions[] = {
        "const BtProblem bt_this_problem = {BT_INTERFACE_VERSION - 1};",
        "const BtStrategy bt_this_strategy = {BT_INTERFACE_VERSION + 1};",
        "void bt_gone(BtModel *); BT_PROBLEM(.name = \"p\", .build = bt_gone);",
    };

    for (size_t i = 0; i < G_N_ELEMENTS(definitions); i++) {
        write_file("p.c", definitions[i]);
        assert_refused(shell(COMPILE "-include backtrack.h p.c -o p.so && backtrack count p.so"),
                       "cc -shared -fPIC 'p.c' $(pkg-config --cflags --libs backtrack) -o 'p.so'");
    }
    /* It was linked with a library that is no longer there. */
    assert_refused(
        shell(
            "echo 'int old;' | cc -shared -xc - -Wl,-soname,libbacktrack.so.1 -o old.so && " COMPILE
            "-include backtrack.h p.c -Wl,--no-as-needed old.so -o p.so && backtrack count p.so"),
        "built for another version");
}

Test(plugin, a_plugin_with_wrong_parts_is_refused)
{
    static const struct {
        const char *source, *message;
    } plugins[] = {
        {"int foreign;", "not a backtrack plugin"},
        {"BT_PROBLEM(.name = \"p\");", "no .build"},
        {"BT_PROBLEM(.build = build);", "no .name"},
        {"BT_STRATEGY(.name = \"s\");", "no .run"},
        {"void missing(BtModel *); void early(BtModel *m) { missing(m); }"
         "BT_PROBLEM(.name = \"p\", .build = early);",
         "missing"},
        {"BT_PROBLEM(.name = \"p\", .summary = \"s\", .build = build,"
         "           .params = BT_PARAMS({\"size\", BT_INT, \"9\", .min = 1, .max = 5}));",
         "size"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(plugins); i++) {
        g_autofree char *source = g_strconcat("#include <backtrack.h>\nvoid build(BtModel *m) {}\n",
                                              plugins[i].source, NULL);
        write_file("p.c", source);
        assert_refused(shell("backtrack count p.c"), plugins[i].message);
    }
}

Test(plugin, what_a_plugin_prints_goes_to_standard_error)
{
    write_file("loud.c", "#include <backtrack.h>\n#include <stdio.h>\n"
                         "static double rank(BtSearch *s, int var) { return puts(\"here\"); }\n"
                         "BT_STRATEGY(.name = \"loud\", .rank_variable = rank);\n");
    for (const char *const *command = BT_WORDS("solve", "count -o /dev/stdout", "tree", "trace");
         *command; command++) {
        const Outcome outcome =
            shell("backtrack %s queens 4 --strategy loud.c --format json", *command);

        cr_assert_not_null(parse_json(outcome.out));
        cr_assert_null(strstr(outcome.out, "here"));
        assert_contains(outcome.err, "here");
    }
}

Test(plugin, a_message_names_the_file_and_not_the_name_in_it)
{
    write_file("ann.c", "#include <backtrack.h>\n"
                        "static void run(BtSearch *search) { bt_unassign(search); }\n"
                        "BT_STRATEGY(.name = \"fc\", .run = run);\n");
    assert_refused(shell("backtrack count queens 4 --strategy ann.c+prefer"),
                   "cannot run ann.c+prefer on");
    assert_refused(shell("backtrack count queens 4 --strategy ann.c"), "the strategy ann.c calls");
    assert_refused(shell("backtrack count knapsack --strategy ann.c+sym"), "run ann.c+sym on");
}
