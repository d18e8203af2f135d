/* Asking MiniZinc about a model: first what it declares, and then for its flat form. */
#pragma once

#include "languages/flatzinc/flatzinc.h"

#include <json-glib/json-glib.h>

/* ---- driver.c ---- */

/* What one run of MiniZinc wrote. */
typedef struct {
    char *output, *messages, *flat;
} Reply;

void reply_clear(Reply *reply);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reply, reply_clear)

/* Runs it with those words, and with `input` as its standard input. */
bool minizinc_run(const MiniZincSetup *setup, const GPtrArray *words, const char *input,
                  Reply *reply, GError **error);

/* ---- interface.c ---- */

/* What the model in those files declares: the members "input", "output" and "included_files" of
 * MiniZinc's interface, and "vars", with the type of every name. NULL on an error. */
JsonObject *minizinc_interface(const MiniZincSetup *setup, const GPtrArray *files, GError **error);

/* Items of MiniZinc that make the flat model name each of the model's variables. */
char *minizinc_naming_items(JsonObject *interface);
