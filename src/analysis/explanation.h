/* The reply to an attack on a proof's trees, and the reason for it. */
#pragma once

#include "analysis/view.h"

struct SsgExplanation
{
  SsgEdge edge;          /* that the prover's opponent would take */
  SsgEdge reply;         /* SSG_NONE if it is in neither tree */
  GArray *edges;         /* its fundamental cut, or its circuit where the proof has e* */
  GArray *beyond;        /* the vertices or faces on the cut's smaller side */
  gboolean uses_virtual; /* the circuit holds the virtual edge */
};

/* For the free @edge, in an @overlay that has a prover. It takes one pass over the board. Of the
 * replies that mend the trees, it gives the one that is nearest in the @drawing. */
SsgExplanation *ssg_explanation_new (const SsgOverlay *overlay, const SsgDrawing *drawing,
                                     SsgEdge edge);
void ssg_explanation_free (SsgExplanation *self);

char *ssg_explanation_describe (const SsgExplanation *self, const SsgOverlay *overlay,
                                const SsgBoard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgExplanation, ssg_explanation_free)
