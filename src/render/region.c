/* The outlines are the coasts of a landscape that is sampled on a grid. The land rises toward the
 * vertices and edges of a group, and lies under water halfway to any other group or vertex. Lakes
 * without a vertex are filled in, and the whole is blurred, which rounds every corner.
 *
 * The grid follows the size of the picture, and each vertex and edge touches a bounded number of
 * its points. So the time is linear in what is visible. */
#include "render/region.h"

#include <math.h>

/* How far an outline keeps from its group, in steps of the grid; and from another, as a share of
 * that. */
#define STEPS_PER_PADDING 4
#define GAP 0.35

#define MIN_STEP 1.5
#define N_BLURS 4

/* Longer edges, in spacings, would cut through everything else on a tangled board. */
#define MAX_EDGE_LENGTH 8

/* The group of a point that nothing is near. */
#define NOBODY (SSG_NONE - 1)

typedef struct
{
  guint32 group;       /* of the nearest vertex or edge */
  float nearest, next; /* the distance to it, and to the nearest of any other group */
  float height;
  gboolean is_seen;
} Sample;

typedef struct
{
  const SsgCanvas *canvas;
  const guint32 *groups;
  double padding, step; /* in pixels */
  SsgPoint origin;
  int n_columns, n_rows;
  int offsets[4]; /* to the neighbours, clockwise */
  Sample *samples;
} Grid;

guint32 *
ssg_region_number_groups (SsgUnionFind *sets, guint32 n_vertices)
{
  guint32 *groups = ssg_indices_new (n_vertices);

  for (SsgVertex v = 0; v < n_vertices; v++)
    {
      SsgVertex root = ssg_union_find_root (sets, v);

      if (root != v)
        groups[v] = groups[root] = root;
    }
  return groups;
}

/* Lays the grid over the part of the drawing that shows, and somewhat beyond, so that a lake at the
 * viewport's edge is still a lake. Its points keep their place on the board while that is panned.
 * Returns the area that it covers, in the drawing's units. */
static SsgBox
grid_init (Grid *self, const SsgCanvas *canvas, const guint32 *groups)
{
  const SsgViewport *viewport = canvas->viewport;
  double padding = CLAMP (0.22 * canvas->metrics.spacing, 2, 30);
  double step = fmax (padding / STEPS_PER_PADDING, MIN_STEP);
  double rim = canvas->metrics.terminal_radius + 2 * padding + 4 * step;
  double beyond = rim + fmin (3 * canvas->metrics.spacing, 900);
  SsgBox all = ssg_canvas_box_to_screen (canvas, canvas->drawing->bounds);
  double left = all.left - rim + step * floor (fmax (rim - beyond - all.left, 0) / step);
  double top = all.top - rim + step * floor (fmax (rim - beyond - all.top, 0) / step);
  double right = fmax (fmin (all.right + rim, viewport->width + beyond), left);
  double bottom = fmax (fmin (all.bottom + rim, viewport->height + beyond), top);
  SsgPoint low = ssg_viewport_to_drawing (viewport, (SsgPoint){ left, top });
  SsgPoint high = ssg_viewport_to_drawing (viewport, (SsgPoint){ right, bottom });
  int n_columns = (int) ((right - left) / step) + 2, n_rows = (int) ((bottom - top) / step) + 2;

  *self = (Grid){ .canvas = canvas,
                  .groups = groups,
                  .padding = padding,
                  .step = step,
                  .origin = { left, top },
                  .n_columns = n_columns,
                  .n_rows = n_rows,
                  .offsets = { 1, n_columns, -1, -n_columns },
                  .samples = g_new0 (Sample, (gsize) n_columns * n_rows) };
  for (int i = 0; i < n_columns * n_rows; i++)
    self->samples[i] = (Sample){ NOBODY, INFINITY, INFINITY, 0, FALSE };
  return ssg_box_of_points ((SsgPoint[]){ low, high }, 2);
}

static SsgPoint
locate (const Grid *self, int index)
{
  div_t place = div (index, self->n_columns);

  return (SsgPoint){ self->origin.x + place.rem * self->step,
                     self->origin.y + place.quot * self->step };
}

static gboolean
is_border (const Grid *self, int index)
{
  div_t place = div (index, self->n_columns);

  return place.rem == 0 || place.rem == self->n_columns - 1 || place.quot == 0
         || place.quot == self->n_rows - 1;
}

static inline void
record_distance (Sample *sample, guint32 group, float distance)
{
  if (distance < sample->nearest)
    {
      if (group != sample->group)
        sample->next = sample->nearest;
      sample->nearest = distance;
      sample->group = group;
    }
  else if (group != sample->group && distance < sample->next)
    sample->next = distance;
}

static void
add_disc (Grid *self, SsgPoint centre, double radius, guint32 group)
{
  double reach = (radius + (1 + 2 * GAP) * self->padding) / self->step + 1;
  double x = (centre.x - self->origin.x) / self->step, y = (centre.y - self->origin.y) / self->step;
  int left = (int) fmax (ceil (x - reach), 0), right = (int) fmin (x + reach, self->n_columns - 1);
  int top = (int) fmax (ceil (y - reach), 0), bottom = (int) fmin (y + reach, self->n_rows - 1);

  for (int row = top; row <= bottom; row++)
    for (int column = left; column <= right; column++)
      {
        double steps = sqrt ((column - x) * (column - x) + (row - y) * (row - y));

        record_distance (&self->samples[row * self->n_columns + column], group,
                         (float) (steps * self->step - radius));
      }
}

