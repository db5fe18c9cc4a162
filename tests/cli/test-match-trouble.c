/* A match that is interrupted, suspended, starved, or denied an output. */
#include "cli/run-cli.h"
#include "support/check-main.h"
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <signal.h>

/* On this board Short takes edge 1 and wins. The bot counts its moves in the file "moves", and from
 * the one that its argument gives, it waits for the file "go". */
#define BOARD "edge s t\n"
#define BOT                                                                                        \
  "while read -r command _; do\n"                                                                  \
  "  if [ $command = genmove ]; then\n"                                                            \
  "    echo $$ >>moves\n"                                                                          \
  "    while [ $(wc -l <moves) -ge $1 ] && [ ! -e go ]; do sleep 0.01; done\n"                     \
  "  fi\n"                                                                                         \
  "  printf '= 1\\n\\n'\n"                                                                         \
  "done\n"

typedef struct
{
  GSubprocess *process;
  JsonObject *report;
  char *errors;
} Match;

static void
match_clear (Match *self)
{
  g_clear_object (&self->process);
  g_clear_pointer (&self->report, json_object_unref);
  g_free (self->errors);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Match, match_clear)

/* A shell runs @before, and then becomes the match. */
static Match
start (const char *before, const char *arguments)
{
  g_autofree char *script = g_strdup_printf (
      "%s\nexec \"$SSG_CLI\" match %s --json --boards board.ssg", before, arguments);

  ssg_scratch_write ("board.ssg", BOARD);
  ssg_scratch_write ("bot.sh", BOT);
  return (Match){ .process = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE
                                                   | G_SUBPROCESS_FLAGS_STDERR_PIPE,
                                               NULL, "sh", "-c", script, NULL) };
}

static void
finish (Match *self, int status)
{
  g_autofree char *output = NULL;

  ck_assert (
      g_subprocess_communicate_utf8 (self->process, NULL, NULL, &output, &self->errors, NULL));
  ck_assert_msg (g_subprocess_get_if_exited (self->process)
                     && g_subprocess_get_exit_status (self->process) == status,
                 "%s", self->errors);
  self->report = ssg_json_parse_object (output);
}

static guint
count_lines (const char *path)
{
  g_autofree char *text = NULL;
  guint count = 0;

  g_file_get_contents (path, &text, NULL, NULL);
  for (const char *c = text; c != NULL && *c != '\0'; c++)
    count += *c == '\n';
  return count;
}

static void
wait_for_lines (const char *path, guint count)
{
  for (guint tries = 0; count_lines (path) < count; tries++)
    {
      ssg_require (tries < 6000, "%s never had %u lines", path, count);
      g_usleep (10000);
    }
}

static void
assert_sound_games (const Match *self, guint n_games)
{
  ck_assert_uint_eq (json_array_get_length (json_object_get_array_member (self->report, "games")),
                     n_games);
  for (guint i = 0; i < n_games; i++)
    ck_assert_pstr_eq (
        json_object_get_string_member (ssg_json_get_element (self->report, "games", i), "fault"),
        NULL);
}

/* The bot is Short in the second game of each pair, so it holds up the fourth pair halfway. */
START_TEST (an_interrupted_match_keeps_its_whole_pairs)
{
  static const int signals[] = { SIGINT, SIGTERM, SIGKILL };
  g_auto (Match) match =
      start ("", "master 'cmd:sh bot.sh 4' --games 100 -j 1 --time 99 --csv a.csv --save games");

  wait_for_lines ("moves", 4);
  wait_for_lines ("games/0006-cmd_sh_bot_sh_4-master.ssg", 1);
  g_subprocess_send_signal (match.process, signals[_i]);
  if (signals[_i] == SIGKILL)
    ck_assert (g_subprocess_wait (match.process, NULL, NULL));
  else
    {
      finish (&match, 128 + signals[_i]);
      assert_sound_games (&match, 6);
      ck_assert (json_object_get_boolean_member (match.report, "interrupted"));
      ssg_assert_contains (match.errors, "after 6 of 100 games");
    }
  ck_assert_uint_eq (count_lines ("a.csv"), 7);
  ck_assert (!g_file_test ("games/0007-master-cmd_sh_bot_sh_4.ssg", G_FILE_TEST_EXISTS));
}
END_TEST

