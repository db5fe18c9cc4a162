/* Cut's own board: a vertex for each face of a drawing, and an edge across each of its edges. To
 * part the terminals is to join the dual's vertices 0 and 1. It never changes once it is made. */
#pragma once

#include "core/position.h"
#include "drawing/drawing.h"

/* How far the dual reaches beyond the drawing, as a share of its spacing. */
#define SSG_DUAL_REACH 0.35

typedef struct
{
  guint32 n_faces;
  SsgEnds *ends;    /* the faces beside each edge of the board; SSG_NONE twice if it has none */
  SsgCurve *curves; /* the line across each edge that has faces */

  /* A face is drawn as a point if one has a clear line to all of its edges. Otherwise it is a rail:
   * a line along its border, as faces 0 and 1 always are. Both are a GArray of SsgPoint, by face.
   */
  GPtrArray *shapes;
  SsgBoxTree *index; /* of the curves */
} SsgDual;

/* Fails, saying why, unless no edges cross, and there are two terminals, which share a face. */
SsgDual *ssg_dual_new (const SsgDrawing *drawing, GCancellable *cancellable, GError **error);
SSG_DECLARE_COUNTED (SsgDual, ssg_dual)

/* @position as Cut sees it: a game of Short's on a board whose vertices are the faces. Each edge
 * keeps its number, and the sides change places. So all that holds for Short serves Cut here. */
SsgPosition *ssg_dual_translate (const SsgDual *self, const SsgPosition *position);

/* The position in which @side has to join the terminals: @position itself for Short, and for Cut
 * its translation, or NULL if @drawing has no dual. It blocks, so it is for small boards. */
SsgPosition *ssg_position_as_seen_by (const SsgPosition *position, const SsgDrawing *drawing,
                                      SsgSide side);