static void
add_edge (Grid *self, SsgEdge edge)
{
  const SsgCanvas *canvas = self->canvas;
  SsgEnds ends = canvas->board->ends[edge];
  guint32 group = self->groups[ends.u];
  double length;
  int n_discs;

  if (group == SSG_NONE || group != self->groups[ends.v]
      || canvas->scene->position->owners[edge] == SSG_SIDE_CUT)
    return;
  length = ssg_curve_length (&canvas->drawing->curves[edge]);
  if (length > MAX_EDGE_LENGTH * canvas->drawing->spacing)
    return;

  n_discs = (int) ceil (length * canvas->viewport->scale / self->step);
  for (int i = 1; i < n_discs; i++)
    add_disc (self, ssg_canvas_edge_at (canvas, edge, (double) i / n_discs), 0, group);
}

/* Only a terminal is so large that the outline has to swell round it. */
static void
add_vertex (Grid *self, SsgVertex vertex)
{
  double radius = ssg_canvas_get_radius (self->canvas, vertex);

  if (self->groups[vertex] != SSG_NONE)
    radius = fmax (radius - 0.45 * self->padding, 0);
  add_disc (self, ssg_canvas_vertex_at (self->canvas, vertex), radius, self->groups[vertex]);
}

static void
raise_land (Grid *self)
{
  for (int i = 0; i < self->n_columns * self->n_rows; i++)
    {
      Sample *sample = &self->samples[i];
      double height = self->padding - sample->nearest;

      if (sample->group != NOBODY)
        {
          double to_halfway = (sample->next - sample->nearest) / 2.0;

          height = fmin (height, (sample->group == SSG_NONE ? -to_halfway : to_halfway)
                                     - GAP * self->padding);
        }
      sample->height = (float) fmax (height, -self->padding);
    }
}

static void
sink (Sample *sample)
{
  sample->height = fminf (sample->height, -0.01f);
}

/* Sinks the four points around @vertex, unless they are its own group's. No coast can then enclose
 * it, however coarse the grid is. */
static void
keep_out (Grid *self, SsgVertex vertex)
{
  SsgPoint at = ssg_canvas_vertex_at (self->canvas, vertex);
  int left = (int) CLAMP ((at.x - self->origin.x) / self->step, 0, self->n_columns - 2);
  int top = (int) CLAMP ((at.y - self->origin.y) / self->step, 0, self->n_rows - 2);

  for (int corner = 0; corner < 4; corner++)
    {
      Sample *sample = &self->samples[(top + corner / 2) * self->n_columns + left + corner % 2];

      if (sample->group != self->groups[vertex])
        {
          sample->group = SSG_NONE;
          sink (sample);
        }
    }
}

/* Fills the water at @start if only one group has to do with it. */
static void
fill_if_lake (Grid *self, int start, GArray *water)
{
  guint32 group = NOBODY;
  gboolean is_lake = TRUE;

  self->samples[start].is_seen = TRUE;
  ssg_edges_add (g_array_set_size (water, 0), start);
  for (guint head = 0; head < water->len; head++)
    {
      int index = (int) ssg_edges_get (water, head);

      if (is_border (self, index))
        {
          is_lake = FALSE;
          continue;
        }
      for (guint way = 0; way < 4; way++)
        {
          Sample *next = &self->samples[index + self->offsets[way]];

          if (group == NOBODY)
            group = next->group;
          if (next->group != NOBODY && next->group != group)
            is_lake = FALSE;
          if (next->height <= 0 && !next->is_seen)
            {
              next->is_seen = TRUE;
              ssg_edges_add (water, index + self->offsets[way]);
            }
        }
    }

  for (guint i = 0; is_lake && group != SSG_NONE && i < water->len; i++)
    {
      self->samples[ssg_edges_get (water, i)].group = group;
      self->samples[ssg_edges_get (water, i)].height = (float) self->padding;
    }
}

static void
fill_lakes (Grid *self)
{
  g_autoptr (GArray) water = ssg_edges_new ();

  for (int i = 0; i < self->n_columns * self->n_rows; i++)
    if (self->samples[i].height <= 0 && !self->samples[i].is_seen)
      fill_if_lake (self, i, water);
}

/* Blurs along the rows or the columns, by the @offset between neighbours. */
static void
blur (Grid *self, int offset)
{
  Sample *samples = self->samples;
  int n_samples = self->n_columns * self->n_rows;

  /* Two means of neighbours, one forward and one back, weigh three points as 1, 2 and 1. */
  for (int i = 0; i + offset < n_samples; i++)
    samples[i].height = (samples[i].height + samples[i + offset].height) / 2;
  for (int i = n_samples - 1; i >= offset; i--)
    samples[i].height = (samples[i].height + samples[i - offset].height) / 2;
}

