/* The shapes that join or part cells: tiles, walls, the borders of regions, paths, and notes. */
#include "draw/boards/grid.h"

#include <math.h>

/* From a cell's centre, in sides of a cell. */
static Point point_near(const GridDrawing *drawing, const BtShape *shape, double down, double right)
{
    const GridBoard *grid = drawing->grid;
    const Point centre = cell_centre(drawing, cell_of(grid->board, shape));

    return (Point){centre.x + right * grid->cell, centre.y + down * grid->cell};
}

void draw_ground(const GridDrawing *drawing, const Piece *piece)
{
    const Style *style = drawing->grid->style;
    const BtShape *shape = &piece->shape;
    const Box square = square_about(point_near(drawing, shape, 0, 0), drawing->grid->cell);
    Colour colour = piece->look == LOOK_AT_FAULT ? style->bad : block_colour(style);

    if (shape->kind == BT_SHAPE_TILE)
        colour = region_colour(style, shape->colour);
    /* A tile that may not stay lets what it lies on show. A stroke closes the seams of others. */
    if (shape->kind == BT_SHAPE_TILE && piece->look == LOOK_AT_FAULT)
        scene_rectangle(drawing->scene, square, 0, (Paint){.fill = colour_faded(style->bad, 0.35)});
    else
        scene_rectangle(drawing->scene, square, 0,
                        (Paint){.fill = colour, .stroke = colour, .width = 0.4});
}

static bool has_border(const GridDrawing *drawing, int row, int column, int down, int right)
{
    const Piece *line =
        spot_at(drawing->lattice, 2 * row + 1 + down, 2 * column + 1 + right)->ground;

    return line && line->shape.kind == BT_SHAPE_BORDER;
}

/* How far a cage's border runs from the middle of its side, toward (down, right), when it is drawn
 * `inset` within the cell: short at an outer corner, and long at an inner one. */
static double run_of(const GridDrawing *drawing, const BtShape *side, int down, int right,
                     double inset)
{
    if (has_border(drawing, side->row, side->column, down, right))
        return 0.5 - inset;
    return has_border(drawing, side->row + down, side->column + right, side->down, side->right)
               ? 0.5
               : 0.5 + inset;
}

/* Where the board has the heavy rules of boxes, a cage is dotted, and runs inside its cells. */
void draw_side(const GridDrawing *drawing, const Piece *piece)
{
    const GridBoard *grid = drawing->grid;
    const BtShape *side = &piece->shape;
    const bool is_plain = side->colour == BT_NO_COLOUR;
    const bool is_cage = side->kind == BT_SHAPE_BORDER && is_plain && grid->board->box_rows > 0;
    const double inset = is_cage ? 0.08 : 0, out = 0.5 - inset;
    const int down = side->right != 0, right = side->down != 0; /* along the side */
    const double ahead = is_cage ? run_of(drawing, side, down, right, inset) : 0.5;
    const double back = is_cage ? run_of(drawing, side, -down, -right, inset) : 0.5;
    const double weight = is_cage ? 1.4 : piece->look >= LOOK_NEWEST ? 4 : is_plain ? 2.8 : 1.6;

    scene_line(
        drawing->scene,
        point_near(drawing, side, out * side->down - back * down, out * side->right - back * right),
        point_near(drawing, side, out * side->down + ahead * down,
                   out * side->right + ahead * right),
        (Paint){.stroke = look_colour(grid->style, piece->look),
                .width = weight * grid_rule_width(grid),
                .dashed = is_cage || (piece->look == LOOK_AT_FAULT && grid->style->monochrome),
                .dash = DASH_DOTTED});
}

