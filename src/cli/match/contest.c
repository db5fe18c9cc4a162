#include "config.h"

#include "cli/match/contest.h"

#include "cli/match/csv.h"
#include "cli/match/report.h"
#include "cli/match/standings.h"
#include "cli/match/store.h"
#include "formats/ssg/ssg.h"
#include "protocol/command.h"
#include "protocol/sandbox.h"

#include <glib/gi18n.h>
#include <math.h>

#define GROUP SSG_NOTE_GROUP
#define REPORT_FILE "report.txt"

typedef struct
{
  char *digest;  /* of its files, its time and the options */
  GArray *games; /* shallow copies of those that have ended, numbered from 0 */
} Entry;

struct SsgContest
{
  SsgMatchPlan *plan;
  SsgStore *store;
  GKeyFile *options;
  guint n_boards; /* that differ */
  GArray *entrants;
  Entry *entries;         /* by team */
  SsgTeamResult *results; /* by team */
  guint n_done;
};

static const SsgTeam *
get_team (const SsgContest *self, guint team)
{
  return &g_array_index (self->plan->teams, SsgTeam, team);
}

static SsgPlayerSpec *
get_spec (const SsgContest *self, guint player)
{
  return &g_array_index (self->plan->players, SsgPlayerSpec, player);
}

/* The options. */

static void
digest_text (GChecksum *checksum, const char *text)
{
  g_checksum_update (checksum, (const guchar *) text, (gssize) strlen (text) + 1);
}

/* A program counts with each file that its command names. */
static void
digest_opponent (const SsgContest *self, guint player, GChecksum *checksum)
{
  const SsgPlayerSpec *spec = get_spec (self, player);
  const char *operand = ssg_match_plan_get_operand (self->plan, player);
  g_auto (GStrv) words = spec->outside != NULL ? ssg_command_parse (operand, NULL) : NULL;

  digest_text (checksum, ssg_level_resolve (operand));
  digest_text (checksum, ssg_real_to_text (spec->seconds).text);
  for (char **word = words; word != NULL && *word != NULL; word++)
    if (g_file_test (*word, G_FILE_TEST_IS_REGULAR))
      ssg_files_digest (*word, checksum);
}

/* All that a result depends on besides its team. The keys are what a message calls them. */
static gboolean
list_options (SsgContest *self, GError **error)
{
  const SsgMatchPlan *plan = self->plan;
  const SsgMatch *match = &plan->match;
  g_autoptr (GChecksum) boards = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (GChecksum) opponents = g_checksum_new (G_CHECKSUM_SHA256);
  GKeyFile *options = self->options;

  for (guint i = 0; i < self->n_boards; i++)
    {
      const SsgBoard *board = ssg_match_boards_get (match->boards, i, NULL, error);

      if (board == NULL)
        return FALSE;
      ssg_match_board_digest (board, boards);
    }
  digest_text (boards, match->teams_start ? "teams start" : "");
  for (guint i = match->n_teams; i < match->n_players; i++)
    digest_opponent (self, i, opponents);

  g_key_file_set_string (options, GROUP, "--version", SSG_VERSION);
  g_key_file_set_uint64 (options, GROUP, "--seed", match->seed);
  g_key_file_set_uint64 (options, GROUP, "--games", match->n_pairs);
  g_key_file_set_uint64 (options, GROUP, "--side", match->side);
  g_key_file_set_string (options, GROUP, "--boards", g_checksum_get_string (boards));
  g_key_file_set_string (options, GROUP, "PLAYER", g_checksum_get_string (opponents));
  g_key_file_set_double (options, GROUP, "--time", plan->options.limits.seconds);
  g_key_file_set_uint64 (options, GROUP, "--nodes", match->limits.nodes);
  g_key_file_set_uint64 (options, GROUP, "--memory", match->limits.megabytes);
  g_key_file_set_uint64 (options, GROUP, "--startup", plan->options.startup_seconds);
  g_key_file_set_uint64 (options, GROUP, "--team-memory", plan->team_megabytes);
  g_key_file_set_boolean (options, GROUP, "--no-review", !match->reviews);
  g_key_file_set_boolean (options, GROUP, "--no-sandbox", !plan->is_confined);
  return TRUE;
}

