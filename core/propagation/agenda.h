/* The propagators that are awake, in the order that they will run: the cheapest first, and of equal
 * costs, the one that has waited longest. This is the fast form of a priority queue for queue.c,
 * with a ring for each cost. */
#pragma once

#include "propagation/queue.h"

static inline bool is_any_awake(const Queue *queue)
{
    return queue->waiting_costs != 0;
}

/* Does nothing if the propagator is held. It takes no branch, since a processor cannot guess that.
 */
static inline void wake(Queue *queue, Propagator *propagator)
{
    Ring *ring = &queue->waiting[propagator->cost];
    const unsigned is_new = !propagator->is_held;

    ring->items[ring->tail & ring->mask] = propagator;
    ring->tail += is_new;
    queue->waiting_costs |= is_new << propagator->cost;
    propagator->is_held = true;
}

/* It stays held until it has run. */
static inline Propagator *take_cheapest(Queue *queue)
{
    const int cost = lowest_bit(queue->waiting_costs);
    Ring *ring = &queue->waiting[cost];
    Propagator *propagator = ring->items[ring->head++ & ring->mask];

    queue->waiting_costs ^= (unsigned)(ring->head == ring->tail) << cost;
    return propagator;
}

static inline void wake_between(Queue *queue, unsigned start, unsigned end)
{
    for (unsigned i = start; i < end; i++)
        wake(queue, queue->watchers[i]);
}

/* Wakes those that watch `var` for any of these DomainEvent flags. The groups of watchers that one
 * change concerns lie next to one another, so one loop takes them all. */
static inline void wake_watchers_of(Queue *queue, int var, unsigned events)
{
    const unsigned *first = &queue->first_watcher[watcher_group(queue, var, 0)];
    const Wake from_max = events & LOST_MAX ? ON_BOUNDS : ON_VALUES;
    const Wake from = events & LOST_MIN ? ON_MIN : from_max;
    const Wake to = events & LOST_MAX ? ON_MAX : ON_VALUES;

    if (events & BECAME_FIXED)
        wake_between(queue, first[ON_FIXED], first[ON_FIXED + 1]);
    wake_between(queue, first[from], first[to + 1]);
}
