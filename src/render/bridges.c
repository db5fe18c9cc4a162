#include "render/bridges.h"

#include <math.h>

/* The share of a free place that is left out at each end, so that the posts stand alone. */
#define INSET 0.2

/* Half the side of a post of Cut's, as a share of the radius of Short's. */
#define POST 0.92

void
ssg_bridges_draw_place (const SsgCanvas *canvas, SsgEdge edge)
{
  const SsgPalette *palette = canvas->palette;
  const SsgOverlay *overlay = canvas->viewport->overlay;
  double width = fmax (0.5 * canvas->metrics.free_width, 0.7);
  double alpha = 0.7 * palette->faintness * palette->faintness;

  /* A view speaks of Short's edges, so they need to stand out from Cut's. In black, the lines of
   * both sides would drown the moves. */
  if (palette->is_mono || (overlay != NULL && overlay->layers != NULL))
    {
      ssg_canvas_trace_edge (canvas, edge, 0, 1);
      ssg_canvas_stroke (canvas, width, palette->free_edge, 1);
      return;
    }

  ssg_canvas_trace_edge (canvas, edge, INSET, 1 - INSET);
  ssg_canvas_stroke (canvas, width, palette->sides[SSG_SIDE_SHORT], alpha);
  ssg_canvas_trace_curve (canvas, &canvas->drawing->bridges->curves[edge], INSET, 1 - INSET);
  ssg_canvas_stroke (canvas, width, palette->sides[SSG_SIDE_CUT], alpha);
}

void
ssg_bridges_draw_bridge (const SsgCanvas *canvas, SsgEdge edge)
{
  ssg_canvas_begin_part (canvas, "bridge", NULL);
  ssg_canvas_trace_curve (canvas, &canvas->drawing->bridges->curves[edge], 0, 1);
  ssg_canvas_stroke_for_cut (canvas);
}

static SsgPoint
locate_post (const SsgCanvas *canvas, guint column, guint row)
{
  return ssg_viewport_to_screen (canvas->viewport,
                                 ssg_bridges_get_post (canvas->drawing->bridges, column, row));
}

void
ssg_bridges_trace_post (const SsgCanvas *canvas, SsgPoint post)
{
  ssg_canvas_trace_square (canvas, ssg_viewport_to_screen (canvas->viewport, post),
                           POST * canvas->metrics.vertex_radius);
}

void
ssg_bridges_draw_posts (const SsgCanvas *canvas)
{
  guint order = canvas->drawing->bridges->order;
  SsgColour colour = canvas->palette->sides[SSG_SIDE_CUT];
  SsgBox shown = { 0, 0, canvas->viewport->width, canvas->viewport->height };
  double half = POST * canvas->metrics.vertex_radius;

  for (guint row = 0; row <= order; row += order)
    ssg_canvas_trace_line (canvas, locate_post (canvas, 0, row),
                           locate_post (canvas, order - 1, row));
  ssg_canvas_stroke_for_cut (canvas);

  for (guint row = 0; row <= order && half >= 0.9; row++)
    for (guint column = 0; column < order; column++)
      if (ssg_box_overlaps (ssg_box_around (locate_post (canvas, column, row), half, half), shown))
        ssg_canvas_trace_square (canvas, locate_post (canvas, column, row), half);
  ssg_canvas_fill (canvas, colour, 1);
}
