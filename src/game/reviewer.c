#include "game/reviewer.h"

#include "game/judging.h"
#include "game/signals.h"

#define SECONDS_A_MOVE 1.0
#define MAX_SECONDS 6.0

struct _SsgReviewer
{
  GObject parent_instance;

  SsgGame *game;
  gboolean is_on, seeks, conceals;
  GArray *moves;      /* that are judged, or being judged */
  GArray *judgements; /* of the first of them */
  SsgJob job;
};

G_DEFINE_FINAL_TYPE (SsgReviewer, ssg_reviewer, G_TYPE_OBJECT)

static guint changed_signal;

static void
seek (SsgReviewer *self)
{
  const SsgRecord *record = ssg_game_get_record (self->game);
  guint found = SSG_NONE;
  gboolean is_persons = FALSE;

  for (guint i = 0; i < self->judgements->len && !is_persons; i++)
    if (ssg_reviewer_get_mistake (self, i) != NULL)
      {
        is_persons = record->levels[ssg_record_get_mover (record, i)] == SSG_LEVEL_HUMAN;
        found = is_persons ? i : MIN (found, i);
      }
  if (found != SSG_NONE)
    ssg_game_go_to (self->game, found + 1);
}

static void
judged (gpointer owner, const SsgRecord *record, const GArray *judgements)
{
  SsgReviewer *self = owner;

  g_array_append_vals (self->judgements, judgements->data, judgements->len);
  if (self->seeks)
    seek (self);
  self->seeks = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static void
catch_up (SsgReviewer *self)
{
  const SsgRecord *record = ssg_game_get_record (self->game);
  guint n_common = ssg_edges_count_common (self->moves, record->moves);
  guint first = MIN (n_common, self->judgements->len);

  if (!self->is_on || (n_common == self->moves->len && n_common == record->moves->len))
    return;

  g_array_unref (self->moves);
  self->moves = g_array_copy (record->moves);
  g_array_set_size (self->judgements, first);
  ssg_judging_start (&self->job, ssg_record_copy (record), first,
                     MIN ((record->moves->len - first + 1) * SECONDS_A_MOVE, MAX_SECONDS), judged,
                     self);
  g_signal_emit (self, changed_signal, 0);
}

static void
position_changed (SsgReviewer *self)
{
  gboolean concealed = self->conceals;

  self->seeks = self->conceals = FALSE;
  catch_up (self);
  if (concealed)
    g_signal_emit (self, changed_signal, 0);
}

SsgReviewer *
ssg_reviewer_new (SsgGame *game)
{
  SsgReviewer *self = g_object_new (SSG_TYPE_REVIEWER, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "board-changed", G_CALLBACK (ssg_reviewer_stop), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "position-changed", G_CALLBACK (position_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
ssg_reviewer_start (SsgReviewer *self, gboolean seeks)
{
  self->is_on = TRUE;
  catch_up (self);
  self->seeks = seeks && ssg_reviewer_is_working (self);
  if (seeks && !self->seeks)
    seek (self);
  g_signal_emit (self, changed_signal, 0);
}

void
ssg_reviewer_stop (SsgReviewer *self)
{
  ssg_job_cancel (&self->job);
  self->is_on = FALSE;
  g_array_set_size (self->moves, 0);
  g_array_set_size (self->judgements, 0);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
ssg_reviewer_is_on (SsgReviewer *self)
{
  return self->is_on;
}

gboolean
ssg_reviewer_is_working (SsgReviewer *self)
{
  return ssg_job_is_running (&self->job);
}

void
ssg_reviewer_conceal_next (SsgReviewer *self)
{
  self->conceals = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

const SsgJudgement *
ssg_reviewer_get_mistake (SsgReviewer *self, guint index)
{
  const SsgJudgement *judgement =
      index < self->judgements->len ? &g_array_index (self->judgements, SsgJudgement, index) : NULL;

  if (self->conceals && index == ssg_game_get_record (self->game)->cursor)
    return NULL;
  return judgement != NULL && judgement->fault != SSG_FAULT_NONE ? judgement : NULL;
}

guint
ssg_reviewer_count_mistakes (SsgReviewer *self)
{
  guint count = 0;

  for (guint i = 0; i < self->judgements->len; i++)
    count += ssg_reviewer_get_mistake (self, i) != NULL;
  return count;
}

static void
ssg_reviewer_finalize (GObject *object)
{
  SsgReviewer *self = SSG_REVIEWER (object);

  ssg_job_cancel (&self->job);
  g_array_unref (self->moves);
  g_array_unref (self->judgements);
  g_object_unref (self->game);

  G_OBJECT_CLASS (ssg_reviewer_parent_class)->finalize (object);
}

static void
ssg_reviewer_class_init (SsgReviewerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_reviewer_finalize;
  changed_signal = ssg_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
ssg_reviewer_init (SsgReviewer *self)
{
  self->moves = ssg_edges_new ();
  self->judgements = g_array_new (FALSE, FALSE, sizeof (SsgJudgement));
}
