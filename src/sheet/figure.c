#include "sheet/figure.h"

#include "core/study.h"
#include "render/render.h"

#include <math.h>

/* In points. */
#define PIXEL 0.6      /* of a board's viewport */
#define RIM 29         /* of both sides together */
#define MIN_SPACING 23 /* a typical edge */
#define MIN_HEIGHT 120

SsgFigure *
ssg_figure_new (SsgDrawing *drawing, const SsgPosition *position)
{
  SsgFigure *self = g_new0 (SsgFigure, 1);

  self->text = g_string_new (NULL);
  self->scene = ssg_scene_new (drawing, position, SSG_NONE);
  self->overlay = ssg_overlay_new (0);

  /* On paper, a band along the cheapest open route would pass for a part of the answer. */
  if (!ssg_position_is_over (position))
    g_array_set_size (self->scene->route, 0);
  return self;
}

void
ssg_figure_free (SsgFigure *self)
{
  g_free (self->heading);
  g_string_free (self->text, TRUE);
  ssg_scene_unref (self->scene);
  ssg_overlay_unref (self->overlay);
  ssg_marks_set (&self->marks, NULL);
  g_free (self);
}

void
ssg_figure_set_diagram (SsgFigure *self, SsgDiagram *diagram)
{
  guint32 n_edges = self->scene->position->board->n_edges;

  self->diagram = diagram;
  ssg_overlay_add_layer (self->overlay, &ssg_diagram_symbol, n_edges)->data = diagram;
}

void
ssg_figure_say (SsgFigure *self, const char *format, ...)
{
  va_list arguments;

  if (self->text->len > 0 && self->text->str[self->text->len - 1] != '\n')
    g_string_append_c (self->text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (self->text, format, arguments);
  va_end (arguments);
}

/* The board shows no edge numbers. Parallel edges differ at most by their weights. */
char *
ssg_figure_name_edge (const SsgFigure *self, SsgEdge edge)
{
  const SsgBoard *board = self->scene->position->board;

  if (ssg_board_get_label (board, edge) != NULL)
    return ssg_board_describe_edge (board, edge);
  return ssg_board_describe_ends (board, edge);
}

static SsgViewport
make_viewport (const SsgFigure *self, SsgPoint size)
{
  SsgViewport viewport = { .width = size.x / PIXEL,
                           .height = size.y / PIXEL,
                           .palette = ssg_palette_get_mono (),
                           .text_scale = 1.15,
                           .names_vertices = TRUE,
                           .lists_weights =
                               ssg_rules_are_weighted (self->scene->position->board->rules),
                           .marks = self->marks,
                           .overlay = self->overlay,
                           .padding = self->overlay->padding };

  ssg_viewport_fit (&viewport, self->scene->drawing);
  return viewport;
}

SsgPoint
ssg_figure_get_least_size (const SsgFigure *self)
{
  const SsgDrawing *drawing = self->scene->drawing;
  SsgBox box = ssg_box_grow (drawing->bounds, self->overlay->padding * drawing->spacing);

  /* The lines of a dual run between the edges, and need room of their own. */
  double scale = (self->overlay->dual != NULL ? 1.6 : 1) * MIN_SPACING / drawing->spacing;

  return (SsgPoint){ (box.right - box.left) * scale + RIM,
                     fmax ((box.bottom - box.top) * scale + RIM, MIN_HEIGHT) };
}

GArray *
ssg_figure_find_missing (const SsgFigure *self, SsgPoint size, guint *n_names)
{
  SsgViewport viewport = make_viewport (self, size);

  return ssg_labels_find_missing (self->scene, &viewport, n_names);
}

void
ssg_figure_draw_board (const SsgFigure *self, cairo_t *cr, SsgPoint corner, SsgPoint size)
{
  SsgViewport viewport = make_viewport (self, size);
  SsgPalette palette = *viewport.palette;
  g_autoptr (SsgLabels) labels = NULL;
  SsgCanvas canvas;

  /* The page says that solid black edges are Short's. */
  palette.trees[0] = palette.highlight;
  palette.trees[1] = palette.text;
  viewport.palette = &palette;

  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  cairo_scale (cr, PIXEL, PIXEL);
  canvas = ssg_canvas_make (cr, self->scene, &viewport);
  canvas.labels = labels = ssg_render_board (cr, self->scene, &viewport, NULL);
  if (self->diagram != NULL)
    ssg_diagram_draw_badges (self->diagram, &canvas);
  cairo_restore (cr);
}
