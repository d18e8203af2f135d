/* Keeps the link whole until solve.c exists, which then comes first in the archive and wins. */
#include "cli/command.h"

__attribute__((weak)) const Command solve_command = {.name = "(solve)", .summary = "not built yet"};
