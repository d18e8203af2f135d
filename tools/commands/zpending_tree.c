/* Keeps the link whole until tree.c exists, which then comes first in the archive and wins. */
#include "cli/command.h"

__attribute__((weak)) const Command tree_command = {.name = "(tree)", .summary = "not built yet"};
