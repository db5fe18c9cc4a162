#include "render/barrier.h"

#include "core/draft.h"
#include "core/edges.h"
#include "drawing/crossings.h"
#include "drawing/dual.h"
#include "drawing/faces.h"

/* A scene is made in the main thread, where there is no time for the dual of a larger board. */
#define MAX_EDGES_FOR_DUAL 1000

/* How far the line reaches beyond an edge, as a share of the spacing. */
#define REACH 0.2

static void
add_curve (GArray *curves, SsgPoint start, SsgPoint control, SsgPoint end)
{
  SsgCurve curve = { .start = start, .control = control, .end = end };

  g_array_append_val (curves, curve);
}

/* The point at @distance from @from, in the direction of @toward. */
static SsgPoint
step (SsgPoint from, SsgPoint toward, double distance)
{
  return ssg_point_mix (from, toward, distance / MAX (ssg_point_distance (from, toward), 1e-12));
}

static void
add_bar (GArray *curves, const SsgDrawing *drawing, SsgEdge edge)
{
  SsgPoint middle = ssg_curve_at (&drawing->curves[edge], 0.5);
  SsgPoint ahead = ssg_curve_at (&drawing->curves[edge], 0.51);
  SsgPoint aside = { middle.x + ahead.y - middle.y, middle.y - ahead.x + middle.x };
  double reach = REACH * drawing->spacing;

  add_curve (curves, step (middle, aside, -reach), middle, step (middle, aside, reach));
}

/* Whether the straight line between the middles of two edges crosses no third. */
static gboolean
is_clear (const SsgDrawing *drawing, SsgEdge first, SsgEdge second)
{
  SsgPoint from = ssg_curve_at (&drawing->curves[first], 0.5);
  SsgPoint to = ssg_curve_at (&drawing->curves[second], 0.5);
  g_autoptr (GArray) near = ssg_box_tree_find (
      drawing->edge_index, ssg_box_union (ssg_box_around (from, 0, 0), ssg_box_around (to, 0, 0)));

  for (guint i = 0; i < near->len; i++)
    {
      SsgEdge e = ssg_edges_get (near, i);

      if (e != first && e != second
          && ssg_segments_cross (from, to, drawing->curves[e].start, drawing->curves[e].end))
        return FALSE;
    }
  return TRUE;
}

/* The edge of @cut beside @face, other than @last. */
static SsgEdge
find_exit (const SsgDual *dual, const GArray *cut, guint face, SsgEdge last)
{
  for (guint i = 0; i < cut->len; i++)
    {
      SsgEdge e = ssg_edges_get (cut, i);

      if (e != last && (dual->ends[e].u == face || dual->ends[e].v == face))
        return e;
    }
  return SSG_NONE;
}

static void
add_point (GArray *points, SsgPoint point)
{
  if (points->len == 0
      || ssg_point_distance (point, g_array_index (points, SsgPoint, points->len - 1)) > 0)
    g_array_append_val (points, point);
}

/* In the dual, a minimal cut is a path from face 0 to face 1. Lists the middles of its edges in
 * that order, and the dual's own points where the straight way is barred. A ring ends where it
 * began. */
static GArray *
list_points (const SsgDrawing *drawing, const SsgDual *dual, const GArray *cut, gboolean is_ring)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (SsgPoint));
  SsgEdge last = SSG_NONE;
  SsgPoint beyond_last = { 0, 0 };
  guint face = 0;

  for (guint i = 0; i < cut->len + is_ring; i++)
    {
      SsgEdge edge = find_exit (dual, cut, face, last);
      SsgPoint middle, before, beyond;
      gboolean is_forward;

      if (edge == SSG_NONE)
        break;
      is_forward = dual->ends[edge].u == face;
      middle = ssg_curve_at (&drawing->curves[edge], 0.5);
      before = is_forward ? dual->curves[edge].start : dual->curves[edge].end;
      beyond = is_forward ? dual->curves[edge].end : dual->curves[edge].start;

      if (i == 0 && !is_ring)
        add_point (points, step (middle, before, REACH * drawing->spacing));
      else if (i > 0 && ((is_ring && cut->len == 2) || !is_clear (drawing, last, edge)))
        {
          add_point (points, beyond_last);
          add_point (points, before);
        }
      add_point (points, middle);
      if (i + 1 == cut->len && !is_ring)
        add_point (points, step (middle, beyond, REACH * drawing->spacing));

      face = is_forward ? dual->ends[edge].v : dual->ends[edge].u;
      if (is_ring && face == 1)
        face = 0;
      beyond_last = beyond;
      last = edge;
    }
  return points;
}

