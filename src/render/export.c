#include "render/export.h"

#include "render/marks.h"
#include "render/render.h"
#include "render/symbols.h"
#include "render/tikz.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 20
#define TITLE_SIZE 20
#define TEXT_SIZE 14
#define LINE_HEIGHT 22
#define SAMPLE_WIDTH 46
#define MAX_TITLE_LINES 3

/* A longer list of the weights without room would dwarf the board. */
#define MAX_LISTED_WEIGHTS 2000

/* By SsgPictureFormat. Cairo draws within 2²³ pixels, and its images end at 2¹⁵. Acrobat shows no
 * more of a page than 200 inches, and TeX knows no number above 16,383. */
static const guint max_heights[] = { 8000000, 14400, 32767, 16000 };

/* pdfLaTeX has some 3 million words of memory to spare, and needs up to 1.4 for each byte. */
#define MAX_TIKZ_MEGABYTES 2u

const char *const ssg_picture_keywords[] = { "svg", "pdf", "png", "tex", NULL };

guint
ssg_picture_get_usual_width (SsgPictureFormat format)
{
  return format == SSG_PICTURE_TIKZ ? 490 : 960;
}

/* Shows wrapped @text from @top down, and returns where it ends. */
static double
write_text (const SsgCanvas *canvas, const char *text, double size, PangoWeight weight, double top)
{
  g_autoptr (PangoLayout) layout = ssg_canvas_new_layout (canvas, size, weight);
  int height;

  pango_layout_set_text (layout, text, -1);
  pango_layout_set_single_paragraph_mode (layout, FALSE);
  pango_layout_set_width (layout, (int) (canvas->viewport->width - 2 * MARGIN) * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  if (size == TITLE_SIZE)
    {
      pango_layout_set_height (layout, -MAX_TITLE_LINES);
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    }
  pango_layout_get_pixel_size (layout, NULL, &height);
  ssg_canvas_show_text_at (canvas, layout, (SsgPoint){ MARGIN, top }, canvas->palette->text);
  return top + height;
}

static double
write_remark (const SsgCanvas *canvas, const char *text, double top)
{
  return write_text (canvas, text, 0.85 * TEXT_SIZE, PANGO_WEIGHT_NORMAL, top) + MARGIN / 2.0;
}

static double
write_heading (const SsgCanvas *canvas, const char *text, double size, double top)
{
  g_autofree char *line = g_strdelimit (g_strdup (text), "\t\r\n", ' ');

  ssg_canvas_begin_part (canvas, size == TITLE_SIZE ? "title" : "heading", NULL);
  return write_text (canvas, line, size, PANGO_WEIGHT_BOLD, top);
}

/* Entries run on from left to right. One that is wider than the page wraps. */
static double
write_keys (const SsgCanvas *canvas, const SsgKey *keys, guint n_keys, double top)
{
  g_autoptr (PangoLayout) layout = ssg_canvas_new_layout (canvas, TEXT_SIZE, PANGO_WEIGHT_NORMAL);
  double right = canvas->viewport->width - MARGIN, bottom = top;
  SsgPoint pen = { MARGIN, top };

  ssg_canvas_begin_part (canvas, "legend", NULL);
  pango_layout_set_width (layout, (int) (right - MARGIN - SAMPLE_WIDTH - 4) * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  for (const SsgKey *key = keys; key < keys + n_keys; key++)
    {
      int width, height;
      double gap;

      if (key->symbol->needs_pointer)
        continue;

      pango_layout_set_text (layout, key->meaning, -1);
      pango_layout_get_pixel_size (layout, &width, &height);
      gap = (LINE_HEIGHT - (double) height / pango_layout_get_line_count (layout)) / 2;
      if (pen.x + SAMPLE_WIDTH + 4 + width > right)
        pen = (SsgPoint){ MARGIN, bottom };
      ssg_symbol_draw_sample (
          canvas->cr, canvas->palette, key->symbol,
          (SsgBox){ pen.x, pen.y + 2, pen.x + SAMPLE_WIDTH, pen.y + LINE_HEIGHT - 2 });
      ssg_canvas_show_text_at (canvas, layout, (SsgPoint){ pen.x + SAMPLE_WIDTH + 4, pen.y + gap },
                               canvas->palette->text);
      pen.x += SAMPLE_WIDTH + width + MARGIN;
      bottom = fmax (bottom, pen.y + height + 2 * gap);
    }
  return bottom + MARGIN / 2.0;
}

static double
write_caption (const SsgCanvas *canvas, const SsgCaption *caption, double top)
{
  top = write_heading (canvas, caption->finding, TEXT_SIZE, top) + 4;
  return write_keys (canvas, caption->keys, caption->n_keys, top);
}

static double
write_legend (const SsgCanvas *canvas, double top)
{
  const SsgOverlay *overlay = canvas->viewport->overlay;

  if (canvas->viewport->marks != NULL && ssg_marks_step_aside (canvas->viewport))
    top = write_remark (canvas,
                        _ ("A short stroke beside an edge is a mark, and no part of a tree."), top);
  if (canvas->palette->is_mono && canvas->viewport->marks != NULL)
    top = write_remark (canvas, ssg_marks_get_mono_key (), top);
  if (canvas->palette->is_mono && canvas->viewport->sketch != NULL)
    top = write_remark (canvas, _ ("The red tree has solid lines, and the green one dashed lines."),
                        top);
  if (canvas->scene->route->len > 0 && !ssg_position_is_over (canvas->scene->position))
    top = write_keys (canvas, &(SsgKey){ &ssg_route_symbol, _ ("The cheapest route still open") },
                      1, top);
  for (guint i = 0; overlay != NULL && i < overlay->n_captions; i++)
    if (overlay->captions[i].finding != NULL)
      top = write_caption (canvas, &overlay->captions[i], top);
  return top;
}

static void
draw_board (const SsgCanvas *canvas, double top)
{
  SsgTikz *tikz = ssg_tikz_get (canvas->cr);
  g_autoptr (SsgLabels) labels = NULL;

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, 0, top);
  if (tikz != NULL)
    ssg_tikz_set_board (tikz, canvas->drawing, canvas->viewport);
  labels = ssg_render_board (canvas->cr, canvas->scene, canvas->viewport, NULL);
  ssg_render_highlights (canvas->cr, canvas->scene, canvas->viewport, labels, &SSG_NO_HIGHLIGHTS);
  cairo_restore (canvas->cr);
}

typedef struct
{
  const SsgScene *scene;
  SsgPictureStyle style;
  SsgViewport viewport;
  guint n_missing; /* the weights without room */
  char *missing;   /* a sentence on those, or NULL */
  char *joined;    /* the note of the style, once it runs on; or NULL */
} Page;

static void
page_free (Page *self)
{
  g_free (self->missing);
  g_free (self->joined);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Page, page_free)

/* Returns the height. Without @with_board it only measures. */
static double
draw_page (cairo_t *cr, const Page *page, gboolean with_board)
{
  const SsgScene *scene = page->scene;
  const SsgViewport *viewport = &page->viewport;
  const SsgPictureStyle *style = &page->style;
  SsgCanvas canvas = ssg_canvas_make (cr, scene, viewport);
  double top = 0;

  if (canvas.board->title != NULL && !style->is_plain)
    top = write_heading (&canvas, canvas.board->title, TITLE_SIZE, MARGIN);
  if (with_board)
    draw_board (&canvas, top);
  top += viewport->height;

  if (page->missing != NULL)
    {
      ssg_canvas_begin_part (&canvas, "weights", NULL);
      top = write_remark (&canvas, page->missing, top);
    }
  if (style->shows_turn && !ssg_position_is_over (scene->position))
    {
      gboolean is_shorts = scene->position->to_move == SSG_SIDE_SHORT;

      top = write_heading (&canvas, is_shorts ? _ ("Short to move") : _ ("Cut to move"), TEXT_SIZE,
                           top);
      top += MARGIN / 2.0;
    }
  if (style->note != NULL && !style->is_plain)
    {
      ssg_canvas_begin_part (&canvas, "note", NULL);
      top = write_text (&canvas, style->note, TEXT_SIZE, PANGO_WEIGHT_NORMAL, top) + MARGIN / 2.0;
    }
  return ceil (style->is_plain ? top : write_legend (&canvas, top));
}

static double
get_padding (const SsgPictureStyle *style)
{
  return style->overlay != NULL ? style->overlay->padding : 0;
}

static gboolean
names_vertices (const SsgPictureStyle *style)
{
  return (style->note != NULL && !style->is_plain)
         || (style->overlay != NULL && style->overlay->names_vertices);
}

static SsgViewport
make_viewport (const SsgDrawing *drawing, const SsgPictureStyle *style, double padding,
               gboolean has_names)
{
  SsgViewport viewport = { .width = style->width,
                           .height = 0.8 * style->width,
                           .palette = style->is_mono ? ssg_palette_get_mono ()
                                                     : ssg_palette_get (FALSE, FALSE),
                           .text_scale = 1,
                           .show_names = style->show_names,
                           .names_vertices = has_names,
                           .lists_weights = ssg_rules_are_weighted (drawing->board->rules),
                           .marks = style->marks,
                           .sketch = style->sketch,
                           .overlay = style->overlay,
                           .padding = padding };
  SsgBox bounds = ssg_viewport_get_bounds (&viewport, drawing);

  ssg_viewport_fit (&viewport, drawing);
  viewport.height = ceil ((bounds.bottom - bounds.top) * viewport.scale
                          + 2 * ssg_viewport_get_margin (&viewport));
  return viewport;
}

static void
count_missing (Page *self)
{
  g_free (self->missing);
  self->missing = g_strdup_printf (
      _ ("Weights without room on the board: %u in all. A wider picture shows more."),
      self->n_missing);
}

static void
list_missing (Page *self)
{
  g_autoptr (GArray) edges = ssg_labels_find_missing (self->scene, &self->viewport, NULL);

  self->n_missing = edges->len;
  if (edges->len > MAX_LISTED_WEIGHTS)
    count_missing (self);
  else if (edges->len > 0)
    self->missing = ssg_labels_describe_missing (self->scene->position->board, edges);
}

static Page *
page_new (const SsgScene *scene, const SsgPictureStyle *style, double padding, gboolean has_names)
{
  Page *self = g_new0 (Page, 1);

  self->scene = scene;
  self->style = *style;
  self->viewport = make_viewport (scene->drawing, style, padding, has_names);
  if (self->viewport.lists_weights)
    list_missing (self);
  return self;
}

static double
measure_page (const Page *page)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (surface);
  double height = draw_page (cr, page, FALSE);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return height;
}

