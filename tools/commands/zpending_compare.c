/* Keeps the link whole until compare.c exists, which then comes first in the archive and wins. */
#include "cli/command.h"

__attribute__((weak)) const Command compare_command = {.name = "(compare)", .summary = "not built yet"};
