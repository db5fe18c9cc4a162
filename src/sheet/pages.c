#include "sheet/pages.h"

#include "render/marks.h"
#include "render/render.h"
#include "render/symbols.h"
#include "render/text.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <math.h>

#define N_COLUMNS 2
#define N_ROWS 3

/* In points, on A4 and Letter. Other paper gets the page scaled. */
#define MARGIN 42
#define GAP 16
#define PIXEL 0.6 /* of a board's viewport */

/* To such a pixel, at 300 to the inch. */
#define DOTS (300 * PIXEL / 72)

/* A board that is more typical edges wide or high than this gets a page of its own. */
#define MAX_ACROSS_CELL 10
#define MAX_DOWN_CELL 6.5

/* A question of more characters gets a page of its own too. */
#define MAX_QUESTION_IN_CELL 350

typedef struct
{
  double size;
  PangoWeight weight;
  int max_lines;
} TextStyle;

static const TextStyle title_style = { 16, PANGO_WEIGHT_BOLD, 1 };
static const TextStyle key_style = { 8, PANGO_WEIGHT_NORMAL, 3 };
static const TextStyle heading_style = { 9.5, PANGO_WEIGHT_BOLD, 4 };
static const TextStyle body_style = { 8.5, PANGO_WEIGHT_NORMAL, 1000 };

/* Writes plain @text at the top of @box, and takes its room from the box. */
static void
write_text (cairo_t *cr, SsgBox *box, const char *text, TextStyle style)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");
  g_autoptr (GString) line = g_string_new (text);
  int height;

  g_strdelimit (line->str, "\t\r\n", ' ');

  /* A word joiner keeps an edge's name on one line. */
  g_string_replace (line, "–", "–\u2060", 0);
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_font_description_set_absolute_size (font, style.size * PANGO_SCALE);
  pango_font_description_set_weight (font, style.weight);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  ssg_text_set_name (layout, line->str);
  pango_layout_set_width (layout, pango_units_from_double (box->right - box->left));
  pango_layout_set_height (layout, -style.max_lines);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);

  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_move_to (cr, box->left, box->top);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  pango_layout_get_size (layout, NULL, &height);
  box->top += pango_units_to_double (height) + 2;
}

/* A diagram erases its lines around the labels, which PDF cannot do. Cairo would then turn parts of
 * the page into pixels, text included. So the diagram alone becomes an image. */
static void
draw_diagram (cairo_t *cr, const SsgProblem *problem, const SsgViewport *viewport,
              SsgLabels *labels)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) ceil (viewport->width * DOTS),
                                  (int) ceil (viewport->height * DOTS));
  cairo_t *on_image = cairo_create (image);
  SsgHighlights marks = SSG_NO_HIGHLIGHTS;

  marks.diagram = problem->diagram;
  cairo_scale (on_image, DOTS, DOTS);
  ssg_render_highlights (on_image, problem->scene, viewport, labels, &marks);
  cairo_destroy (on_image);

  cairo_scale (cr, 1 / DOTS, 1 / DOTS);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (image);
}

static void
draw_board (cairo_t *cr, SsgBox box, const SsgProblem *problem, gboolean is_solved)
{
  g_autoptr (SsgLabels) labels = NULL;
  SsgPalette palette = *ssg_palette_get_mono ();
  SsgViewport viewport = { .width = (box.right - box.left) / PIXEL,
                           .height = (box.bottom - box.top) / PIXEL,
                           .palette = &palette,
                           .text_scale = 1.15,
                           .names_vertices = TRUE,
                           .marks = is_solved ? problem->trees : problem->marks,
                           .padding = is_solved ? problem->overlay->padding : 0,
                           .overlay = is_solved ? problem->overlay : NULL };

  /* The page says that solid black edges are Short's. */
  palette.trees[0] = palette.highlight;
  palette.trees[1] = palette.text;
  ssg_viewport_fit (&viewport, problem->scene->drawing);
  cairo_save (cr);
  cairo_translate (cr, box.left, box.top);
  cairo_scale (cr, PIXEL, PIXEL);
  labels = ssg_render_board (cr, problem->scene, &viewport, NULL);
  if (is_solved && problem->diagram != NULL)
    draw_diagram (cr, problem, &viewport, labels);
  cairo_restore (cr);
}

static void
draw_problem (cairo_t *cr, SsgBox box, const SsgProblem *problem, guint number, gboolean is_solved)
{
  const char *turn =
      problem->scene->position->to_move == SSG_SIDE_SHORT ? _ ("Short to move") : _ ("Cut to move");
  const char *task = problem->trees != NULL ? _ ("Two trees") : turn;
  g_autofree char *heading = g_strdup_printf ("%u. %s", number, is_solved ? problem->answer : task);

  cairo_set_source_rgb (cr, 0.5, 0.5, 0.5);
  cairo_rectangle (cr, box.left, box.top, box.right - box.left, 0.5);
  cairo_fill (cr);
  box.top += 4;
  write_text (cr, &box, heading, heading_style);
  write_text (cr, &box, is_solved ? problem->reason : problem->question, body_style);
  draw_board (cr, box, problem, is_solved);
}

static gboolean
needs_whole_page (const SsgProblem *problem)
{
  const SsgDrawing *drawing = problem->scene->drawing;

  return g_utf8_strlen (problem->question, -1) > MAX_QUESTION_IN_CELL
         || drawing->bounds.right - drawing->bounds.left > MAX_ACROSS_CELL * drawing->spacing
         || drawing->bounds.bottom - drawing->bounds.top > MAX_DOWN_CELL * drawing->spacing;
}

