/* Whether a plugin has static or global variables, which threads and models must not share. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* NULL if the library is sure to have none that can be written to. Otherwise what it has, in words:
 * "the static variable `used`". Free the words with g_free. */
char *describe_statics(GBytes *library);

/* False if the library is sure to have no variable of which each thread has its own. */
bool has_thread_locals(GBytes *library);
