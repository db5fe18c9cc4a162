#include "activity/activity.h"

#include "activity/commands.h"
#include "activity/painting.h"
#include "activity/presenter.h"
#include "activity/speech.h"
#include "base/signals.h"

#define PROGRESS_MILLISECONDS 100

static const SsgModeClass *const modes[SSG_N_MODES] = {
  [SSG_MODE_PLAY] = &ssg_play_mode,     [SSG_MODE_LESSON] = &ssg_lesson_mode,
  [SSG_MODE_PUZZLE] = &ssg_puzzle_mode, [SSG_MODE_TREES] = &ssg_trees_mode,
  [SSG_MODE_RETRY] = &ssg_retry_mode,   [SSG_MODE_REFUTATION] = &ssg_refutation_mode,
};

G_DEFINE_FINAL_TYPE (SsgActivity, ssg_activity, G_TYPE_OBJECT)

static guint changed_signal;

static void report_progress (gpointer data);

static SsgMode
get_mode (const SsgParts *parts)
{
  return ssg_game_is_refuting (parts->game) ? SSG_MODE_REFUTATION : parts->mode;
}

/* Drops what belonged to the position or the players before. A game that was just loaded has had
 * no help, and keeps its task. */
static void
follow_game (SsgParts *parts, SsgNews news)
{
  gboolean played = (news & SSG_NEWS_MOVE) != 0, is_new = (news & SSG_NEWS_BOARD) != 0;

  if (news & SSG_NEWS_PLAYERS && !is_new)
    {
      ssg_commands_close_task (parts);
      if (parts->game->record->moves->len > 0)
        ssg_scorer_note_help (&parts->scorer);
    }
  if (news & SSG_NEWS_PLAYERS && parts->mode == SSG_MODE_PLAY
      && ssg_game_get_persons_side (parts->game) != SSG_SIDE_NONE
      && parts->game->record->moves->len <= 1)
    ssg_evaluator_ask_for_winner (parts->evaluator, parts->game->record);
  if (is_new && ssg_rules_are_weighted (parts->game->record->board->rules))
    ssg_evaluator_ask (parts->evaluator, SSG_REQUEST_AIM, parts->game->record, 0,
                       SSG_SECONDS_FOR_PAR);
  if (!(news & SSG_NEWS_POSITION))
    return;

  parts->offers_lessons = parts->offers_lessons && !played;
  ssg_analyst_follow (&parts->analyst);
  ssg_reviewer_follow (&parts->reviewer);
  ssg_refuter_follow (&parts->refuter, played);
  if (!is_new)
    ssg_scorer_follow (&parts->scorer, played);
  if (modes[parts->mode]->follow != NULL)
    modes[parts->mode]->follow (parts, played);
}

/* Of a weighted game, from its start; or NULL. */
static const SsgHint *
find_par (SsgParts *parts)
{
  const SsgRecord *record = parts->game->record;

  if (!ssg_rules_are_weighted (record->board->rules))
    return NULL;
  if (!ssg_evaluator_is_working (parts->evaluator, SSG_REQUEST_AIM))
    return ssg_evaluator_look_up (parts->evaluator, record, 0);
  return ssg_game_is_refuting (parts->game) ? NULL : ssg_analyst_get_par (&parts->analyst);
}

/* Each part reads only what those before it have settled, and none changes the game. Returns what
 * they have to add to the @news. */
static SsgNews
update_parts (SsgParts *parts, SsgNews news)
{
  SsgAnalyst *analyst = &parts->analyst;

  ssg_pencil_update (&parts->pencil, analyst, news);
  follow_game (parts, news);
  if (news & SSG_NEWS_PENCIL && !(news & SSG_NEWS_BOARD) && modes[parts->mode]->painted != NULL)
    modes[parts->mode]->painted (parts);
  ssg_pencil_update (&parts->pencil, analyst, 0);
  ssg_painting_follow (parts, news);
  if (ssg_analyst_update (analyst))
    news |= SSG_NEWS_HINT;
  if (ssg_reviewer_take_news (&parts->reviewer))
    news |= SSG_NEWS_REVIEW;
  ssg_refuter_update (&parts->refuter, ssg_reviewer_is_on (&parts->reviewer),
                      ssg_reviewer_get_shown_mistake (&parts->reviewer));
  if (ssg_illustrator_update (&parts->illustrator, analyst))
    news |= SSG_NEWS_DIAGRAM;

  ssg_scorer_update (&parts->scorer, find_par (parts));
  if (analyst->help != SSG_HELP_NONE
      || (ssg_analyst_get_views (analyst) & ~(1u << SSG_VIEW_DUAL)) != 0
      || ssg_reviewer_is_on (&parts->reviewer))
    ssg_scorer_note_help (&parts->scorer);

  if (news & (SSG_NEWS_POSITION | SSG_NEWS_STUDY | SSG_NEWS_PENCIL | SSG_NEWS_HINT))
    g_clear_pointer (&parts->check, ssg_tree_check_free);
  return news;
}