static gboolean
check_options (const SsgContest *self, GError **error)
{
  g_autoptr (GKeyFile) earlier = ssg_store_read_note (self->plan->folder, NULL);
  g_auto (GStrv) keys = g_key_file_get_keys (self->options, GROUP, NULL, NULL);
  g_autofree char *name = g_filename_display_name (self->plan->folder);

  for (char **key = keys; earlier != NULL && *key != NULL; key++)
    {
      g_autofree char *now = g_key_file_get_value (self->options, GROUP, *key, NULL);
      g_autofree char *then = g_key_file_get_value (earlier, GROUP, *key, NULL);
      const char *what = *key;

      if (g_strcmp0 (now, then) == 0)
        continue;
      if (g_str_equal (*key, "--version"))
        what = _ ("the version of Shannon");
      else if (g_str_equal (*key, "--boards"))
        what = _ ("the boards or the rules");
      else if (g_str_equal (*key, "PLAYER"))
        what = _ ("the opponents");
      return ssg_fail (error,
                       _ ("%s holds a contest that differs in %s; repeat its command, or give "
                          "--save another folder"),
                       name, what);
    }
  return TRUE;
}

/* The results. */

static char *
digest_team (const SsgContest *self, guint team)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *options = g_key_file_to_data (self->options, NULL, NULL);
  g_autofree char *file = g_path_get_basename (get_team (self, team)->entry);

  digest_text (checksum, options);
  digest_text (checksum, file);
  digest_text (checksum, ssg_real_to_text (get_spec (self, team)->seconds).text);
  ssg_files_digest (get_team (self, team)->entry, checksum);
  return g_strdup (g_checksum_get_string (checksum));
}

/* The list of losses has one for each board, and then one for each side. */
static gboolean
load_result (SsgContest *self, guint team)
{
  const char *folder = get_team (self, team)->folder;
  g_autofree char *report = g_build_filename (self->plan->folder, folder, REPORT_FILE, NULL);
  g_autoptr (GKeyFile) note = ssg_store_read_note (self->plan->folder, folder);
  g_autofree char *digest =
      note != NULL ? g_key_file_get_string (note, GROUP, "digest", NULL) : NULL;
  g_autofree double *losses = NULL;
  gsize count = 0;

  if (g_strcmp0 (digest, self->entries[team].digest) == 0
      && g_file_test (report, G_FILE_TEST_EXISTS))
    losses = g_key_file_get_double_list (note, GROUP, "losses", &count, NULL);
  if (losses == NULL || count != self->n_boards + 2)
    return FALSE;

  self->results[team] = (SsgTeamResult){
    .side_losses = { losses[self->n_boards], losses[self->n_boards + 1] },
    .faults = g_key_file_get_uint64 (note, GROUP, "faults", NULL),
    .thrown_away = g_key_file_get_uint64 (note, GROUP, "thrown_away", NULL),
    .problem = g_key_file_get_string (note, GROUP, "problem", NULL),
  };
  self->results[team].losses = g_steal_pointer (&losses);
  self->n_done++;
  return TRUE;
}

static gboolean
save_result (SsgContest *self, guint team, GError **error)
{
  const SsgTeamResult *result = &self->results[team];
  g_autoptr (GKeyFile) note = g_key_file_new ();
  g_autoptr (GArray) losses = g_array_new (FALSE, FALSE, sizeof (double));

  g_array_append_vals (losses, result->losses, self->n_boards);
  g_array_append_vals (losses, result->side_losses, 2);
  g_key_file_set_string (note, GROUP, "digest", self->entries[team].digest);
  g_key_file_set_double_list (note, GROUP, "losses", &g_array_index (losses, double, 0),
                              losses->len);
  g_key_file_set_uint64 (note, GROUP, "faults", result->faults);
  g_key_file_set_uint64 (note, GROUP, "thrown_away", result->thrown_away);
  if (result->problem != NULL)
    g_key_file_set_string (note, GROUP, "problem", result->problem);
  return ssg_store_write_note (self->store, NULL, self->options, error)
         && ssg_store_write_note (self->store, get_team (self, team)->folder, note, error);
}

static SsgSide
get_side (const SsgMatchGame *game, guint team)
{
  return game->players[SSG_SIDE_SHORT] == team ? SSG_SIDE_SHORT : SSG_SIDE_CUT;
}

