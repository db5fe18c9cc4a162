/* Draws the viewport's sketch, if it has one. Red is a solid line and green a dashed one, in place
 * of the free edge. A given is darker and has a pin. */
#pragma once

#include "render/canvas.h"

/* Beneath all edges: the shaded group, the tinted pieces, and a glow round each cycle. */
void ssg_painting_draw_ground (const SsgCanvas *canvas);
void ssg_painting_draw_lines (const SsgCanvas *canvas);

/* Whether those take the place of the board's @edge, or of its line if @is_dual. */
static inline gboolean
ssg_painting_covers (const SsgCanvas *canvas, SsgEdge edge, gboolean is_dual)
{
  const SsgSketch *sketch = canvas->viewport->sketch;

  return sketch != NULL && (sketch->dual != NULL) == is_dual && sketch->colours[edge] != SSG_BLANK;
}