/* Every change ends here, whoever made it. */
static void
update (gpointer data)
{
  SsgActivity *self = data;
  SsgParts *parts = self->parts;
  SsgNews news;

  if (self->is_acting)
    return;

  news = update_parts (parts, self->news);
  self->news = 0;
  if (self->progress_timer == 0 && ssg_reviewer_is_working (&parts->reviewer))
    self->progress_timer = g_timeout_add_once (PROGRESS_MILLISECONDS, report_progress, self);

  self->shown.mode = get_mode (parts);
  ssg_present (&self->shown, parts, modes[parts->mode], modes[self->shown.mode], news);
  if (ssg_speech_update (&self->shown, parts, news))
    news |= SSG_NEWS_SPEECH;
  ssg_commands_enable (parts, self->shown.is_enabled);
  g_signal_emit (self, changed_signal, 0, news);
}

/* Ends the steps for which is_acting was set. */
static void
finish (SsgActivity *self, SsgNews news)
{
  self->is_acting = FALSE;
  self->news |= news;
  update (self);
}

static void
report_progress (gpointer data)
{
  SsgActivity *self = data;

  self->progress_timer = 0;
  finish (self, SSG_NEWS_PROGRESS);
}

static void
game_changed (SsgActivity *self, SsgNews news)
{
  SsgParts *parts = self->parts;

  self->news |= news;
  if (news & SSG_NEWS_BOARD)
    {
      ssg_commands_close_task (parts);
      parts->offers_lessons = FALSE;
      ssg_analyst_unload (&parts->analyst);
      ssg_reviewer_stop (&parts->reviewer);
      ssg_scorer_unload (&parts->scorer);
      ssg_pencil_reset (&parts->pencil, parts->game);
    }
  update (self);
}

/* Three things waited for the evaluator to change the game: a checked move, a move of a refutation,
 * and the review's jump to the first mistake. An answer ends one request, so at most one is due. */
static void
evaluated (SsgActivity *self)
{
  SsgParts *parts = self->parts;
  const SsgModeClass *mode = modes[parts->mode];
  SsgNews news = 0;
  gboolean is_right;
  SsgEdge edge;

  self->is_acting = TRUE;
  if (ssg_refuter_finish_check (&parts->refuter, &edge, &is_right))
    {
      if (is_right && ssg_game_play (parts->game, edge))
        news = SSG_NEWS_RIGHT;
      if (mode->judged != NULL)
        mode->judged (parts, is_right);
    }
  else if (!ssg_refuter_finish_move (&parts->refuter))
    ssg_reviewer_finish (&parts->reviewer);
  finish (self, news);
}

SsgActivity *
ssg_activity_new (GSettings *settings, const SsgRecord *record, SsgDrawing *drawing)
{
  SsgActivity *self = g_object_new (SSG_TYPE_ACTIVITY, NULL);
  SsgGame *game = ssg_game_new (record, drawing);
  SsgEvaluator *evaluator = g_object_new (SSG_TYPE_EVALUATOR, NULL);
  SsgParts *parts = self->parts;

  *parts = (SsgParts){ game, evaluator, g_object_ref (settings), .mode = SSG_MODE_PLAY };
  ssg_analyst_init (&parts->analyst, game, evaluator, update, self);
  ssg_reviewer_init (&parts->reviewer, game, evaluator);
  ssg_refuter_init (&parts->refuter, game, evaluator);
  ssg_illustrator_init (&parts->illustrator, game, evaluator, update, self);
  ssg_scorer_init (&parts->scorer, game, settings);
  ssg_pencil_reset (&parts->pencil, game);

  self->game = game;
  self->review = &parts->reviewer;
  ssg_listen (game, "changed", game_changed, self);
  ssg_listen (evaluator, "changed", evaluated, self);
  ssg_listen (parts->scorer.journal, "changed", update, self);
  finish (self, SSG_NEWS_BOARD | SSG_NEWS_POSITION);
  return self;
}

