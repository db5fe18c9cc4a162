#include "boards/mesh.h"

#include "boards/random.h"
#include "core/edges.h"
#include "drawing/drawing.h"

#include <math.h>

static SsgMesh *
mesh_new (void)
{
  SsgMesh *self = g_new0 (SsgMesh, 1);

  self->points = g_array_new (FALSE, FALSE, sizeof (SsgPoint));
  self->edges = g_array_new (FALSE, FALSE, sizeof (SsgEnds));
  self->rails = g_array_new (FALSE, FALSE, sizeof (SsgEnds));
  return self;
}

void
ssg_mesh_free (SsgMesh *self)
{
  g_array_unref (self->points);
  g_array_unref (self->edges);
  g_array_unref (self->rails);
  g_free (self);
}

static void
add_vertices (const SsgMesh *self, SsgBuilder *builder)
{
  static const char letters[] = "abcdefghijklmnopqruvwxyz";

  for (guint v = 0, n_named = 0; v < self->points->len; v++)
    {
      SsgPoint point = ssg_point_round (g_array_index (self->points, SsgPoint, v), 100);
      char name[16] = "";

      if (v == self->source || v == self->target)
        name[0] = v == self->source ? 's' : 't';
      else if (self->points->len - 2 <= strlen (letters))
        name[0] = letters[n_named++];
      else
        g_snprintf (name, sizeof name, "v%u", ++n_named);
      ssg_builder_set_point (builder, ssg_builder_add_vertex (builder, name, NULL), point.x,
                             point.y);
    }
}

SsgBoard *
ssg_mesh_to_board (const SsgMesh *self, const guint8 *kept, const char *title, SsgRules rules,
                   GRand *random)
{
  g_autoptr (SsgBuilder) builder = ssg_builder_new ();

  ssg_builder_set_title (builder, title);
  ssg_builder_set_rules (builder, rules);
  add_vertices (self, builder);
  for (guint e = 0; e < self->edges->len; e++)
    if (kept == NULL || kept[e])
      ssg_builder_add_edge (builder, g_array_index (self->edges, SsgEnds, e).u,
                            g_array_index (self->edges, SsgEnds, e).v,
                            ssg_random_weight (random, rules), NULL);
  for (guint e = 0; e < self->rails->len; e++)
    {
      SsgEnds ends = g_array_index (self->rails, SsgEnds, e);

      ssg_builder_set_owner (builder, ssg_builder_add_edge (builder, ends.u, ends.v, 0, NULL),
                             SSG_SIDE_SHORT, NULL);
    }
  return ssg_builder_finish (builder, self->source, self->target);
}

/* The lattices. A square one is fair with as many columns as its depth, and each hole takes two
 * more to make up for. A triangular one has edges to spare. */

#define ROW_HEIGHT 0.866

typedef struct
{
  guint32 n_rows, n_columns;
  gboolean is_triangular;
  SsgVertex *vertices; /* by cell; SSG_NONE for a hole */
} Lattice;

static SsgVertex
get_vertex (const Lattice *self, guint32 row, guint32 column)
{
  return row < self->n_rows && column < self->n_columns
             ? self->vertices[row * self->n_columns + column]
             : SSG_NONE;
}

/* Holes keep clear of the border and of each other. */
static void
punch_holes (Lattice *self, guint n_holes, GRand *random)
{
  for (guint tries = 10 * n_holes; tries > 0 && n_holes > 0; tries--)
    {
      guint32 row = g_rand_int_range (random, 2, (gint32) self->n_rows - 2);
      guint32 column = g_rand_int_range (random, 1, (gint32) self->n_columns - 1);
      gboolean has_room = TRUE;

      for (guint i = 0; i < 9 && has_room; i++)
        has_room = get_vertex (self, row + i / 3 - 1, column + i % 3 - 1) != SSG_NONE;
      if (!has_room)
        continue;
      self->vertices[row * self->n_columns + column] = SSG_NONE;
      n_holes--;
    }
}

static void
join (GArray *edges, SsgVertex u, SsgVertex v)
{
  SsgEnds ends = { u, v };

  if (u != SSG_NONE && v != SSG_NONE)
    g_array_append_val (edges, ends);
}

static void
fill_mesh (Lattice *self, SsgMesh *mesh)
{
  for (guint32 cell = 0; cell < self->n_rows * self->n_columns; cell++)
    {
      guint32 row = cell / self->n_columns, column = cell % self->n_columns;
      SsgPoint point = self->is_triangular ? (SsgPoint){ column + row % 2 / 2.0, row * ROW_HEIGHT }
                                           : (SsgPoint){ column, row };

      if (self->vertices[cell] == SSG_NONE)
        continue;
      self->vertices[cell] = mesh->points->len;
      g_array_append_val (mesh->points, point);
    }

  for (guint32 row = 0; row < self->n_rows; row++)
    for (guint32 column = 0; column < self->n_columns; column++)
      {
        SsgVertex vertex = get_vertex (self, row, column);
        gboolean is_rail = row == 0 || row == self->n_rows - 1;

        join (is_rail ? mesh->rails : mesh->edges, vertex, get_vertex (self, row, column + 1));
        join (mesh->edges, vertex, get_vertex (self, row + 1, column));

        /* Odd rows are shifted right, so they meet the next column, and even rows the one before.
         */
        if (self->is_triangular && row % 2 == 1)
          join (mesh->edges, vertex, get_vertex (self, row + 1, column + 1));
        else if (self->is_triangular && column > 0)
          join (mesh->edges, vertex, get_vertex (self, row + 1, column - 1));
      }
}

SsgMesh *
ssg_mesh_new_grid (guint32 depth, SsgShape shape, GRand *random)
{
  gboolean is_triangular = shape == SSG_SHAPE_TRIANGULAR;
  guint n_holes = is_triangular ? depth * depth / 12 : depth / 4;
  guint32 n_columns = is_triangular ? depth + 1 + depth / 5 : depth + 2 * n_holes + 1;
  g_autofree SsgVertex *vertices = g_new0 (SsgVertex, (depth + 1) * n_columns);
  Lattice lattice = { depth + 1, n_columns, is_triangular, vertices };
  SsgMesh *mesh = mesh_new ();

  if (depth >= 4)
    punch_holes (&lattice, n_holes, random);
  fill_mesh (&lattice, mesh);
  mesh->source = get_vertex (&lattice, 0, n_columns / 2);
  mesh->target = get_vertex (&lattice, depth, (n_columns - 1) / 2);
  return mesh;
}

/* Random points in an ellipse push each other apart until they are evenly spread. They are then
 * joined as in a greedy triangulation: shortest edges first, each unless it crosses one that is
 * there. So the drawing is plane. Edges that would be hard to tell apart or to click are left out
 * as well.
 *
 * Only arithmetic and square roots are used, since those round alike on every machine. */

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
  SsgMesh *mesh = mesh_new ();

  scatter (mesh, n_vertices, random, cancellable);
  join_points (mesh, cancellable);
  return mesh;
}
