#include "render/viewport.h"

#include "drawing/dual.h"

#include <math.h>

/* However small a board is, its typical edge is drawn no longer than this. */
#define MAX_FITTED_SPACING 300

/* A board in play has so many pixels beyond the reach of its dual: for the rails, a frame around
 * them, and the frame's label. */
#define RIM 18

/* A board turns to grow by the first factor, and turns back once it gains less than the second. */
#define GAIN_TO_TURN 1.2
#define GAIN_TO_STAY 1.02

#define BOLD_LINES 1.7
#define BOLD_TEXT 1.6

double
ssg_viewport_get_margin (const SsgViewport *self)
{
  return CLAMP (0.085 * fmin (self->width, self->height), 24, 64);
}

SsgBox
ssg_viewport_get_bounds (const SsgViewport *self, const SsgDrawing *drawing)
{
  return ssg_box_grow (drawing->bounds, self->padding * drawing->spacing);
}

double
ssg_viewport_get_frame_gap (const SsgViewport *self, const SsgDrawing *drawing)
{
  double spacing = drawing->spacing * self->scale, gap = 0.6 * ssg_viewport_get_margin (self);

  if (self->padding > 0)
    return self->padding * spacing + gap;

  /* It goes around the dual's rails. Without those it keeps further from the viewport's edge. */
  if (self->overlay != NULL && self->overlay->proxies.curves != NULL)
    return fmax (gap, SSG_DUAL_REACH * spacing + RIM / 2.0);
  return fmax (gap, 0.8 * SSG_DUAL_REACH * spacing + RIM / 3.0);
}

/* The largest scale at which @box shows with a @margin of pixels on each side. */
static double
find_scale (const SsgViewport *self, SsgBox box, double margin)
{
  double across = fmax ((self->is_turned ? self->height : self->width) - 2 * margin, 1);
  double down = fmax ((self->is_turned ? self->width : self->height) - 2 * margin, 1);

  return fmin (across / (box.right - box.left), down / (box.bottom - box.top));
}

void
ssg_viewport_fit (SsgViewport *self, const SsgDrawing *drawing)
{
  SsgBox box = ssg_viewport_get_bounds (self, drawing);

  self->scale = fmin (find_scale (self, box, ssg_viewport_get_margin (self)),
                      (self->is_bold ? BOLD_LINES : 1) * MAX_FITTED_SPACING / drawing->spacing);
  self->centre = ssg_box_get_centre (box);
}

static SsgViewport
fit_with_rim (SsgViewport viewport, const SsgDrawing *drawing, gboolean is_turned)
{
  SsgBox reach = ssg_box_grow (drawing->bounds, SSG_DUAL_REACH * drawing->spacing);

  viewport.is_turned = is_turned;
  ssg_viewport_fit (&viewport, drawing);
  viewport.scale = fmin (viewport.scale, find_scale (&viewport, reach, RIM));
  return viewport;
}

/* Bridg-It never turns, since its rules speak of left and right, and of top and bottom. */
void
ssg_viewport_fit_for_play (SsgViewport *self, const SsgDrawing *drawing)
{
  SsgViewport upright = fit_with_rim (*self, drawing, FALSE);
  SsgViewport turned = fit_with_rim (*self, drawing, TRUE);
  double gain = turned.scale / upright.scale;
  gboolean turns =
      self->is_turned ? gain > GAIN_TO_STAY : gain > GAIN_TO_TURN && self->height > self->width;

  *self = turns && drawing->bridges == NULL ? turned : upright;
}

gboolean
ssg_viewport_coincides (const SsgViewport *a, const SsgViewport *b)
{
  return a->width == b->width && a->height == b->height && a->scale == b->scale
         && a->centre.x == b->centre.x && a->centre.y == b->centre.y && a->is_turned == b->is_turned
         && a->palette == b->palette;
}

