/* Compiling a plugin's source, once for each thing it has ever said. */
#pragma once

#include <glib.h>

/* The path of the library made from `source`. `digest` gets a hash of it and its own headers. */
char *cached_library(const char *source, char **digest, GError **error);
