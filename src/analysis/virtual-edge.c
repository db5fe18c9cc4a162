/* The line leaves one terminal for the nearest side of a frame around the drawing, and follows the
 * frame clockwise to the other. A place on the frame is given by its distance along the frame,
 * clockwise from the top left corner. */
#include "analysis/virtual-edge.h"

#include <math.h>

#define CORNER_RADIUS 36

static SsgPoint
get_point (SsgBox frame, double place)
{
  double width = frame.right - frame.left, height = frame.bottom - frame.top;

  place = fmod (place + 2 * (width + height), 2 * (width + height));
  if (place < width + height)
    return (SsgPoint){ frame.left + fmin (place, width), frame.top + fmax (place - width, 0) };
  place -= width + height;
  return (SsgPoint){ frame.right - fmin (place, width), frame.bottom - fmax (place - width, 0) };
}

/* The place that is nearest to @point. Left and right win a tie with top and bottom. */
static double
find_nearest_place (SsgBox frame, SsgPoint point)
{
  double width = frame.right - frame.left, height = frame.bottom - frame.top;
  double x = point.x - frame.left, y = point.y - frame.top;

  if (fmin (x, width - x) <= fmin (y, height - y) + 1)
    return x < width / 2 ? 2 * (width + height) - y : width + y;
  return y < height / 2 ? x : 2 * width + height - x;
}

SsgPoint
ssg_virtual_edge_trace (const SsgCanvas *canvas)
{
  SsgTerminalPair pair = ssg_board_get_pair (canvas->board);
  const SsgViewport *viewport = canvas->viewport;
  SsgBox bounds = ssg_viewport_get_bounds (viewport, canvas->drawing);
  SsgPoint low = ssg_viewport_to_screen (viewport, (SsgPoint){ bounds.left, bounds.top });
  SsgPoint high = ssg_viewport_to_screen (viewport, (SsgPoint){ bounds.right, bounds.bottom });
  double gap = 0.6 * ssg_viewport_get_margin (viewport);
  SsgBox frame = { low.x - gap, low.y - gap, high.x + gap, high.y + gap };
  double width = frame.right - frame.left, around = 2 * (width + frame.bottom - frame.top);
  const double corners[] = { 0, width, around / 2, around / 2 + width };
  const SsgPoint ends[] = { ssg_canvas_vertex_at (canvas, pair.source),
                            ssg_canvas_vertex_at (canvas, pair.target) };
  const double exits[] = { find_nearest_place (frame, ends[0]),
                           find_nearest_place (frame, ends[1]) };

  /* It starts at the source, unless the way from the target is clearly shorter. */
  guint first = fmod (exits[1] - exits[0] + around, around) > 0.6 * around ? 1 : 0;
  double start = exits[first], length = fmod (exits[1 - first] - start + around, around);
  SsgPoint points[8] = { ends[first], get_point (frame, start) };
  guint n_points = 2;

  for (guint lap = 0; lap < 2; lap++)
    for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
      if (lap * around + corners[i] > start && lap * around + corners[i] < start + length)
        points[n_points++] = get_point (frame, lap * around + corners[i]);
  points[n_points++] = get_point (frame, start + length);
  points[n_points++] = ends[1 - first];
  ssg_canvas_trace_rounded (canvas, points, n_points, CORNER_RADIUS);
  return get_point (frame, start + length / 2);
}
