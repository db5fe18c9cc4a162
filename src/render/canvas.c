#include "render/canvas.h"

#include "render/tikz.h"

#include <math.h>

/* The share of a cut edge that is left at each end. */
#define STUB 0.27

/* Finer dashes would blur, so such a line is solid. */
#define MIN_DASHED_WIDTH 1.2

#define FONTS "Adwaita Sans, Cantarell, Sans"

static const cairo_user_data_key_t elements_key;

SsgCanvas
ssg_canvas_make (cairo_t *cr, const SsgScene *scene, const SsgViewport *viewport)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  return (SsgCanvas){ cr,
                      scene,
                      scene->drawing,
                      scene->position->board,
                      viewport,
                      viewport->palette,
                      ssg_viewport_get_metrics (viewport, scene->drawing),
                      NULL };
}

SsgPoint
ssg_canvas_vertex_at (const SsgCanvas *self, SsgVertex vertex)
{
  return ssg_viewport_to_screen (self->viewport, self->drawing->points[vertex]);
}

SsgPoint
ssg_canvas_edge_at (const SsgCanvas *self, SsgEdge edge, double t)
{
  return ssg_viewport_to_screen (self->viewport, ssg_curve_at (&self->drawing->curves[edge], t));
}

SsgBox
ssg_canvas_box_to_screen (const SsgCanvas *self, SsgBox box)
{
  SsgPoint low = ssg_viewport_to_screen (self->viewport, (SsgPoint){ box.left, box.top });
  SsgPoint high = ssg_viewport_to_screen (self->viewport, (SsgPoint){ box.right, box.bottom });

  return ssg_box_of_points ((SsgPoint[]){ low, high }, 2);
}

const SsgCurve *
ssg_canvas_get_line (const SsgCanvas *self, SsgEdge edge, SsgSide side)
{
  if (side == SSG_SIDE_CUT && self->drawing->bridges != NULL)
    return &self->drawing->bridges->curves[edge];
  return &self->drawing->curves[edge];
}

double
ssg_canvas_get_radius (const SsgCanvas *self, SsgVertex vertex)
{
  if (!ssg_board_is_terminal (self->board, vertex) || self->viewport->hides_terminals)
    return self->metrics.vertex_radius;
  return vertex == self->board->terminals[0] ? self->metrics.terminal_radius
                                             : self->metrics.house_radius;
}

GArray *
ssg_canvas_find_visible (const SsgCanvas *self, const SsgBoxTree *index)
{
  const SsgViewport *viewport = self->viewport;
  double margin = 2 * self->metrics.terminal_radius;
  const SsgPoint corners[] = { ssg_viewport_to_drawing (viewport, (SsgPoint){ -margin, -margin }),
                               ssg_viewport_to_drawing (viewport,
                                                        (SsgPoint){ viewport->width + margin,
                                                                    viewport->height + margin }) };
  GArray *found = ssg_box_tree_find (index, ssg_box_of_points (corners, 2));

  g_array_sort (found, ssg_edge_compare);
  return found;
}

void
ssg_canvas_trace_edge (const SsgCanvas *self, SsgEdge edge, double from, double to)
{
  ssg_canvas_trace_curve (self, &self->drawing->curves[edge], from, to);
}

void
ssg_canvas_trace_curve (const SsgCanvas *self, const SsgCurve *curve, double from, double to)
{
  SsgPoint start = ssg_viewport_to_screen (self->viewport, ssg_curve_at (curve, from));
  SsgPoint end = ssg_viewport_to_screen (self->viewport, ssg_curve_at (curve, to));

  cairo_move_to (self->cr, start.x, start.y);
  if (curve->straight)
    cairo_line_to (self->cr, end.x, end.y);
  else if (curve->radius > 0)
    {
      SsgPoint centre = ssg_viewport_to_screen (self->viewport, curve->control);
      double angle = atan2 (start.y - centre.y, start.x - centre.x);

      cairo_arc (self->cr, centre.x, centre.y, curve->radius * self->viewport->scale, angle,
                 angle + (to - from) * 2 * G_PI);
    }
  else
    {
      /* Any stretch of a quadratic curve is one too, and de Casteljau's steps at @from and then at
       * @to give its control point. The same curve as a cubic, which Cairo wants, has its control
       * points two thirds of the way from each end to that one. */
      SsgPoint control = ssg_viewport_to_screen (
          self->viewport, ssg_point_mix (ssg_point_mix (curve->start, curve->control, from),
                                         ssg_point_mix (curve->control, curve->end, from), to));
      SsgPoint first = ssg_point_mix (start, control, 2.0 / 3),
               second = ssg_point_mix (end, control, 2.0 / 3);

      cairo_curve_to (self->cr, first.x, first.y, second.x, second.y, end.x, end.y);
    }
}

