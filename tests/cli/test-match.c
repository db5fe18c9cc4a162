/* What a match reports and saves when all goes well. */
#include "cli/run-cli.h"
#include "support/check-main.h"
#include "support/scratch.h"

#define FORK "edge s a\nedge s a\nedge a t\nedge a t\n"

static guint
count (JsonObject *object, const char *list)
{
  return json_array_get_length (json_object_get_array_member (object, list));
}

static JsonObject *
get_card (JsonObject *report, guint player, const char *side)
{
  return json_object_get_object_member (ssg_json_get_element (report, "players", player), side);
}

/* The CSV that @arguments print, without the four columns of times. */
static char *
print_rows (const char *arguments)
{
  g_autofree char *text = ssg_run_cli (arguments, NULL, 0);
  g_autoptr (GRegex) times = g_regex_new ("(,\\d+\\.\\d{4}){4}$", G_REGEX_MULTILINE, 0, NULL);

  return g_regex_replace_literal (times, text, -1, 0, "", 0, NULL);
}

START_TEST (pairs_are_scored_and_saved_alike_by_any_number_of_jobs)
{
  const char *command =
      "match master random --rules weighted --games 6 --seed 3 --nodes 500 --csv -";
  g_autofree char *parallel = g_strconcat (command, " --jobs 3 --save games", NULL);
  g_autofree char *serial = g_strconcat (command, " --jobs 1 --save games", NULL);
  g_autofree char *first = print_rows (parallel);
  g_autofree char *second = print_rows (serial);

  ck_assert_str_eq (first, second);
  ck_assert (g_str_has_prefix (first, "pair,board,short,cut,winner,cost,moves,fault,lower,upper,"));
  ssg_assert_contains (first, "\n3,random-3,master,random,short,");
  ssg_assert_cli_json ("info games/0001-master-random.ssg", NULL, "{'winner': 'short'}");
  ssg_assert_cli_json ("info games/0006-random-master-2.ssg", NULL,
                       "{'rules': 'weighted', 'to_move': null}");
}
END_TEST

START_TEST (files_are_boards)
{
  g_autoptr (JsonObject) report = NULL;
  g_autofree char *rows = NULL;

  ssg_scratch_write ("=a,b.ssg", "rules weighted\nedge s t 2.5\nedge s t 4");
  ssg_scratch_write ("c.ssg", FORK);
  rows = print_rows ("match master greedy --boards =a,b.ssg c.ssg --games 6 --csv -");
  ssg_assert_contains (rows, "\n3,\"'=a,b.ssg\",greedy,master,short,2.5,1,,2.5,2.5\n");
  report = ssg_run_cli_json ("match master master blind --boards c.ssg c.ssg", NULL);
  ck_assert_uint_eq (count (report, "games"), 12);
  ck_assert_int_eq (
      json_object_get_int_member (ssg_json_get_element (report, "pairings", 0), "draws"), 2);
}
END_TEST

START_TEST (a_sequential_test_stops_when_it_knows)
{
  static const char *const cases[][2] = { { "shannon random", "h1" },
                                          { "random shannon", "h0" },
                                          { "master master", "h0" },
                                          { "shannon random --games 4", NULL } };
  g_autofree char *serial =
      g_strdup_printf ("match %s --sprt 0,40 --seed 1 --no-review -j 1", cases[_i][0]);
  g_autofree char *parallel = g_strconcat (serial, " -j 5", NULL);
  g_autoptr (JsonObject) report = ssg_run_cli_json (serial, NULL);
  g_autoptr (JsonObject) again = ssg_run_cli_json (parallel, NULL);
  JsonObject *sprt = json_object_get_object_member (report, "sprt");

  ck_assert_pstr_eq (json_object_get_string_member (sprt, "result"), cases[_i][1]);
  ck_assert_uint_lt (count (report, "games"), 200);
  ck_assert (json_node_equal (json_object_get_member (report, "games"),
                              json_object_get_member (again, "games")));
  ck_assert (json_object_get_null_member (ssg_json_get_element (report, "players", 0), "short"));
}
END_TEST

