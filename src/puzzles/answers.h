/* The right moves of a position: those that win or, where a cost is at stake, hold the best one. */
#pragma once

#include "solver/hint.h"

typedef struct
{
  SsgVerdict *verdict;
  GArray *moves; /* ascending */

  /* The rest is set only if a cost is at stake. */
  gboolean is_by_cost;
  SsgHint hint;
  guint effort; /* so far, in quick searches */
  SsgSearch *search;
} SsgAnswers;

/* For an unfinished @position. Where a cost is at stake it lists only the hinted move so far. NULL
 * if cancelled. */
SsgAnswers *ssg_answers_new (const SsgPosition *position, GCancellable *cancellable);

/* Adds the moves that a fixed amount of work proves to be as good. */
void ssg_answers_complete (SsgAnswers *self, const SsgPosition *position,
                           GCancellable *cancellable);

/* Where a cost is at stake: whether it is exact, and every move but the hinted one is proven to be
 * worse by @margin. */
gboolean ssg_answers_prove_margin (SsgAnswers *self, const SsgPosition *position, SsgWeight margin);

void ssg_answers_free (SsgAnswers *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgAnswers, ssg_answers_free)
