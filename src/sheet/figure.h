/* What fills one place on a sheet: a heading, a text, and a board in black and white. */
#pragma once

#include "render/diagram.h"
#include "render/overlay.h"

typedef struct
{
  char *heading; /* without the problem's number */
  GString *text; /* plain, in paragraphs */
  SsgScene *scene;
  SsgOverlay *overlay;
  GArray *marks;       /* or NULL */
  SsgDiagram *diagram; /* or NULL; the overlay owns it */
} SsgFigure;

/* With an empty text and overlay, and as yet no heading. */
SsgFigure *ssg_figure_new (SsgDrawing *drawing, const SsgPosition *position);
void ssg_figure_free (SsgFigure *self);

/* Takes ownership of @diagram. */
void ssg_figure_set_diagram (SsgFigure *self, SsgDiagram *diagram);

/* Goes on with the last paragraph of the text, or after a line break starts the next. */
void ssg_figure_say (SsgFigure *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* How a sheet speaks of @edge. */
char *ssg_figure_name_edge (const SsgFigure *self, SsgEdge edge);

/* In points: the smallest size at which the board can be read. */
SsgPoint ssg_figure_get_least_size (const SsgFigure *self);

/* As ssg_labels_find_missing(), for a board of that @size. */
GArray *ssg_figure_find_missing (const SsgFigure *self, SsgPoint size, guint *n_names);

void ssg_figure_draw_board (const SsgFigure *self, cairo_t *cr, SsgPoint corner, SsgPoint size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgFigure, ssg_figure_free)
