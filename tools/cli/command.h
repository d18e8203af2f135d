/* A subcommand of `backtrack`. Each is one file in tools/commands. */
#pragma once

#include <backtrack.h>

typedef enum {
    EXIT_DONE = 0,
    EXIT_NEGATIVE = 1, /* no solution, or a fault found */
    EXIT_BAD_INPUT = 2,
    EXIT_STOPPED = 3, /* by a limit or Ctrl-C */
} ExitStatus;

typedef struct {
    const char *name;
    const char *usage;    /* what follows the name: "PROBLEM [PARAM...]" */
    const char *summary;  /* one line */
    const char *examples; /* indented lines for --help */
    /* argv[0] is the command's name. If it sets `error`, main prints that. */
    ExitStatus (*run)(int argc, char **argv, GError **error);
} Command;

extern const Command list_command, solve_command, count_command, check_command, tree_command,
    trace_command, compare_command, new_command, verify_command, merge_command;
