/* Tables. Every format but JSON is a line for each row, so one writer and a few facts do for all.
 */
#include "support/table.h"

#include "support/terminal.h"
#include "support/tex.h"

#include <math.h>

typedef struct {
    char *key;
    bool is_number;
} Column;

/* Every key of a row is that of a column, but a row need not have every key. */
struct Table {
    GArray *columns;
    GPtrArray *rows; /* each maps a column's key to the text of the cell */
    guint cursor;    /* where a new column would go */
};

Table *table_new(void)
{
    Table *table = g_new0(Table, 1);

    table->columns = g_array_new(FALSE, FALSE, sizeof(Column));
    table->rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    return table;
}

static Column *column_at(const Table *table, guint index)
{
    return &g_array_index(table->columns, Column, index);
}

void table_free(Table *table)
{
    for (guint i = 0; i < table->columns->len; i++)
        g_free(column_at(table, i)->key);
    g_array_unref(table->columns);
    g_ptr_array_unref(table->rows);
    g_free(table);
}

void table_add_row(Table *table)
{
    g_ptr_array_add(table->rows, g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free));
    table->cursor = 0;
}

static void set_cell(Table *table, const char *key, const char *text, bool is_number)
{
    guint index = 0;

    if (table->rows->len == 0)
        table_add_row(table);
    while (index < table->columns->len && !g_str_equal(column_at(table, index)->key, key))
        index++;
    if (index == table->columns->len) {
        index = table->cursor;
        g_array_insert_vals(table->columns, index, &(Column){g_strdup(key), is_number}, 1);
    }
    table->cursor = index + 1;
    g_hash_table_insert(table->rows->pdata[table->rows->len - 1], column_at(table, index)->key,
                        text ? g_utf8_make_valid(text, -1) : NULL);
}

void table_set_text(Table *table, const char *key, const char *text)
{
    set_cell(table, key, text, false);
}

void table_set_number(Table *table, const char *key, const char *digits)
{
    set_cell(table, key, digits, true);
}

void table_set_integer(Table *table, const char *key, gint64 number)
{
    table_set_number(table, key, bt_decimal(number, 0).text);
}

void table_set_count(Table *table, const char *key, BtCount count)
{
    g_autofree char *digits = bt_count_to_string(count);

    table_set_number(table, key, digits);
}

void table_set_real(Table *table, const char *key, double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    g_ascii_formatd(digits, sizeof digits, "%.10g", number);
    table_set_number(table, key, isfinite(number) ? digits : NULL);
}

/* ---- JSON ---- */

static void put_cells(JsonWriter *json, const Table *table, GHashTable *row)
{
    for (guint i = 0; i < table->columns->len; i++) {
        const Column *column = column_at(table, i);
        void *text = NULL;

        if (g_hash_table_lookup_extended(row, column->key, NULL, &text))
            (column->is_number ? json_put_literal : json_put_string)(json, column->key, text);
    }
}

void json_put_cells(JsonWriter *json, const Table *table)
{
    put_cells(json, table, table->rows->pdata[0]);
}

void json_put_rows(JsonWriter *json, const char *key, const Table *table)
{
    json_begin_list(json, key);
    for (guint i = 0; i < table->rows->len; i++) {
        json_break_line(json, "\n  ");
        json_begin_object(json, NULL);
        put_cells(json, table, table->rows->pdata[i]);
        json_end(json);
    }
    json_end(json);
}

/* ---- Keeping a user's text as text ---- */

static void escape_nothing(GString *out, const char *text, G_GNUC_UNUSED bool is_number)
{
    g_string_append(out, text);
}

static void escape_csv(GString *out, const char *text, bool is_number)
{
    g_string_append(out, text);
    /* A spreadsheet would run such text as a formula. */
    if (!is_number && *text && strchr("=+-@", text[strspn(text, " ")]))
        g_string_prepend_c(out, '\'');
    if (strpbrk(text, ",;\"")) {
        g_string_replace(out, "\"", "\"\"", 0);
        g_string_append_c(g_string_prepend_c(out, '"'), '"');
    }
}

static void escape_markdown(GString *out, const char *text, bool is_number)
{
    for (; *text; text++) {
        if (!is_number && strchr("\\`*_[]<>|&~$", *text))
            g_string_append_c(out, '\\');
        g_string_append_c(out, *text);
    }
}

static void escape_latex(GString *out, const char *text, G_GNUC_UNUSED bool is_number)
{
    append_tex_text(out, text, TEX_TABLE);
}

