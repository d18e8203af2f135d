/* Loads a plugin from source or from a library, and finds plugins by name. */
#include "plugin/plugin.h"

#include "plugin/cache.h"
#include "plugin/copies.h"
#include "plugin/library.h"
#include "plugin/statics.h"
#include "support/output.h"
#include "support/refuse.h"
#include "support/signals.h"
#include "support/terminal.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

bool is_plugin_file(const char *word)
{
    return g_str_has_suffix(word, ".c") || g_str_has_suffix(word, ".so");
}

static bool check_readable(const char *path, GError **error)
{
    if (g_access(path, R_OK) != 0)
        return refuse(error, "cannot read %s: %s", path, g_strerror(errno));
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
           refuse(error, "cannot read %s: Not a plain file", path);
}

static bool load_library(const char *path, const char *file, Plugin *plugin, GError **error)
{
    char *contents = NULL;
    gsize length = 0;

    /* The system's loader crashes on a library that is cut short. */
    g_autoptr(GString) command = g_string_new("backtrack verify ");
    append_shell_word(command, file);
    signals_suspect_plugin(command->str);

    divert_printing();
    if (!library_open(path, plugin, error) || !g_file_get_contents(path, &contents, &length, error))
        return false;

    g_autoptr(GBytes) bytes = g_bytes_new_take(contents, length);
    g_autofree char *statics = describe_statics(bytes);
    if (statics)
        g_strlcpy(plugin->statics, statics, sizeof plugin->statics);
    use_stand_ins(plugin, file, bytes);
    if (!*plugin->digest) { /* there is no source to go by */
        g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);

        g_strlcpy(plugin->digest, digest, sizeof plugin->digest);
    }
    return true;
}

bool plugin_load(const char *path, Plugin *plugin, GError **error)
{
    const bool is_source = g_str_has_suffix(path, ".c");

    *plugin = (Plugin){0};
    if (!check_readable(path, error))
        return false;

    g_autofree char *library =
        is_source ? cached_library(path, plugin->digest, error) : g_strdup(path);
    if (!library)
        return false;
    if (load_library(library, path, plugin, error))
        return true;
    if (is_source) /* a power cut may have emptied the entry, so the next run makes it again */
        g_unlink(library);
    *plugin = (Plugin){0};
    g_prefix_error(error, "%s: ", path);
    return false;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void add_folder(GPtrArray *files, const char *path)
{
    g_autoptr(GDir) folder = *path ? g_dir_open(path, 0, NULL) : NULL;
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);

    for (const char *name; folder && (name = g_dir_read_name(folder));)
        if (is_plugin_file(name) && name[0] != '.')
            g_ptr_array_add(found, g_build_filename(path, name, NULL));
    g_ptr_array_sort(found, compare_paths);
    g_ptr_array_extend_and_steal(files, found);
}

char **plugin_search_path_files(void)
{
    const char *path = g_getenv("BACKTRACK_PLUGIN_PATH");
    g_auto(GStrv) folders = g_strsplit(path ? path : "", G_SEARCHPATH_SEPARATOR_S, -1);
    GPtrArray *files = g_ptr_array_new();

    for (char **folder = folders; *folder; folder++)
        add_folder(files, *folder);
    g_ptr_array_add(files, NULL);
    return (char **)g_ptr_array_free(files, FALSE);
}

char *plugin_name(const char *path)
{
    char *name = g_path_get_basename(path);

    *strrchr(name, '.') = '\0';
    return name;
}

char *plugin_find(const char *name)
{
    g_auto(GStrv) files = plugin_search_path_files();

    for (char **file = files; *file; file++) {
        g_autofree char *stem = plugin_name(*file);

        if (g_str_equal(stem, name))
            return g_strdup(*file);
    }
    return NULL;
}
