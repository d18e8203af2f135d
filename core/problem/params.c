/* From the words that a user types to a problem's checked parameters. */
#include "problem/params.h"

#include <backtrack/private.h>
#include <math.h>

#define BRACKETS "{}[]()"

int param_index(const BtProblem *problem, const char *name)
{
    for (int i = 0; problem->params && problem->params[i].name; i++)
        if (g_str_equal(problem->params[i].name, name))
            return i;
    return -1;
}

bool params_are_sound(const BtProblem *problem, GError **error)
{
    for (int i = 0; problem->params && problem->params[i].name; i++) {
        const BtParam *param = &problem->params[i];
        const char *fault = NULL;

        if (param_index(problem, param->name) != i)
            fault = "is declared twice";
        else if ((unsigned)param->type > BT_FILE)
            fault = "has an unknown type";
        else if (param->type == BT_WORD && !param->words)
            fault = "has no .words to choose from";
        else if (param->min > param->max && param->max != 0)
            fault = "has .min above .max";
        if (fault) {
            g_set_error(error, BT_ERROR, BT_ERROR_PLUGIN, "%s: the parameter '%s' %s",
                        problem->name, param->name, fault);
            return false;
        }
    }
    return true;
}

/* A .min with no .max leaves the top open. */
static double highest(const BtParam *param)
{
    return param->max == 0 && param->min >= 0 ? INT_MAX : MIN(param->max, INT_MAX);
}

static double lowest(const BtParam *param)
{
    return param->max == 0 && param->min == 0 ? -INT_MAX : MAX(param->min, -INT_MAX);
}

static bool parse_number(const BtParam *param, const char *text, double *number)
{
    gint64 whole = 0;
    char *end = NULL;

    if (param->type == BT_REAL) {
        *number = g_ascii_strtod(text, &end);
        if (end == text || *end || !isfinite(*number))
            return false;
    } else {
        if (!g_ascii_string_to_signed(text, 10, -INT_MAX, INT_MAX, &whole, NULL))
            return false;
        *number = (double)whole;
    }
    return *number >= lowest(param) && *number <= highest(param);
}

/* Takes 3,5,7 as well as {3, 5, 7} and [3 5 7]. */
static bool parse_list(const BtParam *param, const char *text, GArray *list)
{
    g_autofree char *bare = g_strstrip(g_strdelimit(g_strdup(text), BRACKETS, ' '));
    const bool has_commas = strchr(bare, ',') != NULL;
    g_auto(GStrv) items = g_strsplit(bare, has_commas ? "," : " ", -1);

    for (char **item = items; *item; item++) {
        double number = 0;

        if (!has_commas && !**item)
            continue;
        if (!parse_number(param, g_strstrip(*item), &number))
            return false;
        const int whole = (int)number;
        g_array_append_val(list, whole);
    }
    return true;
}

static char *describe_range(const BtParam *param)
{
    static const char *const nouns[] = {
        [BT_INT] = "a whole number", [BT_REAL] = "a number", [BT_INTS] = "a list of whole numbers"};
    char low[G_ASCII_DTOSTR_BUF_SIZE], high[G_ASCII_DTOSTR_BUF_SIZE];
    GString *text = g_string_new(NULL);

    if (param->type != BT_WORD)
        g_string_printf(text, "%s from %s to %s%s", nouns[param->type],
                        g_ascii_formatd(low, sizeof low, "%.10g", lowest(param)),
                        g_ascii_formatd(high, sizeof high, "%.10g", highest(param)),
                        param->words ? ", or " : "");
    g_string_append(text, param->words ? param->words : "");
    g_string_replace(text, "|", " or ", 0);
    return g_string_free(text, FALSE);
}

