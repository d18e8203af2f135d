/* Keeps the link whole until trace.c exists, which then comes first in the archive and wins. */
#include "cli/command.h"

__attribute__((weak)) const Command trace_command = {.name = "(trace)", .summary = "not built yet"};
