/* Choosing the form in which a tree suits its page: of a short list, the one with the largest type.
 * Columns, and then letters for reasons, are harder to read, so they are tried only while the type
 * is still small. */
#include "tree/formats/draw.h"

/* Sizes of type on a slide, in points. */
#define LEGIBLE_TYPE 14.0
#define LEGIBLE_UNFITTED 12.0 /* for a figure that may never be on a slide */
#define LEGIBLE_BY_BOARDS 7.0 /* and for one of those whose boards matter more than its words */
#define TYPE_IN_COLUMNS 16.0  /* what columns aim at */
#define SILHOUETTE_TYPE 3.0
#define AMPLE_UNFITTED 20.0 /* with no page to fit, larger is no better */

#define LEAST_GAIN 1.02     /* a smaller gain in size is not seen, so the plainer form stays */
#define STRAIGHT_SHARE 0.94 /* straight edges may cost the rest of the type's size */
#define STRAIGHT_SHARE_UNFITTED 0.88

#define MOST_REFORMED 300    /* nodes; no form makes more of them legible */
#define FEWEST_SKETCHED 1000 /* nodes in a silhouette, if there is no page to fit */
#define FEWEST_LEVELS 8      /* for columns */

/* What is tried after the plain form, from the mildest change. */
static const TreeForm forms[] = {
    {.density = TIGHT, .wrap = WRAP_NOTES},
    {.density = TIGHTEST, .wrap = WRAP_SELDOM},
    {.density = TIGHTEST, .wrap = WRAP_NOTES, .notes_hang = true},
    {.density = TIGHTEST, .wrap = WRAP_ALL, .notes_hang = true},
    {.density = TIGHTEST, .wrap = WRAP_ALL, .values_only = true},
    {.density = TIGHTEST, .wrap = WRAP_ALL, .values_only = true, .notes_hang = true},
    {.density = TIGHTEST, .wrap = WRAP_SELDOM, .sideways = true},
    {.density = TIGHTEST, .wrap = WRAP_ALL, .sideways = true},
    {.density = TIGHTEST, .wrap = WRAP_SELDOM, .sideways = true, .values_only = true},
};

/* The search for a form, and the best so far. */
typedef struct {
    TreePage *page;
    Figure *figure;
    bool is_fitted;
    double legible; /* smaller type calls for columns and letters */
    double enough;  /* larger type is no better */

    TreeForm form;
    bool in_columns;
    double type;
} Fitting;

/* The room on the page in the figure's own units, if its type is to be of this size. */
static Point room_for(const Fitting *fitting, double type)
{
    const Point room = tree_room(fitting->page);
    const double scale = type / fitting->figure->em;

    return (Point){room.x / scale, room.y / scale};
}

/* What the user asked for stands. With no page to fit, so do a tree's labels and its direction. */
static TreeForm allowed_form(const Fitting *fitting, TreeForm form)
{
    const Look *look = fitting->figure->look;
    const TreeForm plain = plain_form(look);

    if (!fitting->is_fitted || look->left_to_right || look->in_one_piece)
        form.sideways = plain.sideways;
    if (!fitting->is_fitted || look->edges != EDGES_TO_SUIT)
        form.values_only = plain.values_only;
    return form;
}

static void lay_out(const Fitting *fitting, TreeForm form, bool in_columns)
{
    figure_lay_out(fitting->figure, form, NULL);
    if (in_columns)
        set_in_columns(fitting->figure, room_for(fitting, TYPE_IN_COLUMNS));
}

/* Keeps the form that the figure now has, if it is the best so far. */
static void judge(Fitting *fitting)
{
    const Point room = room_for(fitting, 1);
    const Box bounds = figure_bounds(fitting->figure);
    const double type = MIN(MIN(room.x / bounds.width, room.y / bounds.height), LARGEST_TYPE);
    const bool becomes_legible = fitting->type < fitting->legible && type >= fitting->legible;

    if (type > LEAST_GAIN * fitting->type || becomes_legible) {
        fitting->form = fitting->figure->form;
        fitting->in_columns = fitting->figure->in_columns;
        fitting->type = type;
    }
}

static void try_form(Fitting *fitting, TreeForm form, bool in_columns)
{
    if (fitting->type >= fitting->enough)
        return;
    lay_out(fitting, form, in_columns);
    judge(fitting);
}

static void try_forms(Fitting *fitting, bool in_columns, bool keyed)
{
    const Figure *figure = fitting->figure;

    if (in_columns && !keyed)
        try_form(fitting, plain_form(figure->look), in_columns);
    if (figure->tree->count > MOST_REFORMED || figure->look->dot_layout)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        TreeForm form = allowed_form(fitting, forms[i]);

        form.keyed = keyed;
        try_form(fitting, form, in_columns);
    }
}

static void choose_form(Fitting *fitting, bool keyed)
{
    const Figure *figure = fitting->figure;
    const bool may_cut = !figure->look->in_one_piece && figure->level_count >= FEWEST_LEVELS;

    try_forms(fitting, false, keyed);
    if (may_cut && fitting->type < fitting->legible)
        try_forms(fitting, true, keyed);
}

/* Lays the tree out with straight edges, if they cost little. */
static bool try_straight(const Fitting *fitting)
{
    const double type = fitting->type;
    const double reduced = fitting->is_fitted ? STRAIGHT_SHARE * type
                                              : STRAIGHT_SHARE_UNFITTED * MIN(type, AMPLE_UNFITTED);
    const double least = MAX(reduced, MIN(type, fitting->legible));
    Figure *figure = fitting->figure;

    if (fitting->is_fitted &&
        straighten_edges(figure, fitting->form, room_for(fitting, type), true))
        return true;
    return straighten_edges(figure, fitting->form, room_for(fitting, least), fitting->is_fitted);
}

bool shape_for_page(TreePage *page)
{
    Figure *figure = page->figure;
    const Look *look = figure->look;
    Fitting fitting = {page, figure, is_fitted(&page->sheet.options), .legible = LEGIBLE_TYPE,
                       .enough = LARGEST_TYPE};

    if (!fitting.is_fitted)
        fitting.legible = look->nodes == NODES_BOARD ? LEGIBLE_BY_BOARDS : LEGIBLE_UNFITTED;
    judge(&fitting);
    if (fitting.is_fitted) {
        choose_form(&fitting, false);
    } else if (fitting.type < fitting.legible) {
        fitting.legible = LEGIBLE_UNFITTED;
        fitting.enough = LEGIBLE_TYPE;
        choose_form(&fitting, false);
    }
    if (fitting.is_fitted && look->reasons && fitting.type < fitting.legible)
        choose_form(&fitting, true);

    const bool may_sketch =
        !look->keeps_words && (fitting.is_fitted || figure->tree->count >= FEWEST_SKETCHED);

    if (may_sketch && fitting.type < SILHOUETTE_TYPE) {
        lay_out(&fitting, (TreeForm){.sideways = look->left_to_right, .silhouette = true}, false);
        figure_squeeze(figure, room_for(&fitting, figure->em));
    } else if (fitting.in_columns) {
        lay_out(&fitting, fitting.form, true);
    } else if (!try_straight(&fitting)) {
        lay_out(&fitting, fitting.form, false);
        if (fitting.is_fitted)
            figure_stretch(figure, room_for(&fitting, fitting.type));
    }
    return fitting.type >= fitting.legible;
}
