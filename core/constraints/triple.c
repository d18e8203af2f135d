/* An equation z = x + weight * y + offset, where x and y have few values. It is arc consistent,
 * where sum.c narrows only bounds. Such are a difference, and the place of a cell in a grid.
 *
 * Each value of y shifts the domain of x along that of z. The bits that then meet are supports for
 * all three. */
#include "constraints/post.h"

typedef struct {
    int x, y, z;
    gint64 weight, offset;
    guint64 reached[]; /* by word of z, from one before its first; all 0 between runs */
} Triple;

/* Notes values of z, of which bit 0 is `place` above its lowest. */
static inline void reach(Triple *triple, gint64 place, guint64 values)
{
    guint64 *word = &triple->reached[(place + 64) >> 6];

    word[0] |= values << (place & 63);
    word[1] |= values >> 1 >> (63 - (place & 63));
}

static bool narrow(BtStore *store, G_GNUC_UNUSED const int *scope, G_GNUC_UNUSED int count)
{
    Triple *triple = store->running->state;
    const Domain *x = &store->domains[triple->x], *y = &store->domains[triple->y];
    const Domain *z = &store->domains[triple->z];
    guint64 of_x = 0, of_y = 0;
    bool alive = true;

    for (guint64 rest = y->bits; rest; rest &= rest - 1) {
        const gint64 start =
            x->origin + triple->weight * (y->origin + lowest_bit(rest)) + triple->offset;
        const guint64 met = x->bits & values_from(z, start);

        of_x |= met;
        of_y |= met ? rest & -rest : 0;
        reach(triple, CLAMP(start - z->origin, -64, z->span), met);
    }
    count_work(store, y->size / 4);
    if (!of_x)
        return false;
    for (gint64 word = 0; 64 * word < z->span; word++) {
        alive = alive && remove_values(store, triple->z, word, ~triple->reached[word + 1]);
        triple->reached[word + 1] = 0;
    }
    return alive && remove_values(store, triple->x, 0, ~of_x) &&
           remove_values(store, triple->y, 0, ~of_y);
}

/* Adds it with the terms at these places as x, y and z, if they suit. */
static bool add_as(Queue *queue, const Primitive *equation, int x, int y, int z)
{
    enum { WIDEST = 1024 };
    const Domain *domains = queue->store->domains;
    const int *vars = equation->vars;
    const gint64 sign = linear_weight(equation, x), span = domains[vars[z]].span;
    const gint64 limit = linear_limit(equation);

    if (ABS(sign) != 1 || linear_weight(equation, z) != -sign || span > WIDEST ||
        !domains[vars[x]].is_small || !domains[vars[y]].is_small)
        return false;

    Triple *triple = queue_alloc(queue, sizeof *triple + (span / 64 + 3) * sizeof(guint64));
    *triple = (Triple){vars[x], vars[y], vars[z], sign * linear_weight(equation, y), -sign * limit};
    queue_add(queue, (Propagator){narrow, vars, 3, ON_VALUES, .state = triple, .cost = CONSTANT,
                                  .is_idempotent = true});
    return true;
}

bool add_as_triple(Queue *queue, const Primitive *equation)
{
    if (!queue->store->seeks_speed || queue->nogoods || linear_length(equation) != 3)
        return false;
    for (int z = 2; z >= 0; z--)
        if (add_as(queue, equation, (z + 1) % 3, (z + 2) % 3, z) ||
            add_as(queue, equation, (z + 2) % 3, (z + 1) % 3, z))
            return true;
    return false;
}
