#include "render/probe.h"

#include "support/samples.h"

#include <math.h>

#define WIDTH 640
#define HEIGHT 480
#define N_SAMPLES 60

/* Blending rounds to whole bytes at each step. */
#define TOLERANCE (4 / 255.0)

SsgProbe *
ssg_probe_new (const char *text, guint palette)
{
  g_autoptr (SsgRecord) record = ssg_sample_record (text);
  g_autoptr (SsgPosition) position = ssg_record_get_position (record, record->cursor);
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (record->board, NULL, NULL);
  SsgEdge last = record->cursor > 0 ? ssg_edges_get (record->moves, record->cursor - 1) : SSG_NONE;
  SsgProbe *self = g_new (SsgProbe, 1);

  self->scene = ssg_scene_new (drawing, position, last);
  self->palette = ssg_palette_get (palette % 2 == 1, palette >= 2);
  self->viewport = (SsgViewport){ WIDTH, HEIGHT, .palette = self->palette, .text_scale = 1 };
  self->surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  self->texts = g_string_new (NULL);
  self->answer = g_string_new (NULL);
  ssg_probe_draw (self, &SSG_NO_HIGHLIGHTS);
  return self;
}

void
ssg_probe_free (SsgProbe *self)
{
  ssg_scene_unref (self->scene);
  g_clear_pointer (&self->viewport.overlay, ssg_overlay_unref);
  cairo_surface_destroy (self->surface);
  g_string_free (self->texts, TRUE);
  g_string_free (self->answer, TRUE);
  g_free (self);
}

void
ssg_probe_draw (SsgProbe *self, const SsgHighlights *marks)
{
  cairo_t *cr = cairo_create (self->surface);
  g_autoptr (SsgLabels) labels = NULL;

  ssg_viewport_fit (&self->viewport, self->scene->drawing);
  ssg_canvas_divert_text (cr, g_string_truncate (self->texts, 0));
  ssg_colour_use (cr, self->palette->background, 1);
  cairo_paint (cr);
  labels = ssg_render_board (cr, self->scene, &self->viewport, NULL);
  ssg_render_highlights (cr, self->scene, &self->viewport, labels, marks);
  cairo_destroy (cr);
  cairo_surface_flush (self->surface);
}

SsgColour
ssg_probe_read (cairo_surface_t *surface, SsgPoint pixel)
{
  int x = (int) pixel.x, y = (int) pixel.y;
  guint32 rgb;

  g_assert (x >= 0 && x < cairo_image_surface_get_width (surface));
  g_assert (y >= 0 && y < cairo_image_surface_get_height (surface));
  memcpy (&rgb,
          cairo_image_surface_get_data (surface) + y * cairo_image_surface_get_stride (surface)
              + 4 * x,
          4);
  return (SsgColour){ (rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0 };
}

gboolean
ssg_colours_match (SsgColour a, SsgColour b)
{
  return fabs (a.red - b.red) < TOLERANCE && fabs (a.green - b.green) < TOLERANCE
         && fabs (a.blue - b.blue) < TOLERANCE;
}

SsgColour
ssg_probe_tint (const SsgProbe *self, SsgColour colour, double share)
{
  return ssg_colour_mix (self->palette->background, colour, share);
}

SsgPoint
ssg_probe_locate (const SsgProbe *self, const SsgCurve *curve, double t, double aside)
{
  SsgPoint at = ssg_viewport_to_screen (&self->viewport, ssg_curve_at (curve, t));
  SsgPoint ahead = ssg_viewport_to_screen (&self->viewport, ssg_curve_at (curve, t + 0.01));
  double scale = aside / ssg_point_distance (at, ahead);

  return (SsgPoint){ at.x + scale * (ahead.y - at.y), at.y - scale * (ahead.x - at.x) };
}

const char *
ssg_probe_find_curves (SsgProbe *self, const SsgCurve *curves, SsgStretch stretch, SsgColour colour)
{
  g_string_truncate (self->answer, 0);
  for (SsgEdge e = 0; e < self->scene->position->board->n_edges; e++)
    for (guint i = 0; i <= N_SAMPLES; i++)
      {
        double t = stretch.from + (stretch.to - stretch.from) * i / N_SAMPLES;
        SsgPoint pixel = ssg_probe_locate (self, &curves[e], t, stretch.aside);

        if (ssg_colours_match (ssg_probe_read (self->surface, pixel), colour))
          {
            g_string_append_printf (self->answer, "%u", e + 1);
            break;
          }
      }
  return self->answer->str;
}

const char *
ssg_probe_find_edges (SsgProbe *self, SsgStretch stretch, SsgColour colour)
{
  return ssg_probe_find_curves (self, self->scene->drawing->curves, stretch, colour);
}

const char *
ssg_probe_find_vertices (SsgProbe *self, double above, SsgColour colour)
{
  const SsgDrawing *drawing = self->scene->drawing;

  g_string_truncate (self->answer, 0);
  for (SsgVertex v = 0; v < drawing->board->n_vertices; v++)
    {
      SsgPoint at = ssg_viewport_to_screen (&self->viewport, drawing->points[v]);

      if (ssg_colours_match (ssg_probe_read (self->surface, (SsgPoint){ at.x, at.y - above }),
                             colour))
        g_string_append (self->answer, drawing->board->names[v]);
    }
  return self->answer->str;
}

const char *
ssg_probe_read_text (SsgProbe *self, SsgPoint pixel)
{
  g_auto (GStrv) elements = g_strsplit (self->texts->str, "\n", -1);

  g_string_truncate (self->answer, 0);
  for (char **element = elements; *element != NULL && **element != '\0'; element++)
    {
      g_auto (GStrv) parts =
          g_regex_split_simple ("x=\"(.*?)\" y=\"(.*?)\".*fill=\"(.*?)\">(.*)<", *element, 0, 0);
      SsgPoint at = { g_ascii_strtod (parts[1], NULL), g_ascii_strtod (parts[2], NULL) };

      if (ssg_point_distance (at, pixel) < 12)
        g_string_append_printf (self->answer, "%s %s", parts[4], parts[3]);
    }
  return self->answer->str;
}
