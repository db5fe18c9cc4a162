#include "activity/commentary.h"

#include "analysis/wording.h"
#include <glib/gi18n.h>

/* The @victor is a name, or NULL for the person who is spoken to. */
static char *
describe_victory (const SsgPosition *position, const char *victor)
{
  SsgEnds pair = ssg_position_find_parted (position);
  g_autofree char *s = ssg_isolate (position->board->names[pair.u]);
  g_autofree char *t = ssg_isolate (position->board->names[pair.v]);
  gboolean is_joined = position->winner == SSG_SIDE_SHORT;

  if (is_joined && ssg_board_has_houses (position->board))
    return victor == NULL ? g_strdup (_ ("You win! Every house is lit"))
                          : g_strdup_printf (_ ("%s wins: every house is lit"), victor);
  if (victor == NULL)
    return g_strdup_printf (is_joined ? _ ("You win! Your route joins %s and %s")
                                      : _ ("You win! No route is left between %s and %s"),
                            s, t);
  return g_strdup_printf (is_joined ? _ ("%s wins: a route joins %s and %s")
                                    : _ ("%s wins: no route is left between %s and %s"),
                          victor, s, t);
}

/* The @builder is Short's name, or NULL for the person who is spoken to. */
static char *
describe_cost (const SsgPosition *position, const char *builder)
{
  SsgTerminalPair pair = ssg_board_get_pair (position->board);
  g_autofree char *s = ssg_isolate (position->board->names[pair.source]);
  g_autofree char *t = ssg_isolate (position->board->names[pair.target]);
  SsgNumberText cost = ssg_weight_to_local_text (position->cost);

  if (builder == NULL)
    return g_strdup_printf (_ ("You joined %s and %s at a cost of %s"), s, t, cost.text);
  return g_strdup_printf (_ ("%s joined %s and %s at a cost of %s"), builder, s, t, cost.text);
}

char *
ssg_commentary_end (const SsgPosition *position, SsgSide person)
{
  const char *winner = person != position->winner ? ssg_side_get_name (position->winner) : NULL;

  return position->cost != SSG_WEIGHT_INFINITE ? describe_cost (position, winner)
                                               : describe_victory (position, winner);
}

const char *
ssg_commentary_name (SsgGame *game, SsgSide side)
{
  const char *name = game->record->seats[side].name;

  return name != NULL && ssg_game_has_two_people (game) ? name : ssg_side_get_name (side);
}

static char *
describe_result (SsgGame *game, SsgWeight par)
{
  const SsgPosition *position = game->scene->position;
  SsgSide person = ssg_game_get_persons_side (game), victor;
  const char *winner =
      person != position->winner ? ssg_commentary_name (game, position->winner) : NULL;
  g_autofree char *cost = NULL;

  if (position->cost == SSG_WEIGHT_INFINITE)
    return describe_victory (position, winner);

  cost = describe_cost (position, winner);
  if (!ssg_game_find_victor (game, par, &victor))
    return g_steal_pointer (&cost);
  if (victor == SSG_SIDE_NONE)
    /* Translators: here and below, a sentence such as "Short joined s and t at a cost of 12". */
    return g_strdup_printf (_ ("A draw. %s"), cost);
  if (person != SSG_SIDE_NONE)
    return g_strdup_printf (victor == person ? _ ("You win! %s") : _ ("You lose. %s"), cost);
  return g_strdup_printf (_ ("%s wins. %s"), ssg_commentary_name (game, victor), cost);
}

static char *
describe_task_with_houses (const SsgScene *scene)
{
  return g_strdup_printf (scene->position->to_move == SSG_SIDE_SHORT
                              ? _ ("join every house to the power station (%u of %u lit)")
                              : _ ("cut any house off from the power station (%u of %u lit)"),
                          ssg_scene_count_lit (scene), scene->position->board->n_terminals - 1);
}

