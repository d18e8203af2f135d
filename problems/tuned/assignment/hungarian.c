/* The cheapest assignments by the Hungarian method (Kuhn, 1955; Munkres, 1957), in cubic time. Each
 * person and each job has a price, and no cost is below the sum of its two prices. A pair whose
 * cost is just that sum is "tight". People are matched one by one along tight pairs, and the prices
 * move when there is no way on. In the end, the cheapest assignments are exactly those that use
 * only tight pairs. Spare jobs go to made-up people, who do any job for nothing. */
#include "hungarian.h"

#include "tuned/memo.h"
#include "tuned/tuned.h"

enum {
    NOBODY = -1,
    MOST_ORDERED = 22, /* up to so many jobs, even a single assignment is the first in order */
};

static void give(Matching *matching, int person, int job)
{
    matching->job_of[person] = job;
    matching->holder[job] = person;
}

/* Dijkstra's search for a free job. A newcomer takes a job, whose holder takes another, and so on.
 * The length of such a chain is the sum of its slacks. */
typedef struct {
    int jobs[COSTS_MAX_SIZE], open;  /* the first `open` of these jobs are not reached yet */
    gint64 distance[COSTS_MAX_SIZE]; /* of each job, by the shortest chain so far */
    int taker[COSTS_MAX_SIZE];       /* the last person of that chain */
} Reach;

/* Meets one more person, so far away. Reaches the nearest open job, a free one if there is a tie.
 */
static int reach_nearest(const Matching *matching, Reach *reach, int person, gint64 so_far)
{
    gint64 least = NO_EDGE;
    int nearest = 0;

    for (int i = 0; i < reach->open; i++) {
        const int job = reach->jobs[i];
        const gint64 step = slack(matching, person, job);

        if (step != NO_EDGE && so_far + step < reach->distance[job]) {
            reach->distance[job] = so_far + step;
            reach->taker[job] = person;
        }
        if (reach->distance[job] < least ||
            (reach->distance[job] == least && matching->holder[job] == NOBODY)) {
            least = reach->distance[job];
            nearest = i;
        }
    }

    const int job = reach->jobs[nearest];

    reach->jobs[nearest] = reach->jobs[--reach->open];
    reach->jobs[reach->open] = job;
    return job;
}

/* False if the people so far cannot all have a job. */
static bool add_person(Matching *matching, int newcomer)
{
    Reach reach;
    gint64 length = 0;
    int job = NOBODY;

    for (reach.open = 0; reach.open < matching->size; reach.open++) {
        reach.jobs[reach.open] = reach.open;
        reach.distance[reach.open] = NO_EDGE;
    }
    for (int person = newcomer; person != NOBODY; person = matching->holder[job]) {
        job = reach_nearest(matching, &reach, person, length);
        length = reach.distance[job];
        if (length == NO_EDGE)
            return false;
    }
    /* The people met go up in price and their jobs go down, so that the chain becomes tight. */
    matching->person_price[newcomer] += length;
    for (int i = reach.open + 1; i < matching->size; i++) {
        const int held = reach.jobs[i];

        matching->person_price[matching->holder[held]] += length - reach.distance[held];
        matching->job_price[held] -= length - reach.distance[held];
    }
    /* The last job is free. Its taker leaves another, and so on back to the newcomer. */
    while (job != NOBODY) {
        const int left = matching->job_of[reach.taker[job]];

        give(matching, reach.taker[job], job);
        job = left;
    }
    return true;
}

bool match_cheapest(BtJob *work, const Costs *costs, Matching *matching)
{
    *matching = (Matching){costs, .size = costs->columns};
    for (int i = 0; i < matching->size; i++)
        matching->job_of[i] = matching->holder[i] = NOBODY;
    for (int person = 0; person < matching->size; person++)
        if (!bt_job_continue(work, 0) || !add_person(matching, person))
            return false;
    return true;
}

/* ---- The cheapest assignments, in order ---- */

/* Can `job` be freed by moving people after `chooser` along tight pairs? The chooser's own job is
 * the one that is free. If so they are moved, and the caller must give `job` to someone. */
static bool vacate(Matching *matching, int job, int chooser, bool *is_tried)
{
    const int holder = matching->holder[job];

    if (holder <= chooser || is_tried[job])
        return holder == chooser;
    is_tried[job] = true;
    for (int i = 0; i < matching->size; i++) {
        const int other = (matching->job_of[chooser] + i) % matching->size; /* the free job first */

        if (slack(matching, holder, other) == 0 && vacate(matching, other, chooser, is_tried)) {
            give(matching, holder, other);
            return true;
        }
    }
    return false;
}

/* Gives the person the job, if it is tight and the later people can make room. */
static bool take(Matching *matching, int person, int job)
{
    if (slack(matching, person, job) != 0 || matching->holder[job] < person)
        return false;

    g_autofree bool *is_tried = g_new0(bool, matching->size);

    if (!vacate(matching, job, person, is_tried))
        return false;
    give(matching, person, job);
    return true;
}

/* Everyone always has a job, so there is no dead end. False once no more are wanted. */
static bool offer_from(BtJob *work, Matching *matching, int person)
{
    if (person == matching->costs->rows)
        return bt_job_offer(work, matching->job_of);
    for (int job = 0; job < matching->size; job++)
        if (take(matching, person, job) &&
            !(bt_job_continue(work, 0) && offer_from(work, matching, person + 1)))
            return false;
    return true;
}

static bool solve(BtJob *work, const void *costs)
{
    Matching matching;

    if (!match_cheapest(work, costs, &matching))
        return true;
    if (bt_job_wanted(work) == 1 && matching.size > MOST_ORDERED)
        bt_job_offer(work, matching.job_of);
    else
        offer_from(work, &matching, 0);
    return true;
}

/* The ways to go on depend only on which jobs are left. */
static BtCount count_from(BtJob *work, Matching *matching, Memos *memos, int person, guint64 left)
{
    BtCount total = 0;

    if (person == matching->costs->rows)
        return 1;
    if (!bt_job_continue(work, 0))
        return 0;
    for (int job = 0; job < matching->size; job++) {
        if (!(left & only(job)) || slack(matching, person, job) != 0)
            continue;

        const guint64 rest = left ^ only(job);
        const Memo *memo = memos_find(memos, rest, 0);

        if (memo)
            total = add_counts(total, memo->count);
        else if (take(matching, person, job))
            total = add_counts(total, count_from(work, matching, memos, person + 1, rest));
    }
    memos_keep(memos, (Memo){left, 0, total});
    return total;
}

static bool count(BtJob *work, const void *data)
{
    const Costs *costs = data;
    Memos memos = {0};
    Matching matching;
    gint64 least = 0;

    if (!takes_the_only_part(work))
        return true;
    if (costs->columns >= MEMO_MOST_THINGS)
        return solve(work, costs);
    if (!match_cheapest(work, costs, &matching))
        return true;
    for (int person = 0; person < costs->rows; person++)
        least += cost_at(costs, person, matching.job_of[person]);
    bt_job_set_score(work, least);
    report_count(work, count_from(work, &matching, &memos, 0, G_MAXUINT64));
    g_free(memos.slots);
    return true;
}

void assignment_tune(BtModel *model)
{
    const Costs *costs = input_of(model);

    if (costs->rows > costs->columns)
        costs = costs_transposed(model, costs);
    bt_tuned_solver(model, solve, costs);
    bt_tuned_counter(model, count, costs);
}
