/* Contests without the sandbox: their teams, their names, and their folder from run to run. */
#include "cli/run-cli.h"
#include "support/check-main.h"
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define CONTEST "match --teams teams --no-sandbox --time 9 "
#define SMALL CONTEST "--boards a.ssg --save out "
#define BOARD "rules weighted\nfirst cut\nedge s t 1\nedge s t 2\nedge s t 4\n"

/* It cuts edge 1 and claims edge 2, which is best on that board. */
#define BOT                                                                                        \
  "#!/bin/sh\nwhile read -r _ side _; do\n  [ \"$side\" = cut ] && edge=1 || edge=2\n  printf '= " \
  "%s\\n\\n' $edge\ndone\n"

/* With the chance that follows it, it plays a random move in place of the solver's. */
#define SLOPPY                                                                                     \
  "import os, random, subprocess, shannon\n"                                                       \
  "random.seed(1)\n"                                                                               \
  "engine = subprocess.Popen([os.environ['SSG_CLI'], 'engine', '--level', 'shannon', '--seed', "   \
  "'1'], stdin=-1, stdout=-1, text=True, bufsize=1)\n"                                             \
  "def tell(line):\n"                                                                              \
  "    print(line, file=engine.stdin)\n"                                                           \
  "    return (engine.stdout.readline() + engine.stdout.readline())[1:]\n"                         \
  "def choose(game, side):\n"                                                                      \
  "    if random.random() < CHANCE:\n"                                                             \
  "        return random.choice([e for e in range(1, len(game.edges) + 1) if e not in "            \
  "game.owners])\n"                                                                                \
  "    tell(f'board {game.rules} {game.n_vertices} {game.s} {game.t}')\n"                          \
  "    for edge in game.edges: tell('edge %%d %%d %%f' %% edge)\n"                                 \
  "    for edge, owner in game.owners.items(): tell(f'setup {owner} {edge}')\n"                    \
  "    return int(tell('genmove ' + side))\n"                                                      \
  "CHANCE = %s\n"                                                                                  \
  "shannon.serve(choose)\n"

static void
add_bot (const char *name, const char *text)
{
  g_autofree char *path = g_build_filename ("teams", name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0777);
  ssg_scratch_write (path, text);
  g_chmod (path, 0755);
  ssg_scratch_write ("a.ssg", BOARD);
}

/* The @key of each row, with blanks between. */
static char *
list_column (JsonObject *report, const char *key)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < json_array_get_length (json_object_get_array_member (report, "standings"));
       i++)
    {
      g_autofree char *value = json_to_string (
          json_object_get_member (ssg_json_get_element (report, "standings", i), key), FALSE);

      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", g_strdelimit (value, "\"", '\''));
    }
  return g_string_free (text, FALSE);
}

static void
assert_column (JsonObject *report, const char *key, const char *expected)
{
  g_autofree char *column = list_column (report, key);

  ck_assert_str_eq (column, expected);
}

static void
assert_file_contains (const char *path, const char *part)
{
  g_autofree char *text = ssg_scratch_read (path);

  ssg_assert_contains (text, part);
}

static void
add_sloppy (const char *name, const char *chance)
{
  g_autofree char *text = g_strdup_printf (SLOPPY, chance);

  add_bot (name, text);
}

/* The opponents choose at random, and so do the teams, each from one seed for all its games. */
START_TEST (teams_of_known_strength_come_in_order_whoever_else_plays)
{
  g_autofree char *command = g_strdup_printf (
      CONTEST
      "amateur master --nodes 200 --no-review --vertices 8 --games 30 --rules %s --seed 1 --save ",
      _i == 0 ? "classic" : "weighted");
  g_autofree char *by_steps = g_strconcat (command, "steps -j 1", NULL);
  g_autofree char *at_once = g_strconcat (command, "once -j 3", NULL);
  g_autoptr (JsonObject) first = NULL;
  g_autoptr (JsonObject) second = NULL;

  add_sloppy ("c.py", "0.4");
  g_free (ssg_run_cli (by_steps, NULL, 0));
  add_sloppy ("a.py", "1");
  add_sloppy ("b/bot.py", "0");
  first = ssg_run_cli_json (by_steps, NULL);
  second = ssg_run_cli_json (at_once, NULL);

  assert_column (first, "name", "'b' 'c' 'a'");
  assert_column (first, "faults", "0 0 0");
  ck_assert (json_node_equal (json_object_get_member (first, "standings"),
                              json_object_get_member (second, "standings")));
  ck_assert_int_gt (
      json_object_get_int_member (ssg_json_get_element (first, "standings", 2), "best_rank"), 1);
  ck_assert_double_gt (
      json_object_get_double_member (ssg_json_get_element (first, "standings", 2), "cut"), 0);
}
END_TEST

