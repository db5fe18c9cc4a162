#include "activity/analyst.h"

#define STALE_MILLISECONDS 150

/* How long the bounds on a cost are searched for. */
#define SECONDS_FOR_HINT 15
#define SECONDS_FOR_MOVES 3

typedef struct
{
  SsgShared *analysis;
  SsgScene *scene;
  SsgVerdict *verdict; /* NULL if the views need no hint */
  SsgHint hint;
  GArray *move_costs;
  SsgQuery query;
  SsgOverlay *overlay;
} Work;

static void
set_overlay (SsgAnalyst *self, SsgOverlay *overlay)
{
  g_clear_handle_id (&self->stale_timer, g_source_remove);
  g_clear_pointer (&self->explanation, ssg_explanation_free);
  g_clear_pointer (&self->overlay, ssg_overlay_unref);
  self->overlay = overlay;
}

static gboolean
is_same_hint (const SsgHint *a, const SsgHint *b)
{
  return a->winner == b->winner && a->edge == b->edge && a->lower == b->lower
         && a->upper == b->upper && a->estimate == b->estimate;
}

static void
take_hint (SsgAnalyst *self, const SsgHint *hint)
{
  if (self->help != SSG_HELP_NONE && !(self->shows_hint && is_same_hint (hint, &self->hint)))
    self->is_hint_new = TRUE;
  self->hint = *hint;
  self->shows_hint = self->help != SSG_HELP_NONE;
}

static gboolean
analyse (gpointer data, GCancellable *cancellable, GError **error)
{
  Work *work = data;
  SsgAnalysis *analysis = ssg_shared_lock (work->analysis);

  work->overlay = ssg_analysis_run (analysis, work->scene, &work->query, cancellable, error);
  ssg_shared_unlock (work->analysis);
  return work->overlay != NULL;
}

static void
analysed (gpointer owner, gpointer data, const GError *error)
{
  SsgAnalyst *self = owner;
  Work *work = data;

  self->step = self->asked.step = work->overlay->step;
  g_clear_pointer (&self->move_costs, g_array_unref);
  self->move_costs = g_steal_pointer (&work->move_costs);
  if (work->verdict != NULL)
    take_hint (self, &work->hint);
  set_overlay (self, g_steal_pointer (&work->overlay));
  self->wake (self->owner);
}

static void
work_free (gpointer data)
{
  Work *work = data;

  ssg_shared_unref (work->analysis);
  ssg_scene_unref (work->scene);
  g_clear_pointer (&work->verdict, ssg_verdict_free);
  g_clear_pointer (&work->overlay, ssg_overlay_unref);
  g_clear_pointer (&work->move_costs, g_array_unref);
  g_free (work);
}

static void
start_analysis (SsgAnalyst *self)
{
  static const SsgJobSteps steps = { analyse, analysed, work_free };
  Work *work = g_new0 (Work, 1);

  work->analysis = ssg_shared_ref (self->analysis);
  work->scene = ssg_scene_ref (self->game->scene);
  work->query = self->asked;
  if (ssg_views_need_hint (work->query.views))
    {
      work->verdict = ssg_verdict_copy (ssg_evaluator_get_verdict (self->evaluator));
      work->hint = self->asked_hint;
      work->query.verdict = work->verdict;
      work->query.hint = &work->hint;
      if (work->query.move_costs != NULL)
        work->move_costs = g_array_ref (ssg_evaluator_get_move_costs (self->evaluator));
    }
  ssg_job_start (&self->job, &steps, self, work);
}

/* While the computer searches for its move, the views make do with the first answer. */
static void
watch (SsgAnalyst *self)
{
  const SsgRecord *record = ssg_game_get_shown (self->game);
  gboolean wants_hint = self->help != SSG_HELP_NONE;
  SsgViews views = ssg_analyst_get_views (self);
  double for_moves = ssg_views_have (views, SSG_VIEW_MOVES) && !ssg_game_get_thinking (self->game)
                         ? SECONDS_FOR_MOVES
                         : 0;

  if (wants_hint || ssg_views_need_hint (views))
    ssg_evaluator_watch (self->evaluator, record, wants_hint ? SECONDS_FOR_HINT : for_moves,
                         for_moves);
  else
    {
      ssg_evaluator_stop (self->evaluator, SSG_REQUEST_WATCH);
      self->hint.winner = SSG_SIDE_NONE;
    }
}

