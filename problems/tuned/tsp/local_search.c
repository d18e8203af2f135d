/* A good tour by iterated local search (Martin, Otto and Felten, 1991). Two kinds of move shorten a
 * tour: 2-opt turns a stretch round (Croes, 1958), and Or-opt moves one elsewhere (Or, 1976), which
 * suits one-way costs too. When neither helps, a kick shuffles three stretches, the moves mend what
 * they can, and the outcome stays unless it is much worse. A new edge is sought only among a city's
 * nearest, and only cities whose edges have changed are looked at again (Bentley, 1992). */
#include "tours.h"

#include <math.h>

enum { NEAREST = 10, LONGEST_KICKED = 50, KICKS_BETWEEN_CHECKS = 64 };

/* How much longer a tour may be and still stay, in mean edges. In each round it falls to 0. */
static const double TOLERANCE = 2;

/* So many places of the tour, from `first` on. It may run past the end, to the start. */
typedef struct {
    int first, count;
} Stretch;

typedef struct {
    const Costs *costs;
    bool is_symmetric;
    int n, nearest_count;
    int nearest[COSTS_MAX_SIZE][NEAREST + 1];         /* and room for the one that drops out */
    int order[COSTS_MAX_SIZE], place[COSTS_MAX_SIZE]; /* each is the other's inverse */
    gint64 length;
    GArray *turned;                             /* each Stretch since the last kick, to undo it */
    int waiting[COSTS_MAX_SIZE], waiting_count; /* the cities to look at */
    bool is_waiting[COSTS_MAX_SIZE];
} Improver;

static gint64 distance(const Improver *improver, int from, int to)
{
    return price_at(improver->costs, from, to);
}

/* For a place up to twice round. */
static int wrapped(const Improver *improver, int place)
{
    return place < improver->n ? place : place - improver->n;
}

/* The city so many steps after `start`, up to n. */
static int city_at(const Improver *improver, int start, int steps)
{
    return improver->order[wrapped(improver, improver->place[start] + steps)];
}

/* How many steps lead from `start` to `city`: from 1 to n. */
static int steps_to(const Improver *improver, int start, int city)
{
    const int steps = improver->place[city] - improver->place[start];

    return steps > 0 ? steps : steps + improver->n;
}

static void wake(Improver *improver, int city)
{
    if (!improver->is_waiting[city])
        improver->waiting[improver->waiting_count++] = city;
    improver->is_waiting[city] = true;
}

static void turn_round(Improver *improver, Stretch stretch)
{
    for (int i = stretch.first, j = i + stretch.count - 1; i < j; i++, j--) {
        const int one = wrapped(improver, i), other = wrapped(improver, j);
        const int city = improver->order[one];

        improver->order[one] = improver->order[other];
        improver->order[other] = city;
        improver->place[improver->order[one]] = one;
        improver->place[city] = other;
    }
}

/* Turns round the stretch from `first` steps after `start` up to, but without, `end` steps. */
static void reverse(Improver *improver, int start, int first, int end)
{
    const Stretch stretch = {wrapped(improver, improver->place[start] + first), end - first};

    wake(improver, city_at(improver, start, first - 1));
    wake(improver, city_at(improver, start, first));
    wake(improver, city_at(improver, start, end - 1));
    wake(improver, city_at(improver, start, end));
    turn_round(improver, stretch);
    g_array_append_val(improver->turned, stretch);
}

/* Puts the stretches that follow `start` in the opposite order, each still facing as it did. */
static void swap_stretches(Improver *improver, int start, const int *ends, int count)
{
    for (int i = 0; i < count; i++)
        reverse(improver, start, i == 0 ? 1 : ends[i - 1], ends[i]);
    reverse(improver, start, 1, ends[count - 1]);
}

/* Cuts the tour after three cities, in order, and joins it the one other way that turns nothing
 * round. Swapping any two of the three stretches does that, so the longest stays. */
static void rejoin(Improver *improver, int a, int b, int c)
{
    const int to_b = steps_to(improver, a, b), to_c = steps_to(improver, a, c);

    if (MAX(to_b, to_c - to_b) > improver->n - to_c)
        rejoin(improver, b, c, a);
    else
        swap_stretches(improver, a, (int[]){to_b + 1, to_c + 1}, 2);
}

/* 2-opt: joins a to b, and the city so many steps after a to the one as far after b. */
static bool try_turn(Improver *improver, int a, int b, int steps)
{
    const int next_a = city_at(improver, a, steps), next_b = city_at(improver, b, steps);
    const gint64 saved = distance(improver, a, next_a) - distance(improver, a, b);

    if (saved <= 0)
        return false;

    const gint64 gain = saved + distance(improver, b, next_b) - distance(improver, next_a, next_b);
    const int one = steps == 1 ? a : next_a, other = steps == 1 ? b : next_b;
    const int apart = steps_to(improver, one, other);

    if (gain <= 0)
        return false;
    improver->length -= gain;
    if (2 * apart < improver->n)
        reverse(improver, one, 1, apart + 1);
    else
        reverse(improver, other, 1, improver->n - apart + 1);
    return true;
}