static double
get_figure (JsonObject *report, const char *key)
{
  return json_object_get_double_member (ssg_json_get_element (report, "pairings", 0), key);
}

/* Each bot takes the first of its edges that is free, and the first bot wins each pair. */
#define BOTS "match 'cmd:sh bot.sh 3 1 2' 'cmd:sh bot.sh 1 2 3' --sprt 0,20 --no-review --strict "

START_TEST (a_repeated_pair_is_no_evidence)
{
  static const char *const figures[] = { "score", "low", "high", "elo", "elo_low", "elo_high" };
  g_autoptr (JsonObject) once = NULL;
  g_autoptr (JsonObject) often = NULL;
  g_autofree char *ran_out = NULL;
  g_autofree char *repeated = NULL;

  ssg_scratch_write (
      "bot.sh", "while read -r command _ edge; do\n"
                "  case $command in\n"
                "  board) taken= ;;\n"
                "  play) taken=$taken$edge ;;\n"
                "  genmove) edge=$(echo $@ | tr -d \" $taken\" | cut -c1); taken=$taken$edge ;;\n"
                "  esac\n"
                "  printf '= %s\\n\\n' \"$edge\"\n"
                "done\n");
  ssg_scratch_write ("a.ssg", "edge s a\nedge s a\nedge a t");
  ssg_scratch_write ("copy.ssg", "edge s b\nedge s b\nedge b t");
  once = ssg_run_cli_json (BOTS "--boards a.ssg", NULL);
  often = ssg_run_cli_json (BOTS "--boards a.ssg copy.ssg --games 120", NULL);
  ck_assert_double_eq (get_figure (often, "wins"), 60);
  ck_assert_double_eq (get_figure (often, "repeats"), 59);
  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    ck_assert_double_eq (get_figure (often, figures[i]), get_figure (once, figures[i]));
  ck_assert (json_node_equal (json_object_get_member (often, "sprt"),
                              json_object_get_member (once, "sprt")));

  ran_out = ssg_run_cli (BOTS "--boards a.ssg", NULL, 0);
  repeated = ssg_run_cli (BOTS "--boards a.ssg --games 8", NULL, 0);
  ssg_assert_contains (ran_out, "The boards ran out; give more of them, or a higher --games");
  ssg_assert_contains (repeated, "no new evidence: 3 of 4");
  ssg_assert_contains (repeated, "needs other boards");
}
END_TEST

START_TEST (players_who_vary_can_be_tested_on_one_board)
{
  g_autofree char *report = NULL;

  g_free (ssg_run_cli ("new bridg-it --size 4 -o a.ssg", NULL, 0));
  report = ssg_run_cli (
      "match master random --boards a.ssg --games 200 --sprt 0,40 --seed 1 --no-review", NULL, 0);
  ssg_assert_contains (report, "Sequential test: passed");
}
END_TEST

START_TEST (a_player_given_twice_has_two_names)
{
  g_autofree char *rows = print_rows ("match master level-8 --games 2 --csv - --save games");
  g_autofree char *prose = ssg_run_cli ("match greedy greedy --games 2", NULL, 0);
  g_autoptr (JsonObject) report = ssg_run_cli_json ("match blind greedy blind --games 2", NULL);

  ssg_assert_contains (rows, ",master,\"master#2\",");
  ssg_assert_contains (prose, "greedy against greedy#2");
  ck_assert_str_eq (
      json_object_get_string_member (ssg_json_get_element (report, "players", 2), "name"),
      "blind#3");
  ck_assert (g_file_test ("games/0002-master_2-master.ssg", G_FILE_TEST_EXISTS));
}
END_TEST

START_TEST (a_side_that_was_never_tested_is_named)
{
  g_autofree char *usual = ssg_run_cli ("match random master --games 4 --seed 1", NULL, 0);
  g_autofree char *tested =
      ssg_run_cli ("match random master --games 4 --seed 1 --class cut --side cut", NULL, 0);

  ssg_assert_contains (usual, "Games won: 0 of 2\n    Not tested: it never had a won position. "
                              "--class cut gives it some\n\nmaster");
  ssg_assert_contains (tested, "Games won: 0 of 4\n    Won positions thrown away: 4 of ");
}
END_TEST

