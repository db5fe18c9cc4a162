#include "drawing/bridges.h"

#include "core/edges.h"

#include <math.h>

/* How far a post may stand from its place, in units. */
#define TOLERANCE 0.01

SsgPoint
ssg_bridges_get_post (const SsgBridges *self, guint column, guint row)
{
  return (SsgPoint){ self->corner.x + (column + 0.5) * self->unit,
                     self->corner.y + (row - 0.5) * self->unit };
}

/* The number of Short's post at each of the @points, row by row; or NULL unless each has its own.
 */
static guint32 *
number_posts (const SsgBridges *lattice, const SsgPoint *points)
{
  guint width = lattice->order + 1, n_posts = lattice->order * width;
  g_autofree guint32 *posts = ssg_indices_new (n_posts);
  g_autofree guint8 *is_taken = ssg_bytes_new (n_posts, FALSE);

  for (SsgVertex v = 0; v < n_posts; v++)
    {
      SsgPoint at = { (points[v].x - lattice->corner.x) / lattice->unit,
                      (points[v].y - lattice->corner.y) / lattice->unit };
      SsgPoint place = ssg_point_round (at, 1);

      if (!(ssg_point_distance (at, place) < TOLERANCE && place.y < lattice->order))
        return NULL;
      posts[v] = (guint) place.y * width + (guint) place.x;
      if (is_taken[posts[v]])
        return NULL;
      is_taken[posts[v]] = TRUE;
    }
  return g_steal_pointer (&posts);
}

/* Fills in the curves. Fails unless the edges join different pairs of neighbouring @posts, and
 * Short owns the rails. As many such edges as Bridg-It has are all that there can be. */
static gboolean
lay_bridges (SsgBridges *self, const SsgBoard *board, const SsgPoint *points, const guint32 *posts)
{
  guint width = self->order + 1;
  g_autofree guint8 *is_taken = ssg_bytes_new (2 * board->n_vertices, FALSE);

  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      SsgEnds ends = board->ends[e];
      guint first = MIN (posts[ends.u], posts[ends.v]), last = MAX (posts[ends.u], posts[ends.v]);
      guint column = first % width, row = first / width;
      gboolean is_level = last == first + 1 && column < self->order;
      gboolean is_rail = !is_level && column % self->order == 0;
      SsgPoint from = points[ends.u], to = points[ends.v];

      if ((!is_level && last != first + width) || is_taken[2 * first + is_level]
          || (is_rail && board->setup[e] != SSG_SIDE_SHORT))
        return FALSE;
      is_taken[2 * first + is_level] = TRUE;

      if (!is_rail)
        {
          from = is_level ? ssg_bridges_get_post (self, column, row)
                          : ssg_bridges_get_post (self, column - 1, row + 1);
          to = ssg_bridges_get_post (self, column, row + 1);
        }
      self->curves[e] = (SsgCurve){ from, ssg_point_mix (from, to, 0.5), to, .straight = TRUE };
    }
  return TRUE;
}

SsgBridges *
ssg_bridges_find (const SsgBoard *board, const SsgPoint *points)
{
  const SsgVertex *terminals = board->terminals;
  guint order = (guint) sqrt (board->n_vertices);
  SsgBox bounds = ssg_box_of_points (points, board->n_vertices);
  g_autofree guint32 *posts = NULL;
  g_autofree SsgCurve *curves = NULL;
  g_autofree SsgBox *boxes = NULL;
  SsgBridges found;

  if (ssg_board_has_houses (board) || order < 2 || board->n_vertices != order * (order + 1)
      || board->n_edges != 2 * order * order - 1)
    return NULL;

  found = (SsgBridges){ order,
                        { bounds.left, bounds.top },
                        .unit = (bounds.right - bounds.left) / order };
  found.curves = curves = g_new0 (SsgCurve, board->n_edges);
  posts = number_posts (&found, points);
  if (posts == NULL || !lay_bridges (&found, board, points, posts)
      || fabs (points[terminals[0]].x - points[terminals[1]].x) < (order - 0.5) * found.unit)
    return NULL;

  boxes = g_new (SsgBox, board->n_edges);
  for (SsgEdge e = 0; e < board->n_edges; e++)
    boxes[e] = ssg_curve_get_box (&curves[e]);
  found.index = ssg_box_tree_new (boxes, board->n_edges);
  found.curves = g_steal_pointer (&curves);
  return g_memdup2 (&found, sizeof found);
}

void
ssg_bridges_free (SsgBridges *self)
{
  g_free (self->curves);
  ssg_box_tree_free (self->index);
  g_free (self);
}
