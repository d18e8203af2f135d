/* What the built-in problems and the tools need from the library, beyond what a plugin does.
 * This header is not installed, and nothing in it is promised. */
#pragma once

#include <backtrack.h>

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
