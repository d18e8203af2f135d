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
    CellReach reach = {model, g_array_new(FALSE, FALSE, sizeof(Filling)),
                       .first = g_new0(guint, info->variable_count + 1)};
    int budget = info->draws_choices ? MAX_CHOICES_SURVEYED : 0;

    for (int var = 0; var < info->variable_count; var++) {
        for (gint64 value = bt_lowest_value(model, var);
             value <= bt_highest_value(model, var) && budget > 0; value++, budget--) {
            g_autoptr(GArray) shapes = bt_choice_shapes(model, var, (int)value);

            for (guint i = 0; i < shapes->len; i++) {
                const Filling filling = {(int)value, cell_of(info->board, shape_at(shapes, i))};

                if (fills_cell(shape_at(shapes, i)))
                    g_array_append_val(reach.fillings, filling);
                if (note)
                    note(shape_at(shapes, i), data);
            }
        }
        reach.first[var + 1] = reach.fillings->len;
    }
    reach.is_complete = budget > 0;
    return g_memdup2(&reach, sizeof reach);
}

void reach_free(CellReach *reach)
{
    g_array_unref(reach->fillings);
    g_free(reach->first);
    g_free(reach);
}

static void add_domain(CellFate *fates, const CellReach *reach, const Position *position, int var)
{
    const bool is_set = position->values[var] != BT_UNSET;

    for (guint i = reach->first[var]; i < reach->first[var + 1]; i++) {
        const Filling filling = g_array_index(reach->fillings, Filling, i);
        const bool is_left = set_has(position->domains->pdata[var], filling.value);

        if (is_set ? filling.value == position->values[var] : is_left)
            fates[filling.cell].is_open = true;
        if (!is_left && (!is_set || position->has_history))
            fates[filling.cell].has_pruned = true;
    }
}

CellFate *cell_fates(const CellReach *reach, const Position *position)
{
    const BtModelInfo *info = bt_model_info(reach->model);
    CellFate *fates = g_new0(CellFate, info->board->rows * info->board->columns);

    if (position->domains && reach->is_complete)
        for (int var = 0; var < info->variable_count; var++)
            add_domain(fates, reach, position, var);
    for (guint i = 0; position->rejected && i < position->rejected->len; i++) {
        const Choice choice = g_array_index(position->rejected, Choice, i);
        g_autoptr(GArray) shapes = bt_choice_shapes(reach->model, choice.variable, choice.value);

        for (guint j = 0; j < shapes->len; j++)
            if (fills_cell(shape_at(shapes, j)))
                fates[cell_of(info->board, shape_at(shapes, j))].has_rejected = true;
    }
    return fates;
}
