#include "drawing/layout.h"

#include "core/edges.h"
#include "drawing/curve.h"
#include "drawing/graphviz.h"
#include "drawing/spread.h"

#include <glib/gi18n.h>
#include <math.h>

#define RELAXATION_ROUNDS 60
#define WANTED_ASPECT 1.25
#define MIN_TERMINAL_DISTANCE 0.6 /* as a share of the width */
#define SPIRAL_SIZE 0.3

/* Graphviz often stops at a needless crossing, so a small board gets several starts. */
#define N_STARTS 12
#define MAX_SIZE_FOR_STARTS 60

/* The distance kept between vertices, as a share of what an even spread would give. */
#define EVENNESS 0.72

/* Its multiples never repeat, and spread evenly round a circle. */
#define GOLDEN_ANGLE 2.39996323

/* Moves the known points into the square from −1 to 1. Returns FALSE if they all coincide. */
static gboolean
normalise (SsgPoint *points, guint32 n)
{
  SsgPoint low = { INFINITY, INFINITY }, high = { -INFINITY, -INFINITY };
  double radius;

  /* Halved first, so that the largest doubles do not overflow. fmin() and fmax() skip a NAN. */
  for (SsgVertex v = 0; v < n; v++)
    {
      low = (SsgPoint){ fmin (low.x, points[v].x / 2), fmin (low.y, points[v].y / 2) };
      high = (SsgPoint){ fmax (high.x, points[v].x / 2), fmax (high.y, points[v].y / 2) };
    }
  radius = fmax (high.x - low.x, high.y - low.y);
  if (!(radius > 0))
    return FALSE;

  for (SsgVertex v = 0; v < n; v++)
    points[v] = (SsgPoint){ (points[v].x - (low.x + high.x)) / radius,
                            (points[v].y - (low.y + high.y)) / radius };
  return TRUE;
}

/* The first terminal at the left, the second at the right, and the rest on the arcs between. */
static void
place_on_circle (const SsgBoard *board, SsgPoint *points)
{
  guint32 n_others = board->n_vertices - 2, n_above = (n_others + 1) / 2, rank = 0;

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    {
      double half_turns = v == board->terminals[0] ? 0 : 1;

      if (v != board->terminals[0] && v != board->terminals[1])
        {
          rank++;
          half_turns = rank <= n_above ? rank / (n_above + 1.0)
                                       : 1 + (rank - n_above) / (n_others - n_above + 1.0);
        }
      points[v] = (SsgPoint){ -cos (half_turns * G_PI), -sin (half_turns * G_PI) };
    }
}

/* Moves each vertex without coordinates to the mean of its neighbours, over and over, as in Tutte's
 * drawing. The mean also takes in a point of the vertex's own, on a circle around the board. That
 * keeps leaves and vertices with the same neighbours apart, and since it always has some weight,
 * the rounds converge even where no neighbour has coordinates. */
static void
place_among_neighbours (const SsgBoard *board, SsgPoint *points)
{
  const SsgAdjacency *adjacency = &board->adjacency;

  for (guint round = 0; round < RELAXATION_ROUNDS; round++)
    for (guint32 v = 0, rank = 0; v < board->n_vertices; v++)
      if (isnan (board->points[v].x))
        {
          double angle = GOLDEN_ANGLE * (rank + 1), total = 0.4;
          SsgPoint sum = { total * 1.5 * cos (angle), total * 1.5 * sin (angle) };

          for (guint32 i = adjacency->first[v]; round > 0 && i < adjacency->first[v + 1]; i++)
            {
              sum.x += points[adjacency->arcs[i].vertex].x;
              sum.y += points[adjacency->arcs[i].vertex].y;
              total++;
            }
          points[v] = (SsgPoint){ sum.x / total, sum.y / total };
          rank++;
        }
}

/* Turns the drawing so that the first terminal lies left of the second, and widens it if tall. */
static void
level_terminals (const SsgBoard *board, SsgPoint *points)
{
  SsgPoint first = points[board->terminals[0]], second = points[board->terminals[1]];
  double angle = atan2 (second.y - first.y, second.x - first.x);
  double c = cos (angle), s = sin (angle), width = 0, height = 0;

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    {
      points[v] =
          (SsgPoint){ c * points[v].x + s * points[v].y, c * points[v].y - s * points[v].x };
      width = fmax (width, fabs (points[v].x));
      height = fmax (height, fabs (points[v].y));
    }
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    points[v].x *= CLAMP (WANTED_ASPECT * height / fmax (width, 1e-9), 1, 2);
}

