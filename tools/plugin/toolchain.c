/* Finds the user's C compiler and the headers that a plugin needs, and runs the one on the other.
 */
#include "plugin/toolchain.h"

#include "support/refuse.h"

#include <stdlib.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

char *own_folder(void)
{
    char path[PATH_MAX] = "/proc/self/exe", resolved[PATH_MAX];

#ifdef __APPLE__
    _NSGetExecutablePath(path, &(uint32_t){sizeof path});
#endif
    return g_path_get_dirname(realpath(path, resolved) ? resolved : path);
}

/* The headers lie beside the command, so an install can be moved. */
static char *header_folder(GError **error)
{
    const char *const places[] = {BIN_TO_INCLUDE, "../include"};
    g_autofree char *bin = own_folder();

    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *folder = g_canonicalize_filename(places[i], bin);
        g_autofree char *header = g_build_filename(folder, "backtrack.h", NULL);

        if (g_file_test(header, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&folder);
    }
    refuse(error,
           "cannot compile plugins: there is no backtrack.h in %s/%s; install backtrack again", bin,
           BIN_TO_INCLUDE);
    return NULL;
}

/* What pkg-config says now, or else what it said when backtrack was built. */
static char *glib_flags(void)
{
    const char *argv[] = {"pkg-config", "--cflags", "glib-2.0", NULL};
    g_autofree char *flags = NULL;
    int status = 0;

    if (g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL,
                     NULL, NULL, &flags, NULL, &status, NULL) &&
        status == 0)
        return g_steal_pointer(&flags);
    return g_strdup(GLIB_FLAGS);
}

static void add_all(GStrvBuilder *command, const char *const *words)
{
    for (; *words; words++)
        g_strv_builder_add(command, *words);
}

static bool add_words(GStrvBuilder *command, const char *line)
{
    g_auto(GStrv) words = NULL;

    if (!g_shell_parse_argv(line, NULL, &words, NULL))
        return false;
    add_all(command, (const char *const *)words);
    return true;
}

char **toolchain_command(GError **error)
{
    const char *compiler = g_getenv("CC");
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_autofree char *headers = header_folder(error);

    if (!headers)
        return NULL;
    if (!add_words(command, compiler && *compiler ? compiler : "cc")) {
        refuse(error, "CC is not a command: '%s'", compiler);
        return NULL;
    }
    /* Names are hidden, or a plugin's own `step` or `advance` would be taken for libc's. */
    add_words(command, "-O2 -fPIC -fvisibility=hidden");

    g_autofree char *include = g_strconcat("-I", headers, NULL);
    g_autofree char *glib = glib_flags();
    g_strv_builder_add(command, include);
    add_words(command, glib);
    return g_strv_builder_end(command);
}

char *toolchain_setting(char **command, const char *source)
{
    g_autofree char *words = g_strjoinv("\n", command);
    g_autofree char *folder = g_get_current_dir();
    GString *setting = g_string_new(NULL);

    g_string_printf(setting, "%s\n%s\n%s", words, folder, source);
    for (const char *const *name = BT_WORDS("PATH", "CPATH", "C_INCLUDE_PATH"); *name; name++)
        g_string_append_printf(setting, "\n%s", g_getenv(*name) ? g_getenv(*name) : "");
    return g_string_free(setting, FALSE);
}

char *toolchain_run(char **command, const char *const *more, const char *source, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    /* To a compiler, a word that starts with one of these is not a file's name. */
    g_autofree char *file = g_strconcat(strchr("-@", source[0]) ? "./" : "", source, NULL);

    add_all(builder, (const char *const *)command);
    g_strv_builder_add(builder, file);
    add_all(builder, more);

    g_auto(GStrv) argv = g_strv_builder_end(builder);
    g_autofree char *output = NULL;
    int status = 0;

    if (!g_spawn_sync(NULL, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL, &status,
                      NULL)) {
        refuse(error,
               "%s needs a C compiler, and '%s' cannot be run: install gcc or clang, or name "
               "a compiler in CC",
               source, argv[0]);
        return NULL;
    }
    if (status != 0) {
        refuse(error, "%s did not compile", source);
        return NULL;
    }
    return g_steal_pointer(&output);
}
