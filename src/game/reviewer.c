#include "game/reviewer.h"

#include "base/signals.h"

#define SECONDS_A_MOVE 1.0
#define MAX_SECONDS 6.0
#define PROGRESS_MILLISECONDS 100

struct _SsgReviewer
{
  GObject parent_instance;

  SsgGame *game;
  SsgEvaluator *evaluator;
  gboolean seeks, conceals;
  SsgRecord *record;  /* whose moves are judged, or being judged; NULL while the review is off */
  GArray *judgements; /* of the first of them */
  guint progress_timer;
};

G_DEFINE_FINAL_TYPE (SsgReviewer, ssg_reviewer, G_TYPE_OBJECT)

static guint changed_signal, progressed_signal;

/* The index of a person's first mistake, or else of the computer's, or SSG_NONE. */
static guint
find_first_mistake (SsgReviewer *self)
{
  const SsgRecord *record = self->game->record;
  guint first = SSG_NONE;

  for (guint i = 0; i < self->judgements->len; i++)
    if (ssg_reviewer_get_mistake (self, i) != NULL)
      {
        if (record->seats[ssg_record_get_mover (record, i)].who == SSG_WHO_PERSON)
          return i;
        first = MIN (first, i);
      }
  return first;
}

/* Whatever a hint has proven since the review ended counts too. */
static void
evaluated (SsgReviewer *self)
{
  guint sought;

  if (self->record == NULL || ssg_reviewer_is_working (self))
    return;

  g_array_unref (self->judgements);
  self->judgements = ssg_evaluator_judge (self->evaluator, self->record, 0);
  sought = self->seeks ? find_first_mistake (self) : SSG_NONE;
  self->seeks = FALSE;
  if (sought != SSG_NONE)
    ssg_game_go_to (self->game, sought + 1);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
report_progress (gpointer data)
{
  SsgReviewer *self = data;

  if (!ssg_reviewer_is_working (self))
    {
      self->progress_timer = 0;
      return G_SOURCE_REMOVE;
    }
  g_signal_emit (self, progressed_signal, 0);
  return G_SOURCE_CONTINUE;
}

/* The first @n_kept moves are those that were there before. */
static void
judge_from (SsgReviewer *self, guint n_kept)
{
  const SsgRecord *record = self->game->record;
  guint first = MIN (n_kept, self->judgements->len);
  double seconds = (record->moves->len - first + 1) * SECONDS_A_MOVE;

  g_clear_pointer (&self->record, ssg_record_free);
  self->record = ssg_record_copy (record);
  g_array_set_size (self->judgements, first);
  ssg_evaluator_go_through (self->evaluator, SSG_REQUEST_REVIEW, record, first,
                            MIN (seconds, MAX_SECONDS));
  if (self->progress_timer == 0)
    self->progress_timer = g_timeout_add (PROGRESS_MILLISECONDS, report_progress, self);
}

static void
position_changed (SsgReviewer *self)
{
  const GArray *moves = self->game->record->moves;
  guint n_common;

  /* A wrong try is refuted in a branch that leaves the record and its cursor as they are. */
  self->seeks = FALSE;
  self->conceals = self->conceals && self->game->is_taken_over;
  if (self->record == NULL)
    return;

  n_common = ssg_edges_count_common (self->record->moves, moves);
  if (n_common < MAX (moves->len, self->record->moves->len))
    judge_from (self, n_common);
  g_signal_emit (self, changed_signal, 0);
}

SsgReviewer *
ssg_reviewer_new (SsgGame *game, SsgEvaluator *evaluator)
{
  SsgReviewer *self = g_object_new (SSG_TYPE_REVIEWER, NULL);

  self->game = g_object_ref (game);
  self->evaluator = g_object_ref (evaluator);
  ssg_listen (game, "unloading", ssg_reviewer_stop, self);
  ssg_listen (game, "position-changed", position_changed, self);
  ssg_listen (evaluator, "changed", evaluated, self);
  return self;
}

void
ssg_reviewer_start (SsgReviewer *self, gboolean seeks)
{
  self->seeks = seeks;
  if (self->record == NULL)
    judge_from (self, 0);
  evaluated (self);
  g_signal_emit (self, changed_signal, 0);
}

void
ssg_reviewer_stop (SsgReviewer *self)
{
  ssg_evaluator_stop (self->evaluator, SSG_REQUEST_REVIEW);
  g_clear_pointer (&self->record, ssg_record_free);
  g_array_set_size (self->judgements, 0);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
ssg_reviewer_is_on (SsgReviewer *self)
{
  return self->record != NULL;
}

gboolean
ssg_reviewer_is_working (SsgReviewer *self)
{
  return ssg_evaluator_is_working (self->evaluator, SSG_REQUEST_REVIEW);
}

double
ssg_reviewer_get_progress (SsgReviewer *self)
{
  double n_left = ssg_evaluator_count_left (self->evaluator, SSG_REQUEST_REVIEW);

  return 1 - n_left / (self->game->record->moves->len + 1);
}

GPtrArray *
ssg_reviewer_list_hints (SsgReviewer *self)
{
  return ssg_evaluator_list_hints (self->evaluator, self->game->record);
}

void
ssg_reviewer_conceal_next (SsgReviewer *self)
{
  self->conceals = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
ssg_reviewer_is_mistake (SsgReviewer *self, guint index)
{
  return index < self->judgements->len
         && g_array_index (self->judgements, SsgJudgement, index).fault != SSG_FAULT_NONE;
}

const SsgJudgement *
ssg_reviewer_get_mistake (SsgReviewer *self, guint index)
{
  if (!ssg_reviewer_is_mistake (self, index)
      || (self->conceals && index == self->game->record->cursor))
    return NULL;
  return &g_array_index (self->judgements, SsgJudgement, index);
}

const SsgJudgement *
ssg_reviewer_get_last_mistake (SsgReviewer *self)
{
  guint cursor = self->game->record->cursor;

  return cursor > 0 ? ssg_reviewer_get_mistake (self, cursor - 1) : NULL;
}

guint
ssg_reviewer_count_mistakes_by (SsgReviewer *self, SsgSide side)
{
  guint count = 0;

  for (guint i = 0; i < self->judgements->len; i++)
    if (ssg_reviewer_is_mistake (self, i) && ssg_record_get_mover (self->record, i) == side)
      count++;
  return count;
}

guint
ssg_reviewer_count_mistakes (SsgReviewer *self)
{
  return ssg_reviewer_count_mistakes_by (self, SSG_SIDE_SHORT)
         + ssg_reviewer_count_mistakes_by (self, SSG_SIDE_CUT);
}

static void
ssg_reviewer_finalize (GObject *object)
{
  SsgReviewer *self = SSG_REVIEWER (object);

  g_clear_handle_id (&self->progress_timer, g_source_remove);
  g_clear_pointer (&self->record, ssg_record_free);
  g_array_unref (self->judgements);
  g_object_unref (self->evaluator);
  g_object_unref (self->game);

  G_OBJECT_CLASS (ssg_reviewer_parent_class)->finalize (object);
}

static void
ssg_reviewer_class_init (SsgReviewerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_reviewer_finalize;
  changed_signal = ssg_signal_new (klass, "changed", G_TYPE_NONE);
  progressed_signal = ssg_signal_new (klass, "progressed", G_TYPE_NONE);
}

static void
ssg_reviewer_init (SsgReviewer *self)
{
  self->judgements = g_array_new (FALSE, FALSE, sizeof (SsgJudgement));
}
