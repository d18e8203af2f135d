/* Running an optional propagator only while it pays. One that finds nothing sits out twice as many
 * turns as before, and one that finds a dead end is soon back. A search that learns gains by every
 * removal, so there each earns a few turns in hand, which are taken before any pause. */
#include "propagation/queue.h"

enum { LONGEST_PAUSE = 1023, TURNS_EARNED = 4, MOST_IN_HAND = 32 };

HOT bool narrow_if_it_pays(Queue *queue, Propagator *propagator)
{
    BtStore *store = queue->store;

    if (store->level > 0 && (queue->effort == NEVER || propagator->rest-- > 0))
        return true;

    const bool alive = propagator->narrow(store, propagator->scope, propagator->count);
    const bool has_narrowed = !alive || store->changed_count > 0;

    if (queue->nogoods && has_narrowed) {
        propagator->in_hand = MIN(propagator->in_hand + TURNS_EARNED, MOST_IN_HAND);
        propagator->pause = 0;
    } else if (propagator->in_hand > 0) {
        propagator->in_hand--;
    } else if (!alive) {
        propagator->pause /= 4;
    } else if (!has_narrowed) {
        propagator->pause = MIN(2 * propagator->pause + 1, LONGEST_PAUSE);
    }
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
