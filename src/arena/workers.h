/* The threads that play the games of a match. */
#pragma once

#include "arena/match-terms.h"

typedef struct SsgWorkers SsgWorkers;

/* Starts them. With @in_order they begin the games in the order of their numbers. Otherwise they go
 * board by board, so that all who meet have played about as often whenever the match stops. */
SsgWorkers *ssg_workers_new (const SsgMatch *match, gboolean in_order);

/* Drops the games that are under way or not yet fetched. */
void ssg_workers_free (SsgWorkers *self);

/* Waits a tick for a finished game, which the caller then frees. May return NULL. */
SsgMatchGame *ssg_workers_fetch (SsgWorkers *self);

/* Brings the time and the number of jobs in @result up to date. Returns FALSE once no game is left
 * to fetch or to come, with a cause in @result if some could not be played. */
gboolean ssg_workers_check (SsgWorkers *self, SsgMatchResult *result);

/* How many finished games wait to be fetched. */
guint ssg_workers_count_finished (SsgWorkers *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgWorkers, ssg_workers_free)
