/* Judging a full assignment with no search: what `check` and `generate` do. */
#include "model/context.h"
#include "run/options.h"

typedef struct {
    Context *context;
    guint64 *checks;
    FailureFunc report;
    void *data;
    bool valid, go_on;
    BtOptions limits;
    gint64 start_time;
    BtStatus status;
} Judge;

static bool judge_one(Judge *judge, Context *context, int index, int var, int other)
{
    enum { CHECKS_BETWEEN_LOOKS = 1 << 12 };

    if (++*judge->checks % CHECKS_BETWEEN_LOOKS == 0) {
        judge->status = limit_reached(&judge->limits, judge->start_time);
        if (judge->status != BT_COMPLETE)
            return judge->valid = judge->go_on = false;
    }
    if (test_constraint(context, constraint_at(context->model, index), var, other))
        return true;
    judge->valid = false;
    judge->go_on = !context->stopped && judge->report(context, index, var, other, judge->data);
    return false;
}

static void judge_pairs(Judge *judge, int index, const Constraint *constraint)
{
    for (int later = 1; later < constraint->count && judge->go_on; later++) {
        for (int earlier = 0; earlier < later && judge->go_on; earlier++) {
            const int a = member(constraint, later), b = member(constraint, earlier);

            judge_one(judge, judge->context, index, MAX(a, b), MIN(a, b));
        }
    }
}

/* A prefix test must not see later values, so it gets an assignment that grows. */
static void judge_prefixes(Judge *judge, int index)
{
    Context *context = judge->context;
    g_auto(Context) replay = context_of(context->model, context->base);

    context_start(&replay);
    for (int var = 0; var < context->model->info.variable_count; var++) {
        context_set(&replay, var, context->values[var]);
        if (!judge_one(judge, &replay, index, var, BT_NO_VARIABLE))
            break;
    }
    if (replay.error)
        context_fail(context, (BtError)replay.error->code, "%s", replay.error->message);
}

static void judge_all(Judge *judge)
{
    const BtModel *model = judge->context->model;

    for (int index = 0; index < (int)model->constraints->len && judge->go_on; index++) {
        const Constraint *constraint = constraint_at(model, index);

        if (constraint->kind == PAIRS)
            judge_pairs(judge, index, constraint);
        else if (constraint->kind == PREFIX)
            judge_prefixes(judge, index);
        else
            judge_one(judge, judge->context, index, BT_NO_VARIABLE, BT_NO_VARIABLE);
    }
}

bool test_everything(Context *context, guint64 *checks, FailureFunc report, void *data)
{
    Judge judge = {context, checks, report, data, .valid = true, .go_on = true};

    judge_all(&judge);
    return judge.valid;
}

typedef struct {
    BtViolationFunc report;
    void *data;
} Reader;

static bool report_violation(Context *context, int index, int var, int other, void *data)
{
    const Reader *reader = data;
    const Constraint *constraint = constraint_at(context->model, index);
    const int pair[] = {other, var};
    BtViolation violation = {.variables = constraint->vars, .variable_count = constraint->count};

    if (!reader->report)
        return false;
    if (constraint->kind == PAIRS)
        violation = (BtViolation){.variables = pair, .variable_count = 2};
    if (constraint->kind == PREFIX)
        violation = (BtViolation){.variables = &var, .variable_count = 1};
    violation.reason = explain_constraint(context, constraint, var, other);
    return reader->report(&violation, reader->data);
}

static bool keeps_givens(Context *context, const Reader *reader, bool *go_on)
{
    bool kept = true;

    for (int var = 0; var < context->model->info.variable_count && *go_on; var++) {
        const int given = bt_given_value(context->model, var);

        if (given == BT_UNSET || given == context->values[var])
            continue;
        kept = false;
        context_begin_text(context);
        bt_say(&context->view, "%s is given as %s", bt_name(&context->view, var),
               bt_value_name(&context->view, var, given));
        const BtViolation violation = {&var, 1, context_end_text(context)};
        *go_on = reader->report && reader->report(&violation, reader->data);
    }
    return kept;
}

bool bt_check(const BtModel *model, const int *values, const BtOptions *options,
              BtViolationFunc report, void *data, BtJudgement *judgement, GError **error)
{
    const BtOptions limits = full_options(options);
    g_auto(Context) context = context_of(model, limits.zero_based ? 0 : 1);
    Reader reader = {report, data};
    guint64 checks = 0;
    Judge judge = {&context,
                   &checks,
                   report_violation,
                   &reader,
                   .go_on = true,
                   .limits = limits,
                   .start_time = g_get_monotonic_time()};

    for (int var = 0; var < model->info.variable_count; var++) {
        if (values[var] < bt_lowest_value(model, var) ||
            values[var] > bt_highest_value(model, var)) {
            g_set_error(error, BT_ERROR, BT_ERROR_INPUT, "%s cannot be %s",
                        bt_name(&context.view, var),
                        bt_value_name(&context.view, var, values[var]));
            return false;
        }
    }
    context_load(&context, values);
    judge.valid = keeps_givens(&context, &reader, &judge.go_on);
    judge_all(&judge);
    *judgement = (BtJudgement){.status = judge.status, .valid = judge.valid};
    if (judgement->valid && model->score.call)
        judgement->score = context_score(&context);
    if (!context.error)
        return true;
    g_propagate_error(error, g_steal_pointer(&context.error));
    return false;
}
