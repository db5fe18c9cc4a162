#include "render/sign.h"

#include "render/dual-board.h"
#include "render/labels.h"

#include <math.h>

#define N_DIRECTIONS 16
#define N_RINGS 4
#define N_CONFETTI 44

/* How far confetti flies, and how far any other sign reaches, in radii of the sign. */
#define CONFETTI_REACH 9
#define SIGN_REACH 2.5

static double
get_radius (const SsgCanvas *canvas)
{
  return CLAMP (0.9 * canvas->metrics.terminal_radius, 12, 28);
}

static SsgPoint
step (SsgPoint from, double angle, double distance)
{
  return (SsgPoint){ from.x + distance * cos (angle), from.y + distance * sin (angle) };
}

static SsgPoint
get_anchor (const SsgCanvas *canvas, SsgEdge edge)
{
  if (edge != SSG_NONE)
    return ssg_canvas_edge_at (canvas, edge, 0.5);
  return ssg_canvas_vertex_at (canvas, canvas->board->terminals[canvas->board->n_terminals - 1]);
}

/* The pixels between @at and the nearest edge, or on Cut's own board its nearest line, up to @most.
 */
static double
measure_room (const SsgCanvas *canvas, SsgPoint at, double most)
{
  const SsgBoxTree *index = canvas->drawing->edge_index;
  const SsgCurve *lines = ssg_dual_get_shown_lines (canvas, &index);
  double room = most / canvas->viewport->scale;

  ssg_curves_find_nearest (lines != NULL ? lines : canvas->drawing->curves, index, NULL,
                           ssg_viewport_to_drawing (canvas->viewport, at), &room);
  return room * canvas->viewport->scale;
}

/* It tries rings around the edge's middle, which is kept for the move's number. On the first ring
 * that has a free place, it takes the one furthest from all edges. */
SsgPoint
ssg_sign_locate (const SsgCanvas *canvas, SsgEdge edge)
{
  double radius = get_radius (canvas), most = -1;
  SsgBox inside = ssg_box_grow ((SsgBox){ 0, 0, canvas->viewport->width, canvas->viewport->height },
                                -1.2 * radius);
  SsgPoint anchor = get_anchor (canvas, edge), best = step (anchor, -G_PI / 2, 2 * radius);

  for (int ring = 0; ring < N_RINGS && most < 0; ring++)
    for (int i = 0; i < N_DIRECTIONS; i++)
      {
        SsgPoint at = step (anchor, 2 * G_PI * i / N_DIRECTIONS - G_PI / 2,
                            (1.3 + 0.6 * ring) * radius + canvas->metrics.font_size);
        double room = measure_room (canvas, at, 2 * radius);

        if (room > most + 0.5 && ssg_box_overlaps (inside, ssg_box_around (at, 0, 0))
            && ssg_labels_leave_free (canvas->labels, at, 1.2 * radius))
          {
            most = room;
            best = at;
          }
      }
  return best;
}

/* From 0 to 1, with a swing beyond. */
static double
pop (double progress)
{
  double rest = fmin (progress, 1) - 1;

  return 1 + rest * rest * (3.4 * rest + 2.4);
}

/* A polygon whose corners lie on two circles in turn. */
static void
trace_star (const SsgCanvas *canvas, SsgPoint at, int n_corners, double outer, double inner,
            double turn)
{
  for (int i = 0; i < n_corners; i++)
    ssg_canvas_trace_to (
        canvas, step (at, turn - G_PI / 2 + 2 * G_PI * i / n_corners, i % 2 == 0 ? outer : inner));
  cairo_close_path (canvas->cr);
}

/* Fills the current path with rounded corners, and sets it off from the lines beneath. */
static void
fill_shape (const SsgCanvas *canvas, double radius, SsgColour colour)
{
  ssg_canvas_stroke_and_keep (canvas, 0.55 * radius, canvas->palette->background, 1);
  ssg_canvas_stroke_and_keep (canvas, 0.3 * radius, colour, 1);
  ssg_canvas_fill (canvas, colour, 1);
}

/* The tail that points from a sign to its edge. */
static void
draw_tail (const SsgCanvas *canvas, SsgPoint at, SsgPoint anchor, double radius, SsgColour colour)
{
  double angle = atan2 (anchor.y - at.y, anchor.x - at.x);

  ssg_canvas_trace_to (canvas, step (at, angle - G_PI / 2, 0.5 * radius));
  ssg_canvas_trace_to (canvas, step (anchor, angle, -0.7 * canvas->metrics.font_size));
  ssg_canvas_trace_to (canvas, step (at, angle + G_PI / 2, 0.5 * radius));
  ssg_canvas_fill (canvas, colour, 1);
}

