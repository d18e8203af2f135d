/* A scene as TikZ: plain paths and nodes that a user can edit. Coordinates are scaled here,
 * not by TeX, whose arithmetic ends at 16,383 pt. */
#include "draw/scene/tikz.h"

#include "draw/scene/font.h"
#include "draw/scene/text.h"
#include "support/refuse.h"
#include "support/tex.h"

#define TEX_MAX_POINTS 14400
#define TEX_MAX_WORDS 3000000 /* of pdfTeX's 5 million; LaTeX and Beamer need the rest */

extern const char draw_scene_templates_opening_tex[];

typedef struct {
    GString *text;
    Point origin;
    double scale;
    GArray *colours; /* those used so far; number i is called bti */
} Tikz;

static void append_length(const Tikz *tikz, const char *before, double length)
{
    g_string_append(tikz->text, before);
    append_number(tikz->text, length * tikz->scale);
    g_string_append(tikz->text, "bp");
}

static void append_point(const Tikz *tikz, const char *before, Point point)
{
    g_string_append(tikz->text, before);
    g_string_append_c(tikz->text, '(');
    append_number(tikz->text, (point.x - tikz->origin.x) * tikz->scale);
    g_string_append_c(tikz->text, ',');
    append_number(tikz->text, (point.y - tikz->origin.y) * tikz->scale);
    g_string_append_c(tikz->text, ')');
}

static void append_colour(const Tikz *tikz, const char *role, Colour colour)
{
    guint number = 0;

    if (!colour)
        return;
    while (number < tikz->colours->len && g_array_index(tikz->colours, Colour, number) != colour)
        number++;
    if (number == tikz->colours->len)
        g_array_append_val(tikz->colours, colour);
    g_string_append_printf(tikz->text, "%s=bt%u,", role, number);
    if (colour >> 24 != 0xff) {
        g_string_append_printf(tikz->text, "%s opacity=", role);
        append_number(tikz->text, (colour >> 24) / 255.0);
        g_string_append_c(tikz->text, ',');
    }
}

static void end_options(GString *text)
{
    if (text->str[text->len - 1] == ',')
        g_string_truncate(text, text->len - 1);
    g_string_append_c(text, ']');
}

static void begin_shape(const Tikz *tikz, const Item *item)
{
    double dashes[4];
    const int dash_count = paint_dashes(item->paint, dashes);

    g_string_append(tikz->text, "\\path[");
    append_colour(tikz, "fill", item->paint.fill);
    append_colour(tikz, "draw", item->paint.stroke);
    append_length(tikz, "line width=", item->paint.width);
    for (int i = 0; i < dash_count; i++)
        append_length(tikz, i == 0 ? ",dash pattern=on " : i % 2 ? " off " : " on ", dashes[i]);
    if (item->kind == ITEM_RECTANGLE && item->radius > 0)
        append_length(tikz, ",rounded corners=", item->radius);
    end_options(tikz->text);
}

static void write_path(const Tikz *tikz, const Item *item)
{
    const Point *at = item->points;

    begin_shape(tikz, item);
    for (const char *verb = item->verbs; *verb; at += verb_points(*verb++)) {
        if ((verb - item->verbs) % 8 == 7)
            g_string_append(tikz->text, "\n "); /* TeX limits the length of a line */
        if (*verb == 'Z') {
            g_string_append(tikz->text, " -- cycle");
        } else if (*verb == 'C') {
            append_point(tikz, " .. controls ", at[0]);
            append_point(tikz, " and ", at[1]);
            append_point(tikz, " .. ", at[2]);
        } else {
            append_point(tikz, *verb == 'L' ? " -- " : " ", *at);
        }
    }
}

static void append_box(const Tikz *tikz, Box box)
{
    append_point(tikz, " ", (Point){box.x, box.y});
    append_point(tikz, " rectangle ", (Point){box.x + box.width, box.y + box.height});
}

static void write_rectangle(const Tikz *tikz, const Item *item)
{
    begin_shape(tikz, item);
    append_box(tikz, item->box);
}

static void write_circle(const Tikz *tikz, const Item *item)
{
    begin_shape(tikz, item);
    append_point(tikz, " ", (Point){item->box.x + item->radius, item->box.y + item->radius});
    append_length(tikz, " circle[radius=", item->radius);
    g_string_append_c(tikz->text, ']');
}

static void write_text(const Tikz *tikz, const Item *item)
{
    static const char *const anchors[] = {
        [ALIGN_CENTRE] = "base", [ALIGN_LEFT] = "base west", [ALIGN_RIGHT] = "base east"};
    GString *text = tikz->text;

    g_string_append_printf(text, "\\node[anchor=%s,%s", anchors[item->font.align],
                           item->font.upward ? "rotate=90," : "");
    append_colour(tikz, "text", item->font.colour);
    end_options(text);
    append_point(tikz, " at ", text_baseline(item));
    g_string_append(text, " {\\bttext{");
    append_number(text, MAX(item->font.size * tikz->scale / 10, 0.01));
    g_string_append(text, "}{");
    append_number(text, MAX(text_width(item->text, item->font) * tikz->scale, 0.01));
    g_string_append(text, item->font.bold ? "}{\\btbold{}" : "}{");
    append_tex_text(text, item->text, TEX_FIGURE);
    g_string_append(text, "}}");
}

static void write_symbol(const Tikz *tikz, const Item *item)
{
    g_string_append_printf(tikz->text, "\\btplace{%d}", item->symbol->number);
    append_point(tikz, "", item->at);
}

