/* A scene as SVG. Text stays text and symbols are written once, which cairo's SVG would not do. */
#include "draw/scene/font.h"
#include "draw/scene/pages.h"
#include "draw/scene/text.h"

typedef struct {
    GString *text;
    guint hash; /* in each symbol's id, so that two figures can stand in one web page */
} Svg;

static void append_attribute(GString *text, const char *name, double value)
{
    g_string_append_c(text, ' ');
    g_string_append(text, name);
    g_string_append(text, "=\"");
    append_number(text, value);
    g_string_append_c(text, '"');
}

static void append_numbers(GString *text, const double *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        if (i > 0)
            g_string_append_c(text, ' ');
        append_number(text, numbers[i]);
    }
}

/* Nothing is painted unless it is asked for: the <svg> element says fill="none". */
static void append_colour(GString *text, const char *name, Colour colour)
{
    if (!colour)
        return;
    g_string_append_c(text, ' ');
    g_string_append(text, name);
    g_string_append(text, "=\"#");
    for (int shift = 20; shift >= 0; shift -= 4)
        g_string_append_c(text, "0123456789abcdef"[colour >> shift & 0xf]);
    g_string_append_c(text, '"');
    if (colour >> 24 != 0xff) {
        g_autofree char *opacity = g_strconcat(name, "-opacity", NULL);

        append_attribute(text, opacity, (colour >> 24) / 255.0);
    }
}

static void end_shape(GString *text, Paint paint)
{
    double dashes[4];
    const int dash_count = paint_dashes(paint, dashes);

    append_colour(text, "fill", paint.fill);
    append_colour(text, "stroke", paint.stroke);
    if (paint.stroke)
        append_attribute(text, "stroke-width", paint.width);
    if (dash_count > 0) {
        g_string_append(text, " stroke-dasharray=\"");
        append_numbers(text, dashes, dash_count);
        g_string_append_c(text, '"');
    }
    g_string_append(text, "/>\n");
}

static void write_path(const Svg *svg, const Item *item)
{
    const Point *point = item->points;

    g_string_append(svg->text, "<path d=\"");
    for (const char *verb = item->verbs; *verb; verb++)
        for (int i = 0; i < MAX(verb_points(*verb), 1); i++) {
            g_string_append_c(svg->text, i == 0 ? *verb : ' ');
            if (*verb != 'Z') {
                append_numbers(svg->text, (const double[]){point->x, point->y}, 2);
                point++;
            }
        }
    g_string_append_c(svg->text, '"');
    end_shape(svg->text, item->paint);
}

static void write_rectangle(const Svg *svg, const Item *item)
{
    g_string_append(svg->text, "<rect");
    append_attribute(svg->text, "x", item->box.x);
    append_attribute(svg->text, "y", item->box.y);
    append_attribute(svg->text, "width", item->box.width);
    append_attribute(svg->text, "height", item->box.height);
    if (item->radius > 0)
        append_attribute(svg->text, "rx", item->radius);
    end_shape(svg->text, item->paint);
}

static void write_circle(const Svg *svg, const Item *item)
{
    g_string_append(svg->text, "<circle");
    append_attribute(svg->text, "cx", item->box.x + item->radius);
    append_attribute(svg->text, "cy", item->box.y + item->radius);
    append_attribute(svg->text, "r", item->radius);
    end_shape(svg->text, item->paint);
}

static bool has_loose_spaces(const char *words)
{
    return words[0] == ' ' || g_str_has_suffix(words, " ") || strstr(words, "  ");
}

static void write_text(const Svg *svg, const Item *item)
{
    static const char *const anchors[] = {[ALIGN_CENTRE] = "",
                                          [ALIGN_LEFT] = " text-anchor=\"start\"",
                                          [ALIGN_RIGHT] = " text-anchor=\"end\""};
    const Point at = text_baseline(item);
    GString *text = svg->text;

    g_string_append(text, "<text");
    append_attribute(text, "x", at.x);
    append_attribute(text, "y", at.y);
    append_attribute(text, "font-size", item->font.size);
    append_colour(text, "fill", item->font.colour);
    g_string_append(text, anchors[item->font.align]);
    if (item->font.bold)
        g_string_append(text, " font-weight=\"bold\"");
    if (item->font.upward) {
        g_string_append(text, " transform=\"rotate(");
        append_numbers(text, (const double[]){-90, at.x, at.y}, 3);
        g_string_append(text, ")\"");
    }
    if (has_loose_spaces(item->text))
        g_string_append(text, " xml:space=\"preserve\"");
    g_string_append_c(text, '>');
    append_markup_text(text, item->text);
    g_string_append(text, "</text>\n");
}