/* Returns the page's height, or 0 if that is too much for the format. A note with too many lines is
 * first made to run on, with a ¶ for each break, and then a list of weights gives way to their
 * number. */
static double
fit_page (Page *page, GError **error)
{
  SsgPictureStyle *style = &page->style;
  double height = measure_page (page);
  guint limit = max_heights[style->format];

  if (height > limit && style->note != NULL)
    {
      g_autoptr (GRegex) breaks = g_regex_new ("\\R\\s*", 0, 0, NULL);

      style->note = page->joined =
          g_regex_replace_literal (breaks, style->note, -1, 0, " ¶ ", 0, NULL);
      height = measure_page (page);
    }
  if (height > limit && page->missing != NULL)
    {
      count_missing (page);
      height = measure_page (page);
    }
  if (height <= limit)
    return height;
  g_set_error (error, SSG_ERROR, SSG_ERROR_LIMIT,
               _ ("with its note, the picture would be %.0f high, and the limit for .%s is %u; "
                  "choose another width or .svg, or leave the note out"),
               height, ssg_picture_keywords[style->format], limit);
  return 0;
}

static cairo_status_t
collect (void *out, const unsigned char *data, unsigned int length)
{
  g_string_append_len (out, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
surface_new (SsgPictureFormat format, double width, double height, GString *out)
{
  cairo_surface_t *surface;

  if (format == SSG_PICTURE_PNG)
    return cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) width, (int) height);
  if (format == SSG_PICTURE_TIKZ)
    return cairo_recording_surface_create (CAIRO_CONTENT_COLOR, NULL);
  if (format == SSG_PICTURE_PDF)
    return cairo_pdf_surface_create_for_stream (collect, out, width, height);

  surface = cairo_svg_surface_create_for_stream (collect, out, width, height);
  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  return surface;
}

