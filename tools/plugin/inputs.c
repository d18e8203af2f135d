/* The author's files go by their contents. The hundreds of other headers go by their status, whose
 * time of change no one can set back. */
#include "plugin/inputs.h"

#include "support/refuse.h"

#include <errno.h>
#include <glib/gstdio.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

/* A rule is "TARGET: SOURCE HEADER...". */
enum { FIRST_HEADER = 2 };

/* Make escapes a name as a shell does, but for quotes and the dollar. */
static bool split_rule(const char *rule, int *count, char ***words, GError **error)
{
    g_autoptr(GString) line = g_string_new(rule);

    g_string_replace(line, "\\\n", " ", 0);
    g_string_replace(line, "'", "\\'", 0);
    g_string_replace(line, "\"", "\\\"", 0);
    g_string_replace(line, "$$", "$", 0);
    return g_shell_parse_argv(line->str, count, words, error);
}

static bool is_in_folder(const char *file, const char *folder)
{
    return g_str_has_prefix(file, folder) && file[strlen(folder)] == '/';
}

/* The author's headers are those that are found from the source or from the current folder. */
static bool is_own(const char *header, const char *source_folder, char **command)
{
    if (!g_path_is_absolute(header))
        return true;
    for (char **word = command; *word; word++)
        if (g_str_has_prefix(*word, "-I") && is_in_folder(header, *word + strlen("-I")))
            return false;
    return is_in_folder(header, source_folder);
}

static bool add_contents(GChecksum *checksum, const char *file, GError **error)
{
    g_autofree char *text = NULL;
    gsize length = 0;

    if (!g_file_get_contents(file, &text, &length, error))
        return false;
    g_checksum_update(checksum, (const guchar *)text, (gssize)length + 1);
    return true;
}

static bool add_status(GString *facts, const char *file, GError **error)
{
    GStatBuf status;

    if (g_stat(file, &status) != 0)
        return refuse(error, "cannot read %s: %s", file, g_strerror(errno));
    g_string_append_printf(facts, "\n%lld %lld %lld.%ld", (long long)status.st_ino,
                           (long long)status.st_size, (long long)status.st_ctim.tv_sec,
                           (long)status.st_ctim.tv_nsec);
    return true;
}

bool describe_inputs(GString *facts, Digest digest, char **command, const char *source,
                     const char *rule, GError **error)
{
    g_autoptr(GChecksum) own = g_checksum_new(G_CHECKSUM_SHA256);
    g_autofree char *folder = g_path_get_dirname(source);
    g_auto(GStrv) words = NULL;
    int count = 0;

    if (!split_rule(rule, &count, &words, error) || !add_contents(own, source, error))
        return false;
    for (int i = FIRST_HEADER; i < count; i++) {
        const bool is_added = is_own(words[i], folder, command)
                                  ? add_contents(own, words[i], error)
                                  : add_status(facts, words[i], error);
        if (!is_added)
            return false;
    }
    g_strlcpy(digest, g_checksum_get_string(own), sizeof(Digest));
    g_string_append_printf(facts, "\n%s", digest);
    return true;
}
