/* All different, by values and by counting (van Hoeve, 2001, surveys the ways).
 *
 * A variable that is fixed takes its value from the others. Counting sees what pairs cannot: with
 * fewer values than variables, the constraint fails. With just as many, every value must be used,
 * so one that has a single place left goes there: the "hidden single" of sudoku. matching.c finds
 * all else that can be found, at a higher cost. */
#include "constraints/all_different.h"

/* The first `done` terms are fixed, and their values are gone from the others. */
typedef struct {
    gint64 done; /* a cell */
    int count;
    Shifted terms[];
} DoneTerms;

static bool by_values(BtStore *store, G_GNUC_UNUSED const int *scope, G_GNUC_UNUSED int unused)
{
    DoneTerms *progress = store->running->state;
    Shifted *terms = progress->terms;
    const int count = progress->count;
    int done = (int)progress->done;

    for (int i = done; i < count; i++) {
        const Shifted term = terms[i];
        const Domain *domain = &store->domains[term.var];

        if (domain->size > 1)
            continue;
        terms[i] = terms[done];
        terms[done++] = term;
        store->reason.source = MAX(term.var, BT_NO_VARIABLE);
        /* A domain too wide for holes may have kept the value of one that is done. */
        for (int j = may_have_holes(domain) ? done : 0; j < count; j++)
            if (j != done - 1 &&
                !discard(store, terms[j].var, domain->min + term.offset - terms[j].offset))
                return false;
        count_work(store, count - done);
        i = done - 1; /* that may have fixed one that was passed over */
    }
    if (done > progress->done)
        store_write_cell(store, &progress->done, done);
    return true;
}

/* Blames two fixed terms that have the same value. The propagator's data is its terms. */
static bool explain_by_values(BtStore *store, const int *scope, int count)
{
    const Shifted *terms = propagator_data(store);
    const int supposed = supposed_variable(store);

    for (int i = 0; i < count; i++) {
        if (!is_fixed(store, scope[i]) || (supposed != BT_NO_VARIABLE && scope[i] != supposed))
            continue;

        const gint64 value = store->domains[scope[i]].min + terms[i].offset;
        for (int j = 0; j < count; j++) {
            if (j != i && is_fixed(store, scope[j]) &&
                store->domains[scope[j]].min + terms[j].offset == value) {
                blame_value(store, scope[i]);
                blame_value(store, scope[j]);
                return true;
            }
        }
    }
    return false;
}

/* A term whose values are the bits of its domain, moved up by `shift`. */
typedef struct {
    const Domain *domain;
    int var, shift;
} Member;

/* `own` has the values that only this member can take. If they are two, one will go without. */
static inline bool keep_hidden(BtStore *store, const Member *member, guint64 own)
{
    const gint64 value = member->domain->origin + lowest_bit(own);

    /* A range is explained once, and not value by value. */
    if (G_UNLIKELY(store->history))
        return keep_range(store, member->var, value, value);
    return !(own & (own - 1)) && remove_values(store, member->var, 0, ~own);
}

/* Both at once, for terms whose values all fit in one word. */
static bool by_counting(BtStore *store, G_GNUC_UNUSED const int *scope, int count)
{
    const Member *members = store->running->state;

    for (;;) {
        guint64 once = 0, twice = 0, taken = 0, taken_twice = 0, open = 0;

        for (int i = 0; i < count; i++) {
            const guint64 values = members[i].domain->bits << members[i].shift;
            const guint64 fixed = values & -(guint64)(members[i].domain->size == 1);

            twice |= once & values;
            once |= values;
            taken_twice |= taken & fixed;
            taken |= fixed;
            open |= values ^ fixed;
        }

        const int spare = count_bits(once) - count;
        const guint64 hidden = spare == 0 ? open & ~twice : 0, used = open & taken;
        if (spare < 0 || taken_twice)
            return false;
        if (!(hidden | used))
            return true;

        guint64 changing = 0;
        for (int i = count - 1; i >= 0; i--)
            changing = changing << 1 |
                       ((members[i].domain->size > 1) &
                        ((members[i].domain->bits << members[i].shift & (hidden | used)) != 0));
        for (; changing; changing &= changing - 1) {
            const Member *member = &members[lowest_bit(changing)];
            const guint64 own = member->domain->bits & hidden >> member->shift;

            if (own ? !keep_hidden(store, member, own)
                    : !remove_values(store, member->var, 0, used >> member->shift))
                return false;
        }
    }
}