/* The person's commands. */

/* Cut's trees are trees on the dual, so in a game that comes with the pencil. */
static void
show_cuts_board (SsgParts *parts)
{
  if (parts->mode == SSG_MODE_PLAY && ssg_game_get_persons_side (parts->game) == SSG_SIDE_CUT
      && parts->game->scene->drawing->bridges == NULL
      && ssg_pencil_get_dual (&parts->pencil) != NULL)
    parts->analyst.lesson_views |= 1u << SSG_VIEW_DUAL;
}

void
ssg_activity_load (SsgActivity *self, const SsgRecord *record, SsgDrawing *drawing,
                   SsgExercise exercise, gboolean is_helped)
{
  SsgParts *parts = self->parts;

  self->is_acting = TRUE;
  ssg_game_load (parts->game, record, drawing);
  parts->exercise = exercise;
  if (exercise.kind == SSG_EXERCISE_TREES)
    parts->mode = SSG_MODE_TREES;
  else if (exercise.kind != SSG_EXERCISE_NONE)
    parts->mode = ssg_exercise_is_puzzle (exercise) ? SSG_MODE_PUZZLE : SSG_MODE_LESSON;
  ssg_scorer_begin (&parts->scorer, exercise, is_helped);
  if (modes[parts->mode]->begin != NULL)
    modes[parts->mode]->begin (parts);
  if (record->pencil != NULL)
    show_cuts_board (parts);
  finish (self, SSG_NEWS_TASK);
}

gboolean
ssg_activity_click (SsgActivity *self, SsgEdge edge)
{
  if (self->shown.tool != SSG_TOOL_MOVE || !ssg_game_may_play (self->game, edge))
    return FALSE;

  self->is_acting = TRUE;
  modes[get_mode (self->parts)]->click (self->parts, edge);
  finish (self, 0);
  return TRUE;
}

void
ssg_activity_set_pencil (SsgActivity *self, gboolean is_out)
{
  SsgPencil *pencil = &self->parts->pencil;

  if (is_out)
    ssg_activity_set_tool (self, pencil->tool != SSG_TOOL_MOVE ? pencil->tool : SSG_TOOL_RED);
  else
    {
      pencil->is_out = FALSE;
      update (self);
    }
}

void
ssg_activity_set_tool (SsgActivity *self, SsgTool tool)
{
  SsgPencil *pencil = &self->parts->pencil;

  if (!pencil->is_out && !pencil->is_locked && self->game->record->pencil == NULL)
    show_cuts_board (self->parts);
  pencil->is_out = TRUE;
  pencil->tool = tool;
  update (self);
}

gboolean
ssg_activity_paint (SsgActivity *self, SsgTool tool, const GArray *spots, gboolean goes_on)
{
  return ssg_pencil_stroke (&self->parts->pencil, tool, spots, goes_on);
}

gboolean
ssg_activity_dab (SsgActivity *self, SsgTool tool, SsgSpot spot)
{
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (SsgSpot));

  if (ssg_pencil_get (self->game->record->pencil, spot) == tool)
    tool = SSG_TOOL_ERASER;
  return ssg_activity_paint (self, tool, g_array_append_val (spots, spot), FALSE);
}

void
ssg_activity_do (SsgActivity *self, SsgCommand command)
{
  if (!self->shown.is_enabled[command])
    return;

  if (command == SSG_COMMAND_HINT && ssg_reviewer_withholds_better (self->review))
    ssg_activity_do (self, SSG_COMMAND_TRY_AGAIN);
  self->is_acting = TRUE;
  ssg_commands_do (self->parts, command);
  if (command == SSG_COMMAND_HINT && self->parts->painting.advice != NULL
      && !self->parts->painting.tells_colour)
    self->news |= SSG_NEWS_HINT;
  finish (self, command == SSG_COMMAND_CHECK_TREES ? SSG_NEWS_CHECK : 0);
}

