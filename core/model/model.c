/* The life of a model: made from a problem and its arguments, built, sealed, freed. */
#include "model/model.h"

typedef struct {
    void *memory;
    GDestroyNotify release;
} Owned;

static void release_owned(void *entry)
{
    const Owned *owned = entry;

    owned->release(owned->memory);
}

void *bt_own(BtModel *model, void *memory, GDestroyNotify release)
{
    const Owned owned = {memory, release};

    if (memory && release)
        g_array_append_val(model->owned, owned);
    return memory;
}

void *bt_alloc(BtModel *model, size_t count, size_t size)
{
    void *memory = g_malloc0_n(MAX(count, 1), MAX(size, 1));

    bt_own(model, memory, g_free);
    return memory;
}

void *model_copy(BtModel *model, const void *items, size_t count, size_t size)
{
    void *copy = bt_alloc(model, count, size);

    return count > 0 ? memcpy(copy, items, count * size) : copy;
}

void bt_refuse(BtModel *model, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    if (!model->error)
        model->error = g_error_new_valist(BT_ERROR, BT_ERROR_INPUT, format, arguments);
    va_end(arguments);
}

void model_fault(BtModel *model, const char *format, ...)
{
    va_list arguments;

    if (model->error)
        return;
    va_start(arguments, format);
    model->error = g_error_new_valist(BT_ERROR, BT_ERROR_PLUGIN, format, arguments);
    va_end(arguments);
    g_prefix_error(&model->error, "%s: ", model->info.problem->name);
}

/* What lies between this function's frame and that of build's caller is a local of the problem. */
G_GNUC_NO_INLINE const void *lasting_data(BtModel *model, const void *data)
{
    const guintptr here = (guintptr)__builtin_frame_address(0), place = (guintptr)data;

    if (place > MIN(here, model->build_frame) && place < MAX(here, model->build_frame))
        model_fault(model, "a callback's data is a local variable, which is gone once build "
                           "returns; keep it in memory from BT_NEW");
    return data;
}