/* Terminals that came out close together go to the left and the right edge. */
static void
separate_terminals (const SsgBoard *board, SsgPoint *points)
{
  SsgTerminalPair pair = ssg_board_get_pair (board);
  SsgBox box = ssg_box_of_points (points, board->n_vertices);
  double left = box.left, right = box.right;

  if (points[pair.target].x - points[pair.source].x >= MIN_TERMINAL_DISTANCE * (right - left))
    return;

  if (points[pair.source].x > left)
    points[pair.source].x = left - 0.1 * (right - left);
  if (points[pair.target].x < right)
    points[pair.target].x = right + 0.1 * (right - left);
}

static int
compare_points (gconstpointer a, gconstpointer b, gpointer data)
{
  SsgPoint p = ((SsgPoint *) data)[*(const SsgVertex *) a],
           q = ((SsgPoint *) data)[*(const SsgVertex *) b];

  return p.x != q.x ? ssg_compare_doubles (p.x, q.x) : ssg_compare_doubles (p.y, q.y);
}

/* Vertices at one point, such as two routers in one city, go on a spiral around it. */
static void
separate_coincident (SsgPoint *points, guint32 n)
{
  g_autoptr (GArray) order = ssg_edges_new ();
  SsgPoint previous = { NAN, NAN };

  for (SsgVertex v = 0; v < n; v++)
    ssg_edges_add (order, v);
  g_array_sort_with_data (order, compare_points, points);
  for (guint32 i = 0, rank = 0; i < n; i++)
    {
      SsgPoint *point = &points[ssg_edges_get (order, i)];

      rank = point->x == previous.x && point->y == previous.y ? rank + 1 : 0;
      previous = *point;
      point->x += SPIRAL_SIZE * sqrt ((double) rank / n) * cos (GOLDEN_ANGLE * rank);
      point->y += SPIRAL_SIZE * sqrt ((double) rank / n) * sin (GOLDEN_ANGLE * rank);
    }
}

/* Graphviz draws hubs with the same neighbours on top of each other. */
static void
separate_near (SsgPoint *points, guint32 n)
{
  SsgBox box = ssg_box_of_points (points, n);

  separate_coincident (points, n);
  ssg_spread (points, n, EVENNESS * sqrt ((box.right - box.left) * (box.bottom - box.top) / n));
  normalise (points, n);
}

static guint
count_crossings (const SsgBoard *board, const SsgPoint *points)
{
  guint count = 0;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    for (SsgEdge other = 0; other < e; other++)
      if (ssg_segments_cross (points[board->ends[e].u], points[board->ends[e].v],
                              points[board->ends[other].u], points[board->ends[other].v]))
        count++;
  return count;
}

/* Of several layouts, it takes one with the fewest crossings. Returns NULL, or why there is none.
 */
static const char *
place_by_graphviz (const SsgBoard *board, SsgPoint *points, GCancellable *cancellable)
{
  gsize n = board->n_vertices;
  guint n_starts = MAX (n, board->n_edges) <= MAX_SIZE_FOR_STARTS ? N_STARTS : 1;
  g_autofree SsgPoint *layouts = g_new0 (SsgPoint, n_starts * n);
  gboolean is_missing = FALSE;
  guint n_layouts = ssg_graphviz_lay_out (board, n_starts, layouts, &is_missing, cancellable),
        fewest = G_MAXUINT;

  for (SsgPoint *layout = layouts; layout < layouts + n_layouts * n && normalise (layout, n);
       layout += n)
    {
      guint n_crossings;

      separate_near (layout, n);
      level_terminals (board, layout);
      if (!ssg_board_has_houses (board))
        separate_terminals (board, layout);
      n_crossings = n_layouts > 1 ? count_crossings (board, layout) : 0;
      if (n_crossings < fewest)
        memcpy (points, layout, n * sizeof (SsgPoint));
      fewest = MIN (fewest, n_crossings);
    }
  if (fewest != G_MAXUINT)
    return NULL;
  return is_missing ? _ ("The board cannot be laid out, because Graphviz is not installed")
                    : _ ("The board cannot be laid out, because Graphviz failed");
}

SsgPoint *
ssg_layout (const SsgBoard *board, const char **warning, GCancellable *cancellable, GError **error)
{
  g_autofree SsgPoint *points = g_memdup2 (board->points, board->n_vertices * sizeof (SsgPoint));
  const char *failure = NULL;

  if (normalise (points, board->n_vertices))
    place_among_neighbours (board, points);
  else
    failure = place_by_graphviz (board, points, cancellable);
  if (failure != NULL)
    place_on_circle (board, points);
  if (warning != NULL)
    *warning = failure;

  separate_coincident (points, board->n_vertices);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return g_steal_pointer (&points);
}
