/* To walk round a face, arrive at a vertex along one edge and leave by its neighbour in the order
 * of angles there. That gives each dart one successor and one predecessor, so the darts fall into
 * closed walks. For any such orders on a connected graph, the walks are the faces of an embedding
 * in some surface, and by Euler's formula that is the plane exactly when V − E + F = 2. So counting
 * them catches edges that cross nowhere, but overlap so that their angles are those of no plane
 * drawing. */
#include "drawing/faces.h"

#include "core/edges.h"
#include "core/paths.h"
#include "drawing/crossings.h"

#include <glib/gi18n.h>
#include <math.h>

static SsgVertex
get_origin (const SsgBoard *board, SsgDart dart)
{
  return dart % 2 == 0 ? board->ends[dart / 2].u : board->ends[dart / 2].v;
}

SsgPoint
ssg_dart_get_start (const SsgDrawing *drawing, SsgDart dart)
{
  return drawing->points[get_origin (drawing->board, dart)];
}

SsgPoint
ssg_dart_get_middle (const SsgDrawing *drawing, SsgDart dart)
{
  return ssg_curve_at (&drawing->curves[dart / 2], 0.5);
}

double
ssg_dart_get_angle (const SsgDrawing *drawing, SsgDart dart)
{
  SsgPoint from = ssg_dart_get_start (drawing, dart);
  SsgPoint toward = drawing->curves[dart / 2].control;

  return atan2 (toward.y - from.y, toward.x - from.x);
}

static int
compare_angles (gconstpointer a, gconstpointer b, gpointer drawing)
{
  return ssg_compare_doubles (ssg_dart_get_angle (drawing, *(const SsgDart *) a),
                              ssg_dart_get_angle (drawing, *(const SsgDart *) b));
}

/* For each dart, the next one on its face, or SSG_NONE. @n_faces receives E − V + 2. */
static SsgDart *
link_darts (const SsgDrawing *drawing, const guint8 *reached, gint64 *n_faces)
{
  const SsgBoard *board = drawing->board;
  SsgDart *next = ssg_indices_new (2 * board->n_edges);
  g_autoptr (GArray) around = ssg_edges_new ();
  gint64 n_vertices = 0, n_darts = 0;

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    {
      if (!reached[v])
        continue;

      g_array_set_size (around, 0);
      for (guint32 i = board->adjacency.first[v]; i < board->adjacency.first[v + 1]; i++)
        {
          SsgEdge edge = board->adjacency.arcs[i].edge;

          ssg_edges_add (around, board->ends[edge].u == v ? 2 * edge : 2 * edge + 1);
        }
      g_array_sort_with_data (around, compare_angles, (gpointer) drawing);
      for (guint i = 0; i < around->len; i++)
        next[ssg_edges_get (around, (i + 1) % around->len) ^ 1] = ssg_edges_get (around, i);
      n_vertices++;
      n_darts += around->len;
    }
  *n_faces = n_darts / 2 - n_vertices + 2;
  return next;
}

/* Uses up @next. */
static GPtrArray *
walk_faces (SsgDart *next, guint32 n_darts)
{
  GPtrArray *faces = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (SsgDart first = 0; first < n_darts; first++)
    if (next[first] != SSG_NONE)
      {
        GArray *face = ssg_edges_new ();

        for (SsgDart dart = first, following; next[dart] != SSG_NONE; dart = following)
          {
            ssg_edges_add (face, dart);
            following = next[dart];
            next[dart] = SSG_NONE;
          }
        g_ptr_array_add (faces, face);
      }
  return faces;
}

/* The index of the first dart of @face that leaves @vertex, or SSG_NONE. */
static guint
find_visit (const SsgBoard *board, const GArray *face, SsgVertex vertex)
{
  for (guint i = 0; i < face->len; i++)
    if (get_origin (board, ssg_edges_get (face, i)) == vertex)
      return i;
  return SSG_NONE;
}

/* The signed area, by the shoelace formula. The outer face is walked the other way round than the
 * rest, so it alone has no positive area. */
static double
measure_area (const SsgDrawing *drawing, const GArray *face)
{
  double area = 0;

  for (guint i = 0; i < face->len; i++)
    {
      SsgDart dart = ssg_edges_get (face, i);
      SsgPoint a = ssg_dart_get_start (drawing, dart);
      SsgPoint b = ssg_dart_get_middle (drawing, dart);
      SsgPoint c = ssg_dart_get_start (drawing, dart ^ 1);

      area += b.y * (a.x - c.x) + b.x * (c.y - a.y);
    }
  return area / 2;
}

