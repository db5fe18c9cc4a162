/* What makes a match a contest: which teams have yet to play, and what each is handed back.
 *
 * A team's result is saved with its folder as soon as its last game ends. It holds for as long as
 * the team's files and the options stay the same. */
#pragma once

#include "cli/match/plan.h"

typedef struct SsgContest SsgContest;

/* Makes the boards, takes up the results of earlier runs, and makes the other teams the entrants of
 * the plan's match. Fails if those results are for other options, or the teams cannot be confined.
 */
SsgContest *ssg_contest_open (SsgMatchPlan *plan, GError **error);
void ssg_contest_free (SsgContest *self);

/* Lists the teams that failed in the @games of the trial. One that cannot play will forfeit. */
void ssg_contest_admit (SsgContest *self, const GArray *games);

/* Takes note of a @pair, whose games must stay. Fails if it is a team's last, and cannot be saved.
 */
gboolean ssg_contest_add_pair (SsgContest *self, const SsgMatchGame *pair, GError **error);

/* How many teams have their result. */
guint ssg_contest_count_done (const SsgContest *self);
guint ssg_contest_count_faults (const SsgContest *self);

/* Prints the report. It has standings only once all teams have played, and then they are saved. */
gboolean ssg_contest_report (SsgContest *self, const SsgMatchResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgContest, ssg_contest_free)
