#include "cli/run-cli.h"
#include "support/check-main.h"
#include "support/scratch.h"

#include <signal.h>

/* Lines of the transcript that start with > are sent, and the others are the answers. */
START_TEST (the_engine_follows_the_transcript)
{
  g_autofree char *path = ssg_source_path ("tests/protocol/transcript.txt");
  g_autofree char *text = ssg_scratch_read (path);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_autoptr (GString) sent = g_string_new (NULL);
  g_autoptr (GString) expected = g_string_new (NULL);
  g_autofree char *answers = NULL;

  for (char **line = lines; *line != NULL; line++)
    if (**line == '>')
      g_string_append_printf (sent, _i == 0 ? "%s\n" : "\a%s\r\n", *line + 1);
    else
      g_string_append_printf (expected, "%s\n\n", *line);
  answers = ssg_run_cli ("engine", sent->str, 0);
  ck_assert_str_eq (answers, expected->str);
}
END_TEST

START_TEST (a_line_without_end_is_one_error)
{
  g_autofree char *flood = g_strnfill (1000000, 'x');
  g_autofree char *input = g_strconcat ("3 ", flood, "\nprotocol_version", NULL);
  g_autofree char *answers = ssg_run_cli ("engine --level beginner", input, 0);

  ck_assert_str_eq (answers, "?3 syntax error: the line is too long\n\n= 2\n\n");
}
END_TEST

START_TEST (the_python_starter_gets_a_report_card)
{
  g_autoptr (JsonObject) report = NULL;
  g_autoptr (JsonObject) review = NULL;
  g_autofree char *command = NULL;
  g_autofree char *table = NULL;
  JsonObject *as_short, *as_cut;
  JsonArray *mistakes;

  ssg_scratch_copy ("examples/bots/starter.py", "my bot.py");
  report = ssg_run_cli_json (
      "match 'my bot.py' master --rules weighted-full --games 6 --seed 1 --nodes 20000", NULL);
  as_short = json_object_get_object_member (ssg_json_get_element (report, "players", 0), "short");
  as_cut = json_object_get_object_member (ssg_json_get_element (report, "players", 0), "cut");
  ck_assert_int_eq (json_object_get_int_member (as_short, "faults")
                        + json_object_get_int_member (as_cut, "faults"),
                    0);
  ck_assert_int_eq (
      json_object_get_int_member (as_short, "thrown_away"),
      json_object_get_int_member (ssg_json_get_element (report, "players", 0), "disconnected"));
  ck_assert (json_object_get_double_member (as_cut, "cost")
             < json_object_get_double_member (as_cut, "lower"));

  /* The saved game stops at the mistake. */
  command = g_strdup_printf (
      "review '%s'",
      json_array_get_string_element (json_object_get_array_member (as_short, "worst"), 0));
  review = ssg_run_cli_json (command, NULL);
  mistakes = json_object_get_array_member (review, "mistakes");
  ck_assert_int_eq (json_array_get_int_element (mistakes, json_array_get_length (mistakes) - 1),
                    json_object_get_int_member (review, "moves"));

  table = ssg_run_cli ("match 'my bot.py' random master --games 2 --seed 1", NULL, 0);
  ssg_assert_contains (table, "  1      -  100.0  100.0   100.0  master");
}
END_TEST

START_TEST (our_own_engine_plays_as_an_outside_program)
{
  g_autofree char *command = g_strdup_printf (
      "match \"cmd:'%s' engine\" master --games 4 --seed 1 --time 5", g_getenv ("SSG_CLI"));
  g_autoptr (JsonObject) report = ssg_run_cli_json (command, NULL);

  ck_assert_int_eq (
      json_object_get_int_member (ssg_json_get_element (report, "players", 0), "draws"), 2);
}
END_TEST

/* A zombie is dead too: only its new parent has yet to notice. */
static gboolean
is_running (const char *pid)
{
  g_autofree char *path = g_strdup_printf ("/proc/%s/stat", pid);
  g_autofree char *status = NULL;

  return g_file_get_contents (path, &status, NULL, NULL) && strrchr (status, ')')[2] != 'Z';
}

