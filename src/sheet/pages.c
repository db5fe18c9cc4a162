/* A page has six cells. Each figure takes the first of these that holds its text, and its board
 * with all labels: a cell, a row, two rows, or the page. A text that is longer still goes on
 * overleaf.
 *
 * All is laid out in points on A4. Other paper gets the page scaled. */
#include "sheet/pages.h"

#include "render/labels.h"
#include "render/marks.h"
#include "render/text.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <math.h>

#define N_COLUMNS 2
#define N_ROWS 3
#define N_CELLS (N_COLUMNS * N_ROWS)

#define MARGIN 42
#define GAP 16
#define WIDTH (SSG_PAPER_A4.width - 2 * MARGIN)
#define BOTTOM (SSG_PAPER_A4.height - MARGIN)
#define CELL_WIDTH ((WIDTH + GAP) / N_COLUMNS - GAP)
#define RULE_HEIGHT 4
#define TEXT_GAP 2

/* Of a page, for a large board whose text may have to go on a page before it. */
#define LARGE_SHARE 0.8

typedef struct
{
  double size;
  PangoWeight weight;
  int max_lines; /* 0 for no limit */
} TextStyle;

static const TextStyle title_style = { 16, PANGO_WEIGHT_BOLD, 3 };
static const TextStyle key_style = { 8, PANGO_WEIGHT_NORMAL, 0 };
static const TextStyle heading_style = { 9.5, PANGO_WEIGHT_BOLD, 0 };
static const TextStyle body_style = { 8.5, PANGO_WEIGHT_NORMAL, 0 };

/* A figure, or as much of it as one page holds. */
typedef struct
{
  const SsgFigure *figure;
  char *heading, *text;
  guint first_line, end_line; /* of the text */
  SsgPoint size;              /* of the board; it has no height if it comes later */
  guint cell;                 /* at its top left, counted through all pages of its part */
} Slot;

/* The problems, or the solutions. Each counts its own pages, since they are handed out apart. */
typedef struct
{
  char *title;
  GString *key;
  double row_height;
  GArray *slots;
  guint n_cells; /* up to the end of the last slot */
} Part;

struct SsgPages
{
  Part parts[2];
};

static PangoLayout *
layout_new (const char *text, TextStyle style, double width)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");
  g_autoptr (GString) joined = g_string_new (text);
  PangoLayout *layout = pango_layout_new (context);

  g_object_unref (context);

  /* A word joiner keeps an edge's name on one line. */
  g_string_replace (joined, "–", "–\u2060", 0);
  pango_font_description_set_absolute_size (font, style.size * PANGO_SCALE);
  pango_font_description_set_weight (font, style.weight);
  pango_layout_set_font_description (layout, font);
  ssg_text_unhint (layout);
  ssg_text_set_name (layout, joined->str);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  if (style.max_lines > 0)
    {
      pango_layout_set_height (layout, -style.max_lines);
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    }
  return layout;
}

static double
measure (const char *text, TextStyle style, double width)
{
  g_autoptr (PangoLayout) layout = layout_new (text, style, width);
  int height;

  pango_layout_get_size (layout, NULL, &height);
  return pango_units_to_double (height) + TEXT_GAP;
}

static double
get_line_height (PangoLayoutIter *iter)
{
  int top, bottom;

  pango_layout_iter_get_line_yrange (iter, &top, &bottom);
  return pango_units_to_double (bottom - top);
}

/* Laying out. */

static void
slot_clear (gpointer slot)
{
  g_free (((Slot *) slot)->heading);
  g_free (((Slot *) slot)->text);
}

