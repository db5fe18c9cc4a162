#include "render/symbols.h"

#include "render/labels.h"

#include <math.h>

/* In a smaller badge, a glyph would only be a smudge. */
#define MIN_RADIUS_FOR_GLYPH 3.5

double
ssg_band_get_width (const SsgCanvas *canvas)
{
  return fmax (CLAMP (0.24 * canvas->metrics.spacing, 3, 28), 1.9 * canvas->metrics.claimed_width);
}

void
ssg_band_stroke (const SsgCanvas *canvas, double scale, SsgColour colour, double share)
{
  ssg_canvas_stroke (canvas, scale * ssg_band_get_width (canvas),
                     ssg_colour_mix (canvas->palette->background, colour, share), 1);
}

double
ssg_tree_get_width (const SsgCanvas *canvas)
{
  return fmax (0.62 * canvas->metrics.claimed_width, 1.5);
}

void
ssg_tree_stroke (const SsgCanvas *canvas, guint tree, SsgColour colour)
{
  const SsgPalette *palette = canvas->palette;
  double width = ssg_tree_get_width (canvas);

  if (tree == 0)
    {
      ssg_canvas_stroke (canvas, width, colour, 1);
      return;
    }

  /* In black and white, only clear gaps tell the trees apart. */
  ssg_canvas_stroke_and_keep (
      canvas, width, ssg_colour_mix (palette->background, colour, palette->is_mono ? 0 : 0.25), 1);
  ssg_canvas_stroke_dashed (canvas, width, colour, 2.2, palette->is_mono ? 1.2 : 0.7);
}

static void
trace_glyph (const SsgCanvas *canvas, SsgPoint at, double radius, const SsgGlyph *glyph)
{
  for (const SsgPoint *point = glyph->points; point < glyph->points + glyph->n_points; point++)
    if (isnan (point->x))
      cairo_new_sub_path (canvas->cr);
    else
      cairo_line_to (canvas->cr, at.x + radius * point->x, at.y + radius * point->y);
}

void
ssg_badge_draw (const SsgCanvas *canvas, SsgPoint at, SsgBadge kind, SsgColour colour,
                const SsgGlyph *glyph)
{
  double room = fmin (0.15 * canvas->metrics.spacing, 0.95 * canvas->metrics.vertex_radius + 2);
  double radius = fmax (room, kind == SSG_BADGE_SINGLE ? 8 : 1.5);
  SsgColour ground = colour, ink = canvas->palette->background;

  if (kind == SSG_BADGE_HOLLOW)
    {
      radius *= 0.9;
      ground = canvas->palette->background;
      ink = colour;
    }
  ssg_canvas_trace_disc (canvas, at, radius);
  ssg_canvas_fill_and_keep (canvas, ground, 1);
  ssg_canvas_stroke (canvas, fmin (1, radius / 3), ink, 0.6);
  ssg_labels_protect (canvas->labels, ssg_box_around (at, radius, radius));
  if (radius < MIN_RADIUS_FOR_GLYPH)
    return;

  trace_glyph (canvas, at, radius, glyph);
  ssg_canvas_stroke (canvas, 0.22 * radius, ink, 1);
}

void
ssg_glyph_draw (const SsgCanvas *canvas, const SsgPlace *place, SsgColour colour,
                const SsgGlyph *glyph)
{
  double radius = fmax (0.55 * ssg_band_get_width (canvas), MIN_RADIUS_FOR_GLYPH);

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, place->at.x, place->at.y);
  cairo_rotate (canvas->cr, place->angle);
  trace_glyph (canvas, (SsgPoint){ 0, 0 }, radius, glyph);
  ssg_canvas_stroke (canvas, 0.28 * radius, colour, 1);
  cairo_restore (canvas->cr);
}

/* The beads are spread evenly, so that those of two edges meet under their vertex. */
static void
stroke_beads (const SsgCanvas *canvas, const SsgPlace *place)
{
  const SsgPalette *palette = canvas->palette;
  double width = fmax (1.75 * canvas->metrics.claimed_width, 4.5);
  double length = canvas->drawing == NULL ? ssg_point_distance (place->from, place->to)
                                          : ssg_curve_length (&canvas->drawing->curves[place->edge])
                                                * canvas->viewport->scale;
  double pitch = fmax (length, width) / fmax (round (length / (1.2 * width)), 1);
  double share = (palette->background.red < 0.5 ? 0.75 : 0.6) * sqrt (palette->faintness);

  if (palette->is_mono)
    share = 0.22;
  ssg_canvas_stroke_dashed (
      canvas, width, ssg_colour_mix (palette->background, palette->sides[SSG_SIDE_SHORT], share), 0,
      0.999 * pitch / width);
}

const SsgSymbol ssg_route_symbol = { .band = stroke_beads };

void
ssg_symbol_draw_sample (cairo_t *cr, const SsgPalette *palette, const SsgSymbol *symbol, SsgBox box)
{
  double height = box.bottom - box.top, y = (box.top + box.bottom) / 2;
  const SsgMetrics metrics = { .spacing = 2.9 * height,
                               .free_width = 0.15 * height,
                               .claimed_width = 0.33 * height,
                               .vertex_radius = 0.34 * height };
  const SsgCanvas canvas = { .cr = cr, .palette = palette, .metrics = metrics };
  SsgPoint from = { box.left + 0.45 * height, y }, to = { box.right - 0.45 * height, y };
  const SsgPlace place = { symbol->sample, 0, from, to, ssg_point_mix (from, to, 0.5), 0 };

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  ssg_canvas_trace_line (&canvas, from, to);
  if (symbol->band != NULL)
    symbol->band (&canvas, &place);
  else if (symbol->line != NULL)
    symbol->line (&canvas, &place);
  else
    ssg_canvas_stroke (&canvas, metrics.free_width, palette->free_edge, 1);
  if (symbol->stamp != NULL)
    symbol->stamp (&canvas, &place);
}
