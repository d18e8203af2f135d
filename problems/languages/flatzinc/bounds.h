/* What the two halves of finding bounds share. bounds.c has the queue, and bound_rules.c says what
 * each builtin implies. */
#pragma once

#include "languages/flatzinc/builtins.h"

__extension__ typedef __int128 Wide;

typedef struct Bounder Bounder;

Interval bounds_of(const Bounder *bounder, const Term *term);
/* Keeps a term from `low` to `high`. A bound too far to keep is weakened, never strengthened. */
void narrow_term(Bounder *bounder, const Term *term, Wide low, Wide high);

/* Narrows the call's arguments by one another's bounds. */
void bound_call(Bounder *bounder, const Call *call);