START_TEST (a_match_without_a_pair_still_reports)
{
  g_auto (Match) match = start ("", "master 'cmd:sh bot.sh 1' --time 99 --sprt 0,10");

  wait_for_lines ("moves", 1);
  g_subprocess_send_signal (match.process, SIGINT);
  finish (&match, 130);
  assert_sound_games (&match, 0);
  ck_assert_double_eq (
      json_object_get_double_member (ssg_json_get_element (match.report, "pairings", 0), "elo"), 0);
}
END_TEST

/* A move may take 1.35 s. The bot answers during the suspension, or just after it. */
START_TEST (a_suspended_match_forfeits_nothing)
{
  g_auto (Match) match = start ("", "master 'cmd:sh bot.sh 2' --games 6 -j 1 --strict");

  wait_for_lines ("moves", 2);
  g_subprocess_send_signal (match.process, SIGSTOP);
  if (_i == 0)
    ssg_scratch_write ("go", "");
  g_usleep (2 * (gulong) G_USEC_PER_SEC);
  g_subprocess_send_signal (match.process, SIGCONT);
  ssg_scratch_write ("go", "");
  finish (&match, 0);
  assert_sound_games (&match, 6);
}
END_TEST

START_TEST (too_few_open_files_mean_fewer_jobs)
{
  g_auto (Match) match =
      start ("ulimit -n 32",
             "master 'cmd:sh bot.sh 999' --games 120 -j 30 --time 99 --save games --csv a.csv");

  finish (&match, 0);
  assert_sound_games (&match, 120);
  ssg_assert_contains (match.errors, "--jobs fell to");
  ck_assert_uint_eq (count_lines ("a.csv"), 121);
  for (guint game = 2; game <= 120; game += 2)
    {
      g_autofree char *path = g_strdup_printf ("games/%04u-cmd_sh_bot_sh_999-master.ssg", game);

      ck_assert_uint_gt (count_lines (path), 0);
    }
}
END_TEST

START_TEST (our_own_failure_is_no_fault)
{
  g_auto (Match) match = start ("ulimit -n 8", "master 'cmd:sh bot.sh 999' --games 10 -j 3");

  finish (&match, 1);
  assert_sound_games (&match, 0);
  ssg_assert_contains (match.errors, "through no fault of a player");
  ssg_assert_contains (match.errors, "Too many open files");
}
END_TEST

START_TEST (outputs_are_tried_before_the_first_game)
{
  static const char *const options[] = { "--csv none/a.csv", "--csv .", "--save bot.sh/games",
                                         "--worst bot.sh" };
  g_autofree char *command = g_strconcat ("match 'cmd:sh bot.sh 9' master ", options[_i], NULL);

  ssg_scratch_write ("bot.sh", BOT);
  g_free (ssg_run_cli (command, NULL, 1));
  ck_assert_uint_eq (count_lines ("moves"), 0);
}
END_TEST

START_TEST (an_output_that_fails_later_costs_no_other)
{
  static const char *const folders[] = { "w", "games", "table" };
  g_auto (Match) match = start ("mkdir table; echo 'echo hello >&2; exec sh bot.sh 1' >noisy.sh",
                                "'cmd:sh noisy.sh' master -j 1 --time 99 --games 4 --worst w "
                                "--save games --csv table/a.csv");

  wait_for_lines ("moves", 1);
  ck_assert_int_eq (g_rename (folders[_i], "moved"), 0);
  ssg_scratch_write (folders[_i], "");
  ssg_scratch_write ("go", "");
  finish (&match, 1);

  assert_sound_games (&match, 4);
  ck_assert (_i == 0 || count_lines ("w/cmd_sh_noisy_sh.log") == 1);
  ck_assert (_i == 1 || count_lines ("games/0004-master-cmd_sh_noisy_sh.ssg") > 0);
  ck_assert (_i == 2 || count_lines ("table/a.csv") == 5);
}
END_TEST

