/* Choosing the form in which a tree suits its page. A form's merit is the size of its type, less
 * what it costs the reader: a turned tree, shortened labels, columns. */
#include "tree/formats/draw.h"

/* Sizes of type on a slide, in points. */
#define AMPLE_TYPE 20.0       /* larger is no better */
#define LEGIBLE_TYPE 14.0     /* worth any cost */
#define LEGIBLE_UNFITTED 12.0 /* the same, for a figure that may never be on a slide */
#define LEGIBLE_BY_BOARDS 7.0 /* and for one of those whose boards matter more than its words */
#define SILHOUETTE_TYPE 3.0

#define MOST_REFORMED 300    /* nodes; no form makes more of them legible */
#define FEWEST_SKETCHED 1000 /* nodes in a silhouette, if there is no page to fit */
#define FEWEST_LEVELS 8      /* for columns */
#define COLUMNS_WORTH 0.55
#define STRAIGHT_WORTH 0.88 /* straight edges may cost the rest of the type's size */

typedef struct {
    Form form;
    bool in_columns;
    double type, merit;
} Trial;

typedef struct {
    Figure *figure;
    TreePage *page;
    double legible;
    Trial best;
} Fitting;

/* The room on the page in the figure's own units, if its type is to be of this size. */
static Point room_for(const Fitting *fitting, double type)
{
    const Point room = tree_room(fitting->page);
    const double scale = type / fitting->figure->em;

    return (Point){room.x / scale, room.y / scale};
}

static double type_size(const Fitting *fitting)
{
    const Point room = room_for(fitting, 1);
    const Box bounds = figure_bounds(fitting->figure);

    return MIN(MIN(room.x / bounds.width, room.y / bounds.height), LARGEST_TYPE);
}

/* From 0 to 1; 0 if the form is ruled out. */
static double worth_of(const Figure *figure, Form form, bool is_fitted)
{
    static const double of_words[DENSITY_COUNT] = {1, 0.92, 0.76};
    static const double of_boards[DENSITY_COUNT] = {1, 0.88, 0.66};
    const Look *look = figure->look;
    const Form plain = plain_form(look);
    double worth = (look->nodes == NODES_BOARD ? of_boards : of_words)[form.density];

    if (form.sideways != plain.sideways)
        worth *= is_fitted && form.sideways && !look->in_one_piece ? 0.74 : 0;
    if (form.values_only != plain.values_only)
        worth *= is_fitted && look->edges == EDGES_TO_SUIT ? 0.8 : 0;
    if (form.keyed)
        worth *= is_fitted && look->reasons ? 0.5 : 0;
    if (form.wrap != (form.sideways ? WRAP_SELDOM : WRAP_NOTES))
        worth *= form.wrap == WRAP_ALL ? 0.92 : 0.98;
    return form.notes_hang ? 0.97 * worth : worth;
}

static void judge(Fitting *fitting, double worth)
{
    const Figure *figure = fitting->figure;
    const double type = type_size(fitting), shortfall = type / fitting->legible;
    const double merit =
        worth * (shortfall < 1 ? 0.15 * type * shortfall * shortfall : MIN(type, AMPLE_TYPE));

    if (merit > fitting->best.merit)
        fitting->best = (Trial){figure->form, figure->in_columns, type, merit};
}

static void cut_into_columns(const Fitting *fitting)
{
    set_in_columns(fitting->figure, room_for(fitting, MAX(fitting->legible, LEGIBLE_TYPE) + 2));
}

static void try_form(Fitting *fitting, Form form)
{
    Figure *figure = fitting->figure;
    const double worth = worth_of(figure, form, is_fitted(&fitting->page->sheet.options));

    if (worth * AMPLE_TYPE <= fitting->best.merit || !figure_lay_out(figure, form, NULL))
        return;
    judge(fitting, worth);
    if (figure->look->in_one_piece || figure->level_count < FEWEST_LEVELS ||
        worth * COLUMNS_WORTH * AMPLE_TYPE <= fitting->best.merit ||
        type_size(fitting) >= fitting->legible)
        return;
    cut_into_columns(fitting);
    if (figure->in_columns)
        judge(fitting, worth * COLUMNS_WORTH);
}

static void try_all_forms(Fitting *fitting)
{
    for (int switches = 0; switches < 16; switches++)
        for (Density density = 0; density < DENSITY_COUNT; density++)
            for (Wrap wrap = 0; wrap < WRAP_COUNT; wrap++)
                try_form(fitting, (Form){density, wrap, .notes_hang = switches & 1,
                                         .values_only = switches & 2, .sideways = switches & 4,
                                         .keyed = switches & 8});
}

static bool try_straight(const Fitting *fitting)
{
    const Trial *best = &fitting->best;
    const bool is_fitted = fitting->page->sheet.options.fit.x > 0;
    const double least =
        MAX(STRAIGHT_WORTH * MIN(best->type, AMPLE_TYPE), MIN(best->type, fitting->legible * 1.01));
    const double types[] = {best->type, (best->type + least) / 2, least};

    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        if (straighten_edges(fitting->figure, best->form, room_for(fitting, types[i]), is_fitted))
            return true;
    return false;
}

bool shape_for_page(TreePage *page)
{
    Figure *figure = page->figure;
    const Look *look = figure->look;
    const bool is_fitted = page->sheet.options.fit.x > 0;
    const int count = figure->tree->count;
    const double unfitted = look->nodes == NODES_BOARD ? LEGIBLE_BY_BOARDS : LEGIBLE_UNFITTED;
    Fitting fitting = {figure, page, is_fitted ? LEGIBLE_TYPE : unfitted, {.merit = 0}};
    const Trial *best = &fitting.best;

    try_form(&fitting, plain_form(look));
    if (count <= MOST_REFORMED && !look->dot_layout &&
        (is_fitted || best->in_columns || best->type < fitting.legible))
        try_all_forms(&fitting);
    if (best->type < SILHOUETTE_TYPE && !look->keeps_words &&
        (is_fitted || count >= FEWEST_SKETCHED)) {
        figure_lay_out(figure, (Form){.sideways = look->left_to_right, .silhouette = true}, NULL);
        figure_squeeze(figure, room_for(&fitting, figure->em));
    } else if (best->in_columns || !try_straight(&fitting)) {
        figure_lay_out(figure, best->form, NULL);
        if (best->in_columns)
            cut_into_columns(&fitting);
        else if (is_fitted)
            figure_stretch(figure, room_for(&fitting, best->type));
    }
    return best->type >= fitting.legible;
}
