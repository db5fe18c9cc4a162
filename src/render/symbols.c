#include "render/symbols.h"

#include <math.h>

static double
get_band_width (const SsgCanvas *canvas)
{
  return fmax (CLAMP (0.24 * canvas->metrics.spacing, 3, 28), 1.9 * canvas->metrics.claimed_width);
}

/* Opaque, so that bands do not darken where they overlap. */
static void
stroke_band (const SsgCanvas *canvas, SsgColour colour, double share, double width)
{
  ssg_canvas_stroke (canvas, width * get_band_width (canvas),
                     ssg_colour_mix (canvas->palette->background, colour, share), 1);
}

/* @dash and @gap are multiples of the @width. Without a dash, there are round dots. */
static void
stroke_dashed (const SsgCanvas *canvas, double width, SsgColour colour, double dash, double gap)
{
  const double pattern[] = { dash * width, gap * width };

  cairo_save (canvas->cr);
  cairo_set_line_cap (canvas->cr, dash > 0 ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
  cairo_set_dash (canvas->cr, pattern, width >= 1.2 ? 2 : 0, 0);
  ssg_canvas_stroke (canvas, width, colour, 1);
  cairo_restore (canvas->cr);
}

void
ssg_symbol_stroke (const SsgCanvas *canvas, SsgSymbol symbol)
{
  const SsgPalette *palette = canvas->palette;
  const SsgMetrics *metrics = &canvas->metrics;
  double tree_width = 0.62 * metrics->claimed_width;

  switch (symbol)
    {
    case SSG_SYMBOL_TREE_A:
      ssg_canvas_stroke (canvas, tree_width, palette->trees[0], 1);
      break;
    case SSG_SYMBOL_SHARED:
      ssg_colour_use (canvas->cr, palette->trees[0], 1);
      cairo_set_line_width (canvas->cr, 0.5 * tree_width);
      cairo_stroke_preserve (canvas->cr);
      stroke_dashed (canvas, 1.25 * tree_width, palette->trees[1], 1.2, 1.8);
      break;
    case SSG_SYMBOL_TREE_B:
      stroke_dashed (canvas, tree_width, palette->trees[1], 2.2, 1.2);
      break;
    case SSG_SYMBOL_VIRTUAL:
      stroke_dashed (canvas, fmax (0.8 * metrics->free_width, 2), palette->vertex, 0, 2.4);
      break;
    case SSG_SYMBOL_CONTRACTED:
      stroke_band (canvas, palette->sides[SSG_SIDE_SHORT],
                   palette->background.red < 0.5 ? 0.3 : 0.18, 1.25);
      break;
    case SSG_SYMBOL_REASON:
      ssg_canvas_stroke (canvas, 0.75 * get_band_width (canvas), palette->highlight, 0.38);
      break;
    case SSG_SYMBOL_REPLY:
      ssg_canvas_stroke (canvas, get_band_width (canvas), palette->hint, 0.5);
      break;
    case SSG_SYMBOL_DUAL_FREE:
      stroke_dashed (canvas, 0.85 * metrics->free_width, palette->sides[SSG_SIDE_CUT], 0, 2.1);
      break;
    case SSG_SYMBOL_DUAL_TAKEN:
      ssg_canvas_stroke (canvas, 0.85 * metrics->claimed_width, palette->sides[SSG_SIDE_CUT], 1);
      break;
    case SSG_SYMBOL_LEFT:
      stroke_band (canvas, palette->warning, 0.2, 1);
      break;
    case SSG_SYMBOL_ASSUMED:
      stroke_band (canvas, palette->hint, 0.45, 1);
      break;
    case SSG_SYMBOL_ENTERED:
      stroke_band (canvas, palette->highlight, 0.5, 1);
      break;
    default:
      ssg_canvas_stroke (canvas, metrics->free_width, palette->free_edge, 1);
    }
}

/* Lines through @n_points, given in units of @radius from @at. A NAN lifts the pen. */
static void
trace_glyph (const SsgCanvas *canvas, SsgPoint at, double radius, const SsgPoint *points,
             guint n_points)
{
  cairo_new_sub_path (canvas->cr);
  for (guint i = 0; i < n_points; i++)
    if (isnan (points[i].x))
      cairo_new_sub_path (canvas->cr);
    else
      cairo_line_to (canvas->cr, at.x + radius * points[i].x, at.y + radius * points[i].y);
}

static void
stamp_badge (const SsgCanvas *canvas, SsgSymbol symbol, SsgPoint at)
{
  static const struct
  {
    guint n_points;
    SsgPoint points[5];
  } glyphs[SSG_N_SYMBOLS] = {
    [SSG_SYMBOL_WINS] = { 3, { { -0.45, 0.03 }, { -0.12, 0.36 }, { 0.45, -0.32 } } },
    [SSG_SYMBOL_LOSES] = { 5,
                           { { -0.3, -0.3 },
                             { 0.3, 0.3 },
                             { NAN, NAN },
                             { 0.3, -0.3 },
                             { -0.3, 0.3 } } },
    [SSG_SYMBOL_BEST] = { 5, { { 0, -0.5 }, { 0, 0.1 }, { NAN, NAN }, { 0, 0.48 }, { 0, 0.5 } } },
    [SSG_SYMBOL_ASSUMED] = { 3, { { -0.25, -0.25 }, { 0.08, -0.48 }, { 0.08, 0.48 } } },
    [SSG_SYMBOL_ENTERED] = { 5,
                             { { -0.45, 0 },
                               { 0.45, 0 },
                               { NAN, NAN },
                               { 0, -0.45 },
                               { 0, 0.45 } } },
    [SSG_SYMBOL_LEFT] = { 2, { { -0.45, 0 }, { 0.45, 0 } } },
  };
  const SsgPalette *palette = canvas->palette;
  gboolean is_hollow = symbol == SSG_SYMBOL_LOSES;
  gboolean is_single = symbol != SSG_SYMBOL_WINS && !is_hollow;
  double radius =
      fmax (fmin (0.15 * canvas->metrics.spacing, 0.95 * canvas->metrics.vertex_radius + 2),
            is_single ? 8 : 1.5)
      * (is_hollow ? 0.9 : 1);
  SsgColour colour = is_hollow || symbol == SSG_SYMBOL_LEFT ? palette->warning
                     : symbol == SSG_SYMBOL_WINS
                         ? ssg_colour_mix (palette->hint, palette->text, 0.2)
                         : palette->text;

  ssg_canvas_trace_disc (canvas, at, radius);
  ssg_colour_use (canvas->cr, is_hollow ? palette->background : colour, 1);
  cairo_fill_preserve (canvas->cr);
  ssg_canvas_stroke (canvas, fmin (1, radius / 3), is_hollow ? colour : palette->background, 0.6);
  if (radius < 3.5)
    return;

  trace_glyph (canvas, at, radius, glyphs[symbol].points, glyphs[symbol].n_points);
  ssg_canvas_stroke (canvas, 0.22 * radius, is_hollow ? colour : palette->background, 1);
}

void
ssg_symbol_stamp (const SsgCanvas *canvas, SsgSymbol symbol, SsgPoint at, double angle)
{
  static const SsgPoint bars[] = {
    { -0.3, -1 }, { -0.3, 1 }, { NAN, NAN }, { 0.3, -1 }, { 0.3, 1 }
  };
  double arm = fmax (0.55 * get_band_width (canvas), 3.5);

  if (symbol != SSG_SYMBOL_NARROW)
    {
      stamp_badge (canvas, symbol, at);
      return;
    }

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, at.x, at.y);
  cairo_rotate (canvas->cr, angle);
  trace_glyph (canvas, (SsgPoint){ 0, 0 }, arm, bars, G_N_ELEMENTS (bars));
  ssg_canvas_stroke (canvas, 0.28 * arm, canvas->palette->warning, 1);
  cairo_restore (canvas->cr);
}