void
ssg_activity_point_at (SsgActivity *self, SsgEdge edge)
{
  if (ssg_analyst_point_at (&self->parts->analyst, edge))
    update (self);
}

void
ssg_activity_set_view (SsgActivity *self, SsgView view, gboolean is_on)
{
  ssg_analyst_set_view (&self->parts->analyst, view, is_on);
  update (self);
}

void
ssg_activity_turn_views_off (SsgActivity *self)
{
  self->parts->analyst.chosen_views = 0;
  update (self);
}

void
ssg_activity_set_reviewing (SsgActivity *self, gboolean is_on)
{
  if (is_on)
    ssg_reviewer_start (&self->parts->reviewer, FALSE);
  else
    ssg_reviewer_stop (&self->parts->reviewer);
  update (self);
}

void
ssg_activity_offer_lessons (SsgActivity *self)
{
  self->parts->offers_lessons = self->parts->mode == SSG_MODE_PLAY;
  update (self);
}

SsgExercise
ssg_activity_choose_puzzle (SsgActivity *self, SsgExerciseKind kind, guint series)
{
  return ssg_scorer_choose_puzzle (&self->parts->scorer, kind, series);
}

SsgExercise
ssg_activity_go_on (SsgActivity *self)
{
  const SsgModeClass *mode = modes[self->parts->mode];

  return mode->go_on != NULL ? mode->go_on (self->parts) : SSG_NO_EXERCISE;
}

SsgExercise
ssg_activity_get_exercise (SsgActivity *self)
{
  return self->parts->exercise;
}

gboolean
ssg_activity_is_helped (SsgActivity *self)
{
  return self->parts->scorer.is_helped || self->parts->scorer.has_failed;
}

SsgScore
ssg_activity_get_score (SsgActivity *self)
{
  return self->parts->scorer.score;
}

void
ssg_activity_set_score (SsgActivity *self, SsgScore score)
{
  self->parts->scorer.score = score;
  update (self);
}

guint64
ssg_activity_get_result_id (SsgActivity *self)
{
  return self->parts->scorer.id;
}

gboolean
ssg_activity_is_busy (SsgActivity *self)
{
  const SsgParts *parts = self->parts;

  return ssg_game_is_searching (parts->game) || ssg_analyst_is_working (&parts->analyst)
         || ssg_reviewer_is_working (&parts->reviewer) || ssg_refuter_is_working (&parts->refuter)
         || ssg_illustrator_is_working (&parts->illustrator);
}

static void
ssg_activity_finalize (GObject *object)
{
  SsgActivity *self = SSG_ACTIVITY (object);
  SsgParts *parts = self->parts;

  g_clear_handle_id (&self->progress_timer, g_source_remove);
  ssg_presentation_clear (&self->shown);
  g_free (self->shown.speech);
  g_hash_table_unref (parts->said);
  ssg_analyst_clear (&parts->analyst);
  ssg_reviewer_clear (&parts->reviewer);
  ssg_refuter_stop (&parts->refuter);
  ssg_illustrator_clear (&parts->illustrator);
  ssg_pencil_clear (&parts->pencil);
  ssg_painting_clear (&parts->painting);
  g_clear_pointer (&parts->check, ssg_tree_check_free);
  g_clear_pointer (&parts->step.letters, ssg_diagram_free);
  g_clear_pointer (&parts->lessons, g_ptr_array_unref);
  g_clear_pointer (&parts->idea, ssg_idea_free);
  g_object_unref (parts->evaluator);
  g_object_unref (parts->game);
  g_object_unref (parts->settings);
  g_free (parts);

  G_OBJECT_CLASS (ssg_activity_parent_class)->finalize (object);
}

static void
ssg_activity_class_init (SsgActivityClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_activity_finalize;
  changed_signal = ssg_signal_new (klass, "changed", G_TYPE_UINT);
}

static void
ssg_activity_init (SsgActivity *self)
{
  self->parts = g_new0 (SsgParts, 1);
}
