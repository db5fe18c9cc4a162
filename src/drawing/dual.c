/* Add the virtual edge e* to the drawing, inside a face that holds both terminals. In a plane
 * graph, a set of edges is a minimal cut exactly when the dual edges across them form a circuit.
 * Edges part the terminals when some of them make such a cut with e*, and so exactly when their
 * dual edges join the two faces beside e*. faces.c finds the faces. The rest is looks: a dual edge
 * should cross its own edge and no other, and a large or bent face has no one point from which all
 * of them could do so.
 *
 * The anchor of a dart is the point in its face at which the dual edge across it ends. */
#include "drawing/dual.h"

#include "core/edges.h"
#include "drawing/crossings.h"
#include "drawing/faces.h"

#include <math.h>

/* Finding a point for a face takes quadratic time. */
#define MAX_EDGES_AROUND_POINT 40
#define MAX_SHRINKS 8

/* A rail is smoothed as a chain of links, in so many rounds. Lengths are shares of the spacing. */
#define LINK (SSG_DUAL_REACH / 3)
#define MAX_LINKS 24
#define N_ROUNDS 16
#define CLEARANCE (0.44 * SSG_DUAL_REACH)

static SsgPoint
step_toward (SsgPoint from, double angle, double distance)
{
  return (SsgPoint){ from.x + distance * cos (angle), from.y + distance * sin (angle) };
}

/* A point at @angle from @from, at @distance or as far out as the edges around leave room for. */
static SsgPoint
step_into_room (const SsgDrawing *drawing, SsgPoint from, double angle, double distance)
{
  for (guint i = 0; i < MAX_SHRINKS; i++)
    {
      double room = 0.9 * distance;

      if (ssg_curves_find_nearest (drawing->curves, drawing->edge_index, NULL,
                                   step_toward (from, angle, distance), &room)
          == SSG_NONE)
        break;
      distance *= 0.75;
    }
  return step_toward (from, angle, distance);
}

/* A point in the face of @dart, straight out from its middle. In Bridg-It it is a post of Cut's. */
static SsgPoint
find_point_beside (const SsgDrawing *drawing, SsgDart dart)
{
  SsgPoint from = ssg_dart_get_start (drawing, dart), to = ssg_dart_get_start (drawing, dart ^ 1);

  return step_into_room (drawing, ssg_dart_get_middle (drawing, dart),
                         atan2 (to.y - from.y, to.x - from.x) + G_PI / 2,
                         (drawing->bridges != NULL ? 0.5 : SSG_DUAL_REACH) * drawing->spacing);
}

/* Goes on to @point in links. */
static void
extend_rail (const SsgDrawing *drawing, GArray *rail, SsgPoint point)
{
  SsgPoint from = rail->len > 0 ? g_array_index (rail, SsgPoint, rail->len - 1) : point;
  double length = ssg_point_distance (from, point) / (LINK * drawing->spacing);
  int n_links = (int) CLAMP (round (length), 1, MAX_LINKS);

  for (int i = 1; i <= n_links; i++)
    {
      SsgPoint joint = ssg_point_mix (from, point, (double) i / n_links);

      g_array_append_val (rail, joint);
    }
}

/* The distance from @point to the nearest edge, up to the clearance. */
static double
measure_room (const SsgDrawing *drawing, SsgPoint point)
{
  double room = CLEARANCE * drawing->spacing;

  ssg_curves_find_nearest (drawing->curves, drawing->edge_index, NULL, point, &room);
  return room;
}

/* Pulls each joint toward the middle of its neighbours, unless that takes it too near an edge. */
static void
smooth_rail (const SsgDrawing *drawing, GArray *rail)
{
  SsgPoint *joints = (gpointer) rail->data;

  for (guint pass = 0; pass < N_ROUNDS; pass++)
    for (guint i = 1; i + 1 < rail->len; i++)
      {
        SsgPoint to =
            ssg_point_mix (joints[i], ssg_point_mix (joints[i - 1], joints[i + 1], 0.5), 0.5);
        double room;

        if (ssg_point_distance (to, joints[i]) < 1e-4 * drawing->spacing)
          continue;
        room = measure_room (drawing, to);
        if (room >= CLEARANCE * drawing->spacing || room >= measure_room (drawing, joints[i]))
          joints[i] = to;
      }
}

