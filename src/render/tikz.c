#include "render/tikz.h"

#include "render/tex.h"

#include <math.h>
#include <string.h>

#define POINTS_PER_PIXEL 0.7

/* Places that are closer than this, in pixels, are the same. Cairo rounds to 1/256. */
#define TOLERANCE 0.02

/* Computer Modern runs wider than the font in which the text was laid out. */
#define FONT_SCALE 0.94

#define MAX_NAME_LENGTH 24
#define GRADIENT_PIECES 8

struct SsgTikz
{
  cairo_t *cr;
  GString *styles, *vertices, *body;
  GHashTable *style_names;  /* by the part's name and the options */
  GHashTable *style_counts; /* by the part's name */

  const SsgDrawing *drawing; /* NULL until the board is drawn */
  const SsgViewport *viewport;
  SsgPoint corner; /* of the board on the page */
  GPtrArray *names;

  char *part;
  gboolean has_anchor;
  SsgPoint anchor;
};

typedef struct
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
} Number;

static const cairo_user_data_key_t tikz_key;

/* With a point whatever the locale, and without trailing zeros. */
static Number
format_in_steps (double value, double steps)
{
  Number number;

  g_ascii_formatd (number.text, sizeof number.text, "%.8g", round (steps * value) / steps + 0.0);
  return number;
}

static Number
format (double value)
{
  return format_in_steps (value, 100);
}

static void
tikz_free (gpointer data)
{
  SsgTikz *self = data;

  g_string_free (self->styles, TRUE);
  g_string_free (self->vertices, TRUE);
  g_string_free (self->body, TRUE);
  g_hash_table_unref (self->style_names);
  g_hash_table_unref (self->style_counts);
  g_ptr_array_unref (self->names);
  g_free (self->part);
  g_free (self);
}

SsgTikz *
ssg_tikz_attach (cairo_t *cr)
{
  SsgTikz *self = g_new0 (SsgTikz, 1);

  self->cr = cr;
  self->styles = g_string_new (NULL);
  self->vertices = g_string_new (NULL);
  self->body = g_string_new (NULL);
  self->style_names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->style_counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->names = g_ptr_array_new_with_free_func (g_free);
  ssg_tikz_begin_part (self, "", NULL);
  cairo_set_user_data (cr, &tikz_key, self, tikz_free);
  return self;
}

SsgTikz *
ssg_tikz_get (cairo_t *cr)
{
  return cairo_get_user_data (cr, &tikz_key);
}

static SsgPoint
to_page (const SsgTikz *self, SsgPoint point)
{
  cairo_user_to_device (self->cr, &point.x, &point.y);
  return point;
}

/* The letters and digits of @text, with one @gap for each stretch of blanks between them. */
static char *
make_identifier (const char *text, const char *gap)
{
  g_autofree char *ascii = g_str_to_ascii (text, "C");
  GString *name = g_string_new (NULL);

  for (const char *at = ascii; *at != '\0' && name->len < MAX_NAME_LENGTH; at++)
    if (g_ascii_isalnum (*at))
      {
        if (name->len > 0 && at[-1] == ' ')
          g_string_append (name, gap);
        g_string_append_c (name, *at);
      }
  return g_string_free (name, FALSE);
}

void
ssg_tikz_set_board (SsgTikz *self, const SsgDrawing *drawing, const SsgViewport *viewport)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);

  self->drawing = drawing;
  self->viewport = viewport;
  self->corner = to_page (self, (SsgPoint){ 0, 0 });
  for (SsgVertex v = 0; v < drawing->board->n_vertices; v++)
    {
      g_autofree char *plain = make_identifier (drawing->board->names[v], "");
      SsgPoint at = to_page (self, ssg_viewport_to_screen (viewport, drawing->points[v]));
      gboolean is_free = *plain != '\0' && !g_hash_table_contains (taken, plain);

      /* No plain name has a hyphen, so a numbered one is free. */
      char *name = is_free ? g_strdup (plain) : g_strdup_printf ("v%s-%u", plain, v + 1);

      g_hash_table_add (taken, name);
      g_ptr_array_add (self->names, name);
      g_string_append_printf (self->vertices, "  \\coordinate (%s) at (%s,%s);\n", name,
                              format (at.x).text, format (at.y).text);
    }
}

