/* Keeps the link whole until sheet.c exists, which then comes first in the archive and wins. */
#include "pictures/sheet.h"

__attribute__((weak)) bool write_sheet(G_GNUC_UNUSED const Sheet *sheet,
                                       G_GNUC_UNUSED const char *path,
                                       G_GNUC_UNUSED PictureFormat format,
                                       G_GNUC_UNUSED GError **error)
{
    g_error("sheets are not built yet");
}
