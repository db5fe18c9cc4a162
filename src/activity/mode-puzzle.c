/* A puzzle is played out against Master, and each move of the person's is checked. Once the win is
 * plain Master waits, while the board shows the idea, until the person chooses to play on. */
#include "activity/commentary.h"
#include "activity/mode.h"
#include "puzzles/play-out.h"

#include <glib/gi18n.h>

static void
pause_if_solved (SsgGame *game)
{
  if (game->record->cursor > 0 && game->record->cursor == ssg_puzzle_find_end (game->record))
    ssg_game_set_paused (game, TRUE);
}

/* A view that was left on would give it away. */
static void
begin (SsgParts *parts)
{
  parts->analyst.chosen_views = 0;
  pause_if_solved (parts->game);
}

static void
click (SsgParts *parts, SsgEdge edge)
{
  ssg_refuter_check (&parts->refuter, edge);
}

static void
judged (SsgParts *parts, gboolean is_right)
{
  if (is_right)
    pause_if_solved (parts->game);
  else
    ssg_scorer_note_try (&parts->scorer, FALSE);
}

/* The last move may be Master's, who completes the route in a weighted puzzle for Cut. */
static void
follow (SsgParts *parts, gboolean played)
{
  const SsgRecord *record = parts->game->record;

  g_clear_pointer (&parts->idea, ssg_idea_free);
  parts->solved_at = ssg_puzzle_find_end (record);
  if (parts->refuter.has_played_answer)
    ssg_scorer_note_help (&parts->scorer);
  if (ssg_game_is_refuting (parts->game) || record->cursor == 0
      || record->cursor != parts->solved_at)
    return;

  parts->idea = ssg_idea_new (record);
  ssg_scorer_note_try (&parts->scorer, TRUE);
  ssg_scorer_pass_puzzle (&parts->scorer);
}

static char *
describe_heading (SsgExercise exercise)
{
  static const char *const headings[] = {
    [SSG_EXERCISE_RATED] = N_ ("Puzzle"),
    [SSG_EXERCISE_WEIGHTED] = N_ ("Weighted Puzzle"),
    [SSG_EXERCISE_DAILY] = N_ ("Daily Puzzle"),
    [SSG_EXERCISE_FAILED] = N_ ("Another Try"),
    [SSG_EXERCISE_MISSED] = N_ ("From Your Game"),
    [SSG_EXERCISE_HOUSES] = N_ ("Puzzle with Houses"),
  };

  if (exercise.kind == SSG_EXERCISE_GRADED)
    return g_strdup_printf (_ ("Puzzle %u of Grade %u"), (guint) exercise.number, exercise.series);
  if (exercise.kind == SSG_EXERCISE_THEMED)
    return g_strdup (ssg_theme_get_title (exercise.series));
  return g_strdup (_ (headings[exercise.kind]));
}

static const char *
get_task (SsgParts *parts)
{
  const SsgRecord *record = parts->game->record;
  gboolean claims = record->board->first == SSG_SIDE_SHORT;

  if (record->cursor > 0)
    return ssg_rules_are_weighted (record->board->rules)
               ? _ ("Right so far. Go on until the best cost is certain.")
               : _ ("Right so far. Go on until the win is plain.");
  if (parts->exercise.kind == SSG_EXERCISE_MISSED)
    return claims ? _ ("You were Short, and gave away the win here. Find a move that keeps it.")
                  : _ ("You were Cut, and gave away the win here. Find a move that keeps it.");
  if (ssg_rules_are_weighted (record->board->rules))
    return claims ? _ ("You are Short. Exactly one move leads to the lowest cost: find it.")
                  : _ ("You are Cut. Exactly one move forces the highest cost: find it.");
  if (record->board->n_terminals > 2)
    return claims ? _ ("You are Short, and must join every house. Exactly one move wins: find it.")
                  : _ ("You are Cut, and must cut off a house. Exactly one move wins: find it.");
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
present_idea (SsgParts *parts, SsgPresentation *shown)
{
  const SsgIdea *idea = parts->idea;

  shown->tone = SSG_TONE_RIGHT;
  shown->status = idea->name != NULL ? g_strdup_printf (_ ("Solved! The idea: %s"), idea->name)
                                     : g_strdup (_ ("Solved!"));
  shown->text = ssg_scorer_describe (&parts->scorer);
  shown->detail = g_strdup (idea->diagram->sentence);
  if (shown->hint == NULL)
    shown->diagram = idea->diagram;
  shown->buttons[SSG_COMMAND_STEP] = NULL;
  if (parts->game->is_paused && ssg_game_is_computers_turn (parts->game))
    shown->buttons[SSG_COMMAND_PAUSE] = _ ("_Play On");
}

static void
present (SsgParts *parts, SsgPresentation *shown)
{
  guint cursor = parts->game->record->cursor, solved_at = parts->solved_at;

  shown->buttons[SSG_COMMAND_GO_ON] = solved_at > 0 ? _ ("_Continue") : _ ("S_kip");
  if (solved_at > 0 && cursor >= solved_at)
    shown->main_button = SSG_COMMAND_GO_ON;
  else
    shown->text = g_strdup (get_task (parts));

  if (parts->idea != NULL)
    present_idea (parts, shown);
  else if (cursor > 0)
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

const SsgModeClass ssg_puzzle_mode = { .begin = begin,
                                       .click = click,
                                       .judged = judged,
                                       .follow = follow,
                                       .pose = pose,
                                       .present = present,
                                       .go_on = go_on };
