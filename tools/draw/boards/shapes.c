/* A problem that draws whole positions does not say which shapes a choice has added. They are found
 * by drawing the position without that choice, and comparing the two. */
#include "draw/boards/shapes.h"

static guint hash_shape(const void *key)
{
    const BtShape *shape = key;

    return (((guint)shape->row * 1021 + (guint)shape->column) * 5 + shape->kind) * 9 +
           (guint)(3 * shape->down + shape->right);
}

static gboolean same_shape(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(BtShape)) == 0;
}

/* A position's shapes, to look others up in. */
typedef struct {
    GArray *shapes;
    GHashTable *table;
} ShapeSet;

static void shape_set_clear(ShapeSet *set)
{
    g_array_unref(set->shapes);
    g_hash_table_unref(set->table);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ShapeSet, shape_set_clear)

static ShapeSet shape_set_of(GArray *shapes)
{
    const ShapeSet set = {shapes, g_hash_table_new(hash_shape, same_shape)};

    for (guint i = 0; i < shapes->len; i++)
        g_hash_table_add(set.table, (void *)shape_at(shapes, i));
    return set;
}

GArray *shapes_of(const BtModel *model, const int *values, int var)
{
    const BtModelInfo *info = bt_model_info(model);
    const int value = var == BT_NO_VARIABLE ? BT_UNSET : values[var];

    if (info->draws_choices || !info->draws_positions || value == BT_UNSET)
        return bt_choice_shapes(model, var, value);

    g_autofree int *shown = g_memdup2(values, info->variable_count * sizeof *values);
    /* Where variables are set in order, a later one makes no sense without this one. */
    for (int later = var + 1; info->has_prefix_test && later < info->variable_count; later++)
        shown[later] = BT_UNSET;

    g_autoptr(GArray) with = bt_shapes(model, shown);
    shown[var] = BT_UNSET;

    g_auto(ShapeSet) without = shape_set_of(bt_shapes(model, shown));
    GArray *added = g_array_new(FALSE, FALSE, sizeof(BtShape));
    for (guint i = 0; i < with->len; i++)
        if (!g_hash_table_contains(without.table, shape_at(with, i)))
            g_array_append_vals(added, shape_at(with, i), 1);
    return added;
}

GArray *position_pieces(const BtModel *model, const Position *position)
{
    g_autoptr(GArray) shapes = bt_shapes(model, position->values);
    g_auto(ShapeSet) fixed = shape_set_of(bt_shapes(model, NULL));
    g_auto(ShapeSet) newest = shape_set_of(shapes_of(model, position->values, position->newest));
    GArray *pieces = g_array_sized_new(FALSE, FALSE, sizeof(Piece), shapes->len);
    g_autoptr(GArray) last = g_array_new(FALSE, FALSE, sizeof(Piece));

    for (guint i = 0; i < shapes->len; i++) {
        const BtShape *shape = shape_at(shapes, i);
        const bool is_drawn = shape->variable == BT_NO_VARIABLE;
        Piece piece = {*shape, LOOK_PLACED};

        if (is_drawn ? g_hash_table_contains(newest.table, shape)
                     : shape->variable == position->newest)
            piece.look = position->dead ? LOOK_AT_FAULT : LOOK_NEWEST;
        else if (is_drawn ? g_hash_table_contains(fixed.table, shape)
                          : bt_given_value(model, shape->variable) != BT_UNSET)
            piece.look = LOOK_GIVEN;
        g_array_append_val(piece.look >= LOOK_NEWEST ? last : pieces, piece);
    }
    return g_array_append_vals(pieces, last->data, last->len);
}

/* ---- Where the choices could go ---- */

CellReach *reach_new(const BtModel *model, void (*note)(const BtShape *shape, void *data),
                     void *data)
{
    const BtModelInfo *info = bt_model_info(model);
    CellReach reach = {model, g_array_new(FALSE, FALSE, sizeof(int)),
                       .first = g_new0(guint, info->variable_count + 1)};
    int budget = info->draws_choices ? MAX_CHOICES_SURVEYED : 0;

    for (int var = 0; var < info->variable_count; var++) {
        for (gint64 value = bt_lowest_value(model, var);
             value <= bt_highest_value(model, var) && budget > 0; value++, budget--) {
            g_autoptr(GArray) shapes = bt_choice_shapes(model, var, (int)value);

            for (guint i = 0; i < shapes->len; i++) {
                const int cell = cell_of(info->board, shape_at(shapes, i));

                if (fills_cell(shape_at(shapes, i)))
                    g_array_append_val(reach.cells, cell);
                if (note)
                    note(shape_at(shapes, i), data);
            }
        }
        reach.first[var + 1] = reach.cells->len;
    }
    reach.is_complete = budget > 0;
    return g_memdup2(&reach, sizeof reach);
}

void reach_free(CellReach *reach)
{
    g_array_unref(reach->cells);
    g_free(reach->first);
    g_free(reach);
}

static void count_cells(int *counts, const BtModel *model, Choice choice, int weight)
{
    g_autoptr(GArray) shapes = bt_choice_shapes(model, choice.variable, choice.value);

    for (guint i = 0; i < shapes->len; i++)
        if (fills_cell(shape_at(shapes, i)))
            counts[cell_of(bt_model_info(model)->board, shape_at(shapes, i))] += weight;
}

int *count_by_cell(const BtModel *model, const Choice *choices, int count)
{
    const BtBoard *board = bt_model_info(model)->board;
    int *counts = g_new0(int, board->rows * board->columns);

    for (int i = 0; i < count; i++)
        count_cells(counts, model, choices[i], 1);
    return counts;
}

bool *cells_ruled_out(const CellReach *reach, const Position *position)
{
    const BtModelInfo *info = bt_model_info(reach->model);
    const int cells = info->board->rows * info->board->columns;
    bool *ruled_out = g_new0(bool, cells);

    if (position->pruned_count == 0 || !reach->is_complete)
        return ruled_out;

    g_autofree int *pruned = count_by_cell(reach->model, position->pruned, position->pruned_count);
    g_autofree int *left = g_new0(int, cells); /* the choices that fill the cell, or still may */
    for (int var = 0; var < info->variable_count; var++) {
        count_cells(left, reach->model, (Choice){var, position->values[var]}, 1);
        for (guint i = reach->first[var]; i < reach->first[var + 1]; i++)
            left[g_array_index(reach->cells, int, i)] += position->values[var] == BT_UNSET;
    }
    for (int i = 0; i < position->pruned_count; i++)
        if (position->values[position->pruned[i].variable] == BT_UNSET)
            count_cells(left, reach->model, position->pruned[i], -1);
    for (int cell = 0; cell < cells; cell++)
        ruled_out[cell] = pruned[cell] > 0 && left[cell] <= 0;
    return ruled_out;
}