/* Where the border turns away from the face, the rail goes round the vertex. */
static void
round_corner (const SsgDrawing *drawing, SsgDart arriving, SsgDart leaving, GArray *rail)
{
  double back = ssg_dart_get_angle (drawing, arriving ^ 1);
  double wedge =
      2 * G_PI - fmod (ssg_dart_get_angle (drawing, leaving) - back + 2 * G_PI, 2 * G_PI);
  double bend = wedge - G_PI;
  int n_points = (int) ceil (bend / 0.4 - 0.25);

  for (int i = 0; i < n_points; i++)
    {
      SsgPoint point = step_into_room (drawing, ssg_dart_get_start (drawing, leaving),
                                       back - G_PI / 2 - bend * (i + 0.5) / n_points,
                                       SSG_DUAL_REACH * drawing->spacing);

      extend_rail (drawing, rail, point);
    }
}

/* A line along the border of @face, through the anchors of its darts. It leaves out the edges at
 * either end that Short owns from the start, such as Bridg-It's. */
static GArray *
lay_rail (const SsgDrawing *drawing, const GArray *face, SsgPoint *anchors)
{
  const guint8 *setup = drawing->board->setup;
  GArray *rail = g_array_new (FALSE, FALSE, sizeof (SsgPoint));
  g_autofree guint32 *joints = ssg_indices_new (face->len);
  guint first = 0, last = face->len - 1;

  while (first < last && setup[ssg_edges_get (face, first) / 2] == SSG_SIDE_SHORT)
    first++;
  while (first < last && setup[ssg_edges_get (face, last) / 2] == SSG_SIDE_SHORT)
    last--;

  for (guint i = 0; i < face->len; i++)
    {
      SsgDart dart = ssg_edges_get (face, i);

      anchors[dart] = find_point_beside (drawing, dart);
      if (i > first && i <= last)
        round_corner (drawing, ssg_edges_get (face, i - 1), dart, rail);
      if (i >= first && i <= last)
        {
          extend_rail (drawing, rail, anchors[dart]);
          joints[i] = rail->len - 1;
        }
    }

  smooth_rail (drawing, rail);
  for (guint i = first; i <= last; i++)
    anchors[ssg_edges_get (face, i)] = g_array_index (rail, SsgPoint, joints[i]);
  return rail;
}

/* Whether each edge of @face has @point on its left, with no other edge in between. */
static gboolean
sees_all (const SsgDrawing *drawing, const GArray *face, SsgPoint point)
{
  for (guint i = 0; i < face->len; i++)
    {
      SsgDart dart = ssg_edges_get (face, i);
      SsgPoint from = ssg_dart_get_start (drawing, dart),
               to = ssg_dart_get_start (drawing, dart ^ 1);
      SsgPoint middle = ssg_dart_get_middle (drawing, dart);
      double side = (to.x - from.x) * (point.y - middle.y) - (to.y - from.y) * (point.x - middle.x);

      /* Between two parallel edges the middle will do, however thin the face is. */
      if (side <= (face->len == 2 ? 0 : 0.02 * drawing->spacing * ssg_point_distance (from, to)))
        return FALSE;
      for (guint k = 0; k < face->len; k++)
        {
          SsgDart other = ssg_edges_get (face, k);

          if (k != i && face->len > 2 && drawing->curves[other / 2].straight
              && ssg_segments_cross (point, middle, ssg_dart_get_start (drawing, other),
                                     ssg_dart_get_start (drawing, other ^ 1)))
            return FALSE;
        }
    }
  return TRUE;
}

/* The middle of the face if that will do, or else a point between there and one of its edges; or
 * NULL. */
static GArray *
place_point (const SsgDrawing *drawing, const GArray *face, SsgPoint *anchors)
{
  SsgPoint centre = { 0, 0 }, point;

  if (face->len > MAX_EDGES_AROUND_POINT)
    return NULL;

  for (guint i = 0; i < face->len; i++)
    centre = ssg_point_mix (centre, ssg_dart_get_middle (drawing, ssg_edges_get (face, i)),
                            1.0 / (i + 1));
  point = centre;
  for (guint i = 0; !sees_all (drawing, face, point); i++)
    {
      if (i == face->len)
        return NULL;
      point = ssg_point_mix (centre, find_point_beside (drawing, ssg_edges_get (face, i)), 0.6);
    }

  for (guint i = 0; i < face->len; i++)
    anchors[ssg_edges_get (face, i)] = point;
  return g_array_append_val (g_array_new (FALSE, FALSE, sizeof (SsgPoint)), point);
}

/* The curve passes @middle at a time that follows the roots of the two distances. At half time, a
 * long line would overshoot its nearer end and hook back. */
