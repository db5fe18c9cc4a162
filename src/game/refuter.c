#include "game/refuter.h"

#include "base/signals.h"

/* For a weighted position that the search cannot settle sooner. */
#define SECONDS_A_MOVE 0.5

G_DEFINE_FINAL_TYPE (SsgRefuter, ssg_refuter, G_TYPE_OBJECT)

static void
stop_asking (SsgRefuter *self)
{
  g_clear_handle_id (&self->pace_timer, g_source_remove);
  g_clear_pointer (&self->asked, ssg_record_free);
  ssg_evaluator_stop (self->evaluator, SSG_REQUEST_REPLY);
}

static void
ask (SsgRefuter *self, const SsgRecord *line)
{
  stop_asking (self);
  self->asked = ssg_record_copy (line);
  ssg_evaluator_ask (self->evaluator, SSG_REQUEST_REPLY, line, line->cursor, SECONDS_A_MOVE);
}

static void
evaluated (SsgRefuter *self)
{
  g_autoptr (SsgRecord) line = NULL;
  guint mistake;
  SsgEdge edge;

  if (self->asked == NULL || ssg_evaluator_is_working (self->evaluator, SSG_REQUEST_REPLY))
    return;

  line = g_steal_pointer (&self->asked);
  edge = ssg_evaluator_look_up (self->evaluator, line, line->cursor)->edge;
  if (ssg_game_is_refuting (self->game))
    {
      ssg_game_extend_refutation (self->game, edge);
      return;
    }

  /* A route that is too dear can end the game, and then there is no reply. */
  mistake = line->cursor - 1;
  if (edge != SSG_NONE)
    ssg_record_push (line, edge);
  ssg_game_begin_refutation (self->game, line, mistake);
}

void
ssg_refuter_refute (SsgRefuter *self, const SsgRecord *line, const SsgJudgement *judgement)
{
  self->judgement = *judgement;
  self->seen = self->game->record->cursor;
  ask (self, line);
}

void
ssg_refuter_skip (SsgRefuter *self)
{
  if (ssg_game_is_refuting (self->game))
    return;

  stop_asking (self);
  self->seen = self->game->record->cursor;
}

gboolean
ssg_refuter_can_step (SsgRefuter *self)
{
  SsgGame *game = self->game;

  if (ssg_position_is_over (game->scene->position))
    return FALSE;
  return ssg_game_is_refuting (game)
         || (ssg_refuter_get_reviewed_mistake (self) != NULL && !ssg_game_get_thinking (game));
}

void
ssg_refuter_step (SsgRefuter *self)
{
  if (!ssg_refuter_can_step (self) || self->asked != NULL)
    return;

  if (ssg_game_is_refuting (self->game))
    ask (self, ssg_game_get_shown (self->game));
  else
    ssg_refuter_refute (self, self->game->record, ssg_reviewer_get_last_mistake (self->reviewer));
}

const SsgJudgement *
ssg_refuter_get_reviewed_mistake (SsgRefuter *self)
{
  SsgGame *game = self->game;

  if (game->is_taken_over
      || (ssg_game_is_refuting (game)
          && (game->mistake + 1 != game->record->cursor
              || ssg_game_get_shown (game)->cursor > game->mistake + 2)))
    return NULL;
  return ssg_reviewer_get_last_mistake (self->reviewer);
}

/* A game that goes on with the review switched on is not interrupted. */
static void
follow_review (SsgRefuter *self)
{
  /* The reviewer hears of a new position first. */
  if (self->scene != self->game->scene)
    return;

  if (ssg_reviewer_is_on (self->reviewer) != self->was_reviewing)
    {
      self->was_reviewing = !self->was_reviewing;
      self->is_playing = FALSE;
      self->seen = SSG_NONE;
    }
  if (!ssg_game_is_refuting (self->game) && !self->is_playing
      && self->seen != self->game->record->cursor)
    ssg_refuter_step (self);
}

static void
reply (gpointer data)
{
  SsgRefuter *self = data;

  self->pace_timer = 0;
  ssg_refuter_step (self);
}

static void
position_changed (SsgRefuter *self, gboolean played)
{
  SsgGame *game = self->game;

  stop_asking (self);
  ssg_scene_unref (self->scene);
  self->scene = ssg_scene_ref (game->scene);
  if (!ssg_game_is_refuting (game))
    {
      self->is_playing = played;
      if (self->seen != game->record->cursor)
        self->seen = SSG_NONE;
      follow_review (self);
    }
  else if (!ssg_game_is_persons_turn (game) && !ssg_position_is_over (game->scene->position))
    self->pace_timer = g_timeout_add_once (game->pace, reply, self);
}

SsgRefuter *
ssg_refuter_new (SsgGame *game, SsgEvaluator *evaluator, SsgReviewer *reviewer)
{
  SsgRefuter *self = g_object_new (SSG_TYPE_REFUTER, NULL);

  self->game = g_object_ref (game);
  self->scene = ssg_scene_ref (game->scene);
  self->evaluator = g_object_ref (evaluator);
  self->reviewer = g_object_ref (reviewer);
  ssg_listen (game, "unloading", stop_asking, self);
  ssg_listen (game, "position-changed", position_changed, self);
  ssg_listen (reviewer, "changed", follow_review, self);
  ssg_listen (evaluator, "changed", evaluated, self);
  return self;
}

static void
ssg_refuter_finalize (GObject *object)
{
  SsgRefuter *self = SSG_REFUTER (object);

  stop_asking (self);
  ssg_scene_unref (self->scene);
  g_object_unref (self->reviewer);
  g_object_unref (self->evaluator);
  g_object_unref (self->game);

  G_OBJECT_CLASS (ssg_refuter_parent_class)->finalize (object);
}

static void
ssg_refuter_class_init (SsgRefuterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_refuter_finalize;
}

static void
ssg_refuter_init (SsgRefuter *self)
{
  self->seen = SSG_NONE;
}
