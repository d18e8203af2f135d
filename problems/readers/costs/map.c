/* A map for cities that have distances and no coordinates, by stress majorisation (de Leeuw, 1977).
 * It is only for the picture: few tables of distances fit a plane exactly. */
#include "readers/costs/costs.h"

#include <complex.h>
#include <math.h>

enum { ROUNDS = 60, MOST_PULLS = 500000 }; /* a large map gets fewer rounds */

static double distance(const Costs *costs, int a, int b)
{
    return a == b ? 0 : (double)(cost_at(costs, a, b) + cost_at(costs, b, a)) / 2;
}

static int farthest_from(const Costs *costs, int city)
{
    int farthest = city;

    for (int other = 0; other < costs->rows; other++)
        if (distance(costs, city, other) > distance(costs, city, farthest))
            farthest = other;
    return farthest;
}

/* A first guess: two cities that are far apart give the x axis, and the rest lie on one side of it
 * or the other, whichever better suits their distance from the city that is farthest from it. */
static void triangulate(const Costs *costs, double complex *places)
{
    const int west = farthest_from(costs, 0), east = farthest_from(costs, west);
    const double width = MAX(distance(costs, west, east), 1);
    int north = 0;

    for (int city = 0; city < costs->rows; city++) {
        const double a = distance(costs, city, west), b = distance(costs, city, east);
        const double x = (a * a - b * b + width * width) / (2 * width);

        places[city] = x + I * sqrt(fabs(a * a - x * x));
        north = cimag(places[city]) > cimag(places[north]) ? city : north;
    }
    for (int city = 0; city < costs->rows; city++) {
        const double wanted = distance(costs, city, north);

        if (fabs(cabs(conj(places[city]) - places[north]) - wanted) <
            fabs(cabs(places[city] - places[north]) - wanted))
            places[city] = conj(places[city]);
    }
}

/* Each other city would have this one at the right distance. It goes to the mean of those spots. */
static double complex better_place(const Costs *costs, const double complex *places, int city)
{
    double complex sum = 0;

    for (int other = 0; other < costs->rows; other++) {
        const double complex gap = places[city] - places[other];

        sum += places[other] + distance(costs, city, other) * gap / MAX(cabs(gap), 1e-9);
    }
    return sum / costs->rows;
}

bool guess_map(const Costs *costs, double *x, double *y)
{
    const int n = costs->rows;
    double complex places[COSTS_MAX_SIZE] = {0};

    for (int i = 0; i < n * n; i++)
        if (i / n != i % n && (costs->entries[i] == NO_EDGE || costs->entries[i] <= 0))
            return false;
    triangulate(costs, places);
    for (int i = 0; i < MIN(ROUNDS * n, MOST_PULLS / n); i++)
        places[i % n] = better_place(costs, places, i % n);
    for (int city = 0; city < n; city++) {
        x[city] = creal(places[city]);
        y[city] = cimag(places[city]);
    }
    return true;
}
