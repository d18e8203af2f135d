/* What the program tells the shell as it ends. */
#pragma once

typedef enum {
    EXIT_DONE = 0,
    EXIT_NEGATIVE = 1, /* no solution, or a fault found */
    EXIT_BAD_INPUT = 2,
    EXIT_STOPPED = 3, /* by a limit; for Ctrl-C see signals.h */
} ExitStatus;
