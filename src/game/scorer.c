#include "game/scorer.h"

#include "base/signals.h"
#include "puzzles/puzzle.h"

#include <glib/gi18n.h>

/* So many losses in a row suggest a lower level. */
#define MANY_LOSSES 3

G_DEFINE_FINAL_TYPE (SsgScorer, ssg_scorer, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (SsgScorer *self)
{
  g_signal_emit (self, changed_signal, 0);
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
  SsgExercise exercise = self->coach->exercise;
  g_autoptr (SsgRecord) puzzle = ssg_puzzle_make_record (self->coach->game->record->board);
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

static void
tried (SsgScorer *self, gboolean is_right)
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

static void
note_help (SsgScorer *self)
{
  if (self->is_closed || self->is_helped)
    return;

  self->is_helped = TRUE;
  if (ssg_exercise_is_puzzle (self->coach->exercise))
    {
      self->is_closed = TRUE;
      enter_attempt (self, SSG_ATTEMPT_HELPED);
    }
  emit_changed (self);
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
  self->id = entry.id;
  ssg_journal_add (self->journal, &entry, game->record);
}

static void
position_changed (SsgScorer *self, gboolean played, SsgGame *game)
{
  if (self->is_closed || self->coach->exercise.kind != SSG_EXERCISE_NONE)
    return;

  if (!played || ssg_game_is_refuting (game))
    note_help (self);
  else if (ssg_position_is_over (game->scene->position))
    {
      self->is_closed = TRUE;
      if (ssg_game_get_opponent (game) != SSG_LEVEL_NONE)
        enter_game (self, game);
    }
}

static void
players_changed (SsgScorer *self, SsgGame *game)
{
  if (game->record->moves->len > 0)
    note_help (self);
}

static void
study_changed (SsgScorer *self)
{
  const SsgHint *par =
      !ssg_game_is_refuting (self->coach->game) ? ssg_analyst_get_par (self->analyst) : NULL;

  if (self->awaits_par && par != NULL)
    {
      self->awaits_par = FALSE;
      ssg_journal_add (
          self->journal,
          &(SsgEntry){ SSG_ENTRY_PAR, ssg_get_today (), self->id, .cost = par->estimate }, NULL);
    }
  if (self->analyst->help != SSG_HELP_NONE || ssg_analyst_get_views (self->analyst) != 0
      || ssg_reviewer_is_on (self->coach->refuter->reviewer))
    note_help (self);
}

static void
unloading (SsgScorer *self)
{
  self->is_closed = TRUE;
  self->awaits_par = self->has_failed = FALSE;
  self->id = 0;
}

/* An exercise that is closed stays a game that nobody chose, and is not entered. */
static void
coach_changed (SsgScorer *self, SsgCoach *coach)
{
  if (self->was_exercise && coach->exercise.kind == SSG_EXERCISE_NONE)
    self->is_closed = TRUE;
}

void
ssg_scorer_begin (SsgScorer *self, gboolean is_helped)
{
  SsgGame *game = self->coach->game;
  SsgExercise exercise = self->coach->exercise;

  self->is_helped = is_helped;
  self->was_exercise = exercise.kind != SSG_EXERCISE_NONE;
  if (ssg_exercise_is_puzzle (exercise))
    {
      /* The journal knows of help already. What is left to know is that the first try is gone. */
      self->has_failed = is_helped;
      self->is_helped = FALSE;
      self->is_closed = game->record->moves->len > 0;
      ssg_journal_load (self->journal);
    }
  else
    self->is_closed = self->was_exercise || ssg_position_is_over (game->scene->position);
  study_changed (self);
}

SsgScorer *
ssg_scorer_new (SsgCoach *coach, SsgAnalyst *analyst)
{
  SsgScorer *self = g_object_new (SSG_TYPE_SCORER, NULL);

  self->coach = g_object_ref (coach);
  self->analyst = g_object_ref (analyst);
  self->journal = g_object_ref (ssg_journal_get (coach->settings));
  ssg_listen (coach->game, "unloading", unloading, self);
  ssg_listen (coach->game, "position-changed", position_changed, self);
  ssg_listen (coach->game, "players-changed", players_changed, self);
  ssg_listen (coach, "tried", tried, self);
  ssg_listen (coach, "changed", coach_changed, self);
  ssg_listen (coach->refuter->reviewer, "changed", study_changed, self);
  ssg_listen (analyst, "changed", study_changed, self);
  ssg_listen (self->journal, "changed", emit_changed, self);
  return self;
}

/* What comes next. */

SsgExercise
ssg_scorer_choose_puzzle (SsgScorer *self, SsgExerciseKind kind)
{
  const SsgStanding *standing = get_standing (self);
  g_autoptr (GPtrArray) open = NULL;
  guint next = 0;

  if (kind == SSG_EXERCISE_DAILY)
    return (SsgExercise){ kind, 0, ssg_get_today () };
  if (kind == SSG_EXERCISE_RATED || kind == SSG_EXERCISE_WEIGHTED)
    return (SsgExercise){ kind, CLAMP (standing->rating, SSG_LOWEST_RATING, SSG_HIGHEST_RATING),
                          g_random_int () };

  /* One that is skipped has no new entry, so the next is the one after it. */
  open = ssg_standing_list_open (standing, kind == SSG_EXERCISE_MISSED);
  for (guint i = 0; self->coach->exercise.kind == kind && i < open->len; i++)
    if (((SsgPastPuzzle *) open->pdata[i])->first.id == self->coach->exercise.number)
      next = self->id == 0 ? i + 1 : (i == 0);
  if (next >= open->len)
    return (SsgExercise){ .kind = SSG_EXERCISE_NONE };
  return (SsgExercise){ kind, 0, ((SsgPastPuzzle *) open->pdata[next])->first.id };
}

SsgExercise
ssg_scorer_go_on (SsgScorer *self)
{
  SsgExerciseKind kind = self->coach->exercise.kind;

  if (kind == SSG_EXERCISE_DAILY)
    return (SsgExercise){ .kind = SSG_EXERCISE_NONE };
  if (kind > SSG_EXERCISE_GRADED)
    return ssg_scorer_choose_puzzle (self, kind);
  return ssg_coach_go_on (self->coach);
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

SsgStep
ssg_scorer_get_next_step (SsgScorer *self)
{
  SsgGame *game = self->coach->game;
  const SsgPastGame *own = find_own_game (self);
  SsgLevel level = ssg_game_get_opponent (game);
  gboolean is_won = own != NULL && own->has_par
                        ? ssg_past_game_is_won (own)
                        : game->scene->position->winner == ssg_game_get_persons_side (game);

  if (level == SSG_LEVEL_NONE)
    return SSG_STEP_AGAIN;
  if (!is_won)
    return level > SSG_LEVEL_BEGINNER
                   && ssg_standing_count_losses (get_standing (self), level) >= MANY_LOSSES
               ? SSG_STEP_EASIER
               : SSG_STEP_AGAIN;
  if (self->is_helped)
    return SSG_STEP_UNAIDED;
  return level < SSG_LEVEL_MASTER ? SSG_STEP_HARDER : SSG_STEP_OTHER_SIDE;
}

static char *
describe_puzzle (SsgScorer *self, const SsgPastPuzzle *puzzle)
{
  const SsgStanding *standing = get_standing (self);
  SsgExercise exercise = self->coach->exercise;
  guint streak = ssg_standing_get_streak (standing, ssg_get_today ());
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("The puzzle is rated %u."), puzzle->first.rating);
  g_string_append_c (text, ' ');
  if (self->is_helped || (puzzle->was_helped && exercise.kind == SSG_EXERCISE_DAILY))
    g_string_append (text, _ ("With help, it counts for neither your rating nor your streak."));
  else if (self->was_known || (self->has_failed && self->is_closed) || puzzle->change == 0)
    g_string_append_printf (text, _ ("Your rating stays %d."), standing->rating);
  else
    g_string_append_printf (text, _ ("Your rating is now %d (%+d)."), standing->rating,
                            puzzle->change);

  if (exercise.kind == SSG_EXERCISE_DAILY && ssg_standing_has_daily (standing, exercise.number)
      && streak > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("Streak: %u day.", "Streak: %u days.", streak), streak);
  return g_string_free (text, FALSE);
}

char *
ssg_scorer_describe (SsgScorer *self)
{
  const SsgPastPuzzle *puzzle = ssg_standing_find_puzzle (get_standing (self), self->id);
  const SsgPastGame *own = find_own_game (self);

  if (puzzle != NULL && ssg_exercise_is_puzzle (self->coach->exercise))
    return describe_puzzle (self, puzzle);
  if (own == NULL || !ssg_position_is_over (self->coach->game->scene->position)
      || ssg_rules_are_weighted (own->entry.rules) || !ssg_past_game_is_won (own))
    return NULL;
  if (own->entry.is_helped)
    return g_strdup (_ ("Your record marks this win as helped"));
  if (ssg_standing_score (get_standing (self), own->entry.level).n_beaten > !own->entry.is_small)
    return NULL;
  if (own->entry.is_small)
    return g_strdup_printf (_ ("This board is too small to beat a level: that takes %u vertices, "
                               "and as many edges in play"),
                            SSG_LEAST_TO_BEAT);
  return g_strdup_printf (_ ("You have beaten level %u of %u"), own->entry.level, SSG_LEVEL_MASTER);
}

static void
ssg_scorer_finalize (GObject *object)
{
  SsgScorer *self = SSG_SCORER (object);

  g_object_unref (self->journal);
  g_object_unref (self->analyst);
  g_object_unref (self->coach);

  G_OBJECT_CLASS (ssg_scorer_parent_class)->finalize (object);
}

static void
ssg_scorer_class_init (SsgScorerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_scorer_finalize;
  changed_signal = ssg_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
ssg_scorer_init (SsgScorer *self)
{
}
