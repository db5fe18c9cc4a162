/* Runs a match so that no result is lost. Each output is tried before the first game, gets each
 * pair as it ends, and fails alone. SIGINT and SIGTERM only stop the games. */
#include "cli/match/contest.h"
#include "cli/match/csv.h"
#include "cli/match/report.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define SECONDS_BETWEEN_PROGRESS 0.2
#define SECONDS_BEFORE_ESTIMATE 3
#define MAX_SECONDS_BETWEEN_ESTIMATES 60
#define ERASE_LINE "\r\033[K"

typedef struct
{
  const SsgMatchPlan *plan;
  SsgMatchCsv *csv;
  gboolean has_csv_failed;
  GArray *unsaved; /* the numbers of games that could not be saved at once */
  gboolean shows_progress;
  double progress_due;
  GString *failures; /* a line for each reason to exit with status 1 */

  const SsgMatch *match; /* the one in play: the plan's, or the trial before a contest */
  SsgContest *contest;   /* may be NULL */
} Outputs;

static volatile sig_atomic_t caught_signal;

static void
note_signal (int number)
{
  caught_signal = number;
}

/* A closed pipe and a limit on a file's size are to fail the write, and not to end us. */
static void
catch_signals (void)
{
  struct sigaction action = { .sa_handler = note_signal, .sa_flags = SA_RESTART };

  sigaction (SIGINT, &action, NULL);
  sigaction (SIGTERM, &action, NULL);
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);
}

static char *
describe_duration (double seconds)
{
  if (seconds < 90)
    return g_strdup_printf (_ ("%.0f s"), ceil (seconds));
  if (seconds < 90 * 60)
    return g_strdup_printf (_ ("%.0f min"), seconds / 60);
  return g_strdup_printf (_ ("%.1f h"), seconds / 3600);
}

/* Forfeits without play take no time, whether they are past or foreseen. */
static double
count_share_played (const SsgMatch *match, const GArray *games)
{
  double n_played = 0, n_planned = (double) ssg_match_count_games (match);

  for (guint i = 0; match->n_teams > 0 && i < match->entrants->len; i++)
    if (match->players[ssg_edges_get (match->entrants, i)].problem != NULL)
      n_planned -= (double) ssg_match_count_games_of_team (match);
  for (guint i = 0; i < games->len; i++)
    {
      const SsgMatchGame *game = &g_array_index (games, SsgMatchGame, i);

      n_played += !game->is_unplayed;
      n_planned -= game->is_unplayed
                   && match->players[game->players[ssg_side_other (game->winner)]].problem == NULL;
    }
  return n_played / MAX (n_planned, 1);
}

/* The ratio of a sequential test moves toward a bound at a roughly even pace. */
static double
guess_share_done (const SsgMatch *match, const SsgMatchResult *so_far)
{
  double share = count_share_played (match, so_far->games);

  if (match->sprt == NULL)
    return share;
  return CLAMP (fabs (ssg_sprt_get_llr (match->sprt, so_far->tested)) / SSG_SPRT_BOUND, share, 1);
}

/* The games, the first player's score and the time left. It fits 80 columns. */
static char *
describe_progress (const SsgMatch *match, const SsgMatchResult *so_far)
{
  GString *line = g_string_new (NULL);
  SsgTally tally = so_far->tally;
  double share = guess_share_done (match, so_far);
  g_autofree char *left = NULL;

  g_string_printf (line, match->is_trial ? _ ("Trying the teams: %u/%u games") : _ ("%u/%u games"),
                   so_far->games->len, (guint) ssg_match_count_games (match));
  if (ssg_tally_count (tally) > 0)
    g_string_append_printf (line, "  %.1f%% (+%u =%u -%u)", 100 * ssg_tally_get_share (tally).value,
                            tally.wins, tally.draws, tally.losses);
  if (match->sprt != NULL)
    g_string_append_printf (line, "  LLR %.2f", ssg_sprt_get_llr (match->sprt, so_far->tested));
  if (share > 0)
    {
      left = describe_duration (so_far->seconds * (1 / share - 1));
      g_string_append (line, "  ");
      g_string_append_printf (line, _ ("about %s left"), left);
    }
  return g_string_free (line, FALSE);
}