static void
paint_page (cairo_t *cr, const Page *page, double height)
{
  cairo_rectangle (cr, 0, 0, page->viewport.width, height);
  ssg_colour_use (cr, page->viewport.palette->background, 1);
  cairo_fill (cr);
  draw_page (cr, page, TRUE);
}

/* Frees @cr and its @surface, which completes the file. */
static gboolean
finish (cairo_t *cr, cairo_surface_t *surface, cairo_status_t status, GError **error)
{
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, SSG_ERROR, SSG_ERROR_LIMIT, _ ("the picture could not be drawn: %s"),
                 cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}

static GBytes *
write_picture (const Page *page, double height, GError **error)
{
  const SsgViewport *viewport = &page->viewport;
  const SsgPictureStyle *style = &page->style;
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (GString) texts = g_string_new (NULL);
  cairo_surface_t *surface = surface_new (style->format, viewport->width, height, out);
  cairo_t *cr = cairo_create (surface);
  SsgTikz *tikz = style->format == SSG_PICTURE_TIKZ ? ssg_tikz_attach (cr) : NULL;
  cairo_status_t status;

  /* Cairo would write outlines, which can be neither searched nor edited. */
  if (style->format == SSG_PICTURE_SVG)
    ssg_canvas_divert_text (cr, texts);
  paint_page (cr, page, height);

  status = cairo_status (cr);
  if (status == CAIRO_STATUS_SUCCESS && style->format == SSG_PICTURE_PNG)
    status = cairo_surface_write_to_png_stream (surface, collect, out);
  if (tikz != NULL)
    ssg_tikz_finish (tikz, viewport->width, height, out);
  if (!finish (cr, surface, status, error))
    return NULL;
  if (style->format == SSG_PICTURE_TIKZ && out->len > (gsize) MAX_TIKZ_MEGABYTES * 1000000)
    return ssg_fail_null (error,
                          _ ("the picture would be %.1f MB of TikZ, too much for the memory of "
                             "pdfLaTeX; the limit is %u MB, so choose .pdf"),
                          ceil (out->len / 1e5) / 10, MAX_TIKZ_MEGABYTES);

  if (style->format == SSG_PICTURE_SVG)
    g_string_insert (out, g_strrstr (out->str, "</svg>") - out->str, texts->str);
  return g_string_free_to_bytes (g_steal_pointer (&out));
}

