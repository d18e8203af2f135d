/* Sharing one count among threads and shards.
 *
 * The top of the tree is searched down to a level with enough nodes, and the route to each of them
 * is a part. That depends on nothing but the model, the strategy and the number of shards, so every
 * machine cuts alike. A worker follows a part's route, uncounted, and searches all below it. */
#include "auto/booster.h"
#include "search/search.h"

enum {
    PARTS_WANTED = 512,
    PARTS_PER_SHARD = 256,
    MOST_PARTS_WANTED = 1 << 18,
    MOST_CHOICES_KEPT = 1 << 23,
};

struct Parts {
    const Plan *plan;
    int cut_level;
    GArray *choices;  /* all routes, one after another */
    GArray *ends;     /* where each route ends */
    bool goes_deeper; /* some part is no solution, so a deeper cut could give more */
    bool may_overflow, overflowed;
    Counts counts; /* of the top of the tree */
};

static void parts_free(Parts *parts)
{
    g_array_unref(parts->choices);
    g_array_unref(parts->ends);
    g_free(parts);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Parts, parts_free)

void record_part(BtSearch *search)
{
    Parts *parts = search->parts;

    for (int level = 1; level <= search->level; level++) {
        const int var = search->frames[level].variable;
        const Choice choice = {var, search->context.values[var]};

        g_array_append_val(parts->choices, choice);
    }
    g_array_append_val(parts->ends, parts->choices->len);
    parts->goes_deeper |= this_frame(search)->judgement != SOLVED;
    if (parts->may_overflow && parts->choices->len > MOST_CHOICES_KEPT)
        parts->overflowed = search->context.stopped = true;
}

static void search_top(Run *run, const void *data)
{
    Parts *parts = (Parts *)data;
    g_autoptr(BtSearch) search = search_new(run, parts->plan);

    search->parts = parts;
    search->cut_level = parts->cut_level;
    search_whole_tree(search);
    parts->counts = search->tally.counts;
}

static Parts *cut_at(Run *run, const Plan *plan, int level)
{
    Parts *parts = g_new(Parts, 1);

    *parts = (Parts){.plan = plan,
                     .cut_level = level,
                     .choices = g_array_new(FALSE, FALSE, sizeof(Choice)),
                     .ends = g_array_new(FALSE, FALSE, sizeof(guint)),
                     .may_overflow = level > 1};
    run_on_threads(run, 1, search_top, parts);
    return parts;
}

static Parts *cut_tree(Run *run, const Plan *plan)
{
    const gint64 wanted =
        CLAMP((gint64)run->options.shard_count * PARTS_PER_SHARD, PARTS_WANTED, MOST_PARTS_WANTED);
    Parts *parts = cut_at(run, plan, 1);

    while (parts->ends->len < wanted && parts->goes_deeper && !run_is_stopped(run)) {
        /* Longer strides further down, where a tree that is still this narrow is a long chain. */
        Parts *deeper = cut_at(run, plan, parts->cut_level + 1 + parts->cut_level / 8);

        if (deeper->overflowed) {
            parts_free(deeper);
            break;
        }
        parts_free(parts);
        parts = deeper;
    }
    return parts;
}

/* FNV-1a over the numbers, not their bytes, so that every processor gets the same. */
static guint64 hash_of(const Parts *parts)
{
    const guint64 prime = G_GUINT64_CONSTANT(0x100000001b3);
    guint64 hash = G_GUINT64_CONSTANT(0xcbf29ce484222325) ^ parts->ends->len;

    for (guint i = 0; i < parts->choices->len; i++) {
        const Choice *choice = &g_array_index(parts->choices, Choice, i);

        hash = (hash ^ (guint32)choice->variable) * prime;
        hash = (hash ^ (guint32)choice->value) * prime;
    }
    return hash;
}

static void search_part(BtSearch *search, const Parts *parts, guint part)
{
    const guint start = part > 0 ? g_array_index(parts->ends, guint, part - 1) : 0;

    search->route = &g_array_index(parts->choices, Choice, start);
    search->route_length = (int)(g_array_index(parts->ends, guint, part) - start);
    search->before_route = search->tally.counts;
    search->jump_target = NO_JUMP;
    forget_dead_ends(search);
    search->plan->strategy->run(search);
}

static void search_parts(Run *run, const void *data)
{
    const Parts *parts = data;
    g_autoptr(BtSearch) search = search_new(run, parts->plan);
    const bool has_tree = open_root(search);
    guint64 part = 0;

    search->tally.counts = (Counts){0};
    for (bool finished_one = false; has_tree && !search->context.stopped &&
                                    run_next_part(run, parts->ends->len, finished_one, &part);
         finished_one = true)
        search_part(search, parts, (guint)part);
    tally_hand_in(run, &search->tally);
}

void run_in_parts(Run *run, const Plan *plan)
{
    Plan top_plan = *plan;

    top_plan.counts_in_bulk = false;

    g_autoptr(Parts) parts = cut_tree(run, &top_plan);
    const bool is_first_shard = run->options.shard <= 1;

    run->result->split = hash_of(parts);
    /* The root is dead, or is itself the one solution. */
    if (parts->counts.nodes <= 1) {
        if (is_first_shard)
            run_once(run, &top_plan);
        return;
    }
    if (is_first_shard)
        tally_hand_in(run, &(Tally){.counts = parts->counts});
    parts->plan = plan;
    if (!run_is_stopped(run))
        run_on_threads(run, run->options.threads, search_parts, parts);
}
