/* Keeping apart the uses of a plugin that has static variables. */
#pragma once

#include "plugin/plugin.h"

/* Puts stand-ins in the place of the plugin's problem and strategy. Each model of the problem is
 * built by a fresh copy of `library`, and is searched on one thread. */
void use_copies(Plugin *plugin, GBytes *library);

/* Gives each such strategy a fresh copy, so that it remembers nothing of an earlier instance. */
bool renew_strategies(GError **error);
