/* All different, by matching (Régin, 1994). This is generalised arc consistency.
 *
 * First match each variable with a value of its own; if that cannot be done, the constraint fails.
 * Then draw an arrow from u to v where u could take v's value. It may really do so only if v can
 * find another: by arrows that lead back to u, or to a variable that has a free value.
 *
 * The fixed variables are left out, since all_different.c has already taken their values away. */
#include "constraints/all_different.h"

/* Where it is optional, it gives way if more variables than this are open. */
enum { MOST_WHEN_OPTIONAL = 1000 };

typedef struct {
    const Domain *domain;
    Shifted term;
    gint64 value; /* its match, which is kept from call to call as a first guess */
    bool is_matched, reaches_free;
    int visit, lowest_reached, component;
} Vertex;

typedef struct {
    int count, open, visits, height;
    Vertex **vertices; /* the first `open` are not fixed */
    Vertex **stack;
    gint64 last_taken;
} Matching;

static bool can_take(const Vertex *vertex, gint64 value)
{
    return domain_has(vertex->domain, value - vertex->term.offset);
}

static bool is_free(const Matching *matching, gint64 value)
{
    for (int i = 0; i < matching->open; i++)
        if (matching->vertices[i]->is_matched && matching->vertices[i]->value == value)
            return false;
    return true;
}

/* Gives the vertex the first free value that it has in a range. */
static bool take_free(BtStore *store, Matching *matching, Vertex *vertex, gint64 low, gint64 high)
{
    for (gint64 value = low; domain_next(vertex->domain, value, &value) && value <= high; value++) {
        count_work(store, 1 + matching->open / 8);
        if (is_free(matching, value + vertex->term.offset) || is_stopped(store)) {
            vertex->value = matching->last_taken = value + vertex->term.offset;
            return vertex->is_matched = true;
        }
    }
    return false;
}

/* Finds the vertex a new value: a free one, or that of another which can in turn find a new one.
 * Among many vertices, the values after the last that was taken are the likeliest to be free. */
static bool augment(BtStore *store, Matching *matching, Vertex *vertex)
{
    enum { FEW = 64 };
    const gint64 last =
        matching->open > FEW ? matching->last_taken - vertex->term.offset : vertex->domain->max;

    vertex->visit = matching->visits;
    if (take_free(store, matching, vertex, last + 1, vertex->domain->max) ||
        take_free(store, matching, vertex, vertex->domain->min, last))
        return true;
    for (int i = 0; i < matching->open; i++) {
        Vertex *other = matching->vertices[i];
        const gint64 value = other->value;

        if (other->is_matched && other->visit != matching->visits && can_take(vertex, value) &&
            augment(store, matching, other)) {
            vertex->value = value;
            return vertex->is_matched = true;
        }
    }
    return false;
}

/* Tarjan's search for strongly connected components (1972). */
static void visit(Matching *matching, Vertex *vertex)
{
    const int bottom = matching->height;
    gint64 matched = 0;

    vertex->visit = vertex->lowest_reached = ++matching->visits;
    matching->stack[matching->height++] = vertex;
    for (int i = 0; i < matching->open; i++) {
        Vertex *other = matching->vertices[i];

        if (!can_take(vertex, other->value))
            continue;
        matched++;
        if (other->visit == 0)
            visit(matching, other);
        if (other->component == 0)
            vertex->lowest_reached = MIN(vertex->lowest_reached, other->lowest_reached);
        vertex->reaches_free |= other->reaches_free;
    }
    vertex->reaches_free |= vertex->domain->size > matched;
    while (vertex->lowest_reached == vertex->visit && matching->height > bottom) {
        Vertex *member = matching->stack[--matching->height];

        member->component = vertex->visit;
        member->reaches_free = vertex->reaches_free;
    }
}

/* Puts the open vertices first, and unmatches those whose guess no longer holds. False if there are
 * plainly too few values. */
static bool list_open(Matching *matching)
{
    Range values = NO_NUMBERS;

    matching->open = matching->visits = 0;
    for (int i = 0; i < matching->count; i++) {
        Vertex *vertex = matching->vertices[i];

        vertex->is_matched &= vertex->domain->size > 1 && can_take(vertex, vertex->value);
        vertex->visit = 0;
        values = hull(values, (Range){vertex->domain->min + vertex->term.offset,
                                      vertex->domain->max + vertex->term.offset});
        if (vertex->domain->size > 1) {
            matching->vertices[i] = matching->vertices[matching->open];
            matching->vertices[matching->open++] = vertex;
        }
    }
    return values.high - values.low >= matching->count - 1;
}