/* The index after the last problem of the page that starts with @first. */
static guint
find_end_of_page (const SsgSheet *self, guint first)
{
  guint end = first + 1, limit = MIN (self->problems->len, first + N_COLUMNS * N_ROWS);

  if (needs_whole_page (self->problems->pdata[first]))
    return end;
  while (end < limit && !needs_whole_page (self->problems->pdata[end]))
    end++;
  return end;
}

static guint
count_problem_pages (const SsgSheet *self)
{
  guint n_pages = 0;

  for (guint first = 0; first < self->problems->len; first = find_end_of_page (self, first))
    n_pages++;
  return n_pages;
}

guint
ssg_sheet_count_pages (const SsgSheet *self)
{
  return count_problem_pages (self) * (self->has_solutions ? 2 : 1);
}

static SsgBox
get_cell (SsgBox body, guint index)
{
  guint column = index % N_COLUMNS, row = index / N_COLUMNS;
  double width = (body.right - body.left + GAP) / N_COLUMNS;
  double height = (body.bottom - body.top) / N_ROWS;
  SsgPoint corner = { body.left + column * width, body.top + row * height };

  return (SsgBox){ corner.x, corner.y, corner.x + width - GAP, corner.y + height };
}

/* The rules, and as much of the notation as the problems from @first on need on their page. */
static void
write_rules (const SsgSheet *self, cairo_t *cr, SsgBox *box, guint first)
{
  gboolean has_bridg_it = FALSE, has_weights = FALSE, has_marks = FALSE, has_houses = FALSE;

  for (guint i = first; i < find_end_of_page (self, first); i++)
    {
      const SsgProblem *problem = self->problems->pdata[i];

      has_bridg_it |= problem->scene->drawing->bridges != NULL;
      has_weights |= ssg_rules_are_weighted (problem->scene->position->board->rules);
      has_houses |= ssg_board_has_houses (problem->scene->position->board);
      has_marks |= problem->marks != NULL;
    }
  write_text (
      cr, box,
      has_houses
          ? _ ("In turn, Short claims an edge to join all terminals, such as a power station and "
               "its houses, and Cut removes a free edge to part any two. Solid black edges are "
               "Short’s. Name an edge by its ends.")
          : _ ("In turn, Short claims an edge to join the two terminals, and Cut removes a free "
               "edge to part them. Solid black edges are Short’s. Name an edge by its ends."),
      key_style);
  if (has_bridg_it)
    write_text (cr, box, _ ("In Bridg-It, the lines between square posts are Cut’s."), key_style);
  if (has_weights)
    write_text (cr, box,
                _ ("A number on an edge is its cost. Short wants a cheap route, and Cut wants it "
                   "to be expensive."),
                key_style);
  if (has_marks)
    write_text (cr, box, ssg_marks_get_mono_key (), key_style);
}

/* Writes what stands above and below the problems, and returns the room for those. The solutions
 * count their pages afresh, since they are handed out apart. */
static SsgBox
draw_frame (const SsgSheet *self, cairo_t *cr, SsgPaper paper, guint page, guint first,
            gboolean is_solved)
{
  SsgBox body = { MARGIN, MARGIN, paper.width - MARGIN, paper.height - MARGIN };
  g_autofree char *title =
      is_solved ? g_strdup_printf (_ ("Solutions: %s"), self->title) : g_strdup (self->title);
  g_autofree char *footer =
      g_strdup_printf (_ ("Page %u of %u"), page + 1, count_problem_pages (self));

  write_text (cr, &body, title, title_style);
  if (is_solved)
    write_text (cr, &body,
                _ ("The move is the outlined edge. Black discs are Short’s moves, and numbered "
                   "squares are Cut’s."),
                key_style);
  else
    write_rules (self, cr, &body, first);
  write_text (cr, &(SsgBox){ body.left, body.bottom, body.right, paper.height }, footer, key_style);
  body.top += 6;
  return body;
}

void
ssg_sheet_draw_page (const SsgSheet *self, cairo_t *cr, SsgPaper paper, guint page)
{
  double scale = fmin (paper.width / SSG_PAPER_A4.width, paper.height / SSG_PAPER_LETTER.height);
  guint n_pages = count_problem_pages (self), first = 0;
  gboolean is_solved = page >= n_pages;
  SsgBox body;

  g_return_if_fail (page < ssg_sheet_count_pages (self));

  if (is_solved)
    page -= n_pages;
  for (guint i = 0; i < page; i++)
    first = find_end_of_page (self, first);

  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  body = draw_frame (self, cr, (SsgPaper){ paper.width / scale, paper.height / scale }, page, first,
                     is_solved);
  for (guint i = first; i < find_end_of_page (self, first); i++)
    {
      const SsgProblem *problem = self->problems->pdata[i];

      draw_problem (cr, needs_whole_page (problem) ? body : get_cell (body, i - first), problem,
                    i + 1, is_solved);
    }
  cairo_restore (cr);
}

static cairo_status_t
collect (void *out, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (out, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
ssg_sheet_write_pdf (const SsgSheet *self, SsgPaper paper, GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (GByteArray) out = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (collect, out, paper.width, paper.height);
  cairo_t *cr = cairo_create (surface);
  guint n_pages = ssg_sheet_count_pages (self);
  cairo_status_t status;

  for (guint page = 0; page < n_pages && !g_cancellable_is_cancelled (cancellable); page++)
    {
      ssg_sheet_draw_page (self, cr, paper, page);
      cairo_show_page (cr);
    }
  status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (status != CAIRO_STATUS_SUCCESS)
    return ssg_fail_null (error, _ ("the sheet could not be drawn: %s"),
                          cairo_status_to_string (status));
  return g_byte_array_free_to_bytes (g_steal_pointer (&out));
}
