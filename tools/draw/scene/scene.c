/* Collecting the items of a scene. */
#include "draw/scene/items.h"

#include "draw/scene/style.h"
#include "draw/scene/text.h"

#include <backtrack.h>

#define ARROW_SPREAD 0.45 /* half the width of an arrowhead, against its length */

/* A display list. The scene owns all the text of its items. */
struct Scene {
    GArray *items;
    GPtrArray *unfinished; /* symbols being drawn; new items go to the last of them */
    GPtrArray *symbols;
    GHashTable *symbol_by_key;
    guint symbols_hash;
    GStringChunk *strings;
    bool has_page;
    Page page;
};

static void item_clear(void *data)
{
    Item *item = data;

    if (item->kind == ITEM_PATH)
        g_free(item->points);
}

static GArray *items_new(void)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(Item));

    g_array_set_clear_func(items, item_clear);
    return items;
}

static void symbol_free(void *data)
{
    SceneSymbol *symbol = data;

    g_array_unref(symbol->items);
    g_free(symbol);
}

Scene *scene_new(void)
{
    Scene *scene = g_new0(Scene, 1);

    scene->items = items_new();
    scene->unfinished = g_ptr_array_new();
    scene->symbols = g_ptr_array_new();
    scene->symbol_by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, symbol_free);
    scene->strings = g_string_chunk_new(4096);
    return scene;
}

void scene_free(Scene *scene)
{
    if (!scene)
        return;
    g_array_unref(scene->items);
    g_ptr_array_unref(scene->unfinished);
    g_ptr_array_unref(scene->symbols);
    g_hash_table_unref(scene->symbol_by_key);
    g_string_chunk_free(scene->strings);
    g_free(scene);
}

/* ---- Drawing ---- */

static void add(Scene *scene, Item item)
{
    const GPtrArray *unfinished = scene->unfinished;
    const SceneSymbol *symbol = unfinished->len ? unfinished->pdata[unfinished->len - 1] : NULL;

    g_array_append_val(symbol ? symbol->items : scene->items, item);
}

static const char *keep(Scene *scene, const char *text)
{
    return text ? g_string_chunk_insert(scene->strings, text) : NULL;
}

void scene_path(Scene *scene, const char *verbs, const Point *points, Paint paint)
{
    Item item = {.kind = ITEM_PATH, .paint = paint};

    for (const char *verb = verbs; *verb; verb++)
        item.point_count += verb_points(*verb);
    if (item.point_count == 0)
        return;
    item.verbs = keep(scene, verbs);
    item.points = g_memdup2(points, item.point_count * sizeof(Point));
    add(scene, item);
}

void scene_line(Scene *scene, Point from, Point to, Paint paint)
{
    scene_path(scene, "ML", (const Point[]){from, to}, paint);
}

void scene_polyline(Scene *scene, const Point *points, int count, bool closed, Paint paint)
{
    if (count < 2)
        return;
    g_autofree char *verbs = g_strnfill(count + 1, 'L');

    verbs[0] = 'M';
    verbs[count] = closed ? 'Z' : '\0';
    scene_path(scene, verbs, points, paint);
}

void scene_rectangle(Scene *scene, Box box, double corner_radius, Paint paint)
{
    const double radius = MIN(corner_radius, MIN(box.width, box.height) / 2);
    const bool is_circle = box.width == box.height && 2 * radius == box.width;

    add(scene, (Item){.kind = is_circle ? ITEM_CIRCLE : ITEM_RECTANGLE,
                      .paint = paint,
                      .box = box,
                      .radius = radius});
}

void scene_circle(Scene *scene, Point centre, double radius, Paint paint)
{
    scene_rectangle(scene, box_grown((Box){centre.x, centre.y, 0, 0}, radius), radius, paint);
}

void scene_arrowhead(Scene *scene, Point neck, Point tip, Colour colour)
{
    const Point wing = {ARROW_SPREAD * (tip.y - neck.y), ARROW_SPREAD * (neck.x - tip.x)};
    const Point head[] = {
        tip, {neck.x + wing.x, neck.y + wing.y}, {neck.x - wing.x, neck.y - wing.y}};

    scene_polyline(scene, head, G_N_ELEMENTS(head), true, (Paint){.fill = colour});
}

static void add_text(Scene *scene, Point at, const char *text, Font font)
{
    if (*text)
        add(scene, (Item){.kind = ITEM_TEXT, .at = at, .text = keep(scene, text), .font = font});
}

/* A cell with a diagonal in it, or none. Few fonts have these signs, so they are drawn. */
static void add_cell(Scene *scene, Point left, gunichar sign, Font font)
{
    const Box cell = box_grown((Box){left.x + font.size / 2, left.y, 0, 0}, 0.42 * font.size);
    const double rise = sign == u'╱' ? cell.height : 0;

    scene_rectangle(scene, cell, 0, (Paint){.stroke = font.colour, .width = font.size / 24});
    if (sign != u'□')
        scene_line(scene, (Point){cell.x, cell.y + rise},
                   (Point){cell.x + cell.width, cell.y + cell.height - rise},
                   (Paint){.stroke = font.colour, .width = font.size / 8});
}

