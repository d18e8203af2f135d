/* The files that a plugin is compiled from. */
#pragma once

#include "plugin/plugin.h"

/* Appends to `facts` a text that changes whenever the source does, or a header that `rule` lists.
 * That is the make rule which `command` prints for -M. `digest` gets a hash of what the author
 * wrote, and of nothing that belongs to this machine. */
bool describe_inputs(GString *facts, Digest digest, char **command, const char *source,
                     const char *rule, GError **error);
