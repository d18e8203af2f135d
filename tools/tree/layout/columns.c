/* A deep tree is a thin strip, which no slide can hold. It is set in columns instead, as a
 * newspaper sets a long story. Columns part between levels, so every family stays together, and
 * only where few nodes have children, since a line must lead from each of them to the next column.
 */
#include "tree/layout/figure.h"

#define MOST_LINKS 3 /* between two columns */

/* Lengths in ems. */
#define GUTTER 1.8
#define LINK_SPACE 0.4
#define TURN 0.8 /* between a column's end and the line that turns there */

typedef struct {
    Box box;     /* around its nodes, with x across and y along */
    int parents; /* how many of its nodes have children */
    bool is_jumped_over;
} LevelExtent;

typedef struct {
    const Figure *figure;
    LevelExtent *rows; /* one for each level */
    double margin;     /* what the names of the levels add to each column */
} Survey;

static LevelExtent *survey_rows(const Figure *figure)
{
    const Tree *tree = figure->tree;
    LevelExtent *rows = g_new0(LevelExtent, figure->level_count);

    for (int i = 0; i < tree->count; i++) {
        const Node *node = &tree->nodes[i];
        LevelExtent *row = &rows[node->depth];

        row->box = box_with(turned_box(figure, node_bounds(figure, i)), row->box);
        row->parents += !is_leaf(tree, i);
        for (int depth = node->jump_depth; depth != NONE && depth < node->depth; depth++)
            rows[depth].is_jumped_over = true;
    }
    return rows;
}

/* The column that starts at level `first` and is as long as `length` allows, or else as short as it
 * can be. Gives its box, and sets `next` to the level after it. */
static Box fill_column(const Survey *survey, int first, double length, int *next)
{
    const Figure *figure = survey->figure;
    const double turn = TURN * figure->em;
    Box so_far = survey->rows[first].box, column = {0};

    so_far = box_union(so_far, (Box){so_far.x, figure->levels[first].start, 0, 0});
    if (first > 0) {
        const double top = figure->levels[first].start - LEAD_IN * figure->em - turn;

        so_far = box_union(so_far, (Box){so_far.x, top, so_far.width, turn});
    }
    for (int level = first; level < figure->level_count; level++) {
        const LevelExtent *row = &survey->rows[level];

        so_far = box_union(so_far, row->box);
        if (row->parents > MOST_LINKS || row->is_jumped_over)
            continue;

        const double height = so_far.height + (row->parents ? turn : 0);

        if (height > length && column.width > 0)
            break;
        column = (Box){so_far.x - survey->margin, so_far.y, so_far.width + survey->margin, height};
        *next = level + 1;
    }
    return column;
}

/* How large the tree could be drawn in `room`, up to its own size. */
static double scale_in_columns(const Survey *survey, double length, Point room, int *count)
{
    const double gutter = GUTTER * survey->figure->em;
    Point size = {-gutter, 0};

    *count = 0;
    for (int level = 0; level < survey->figure->level_count; ++*count) {
        const Box column = fill_column(survey, level, length, &level);

        size = (Point){size.x + gutter + column.width, MAX(size.y, column.height)};
    }
    return MIN(MIN(room.x / size.x, room.y / size.y), 1);
}

/* The largest type wins; then the fewest columns; then the most even ones. 0 if one is best. */
static double best_length(const Survey *survey, Point room)
{
    const Figure *figure = survey->figure;
    const double whole = turned_box(figure, figure_bounds(figure)).height;
    int count, best_count = 0;
    double best = 0, best_scale = scale_in_columns(survey, G_MAXDOUBLE, room, &count);

    for (int step = 1; step < 200; step++) {
        const double length = whole / (1 + step * step / 400.0);
        const double scale = scale_in_columns(survey, length, room, &count);

        if (scale > best_scale || (scale == best_scale && count == best_count)) {
            best = length;
            best_scale = scale;
            best_count = count;
        }
    }
    return best;
}

/* The lines between two columns run side by side, so that they never cross. */
static void move_nodes(Figure *figure, const LevelExtent *rows)
{
    g_autofree int *seen = g_new0(int, figure->level_count); /* parents, at each level */

    for (int i = 0; i < figure->tree->count; i++) {
        const int depth = figure->tree->nodes[i].depth;
        Place *place = &figure->places[i];

        place->across += figure->levels[depth].shift;
        if (!is_leaf(figure->tree, i))
            place->link =
                ((rows[depth].parents - 1) / 2.0 - seen[depth]++) * LINK_SPACE * figure->em;
    }
}

void set_in_columns(Figure *figure, Point room)
{
    g_autofree LevelExtent *rows = survey_rows(figure);
    const double name = figure->levels[0].margin;
    const Survey survey = {figure, rows, name > 0 ? name + NAME_SPACE * figure->em : 0};
    const double length = best_length(&survey, turned(figure, room));
    const double gutter = GUTTER * figure->em;
    Box before = {.x = -gutter}; /* the last column, in its new place */

    for (int first = 0, next = 0; length > 0 && first < figure->level_count; first = next) {
        const Box column = fill_column(&survey, first, length, &next);
        const double left = before.x + before.width + gutter;

        figure->levels[first].turn = (Point){left - gutter / 2, before.height};
        figure->levels[first].opens_column = first > 0;
        for (int level = first; level < next; level++) {
            figure->levels[level].start -= column.y;
            figure->levels[level].shift = left - column.x;
            figure->levels[level].margin = left + name;
        }
        before = (Box){left, 0, column.width, column.height};
        figure->in_columns |= first > 0;
    }
    move_nodes(figure, rows);
}