static SsgCurve
bend_through (SsgPoint a, SsgPoint middle, SsgPoint b)
{
  double before = sqrt (ssg_point_distance (a, middle)),
         after = sqrt (ssg_point_distance (middle, b));
  double t = before > 0 && after > 0 ? before / (before + after) : 0.5;
  double ends_weight = t * t + (1 - t) * (1 - t);

  return (SsgCurve){ .start = a,
                     .control = ssg_point_mix (ssg_point_mix (a, b, t * t / ends_weight), middle,
                                               1 / (1 - ends_weight)),
                     .end = b };
}

static void
make_curves (SsgDual *self, const SsgDrawing *drawing, const SsgPoint *anchors)
{
  guint32 n_edges = drawing->board->n_edges;
  g_autofree SsgBox *boxes = g_new (SsgBox, n_edges + 1);

  self->curves = g_new (SsgCurve, n_edges + 1);
  for (SsgEdge e = 0; e < n_edges; e++)
    {
      SsgPoint middle = ssg_dart_get_middle (drawing, 2 * e);
      gboolean has_faces = self->ends[e].u != SSG_NONE;
      SsgPoint a = has_faces ? anchors[2 * e] : middle, b = has_faces ? anchors[2 * e + 1] : middle;

      self->curves[e] = bend_through (a, middle, b);
      boxes[e] = ssg_curve_get_box (&self->curves[e]);
    }
  self->index = ssg_box_tree_new (boxes, n_edges);
}

SsgDual *
ssg_dual_new (const SsgDrawing *drawing, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) faces = ssg_faces_find (drawing, cancellable, error);
  g_autofree SsgPoint *anchors = g_new0 (SsgPoint, 2 * drawing->board->n_edges + 1);
  g_autoptr (SsgDual) self = NULL;

  if (faces == NULL)
    return NULL;

  self = g_atomic_rc_box_new0 (SsgDual);
  self->n_faces = faces->len;
  self->ends = (SsgEnds *) ssg_indices_new (2 * drawing->board->n_edges);
  self->shapes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  for (guint f = 0; f < faces->len; f++)
    {
      const GArray *face = faces->pdata[f];
      GArray *point = f >= 2 ? place_point (drawing, face, anchors) : NULL;

      g_ptr_array_add (self->shapes, point != NULL ? point : lay_rail (drawing, face, anchors));
      for (guint i = 0; i < face->len; i++)
        if (ssg_edges_get (face, i) % 2 == 0)
          self->ends[ssg_edges_get (face, i) / 2].u = f;
        else
          self->ends[ssg_edges_get (face, i) / 2].v = f;
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
    }
  make_curves (self, drawing, anchors);
  return g_steal_pointer (&self);
}

static void
dual_clear (SsgDual *self)
{
  g_free (self->ends);
  g_free (self->curves);
  g_ptr_array_unref (self->shapes);
  g_clear_pointer (&self->index, ssg_box_tree_free);
}

SSG_DEFINE_COUNTED (SsgDual, ssg_dual, dual_clear)

SsgPosition *
ssg_dual_translate (const SsgDual *self, const SsgPosition *position)
{
  guint32 n_edges = position->board->n_edges;
  g_autoptr (SsgBuilder) builder = ssg_builder_new ();
  g_autofree guint8 *owners = ssg_bytes_new (n_edges, SSG_SIDE_NONE);
  g_autoptr (SsgBoard) board = NULL;

  for (guint32 face = 0; face < self->n_faces; face++)
    {
      g_autofree char *name = g_strdup_printf ("%u", face + 1);

      ssg_builder_add_vertex (builder, name, NULL);
    }

  /* An edge without faces is of no use to Cut: it becomes a loop. */
  for (SsgEdge e = 0; e < n_edges; e++)
    {
      SsgEnds ends = self->ends[e].u != SSG_NONE ? self->ends[e] : (SsgEnds){ 0, 0 };

      ssg_builder_add_edge (builder, ends.u, ends.v, SSG_WEIGHT_ONE, NULL);
      if (position->owners[e] != SSG_SIDE_NONE)
        owners[e] = ssg_side_other (position->owners[e]);
    }
  board = ssg_builder_finish (builder, 0, 1);
  return ssg_position_new_from_owners (
      board, owners, position->to_move == SSG_SIDE_SHORT ? SSG_SIDE_CUT : SSG_SIDE_SHORT);
}

SsgPosition *
ssg_position_as_seen_by (const SsgPosition *position, const SsgDrawing *drawing, SsgSide side)
{
  g_autoptr (SsgDual) dual = NULL;

  if (side == SSG_SIDE_SHORT)
    return ssg_position_copy (position);

  dual = ssg_dual_new (drawing, NULL, NULL);
  return dual != NULL ? ssg_dual_translate (dual, position) : NULL;
}
