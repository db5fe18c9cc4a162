#include "analysis/slides.h"

#include "core/study.h"

/* Of the limits, where the costs of the moves are wanted too. */
#define HINT_SHARE 0.6

typedef struct
{
  const SsgSlidesPlan *plan;
  SsgDrawing *drawing;
  GCancellable *cancellable;
  SsgRecord *record; /* a copy, whose cursor is at the present slide */
  SsgAnalysis *analysis;
  SsgSearch *search;
  SsgDual *dual; /* for the pencil, or NULL */

  /* The present position, and what the solver says of it. */
  SsgScene *scene;
  SsgVerdict *verdict;
  SsgHint hint;
  GArray *move_costs;
} Maker;

static void
leave_position (Maker *self)
{
  g_clear_pointer (&self->scene, ssg_scene_unref);
  g_clear_pointer (&self->verdict, ssg_verdict_free);
  g_clear_pointer (&self->move_costs, g_array_unref);
}

static void
maker_clear (Maker *self)
{
  leave_position (self);
  ssg_record_free (self->record);
  ssg_analysis_free (self->analysis);
  ssg_search_free (self->search);
  g_clear_pointer (&self->dual, ssg_dual_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Maker, maker_clear)

/* Goes to the position after @n_moves, and solves as much of it as the @views need. */
static gboolean
go_to (Maker *self, guint n_moves, SsgViews views, const SsgLimits *limits, GError **error)
{
  g_autoptr (SsgPosition) position = ssg_record_get_position (self->record, n_moves);
  gboolean wants_costs =
      ssg_views_have (views, SSG_VIEW_MOVES) && ssg_rules_are_weighted (position->board->rules);
  SsgBudget budget;
  SsgLimits part;

  leave_position (self);
  self->record->cursor = n_moves;
  self->scene =
      ssg_scene_new (self->drawing, position,
                     n_moves > 0 ? ssg_edges_get (self->record->moves, n_moves - 1) : SSG_NONE);
  if (!ssg_views_need_hint (views))
    return TRUE;

  self->verdict = ssg_verdict_new (position, self->cancellable, error);
  budget = ssg_budget_new (limits, NULL);
  part = wants_costs ? ssg_budget_get_limits (&budget, HINT_SHARE, limits) : *limits;
  ssg_search_set_limits (self->search, &part);
  if (self->verdict == NULL
      || !ssg_hint_search (&self->hint, position, self->verdict, self->search, NULL,
                           self->cancellable, error))
    return FALSE;

  if (wants_costs)
    {
      ssg_budget_spend (&budget, self->hint.is_final ? 0 : (gint64) part.nodes);
      part = ssg_budget_get_limits (&budget, 1, limits);
      self->move_costs = ssg_move_costs_new (position, self->verdict, &self->hint);
      ssg_move_costs_improve (self->move_costs, &self->hint, position, self->search, &part,
                              self->cancellable);
    }
  return TRUE;
}

static SsgOverlay *
analyse (Maker *self, SsgViews views, guint step, GError **error)
{
  const SsgQuery query = { views, SSG_NONE, step, self->verdict, &self->hint, self->move_costs };

  return ssg_analysis_run (self->analysis, self->scene, &query, self->cancellable, error);
}

/* As in the window, a proof's trees are those from before the last move, repaired. */
static gboolean
recall_proof (Maker *self, guint n_moves, GError **error)
{
  const SsgViews proof = 1u << SSG_VIEW_PROOF;
  g_autoptr (SsgOverlay) overlay = NULL;

  if (n_moves == 0 || (self->plan->views & proof) == 0)
    return TRUE;
  if (go_to (self, n_moves - 1, proof, &(SsgLimits){ .nodes = 1 }, error))
    overlay = analyse (self, proof, 0, error);
  return overlay != NULL;
}

/* NULL without pencil, or if a view has trees of its own. */
static SsgSketch *
sketch_new (Maker *self)
{
  const SsgRecord *record = self->record;
  SsgViews views = self->plan->views;
  gboolean wants_dual;

  if (record->pencil == NULL || ssg_views_draw_trees (views))
    return NULL;

  wants_dual = ssg_sketch_wants_dual (record, self->drawing, ssg_views_have (views, SSG_VIEW_DUAL));
  if (wants_dual && self->dual == NULL)
    self->dual = ssg_dual_new (self->drawing, self->cancellable, NULL);
  return ssg_sketch_new (self->scene->position, wants_dual ? self->dual : NULL, record->pencil,
                         ssg_record_get_marks (record), TRUE);
}

static gboolean
add_slide (Maker *self, GArray *slides, guint step, GError **error)
{
  SsgSlide slide = { NULL, self->plan->style };

  slide.style.overlay = analyse (self, self->plan->views, step, error);
  if (slide.style.overlay == NULL)
    return FALSE;

  slide.scene = ssg_scene_ref (self->scene);
  slide.style.note = ssg_record_get_note (self->record);
  slide.style.marks = ssg_record_get_marks (self->record);
  slide.style.sketch = sketch_new (self);
  g_array_append_val (slides, slide);
  return TRUE;
}

static guint
count_slides (const Maker *self, const SsgSlide *first)
{
  if (self->plan->is_preview || self->plan->kind == SSG_SLIDES_ONE)
    return 1;
  return 1
         + (self->plan->kind == SSG_SLIDES_MOVES ? self->record->moves->len
                                                 : first->style.overlay->n_steps);
}

GArray *
ssg_slides_new (const SsgRecord *record, SsgDrawing *drawing, const SsgSlidesPlan *plan,
                GCancellable *cancellable, GError **error)
{
  g_auto (Maker) self = { plan,
                          drawing,
                          cancellable,
                          ssg_record_copy (record),
                          ssg_analysis_new (),
                          .search = ssg_search_new () };
  g_autoptr (GArray) slides = g_array_new (FALSE, FALSE, sizeof (SsgSlide));
  gboolean has_moves = plan->kind == SSG_SLIDES_MOVES, has_steps = plan->kind == SSG_SLIDES_STEPS;
  guint start = has_moves ? 0 : record->cursor, n_slides;

  g_array_set_clear_func (slides, ssg_slide_clear);
  if (has_moves && record->study != NULL)
    ssg_record_set_study (self.record, record->study, SSG_START);
  if (!recall_proof (&self, start, error)
      || !go_to (&self, start, plan->views, &plan->limits, error)
      || !add_slide (&self, slides, has_steps ? 0 : plan->step, error))
    return NULL;

  n_slides = count_slides (&self, &g_array_index (slides, SsgSlide, 0));
  if (n_slides > SSG_MAX_SLIDES)
    {
      g_set_error (error, SSG_ERROR, SSG_ERROR_LIMIT,
                   has_steps ? _ ("the steps would take %u pages, and the limit is %u")
                             : _ ("the moves would take %u pages, and the limit is %u"),
                   n_slides, SSG_MAX_SLIDES);
      return NULL;
    }
  for (guint i = 1; i < n_slides; i++)
    if ((has_moves && !go_to (&self, i, plan->views, &plan->limits, error))
        || !add_slide (&self, slides, has_steps ? i : plan->step, error))
      return NULL;
  return g_steal_pointer (&slides);
}
