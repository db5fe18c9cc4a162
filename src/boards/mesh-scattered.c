/* Random points in an ellipse push each other apart until they are evenly spread. They are then
 * joined as in a greedy triangulation: shortest edges first, each unless it crosses one that is
 * there. So the drawing is plane. Edges that would be hard to tell apart or to click are left out
 * as well.
 *
 * Only arithmetic and square roots are used, since those round alike on every machine. */
#include "boards/mesh.h"
#include "core/edges.h"
#include "drawing/drawing.h"

#include <math.h>

#define ASPECT 1.5
#define N_ROUNDS 30
#define PUSH_RANGE 1.2
#define MAX_LENGTH 1.9

/* Cosines: of the least angle between two edges, 34°, and of the widest under which a third vertex
 * may see an edge, 112°. */
#define COS_LEAST_ANGLE 0.829
#define COS_WIDEST_ANGLE (-0.375)

/* The terminals' edges count as shorter, so that they get many. */
#define TERMINAL_FAVOUR 0.55

/* How far the terminals lie from the ellipse's tips, where four edges would seldom fit. */
#define INSET 0.25

typedef struct
{
  SsgEnds ends;
  double length; /* as it counts for the order */
  gboolean is_taken;
} Candidate;

static SsgBoxTree *
index_points (const SsgPoint *points, guint32 n)
{
  g_autofree SsgBox *boxes = g_new (SsgBox, n);

  for (SsgVertex v = 0; v < n; v++)
    boxes[v] = ssg_box_around (points[v], 0, 0);
  return ssg_box_tree_new (boxes, n);
}

static GArray *
find_near (const SsgBoxTree *index, SsgPoint point, double range)
{
  GArray *near = ssg_box_tree_find (index, ssg_box_around (point, range, range));

  g_array_sort (near, ssg_edge_compare);
  return near;
}

/* The first two points are the terminals, and stay where they are. */
static void
push_apart (SsgPoint *points, guint32 n, double height)
{
  g_autoptr (SsgBoxTree) index = index_points (points, n);

  for (SsgVertex v = 2; v < n; v++)
    {
      g_autoptr (GArray) near = find_near (index, points[v], PUSH_RANGE);
      SsgPoint to = points[v];
      double outside;

      for (guint i = 0; i < near->len; i++)
        {
          SsgPoint other = points[ssg_edges_get (near, i)];
          double distance = ssg_point_distance (points[v], other);
          double push = distance > 0 ? 0.4 * fmax (PUSH_RANGE - distance, 0) / distance : 0;

          to.x += (points[v].x - other.x) * push;
          to.y += (points[v].y - other.y) * push;
        }

      /* A point that has left the ellipse is pulled back to its border. */
      outside = fmax (sqrt (to.x * to.x / (ASPECT * ASPECT) + to.y * to.y) / height, 1);
      points[v] = (SsgPoint){ to.x / outside, to.y / outside };
    }
}

static int
compare_x (gconstpointer a, gconstpointer b)
{
  return ssg_compare_doubles (((const SsgPoint *) a)->x, ((const SsgPoint *) b)->x);
}

static void
scatter (SsgMesh *mesh, guint32 n, GRand *random, GCancellable *cancellable)
{
  double height = fmax (sqrt (n / (G_PI * ASPECT)) - 0.42, 0.8);
  double reach = ASPECT * height - INSET * fmin (2 / height, 1); /* beyond all other points */
  SsgPoint *points = &g_array_index (g_array_set_size (mesh->points, n), SsgPoint, 0);

  points[0] = (SsgPoint){ -reach, 0 };
  points[1] = (SsgPoint){ reach, 0 };
  for (SsgVertex v = 2; v < n;)
    {
      double x = g_rand_double_range (random, -1, 1), y = g_rand_double_range (random, -1, 1);

      if (x * x + y * y < 1)
        points[v++] = (SsgPoint){ x * ASPECT * height, y * height };
    }

  for (guint round = 0; round < N_ROUNDS && !g_cancellable_is_cancelled (cancellable); round++)
    push_apart (points, n, height);
  g_array_sort (mesh->points, compare_x);
  mesh->target = n - 1;
}

