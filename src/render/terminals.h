/* Two terminals are discs. Of more, the first is a power station, and the others are houses, which
 * light up once Short has joined them to it. */
#pragma once

#include "render/canvas.h"

/* Draws those among the visible @vertices. */
void ssg_terminals_draw (const SsgCanvas *canvas, const GArray *vertices);

/* Whether the terminal at @vertex has no room for its name, and needs a label even where other
 * vertices have none. */
gboolean ssg_terminal_needs_label (const SsgCanvas *canvas, SsgVertex vertex);

/* Whether it shows its name itself. If not, a disc says s or t. */
gboolean ssg_terminal_holds_name (const SsgCanvas *canvas, SsgVertex vertex);

/* Singles out a @pair of terminals by rings in Cut's colour. The second draws one of them. */
void ssg_terminals_draw_rings (const SsgCanvas *canvas, SsgEnds pair);
void ssg_terminals_draw_ring (const SsgCanvas *canvas, SsgPoint at, double radius);
