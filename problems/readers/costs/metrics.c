/* The distance functions of TSPLIB (Reinelt, 1991). Each rounds in its own way, and the published
 * optima depend on it. Coordinates come in threes; in a plane, the third is 0. */
#include "readers/costs/reader.h"

static double nearest(double length)
{
    return floor(length + 0.5);
}

static double squared(const double *from, const double *to)
{
    return pow(from[0] - to[0], 2) + pow(from[1] - to[1], 2) + pow(from[2] - to[2], 2);
}

static double straight(const double *from, const double *to)
{
    return sqrt(squared(from, to));
}

const Metric exact_metric = {"exact", 3, straight};

static double euclidean(const double *from, const double *to)
{
    return nearest(straight(from, to));
}

static double rounded_up(const double *from, const double *to)
{
    return ceil(straight(from, to));
}

static double pseudo_euclidean(const double *from, const double *to)
{
    return ceil(sqrt(squared(from, to) / 10));
}

static double manhattan(const double *from, const double *to)
{
    return nearest(fabs(from[0] - to[0]) + fabs(from[1] - to[1]) + fabs(from[2] - to[2]));
}

static double maximum(const double *from, const double *to)
{
    return nearest(fmax(fabs(from[0] - to[0]), fmax(fabs(from[1] - to[1]), fabs(from[2] - to[2]))));
}

/* 16.47 is 16 degrees and 47 minutes. TSPLIB fixes pi at six decimal places. */
static double radians(double angle)
{
    const double degrees = trunc(angle);

    return 3.141592 * (degrees + 5 * (angle - degrees) / 3) / 180;
}

/* Kilometres over an ideal sphere. Latitude comes first. */
static double geographical(const double *from, const double *to)
{
    const double radius = 6378.388;
    const double across = cos(radians(from[1]) - radians(to[1]));
    const double apart = cos(radians(from[0]) - radians(to[0]));
    const double together = cos(radians(from[0]) + radians(to[0]));
    const double cosine = ((1 + across) * apart - (1 - across) * together) / 2;

    return floor(radius * acos(CLAMP(cosine, -1, 1)) + 1);
}

const Metric *metric_named(Span name)
{
    static const Metric metrics[] = {
        {"EUC_2D", 2, euclidean}, {"EUC_3D", 3, euclidean},     {"CEIL_2D", 2, rounded_up},
        {"MAN_2D", 2, manhattan}, {"MAN_3D", 3, manhattan},     {"MAX_2D", 2, maximum},
        {"MAX_3D", 3, maximum},   {"ATT", 2, pseudo_euclidean}, {"GEO", 2, geographical}};

    for (size_t i = 0; i < G_N_ELEMENTS(metrics); i++)
        if (span_is(name, metrics[i].name))
            return &metrics[i];
    return NULL;
}

bool measure_distances(const Source *source, const char *at, const Metric *metric,
                       double (*points)[3], Costs *costs)
{
    const int n = costs->rows;

    for (int from = 0; from < n; from++) {
        for (int to = 0; to < n; to++) {
            const double distance = metric->distance(points[from], points[to]);

            if (!(distance <= INT_MAX))
                return source_refuse(source, at, "cities %d and %d are over %d apart", from + 1,
                                     to + 1, INT_MAX);
            if (from != to)
                costs->entries[from * n + to] = llround(distance * MILLION);
        }
    }
    return true;
}

void place_on_map(const Metric *metric, const double *point, const double *first, double *x,
                  double *y)
{
    const bool is_on_globe = metric && metric->distance == geographical;

    *x = is_on_globe ? radians(point[1]) * cos(radians(first[0])) : point[0];
    *y = is_on_globe ? radians(point[0]) : point[1];
}
