/* Keeping apart the uses of a plugin that has static variables. */
#pragma once

#include "plugin/plugin.h"

/* Puts a stand-in, which knows its `file`, in the place of the plugin's strategy. If the plugin has
 * static variables, each model of its problem is built by a fresh copy of `library`, and is
 * searched on one thread. Each run of its strategy has a fresh copy too. */
void use_stand_ins(Plugin *plugin, const char *file, GBytes *library);
