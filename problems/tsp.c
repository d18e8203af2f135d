/* The travelling salesperson, by branch and bound: the cheapest tour that visits each city once.
 * Variable i is the i-th city visited, and a tour starts at the first. The default instance is that
 * of Horowitz and Sahni. */
#include "readers/costs/costs.h"

#include <backtrack/wording.h>

enum { FEW_CITIES = 8 }; /* so many are drawn with all their edges, and more on a map */

static bool has_edge(const BtView *view, const int *scope, int count)
{
    const int from = bt_value(view, scope[0]), to = bt_value(view, scope[1]);

    return from == to || cost_at(bt_data(view), from, to) != NO_EDGE ||
           bt_reject(view, "no edge from %s to %s", bt_value_name(view, scope[0], from),
                     bt_value_name(view, scope[1], to));
}

/* The cost of the edge that the tour takes after `step`; NO_EDGE if that is not known yet. */
static gint64 cost_after(const BtView *view, int step)
{
    const Costs *costs = bt_data(view);
    const int from = bt_value(view, step), to = bt_value(view, (step + 1) % costs->rows);

    return from == BT_UNSET || to == BT_UNSET ? NO_EDGE : cost_at(costs, from, to);
}

static gint64 or_zero(gint64 cost)
{
    return cost == NO_EDGE ? 0 : cost;
}

/* The score, and the bound `path`. */
static gint64 cost_so_far(const BtView *view)
{
    gint64 total = 0;

    for (int step = 0; step < bt_variable_count(view); step++)
        total += or_zero(cost_after(view, step));
    return total;
}

/* The bound `edges`: each city that has not been left yet is left by its cheapest edge. */
static gint64 with_cheapest_edges(const BtView *view)
{
    const Costs *costs = bt_data(view);
    bool is_left[COSTS_MAX_SIZE] = {false};
    gint64 bound = cost_so_far(view);

    for (int step = 0; step < costs->rows; step++)
        if (cost_after(view, step) != NO_EDGE)
            is_left[bt_value(view, step)] = true;
    for (int from = 0; from < costs->rows; from++) {
        gint64 least = NO_EDGE;

        for (int to = 0; to < costs->rows && !is_left[from]; to++)
            least = MIN(least, cost_at(costs, from, to));
        bound += or_zero(least);
    }
    return bound;
}

/* A reduced matrix: the costs, less what has been taken out of each row and column. Its rows are
 * the cities still to be left, and its columns those still to be entered. */
typedef struct {
    const Costs *costs;
    int here; /* the last city of the path, from which it is too soon to go home */
    int size, rows[COSTS_MAX_SIZE], columns[COSTS_MAX_SIZE];
    gint64 from_row[COSTS_MAX_SIZE], from_column[COSTS_MAX_SIZE];
    /* Where each row and column had its least entry. While that is 0, it needs no new look. */
    int least_in_row[COSTS_MAX_SIZE], least_in_column[COSTS_MAX_SIZE];
    bool is_left[COSTS_MAX_SIZE], is_entered[COSTS_MAX_SIZE];
} Reduction;

static gint64 entry(const Reduction *matrix, int from, int to)
{
    const gint64 cost =
        from == matrix->here && to == 0 ? NO_EDGE : cost_at(matrix->costs, from, to);

    return cost == NO_EDGE ? NO_EDGE : cost - matrix->from_row[from] - matrix->from_column[to];
}

static bool is_zero(const Reduction *matrix, int from, int to)
{
    return !matrix->is_left[from] && !matrix->is_entered[to] && entry(matrix, from, to) == 0;
}

static gint64 reduce_row(Reduction *matrix, int from)
{
    gint64 least = NO_EDGE;

    for (const int *to = matrix->columns; to < matrix->columns + matrix->size; to++)
        if (entry(matrix, from, *to) < least) {
            least = entry(matrix, from, *to);
            matrix->least_in_row[from] = *to;
        }
    matrix->from_row[from] += or_zero(least);
    return or_zero(least);
}

static gint64 reduce_column(Reduction *matrix, int to)
{
    gint64 least = NO_EDGE;

    for (const int *from = matrix->rows; from < matrix->rows + matrix->size && least != 0; from++)
        if (entry(matrix, *from, to) < least) {
            least = entry(matrix, *from, to);
            matrix->least_in_column[to] = *from;
        }
    matrix->from_column[to] += or_zero(least);
    return or_zero(least);
}

/* Takes the least entry out of each row, and then out of each column. A tour uses one entry of
 * each, so it costs at least what is taken out, which is returned. */
static gint64 reduce(Reduction *matrix)
{
    gint64 taken = 0;

    for (const int *from = matrix->rows; from < matrix->rows + matrix->size; from++)
        if (!is_zero(matrix, *from, matrix->least_in_row[*from]))
            taken += reduce_row(matrix, *from);
    for (const int *to = matrix->columns; to < matrix->columns + matrix->size; to++)
        if (!is_zero(matrix, matrix->least_in_column[*to], *to))
            taken += reduce_column(matrix, *to);
    return taken;
}

