#include "game/analyst.h"

#include "base/signals.h"

#define STALE_MILLISECONDS 150

/* How long the bounds on a cost are searched for. */
#define SECONDS_FOR_HINT 15
#define SECONDS_FOR_MOVES 3
#define SECONDS_FOR_PAR 2

G_DEFINE_FINAL_TYPE (SsgAnalyst, ssg_analyst, G_TYPE_OBJECT)

static guint hinted_signal, changed_signal, explained_signal, pointed_signal;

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
explain (SsgAnalyst *self)
{
  const SsgScene *scene = self->game->scene;
  g_autoptr (SsgExplanation) old = g_steal_pointer (&self->explanation);

  if (self->overlay != NULL && self->overlay->prover != SSG_SIDE_NONE && self->stale_timer == 0
      && ssg_position_is_legal (scene->position, self->pointed))
    self->explanation = ssg_explanation_new (self->overlay, scene->drawing, self->pointed);
  if (old != NULL || self->explanation != NULL)
    g_signal_emit (self, explained_signal, 0);
}

static void
set_overlay (SsgAnalyst *self, SsgOverlay *overlay)
{
  g_clear_handle_id (&self->stale_timer, g_source_remove);
  g_clear_pointer (&self->overlay, ssg_overlay_unref);
  self->overlay = overlay;
  explain (self);
  g_signal_emit (self, changed_signal, 0);
}

/* The evaluator's hint, if it has one, with the answer for its move. */
static gboolean
read_hint (SsgAnalyst *self, SsgHint *hint)
{
  if (ssg_evaluator_get_hint (self->evaluator) == NULL)
    return FALSE;

  *hint = *ssg_evaluator_get_hint (self->evaluator);
  if (self->answer != SSG_NONE && self->answer != hint->edge)
    {
      hint->edge = self->answer;
      hint->moves_to_win = 0;
    }
  return TRUE;
}

static gboolean
is_news (SsgAnalyst *self, const SsgHint *hint)
{
  return hint->winner != self->hint.winner || hint->edge != self->hint.edge
         || hint->lower != self->hint.lower || hint->upper != self->hint.upper
         || hint->estimate != self->hint.estimate;
}

