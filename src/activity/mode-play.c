/* A game without a task. A click is a move, and at the end there is another game to play. */
#include "activity/commentary.h"
#include "activity/mode.h"

#include <glib/gi18n.h>

static void
click (SsgParts *parts, SsgEdge edge)
{
  ssg_game_play (parts->game, edge);
}

/* For a lone person who is yet to move, and whom best play would beat. The verdict is otherwise
 * hidden until it is asked for. */
static char *
warn_of_lost_start (SsgParts *parts)
{
  const SsgRecord *record = parts->game->record;
  SsgSide person = ssg_game_get_persons_side (parts->game);
  SsgSide winner = ssg_evaluator_get_winner (parts->evaluator, record->board);

  if (person == SSG_SIDE_NONE || winner == SSG_SIDE_NONE || winner == person
      || record->moves->len > (person == record->board->first ? 0 : 1))
    return NULL;

  /* Where Short gets through, Cut still plays for the cost. */
  if (person == SSG_SIDE_CUT && ssg_rules_are_weighted (record->board->rules))
    return NULL;
  return g_strdup_printf (_ ("From this start, you can win only if %s makes a mistake"),
                          ssg_side_get_name (winner));
}

static void
present (SsgParts *parts, SsgPresentation *shown)
{
  static const char *const rematches[SSG_N_COMMANDS] = {
    [SSG_COMMAND_PLAY_AGAIN] = N_ ("_Play Again"),
    [SSG_COMMAND_PLAY_UNAIDED] = N_ ("_Play Without Help"),
    [SSG_COMMAND_HARDER] = N_ ("Har_der Opponent"),
    [SSG_COMMAND_EASIER] = N_ ("_Easier Opponent"),
    [SSG_COMMAND_SWAP_SIDES] = N_ ("_Swap Sides"),
  };
  const SsgReviewer *reviewer = &parts->reviewer;
  SsgCommand rematch;

  shown->status = ssg_commentary_status_at_par (parts->game, parts->scorer.par);
  if (!ssg_position_is_over (parts->game->scene->position))
    {
      shown->detail = warn_of_lost_start (parts);
      if (parts->offers_lessons && shown->hint == NULL)
        {
          shown->text = g_strdup (_ ("New to this game? The first lesson takes a minute."));
          shown->buttons[SSG_COMMAND_GO_ON] = _ ("Learn to _Play");
          shown->main_button = SSG_COMMAND_GO_ON;
        }
      return;
    }

  rematch = ssg_scorer_choose_rematch (&parts->scorer);
  shown->detail = ssg_scorer_describe (&parts->scorer);
  shown->buttons[SSG_COMMAND_REVIEW] = _ ("_Review");
  if (ssg_scorer_get_result (&parts->scorer) == SSG_MOMENT_FEAT)
    {
      shown->text = shown->status;
      shown->status = g_steal_pointer (&shown->detail);
    }

  /* The panel, which lists the mistakes, may be closed. */
  if (ssg_reviewer_is_on (reviewer) && !ssg_reviewer_is_working (reviewer)
      && ssg_reviewer_count_mistakes_by (reviewer, SSG_SIDE_SHORT)
                 + ssg_reviewer_count_mistakes_by (reviewer, SSG_SIDE_CUT)
             == 0)
    {
      g_free (shown->text);
      shown->text = g_strdup (_ ("The review found no mistake"));
    }

  /* The result decides which rematch fits, and what score it starts from. */
  if (!ssg_game_find_victor (parts->game, parts->scorer.par, &(SsgSide){ 0 }))
    return;

  shown->buttons[rematch] =
      ssg_game_has_two_people (parts->game) ? _ ("Re_match") : _ (rematches[rematch]);
  shown->main_button = rematch;
}

static SsgExercise
go_on (SsgParts *parts)
{
  return parts->offers_lessons ? (SsgExercise){ SSG_EXERCISE_LESSON, 0, 0 } : SSG_NO_EXERCISE;
}

const SsgModeClass ssg_play_mode = { .click = click, .present = present, .go_on = go_on };
