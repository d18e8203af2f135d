/* From the words after PROBLEM to lists of values. */
#include "commands/compare/sweep.h"

#include "cli/request.h"

#include <math.h>

#define NUMBER "(-?[0-9]{1,10}(?:\\.[0-9]{1,5})?|-?\\.[0-9]{1,5})"

static int decimal_places(const char *number)
{
    const char *point = strchr(number, '.');

    return point ? (int)strlen(point + 1) : 0;
}

/* Steps are taken in whole units of the last decimal place, so that no error builds up. */
static bool add_range(Axis *axis, const char *range, GError **error)
{
    g_auto(GStrv) parts =
        g_regex_split_simple("^" NUMBER "\\.\\." NUMBER "(?::" NUMBER ")?$", range, G_REGEX_RAW, 0);

    if (g_strv_length(parts) < 4)
        return refuse(error, "'%s' is not a range, such as 4..12 or 0.1..0.9:0.1", range);

    const char *const typed[] = {parts[1], parts[2], *parts[3] ? parts[3] : "1"};
    const int places =
        MAX(decimal_places(typed[0]), MAX(decimal_places(typed[1]), decimal_places(typed[2])));
    const double unit = pow(10, places);
    const gint64 first = llround(g_ascii_strtod(typed[0], NULL) * unit);
    const gint64 last = llround(g_ascii_strtod(typed[1], NULL) * unit);
    const gint64 step = llround(g_ascii_strtod(typed[2], NULL) * unit);

    if (places > 0 && !*parts[3])
        return refuse(error, "the range %s needs a step, as in %s:0.1", range, range);
    if (last < first || step <= 0)
        return refuse(error, "the range %s must go upward, with a step above 0", range);
    if ((last - first) / step >= MAX_COMBINATIONS)
        return refuse(error, "the range %s has over %d values", range, MAX_COMBINATIONS);
    for (gint64 value = first; value <= last; value += step) {
        char digits[G_ASCII_DTOSTR_BUF_SIZE];

        g_ascii_formatd(digits, sizeof digits, "%.15g", (double)value / unit);
        g_ptr_array_add(axis->values, g_strdup(digits));
    }
    return true;
}

static bool add_values(Axis *axis, const char *text, GError **error)
{
    const BtParamType type = axis->param ? axis->param->type : BT_TEXT;

    if (!*text || (type != BT_INT && type != BT_REAL && type != BT_WORD)) {
        g_ptr_array_add(axis->values, g_strdup(text));
        return true;
    }

    g_auto(GStrv) items = g_strsplit(text, ",", -1);
    for (char **item = items; *item; item++) {
        if (!strstr(*item, ".."))
            g_ptr_array_add(axis->values, g_strdup(*item));
        else if (!add_range(axis, *item, error))
            return false;
    }
    return true;
}

/* The first parameter that has neither been filled nor is named by any argument, or NULL. */
static const BtParam *next_param(const BtProblem *problem, char **arguments, const Sweep *sweep)
{
    for (const BtParam *param = problem->params; param && param->name; param++) {
        bool is_taken = false;

        for (char **word = arguments; *word; word++)
            is_taken |= named_param(problem, *word) == param;
        for (guint i = 0; i < sweep->axes->len; i++)
            is_taken |= ((const Axis *)sweep->axes->pdata[i])->param == param;
        if (!is_taken)
            return param;
    }
    return NULL;
}

/* The parameter that takes `word` if it is a file typed in place of the others, or else `next`. */
static const BtParam *file_instead(const BtProblem *problem, const char *word, const BtParam *next)
{
    for (const BtParam *param = next; next == problem->params && param && param->name; param++)
        if (g_strcmp0(param->fallback, BT_INSTEAD) == 0 &&
            g_file_test(word, G_FILE_TEST_IS_REGULAR))
            return param;
    return next;
}

/* After a file: is this word one more, rather than the value of the parameter `next`? */
static bool is_another_file(const char *word, const BtParam *next)
{
    return g_file_test(word, G_FILE_TEST_IS_REGULAR) ||
           (!strchr(word, '=') &&
            (!next || g_regex_match_simple("/|\\.[A-Za-z]", word, G_REGEX_RAW, 0)));
}

static void axis_free(void *axis)
{
    g_ptr_array_unref(((Axis *)axis)->values);
    g_free(axis);
}

