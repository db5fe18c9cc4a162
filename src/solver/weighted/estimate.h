/* A cost that is known only within bounds, and guesses at it. */
#pragma once

#include "core/board.h"

/* The cost under best play lies from @lower to @upper. @edge holds the mover's own bound: after it,
 * Short pays at most @upper, or Cut gets at least @lower. Of such moves it is the most promising.
 * While the bounds differ, that may be proven only of a rival, which looks worse. */
typedef struct
{
  SsgWeight lower, upper;
  SsgWeight estimate; /* a guess between the two */
  SsgEdge edge;
  gint64 nodes;      /* that this call took */
  gboolean is_final; /* more time would change nothing */
  gboolean has_rival;
  SsgEdge rival;
  SsgWeight unit; /* every weight is a multiple of it, and so is the cost */
} SsgBounds;

/* The greatest weight of which all those of @board are multiples. */
SsgWeight ssg_board_find_unit (const SsgBoard *board);

/* Makes @edge the move, whether or not it holds the bound. */
void ssg_bounds_prefer (SsgBounds *self, SsgEdge edge);

/* Takes @winner's new @bound. If that is the @mover, its @move holds the bound, and becomes the
 * rival: the move that is quickest to prove is seldom the best. */
void ssg_bounds_note (SsgBounds *self, SsgSide mover, SsgSide winner, SsgWeight bound,
                      SsgEdge move);

/* A guess from the bounds alone. */
SsgWeight ssg_estimate_between (SsgWeight lower, SsgWeight upper);

/* Brings a @guess within the bounds, and rounds it so that it looks no more exact than it is. */
SsgWeight ssg_estimate_round (double guess, SsgWeight lower, SsgWeight upper);
