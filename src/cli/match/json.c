#include "cli/json.h"
#include "cli/match/report.h"

static void
add_real_if (SsgJson *json, const char *key, gboolean applies, double value)
{
  if (applies)
    ssg_json_add_real (json, key, value);
  else
    ssg_json_add_null (json, key);
}

static void
add_score (SsgJson *json, SsgTally pairs)
{
  gboolean has_pairs = ssg_tally_count (pairs) > 0;
  SsgInterval share = has_pairs ? ssg_tally_get_share (pairs) : (SsgInterval){ 0 };

  add_real_if (json, "score", has_pairs, share.value);
  add_real_if (json, "low", has_pairs, share.low);
  add_real_if (json, "high", has_pairs, share.high);
  ssg_json_add_count (json, "wins", pairs.wins);
  ssg_json_add_count (json, "draws", pairs.draws);
  ssg_json_add_count (json, "losses", pairs.losses);
  ssg_json_add_count (json, "repeats", pairs.repeats);
}

static void
add_game (SsgJson *json, const SsgReport *self, const SsgMatchGame *game)
{
  g_autofree char *board = ssg_match_plan_name_board (self->plan, game);

  ssg_json_open (json, NULL, '{');
  ssg_json_add_count (json, "pair", ssg_match_plan_get_pair (self->plan, game));
  ssg_json_add_string (json, "board", board);
  ssg_json_add_string (json, "short", ssg_report_get_name (self, game->players[SSG_SIDE_SHORT]));
  ssg_json_add_string (json, "cut", ssg_report_get_name (self, game->players[SSG_SIDE_CUT]));
  ssg_json_add_side (json, "winner", game->winner);
  ssg_json_add_weight (json, "cost", ssg_match_game_get_cost (game));
  ssg_json_add_count (json, "moves", game->record->cursor);
  ssg_json_add_string (json, "fault", game->fault != NULL ? game->fault->message : NULL);
  ssg_json_add_weight (json, "lower", game->lower);
  ssg_json_add_weight (json, "upper", game->upper);
  ssg_json_close (json, '}');
}

static void
add_card (SsgJson *json, const SsgReport *self, const SsgCard *card, guint player, SsgSide side)
{
  if (!self->plan->match.reviews)
    {
      ssg_json_add_null (json, ssg_side_keywords[side]);
      return;
    }

  ssg_json_open (json, ssg_side_keywords[side], '{');
  ssg_json_add_count (json, "games", card->games);
  ssg_json_add_count (json, "wins", card->wins);
  ssg_json_add_count (json, "wins_by_fault", card->wins_by_fault);
  ssg_json_add_count (json, "faults", card->faults);
  ssg_json_add_count (json, "won_positions", card->won_positions);
  ssg_json_add_count (json, "thrown_away", card->thrown_away);
  ssg_json_add_weight (json, "cost", card->cost);
  ssg_json_add_weight (json, "lower", card->lower);
  ssg_json_add_weight (json, "upper", card->upper);
  ssg_json_add_real (json, "slowest_move", card->slowest);
  ssg_json_open (json, "worst", '[');
  for (guint i = 0; i < self->saved_files->len; i++)
    {
      const SsgSavedFile *saved = &g_array_index (self->saved_files, SsgSavedFile, i);

      if (saved->player == player && saved->side == side)
        ssg_json_add_string (json, NULL, saved->path);
    }
  ssg_json_close (json, ']');
  ssg_json_close (json, '}');
}