static void write_items(const Tikz *tikz, const GArray *items)
{
    static void (*const writers[ITEM_END_GROUP + 1])(const Tikz *, const Item *) = {
        [ITEM_PATH] = write_path, [ITEM_RECTANGLE] = write_rectangle, [ITEM_CIRCLE] = write_circle,
        [ITEM_TEXT] = write_text, [ITEM_SYMBOL] = write_symbol,
    };

    for (guint i = 0; i < items->len; i++) {
        const Item *item = &g_array_index(items, Item, i);

        if (writers[item->kind]) {
            writers[item->kind](tikz, item);
            g_string_append(tikz->text, ";\n");
        }
    }
}

static void append_picture(GString *text, const Scene *scene)
{
    const Page page = scene_page(scene);
    const GPtrArray *symbols = scene_symbols(scene);
    g_autoptr(GString) body = g_string_new(NULL);
    g_autoptr(GArray) colours = g_array_new(FALSE, FALSE, sizeof(Colour));
    Tikz tikz = {body, {0, 0}, page.scale, colours};

    for (guint i = 0; i < symbols->len; i++) {
        g_string_append_printf(body, "\\btsymbol{%u}{\n", i);
        write_items(&tikz, ((const SceneSymbol *)symbols->pdata[i])->items);
        g_string_append(body, "}%\n");
    }
    tikz.origin = (Point){page.view.x, page.view.y};
    g_string_append(body, "\\begin{tikzpicture}[btpicture]\n\\path[use as bounding box,");
    append_colour(&tikz, "fill", page.background);
    end_options(body);
    append_box(&tikz, page.view);
    g_string_append(body, ";\n");
    write_items(&tikz, scene_items(scene));

    for (guint i = 0; i < colours->len; i++)
        g_string_append_printf(text, "\\definecolor{bt%u}{HTML}{%06X}%%\n", i,
                               g_array_index(colours, Colour, i) & 0xffffff);
    g_string_append_printf(text, "%s\\end{tikzpicture}", body->str);
}

/* About how many words of pdfTeX's memory these items hold until their page is shipped out, as
 * measured in a Beamer frame. The copies of a symbol share their outlines. */
static double words_for(const GArray *items, bool is_copy)
{
    double words = 0;

    for (guint i = 0; i < items->len; i++) {
        const Item *item = &g_array_index(items, Item, i);

        if (item->kind == ITEM_SYMBOL)
            words += 600 + words_for(item->symbol->items, true);
        else if (item->kind == ITEM_TEXT)
            words += 1150 + 8 * (double)strlen(item->text);
        else if (item->kind == ITEM_PATH)
            words += 140 + (is_copy ? 0 : 26 * item->point_count);
        else if (item->kind == ITEM_RECTANGLE || item->kind == ITEM_CIRCLE)
            words += 140 + (is_copy ? 0 : item->radius > 0 ? 440 : 180);
    }
    return words;
}

static double words_for_scene(const Scene *scene)
{
    const GPtrArray *symbols = scene_symbols(scene);
    double words = words_for(scene_items(scene), false);

    for (guint i = 0; i < symbols->len; i++)
        words += words_for(((const SceneSymbol *)symbols->pdata[i])->items, false);
    return words;
}

static bool fits_tex(const Scene *scene, GError **error)
{
    const Page page = scene_page(scene);

    if (MAX(page.width, page.height) > TEX_MAX_POINTS)
        return refuse(error,
                      "the picture is %.0f by %.0f points, and TeX is limited to %d a "
                      "side; " TOO_LARGE_ADVICE,
                      page.width, page.height, TEX_MAX_POINTS);
    return words_for_scene(scene) <= TEX_MAX_WORDS ||
           refuse(error, "the picture has too many shapes for TeX's memory; " TOO_LARGE_ADVICE);
}

/* pdfLaTeX knows no fonts by name, so there a theme can only choose among the document's three. */
static const char *tex_family(void)
{
    g_auto(GStrv) names = g_strsplit(font_chosen(), ",", -1);

    return g_strv_contains((const char *const *)names, "serif")       ? "\\rmfamily"
           : g_strv_contains((const char *const *)names, "monospace") ? "\\ttfamily"
                                                                      : "\\sffamily";
}

static void append_opening(GString *text, Page page, bool has_many_pages)
{
    g_autoptr(GString) class = g_string_new(NULL);
    g_autoptr(GString) opening = g_string_new(draw_scene_templates_opening_tex);

    if (has_many_pages) {
        g_string_append(class, "\\documentclass[aspectratio=169]{beamer}\n"
                               "  \\setbeamertemplate{navigation symbols}{}");
    } else {
        g_string_append(class, "\\documentclass{article}\n  \\usepackage[margin=0pt,papersize={");
        append_number(class, page.width);
        g_string_append(class, "bp,");
        append_number(class, page.height);
        g_string_append(class, "bp}]{geometry}");
    }
    g_string_replace(opening, "@CLASS@", class->str, 1);
    g_string_replace(opening, "@FAMILY@", tex_family(), 1);
    g_string_append(text, opening->str);
    if (*font_chosen())
        g_string_append_printf(text, "\\btnamed\\btface{%s}{}\\btnamed\\btbold{%s}{/B}%%\n",
                               font_chosen(), font_chosen());
}

bool append_tikz_page(GString *text, const Scene *scene, int number, int count, bool is_step,
                      GError **error)
{
    if (!fits_tex(scene, error))
        return false;
    if (number == 1)
        append_opening(text, scene_page(scene), count > 1);
    if (count > 1)
        g_string_append_printf(text, "\\btpage{%d}{%d}{%%\n", number,
                               is_step ? number == count : number);
    else
        g_string_append(text, "\\setbox\\btbox\\hbox{%\n");
    append_picture(text, scene);
    g_string_append(text, count > 1 ? "}%\n" : "}\\btfigure\n");
    if (number == count)
        g_string_append(text, "\\endgroup\n\\csname btalone\\endcsname%\n");
    return true;
}
