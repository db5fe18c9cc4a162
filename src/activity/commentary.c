#include "activity/commentary.h"

#include "analysis/wording.h"
#include <glib/gi18n.h>

char *
ssg_commentary_end (const SsgPosition *position, SsgSide person)
{
  SsgTerminalPair pair = ssg_board_get_pair (position->board);
  g_autofree char *s = ssg_excerpt (position->board->names[pair.source]);
  g_autofree char *t = ssg_excerpt (position->board->names[pair.target]);

  if (position->cost != SSG_WEIGHT_INFINITE)
    return g_strdup_printf (person == SSG_SIDE_SHORT ? _ ("You joined %s and %s at a cost of %s")
                                                     : _ ("Short joined %s and %s at a cost of %s"),
                            s, t, ssg_weight_to_local_text (position->cost).text);
  if (position->winner == SSG_SIDE_SHORT)
    return g_strdup_printf (person == SSG_SIDE_SHORT ? _ ("You win! Your route joins %s and %s")
                                                     : _ ("Short wins: a route joins %s and %s"),
                            s, t);
  return g_strdup_printf (person == SSG_SIDE_CUT
                              ? _ ("You win! No route is left between %s and %s")
                              : _ ("Cut wins: no route is left between %s and %s"),
                          s, t);
}

static char *
describe_task (const SsgPosition *position, const char *s, const char *t)
{
  gboolean weighted = ssg_rules_are_weighted (position->board->rules);

  if (weighted && ssg_paths_connected (position->board, position->owners, SSG_THROUGH_CLAIMED))
    return g_strdup_printf (position->to_move == SSG_SIDE_SHORT
                                ? _ ("%s and %s are joined, but a cheaper route is still open")
                                : _ ("%s and %s are joined, so cut off the cheaper routes"),
                            s, t);
  if (position->to_move == SSG_SIDE_SHORT)
    return g_strdup_printf (weighted ? _ ("claim edges to join %s and %s cheaply")
                                     : _ ("claim edges to join %s and %s"),
                            s, t);
  return g_strdup_printf (weighted ? _ ("cut edges to part %s from %s, or make the route costly")
                                   : _ ("cut edges to part %s from %s"),
                          s, t);
}

char *
ssg_commentary_par (const SsgHint *par, SsgWeight result)
{
  g_autofree char *cost = NULL;

  if (par->lower == SSG_WEIGHT_INFINITE)
    return g_strdup (_ ("With best play, Cut leaves no route"));

  cost = ssg_cost_describe (par->lower, par->upper, par->estimate);
  if (result == SSG_WEIGHT_INFINITE)
    return g_strdup_printf (_ ("Short could have got through: best play costs %s"), cost);
  if (result > par->upper)
    return g_strdup_printf (_ ("Best play costs %s, so Short paid too much"), cost);
  if (result < par->lower)
    return g_strdup_printf (_ ("Best play costs %s, so Cut let Short off cheaply"), cost);
  return g_strdup_printf (_ ("Best play costs %s"), cost);
}

char *
ssg_commentary_player (SsgGame *game, SsgSide side)
{
  SsgSeat seat = ssg_game_get_seat (game, side);

  if (seat.who == SSG_WHO_PERSON)
    return g_strdup (_ (ssg_person_choice.name));
  return ssg_excerpt (seat.who == SSG_WHO_ENGINE ? seat.engine
                                                 : _ (ssg_level_choices[seat.level].name));
}

char *
ssg_commentary_status (SsgGame *game)
{
  const SsgPosition *position = game->scene->position;
  SsgTerminalPair pair = ssg_board_get_pair (position->board);
  g_autofree char *s = ssg_excerpt (position->board->names[pair.source]);
  g_autofree char *t = ssg_excerpt (position->board->names[pair.target]);
  g_autofree char *task = NULL;
  const char *side = ssg_side_get_name (position->to_move);

  if (ssg_position_is_over (position))
    return ssg_commentary_end (position, ssg_game_get_persons_side (game));
  if (ssg_game_get_thinking (game))
    {
      g_autofree char *player = ssg_commentary_player (game, position->to_move);

      /* Translators: a side, and the computer's level. */
      return g_strdup_printf (_ ("%s (%s) is thinking…"), side, player);
    }
  if (!ssg_game_is_persons_turn (game))
    return g_strdup_printf (_ ("Paused, with %s to move"), side);

  if (position->to_move == SSG_SIDE_CUT && game->scene->drawing->bridges != NULL
      && !ssg_rules_are_weighted (position->board->rules))
    task = g_strdup_printf (_ ("build an orange wall between %s and %s"), s, t);
  else
    task = describe_task (position, s, t);
  if (ssg_game_get_persons_side (game) == SSG_SIDE_NONE)
    /* Translators: a side, and its task, such as "claim edges to join s and t". */
    return g_strdup_printf (_ ("%s’s turn: %s"), side, task);
  if (game->record->cursor < 2)
    return g_strdup_printf (_ ("You are %s: %s"), side, task);
  return g_strdup_printf (_ ("Your turn: %s"), task);
}

