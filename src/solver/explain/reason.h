/* The simplest reason for a move, in terms that a player can check by eye. It speaks of connecting
 * and disconnecting, and knows nothing of costs. */
#pragma once

#include "solver/classic/verdict.h"

typedef enum
{
  /* These prove who wins: their side is the winner. */
  SSG_REASON_WINS_AT_ONCE,
  SSG_REASON_PAIRS,       /* after the move, the pairs win. One pair is a double threat */
  SSG_REASON_FORCED_LINE, /* each reply in the line stops a win at once, and then the pair wins */
  SSG_REASON_TOO_LATE,    /* the opponent's pairs win already */

  /* These show how the opponent would win, by taking this edge. */
  SSG_REASON_STOPS_THREAT, /* at once, after any other move */
  SSG_REASON_STOPS_PAIRS,  /* by the pairs, after any other move that is in none of them */

  /* These show one step. */
  SSG_REASON_MAKES_PAIR,
  SSG_REASON_STOPS_PAIR,   /* with this edge the opponent would make the pair. No other move wins */
  SSG_REASON_MAKES_THREAT, /* in a lost position: the line is the move and the forced reply */

  /* These show a likely line, in which every move of the side keeps its win. */
  SSG_REASON_TEMPTATION, /* it starts with the losing move that carries most current */
  SSG_REASON_EXAMPLE,    /* all moves win, or none; it starts with this one */

  /* Most moves win, and nothing short of the two trees says why. */
  SSG_REASON_TREES,
  SSG_N_REASONS
} SsgReasonKind;

typedef struct
{
  SsgReasonKind kind;
  SsgEdge edge;  /* the move */
  SsgSide side;  /* whose pairs, threat or win it shows */
  GArray *line;  /* moves in turn, the mover's first; may be empty */
  GArray *pairs; /* as in pairs.h; may be empty */

  SsgSide mover;
  guint n_moves, n_winning; /* of the mover's */
} SsgReason;

/* @edge must be a winning move if there is one, and Short must not have connected. NULL if
 * cancelled. */
SsgReason *ssg_reason_new (const SsgPosition *position, const SsgVerdict *verdict, SsgEdge edge,
                           GCancellable *cancellable, GError **error);
void ssg_reason_free (SsgReason *self);

/* The edges that a player must see to trust the move: those of the smallest whole win, the mover's
 * after it or the opponent's without it. G_MAXUINT if that is large, or one step is simpler. */
guint ssg_reason_measure (const SsgPosition *position, const SsgVerdict *verdict, SsgEdge edge);

static inline gboolean
ssg_reason_is_proof (const SsgReason *self)
{
  return self->kind <= SSG_REASON_TOO_LATE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgReason, ssg_reason_free)
