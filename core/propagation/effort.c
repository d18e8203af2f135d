/* Running an optional propagator only while it pays. One that finds nothing sits out twice as many
 * turns as before, and one that finds a dead end is soon back. */
#include "propagation/queue.h"

enum { LONGEST_PAUSE = 1023 };

HOT bool narrow_if_it_pays(Queue *queue, Propagator *propagator)
{
    BtStore *store = queue->store;

    if (store->level > 0 && (queue->effort == NEVER || propagator->rest-- > 0))
        return true;

    const bool alive = propagator->narrow(store, propagator->scope, propagator->count);
    if (!alive)
        propagator->pause /= 4;
    else if (store->changed_count == 0)
        propagator->pause = MIN(2 * propagator->pause + 1, LONGEST_PAUSE);
    propagator->rest = propagator->pause;
    return alive;
}

void end_pauses(Queue *queue)
{
    for (int i = 0; i < queue->optional.count; i++) {
        Propagator *propagator = &queue->propagators.items[queue->optional.items[i]];

        propagator->pause = propagator->rest = 0;
    }
}
