#include "drawing/drawing.h"

#include "core/edges.h"
#include "drawing/layout.h"
#include "drawing/spread.h"

#include <math.h>
#include <stdlib.h>

/* Lengths, as shares of the spacing. */
#define ARC_GAP 0.3
#define LOOP_RADIUS 0.17
#define CLEARANCE 0.08
#define TOUCHING 0.24
#define TINY 1e-6

/* Beyond this, edges are not bent around vertices in their way. */
#define MAX_EDGES_TO_BEND 2000
#define MAX_NEIGHBOURS_AVOIDED 40

static int
compare_doubles (const void *a, const void *b)
{
  return ssg_compare_doubles (*(const double *) a, *(const double *) b);
}

/* A short edge's length, or less where long edges cross a crowded board: lines and dots are then
 * finer, and leave some paper between them. */
static double
measure_spacing (const SsgBoard *board, const SsgPoint *points)
{
  g_autofree double *lengths = g_new (double, board->n_edges + 1);
  SsgBox box = ssg_box_of_points (points, board->n_vertices);
  double extent, even, between_lines, total = 0;
  guint32 n = 0;

  extent = fmax (box.right - box.left, box.bottom - box.top);
  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      lengths[n] = ssg_point_distance (points[board->ends[e].u], points[board->ends[e].v]);
      total += lengths[n];
      if (lengths[n] > 0)
        n++;
    }
  if (n == 0)
    return extent / fmax (2, sqrt (board->n_vertices));

  qsort (lengths, n, sizeof (double), compare_doubles);
  even = extent / sqrt (MAX (n, board->n_vertices - 1));
  between_lines = fmax (3 * extent * extent / total, 0.6 * even);
  return fmax (fmin (fmin (lengths[n / 3], 1.8 * even), between_lines), extent * 1e-6);
}

int
ssg_ends_compare (gconstpointer a, gconstpointer b)
{
  const SsgEnds *first = a, *second = b;
  int order = (int) MIN (first->u, first->v) - (int) MIN (second->u, second->v);

  return order != 0 ? order : (int) MAX (first->u, first->v) - (int) MAX (second->u, second->v);
}

static int
compare_edges (gconstpointer a, gconstpointer b, gpointer ends)
{
  return ssg_ends_compare ((SsgEnds *) ends + *(const SsgEdge *) a,
                           (SsgEnds *) ends + *(const SsgEdge *) b);
}

SsgEdge *
ssg_board_order_by_ends (const SsgBoard *board)
{
  SsgEdge *order = g_new (SsgEdge, board->n_edges + 1);

  for (SsgEdge e = 0; e < board->n_edges; e++)
    order[e] = e;
  g_qsort_with_data (order, (int) board->n_edges, sizeof (SsgEdge), compare_edges, board->ends);
  return order;
}

/* The curve from @a to @b whose middle lies @bulge to one side. */
static SsgCurve
make_arc (SsgPoint a, SsgPoint b, double bulge)
{
  SsgPoint control = ssg_point_mix (a, b, 0.5);
  double scale = 2 * bulge / ssg_point_distance (a, b);

  control.x += (b.y - a.y) * scale;
  control.y -= (b.x - a.x) * scale;
  return (SsgCurve){ .start = a, .control = control, .end = b, .straight = bulge == 0 };
}

/* Loops at one vertex nest, and lie on the side away from its neighbours. */
static SsgCurve
make_loop (const SsgDrawing *self, SsgVertex vertex, guint rank, guint count)
{
  const SsgAdjacency *adjacency = &self->board->adjacency;
  SsgPoint at = self->points[vertex], away = { 0, -1e-3 };
  double radius = self->spacing * LOOP_RADIUS * (1 + rank * fmin (0.55, 3.0 / count));
  double angle;

  for (guint32 i = adjacency->first[vertex];
       i < MIN (adjacency->first[vertex + 1], adjacency->first[vertex] + 32); i++)
    {
      SsgPoint other = self->points[adjacency->arcs[i].vertex];
      double length = fmax (ssg_point_distance (at, other), 1e-12);

      away = (SsgPoint){ away.x + (at.x - other.x) / length, away.y + (at.y - other.y) / length };
    }
  angle = atan2 (away.y, away.x);
  return (SsgCurve){ .start = at,
                     .control = { at.x + radius * cos (angle), at.y + radius * sin (angle) },
                     .end = at,
                     .radius = radius };
}

/* Whether @curve runs through a vertex, which would look like two edges that meet there. */
static gboolean
is_blocked (const SsgDrawing *self, const SsgCurve *curve)
{
  double clearance = CLEARANCE * self->spacing;
  g_autoptr (GArray) near =
      ssg_box_tree_find (self->vertex_index, ssg_box_grow (ssg_curve_get_box (curve), clearance));

  for (guint i = 0; i < near->len; i++)
    {
      SsgPoint point = self->points[ssg_edges_get (near, i)];

      if (ssg_curve_distance (curve, point) < clearance
          && ssg_point_distance (point, curve->start) > 2 * clearance
          && ssg_point_distance (point, curve->end) > 2 * clearance)
        return TRUE;
    }
  return FALSE;
}

