/* The caller's options, as a search and a check both read them. */
#pragma once

#include <backtrack.h>

/* The options with their defaults filled in. `given` may be NULL. */
static inline BtOptions full_options(const BtOptions *given)
{
    BtOptions options = given ? *given : BT_OPTIONS();

    if (!options.strategy)
        options.strategy = "auto";
    return options;
}

/* Why to stop now, or BT_COMPLETE if there is no reason. */
static inline BtStatus limit_reached(const BtOptions *options, gint64 start_time)
{
    const double seconds = (double)(g_get_monotonic_time() - start_time) / G_USEC_PER_SEC;

    if (options->interrupt && g_atomic_int_get(options->interrupt))
        return BT_INTERRUPTED;
    return options->time_limit > 0 && seconds >= options->time_limit ? BT_TIME_LIMIT : BT_COMPLETE;
}
