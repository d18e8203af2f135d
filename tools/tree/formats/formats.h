/* The formats that are written as text, not drawn as a scene. Each has a file of its own. */
#pragma once

#include "tree/layout/figure.h"

typedef void (*AppendFigure)(GString *text, const Figure *figure);

void append_tree_json(GString *text, const Figure *figure);
void append_tree_mermaid(GString *text, const Figure *figure);
void append_tree_outline(GString *text, const Figure *figure);
