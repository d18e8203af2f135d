/* The instances that `verify` tries. Lists hold Case pointers, and own them. */
#pragma once

#include "cli/request.h"

typedef struct {
    const BtProblem *problem;
    const char *word; /* what the user calls the problem: its name, or its file */
    char **arguments;
    guint32 seed;
    double size;       /* for sorting */
    const char *order; /* of the variables, if the user has given one */
} Case;

/* The one instance that the user named. If there are no arguments, the examples of `source`;
 * without any, the lowest values of its first whole-number parameter. */
GPtrArray *cases_of_problem(const Request *request, const BtProblem *source);

/* The examples of every built-in problem, and some that are meant to trip a strategy up. Random
 * ones come under many seeds. The smallest is first. */
GPtrArray *cases_for_strategy(guint32 seed);

/* Instances like this one, but with a lower number or a shorter list, the smallest first. */
GPtrArray *cases_smaller_than(const Case *large);

/* The line to type for `command` on this instance. `strategy` may be NULL. */
GString *case_command(const Case *instance, const char *command, const char *strategy);

/* The logarithm of the number of full assignments. */
double size_of_model(const BtModel *model);
