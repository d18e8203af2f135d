/* The words under the boards of a strip. Free them with g_free. */
#pragma once

#include "commands/trace/trace.h"
#include "draw/boards/board.h"

/* (a) to (z), then (aa). */
char *letter_of(guint index);
char *caption_of(const Trace *trace, const Step *step, const Position *position);

/* Does each rejected value get a board? It does if a dot cannot stand for it, and there are few. */
bool shows_each_rejection(const BtModel *model, int var);