void
ssg_canvas_trace_disc (const SsgCanvas *self, SsgPoint centre, double radius)
{
  cairo_new_sub_path (self->cr);
  cairo_arc (self->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

void
ssg_canvas_trace_pill (const SsgCanvas *self, SsgBox box)
{
  double radius = (box.bottom - box.top) / 2;

  cairo_new_sub_path (self->cr);
  cairo_arc (self->cr, box.right - radius, box.top + radius, radius, -G_PI / 2, G_PI / 2);
  cairo_arc (self->cr, box.left + radius, box.top + radius, radius, G_PI / 2, 3 * G_PI / 2);
  cairo_close_path (self->cr);
}

void
ssg_canvas_trace_square (const SsgCanvas *self, SsgPoint centre, double half_side)
{
  cairo_rectangle (self->cr, centre.x - half_side, centre.y - half_side, 2 * half_side,
                   2 * half_side);
}

void
ssg_canvas_trace_line (const SsgCanvas *self, SsgPoint from, SsgPoint to)
{
  cairo_move_to (self->cr, from.x, from.y);
  cairo_line_to (self->cr, to.x, to.y);
}

void
ssg_canvas_trace_to (const SsgCanvas *self, SsgPoint point)
{
  cairo_line_to (self->cr, point.x, point.y);
}

void
ssg_canvas_trace_shape (const SsgCanvas *self, SsgPoint centre, double radius,
                        const SsgPoint *corners, guint n_corners)
{
  cairo_new_sub_path (self->cr);
  for (guint i = 0; i < n_corners; i++)
    cairo_line_to (self->cr, centre.x + radius * corners[i].x, centre.y + radius * corners[i].y);
  cairo_close_path (self->cr);
}

void
ssg_canvas_trace_rounded (const SsgCanvas *self, const SsgPoint *points, guint n_points,
                          double radius)
{
  cairo_move_to (self->cr, points[0].x, points[0].y);
  for (guint i = 1; i + 1 < n_points; i++)
    {
      SsgPoint at = points[i], last = points[i - 1], next = points[i + 1];
      SsgPoint before =
          ssg_point_mix (at, last, fmin (radius / ssg_point_distance (at, last), 0.5));
      SsgPoint after = ssg_point_mix (at, next, fmin (radius / ssg_point_distance (at, next), 0.5));

      ssg_canvas_trace_to (self, before);
      cairo_curve_to (self->cr, at.x, at.y, at.x, at.y, after.x, after.y);
    }
  ssg_canvas_trace_to (self, points[n_points - 1]);
}

/* A parabola round each corner, from the middle of one side to the middle of the next. */
void
ssg_canvas_trace_smooth (const SsgCanvas *self, const SsgPoint *points, guint n_points)
{
  ssg_canvas_trace_line (self, points[0], ssg_point_mix (points[0], points[1], 0.5));
  for (guint i = 1; i + 1 < n_points; i++)
    {
      SsgPoint first = ssg_point_mix (points[i], points[i - 1], 1.0 / 6);
      SsgPoint second = ssg_point_mix (points[i], points[i + 1], 1.0 / 6);
      SsgPoint end = ssg_point_mix (points[i], points[i + 1], 0.5);

      cairo_curve_to (self->cr, first.x, first.y, second.x, second.y, end.x, end.y);
    }
  ssg_canvas_trace_to (self, points[n_points - 1]);
}

void
ssg_canvas_begin_part (const SsgCanvas *self, const char *name, const SsgPoint *anchor)
{
  SsgTikz *tikz = ssg_tikz_get (self->cr);

  if (tikz != NULL)
    ssg_tikz_begin_part (tikz, name, anchor);
}

/* A view may bring colours of its own, which a black-and-white picture shows by their brightness.
 */
static SsgColour
adapt (const SsgCanvas *self, SsgColour colour)
{
  double grey = 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue;

  return self->palette->is_mono ? (SsgColour){ grey, grey, grey } : colour;
}

void
ssg_canvas_stroke_and_keep (const SsgCanvas *self, double width, SsgColour colour, double alpha)
{
  SsgTikz *tikz = ssg_tikz_get (self->cr);

  colour = adapt (self, colour);
  ssg_colour_use (self->cr, colour, alpha);
  cairo_set_line_width (self->cr, width);
  if (tikz != NULL)
    ssg_tikz_stroke (tikz, colour, alpha);
  else
    cairo_stroke_preserve (self->cr);
}

void
ssg_canvas_fill_and_keep (const SsgCanvas *self, SsgColour colour, double alpha)
{
  SsgTikz *tikz = ssg_tikz_get (self->cr);

  colour = adapt (self, colour);
  ssg_colour_use (self->cr, colour, alpha);
  if (tikz != NULL)
    ssg_tikz_fill (tikz, colour, alpha);
  else
    cairo_fill_preserve (self->cr);
}

void
ssg_canvas_stroke (const SsgCanvas *self, double width, SsgColour colour, double alpha)
{
  ssg_canvas_stroke_and_keep (self, width, colour, alpha);
  cairo_new_path (self->cr);
}

void
ssg_canvas_fill (const SsgCanvas *self, SsgColour colour, double alpha)
{
  ssg_canvas_fill_and_keep (self, colour, alpha);
  cairo_new_path (self->cr);
}

void
ssg_canvas_stroke_for_cut (const SsgCanvas *self)
{
  double width = self->metrics.claimed_width;

  ssg_canvas_stroke_and_keep (self, width, self->palette->sides[SSG_SIDE_CUT], 1);
  if (self->palette->is_mono)
    ssg_canvas_stroke_and_keep (self, 0.55 * width, self->palette->background, 1);
  cairo_new_path (self->cr);
}

void
ssg_canvas_stroke_dashed (const SsgCanvas *self, double width, SsgColour colour, double dash,
                          double gap)
{
  cairo_save (self->cr);
  cairo_set_line_cap (self->cr, dash > 0 ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
  if (width >= MIN_DASHED_WIDTH)
    cairo_set_dash (self->cr, (double[]){ dash * width, gap * width }, 2, 0);
  ssg_canvas_stroke (self, width, colour, 1);
  cairo_restore (self->cr);
}

void
ssg_canvas_stroke_rim (const SsgCanvas *self, double width, double rim, SsgColour colour,
                       gboolean is_dashed)
{
  cairo_push_group (self->cr);
  if (is_dashed)
    {
      cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_BUTT);
      cairo_set_dash (self->cr, (double[]){ 3 * rim, 2 * rim }, 2, 0);
    }
  ssg_canvas_stroke_and_keep (self, width, colour, 1);
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_dash (self->cr, NULL, 0, 0);

  /* TikZ cannot erase, and paints the background instead. */
  cairo_set_operator (self->cr, CAIRO_OPERATOR_CLEAR);
  ssg_canvas_stroke (self, width - 2 * rim, self->palette->background, 1);
  cairo_pop_group_to_source (self->cr);
  cairo_paint (self->cr);
}

void
ssg_canvas_stroke_gradient (const SsgCanvas *self, double width, SsgPoint from, SsgPoint to,
                            const SsgColour *colours, guint n_colours)
{
  cairo_pattern_t *gradient = cairo_pattern_create_linear (from.x, from.y, to.x, to.y);
  SsgTikz *tikz = ssg_tikz_get (self->cr);
  g_autofree SsgColour *stops = g_new (SsgColour, n_colours);

  for (guint i = 0; i < n_colours; i++)
    {
      stops[i] = adapt (self, colours[i]);
      cairo_pattern_add_color_stop_rgb (gradient, i / (n_colours - 1.0), stops[i].red,
                                        stops[i].green, stops[i].blue);
    }
  cairo_set_source (self->cr, gradient);
  cairo_set_line_width (self->cr, width);
  if (tikz != NULL)
    ssg_tikz_stroke_gradient (tikz, from, to, stops, n_colours);
  cairo_stroke (self->cr);
  cairo_pattern_destroy (gradient);
}

/* The share of a cut @edge that is left at one @end. A house would hide the usual one. */
static double
measure_stub (const SsgCanvas *self, SsgEdge edge, SsgVertex end)
{
  double length;

  if (!ssg_board_has_houses (self->board))
    return STUB;

  length = ssg_curve_length (&self->drawing->curves[edge]) * self->viewport->scale;
  return fmin (fmax (STUB, ssg_canvas_get_radius (self, end) / length + 0.08), 0.38);
}

void
ssg_canvas_draw_edge (const SsgCanvas *self, SsgEdge edge, SsgSide owner)
{
  ssg_canvas_begin_part (self, owner == SSG_SIDE_SHORT ? "claimed edge" : "cut edge", NULL);
  if (owner == SSG_SIDE_SHORT)
    {
      ssg_canvas_trace_edge (self, edge, 0, 1);
      ssg_canvas_stroke (self, self->metrics.claimed_width, self->palette->sides[owner], 1);
    }
  else
    {
      ssg_canvas_trace_edge (self, edge, 0, measure_stub (self, edge, self->board->ends[edge].u));
      ssg_canvas_trace_edge (self, edge, 1 - measure_stub (self, edge, self->board->ends[edge].v),
                             1);
      ssg_canvas_stroke (self, self->metrics.free_width, self->palette->sides[owner],
                         self->palette->faintness);
    }
}

void
ssg_canvas_draw_cross (const SsgCanvas *self, SsgEdge edge, double alpha)
{
  SsgPoint middle = ssg_canvas_edge_at (self, edge, 0.5);
  double arm = CLAMP (0.07 * self->metrics.spacing, 2.2, 8);

  for (int slope = -1; slope <= 1; slope += 2)
    ssg_canvas_trace_line (self, (SsgPoint){ middle.x - arm, middle.y - slope * arm },
                           (SsgPoint){ middle.x + arm, middle.y + slope * arm });
  ssg_canvas_stroke (self, fmax (1.5, self->metrics.free_width), self->palette->sides[SSG_SIDE_CUT],
                     alpha);
}

PangoLayout *
ssg_canvas_new_layout (const SsgCanvas *self, double size, PangoWeight weight)
{
  PangoLayout *layout = pango_cairo_create_layout (self->cr);
  PangoFontDescription *font = pango_font_description_from_string (FONTS);

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_font_description_free (font);
  return layout;
}

void
ssg_canvas_divert_text (cairo_t *cr, GString *elements)
{
  cairo_set_user_data (cr, &elements_key, elements, NULL);
}

/* Lengths are in hundredths, since %f would follow the locale. */
static void
append_element (GString *elements, const SsgTextLine *line, SsgColour colour)
{
  const char *left_end = line->is_right_to_left ? "end" : "start";

  g_string_append_printf (elements,
                          "<text x=\"%.0fe-2\" y=\"%.0fe-2\" font-family=\"" FONTS
                          ", sans-serif\" font-size=\"%.0f\" "
                          "font-weight=\"%d\" text-anchor=\"%s\" fill=\"#%02x%02x%02x\"%s>",
                          100 * line->start.x, 100 * line->start.y, line->size, line->weight,
                          line->is_centred ? "middle" : left_end, (guint) lround (255 * colour.red),
                          (guint) lround (255 * colour.green), (guint) lround (255 * colour.blue),
                          line->is_right_to_left ? " direction=\"rtl\"" : "");
  for (guint i = 0; line->parts[i] != NULL; i++)
    {
      g_autofree char *escaped = ssg_escape_for_xml (line->parts[i]);
      double drop = 100 * SSG_SUBSCRIPT_DROP * line->size;

      if (i == 0)
        g_string_append (elements, escaped);
      else if (i % 2 == 1)
        g_string_append_printf (elements, "<tspan dy=\"%.0fe-2\" font-size=\"%.0f\">%s</tspan>",
                                drop, SSG_SUBSCRIPT_SIZE * line->size, escaped);
      else
        g_string_append_printf (elements, "<tspan dy=\"%.0fe-2\">%s</tspan>", -drop, escaped);
    }
  g_string_append (elements, "</text>\n");
}

/* Another font may stand in for ours, so text that is kept as text says whether it @is_centred. */
static void
show_layout (const SsgCanvas *self, PangoLayout *layout, SsgPoint corner, gboolean is_centred,
             SsgColour colour)
{
  GString *elements = cairo_get_user_data (self->cr, &elements_key);
  SsgTikz *tikz = ssg_tikz_get (self->cr);
  g_autoptr (GArray) lines = NULL;

  if (elements == NULL && tikz == NULL)
    {
      ssg_colour_use (self->cr, colour, 1);
      cairo_move_to (self->cr, corner.x, corner.y);
      pango_cairo_show_layout (self->cr, layout);
      cairo_new_path (self->cr);
      return;
    }

  cairo_user_to_device (self->cr, &corner.x, &corner.y);
  lines = ssg_text_get_lines (layout, corner, is_centred);
  for (guint i = 0; i < lines->len; i++)
    if (tikz != NULL)
      ssg_tikz_write (tikz, &g_array_index (lines, SsgTextLine, i), colour);
    else
      append_element (elements, &g_array_index (lines, SsgTextLine, i), colour);
}

void
ssg_canvas_show_text_at (const SsgCanvas *self, PangoLayout *layout, SsgPoint corner,
                         SsgColour colour)
{
  show_layout (self, layout, corner, FALSE, colour);
}

void
ssg_canvas_show_text (const SsgCanvas *self, PangoLayout *layout, SsgPoint centre, SsgColour colour)
{
  PangoRectangle ink;

  pango_layout_get_extents (layout, &ink, NULL);
  show_layout (self, layout,
               (SsgPoint){ centre.x - (ink.x + ink.width / 2.0) / PANGO_SCALE,
                           centre.y - (ink.y + ink.height / 2.0) / PANGO_SCALE },
               TRUE, colour);
}
