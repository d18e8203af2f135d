/* A problem's parameters, and the arguments that a user gives for them. */
#pragma once

#include "model/model.h"

/* False if the declarations break a rule of puzzle.h. */
bool params_are_sound(const BtProblem *problem, GError **error);
/* A parameter's place in the declarations, or -1. */
int param_index(const BtProblem *problem, const char *name);

/* These two refuse the model if an argument does not suit its parameter. */
void arguments_parse(BtModel *model, const char *const *words);
bool argument_set(BtModel *model, int param, const char *text, bool typed);