/* The point at @distance from point @i along the line's tangent there, which halves the bend. */
static SsgPoint
follow_tangent (const GArray *points, guint i, double distance)
{
  const SsgPoint *all = (gconstpointer) points->data;
  guint last = points->len - 1;
  gboolean is_ring = ssg_point_distance (all[0], all[last]) == 0;
  SsgPoint at = all[i];
  SsgPoint back = step (at, i > 0 ? all[i - 1] : all[is_ring ? last - 1 : 0], -1);
  SsgPoint on = step (at, i < last ? all[i + 1] : all[is_ring ? 1 : last], 1);

  return step (at, ssg_point_mix (back, on, 0.5), distance);
}

/* Two parabolas from each point to the next, which meet without a corner. */
static void
add_line (GArray *curves, const GArray *points)
{
  for (guint i = 0; i + 1 < points->len; i++)
    {
      SsgPoint from = g_array_index (points, SsgPoint, i);
      SsgPoint to = g_array_index (points, SsgPoint, i + 1);
      double quarter = ssg_point_distance (from, to) / 4;
      SsgPoint first = follow_tangent (points, i, quarter);
      SsgPoint second = follow_tangent (points, i + 1, -quarter);

      add_curve (curves, from, first, ssg_point_mix (first, second, 0.5));
      add_curve (curves, ssg_point_mix (first, second, 0.5), second, to);
    }
}

/* Houses have no dual. But the ends of any edge of the @cut share a face, and it parts them, so
 * they can stand in as terminals. A wall that does not reach the outer face is a ring. */
static SsgDual *
find_dual (const SsgDrawing *drawing, const GArray *cut, gboolean *is_ring)
{
  SsgDrawing stand_in = *drawing;
  g_autoptr (SsgBoard) board = NULL;

  if (ssg_board_has_houses (drawing->board) && cut->len > 0)
    {
      SsgEdge outer = ssg_faces_find_outer_edge (drawing, cut);
      SsgEnds ends = drawing->board->ends[outer != SSG_NONE ? outer : ssg_edges_get (cut, 0)];

      *is_ring = outer == SSG_NONE && cut->len > 1;
      stand_in.board = board =
          ssg_board_new_with_terminals (drawing->board, (SsgVertex[]){ ends.u, ends.v }, 2, NULL);
    }
  return ssg_dual_new (&stand_in, NULL, NULL);
}

GArray *
ssg_barrier_new (const SsgDrawing *drawing, const GArray *cut)
{
  GArray *curves = g_array_new (FALSE, FALSE, sizeof (SsgCurve));
  g_autoptr (SsgDual) dual = NULL;
  gboolean is_ring = FALSE;

  if (drawing->bridges == NULL && drawing->board->n_edges <= MAX_EDGES_FOR_DUAL)
    dual = find_dual (drawing, cut, &is_ring);
  if (dual != NULL)
    {
      g_autoptr (GArray) points = list_points (drawing, dual, cut, is_ring);

      add_line (curves, points);
      return curves;
    }

  for (guint i = 0; i < cut->len; i++)
    if (drawing->bridges != NULL)
      g_array_append_val (curves, drawing->bridges->curves[ssg_edges_get (cut, i)]);
    else
      add_bar (curves, drawing, ssg_edges_get (cut, i));
  return curves;
}
