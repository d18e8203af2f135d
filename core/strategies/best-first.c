/* Best-first branch and bound, or least-cost search (Land and Doig, 1960).
 * As breadth-first.c, but the waiting node with the best bound is expanded next; of equals, the one
 * made first. The queue is a binary heap: entry i goes before entries 2i + 1 and 2i + 2. */
#include <backtrack.h>

typedef struct {
    gint64 cost;  /* the bound, turned so that lower is better */
    guint64 made; /* by bt_clock */
    int node;
} HeapEntry;

static bool goes_before(HeapEntry a, HeapEntry b)
{
    return a.cost != b.cost ? a.cost < b.cost : a.made < b.made;
}

static void push(GArray *heap, HeapEntry entry)
{
    HeapEntry *entries = (void *)g_array_append_val(heap, entry)->data;
    guint hole = heap->len - 1;

    for (; hole > 0 && goes_before(entry, entries[(hole - 1) / 2]); hole = (hole - 1) / 2)
        entries[hole] = entries[(hole - 1) / 2];
    entries[hole] = entry;
}

static HeapEntry pop(GArray *heap)
{
    HeapEntry *entries = (void *)heap->data;
    const HeapEntry first = entries[0], last = entries[heap->len - 1];
    guint hole = 0;

    for (guint child = 1; child < heap->len; hole = child, child = 2 * child + 1) {
        child += child + 1 < heap->len && goes_before(entries[child + 1], entries[child]);
        if (!goes_before(entries[child], last))
            break;
        entries[hole] = entries[child];
    }
    entries[hole] = last;
    g_array_set_size(heap, heap->len - 1);
    return first;
}

static void put_aside(BtSearch *search, GArray *waiting)
{
    const bool maximizing = bt_model_info(bt_search_model(search))->goal == BT_MAXIMIZE;
    gint64 bound = 0;

    if (!bt_bound(search, &bound))
        bt_remark(search, "the problem has no bound, so best-first searches breadth first");
    /* ~bound reverses the order as -bound does, and cannot overflow. */
    push(waiting, (HeapEntry){maximizing ? ~bound : bound, bt_clock(search), bt_put_aside(search)});
}

static void expand(BtSearch *search, GArray *waiting)
{
    const int var = bt_choose_variable(search);
    int value;

    while (bt_next_value(search, &value)) {
        bt_assign(search, var, value);
        if (bt_agrees_with_past(search) && bt_accept(search) == BT_UNFINISHED)
            put_aside(search, waiting);
        bt_unassign(search);
    }
}

static void explore(BtSearch *search)
{
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(HeapEntry));

    put_aside(search, waiting);
    while (waiting->len > 0)
        if (bt_resume(search, pop(waiting).node))
            expand(search, waiting); /* unless a solution has beaten its bound meanwhile */
}

BT_STRATEGY(.name = "best-first", .summary = "Expands the waiting node with the best bound",
            .traits = BT_KEEPS_NODES, .run = explore);