/* Copies the texts of @slot. It takes one cell, or else whole rows. */
static void
add_slot (Part *self, Slot slot, guint n_cells)
{
  if (n_cells > 1 && self->n_cells % N_COLUMNS > 0)
    self->n_cells += N_COLUMNS - self->n_cells % N_COLUMNS;
  if (self->n_cells % N_CELLS + n_cells > N_CELLS)
    self->n_cells += N_CELLS - self->n_cells % N_CELLS;
  slot.heading = g_strdup (slot.heading);
  slot.text = g_strdup (slot.text);
  slot.cell = self->n_cells;
  self->n_cells += n_cells;
  g_array_append_val (self->slots, slot);
}

/* What @n_rows leave below the heading of @slot. */
static double
get_room (const Part *self, const Slot *slot, guint n_rows)
{
  return n_rows * self->row_height - RULE_HEIGHT
         - measure (slot->heading, heading_style, slot->size.x);
}

static gboolean
try_cells (Part *self, Slot slot, guint n_cells)
{
  SsgPoint least = ssg_figure_get_least_size (slot.figure);
  g_autoptr (GArray) weights = NULL;
  guint n_names;

  slot.size.x = n_cells == 1 ? CELL_WIDTH : WIDTH;
  slot.size.y = get_room (self, &slot, MAX (n_cells / N_COLUMNS, 1))
                - measure (slot.text, body_style, slot.size.x);
  if (slot.size.x < least.x || slot.size.y < least.y)
    return FALSE;

  weights = ssg_figure_find_missing (slot.figure, slot.size, &n_names);
  if (weights->len > 0 || n_names > 0)
    return FALSE;
  add_slot (self, slot, n_cells);
  return TRUE;
}

/* Gives the text as many pages as it needs, of which the last has the board. */
static void
add_pages (Part *self, Slot slot, double room)
{
  g_autoptr (PangoLayout) layout = layout_new (slot.text, body_style, WIDTH);
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (layout);
  Slot part = slot;
  double used = TEXT_GAP;

  part.size.y = 0;
  part.end_line = 0;
  do
    {
      if (used + get_line_height (iter) > room)
        {
          add_slot (self, part, N_CELLS);
          part.first_line = part.end_line;
          used = TEXT_GAP;
        }
      used += get_line_height (iter);
      part.end_line++;
    }
  while (pango_layout_iter_next_line (iter));

  if (used + slot.size.y > room + 0.5)
    {
      add_slot (self, part, N_CELLS);
      part.first_line = part.end_line;
    }
  part.size = slot.size;
  add_slot (self, part, N_CELLS);
}

static void
add_figure (Part *self, const SsgFigure *figure, guint number)
{
  g_autofree char *heading = g_strdup_printf ("%u. %s", number, figure->heading);
  g_autofree char *text = NULL;
  g_autoptr (GArray) weights = NULL;
  Slot slot = { figure, heading, figure->text->str, 0, G_MAXUINT, .size.x = WIDTH };
  double room;

  for (guint n_cells = 1; n_cells <= N_CELLS; n_cells += n_cells == 1 ? 1 : N_COLUMNS)
    if (try_cells (self, slot, n_cells))
      return;

  room = get_room (self, &slot, N_ROWS);
  slot.size.y = fmin (3 * ssg_figure_get_least_size (figure).y, LARGE_SHARE * room);
  weights = ssg_figure_find_missing (figure, slot.size, NULL);
  if (weights->len > 0)
    {
      g_autofree char *list = ssg_labels_describe_missing (figure->scene->position->board, weights);

      slot.text = text = g_strjoin ("\n", slot.text, list, NULL);
    }
  add_pages (self, slot, room);
}

