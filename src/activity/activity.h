/* What the person is doing with a game. It alone hears the game and the evaluator, tells its parts
 * in a fixed order, and then makes one presentation of it all. The game may be changed directly;
 * everything else goes through the functions here.
 *
 * Signal: changed (SsgNews news): there is a new presentation. */
#pragma once

#include "activity/exercise.h"
#include "activity/presentation.h"
#include "activity/reviewer.h"
#include "activity/score.h"

#define SSG_TYPE_ACTIVITY (ssg_activity_get_type ())
G_DECLARE_FINAL_TYPE (SsgActivity, ssg_activity, SSG, ACTIVITY, GObject)

/* The fields are for reading. */
struct _SsgActivity
{
  GObject parent_instance;

  SsgGame *game;
  const SsgReviewer *review;
  SsgPresentation shown;

  struct SsgParts *parts; /* for the modes, and for tests */
  SsgNews news;           /* that is yet to be told */
  gboolean is_acting;     /* several steps are under way, to be told as one change */
  guint progress_timer;
};

SsgActivity *ssg_activity_new (GSettings *settings, const SsgRecord *record, SsgDrawing *drawing);

/* Loads the game of @exercise, which may be none. */
void ssg_activity_load (SsgActivity *self, const SsgRecord *record, SsgDrawing *drawing,
                        SsgExercise exercise, gboolean is_helped);

/* The way by which a person's move reaches the game. A mode may have it checked first, and then it
 * is made or refuted a moment later. Returns FALSE if the person may not take @edge. */
gboolean ssg_activity_click (SsgActivity *self, SsgEdge edge);

/* Takes the pencil out, with a tool that paints, or puts it away. Choosing a tool takes it out. */
void ssg_activity_set_pencil (SsgActivity *self, gboolean is_out);
void ssg_activity_set_tool (SsgActivity *self, SsgTool tool);

/* As ssg_pencil_stroke(), with a GArray of SsgSpot. */
gboolean ssg_activity_paint (SsgActivity *self, SsgTool tool, const GArray *spots,
                             gboolean goes_on);

/* A click with @tool, which erases what has that colour already. */
gboolean ssg_activity_dab (SsgActivity *self, SsgTool tool, SsgSpot spot);

/* Does nothing unless @command is enabled, and is one that the activity carries out. */
void ssg_activity_do (SsgActivity *self, SsgCommand command);

/* Has the proof or the Moves view explain @edge, or nothing for SSG_NONE. */
void ssg_activity_point_at (SsgActivity *self, SsgEdge edge);

void ssg_activity_set_view (SsgActivity *self, SsgView view, gboolean is_on);
void ssg_activity_turn_views_off (SsgActivity *self);
void ssg_activity_set_reviewing (SsgActivity *self, gboolean is_on);

/* Until the first move, or another game. */
void ssg_activity_offer_lessons (SsgActivity *self);

/* The next puzzle of a @kind, and the exercise after the present one. Either may be none. @series
 * is the puzzle's grade or its theme, if it has one. */
SsgExercise ssg_activity_choose_puzzle (SsgActivity *self, SsgExerciseKind kind, guint series);
SsgExercise ssg_activity_go_on (SsgActivity *self);

SsgExercise ssg_activity_get_exercise (SsgActivity *self);

/* Whether a game had help, or a puzzle is past its first try. */
gboolean ssg_activity_is_helped (SsgActivity *self);

/* A game that is loaded starts a new score, until that is set. */
SsgScore ssg_activity_get_score (SsgActivity *self);
void ssg_activity_set_score (SsgActivity *self, SsgScore score);

/* The id under which the journal has the result of this game or puzzle, or 0. */
guint64 ssg_activity_get_result_id (SsgActivity *self);

/* Whether something is being worked out. No signal tells when that ends. */
gboolean ssg_activity_is_busy (SsgActivity *self);
