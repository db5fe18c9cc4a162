/* The best move in a position, and what is proven about it. */
#pragma once

#include "solver/verdict.h"

typedef struct
{
  SsgSide mover;      /* SSG_SIDE_NONE once the game has ended */
  SsgSide winner;     /* who connects or disconnects with best play */
  SsgEdge edge;       /* SSG_NONE once the game has ended */
  guint moves_to_win; /* so many moves of the mover's suffice; 0 if that is not known */

  /* In a weighted game in which Short can connect: proven bounds on the cost under best play.
   * Otherwise both are SSG_WEIGHT_INFINITE. */
  SsgWeight lower, upper;
} SsgHint;

/* @verdict is that of @position. With a @random generator, equally good moves take turns. */
gboolean ssg_hint_find (SsgHint *hint, const SsgPosition *position, const SsgVerdict *verdict,
                        GRand *random, GCancellable *cancellable, GError **error);