static bool remove_unmatchable(BtStore *store, Matching *matching)
{
    Vertex **vertices = matching->vertices;

    matching->visits = 0;
    for (int i = 0; i < matching->open; i++) {
        vertices[i]->visit = vertices[i]->component = 0;
        vertices[i]->reaches_free = false;
    }
    for (int i = 0; i < matching->open; i++)
        if (vertices[i]->visit == 0)
            visit(matching, vertices[i]);
    for (int v = 0; v < matching->open; v++)
        for (int u = 0; u < matching->open && !vertices[v]->reaches_free; u++)
            if (vertices[u]->component != vertices[v]->component &&
                !discard(store, vertices[u]->term.var,
                         vertices[v]->value - vertices[u]->term.offset))
                return false;
    return true;
}

static bool narrow(BtStore *store, G_GNUC_UNUSED const int *scope, G_GNUC_UNUSED int count)
{
    Matching *matching = store->running->state;

    if (!list_open(matching))
        return false;
    if (matching->open > MOST_WHEN_OPTIONAL && store->queue->effort != ALWAYS)
        return true;
    for (int i = 0; i < matching->open && !is_stopped(store); i++) {
        matching->visits++;
        if (!matching->vertices[i]->is_matched && !augment(store, matching, matching->vertices[i]))
            return false;
    }
    count_work(store, (gint64)matching->open * matching->open / 4);
    return is_stopped(store) || remove_unmatchable(store, matching);
}

/* ---- Explaining ---- */

static int compare_matches(const void *left, const void *right)
{
    const gint64 a = (*(Vertex *const *)left)->value, b = (*(Vertex *const *)right)->value;

    return (a > b) - (a < b);
}

/* Blames a term for having no values but those of some vertices, which are in order. */
static void blame_confinement(BtStore *store, Shifted term, Vertex *const *holders, int count)
{
    gint64 from = BELOW_ALL;

    for (int i = 0; i < count; i++) {
        blame_lack(store, term.var, (Range){from, holders[i]->value - term.offset - 1});
        from = holders[i]->value - term.offset + 1;
    }
    blame_lack(store, term.var, (Range){from, ABOVE_ALL});
}

/* A search for a value has failed. Those that it visited are a Hall set (Hall, 1935): between them
 * they have only the values that they hold, which are one too few. */
static void blame_hall_set(BtStore *store, Matching *matching, const Vertex *unmatched)
{
    Vertex **holders = matching->vertices;
    int count = 0;

    for (int i = 0; i < matching->open; i++)
        if (holders[i]->visit == matching->visits && holders[i] != unmatched)
            holders[count++] = holders[i];
    qsort(holders, (size_t)count, sizeof(Vertex *), compare_matches);
    blame_confinement(store, unmatched->term, holders, count);
    for (int i = 0; i < count; i++)
        blame_confinement(store, holders[i]->term, holders, count);
}

/* It matches the fixed variables too. It works on a copy, so that asking changes no search. */
static bool explain(BtStore *store, G_GNUC_UNUSED const int *scope, int count)
{
    const Matching *guess = store->running->state;
    g_autofree Vertex *copies = g_new(Vertex, count);
    g_autofree Vertex **vertices = g_new(Vertex *, count);
    Matching matching = {count, count, .vertices = vertices};

    for (int i = 0; i < count; i++) {
        copies[i] = *guess->vertices[i];
        copies[i].is_matched &= can_take(&copies[i], copies[i].value);
        copies[i].visit = 0;
        vertices[i] = &copies[i];
    }
    for (int i = 0; i < count; i++) {
        matching.visits++;
        if (!copies[i].is_matched && !augment(store, &matching, &copies[i])) {
            blame_hall_set(store, &matching, &copies[i]);
            return true;
        }
    }
    return false;
}

void add_matching(Queue *queue, const Shifted *terms, int count)
{
    Matching *matching = queue_alloc(queue, sizeof *matching);
    Vertex *vertices = queue_alloc(queue, count * sizeof *vertices);

    *matching = (Matching){count, .vertices = queue_alloc(queue, count * sizeof(Vertex *)),
                           .stack = queue_alloc(queue, count * sizeof(Vertex *))};
    for (int i = 0; i < count; i++) {
        vertices[i] = (Vertex){&queue->store->domains[terms[i].var], terms[i], .is_matched = false};
        matching->vertices[i] = &vertices[i];
    }
    queue_add(queue, (Propagator){narrow, scope_of_terms(queue, terms, count), count, ON_NOTHING,
                                  .state = matching, .explain = explain, .cost = CUBIC,
                                  .is_idempotent = true, .is_optional = true});
    watch_terms(queue, terms, count, ON_VALUES);
}