/* How near the middle part of @curve comes to the other edges at its @ends, up to half a gap. */
static double
measure_room (const SsgDrawing *self, SsgEdge edge, const SsgCurve *curve)
{
  const SsgAdjacency *adjacency = &self->board->adjacency;
  const SsgVertex ends[] = { self->board->ends[edge].u, self->board->ends[edge].v };
  double room = ARC_GAP * self->spacing / 2;

  for (guint which = 0; which < 2; which++)
    for (guint32 first = adjacency->first[ends[which]], i = first;
         i < MIN (adjacency->first[ends[which] + 1], first + MAX_NEIGHBOURS_AVOIDED); i++)
      if (adjacency->arcs[i].edge != edge)
        room = fmin (room, ssg_curve_distance (&self->curves[adjacency->arcs[i].edge],
                                               ssg_curve_at (curve, which == 0 ? 0.3 : 0.7)));
  return room;
}

/* A straight @edge that runs through a vertex takes the bend with most room, or else the least. */
static void
bend_if_blocked (SsgDrawing *self, SsgEdge edge)
{
  static const double bends[] = { 0.3, -0.3, 0.6, -0.6, 1, -1, 1.4, -1.4 };
  const SsgCurve straight = self->curves[edge];
  double length = ssg_point_distance (straight.start, straight.end), most_room = -1;
  double gap = ARC_GAP * CLAMP (self->spacing, length / 2, length);

  if (!straight.straight || !is_blocked (self, &straight))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (bends); i++)
    {
      SsgCurve bent = make_arc (straight.start, straight.end, gap * bends[i]);
      double room = is_blocked (self, &bent) ? -1 : measure_room (self, edge, &bent);

      if (room > most_room)
        {
          most_room = room;
          self->curves[edge] = bent;
        }
    }
}

/* The curve of edge number @rank among the @count between the same two vertices, which fan out
 * evenly. */
static SsgCurve
make_curve (const SsgDrawing *self, SsgEnds ends, guint rank, guint count)
{
  SsgPoint a = self->points[ends.u], b = self->points[ends.v];
  double length = ssg_point_distance (a, b);
  double fan_width = (length > 4 * self->spacing ? 0.3 : 0.8) * length;
  double gap = fmin (ARC_GAP * CLAMP (self->spacing, length / 2, length), fan_width / count);

  if (length == 0)
    return make_loop (self, ends.u, rank, count);
  return make_arc (a, b, (rank - (count - 1) / 2.0) * gap * (ends.u < ends.v ? 1 : -1));
}

static void
make_curves (SsgDrawing *self)
{
  const SsgBoard *board = self->board;
  g_autofree SsgEdge *order = ssg_board_order_by_ends (board);

  self->curves = g_new0 (SsgCurve, board->n_edges + 1);
  for (guint32 first = 0, end = 0; first < board->n_edges; first = end)
    {
      while (end < board->n_edges && compare_edges (&order[first], &order[end], board->ends) == 0)
        end++;
      for (guint32 i = first; i < end; i++)
        self->curves[order[i]] = make_curve (self, board->ends[order[i]], i - first, end - first);
    }
  for (SsgEdge e = 0; e < board->n_edges && board->n_edges <= MAX_EDGES_TO_BEND; e++)
    bend_if_blocked (self, e);
}

/* Indexes @count boxes, and takes them into the bounds. */
static SsgBoxTree *
index_boxes (SsgDrawing *self, guint32 count, gboolean of_edges)
{
  g_autofree SsgBox *boxes = g_new (SsgBox, count + 1);

  for (guint32 i = 0; i < count; i++)
    {
      boxes[i] =
          of_edges ? ssg_curve_get_box (&self->curves[i]) : ssg_box_around (self->points[i], 0, 0);
      self->bounds = ssg_box_union (self->bounds, boxes[i]);
    }
  return ssg_box_tree_new (boxes, count);
}

/* Takes ownership of @points. */
static SsgDrawing *
drawing_new (SsgBoard *board, SsgPoint *points, double spacing)
{
  SsgDrawing *self = g_atomic_rc_box_new0 (SsgDrawing);

  self->board = ssg_board_ref (board);
  self->points = points;
  self->bounds = ssg_box_around (points[0], 0, 0);
  self->vertex_index = index_boxes (self, board->n_vertices, FALSE);
  self->spacing = spacing;
  make_curves (self);
  self->edge_index = index_boxes (self, board->n_edges, TRUE);
  return self;
}