static void
draw_right (const SsgCanvas *canvas, SsgPoint at, SsgPoint anchor, double progress)
{
  static const SsgPoint tick[] = { { -0.45, 0.03 }, { -0.13, 0.36 }, { 0.46, -0.32 } };
  SsgColour colour = ssg_colour_mix (canvas->palette->hint, canvas->palette->text, 0.15);
  double radius = get_radius (canvas) * pop (1.5 * progress);

  ssg_canvas_trace_disc (canvas, at, get_radius (canvas) * (1 + 1.2 * progress));
  ssg_canvas_stroke (canvas, 3, colour, 0.7 * (1 - progress));
  ssg_canvas_trace_disc (canvas, at, 0.85 * radius);
  fill_shape (canvas, radius, colour);
  draw_tail (canvas, at, anchor, radius, colour);
  for (gsize i = 0; i < G_N_ELEMENTS (tick); i++)
    ssg_canvas_trace_to (canvas,
                         (SsgPoint){ at.x + radius * tick[i].x, at.y + radius * tick[i].y });
  ssg_canvas_stroke (canvas, 0.22 * radius, canvas->palette->background, 1);
}

static void
draw_wrong (const SsgCanvas *canvas, SsgPoint at, SsgPoint anchor, double progress)
{
  double radius = get_radius (canvas);

  at.x += 0.6 * radius * (1 - progress) * sin (7 * G_PI * progress);
  trace_star (canvas, at, 4, 1.05 * radius, 1.05 * radius, 0);
  fill_shape (canvas, radius, canvas->palette->warning);
  draw_tail (canvas, at, anchor, radius, canvas->palette->warning);
  for (int slope = -1; slope <= 1; slope += 2)
    ssg_canvas_trace_line (canvas, step (at, slope * G_PI / 4, -0.45 * radius),
                           step (at, slope * G_PI / 4, 0.45 * radius));
  ssg_canvas_stroke (canvas, 0.22 * radius, canvas->palette->background, 1);
}

/* The golden angle spreads the pieces evenly, like a sunflower's seeds. They slow down, sink, and
 * shrink to nothing. */
static void
draw_confetti (const SsgCanvas *canvas, SsgPoint at, double progress)
{
  const SsgPalette *palette = canvas->palette;
  const SsgColour colours[] = { palette->highlight, palette->sides[0], palette->sides[1],
                                palette->hint };
  double radius = get_radius (canvas), size = 0.26 * radius * fmin (1, 3 * (1 - progress));
  double flown = (CONFETTI_REACH - 2) * radius * (1 - pow (1 - progress, 4));

  for (int i = 0; i < N_CONFETTI; i++)
    {
      SsgPoint piece = step (at, 2.39996 * i, flown * sqrt ((i + 4.0) / (N_CONFETTI + 4)));

      piece.y += 1.5 * radius * progress * progress;
      trace_star (canvas, piece, 4, size, size * fabs (cos (i + 9 * progress)), i + 4 * progress);
      ssg_canvas_fill (canvas, colours[i % G_N_ELEMENTS (colours)], 1);
    }
}

static void
draw_feat (const SsgCanvas *canvas, SsgPoint at, double progress)
{
  double grown = pop (3 * progress), radius = get_radius (canvas) * grown;

  draw_confetti (canvas, at, progress);
  trace_star (canvas, at, 10, 1.15 * radius, 0.55 * radius, 2 * (grown - 1));
  fill_shape (canvas, radius, canvas->palette->highlight);
}

void
ssg_sign_draw (const SsgCanvas *canvas, SsgSign sign, SsgEdge edge, double progress)
{
  SsgPoint at, anchor;
  double reach = get_radius (canvas) * (sign == SSG_SIGN_FEAT ? CONFETTI_REACH : SIGN_REACH);

  if (sign == SSG_SIGN_NONE)
    return;

  at = ssg_sign_locate (canvas, edge);
  anchor = get_anchor (canvas, edge);
  ssg_labels_begin_beneath (
      canvas, ssg_box_union (ssg_box_around (at, reach, reach), ssg_box_around (anchor, 1, 1)));
  if (sign == SSG_SIGN_RIGHT)
    draw_right (canvas, at, anchor, progress);
  else if (sign == SSG_SIGN_WRONG)
    draw_wrong (canvas, at, anchor, progress);
  else
    draw_feat (canvas, at, progress);
  ssg_labels_end_beneath (canvas);
}
