/* What the parts of finding bounds share. bounds.c has the queue, bound_rules.c says what each
 * builtin implies, and equations.c what several equations imply together. */
#pragma once

#include "languages/flatzinc/builtins.h"

__extension__ typedef __int128 Wide;

/* The divisor is positive. */
static inline Wide divided_down(Wide number, Wide divisor)
{
    return number >= 0 ? number / divisor : (number - divisor + 1) / divisor;
}

typedef struct Bounder Bounder;

Interval bounds_of(const Bounder *bounder, const Term *term);
/* Keeps a term from `low` to `high`. A bound too far to keep is weakened, never strengthened. */
void narrow_term(Bounder *bounder, const Term *term, Wide low, Wide high);

/* Narrows the call's arguments by one another's bounds. */
void bound_call(Bounder *bounder, const Call *call);
/* Narrows the variables that are still open, by the linear equations among the calls. */
void bound_by_equations(Bounder *bounder, const GPtrArray *calls);
