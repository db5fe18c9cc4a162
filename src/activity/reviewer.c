#include "activity/reviewer.h"

#define SECONDS_A_MOVE 1.0
#define MAX_SECONDS 6.0

void
ssg_reviewer_init (SsgReviewer *self, SsgGame *game, SsgEvaluator *evaluator)
{
  *self = (SsgReviewer){ game,  evaluator, NULL, g_array_new (FALSE, FALSE, sizeof (SsgJudgement)),
                         FALSE, FALSE };
}

void
ssg_reviewer_clear (SsgReviewer *self)
{
  g_clear_pointer (&self->record, ssg_record_free);
  g_array_unref (self->judgements);
}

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
void
ssg_reviewer_finish (SsgReviewer *self)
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
  self->has_news = TRUE;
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
}

void
ssg_reviewer_follow (SsgReviewer *self)
{
  const GArray *moves = self->game->record->moves;
  guint n_common;

  self->seeks = FALSE;
  if (self->record == NULL)
    return;

  n_common = ssg_edges_count_common (self->record->moves, moves);
  if (n_common < MAX (moves->len, self->record->moves->len))
    judge_from (self, n_common);
  self->has_news = TRUE;
}

void
ssg_reviewer_start (SsgReviewer *self, gboolean seeks)
{
  self->seeks = seeks;
  if (self->record == NULL)
    judge_from (self, 0);
  ssg_reviewer_finish (self);
  self->has_news = TRUE;
}

void
ssg_reviewer_stop (SsgReviewer *self)
{
  ssg_evaluator_stop (self->evaluator, SSG_REQUEST_REVIEW);
  g_clear_pointer (&self->record, ssg_record_free);
  g_array_set_size (self->judgements, 0);
  self->has_news = TRUE;
}

gboolean
ssg_reviewer_take_news (SsgReviewer *self)
{
  gboolean has_news = self->has_news;

  self->has_news = FALSE;
  return has_news;
}

gboolean
ssg_reviewer_is_on (const SsgReviewer *self)
{
  return self->record != NULL;
}

gboolean
ssg_reviewer_is_working (const SsgReviewer *self)
{
  return ssg_evaluator_is_working (self->evaluator, SSG_REQUEST_REVIEW);
}

double
ssg_reviewer_get_progress (const SsgReviewer *self)
{
  double n_left = ssg_evaluator_count_left (self->evaluator, SSG_REQUEST_REVIEW);

  return 1 - n_left / (self->game->record->moves->len + 1);
}

GPtrArray *
ssg_reviewer_list_hints (const SsgReviewer *self)
{
  return ssg_evaluator_list_hints (self->evaluator, self->game->record);
}

gboolean
ssg_reviewer_is_mistake (const SsgReviewer *self, guint index)
{
  return index < self->judgements->len
         && g_array_index (self->judgements, SsgJudgement, index).fault != SSG_FAULT_NONE;
}

const SsgJudgement *
ssg_reviewer_get_mistake (const SsgReviewer *self, guint index)
{
  if (!ssg_reviewer_is_mistake (self, index)
      || (self->game->is_taken_over && index == self->game->record->cursor))
    return NULL;
  return &g_array_index (self->judgements, SsgJudgement, index);
}

const SsgJudgement *
ssg_reviewer_get_last_mistake (const SsgReviewer *self)
{
  guint cursor = self->game->record->cursor;

  return cursor > 0 && !self->game->is_taken_over ? ssg_reviewer_get_mistake (self, cursor - 1)
                                                  : NULL;
}

const SsgJudgement *
ssg_reviewer_get_shown_mistake (const SsgReviewer *self)
{
  SsgGame *game = self->game;

  if (ssg_game_is_refuting (game)
      && (game->mistake + 1 != game->record->cursor
          || ssg_game_get_shown (game)->cursor > game->mistake + 2))
    return NULL;
  return ssg_reviewer_get_last_mistake (self);
}

gboolean
ssg_reviewer_withholds_better (const SsgReviewer *self)
{
  SsgGame *game = self->game;

  return ssg_reviewer_get_shown_mistake (self) != NULL
         && (ssg_game_is_refuting (game) || ssg_game_can_redo (game));
}

guint
ssg_reviewer_count_mistakes_by (const SsgReviewer *self, SsgSide side)
{
  guint count = 0;

  for (guint i = 0; i < self->judgements->len; i++)
    if (ssg_reviewer_is_mistake (self, i) && ssg_record_get_mover (self->record, i) == side)
      count++;
  return count;
}
