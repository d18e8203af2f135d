/* Keeping apart the uses of a plugin that has static variables. */
#pragma once

#include "plugin/plugin.h"

/* Puts a stand-in, which knows its `file`, in the place of the plugin's strategy. If the plugin has
 * static variables, each model of its problem is built by a fresh copy of `library`, and is
 * searched on one thread. */
void use_stand_ins(Plugin *plugin, const char *file, GBytes *library);

/* Gives each strategy with static variables a fresh copy, so that it remembers nothing of an
 * earlier instance. It changes the stand-in, so callers must keep that and not a duplicate. */
bool renew_strategies(GError **error);
