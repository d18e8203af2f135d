/* Which instances to try, and how to make a failing one smaller. */
#include "commands/verify/cases.h"

#include "catalogue.h"
#include "cli/input.h"
#include "support/terminal.h"

#include <math.h>

enum { LOW_VALUES = 6, SEEDS = 40, SMALLER_NUMBERS = 12, LONGEST_LIST = 40 };

/* What a strategy's author tends to forget, each as a problem and its arguments. */
static const char *const awkward_instances[][2] = {
    /* More values, variables or levels than a word has bits. */
    {"csp", "'var x, y in 0..69; x < y; y - x < 3'"},
    {"csp", "'var x in 1..3; var y in 1..130; y % 64 != x; y > 60 * x - 60'"},
    {"colouring",
     "1-2-3-4-5-6-7-8-9-10-11-12-13-14-15-16-17-18-19-20-21-22-23-24-25-26-27-28-29-30-"
     "31-32-33-34-35-36-37-38-39-40-41-42-43-44-45-46-47-48-49-50-51-52-53-54-55-56-57-"
     "58-59-60-61-62-63-64-65-66-67-68-69-70-1 2"},
    /* Values that cannot be an index, or may be taken for "none". */
    {"csp", "'var x, y in -2..1; x + y = -1'"},
    {"csp", "'var x, y, z in -3..0; x < y; y < z'"},
    {"csp", "'var x, y in 1000000..1000002; x != y'"},
    /* Constraints on no pair, and more than one on a pair. */
    {"csp", "'var x, y in 1..3; x != 2; y > 1'"},
    {"csp", "'var x in 1..2; var y in 1..0'"},
    {"csp", "'var x, y, z in 1..3; x <= z; x != z; y != z'"},
    {"csp", "'var a, b, c, d in 0..2; a + b * c = d; a != d'"},
    {"csp", "'var a, b, c, d, e, f in -1..1; a + 2 * b - c + d - 3 * e + f = 4; a < f'"},
    {"csp", "'var a, b, c, d, e, f, g in 0..1; a or not c or e or not g; b + d + f + g = 1'"},
    /* Objectives of either sign, with ties. */
    {"csp", "'var x, y, z in -2..2; x != y; y < z; minimize x * y + z'"},
    {"csp", "'var x, y, z in 1..3; x + y + z <= 6; maximize -x - abs(y - z)'"},
    /* Sparse, so that a backjumper has far to jump. */
    {"csp", "'var x, y, z in 0..1; x + z = 2'"},
    {"csp", "'var a, b, c, d in 0..1; a + c + d = 3'"},
    {"random", "9 3 0.25 0.5"},
};

static void case_free(void *memory)
{
    g_strfreev(((Case *)memory)->arguments);
    g_free(memory);
}

static GPtrArray *new_list(void)
{
    return g_ptr_array_new_with_free_func(case_free);
}

/* Adds a case like `pattern`, but with these arguments, which it takes over. */
static Case *add_case(GPtrArray *cases, const Case *pattern, char **arguments)
{
    Case *added = g_memdup2(pattern, sizeof *pattern);

    added->arguments = arguments;
    g_ptr_array_add(cases, added);
    return added;
}

/* An example is split into words as a shell would split it. */
static char **words_of(const char *example)
{
    char **words = NULL;

    return g_shell_parse_argv(example, NULL, &words, NULL) ? words : g_strsplit(example, " ", -1);
}

static int lowest_worth_trying(const BtParam *param)
{
    const bool has_range = param->min != 0 || param->max != 0;

    return has_range ? (int)CLAMP(param->min, 0, INT_MAX - SMALLER_NUMBERS) : 1;
}

GPtrArray *cases_of_problem(const Request *request, const BtProblem *source)
{
    const Case pattern = {request->problem, request->words[0], .seed = request->options.seed,
                          .order = request->options.order};
    GPtrArray *cases = new_list();

    if (request->arguments[0]) {
        add_case(cases, &pattern, g_strdupv(request->arguments));
        return cases;
    }
    for (const char *const *example = source->examples; example && *example; example++)
        add_case(cases, &pattern, words_of(*example));
    for (const BtParam *param = source->params; !cases->len && param && param->name; param++) {
        for (int i = 0; param->type == BT_INT && i < LOW_VALUES; i++) {
            g_autofree char *argument =
                g_strdup_printf("%s=%d", param->name, lowest_worth_trying(param) + i);
            add_case(cases, &pattern, words_of(argument));
        }
    }
    if (!cases->len)
        add_case(cases, &pattern, words_of(""));
    return cases;
}

