/* The words under the boards of a strip.  */
#pragma once

#include "commands/trace/trace.h"

const char *say_caption(const Trace *trace, const Step *step, const Position *position);

/* Does each rejected value get a board? It does if a dot cannot stand for it, and there are few. */
bool shows_each_rejection(const BtModel *model, int var);
