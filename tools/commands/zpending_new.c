/* Keeps the link whole until new.c exists, which then comes first in the archive and wins. */
#include "cli/command.h"

__attribute__((weak)) const Command new_command = {.name = "(new)", .summary = "not built yet"};
