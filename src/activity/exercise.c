#include "activity/exercise.h"

#include "activity/lessons.h"
#include "progress/journal-file.h"
#include "puzzles/puzzle.h"
#include "puzzles/trees.h"

const char *const ssg_exercise_keywords[] = { "none",  "lesson",   "trees",  "graded",
                                              "rated", "weighted", "houses", "themed",
                                              "daily", "failed",   "missed", NULL };

/* One that the journal does not have yet. */
static SsgBoard *
make_rated (SsgExercise self, SsgRules rules, GCancellable *cancellable, GError **error)
{
  g_autoptr (SsgStanding) standing = ssg_journal_file_peek ();
  SsgPuzzleWish wish = { self.series, rules, self.number, .known = standing->fingerprints };

  if (self.kind == SSG_EXERCISE_HOUSES)
    wish.n_terminals = SSG_FEW_TERMINALS;
  if (self.kind == SSG_EXERCISE_THEMED)
    {
      wish.rating = standing->rating;
      wish.theme = self.series;
    }
  return ssg_puzzle_new (&wish, cancellable, error);
}

static SsgBoard *
make_puzzle (SsgExercise self, GCancellable *cancellable, GError **error)
{
  SsgRules rules = self.kind == SSG_EXERCISE_WEIGHTED ? SSG_RULES_WEIGHTED : SSG_RULES_CLASSIC;
  GDate day = { 0 };

  if (self.kind == SSG_EXERCISE_GRADED)
    return ssg_puzzle_new_graded (self.series, rules, self.number, cancellable, error);
  if (self.kind != SSG_EXERCISE_DAILY)
    return make_rated (self, rules, cancellable, error);

  g_date_set_julian (&day, self.number);
  return ssg_puzzle_new_daily (&day, cancellable, error);
}

SsgRecord *
ssg_exercise_make_record (SsgExercise self, GCancellable *cancellable, GError **error)
{
  g_autoptr (SsgBoard) board = NULL;

  if (self.kind == SSG_EXERCISE_LESSON)
    return ssg_lessons_make_record (self.series, self.number, g_random_int (), cancellable, error);
  if (self.kind == SSG_EXERCISE_TREES)
    return ssg_trees_puzzle_new (self.series, self.number, cancellable, error);
  if (self.kind == SSG_EXERCISE_FAILED || self.kind == SSG_EXERCISE_MISSED)
    return ssg_journal_file_load (self.number, error);

  board = make_puzzle (self, cancellable, error);
  return board != NULL ? ssg_puzzle_make_record (board) : NULL;
}
