/* Compiling a plugin's source, once for each thing it has ever said. */
#pragma once

#include "plugin/plugin.h"

/* The path of the library made from `source`. `digest` gets a hash of it and its own headers. */
char *cached_library(const char *source, Digest digest, GError **error);

/* Makes an empty file in the cache, which a signal removes, and gives its path. No other file has
 * had that path. */
char *cache_draft(GError **error);
