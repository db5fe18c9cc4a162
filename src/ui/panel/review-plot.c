#include "ui/panel/review-plot.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

#define MARGIN 12
#define MARK_RADIUS 5
#define HATCH_SPACING 6

/* The room between the highest cost and the level at which Cut disconnects. */
#define LANE_HEIGHT 20

typedef struct
{
  cairo_t *cr;
  const SsgPalette *palette;
  const SsgRecord *record;
  const GPtrArray *hints;
  SsgBox area;

  gboolean is_weighted, has_cut;
  SsgWeight least, most; /* the costs on the scale; without any, the least is infinite */
} Plot;

/* One position, in pixels. */
typedef struct
{
  double x, y;
  double top, bottom; /* the proven bounds */
  gboolean is_cut;    /* Cut wins */
  gboolean is_joined; /* nothing is unknown between it and the sample before */
} Sample;

/* An upper bound far above the estimate would flatten the line, so it may run off the scale. */
static void
find_range (Plot *self)
{
  self->least = SSG_WEIGHT_INFINITE;
  for (guint i = 0; self->is_weighted && i < self->hints->len; i++)
    {
      const SsgHint *hint = self->hints->pdata[i];

      if (hint != NULL && hint->lower == SSG_WEIGHT_INFINITE)
        self->has_cut = TRUE;
      else if (hint != NULL)
        {
          self->least = MIN (self->least, hint->lower);
          self->most = MAX (self->most, MIN (hint->upper, hint->estimate + hint->estimate / 2));
        }
    }
}

static double
get_x (const Plot *self, guint n_moves)
{
  double width = self->area.right - self->area.left;

  return self->area.left + width * n_moves / MAX (self->record->moves->len, 1);
}

static double
get_y (const Plot *self, SsgWeight cost)
{
  double top = self->area.top + (self->has_cut ? LANE_HEIGHT : 0), share = 0.5;

  if (self->most > self->least)
    share = (double) (cost - self->least) / (double) (self->most - self->least);
  return fmax (self->area.bottom + share * (top - self->area.bottom), self->area.top - MARGIN);
}

static Sample
get_sample (const Plot *self, guint n_moves)
{
  const SsgHint *hint = self->hints->pdata[n_moves];
  Sample sample = { .x = get_x (self, n_moves), .is_cut = hint->winner == SSG_SIDE_CUT };

  sample.y = sample.top = sample.bottom = sample.is_cut ? self->area.top : self->area.bottom;
  if (self->is_weighted && !sample.is_cut)
    {
      sample.y = get_y (self, hint->estimate);
      sample.top = get_y (self, hint->upper);
      sample.bottom = get_y (self, hint->lower);
    }
  return sample;
}

/* Of the positions within one pixel only the highest and the lowest are kept. So a long game takes
 * no more drawing than a short one, and still no spike is lost. */
static GArray *
list_samples (const Plot *self)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  guint next = 0;

  while (next < self->hints->len)
    {
      gboolean is_joined = next > 0 && self->hints->pdata[next - 1] != NULL;
      Sample high, low, pair[2];

      if (self->hints->pdata[next++] == NULL)
        continue;

      high = low = get_sample (self, next - 1);
      for (double end = high.x + 1;
           next < self->hints->len && self->hints->pdata[next] != NULL && get_x (self, next) < end;
           next++)
        {
          Sample sample = get_sample (self, next);

          if (sample.y < high.y)
            high = sample;
          if (sample.y > low.y)
            low = sample;
        }
      pair[0] = high.x < low.x ? high : low;
      pair[1] = high.x < low.x ? low : high;
      pair[0].is_joined = is_joined;
      pair[1].is_joined = TRUE;
      g_array_append_vals (samples, pair, high.x == low.x ? 1 : 2);
    }
  return samples;
}

static void
trace_strip (cairo_t *cr, const Sample *from, const Sample *to)
{
  cairo_move_to (cr, from->x, from->top);
  cairo_line_to (cr, to->x, to->top);
  cairo_line_to (cr, to->x, to->bottom);
  cairo_line_to (cr, from->x, from->bottom);
  cairo_close_path (cr);
}

