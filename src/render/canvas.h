/* The strokes that a picture is made of. As in Cairo, a path is traced first and then painted. The
 * symbols of an overlay draw with these functions and those of symbols.h, and never call Cairo. */
#pragma once

#include "render/scene.h"
#include "render/viewport.h"

#include <pango/pangocairo.h>

typedef struct SsgLabels SsgLabels;

struct SsgCanvas
{
  cairo_t *cr;
  const SsgScene *scene;
  const SsgDrawing *drawing;
  const SsgBoard *board;
  const SsgViewport *viewport;
  const SsgPalette *palette;
  SsgMetrics metrics;
  SsgLabels *labels; /* those that are drawn already, or NULL */
};

SsgCanvas ssg_canvas_make (cairo_t *cr, const SsgScene *scene, const SsgViewport *viewport);

/* Places in pixels. @t runs from 0 to 1 along the edge. */
SsgPoint ssg_canvas_vertex_at (const SsgCanvas *self, SsgVertex vertex);
SsgPoint ssg_canvas_edge_at (const SsgCanvas *self, SsgEdge edge, double t);
SsgBox ssg_canvas_box_to_screen (const SsgCanvas *self, SsgBox box);

/* The line on which @side takes @edge. In Bridg-It, Cut builds across it. */
const SsgCurve *ssg_canvas_get_line (const SsgCanvas *self, SsgEdge edge, SsgSide side);

double ssg_canvas_get_radius (const SsgCanvas *self, SsgVertex vertex);

/* These add to the current path. */
void ssg_canvas_trace_edge (const SsgCanvas *self, SsgEdge edge, double from, double to);
void ssg_canvas_trace_curve (const SsgCanvas *self, const SsgCurve *curve, double from, double to);
void ssg_canvas_trace_disc (const SsgCanvas *self, SsgPoint centre, double radius);
void ssg_canvas_trace_pill (const SsgCanvas *self, SsgBox box);
void ssg_canvas_trace_square (const SsgCanvas *self, SsgPoint centre, double half_side);
void ssg_canvas_trace_line (const SsgCanvas *self, SsgPoint from, SsgPoint to);

/* Goes on from the end of the path to @point, or starts there. */
void ssg_canvas_trace_to (const SsgCanvas *self, SsgPoint point);

/* A polygon whose @corners lie within the unit circle. */
void ssg_canvas_trace_shape (const SsgCanvas *self, SsgPoint centre, double radius,
                             const SsgPoint *corners, guint n_corners);

/* A line through @points whose corners are rounded off over a length of up to @radius. */
void ssg_canvas_trace_rounded (const SsgCanvas *self, const SsgPoint *points, guint n_points,
                               double radius);

/* A curve from the first of the @points to the last that follows the others closely. */
void ssg_canvas_trace_smooth (const SsgCanvas *self, const SsgPoint *points, guint n_points);

/* Says what is painted from now on, for a format that names its styles. Unless @anchor is NULL, all
 * of it belongs to that place on a vertex or an edge, as a label does. */
void ssg_canvas_begin_part (const SsgCanvas *self, const char *name, const SsgPoint *anchor);

/* These leave the current path for more paint. */
void ssg_canvas_stroke_and_keep (const SsgCanvas *self, double width, SsgColour colour,
                                 double alpha);
void ssg_canvas_fill_and_keep (const SsgCanvas *self, SsgColour colour, double alpha);

/* These use up the current path. */
void ssg_canvas_stroke (const SsgCanvas *self, double width, SsgColour colour, double alpha);
void ssg_canvas_fill (const SsgCanvas *self, SsgColour colour, double alpha);

/* @dash and @gap are multiples of the @width. A @dash of 0 gives round dots. */
void ssg_canvas_stroke_dashed (const SsgCanvas *self, double width, SsgColour colour, double dash,
                               double gap);

/* A thick line of Cut's. In black and white it is hollow, unlike Short's. */
void ssg_canvas_stroke_for_cut (const SsgCanvas *self);

/* Only the @rim of such a line, which is dashed if @is_dashed. */
void ssg_canvas_stroke_rim (const SsgCanvas *self, double width, double rim, SsgColour colour,
                            gboolean is_dashed);

/* The @colours are spread evenly between @from and @to. */
void ssg_canvas_stroke_gradient (const SsgCanvas *self, double width, SsgPoint from, SsgPoint to,
                                 const SsgColour *colours, guint n_colours);

/* Draws @edge as Short's or Cut's. */
void ssg_canvas_draw_edge (const SsgCanvas *self, SsgEdge edge, SsgSide owner);

/* A cross on the middle of @edge, in Cut's colour. */
void ssg_canvas_draw_cross (const SsgCanvas *self, SsgEdge edge, double alpha);

PangoLayout *ssg_canvas_new_layout (const SsgCanvas *self, double size, PangoWeight weight);

/* Shows @layout with its middle at @centre. */
void ssg_canvas_show_text (const SsgCanvas *self, PangoLayout *layout, SsgPoint centre,
                           SsgColour colour);

/* From now on, text that is shown on @cr is appended to @elements as SVG, in place of outlines. */
void ssg_canvas_divert_text (cairo_t *cr, GString *elements);

/* Shows @layout with its top left at @corner. */
void ssg_canvas_show_text_at (const SsgCanvas *self, PangoLayout *layout, SsgPoint corner,
                              SsgColour colour);

/* The things of @index that may show, ascending. */
GArray *ssg_canvas_find_visible (const SsgCanvas *self, const SsgBoxTree *index);
