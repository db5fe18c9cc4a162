/* Why a move is a mistake. The board shows it with the punishing reply, and the person may try
 * anything for the side that made it. The refuter answers. */
#include "activity/commentary.h"
#include "activity/mode.h"
#include "analysis/wording.h"

#include <glib/gi18n.h>

static void
click (SsgParts *parts, SsgEdge edge)
{
  ssg_game_play (parts->game, edge);
}

/* @n_moves are on the board, the mistake among them. */
static char *
describe_turn (SsgGame *game, SsgSide punisher, guint n_moves, gboolean is_a_try)
{
  const char *culprit = ssg_side_get_name (ssg_side_other (punisher));

  if (is_a_try && n_moves == 1)
    return g_strdup (_ ("Not that one"));
  if (is_a_try && n_moves == 2)
    return g_strdup_printf (_ ("Not that one: %s answers with move 2"),
                            ssg_side_get_name (punisher));
  if (n_moves == 1)
    return g_strdup_printf (_ ("%s’s mistake ends the game"), culprit);
  if (n_moves == 2)
    return g_strdup_printf (_ ("%s’s mistake: %s answers with move 2"), culprit,
                            ssg_side_get_name (punisher));
  if (ssg_position_is_over (game->scene->position))
    return ssg_commentary_end (game->scene->position, SSG_SIDE_NONE);
  if (!ssg_game_is_persons_turn (game))
    return g_strdup_printf (_ ("%s is answering…"), ssg_side_get_name (punisher));
  return g_strdup_printf (_ ("Try a move for %s, or follow the best line"), culprit);
}

static void
present (SsgParts *parts, SsgPresentation *shown)
{
  SsgGame *game = parts->game;
  const SsgRecord *line = ssg_game_get_shown (game);
  SsgSide punisher = ssg_record_get_mover (line, game->mistake + 1);
  guint n_moves = line->cursor - game->mistake;
  gboolean is_a_try = parts->mode != SSG_MODE_PLAY;

  shown->status = describe_turn (game, punisher, n_moves, is_a_try);
  shown->detail =
      n_moves <= 2 && ssg_position_is_over (game->scene->position)
          ? ssg_commentary_end (game->scene->position, SSG_SIDE_NONE)
          : ssg_judgement_describe_loss (&parts->refuter.judgement, line->board, punisher);
  if (!is_a_try && ssg_reviewer_withholds_better (&parts->reviewer))
    shown->buttons[SSG_COMMAND_HINT] = _ ("_Hint");
  else
    shown->buttons[SSG_COMMAND_GO_BACK] = is_a_try ? _ ("_Try Again") : _ ("Go _Back");
  if (is_a_try)
    shown->main_button = SSG_COMMAND_GO_BACK;
  shown->tone = SSG_TONE_WRONG;
}

const SsgModeClass ssg_refutation_mode = { .click = click, .present = present };
