#include "support/solving.h"

#include "catalogue.h"

const BtProblem *builtin_named(const char *name)
{
    const BtProblem *const *problem = builtin_problems;

    while (*problem && !g_str_equal((*problem)->name, name))
        problem++;
    cr_assert(*problem, "no problem %s", name);
    return *problem;
}

BtModel *model_of(const char *words)
{
    g_auto(GStrv) argv = g_strsplit(words, " ", -1);
    g_autoptr(GError) error = NULL;
    BtModel *model = bt_model_new(builtin_named(argv[0]), (const char *const *)argv + 1, 1, &error);

    cr_assert(model, "%s: %s\n%.2000s", words, error ? error->message : "",
              !model && file_exists("in") ? read_file("in") : "");
    return until_test_ends(model, (GDestroyNotify)bt_model_unref);
}

const BtResult *run_with(const BtModel *model, BtOptions options)
{
    g_autoptr(GError) error = NULL;
    BtResult *result = bt_run(model, &options, &error);

    cr_assert(result, "%s: %s", bt_model_info(model)->title, error ? error->message : "");
    return until_test_ends(result, (GDestroyNotify)bt_result_free);
}

const BtResult *count_with(const BtModel *model, const char *strategy)
{
    return run_with(model, BT_OPTIONS(.strategy = strategy));
}

typedef struct {
    const BtModel *model;
    GString *text;
} Listing;

static bool list_solution(const int *values, void *data)
{
    const Listing *listing = data;

    for (int var = 0; var < bt_model_info(listing->model)->variable_count; var++) {
        g_string_append(listing->text, var > 0 ? " " : "");
        bt_append_value(listing->text, listing->model, var, values[var], 1);
    }
    g_string_append_c(listing->text, '\n');
    return true;
}

const char *solutions_with(const BtModel *model, BtOptions options)
{
    Listing listing = {model, g_string_new(NULL)};

    options.on_solution = list_solution;
    options.solution_data = &listing;
    run_with(model, options);
    return until_test_ends(g_string_free(listing.text, FALSE), g_free);
}