void
ssg_tikz_begin_part (SsgTikz *self, const char *name, const SsgPoint *anchor)
{
  g_autofree char *identifier = make_identifier (name, " ");

  g_free (self->part);
  self->part = g_ascii_strdown (*identifier != '\0' ? identifier : "symbol", -1);
  self->has_anchor = anchor != NULL;
  if (anchor != NULL)
    self->anchor = to_page (self, *anchor);
}

/* Writes @point, which is in the drawing's coordinates, as a place on @edge if it is one. The
 * weights add up to 1, since TeX multiplies the coordinates by them, and knows no large lengths. */
static gboolean
append_on_edge (SsgTikz *self, SsgEdge edge, SsgPoint point, double reach)
{
  const SsgCurve *curve = &self->drawing->curves[edge];
  SsgEnds ends = self->drawing->board->ends[edge];
  double to_u = ssg_point_distance (point, self->drawing->points[ends.u]);
  double to_v = ssg_point_distance (point, self->drawing->points[ends.v]);

  if (!curve->straight || to_u + to_v == 0 || ssg_curve_distance (curve, point) > reach)
    return FALSE;
  g_string_append_printf (
      self->body, "(barycentric cs:%s=%s,%s=%s)", (char *) self->names->pdata[ends.u],
      format_in_steps (to_v / (to_u + to_v), 10000).text, (char *) self->names->pdata[ends.v],
      format_in_steps (to_u / (to_u + to_v), 10000).text);
  return TRUE;
}

static gboolean
append_on_board (SsgTikz *self, SsgPoint on_page)
{
  SsgPoint point = ssg_viewport_to_drawing (
      self->viewport, (SsgPoint){ on_page.x - self->corner.x, on_page.y - self->corner.y });
  double reach = TOLERANCE / self->viewport->scale;
  SsgBox box = ssg_box_around (point, reach, reach);
  g_autoptr (GArray) vertices = ssg_box_tree_find (self->drawing->vertex_index, box);
  g_autoptr (GArray) edges = ssg_box_tree_find (self->drawing->edge_index, box);

  for (guint i = 0; i < vertices->len; i++)
    if (ssg_point_distance (point, self->drawing->points[ssg_edges_get (vertices, i)]) < reach)
      {
        g_string_append_printf (self->body, "(%s)",
                                (char *) self->names->pdata[ssg_edges_get (vertices, i)]);
        return TRUE;
      }
  for (guint i = 0; i < edges->len; i++)
    if (append_on_edge (self, ssg_edges_get (edges, i), point, reach))
      return TRUE;
  return FALSE;
}

static void
append_place (SsgTikz *self, SsgPoint point)
{
  if (self->drawing == NULL || !append_on_board (self, point))
    g_string_append_printf (self->body, "(%s,%s)", format (point.x).text, format (point.y).text);
}

static void
append_point (SsgTikz *self, const char *before, SsgPoint point)
{
  g_string_append (self->body, before);
  if (self->has_anchor)
    g_string_append_printf (self->body, "(%s,%s)", format (point.x - self->anchor.x).text,
                            format (point.y - self->anchor.y).text);
  else
    append_place (self, point);
}

/* A part's first look has its name, and the others are numbered. */
static const char *
get_style (SsgTikz *self, const char *options)
{
  g_autofree char *key = g_strconcat (self->part, "/", options, NULL);
  char *name = g_hash_table_lookup (self->style_names, key);
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (self->style_counts, self->part)) + 1;

  if (name != NULL)
    return name;

  name = count == 1 ? g_strconcat ("ssg ", self->part, NULL)
                    : g_strdup_printf ("ssg %s-%u", self->part, count);
  g_hash_table_insert (self->style_counts, g_strdup (self->part), GUINT_TO_POINTER (count));
  g_hash_table_insert (self->style_names, g_steal_pointer (&key), name);
  g_string_append_printf (self->styles, "  %s/.style={%s},\n", name, options);
  return name;
}

static void
append_shift (SsgTikz *self, const char *before, const char *after)
{
  if (!self->has_anchor)
    return;

  g_string_append_printf (self->body, "%sshift={", before);
  append_place (self, self->anchor);
  g_string_append_printf (self->body, "}%s", after);
}

static SsgPoint
get_point (const SsgTikz *self, const cairo_path_data_t *data)
{
  return to_page (self, (SsgPoint){ data->point.x, data->point.y });
}

/* Cairo makes a circle of curves that begin and end at its rightmost point, with the leftmost one
 * half way. If one begins with the move at @data, writes it and returns its length; else 0. */
