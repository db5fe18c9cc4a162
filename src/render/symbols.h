/* The parts that an overlay's symbols are made of, and their samples in a legend. */
#pragma once

#include "render/canvas.h"

/* A line through some points, within the unit circle. A NAN lifts the pen. */
typedef struct
{
  guint n_points;
  SsgPoint points[5];
} SsgGlyph;

typedef enum
{
  SSG_BADGE_SINGLE, /* for one edge, so it stays large enough to be found on any board */
  SSG_BADGE_SOLID,  /* these two are for many edges, and shrink with the board */
  SSG_BADGE_HOLLOW
} SsgBadge;

/* The usual width of a band under an edge. */
double ssg_band_get_width (const SsgCanvas *canvas);

/* Strokes the current path at @scale times that width, with a @share of @colour in the background.
 * It is opaque, so that bands do not darken where they overlap. */
void ssg_band_stroke (const SsgCanvas *canvas, double scale, SsgColour colour, double share);

/* Strokes the current path as an edge of tree 0, which is solid, or of tree 1, which is dashed. */
void ssg_tree_stroke (const SsgCanvas *canvas, guint tree, SsgColour colour);
double ssg_tree_get_width (const SsgCanvas *canvas);

/* Draws a disc with @glyph in it. */
void ssg_badge_draw (const SsgCanvas *canvas, SsgPoint at, SsgBadge kind, SsgColour colour,
                     const SsgGlyph *glyph);

/* Draws @glyph alone, with its x axis along the edge. */
void ssg_glyph_draw (const SsgCanvas *canvas, const SsgPlace *place, SsgColour colour,
                     const SsgGlyph *glyph);

/* The cheapest route still open in a weighted game: a string of beads. */
extern const SsgSymbol ssg_route_symbol;

/* A sample of @symbol for a legend, filling @box. */
void ssg_symbol_draw_sample (cairo_t *cr, const SsgPalette *palette, const SsgSymbol *symbol,
                             SsgBox box);
