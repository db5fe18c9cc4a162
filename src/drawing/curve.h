/* The line that an edge is drawn as. Drawing and hit-testing both follow it. */
#pragma once

#include "core/board.h"

/* A quadratic Bézier curve; or if @radius is not 0, a circle around @control through @start. */
typedef struct
{
  SsgPoint start, control, end;
  double radius;
  gboolean straight;
} SsgCurve;

typedef struct
{
  double left, top, right, bottom;
} SsgBox;

/* The point at @t, from 0 to 1. */
SsgPoint ssg_curve_at (const SsgCurve *self, double t);

double ssg_curve_distance (const SsgCurve *self, SsgPoint point);
double ssg_curve_length (const SsgCurve *self);
SsgBox ssg_curve_get_box (const SsgCurve *self);

SsgBox ssg_box_union (SsgBox a, SsgBox b);

/* The smallest box that holds one or more @points. */
SsgBox ssg_box_of_points (const SsgPoint *points, guint32 n_points);

static inline SsgBox
ssg_box_grow (SsgBox box, double margin)
{
  return (SsgBox){ box.left - margin, box.top - margin, box.right + margin, box.bottom + margin };
}

static inline SsgBox
ssg_box_around (SsgPoint centre, double half_width, double half_height)
{
  return (SsgBox){ centre.x - half_width, centre.y - half_height, centre.x + half_width,
                   centre.y + half_height };
}

static inline SsgPoint
ssg_box_get_centre (SsgBox box)
{
  return (SsgPoint){ (box.left + box.right) / 2, (box.top + box.bottom) / 2 };
}

static inline gboolean
ssg_box_overlaps (SsgBox a, SsgBox b)
{
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

static inline SsgPoint
ssg_point_mix (SsgPoint a, SsgPoint b, double t)
{
  return (SsgPoint){ a.x + t * (b.x - a.x), a.y + t * (b.y - a.y) };
}

double ssg_point_distance (SsgPoint a, SsgPoint b);

/* Whether the segments @a–@b and @c–@d cross inside both. Touching is not crossing. */
gboolean ssg_segments_cross (SsgPoint a, SsgPoint b, SsgPoint c, SsgPoint d);

/* For sorting. */
static inline int
ssg_compare_doubles (double a, double b)
{
  if (a < b)
    return -1;
  return a > b ? 1 : 0;
}
