/* The cache of compiled plugins. A library is named by a hash of the compiler command and of the
 * preprocessed source, which holds every header, so an entry can never be stale. It is compiled
 * under another name and then renamed, so two runs at once never see half of one. */
#include "plugin/cache.h"

#include "cli/signals.h"
#include "plugin/library.h"
#include "plugin/toolchain.h"

#include <errno.h>
#include <glib/gstdio.h>

#ifdef __APPLE__
#define LINK_FLAGS "-shared", "-undefined", "dynamic_lookup"
#else
#define LINK_FLAGS "-shared", "-lm"
#endif

static char *preprocess(char **command, const char *source, GError **error)
{
    /* Without the clock, the same source gives the same text. */
    return toolchain_run(command, BT_WORDS("-E", "-w", "-U__TIME__"), source, error);
}

static bool is_in_include_folder(char **command, const char *file)
{
    for (char **word = command; *word; word++)
        if (g_str_has_prefix(*word, "-I/") && g_str_has_prefix(file, *word + 2) &&
            file[strlen(*word + 2)] == '/')
            return true;
    return false;
}

static void hash_file(GChecksum *digest, const char *path)
{
    g_autofree char *text = NULL;
    gsize length = 0;

    if (g_file_get_contents(path, &text, &length, NULL))
        g_checksum_update(digest, (const guchar *)text, (gssize)length + 1);
}

/* Hashes what the author wrote and nothing that belongs to this machine. The preprocessor marks
 * the start of a header with `# 1 "name" 1`, and adds a 3 if the header is the system's. */
static void hash_own_files(GChecksum *digest, char **command, const char *source, const char *text)
{
    const char *const start = "\n# 1 \"", *const end = "\" 1";

    hash_file(digest, source);
    for (const char *at = text; (at = strstr(at, start));) {
        at += strlen(start);
        g_autofree char *line = g_strndup(at, strcspn(at, "\n"));

        if (!g_str_has_suffix(line, end))
            continue;
        line[strlen(line) - strlen(end)] = '\0';

        g_autofree char *header = g_strcompress(line);
        if (!is_in_include_folder(command, header))
            hash_file(digest, header);
    }
}

static char *entry_path(char **command, const char *text)
{
    g_autofree char *words = g_strjoinv("\n", command);
    g_autofree char *all = g_strconcat(words, "\n", text, NULL);
    g_autofree char *key = g_compute_checksum_for_string(G_CHECKSUM_SHA256, all, -1);

    return g_strdup_printf("%s/backtrack/%s.so", g_get_user_cache_dir(), key);
}

static bool cache_error(const char *library, GError **error)
{
    const char *cause = g_strerror(errno);
    g_autofree char *folder = g_path_get_dirname(library);

    g_set_error(error, BT_ERROR, BT_ERROR_INPUT,
                "cannot write to the plugin cache %s: %s; set XDG_CACHE_HOME to a folder that you "
                "can write to",
                folder, cause);
    return false;
}

/* Compiles into `draft`, and makes sure that what was compiled is still `text`. */
static bool compile(char **command, const char *source, const char *text, const char *draft,
                    GError **error)
{
    const char *const *flags =
        BT_WORDS("-g", "-Wall", "-Werror=implicit-function-declaration",
                 "-Werror=incompatible-pointer-types", LINK_FLAGS, "-o", draft);
    g_autofree char *output = toolchain_run(command, flags, source, error);
    g_autofree char *text_now = output ? preprocess(command, source, error) : NULL;

    if (!text_now)
        return false;
    if (!g_str_equal(text, text_now)) {
        g_set_error(error, BT_ERROR, BT_ERROR_INPUT,
                    "%s changed while it was being compiled; try again", source);
        return false;
    }
    return true;
}

static bool add_entry(char **command, const char *source, const char *text, const char *library,
                      GError **error)
{
    g_autofree char *folder = g_path_get_dirname(library);
    g_autofree char *draft = g_strconcat(library, ".XXXXXX", NULL);
    const int file = g_mkdir_with_parents(folder, 0700) == 0 ? g_mkstemp(draft) : -1;

    if (file < 0)
        return cache_error(library, error);
    g_close(file, NULL);
    signals_remove_on_exit(draft);

    const bool done = compile(command, source, text, draft, error) &&
                      (g_rename(draft, library) == 0 || cache_error(library, error));
    if (!done)
        g_unlink(draft);
    return done;
}

char *cached_library(const char *source, GChecksum *digest, GError **error)
{
    g_auto(GStrv) command = toolchain_command(error);
    g_autofree char *text = command ? preprocess(command, source, error) : NULL;

    if (!text)
        return NULL;
    hash_own_files(digest, command, source, text);

    g_autofree char *library = entry_path(command, text);
    if (library_is_whole(library, NULL, NULL) || add_entry(command, source, text, library, error))
        return g_steal_pointer(&library);
    return NULL;
}
