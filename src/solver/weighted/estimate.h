/* A cost that is known only within bounds, and guesses at it. */
#pragma once

#include "core/number.h"

/* The cost under best play lies from @lower to @upper. @edge holds the mover's own bound: after it,
 * Short pays at most @upper, or Cut gets at least @lower. Of such moves it is the most promising.
 */
typedef struct
{
  SsgWeight lower, upper;
  SsgWeight estimate; /* a guess between the two */
  SsgEdge edge;
  gint64 nodes;      /* that this call took */
  gboolean is_final; /* more time would change nothing */
} SsgBounds;

/* A guess from the bounds alone. */
SsgWeight ssg_estimate_between (SsgWeight lower, SsgWeight upper);

/* Brings a @guess within the bounds, and rounds it so that it looks no more exact than it is. */
SsgWeight ssg_estimate_round (double guess, SsgWeight lower, SsgWeight upper);
