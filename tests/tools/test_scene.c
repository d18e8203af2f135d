/* Scenes, and the files written from them. */
#include "support/command.h"

#include "draw/scene/items.h"
#include "draw/scene/pages.h"
#include "draw/scene/style.h"
#include "draw/scene/text.h"

#include <pango/pangocairo.h>

static const Font font = {.size = 10, .colour = RGB(0)};

static Scene *scene_saying(const char *text, double width, double height)
{
    Scene *scene = until_test_ends(scene_new(), (GDestroyNotify)scene_free);

    shell("true"); /* moves to the scratch folder */
    scene_text(scene, (Point){width / 2, height / 2}, text, font);
    scene_set_page(scene, (Box){0, 0, width, height}, 1, style_named(NULL, NULL));
    return scene;
}

static const char *kept(char *text)
{
    return until_test_ends(text, g_free);
}

static bool write_picture(const Scene *scene, const char *path, PictureFormat format,
                          GError **error)
{
    g_autoptr(Pages) pages = pages_open(path, format, 1, false, error);

    return pages && pages_add(pages, scene, error) && pages_commit(pages, error);
}

static void write_pages(const char *path, PictureFormat format, int count)
{
    const Scene *scene = scene_saying("page", 100, 50);
    g_autoptr(Pages) pages = pages_open(path, format, count, false, NULL);

    for (int i = 0; i < count; i++)
        cr_assert(pages_add(pages, scene, NULL));
    cr_assert(pages_commit(pages, NULL));
}

Test(text, the_table_of_widths_agrees_with_liberation_sans)
{
    PangoFontMap *fonts = until_test_ends(pango_cairo_font_map_new(), g_object_unref);
    PangoContext *context = until_test_ends(pango_font_map_create_context(fonts), g_object_unref);
    PangoLayout *layout = until_test_ends(pango_layout_new(context), g_object_unref);

    if (!pango_font_map_get_family(fonts, "Liberation Sans"))
        cr_skip_test("Liberation Sans is not installed");
    for (int bold = 0; bold < 2; bold++) {
        PangoFontDescription *description = pango_font_description_from_string(
            bold ? "Liberation Sans Bold 1000px" : "Liberation Sans 1000px");

        pango_layout_set_font_description(layout, description);
        pango_font_description_free(description);
        for (char text[] = " "; text[0] <= '~'; text[0]++) {
            int width;

            pango_layout_set_text(layout, text, -1);
            pango_layout_get_pixel_size(layout, &width, NULL);
            cr_expect_float_eq(text_width(text, (Font){.size = 1000, .bold = bold}), width, 2,
                               "'%s'", text);
        }
    }
}

Test(text, control_characters_and_stray_bytes_are_spelt_out)
{
    cr_assert_str_eq(kept(text_printable("a\tb\nc\x1b\xff八\xe5\x85")),
                     "a b c\\x1B\\xFF八\\xE5\\x85");
}

Test(text, wrapping_keeps_every_letter_within_the_width)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const char *const parts[] = {" ", " ", "i", "W", "八", "é", "word"};

    for (int round = 0; round < 500; round++) {
        const double width = g_rand_double_range(random, 12, 90);
        g_autoptr(GString) text = g_string_new(NULL);

        for (int i = g_rand_int_range(random, 0, 40); i > 0; i--)
            g_string_append(text, parts[g_rand_int_range(random, 0, G_N_ELEMENTS(parts))]);
        g_auto(GStrv) lines = text_wrapped(text->str, font, width);
        g_autoptr(GString) joined = g_string_new(kept(g_strjoinv("", lines)));

        for (char **line = lines; *line; line++)
            cr_assert_leq(text_width(*line, font), width + 1e-3);
        cr_assert_leq(text_width(kept(text_shortened(text->str, font, width)), font), width + 1e-3);
        g_string_replace(text, " ", "", 0);
        g_string_replace(joined, " ", "", 0);
        cr_assert_str_eq(joined->str, text->str);
    }
}

