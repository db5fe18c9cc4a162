#include "activity/refuter.h"

#include "solver/classic/currents.h"

#define SECONDS_TO_CHECK 2.0

/* For a weighted position that the search cannot settle sooner. */
#define SECONDS_A_MOVE 0.5

/* Up to here a solve takes so little time that the main thread can make it. */
#define MAX_EDGES_TO_SOLVE 2000

void
ssg_refuter_init (SsgRefuter *self, SsgGame *game, SsgEvaluator *evaluator)
{
  *self = (SsgRefuter){ game, evaluator, .seen = SSG_NONE };
}

static void
stop_asking (SsgRefuter *self)
{
  g_clear_handle_id (&self->pace_timer, g_source_remove);
  g_clear_pointer (&self->asked, ssg_record_free);
  ssg_evaluator_stop (self->evaluator, SSG_REQUEST_REPLY);
}

void
ssg_refuter_stop_check (SsgRefuter *self)
{
  g_clear_pointer (&self->trial, ssg_record_free);
  ssg_evaluator_stop (self->evaluator, SSG_REQUEST_TRIAL);
}

void
ssg_refuter_stop (SsgRefuter *self)
{
  ssg_refuter_stop_check (self);
  stop_asking (self);
}

static void
ask (SsgRefuter *self, const SsgRecord *line)
{
  stop_asking (self);
  self->asked = ssg_record_copy (line);
  ssg_evaluator_ask (self->evaluator, SSG_REQUEST_REPLY, line, line->cursor, SECONDS_A_MOVE);
}

/* The mistake is the move before the cursor of @line. */
static void
refute (SsgRefuter *self, const SsgRecord *line, const SsgJudgement *judgement)
{
  self->judgement = *judgement;
  self->seen = self->game->record->cursor;
  ask (self, line);
}

/* The right moves in place of move @mistake of @line, ascending. Where a cost is at stake, and on a
 * large board, only one is known. */
static GArray *
list_answers (const SsgRefuter *self, const SsgRecord *line, guint mistake)
{
  g_autoptr (SsgPosition) position = ssg_record_get_position (line, mistake);
  g_autoptr (SsgVerdict) verdict = NULL;

  if (line->board->n_edges <= MAX_EDGES_TO_SOLVE)
    verdict = ssg_verdict_new (position, NULL, NULL);
  if (verdict == NULL || ssg_is_cost_at_stake (position, verdict))
    return g_array_append_vals (ssg_edges_new (), &self->judgement.better, 1);
  return g_array_ref (verdict->winning_moves);
}

/* A reply at the end of @line that wins as the @best one does, and is none of the @answers; or else
 * the best one. */
static SsgEdge
avoid_answers (const SsgRecord *line, SsgEdge best, const GArray *answers)
{
  g_autoptr (SsgPosition) position = ssg_record_get_position (line, line->cursor);
  g_autoptr (GArray) others = ssg_edges_new ();
  g_autoptr (SsgVerdict) verdict = NULL;
  g_autoptr (SsgGraph) graph = NULL;
  SsgEdge other;

  if (!ssg_edges_contain (answers, best) || line->board->n_edges > MAX_EDGES_TO_SOLVE)
    return best;
  verdict = ssg_verdict_new (position, NULL, NULL);
  if (ssg_is_cost_at_stake (position, verdict))
    return best;

  for (guint i = 0; i < verdict->winning_moves->len; i++)
    if (!ssg_edges_contain (answers, ssg_edges_get (verdict->winning_moves, i)))
      ssg_edges_add (others, ssg_edges_get (verdict->winning_moves, i));
  graph = ssg_graph_new (position);
  other = ssg_currents_find_strongest (graph, others, TRUE);
  return other != SSG_NONE ? other : best;
}