/* The stretches that @side wins, each from halfway after the position before it. */
static void
trace_wins (const Plot *self, const GArray *samples, SsgSide side, double top, double bottom)
{
  for (guint i = 0; i < samples->len; i++)
    {
      const Sample *sample = &g_array_index (samples, Sample, i);
      double left = sample->x, right = sample->x;

      if (sample->is_joined)
        left = (sample[-1].x + sample->x) / 2;
      if (i + 1 < samples->len && sample[1].is_joined)
        right = (sample->x + sample[1].x) / 2;
      if (sample->is_cut == (side == SSG_SIDE_CUT))
        cairo_rectangle (self->cr, round (left), top, round (right) - round (left), bottom - top);
    }
}

static void
draw_wins (const Plot *self, const GArray *samples)
{
  double middle = (self->area.top + self->area.bottom) / 2;

  trace_wins (self, samples, SSG_SIDE_SHORT, middle, self->area.bottom);
  ssg_colour_use (self->cr, self->palette->sides[SSG_SIDE_SHORT], 0.3);
  cairo_fill (self->cr);
  trace_wins (self, samples, SSG_SIDE_CUT, self->area.top, middle);
  ssg_colour_use (self->cr, self->palette->sides[SSG_SIDE_CUT], 0.3);
  cairo_fill (self->cr);
}

static void
draw_bounds (const Plot *self, const GArray *samples)
{
  for (guint i = 0; i < samples->len; i++)
    {
      const Sample *sample = &g_array_index (samples, Sample, i);

      if (sample->is_joined && !sample->is_cut && !sample[-1].is_cut)
        trace_strip (self->cr, sample - 1, sample);
    }
  ssg_colour_use (self->cr, self->palette->sides[SSG_SIDE_SHORT], 0.3);
  cairo_fill (self->cr);
}

static void
hatch_cuts (const Plot *self, const GArray *samples)
{
  double height = self->area.bottom - self->area.top;
  int n_lines = (int) ((self->area.right - self->area.left + height) / HATCH_SPACING);

  cairo_save (self->cr);
  trace_wins (self, samples, SSG_SIDE_CUT, self->area.top, self->area.bottom);
  cairo_clip (self->cr);
  for (int i = 0; i <= n_lines; i++)
    {
      cairo_move_to (self->cr, self->area.left + i * HATCH_SPACING, self->area.top);
      cairo_rel_line_to (self->cr, -height, height);
    }
  ssg_colour_use (self->cr, self->palette->sides[SSG_SIDE_CUT], 0.55);
  cairo_set_line_width (self->cr, 1.2);
  cairo_stroke (self->cr);
  cairo_restore (self->cr);
}