START_TEST (only_a_changed_team_plays_again)
{
  add_bot ("one", BOT);
  add_bot ("two/bot", BOT);
  ssg_assert_cli_json (SMALL, NULL, "{'played': ['one', 'two']}");
  add_bot ("two/__pycache__/a.pyc", "");
  add_bot ("two/.git/HEAD", "");
  ssg_assert_cli_json (SMALL "-j 1", NULL, "{'played': []}");
  add_bot ("two/deep/data", "1");
  ssg_assert_cli_json (SMALL, NULL, "{'played': ['two']}");
  add_bot ("two/deep/data", "2");
  add_bot ("three", BOT);
  ssg_assert_cli_json (SMALL, NULL, "{'played': ['three', 'two']}");
}
END_TEST

START_TEST (other_options_are_refused)
{
  static const char *const cases[][2] = {
    { "--seed 2", "--seed" },          { "--time 8", "--time" },
    { "--games 4", "--games" },        { "--side cut --games 1", "--side" },
    { "greedy", "the opponents" },     { "--nodes 9", "--nodes" },
    { "--rules classic", "the rules" }
  };
  g_autofree char *command = g_strconcat (SMALL, cases[_i][0], NULL);
  g_autofree char *errors = NULL;

  add_bot ("one", BOT);
  g_free (ssg_run_cli (SMALL "--seed 1", NULL, 0));
  errors = ssg_run_cli (command, NULL, 1);
  ssg_assert_contains (errors, cases[_i][1]);
  ssg_assert_cli_json (SMALL, NULL, "{'seed': 1, 'played': []}");
}
END_TEST

START_TEST (nothing_of_the_teachers_is_lost)
{
  add_bot ("one", "#!/bin/sh\nwhile read -r _; do printf '= 3\\n\\n'; done\n");
  add_bot ("two", BOT);
  g_mkdir ("out", 0777);
  ssg_scratch_write ("out/two", "in the way");
  g_free (ssg_run_cli (SMALL, NULL, 0));
  ssg_scratch_write ("out/standings.csv", "grades");
  ssg_scratch_write ("out/one/report.txt", "well done");
  ssg_scratch_write ("out/one/notes.txt", "late");
  assert_file_contains ("out/one/worst-short-1.ssg", "player short engine one\n");

  add_bot ("one", BOT);
  g_free (ssg_run_cli (SMALL, NULL, 0));
  assert_file_contains ("out/two-yours", "in the way");
  assert_file_contains ("out/standings-yours.csv", "grades");
  assert_file_contains ("out/one/report-yours.txt", "well done");
  assert_file_contains ("out/one/notes.txt", "late");
  assert_file_contains ("out/standings.csv", "\n1,one,0.0000,");
  ck_assert (!g_file_test ("out/one/worst-short-1.ssg", G_FILE_TEST_EXISTS));
}
END_TEST