/* Or-opt: a leads straight to b, and the stretch between goes in before some later city, c. */
static bool try_shift(Improver *improver, int a, int b)
{
    const int to_b = steps_to(improver, a, b);
    const int after_a = city_at(improver, a, 1), before_b = city_at(improver, a, to_b - 1);
    const gint64 saved = distance(improver, a, after_a) - distance(improver, a, b);

    for (int i = 0; i < improver->nearest_count && saved > 0; i++) {
        const int c = improver->nearest[before_b][i], to_c = steps_to(improver, a, c);
        const gint64 so_far =
            saved + distance(improver, before_b, b) - distance(improver, before_b, c);

        if (so_far <= 0)
            break;
        if (to_c <= to_b)
            continue;

        const int before_c = city_at(improver, a, to_c - 1);
        const gint64 gain =
            so_far + distance(improver, before_c, c) - distance(improver, before_c, after_a);

        if (gain > 0) {
            improver->length -= gain;
            rejoin(improver, a, before_b, before_c);
            return true;
        }
    }
    return false;
}

/* Makes a move that joins a to b, if there is one that shortens the tour. */
static bool try_edge(Improver *improver, int a, int b)
{
    if (improver->is_symmetric &&
        (try_turn(improver, a, b, 1) || try_turn(improver, a, b, improver->n - 1)))
        return true;
    return try_shift(improver, a, b);
}

static void improve(Improver *improver)
{
    while (improver->waiting_count > 0) {
        const int city = improver->waiting[--improver->waiting_count];

        improver->is_waiting[city] = false;
        for (int i = 0; i < improver->nearest_count; i++)
            if (try_edge(improver, city, improver->nearest[city][i]))
                break;
    }
}

/* The cost of the edge that arrives so many steps after `start`. */
static gint64 edge_into(const Improver *improver, int start, int steps)
{
    return distance(improver, city_at(improver, start, steps - 1), city_at(improver, start, steps));
}

/* The "double bridge", which no single move undoes. It needs four cities. */
static void kick(Improver *improver, GRand *random)
{
    enum { STRETCHES = 3 };
    const int longest = MIN((improver->n - 1) / STRETCHES, LONGEST_KICKED);
    const int start = g_rand_int_range(random, 0, improver->n);
    int cuts[STRETCHES + 1] = {1};

    for (int i = 1; i <= STRETCHES; i++)
        cuts[i] = cuts[i - 1] + g_rand_int_range(random, 1, longest + 1);
    for (int i = 0; i <= STRETCHES; i++)
        improver->length -= edge_into(improver, start, cuts[i]);
    swap_stretches(improver, start, cuts + 1, STRETCHES);
    for (int i = 0; i <= STRETCHES; i++)
        improver->length += edge_into(improver, start, cuts[STRETCHES] + 1 - cuts[i]);
}

/* Kicks the tour and mends it. If that adds more than `tolerance`, it is undone. */
static void try_kick(Improver *improver, GRand *random, double tolerance)
{
    const gint64 before = improver->length;

    g_array_set_size(improver->turned, 0);
    kick(improver, random);
    improve(improver);
    if ((double)(improver->length - before) <= tolerance)
        return;
    for (guint i = improver->turned->len; i > 0; i--)
        turn_round(improver, g_array_index(improver->turned, Stretch, i - 1));
    improver->length = before;
}

/* By insertion into a sorted list. */
static void list_nearest(Improver *improver, int from)
{
    int *nearest = improver->nearest[from], listed = 0;

    for (int to = 0; to < improver->n; to++) {
        const gint64 cost = distance(improver, from, to);
        int place = listed;

        if (to == from)
            continue;
        for (; place > 0 && distance(improver, from, nearest[place - 1]) > cost; place--)
            nearest[place] = nearest[place - 1];
        nearest[place] = to;
        listed = MIN(listed + 1, improver->nearest_count);
    }
}

static void start_tour(Improver *improver, const int *next)
{
    for (int step = 0, city = 0; step < improver->n; step++, city = next[city]) {
        improver->order[step] = city;
        improver->place[city] = step;
        improver->length += distance(improver, city, next[city]);
        list_nearest(improver, city);
        wake(improver, city);
    }
    improve(improver);
}

static gint64 write_tour(const Improver *improver, int *tour)
{
    for (int step = 0; step < improver->n; step++)
        tour[step] = city_at(improver, 0, step);
    return improver->length;
}

/* Each round has twice the kicks of the last, so that a run may be stopped at any time. */
void find_good_tour(BtJob *job, const Costs *costs, bool is_symmetric, int *tour)
{
    const int n = costs->rows;
    g_autoptr(GArray) turned = g_array_new(FALSE, FALSE, sizeof(Stretch));
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Improver improver = {costs, is_symmetric, n, MIN(n - 1, NEAREST), .turned = turned};

    patch_cycles(costs, tour);
    start_tour(&improver, tour);

    gint64 best = write_tour(&improver, tour);

    for (int kicks = n; kicks <= n * n && n >= 4; kicks *= 2)
        for (int done = 0; done < kicks; done++) {
            const double tolerance = TOLERANCE * fabs((double)best) / n * (kicks - done) / kicks;

            if (done % KICKS_BETWEEN_CHECKS == 0 && !bt_job_continue(job, 0))
                return;
            try_kick(&improver, random, tolerance * g_rand_double(random));
            if (improver.length < best)
                best = write_tour(&improver, tour);
        }
}