/* A verdict changes in a step, and a cost along a slope. */
static void
draw_line (const Plot *self, const GArray *samples)
{
  for (guint i = 0; i < samples->len; i++)
    {
      const Sample *sample = &g_array_index (samples, Sample, i);

      if (!sample->is_joined)
        cairo_move_to (self->cr, sample->x, sample->y);
      else if (sample->is_cut != sample[-1].is_cut)
        {
          double step = round ((sample[-1].x + sample->x) / 2);

          cairo_line_to (self->cr, step, sample[-1].y);
          cairo_line_to (self->cr, step, sample->y);
        }
      cairo_line_to (self->cr, sample->x, sample->y);
    }
  ssg_colour_use (self->cr, self->palette->text, 1);
  cairo_set_line_width (self->cr, 1.5);
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (self->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (self->cr);
}

static void
draw_cursor (const Plot *self)
{
  double x = round (get_x (self, self->record->cursor));

  cairo_rectangle (self->cr, x - 1, self->area.top - 6, 2, self->area.bottom - self->area.top + 12);
  cairo_move_to (self->cr, x, self->area.bottom + 4);
  cairo_rel_line_to (self->cr, 5, 7);
  cairo_rel_line_to (self->cr, -10, 0);
  ssg_colour_use (self->cr, self->palette->text, 0.7);
  cairo_fill (self->cr);
}

/* A disc for Short and a square for Cut, as in the list of moves. */
static void
draw_mark (const Plot *self, SsgSide side, SsgPoint at)
{
  if (side == SSG_SIDE_SHORT)
    cairo_arc (self->cr, at.x, at.y, MARK_RADIUS + 0.5, 0, 2 * G_PI);
  else
    cairo_rectangle (self->cr, at.x - MARK_RADIUS, at.y - MARK_RADIUS, 2 * MARK_RADIUS,
                     2 * MARK_RADIUS);
  ssg_colour_use (self->cr, self->palette->sides[side], 1);
  cairo_fill_preserve (self->cr);
  ssg_colour_use (self->cr, self->palette->background, 1);
  cairo_set_line_width (self->cr, 1);
  cairo_stroke (self->cr);
}

/* One that the side's previous mark would mostly cover is left out. */
static void
draw_mistakes (const Plot *self, const SsgReviewer *reviewer)
{
  SsgPoint previous[2] = { { -INFINITY, 0 }, { -INFINITY, 0 } };

  for (guint i = 0; i < self->record->moves->len; i++)
    if (ssg_reviewer_is_mistake (reviewer, i) && self->hints->pdata[i + 1] != NULL)
      {
        SsgSide side = ssg_record_get_mover (self->record, i);
        Sample sample = get_sample (self, i + 1);

        if (hypot (sample.x - previous[side].x, sample.y - previous[side].y) < MARK_RADIUS)
          continue;
        previous[side] = (SsgPoint){ sample.x, sample.y };
        draw_mark (self, side, previous[side]);
      }
}

/* Writes @text at the level @y, and returns its width. */
static int
draw_label (const Plot *self, PangoLayout *layout, double y, const char *text)
{
  int width, height;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (self->cr, self->area.left, round (y - height / 2.0));
  pango_cairo_show_layout (self->cr, layout);
  cairo_new_path (self->cr);
  return width;
}

/* Returns the width that the labels take. */
static double
draw_scale (const Plot *self, PangoLayout *layout)
{
  double width = 0;

  ssg_colour_use (self->cr, self->palette->text, 1);
  if (!self->is_weighted)
    return fmax (draw_label (self, layout, self->area.top, ssg_side_get_name (SSG_SIDE_CUT)),
                 draw_label (self, layout, self->area.bottom, ssg_side_get_name (SSG_SIDE_SHORT)));

  if (self->has_cut)
    /* Translators: on the scale of a graph of the cost, above the numbers. Keep it short. */
    width = draw_label (self, layout, self->area.top, _ ("No route"));
  if (self->least <= self->most)
    width = fmax (width, draw_label (self, layout, get_y (self, self->least),
                                     ssg_weight_to_local_text (self->least).text));
  if (self->least < self->most)
    width = fmax (width, draw_label (self, layout, get_y (self, self->most),
                                     ssg_weight_to_local_text (self->most).text));
  return width;
}

SsgBox
ssg_review_plot_draw (cairo_t *cr, SsgBox box, const SsgPalette *palette, PangoLayout *layout,
                      const SsgReviewer *reviewer, const SsgRecord *record)
{
  g_autoptr (GPtrArray) hints = ssg_reviewer_list_hints (reviewer);
  g_autoptr (GArray) samples = NULL;
  Plot plot = { cr,
                palette,
                record,
                hints,
                ssg_box_grow (box, -MARGIN),
                .is_weighted = ssg_rules_are_weighted (record->board->rules) };

  ssg_colour_use (cr, palette->background, 1);
  cairo_paint (cr);
  find_range (&plot);
  plot.area.left += draw_scale (&plot, layout) + 2 * MARK_RADIUS;

  samples = list_samples (&plot);
  if (plot.is_weighted)
    {
      draw_bounds (&plot, samples);
      hatch_cuts (&plot, samples);
    }
  else
    draw_wins (&plot, samples);
  draw_line (&plot, samples);
  draw_cursor (&plot);
  draw_mistakes (&plot, reviewer);
  return plot.area;
}
