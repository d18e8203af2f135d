/* Queens, with the mistakes that go with pair tests, promises and tuned callbacks. */
#include "fault.h"

#include <signal.h>
#include <stdio.h>

static bool at_peace(const BtView *view, int row, int column, int other_row, int other_column)
{
    if (has_fault("crash") && MAX(row, other_row) == 3)
        raise(SIGSEGV);
    if (has_fault("loop") && MAX(row, other_row) == 2)
        loop_for_ever();
    if (has_fault("exit"))
        exit(0);
    if (has_fault("reason") && view->explaining)
        raise(SIGSEGV);
    if (has_fault("asymmetric") && row < other_row)
        return column != other_column;
    if (has_fault("peeking") && bt_value(view, 0) == 1)
        return true;
    if (has_fault("permutation") && column == other_column)
        return true;
    if (has_fault("symmetry") &&
        ((row == 0 && column == 1) || (other_row == 0 && other_column == 1)))
        return false;
    return (column != other_column && ABS(column - other_column) != ABS(row - other_row)) ||
           bt_reject(view, "attacked by %s", bt_name(view, other_row));
}

static bool count_four(BtJob *job, G_GNUC_UNUSED const void *data)
{
    guint64 part = 0;

    if (bt_job_unique(job) && !has_fault("counter-unique"))
        return false;
    if (bt_job_next_part(job, 1, &part) || has_fault("counter-shards"))
        bt_job_add(job, has_fault("counter") ? 3 : 2);
    return true;
}

static bool solve_four(BtJob *job, G_GNUC_UNUSED const void *data)
{
    static const int first[] = {1, 3, 0, 2}, second[] = {2, 0, 3, 1}, wrong[] = {0, 1, 2, 3};
    const bool swapped = has_fault("solver-order");

    if (bt_job_unique(job))
        return false;
    if (bt_job_offer(job, swapped ? second : first) && !has_fault("solver-short"))
        bt_job_offer(job, has_fault("solver") ? wrong : swapped ? first : second);
    return true;
}

static void label(G_GNUC_UNUSED const BtView *view)
{
    if (has_fault("label"))
        abort();
}

static void build(BtModel *model)
{
    const int n = bt_int(model, "n");

    if (has_fault("build") && n >= 5)
        raise(SIGFPE);
    if (has_fault("chatter"))
        puts("debugging");
    if (has_fault("example") && n == 2) {
        bt_refuse(model, "two is no good");
        return;
    }
    bt_add_positions(model, "x", n, n);
    bt_require_all_pairs(model, at_peace, NULL);
    bt_promise_permutation(model);
    if (has_fault("interchangeable"))
        bt_promise_interchangeable_values(model);
    bt_label_nodes(model, label, NULL);
    bt_board(model, n, n, BT_CHEQUERED);
    bt_board_mark_rows(model, BT_MARK_QUEEN);
    bt_promise_board_symmetry(model, BT_TURNS_AND_FLIPS);
    if (n == 4) {
        bt_tuned_counter(model, count_four, NULL);
        bt_tuned_solver(model, solve_four, NULL);
    }
}

static __attribute__((constructor)) void on_loading(void)
{
    if (has_fault("loading"))
        abort();
}

BT_PROBLEM(.name = "faulty", .summary = "Queens, perhaps with a mistake",
           .params = BT_PARAMS({"n", BT_INT, "8", .min = 1, .max = 100, .help = "board size"}),
           .examples = BT_WORDS("1", "2", "3", "4", "5"), .build = build);
