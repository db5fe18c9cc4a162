/* One move to find. Each try is checked. After the answer Master waits, while the board shows the
 * reason, until the person chooses to play on. */
#include "activity/commentary.h"
#include "activity/mode.h"
#include "analysis/illustration.h"

#include <glib/gi18n.h>

static gboolean
is_solved (SsgParts *parts)
{
  return parts->game->record->moves->len > 0;
}

/* A view that was left on would give it away. */
static void
begin (SsgParts *parts)
{
  parts->analyst.chosen_views = 0;
}

static void
click (SsgParts *parts, SsgEdge edge)
{
  ssg_refuter_check (&parts->refuter, edge);
}

static void
judged (SsgParts *parts, gboolean is_right)
{
  if (parts->game->record->cursor > (is_right ? 1 : 0))
    return;

  ssg_scorer_note_try (&parts->scorer, is_right);
  if (is_right)
    {
      ssg_scorer_pass_puzzle (&parts->scorer);
      ssg_game_set_paused (parts->game, TRUE);
    }
}

static void
follow (SsgParts *parts, gboolean played)
{
  parts->illustrator.explains_last_move =
      played && !ssg_game_is_refuting (parts->game) && parts->game->record->cursor == 1;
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
  shown->heading = describe_heading (parts->exercise);
  ssg_scorer_show_rating (&parts->scorer, shown);
}

static void
present (SsgParts *parts, SsgPresentation *shown)
{
  SsgGame *game = parts->game;
  const SsgReason *reason = parts->illustrator.reason;

  shown->buttons[SSG_COMMAND_GO_ON] = is_solved (parts) ? _ ("_Continue") : _ ("S_kip");
  if (game->record->cursor == 0)
    {
      shown->text = g_strdup (get_task (parts));
      return;
    }

  shown->main_button = SSG_COMMAND_GO_ON;
  if (game->record->cursor > 1)
    {
      shown->status = ssg_commentary_status (game);
      return;
    }

  shown->tone = SSG_TONE_RIGHT;
  shown->status = reason != NULL && parts->illustrator.subject.is_made
                      ? g_strdup_printf (_ ("Solved! The idea: %s"), ssg_reason_get_name (reason))
                      : g_strdup (_ ("Solved!"));
  shown->text = ssg_scorer_describe (&parts->scorer);
  shown->buttons[SSG_COMMAND_STEP] = NULL;
  if (game->is_paused && ssg_game_is_computers_turn (game))
    shown->buttons[SSG_COMMAND_PAUSE] = _ ("_Play On");
}

static SsgExercise
go_on (SsgParts *parts)
{
  if (parts->exercise.kind == SSG_EXERCISE_DAILY)
    return SSG_NO_EXERCISE;

  ssg_scorer_pass_puzzle (&parts->scorer);
  return ssg_scorer_choose_puzzle (&parts->scorer, parts->exercise.kind, parts->exercise.series);
}

const SsgModeClass ssg_puzzle_mode = { .begin = begin,
                                       .click = click,
                                       .judged = judged,
                                       .follow = follow,
                                       .pose = pose,
                                       .present = present,
                                       .go_on = go_on };