static SsgTeamResult
sum_up (const SsgContest *self, guint team)
{
  const GArray *games = self->entries[team].games;
  SsgTeamResult result = { .losses = g_new0 (double, self->n_boards) };
  g_autofree guint *on_board = g_new0 (guint, self->n_boards);
  const GError *problem = NULL;
  guint on_side[2] = { 0, 0 };

  for (guint i = 0; i < games->len; i++)
    {
      const SsgMatchGame *game = &g_array_index (games, SsgMatchGame, i);
      SsgSide side = get_side (game, team);
      double loss = ssg_match_game_get_loss (game, side);

      result.losses[game->board % self->n_boards] += loss;
      on_board[game->board % self->n_boards]++;
      result.side_losses[side] += loss;
      on_side[side]++;
      result.faults += game->fault != NULL;
      result.thrown_away += game->fault == NULL && game->should_win == side && game->winner != side;
      if (problem == NULL && (game->is_unplayed || result.faults == games->len))
        problem = game->fault;
    }

  for (guint board = 0; board < self->n_boards; board++)
    result.losses[board] /= on_board[board];
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    result.side_losses[side] = on_side[side] > 0 ? result.side_losses[side] / on_side[side] : NAN;
  result.problem = problem != NULL ? g_strdup (problem->message) : NULL;
  return result;
}

/* What is handed back. */

/* Takes @bytes, and fails at once if they are NULL. */
static gboolean
hand_over (SsgContest *self, guint team, const char *name, GBytes *bytes, GError **error)
{
  g_autofree char *path = g_build_filename (get_team (self, team)->folder, name, NULL);
  g_autoptr (GBytes) content = bytes;

  return content != NULL && ssg_store_write (self->store, path, content, error);
}

static gboolean
hand_over_worst (SsgContest *self, guint team, SsgSide side, GArray *files, GError **error)
{
  const GArray *games = self->entries[team].games;
  SsgCard card = ssg_match_grade (games, team, side);

  for (guint i = 0; i < card.n_worst; i++)
    {
      g_autoptr (SsgRecord) record = ssg_match_game_copy_record (
          &g_array_index (games, SsgMatchGame, card.worst[i].game), card.worst[i].n_moves);
      SsgSavedFile file = { team, side, card.worst[i],
                            g_strdup_printf ("worst-%s-%u.ssg", ssg_side_keywords[side], i + 1) };

      g_array_append_val (files, file);
      if (!hand_over (self, team, file.path, ssg_format_write (record, error), error))
        return FALSE;
    }
  return TRUE;
}

static GBytes *
write_report (const SsgContest *self, guint team, const GArray *files)
{
  const SsgTeamResult *result = &self->results[team];
  SsgMatchResult played = { .games = self->entries[team].games };
  g_autoptr (GString) prose = g_string_new (NULL);
  GString *text = g_string_new (NULL);
  g_auto (GStrv) lines = NULL;

  ssg_report_describe_player (&(SsgReport){ self->plan, &played, files, prose }, team);
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    if (!isnan (result->side_losses[side]))
      g_string_append_printf (prose, _ ("Given away in a game as %s, against best play: %.3f\n"),
                              ssg_side_get_name (side), result->side_losses[side]);
  g_string_append_printf (
      prose,
      _ ("The rank rests on the mean of “gives_away” in games.csv. A move could take %g s.\n"),
      get_spec (self, team)->seconds);
  g_string_append (prose, ssg_standings_explain_loss (self->plan));

  lines = g_strsplit (g_strchomp (prose->str), "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    {
      g_autofree char *escaped = ssg_escape_for_terminal (*line);

      g_string_append_printf (text, "%s\n", escaped);
    }
  return g_string_free_to_bytes (text);
}

static gboolean
hand_back (SsgContest *self, guint team, GError **error)
{
  g_autoptr (GArray) files = ssg_saved_files_new ();
  g_autoptr (GBytes) log = ssg_player_spec_take_log (get_spec (self, team));

  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    if (!hand_over_worst (self, team, side, files, error))
      return FALSE;
  if (g_bytes_get_size (log) > 0)
    g_array_append_vals (files,
                         &(SsgSavedFile){ team, SSG_SIDE_NONE, .path = g_strdup ("bot.log") }, 1);
  return hand_over (self, team, "bot.log", g_steal_pointer (&log), error)
         && hand_over (self, team, "games.csv",
                       ssg_match_csv_format (self->plan, self->entries[team].games), error)
         && hand_over (self, team, REPORT_FILE, write_report (self, team, files), error);
}

