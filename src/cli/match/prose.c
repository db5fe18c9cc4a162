#include "cli/prose.h"
#include "cli/match/report.h"
#include "solver/weighted/compare.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_FAULTS_SHOWN 3

#define say(report, ...) g_string_append_printf ((report)->prose, __VA_ARGS__)

/* Never "-0". */
static int
round_elo (double elo)
{
  return (int) lround (elo);
}

static void
add_score (const SsgReport *self, const char *names, SsgScore score)
{
  g_autofree char *label = ssg_escape_for_terminal (names);
  SsgTally pairs = score.pairs;
  SsgInterval elo = ssg_tally_get_elo (pairs);
  guint n_pairs = ssg_tally_count (pairs);

  if (n_pairs == 0)
    {
      say (self, "%s\n", label);
      return;
    }

  say (self, _ ("%s: %.1f%%; pairs won %u, drawn %u, lost %u, of %u\n"), label,
       100 * ssg_tally_get_share (pairs).value, pairs.wins, pairs.draws, pairs.losses, n_pairs);
  if (pairs.repeats > 0)
    say (self,
         _ ("  Pairs that repeat another move for move, and so are no new evidence: %u of %u\n"),
         pairs.repeats, n_pairs);
  if (pairs.wins == n_pairs)
    say (self, _ ("  Elo: at least %+d (95%% interval)\n"), round_elo (elo.low));
  else if (pairs.losses == n_pairs)
    say (self, _ ("  Elo: at most %+d (95%% interval)\n"), round_elo (elo.high));
  else
    say (self, _ ("  Elo: %+d (95%% interval: %+d to %+d)\n"), round_elo (elo.value),
         round_elo (elo.low), round_elo (elo.high));
  if (score.n_different_costs > 1)
    say (self,
         score.cost_difference > 0
             ? _ ("  As Short it pays %.2f more (standard error %.2f), in the %u of %u pairs "
                  "where both connected\n")
             : _ ("  As Short it pays %.2f less (standard error %.2f), in the %u of %u pairs "
                  "where both connected\n"),
         fabs (score.cost_difference), score.cost_error, score.n_costs, n_pairs);
}

static void
advise_on_undecided (const SsgReport *self)
{
  SsgTally pairs = self->result->tally;

  if (2 * pairs.repeats >= ssg_tally_count (pairs))
    say (self,
         _ ("  The players repeat their games, so it needs other boards, not more --games\n"));
  else if (self->plan->board_files != NULL)
    say (self,
         _ ("  The boards ran out; give more of them, or a higher --games to play them again\n"));
  else
    say (self, _ ("  The games ran out; a higher --games allows more\n"));
}

static void
add_sprt (const SsgReport *self)
{
  const SsgSprt *sprt = self->plan->match.sprt;
  const SsgMatchResult *result = self->result;
  double llr = ssg_sprt_get_llr (sprt, result->tested);

  if (result->end != SSG_MATCH_DECIDED)
    say (self, _ ("  Sequential test: undecided between %g and %g Elo"), sprt->elo0, sprt->elo1);
  else if (llr > 0)
    say (self, _ ("  Sequential test: passed; the lead is more than %g Elo"), sprt->elo0);
  else
    say (self, _ ("  Sequential test: failed; the lead is less than %g Elo"), sprt->elo1);
  say (self, _ (" (LLR %.2f; bounds ±%.2f)\n"), llr, SSG_SPRT_BOUND);
  if (result->end == SSG_MATCH_PLAYED_OUT)
    advise_on_undecided (self);
}

/* In per cent, or a dash if they have not met. */
static void
add_share (const SsgReport *self, guint player, guint opponent)
{
  SsgTally pairs = ssg_report_get_score (self, player, opponent).pairs;

  if (ssg_tally_count (pairs) == 0)
    say (self, " %6s", "-");
  else
    say (self, " %6.1f", 100 * ssg_tally_get_share (pairs).value);
}

static int
compare_scores (gconstpointer a, gconstpointer b, gpointer report)
{
  double first =
      ssg_tally_get_elo (ssg_report_get_score (report, *(guint *) a, SSG_NONE).pairs).value;
  double second =
      ssg_tally_get_elo (ssg_report_get_score (report, *(guint *) b, SSG_NONE).pairs).value;

  return ssg_order_highest_first (first, second);
}

