/* One move to find. Each try is checked. The answer is made only when it is clicked again, so that
 * its reason can be shown first, and then the game goes on against Master. */
#include "activity/commentary.h"
#include "activity/mode.h"

#include <glib/gi18n.h>

static gboolean
is_solved (SsgParts *parts)
{
  return parts->answer != SSG_NONE || parts->game->record->moves->len > 0;
}

/* A view that was left on would give it away. */
static void
begin (SsgParts *parts)
{
  parts->answer = SSG_NONE;
  parts->analyst.chosen_views = 0;
}

static void
click (SsgParts *parts, SsgEdge edge)
{
  ssg_refuter_check (&parts->refuter, edge);
}

static gboolean
judged (SsgParts *parts, SsgEdge edge, gboolean is_right)
{
  if (is_solved (parts))
    return TRUE;

  ssg_scorer_note_try (&parts->scorer, is_right);
  if (is_right)
    {
      parts->answer = edge;
      ssg_scorer_pass_puzzle (&parts->scorer);
      ssg_analyst_explain_answer (&parts->analyst, edge);
    }
  return FALSE;
}

static char *
describe_heading (SsgExercise exercise)
{
  static const char *const headings[] = {
    [SSG_EXERCISE_RATED] = N_ ("Puzzle"),          [SSG_EXERCISE_WEIGHTED] = N_ ("Weighted Puzzle"),
    [SSG_EXERCISE_DAILY] = N_ ("Daily Puzzle"),    [SSG_EXERCISE_FAILED] = N_ ("Another Try"),
    [SSG_EXERCISE_MISSED] = N_ ("From Your Game"),
  };

  if (exercise.kind == SSG_EXERCISE_GRADED)
    return g_strdup_printf (_ ("Puzzle %u of Grade %u"), (guint) exercise.number, exercise.series);
  return g_strdup (_ (headings[exercise.kind]));
}

static const char *
get_task (SsgParts *parts)
{
  const SsgRecord *record = parts->game->record;
  gboolean claims = record->board->first == SSG_SIDE_SHORT;

  if (ssg_game_is_refuting (parts->game))
    return _ ("Not that one. The board shows why; Go Back lets you try again.");
  if (is_solved (parts))
    return record->cursor == 0
               ? _ ("That is the move! Click it once more to play on against Master.")
               : _ ("That was the move.");
  if (parts->exercise.kind == SSG_EXERCISE_MISSED)
    return claims ? _ ("You were Short, and gave away the win here. Find a move that keeps it.")
                  : _ ("You were Cut, and gave away the win here. Find a move that keeps it.");
  if (ssg_rules_are_weighted (record->board->rules))
    return claims ? _ ("You are Short. Exactly one move leads to the lowest cost: find it.")
                  : _ ("You are Cut. Exactly one move forces the highest cost: find it.");
  return claims ? _ ("You are Short. Exactly one move wins: find it.")
                : _ ("You are Cut. Exactly one move wins: find it.");
}

static void
pose (SsgParts *parts, SsgPresentation *shown)
{
  g_autofree char *score = ssg_scorer_describe (&parts->scorer);

  shown->heading = describe_heading (parts->exercise);
  shown->text = g_strjoin (" ", get_task (parts), score, NULL);
  shown->tone = is_solved (parts) ? SSG_TONE_RIGHT : SSG_TONE_PLAIN;
  shown->buttons[SSG_COMMAND_GO_ON] = is_solved (parts) ? _ ("_Continue") : _ ("S_kip");
}

static void
present (SsgParts *parts, SsgPresentation *shown)
{
  shown->status = ssg_commentary_status (parts->game);
}

static SsgExercise
go_on (SsgParts *parts)
{
  if (parts->exercise.kind == SSG_EXERCISE_DAILY)
    return SSG_NO_EXERCISE;

  ssg_scorer_pass_puzzle (&parts->scorer);
  return ssg_scorer_choose_puzzle (&parts->scorer, parts->exercise.kind, parts->exercise.series);
}

const SsgModeClass ssg_puzzle_mode = {
  .begin = begin, .click = click, .judged = judged, .pose = pose, .present = present, .go_on = go_on
};