GString *case_command(const Case *instance, const char *command, const char *strategy)
{
    GString *line =
        command_line(command, instance->word, instance->arguments, strategy, instance->seed);

    if (instance->order && strategy)
        append_shell_word(g_string_append(line, " --order "), instance->order);
    return line;
}

double size_of_model(const BtModel *model)
{
    double size = 0;

    for (int var = 0; var < bt_model_info(model)->variable_count; var++)
        if (bt_given_value(model, var) == BT_UNSET)
            size += log(MAX(1, 1.0 + bt_highest_value(model, var) - bt_lowest_value(model, var)));
    return size;
}

static int smaller_first(const void *a, const void *b)
{
    const double difference = (*(Case *const *)a)->size - (*(Case *const *)b)->size;

    return (difference > 1e-9) - (difference < -1e-9);
}

static void add_builtin(GPtrArray *cases, const BtProblem *problem, const char *example,
                        guint32 seed)
{
    g_auto(GStrv) words = words_of(example);
    g_autoptr(BtModel) model = new_model(problem, words, seed, NULL);

    for (guint32 i = 0; model && i < (bt_model_info(model)->is_random ? SEEDS : 1); i++)
        add_case(cases,
                 &(Case){problem, problem->name, NULL, seed + i, .size = size_of_model(model)},
                 g_strdupv(words));
}

GPtrArray *cases_for_strategy(guint32 seed)
{
    GPtrArray *cases = new_list();

    for (const BtProblem *const *problem = builtin_problems; *problem; problem++) {
        for (const char *const *example = (*problem)->examples; example && *example; example++)
            add_builtin(cases, *problem, *example, seed);
        for (size_t i = 0; i < G_N_ELEMENTS(awkward_instances); i++)
            if (g_str_equal(awkward_instances[i][0], (*problem)->name))
                add_builtin(cases, *problem, awkward_instances[i][1], seed);
    }
    g_ptr_array_sort(cases, smaller_first);
    return cases;
}

/* Which argument sets `param`, or -1. Those without a name fill the other parameters in order, and
 * `next` is the first of them that may still be unused. */
static int argument_for(const Case *large, const BtParam *param, int *next)
{
    for (int index = 0; large->arguments[index]; index++)
        if (named_param(large->problem, large->arguments[index]) == param)
            return index;
    while (large->arguments[*next])
        if (!named_param(large->problem, large->arguments[(*next)++]))
            return *next - 1;
    return -1;
}

/* Adds `large`, with the value that starts at `start` of argument `index` replaced. */
static void add_variant(GPtrArray *cases, const Case *large, int index, size_t start,
                        const char *value)
{
    char **arguments = g_strdupv(large->arguments);

    g_free(arguments[index]);
    arguments[index] = g_strdup_printf("%.*s%s", (int)start, large->arguments[index], value);
    add_case(cases, large, arguments);
}

static void add_lower_numbers(GPtrArray *cases, const Case *large, int index, size_t start, int low)
{
    const gint64 number = g_ascii_strtoll(large->arguments[index] + start, NULL, 10);

    for (int lower = low; lower < MIN(number, low + SMALLER_NUMBERS); lower++) {
        g_autofree char *value = g_strdup_printf("%d", lower);
        add_variant(cases, large, index, start, value);
    }
}

static void add_shorter_lists(GPtrArray *cases, const Case *large, int index, size_t start)
{
    g_auto(GStrv) items = g_strsplit(large->arguments[index] + start, ",", -1);
    const guint length = g_strv_length(items);

    for (guint dropped = 0; length > 1 && dropped < MIN(length, LONGEST_LIST); dropped++) {
        g_autoptr(GString) value = g_string_new(NULL);

        for (guint i = 0; i < length; i++)
            if (i != dropped)
                g_string_append_printf(value, "%s%s", value->len ? "," : "", items[i]);
        add_variant(cases, large, index, start, value->str);
    }
}

GPtrArray *cases_smaller_than(const Case *large)
{
    GPtrArray *cases = new_list();
    int next = 0;

    for (const BtParam *param = large->problem->params; param && param->name; param++) {
        const int index = argument_for(large, param, &next);
        if (index < 0)
            continue;

        const size_t start = named_param(large->problem, large->arguments[index]) == param
                                 ? strlen(param->name) + 1
                                 : 0;
        if (param->type == BT_INT)
            add_lower_numbers(cases, large, index, start, lowest_worth_trying(param));
        if (param->type == BT_INTS)
            add_shorter_lists(cases, large, index, start);
    }
    return cases;
}