static void
erase_progress (const Outputs *self)
{
  if (self->shows_progress)
    fputs (ERASE_LINE, stderr);
}

static void
warn_of_output (const Outputs *self, const char *cause)
{
  erase_progress (self);
  g_printerr (_ ("warning: %s; the match goes on, and tries again at its end\n"), cause);
}

static void
add_rows (Outputs *self, const SsgMatchGame *games)
{
  g_autofree char *cause = NULL;

  if (ssg_match_plan_prints_csv (self->plan) && isatty (STDOUT_FILENO))
    erase_progress (self);
  self->has_csv_failed = !ssg_match_csv_add_pair (self->csv, games);
  if (!self->has_csv_failed || ssg_match_plan_prints_csv (self->plan))
    return;
  cause = g_strconcat ("--csv: ", g_strerror (errno), NULL);
  warn_of_output (self, cause);
}

static void
write_pair (gpointer data, const SsgMatchGame *games)
{
  Outputs *self = data;
  guint n_games = ssg_match_count_games_of_pair (&self->plan->match);

  if (self->csv != NULL && !self->has_csv_failed)
    add_rows (self, games);
  for (guint i = 0; self->plan->folder != NULL && i < n_games; i++)
    {
      g_autoptr (GError) error = NULL;

      if (ssg_match_save_game (self->plan, &games[i], &error))
        continue;
      if (self->unsaved->len == 0)
        warn_of_output (self, error->message);
      g_array_append_val (self->unsaved, games[i].number);
    }
}

/* A team that cannot be saved would have to play again, so that ends the contest. */
static void
hand_back_pair (gpointer data, const SsgMatchGame *games)
{
  Outputs *self = data;
  g_autoptr (GError) error = NULL;

  if (self->failures->len == 0 && !ssg_contest_add_pair (self->contest, games, &error))
    g_string_append_printf (self->failures, "%s\n", error->message);
}

/* A contest is long, so it says how long even where no terminal shows its progress. */
static void
log_progress (Outputs *self, const SsgMatchResult *so_far)
{
  g_autofree char *line = describe_progress (self->match, so_far);

  g_printerr ("%s\n", line);
  self->progress_due = so_far->seconds + MIN (2 * so_far->seconds, MAX_SECONDS_BETWEEN_ESTIMATES);
}

static gboolean
goes_on (gpointer data, const SsgMatchResult *so_far)
{
  Outputs *self = data;

  if (self->shows_progress && so_far->seconds >= self->progress_due)
    {
      g_autofree char *line = describe_progress (self->match, so_far);

      erase_progress (self);
      g_printerr ("%s", line);
      self->progress_due = so_far->seconds + SECONDS_BETWEEN_PROGRESS;
    }
  else if (self->contest != NULL && !self->shows_progress && !self->match->is_trial
           && so_far->games->len > 0
           && so_far->seconds >= MAX (self->progress_due, SECONDS_BEFORE_ESTIMATE))
    log_progress (self, so_far);

  /* Once nobody reads the rows, as after "| head", only saved games are a reason to play on. */
  if (self->has_csv_failed && ssg_match_plan_prints_csv (self->plan) && self->plan->folder == NULL)
    return FALSE;
  return caught_signal == 0 && self->failures->len == 0;
}

static void
add_failure (Outputs *self, GError **error)
{
  g_string_append_printf (self->failures, "%s\n", (*error)->message);
  g_clear_error (error);
}

static void
finish_files (Outputs *self, const GArray *games, GArray *saved_files)
{
  GError *error = NULL;

  if (!ssg_match_save_worst (self->plan, games, saved_files, &error))
    add_failure (self, &error);
  if (self->csv != NULL && !ssg_match_csv_finish (self->csv, games, &error))
    add_failure (self, &error);

  g_array_sort (self->unsaved, ssg_edge_compare);
  for (guint i = 0; i < games->len && error == NULL; i++)
    if (ssg_edges_contain (self->unsaved, g_array_index (games, SsgMatchGame, i).number))
      ssg_match_save_game (self->plan, &g_array_index (games, SsgMatchGame, i), &error);
  if (error != NULL)
    add_failure (self, &error);
}