static void append_symbol_id(const Svg *svg, const SceneSymbol *symbol)
{
    g_string_append_c(svg->text, 's');
    append_number(svg->text, svg->hash);
    g_string_append_c(svg->text, '-');
    append_number(svg->text, symbol->number);
}

static void write_symbol(const Svg *svg, const Item *item)
{
    g_string_append(svg->text, "<use xlink:href=\"#");
    append_symbol_id(svg, item->symbol);
    g_string_append_c(svg->text, '"');
    append_attribute(svg->text, "x", item->at.x);
    append_attribute(svg->text, "y", item->at.y);
    g_string_append(svg->text, "/>\n");
}

static void append_between(GString *text, const char *before, const char *words, const char *after)
{
    if (!words)
        return;
    g_string_append(text, before);
    append_markup_text(text, words);
    g_string_append(text, after);
}

static void begin_group(const Svg *svg, const Item *item)
{
    g_string_append(svg->text, "<g");
    append_between(svg->text, " id=\"", item->id, "\"");
    append_between(svg->text, " class=\"", item->class_names, "\"");
    g_string_append_c(svg->text, '>');
    append_between(svg->text, "<title>", item->tooltip, "</title>");
    g_string_append_c(svg->text, '\n');
}

static void end_group(const Svg *svg, G_GNUC_UNUSED const Item *item)
{
    g_string_append(svg->text, "</g>\n");
}

static void write_item(const Svg *svg, const Item *item)
{
    static void (*const writers[])(const Svg *, const Item *) = {
        [ITEM_PATH] = write_path,     [ITEM_RECTANGLE] = write_rectangle,
        [ITEM_CIRCLE] = write_circle, [ITEM_TEXT] = write_text,
        [ITEM_SYMBOL] = write_symbol, [ITEM_BEGIN_GROUP] = begin_group,
        [ITEM_END_GROUP] = end_group,
    };

    writers[item->kind](svg, item);
}

static void write_items(const Svg *svg, const GArray *items)
{
    for (guint i = 0; i < items->len; i++)
        write_item(svg, &g_array_index(items, Item, i));
}

static void write_definitions(const Svg *svg, const GPtrArray *symbols)
{
    if (symbols->len == 0)
        return;
    g_string_append(svg->text, "<defs>\n");
    for (guint i = 0; i < symbols->len; i++) {
        const SceneSymbol *symbol = symbols->pdata[i];

        g_string_append(svg->text, "<g id=\"");
        append_symbol_id(svg, symbol);
        g_string_append(svg->text, "\">\n");
        write_items(svg, symbol->items);
        g_string_append(svg->text, "</g>\n");
    }
    g_string_append(svg->text, "</defs>\n");
}

static void write_scene(GString *text, const Scene *scene, guint hash)
{
    const Svg svg = {text, hash};
    const Page page = scene_page(scene);
    const Box view = page.view;
    g_autofree char *families = font_css();

    g_string_append(text, "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                          "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"");
    append_number(text, page.width);
    g_string_append(text, "pt\" height=\"");
    append_number(text, page.height);
    g_string_append(text, "pt\" viewBox=\"");
    append_numbers(text, (const double[]){view.x, view.y, view.width, view.height}, 4);
    g_string_append_printf(text,
                           "\" font-family=\"%s\" text-anchor=\"middle\" "
                           "fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
                           families);
    write_definitions(&svg, scene_symbols(scene));
    if (page.background) {
        begin_group(&svg, &(Item){.class_names = "background"});
        write_rectangle(&svg, &(Item){.paint = {.fill = page.background}, .box = view});
        end_group(&svg, NULL);
    }
    write_items(&svg, scene_items(scene));
    g_string_append(text, "</svg>\n");
}

void append_svg(GString *text, const Scene *scene)
{
    write_scene(text, scene, scene_symbols_hash(scene) % 100000);
}

void append_svg_item(GString *text, const Item *item)
{
    write_item(&(Svg){text, 0}, item);
}

void append_svg_frame(GString *text, const Scene *scene)
{
    write_scene(text, scene, 0);
}