static void
expire (gpointer data)
{
  SsgAnalyst *self = data;

  self->stale_timer = 0;
  set_overlay (self, NULL);
  self->wake (self->owner);
}

/* Has the @views worked out, unless they were asked for with this very @hint. Those that need one
 * wait for the evaluator's first, until when it is NULL. */
static void
update_overlay (SsgAnalyst *self, SsgViews views, const SsgHint *hint)
{
  SsgQuery query = { .views = views, .assumed = SSG_NONE, .step = self->step };
  gboolean is_stale = views != self->asked.views || self->step != self->asked.step;
  SsgHint used = { .winner = SSG_SIDE_NONE };

  if (hint != NULL && ssg_views_need_hint (views))
    {
      used = *hint;
      query.move_costs = ssg_evaluator_get_move_costs (self->evaluator);

      /* A proof starts with the hinted move, so that the two never disagree. */
      if (self->help != SSG_HELP_NONE)
        query.assumed = hint->edge;
    }
  if (views == 0)
    set_overlay (self, NULL);
  if (!is_stale && query.assumed == self->asked.assumed
      && query.move_costs == self->asked.move_costs && is_same_hint (&used, &self->asked_hint))
    return;

  if (is_stale && self->overlay != NULL && self->stale_timer == 0)
    self->stale_timer = g_timeout_add_once (STALE_MILLISECONDS, expire, self);
  self->asked = query;
  self->asked_hint = used;
  ssg_job_cancel (&self->job);
  if (views != 0 && (hint != NULL || !ssg_views_need_hint (views)))
    start_analysis (self);
}

gboolean
ssg_analyst_update (SsgAnalyst *self)
{
  const SsgScene *scene = self->game->scene;
  const SsgHint *hint;
  SsgHint taught;
  gboolean is_hint_new;

  watch (self);
  hint = ssg_evaluator_get_hint (self->evaluator);
  if (hint != NULL
      && ssg_edges_contain (ssg_evaluator_get_verdict (self->evaluator)->winning_moves,
                            self->taught))
    {
      taught = *hint;
      taught.edge = self->taught;
      taught.moves_to_win = 0;
      hint = &taught;
    }
  self->has_few_losing =
      hint != NULL && hint->lower == SSG_WEIGHT_INFINITE
      && ssg_verdict_has_few_losing (ssg_evaluator_get_verdict (self->evaluator));

  /* Where the views use the hint too, it shows only together with them. So the two never give
   * different bounds, not even for a moment. */
  if (hint != NULL && !ssg_views_need_hint (ssg_analyst_get_views (self)))
    take_hint (self, hint);
  update_overlay (self, ssg_analyst_get_views (self), hint);

  if (self->stale_timer != 0)
    g_clear_pointer (&self->explanation, ssg_explanation_free);
  else if (self->explanation == NULL && self->overlay != NULL
           && self->overlay->prover != SSG_SIDE_NONE
           && ssg_position_is_legal (scene->position, self->pointed))
    self->explanation = ssg_explanation_new (self->overlay, scene->drawing, self->pointed);

  is_hint_new = self->is_hint_new;
  self->is_hint_new = FALSE;
  return is_hint_new;
}

static gboolean
has_par (SsgGame *game)
{
  const SsgPosition *position = game->scene->position;

  return ssg_position_is_over (position) && ssg_rules_are_weighted (position->board->rules)
         && ssg_game_get_shown (game)->cursor > 0;
}

/* The number of moves after which the par is taken. */
static guint
get_start_of_par (SsgGame *game)
{
  return ssg_game_is_refuting (game) ? game->mistake : 0;
}

const SsgHint *
ssg_analyst_get_par (const SsgAnalyst *self)
{
  if (!has_par (self->game) || ssg_evaluator_is_working (self->evaluator, SSG_REQUEST_PAR))
    return NULL;
  return ssg_evaluator_look_up (self->evaluator, ssg_game_get_shown (self->game),
                                get_start_of_par (self->game));
}

