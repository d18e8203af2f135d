/* The cache of compiled plugins. A library is named by a hash of the compiler command and of the
 * preprocessed source, which holds every header, so it can never be stale. It is compiled under
 * another name and then renamed, so two runs at once never see half of one.
 *
 * Preprocessing takes longer than most searches, so each source also has a memo: its library, and
 * a stamp of the files that went into that. While the stamp holds, no program need be run. */
#include "plugin/cache.h"

#include "plugin/inputs.h"
#include "plugin/library.h"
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

static char *preprocess(char **command, const char *source, GError **error)
{
    /* Without the clock, the same source gives the same text. */
    return toolchain_run(command, BT_WORDS("-E", "-w", "-U__TIME__"), source, error);
}

static char *entry_path(const char *context, const char *content, const char *extension)
{
    g_autofree char *all = g_strconcat(context, "\n", content, NULL);
    g_autofree char *key = g_compute_checksum_for_string(G_CHECKSUM_SHA256, all, -1);

    return g_strdup_printf("%s/backtrack/%s.%s", g_get_user_cache_dir(), key, extension);
}

static bool cache_error(const char *library, GError **error)
{
    const char *cause = g_strerror(errno);
    g_autofree char *folder = g_path_get_dirname(library);

    return refuse(
        error,
        "cannot write to the plugin cache %s: %s; set XDG_CACHE_HOME to a folder that you "
        "can write to",
        folder, cause);
}

static bool still_reads(char **command, const char *source, const char *text, GError **error)
{
    g_autofree char *text_now = preprocess(command, source, error);

    return text_now && (g_str_equal(text, text_now) ||
                        refuse(error, "%s changed while it was being compiled; try again", source));
}

static bool compile(char **command, const char *source, const char *text, const char *draft,
                    GError **error)
{
    const char *const *flags = BT_WORDS("-g", "-Wall", "-Werror=implicit-function-declaration",
                                        "-Werror=incompatible-pointer-types", "-Werror=return-type",
                                        LINK_FLAGS, "-o", draft);
    g_autofree char *output = toolchain_run(command, flags, source, error);

    return output && still_reads(command, source, text, error);
}

static bool add_entry(char **command, const char *source, const char *text, const char *library,
                      GError **error)
{
    g_autofree char *folder = g_path_get_dirname(library);
    g_autofree char *draft = g_strconcat(library, ".XXXXXX", NULL);
    const int file =
        g_mkdir_with_parents(folder, 0700) == 0 ? signals_make_temporary(draft, 0600) : -1;

    if (file < 0)
        return cache_error(library, error);
    g_close(file, NULL);

    const bool done = compile(command, source, text, draft, error) &&
                      (g_rename(draft, library) == 0 || cache_error(library, error));
    if (!done)
        g_unlink(draft);
    return done;
}

/* A memo is a GVariant: the library, the stamp, and the two lists of inputs. */
#define MEMO_TYPE "(ayayaayaay)"
#define MEMO_FORMAT "(^ay^ay^aay^aay)"

static char *memo_path(const char *source)
{
    g_autofree char *setting = toolchain_setting();
    g_autofree char *folder = g_get_current_dir();
    g_autofree char *place = g_strconcat(folder, "\n", source, NULL);

    return entry_path(setting, place, "memo");
}

static char *recall(const char *path, char **digest)
{
    char *bytes = NULL;
    gsize length = 0;

    if (!g_file_get_contents(path, &bytes, &length, NULL))
        return NULL;

    g_autoptr(GVariant) memo = g_variant_ref_sink(
        g_variant_new_from_data(G_VARIANT_TYPE(MEMO_TYPE), bytes, length, FALSE, g_free, bytes));
    g_autofree char *library = NULL;
    g_autofree char *stamp = NULL;
    g_auto(Inputs) inputs = {0};
    g_variant_get(memo, MEMO_FORMAT, &library, &stamp, &inputs.own, &inputs.others);

    g_autofree char *stamp_now = inputs_stamp(&inputs);
    if (!g_str_equal(stamp, stamp_now) || !library_is_whole(library, NULL, NULL))
        return NULL;
    *digest = inputs_digest(&inputs);
    return g_steal_pointer(&library);
}

/* A memo only saves time, so it does not matter if this fails. */
static void remember(const char *path, const char *library, const char *stamp, const Inputs *inputs)
{
    g_autoptr(GVariant) memo =
        g_variant_ref_sink(g_variant_new(MEMO_FORMAT, library, stamp, inputs->own, inputs->others));

    g_file_set_contents_full(path, g_variant_get_data(memo), (gssize)g_variant_get_size(memo),
                             G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}

static char *find_or_compile(const char *source, const char *memo, char **digest, GError **error)
{
    g_auto(GStrv) command = toolchain_command(error);
    g_autofree char *text = command ? preprocess(command, source, error) : NULL;

    if (!text)
        return NULL;

    /* The stamp is taken between two readings that agree, so it is of what was read. */
    g_auto(Inputs) inputs = inputs_of(command, source, text);
    g_autofree char *stamp = inputs_stamp(&inputs);
    g_autofree char *words = g_strjoinv("\n", command);
    g_autofree char *library = entry_path(words, text, "so");

    *digest = inputs_digest(&inputs);
    if (library_is_whole(library, NULL, NULL) ? !still_reads(command, source, text, error)
                                              : !add_entry(command, source, text, library, error))
        return NULL;
    remember(memo, library, stamp, &inputs);
    return g_steal_pointer(&library);
}

char *cached_library(const char *source, char **digest, GError **error)
{
    g_autofree char *memo = memo_path(source);
    char *library = recall(memo, digest);

    return library ? library : find_or_compile(source, memo, digest, error);
}
