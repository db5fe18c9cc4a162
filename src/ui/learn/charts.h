/* Draw functions for a GtkDrawingArea, whose data is an SsgHome. */
#pragma once

#include <gtk/gtk.h>

void ssg_chart_draw_rating (GtkDrawingArea *area, cairo_t *cr, int width, int height,
                            gpointer home);
void ssg_chart_draw_calendar (GtkDrawingArea *area, cairo_t *cr, int width, int height,
                              gpointer data);
