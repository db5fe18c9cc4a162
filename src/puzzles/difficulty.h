/* Ratings are on a scale like Elo's, where a newcomer has 800. */
#pragma once

#include "puzzles/answers.h"

#define SSG_LOWEST_RATING 600
#define SSG_HIGHEST_RATING 2200

/* How hard it is to find a right first move on @puzzle, which may have several. It is the lowest
 * rating if the first mover cannot go wrong, and means nothing if cancelled. */
guint ssg_puzzle_rate (SsgBoard *puzzle, GCancellable *cancellable);

/* The rating of an unfinished @position with these @answers. docs/solver.md has the formula. */
guint ssg_difficulty_measure (const SsgPosition *position, const SsgAnswers *answers,
                              GCancellable *cancellable);