void bt_warn(BtModel *model, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_ptr_array_add(model->warnings, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

guint32 bt_seed(BtModel *model)
{
    model->info.is_random = true;
    return model->seed;
}

static BtModel *empty_model(const BtProblem *problem, guint32 seed)
{
    BtModel *model = g_new0(BtModel, 1);

    g_atomic_ref_count_init(&model->references);
    model->info.problem = problem;
    model->seed = seed;
    model->rule_count = G_MAXUINT;
    model->warnings = g_ptr_array_new_with_free_func(g_free);
    model->owned = g_array_new(FALSE, FALSE, sizeof(Owned));
    g_array_set_clear_func(model->owned, release_owned);
    model->strings = g_string_chunk_new(1024);
    model->checksum = g_checksum_new(G_CHECKSUM_SHA256);
    model->instances = g_array_new(FALSE, FALSE, sizeof(Instance));
    model->blocks = g_array_new(FALSE, FALSE, sizeof(VariableBlock));
    model->names = g_hash_table_new(NULL, NULL);
    model->givens = g_hash_table_new(NULL, NULL);
    model->constraints = g_array_new(FALSE, FALSE, sizeof(Constraint));
    model->last_listed_in = g_array_new(FALSE, TRUE, sizeof(guint));

    while (problem->params && problem->params[model->param_count].name)
        model->param_count++;
    model->arguments = BT_NEW(model, Argument, model->param_count);
    return model;
}

void bt_model_unref(BtModel *model)
{
    if (!model || !g_atomic_ref_count_dec(&model->references))
        return;
    g_clear_error(&model->error);
    g_ptr_array_unref(model->warnings);
    g_array_unref(model->owned);
    g_string_chunk_free(model->strings);
    g_checksum_free(model->checksum);
    g_array_unref(model->instances);
    g_array_unref(model->blocks);
    g_hash_table_unref(model->names);
    g_hash_table_unref(model->givens);
    g_array_unref(model->constraints);
    g_array_unref(model->last_listed_in);
    g_free(model);
}

/* The name, the first parameter, and any other that the user has typed: "queens n=8". */
static const char *make_title(BtModel *model)
{
    enum { LONGEST_SHOWN = 48 };
    g_autoptr(GString) title = g_string_new(model->info.problem->name);

    for (int i = 0; i < model->param_count; i++) {
        const Argument *argument = &model->arguments[i];

        if (!argument->text || (i > 0 && !argument->typed))
            continue;
        g_autofree char *text = g_utf8_make_valid(argument->text, -1);
        const glong length = g_utf8_strlen(text, -1);
        g_string_append_printf(title, " %s=", model->info.problem->params[i].name);
        if (length <= LONGEST_SHOWN)
            g_string_append(title, text);
        else if (argument->was_read) /* the end of a path says the most */
            g_string_append_printf(title, "...%s",
                                   g_utf8_offset_to_pointer(text, length - LONGEST_SHOWN));
        else
            g_string_append_printf(title, "%.*s...",
                                   (int)(g_utf8_offset_to_pointer(text, LONGEST_SHOWN) - text),
                                   text);
    }
    return g_string_chunk_insert(model->strings, title->str);
}

/* A file counts by its content alone, since its path differs from machine to machine. */
static const char *make_fingerprint(BtModel *model)
{
    g_autoptr(GString) facts = g_string_new(model->info.problem->name);

    for (int i = 0; i < model->param_count; i++) {
        const Argument *argument = &model->arguments[i];

        if (argument->text && !argument->was_read)
            g_string_append_printf(facts, "\n%s=%s", model->info.problem->params[i].name,
                                   argument->text);
    }
    if (model->info.is_random)
        g_string_append_printf(facts, "\nseed %u", model->seed);
    g_checksum_update(model->checksum, (const guchar *)facts->str, (gssize)facts->len);
    return g_checksum_get_string(model->checksum);
}

static void check_promises(BtModel *model)
{
    for (guint i = 1; i < model->blocks->len && model->interchangeable_values; i++) {
        const VariableBlock *block = &g_array_index(model->blocks, VariableBlock, i);

        if (block->low != block[-1].low || block->high != block[-1].high)
            model_fault(model, "interchangeable values need the same values for all variables");
    }
}

/* Runs the problem's build function. Takes the model, and gives it back unless there is a fault. */
G_GNUC_NO_INLINE static BtModel *build(BtModel *model, GError **error)
{
    model->build_frame = (guintptr)__builtin_frame_address(0);
    if (!model->error)
        model->info.problem->build(model);
    if (model->paired_too_soon && model->info.variable_count > 0)
        model_fault(model, "bt_require_all_pairs comes before the variables; add them first");
    check_promises(model);
    board_finish(model);
    if (model->error) {
        g_propagate_error(error, g_steal_pointer(&model->error));
        bt_model_unref(model);
        return NULL;
    }
    if (model->info.board || model->choice_label.call)
        model->nothing_set = bt_own(model, new_empty_assignment(model), g_free);
    g_ptr_array_add(model->warnings, NULL);
    model->info.warnings = (const char *const *)model->warnings->pdata;
    model->info.fingerprint = make_fingerprint(model);
    if (!model->info.title)
        model->info.title = make_title(model);
    return model;
}

static bool problem_is_sound(const BtProblem *problem, GError **error)
{
    if (problem->version < 1 || problem->version > BT_INTERFACE_VERSION)
        g_set_error(error, BT_ERROR, BT_ERROR_PLUGIN,
                    "the problem is for interface version %d, and this is version %d",
                    problem->version, BT_INTERFACE_VERSION);
    else if (!problem->name || !*problem->name)
        g_set_error(error, BT_ERROR, BT_ERROR_PLUGIN, "the problem has no .name");
    else if (!problem->build)
        g_set_error(error, BT_ERROR, BT_ERROR_PLUGIN, "%s has no .build function", problem->name);
    else
        return params_are_sound(problem, error);
    return false;
}

BtModel *bt_model_new(const BtProblem *problem, const char *const *arguments, guint32 seed,
                      GError **error)
{
    if (!problem_is_sound(problem, error))
        return NULL;

    BtModel *model = empty_model(problem, seed);
    arguments_parse(model, arguments);
    return build(model, error);
}

const BtModelInfo *bt_model_info(const BtModel *model)
{
    return &model->info;
}

void bt_add_instance(BtModel *model, const char *title, const char *param, const char *value)
{
    const Instance instance = {.title = g_string_chunk_insert(model->strings, title),
                               .value = g_string_chunk_insert(model->strings, value),
                               .param = param_index(model->info.problem, param)};

    if (instance.param < 0)
        model_fault(model, "bt_add_instance names '%s', which is not a parameter", param);
    g_array_append_val(model->instances, instance);
}

int bt_model_instance_count(const BtModel *model)
{
    return MAX(1, (int)model->instances->len);
}

BtModel *bt_model_instance(BtModel *model, int index, GError **error)
{
    g_return_val_if_fail(index >= 0 && index < bt_model_instance_count(model), NULL);
    if (model->instances->len == 0) {
        g_atomic_ref_count_inc(&model->references);
        return model;
    }

    const Instance *instance = &g_array_index(model->instances, Instance, index);
    BtModel *child = empty_model(model->info.problem, model->seed);
    for (int i = 0; i < model->param_count; i++) {
        const char *text = i == instance->param ? instance->value : model->arguments[i].text;

        if (text)
            argument_set(child, i, text, model->arguments[i].typed);
    }
    child->info.title = g_string_chunk_insert(child->strings, instance->title);
    return build(child, error);
}