/* The rules or the notation, as far as these @figures need them. */
static GString *
key_new (const GPtrArray *figures, gboolean is_solved)
{
  gboolean has_bridg_it = FALSE, has_weights = FALSE, has_marks = FALSE, has_houses = FALSE;
  GString *key = g_string_new (NULL);

  for (guint i = 0; i < figures->len; i++)
    {
      const SsgFigure *figure = figures->pdata[i];

      has_bridg_it |= figure->scene->drawing->bridges != NULL;
      has_weights |= ssg_rules_are_weighted (figure->scene->position->board->rules);
      has_houses |= ssg_board_has_houses (figure->scene->position->board);
      has_marks |= figure->marks != NULL;
    }
  if (is_solved)
    g_string_append (key, _ ("An outlined edge is the first move. Solid black edges are Short’s. "
                             "Numbered discs are Short’s "
                             "moves, and numbered squares are Cut’s. Where a proof calls for no "
                             "reply, any move will do."));
  else
    g_string_append (
        key,
        has_houses
            ? _ ("In turn, Short claims an edge to join all terminals, such as a power station and "
                 "its houses, and Cut removes a free edge to part any two. Solid black edges are "
                 "Short’s. Name an edge by its ends.")
            : _ ("In turn, Short claims an edge to join the two terminals, and Cut removes a free "
                 "edge to part them. Solid black edges are Short’s. Name an edge by its ends."));
  if (has_bridg_it)
    g_string_append_printf (key, " %s",
                            _ ("In Bridg-It, the lines between square posts are Cut’s."));
  if (has_weights && !is_solved)
    g_string_append_printf (key, " %s",
                            _ ("A number on an edge is its cost. Short pays only for the edges of "
                               "its cheapest route, and Cut wants that to be expensive. Unless a "
                               "problem says otherwise, play ends once the terminals are joined."));
  if (has_marks)
    g_string_append_printf (key, " %s", ssg_marks_get_mono_key ());
  return key;
}

static void
lay_out (Part *self, const SsgSheet *sheet, gboolean is_solved)
{
  g_autoptr (GPtrArray) figures = g_ptr_array_new ();
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint number = 1; number <= sheet->problems->len && (sheet->has_solutions || !is_solved);
       number++)
    {
      const SsgProblem *problem = sheet->problems->pdata[number - 1];

      if (is_solved)
        g_ptr_array_extend (figures, problem->own_answer, NULL, NULL);
      g_ptr_array_add (figures, is_solved ? problem->solution.figure : problem->question);
      while (numbers->len < figures->len)
        g_array_append_val (numbers, number);
    }

  self->title =
      is_solved ? g_strdup_printf (_ ("Solutions: %s"), sheet->title) : g_strdup (sheet->title);
  g_strdelimit (self->title, "\t\r\n", ' ');
  self->key = key_new (figures, is_solved);
  self->row_height = (BOTTOM - MARGIN - measure (self->title, title_style, WIDTH)
                      - measure (self->key->str, key_style, WIDTH) - RULE_HEIGHT)
                     / N_ROWS;
  self->slots = g_array_new (FALSE, FALSE, sizeof (Slot));
  g_array_set_clear_func (self->slots, slot_clear);
  for (guint i = 0; i < figures->len; i++)
    add_figure (self, figures->pdata[i], g_array_index (numbers, guint, i));
}

SsgPages *
ssg_pages_new (const SsgSheet *sheet)
{
  SsgPages *self = g_new0 (SsgPages, 1);

  lay_out (&self->parts[0], sheet, FALSE);
  lay_out (&self->parts[1], sheet, TRUE);
  return self;
}

void
ssg_pages_free (SsgPages *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->parts); i++)
    {
      g_free (self->parts[i].title);
      g_string_free (self->parts[i].key, TRUE);
      g_array_unref (self->parts[i].slots);
    }
  g_free (self);
}

static guint
count_pages (const Part *part)
{
  return (part->n_cells + N_CELLS - 1) / N_CELLS;
}

guint
ssg_pages_count (const SsgPages *self)
{
  return count_pages (&self->parts[0]) + count_pages (&self->parts[1]);
}

/* Drawing. */

