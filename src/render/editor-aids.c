#include "render/editor-aids.h"

#include "render/canvas.h"

#include <math.h>

#define MIN_GRID_PIXELS 14

static void
draw_grid (const SsgCanvas *canvas)
{
  const SsgViewport *viewport = canvas->viewport;
  double step = viewport->scale / SSG_GRID_STEPS;
  SsgPoint first = ssg_viewport_to_screen (
      viewport,
      ssg_point_round (ssg_viewport_to_drawing (viewport, (SsgPoint){ 0, 0 }), SSG_GRID_STEPS));

  for (int row = 0; step >= MIN_GRID_PIXELS && first.y + row * step < viewport->height; row++)
    for (int column = 0; first.x + column * step < viewport->width; column++)
      ssg_canvas_trace_square (
          canvas, (SsgPoint){ round (first.x + column * step), round (first.y + row * step) }, 1);
  ssg_canvas_fill (canvas, canvas->palette->free_edge, 0.55);
}

void
ssg_render_editor_aids (cairo_t *cr, const SsgScene *scene, const SsgViewport *viewport,
                        const SsgEditorAids *bench)
{
  SsgCanvas canvas = ssg_canvas_make (cr, scene, viewport);

  if (bench->has_grid)
    draw_grid (&canvas);
  if (bench->anchor != SSG_NONE && !isnan (bench->thread.x))
    {
      ssg_canvas_trace_line (&canvas, ssg_canvas_vertex_at (&canvas, bench->anchor),
                             ssg_viewport_to_screen (viewport, bench->thread));
      ssg_canvas_stroke (&canvas, canvas.metrics.free_width, canvas.palette->text, 0.5);
    }
  if (!isnan (bench->cursor.x))
    {
      ssg_canvas_trace_square (&canvas, ssg_viewport_to_screen (viewport, bench->cursor), 15);
      ssg_canvas_stroke (&canvas, 2, canvas.palette->text, 0.9);
    }
}
