/* A pupil who knows only what the course teaches, and has no solver. Each position is the pupil's
 * own, in which it joins the terminals. A painting gives each edge SSG_MARK_RED, SSG_MARK_GREEN or
 * SSG_BLANK. */
#pragma once

#include "drawing/sketch.h"

/* "Safe Groups": a label for each vertex, which is the same within a group that pairs grow. */
guint32 *ssg_pupil_grow_groups (const SsgPosition *position);

/* Its quick rule: an edge out of the weaker end of @lost, which may be SSG_NONE. */
SsgEdge ssg_pupil_help_weaker_end (const SsgPosition *position, SsgEdge lost, GRand *random);

/* "Mend a Tree": an edge between the halves of the broken colour; any edge if both are whole. */
SsgEdge ssg_pupil_mend (const SsgPosition *position, const guint8 *painting, GRand *random);

/* "Complete the Trees": uses the two rules for as long as they apply. */
void ssg_pupil_complete (const SsgPosition *position, guint8 *painting);

/* "Find the Trees": paints every free edge without a cycle. It gives the number of exchanges. */
guint8 *ssg_pupil_find_trees (const SsgPosition *position, GRand *random, guint *n_exchanges);
