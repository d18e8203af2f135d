/* What the built-in problems and the tools need from the library, beyond what a plugin does.
 * This header is not installed, and nothing in it is promised. */
#pragma once

#include <backtrack.h>

/* Says that the model's callbacks may write to memory that they share, so that a count must not
 * run them on several threads. */
BT_API void bt_keep_to_one_thread(BtModel *model);

/* ---- Integers that an int cannot hold ---- */

/* The value of a derived variable in a solution. It must rest on no local variable. */
BT_API gint64 bt_derived_value(const BtModel *model, const int *values, int var);

/* Do the variables' ranges hold every solution that scores at least as well as this? */
typedef bool (*BtCovers)(const void *data, gint64 score);

/* Says that the problem may have solutions beyond the ranges that its variables were given. A run
 * then proves no count and no lack of solutions, and only an optimum that `covers` vouches for. */
BT_API void bt_assume_ranges(BtModel *model, BtCovers covers, const void *data);

/* ---- Decimals. They are exact: a problem scales them to whole numbers, and people are shown the
 * units that they wrote. ---- */

#define BT_MAX_PLACES 6

/* A number in writing. It is returned by value, so there is nothing to free. */
typedef struct {
    char text[24];
} BtDecimal;

/* `scaled` divided by 10 to the power of `places`, with no trailing zeros: 6250 and 2 give 62.5. */
BT_API BtDecimal bt_decimal(gint64 scaled, int places);

/* Says that the model's scores and bounds are scaled by this many places. */
BT_API void bt_scale_scores(BtModel *model, int places);

/* A score or bound of the model, in the user's units. */
BT_API BtDecimal bt_score_text(const BtModel *model, gint64 score);

/* ---- Files. Each is read once, since a pipe cannot be read again for the next model. ---- */

/* An empty table from paths to their texts. Unref it. */
BT_API GHashTable *bt_texts_new(void);

/* A file's text, as bt_read_text gives it. It is kept in `texts`. NULL on an error. */
BT_API const char *bt_read_once(GHashTable *texts, const char *path, GError **error);

/* As bt_model_new, but the files that the problem reads are shared through `texts`. */
BT_API BtModel *bt_model_new_sharing(GHashTable *texts, const BtProblem *problem,
                                     const char *const *arguments, guint32 seed, GError **error);

/* ---- Lists of numbers ---- */

/* A regular expression for a comma that may mark thousands, and not the end of a number. The list
 * 5,100,200 has none. These do: 1,000 and 1,500, 20 and 20, 1,500 and the whole list 1,500,2,500.
 */
#define BT_THOUSANDS_COMMA                                                                         \
    "\\b\\d{1,3}\\K,(0\\d\\d\\b|\\d{3}, )|, -?\\d{1,3}\\K,\\d{3}\\b|"                              \
    "(^|\\{) *\\d\\K,\\d{3}(,\\d,\\d{3})+ *($|\\})"
