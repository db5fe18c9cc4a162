#include "drawing/sweep.h"

#include <math.h>

/* A line is taken as so many straight pieces. */
#define N_PIECES 12

/* The end of a line is so many times the reach, but no more than this share of its length. */
#define END_REACHES 1.5
#define END_SHARE 0.35

/* The cosine of the widest angle at which a step still runs along a line. */
#define MIN_ALIGNMENT 0.8

static SsgPoint
subtract (SsgPoint a, SsgPoint b)
{
  return (SsgPoint){ a.x - b.x, a.y - b.y };
}

static double
dot (SsgPoint a, SsgPoint b)
{
  return a.x * b.x + a.y * b.y;
}

static double
cross (SsgPoint a, SsgPoint b)
{
  return a.x * b.y - a.y * b.x;
}

/* The step's nearest point to @point. */
static SsgPoint
find_foot (const SsgSweep *self, SsgPoint point)
{
  SsgPoint way = subtract (self->to, self->from);
  double t = dot (subtract (point, self->from), way) / fmax (dot (way, way), G_MINDOUBLE);

  return ssg_point_mix (self->from, self->to, CLAMP (t, 0, 1));
}

static gboolean
crosses (const SsgSweep *self, const SsgCurve *line)
{
  SsgPoint way = subtract (self->to, self->from);
  double end = fmin (END_REACHES * self->reach, END_SHARE * ssg_curve_length (line));

  for (int i = 0; i < N_PIECES; i++)
    {
      SsgPoint a = ssg_curve_at (line, (double) i / N_PIECES);
      SsgPoint b = ssg_curve_at (line, (i + 1.0) / N_PIECES);
      double before = cross (way, subtract (a, self->from));
      double after = cross (way, subtract (b, self->from));
      SsgPoint at;

      if ((before < 0) == (after < 0))
        continue;
      at = ssg_point_mix (a, b, before / (before - after));
      if (ssg_point_distance (at, find_foot (self, at)) < 1e-6 * self->reach
          && ssg_point_distance (at, ssg_curve_at (line, 0)) > end
          && ssg_point_distance (at, ssg_curve_at (line, 1)) > end)
        return TRUE;
    }
  return FALSE;
}

/* The step passes the middle of the line in its direction, and no other line is nearer there. */
static gboolean
runs_along (const SsgSweep *self, const SsgCurve *lines, const SsgBoxTree *index, SsgEdge edge)
{
  SsgPoint way = subtract (self->to, self->from), middle = ssg_curve_at (&lines[edge], 0.5);
  SsgPoint course = subtract (ssg_curve_at (&lines[edge], 0.51), middle);
  SsgPoint foot = find_foot (self, middle);
  double reach = self->reach;

  return ssg_point_distance (foot, middle) < reach
         && fabs (dot (way, course)) > MIN_ALIGNMENT * sqrt (dot (way, way) * dot (course, course))
         && ssg_curves_find_nearest (lines, index, NULL, foot, &reach) == edge;
}

static GArray *
find_near (const SsgSweep *self, const SsgBoxTree *index)
{
  return ssg_box_tree_find (
      index,
      ssg_box_grow (ssg_box_of_points ((SsgPoint[]){ self->from, self->to }, 2), self->reach));
}

void
ssg_sweep_find_lines (const SsgSweep *self, const SsgCurve *lines, const SsgBoxTree *index,
                      const guint8 *owners, GArray *spots)
{
  g_autoptr (GArray) near = find_near (self, index);

  for (guint i = 0; i < near->len; i++)
    {
      SsgSpot spot = { SSG_NONE, ssg_edges_get (near, i) };

      if (owners[spot.edge] == SSG_SIDE_NONE
          && (crosses (self, &lines[spot.edge]) || runs_along (self, lines, index, spot.edge)))
        g_array_append_val (spots, spot);
    }
}

void
ssg_sweep_find_vertices (const SsgSweep *self, const SsgDrawing *drawing, GArray *spots)
{
  g_autoptr (GArray) near = find_near (self, drawing->vertex_index);

  for (guint i = 0; i < near->len; i++)
    {
      SsgSpot spot = { ssg_edges_get (near, i), SSG_NONE };
      SsgPoint point = drawing->points[spot.vertex];

      if (ssg_point_distance (point, find_foot (self, point)) < self->reach)
        g_array_append_val (spots, spot);
    }
}
