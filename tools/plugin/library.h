/* Opening a shared library that claims to be a plugin. Errors do not name the file. */
#pragma once

#include "plugin/plugin.h"

/* Is the file a shared library with all its bytes? `digest`, unless NULL, gets their hash. */
bool library_is_whole(const char *path, char **digest, GError **error);

/* Opens a whole library, and fills in the plugin's problem and strategy. */
bool library_open(const char *path, Plugin *plugin, GError **error);