static int
append_circle (SsgTikz *self, const cairo_path_data_t *data, int length)
{
  SsgPoint start = get_point (self, data + 1), centre;
  int end = 2, n_curves;
  double radius;

  while (end < length && data[end].header.type == CAIRO_PATH_CURVE_TO)
    end += 4;
  n_curves = end / 4;
  if (n_curves == 0 || n_curves % 2 != 0
      || (end < length && data[end].header.type != CAIRO_PATH_MOVE_TO)
      || ssg_point_distance (start, get_point (self, data + end - 1)) > TOLERANCE)
    return 0;

  centre = ssg_point_mix (start, get_point (self, &data[2 * n_curves + 1]), 0.5);
  radius = ssg_point_distance (start, centre);
  for (int i = 5; i < end; i += 4)
    if (fabs (ssg_point_distance (get_point (self, data + i), centre) - radius) > TOLERANCE)
      return 0;
  append_point (self, " ", centre);
  g_string_append_printf (self->body, " circle[radius=%s]", format (radius).text);
  return end;
}

/* Writes the step of a path at @data, and returns how much of the @length that was. */
static int
append_step (SsgTikz *self, const cairo_path_data_t *data, int length)
{
  int used;

  switch (data->header.type)
    {
    case CAIRO_PATH_MOVE_TO:
      used = append_circle (self, data, length);
      if (used > 0)
        return used;
      if (length > 2)
        append_point (self, " ", get_point (self, data + 1));
      break;
    case CAIRO_PATH_LINE_TO:
      append_point (self, " -- ", get_point (self, data + 1));
      break;
    case CAIRO_PATH_CURVE_TO:
      append_point (self, " .. controls ", get_point (self, data + 1));
      append_point (self, " and ", get_point (self, data + 2));
      append_point (self, " .. ", get_point (self, data + 3));
      break;
    case CAIRO_PATH_CLOSE_PATH:
      g_string_append (self->body, " -- cycle");
      break;
    }
  return data->header.length;
}

static void
paint (SsgTikz *self, const GString *options)
{
  cairo_path_t *path = cairo_copy_path (self->cr);
  gsize line_start = self->body->len;

  if (path->num_data > 0)
    {
      g_string_append_printf (self->body, "  \\path[%s", get_style (self, options->str));
      append_shift (self, ", ", "");
      g_string_append_c (self->body, ']');
    }
  for (int i = 0; i < path->num_data;)
    {
      /* TeX limits the length of a line. */
      if (self->body->len - line_start > 100)
        line_start = g_string_append (self->body, "\n   ")->len;
      i += append_step (self, path->data + i, path->num_data - i);
    }
  if (path->num_data > 0)
    g_string_append (self->body, ";\n");
  cairo_path_destroy (path);
}

static GString *
options_new (const char *key, SsgColour colour, double alpha)
{
  GString *options = g_string_new (NULL);

  g_string_printf (options, "%s={rgb,255:red,%ld;green,%ld;blue,%ld}", key,
                   lround (255 * colour.red), lround (255 * colour.green),
                   lround (255 * colour.blue));
  if (alpha < 1)
    g_string_append_printf (options, ", opacity=%s", format (alpha).text);
  return options;
}

static GString *
line_options_new (const SsgTikz *self, SsgColour colour, double alpha)
{
  GString *options = options_new ("draw", colour, alpha);
  int n_dashes = cairo_get_dash_count (self->cr);
  g_autofree double *dashes = g_new (double, n_dashes);

  g_string_append_printf (options, ", line width=%spt",
                          format (POINTS_PER_PIXEL * cairo_get_line_width (self->cr)).text);
  if (cairo_get_line_cap (self->cr) == CAIRO_LINE_CAP_BUTT)
    g_string_append (options, ", line cap=butt");
  if (n_dashes > 0)
    g_string_append (options, ", dash pattern=");
  cairo_get_dash (self->cr, dashes, NULL);
  for (int i = 0; i < n_dashes; i++)
    g_string_append_printf (options, "%s%s %spt", i > 0 ? " " : "", i % 2 == 0 ? "on" : "off",
                            format (POINTS_PER_PIXEL * dashes[i]).text);
  return options;
}

void
ssg_tikz_stroke (SsgTikz *self, SsgColour colour, double alpha)
{
  g_autoptr (GString) options = line_options_new (self, colour, alpha);

  if (alpha > 0)
    paint (self, options);
}

