#include "activity/scorer.h"

#include "activity/commentary.h"
#include "activity/settings.h"
#include "puzzles/play-out.h"
#include "puzzles/puzzle.h"

#include <glib/gi18n.h>

/* So many losses in a row suggest a lower level. */
#define MANY_LOSSES 3

void
ssg_scorer_init (SsgScorer *self, SsgGame *game, GSettings *settings)
{
  *self = (SsgScorer){ game, settings, .journal = ssg_journal_get (settings), .par = SSG_NO_PAR };
}

static const SsgStanding *
get_standing (SsgScorer *self)
{
  return ssg_journal_get_standing (self->journal);
}

/* Puzzles. */

static void
enter_attempt (SsgScorer *self, SsgAttempt attempt)
{
  SsgExercise exercise = self->exercise;
  g_autoptr (SsgRecord) puzzle = ssg_puzzle_make_record (self->game->record->board);
  SsgEntry entry = { SSG_ENTRY_PUZZLE, ssg_get_today (), ssg_journal_file_identify (puzzle),
                     .attempt = attempt };

  entry.is_daily = exercise.kind == SSG_EXERCISE_DAILY;
  if (entry.is_daily)
    entry.day = exercise.number;
  if (self->id == 0)
    self->was_known = ssg_standing_find_puzzle (get_standing (self), entry.id) != NULL;
  self->id = entry.id;
  ssg_journal_add (self->journal, &entry, puzzle);
}

void
ssg_scorer_note_try (SsgScorer *self, gboolean is_right)
{
  if (self->is_closed || (self->has_failed && !is_right))
    return;

  if (is_right)
    enter_attempt (self, self->has_failed ? SSG_ATTEMPT_FOUND : SSG_ATTEMPT_SOLVED);
  else
    enter_attempt (self, SSG_ATTEMPT_FAILED);
  self->has_failed = self->has_failed || !is_right;
  self->is_closed = is_right;
}

/* Games. */

void
ssg_scorer_note_help (SsgScorer *self)
{
  if (self->is_helped || (self->is_closed && self->exercise.kind != SSG_EXERCISE_LESSON))
    return;

  self->is_helped = TRUE;
  if (ssg_exercise_is_puzzle (self->exercise))
    {
      self->is_closed = TRUE;
      enter_attempt (self, SSG_ATTEMPT_HELPED);
    }
}

static void
enter_game (SsgScorer *self, SsgGame *game)
{
  const SsgPosition *end = game->scene->position;
  SsgEntry entry = { SSG_ENTRY_GAME,
                     ssg_get_today (),
                     ssg_journal_file_identify (game->record),
                     end->board->rules,
                     ssg_game_get_persons_side (game),
                     ssg_game_get_opponent (game),
                     self->is_helped,
                     .cost = end->cost };

  self->awaits_par = ssg_rules_are_weighted (entry.rules);
  if (!self->awaits_par && end->winner == SSG_SIDE_SHORT)
    entry.cost = 0;
  self->may_be_feat = !self->awaits_par && !self->is_helped;
  self->id = entry.id;
  ssg_journal_add (self->journal, &entry, game->record);
}

void
ssg_scorer_follow (SsgScorer *self, gboolean played)
{
  SsgGame *game = self->game;

  self->is_end_new =
      played && !ssg_game_is_refuting (game) && ssg_position_is_over (game->scene->position);
  self->may_be_feat = FALSE;
  if (self->is_closed || self->exercise.kind != SSG_EXERCISE_NONE)
    return;

  if (!played || ssg_game_is_refuting (game))
    ssg_scorer_note_help (self);
  else if (ssg_position_is_over (game->scene->position))
    {
      self->is_closed = TRUE;
      if (ssg_game_get_opponent (game) != SSG_LEVEL_NONE)
        enter_game (self, game);
    }
}

void
ssg_scorer_update (SsgScorer *self, const SsgHint *par)
{
  SsgGame *game = self->game;
  SsgSide victor;

  if (par != NULL && !self->is_par_final)
    self->par = par->estimate;
  if (self->awaits_par && self->par != SSG_NO_PAR)
    {
      self->awaits_par = FALSE;
      self->is_par_final = TRUE;
      ssg_journal_add (self->journal,
                       &(SsgEntry){ SSG_ENTRY_PAR, ssg_get_today (), self->id, .cost = self->par },
                       NULL);
    }
  if (ssg_game_is_refuting (game) || !ssg_game_find_victor (game, self->par, &victor))
    return;

  self->is_par_final = self->par != SSG_NO_PAR;
  if (ssg_game_has_two_people (game) && !self->score.has_game && victor != SSG_SIDE_NONE)
    self->score.wins[victor]++;
  self->score.has_game = TRUE;
}