/* The declared word that `text` is, in any case, or NULL. */
static char *match_word(BtModel *model, const BtParam *param, const char *text)
{
    g_auto(GStrv) words = g_strsplit(param->words ? param->words : "", "|", -1);

    for (char **word = words; *word; word++)
        if (g_ascii_strcasecmp(*word, text) == 0)
            return g_string_chunk_insert(model->strings, *word);
    return NULL;
}

/* Refuses text that is not UTF-8, unless it is a file's name; and a list that has two readings. */
static bool is_clear(BtModel *model, const BtParam *param, const char *text, bool typed)
{
    const char *problem = model->info.problem->name;

    if (!g_utf8_validate(text, -1, NULL) && !g_file_test(text, G_FILE_TEST_EXISTS)) {
        bt_refuse(model, "%s: %s is not UTF-8 text, and names no file", problem, param->name);
        return false;
    }
    if (param->type != BT_INTS || !typed)
        return true;

    g_autofree char *bare = g_strdelimit(g_strdup(text), BRACKETS, ' ');

    if (!g_regex_match_simple(BT_THOUSANDS_COMMA, bare, G_REGEX_RAW, 0))
        return true;
    bt_refuse(model,
              "%s: a comma in %s=%s could mark thousands; write a thousand as 1000, or else put a "
              "space after every comma",
              problem, param->name, text);
    return false;
}

bool argument_set(BtModel *model, int param_number, const char *text, bool typed)
{
    const BtParam *param = &model->info.problem->params[param_number];
    Argument *argument = &model->arguments[param_number];
    bool valid = param->type != BT_WORD;

    argument->typed = typed;
    argument->text = match_word(model, param, text);
    if (argument->text)
        return true;
    argument->text = g_string_chunk_insert(model->strings, text);
    if (!is_clear(model, param, text, typed))
        return false;
    if (param->type == BT_INT || param->type == BT_REAL)
        valid = parse_number(param, text, &argument->number);
    if (param->type == BT_INTS) {
        argument->list =
            bt_own(model, g_array_new(FALSE, FALSE, sizeof(int)), (GDestroyNotify)g_array_unref);
        valid = parse_list(param, text, argument->list);
    }
    if (!valid) {
        g_autofree char *range = describe_range(param);
        bt_refuse(model, "%s: %s%s must be %s, not '%s'", model->info.problem->name,
                  typed ? "" : "the default of ", param->name, range, text);
    }
    return valid;
}

static GPtrArray *param_names(const BtModel *model)
{
    GPtrArray *names = g_ptr_array_new();

    for (int i = 0; i < model->param_count; i++)
        g_ptr_array_add(names, (char *)model->info.problem->params[i].name);
    g_ptr_array_add(names, NULL);
    return names;
}

