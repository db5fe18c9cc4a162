/* The best move in a position, and what is proven about it. */
#pragma once

#include "solver/weighted/search.h"

typedef struct
{
  SsgSide mover;      /* SSG_SIDE_NONE once the game has ended */
  SsgSide winner;     /* who connects or disconnects with best play */
  SsgEdge edge;       /* SSG_NONE once the game has ended */
  guint moves_to_win; /* so many moves of the mover's suffice; 0 if that is not known */

  /* In a weighted game in which Short can connect: proven bounds on the cost under best play.
   * The estimate is a guess between them. Otherwise all are SSG_WEIGHT_INFINITE. */
  SsgWeight lower, upper, estimate;
  gboolean is_final;  /* more time would change nothing */
  gboolean has_rival; /* these two as in SsgBounds */
  SsgEdge rival;
} SsgHint;

/* A hint without a move, which has bounds only if the game has ended. */
SsgHint ssg_hint_from_verdict (const SsgPosition *position, const SsgVerdict *verdict);

/* The hint of the classic game: it ignores the weights, and gives no bounds before the end.
 * @verdict is that of @position. With a @random generator, equally good moves take turns. */
gboolean ssg_hint_find (SsgHint *hint, const SsgPosition *position, const SsgVerdict *verdict,
                        GRand *random, GCancellable *cancellable, GError **error);

/* The hint under any rules. Where a cost is at stake it comes from @search, within its limits. */
gboolean ssg_hint_search (SsgHint *hint, const SsgPosition *position, const SsgVerdict *verdict,
                          SsgSearch *search, GRand *random, GCancellable *cancellable,
                          GError **error);

/* What two hints about one position prove together. The move is that of @a, unless @b proves more
 * for its own. */
SsgHint ssg_hint_merge (const SsgHint *a, const SsgHint *b);

/* What the move @edge achieves, the mover can achieve. So what is known @after it may narrow the
 * bounds of @self. */
void ssg_hint_narrow (SsgHint *self, SsgEdge edge, const SsgHint *after);

static inline gboolean
ssg_is_cost_at_stake (const SsgPosition *position, const SsgVerdict *verdict)
{
  return ssg_rules_are_weighted (position->board->rules) && verdict->winner == SSG_SIDE_SHORT
         && !ssg_position_is_over (position);
}