/* With its answer of "0" the bot loses each game in which it has to move. */
START_TEST (a_fault_fails_only_a_strict_match)
{
  g_auto (Match) match =
      start ("sed 's/= 1/= 0/' bot.sh >wrong.sh",
             _i == 0 ? "'cmd:sh wrong.sh 9' master" : "'cmd:sh wrong.sh 9' master --strict");

  finish (&match, _i);
  ck_assert_int_eq (
      json_object_get_int_member (ssg_json_get_element (match.report, "players", 0), "faults"), 1);
}
END_TEST

START_TEST (a_match_that_a_broken_program_stops_fails)
{
  g_auto (Match) match =
      start ("sed 's/= 1/= 0/' bot.sh >wrong.sh",
             _i == 0 ? "cmd:false master" : "'cmd:sh wrong.sh 999' master --games 99");

  finish (&match, 1);
  ssg_assert_contains (match.errors, _i == 0 ? "cmd:false did not load" : "in game after game");
}
END_TEST

START_TEST (among_three_a_broken_program_forfeits_and_the_rest_play_on)
{
  g_auto (Match) match =
      start ("echo 'echo >>starts' >broken.sh", "master greedy 'cmd:sh broken.sh' --games 20 -j 1");
  g_autofree char *prose = NULL;

  finish (&match, 0);
  ck_assert_uint_eq (json_array_get_length (json_object_get_array_member (match.report, "games")),
                     60);
  ck_assert_int_eq (
      json_object_get_int_member (ssg_json_get_element (match.report, "players", 2), "faults"), 39);
  ck_assert_uint_eq (count_lines ("starts"), 1);

  prose =
      ssg_run_cli ("match master blind cmd:false --games 4 --rules weighted --nodes 99", NULL, 0);
  ssg_assert_contains (prose, "forfeited them: 2 of 4 games\n    Connected in 2 of 2 games");
}
END_TEST

/* Each program notes how many are alive as it starts, itself among them. */
START_TEST (a_job_keeps_two_programs_at_most)
{
  g_auto (Match) match =
      start ("echo 'touch live.$$; ls live.* | wc -l >>counts; sh bot.sh 999; rm live.$$' >a.sh",
             "'cmd:sh a.sh' 'cmd:sh a.sh' 'cmd:sh a.sh' 'cmd:sh a.sh' 'cmd:sh a.sh' --games 14 "
             "--time 99 -j 1");
  g_autofree char *counts = NULL;

  finish (&match, 0);
  assert_sound_games (&match, 140);
  counts = ssg_scratch_read ("counts");
  ck_assert_str_eq (counts + strspn (counts, "12\n"), "");
  ck_assert_uint_le (count_lines ("counts"), 40);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_scratch_set_up, ssg_scratch_tear_down);
  tcase_add_loop_test (tests, an_interrupted_match_keeps_its_whole_pairs, 0, 3);
  tcase_add_test (tests, a_match_without_a_pair_still_reports);
  tcase_add_loop_test (tests, a_suspended_match_forfeits_nothing, 0, 2);
  tcase_add_test (tests, too_few_open_files_mean_fewer_jobs);
  tcase_add_test (tests, our_own_failure_is_no_fault);
  tcase_add_test (tests, among_three_a_broken_program_forfeits_and_the_rest_play_on);
  tcase_add_test (tests, a_job_keeps_two_programs_at_most);
  tcase_add_loop_test (tests, outputs_are_tried_before_the_first_game, 0, 4);
  tcase_add_loop_test (tests, an_output_that_fails_later_costs_no_other, 0, 3);
  tcase_add_loop_test (tests, a_fault_fails_only_a_strict_match, 0, 2);
  tcase_add_loop_test (tests, a_match_that_a_broken_program_stops_fails, 0, 2);
}
