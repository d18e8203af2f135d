/* Keeps the link whole until merge.c exists, which then comes first in the archive and wins. */
#include "cli/command.h"

__attribute__((weak)) const Command merge_command = {.name = "(merge)", .summary = "not built yet"};
