/* A plugin with static variables is written as if it had one model and one thread to itself, so
 * that is what it gets. The system loads a file only once, but a copy has variables of its own. */
#include "plugin/copies.h"

#include "plugin/cache.h"
#include "plugin/library.h"

#include <backtrack/private.h>
#include <glib/gstdio.h>

typedef struct {
    BtProblem problem; /* first, so that a model leads back to its stand-in */
    BtStrategy strategy;
    GBytes *library;        /* NULL if it has no static variables, and so needs no copies */
    GModule *strategy_copy; /* or NULL, while the original serves */
} StandIn;

static GSList *stand_ins;

/* Loads `library` anew, and fills in the problem and strategy of that copy. */
static GModule *open_copy(GBytes *library, Plugin *parts, GError **error)
{
    g_autofree char *path = cache_draft(error);
    gsize length = 0;
    const char *bytes = g_bytes_get_data(library, &length);
    GModule *copy = NULL;

    if (!path)
        return NULL;
    if (g_file_set_contents_full(path, bytes, (gssize)length, G_FILE_SET_CONTENTS_NONE, 0600,
                                 error))
        copy = library_open(path, parts, error);
    g_unlink(path);
    return copy;
}

static void close_copy(void *copy)
{
    g_module_close(copy);
}

static void build_in_copy(BtModel *model)
{
    const StandIn *stand_in = (const StandIn *)bt_model_info(model)->problem;
    g_autoptr(GError) error = NULL;
    Plugin parts;
    GModule *copy = open_copy(stand_in->library, &parts, &error);

    if (!copy) {
        bt_refuse(model, "%s", error->message);
        return;
    }
    bt_keep_to_one_thread(model);
    parts.problem->build(model);
    bt_own(model, copy, close_copy); /* last, since the copy's code may free what the model owns */
}

void use_stand_ins(Plugin *plugin, const char *file, GBytes *library)
{
    StandIn *stand_in = g_new0(StandIn, 1);

    stand_ins = g_slist_prepend(stand_ins, stand_in);
    if (plugin->strategy) {
        stand_in->strategy = *plugin->strategy;
        stand_in->strategy.file = g_intern_string(file);
        plugin->strategy = &stand_in->strategy;
    }
    if (!*plugin->statics)
        return;
    stand_in->library = g_bytes_ref(library);
    if (plugin->problem) {
        stand_in->problem = *plugin->problem;
        stand_in->problem.build = build_in_copy;
        plugin->problem = &stand_in->problem;
    }
}

static bool renew_strategy(StandIn *stand_in, GError **error)
{
    Plugin parts;
    GModule *copy = open_copy(stand_in->library, &parts, error);

    if (!copy)
        return false;

    const char *file = stand_in->strategy.file;
    stand_in->strategy = *parts.strategy;
    stand_in->strategy.file = file;
    g_clear_pointer(&stand_in->strategy_copy, close_copy);
    stand_in->strategy_copy = copy;
    return true;
}

bool renew_strategies(GError **error)
{
    for (GSList *link = stand_ins; link; link = link->next) {
        StandIn *stand_in = link->data;

        if (stand_in->library && stand_in->strategy.name && !renew_strategy(stand_in, error))
            return false;
    }
    return true;
}
