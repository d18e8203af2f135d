/* Keeps the link whole until check.c exists, which then comes first in the archive and wins. */
#include "cli/command.h"

__attribute__((weak)) const Command check_command = {.name = "(check)", .summary = "not built yet"};
