/* Cut's own board: a vertex for each face of a drawing, and an edge across each of its edges. To
 * part the terminals is to join the dual's vertices 0 and 1. It never changes once it is made. */
#pragma once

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

/* Fails, saying why, unless no edges cross and the terminals share a face. */
SsgDual *ssg_dual_new (const SsgDrawing *drawing, GCancellable *cancellable, GError **error);
SSG_DECLARE_COUNTED (SsgDual, ssg_dual)
