/* The built-in problems. The build lists every NAME.c and NAME/NAME.c of this folder. */
#pragma once

#include <backtrack.h>

/* In alphabetical order, and ending with NULL. */
extern const BtProblem *const builtin_problems[];