/* The name in a word such as k=3, or NULL. */
static char *name_in(const char *word)
{
    const size_t length = strspn(word, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-");

    return length > 0 && word[length] == '=' ? g_strndup(word, length) : NULL;
}

static bool set_by_name(BtModel *model, const char *word)
{
    g_autofree char *name = name_in(word);
    const int param = name ? param_index(model->info.problem, name) : -1;

    if (param < 0)
        return false;
    if (model->arguments[param].text)
        bt_refuse(model, "%s: %s is given twice", model->info.problem->name, name);
    argument_set(model, param, word + strlen(name) + 1, true);
    return true;
}

/* The parameter whose default is BT_INSTEAD, or -1. */
static int file_instead(const BtModel *model)
{
    for (int i = 0; i < model->param_count; i++)
        if (g_strcmp0(model->info.problem->params[i].fallback, BT_INSTEAD) == 0)
            return i;
    return -1;
}

/* Numbers are never a file's name, and a word is, even if it has been mistyped. */
static bool looks_like_a_file(const char *word)
{
    return g_str_equal(word, "-") ||
           (word[strspn(word, G_CSET_DIGITS ",-")] && g_file_test(word, G_FILE_TEST_EXISTS)) ||
           (strpbrk(word, G_CSET_a_2_z G_CSET_A_2_Z) && !strpbrk(word, ",= "));
}

/* Sets the first parameter that is still free. Text may hold an = sign, as a sum does. */
static void set_by_position(BtModel *model, const char *word)
{
    const BtProblem *problem = model->info.problem;
    g_autoptr(GPtrArray) names = param_names(model);
    g_autofree char *all = g_strjoinv(", ", (char **)names->pdata);
    g_autofree char *name = name_in(word);
    const char *nearest = name ? bt_nearest_word(name, (const char *const *)names->pdata) : NULL;
    int param = 0;

    while (param < model->param_count && model->arguments[param].text)
        param++;
    const bool is_free = param < model->param_count;
    const bool may_hold_equals =
        is_free &&
        ((problem->params[param].type == BT_TEXT && !nearest) ||
         (problem->params[param].type == BT_FILE && g_file_test(word, G_FILE_TEST_EXISTS)));

    if (is_free && (!name || may_hold_equals))
        argument_set(model, param, word, true);
    else if (nearest)
        bt_refuse(model, "%s has no parameter '%s'; did you mean '%s'?", problem->name, name,
                  nearest);
    else if (name)
        bt_refuse(model, "%s has no parameter '%s'; it takes %s", problem->name, name,
                  *all ? all : "none");
    else
        bt_refuse(model, "'%s' is one parameter too many: %s takes %s", word, problem->name,
                  *all ? all : "none");
}

void arguments_parse(BtModel *model, const char *const *words)
{
    g_autoptr(GPtrArray) positional = g_ptr_array_new();
    const int file = file_instead(model);

    for (; words && *words; words++)
        if (!set_by_name(model, *words))
            g_ptr_array_add(positional, (char *)*words);
    if (file >= 0 && !model->arguments[file].text && positional->len > 0 &&
        looks_like_a_file(positional->pdata[0]))
        argument_set(model, file, g_ptr_array_steal_index(positional, 0), true);
    for (guint i = 0; i < positional->len; i++)
        set_by_position(model, positional->pdata[i]);
    for (int i = 0; i < model->param_count; i++) {
        const BtParam *param = &model->info.problem->params[i];

        if (model->arguments[i].text || !param->fallback || i == file ||
            (i < file && model->arguments[file].text))
            continue;
        if (g_str_equal(param->fallback, BT_REQUIRED))
            bt_refuse(model, "%s needs the parameter %s%s%s", model->info.problem->name,
                      param->name, param->help ? ": " : "", param->help ? param->help : "");
        else
            argument_set(model, i, param->fallback, false);
    }
}

/* `types` has a bit for each BtParamType that the caller can read. */
static const Argument *argument_named(BtModel *model, const char *name, unsigned types)
{
    static const Argument absent = {.text = NULL};
    const int param = param_index(model->info.problem, name);

    if (param < 0)
        model_fault(model, "build asks for '%s', which is not in .params", name);
    else if (!(types & (1u << model->info.problem->params[param].type)))
        model_fault(model, "build reads '%s' as another type than .params declares", name);
    else
        return &model->arguments[param];
    return &absent;
}

const char *bt_text(BtModel *model, const char *name)
{
    return argument_named(model, name, ~0u)->text;
}

const char *bt_model_file(const BtModel *model, const char *name)
{
    const int param = param_index(model->info.problem, name);

    return param < 0 ? NULL : model->arguments[param].file;
}

int bt_int(BtModel *model, const char *name)
{
    return (int)argument_named(model, name, 1u << BT_INT)->number;
}

double bt_real(BtModel *model, const char *name)
{
    return argument_named(model, name, 1u << BT_INT | 1u << BT_REAL)->number;
}

const int *bt_ints(BtModel *model, const char *name, int *count)
{
    const GArray *list = argument_named(model, name, 1u << BT_INTS)->list;

    *count = list ? (int)list->len : 0;
    return list ? (const void *)list->data : NULL;
}