void
ssg_tikz_fill (SsgTikz *self, SsgColour colour, double alpha)
{
  g_autoptr (GString) options = options_new ("fill", colour, alpha);

  paint (self, options);
}

static SsgColour
sample_gradient (SsgPoint at, SsgPoint from, SsgPoint to, const SsgColour *colours, guint n_colours)
{
  double dx = to.x - from.x, dy = to.y - from.y;
  double share = ((at.x - from.x) * dx + (at.y - from.y) * dy) / fmax (dx * dx + dy * dy, 1);
  double place = CLAMP (share, 0, 1) * (n_colours - 1);

  return ssg_colour_mix (colours[(guint) floor (place)], colours[(guint) ceil (place)],
                         place - floor (place));
}

void
ssg_tikz_stroke_gradient (SsgTikz *self, SsgPoint from, SsgPoint to, const SsgColour *colours,
                          guint n_colours)
{
  cairo_path_t *path = cairo_copy_path_flat (self->cr);
  double piece = fmax (ssg_point_distance (from, to) / GRADIENT_PIECES, 4);
  SsgPoint pen = from;

  for (int i = 0; i < path->num_data; i += path->data[i].header.length)
    {
      const cairo_path_data_t *data = &path->data[i];
      SsgPoint start = pen;
      int n_pieces;

      if (data->header.type != CAIRO_PATH_CLOSE_PATH)
        pen = (SsgPoint){ data[1].point.x, data[1].point.y };
      n_pieces = (int) ceil (ssg_point_distance (start, pen) / piece - TOLERANCE);
      for (int k = 0; data->header.type == CAIRO_PATH_LINE_TO && k < MAX (n_pieces, 1); k++)
        {
          SsgPoint a = ssg_point_mix (start, pen, (double) k / MAX (n_pieces, 1));
          SsgPoint b = ssg_point_mix (start, pen, (k + 1.0) / MAX (n_pieces, 1));

          cairo_new_path (self->cr);
          cairo_move_to (self->cr, a.x, a.y);
          cairo_line_to (self->cr, b.x, b.y);
          ssg_tikz_stroke (
              self, sample_gradient (ssg_point_mix (a, b, 0.5), from, to, colours, n_colours), 1);
        }
    }
  cairo_new_path (self->cr);
  cairo_append_path (self->cr, path);
  cairo_path_destroy (path);
}

void
ssg_tikz_write (SsgTikz *self, const SsgTextLine *line, SsgColour colour)
{
  g_autoptr (GString) options = options_new ("text", colour, 1);
  long size = lround (FONT_SCALE * POINTS_PER_PIXEL * line->size);

  g_string_append_printf (options, ", anchor=%s, font=\\sffamily%s\\fontsize{%ld}{%ld}\\selectfont",
                          line->is_centred ? "base" : "base west",
                          line->weight >= PANGO_WEIGHT_BOLD ? "\\bfseries" : "", size, size);

  /* On the node itself, a shift to a vertex would cancel the offset. */
  g_string_append (self->body, "  \\path");
  append_shift (self, "[", "]");
  append_point (self, " ", line->start);
  g_string_append_printf (self->body, " node[%s] {", get_style (self, options->str));
  for (guint i = 0; line->parts[i] != NULL; i++)
    {
      g_string_append (self->body, i % 2 == 1 ? "\\textsubscript{" : "");
      ssg_tex_append (self->body, line->parts[i]);
      g_string_append (self->body, i % 2 == 1 ? "}" : "");
    }
  g_string_append (self->body, "};\n");
}

void
ssg_tikz_finish (SsgTikz *self, double width, double height, GString *out)
{
  g_string_append_printf (
      out,
      "%% Drawn by Shannon, for \\input. It needs \\usepackage{tikz}.\n"
      "\\begin{tikzpicture}[\n"
      "  x=%spt, y=-%spt, line cap=round, line join=round, inner sep=0pt,\n"
      "%s]\n%s"
      "  \\frenchspacing\n"
      "  \\useasboundingbox (0,0) rectangle (%s,%s);\n"
      "%s%s\\end{tikzpicture}%%\n",
      format (POINTS_PER_PIXEL).text, format (POINTS_PER_PIXEL).text, self->styles->str,
      strstr (self->body->str, "\\ssgchar") != NULL ? ssg_tex_macros : "", format (width).text,
      format (height).text, self->vertices->str, self->body->str);
}
