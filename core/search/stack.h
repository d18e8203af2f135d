/* A growing array with typed items. It stands in for GArray where a push happens at every check,
 * and a call into GLib would show in the time. */
#pragma once

#include <glib.h>

#define STACK(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count, room;                                                                           \
    }

#define RESERVE(stack, more)                                                                       \
    do {                                                                                           \
        if (G_UNLIKELY((stack).room - (stack).count < (more))) {                                   \
            (stack).room = 2 * (stack).room + (more) + 8;                                          \
            (stack).items = g_realloc_n((stack).items, (stack).room, sizeof *(stack).items);       \
        }                                                                                          \
    } while (0)

#define PUSH(stack, ...)                                                                           \
    do {                                                                                           \
        RESERVE(stack, 1);                                                                         \
        (stack).items[(stack).count++] = (__VA_ARGS__);                                            \
    } while (0)
