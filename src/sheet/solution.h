/* Solves a position for a reader who has only the page. */
#pragma once

#include "sheet/figure.h"

typedef struct
{
  char *question; /* the one that it answers */
  SsgEdge move;   /* a best one, also in a lost position */

  /* Unless a cost is at stake, it shows the position after any first move that the winner needs,
   * with pairs in its diagram or else trees in its overlay. They win for the second player. */
  SsgFigure *figure;
} SsgWorkedSolution;

/* For an unfinished @position. Blocks. Even if it fails, the caller frees what @self holds. */
gboolean ssg_work_solution (SsgWorkedSolution *self, SsgDrawing *drawing,
                            const SsgPosition *position, GCancellable *cancellable, GError **error);