Test(text, numbers_have_two_places_at_most)
{
    const double numbers[] = {0, -0.001, 0.05, 0.5, -12.345678, 99.999, 1234567.1};
    g_autoptr(GString) text = g_string_new(NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        append_number(g_string_append_c(text, ' '), numbers[i]);
    cr_assert_str_eq(text->str, " 0 0 0.05 0.5 -12.35 100 1234567.1");
}

Test(scene, bounds_cover_strokes_and_placed_symbols)
{
    g_autoptr(Scene) scene = scene_new();

    cr_assert(scene_begin_symbol(scene, "ring"));
    scene_circle(scene, (Point){0, 0}, 5, (Paint){.stroke = RGB(0), .width = 2});
    scene_end_symbol(scene);
    cr_assert_not(scene_begin_symbol(scene, "ring"));
    scene_place_symbol(scene, "ring", (Point){10, 20});
    scene_place_symbol(scene, "ring", (Point){110, 50});
    const Box bounds = scene_bounds(scene);

    cr_assert(bounds.x == 4 && bounds.y == 14 && bounds.width == 112 && bounds.height == 42);
}

Test(pages, text_comes_out_of_svg_and_pdf_as_typed)
{
    const Scene *scene = scene_saying("<&\"\\$%_]]> \x01 é", 200, 40);

    cr_assert(write_picture(scene, "a.svg", PICTURE_SVG, NULL));
    cr_assert(write_picture(scene, "a.pdf", PICTURE_PDF, NULL));
    assert_contains(shell("xmllint --xpath 'string(/*)' a.svg").out, "<&\"\\$%_]]> \\x01 é");
    assert_contains(shell("pdftotext a.pdf -").out, "<&\"\\$%_]]> \\x01 é");
}

Test(pages, a_group_carries_its_classes_and_tooltip)
{
    g_autoptr(Scene) scene = scene_new();
    g_autoptr(GString) svg = g_string_new(NULL);

    scene_begin_group(scene, "n3", "node dead", "a < b");
    scene_end_group(scene);
    append_svg(svg, scene);
    assert_contains(svg->str, "<g id=\"n3\" class=\"node dead\"><title>a &lt; b</title>");
}

Test(pages, many_pages_make_one_pdf_or_numbered_files)
{
    write_pages("a.pdf", PICTURE_PDF, 3);
    assert_contains(shell("pdfinfo a.pdf | tr -s ' '").out, "Pages: 3\n");
    write_pages("b%03d-50%s.pdf", PICTURE_PDF, 2);
    write_pages("c.png", PICTURE_PNG, 2);
    write_pages("d%d.tex", PICTURE_TIKZ, 1);
    cr_assert_str_eq(shell("LC_ALL=C ls").out,
                     "a.pdf\nb001-50%s.pdf\nb002-50%s.pdf\nc-1.png\nc-2.png\nd1.tex\n");
}

Test(pages, a_page_past_its_formats_limit_is_refused_and_no_file_changes)
{
    const struct {
        PictureFormat format;
        double width, height;
    } cases[] = {{PICTURE_PDF, 14401, 10},
                 {PICTURE_TIKZ, 10, 14401},
                 {PICTURE_PNG, 16384, 10},
                 {PICTURE_PNG, 10000, 10000}};

    write_file("page-1", "old");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Pages) pages = pages_open("page-%d", cases[i].format, 2, false, NULL);

        cr_assert(pages_add(pages, scene_saying("fits", 50, 50), NULL));
        cr_assert_not(pages_add(pages, scene_saying("", cases[i].width, cases[i].height), &error));
        assert_contains(error->message, ".svg");
    }
    cr_assert_str_eq(shell("ls -A; cat page-1").out, "page-1\nold");
}

Test(pages, a_page_at_its_formats_limit_is_written_at_full_size)
{
    cr_assert(write_picture(scene_saying("a", 14400, 20), "a.pdf", PICTURE_PDF, NULL));
    assert_contains(shell("pdfinfo a.pdf").out, "14400 x 20 pts");
    cr_assert(write_picture(scene_saying("a", 16383, 20), "a.png", PICTURE_PNG, NULL));
    cairo_surface_t *image = cairo_image_surface_create_from_png("a.png");

    cr_assert_eq(cairo_image_surface_get_width(image), 32766);
    cairo_surface_destroy(image);
}