/* Puts water back where the blur has joined two groups, and all round the grid. */
static void
part_groups (Grid *self)
{
  for (int i = 0; i < self->n_columns * self->n_rows; i++)
    {
      Sample *sample = &self->samples[i];

      sample->is_seen = FALSE;
      if (sample->group >= NOBODY || is_border (self, i))
        sink (sample);
      for (guint way = 0; way < 4 && sample->height > 0; way++)
        if (sample[self->offsets[way]].group != sample->group
            && sample[self->offsets[way]].height > 0)
          sink (sample);
    }
}

/* Follows a coast from the land at @start, which has water to its right. Each step is a point on
 * land, and the way from there to the water. */
static void
trace_coast (Grid *self, int start)
{
  Sample *samples = self->samples;
  int land = start;
  guint way = 0;

  cairo_new_sub_path (self->canvas->cr);
  do
    {
      int water = land + self->offsets[way], along = self->offsets[(way + 1) % 4];
      double share = samples[land].height / (samples[land].height - samples[water].height);

      ssg_canvas_trace_to (self->canvas,
                           ssg_point_mix (locate (self, land), locate (self, water), share));
      if (way == 0)
        samples[land].is_seen = TRUE;

      if (samples[land + along].height <= 0)
        way = (way + 1) % 4;
      else if (samples[water + along].height <= 0)
        land += along;
      else
        {
          land = water + along;
          way = (way + 3) % 4;
        }
    }
  while (land != start || way != 0);
  cairo_close_path (self->canvas->cr);
}

void
ssg_region_trace (const SsgCanvas *canvas, const guint32 *groups)
{
  Grid grid;
  SsgBox area = grid_init (&grid, canvas, groups);
  g_autoptr (GArray) vertices = ssg_box_tree_find (canvas->drawing->vertex_index, area);
  g_autoptr (GArray) edges = ssg_box_tree_find (canvas->drawing->edge_index, area);

  for (guint i = 0; i < vertices->len; i++)
    add_vertex (&grid, ssg_edges_get (vertices, i));
  for (guint i = 0; i < edges->len; i++)
    add_edge (&grid, ssg_edges_get (edges, i));
  raise_land (&grid);
  for (guint i = 0; i < vertices->len; i++)
    keep_out (&grid, ssg_edges_get (vertices, i));
  fill_lakes (&grid);

  /* On a crowded board the grid is coarse, and a full blur would wash small groups away. */
  for (guint i = 1; i <= N_BLURS && i * grid.step < 1.01 * grid.padding; i++)
    {
      blur (&grid, 1);
      blur (&grid, grid.n_columns);
    }
  part_groups (&grid);

  for (int i = 0; i < grid.n_columns * grid.n_rows; i++)
    if (grid.samples[i].height > 0 && grid.samples[i + 1].height <= 0 && !grid.samples[i].is_seen)
      trace_coast (&grid, i);
  g_free (grid.samples);
}

/* Leaves the path for its outline, and returns the width of that. */
static double
fill_pale (const SsgCanvas *canvas, SsgColour colour)
{
  ssg_canvas_fill_and_keep (canvas, colour, canvas->palette->background.red < 0.5 ? 0.16 : 0.1);
  return CLAMP (0.5 * canvas->metrics.free_width, 0.7, 2);
}

static void
paint_safe (const SsgCanvas *canvas)
{
  SsgColour colour = canvas->palette->sides[SSG_SIDE_SHORT];

  ssg_canvas_stroke (canvas, fill_pale (canvas, colour), colour, canvas->palette->faintness);
}

static void
paint_merged (const SsgCanvas *canvas)
{
  SsgColour colour = canvas->palette->vertex;

  ssg_canvas_stroke_dashed (canvas, fill_pale (canvas, colour), colour, 3, 2.5);
}

static void
draw_safe (const SsgCanvas *canvas, gconstpointer groups)
{
  ssg_region_trace (canvas, groups);
  paint_safe (canvas);
}

static void
draw_merged (const SsgCanvas *canvas, gconstpointer groups)
{
  ssg_region_trace (canvas, groups);
  paint_merged (canvas);
}

static void
trace_sample (const SsgCanvas *canvas, const SsgPlace *place)
{
  cairo_new_path (canvas->cr);
  ssg_canvas_trace_pill (
      canvas, ssg_box_grow ((SsgBox){ place->from.x, place->from.y, place->to.x, place->to.y },
                            1.15 * canvas->metrics.vertex_radius));
}

static void
draw_safe_sample (const SsgCanvas *canvas, const SsgPlace *place)
{
  trace_sample (canvas, place);
  paint_safe (canvas);
}

static void
draw_merged_sample (const SsgCanvas *canvas, const SsgPlace *place)
{
  trace_sample (canvas, place);
  paint_merged (canvas);
}

const SsgSymbol ssg_safe_region_symbol = { .band = draw_safe_sample,
                                           .under_edges = draw_safe,
                                           .free_data = g_free };
const SsgSymbol ssg_merged_region_symbol = { .band = draw_merged_sample,
                                             .under_edges = draw_merged,
                                             .free_data = g_free };
