/* Standard input, for the commands that do more with it than hand it to a problem. */
#pragma once

#include "cli/request.h"

/* Is PROBLEM, or one of its parameters, "-"? */
bool request_reads_standard_input(const Request *request);

/* All of it, up to BT_MAX_FILE_BYTES. */
GString *read_standard_input(GError **error);

/* A pipe can be read only once. This puts a nameless file with the same bytes in its place. */
bool spool_standard_input(GError **error);
