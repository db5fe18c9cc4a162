/* Games with many terminals, through every command and format that takes them. */
#include "config.h"

#include "cli/run-cli.h"
#include "support/check-main.h"
#include "support/scratch.h"

/* Short wins between a and b, but Cut can part d from the rest unless Short moves first. */
#define EDGES "a b\na b\nb c\nb c\nc d\n"
#define GAME "edge a b\nedge a b\nedge b c\nedge b c\nedge c d\n"

#define STP_GRAPH "SECTION Graph\nNodes 4\nEdges 3\nE 1 2 5\nE 2 3 1\nE 3 4 2\nEND\n"
#define STP_WITH(terminals) STP_GRAPH "SECTION Terminals\n" terminals "END\n"
#define STP STP_WITH ("Terminals 3\nT 4\nT 1\nT 2\n") "EOF\n"

#define GML(a, b, c)                                                                               \
  "graph [ node [ id a " a " ] node [ id b " b " ] node [ id c " c " ] node [ id t ] ]"

static const struct
{
  const char *arguments, *input, *expected;
} readings[] = {
  { "info - --terminals d,a,b", EDGES,
    "{'terminals': ['d', 'a', 'b'], 'source': 'd', 'target': 'a'}" },
  { "info - --terminals all", EDGES, "{'terminals': ['a', 'b', 'c', 'd']}" },
  { "info - --terminals 'c, a' --rules weighted", EDGES, "{'terminals': ['c', 'a']}" },
  { "info - --terminals '\"x,y\",all,#1'", "from,to\n\"x,y\",all\nall,#1\n",
    "{'terminals': ['x,y', 'all', '#1']}" },
  { "info - --terminals id:1,label:1,x",
    "graph [ node [ id 0 label 1 ] node [ id 1 label 2 ] node [ id 2 label x ] ]",
    "{'terminals': ['2', '1', 'x']}" },
  { "info - --terminals 1,2,0 --format counted", "3 1\n1 2\n", "{'terminals': ['1', '2', '0']}" },
  { "info - --terminals c,b,a", "terminals a d\n" GAME, "{'terminals': ['c', 'b', 'a']}" },
  { "info - --terminals all --rules classic", "rules weighted\nterminals a d\n" GAME,
    "{'terminals': ['a', 'b', 'c', 'd'], 'rules': 'classic'}" },
  { "info - --source b --target c --rules weighted", "terminals all\n" GAME,
    "{'terminals': ['b', 'c'], 'rules': 'weighted'}" },
  { "info -", GML ("terminal 1", "terminal yes", "terminal \"True\""),
    "{'terminals': ['a', 'b', 'c']}" },
  { "info -", GML ("terminal 1", "terminal target", "terminal source"),
    "{'terminals': ['c', 'b', 'a']}" },
  { "info -", GML ("terminal 1", "terminal 0", "terminal 1"), "{'terminals': ['a', 'c']}" },
  { "info -", STP,
    "{'terminals': ['4', '1', '2'], 'format': 'stp', 'rules': 'classic', 'total_weight': 8}" },
  { "info - --source 2 --target 3 --rules weighted", STP, "{'terminals': ['2', '3']}" },
  { "info -",
    "33D32945 STP File\r\nSection Comment\r\nName \"B #1\"\r\nRemark \"Vo\\ss\r\nEnd\r\n" STP_WITH (
        "Terminals 3\nRoot 3\nT 1 # one\nTP 2 7\n") "SECTION Tree Decomposition\ns td 1 4 4\nEND",
    "{'terminals': ['1', '2', '3'], 'title': 'B #1'}" },
  { "info - --index 2", STP STP_WITH ("T 2\nT 3\n"), "{'terminals': ['2', '3'], 'edges': 3}" },
  { "solve - --terminals a,b,c", EDGES, "{'class': 'short'}" },
  { "solve - --terminals all", EDGES, "{'class': 'first', 'winning_moves': [5]}" },
  { "move -", "terminals all\n" GAME, "{'edge': 5}" },
  { "review -", "terminals all\n" GAME "move short 1\nmove cut 5\n", "{'mistakes': [1]}" },
  { "classify --terminals all", "C~\n", "{'class': 'short'}" },
  { "classify --terminals 0,1,2", "Cw\n", "{'class': 'first'}" },
  { "classify --terminals all", "Cw\n", "{'class': 'cut'}" },
  { "classify --terminals all", "rules weighted\nterminals a b\n" GAME, "{'class': 'first'}" },
  { "classify", "terminals a b d\n" GAME, "{'class': 'first'}" },
};

