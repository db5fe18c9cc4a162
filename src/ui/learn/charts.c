#include "ui/learn/charts.h"

#include "activity/home.h"
#include "ui/board/picture.h"

#include <math.h>
#include <pango/pangocairo.h>

#define DOT_RADIUS 4

/* The graph has a point for at most every so many pixels. */
#define POINT_SPACING 3

/* Of text that matters less. */
#define DIM 0.7

/* With its middle at @at. */
static void
draw_text (cairo_t *cr, PangoLayout *layout, SsgPoint at, const char *text)
{
  int width, height;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, round (at.x - width / 2.0), round (at.y - height / 2.0));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

/* Draws a scale of round numbers that holds all @ratings, and returns its ends. The graph's @box
 * gives way to the numbers. */
static void
draw_scale (cairo_t *cr, PangoLayout *layout, const GArray *ratings, SsgBox *box, int ends[2])
{
  const SsgPalette *palette = ssg_look_get_palette ();
  int least = SSG_FIRST_RATING - (ratings->len == 1), most = SSG_FIRST_RATING + 1, step = 100,
      width, height;

  for (guint i = 0; i < ratings->len; i++)
    {
      least = MIN (least, g_array_index (ratings, int, i));
      most = MAX (most, g_array_index (ratings, int, i));
    }
  while (most - least > 3 * step)
    step *= 2;
  ends[0] = least / step * step;
  ends[1] = (most + step - 1) / step * step;

  pango_layout_get_pixel_size (layout, &width, &height);
  *box = (SsgBox){ .left = width + 2 * DOT_RADIUS,
                   .right = box->right - DOT_RADIUS,
                   .top = height / 2.0,
                   .bottom = box->bottom - height / 2.0 };
  for (int rating = ends[0]; rating <= ends[1]; rating += step)
    {
      double y = box->bottom - (box->bottom - box->top) * (rating - ends[0]) / (ends[1] - ends[0]);
      g_autofree char *text = g_strdup_printf ("%d", rating);

      ssg_colour_use (cr, palette->text, DIM);
      draw_text (cr, layout, (SsgPoint){ width / 2.0, y }, text);
      ssg_colour_use (cr, palette->text, 0.12);
      cairo_rectangle (cr, box->left, floor (y), box->right - box->left, 1);
      cairo_fill (cr);
    }
}

/* From left to right, one rated puzzle after the other. */
void
ssg_chart_draw_rating (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer home)
{
  const GArray *ratings = ((SsgHome *) home)->ratings;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), "0000");
  SsgColour colour = ssg_look_get_palette ()->sides[SSG_SIDE_SHORT];
  guint64 last = ratings->len - 1, n_steps = CLAMP (last, 1, (guint) width / POINT_SPACING + 1);
  SsgBox box = { .right = width, .bottom = height };
  SsgPoint at = { 0 };
  int ends[2];

  draw_scale (cr, layout, ratings, &box, ends);
  for (guint i = 0; i <= n_steps; i++)
    {
      int rating = ((const int *) ratings->data)[i * last / n_steps];

      at.x = box.left + (box.right - box.left) * i / (double) n_steps;
      at.y = box.bottom - (box.bottom - box.top) * (rating - ends[0]) / (ends[1] - ends[0]);
      cairo_line_to (cr, at.x, at.y);
    }
  ssg_colour_use (cr, colour, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);

  cairo_line_to (cr, box.right, box.bottom);
  cairo_line_to (cr, box.left, box.bottom);
  ssg_colour_use (cr, colour, 0.14);
  cairo_fill (cr);

  ssg_colour_use (cr, colour, 1);
  cairo_arc (cr, at.x, at.y, DOT_RADIUS, 0, 2 * G_PI);
  cairo_fill (cr);
}

/* A day whose puzzle was found is a disc, and such days in a row are joined. Today has a ring. */
void
ssg_chart_draw_calendar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const SsgHome *home = data;
  const SsgPalette *palette = ssg_look_get_palette ();
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), NULL);
  SsgPoint cell = { width / 7.0, height / (SSG_CALENDAR_DAYS / 7.0 + 1) };
  double radius = fmin (cell.x, cell.y) / 2 - 1.5;

  for (guint i = 0; i < SSG_CALENDAR_DAYS; i++)
    {
      guint32 day = home->first_day + i, week = i / 7;
      SsgPoint at = { (i % 7 + 0.5) * cell.x, (week + 1.5) * cell.y };
      GDate date = { 0 };
      char text[32] = "";

      g_date_set_julian (&date, day);
      g_date_strftime (text, sizeof text, "%a", &date);
      ssg_colour_use (cr, palette->text, DIM);
      if (week == 0)
        draw_text (cr, layout, (SsgPoint){ at.x, cell.y / 2 }, text);

      ssg_colour_use (cr, palette->sides[SSG_SIDE_SHORT], 1);
      if (i % 7 < 6 && home->is_found[i] && home->is_found[i + 1])
        cairo_rectangle (cr, at.x, at.y - 2, cell.x, 4);
      if (home->is_found[i])
        cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
      cairo_fill (cr);

      ssg_colour_use (cr, palette->text, day > home->today ? DIM / 2 : 1);
      if (day == home->today)
        cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
      cairo_stroke (cr);
      if (home->is_found[i])
        ssg_colour_use (cr, palette->background, 1);
      g_snprintf (text, sizeof text, "%u", g_date_get_day (&date));
      draw_text (cr, layout, at, text);
    }
}
