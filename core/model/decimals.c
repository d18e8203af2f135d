/* Scores that stand for decimals. The search sees only whole numbers. */
#include "model/model.h"

#include <backtrack/private.h>

BtDecimal bt_decimal(gint64 scaled, int places)
{
    BtDecimal decimal;

    for (; places > 0 && scaled % 10 == 0; places--)
        scaled /= 10;

    /* A fraction has a 0 before its point, and a sign takes one place of the width. */
    const int width = places + (scaled < 0 ? 2 : 1);
    const int length =
        g_snprintf(decimal.text, sizeof decimal.text, "%0*" G_GINT64_FORMAT, width, scaled);

    if (places > 0) {
        char *point = decimal.text + length - places;

        memmove(point + 1, point, places + 1);
        *point = '.';
    }
    return decimal;
}

void bt_scale_scores(BtModel *model, int places)
{
    model->score_places = places;
}

BtDecimal bt_score_text(const BtModel *model, gint64 score)
{
    return bt_decimal(score, model->score_places);
}
