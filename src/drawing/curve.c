#include "drawing/curve.h"

#include <math.h>

/* A curve is measured along so many chords. */
#define N_CHORDS 24

double
ssg_point_distance (SsgPoint a, SsgPoint b)
{
  return sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

SsgPoint
ssg_curve_at (const SsgCurve *self, double t)
{
  double x = self->start.x - self->control.x, y = self->start.y - self->control.y;

  if (self->radius == 0)
    return ssg_point_mix (ssg_point_mix (self->start, self->control, t),
                          ssg_point_mix (self->control, self->end, t), t);

  t *= 2 * G_PI;
  return (SsgPoint){ self->control.x + x * cos (t) - y * sin (t),
                     self->control.y + x * sin (t) + y * cos (t) };
}

static double
distance_to_chord (SsgPoint a, SsgPoint b, SsgPoint point)
{
  double x = b.x - a.x, y = b.y - a.y, square = x * x + y * y;
  double t = square > 0 ? ((point.x - a.x) * x + (point.y - a.y) * y) / square : 0;

  return ssg_point_distance (ssg_point_mix (a, b, CLAMP (t, 0, 1)), point);
}

double
ssg_curve_distance (const SsgCurve *self, SsgPoint point)
{
  double nearest = INFINITY;

  if (self->straight)
    return distance_to_chord (self->start, self->end, point);

  for (guint i = 0; i < N_CHORDS; i++)
    nearest = fmin (nearest, distance_to_chord (ssg_curve_at (self, (double) i / N_CHORDS),
                                                ssg_curve_at (self, (i + 1.0) / N_CHORDS), point));
  return nearest;
}

double
ssg_curve_length (const SsgCurve *self)
{
  double length = 0;

  if (self->straight)
    return ssg_point_distance (self->start, self->end);

  for (guint i = 0; i < N_CHORDS; i++)
    length += ssg_point_distance (ssg_curve_at (self, (double) i / N_CHORDS),
                                  ssg_curve_at (self, (i + 1.0) / N_CHORDS));
  return length;
}

SsgBox
ssg_box_union (SsgBox a, SsgBox b)
{
  return (SsgBox){ MIN (a.left, b.left), MIN (a.top, b.top), MAX (a.right, b.right),
                   MAX (a.bottom, b.bottom) };
}

SsgBox
ssg_box_of_points (const SsgPoint *points, guint32 n_points)
{
  SsgBox box = ssg_box_around (points[0], 0, 0);

  for (guint32 i = 1; i < n_points; i++)
    box = ssg_box_union (box, ssg_box_around (points[i], 0, 0));
  return box;
}

SsgBox
ssg_curve_get_box (const SsgCurve *self)
{
  /* Each half of the curve stays within its own control points. */
  const SsgPoint hull[] = { self->start, self->end, ssg_point_mix (self->start, self->control, 0.5),
                            ssg_point_mix (self->end, self->control, 0.5) };

  if (self->radius > 0)
    return ssg_box_around (self->control, self->radius, self->radius);
  return ssg_box_of_points (hull, G_N_ELEMENTS (hull));
}

/* Its sign tells on which side of the line through @a and @b the point @c lies. */
static double
turn (SsgPoint a, SsgPoint b, SsgPoint c)
{
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* Two segments cross exactly when each has the ends of the other strictly on opposite sides of its
 * line. */
gboolean
ssg_segments_cross (SsgPoint a, SsgPoint b, SsgPoint c, SsgPoint d)
{
  return turn (a, b, c) * turn (a, b, d) < 0 && turn (c, d, a) * turn (c, d, b) < 0;
}