static void
take_hint (SsgAnalyst *self, const SsgHint *hint)
{
  gboolean is_told = self->shows_hint && !is_news (self, hint);

  self->hint = *hint;
  self->shows_hint = self->help != SSG_HELP_NONE;
  if (self->shows_hint && !is_told)
    g_signal_emit (self, hinted_signal, 0);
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

  self->step = work->overlay->step;
  g_clear_pointer (&self->move_costs, g_array_unref);
  self->move_costs = g_steal_pointer (&work->move_costs);
  if (work->verdict != NULL)
    take_hint (self, &work->hint);
  set_overlay (self, g_steal_pointer (&work->overlay));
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

/* Views that need a hint wait for the evaluator's first one. */
static void
start_analysis (SsgAnalyst *self)
{
  static const SsgJobSteps steps = { analyse, analysed, work_free };
  SsgViews views = ssg_analyst_get_views (self);
  SsgHint hint = { 0 };
  gboolean has_hint = read_hint (self, &hint);
  GArray *move_costs = ssg_evaluator_get_move_costs (self->evaluator);
  Work *work;

  ssg_job_cancel (&self->job);
  if (views == 0 || (ssg_views_need_hint (views) && !has_hint))
    return;

  work = g_new0 (Work, 1);
  work->analysis = ssg_shared_ref (self->analysis);
  work->scene = ssg_scene_ref (self->game->scene);
  work->query = (SsgQuery){ .views = views, .assumed = SSG_NONE, .step = self->step };
  if (ssg_views_need_hint (views))
    {
      work->verdict = ssg_verdict_copy (ssg_evaluator_get_verdict (self->evaluator));
      work->hint = hint;
      work->query.verdict = work->verdict;
      work->query.hint = &work->hint;
      work->query.move_costs = work->move_costs =
          move_costs != NULL ? g_array_ref (move_costs) : NULL;

      /* A proof starts with the hinted move, so that the two never disagree. */
      if (self->help != SSG_HELP_NONE)
        work->query.assumed = hint.edge;
    }
  ssg_job_start (&self->job, &steps, self, work);
}

/* Where the views use the hint too, it shows only together with them. So the two never give
 * different bounds, not even for a moment. */
static void
evaluated (SsgAnalyst *self)
{
  SsgHint hint = { 0 };
  gboolean has_hint = read_hint (self, &hint);

  if (has_hint)
    self->has_few_losing =
        hint.lower == SSG_WEIGHT_INFINITE
        && ssg_verdict_has_few_losing (ssg_evaluator_get_verdict (self->evaluator));
  if (has_hint && !ssg_views_need_hint (ssg_analyst_get_views (self)))
    take_hint (self, &hint);
  else if (has_hint
           && (is_news (self, &hint)
               || ssg_evaluator_get_move_costs (self->evaluator) != self->move_costs))
    start_analysis (self);
  g_signal_emit (self, changed_signal, 0);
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
}

static void
start_work (SsgAnalyst *self)
{
  watch (self);
  start_analysis (self);
  if (!ssg_views_need_hint (ssg_analyst_get_views (self)))
    evaluated (self);
  g_signal_emit (self, changed_signal, 0);
}

/* For a change that puts the overlay out of date. */
static void
refresh (SsgAnalyst *self)
{
  if (ssg_analyst_get_views (self) == 0)
    g_clear_pointer (&self->overlay, ssg_overlay_unref);
  if (self->overlay != NULL && self->stale_timer == 0)
    self->stale_timer = g_timeout_add_once (STALE_MILLISECONDS, expire, self);
  explain (self);
  start_work (self);
}

static void
forget_position (SsgAnalyst *self)
{
  self->help = SSG_HELP_NONE;
  self->answer = SSG_NONE;
  self->shows_hint = self->has_few_losing = FALSE;
  self->hint.winner = SSG_SIDE_NONE;
  self->step = 0;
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
ssg_analyst_get_par (SsgAnalyst *self)
{
  if (!has_par (self->game) || ssg_evaluator_is_working (self->evaluator, SSG_REQUEST_PAR))
    return NULL;
  return ssg_evaluator_look_up (self->evaluator, ssg_game_get_shown (self->game),
                                get_start_of_par (self->game));
}

static void
position_changed (SsgAnalyst *self)
{
  if (has_par (self->game))
    ssg_evaluator_ask (self->evaluator, SSG_REQUEST_PAR, ssg_game_get_shown (self->game),
                       get_start_of_par (self->game), SECONDS_FOR_PAR);
  else
    ssg_evaluator_stop (self->evaluator, SSG_REQUEST_PAR);
  forget_position (self);
  refresh (self);
}

static void
unloading (SsgAnalyst *self)
{
  forget_position (self);
  self->lesson_views = 0;
  self->pointed = SSG_NONE;
  set_overlay (self, NULL);
}

SsgAnalyst *
ssg_analyst_new (SsgGame *game, SsgEvaluator *evaluator)
{
  SsgAnalyst *self = g_object_new (SSG_TYPE_ANALYST, NULL);

  self->game = g_object_ref (game);
  self->evaluator = g_object_ref (evaluator);
  ssg_listen (game, "unloading", unloading, self);
  ssg_listen (game, "position-changed", position_changed, self);
  ssg_listen (game, "changed", watch, self);
  ssg_listen (evaluator, "changed", evaluated, self);
  return self;
}

void
ssg_analyst_ask_for_hint (SsgAnalyst *self)
{
  if (ssg_position_is_over (self->game->scene->position))
    return;

  if (!self->shows_hint)
    {
      self->help = SSG_HELP_MOVE;
      start_work (self);
      return;
    }
  self->help = self->help == SSG_HELP_REASON ? SSG_HELP_PROOF : SSG_HELP_REASON;
  refresh (self);
}

void
ssg_analyst_explain_answer (SsgAnalyst *self, SsgEdge edge)
{
  self->answer = edge;
  self->help = SSG_HELP_REASON;
  refresh (self);
}

const SsgHint *
ssg_analyst_get_hint (SsgAnalyst *self)
{
  return self->shows_hint ? &self->hint : NULL;
}

static SsgViews
get_views_of_help (SsgAnalyst *self)
{
  if (self->help == SSG_HELP_PROOF)
    return 1u << SSG_VIEW_PROOF;
  return self->help == SSG_HELP_REASON && self->has_few_losing ? 1u << SSG_VIEW_MOVES : 0;
}

SsgViews
ssg_analyst_get_views (SsgAnalyst *self)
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
  refresh (self);
}

void
ssg_analyst_turn_views_off (SsgAnalyst *self)
{
  self->chosen_views = 0;
  refresh (self);
}

void
ssg_analyst_set_lesson_views (SsgAnalyst *self, SsgViews views)
{
  self->lesson_views = views;
  refresh (self);
}

void
ssg_analyst_step (SsgAnalyst *self, int count)
{
  self->step = MAX ((int) self->step + count, 0);
  refresh (self);
}

gboolean
ssg_analyst_is_working (SsgAnalyst *self)
{
  return ssg_job_is_running (&self->job)
         || ssg_evaluator_is_working (self->evaluator, SSG_REQUEST_WATCH)
         || ssg_evaluator_is_working (self->evaluator, SSG_REQUEST_PAR);
}

void
ssg_analyst_point_at (SsgAnalyst *self, SsgEdge edge)
{
  if (self->pointed == edge)
    return;

  self->pointed = edge;
  explain (self);
  g_signal_emit (self, pointed_signal, 0);
}

static void
ssg_analyst_finalize (GObject *object)
{
  SsgAnalyst *self = SSG_ANALYST (object);

  ssg_job_cancel (&self->job);
  g_clear_handle_id (&self->stale_timer, g_source_remove);
  g_clear_pointer (&self->overlay, ssg_overlay_unref);
  g_clear_pointer (&self->explanation, ssg_explanation_free);
  g_clear_pointer (&self->move_costs, g_array_unref);
  ssg_shared_unref (self->analysis);
  g_object_unref (self->evaluator);
  g_object_unref (self->game);

  G_OBJECT_CLASS (ssg_analyst_parent_class)->finalize (object);
}

static void
ssg_analyst_class_init (SsgAnalystClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_analyst_finalize;
  hinted_signal = ssg_signal_new (klass, "hinted", G_TYPE_NONE);
  changed_signal = ssg_signal_new (klass, "changed", G_TYPE_NONE);
  explained_signal = ssg_signal_new (klass, "explained", G_TYPE_NONE);
  pointed_signal = ssg_signal_new (klass, "pointed", G_TYPE_NONE);
}

static void
ssg_analyst_init (SsgAnalyst *self)
{
  self->pointed = SSG_NONE;
  self->analysis = ssg_shared_new (ssg_analysis_new (), (GDestroyNotify) ssg_analysis_free);
  forget_position (self);
}
