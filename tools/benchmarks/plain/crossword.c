/* The fillings of an open grid of N by N, with no word twice. It goes cell by cell, and follows
 * each row and column down a tree of the words' letters. */
#include "plain.h"

enum { MOST = 8, LETTERS = 26, NODES = 1 << 18 };
static int child[NODES][LETTERS];
static bool is_used[NODES];

static long count(int n, int cell, int across, int *down)
{
    const int column = cell % n, above = down[column], before = column == 0 ? 0 : across;
    long total = cell == n * n ? 1 : 0;

    for (int letter = 0; letter < LETTERS && cell < n * n; letter++) {
        const int a = child[before][letter], d = child[above][letter];
        const bool ends_row = column == n - 1, ends_column = cell >= n * (n - 1);

        if (!a || !d || is_used[a] || is_used[d] || (ends_row && a == d))
            continue;
        is_used[a] |= ends_row;
        is_used[d] |= ends_column;
        down[column] = d;
        total += count(n, cell + 1, a, down);
        is_used[a] = is_used[d] = false;
    }
    down[column] = above;
    return total;
}

static long answer(int n)
{
    char word[MOST + 1];

    for (int nodes = 1; scanf("%8s", word) == 1;)
        for (int i = 0, node = 0; i < n; node = child[node][word[i++] - 'a'])
            if (!child[node][word[i] - 'a'])
                child[node][word[i] - 'a'] = nodes++;
    return count(n, 0, 0, (int[MOST]){0});
}