char *
ssg_commentary_hint (const SsgHint *hint)
{
  gboolean claims = hint->mover == SSG_SIDE_SHORT;

  if (hint->lower != SSG_WEIGHT_INFINITE && hint->lower == hint->upper)
    return g_strdup_printf (_ ("Best play costs %s, and starts with this edge"),
                            ssg_weight_to_local_text (hint->lower).text);
  if (hint->lower != SSG_WEIGHT_INFINITE)
    {
      g_autofree char *cost = ssg_cost_describe (hint->lower, hint->upper, hint->estimate);

      return g_strdup_printf (_ ("Best play costs %s; this edge looks promising"), cost);
    }
  if (hint->winner != hint->mover)
    return g_strdup_printf (_ ("%s wins with best play, but this edge is a good try"),
                            ssg_side_get_name (hint->winner));
  if (hint->moves_to_win == 1)
    return g_strdup (claims ? _ ("Claiming this edge wins at once")
                            : _ ("Cutting this edge wins at once"));
  if (hint->moves_to_win == 0)
    return g_strdup (claims ? _ ("Claiming this edge wins by force")
                            : _ ("Cutting this edge wins by force"));
  return g_strdup_printf (
      claims ? ngettext ("Claiming this edge wins by force, within %u move",
                         "Claiming this edge wins by force, within %u moves", hint->moves_to_win)
             : ngettext ("Cutting this edge wins by force, within %u move",
                         "Cutting this edge wins by force, within %u moves", hint->moves_to_win),
      hint->moves_to_win);
}

char *
ssg_commentary_route (const SsgScene *scene)
{
  const SsgBoard *board = scene->position->board;

  if (!ssg_rules_are_weighted (board->rules) || ssg_position_is_over (scene->position))
    return NULL;

  return g_strdup_printf (_ ("The cheapest route still open costs %s"),
                          ssg_weight_to_local_text (ssg_scene_get_route_cost (scene)).text);
}

char *
ssg_commentary_edge (const SsgBoard *board, SsgSide side, SsgEdge edge)
{
  g_autofree char *name = ssg_board_describe_edge (board, edge);

  return g_strdup_printf (side == SSG_SIDE_SHORT ? _ ("Short claims %s") : _ ("Cut removes %s"),
                          name);
}

char *
ssg_commentary_move (const SsgRecord *record, guint index)
{
  return ssg_commentary_edge (record->board, ssg_record_get_mover (record, index),
                              ssg_edges_get (record->moves, index));
}

const SsgChoice ssg_person_choice = { N_ ("Person"), N_ ("You, or a friend") };

const SsgChoice ssg_level_choices[] = {
  [SSG_LEVEL_BEGINNER] = { N_ ("Beginner"), N_ ("Level 1: overlooks threats") },
  [SSG_LEVEL_2] = { N_ ("Novice"), N_ ("Level 2: sees some threats") },
  [SSG_LEVEL_3] = { N_ ("Learner"), N_ ("Level 3: sees most threats") },
  [SSG_LEVEL_4] = { N_ ("Casual"), N_ ("Level 4: careful, but aimless") },
  [SSG_LEVEL_AMATEUR] = { N_ ("Amateur"), N_ ("Level 5: sound, but slips") },
  [SSG_LEVEL_SHANNON] = { N_ ("Shannon"), N_ ("Level 6: follows the current") },
  [SSG_LEVEL_7] = { N_ ("Expert"), N_ ("Level 7: counts out the end") },
  [SSG_LEVEL_MASTER] = { N_ ("Master"), N_ ("Level 8: never errs") },
};

const SsgChoice ssg_rules_choices[] = {
  [SSG_RULES_CLASSIC] = { N_ ("Classic"), N_ ("Any route wins") },
  [SSG_RULES_WEIGHTED] = { N_ ("Weighted"), N_ ("Ends when a route is made; its cost counts") },
  [SSG_RULES_WEIGHTED_FULL] = { N_ ("Weighted, Full"), N_ ("Ends when no cheaper route is left") },
};