static void
assert_nothing_is_left (void)
{
  g_autofree char *text = ssg_scratch_read ("pids");
  g_auto (GStrv) pids = g_strsplit_set (g_strchomp (text), " \n", -1);

  ck_assert_uint_ge (g_strv_length (pids), 2);
  for (char **pid = pids; *pid != NULL; pid++)
    for (guint tries = 0; is_running (*pid); tries++)
      {
        ssg_require (tries < 500, "process %s is left", *pid);
        g_usleep (10000);
      }
}

static const char *const faults[][2] = {
  { "crash", "it crashed: Segmentation fault" },
  { "orphan", "it crashed: Segmentation fault" },
  { "exit", "it exited with status 3" },
  { "silent", "it ran over its time" },
  { "slow", "; --time or --time-for allows more" },
  { "mute", "after “protocol_version”, it gave no answer within 2 s; flush standard output" },
  { "illegal", "it made an illegal move: there is no edge 999" },
  { "taken", "it made an illegal move" },
  { "nonsense", "it answered “pass” in place of an edge’s number" },
  { "chatter", "it wrote “hello”" },
  { "refuse", "it reported an error: no idea" },
  { "flood", "it wrote without end" },
  { "noise", "it ran over its time" },
};

START_TEST (a_faulty_program_loses_and_is_gone)
{
  g_autofree char *command = g_strdup_printf (
      "match 'cmd:sh faulty.sh %s' master --boards board.ssg --time 0.1 --startup 2",
      faults[_i][0]);
  g_autoptr (JsonObject) report = NULL;

  ssg_scratch_copy ("tests/protocol/faulty.sh", "faulty.sh");
  g_free (ssg_run_cli ("new bridg-it -o board.ssg", NULL, 0));
  report = ssg_run_match (command, g_str_equal (faults[_i][0], "mute"));
  for (guint game = 0; game < 2; game++)
    {
      const char *fault =
          json_object_get_string_member (ssg_json_get_element (report, "games", game), "fault");

      ck_assert_ptr_nonnull (fault);
      ssg_assert_contains (fault, faults[_i][1]);
      ssg_assert_contains (fault, "last words");
      ck_assert_str_eq (
          json_object_get_string_member (ssg_json_get_element (report, "games", game), "winner"),
          game == 0 ? "cut" : "short");
    }
  assert_nothing_is_left ();
}
END_TEST

START_TEST (a_slow_start_and_a_slow_first_move_are_off_the_clock)
{
  g_autoptr (JsonObject) report = NULL;

  ssg_scratch_copy ("tests/protocol/faulty.sh", "faulty.sh");
  ssg_scratch_write ("board.ssg", "edge s t");
  report = ssg_run_cli_json ("match 'cmd:sh faulty.sh sleepy' master --boards board.ssg --time 0.1",
                             NULL);
  ck_assert_int_eq (
      json_object_get_int_member (ssg_json_get_element (report, "players", 0), "draws"), 1);
  assert_nothing_is_left ();
}
END_TEST

START_TEST (a_killed_match_takes_its_programs_along)
{
  g_autoptr (GSubprocess) match = NULL;
  g_autofree char *pids = NULL;

  ssg_scratch_copy ("tests/protocol/faulty.sh", "faulty.sh");
  match = g_subprocess_new (0, NULL, g_getenv ("SSG_CLI"), "match", "cmd:sh faulty.sh mute",
                            "master", "-j", "1", NULL);
  while (!g_file_get_contents ("pids", &pids, NULL, NULL) || strchr (pids, '\n') == NULL)
    {
      g_clear_pointer (&pids, g_free);
      g_usleep (10000);
    }
  g_subprocess_send_signal (match, SIGKILL);
  ck_assert (g_subprocess_wait (match, NULL, NULL));
  assert_nothing_is_left ();
}
END_TEST

static guint
count_processes (void)
{
  g_autofree char *text = ssg_scratch_read ("pids");
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);

  return g_strv_length (lines);
}

