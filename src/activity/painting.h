/* The task of painting two trees, and a Hint that advises on it. The position's own red and green
 * marks are the clues. Everything is seen as the pencil's sketch has it, so for Cut on the dual. */
#pragma once

#include "activity/mode.h"

/* For a mode's begin. After the first there are no moves. The second is for a game in which the
 * person paints before the first move. Both hold until the task is closed. */
void ssg_painting_begin (SsgParts *parts);
void ssg_painting_offer_hint (SsgParts *parts);

/* Whether every free edge is painted, without a cycle. */
gboolean ssg_painting_is_solved (const SsgParts *parts);

/* The activity calls the rest, so a mode need not. */

void ssg_painting_clear (SsgPainting *self);

/* Drops a hint that the @news have outdated. */
void ssg_painting_follow (SsgParts *parts, SsgNews news);

/* Whether Hint is the painting's now, and its next step if so. It counts as help. */
gboolean ssg_painting_has_hint (const SsgParts *parts);
void ssg_painting_hint (SsgParts *parts);

/* Puts the hint, if one shows, in place of the mode's texts. */
void ssg_painting_present (const SsgParts *parts, SsgPresentation *shown);
