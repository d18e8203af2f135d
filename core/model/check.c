/* Making every check that an assignment allows, as `check` and `generate` do. */
#include "model/check.h"

#include "base/options.h"

bool checker_run(Checker *checker, Context *context, Check check)
{
    enum { CHECKS_BETWEEN_POLLS = 1 << 12 };

    if (++checker->checks % CHECKS_BETWEEN_POLLS == 0 && checker->limits) {
        checker->status = limit_reached(checker->limits, checker->start_time);
        checker->is_done = checker->status != BT_COMPLETE;
    }
    if (!checker->is_done && run_check(context, check))
        return true;
    checker->has_failed = true;
    checker->is_done =
        checker->is_done || context->stopped || !checker->on_failure(context, check, checker->data);
    return false;
}

bool check_everything(Checker *checker)
{
    const BtModel *model = checker->context->model;

    for (int index = 0; index < (int)model->constraints->len && !checker->is_done; index++)
        constraint_at(model, index)->type->test_all(checker, index);
    return !checker->has_failed;
}

void bt_each_constraint(const BtModel *model, BtConstraintFunc visit, void *data)
{
    g_autofree int *all = g_new(int, model->info.variable_count + 1);

    for (int var = 0; var < model->info.variable_count; var++)
        all[var] = var;
    for (int index = 0; index < (int)model->constraints->len; index++) {
        const Constraint *own = constraint_at(model, index);
        const bool reads_all = own->type->reads_prefix;
        const BtConstraint shown = {own->vars && !reads_all ? own->vars : all,
                                    reads_all ? model->info.variable_count : own->count, own->name,
                                    own->is_all_different,
                                    is_pairwise(own) && !own->is_all_different};

        if (!visit(&shown, data))
            return;
    }
}