/* A team that did not load gets no note, and so is tried on each run: what it lacked may have been
 * installed since. */
gboolean
ssg_contest_add_pair (SsgContest *self, const SsgMatchGame *pair, GError **error)
{
  const SsgMatch *match = &self->plan->match;
  guint team = MIN (pair->players[SSG_SIDE_SHORT], pair->players[SSG_SIDE_CUT]);
  GArray *games = self->entries[team].games;

  for (guint i = 0; i < ssg_match_count_games_of_pair (match); i++)
    {
      SsgMatchGame game = pair[i];

      game.number %= ssg_match_count_games_of_team (match);
      g_array_append_val (games, game);
    }
  if (games->len < ssg_match_count_games_of_team (match))
    return TRUE;

  self->results[team] = sum_up (self, team);
  self->n_done++;
  return hand_back (self, team, error)
         && (get_spec (self, team)->problem != NULL || save_result (self, team, error));
}

/* The entrants. */

static gboolean
refuse_unconfined (GError **error)
{
  g_autoptr (GError) cause = g_steal_pointer (error);

  return ssg_fail (error,
                   _ ("The teams cannot be confined here: %s\n--no-sandbox runs them unconfined, "
                      "with all your rights."),
                   cause->message);
}

/* Whatever is wrong with the team itself becomes its problem. */
static gboolean
enter (SsgContest *self, guint index, SsgSandbox *sandbox, GError **error)
{
  const SsgTeam *team = get_team (self, index);
  SsgPlayerSpec *spec = get_spec (self, index);
  g_autofree char *command = NULL;
  g_auto (GStrv) words = NULL;
  double seconds = spec->seconds;

  if (!ssg_team_check (team, &spec->problem))
    return TRUE;
  command = ssg_command_is_meant (team->bot) ? g_strdup (team->bot) : g_shell_quote (team->bot);
  words = ssg_command_parse (command, &spec->problem);
  if (words == NULL)
    return TRUE;
  if (sandbox != NULL)
    {
      g_free (command);
      command =
          ssg_sandbox_confine (sandbox, team->bot, !g_str_equal (team->bot, team->entry), error);
      if (command == NULL)
        return refuse_unconfined (error);
    }
  if (!ssg_player_spec_init_outside (spec, command, self->plan->options.startup_seconds,
                                     sandbox != NULL ? self->plan->team_megabytes : 0, error))
    return FALSE;

  spec->name = team->name;
  spec->seconds = seconds;
  return TRUE;
}

static gboolean
enter_all (SsgContest *self, GError **error)
{
  const SsgMatchPlan *plan = self->plan;
  g_autoptr (SsgSandbox) sandbox = NULL;

  if (plan->is_confined && self->entrants->len > 0)
    {
      sandbox = ssg_sandbox_new (plan->team_megabytes,
                                 (const char *[]){ plan->teams_folder, plan->folder, NULL }, error);
      if (sandbox == NULL)
        return refuse_unconfined (error);
    }
  for (guint i = 0; i < self->entrants->len; i++)
    if (!enter (self, ssg_edges_get (self->entrants, i), sandbox, error))
      return FALSE;
  return TRUE;
}

SsgContest *
ssg_contest_open (SsgMatchPlan *plan, GError **error)
{
  g_autoptr (SsgContest) self = g_new0 (SsgContest, 1);
  SsgMatch *match = &plan->match;

  self->plan = plan;
  self->options = g_key_file_new ();
  self->n_boards = MIN (match->n_pairs,
                        plan->board_files != NULL ? g_strv_length (plan->board_files) : G_MAXUINT);
  match->entrants = self->entrants = ssg_edges_new ();
  self->entries = g_new0 (Entry, match->n_teams);
  self->results = g_new0 (SsgTeamResult, match->n_teams);
  self->store = ssg_store_open (plan->folder, error);
  if (self->store == NULL || !list_options (self, error) || !check_options (self, error))
    return NULL;

  for (guint team = 0; team < match->n_teams; team++)
    {
      self->entries[team] =
          (Entry){ digest_team (self, team), g_array_new (FALSE, FALSE, sizeof (SsgMatchGame)) };
      if (!load_result (self, team))
        ssg_edges_add (self->entrants, team);
    }
  return enter_all (self, error) ? g_steal_pointer (&self) : NULL;
}

