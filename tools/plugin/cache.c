/* The cache of compiled plugins. As a makefile does, it keeps the compiler's list of the files that
 * a source reads. The library is named by a hash of the command and of those files, so a change to
 * any of them leads to a name that is not there yet. A library is compiled under another name and
 * then renamed, so two runs at once never see half of one. */
#include "plugin/cache.h"

#include "plugin/inputs.h"
#include "plugin/toolchain.h"
#include "support/refuse.h"
#include "support/signals.h"

#include <errno.h>
#include <glib/gstdio.h>

#ifdef __APPLE__
#define LINK_FLAGS "-shared", "-undefined", "dynamic_lookup"
#else
/* The linker would look for the shared libgcc in the current folder first. */
#define LINK_FLAGS "-shared", "-lm", "-static-libgcc"
#endif

static char *cache_path(const char *key, const char *extension)
{
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1);

    return g_strdup_printf("%s/backtrack/%s.%s", g_get_user_cache_dir(), hash, extension);
}

char *cache_draft(GError **error)
{
    g_autofree char *unique = g_uuid_string_random();
    g_autofree char *draft = cache_path(unique, "XXXXXX");
    g_autofree char *folder = g_path_get_dirname(draft);
    const int file =
        g_mkdir_with_parents(folder, 0700) == 0 ? signals_make_temporary(draft, 0600) : -1;

    if (file < 0) {
        refuse(error,
               "cannot write to the plugin cache %s: %s; set XDG_CACHE_HOME to a folder that you "
               "can write to",
               folder, g_strerror(errno));
        return NULL;
    }
    g_close(file, NULL);
    return g_steal_pointer(&draft);
}

/* One source, and how it is compiled. */
typedef struct {
    const char *source;
    char **command;
    const char *setting; /* all but the files that decides what the compiler makes */
} Compilation;

/* The library's path, if the source reads the files that the make rule `rule` lists. */
static char *library_path(const Compilation *compilation, const char *rule, Digest digest,
                          GError **error)
{
    g_autoptr(GString) key = g_string_new(compilation->setting);

    if (!describe_inputs(key, digest, compilation->command, compilation->source, rule, error))
        return NULL;
    return cache_path(key->str, "so");
}

static bool compile(const Compilation *compilation, const char *rule, const char *library,
                    const char *draft, GError **error)
{
    const char *const *flags = BT_WORDS("-g", "-Wall", "-Werror=implicit-function-declaration",
                                        "-Werror=incompatible-pointer-types", "-Werror=return-type",
                                        LINK_FLAGS, "-o", draft);
    g_autofree char *output =
        toolchain_run(compilation->command, flags, compilation->source, error);

    if (!output)
        return false;

    g_autofree char *library_now = library_path(compilation, rule, (Digest){0}, NULL);
    if (g_strcmp0(library_now, library) != 0)
        return refuse(error, "%s changed while it was being compiled; try again",
                      compilation->source);
    if (g_rename(draft, library) != 0)
        return refuse(error, "cannot write %s: %s", library, g_strerror(errno));
    return true;
}

static char *add_library(const Compilation *compilation, const char *rule_path, Digest digest,
                         GError **error)
{
    g_autofree char *rule = toolchain_run(
        compilation->command, BT_WORDS("-M", "-MT", "plugin", "-w"), compilation->source, error);
    g_autofree char *library = rule ? library_path(compilation, rule, digest, error) : NULL;
    g_autofree char *draft = library ? cache_draft(error) : NULL;

    if (!draft)
        return NULL;
    if (!compile(compilation, rule, library, draft, error)) {
        g_unlink(draft);
        return NULL;
    }
    g_file_set_contents(rule_path, rule, -1, NULL); /* without it, the next run compiles again */
    return g_steal_pointer(&library);
}

char *cached_library(const char *source, Digest digest, GError **error)
{
    g_auto(GStrv) command = toolchain_command(error);

    if (!command)
        return NULL;

    g_autofree char *setting = toolchain_setting(command, source);
    g_autofree char *rule_path = cache_path(setting, "d");
    g_autofree char *rule = NULL;
    const Compilation compilation = {source, command, setting};

    if (g_file_get_contents(rule_path, &rule, NULL, NULL)) {
        g_autofree char *library = library_path(&compilation, rule, digest, NULL);

        if (library && g_file_test(library, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&library);
    }
    return add_library(&compilation, rule_path, digest, error);
}