static void strike(int *cities, int count, int city)
{
    for (int i = 0; i < count; i++)
        if (cities[i] == city)
            cities[i] = cities[count - 1];
}

/* The bound `reduced` (Little, Murty, Sweeney and Karel, 1963). Each step of the path pays for its
 * entry and strikes that entry's row and column; then the rest is reduced again. */
static gint64 by_reduction(const BtView *view)
{
    Reduction matrix; /* it is large, so only the part that is used is filled in */

    matrix.costs = bt_data(view);
    matrix.here = 0;
    matrix.size = bt_variable_count(view);
    for (int city = 0; city < matrix.size; city++) {
        matrix.rows[city] = matrix.columns[city] = city;
        matrix.least_in_row[city] = matrix.least_in_column[city] = city; /* which has no entry */
        matrix.is_left[city] = matrix.is_entered[city] = false;
        matrix.from_row[city] = matrix.from_column[city] = 0;
    }

    gint64 bound = reduce(&matrix);

    for (int step = 1; step < bt_variable_count(view) && bt_is_set(view, step); step++) {
        const int next = bt_value(view, step);

        bound += or_zero(entry(&matrix, matrix.here, next));
        strike(matrix.rows, matrix.size, matrix.here);
        strike(matrix.columns, matrix.size, next);
        matrix.is_left[matrix.here] = matrix.is_entered[next] = true;
        matrix.size--;
        matrix.here = next;
        bound += reduce(&matrix);
    }
    return bound;
}

static int nearest_first(const BtView *view, int step, int city)
{
    const int from = step > 0 ? bt_value(view, step - 1) : BT_UNSET;

    return from == BT_UNSET ? 0 : cost_rank(bt_data(view), from, city);
}

static void draw_map(BtModel *model, const Costs *costs)
{
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(BtEdge));
    double x[COSTS_MAX_SIZE], y[COSTS_MAX_SIZE];

    for (BtEdge edge = {0}; edge.from < costs->rows; edge.from++)
        for (edge.to = edge.from + 1; edge.to < costs->rows; edge.to++)
            if (MIN(cost_at(costs, edge.from, edge.to), cost_at(costs, edge.to, edge.from)) !=
                NO_EDGE)
                g_array_append_val(edges, edge);
    bt_board_graph(model, BT_GRAPH_CIRCUIT, (const BtEdge *)edges->data, (int)edges->len);
    if (costs->x)
        bt_board_points(model, costs->x, costs->y, costs->rows);
    else if (costs->rows > FEW_CITIES && guess_map(costs, x, y))
        bt_board_points(model, x, y, costs->rows);
}

static void build(BtModel *model)
{
    const Costs *costs = distances_read(model, bt_text(model, "costs"));
    const char *bound = bt_text(model, "bound");

    if (!costs)
        return;
    if (g_str_equal(bound, "path"))
        costs_allow_path_bound(model, costs);

    const int n = costs->rows;

    if (costs->row_names)
        bt_add_named(model, "x", n, costs->row_names);
    else
        bt_add_positions(model, "x", n, n);
    bt_give(model, 0, 0);
    bt_require_different(model, NULL, n, "{value} is already visited");
    for (int step = 0; step < n; step++)
        bt_require(model, BT_VARS(step, (step + 1) % n), has_edge, costs);
    bt_name_score(model, "cost");
    bt_minimize(model, cost_so_far,
                g_str_equal(bound, "reduced") ? by_reduction
                : g_str_equal(bound, "edges") ? with_cheapest_edges
                : g_str_equal(bound, "path")  ? cost_so_far
                                              : NULL,
                costs);

    bt_promise_permutation(model);
    draw_map(model, costs);
    bt_start_with(model, NULL, n);
    bt_prefer_values(model, nearest_first, costs);
}

BT_PROBLEM(.name = "tsp", .summary = "Find the cheapest tour that visits every city once",
           .params = BT_PARAMS({"costs", BT_FILE,
                                "0,20,30,10,11/15,0,16,4,2/3,5,0,2,4/19,6,18,0,3/16,4,7,16,0",
                                .help = "a file of distances or points, or rows as 0,4/3,0"},
                               {"bound", BT_WORD, "reduced", .words = "none|path|edges|reduced",
                                .help = "the cost so far (path), plus the cheapest ways out "
                                        "(edges), or the reduced matrix"},
                               {"as", BT_WORD, .words = "matrix|points",
                                .help = "the file's layout (default: the one that fits)"},
                               MATRIX_PARAMS),
           .examples = BT_WORDS("0,4/3,0", "0,1,-/1,0,-/1,1,0", "0,-3,2/4,0,-1/0,5,0 none=inf",
                                "0,1.5,2/0.25,0,3/4,1,0", "0,2,5,7/2,0,8,3/5,8,0,1/7,3,1,0 none",
                                "0,2,5,7/2,0,8,3/5,8,0,1/7,3,1,0 path",
                                "0,2,inf,7/6,0,8,3/5,inf,0,1/7,3,4,0 edges",
                                "0,20,30,10,11/15,0,16,4,2/3,5,0,2,4/19,6,18,0,3/16,4,7,16,0"),
           .build = build);
