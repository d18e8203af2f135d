/* Each plugin here is sound, until the environment variable FAULT switches one mistake on. */
#pragma once

#include <backtrack.h>
#include <stdlib.h>

static inline bool has_fault(const char *name)
{
    return g_strcmp0(getenv("FAULT"), name) == 0;
}

static inline void loop_for_ever(void)
{
    for (volatile bool again = true; again;)
        continue;
}