START_TEST (names_stay_text)
{
  static const char *const files[] = { ".git/bot",
                                       "=1+1",
                                       "__pycache__/bot",
                                       "a/bot",
                                       "a.py",
                                       "e\033[2J\n",
                                       "master",
                                       "standings.csv/bot",
                                       "\xff'$(x) \"",
                                       ("界界界界界界界界界界界界界界界界界界界界界界界界界界界界界"
                                        "界界界界界界界界界界界界界界界界界/bot.py") };
  g_autoptr (JsonObject) report = NULL;
  g_autofree char *prose = NULL;
  g_auto (GStrv) lines = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    add_bot (files[i], BOT);
  prose = ssg_run_cli (SMALL, NULL, 0);
  report = ssg_run_cli_json (SMALL, NULL);

  assert_column (report, "faults", "0 0 0 0 0 0 2 2");
  assert_file_contains ("out/standings.csv", "\n1,'=1+1,");
  assert_file_contains ("out/standings.csv-2/report.txt", "standings.csv\n");
  assert_file_contains ("out/a/report.txt", "Connected in 1 of 1");
  assert_file_contains ("out/a.py/bot.log", "SyntaxError");
  assert_file_contains ("out/e_[2J_/report.txt", "e\\u001b[2J\\n\n");
  ck_assert_ptr_null (strchr (prose, '\033'));
  lines = g_strsplit (prose, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    {
      guint width = 0;

      for (const char *c = *line; *c != '\0'; c = g_utf8_next_char (c))
        width += 1 + g_str_has_prefix (c, "界");
      ck_assert_msg (width <= 80, "%s", *line);
    }
}
END_TEST

START_TEST (a_link_to_another_team_does_not_play)
{
  g_autoptr (JsonObject) report = NULL;

  add_bot ("a/bot", BOT);
  add_bot ("c/data", "");
  add_bot ("d/real", BOT);
  ck_assert (symlink ("a", "teams/b") == 0 && symlink ("../a/bot", "teams/c/bot") == 0
             && symlink ("real", "teams/d/bot") == 0);
  report = ssg_run_cli_json (SMALL, NULL);
  assert_column (report, "name", "'a' 'd' 'b' 'c'");
  assert_column (report, "rank", "1 1 3 3");
  assert_file_contains ("out/c/report.txt", "leads out of its folder");
  json_object_unref (ssg_run_match (SMALL "--strict", 1));
}
END_TEST

#define PYTHON_BOT "import shannon\nshannon.serve(lambda game, side: 1 if side == 'cut' else 2)\n"

START_TEST (no_work_is_missing_from_the_standings)
{
  g_autoptr (JsonObject) report = NULL;

  add_bot ("alone/strategy.py", PYTHON_BOT);
  add_bot ("capital/Bot.py", PYTHON_BOT);
  add_bot ("capital/helper.py", "");
  add_bot ("nested/.DS_Store", "");
  add_bot ("nested/__MACOSX/bot.py", "");
  add_bot ("nested/nested/bot", BOT);
  add_bot ("notes.txt", "");
  add_bot ("packed.ZIP", "PK");
  add_bot ("quiet.py", "def choose(game, side): return 1\n");
  add_bot ("two/a.py", PYTHON_BOT);
  add_bot ("two/b.py", PYTHON_BOT);
  report = ssg_run_cli_json (SMALL, NULL);
  assert_column (report, "name", "'alone' 'capital' 'nested' 'packed.ZIP' 'quiet' 'two'");
  assert_column (report, "faults", "0 0 0 2 2 2");
  assert_file_contains ("out/packed.ZIP/report.txt", "an archive");
  assert_file_contains ("out/quiet/report.txt", "calling serve(choose)");
  assert_file_contains ("out/two/report.txt", "no single script");
}
END_TEST

/* As Short it pays 4 where 2 would do. A forfeit counts as twice the 7 of all edges. */
START_TEST (a_team_can_check_its_result)
{
  add_bot ("a.py", "import shannon\nshannon.serve(lambda game, side: {'short': 3}[side])\n");
  g_free (ssg_run_cli (SMALL, NULL, 0));
  assert_file_contains ("out/standings.csv", "\n1,a,8.0000,");
  assert_file_contains ("out/a/games.csv", ",gives_away\n");
  assert_file_contains ("out/a/games.csv", ",2.0000\n");
  assert_file_contains ("out/a/games.csv", ",14.0000\n");
  assert_file_contains ("out/a/report.txt", "A move could take 9 s");
  assert_file_contains ("out/a/worst-cut-1.ssg", "KeyError");
}
END_TEST

START_TEST (a_faulty_opponent_ranks_nobody)
{
  g_autoptr (JsonObject) report = NULL;

  add_bot ("one", BOT);
  report = ssg_run_match (SMALL "cmd:false", 1);
  ssg_assert_contains (json_object_get_string_member (report, "stopped"), "cmd:false");
  assert_column (report, "name", "");
  ssg_assert_cli_json (SMALL, NULL, "{'played': ['one']}");
}
END_TEST

START_TEST (bad_wishes_are_refused)
{
  static const struct
  {
    const char *words, *cause;
    int status;
  } cases[] = { { "", "needs --save", 2 },
                { "--save out --csv a.csv", "--csv", 2 },
                { "--save out --time-for master=1", "--nodes", 2 },
                { "--save teams", "of its own", 1 },
                { "--save teams/a/out", "of its own", 1 },
                { "--save a.ssg", "a.ssg", 1 },
                { "--save out --teams teams/a/empty", "no team", 1 },
                { "--save out --teams none", "none", 1 } };
  g_autofree char *command = g_strconcat (CONTEST, cases[_i].words, NULL);
  g_autofree char *errors = NULL;

  add_bot ("a/bot", BOT);
  g_mkdir ("teams/a/empty", 0777);
  errors = ssg_run_cli (command, NULL, cases[_i].status);
  ssg_assert_contains (errors, cases[_i].cause);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  ssg_skip_without ("python3");
  tcase_add_checked_fixture (tests, ssg_scratch_set_up, ssg_scratch_tear_down);
  tcase_add_loop_test (tests, teams_of_known_strength_come_in_order_whoever_else_plays, 0, 2);
  tcase_add_test (tests, only_a_changed_team_plays_again);
  tcase_add_loop_test (tests, other_options_are_refused, 0, 7);
  tcase_add_test (tests, nothing_of_the_teachers_is_lost);
  tcase_add_test (tests, names_stay_text);
  tcase_add_test (tests, a_link_to_another_team_does_not_play);
  tcase_add_test (tests, no_work_is_missing_from_the_standings);
  tcase_add_test (tests, a_team_can_check_its_result);
  tcase_add_test (tests, a_faulty_opponent_ranks_nobody);
  tcase_add_loop_test (tests, bad_wishes_are_refused, 0, 8);
}