static void
add_table (const SsgReport *self)
{
  g_autoptr (GArray) order = ssg_edges_new ();

  for (guint a = 0; a < self->plan->match.n_players; a++)
    ssg_edges_add (order, a);
  g_array_sort_with_data (order, compare_scores, (gpointer) self);

  say (self, _ ("Each row’s score against each column, in %%\n"));
  say (self, "   ");
  for (guint column = 0; column < order->len; column++)
    say (self, " %6u", column + 1);
  say (self, " %7s\n", C_ ("score", "All"));
  for (guint row = 0; row < order->len; row++)
    {
      guint player = ssg_edges_get (order, row);
      g_autofree char *name = ssg_escape_for_terminal (ssg_report_get_name (self, player));

      say (self, "%3u", row + 1);
      for (guint column = 0; column < order->len; column++)
        add_share (self, player, ssg_edges_get (order, column));
      say (self, " ");
      add_share (self, player, SSG_NONE);
      say (self, "  %s\n", name);
    }
}

static void
add_cost (const SsgReport *self, const SsgCard *card)
{
  if (card->lower == card->upper)
    say (self, _ ("    Mean cost in %u of %u games: %s; with best play, %s\n"), card->n_costs,
         card->games, ssg_weight_to_local_text (card->cost).text,
         ssg_weight_to_local_text (card->lower).text);
  else
    say (self, _ ("    Mean cost in %u of %u games: %s; with best play, between %s and %s\n"),
         card->n_costs, card->games, ssg_weight_to_local_text (card->cost).text,
         ssg_weight_to_local_text (card->lower).text, ssg_weight_to_local_text (card->upper).text);
}

static void
add_card (const SsgReport *self, guint player, SsgSide side)
{
  SsgCard card = ssg_match_grade (self->result->games, player, side);
  gboolean is_short = side == SSG_SIDE_SHORT;
  guint wins = card.wins - card.wins_by_fault, games = card.games - card.wins_by_fault;

  if (card.games == 0)
    return;

  say (self, _ ("  As %s (slowest move: %.3f s)\n"), ssg_side_get_name (side), card.slowest);
  if (card.wins_by_fault > 0)
    say (self, _ ("    Not counted, because the opponent forfeited them: %u of %u games\n"),
         card.wins_by_fault, card.games);
  if (card.weighted == 0)
    say (self, _ ("    Games won: %u of %u\n"), wins, games);
  else if (is_short)
    say (self, _ ("    Connected in %u of %u games\n"), wins, games);
  else if (card.won_positions > 0)
    say (self, _ ("    Disconnected Short in %u of %u games\n"), wins, games);

  if (card.won_positions > 0 && card.weighted > 0 && is_short)
    say (self, _ ("    Moves that gave the connection away: %u of %u\n"), card.thrown_away,
         card.won_positions);
  else if (card.won_positions > 0)
    say (self, _ ("    Won positions thrown away: %u of %u\n"), card.thrown_away,
         card.won_positions);
  if (card.n_costs > 0)
    add_cost (self, &card);
  if (ssg_card_is_untested (&card) && self->plan->match.n_teams == 0)
    say (self, _ ("    Not tested: it never had a won position. --class %s gives it some\n"),
         ssg_side_keywords[side]);
}

/* Each cause is shown once. */
static void
add_faults (const SsgReport *self, guint player)
{
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  guint n_games = 0, n_faults = 0;

  for (guint i = 0; i < self->result->games->len; i++)
    {
      const SsgMatchGame *game = ssg_report_get_game (self, i);
      g_autoptr (GString) cause = NULL;

      n_games += game->players[SSG_SIDE_SHORT] == player || game->players[SSG_SIDE_CUT] == player;
      if (game->fault == NULL || game->players[ssg_side_other (game->winner)] != player)
        continue;
      n_faults++;
      if (shown->len == MAX_FAULTS_SHOWN
          || g_ptr_array_find_with_equal_func (shown, game->fault,
                                               (GEqualFunc) ssg_faults_are_alike, NULL))
        continue;

      g_ptr_array_add (shown, game->fault);
      cause = g_string_new (game->fault->message);
      g_string_replace (cause, "\n", "\n    ", 0);
      say (self, _ ("  Fault in game %u: %s\n"), game->number + 1, cause->str);
    }
  if (n_faults > 0)
    say (self, _ ("  Games lost by a fault: %u of %u\n"), n_faults, n_games);
}

