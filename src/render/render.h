/* Draws a scene. The window and exported pictures share this path. */
#pragma once

#include "render/diagram.h"
#include "render/labels.h"
#include "render/sign.h"
#include "render/witness.h"

/* Everything that changes only with the position or the viewport, on a transparent ground.
 * Cancelling leaves the picture unfinished. */
SsgLabels *ssg_render_board (cairo_t *cr, const SsgScene *scene, const SsgViewport *viewport,
                             GCancellable *cancellable);

/* What comes and goes on top of the board. An edge is SSG_NONE for none. */
typedef struct
{
  SsgEdge hint;
  SsgEdge preview;                   /* the move under the pointer */
  SsgEdge focus;                     /* where the keyboard is; in a draft, the selection */
  SsgEdge pointed;                   /* picked out from elsewhere, such as the move list */
  const SsgExplanation *explanation; /* of the overlay, or NULL; it takes the hint's place */
  SsgVertex vertices[2];             /* one that is chosen, and one under the pointer */
  const SsgDiagram *diagram;         /* or NULL */
  SsgTool tool;                      /* that the preview and the focus would use */
  const SsgWitness *witness;         /* or NULL */
  SsgSign sign;
  SsgEdge signed_edge;
  double sign_progress;
} SsgHighlights;

#define SSG_NO_HIGHLIGHTS                                                                          \
  ((SsgHighlights){ SSG_NONE, SSG_NONE, SSG_NONE, SSG_NONE, .vertices = { SSG_NONE, SSG_NONE } })

/* For an explanation: strokes the @line of @edge with @band, beneath the vertices and labels. */
void ssg_render_reply (const SsgCanvas *canvas, SsgEdge edge, const SsgCurve *line,
                       SsgPainter band);

/* Draws @highlights and the last move's marker, at a cost that does not depend on the board's size.
 * @labels are those of the board underneath, or NULL. */
void ssg_render_highlights (cairo_t *cr, const SsgScene *scene, const SsgViewport *viewport,
                            SsgLabels *labels, const SsgHighlights *highlights);

/* The grid's points to each unit of the drawing. */
#define SSG_GRID_STEPS 2

/* What the editor draws over a board: its grid, the keyboard's cursor, and an edge in the making.
 */
typedef struct
{
  gboolean has_grid;
  SsgPoint cursor; /* this and the next are the drawing's points, or NAN */
  SsgPoint thread; /* where the edge from the anchor ends for now */
  SsgVertex anchor;
} SsgEditorAids;

void ssg_render_editor_aids (cairo_t *cr, const SsgScene *scene, const SsgViewport *viewport,
                             const SsgEditorAids *aids);
