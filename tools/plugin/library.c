/* Opens a plugin's library through GModule, and refuses one that is foreign, cut short, too new or
 * incomplete. The library checks the details of a problem or strategy when it is used. */
#include "plugin/library.h"

#include <gmodule.h>
#ifdef __ELF__
#include <link.h>
#endif

static bool reject(GError **error, const char *why)
{
    g_set_error_literal(error, BT_ERROR, BT_ERROR_PLUGIN, why);
    return false;
}

/* The system maps an ELF file without looking at its length, and dies of SIGBUS if it is short. */
static const char *flaw_in(G_GNUC_UNUSED const char *bytes, gsize length)
{
#ifdef __ELF__
    const char *const cut_short = "the library is truncated; copy or build it again";
    ElfW(Ehdr) header;
    ElfW(Phdr) segment;

    if (length < SELFMAG || memcmp(bytes, ELFMAG, SELFMAG) != 0)
        return "not a shared library";
    if (length < sizeof header)
        return cut_short;
    memcpy(&header, bytes, sizeof header);
    if (header.e_type != ET_DYN || header.e_phentsize != sizeof segment)
        return "not a shared library for this kind of computer";
    if (header.e_shoff > length || header.e_shnum * sizeof(ElfW(Shdr)) > length - header.e_shoff ||
        header.e_phoff > length || header.e_phnum * sizeof segment > length - header.e_phoff)
        return cut_short;
    for (size_t i = 0; i < header.e_phnum; i++) {
        memcpy(&segment, bytes + header.e_phoff + i * sizeof segment, sizeof segment);
        if (segment.p_offset > length || segment.p_filesz > length - segment.p_offset)
            return cut_short;
    }
#endif
    return length == 0 ? "not a shared library" : NULL;
}

bool library_is_whole(const char *path, char **digest, GError **error)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, error);

    if (!file)
        return false;

    const char *bytes = g_mapped_file_get_contents(file);
    const gsize length = g_mapped_file_get_length(file);
    const char *flaw = flaw_in(bytes, length);

    if (flaw)
        return reject(error, flaw);
    if (digest)
        *digest = g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)bytes, length);
    return true;
}

static bool check_version(int version, GError **error)
{
    if (version < 1)
        return reject(error, "the plugin has no version; define it with BT_PROBLEM or BT_STRATEGY");
    if (version <= BT_INTERFACE_VERSION)
        return true;
    g_set_error(error, BT_ERROR, BT_ERROR_PLUGIN,
                "the plugin is too new: it needs interface version %d, and this backtrack has %d",
                version, BT_INTERFACE_VERSION);
    return false;
}

static bool check_problem(const BtProblem *problem, GError **error)
{
    if (!check_version(problem->version, error))
        return false;
    if (!problem->name || !*problem->name)
        return reject(error, "BT_PROBLEM has no .name");
    return problem->build || reject(error, "BT_PROBLEM has no .build function");
}

static bool check_strategy(const BtStrategy *strategy, GError **error)
{
    if (!check_version(strategy->version, error))
        return false;
    if (!strategy->name || !*strategy->name)
        return reject(error, "BT_STRATEGY has no .name");

    const bool ranks = strategy->rank_variable || strategy->rank_value;
    if (strategy->run && ranks)
        return reject(error,
                      "BT_STRATEGY has both .run and a rank; an ordering needs its own file");
    return strategy->run || ranks ||
           reject(error, "BT_STRATEGY has no .run, .rank_variable or .rank_value function");
}

static bool find_parts(GModule *module, Plugin *plugin, GError **error)
{
    void *problem = NULL, *strategy = NULL;

    g_module_symbol(module, "bt_this_problem", &problem);
    g_module_symbol(module, "bt_this_strategy", &strategy);
    plugin->problem = problem;
    plugin->strategy = strategy;
    if (!problem && !strategy)
        return reject(error, "not a backtrack plugin: it has no BT_PROBLEM or BT_STRATEGY");
    return (!problem || check_problem(problem, error)) &&
           (!strategy || check_strategy(strategy, error));
}

/* The system's words, without the path that they start with, which may be the cache's. */
static bool refuse_to_load(const char *path, const char *message, GError **error)
{
    if (g_str_has_prefix(message, path) && g_str_has_prefix(message + strlen(path), ": "))
        message += strlen(path) + 2;
    g_set_error(error, BT_ERROR, BT_ERROR_PLUGIN, "cannot be loaded: %s%s", message,
                strstr(message, "symbol: bt_") ? " (was it made for a newer backtrack?)" : "");
    return false;
}

bool library_open(const char *path, Plugin *plugin, GError **error)
{
    /* Binding every name now turns a missing function into an error, not a crash later on. */
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    GModule *module = g_module_open(absolute, G_MODULE_BIND_LOCAL);

    if (module)
        return find_parts(module, plugin, error);

    /* If the cause is that the plugin is too new, only a lazy opening can tell. */
    g_autofree char *message = g_strdup(g_module_error());
    module = g_module_open(absolute, G_MODULE_BIND_LOCAL | G_MODULE_BIND_LAZY);
    if (module) {
        const bool sound = find_parts(module, plugin, error);

        g_module_close(module);
        if (!sound)
            return false;
    }
    return refuse_to_load(absolute, message, error);
}