SsgDrawing *
ssg_drawing_new (SsgBoard *board, GCancellable *cancellable, GError **error)
{
  const char *warning = NULL;
  SsgPoint *points = ssg_layout (board, &warning, cancellable, error);
  SsgDrawing *self;

  if (points == NULL)
    return NULL;

  /* Even a file's own coordinates give way where vertices would touch, as cities do on a map. */
  ssg_spread (points, board->n_vertices, TOUCHING * measure_spacing (board, points));
  self = drawing_new (board, points, measure_spacing (board, points));
  self->warning = warning;
  self->bridges = ssg_bridges_find (board, points);
  if (self->bridges != NULL)
    {
      self->bounds.top -= self->bridges->unit / 2;
      self->bounds.bottom += self->bridges->unit / 2;
    }
  return self;
}

SsgDrawing *
ssg_drawing_new_in_place (SsgBoard *board)
{
  return drawing_new (board, g_memdup2 (board->points, board->n_vertices * sizeof (SsgPoint)), 1);
}

SsgVertex
ssg_drawing_find_vertex (const SsgDrawing *self, SsgPoint point, double radius)
{
  g_autoptr (GArray) near =
      ssg_box_tree_find (self->vertex_index, ssg_box_around (point, radius, radius));
  SsgVertex nearest = SSG_NONE;

  for (guint i = 0; i < near->len; i++)
    if (ssg_point_distance (self->points[ssg_edges_get (near, i)], point) < radius)
      {
        nearest = ssg_edges_get (near, i);
        radius = ssg_point_distance (self->points[nearest], point);
      }
  return nearest;
}

static void
drawing_clear (SsgDrawing *self)
{
  ssg_board_unref (self->board);
  g_free (self->points);
  g_free (self->curves);
  ssg_box_tree_free (self->edge_index);
  ssg_box_tree_free (self->vertex_index);
  g_clear_pointer (&self->bridges, ssg_bridges_free);
}

SSG_DEFINE_COUNTED (SsgDrawing, ssg_drawing, drawing_clear)

SsgEdge
ssg_curves_find_nearest (const SsgCurve *curves, const SsgBoxTree *index, const guint8 *owners,
                         SsgPoint point, double *radius)
{
  g_autoptr (GArray) near = ssg_box_tree_find (index, ssg_box_around (point, *radius, *radius));
  SsgEdge nearest = SSG_NONE;

  for (guint i = 0; i < near->len; i++)
    {
      SsgEdge edge = ssg_edges_get (near, i);
      double distance;

      if (owners != NULL && owners[edge] != SSG_SIDE_NONE)
        continue;
      distance = ssg_curve_distance (&curves[edge], point);
      if (distance < *radius)
        {
          *radius = distance;
          nearest = edge;
        }
    }
  return nearest;
}

/* How badly @edge suits a step from @from in @direction. */
static double
step_cost (const SsgDrawing *self, SsgEdge from, SsgEdge edge, SsgPoint direction)
{
  const SsgCurve *curve = &self->curves[from];
  SsgPoint origin = ssg_curve_at (curve, 0.5), middle = ssg_curve_at (&self->curves[edge], 0.5);
  double x = (middle.x - origin.x) / self->spacing, y = (middle.y - origin.y) / self->spacing;
  double ahead = x * direction.x + y * direction.y, aside = direction.x != 0 ? y : x;
  gboolean is_level = fabs (curve->end.x - curve->start.x) > fabs (curve->end.y - curve->start.y);
  gboolean lengthwise = is_level == (direction.x != 0);
  gboolean is_next = direction.x + direction.y > 0 ? edge > from : edge < from;

  /* Edges that cross at their middles are stepped through by number. */
  if (hypot (x, y) < TINY && is_next)
    return TINY * fabs ((double) edge - from);
  if (ahead < TINY)
    return INFINITY;

  /* On a grid two diagonal steps tie. Leaning by turns makes a zigzag, which the opposite key
   * retraces. */
  return ahead + 0.9 * fabs (aside) * fmax (1, fabs (aside) / ahead)
         + (lengthwise ? -0.12 : 0.12) * aside;
}

SsgEdge
ssg_drawing_find_next (const SsgDrawing *self, const guint8 *owners, SsgEdge from,
                       SsgPoint direction)
{
  double best_cost = INFINITY;
  SsgEdge best = SSG_NONE;

  for (SsgEdge e = 0; e < self->board->n_edges; e++)
    if (owners[e] == SSG_SIDE_NONE && e != from)
      {
        double cost = from != SSG_NONE
                          ? step_cost (self, from, e, direction)
                          : ssg_point_distance (ssg_curve_at (&self->curves[e], 0.5),
                                                self->points[self->board->terminals[0]]);

        if (cost < best_cost)
          {
            best_cost = cost;
            best = e;
          }
      }
  return best;
}