/* A report in prose has the whole of a fault already. */
static void
explain_hopeless (Outputs *self, const SsgMatchResult *result)
{
  const SsgMatchPlan *plan = self->plan;
  const char *whole = result->cause->message;
  gboolean has_prose = !plan->options.json && !ssg_match_plan_prints_csv (plan);
  g_autofree char *cause = g_strndup (whole, strcspn (whole, has_prose ? "\n" : ""));

  g_string_append_printf (
      self->failures,
      g_error_matches (result->cause, SSG_ERROR, SSG_ERROR_NOT_LOADED)
          ? _ ("The match stopped early, because %s did not load: %s\n")
          : _ ("The match stopped early, because %s fails in game after game: %s\n"),
      ssg_match_plan_get_name (plan, result->hopeless_player), cause);
}

static void
explain_end (Outputs *self, const SsgMatchResult *result)
{
  const SsgMatch *match = &self->plan->match;
  guint n_faults = 0, n_games = result->games->len;

  if (result->n_jobs > 0
      && result->n_jobs < (match->n_jobs > 0 ? match->n_jobs : g_get_num_processors ())
      && result->end != SSG_MATCH_FAILED)
    g_printerr (_ ("warning: for want of processes or open files, --jobs fell to %u\n"),
                result->n_jobs);
  if (result->end == SSG_MATCH_HOPELESS)
    explain_hopeless (self, result);
  if (result->end == SSG_MATCH_FAILED)
    g_string_append_printf (self->failures,
                            self->contest != NULL
                                ? _ ("The contest stopped early, through no fault of a team: %s\n")
                                : _ ("The match stopped early, through no fault of a player: %s\n"),
                            result->cause->message);

  for (guint i = 0; i < result->games->len; i++)
    n_faults += g_array_index (result->games, SsgMatchGame, i).fault != NULL;
  if (self->contest != NULL)
    {
      n_faults = ssg_contest_count_faults (self->contest);
      n_games = ssg_contest_count_done (self->contest) * ssg_match_count_games_of_team (match);
    }
  if (self->plan->is_strict && n_faults > 0)
    g_string_append_printf (self->failures, _ ("--strict: games lost by a fault: %u of %u\n"),
                            n_faults, n_games);
}

static SsgMatchResult
play (Outputs *self, SsgMatch match, void (*pair_ended) (gpointer, const SsgMatchGame *))
{
  SsgMatchResult result;

  match.pair_ended = pair_ended;
  match.goes_on = goes_on;
  match.data = self;
  self->match = &match;
  self->progress_due = 0;
  result = ssg_match_play (&match);
  self->match = NULL;
  erase_progress (self);
  return result;
}

/* @interruption says how far a match had come if a signal ended it. */
static gboolean
conclude (Outputs *self, const SsgMatchResult *result, const char *interruption, GError **error)
{
  fflush (stdout);
  explain_end (self, result);

  if (result->end == SSG_MATCH_INTERRUPTED && caught_signal != 0)
    g_set_error (error, SSG_INTERRUPTION, caught_signal, "%s%s", self->failures->str, interruption);
  else if (self->failures->len > 0)
    ssg_fail (error, "%s", g_strchomp (self->failures->str));
  else
    return TRUE;
  return FALSE;
}

static gboolean
run_match (const SsgMatchPlan *plan, SsgMatchCsv *csv, GError **error)
{
  g_autoptr (GArray) unsaved = ssg_edges_new ();
  g_autoptr (GArray) saved_files = ssg_saved_files_new ();
  g_autoptr (GString) failures = g_string_new (NULL);
  g_autoptr (GString) prose = g_string_new (NULL);
  Outputs outputs = { plan, csv, FALSE, unsaved, isatty (STDERR_FILENO), .failures = failures };
  g_auto (SsgMatchResult) result = play (&outputs, plan->match, write_pair);
  SsgReport report = { plan, &result, saved_files, prose };
  g_autofree char *interruption =
      g_strdup_printf (_ ("The match was interrupted after %u of %u games."), result.games->len,
                       (guint) ssg_match_count_games (&plan->match));

  finish_files (&outputs, result.games, saved_files);
  if (plan->options.json)
    ssg_report_print_json (&report);
  else if (!ssg_match_plan_prints_csv (plan))
    ssg_report_describe_match (&report);
  g_print ("%s", prose->str);
  return conclude (&outputs, &result, interruption, error);
}