/* The outer face has the most room, so it is taken if it will do. */
static guint
find_shared_face (const SsgDrawing *drawing, const GPtrArray *faces)
{
  const SsgBoard *board = drawing->board;
  SsgTerminalPair pair = ssg_board_get_pair (board);
  guint shared = SSG_NONE;

  for (guint f = 0; f < faces->len; f++)
    if (find_visit (board, faces->pdata[f], pair.source) != SSG_NONE
        && find_visit (board, faces->pdata[f], pair.target) != SSG_NONE
        && (shared == SSG_NONE || measure_area (drawing, faces->pdata[f]) < 0))
      shared = f;
  return shared;
}

/* Replaces the face at @index by its two halves, at the front. Returns @faces. */
static GPtrArray *
split_face (const SsgBoard *board, GPtrArray *faces, guint index)
{
  SsgTerminalPair pair = ssg_board_get_pair (board);
  g_autoptr (GArray) face = g_ptr_array_steal_index (faces, index);
  const guint visits[] = { find_visit (board, face, pair.source),
                           find_visit (board, face, pair.target) };

  for (int half = 0; half < 2; half++)
    {
      GArray *darts = ssg_edges_new ();

      for (guint i = visits[half]; i != visits[1 - half]; i = (i + 1) % face->len)
        ssg_edges_add (darts, ssg_edges_get (face, i));
      g_ptr_array_insert (faces, half, darts);
    }
  return faces;
}

/* Fails unless the drawing has no crossing, and the target is among the vertices @reached. */
static gboolean
check_drawing (const SsgDrawing *drawing, const guint8 *reached, GCancellable *cancellable,
               GError **error)
{
  SsgEdge first, second;

  if (ssg_drawing_find_crossing (drawing, &first, &second, cancellable))
    {
      g_autofree char *a = ssg_board_describe_edge (drawing->board, first);
      g_autofree char *b = ssg_board_describe_edge (drawing->board, second);

      return ssg_fail (error, _ ("the edges %s and %s cross"), a, b);
    }
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (!reached[ssg_board_get_pair (drawing->board).target])
    return ssg_fail (error, _ ("no edges lead from one terminal to the other"));
  return TRUE;
}

GPtrArray *
ssg_faces_find (const SsgDrawing *drawing, GCancellable *cancellable, GError **error)
{
  const SsgBoard *board = drawing->board;
  g_autofree guint8 *reached = ssg_bytes_new (board->n_vertices, FALSE);
  g_autofree SsgDart *next = NULL;
  g_autoptr (GPtrArray) faces = NULL;
  gint64 n_plane_faces;
  guint shared;

  if (ssg_board_has_houses (board))
    return ssg_fail_null (error,
                          _ ("its rails need two terminals, and here Cut may part any two of %u"),
                          board->n_terminals);

  ssg_paths_flood (board, board->setup, SSG_THROUGH_ANY, board->terminals[0], reached, TRUE);
  if (!check_drawing (drawing, reached, cancellable, error))
    return NULL;

  next = link_darts (drawing, reached, &n_plane_faces);
  faces = walk_faces (next, 2 * board->n_edges);
  shared = find_shared_face (drawing, faces);
  if (faces->len != n_plane_faces)
    ssg_fail (error, _ ("some edges overlap, or run through a vertex"));
  else if (shared == SSG_NONE)
    ssg_fail (error, _ ("the terminals do not lie on the border of one region"));
  else
    return split_face (board, g_steal_pointer (&faces), shared);
  return NULL;
}

SsgEdge
ssg_faces_find_outer_edge (const SsgDrawing *drawing, const GArray *edges)
{
  const SsgBoard *board = drawing->board;
  g_autofree guint8 *reached = ssg_bytes_new (board->n_vertices, TRUE);
  gint64 n_faces;
  g_autofree SsgDart *next = link_darts (drawing, reached, &n_faces);
  g_autoptr (GPtrArray) faces = walk_faces (next, 2 * board->n_edges);

  for (guint f = 0; f < faces->len; f++)
    {
      const GArray *face = faces->pdata[f];
      gboolean is_outer = measure_area (drawing, face) < 1e-9;

      for (guint i = 0; is_outer && i < face->len; i++)
        if (ssg_edges_contain (edges, ssg_edges_get (face, i) / 2))
          return ssg_edges_get (face, i) / 2;
    }
  return SSG_NONE;
}