START_TEST (one_side_gets_a_card_but_no_score)
{
  g_autoptr (JsonObject) report = ssg_run_cli_json (
      "match master greedy random --side cut --games 3 --kind grid --size 3 --class cut", NULL);

  ck_assert_uint_eq (count (report, "games"), 6);
  ck_assert_uint_eq (count (report, "pairings"), 0);
  ck_assert (json_object_get_null_member (ssg_json_get_element (report, "players", 0), "score"));
  ck_assert_int_eq (json_object_get_int_member (get_card (report, 0, "cut"), "wins"), 6);
  ck_assert_int_eq (json_object_get_int_member (get_card (report, 0, "short"), "games"), 0);
  ck_assert_int_eq (json_object_get_int_member (get_card (report, 2, "short"), "games"), 3);
  ck_assert_str_eq (
      json_object_get_string_member (ssg_json_get_element (report, "games", 5), "board"), "grid-3");
}
END_TEST

START_TEST (a_weighted_card_speaks_of_costs_and_numbers_its_edges)
{
  g_autofree char *card = ssg_run_cli (
      "match blind master --rules weighted --games 6 --seed 1 --nodes 500 --worst w", NULL, 0);

  ck_assert_ptr_null (strstr (card, "Games won"));
  ssg_assert_contains (card, " more (standard error ");
  ssg_assert_contains (card, "Mean cost in 3 of 3 games");
  ck_assert (
      g_regex_match_simple ("takes edge \\d+ \\(.*; edge \\d+ \\(.*\\) was better", card, 0, 0));
}
END_TEST

START_TEST (each_player_is_told_its_own_time)
{
  g_autofree char *times = NULL;

  ssg_scratch_write ("bot.sh", "while read -r command value; do\n"
                               "  [ $command = time_per_move ] && echo $1 $value >>times\n"
                               "  printf '= %s\\n\\n' $([ \"$value\" = cut ] && echo 2 || echo 1)\n"
                               "done\n");
  ssg_scratch_write ("board.ssg", "edge s a\nedge a t");
  g_free (
      ssg_run_cli ("match 'cmd:sh bot.sh a=' 'cmd:sh bot.sh b' 'cmd:sh bot.sh c' --strict -j 1 "
                   "--boards board.ssg --time 7 --time-for 'cmd:sh bot.sh a==2.5' --time-for 3=4",
                   NULL, 0));
  times = ssg_scratch_read ("times");
  ck_assert (g_str_has_prefix (times, "a= 2.5\nb 7\nb 7\na= 2.5\na= 2.5\nc 4\n"));
}
END_TEST

START_TEST (runs_keep_their_worst_games_apart)
{
  static const char *const folders[] = { "w", "w/run-2", "w/run-3" };

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autoptr (JsonObject) report = ssg_run_cli_json ("match random master --worst w", NULL);
      JsonArray *worst = json_object_get_array_member (get_card (report, 0, "short"), "worst");
      g_autofree char *folder = g_path_get_dirname (json_array_get_string_element (worst, 0));

      ck_assert_str_eq (folder, folders[i]);
    }
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_scratch_set_up, ssg_scratch_tear_down);
  tcase_add_test (tests, pairs_are_scored_and_saved_alike_by_any_number_of_jobs);
  tcase_add_test (tests, files_are_boards);
  tcase_add_loop_test (tests, a_sequential_test_stops_when_it_knows, 0, 4);
  tcase_add_test (tests, a_repeated_pair_is_no_evidence);
  tcase_add_test (tests, players_who_vary_can_be_tested_on_one_board);
  tcase_add_test (tests, a_player_given_twice_has_two_names);
  tcase_add_test (tests, a_side_that_was_never_tested_is_named);
  tcase_add_test (tests, one_side_gets_a_card_but_no_score);
  tcase_add_test (tests, a_weighted_card_speaks_of_costs_and_numbers_its_edges);
  tcase_add_test (tests, each_player_is_told_its_own_time);
  tcase_add_test (tests, runs_keep_their_worst_games_apart);
}