/* One that reports its error is not started again. */
START_TEST (a_hopeless_program_stops_the_match)
{
  static const struct
  {
    const char *fault, *cause;
    guint n_games, n_processes;
  } cases[] = { { "refuse", "no idea", 6, 1 },
                { "illegal", "no edge 999", 6, 6 },
                { "mute", "flush", 2, 2 } };
  g_autofree char *command = g_strdup_printf (
      "match 'cmd:sh faulty.sh %s' master --games 1000 --jobs 1 --startup 1", cases[_i].fault);
  g_autoptr (JsonObject) report = NULL;

  ssg_scratch_copy ("tests/protocol/faulty.sh", "faulty.sh");
  report = ssg_run_match (command, 1);
  ssg_assert_contains (json_object_get_string_member (report, "stopped"), cases[_i].cause);
  ck_assert_uint_eq (json_array_get_length (json_object_get_array_member (report, "games")),
                     cases[_i].n_games);
  ck_assert_uint_ge (count_processes (), cases[_i].n_processes);
  ck_assert (cases[_i].n_processes > 1 || count_processes () == 1);
}
END_TEST

/* Writes mine.py: the starter, with @code before its imports, and @body at the start of choose().
 */
static void
change_starter (const char *code, const char *body)
{
  g_autofree char *path = ssg_source_path ("examples/bots/starter.py");
  g_autofree char *starter = ssg_scratch_read (path);
  g_autoptr (GString) text = g_string_new (starter);

  g_string_insert (text, strstr (text->str, "    queue: list") - text->str, body);
  g_string_insert (text, strstr (text->str, "import heapq") - text->str, code);
  ssg_scratch_write ("mine.py", text->str);
}

START_TEST (the_starter_plays_with_many_terminals)
{
  change_starter ("", "    assert len(game.terminals) == 5\n"
                      "    assert analyze(game, side)['to_move'] == side\n");
  g_free (ssg_run_cli (
      "match mine.py random --terminals 5 --vertices 8 --games 2 --time 9 --seed 1 --strict", NULL,
      0));
}
END_TEST

START_TEST (stray_prints_and_exceptions_go_to_the_log)
{
  g_autoptr (JsonObject) report = NULL;
  g_autofree char *log = NULL;

  change_starter ("print('loading')\nimport os\nos.system('echo helper')\n",
                  "    print('thinking')\n    assert side == 'short'\n");
  report = ssg_run_match ("match mine.py random --games 200 --jobs 1 --seed 1", 1);
  log = ssg_scratch_read ("shannon-worst/mine_py.log");
  ck_assert (g_str_has_prefix (log, "loading\nhelper\nthinking\n"));
  ck_assert_ptr_null (strstr (log + 1, "loading"));
  ssg_assert_contains (log, "AssertionError");

  /* It fails on one side only, so the match goes on for longer. */
  ck_assert_int_eq (
      json_object_get_int_member (ssg_json_get_element (report, "players", 0), "faults"), 25);
  ssg_assert_contains (json_object_get_string_member (report, "stopped"),
                       "mine.py: after “genmove cut”");
}
END_TEST

START_TEST (a_program_is_asked_about_a_saved_game)
{
  ssg_scratch_write ("game.ssg", "edge s a\nedge s b\nedge a b\nedge a t\nedge b t\nedge a b\n"
                                 "move short 6\nmove cut 5\nmove short 3\nmove cut 1\n");
  change_starter ("", "    assert game.history == [6, 5]\n    return 2\n");
  ssg_assert_cli_json ("move game.ssg --level mine.py --before 3", NULL, "{'edge': 2}");
  g_free (ssg_run_cli ("move game.ssg --before 5", NULL, 1));
  change_starter ("", "    assert game.history == [6, 5, 3, 1]\n    return 4\n");
  ssg_assert_cli_json ("move game.ssg --level mine.py", NULL, "{'edge': 4}");
  ssg_assert_cli_json ("move - --level greedy", "edge s a 1\nedge a t 5\nedge s t 2",
                       "{'edge': 3}");
}
END_TEST

