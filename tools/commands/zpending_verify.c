/* Keeps the link whole until verify.c exists, which then comes first in the archive and wins. */
#include "cli/command.h"

__attribute__((weak)) const Command verify_command = {.name = "(verify)", .summary = "not built yet"};