void
ssg_scorer_unload (SsgScorer *self)
{
  self->is_closed = TRUE;
  self->awaits_par = self->has_failed = self->is_par_final = self->is_end_new = FALSE;
  self->par = SSG_NO_PAR;
  self->score = (SsgScore){ 0 };
  self->id = 0;
}

void
ssg_scorer_close_exercise (SsgScorer *self)
{
  if (self->exercise.kind != SSG_EXERCISE_NONE)
    self->is_closed = TRUE;
  self->exercise = SSG_NO_EXERCISE;
}

void
ssg_scorer_begin (SsgScorer *self, SsgExercise exercise, gboolean is_helped)
{
  SsgGame *game = self->game;

  self->is_helped = is_helped;
  self->exercise = exercise;
  if (ssg_exercise_is_puzzle (exercise))
    {
      /* The journal knows of help already. What is left to know is that the first try is gone. */
      self->has_failed = is_helped;
      self->is_helped = FALSE;
      self->is_closed = ssg_puzzle_find_end (game->record) > 0;
      ssg_journal_load (self->journal);
    }
  else
    self->is_closed =
        exercise.kind == SSG_EXERCISE_LESSON || ssg_position_is_over (game->scene->position);
}

/* What comes next. */

static guint
count_passed (SsgScorer *self, guint grade)
{
  return ssg_settings_get_for_grade (self->settings, "puzzles-passed", grade);
}

void
ssg_scorer_pass_puzzle (SsgScorer *self)
{
  SsgExercise puzzle = self->exercise;

  if (puzzle.kind == SSG_EXERCISE_GRADED && puzzle.number > count_passed (self, puzzle.series))
    ssg_settings_set_for_grade (self->settings, "puzzles-passed", puzzle.series, puzzle.number);
}

SsgExercise
ssg_scorer_choose_puzzle (SsgScorer *self, SsgExerciseKind kind, guint series)
{
  const SsgStanding *standing = get_standing (self);
  g_autoptr (GPtrArray) open = NULL;
  guint next = 0;

  if (kind == SSG_EXERCISE_GRADED)
    return (SsgExercise){ kind, series, count_passed (self, series) + 1 };
  if (kind == SSG_EXERCISE_THEMED || kind == SSG_EXERCISE_TREES)
    return (SsgExercise){ kind, series, g_random_int () };
  if (kind == SSG_EXERCISE_DAILY)
    return (SsgExercise){ kind, 0, ssg_get_today () };
  if (kind == SSG_EXERCISE_RATED || kind == SSG_EXERCISE_WEIGHTED || kind == SSG_EXERCISE_HOUSES)
    return (SsgExercise){ kind, CLAMP (standing->rating, SSG_LOWEST_RATING, SSG_HIGHEST_RATING),
                          g_random_int () };

  /* One that is skipped has no new entry, so the next is the one after it. */
  open = ssg_standing_list_open (standing, kind == SSG_EXERCISE_MISSED);
  for (guint i = 0; self->exercise.kind == kind && i < open->len; i++)
    if (((SsgPastPuzzle *) open->pdata[i])->first.id == self->exercise.number)
      next = self->id == 0 ? i + 1 : (i == 0);
  if (next >= open->len)
    return SSG_NO_EXERCISE;
  return (SsgExercise){ kind, 0, ((SsgPastPuzzle *) open->pdata[next])->first.id };
}

/* The game that has just been entered, or NULL. */
static const SsgPastGame *
find_own_game (SsgScorer *self)
{
  const GArray *games = get_standing (self)->games;

  for (guint i = games->len; self->id != 0 && i-- > 0;)
    if (g_array_index (games, SsgPastGame, i).entry.id == self->id)
      return &g_array_index (games, SsgPastGame, i);
  return NULL;
}

static gboolean
beats_level (const SsgPastGame *game)
{
  return game->entry.kind == SSG_ENTRY_GAME && !ssg_rules_are_weighted (game->entry.rules)
         && !game->entry.is_helped && !game->entry.is_small && ssg_past_game_is_won (game);
}