/* The bot plays the first move that the solver calls a best one, so it draws with the master. */
START_TEST (the_starter_can_ask_the_solver)
{
  g_autoptr (JsonObject) report = NULL;

  change_starter (
      "", "    found = analyze(game, side, 20)\n"
          "    return next(m['edge'] for m in found['moves'] if m['upper'] == found['lower'])\n");
  report = ssg_run_cli_json (
      "match mine.py master --rules weighted --size 7 --games 2 --seed 1 --time 30 --strict", NULL);
  ck_assert_int_eq (
      json_object_get_int_member (ssg_json_get_element (report, "pairings", 0), "draws"), 1);
}
END_TEST

START_TEST (analyze_answers_as_solve_does_and_plays_nothing)
{
  g_autofree char *solved = ssg_run_cli (
      "solve - --moves --json", "ssg 1\nrules weighted\nfirst cut\nedge s t 2\nedge s t 3", 0);
  g_autofree char *answers =
      ssg_run_cli ("engine", "board weighted 2 1 2\nedge 1 2 2\nedge 1 2 3\nanalyze cut\nundo", 0);
  g_autofree char *expected =
      g_strconcat ("=\n\n= 1\n\n= 2\n\n= ", solved, "\n? cannot undo\n\n", NULL);

  ck_assert_str_eq (answers, expected);
  ssg_assert_contains (
      solved, "{\"edge\": 2, \"wins\": false, \"lower\": 2, \"upper\": 2, \"estimate\": 2}");
}
END_TEST

START_TEST (a_program_that_cannot_be_run_is_told_how)
{
  static const char *const cases[][2] = { { "match cmd:bot master", "put “./” before" },
                                          { "match cmd:./bot master", "chmod +x" },
                                          { "match bot master", "write “cmd:./bot”" } };
  g_autofree char *message = NULL;

  ssg_scratch_write ("bot", "#!/bin/sh\n");
  message = ssg_run_cli (cases[_i][0], NULL, _i < 2 ? 1 : 2);
  ssg_assert_contains (message, cases[_i][1]);
}
END_TEST

START_TEST (a_command_is_run_without_a_shell)
{
  g_autofree char *missing = ssg_run_cli ("match cmd:no-such-program master", NULL, 1);
  g_autoptr (JsonObject) report =
      ssg_run_match ("match 'cmd:echo $(touch made) > made' master --games 2", 1);

  ssg_assert_contains (missing, "“no-such-program” is not installed");
  ssg_assert_contains (json_object_get_string_member (report, "stopped"),
                       "it wrote “$(touch made) > made”");
  ck_assert (!g_file_test ("made", G_FILE_TEST_EXISTS));
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_scratch_set_up, ssg_scratch_tear_down);
  tcase_add_loop_test (tests, the_engine_follows_the_transcript, 0, 2);
  tcase_add_test (tests, a_line_without_end_is_one_error);
  tcase_add_test (tests, the_python_starter_gets_a_report_card);
  tcase_add_test (tests, our_own_engine_plays_as_an_outside_program);
  tcase_add_loop_test (tests, a_faulty_program_loses_and_is_gone, 0, G_N_ELEMENTS (faults));
  tcase_add_test (tests, a_slow_start_and_a_slow_first_move_are_off_the_clock);
  tcase_add_test (tests, a_killed_match_takes_its_programs_along);
  tcase_add_loop_test (tests, a_hopeless_program_stops_the_match, 0, 3);
  tcase_add_test (tests, stray_prints_and_exceptions_go_to_the_log);
  tcase_add_test (tests, the_starter_plays_with_many_terminals);
  tcase_add_test (tests, the_starter_can_ask_the_solver);
  tcase_add_test (tests, analyze_answers_as_solve_does_and_plays_nothing);
  tcase_add_test (tests, a_program_is_asked_about_a_saved_game);
  tcase_add_loop_test (tests, a_program_that_cannot_be_run_is_told_how, 0, 3);
  tcase_add_test (tests, a_command_is_run_without_a_shell);
}