gboolean
ssg_refuter_finish_move (SsgRefuter *self)
{
  g_autoptr (SsgRecord) line = NULL;
  g_autoptr (GArray) answers = NULL;
  gboolean has_begun = ssg_game_is_refuting (self->game);
  guint mistake;
  SsgEdge edge;

  if (self->asked == NULL || ssg_evaluator_is_working (self->evaluator, SSG_REQUEST_REPLY))
    return FALSE;

  line = g_steal_pointer (&self->asked);
  edge = ssg_evaluator_look_up (self->evaluator, line, line->cursor)->edge;
  mistake = has_begun ? self->game->mistake : line->cursor - 1;
  answers = list_answers (self, line, mistake);
  if (!has_begun)
    edge = avoid_answers (line, edge, answers);
  if (ssg_edges_contain (answers, edge))
    self->has_played_answer = TRUE;
  if (has_begun)
    {
      ssg_game_extend_refutation (self->game, edge);
      return TRUE;
    }

  /* A route that is too dear can end the game, and then there is no reply. */
  if (edge != SSG_NONE)
    ssg_record_push (line, edge);
  ssg_game_begin_refutation (self->game, line, mistake);
  return TRUE;
}

void
ssg_refuter_skip (SsgRefuter *self)
{
  if (ssg_game_is_refuting (self->game))
    return;

  stop_asking (self);
  self->seen = self->game->record->cursor;
}

void
ssg_refuter_check (SsgRefuter *self, SsgEdge edge)
{
  const SsgRecord *record = self->game->record;

  ssg_refuter_stop_check (self);
  ssg_refuter_skip (self);
  self->trial = ssg_record_copy (record);
  ssg_record_push (self->trial, edge);
  ssg_evaluator_go_through (self->evaluator, SSG_REQUEST_TRIAL, self->trial, record->cursor,
                            SECONDS_TO_CHECK);
}

gboolean
ssg_refuter_finish_check (SsgRefuter *self, SsgEdge *edge, gboolean *is_right)
{
  guint index = self->game->record->cursor;
  g_autoptr (SsgRecord) trial = NULL;
  g_autoptr (GArray) judgements = NULL;
  const SsgJudgement *judgement;

  if (self->trial == NULL || ssg_evaluator_is_working (self->evaluator, SSG_REQUEST_TRIAL))
    return FALSE;

  trial = g_steal_pointer (&self->trial);
  judgements = ssg_evaluator_judge (self->evaluator, trial, index);
  judgement = &g_array_index (judgements, SsgJudgement, 0);
  *edge = ssg_edges_get (trial->moves, index);
  *is_right = judgement->fault == SSG_FAULT_NONE;
  if (!*is_right)
    refute (self, trial, judgement);
  return TRUE;
}

gboolean
ssg_refuter_can_step (const SsgRefuter *self, const SsgJudgement *mistake)
{
  SsgGame *game = self->game;

  return !ssg_position_is_over (game->scene->position)
         && (ssg_game_is_refuting (game) || (mistake != NULL && !ssg_game_get_thinking (game)));
}

void
ssg_refuter_step (SsgRefuter *self, const SsgJudgement *mistake)
{
  if (!ssg_refuter_can_step (self, mistake) || self->asked != NULL)
    return;

  if (ssg_game_is_refuting (self->game))
    ask (self, ssg_game_get_shown (self->game));
  else if (mistake != NULL)
    refute (self, self->game->record, mistake);
}

void
ssg_refuter_update (SsgRefuter *self, gboolean is_reviewing, const SsgJudgement *mistake)
{
  if (is_reviewing != self->was_reviewing)
    {
      self->was_reviewing = is_reviewing;
      self->is_playing = FALSE;
      self->seen = SSG_NONE;
    }
  if (!ssg_game_is_refuting (self->game) && !self->is_playing
      && self->seen != self->game->record->cursor)
    ssg_refuter_step (self, mistake);
}

static void
reply (gpointer data)
{
  SsgRefuter *self = data;

  self->pace_timer = 0;
  ssg_refuter_step (self, NULL);
}

void
ssg_refuter_follow (SsgRefuter *self, gboolean played)
{
  SsgGame *game = self->game;

  ssg_refuter_stop (self);
  if (!ssg_game_is_refuting (game))
    {
      self->is_playing = played;
      self->has_played_answer = FALSE;
      if (self->seen != game->record->cursor)
        self->seen = SSG_NONE;
    }
  else if (!ssg_game_is_persons_turn (game) && !ssg_position_is_over (game->scene->position))
    self->pace_timer = g_timeout_add_once (game->pace, reply, self);
}
