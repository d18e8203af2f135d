#include "readers/matrix/numbers.h"

#include <backtrack/private.h>
#include <math.h>

bool is_number(Span field, double *number)
{
    double value = 0;
    const bool is_read = span_to_real(field, &value);

    if (number)
        *number = value;
    return is_read && isfinite(value);
}

bool is_no_edge(Span field)
{
    for (const char *const *word =
             BT_WORDS("inf", "infinity", "∞", "-", "–", "—", "x", "math.inf", "np.inf");
         *word; word++)
        if (span_is(field, *word))
            return true;
    return is_missing(field);
}

bool is_word(Span field)
{
    const Span bare = span_trim(field, "$€£¥~<>(+.?" DASHES);

    return span_length(bare) > 0 && !g_ascii_isdigit(*bare.start) && !is_no_edge(field);
}

bool is_sum(Span name)
{
    for (const char *const *word = BT_WORDS("total", "totals", "grand total", "sum", "all",
                                            "average", "mean", "supply", "demand");
         *word; word++)
        if (span_is(name, *word))
            return true;
    return false;
}

static int rows_from(const FieldTable *table, const Row *row)
{
    return table->row_count - (int)(row - table->rows);
}

/* A triangle of distances starts with a row of one number, and goes on with two and three. */
static bool is_tip(const FieldTable *table, const Row *row)
{
    return row[1].count == 2 &&
           (rows_from(table, row) == 2 ? span_is(row->fields[0], "0") : row[2].count == 3);
}

static bool is_size(const FieldTable *table, const Row *row)
{
    if (!row_could_be_size(*row) || rows_from(table, row) == 1 || row->written > table->width + 1)
        return false;
    if (row->count == 2 && table->width == 2 && rows_from(table, row) > 2 &&
        span_is(row->fields[1], "2") && span_number(row->fields[0]) == rows_from(table, row) - 1)
        return table->size_count == 0;
    if (row->count == 2)
        return (table->width > 2 && row->written != row[1].written) ||
               (is_word(row[1].fields[0]) && is_word(field_at(row[1], 1)));
    return !is_tip(table, row) && (table->size_count == 0 || table->width > 1) &&
           (row->written == 1 || row->written != row[1].written ||
            !is_no_edge(field_at(row[1], 1)));
}

/* A slip in a row must not make it a title. So one number is enough in a row of the usual width,
 * and whatever stands under headings with an empty corner is a row. */
bool holds_numbers(const FieldTable *table, const Row *row, const void *none)
{
    const bool has_names = is_word(table->rows[table->row_count - 1].fields[0]);
    int words = 0, numbers = 0;

    if (table->headings.count > 1 && span_length(table->headings.fields[0]) == 0 &&
        table->headings.count >= table->width)
        return true;
    if (is_size(table, row))
        return false;
    for (const Span *field = row->fields; field < row->fields + row->count; field++) {
        if (is_word(*field) && !(none && span_is(*field, none)))
            words++;
        else if (!is_no_edge(*field))
            numbers++;
    }
    if (numbers == 0) /* a row that has no edge, unless it is such headings as x,y */
        return words == 0 || (words == 1 && has_names && is_word(row->fields[0]) &&
                              row->count > 1 && row->count == table->width);
    if (words > numbers && table->row_count > 2 && is_size(table, row + 1))
        return false;
    if (row->count == table->width || words == 0)
        return true;
    return words <= numbers && (has_names || !is_word(row->fields[0]));
}

/* ---- Decimals ---- */

/* 1.000 and 1,000 are each a thousand in some countries, and one in others. */
static bool may_be_thousands(Span field)
{
    const Span digits = span_trim(field, "+-");
    const int length = span_length(digits);

    return length > 4 && length <= 7 && *digits.start != '0' && strchr(".,", digits.end[-4]) &&
           span_count(digits, DIGITS) == length - 1;
}

/* Commas between the fields cut 1,050 in two. */
static bool is_cut_from_thousands(Row row, int column)
{
    const Span field = row.fields[column];

    return column > 0 && span_length(field) == 3 && span_only(field, DIGITS) &&
           *field.start == '0' && field.start[-1] == ',' && *row.fields[0].start != '0';
}

static bool check_sign(const FieldTable *table, const char *sign)
{
    const Span *doubtful = NULL;

    for (const Row *row = table->rows; row < table->rows + table->row_count; row++) {
        if (!memchr(row->line.start, *sign, span_length(row->line)))
            continue;
        for (int column = 0; column < row->count; column++) {
            const Span *field = &row->fields[column];
            const bool has_sign = span_count(*field, sign) > 0;

            if (has_sign && !may_be_thousands(*field) && is_number(*field, NULL))
                return true;
            if (!doubtful && (has_sign ? may_be_thousands(*field)
                                       : *sign == ',' && is_cut_from_thousands(*row, column)))
                doubtful = field;
        }
    }
    return !doubtful ||
           source_refuse(table->source, doubtful->start,
                         "%s could be thousands: write those with digits alone, as 1000, or give "
                         "any one decimal a fourth place, as 1.0000",
                         source_quote(table->source, *doubtful));
}

bool check_lone_number(const Source *source, Span field)
{
    const Row row = {field, &field, 1, 1};

    return check_thousands(&(FieldTable){source, .rows = &row, .row_count = 1});
}

bool check_thousands(const FieldTable *table)
{
    return check_sign(table, ".") && check_sign(table, ",");
}

bool read_millionths(const Source *source, Span field, const char *what, gint64 *millionths)
{
    double value = 0;

    if (!is_number(field, &value))
        return source_refuse(source, field.start, "expected a %s, as a plain number, not %s", what,
                             source_quote(source, field));
    if (fabs(value) > INT_MAX)
        return source_refuse(source, field.start, "the %s %s is beyond the limit of %d", what,
                             source_quote(source, field), INT_MAX);
    /* Within that limit, a double tells all millionths apart. */
    *millionths = llround(value * MILLION);
    return (double)*millionths / MILLION == value ||
           source_refuse(source, field.start, "the %s %s has over %d decimal places; round it",
                         what, source_quote(source, field), BT_MAX_PLACES);
}

int scale_down(gint64 *values, int count)
{
    gint64 unit = MILLION;
    int places = 0;

    for (int i = 0; i < count; i++) {
        while (values[i] != NO_EDGE && values[i] % unit != 0) {
            unit /= 10;
            places++;
        }
    }
    for (int i = 0; i < count; i++)
        if (values[i] != NO_EDGE)
            values[i] /= unit;
    return places;
}