/* With too few values left, it is to blame that no one can take any of the others. */
static bool explain_by_counting(BtStore *store, const int *scope, int count)
{
    const Member *members = store->running->state;
    guint64 left = 0;

    if (explain_by_values(store, scope, count))
        return true;
    for (int i = 0; i < count; i++)
        left |= members[i].domain->bits << members[i].shift;
    for (int i = 0; i < count; i++) {
        const Domain *domain = members[i].domain;
        const guint64 gone = ~left >> members[i].shift & bits_up_to(domain->span - 1);

        for (guint64 rest = gone; rest; rest &= rest - 1)
            blame(store, (BtAtom){scope[i], BT_NE, domain->origin + lowest_bit(rest)});
    }
    return count_bits(left) < count;
}

static void add_by_counting(Queue *queue, const Shifted *terms, int count, Range values)
{
    Member *members = queue_alloc(queue, count * sizeof *members);

    for (int i = 0; i < count; i++) {
        const Domain *domain = &queue->store->domains[terms[i].var];

        members[i] =
            (Member){domain, terms[i].var, (int)(domain->origin + terms[i].offset - values.low)};
    }
    queue_add(queue,
              (Propagator){by_counting, scope_of_terms(queue, terms, count), count, ON_NOTHING,
                           .data = terms, .state = members, .explain = explain_by_counting,
                           .cost = LINEAR, .is_idempotent = true});
    watch_terms(queue, terms, count, values.high - values.low < count ? ON_VALUES : ON_FIXED);
}

static void add_by_values(Queue *queue, const Shifted *terms, int count)
{
    DoneTerms *progress = queue_alloc(queue, sizeof *progress + count * sizeof *terms);

    progress->count = count;
    memcpy(progress->terms, terms, count * sizeof *terms);
    queue_add(queue, (Propagator){by_values, scope_of_terms(queue, terms, count), count, ON_NOTHING,
                                  .data = terms, .state = progress, .explain = explain_by_values,
                                  .cost = CONSTANT, .is_idempotent = true});
    watch_terms(queue, terms, count, ON_FIXED);
}

void add_all_different(Queue *queue, const Primitive *different)
{
    const BtStore *store = queue->store;
    const Constraint *constraint = constraint_of(store, queue->constraint);
    const int count = different->vars ? different->count : constraint->count;
    Shifted *terms = queue_alloc(queue, count * sizeof *terms);
    Range values = NO_NUMBERS;

    for (int i = 0; i < count; i++) {
        terms[i] = different->vars ? (Shifted){different->vars[i], different->numbers[i]}
                                   : (Shifted){member(constraint, i), 0};

        const Domain *domain = &store->domains[terms[i].var];
        const gint64 low = domain->origin + terms[i].offset;
        values = hull(values, (Range){low, low + domain->span - 1});
    }
    if (count == 2 && terms[0].var != terms[1].var) {
        add_disequality(queue, terms[0].var, terms[1].var, terms[1].offset - terms[0].offset);
        return;
    }

    /* by_values names the source of each removal, which is the cheapest explanation of all. */
    const bool fits_a_word = count > 0 && count <= 64 && values.high - values.low < 64;
    if (!fits_a_word || queue->nogoods)
        add_by_values(queue, terms, count);
    if (fits_a_word && (!queue->nogoods || values.high - values.low < count))
        add_by_counting(queue, terms, count, values);
    if (count > 2)
        add_matching(queue, terms, count);
}
