/* Menger's theorem: the fewest free edges whose loss parts the terminals, and as many routes that
 * share no free edge. All edges are the board's. */
#pragma once

#include "solver/classic/graph.h"

typedef struct
{
  GArray *cut;       /* ascending */
  GPtrArray *routes; /* for each, a GArray of its free edges from the source on */
} SsgBottleneck;

/* Of the first two terminals. Both lists are empty if they are joined already, or parted. */
SsgBottleneck *ssg_bottleneck_new (const SsgGraph *graph);
void ssg_bottleneck_free (SsgBottleneck *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgBottleneck, ssg_bottleneck_free)