/* ---- Formats with a line for each row ---- */

typedef struct {
    const char *start, *between, *end;
    bool is_aligned;
    void (*escape)(GString *out, const char *text, bool is_number);
} RowSyntax;

static const RowSyntax syntaxes[] = {
    [TABLE_TEXT] = {"", "  ", "", true, escape_nothing},
    [TABLE_CSV] = {"", ",", "", false, escape_csv},
    [TABLE_MARKDOWN] = {"| ", " | ", " |", true, escape_markdown},
    [TABLE_LATEX] = {"", " & ", " \\\\", true, escape_latex},
};

#define HEADING (-1) /* as the number of a row */

static char *cell_text(const Table *table, int row, const Column *column, const RowSyntax *syntax)
{
    const char *text =
        row == HEADING ? column->key : g_hash_table_lookup(table->rows->pdata[row], column->key);
    g_autofree char *one_line = g_strdup(text ? text : "");
    GString *escaped = g_string_new(NULL);

    for (char *at = one_line; *at; at++)
        if (g_ascii_iscntrl(*at))
            *at = ' ';
    syntax->escape(escaped, one_line, column->is_number && row != HEADING);
    return g_string_free(escaped, FALSE);
}

static int *measure_columns(const Table *table, const RowSyntax *syntax)
{
    int *widths = g_new0(int, table->columns->len);

    for (guint i = 0; syntax->is_aligned && i < table->columns->len; i++) {
        for (int row = HEADING; row < (int)table->rows->len; row++) {
            g_autofree char *cell = cell_text(table, row, column_at(table, i), syntax);

            widths[i] = MAX(widths[i], terminal_width(cell));
        }
    }
    return widths;
}

static void append_row(GString *text, const Table *table, int row, const RowSyntax *syntax,
                       const int *widths)
{
    g_autoptr(GString) line = g_string_new(syntax->start);

    for (guint i = 0; i < table->columns->len; i++) {
        const Column *column = column_at(table, i);
        g_autofree char *cell = cell_text(table, row, column, syntax);
        const int padding = MAX(widths[i] - terminal_width(cell), 0);
        const int before = column->is_number ? padding : 0;

        g_string_append_printf(line, "%s%*s%s%*s", i > 0 ? syntax->between : "", before, "", cell,
                               padding - before, "");
    }
    g_string_append(line, syntax->end);
    g_string_append_printf(text, "%s\n", g_strchomp(line->str));
}

static void append_markdown_rule(GString *text, const Table *table, const int *widths)
{
    for (guint i = 0; i < table->columns->len; i++) {
        g_autofree char *dashes = g_strnfill(widths[i] + 1, '-');

        g_string_append_printf(text, "|%s%c", dashes, column_at(table, i)->is_number ? ':' : '-');
    }
    g_string_append(text, "|\n");
}

static void append_latex_opening(GString *text, const Table *table)
{
    g_string_append(text, "\\begin{tabular}{");
    for (guint i = 0; i < table->columns->len; i++)
        g_string_append_c(text, column_at(table, i)->is_number ? 'r' : 'l');
    g_string_append(text, "}\n\\hline\n");
}

void table_append(GString *text, const Table *table, TableFormat format)
{
    if (format == TABLE_JSON) {
        json_put_rows(&(JsonWriter){.text = text}, NULL, table);
        return;
    }
    g_autofree int *widths = measure_columns(table, &syntaxes[format]);

    if (format == TABLE_LATEX)
        append_latex_opening(text, table);
    append_row(text, table, HEADING, &syntaxes[format], widths);
    if (format == TABLE_MARKDOWN)
        append_markdown_rule(text, table, widths);
    if (format == TABLE_LATEX)
        g_string_append(text, "\\hline\n");
    for (int row = 0; row < (int)table->rows->len; row++)
        append_row(text, table, row, &syntaxes[format], widths);
    if (format == TABLE_LATEX)
        g_string_append(text, "\\hline\n\\end{tabular}\n");
}

void append_answer(GString *text, const Table *facts, const char *key, const Table *rows,
                   TableFormat format)
{
    JsonWriter json = {.text = text};

    if (format != TABLE_JSON) {
        table_append(text, rows ? rows : facts, format);
        return;
    }
    json_begin_object(&json, NULL);
    json_put_cells(&json, facts);
    if (rows)
        json_put_rows(&json, key, rows);
    json_end_document(&json);
}
