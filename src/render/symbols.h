/* How each symbol of an overlay looks, on the board and in a legend alike. */
#pragma once

#include "render/canvas.h"

/* Strokes the current path in the manner of @symbol. */
void ssg_symbol_stroke (const SsgCanvas *canvas, SsgSymbol symbol);

/* For the symbols that sit at a point. The edge runs at @angle there. */
void ssg_symbol_stamp (const SsgCanvas *canvas, SsgSymbol symbol, SsgPoint at, double angle);

/* Strokes the current path as the band of route @number. */
void ssg_symbol_stroke_route (const SsgCanvas *canvas, guint number);

/* Strokes the current path, which runs between @ends at these @voltages, for a @share of the
 * largest current. */
void ssg_symbol_stroke_current (const SsgCanvas *canvas, const SsgPoint *ends,
                                const double *voltages, double share);
SsgColour ssg_voltage_get_colour (double voltage);

/* A sample of @symbol for a legend, filling @box. */
void ssg_symbol_draw_sample (cairo_t *cr, const SsgPalette *palette, SsgSymbol symbol, SsgBox box);
