/* A plugin with static variables is written as if it had one model and one thread to itself, so
 * that is what it gets. The system loads a file only once, but a copy has variables of its own. */
#include "plugin/copies.h"

#include "plugin/cache.h"
#include "plugin/library.h"
#include "plugin/statics.h"
#include "support/refuse.h"

#include <backtrack/private.h>
#include <errno.h>
#include <glib/gstdio.h>

typedef struct {
    BtProblem problem; /* first, so that a model leads back to its stand-in */
    BtStrategy strategy;
    GBytes *library;        /* NULL if it has no static variables, and so needs no copies */
    GModule *strategy_copy; /* or NULL, while the original serves */
    bool has_run;
} StandIn;

static GHashTable *stand_ins; /* each under the address of its strategy */

/* Loads `library` anew, and fills in the problem and strategy of that copy. */
static GModule *open_copy(GBytes *library, Plugin *parts, GError **error)
{
    g_autofree char *path = cache_draft(error);
    gsize length = 0;
    const char *bytes = g_bytes_get_data(library, &length);
    GModule *copy = NULL;

    if (!path)
        return NULL;

    /* Appending does not truncate the file, which would make some file systems wait for the disk.
     */
    FILE *file = g_fopen(path, "ab");
    const bool is_written = file && fwrite(bytes, 1, length, file) == length;

    if (file && fclose(file) == 0 && is_written)
        copy = library_open(path, parts, error);
    else
        refuse(error, "cannot write %s: %s", path, g_strerror(errno));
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
    if (has_thread_locals(stand_in->library))
        bt_keep_to_this_thread(model);
    else
        bt_keep_to_one_thread(model);
    parts.problem->build(model);
    bt_own(model, copy, close_copy); /* last, since the copy's code may free what the model owns */
}

/* Gives a strategy with static variables a fresh copy, so that it remembers no earlier run. */
static bool renew_strategy(const BtStrategy *strategy, GError **error)
{
    StandIn *stand_in = g_hash_table_lookup(stand_ins, strategy);
    Plugin parts;

    if (!stand_in || !stand_in->library)
        return true;
    if (!stand_in->has_run) {
        stand_in->has_run = true;
        return true;
    }

    GModule *copy = open_copy(stand_in->library, &parts, error);
    if (!copy)
        return false;
    stand_in->strategy.at_root = parts.strategy->at_root;
    stand_in->strategy.run = parts.strategy->run;
    stand_in->strategy.rank_variable = parts.strategy->rank_variable;
    stand_in->strategy.rank_value = parts.strategy->rank_value;
    g_clear_pointer(&stand_in->strategy_copy, close_copy);
    stand_in->strategy_copy = copy;
    return true;
}

void use_stand_ins(Plugin *plugin, const char *file, GBytes *library)
{
    StandIn *stand_in = g_new0(StandIn, 1);

    if (!stand_ins)
        stand_ins = g_hash_table_new(NULL, NULL);
    g_hash_table_insert(stand_ins, &stand_in->strategy, stand_in);
    bt_renew_plugins_with(renew_strategy);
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