static void
add_player (SsgJson *json, const SsgReport *self, guint player)
{
  SsgCard as_short = ssg_match_grade (self->result->games, player, SSG_SIDE_SHORT);
  SsgCard as_cut = ssg_match_grade (self->result->games, player, SSG_SIDE_CUT);

  ssg_json_open (json, NULL, '{');
  ssg_json_add_string (json, "name", ssg_report_get_name (self, player));
  add_score (json, ssg_report_get_score (self, player, SSG_NONE).pairs);
  ssg_json_add_count (json, "connectable", as_short.winnable);
  ssg_json_add_count (json, "disconnected", as_short.missed);
  ssg_json_add_count (json, "faults", as_short.faults + as_cut.faults);
  ssg_json_add_real (json, "slowest_move", MAX (as_short.slowest, as_cut.slowest));
  add_card (json, self, &as_short, player, SSG_SIDE_SHORT);
  add_card (json, self, &as_cut, player, SSG_SIDE_CUT);
  ssg_json_close (json, '}');
}

static void
add_pairing (SsgJson *json, const SsgReport *self, guint player, guint opponent)
{
  SsgScore score = ssg_report_get_score (self, player, opponent);
  SsgInterval elo = ssg_tally_get_elo (score.pairs);

  ssg_json_open (json, NULL, '{');
  ssg_json_add_string (json, "player", ssg_report_get_name (self, player));
  ssg_json_add_string (json, "opponent", ssg_report_get_name (self, opponent));
  add_score (json, score.pairs);
  ssg_json_add_real (json, "elo", elo.value);
  ssg_json_add_real (json, "elo_low", elo.low);
  ssg_json_add_real (json, "elo_high", elo.high);
  ssg_json_add_count (json, "cost_pairs", score.n_costs);
  add_real_if (json, "cost_difference", score.n_costs > 0, score.cost_difference);
  add_real_if (json, "cost_error", score.n_different_costs > 1, score.cost_error);
  ssg_json_close (json, '}');
}

static void
add_sprt (SsgJson *json, const SsgSprt *sprt, const SsgMatchResult *result)
{
  const char *accepted = ssg_sprt_judge (sprt, result->tested) == SSG_SPRT_H1 ? "h1" : "h0";

  ssg_json_open (json, "sprt", '{');
  ssg_json_add_real (json, "llr", ssg_sprt_get_llr (sprt, result->tested));
  ssg_json_add_real (json, "lower", -SSG_SPRT_BOUND);
  ssg_json_add_real (json, "upper", SSG_SPRT_BOUND);
  ssg_json_add_string (json, "result", result->end == SSG_MATCH_DECIDED ? accepted : NULL);
  ssg_json_close (json, '}');
}

static void
add_cause (SsgJson *json, const SsgReport *self)
{
  const SsgMatchResult *result = self->result;
  g_autofree char *cause = NULL;

  if (result->end == SSG_MATCH_HOPELESS)
    cause = g_strdup_printf ("%s: %s", ssg_report_get_name (self, result->hopeless_player),
                             result->cause->message);
  else if (result->cause != NULL)
    cause = g_strdup (result->cause->message);
  ssg_json_add_string (json, "stopped", cause);
}

void
ssg_report_print_json (const SsgReport *self)
{
  const SsgMatch *match = &self->plan->match;
  const SsgMatchResult *result = self->result;
  SsgJson *json = ssg_json_new ();

  ssg_json_add_count (json, "seed", match->seed);
  ssg_json_add_boolean (json, "interrupted", result->end == SSG_MATCH_INTERRUPTED);
  add_cause (json, self);
  if (match->sprt != NULL)
    add_sprt (json, match->sprt, result);
  else
    ssg_json_add_null (json, "sprt");

  ssg_json_open (json, "players", '[');
  for (guint a = 0; a < match->n_players; a++)
    add_player (json, self, a);
  ssg_json_close (json, ']');

  ssg_json_open (json, "pairings", '[');
  for (guint a = 0; a < match->n_players && !match->is_one_sided; a++)
    for (guint b = a + 1; b < match->n_players; b++)
      add_pairing (json, self, a, b);
  ssg_json_close (json, ']');

  ssg_json_open (json, "games", '[');
  for (guint i = 0; i < result->games->len; i++)
    add_game (json, self, ssg_report_get_game (self, i));
  ssg_json_close (json, ']');
  ssg_json_print (json);
}
