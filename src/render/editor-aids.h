/* What the editor draws over a board: its grid, the keyboard's cursor, and an edge in the making.
 */
#pragma once

#include "render/scene.h"
#include "render/viewport.h"

/* The grid's points to each unit of the drawing. */
#define SSG_GRID_STEPS 2

typedef struct
{
  gboolean has_grid;
  SsgPoint cursor; /* this and the next are the drawing's points, or NAN */
  SsgPoint thread; /* where the edge from the anchor ends for now */
  SsgVertex anchor;
} SsgEditorAids;

void ssg_render_editor_aids (cairo_t *cr, const SsgScene *scene, const SsgViewport *viewport,
                             const SsgEditorAids *bench);