/* A step runs from its cell to the next. The last has nowhere to go, and is a dot. */
void draw_step(const GridDrawing *drawing, const Piece *piece)
{
    const Style *style = drawing->grid->style;
    const BtShape *step = &piece->shape;
    const double cell = drawing->grid->cell;
    const bool is_long = ABS(step->down) + ABS(step->right) > 2; /* so it may cross others */
    const bool is_hollow = piece->look == LOOK_AT_FAULT && style->monochrome;
    const Point centre = point_near(drawing, step, 0, 0);
    Colour colour = style->monochrome ? style->muted : style->good;

    if (piece->look >= LOOK_NEWEST)
        colour = look_colour(style, piece->look);
    else if (step->colour != BT_NO_COLOUR)
        colour = region_colour(style, step->colour);
    if (step->down == 0 && step->right == 0)
        scene_circle(drawing->scene, centre, 0.2 * cell,
                     (Paint){.fill = is_hollow ? style->light_square : colour,
                             .stroke = colour,
                             .width = 0.06 * cell});
    else
        scene_line(drawing->scene, centre, point_near(drawing, step, step->down, step->right),
                   (Paint){.stroke = colour, .width = (is_long ? 0.06 : 0.2) * cell});
}

/* On an edge. < and > are drawn, so that they can be turned to point along a column. */
static void draw_sign(const GridDrawing *drawing, const Piece *piece)
{
    const GridBoard *grid = drawing->grid;
    const BtShape *sign = &piece->shape;
    const Colour ink = look_colour(grid->style, piece->look);
    const double y = sign->down / 2.0, x = sign->right / 2.0;
    const double down = sign->down != 0, right = sign->right != 0;
    const double open = *sign->text == '<' ? 0.07 : -0.07, arm = 0.11;
    const Point centre = point_near(drawing, sign, y, x);
    const Font font = {.size = 0.34 * grid->cell, .colour = ink, .bold = true};
    const double half = MAX(0.18 * grid->cell, text_width(sign->text, font) / 2);

    scene_rectangle(
        drawing->scene,
        (Box){centre.x - half, centre.y - 0.18 * grid->cell, 2 * half, 0.36 * grid->cell},
        0.18 * grid->cell, (Paint){.fill = grid->style->light_square});
    if (!g_strv_contains(BT_WORDS("<", ">"), sign->text)) {
        scene_text(drawing->scene, centre, sign->text, font);
        return;
    }

    const Point chevron[] = {
        point_near(drawing, sign, y + open * down - arm * right, x + open * right - arm * down),
        point_near(drawing, sign, y - open * down, x - open * right),
        point_near(drawing, sign, y + open * down + arm * right, x + open * right + arm * down)};
    scene_polyline(drawing->scene, chevron, 3, false,
                   (Paint){.stroke = ink, .width = 0.055 * grid->cell});
}

/* On a black square, a note in the top right or bottom left is a clue of kakuro: it gets a
 * diagonal. */
void draw_note(const GridDrawing *drawing, const Piece *piece)
{
    const GridBoard *grid = drawing->grid;
    const Style *style = grid->style;
    const BtShape *note = &piece->shape;
    const Piece *ground = cell_spot(drawing, note)->ground;
    const bool on_black = ground && ground->shape.kind == BT_SHAPE_MARK;
    Font font = {.size = (ground ? 0.36 : NOTE_SHARE) * grid->cell,
                 .colour = on_black ? ink_on_block(style)
                           : ground ? style->lettering
                                    : style->ink,
                 .align = note->right < 0 ? ALIGN_LEFT : ALIGN_RIGHT};

    if (is_sign(note)) {
        draw_sign(drawing, piece);
        return;
    }
    if (on_black && note->down != note->right)
        scene_line(drawing->scene, point_near(drawing, note, -0.5, -0.5),
                   point_near(drawing, note, 0.5, 0.5),
                   (Paint){.stroke = font.colour, .width = grid_rule_width(grid)});
    if (font.size < LEAST_NOTE_SIZE)
        return;
    font.size *= fmin(1, 0.8 * grid->cell / fmax(text_width(note->text, font), 1));

    const double in = grid->board->box_rows > 0 ? 0.38 : 0.43;
    scene_text(drawing->scene,
               point_near(drawing, note, note->down * (in - 0.45 * font.size / grid->cell),
                          note->right * in),
               note->text, font);
}