GBytes *
ssg_export_picture (const SsgScene *scene, const SsgPictureStyle *style, GError **error)
{
  g_autoptr (Page) page = page_new (scene, style, get_padding (style), names_vertices (style));
  double height = fit_page (page, error);

  return height > 0 ? write_picture (page, height, error) : NULL;
}

void
ssg_slide_clear (gpointer self)
{
  SsgSlide *slide = self;

  ssg_scene_unref (slide->scene);
  g_clear_pointer (&slide->style.overlay, ssg_overlay_unref);
  g_clear_pointer (&slide->style.sketch, ssg_sketch_unref);
}

/* All have the room that any view needs around the board, and the names if any has them. */
static GPtrArray *
make_pages (const GArray *slides)
{
  const SsgSlide *first = (gconstpointer) slides->data, *end = first + slides->len;
  GPtrArray *pages = g_ptr_array_new_with_free_func ((GDestroyNotify) page_free);
  gboolean has_names = FALSE;
  double padding = 0;

  for (const SsgSlide *slide = first; slide < end; slide++)
    {
      padding = fmax (padding, get_padding (&slide->style));
      has_names |= names_vertices (&slide->style);
    }
  for (const SsgSlide *slide = first; slide < end; slide++)
    {
      Page *page = page_new (slide->scene, &slide->style, padding, has_names);

      page->style.format = SSG_PICTURE_PDF;
      g_ptr_array_add (pages, page);
    }
  return pages;
}

GBytes *
ssg_export_slides (const GArray *slides, GError **error)
{
  g_autoptr (GPtrArray) pages = make_pages (slides);
  g_autoptr (GString) out = g_string_new (NULL);
  cairo_surface_t *surface;
  cairo_t *cr;
  double height = 0;

  /* All pages are as high as the highest, so that the board stays in place in a slide show. */
  for (guint i = 0; i < pages->len; i++)
    {
      double needed = fit_page (pages->pdata[i], error);

      if (needed == 0)
        return NULL;
      height = fmax (height, needed);
    }

  surface =
      surface_new (SSG_PICTURE_PDF, g_array_index (slides, SsgSlide, 0).style.width, height, out);
  cr = cairo_create (surface);
  for (guint i = 0; i < pages->len; i++)
    {
      paint_page (cr, pages->pdata[i], height);
      cairo_show_page (cr);
    }

  if (!finish (cr, surface, cairo_status (cr), error))
    return NULL;
  return g_string_free_to_bytes (g_steal_pointer (&out));
}
