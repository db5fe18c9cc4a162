#include "game/illustrator.h"

#include "analysis/illustration.h"
#include "base/signals.h"

/* For a line whose cost is proven, which few need in full; and for one that is a guess anyway. */
#define SECONDS_FOR_PROVEN_LINE 2.0
#define SECONDS_FOR_LIKELY_LINE 0.15

typedef enum
{
  NOTHING,
  POINTED_MOVE,
  REASON,
  COST_REASON,
  REFUTATION
} Kind;

typedef struct
{
  Kind kind;
  SsgEdge edge;      /* the move */
  gboolean is_exact; /* the cost after it */
} Subject;

struct _SsgIllustrator
{
  GObject parent_instance;

  SsgAnalyst *analyst;
  SsgScene *scene; /* that the subject belongs to */
  Subject subject;
  SsgDiagram *diagram;
  SsgReason *reason;
  SsgJob job;
};

G_DEFINE_FINAL_TYPE (SsgIllustrator, ssg_illustrator, G_TYPE_OBJECT)

static guint changed_signal;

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
  self->diagram = ssg_illustrate_reason (self->scene->position, self->reason);
  g_signal_emit (self, changed_signal, 0);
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
  const Work work = { ssg_scene_ref (self->scene),
                      ssg_verdict_copy (ssg_evaluator_get_verdict (self->analyst->evaluator)),
                      self->subject.edge, NULL };

  ssg_job_start (&self->job, &steps, self, g_memdup2 (&work, sizeof work));
}

static void
ask_for_line (SsgIllustrator *self)
{
  g_autoptr (SsgRecord) after = ssg_record_copy (ssg_game_get_shown (self->analyst->game));

  ssg_record_push (after, self->subject.edge);
  ssg_evaluator_ask (self->analyst->evaluator, SSG_REQUEST_LINE, after, after->cursor,
                     self->subject.is_exact ? SECONDS_FOR_PROVEN_LINE : SECONDS_FOR_LIKELY_LINE);
}

static void
evaluated (SsgIllustrator *self, SsgEvaluator *evaluator)
{
  const GArray *line = ssg_evaluator_get_line (evaluator);

  if (line == NULL || self->diagram != NULL)
    return;

  self->diagram = ssg_illustrate_line (self->scene->position, self->subject.edge, line);
  self->diagram->pales_board = self->subject.kind == POINTED_MOVE;
  g_signal_emit (self, changed_signal, 0);
}

/* NULL unless the Moves view has the costs of this very position. */
static const SsgMoveCost *
find_pointed_move (SsgAnalyst *analyst)
{
  if (!ssg_views_have (ssg_analyst_get_views (analyst), SSG_VIEW_MOVES)
      || analyst->move_costs == NULL || analyst->hint.winner == SSG_SIDE_NONE
      || analyst->explanation != NULL)
    return NULL;
  return ssg_move_costs_find (analyst->move_costs, analyst->pointed);
}

static Subject
choose_subject (SsgAnalyst *analyst)
{
  const SsgMoveCost *move = find_pointed_move (analyst);
  const SsgHint *hint = ssg_analyst_get_hint (analyst);

  if (move != NULL)
    return (Subject){ POINTED_MOVE, move->edge, move->lower == move->upper };
  if (hint != NULL && analyst->help == SSG_HELP_REASON)
    return (Subject){ hint->lower != SSG_WEIGHT_INFINITE ? COST_REASON : REASON, hint->edge,
                      hint->lower == hint->upper };
  return (Subject){ ssg_game_is_refuting (analyst->game) ? REFUTATION : NOTHING, SSG_NONE, FALSE };
}

static void
clear (SsgIllustrator *self)
{
  ssg_job_cancel (&self->job);
  ssg_evaluator_stop (self->analyst->evaluator, SSG_REQUEST_LINE);
  g_clear_pointer (&self->diagram, ssg_diagram_free);
  g_clear_pointer (&self->reason, ssg_reason_free);
  g_clear_pointer (&self->scene, ssg_scene_unref);
}

static void
update (SsgIllustrator *self)
{
  SsgGame *game = self->analyst->game;
  Subject subject = choose_subject (self->analyst);

  if (self->scene == game->scene && subject.kind == self->subject.kind
      && subject.edge == self->subject.edge && subject.is_exact == self->subject.is_exact)
    return;

  clear (self);
  self->scene = ssg_scene_ref (game->scene);
  self->subject = subject;
  if (subject.kind == REFUTATION)
    self->diagram =
        ssg_illustrate_refutation (game->scene->position, ssg_game_get_shown (game), game->mistake);
  else if (subject.kind == REASON)
    ask_for_reason (self);
  else if (subject.kind != NOTHING)
    ask_for_line (self);
  g_signal_emit (self, changed_signal, 0);
}

SsgIllustrator *
ssg_illustrator_new (SsgAnalyst *analyst)
{
  SsgIllustrator *self = g_object_new (SSG_TYPE_ILLUSTRATOR, NULL);

  self->analyst = g_object_ref (analyst);
  ssg_listen (analyst, "changed", update, self);
  ssg_listen (analyst, "pointed", update, self);
  ssg_listen (analyst->evaluator, "changed", evaluated, self);
  return self;
}

const SsgDiagram *
ssg_illustrator_get_diagram (SsgIllustrator *self)
{
  return self->diagram;
}

char *
ssg_illustrator_describe (SsgIllustrator *self)
{
  SsgAnalyst *analyst = self->analyst;

  /* It may be asked before it has heard of a change. */
  if (self->scene != analyst->game->scene || self->subject.kind != choose_subject (analyst).kind)
    return NULL;

  if (self->subject.kind == POINTED_MOVE)
    return ssg_move_cost_describe (find_pointed_move (analyst), &analyst->hint, self->diagram);
  if (self->diagram == NULL)
    return NULL;
  if (self->subject.kind == REASON)
    return ssg_reason_describe (self->reason);
  if (self->subject.kind == COST_REASON)
    return ssg_best_line_describe (self->scene, &analyst->hint, self->diagram);
  return ssg_refutation_describe (self->diagram);
}

const SsgReason *
ssg_illustrator_get_reason (SsgIllustrator *self)
{
  return self->reason;
}

GArray *
ssg_illustrator_list_moves (SsgIllustrator *self)
{
  SsgGame *game = self->analyst->game;
  const SsgRecord *shown = ssg_game_get_shown (game);
  const SsgDiagram *diagram = self->diagram;
  gboolean has_line = diagram != NULL && self->scene == game->scene
                      && self->subject.kind != REFUTATION && diagram->moves->len > 1;
  GArray *moves;

  if (!has_line && !ssg_game_is_refuting (game))
    return NULL;

  moves = g_array_append_vals (ssg_edges_new (), shown->moves->data, shown->cursor);
  return has_line ? g_array_append_vals (moves, diagram->moves->data, diagram->moves->len) : moves;
}

gboolean
ssg_illustrator_is_working (SsgIllustrator *self)
{
  return self->subject.kind != NOTHING && self->diagram == NULL;
}

static void
ssg_illustrator_finalize (GObject *object)
{
  SsgIllustrator *self = SSG_ILLUSTRATOR (object);

  clear (self);
  g_object_unref (self->analyst);

  G_OBJECT_CLASS (ssg_illustrator_parent_class)->finalize (object);
}

static void
ssg_illustrator_class_init (SsgIllustratorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_illustrator_finalize;
  changed_signal = ssg_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
ssg_illustrator_init (SsgIllustrator *self)
{
}
