/* Who connects or disconnects with perfect play, and with which moves. Weights play no part. */
#pragma once

#include "solver/classic/lehman.h"

typedef struct
{
  SsgClass class;
  SsgSide winner;
  GArray *winning_moves; /* of the side to move, ascending */
  guint n_moves;         /* that are legal */
} SsgVerdict;

/* One solve, in polynomial time. NULL if cancelled. */
SsgVerdict *ssg_verdict_new (const SsgPosition *position, GCancellable *cancellable,
                             GError **error);
SsgVerdict *ssg_verdict_copy (const SsgVerdict *self);
void ssg_verdict_free (SsgVerdict *self);

/* Whether most moves win, but not all. */
static inline gboolean
ssg_verdict_has_few_losing (const SsgVerdict *self)
{
  return self->winning_moves->len < self->n_moves && 2 * self->winning_moves->len > self->n_moves;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgVerdict, ssg_verdict_free)
