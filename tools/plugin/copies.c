/* A plugin with static variables is written as if it had one model and one thread to itself, so
 * that is what it gets. The system loads a file only once, but a copy has variables of its own. */
#include "plugin/copies.h"

#include "support/refuse.h"

#include <backtrack/private.h>
#include <errno.h>
#include <glib/gstdio.h>
#include <gmodule.h>

typedef struct {
    BtProblem problem; /* first, so that a model leads back to its stand-in */
    BtStrategy strategy;
    GBytes *library;
    GModule *strategy_copy; /* or NULL, while the original serves */
} StandIn;

static GSList *stand_ins;

static GModule *open_copy(GBytes *library, GError **error)
{
    static unsigned copies; /* in the name, since the system knows a loaded file by that */
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "backtrack", NULL);
    g_autofree char *path = g_strdup_printf("%s/copy-%u-XXXXXX.so", folder, copies++);
    const int file = g_mkdir_with_parents(folder, 0700) == 0 ? g_mkstemp(path) : -1;
    GModule *copy = NULL;

    if (file < 0) {
        refuse(error, "cannot write to the plugin cache %s: %s", folder, g_strerror(errno));
        return NULL;
    }
    g_close(file, NULL);
    if (g_file_set_contents_full(path, g_bytes_get_data(library, NULL),
                                 (gssize)g_bytes_get_size(library), G_FILE_SET_CONTENTS_NONE, 0600,
                                 error)) {
        copy = g_module_open(path, G_MODULE_BIND_LOCAL);
        if (!copy)
            refuse(error, "cannot load another copy of the plugin: %s", g_module_error());
    }
    g_unlink(path);
    return copy;
}

static const void *symbol_in(GModule *copy, const char *name)
{
    void *symbol = NULL;

    g_module_symbol(copy, name, &symbol);
    return symbol;
}

static void close_copy(void *copy)
{
    g_module_close(copy);
}

static void build_in_copy(BtModel *model)
{
    const StandIn *stand_in = (const StandIn *)bt_model_info(model)->problem;
    g_autoptr(GError) error = NULL;
    GModule *copy = open_copy(stand_in->library, &error);

    if (!copy) {
        bt_refuse(model, "%s", error->message);
        return;
    }

    const BtProblem *problem = symbol_in(copy, "bt_this_problem");
    bt_keep_to_one_thread(model);
    problem->build(model);
    bt_own(model, copy, close_copy); /* last, since the copy's code may free what the model owns */
}

void use_copies(Plugin *plugin, GBytes *library)
{
    StandIn *stand_in = g_new0(StandIn, 1);

    stand_in->library = g_bytes_ref(library);
    stand_ins = g_slist_prepend(stand_ins, stand_in);
    if (plugin->problem) {
        stand_in->problem = *plugin->problem;
        stand_in->problem.build = build_in_copy;
        plugin->problem = &stand_in->problem;
    }
    if (plugin->strategy) {
        stand_in->strategy = *plugin->strategy;
        plugin->strategy = &stand_in->strategy;
    }
}

static bool renew_strategy(StandIn *stand_in, GError **error)
{
    GModule *copy = open_copy(stand_in->library, error);

    if (!copy)
        return false;
    stand_in->strategy = *(const BtStrategy *)symbol_in(copy, "bt_this_strategy");
    g_clear_pointer(&stand_in->strategy_copy, close_copy);
    stand_in->strategy_copy = copy;
    return true;
}

bool renew_strategies(GError **error)
{
    for (GSList *link = stand_ins; link; link = link->next) {
        StandIn *stand_in = link->data;

        if (stand_in->strategy.name && !renew_strategy(stand_in, error))
            return false;
    }
    return true;
}