void
ssg_symbol_stroke_route (const SsgCanvas *canvas, guint number)
{
  const SsgPalette *palette = canvas->palette;
  const SsgColour colours[] = { palette->trees[0],     palette->highlight,
                                palette->terminals[1], palette->sides[SSG_SIDE_SHORT],
                                palette->trees[1],     palette->text };

  stroke_band (canvas, colours[number % G_N_ELEMENTS (colours)], 0.36, 0.75);
}

/* It gets lighter as the voltage rises, so it reads in greyscale too. */
SsgColour
ssg_voltage_get_colour (double voltage)
{
  static const SsgColour stops[] = {
    { 0.45, 0.25, 0.68 }, { 0.20, 0.50, 0.75 }, { 0.18, 0.70, 0.56 }, { 0.96, 0.80, 0.13 }
  };
  double place = CLAMP (voltage, 0, 0.9999) * (G_N_ELEMENTS (stops) - 1.0);

  return ssg_colour_mix (stops[(int) place], stops[(int) place + 1], place - floor (place));
}

void
ssg_symbol_stroke_current (const SsgCanvas *canvas, const SsgPoint *ends, const double *voltages,
                           double share)
{
  cairo_pattern_t *ramp = cairo_pattern_create_linear (ends[0].x, ends[0].y, ends[1].x, ends[1].y);

  for (int stop = 0; stop <= 6; stop++)
    {
      SsgColour colour =
          ssg_voltage_get_colour (voltages[0] + (voltages[1] - voltages[0]) * stop / 6);

      cairo_pattern_add_color_stop_rgb (ramp, stop / 6.0, colour.red, colour.green, colour.blue);
    }
  cairo_set_source (canvas->cr, ramp);
  cairo_set_line_width (
      canvas->cr, fmax (0.8 * share * get_band_width (canvas), 0.3 * canvas->metrics.free_width));
  cairo_stroke (canvas->cr);
  cairo_pattern_destroy (ramp);
}

