/* Giving text to a problem that reads a file. Messages call that file "in". */
#pragma once

#include "support/solving.h"

/* `words` is the problem and its parameters, with `in` for the file: "colouring in k=2". */
BtModel *model_from(const char *words, const char *text);

/* Fails the test unless the problem refuses the text with `part` in its message. */
void assert_text_refused(const char *problem, const char *text, const char *part);

/* One to a line. */
const char *warnings_of(const BtModel *model);

/* `before`, then `count` times `middle`, then `after`. */
const char *repeated(const char *before, const char *middle, int count, const char *after);