/* Shows the lines of @layout from @first up to @end at the @pen, and moves that below them. */
static void
write_lines (cairo_t *cr, SsgPoint *pen, PangoLayout *layout, guint first, guint end)
{
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (layout);
  guint line = 0;

  cairo_set_source_rgb (cr, 0, 0, 0);
  do
    if (line >= first)
      {
        PangoRectangle box;

        pango_layout_iter_get_line_extents (iter, NULL, &box);
        cairo_move_to (cr, pen->x + pango_units_to_double (box.x),
                       pen->y
                           + pango_units_to_double (pango_layout_iter_get_baseline (iter) - box.y));
        pango_cairo_show_layout_line (cr, pango_layout_iter_get_line_readonly (iter));
        pen->y += get_line_height (iter);
      }
  while (++line < end && pango_layout_iter_next_line (iter));
  cairo_new_path (cr);
  pen->y += TEXT_GAP;
}

static void
write_text (cairo_t *cr, SsgPoint *pen, const char *text, TextStyle style, double width)
{
  g_autoptr (PangoLayout) layout = layout_new (text, style, width);

  write_lines (cr, pen, layout, 0, G_MAXUINT);
}

static void
draw_slot (const Part *self, cairo_t *cr, const Slot *slot)
{
  g_autoptr (PangoLayout) layout = layout_new (slot->text, body_style, slot->size.x);
  guint column = slot->cell % N_COLUMNS, row = slot->cell % N_CELLS / N_COLUMNS;
  SsgPoint pen = { MARGIN + column * (CELL_WIDTH + GAP),
                   BOTTOM - (N_ROWS - row) * self->row_height };

  cairo_set_source_rgb (cr, 0.5, 0.5, 0.5);
  cairo_rectangle (cr, pen.x, pen.y, slot->size.x, 0.5);
  cairo_fill (cr);
  pen.y += RULE_HEIGHT;
  write_text (cr, &pen, slot->heading, heading_style, slot->size.x);
  write_lines (cr, &pen, layout, slot->first_line, slot->end_line);
  if (slot->size.y > 0)
    ssg_figure_draw_board (slot->figure, cr, pen, slot->size);
}

static void
draw_page (const Part *self, cairo_t *cr, guint page)
{
  g_autofree char *footer = g_strdup_printf (_ ("Page %u of %u"), page + 1, count_pages (self));
  SsgPoint pen = { MARGIN, MARGIN };

  write_text (cr, &pen, self->title, title_style, WIDTH);
  write_text (cr, &pen, self->key->str, key_style, WIDTH);
  for (guint i = 0; i < self->slots->len; i++)
    if (g_array_index (self->slots, Slot, i).cell / N_CELLS == page)
      draw_slot (self, cr, &g_array_index (self->slots, Slot, i));
  write_text (cr, &(SsgPoint){ MARGIN, BOTTOM }, footer, key_style, WIDTH);
}

void
ssg_pages_draw (const SsgPages *self, cairo_t *cr, SsgPaper paper, guint page)
{
  double scale = fmin (paper.width / SSG_PAPER_A4.width, paper.height / SSG_PAPER_A4.height);
  guint n_unsolved = count_pages (&self->parts[0]);

  g_return_if_fail (page < ssg_pages_count (self));

  cairo_save (cr);
  cairo_translate (cr, (paper.width - scale * SSG_PAPER_A4.width) / 2, 0);
  cairo_scale (cr, scale, scale);
  if (page < n_unsolved)
    draw_page (&self->parts[0], cr, page);
  else
    draw_page (&self->parts[1], cr, page - n_unsolved);
  cairo_restore (cr);
}

static cairo_status_t
collect (void *out, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (out, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
ssg_pages_write_pdf (const SsgPages *self, SsgPaper paper, GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (GByteArray) out = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (collect, out, paper.width, paper.height);
  cairo_t *cr = cairo_create (surface);
  guint n_pages = ssg_pages_count (self);
  cairo_status_t status;

  for (guint page = 0; page < n_pages && !g_cancellable_is_cancelled (cancellable); page++)
    {
      ssg_pages_draw (self, cr, paper, page);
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
