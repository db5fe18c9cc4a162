/* An exchange search that heads for the nearest edge that fits, where the plain one spreads evenly.
 * It pays where such edges are far away, as on a large planar board. */
#pragma once

#include "solver/classic/forests.h"

typedef struct SsgGuide SsgGuide;

/* @forests must have no stale edges, and outlive the result. */
SsgGuide *ssg_guide_new (SsgForests *forests);
void ssg_guide_free (SsgGuide *self);

/* Like ssg_forests_place(). */
gboolean ssg_guide_place (SsgGuide *self, SsgEdge edge);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgGuide, ssg_guide_free)