/* Until games have ended, all that is known is the teams' time: a game on a board takes each side
 * through about a third of its edges. */
static void
announce (const SsgMatch *match)
{
  guint n_jobs = match->n_jobs > 0 ? match->n_jobs : g_get_num_processors (), n_teams = 0;
  double n_moves = 0, seconds = 0;
  g_autofree char *duration = NULL;

  for (guint i = 0; i < match->n_pairs; i++)
    n_moves += ssg_match_boards_get (match->boards, i, NULL, NULL)->n_edges / 3.0 / match->n_pairs;
  for (guint i = 0; i < match->entrants->len; i++)
    {
      const SsgPlayerSpec *team = &match->players[ssg_edges_get (match->entrants, i)];

      n_teams += team->problem == NULL;
      seconds += team->problem == NULL ? team->seconds * n_moves : 0;
    }
  if (n_teams == 0)
    return;

  duration = describe_duration (seconds * (double) ssg_match_count_games_of_team (match)
                                / MIN (n_jobs, n_teams));
  g_printerr (_ ("Teams to play: %u of %u, with %u games each. If they use all their time, that "
                 "takes about %s.\n"),
              n_teams, match->n_teams, (guint) ssg_match_count_games_of_team (match), duration);
}

/* Each team is tried first, with one move on each side against the first opponent. */
static gboolean
run_contest (const SsgMatchPlan *plan, SsgContest *contest, GError **error)
{
  g_autoptr (GString) failures = g_string_new (NULL);
  Outputs outputs = { plan, .shows_progress = isatty (STDERR_FILENO), .failures = failures,
                      .contest = contest };
  g_auto (SsgMatchResult) result = { 0 };
  g_autofree char *interruption = NULL;
  SsgMatch trial = plan->match;
  GError *cause = NULL;

  trial.is_trial = TRUE;
  trial.n_pairs = 1;
  trial.n_players = trial.n_teams + 1;
  result = play (&outputs, trial, NULL);
  if (result.end == SSG_MATCH_PLAYED_OUT)
    {
      ssg_contest_admit (contest, result.games);
      ssg_match_result_clear (&result);
      announce (&plan->match);
      result = play (&outputs, plan->match, hand_back_pair);
    }

  if (!ssg_contest_report (contest, &result, &cause))
    add_failure (&outputs, &cause);
  interruption = g_strdup_printf (
      _ ("The contest was interrupted after %u of %u teams. The same command resumes it."),
      ssg_contest_count_done (contest), plan->match.n_teams);
  return conclude (&outputs, &result, interruption, error);
}

static gboolean
run (char **arguments, GError **error)
{
  g_auto (SsgMatchPlan) plan = { 0 };
  g_autoptr (SsgMatchCsv) csv = NULL;
  g_autoptr (SsgContest) contest = NULL;

  if (!ssg_match_plan_parse (&plan, arguments, error))
    return FALSE;

  if (plan.teams != NULL)
    contest = ssg_contest_open (&plan, error);
  catch_signals ();
  if (plan.teams != NULL)
    return contest != NULL && run_contest (&plan, contest, error);

  if (!ssg_match_check_folders (&plan, error))
    return FALSE;
  if (plan.csv != NULL)
    csv = ssg_match_csv_new (&plan, error);
  return (plan.csv == NULL || csv != NULL) && run_match (&plan, csv, error);
}

const SsgCommand ssg_match_command = {
  "match", N_ ("PLAYER PLAYER…"),
  N_ ("Play levels, baselines and outside programs against each other"), run
};
