/* The task of painting two trees, and a Hint that advises on it. The position's own red and green
 * marks are the clues. Everything is seen as the pencil's sketch has it, so for Cut on the dual. */
#pragma once

#include "activity/presentation.h"
#include "puzzles/trees.h"

struct SsgParts;

typedef struct
{
  gboolean is_advised; /* Hint is about the painting, while that is unfinished */
  gboolean was_solved; /* for a mode, which counts a painting once */

  /* The hint that shows. It goes in steps: where and why; which colour; and then it is painted. */
  SsgAdvice *advice; /* or NULL */
  gboolean tells_colour;
  gboolean is_half_done; /* the first stroke of an exchange is made */
  SsgWitness witness;
} SsgPainting;

/* For a mode's begin. After the first there are no moves. The second is for a game in which the
 * person paints before the first move. Both hold until the task is closed. */
void ssg_painting_begin (struct SsgParts *parts);
void ssg_painting_offer_hint (struct SsgParts *parts);

/* Whether every free edge is painted, without a cycle. */
gboolean ssg_painting_is_solved (const struct SsgParts *parts);

/* The activity calls the rest, so a mode need not. */

void ssg_painting_clear (SsgPainting *self);

/* Drops a hint that the @news have outdated. */
void ssg_painting_follow (struct SsgParts *parts, SsgNews news);

/* Whether Hint is the painting's now, and its next step if so. It counts as help. */
gboolean ssg_painting_has_hint (const struct SsgParts *parts);
void ssg_painting_hint (struct SsgParts *parts);

/* Puts the hint, if one shows, in place of the mode's texts. */
void ssg_painting_present (const struct SsgParts *parts, SsgPresentation *shown);