/* Whether the game that has just been entered is the first to beat its level, as its side. */
static gboolean
is_feat (SsgScorer *self)
{
  const SsgPastGame *own = find_own_game (self);

  if (own == NULL || !beats_level (own))
    return FALSE;
  for (const SsgPastGame *game = (SsgPastGame *) get_standing (self)->games->data; game < own;
       game++)
    if (game->entry.level == own->entry.level && game->entry.side == own->entry.side
        && beats_level (game))
      return FALSE;
  return TRUE;
}

SsgMoment
ssg_scorer_get_result (SsgScorer *self)
{
  SsgSide person = ssg_game_get_persons_side (self->game), victor;

  if (ssg_game_is_refuting (self->game) || !ssg_game_find_victor (self->game, self->par, &victor))
    return SSG_MOMENT_NONE;
  if (person != SSG_SIDE_NONE && person != victor)
    return SSG_MOMENT_LOST;
  if (self->may_be_feat && self->is_end_new && ssg_journal_is_working (self->journal))
    return SSG_MOMENT_NONE;
  return self->may_be_feat && is_feat (self) ? SSG_MOMENT_FEAT : SSG_MOMENT_WON;
}

gboolean
ssg_scorer_take_end (SsgScorer *self)
{
  gboolean is_new = self->is_end_new;

  self->is_end_new = FALSE;
  return is_new;
}

SsgCommand
ssg_scorer_choose_rematch (SsgScorer *self)
{
  SsgGame *game = self->game;
  SsgLevel level = ssg_game_get_opponent (game);
  SsgSide victor;

  if (level == SSG_LEVEL_NONE || !ssg_game_find_victor (game, self->par, &victor))
    return SSG_COMMAND_PLAY_AGAIN;
  if (victor != ssg_game_get_persons_side (game))
    return level > SSG_LEVEL_BEGINNER
                   && ssg_standing_count_losses (get_standing (self), level) >= MANY_LOSSES
               ? SSG_COMMAND_EASIER
               : SSG_COMMAND_PLAY_AGAIN;
  if (self->is_helped)
    return SSG_COMMAND_PLAY_UNAIDED;
  return level < SSG_LEVEL_MASTER ? SSG_COMMAND_HARDER : SSG_COMMAND_SWAP_SIDES;
}

void
ssg_scorer_show_rating (SsgScorer *self, SsgPresentation *shown)
{
  const SsgPastPuzzle *puzzle = ssg_standing_find_puzzle (get_standing (self), self->id);

  shown->rating = get_standing (self)->rating;
  if (puzzle == NULL)
    return;

  shown->subheading = g_strdup_printf (_ ("Rated %u"), puzzle->first.rating);
  shown->rating_change = self->was_known ? 0 : puzzle->change;
}

static char *
describe_puzzle (SsgScorer *self, const SsgPastPuzzle *puzzle)
{
  const SsgStanding *standing = get_standing (self);
  gboolean is_daily = self->exercise.kind == SSG_EXERCISE_DAILY;
  guint streak = ssg_standing_get_streak (standing, ssg_get_today ());

  if (is_daily && ssg_standing_has_daily (standing, self->exercise.number) && streak > 0)
    return g_strdup_printf (ngettext ("Streak: %u day.", "Streak: %u days.", streak), streak);
  if (is_daily && (self->is_helped || puzzle->was_helped))
    return g_strdup (_ ("With help, it does not count for your streak."));
  if (self->is_helped)
    return g_strdup (self->has_failed
                         ? _ ("You saw the answer, so it waits under Retry Failed Puzzles.")
                         : _ ("With help, it does not count for your rating."));
  return NULL;
}

char *
ssg_scorer_describe (SsgScorer *self)
{
  const SsgPastPuzzle *puzzle = ssg_standing_find_puzzle (get_standing (self), self->id);
  const SsgPastGame *own = find_own_game (self);

  if (puzzle != NULL && ssg_exercise_is_puzzle (self->exercise))
    return describe_puzzle (self, puzzle);
  if (own == NULL || !ssg_position_is_over (self->game->scene->position)
      || ssg_rules_are_weighted (own->entry.rules) || !ssg_past_game_is_won (own))
    return NULL;
  if (own->entry.is_helped)
    return g_strdup (_ ("Your record marks this win as helped"));
  if (own->entry.is_small
      && ssg_standing_score (get_standing (self), own->entry.level).n_beaten == 0)
    return g_strdup_printf (_ ("This board is too small to beat a level: that takes %u vertices, "
                               "and as many edges in play"),
                            SSG_LEAST_TO_BEAT);
  return is_feat (self) ? ssg_commentary_feat (own->entry.level, own->entry.side) : NULL;
}
