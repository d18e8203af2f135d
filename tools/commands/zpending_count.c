/* Keeps the link whole until count.c exists, which then comes first in the archive and wins. */
#include "cli/command.h"

__attribute__((weak)) const Command count_command = {.name = "(count)", .summary = "not built yet"};
