/* Boards in rows, each with a caption: the layout of a sheet of solutions and of a trace's strip.
 */
#pragma once

#include "draw/boards/board.h"
#include "draw/sheet/sheet.h"

/* One board, with its words. */
typedef struct {
    const BtModel *model;
    Position position;
    const char *heading; /* bold, under the board; may be NULL */
    const char *caption; /* under that; may be NULL */
} Panel;

typedef struct {
    const Panel *panels;
    int count;
    const char *title;    /* unless the user gave one; may be NULL */
    const char *footnote; /* may be NULL */
    int base;
    bool are_steps; /* of one search */
} Gallery;

/* Does each panel get a page of its own? It does with --frames, or %d in the path. */
bool has_page_for_each(const SheetOptions *options, int count);

/* One page, or in PDF and TikZ as many as it takes. A panel on a page of its own has its heading in
 * the title. A problem with no board has its values written on a card. */
bool write_gallery(const Gallery *gallery, const SheetOptions *options, GError **error);
