/* A curve stands as a chain of chords, and only curves whose boxes overlap are compared. */
#include "drawing/crossings.h"

#include "core/edges.h"

/* Odd, so that two curves that cross at their middles do so inside a chord. */
#define N_CHORDS 11

/* Of more parallel edges than this, only the outermost and some between them are looked at. */
#define MAX_IN_FAN 16

/* The ends are exact, so that edges that meet at a vertex only touch. */
static guint
flatten (const SsgCurve *curve, SsgPoint *points)
{
  guint n_chords = curve->straight ? 1 : N_CHORDS;

  points[0] = curve->start;
  for (guint i = 1; i < n_chords; i++)
    points[i] = ssg_curve_at (curve, (double) i / n_chords);
  points[n_chords] = curve->end;
  return n_chords;
}

static gboolean
curves_cross (const SsgCurve *first, const SsgCurve *second)
{
  SsgPoint a[N_CHORDS + 1], b[N_CHORDS + 1];
  guint n_a = flatten (first, a), n_b = flatten (second, b);

  for (guint i = 0; i < n_a; i++)
    for (guint k = 0; k < n_b; k++)
      if (ssg_segments_cross (a[i], a[i + 1], b[k], b[k + 1]))
        return TRUE;
  return FALSE;
}

/* The edges to compare. The arcs of a fan all overlap in their boxes, which would take quadratic
 * time. An edge that comes from outside the fan crosses an outermost arc first, and these are the
 * first and the last by number. */
static GArray *
choose_edges (const SsgDrawing *drawing)
{
  const SsgBoard *board = drawing->board;
  g_autofree SsgEdge *order = ssg_board_order_by_ends (board);
  GArray *chosen = ssg_edges_new ();

  for (guint32 first = 0, end = 0; first < board->n_edges; first = end)
    {
      while (end < board->n_edges
             && ssg_ends_compare (&board->ends[order[first]], &board->ends[order[end]]) == 0)
        end++;
      for (guint32 i = first; i < end && drawing->curves[order[i]].radius == 0; i++)
        if (i == end - 1 || (i - first) % (1 + (end - first - 1) / MAX_IN_FAN) == 0)
          ssg_edges_add (chosen, order[i]);
    }
  return chosen;
}

gboolean
ssg_drawing_find_crossing (const SsgDrawing *drawing, SsgEdge *first, SsgEdge *second,
                           GCancellable *cancellable)
{
  g_autoptr (GArray) edges = choose_edges (drawing);
  g_autofree SsgBox *boxes = g_new (SsgBox, edges->len + 1);
  g_autoptr (SsgBoxTree) index = NULL;

  for (guint i = 0; i < edges->len; i++)
    boxes[i] = ssg_curve_get_box (&drawing->curves[ssg_edges_get (edges, i)]);
  index = ssg_box_tree_new (boxes, edges->len);

  for (guint i = 0; i < edges->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      g_autoptr (GArray) near = ssg_box_tree_find (index, boxes[i]);

      for (guint k = 0; k < near->len; k++)
        {
          SsgEdge e = ssg_edges_get (edges, i),
                  other = ssg_edges_get (edges, ssg_edges_get (near, k));

          if (other > e
              && ssg_ends_compare (&drawing->board->ends[e], &drawing->board->ends[other]) != 0
              && curves_cross (&drawing->curves[e], &drawing->curves[other]))
            {
              *first = e;
              *second = other;
              return TRUE;
            }
        }
    }
  return FALSE;
}