static void
add_saved_file (const SsgReport *self, const SsgSavedFile *saved)
{
  g_autofree char *name = g_filename_display_name (saved->path);
  g_autofree char *path = ssg_escape_for_terminal (name);
  g_autofree char *mistake = NULL;
  const SsgMatchGame *game;

  if (saved->side == SSG_SIDE_NONE)
    {
      say (self, _ ("  %s: what it printed\n"), path);
      return;
    }

  game = ssg_report_get_game (self, saved->blunder.game);
  if (ssg_match_game_get_fault (game, saved->side) != NULL)
    {
      say (self, _ ("  %s: the position of a fault\n"), path);
      return;
    }
  mistake = ssg_prose_mistake (game->record, game->judgements, saved->blunder.n_moves - 1);
  say (self, "  %s\n    %s\n", path, mistake);
}

/* Whether there is anything to rate: a game that did not end by a fault. */
static gboolean
has_whole_game (const SsgReport *self)
{
  for (guint i = 0; i < self->result->games->len; i++)
    if (ssg_report_get_game (self, i)->fault == NULL)
      return TRUE;
  return FALSE;
}

void
ssg_report_describe_player (const SsgReport *self, guint player)
{
  const SsgMatch *match = &self->plan->match;

  add_score (self, ssg_report_get_name (self, player),
             match->n_players > 2 && match->n_teams == 0 && has_whole_game (self)
                 ? ssg_report_get_score (self, player, SSG_NONE)
                 : (SsgScore){ 0 });
  for (SsgSide side = 0; side < SSG_SIDE_NONE && match->reviews && has_whole_game (self); side++)
    add_card (self, player, side);
  add_faults (self, player);
  for (guint i = 0; i < self->saved_files->len; i++)
    if (g_array_index (self->saved_files, SsgSavedFile, i).player == player)
      add_saved_file (self, &g_array_index (self->saved_files, SsgSavedFile, i));
  say (self, "\n");
}

/* Without a card, each of two players may have nothing left to report. */
static gboolean
has_news (const SsgReport *self, guint player)
{
  const SsgMatch *match = &self->plan->match;

  for (guint i = 0; i < self->saved_files->len; i++)
    if (g_array_index (self->saved_files, SsgSavedFile, i).player == player)
      return TRUE;
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    if (ssg_match_grade (self->result->games, player, side).faults > 0)
      return TRUE;
  return has_whole_game (self)
         && (match->reviews || (match->n_players > 2 && !match->is_one_sided));
}

static void
add_one_side (const SsgReport *self)
{
  SsgSide side = self->plan->match.side;
  g_autofree char *first = ssg_escape_for_terminal (ssg_report_get_name (self, 0));

  for (guint opponent = 1; opponent < self->plan->match.n_players; opponent++)
    {
      SsgCard card = ssg_match_grade (self->result->games, opponent, ssg_side_other (side));
      g_autofree char *second = ssg_escape_for_terminal (ssg_report_get_name (self, opponent));

      say (self,
           side == SSG_SIDE_SHORT ? _ ("%s as Short against %s: connected in %u of %u games\n")
                                  : _ ("%s as Cut against %s: disconnected in %u of %u games\n"),
           first, second, card.games - card.wins - card.faults, card.games - card.faults);
    }
}

static void
add_summary (const SsgReport *self)
{
  const SsgMatch *match = &self->plan->match;
  const char *name = ssg_report_get_name (self, 0);
  g_autofree char *label =
      g_strdup_printf (_ ("%s against %s"), name, ssg_report_get_name (self, 1));

  if (!has_whole_game (self))
    say (self, _ ("No game was played to its end, so there is no score.\n"));
  else if (match->is_one_sided)
    add_one_side (self);
  else if (match->n_players > 2)
    add_table (self);
  else
    add_score (self, label, ssg_report_get_score (self, 0, 1));
  if (match->sprt != NULL)
    add_sprt (self);
  say (self, "\n");
}

void
ssg_report_describe_match (const SsgReport *self)
{
  add_summary (self);
  for (guint a = 0; a < self->plan->match.n_players; a++)
    if (has_news (self, a))
      ssg_report_describe_player (self, a);
  say (self, _ ("Seed: %u\n"), self->plan->match.seed);
}
