/* The weighted game's solver. It can stop at any time, and keeps its work from call to call. */
#pragma once

#include "solver/budget.h"
#include "solver/classic/verdict.h"
#include "solver/weighted/estimate.h"
#include "solver/weighted/pruning.h"

typedef struct SsgSearch SsgSearch;

/* Takes no memory to speak of until it runs. One thread uses it at a time. */
SsgSearch *ssg_search_new (void);
void ssg_search_free (SsgSearch *self);

void ssg_search_set_limits (SsgSearch *self, const SsgLimits *limits);
void ssg_search_set_pruning (SsgSearch *self, SsgPruning pruning);

/* For an unfinished weighted @position that Short wins by its @verdict. Asked about the same
 * position again, it goes on where it stopped. With a @random generator, moves that look nearly as
 * good may take turns. Cancelling ends it early, with bounds that still hold. */
SsgBounds ssg_search_run (SsgSearch *self, const SsgPosition *position, const SsgVerdict *verdict,
                          GRand *random, GCancellable *cancellable);

/* What each of the SSG_MAX_THREADS has done in all runs so far. The first is the caller's own. */
const SsgCounts *ssg_search_get_counts (const SsgSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgSearch, ssg_search_free)
