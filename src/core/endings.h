/* Finds the positions of a study in which the game may have ended, all at once. */
#pragma once

#include "core/board.h"
#include "core/study.h"

typedef enum
{
  SSG_ENDING_NONE,
  SSG_ENDING_DECIDED, /* Short's edges join the terminals, or Cut's part them */
  SSG_ENDING_ILLEGAL  /* a move on the way took an edge that was not free */
} SsgEnding;

/* An SsgEnding for each node. The @study has had no node removed, and its edges are the @board's.
 */
guint8 *ssg_study_find_endings (const SsgStudy *study, const SsgBoard *board);