gboolean
ssg_viewport_equal (const SsgViewport *a, const SsgViewport *b)
{
  return ssg_viewport_coincides (a, b) && a->hides_ending == b->hides_ending
         && a->text_scale == b->text_scale && a->show_names == b->show_names
         && a->names_vertices == b->names_vertices && a->is_bare == b->is_bare
         && a->lists_weights == b->lists_weights && a->is_bold == b->is_bold
         && a->is_draft == b->is_draft && a->hides_terminals == b->hides_terminals
         && a->overlay == b->overlay && a->marks == b->marks && a->sketch == b->sketch;
}

SsgMetrics
ssg_viewport_get_metrics (const SsgViewport *self, const SsgDrawing *drawing)
{
  double spacing = drawing->spacing * self->scale;
  double lines = self->is_bold ? BOLD_LINES : 1, text = self->is_bold ? BOLD_TEXT : 1;
  const SsgBoard *board = drawing->board;
  double terminal = CLAMP (0.2 * spacing, 11, 21), house = terminal;

  /* A few houses stay large enough to be found on any board, and many shrink with it. */
  if (ssg_board_has_houses (board))
    {
      double room = spacing * sqrt ((double) board->n_vertices / board->n_terminals);

      house = fmin (CLAMP (0.23 * spacing, 13, 25), 0.26 * room);
      terminal = fmax (1.3 * house, 15);
    }
  return (SsgMetrics){
    .spacing = spacing,
    .free_width = CLAMP (0.036 * spacing, 0.7, 4) * lines,
    .claimed_width = CLAMP (0.085 * spacing, 2, 10) * lines,
    .glow_width = CLAMP (0.3 * spacing, 8, 34),
    .vertex_radius = fmin (0.085 * spacing, 10) * text,
    .terminal_radius = terminal * text,
    .house_radius = house * text,
    .font_size = CLAMP (0.13 * spacing, 10.5, 15) * fmax (self->text_scale, text),
  };
}

SsgPoint
ssg_viewport_to_screen (const SsgViewport *self, SsgPoint point)
{
  double x = (point.x - self->centre.x) * self->scale, y = (point.y - self->centre.y) * self->scale;

  return (SsgPoint){ (self->is_turned ? -y : x) + self->width / 2,
                     (self->is_turned ? x : y) + self->height / 2 };
}

SsgPoint
ssg_viewport_direction_to_drawing (const SsgViewport *self, SsgPoint direction)
{
  return self->is_turned ? (SsgPoint){ direction.y, -direction.x } : direction;
}

SsgPoint
ssg_viewport_to_drawing (const SsgViewport *self, SsgPoint pixel)
{
  SsgPoint way = ssg_viewport_direction_to_drawing (
      self, (SsgPoint){ pixel.x - self->width / 2, pixel.y - self->height / 2 });

  return (SsgPoint){ way.x / self->scale + self->centre.x, way.y / self->scale + self->centre.y };
}

SsgEdge
ssg_viewport_hit_test (const SsgViewport *self, const SsgDrawing *drawing,
                       const SsgPosition *position, SsgPoint pixel)
{
  const SsgOverlay *overlay = self->overlay;
  double reach = CLAMP (0.3 * drawing->spacing * self->scale, 10, 32) / self->scale;
  SsgPoint point = ssg_viewport_to_drawing (self, pixel);
  SsgEdge edge = ssg_curves_find_nearest (drawing->curves, drawing->edge_index, position->owners,
                                          point, &reach);
  SsgEdge nearer = SSG_NONE;

  if (drawing->bridges != NULL && position->to_move == SSG_SIDE_CUT)
    nearer = ssg_curves_find_nearest (drawing->bridges->curves, drawing->bridges->index,
                                      position->owners, point, &reach);
  else if (overlay != NULL && overlay->proxies.curves != NULL
           && (overlay->proxies.side == position->to_move || overlay->dual != NULL))
    nearer = ssg_curves_find_nearest (overlay->proxies.curves, overlay->proxies.index,
                                      position->owners, point, &reach);
  return nearer != SSG_NONE ? nearer : edge;
}