void
ssg_symbol_draw_sample (cairo_t *cr, const SsgPalette *palette, SsgSymbol symbol, SsgBox box)
{
  double height = box.bottom - box.top, y = (box.top + box.bottom) / 2;
  const SsgCanvas canvas = { .cr = cr,
                             .palette = palette,
                             .metrics = { .spacing = 2.9 * height,
                                          .free_width = 0.15 * height,
                                          .claimed_width = 0.33 * height,
                                          .vertex_radius = 0.34 * height } };
  const SsgPoint ends[] = { { box.left + 0.45 * height, y }, { box.right - 0.45 * height, y } };
  const double voltages[] = { 1, 0 }, level[] = { 0.5, 0.5 };
  const guint stamped = 1 << SSG_SYMBOL_WINS | 1 << SSG_SYMBOL_LOSES | 1 << SSG_SYMBOL_BEST
                        | 1 << SSG_SYMBOL_ASSUMED | 1 << SSG_SYMBOL_ENTERED | 1 << SSG_SYMBOL_LEFT
                        | 1 << SSG_SYMBOL_NARROW;

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_move_to (cr, ends[0].x, y);
  cairo_line_to (cr, ends[1].x, y);
  if (symbol == SSG_SYMBOL_VOLTAGE || symbol == SSG_SYMBOL_CURRENT)
    ssg_symbol_stroke_current (&canvas, ends, symbol == SSG_SYMBOL_VOLTAGE ? voltages : level,
                               symbol == SSG_SYMBOL_VOLTAGE ? 0.5 : 1.2);
  else if (symbol == SSG_SYMBOL_ROUTE)
    ssg_symbol_stroke_route (&canvas, 0);
  else
    ssg_symbol_stroke (&canvas, symbol);
  if (stamped >> symbol & 1)
    ssg_symbol_stamp (&canvas, symbol, ssg_point_mix (ends[0], ends[1], 0.5), 0);
}
