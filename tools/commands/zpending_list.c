/* Keeps the link whole until list.c exists, which then comes first in the archive and wins. */
#include "cli/command.h"

__attribute__((weak)) const Command list_command = {.name = "(list)", .summary = "not built yet"};
