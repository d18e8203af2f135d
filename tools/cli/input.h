/* Standard input and pipes, for the commands that do more than hand them to a problem. */
#pragma once

#include "cli/request.h"

/* Is it "-", or a pipe such as the shell's <(...) gives? */
bool is_stream(const char *word);

/* Is PROBLEM, or one of its parameters, "-"? */
bool request_reads_standard_input(const Request *request);

/* A file, or for "-" standard input, as bt_read_text gives it. It lasts until the run ends. */
const char *read_text_file(const char *path, GError **error);

/* As bt_model_new, but a file that the run has read is not read again. */
BtModel *new_model(const BtProblem *problem, char **arguments, guint32 seed, GError **error);

/* Reads each pipe among the words now, so that child processes all have its text. */
bool request_read_streams(const Request *request, GError **error);