void
ssg_analyst_follow (SsgAnalyst *self)
{
  if (has_par (self->game))
    ssg_evaluator_ask (self->evaluator, SSG_REQUEST_PAR, ssg_game_get_shown (self->game),
                       get_start_of_par (self->game), SSG_SECONDS_FOR_PAR);
  else
    ssg_evaluator_stop (self->evaluator, SSG_REQUEST_PAR);

  ssg_job_cancel (&self->job);
  self->help = SSG_HELP_NONE;
  self->shows_hint = self->is_hint_new = self->has_few_losing = FALSE;
  self->hint.winner = SSG_SIDE_NONE;
  self->step = 0;
  self->asked.views = 0;
}

void
ssg_analyst_unload (SsgAnalyst *self)
{
  self->lesson_views = 0;
  self->pointed = self->taught = SSG_NONE;
  set_overlay (self, NULL);
}

void
ssg_analyst_ask_for_hint (SsgAnalyst *self)
{
  if (!self->shows_hint)
    self->help = SSG_HELP_MOVE;
  else
    self->help = self->help == SSG_HELP_REASON ? SSG_HELP_PROOF : SSG_HELP_REASON;
}

const SsgHint *
ssg_analyst_get_hint (const SsgAnalyst *self)
{
  return self->shows_hint ? &self->hint : NULL;
}

static SsgViews
get_views_of_help (const SsgAnalyst *self)
{
  if (self->help == SSG_HELP_PROOF)
    return 1u << SSG_VIEW_PROOF;
  return self->help == SSG_HELP_REASON && self->has_few_losing ? 1u << SSG_VIEW_MOVES : 0;
}

SsgViews
ssg_analyst_get_views (const SsgAnalyst *self)
{
  SsgViews views = self->chosen_views | self->lesson_views | get_views_of_help (self);

  if (ssg_views_have (views, SSG_VIEW_PROOF))
    views &= ~(1u << SSG_VIEW_ALGORITHM);
  return views;
}

void
ssg_analyst_set_view (SsgAnalyst *self, SsgView view, gboolean is_on)
{
  const SsgViews with_trees = 1u << SSG_VIEW_PROOF | 1u << SSG_VIEW_ALGORITHM;
  SsgViews dropped = is_on && ssg_views_have (with_trees, view) ? with_trees : 1u << view;

  if (ssg_views_have (ssg_analyst_get_views (self), view) == is_on)
    return;

  self->lesson_views &= ~dropped;
  self->chosen_views &= ~dropped;
  if ((dropped & get_views_of_help (self)) != 0)
    self->help = SSG_HELP_MOVE;
  if (is_on)
    self->chosen_views |= 1u << view;
}

gboolean
ssg_analyst_is_working (const SsgAnalyst *self)
{
  return ssg_job_is_running (&self->job)
         || ssg_evaluator_is_working (self->evaluator, SSG_REQUEST_WATCH)
         || ssg_evaluator_is_working (self->evaluator, SSG_REQUEST_PAR);
}

gboolean
ssg_analyst_point_at (SsgAnalyst *self, SsgEdge edge)
{
  if (self->pointed == edge)
    return FALSE;

  self->pointed = edge;
  g_clear_pointer (&self->explanation, ssg_explanation_free);
  return self->move_costs != NULL
         || (self->overlay != NULL && self->overlay->prover != SSG_SIDE_NONE);
}

void
ssg_analyst_init (SsgAnalyst *self, SsgGame *game, SsgEvaluator *evaluator, GSourceOnceFunc wake,
                  gpointer owner)
{
  *self = (SsgAnalyst){ game, evaluator, wake, owner, .pointed = SSG_NONE, .taught = SSG_NONE };
  self->analysis = ssg_shared_new (ssg_analysis_new (), (GDestroyNotify) ssg_analysis_free);
}

void
ssg_analyst_clear (SsgAnalyst *self)
{
  ssg_job_cancel (&self->job);
  set_overlay (self, NULL);
  g_clear_pointer (&self->move_costs, g_array_unref);
  ssg_shared_unref (self->analysis);
}
