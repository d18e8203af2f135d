/* Reading the size of a page. */
#include "draw/sheet/sheet.h"

#include "support/refuse.h"

#define INCH 72.0
#define MOST_INCHES 200 /* what a PDF can hold */

/* "16:9" or "12x8cm". */
static bool parse_measures(const char *text, Point *size)
{
    static const struct {
        const char *name;
        double points;
    } units[] = {{"pt", 1}, {"mm", INCH / 25.4}, {"cm", INCH / 2.54}, {"in", INCH}};
    g_auto(GStrv) sides = g_strsplit_set(text, ":x", -1);
    char *rest, *unit;

    if (g_strv_length(sides) != 2)
        return false;

    const Point given = {g_ascii_strtod(sides[0], &rest), g_ascii_strtod(sides[1], &unit)};

    if (*rest || !(given.x > 0 && given.y > 0))
        return false;
    if (strchr(text, ':')) { /* a shape, as high as a slide is */
        *size = (Point){SLIDE_HEIGHT * given.x / given.y, SLIDE_HEIGHT};
        return !*unit;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
        if (g_str_equal(unit, units[i].name)) {
            *size = (Point){given.x * units[i].points, given.y * units[i].points};
            return true;
        }
    return false;
}

bool parse_page_size(const char *text, Point *size, GError **error)
{
    static const char *const papers[][2] = {{"a4", "210x297mm"},
                                            {"a4-landscape", "297x210mm"},
                                            {"letter", "8.5x11in"},
                                            {"letter-landscape", "11x8.5in"}};
    const char *measures = text;

    for (size_t i = 0; i < G_N_ELEMENTS(papers); i++)
        if (g_ascii_strcasecmp(text, papers[i][0]) == 0)
            measures = papers[i][1];
    if (!parse_measures(measures, size))
        return refuse(error,
                      "--fit takes a shape (16:9), a paper (a4, a4-landscape, letter) or a size "
                      "in pt, mm, cm or in (12x8cm), not '%s'",
                      text);
    if (!(MIN(size->x, size->y) >= INCH && MAX(size->x, size->y) <= MOST_INCHES * INCH))
        return refuse(error, "--fit %s: each side must be from 1 to %d inches", text, MOST_INCHES);
    return true;
}
