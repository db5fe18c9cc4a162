/* In each round, every two points that are too near step back from each other by half of what is
 * missing. To find them in linear time, the points are sorted into square cells as wide as the
 * distance, so that only neighbouring cells matter. In a crowd, a point looks at just a few others:
 * that is enough to thin the crowd, and later rounds see the rest. */
#include "drawing/spread.h"

#include "drawing/curve.h"

#include <math.h>

#define MAX_ROUNDS 80
#define MAX_SEEN_IN_CELL 8

/* Stepping a little too far lets the rounds end. */
#define OVERSHOOT 1.05

/* Many points get fewer rounds: nobody plays such a board without zooming in. */
#define MAX_VISITS 1000000

/* The cells share a table, and those that collide only cost a look. */
typedef struct
{
  double width;
  guint32 mask;
  guint32 *firsts, *nexts; /* each cell's chain of points */
} Grid;

static guint32 *
find_cell (const Grid *self, SsgPoint point, int right, int down)
{
  guint64 x = (guint64) ((gint64) floor (point.x / self->width) + right);
  guint64 y = (guint64) ((gint64) floor (point.y / self->width) + down);

  return &self->firsts[(x * 0x9e3779b1u + y * 0x85ebca6bu) & self->mask];
}

static gboolean
push_apart (SsgPoint *a, SsgPoint *b, double distance)
{
  double length = ssg_point_distance (*a, *b);
  SsgPoint old = *a;

  if (length >= distance || length == 0)
    return FALSE;
  *a = ssg_point_mix (*a, *b, (1 - OVERSHOOT * distance / length) / 2);
  *b = ssg_point_mix (*b, old, (1 - OVERSHOOT * distance / length) / 2);
  return TRUE;
}

/* Returns whether any point moved. */
static gboolean
run_round (Grid *grid, SsgPoint *points, guint32 n_points)
{
  gboolean has_moved = FALSE;

  memset (grid->firsts, 0xff, (grid->mask + 1) * sizeof (guint32));
  for (guint32 v = 0; v < n_points; v++)
    {
      guint32 *cell;

      for (int near = 0; near < 9; near++)
        {
          guint32 other = *find_cell (grid, points[v], near % 3 - 1, near / 3 - 1);

          for (guint i = 0; other != SSG_NONE && i < MAX_SEEN_IN_CELL;
               i++, other = grid->nexts[other])
            has_moved |= push_apart (&points[v], &points[other], grid->width);
        }
      cell = find_cell (grid, points[v], 0, 0);
      grid->nexts[v] = *cell;
      *cell = v;
    }
  return has_moved;
}

void
ssg_spread (SsgPoint *points, guint32 n_points, double distance)
{
  guint32 n_cells = 2u << g_bit_storage (n_points);
  g_autofree guint32 *firsts = ssg_indices_new (n_cells);
  g_autofree guint32 *nexts = ssg_indices_new (n_points);
  Grid grid = { distance, n_cells - 1, firsts, nexts };

  for (guint round = 0; distance > 1e-9 && round < MIN (MAX_ROUNDS, MAX_VISITS / n_points); round++)
    if (!run_round (&grid, points, n_points))
      break;
}