START_TEST (terminals_are_read)
{
  ssg_assert_cli_json (readings[_i].arguments, readings[_i].input, readings[_i].expected);
}
END_TEST

static const struct
{
  const char *arguments, *input;
  int status;
  const char *cause;
} refusals[] = {
  { "info - --terminals a", EDGES, 2, "at least two" },
  { "info - --terminals a,b --source c", EDGES, 2, "in place of --source" },
  { "info - --terminals '\"a,b'", EDGES, 2, "quote" },
  { "info - --terminals a,b,x", EDGES, 1, "“x”" },
  { "info - --terminals a,b,id:a", EDGES, 1, "“a” is repeated" },
  { "info - --terminals a,b,c --rules weighted", EDGES, 1, "exactly two terminals" },
  { "info - --terminals a,b,x", "terminals a b\n" GAME, 1, "“x”" },
  { "info - --terminals a,b,a", "terminals a b\n" GAME, 1, "“a” is repeated" },
  { "info - --terminals all", "terminals a d\n" GAME "move short 1", 1, "has moves" },
  { "info - --terminals all", "rules weighted\nterminals a b\n" GAME, 1, "exactly two terminals" },
  { "info - --rules weighted-full", "terminals all\n" GAME, 1, "exactly two terminals" },
  { "info - --source b", "terminals all\n" GAME, 1, "both --source and --target" },
  { "info -", GML ("terminal yes", "", ""), 1, "at least two" },
  { "info -", "from,to,terminals\na,b,a\nb,c,b\nc,d,a\n", 1, "-:4: the terminal “a” is repeated" },
  { "info - --target 3", STP, 1, "both --source and --target" },
  { "info - --rules weighted", STP, 1, "exactly two terminals" },
  { "info -", STP_WITH ("T 1\n"), 1, "at least two" },
  { "info -", STP_WITH ("T 1\nT 2\nT 1\n"), 1, "-:11: the terminal “1” is repeated" },
  { "info -", STP_WITH ("T 1\nT 5\n"), 1, "-:10: “5” is not one of the vertices" },
  { "info -", STP_WITH ("Terminals 3\nT 1\nT 2\n"), 1, "-:9: this line counts 3 terminals" },
  { "info -", STP_GRAPH "SECTION Terminals\nT 1\nT 2", 1, "-:8: this section has no “END”" },
  { "info -", "SECTION Graph\nNodes 2\nEdges 2\nE 1 2 1\nEND", 1, "-:3: this line counts 2 edges" },
  { "classify --terminals 0,1,1 --json", "C~\n", 1, "“1” is repeated" },
  { "classify --terminals 0,1,4 --json", "C~\n", 1, "“4”" },
  { "classify --terminals all --all-pairs", "C~\n", 2, "--all-pairs takes no" },
  { "new planar --terminals 1", NULL, 2, "at least two" },
  { "new planar --terminals 0", NULL, 2, "at least two" },
  { "new random --vertices 8 --terminals 9", NULL, 1, "cannot have 9 terminals" },
  { "new grid --terminals 3 --rules weighted", NULL, 1, "exactly two terminals" },
  { "new puzzle --daily 2026-01-01 --terminals 3", NULL, 2, "--terminals" },
  { "new puzzle --theme trees --terminals 3", NULL, 2, "--terminals" },
  { "sheet --puzzles 1 --terminals 3 -o sheet.pdf", NULL, 2, "--terminals is for files" },
};

START_TEST (faults_are_named)
{
  g_autofree char *message =
      ssg_run_cli (refusals[_i].arguments, refusals[_i].input, refusals[_i].status);

  ck_assert_msg (strstr (message, refusals[_i].cause) != NULL, "%s", message);
}
END_TEST

START_TEST (cuts_proof_names_the_pair)
{
  const char *game = "first cut\nterminals a b d\n" GAME;
  g_autoptr (JsonObject) answer = ssg_run_cli_json ("solve -", game);
  JsonArray *pair =
      json_object_get_array_member (json_object_get_object_member (answer, "proof"), "pair");
  g_autofree char *prose = ssg_run_cli ("solve -", game, 0);

  ck_assert_uint_eq (json_array_get_length (pair), 2);
  ck_assert_str_eq (json_array_get_string_element (pair, 0), "a");
  ck_assert_str_eq (json_array_get_string_element (pair, 1), "d");
  ck_assert_ptr_nonnull (strstr (prose, "Cut parts a from d."));
}
END_TEST

