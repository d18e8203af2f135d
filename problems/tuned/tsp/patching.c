/* A first tour, by patching cycles together (Karp, 1979). The cheapest assignment of a next city to
 * each city is a few cycles, and with one-way costs it is often nearly a tour. If each city is a
 * cycle by itself, this is the usual insertion of one city after another. */
#include "tours.h"

/* Joins a cycle to those that have a lower first city, by the cheapest exchange of two edges. */
static void patch(const Costs *costs, int *next, const int *first_of, int first)
{
    gint64 least = G_MAXINT64;
    int best_a = 0, best_b = first;

    for (int b = first; b < costs->rows; b++)
        for (int a = 0; a < costs->rows && first_of[b] == first; a++) {
            if (first_of[a] >= first)
                continue;

            const gint64 added = price_at(costs, a, next[b]) + price_at(costs, b, next[a]) -
                                 price_at(costs, a, next[a]) - price_at(costs, b, next[b]);

            if (added < least) {
                least = added;
                best_a = a;
                best_b = b;
            }
        }

    const int after_a = next[best_a];

    next[best_a] = next[best_b];
    next[best_b] = after_a;
}

void patch_cycles(const Costs *costs, int *next)
{
    g_autofree int *first_of = g_new(int, costs->rows); /* the lowest city of each one's cycle */

    for (int city = 0; city < costs->rows; city++) {
        first_of[city] = city;
        for (int other = next[city]; other != city; other = next[other])
            first_of[city] = MIN(first_of[city], other);
    }
    for (int city = 1; city < costs->rows; city++)
        if (first_of[city] == city)
            patch(costs, next, first_of, city);
}
