/* Keeps the link whole until chart.c exists, which then comes first in the archive and wins. */
#include "pictures/chart.h"

__attribute__((weak)) Scene *chart_scene(G_GNUC_UNUSED const Chart *chart)
{
    g_error("charts are not built yet");
}