static char *find_cell(char *text)
{
    while (*text && !g_utf8_strchr("╱╲□", -1, g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return *text ? text : NULL;
}

void scene_text(Scene *scene, Point at, const char *text, Font font)
{
    g_autofree char *printable = text_printable(text);
    char *rest = printable;

    for (char *cell; !font.upward && (cell = find_cell(rest)); rest = cell + strlen("□")) {
        const gunichar sign = g_utf8_get_char(cell);

        at.x -= text_width(rest, font) * text_share_before(font.align);
        font.align = ALIGN_LEFT;
        *cell = '\0';
        add_text(scene, at, rest, font);
        at.x += text_width(rest, font);
        add_cell(scene, at, sign, font);
        at.x += text_width("□", font);
    }
    add_text(scene, at, rest, font);
}

void scene_begin_group(Scene *scene, const char *id, const char *class_names, const char *tooltip)
{
    add(scene, (Item){.kind = ITEM_BEGIN_GROUP,
                      .id = keep(scene, id),
                      .class_names = keep(scene, class_names),
                      .tooltip = keep(scene, tooltip)});
}

void scene_end_group(Scene *scene)
{
    add(scene, (Item){.kind = ITEM_END_GROUP});
}

void scene_move_items(Scene *scene, Point by)
{
    for (guint i = 0; i < scene->items->len; i++) {
        Item *item = &g_array_index(scene->items, Item, i);

        if (item->kind == ITEM_RECTANGLE || item->kind == ITEM_CIRCLE)
            item->box =
                (Box){item->box.x + by.x, item->box.y + by.y, item->box.width, item->box.height};
        else if (item->kind == ITEM_TEXT || item->kind == ITEM_SYMBOL)
            item->at = (Point){item->at.x + by.x, item->at.y + by.y};
        for (int j = 0; item->kind == ITEM_PATH && j < item->point_count; j++)
            item->points[j] = (Point){item->points[j].x + by.x, item->points[j].y + by.y};
    }
}

void scene_clear_items(Scene *scene)
{
    g_array_set_size(scene->items, 0);
}

/* ---- Symbols ---- */

bool scene_begin_symbol(Scene *scene, const char *key)
{
    if (g_hash_table_contains(scene->symbol_by_key, key))
        return false;
    SceneSymbol *symbol = g_new0(SceneSymbol, 1);

    symbol->items = items_new();
    g_hash_table_insert(scene->symbol_by_key, g_strdup(key), symbol);
    g_ptr_array_add(scene->unfinished, symbol);
    scene->symbols_hash = scene->symbols_hash * 31 + g_str_hash(key);
    return true;
}

void scene_end_symbol(Scene *scene)
{
    SceneSymbol *symbol = g_ptr_array_steal_index(scene->unfinished, scene->unfinished->len - 1);

    symbol->number = (int)scene->symbols->len;
    symbol->bounds = items_bounds(symbol->items);
    g_ptr_array_add(scene->symbols, symbol);
}

void scene_place_symbol(Scene *scene, const char *key, Point at)
{
    const SceneSymbol *symbol = g_hash_table_lookup(scene->symbol_by_key, key);

    g_return_if_fail(symbol);
    if (symbol->items->len > 0)
        add(scene, (Item){.kind = ITEM_SYMBOL, .at = at, .symbol = symbol});
}

/* ---- The page ---- */

static Page page_of(Box view, double scale, Colour background)
{
    view.width = MAX(view.width, 1);
    view.height = MAX(view.height, 1);
    return (Page){view, scale, view.width * scale, view.height * scale, background};
}

void scene_set_page(Scene *scene, Box view, double scale, const Style *style)
{
    scene->has_page = true;
    scene->page = page_of(view, scale, style && !style->transparent ? style->background : 0);
}

void scene_fit_page(Scene *scene, double margin, const Style *style)
{
    scene_set_page(scene, box_in_whole_points(box_grown(scene_bounds(scene), margin)), 1, style);
}

Page scene_page(const Scene *scene)
{
    return scene->has_page ? scene->page : page_of(scene_bounds(scene), 1, 0);
}

Box scene_bounds(const Scene *scene)
{
    return items_bounds(scene->items);
}

const GArray *scene_items(const Scene *scene)
{
    return scene->items;
}

const GPtrArray *scene_symbols(const Scene *scene)
{
    return scene->symbols;
}

guint scene_symbols_hash(const Scene *scene)
{
    return scene->symbols_hash;
}

/* LeakSanitizer calls this. Fontconfig, and libgvc with its plugins, keep memory to the end that
 * they offer no safe way to free. It stands here because every program that draws links this file.
 */
BT_API const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig\nleak:libgvc\nleak:libgvplugin_\n";
}

/* Without this, each run would list the suppressions that it used. */
BT_API const char *__lsan_default_options(void);
const char *__lsan_default_options(void)
{
    return "print_suppressions=0";
}
