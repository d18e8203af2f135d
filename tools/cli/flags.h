/* Sorting a command line into flags and words, and the --help that lists the flags. */
#pragma once

#include "cli/command.h"

/* Stores the flags' values where `entries` say, and returns the other words. argv[0] is skipped.
 * With --help, prints the help and exits. */
char **flags_parse(const Command *command, const GOptionEntry *entries, int argc, char **argv,
                   GError **error);
