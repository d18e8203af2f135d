/* `backtrack tree`, for another command to call. */
#pragma once

#include "cli/request.h"

/* Draws the request's search of `model`, as `tree` does when it has no flags of its own. */
ExitStatus draw_plain_tree(Request *request, BtModel *model, GError **error);