static bool add_argument(Sweep *sweep, const BtProblem *problem, char **arguments, const char *word,
                         GError **error)
{
    const BtParam *named = named_param(problem, word);
    const BtParam *next = file_instead(problem, word, next_param(problem, arguments, sweep));
    Axis *axis = sweep->axes->len > 0 ? sweep->axes->pdata[sweep->axes->len - 1] : NULL;

    if (named || !axis || !axis->param || axis->param->type != BT_FILE ||
        !is_another_file(word, next)) {
        /* A misspelt name is passed on whole, for the problem to turn down. */
        const bool is_misspelt = !named && strchr(word, '=') && next && next->type != BT_FILE;

        axis = g_new(Axis, 1);
        *axis = (Axis){is_misspelt ? NULL : next, named != NULL,
                       .values = g_ptr_array_new_with_free_func(g_free)};
        if (named)
            axis->param = named;
        g_ptr_array_add(sweep->axes, axis);
    }
    return add_values(axis, named ? strchr(word, '=') + 1 : word, error);
}

Sweep *sweep_new(const BtProblem *problem, char **arguments, GError **error)
{
    g_autoptr(Sweep) sweep = g_new(Sweep, 1);

    *sweep = (Sweep){g_ptr_array_new_with_free_func(axis_free), .combinations = 1};
    for (char **word = arguments; *word; word++)
        if (!add_argument(sweep, problem, arguments, *word, error))
            return NULL;
    for (guint i = sweep->axes->len; i > 0; i--) {
        Axis *axis = sweep->axes->pdata[i - 1];
        const guint size = axis->values->len;

        if ((gint64)sweep->combinations * size > MAX_COMBINATIONS) {
            refuse(error, "the parameters have over %d combinations", MAX_COMBINATIONS);
            return NULL;
        }
        axis->stride = sweep->combinations;
        sweep->combinations *= (int)size;
    }
    return g_steal_pointer(&sweep);
}

void sweep_free(Sweep *sweep)
{
    g_ptr_array_unref(sweep->axes);
    g_free(sweep);
}

char **sweep_arguments(const Sweep *sweep, int combination)
{
    char **arguments = g_new0(char *, sweep->axes->len + 1);

    for (guint i = 0; i < sweep->axes->len; i++) {
        const Axis *axis = sweep->axes->pdata[i];
        const char *value = axis->values->pdata[sweep_place(axis, combination)];

        arguments[i] =
            axis->is_named ? g_strconcat(axis->param->name, "=", value, NULL) : g_strdup(value);
    }
    return arguments;
}

const Axis *sweep_axis_named(const Sweep *sweep, const char *name)
{
    for (guint i = 0; i < sweep->axes->len; i++) {
        const Axis *axis = sweep->axes->pdata[i];

        if (axis->values->len > 1 && g_str_equal(axis->param->name, name))
            return axis;
    }
    return NULL;
}

static guint merit_of(const Axis *axis)
{
    const BtParamType type = axis->param->type;
    const guint rank = type == BT_INT || type == BT_REAL ? 2 : type == BT_FILE;

    return rank * MAX_COMBINATIONS + axis->values->len;
}

const Axis *sweep_main_axis(const Sweep *sweep, const Axis *last_resort)
{
    const Axis *best = NULL;

    for (guint i = 0; i < sweep->axes->len; i++) {
        const Axis *axis = sweep->axes->pdata[i];

        if (axis->values->len > 1 && axis != last_resort &&
            (!best || merit_of(axis) > merit_of(best)))
            best = axis;
    }
    return best ? best : last_resort;
}

char *sweep_label(const Sweep *sweep, int combination, const Axis *except)
{
    GString *label = g_string_new(NULL);

    for (guint i = 0; i < sweep->axes->len; i++) {
        const Axis *axis = sweep->axes->pdata[i];
        g_autofree char *brief =
            g_path_get_basename(axis->values->pdata[sweep_place(axis, combination)]);

        if (axis->values->len == 1 || axis == except)
            continue;
        if (label->len > 0)
            g_string_append_c(label, ' ');
        if (axis->param->type != BT_FILE)
            g_string_append_printf(label, "%s=", axis->param->name);
        g_string_append(label, brief);
    }
    return g_string_free(label, FALSE);
}
