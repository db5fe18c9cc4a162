/* Two forests that are carried through a stretch of known moves. A move costs a search or two,
 * where a solve would start from nothing. */
#pragma once

#include "core/position.h"
#include "solver/budget.h"

typedef struct SsgStretch SsgStretch;

/* @moves are legal from @position on, whose board has two terminals. NULL once @budget is used up;
 * it spends no nodes. */
SsgStretch *ssg_stretch_new (const SsgPosition *position, const SsgEdge *moves, guint n_moves,
                             SsgBudget *budget);
void ssg_stretch_free (SsgStretch *self);

/* Plays the next of the moves. */
void ssg_stretch_play (SsgStretch *self);

/* Whether @side now wins even as the second player. */
gboolean ssg_stretch_wins_as_second (SsgStretch *self, SsgSide side);

/* After a move that gave away the win: one that would have kept it. */
SsgEdge ssg_stretch_find_better (SsgStretch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgStretch, ssg_stretch_free)
