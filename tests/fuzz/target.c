/* A libFuzzer target, built once for each reader by tests/fuzz/run. It gives the bytes to a problem
 * as a file, and then searches a little, so that what was read is also used. */
#include <backtrack.h>

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

#ifndef PROBLEM
#define PROBLEM csp_problem
#endif

extern const BtProblem PROBLEM;

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static bool read_reason(const BtEvent *event, G_GNUC_UNUSED void *data)
{
    if (event->kind == BT_EVENT_REJECT)
        g_assert(g_utf8_validate(bt_event_reason(event), -1, NULL));
    return true;
}

static void search(BtModel *file)
{
    for (int index = 0; index < MIN(bt_model_instance_count(file), 3); index++) {
        g_autoptr(BtModel) model = bt_model_instance(file, index, NULL);

        g_assert(model); /* a puzzle that was accepted in its file is accepted alone */
        for (const char *const *strategy = BT_WORDS("bt", "propagate"); *strategy; strategy++) {
            const BtOptions options = BT_OPTIONS(.strategy = *strategy, .node_limit = 30,
                                                 .time_limit = 0.1, .on_event = read_reason);
            G_GNUC_UNUSED g_autoptr(BtResult) result = bt_run(model, &options, NULL);
        }
    }
}

/* A count of 4 to 7 digits is within the limits, and would spend the run on making huge models. */
static bool has_large_count(const uint8_t *bytes, size_t size)
{
    for (size_t index = 0, digits = 0; index <= size; index++) {
        if (index < size && g_ascii_isdigit(bytes[index]))
            digits++;
        else if (digits >= 4 && digits <= 7)
            return true;
        else
            digits = 0;
    }
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (!g_str_equal(PROBLEM.name, "sudoku") && has_large_count(bytes, size))
        return 0;

    const int descriptor = memfd_create("input", 0);
    g_autofree char *path = g_strdup_printf("/dev/fd/%d", descriptor);
    g_autoptr(GError) error = NULL;

    if (write(descriptor, bytes, size) != (ssize_t)size)
        g_error("cannot write the input");

    g_autoptr(BtModel) model = bt_model_new(&PROBLEM, BT_WORDS(path), 1, &error);

    /* A refusal names the file, or the MiniZinc model from which it says that it was made. */
    if (model)
        search(model);
    else
        g_assert((strstr(error->message, path) || memmem(bytes, size, "mzn_path", 8)) &&
                 g_utf8_validate(error->message, -1, NULL));
    close(descriptor);
    return 0;
}
