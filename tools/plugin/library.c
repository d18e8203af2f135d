/* Opens a plugin's library through GModule, and refuses one that is foreign, stale or
 * incomplete. */
#include "plugin/library.h"

#include "support/refuse.h"

/* The library was compiled against the headers of another release. */
static bool refuse_stale(const char *path, GError **error)
{
    g_autofree char *name = plugin_name(path);
    g_autofree char *file = g_strconcat(name, ".c", NULL);
    g_autofree char *source = g_shell_quote(file);
    g_autofree char *library = g_shell_quote(path);

    return refuse(error,
                  "it was built for another version of backtrack; build it again from its source, "
                  "as in `cc -shared -fPIC %s $(pkg-config --cflags --libs backtrack) -o %s`",
                  source, library);
}

/* The library checks a definition in full when it is used. This much is checked as it is loaded,
 * because `list` never uses one, and `verify` must refuse it, not run it and report a fault. */
static bool check_definition(const char *macro, const char *name, const char *flaw, GError **error)
{
    if (!name || !*name)
        return refuse(error, "%s has no .name", macro);
    return !flaw || refuse(error, "%s has %s", macro, flaw);
}

static const char *flaw_in_strategy(const BtStrategy *strategy)
{
    const bool ranks = strategy->rank_variable || strategy->rank_value;

    if (strategy->run)
        return ranks ? "both .run and a rank; an ordering needs its own file" : NULL;
    return ranks ? NULL : "no .run, .rank_variable or .rank_value function";
}

static bool check_parts(const char *path, const Plugin *plugin, GError **error)
{
    const BtProblem *problem = plugin->problem;
    const BtStrategy *strategy = plugin->strategy;

    if (!problem && !strategy)
        return refuse(error, "not a backtrack plugin: it has no BT_PROBLEM or BT_STRATEGY");
    if ((problem && problem->version != BT_INTERFACE_VERSION) ||
        (strategy && strategy->version != BT_INTERFACE_VERSION))
        return refuse_stale(path, error);
    if (problem && !check_definition("BT_PROBLEM", problem->name,
                                     problem->build ? NULL : "no .build function", error))
        return false;
    return !strategy ||
           check_definition("BT_STRATEGY", strategy->name, flaw_in_strategy(strategy), error);
}

static const void *symbol_in(GModule *module, const char *name)
{
    void *symbol = NULL;

    g_module_symbol(module, name, &symbol);
    return symbol;
}

GModule *library_open(const char *path, Plugin *plugin, GError **error)
{
    /* Binding every name now turns a missing function into an error, not a crash later on. */
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    GModule *module = g_module_open(absolute, G_MODULE_BIND_LOCAL);

    if (!module) {
        /* The system's words start with the path, which may be the cache's. */
        g_autoptr(GString) message = g_string_new(g_module_error());

        g_string_replace(message, absolute, "cannot be loaded", 1);
        if (strstr(message->str, "symbol: bt_") || strstr(message->str, "libbacktrack.so"))
            refuse_stale(path, error);
        else
            refuse(error, "%s", message->str);
        return NULL;
    }
    plugin->problem = symbol_in(module, "bt_this_problem");
    plugin->strategy = symbol_in(module, "bt_this_strategy");
    return check_parts(path, plugin, error) ? module : NULL;
}
