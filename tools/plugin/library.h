/* Opening a shared library that claims to be a plugin. Errors do not name the file. */
#pragma once

#include "plugin/plugin.h"

#include <gmodule.h>

/* Opens the library at `path`, and fills in the plugin's problem and strategy. */
GModule *library_open(const char *path, Plugin *plugin, GError **error);