/* There are more terminals than a table would have rows. */
START_TEST (exports_keep_the_terminals_in_order)
{
  const char *file = (const char *[]){ "out.ssg", "out.csv", "out.graphml", "out.dot" }[_i];
  g_autofree char *convert = g_strconcat ("convert - ", file, NULL);
  g_autofree char *info = g_strconcat ("info ", file, NULL);

  g_free (ssg_run_cli (convert,
                       "terminals s t \"d, e\" all b\nedge s all\nedge b t\nedge \"d, e\" x", 0));
  ssg_assert_cli_json (info, NULL, "{'terminals': ['s', 't', 'd, e', 'all', 'b'], 'vertices': 6}");
}
END_TEST

START_TEST (new_boards_have_their_terminals)
{
  static const struct
  {
    const char *arguments;
    guint count;
  } cases[] = { { "new planar --size 12 --terminals all --seed 1", 12 },
                { "new grid --terminals 4 --seed 1", 4 },
                { "new puzzle --rating 700 --terminals 3 --seed 1", 3 } };
  g_autofree char *text = ssg_run_cli (cases[_i].arguments, NULL, 0);
  g_autoptr (JsonObject) info = ssg_run_cli_json ("info -", text);

  ck_assert_uint_eq (json_array_get_length (json_object_get_array_member (info, "terminals")),
                     cases[_i].count);
  ck_assert_int_eq (strstr (text, "\nterminals all\n") != NULL, _i == 0);
  ssg_assert_cli_json ("solve -", text, "{'class': 'first'}");
}
END_TEST

/* The referee checks each move, and the engine wins as Short only if it hears of every terminal. */
START_TEST (every_player_keeps_the_rules)
{
  g_autofree char *arguments =
      g_strdup_printf ("match 'cmd:%s engine' master random greedy critical blind monte-carlo "
                       "--terminals %s --vertices 6 "
                       "--games 2 --time 5 --time-for monte-carlo=0.005 --seed 1 --strict",
                       g_getenv ("SSG_CLI"), _i == 0 ? "4" : "all");
  g_autoptr (JsonObject) report = ssg_run_match (arguments, 0);

  ck_assert_uint_eq (json_array_get_length (json_object_get_array_member (report, "games")), 42);
  for (guint i = 0; i < 42; i++)
    {
      JsonObject *game = ssg_json_get_element (report, "games", i);

      if (g_str_has_prefix (json_object_get_string_member (game, "short"), "cmd:"))
        ck_assert_str_eq (json_object_get_string_member (game, "winner"), "short");
    }
}
END_TEST

/* One bot refuses the command, and the other dies of it. */
START_TEST (a_bot_for_two_is_not_made_to_play)
{
  g_autofree char *bot = g_strdup_printf ("while read -r command _; do\n"
                                          "  if [ $command = terminal ]; then %s\n"
                                          "  else printf '= 1\\n\\n'; fi\n"
                                          "done\n",
                                          _i == 0 ? "printf '? unknown command\\n\\n'" : "exit 3");
  const char *command = "match 'cmd:sh bot.sh' master --terminals 3 --games 4";
  g_autoptr (JsonObject) report = NULL;
  g_autofree char *message = NULL;

  ssg_scratch_write ("bot.sh", bot);
  report = ssg_run_match (command, 1);
  message = ssg_run_cli_for_errors (command, NULL);
  ck_assert_uint_eq (json_array_get_length (json_object_get_array_member (report, "games")), 0);
  ck_assert_msg (strstr (message, "bot.sh: it knows only games with two terminals") != NULL, "%s",
                 message);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  guint n_exports = 3;

#if SSG_HAVE_GRAPHVIZ
  n_exports++;
#endif
  tcase_add_checked_fixture (tests, ssg_scratch_set_up, ssg_scratch_tear_down);
  tcase_add_loop_test (tests, terminals_are_read, 0, G_N_ELEMENTS (readings));
  tcase_add_loop_test (tests, faults_are_named, 0, G_N_ELEMENTS (refusals));
  tcase_add_test (tests, cuts_proof_names_the_pair);
  tcase_add_loop_test (tests, exports_keep_the_terminals_in_order, 0, (int) n_exports);
  tcase_add_loop_test (tests, new_boards_have_their_terminals, 0, 3);
  tcase_add_loop_test (tests, every_player_keeps_the_rules, 0, 2);
  tcase_add_loop_test (tests, a_bot_for_two_is_not_made_to_play, 0, 2);
}
