/* The small services of base.h. */
#include <backtrack.h>

#include <string.h>

GQuark bt_error_quark(void)
{
    return g_quark_from_static_string("bt-error-quark");
}

char *bt_count_to_string(BtCount count)
{
    GString *digits = g_string_new(NULL);

    do {
        g_string_prepend_c(digits, (char)('0' + (int)(count % 10)));
        count /= 10;
    } while (count > 0);
    return g_string_free(digits, FALSE);
}

enum { LONGEST_WORD = 40 };

/* Insertions, deletions, changes and swaps of neighbours, ignoring case. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};

    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const bool same = g_ascii_tolower(a[i - 1]) == g_ascii_tolower(b[j - 1]);
            const int by_gap = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            cost[i][j] = MIN(by_gap, cost[i - 1][j - 1] + !same);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a_length][b_length];
}

const char *bt_nearest_word(const char *word, const char *const *candidates)
{
    const int length = (int)strnlen(word, LONGEST_WORD + 1);
    const char *nearest = NULL;
    int least = 2 + length / 4; /* anything this far off is another word, not a slip */

    for (; *candidates && length > 0 && length <= LONGEST_WORD; candidates++) {
        const int other_length = (int)strnlen(*candidates, LONGEST_WORD);
        int distance = edit_distance(word, length, *candidates, other_length);

        if (length >= 3 && g_str_has_prefix(*candidates, word))
            distance = MIN(distance, 1);
        if (distance < least && distance < MAX(length, other_length)) {
            least = distance;
            nearest = *candidates;
        }
    }
    return nearest;
}
