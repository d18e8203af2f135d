/* Whether a plugin has static or global variables, which threads and models must not share. */
#pragma once

#include <glib.h>

/* NULL if the library is sure to have none that can be written to. Otherwise what it has, in words:
 * "the static variable `used`". Free the words with g_free. */
char *describe_statics(GBytes *library);
