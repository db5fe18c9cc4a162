#include "boards/faces.h"

#include "boards/crossings.h"
#include "core/edges.h"
#include "core/paths.h"

#include <glib/gi18n.h>
#include <math.h>

double
ssg_dart_get_angle (const SsgDrawing *drawing, SsgDart dart)
{
  SsgPoint from = drawing->points[ssg_dart_get_origin (drawing->board, dart)];
  SsgPoint toward = drawing->curves[dart / 2].control;

  return atan2 (toward.y - from.y, toward.x - from.x);
}

static int
compare_angles (gconstpointer a, gconstpointer b, gpointer drawing)
{
  double first = ssg_dart_get_angle (drawing, *(const SsgDart *) a);
  double second = ssg_dart_get_angle (drawing, *(const SsgDart *) b);

  return (first > second) - (first < second);
}

/* For each dart, the next one on its face, or SSG_NONE. @excess receives edges less vertices. */
static SsgDart *
link_darts (const SsgDrawing *drawing, const guint8 *reached, gint64 *excess)
{
  const SsgBoard *board = drawing->board;
  SsgDart *next = ssg_indices_new (2 * board->n_edges);
  g_autoptr (GArray) around = ssg_edges_new ();

  *excess = 0;
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    {
      if (!reached[v])
        continue;

      g_array_set_size (around, 0);
      for (guint32 i = board->adjacency.first[v]; i < board->adjacency.first[v + 1]; i++)
        {
          SsgEdge edge = board->adjacency.arcs[i].edge;

          ssg_edges_add (around, 2 * edge + (board->ends[edge].u != v));
          *excess += board->ends[edge].u == v;
        }
      g_array_sort_with_data (around, compare_angles, (gpointer) drawing);
      for (guint i = 0; i < around->len; i++)
        next[ssg_edges_get (around, (i + 1) % around->len) ^ 1] = ssg_edges_get (around, i);
      --*excess;
    }
  return next;
}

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

static guint
find_place (const SsgBoard *board, const GArray *face, SsgVertex vertex)
{
  for (guint i = 0; i < face->len; i++)
    if (ssg_dart_get_origin (board, ssg_edges_get (face, i)) == vertex)
      return i;
  return SSG_NONE;
}

/* Negative for the outer face alone. */
static double
measure_area (const SsgDrawing *drawing, const GArray *face)
{
  double area = 0;

  for (guint i = 0; i < face->len; i++)
    {
      SsgDart dart = ssg_edges_get (face, i);
      SsgPoint a = drawing->points[ssg_dart_get_origin (drawing->board, dart)];
      SsgPoint b = ssg_curve_at (&drawing->curves[dart / 2], 0.5);
      SsgPoint c = drawing->points[ssg_dart_get_origin (drawing->board, dart ^ 1)];

      area += b.y * (a.x - c.x) + b.x * (c.y - a.y);
    }
  return area / 2;
}

/* The outer face has the most room, so it is taken if it will do. */
static guint
find_shared_face (const SsgDrawing *drawing, const GPtrArray *faces)
{
  const SsgBoard *board = drawing->board;
  guint shared = SSG_NONE;

  for (guint f = 0; f < faces->len; f++)
    if (find_place (board, faces->pdata[f], board->source) != SSG_NONE
        && find_place (board, faces->pdata[f], board->target) != SSG_NONE
        && (shared == SSG_NONE || measure_area (drawing, faces->pdata[f]) < 0))
      shared = f;
  return shared;
}

static void
split_face (const SsgBoard *board, GPtrArray *faces, guint index)
{
  g_autoptr (GArray) face = g_ptr_array_steal_index (faces, index);
  const guint places[] = { find_place (board, face, board->source),
                           find_place (board, face, board->target) };

  for (int half = 0; half < 2; half++)
    {
      GArray *darts = ssg_edges_new ();

      for (guint i = places[half]; i != places[!half]; i = (i + 1) % face->len)
        ssg_edges_add (darts, ssg_edges_get (face, i));
      g_ptr_array_insert (faces, half, darts);
    }
}

static GPtrArray *
refuse (const char *cause, GError **error)
{
  g_set_error_literal (error, SSG_ERROR, SSG_ERROR_INVALID, cause);
  return NULL;
}

GPtrArray *
ssg_faces_find (const SsgDrawing *drawing, GCancellable *cancellable, GError **error)
{
  const SsgBoard *board = drawing->board;
  g_autofree guint8 *reached = ssg_bytes_new (board->n_vertices, FALSE);
  g_autofree SsgDart *next = NULL;
  g_autoptr (GPtrArray) faces = NULL;
  SsgEdge first, second;
  gint64 excess;
  guint shared;

  if (ssg_drawing_find_crossing (drawing, &first, &second, cancellable))
    {
      g_autofree char *a = ssg_board_describe_edge (board, first);
      g_autofree char *b = ssg_board_describe_edge (board, second);
      g_autofree char *cause = g_strdup_printf (_ ("the edges %s and %s cross"), a, b);

      return refuse (cause, error);
    }
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  ssg_paths_flood (board, board->setup, SSG_THROUGH_ANY, board->source, reached, TRUE);
  if (!reached[board->target])
    return refuse (_ ("no edges lead from one terminal to the other"), error);

  /* Euler's formula catches what is no crossing, but no plane drawing either. */
  next = link_darts (drawing, reached, &excess);
  faces = walk_faces (next, 2 * board->n_edges);
  if (faces->len != excess + 2)
    return refuse (_ ("some edges overlap, or run through a vertex"), error);

  shared = find_shared_face (drawing, faces);
  if (shared == SSG_NONE)
    return refuse (_ ("the terminals do not lie on the border of one region"), error);
  split_face (board, faces, shared);
  return g_steal_pointer (&faces);
}