static double
cosine_at (SsgPoint corner, SsgPoint a, SsgPoint b)
{
  return ((a.x - corner.x) * (b.x - corner.x) + (a.y - corner.y) * (b.y - corner.y))
         / (ssg_point_distance (corner, a) * ssg_point_distance (corner, b));
}

static gboolean
passes_near_vertex (const SsgPoint *points, const GArray *near, SsgEnds ends)
{
  for (guint i = 0; i < near->len; i++)
    {
      SsgVertex w = ssg_edges_get (near, i);

      if (w != ends.u && w != ends.v
          && cosine_at (points[w], points[ends.u], points[ends.v]) < COS_WIDEST_ANGLE)
        return TRUE;
    }
  return FALSE;
}

static GArray *
list_candidates (const SsgPoint *points, guint32 n, GCancellable *cancellable)
{
  g_autoptr (SsgBoxTree) index = index_points (points, n);
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (SsgVertex u = 0; u < n && !g_cancellable_is_cancelled (cancellable); u++)
    {
      g_autoptr (GArray) near = find_near (index, points[u], MAX_LENGTH);

      for (guint i = 0; i < near->len; i++)
        {
          SsgVertex v = ssg_edges_get (near, i);
          double length = ssg_point_distance (points[u], points[v]);
          Candidate candidate = { { u, v },
                                  u == 0 || v == n - 1 ? TERMINAL_FAVOUR * length : length,
                                  FALSE };

          if (v > u && length < MAX_LENGTH && !passes_near_vertex (points, near, candidate.ends))
            g_array_append_val (candidates, candidate);
        }
    }
  return candidates;
}

/* Whether two edges cross, or meet at too small an angle. */
static gboolean
conflict (const SsgPoint *points, SsgEnds a, SsgEnds b)
{
  SsgVertex shared = a.u == b.u || a.u == b.v ? a.u : a.v;

  if (shared != b.u && shared != b.v)
    return ssg_segments_cross (points[a.u], points[a.v], points[b.u], points[b.v]);
  return cosine_at (points[shared], points[a.u == shared ? a.v : a.u],
                    points[b.u == shared ? b.v : b.u])
         > COS_LEAST_ANGLE;
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return ssg_compare_doubles (((const Candidate *) a)->length, ((const Candidate *) b)->length);
}

static void
join_points (SsgMesh *mesh, GCancellable *cancellable)
{
  const SsgPoint *points = (SsgPoint *) (gpointer) mesh->points->data;
  g_autoptr (GArray) list = list_candidates (points, mesh->points->len, cancellable);
  g_autofree SsgBox *boxes = g_new (SsgBox, list->len + 1);
  g_autoptr (SsgBoxTree) index = NULL;
  Candidate *candidates = (Candidate *) (gpointer) list->data;

  g_array_sort (list, compare_lengths);
  for (guint i = 0; i < list->len; i++)
    boxes[i] = ssg_box_union (ssg_box_around (points[candidates[i].ends.u], 0, 0),
                              ssg_box_around (points[candidates[i].ends.v], 0, 0));
  index = ssg_box_tree_new (boxes, list->len);

  for (guint i = 0; i < list->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      g_autoptr (GArray) near = ssg_box_tree_find (index, boxes[i]);
      gboolean fits = TRUE;

      for (guint k = 0; k < near->len && fits; k++)
        if (candidates[ssg_edges_get (near, k)].is_taken)
          fits = !conflict (points, candidates[i].ends, candidates[ssg_edges_get (near, k)].ends);
      candidates[i].is_taken = fits;
      if (fits)
        g_array_append_val (mesh->edges, candidates[i].ends);
    }
  g_array_sort (mesh->edges, ssg_ends_compare);
}

SsgMesh *
ssg_mesh_new_scattered (guint32 n_vertices, GRand *random, GCancellable *cancellable)
{
  SsgMesh *mesh = ssg_mesh_new ();

  scatter (mesh, n_vertices, random, cancellable);
  join_points (mesh, cancellable);
  return mesh;
}