void
ssg_contest_free (SsgContest *self)
{
  for (guint team = 0; team < self->plan->match.n_teams; team++)
    {
      g_free (self->entries[team].digest);
      g_clear_pointer (&self->entries[team].games, g_array_unref);
      g_free (self->results[team].losses);
      g_free (self->results[team].problem);
    }
  self->plan->match.entrants = NULL;
  g_clear_pointer (&self->store, ssg_store_free);
  g_key_file_unref (self->options);
  g_array_unref (self->entrants);
  g_free (self->entries);
  g_free (self->results);
  g_free (self);
}

static void
admit (SsgContest *self, guint team, const GError *fault)
{
  SsgPlayerSpec *spec = get_spec (self, team);
  g_autofree char *cause = fault != NULL ? ssg_fault_summarize (fault->message) : NULL;

  if (spec->problem == NULL && ssg_fault_is_fatal (fault))
    spec->problem = g_error_copy (fault);
  if (spec->problem != NULL)
    g_printerr (_ ("%s cannot play: %s\n"), spec->name, cause);
  else if (fault != NULL)
    g_printerr (_ ("%s failed its trial, but plays: %s\n"), spec->name, cause);
  if (spec->problem == NULL)
    g_bytes_unref (ssg_player_spec_take_log (spec));

  /* What is out of date goes now, lest an interruption leave it to be handed back. */
  ssg_store_remove_note (self->store, get_team (self, team)->folder);
  ssg_store_remove (self->store, get_team (self, team)->folder);
}

void
ssg_contest_admit (SsgContest *self, const GArray *games)
{
  guint size = ssg_match_count_games_of_pair (&self->plan->match);

  for (guint i = 0; i < self->entrants->len; i++)
    {
      const SsgMatchGame *pair = &g_array_index (games, SsgMatchGame, (gsize) i * size);

      admit (self, ssg_edges_get (self->entrants, i),
             pair->fault != NULL ? pair->fault : pair[size - 1].fault);
    }
  if (self->entrants->len > 0)
    ssg_store_remove (self->store, SSG_STANDINGS_FILE);
}

guint
ssg_contest_count_done (const SsgContest *self)
{
  return self->n_done;
}

guint
ssg_contest_count_faults (const SsgContest *self)
{
  guint count = 0;

  for (guint team = 0; team < self->plan->match.n_teams; team++)
    count += self->results[team].faults;
  return count;
}

static void
print_json (const SsgContest *self, const SsgStandings *standings, const SsgMatchResult *result)
{
  SsgJson *json = ssg_json_new ();

  ssg_json_add_count (json, "seed", self->plan->match.seed);
  ssg_json_add_boolean (json, "interrupted", result->end == SSG_MATCH_INTERRUPTED);
  ssg_json_add_string (json, "stopped", result->cause != NULL ? result->cause->message : NULL);
  ssg_json_open (json, "played", '[');
  for (guint team = 0; team < self->plan->match.n_teams; team++)
    if (self->results[team].losses != NULL && self->entries[team].games->len > 0
        && get_spec (self, team)->problem == NULL)
      ssg_json_add_string (json, NULL, get_team (self, team)->name);
  ssg_json_close (json, ']');
  ssg_standings_add_json (standings, json);
  ssg_json_print (json);
}

gboolean
ssg_contest_report (SsgContest *self, const SsgMatchResult *result, GError **error)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (SsgStanding));
  SsgStandings standings = { self->plan, self->results, rows };
  g_autoptr (GBytes) csv = NULL;

  for (guint team = 0; self->n_done == self->plan->match.n_teams && team < self->n_done; team++)
    g_array_append_vals (rows, &(SsgStanding){ .team = team, .losses = self->results[team].losses },
                         1);
  ssg_standings_rank (rows, self->n_boards);

  if (self->plan->options.json)
    print_json (self, &standings, result);
  else
    ssg_standings_print (&standings);
  csv = ssg_standings_format_csv (&standings);
  return rows->len == 0 || ssg_store_write (self->store, SSG_STANDINGS_FILE, csv, error);
}
