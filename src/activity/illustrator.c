#include "activity/illustrator.h"

#include "analysis/illustration.h"
#include "analysis/refutation.h"

/* For a line whose cost is proven, which few need in full; and for one that is a guess anyway. */
#define SECONDS_FOR_PROVEN_LINE 2.0
#define SECONDS_FOR_LIKELY_LINE 0.15

typedef struct
{
  SsgScene *scene;
  SsgVerdict *verdict;
  SsgEdge edge;
  SsgReason *reason;
} Work;

static gboolean
find_reason (gpointer data, GCancellable *cancellable, GError **error)
{
  Work *work = data;

  work->reason =
      ssg_reason_new (work->scene->position, work->verdict, work->edge, cancellable, error);
  return work->reason != NULL;
}

static void
reason_found (gpointer owner, gpointer data, const GError *error)
{
  SsgIllustrator *self = owner;

  self->reason = g_steal_pointer (&((Work *) data)->reason);
  self->wake (self->owner);
}

static void
work_free (gpointer data)
{
  Work *work = data;

  ssg_scene_unref (work->scene);
  ssg_verdict_free (work->verdict);
  g_clear_pointer (&work->reason, ssg_reason_free);
  g_free (work);
}

static void
ask_for_reason (SsgIllustrator *self)
{
  static const SsgJobSteps steps = { find_reason, reason_found, work_free };
  Work work = { ssg_scene_ref (self->scene),
                ssg_verdict_copy (ssg_evaluator_get_verdict (self->evaluator)),
                .edge = self->subject.edge };

  ssg_job_start (&self->job, &steps, self, g_memdup2 (&work, sizeof work));
}

static void
ask_for_line (SsgIllustrator *self)
{
  g_autoptr (SsgRecord) after = ssg_record_copy (ssg_game_get_shown (self->game));

  ssg_record_push (after, self->subject.edge);
  ssg_evaluator_ask (self->evaluator, SSG_REQUEST_LINE, after, after->cursor,
                     self->subject.is_exact ? SECONDS_FOR_PROVEN_LINE : SECONDS_FOR_LIKELY_LINE);
}

/* NULL unless the Moves view has the costs of this very position. */
static const SsgMoveCost *
find_pointed_move (const SsgAnalyst *analyst)
{
  if (!ssg_views_have (ssg_analyst_get_views (analyst), SSG_VIEW_MOVES)
      || analyst->move_costs == NULL || analyst->hint.winner == SSG_SIDE_NONE
      || analyst->explanation != NULL)
    return NULL;
  return ssg_move_costs_find (analyst->move_costs, analyst->pointed);
}

static SsgSubject
choose_subject (const SsgIllustrator *self, const SsgAnalyst *analyst)
{
  const SsgMoveCost *move = find_pointed_move (analyst);
  const SsgHint *hint = ssg_analyst_get_hint (analyst);

  if (move != NULL)
    return (SsgSubject){ SSG_SUBJECT_POINTED_MOVE, move->edge,
                         .is_exact = move->lower == move->upper };
  if (hint != NULL && analyst->help == SSG_HELP_REASON)
    return (SsgSubject){ hint->lower != SSG_WEIGHT_INFINITE ? SSG_SUBJECT_COST_REASON
                                                            : SSG_SUBJECT_REASON,
                         hint->edge, hint->lower == hint->upper };
  return (SsgSubject){ ssg_game_is_refuting (self->game) ? SSG_SUBJECT_REFUTATION
                                                         : SSG_SUBJECT_NONE,
                       .edge = SSG_NONE };
}

void
ssg_illustrator_init (SsgIllustrator *self, SsgGame *game, SsgEvaluator *evaluator,
                      GSourceOnceFunc wake, gpointer owner)
{
  *self = (SsgIllustrator){ game, evaluator, wake, owner, .scene = NULL };
}

void
ssg_illustrator_clear (SsgIllustrator *self)
{
  ssg_job_cancel (&self->job);
  ssg_evaluator_stop (self->evaluator, SSG_REQUEST_LINE);
  g_clear_pointer (&self->diagram, ssg_diagram_free);
  g_clear_pointer (&self->reason, ssg_reason_free);
  g_clear_pointer (&self->scene, ssg_scene_unref);
}

gboolean
ssg_illustrator_update (SsgIllustrator *self, const SsgAnalyst *analyst)
{
  SsgGame *game = self->game;
  SsgSubject subject = choose_subject (self, analyst);
  const SsgPosition *position;
  const GArray *line;

  if (self->scene != game->scene || subject.kind != self->subject.kind
      || subject.edge != self->subject.edge || subject.is_exact != self->subject.is_exact)
    {
      ssg_illustrator_clear (self);
      self->scene = ssg_scene_ref (game->scene);
      self->subject = subject;
      if (subject.kind == SSG_SUBJECT_REASON)
        ask_for_reason (self);
      else if (subject.kind == SSG_SUBJECT_POINTED_MOVE || subject.kind == SSG_SUBJECT_COST_REASON)
        ask_for_line (self);
    }
  if (!ssg_illustrator_is_working (self))
    return FALSE;

  position = self->scene->position;
  line = ssg_evaluator_get_line (self->evaluator);
  if (subject.kind == SSG_SUBJECT_REFUTATION)
    self->diagram =
        ssg_illustrate_refutation (self->scene, ssg_game_get_shown (game), game->mistake);
  else if (self->reason != NULL)
    self->diagram = ssg_illustrate_reason (position, self->reason);
  else if (line != NULL)
    {
      self->diagram = ssg_illustrate_line (position, subject.edge, line);
      self->diagram->pales_board = subject.kind == SSG_SUBJECT_POINTED_MOVE;
    }
  return self->diagram != NULL;
}

char *
ssg_illustrator_describe (const SsgIllustrator *self, const SsgAnalyst *analyst)
{
  if (self->subject.kind == SSG_SUBJECT_POINTED_MOVE)
    return ssg_move_cost_describe (find_pointed_move (analyst), &analyst->hint, self->diagram);
  if (self->diagram == NULL)
    return NULL;
  if (self->subject.kind == SSG_SUBJECT_REASON)
    return ssg_reason_describe (self->reason, self->scene->position->board);
  if (self->subject.kind == SSG_SUBJECT_COST_REASON)
    return ssg_best_line_describe (self->scene, &analyst->hint, self->diagram);
  return g_strdup (self->diagram->sentence);
}

GArray *
ssg_illustrator_list_moves (const SsgIllustrator *self)
{
  SsgGame *game = self->game;
  const SsgRecord *shown = ssg_game_get_shown (game);
  const SsgDiagram *diagram = self->diagram;
  gboolean has_line =
      diagram != NULL && self->subject.kind != SSG_SUBJECT_REFUTATION && diagram->moves->len > 1;
  GArray *moves;

  if (!has_line && !ssg_game_is_refuting (game))
    return NULL;

  moves = g_array_append_vals (ssg_edges_new (), shown->moves->data, shown->cursor);
  return has_line ? g_array_append_vals (moves, diagram->moves->data, diagram->moves->len) : moves;
}