static char *
describe_task (const SsgScene *scene, SsgWeight par)
{
  const SsgPosition *position = scene->position;
  SsgTerminalPair pair = ssg_board_get_pair (position->board);
  g_autofree char *s = ssg_isolate (position->board->names[pair.source]);
  g_autofree char *t = ssg_isolate (position->board->names[pair.target]);
  gboolean weighted = ssg_rules_are_weighted (position->board->rules);

  if (position->to_move == SSG_SIDE_CUT && scene->drawing->bridges != NULL && !weighted)
    return g_strdup_printf (_ ("build an orange wall between %s and %s"), s, t);
  if (weighted && ssg_paths_connected (position->board, position->owners, SSG_THROUGH_CLAIMED))
    return g_strdup_printf (position->to_move == SSG_SIDE_SHORT
                                ? _ ("%s and %s are joined, but a cheaper route is still open")
                                : _ ("%s and %s are joined, so cut off the cheaper routes"),
                            s, t);
  if (par != SSG_NO_PAR && par != SSG_WEIGHT_INFINITE)
    return g_strdup_printf (position->to_move == SSG_SIDE_SHORT
                                ? _ ("join %s and %s at a cost of %s or less")
                                : _ ("make the route from %s to %s cost %s or more"),
                            s, t, ssg_weight_to_local_text (par).text);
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
ssg_commentary_status_at_par (SsgGame *game, SsgWeight par)
{
  const SsgPosition *position = game->scene->position;
  g_autofree char *task = NULL;
  const char *side;

  if (ssg_position_is_over (position))
    return describe_result (game, par);

  side = ssg_commentary_name (game, position->to_move);
  if (ssg_game_get_thinking (game))
    {
      g_autofree char *player = ssg_commentary_player (game, position->to_move);

      /* Translators: a side, and the computer's level. */
      return g_strdup_printf (_ ("%s (%s) is thinking…"), side, player);
    }
  if (!ssg_game_is_persons_turn (game))
    return g_strdup_printf (_ ("Paused, with %s to move"), side);

  task = ssg_board_has_houses (position->board) ? describe_task_with_houses (game->scene)
                                                : describe_task (game->scene, par);
  if (ssg_game_get_persons_side (game) == SSG_SIDE_NONE)
    /* Translators: a side or a name, and its task, such as "claim edges to join s and t". */
    return g_strdup_printf (_ ("%s’s turn: %s"), side, task);
  if (game->record->cursor < 2)
    return g_strdup_printf (_ ("You are %s: %s"), side, task);
  return g_strdup_printf (_ ("Your turn: %s"), task);
}

char *
ssg_commentary_status (SsgGame *game)
{
  return ssg_commentary_status_at_par (game, SSG_NO_PAR);
}

char *
ssg_commentary_feat (SsgLevel level, SsgSide side)
{
  gboolean is_short = side == SSG_SIDE_SHORT;

  if (level == SSG_LEVEL_MASTER)
    return g_strdup (is_short ? _ ("You got a route past Master. That takes perfect play!")
                              : _ ("You left Master no way through. That takes perfect play!"));
  if (level == SSG_LEVEL_BEGINNER)
    return g_strdup (is_short ? _ ("Your first route past level 1. You are on your way!")
                              : _ ("Your first wall against level 1. You are on your way!"));
  return g_strdup_printf (is_short ? _ ("Your first route past level %u of %u!")
                                   : _ ("Your first wall against level %u of %u!"),
                          level, SSG_LEVEL_MASTER);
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
  [SSG_LEVEL_BEGINNER] = { N_ ("Level 1, Beginner"), N_ ("Overlooks threats") },
  [SSG_LEVEL_2] = { N_ ("Level 2"), N_ ("Sees some threats") },
  [SSG_LEVEL_3] = { N_ ("Level 3"), N_ ("Sees most threats") },
  [SSG_LEVEL_4] = { N_ ("Level 4"), N_ ("Careful, but aimless") },
  [SSG_LEVEL_AMATEUR] = { N_ ("Level 5"), N_ ("Sound, but slips") },
  [SSG_LEVEL_SHANNON] = { N_ ("Level 6, Shannon"), N_ ("Follows the current") },
  [SSG_LEVEL_7] = { N_ ("Level 7"), N_ ("Counts out the end") },
  [SSG_LEVEL_MASTER] = { N_ ("Level 8, Master"), N_ ("Never gives away a win") },
};

const SsgChoice ssg_rules_choices[] = {
  [SSG_RULES_CLASSIC] = { N_ ("Classic"), N_ ("Any route wins") },
  [SSG_RULES_WEIGHTED] = { N_ ("Weighted"), N_ ("Ends when a route is made; its cost counts") },
  [SSG_RULES_WEIGHTED_FULL] = { N_ ("Weighted, Full"), N_ ("Ends when no cheaper route is left") },
};
