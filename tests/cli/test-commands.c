#include "cli/run-cli.h"
#include "support/check-main.h"
#include "support/scratch.h"

#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

/* Short wins only with edge 3, since the other two are as good as claimed. */
#define FORK "edge s a 0.1\nedge s a 0.2\nedge a t 23.6\n"
#define FINISHED "rules weighted\n" FORK "move short 3\nmove cut 1\nmove short 2\n"

static void
assert_says (const char *arguments, const char *input, int status, const char *part)
{
  g_autofree char *text = ssg_run_cli (arguments, input, status);

  ssg_assert_contains (text, part);
}

START_TEST (info_describes_the_position)
{
  ssg_assert_cli_json ("info -",
                       FORK "move short 3\nmove cut 1\nundone 1\ntitle \"a\\\"\\\\\\n\tü\"",
                       "{'title': 'a\\'\\\\\\n\\tü', 'vertices': 3, 'edges': 3, 'total_weight': "
                       "23.9, 'rules': 'classic', 'source': 's', 'target': 't', 'moves': 1, "
                       "'to_move': 'cut', 'winner': null, 'cost': null}");
  ssg_assert_cli_json ("info -", FINISHED, "{'to_move': null, 'winner': 'short', 'cost': 23.8}");
  ssg_assert_cli_json ("info - --rules weighted-full", FORK, "{'rules': 'weighted-full'}");
  assert_says ("info - --json", FORK, 0, "\"total_weight\": 23.9,");
  assert_says ("info -", FINISHED, 0, "cost of 23.8");
}
END_TEST

START_TEST (solve_gives_the_verdict_and_the_proof)
{
  ssg_assert_cli_json ("solve -", FORK,
                       "{'to_move': 'short', 'winner': 'short', 'class': 'first', 'winning_moves': "
                       "[3], 'best_move': 3, 'lower': null, 'upper': null, 'exact': null}");
  ssg_assert_cli_json ("solve -", FORK "first cut",
                       "{'winner': 'cut', 'winning_moves': [1, 2, 3], "
                       "'proof': {'after': 3, 'a': [], 'b': [], 'pair': ['s', 't']}}");
  ssg_assert_cli_json ("solve -", "rules weighted\nedge s a\nedge a t",
                       "{'class': 'cut', 'winning_moves': [], 'best_move': 1, 'lower': null, "
                       "'upper': null, 'exact': true}");
  ssg_assert_cli_json (
      "solve -", FINISHED,
      "{'to_move': null, 'winner': 'short', 'class': 'short', 'winning_moves': [], 'best_move': "
      "null, 'proof': null, 'lower': 23.8, 'upper': 23.8, 'exact': true}");
  ssg_assert_cli_json (
      "solve -", "rules weighted-full\nedge s t 5\nedge s t 1\nsetup short 1\nfirst cut",
      "{'class': 'short', 'best_move': 2, 'proof': {'after': null, 'a': [], 'b': []}}");
  assert_says ("solve -", FORK, 0, "Best move: 3 (a–t), which wins in 2 moves");
  assert_says ("solve -", FORK, 0, "spanning trees");
}
END_TEST

START_TEST (move_prints_an_edge)
{
  g_autofree char *board = ssg_run_cli ("new bridg-it --size 6", NULL, 0);
  g_autofree char *first = ssg_run_cli ("move - --level beginner --seed 5", board, 0);
  g_autofree char *second = ssg_run_cli ("move - --level beginner --seed 5", board, 0);

  ck_assert_str_eq (first, second);
  assert_says ("move -", FORK, 0, "3\n");
  ssg_assert_cli_json ("move - --level shannon --time 0.1", FORK, "{'edge': 3}");
  ssg_assert_cli_json ("move -", FINISHED, "{'edge': null}");
}
END_TEST

START_TEST (solve_bounds_the_cost)
{
  const char *differing = "edge s a 9\nedge s a 1\nedge s a 1\nedge a t 1\nsetup short 1\n";
  g_autofree char *board = ssg_run_cli ("new bridg-it --size 8 --rules weighted --seed 1", NULL, 0);
  g_autofree char *first = ssg_run_cli ("solve - --nodes 3000", board, 0);
  g_autofree char *second = ssg_run_cli ("solve - --nodes 3000", board, 0);

  ssg_assert_cli_json ("solve - --rules weighted", differing,
                       "{'lower': 10, 'upper': 10, 'exact': true, 'best_move': 4}");
  ssg_assert_cli_json ("solve - --rules weighted-full --without table --without tight", differing,
                       "{'lower': 2, 'upper': 2}");
  ssg_assert_cli_json ("solve - --rules weighted", "edge s a\nedge a t",
                       "{'lower': null, 'upper': null, 'exact': true}");
  ssg_assert_cli_json ("solve - --time 0.05 --memory 4", board, "{'exact': false}");
  ck_assert_str_eq (first, second);
  ssg_assert_contains (first, "not proven best");
}
END_TEST

START_TEST (solve_gives_moves_a_line_and_an_estimate)
{
  const char *board =
      "ssg 1\nrules weighted\nedge s a 1\nedge s b 3\nedge a b 1\nedge a t 4\nedge b t 1\n";
  g_autofree char *large = ssg_run_cli ("new planar --rules weighted --size 60 --seed 1", NULL, 0);

  ssg_assert_cli_json ("solve - --line --without kernel", board, "{'estimate': 5, 'exact': true}");
  assert_says ("solve - --moves --line", board, 0, "\n  5 (b–t): costs 5\n");
  assert_says ("solve - --line", board, 0, "Short would connect, at a cost of 5.");
  ssg_assert_cli_json ("solve - --moves --line", "edge s t",
                       "{'estimate': null, 'line': [1], 'moves': [{'edge': 1, 'wins': true, "
                       "'lower': null, 'upper': null, 'estimate': null}]}");

  /* The upper bound says nothing here. */
  assert_says ("solve - --nodes 2000", large, 0, ", and at least ");
}
END_TEST

START_TEST (new_writes_the_same_bytes_in_german)
{
  g_autofree char *printed =
      ssg_run_cli ("new bridg-it --size 3 --rules weighted --seed 1", NULL, 0);
  g_autofree char *saved = NULL;

  ssg_scratch_use_german ();
  ssg_assert_cli_json ("new bridg-it --size 3 --rules weighted --seed 1 -o b.ssg", NULL,
                       "{'edges': 17, 'file': 'b.ssg'}");
  saved = ssg_scratch_read ("b.ssg");
  ck_assert_str_eq (saved, printed);
  ssg_assert_cli_json ("info -", FORK, "{'total_weight': 23.9}");
}
END_TEST

START_TEST (faults_have_their_exit_status)
{
  static const char *const misuses[] = {
    "",
    "frobnicate",
    "info",
    "info a b",
    "info - --what",
    "solve - --time 0",
    "solve - --time soon",
    "solve - --nodes 0",
    "move - --level human",
    "move - --seed x",
    "info - --rules hex",
    "new hex",
    "match master",
    "match master nobody",
    "match master random --games 0",
    "match master random --sprt 5",
    "match master random --sprt 10,0",
    "match master random greedy --sprt 0,10",
    "match master random --sprt 0,10 --side cut",
    "match master random --side both",
    "match master random --time-for greedy=1",
    "match master random --time-for master",
    "match master random --time-for master=0",
    "match master random --kind grid --edges 20",
    "match master random --boards a --class cut",
    "match master random --boards a --edges 20",
    "solve - --without luck",
    "solve - --without series",
    "new bridg-it --size 0",
    "new bridg-it --size 1001",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (misuses); i++)
    assert_says (misuses[i], NULL, 2, "--help");

  ssg_scratch_write ("bad.ssg", FORK "edge s t nan\n");
  assert_says ("solve bad.ssg --json", NULL, 1, "bad.ssg:4: “nan”");
  assert_says ("info missing.ssg", NULL, 1, "missing.ssg");
  assert_says ("info - --rules classic", FINISHED, 1, "has moves");
  assert_says ("new bridg-it -o no/such.ssg", NULL, 1, "No such file");
  assert_says ("match master random --vertices 9 --edges 5", NULL, 1, "from 8 to 36 edges");
  assert_says ("move --help", NULL, 0, "--level");
}
END_TEST

START_TEST (review_lists_the_mistakes)
{
  ssg_assert_cli_json ("review -", FORK "move short 1\nmove cut 2\nmove short 3",
                       "{'moves': 3, 'mistakes': [1, 2], 'details': [{'move': 1, 'side': 'short', "
                       "'edge': 1, 'better': 3, 'loss': null, 'refutation': [3], "
                       "'refutation_exact': true}, "
                       "{'move': 2, 'side': 'cut', 'edge': 2, 'better': 3, 'loss': null, "
                       "'refutation': [3], 'refutation_exact': true}]}");
  assert_says ("review -", "rules weighted\n" FORK "move short 3\nmove cut 2", 0,
               "Lowers the cost by 0.1");
  ssg_assert_cli_json ("review -", "rules weighted\n" FORK "move short 3\nmove cut 2",
                       "{'moves': 2, 'played': 2, 'complete': true, 'costs_from': 1}");
  ssg_assert_cli_json ("review - --time 0.000001", FORK "move short 1\nmove cut 2",
                       "{'moves': 0, 'played': 2, 'complete': false, 'costs_from': null}");
  assert_says ("review - --time 0.000001", FORK "move short 1\nmove cut 2", 0,
               "The time ran out before move 1 of 2.");
}
END_TEST

START_TEST (review_refutes_the_mistakes)
{
  g_autoptr (GString) chain = g_string_new ("terminals 0 5\nedge 0 1\nedge 0 1\nedge 0 1\n");

  assert_says ("review -", FORK "move short 1", 0, "\n  Then Cut takes 3 (a–t), and Cut wins.\n");
  assert_says ("review -", "rules weighted\n" FORK "move short 3\nmove cut 2", 0,
               "\n  Then Short takes 1 (s–a), and Short connects at a cost of 23.7.\n");

  /* Short ends the game on the dearer of two edges. */
  assert_says ("review -", "rules weighted\nedge s t 1\nedge s t 2\nmove short 2", 0,
               "\n  That ended the game.\n");
  ssg_assert_cli_json ("review -", "rules weighted\nedge s t 1\nedge s t 2\nmove short 2",
                       "{'details': [{'move': 1, 'side': 'short', 'edge': 2, 'better': 1, "
                       "'loss': 1, 'refutation': [], 'refutation_exact': true}]}");

  /* Cut spares the one single edge of a chain of pairs, and loses in nine moves. */
  for (guint v = 1; v < 4; v++)
    g_string_append_printf (chain, "edge %u %u\nedge %u %u\n", v, v + 1, v, v + 1);
  g_string_append (chain, "edge 4 5\nfirst cut\nmove cut 1");
  assert_says ("review - --nodes 9", chain->str, 0, "\n  Then Short takes 10 (4–5), Cut takes ");
  assert_says ("review -", chain->str, 0, ", … (9 in all; --json lists them), and Short wins.\n");
}
END_TEST

START_TEST (graphs_are_made_converted_and_drawn)
{
  g_autofree char *picture = NULL;

  ssg_assert_cli_json ("new random --vertices 9 --edges 20 --class cut --seed 1 -o a.ssg", NULL,
                       "{'vertices': 9, 'edges': 20}");
  ssg_assert_cli_json ("convert a.ssg b.GraphML", NULL, "{'edges': 20}");
  ssg_assert_cli_json ("solve b.GraphML", NULL, "{'class': 'cut'}");
  ssg_assert_cli_json ("info - --source a --target c --merge-parallel --weight km",
                       "from,to,cost,km\na,b,1,5\nb,a,1,4\nb,c,1,2",
                       "{'format': 'table', 'edges': 2, 'total_weight': 6, 'repeated_pairs': 1, "
                       "'weight_attribute': 'km', 'source': 'a'}");

  g_free (ssg_run_cli ("new puzzle --size 2 --seed 1 -o p.ssg", NULL, 0));
  ssg_assert_cli_json ("render p.ssg -o p.svg --show proof,dual --show moves", NULL,
                       "{'file': 'p.svg'}");
  picture = ssg_scratch_read ("p.svg");
  ssg_assert_contains (picture, " moves wins.");

  assert_says ("new random --vertices 5 --edges 9 --class cut", NULL, 1, "from 4 to 6 edges");
  assert_says ("new grid --edges 9", NULL, 2, "--edges is for random boards");
  g_free (ssg_run_cli ("new planar --size 9 -o c.csv", NULL, 0));
  ssg_assert_cli_json ("info c.csv", NULL, "{'format': 'table', 'vertices': 9}");
  assert_says ("convert c.csv ./c.csv", NULL, 1, "an input of this command");
  assert_says ("match master random --csv none/a.csv", NULL, 1, "none/a.csv: No such file");
  assert_says ("convert a.ssg a.txt", NULL, 2, "must end in one of: .ssg, .dot");
  assert_says ("render a.ssg -o a.png --show trees", NULL, 2, "expected one of: moves, proof");
}
END_TEST

/* Any file can have any name, so each command is tried on each kind of work. */
START_TEST (work_is_replaced_only_by_force)
{
  static const char *const commands[][2] = {
    { "new grid -o", "o.ssg" },     { "new grid -o", "o" },
    { "convert in.ssg", "o.csv" },  { "render in.ssg -o", "o.tex" },
    { "sheet in.ssg -o", "o.pdf" }, { "match greedy random --games 2 --csv", "o.csv" },
  };
  static const char *const works[][2] = {
    { FORK "move short 3\nundone 1\n", "moves" },
    { FORK "note Why?\n", "notes" },
    { FORK "mark red edge 1\n", "marks" },
    { "# Week 3\n" FORK, "comments" },
    { "# Week 3\nssg 99\n" FORK, "cannot be read" },
    { "pair,board,short,cut,winner,cost\n1,a,b,c,cut,\n", "results of a match" },
  };
  static const char *const trifles[] = { "", FORK "title Plain\nsetup cut 1\n" };
  const char *path = commands[_i][1];
  g_autofree char *command = g_strjoin (" ", commands[_i][0], path, NULL);
  g_autofree char *forced = g_strconcat (command, " --force", NULL);
  g_autofree char *replaced = NULL;

  ssg_scratch_write ("in.ssg", FORK "vertex s 0 0\nvertex t 2 0\n");
  for (gsize i = 0; i < G_N_ELEMENTS (works); i++)
    {
      g_autofree char *kept = NULL;

      ssg_scratch_write (path, works[i][0]);
      assert_says (command, NULL, 1, works[i][1]);
      kept = ssg_scratch_read (path);
      ck_assert_str_eq (kept, works[i][0]);
    }
  g_free (ssg_run_cli (forced, NULL, 0));
  replaced = ssg_scratch_read (path);
  ck_assert_ptr_null (strstr (replaced, "1,a,b,c"));

  /* Only a match's own output is work. */
  g_free (ssg_run_cli (command, NULL, g_str_has_prefix (command, "match")));
  for (gsize i = 0; i < G_N_ELEMENTS (trifles); i++)
    {
      ssg_scratch_write (path, trifles[i]);
      g_free (ssg_run_cli (command, NULL, 0));
    }
}
END_TEST

START_TEST (an_input_is_never_the_output)
{
  static const char *const commands[] = {
    "convert in.ssg in.ssg",
    "convert in.ssg hard.csv",
    "render in.ssg -o soft.pdf",
    "render in.ssg -o none/../soft.pdf",
    "sheet other.ssg in.ssg -o soft.pdf",
    "match greedy random --boards other.ssg in.ssg --csv hard.csv",
    "match greedy 'cmd:sh in.ssg' --csv hard.csv",
    "match greedy cmd:./in.ssg --csv hard.csv",
  };
  g_autofree char *kept = NULL;

  ssg_scratch_write ("in.ssg", FORK);
  ssg_scratch_write ("other.ssg", FORK);
  ck_assert (link ("in.ssg", "hard.csv") == 0 && symlink ("in.ssg", "soft.pdf") == 0
             && chmod ("in.ssg", 0700) == 0);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    assert_says (commands[i], NULL, 1, "an input of this command");
  kept = ssg_scratch_read ("in.ssg");
  ck_assert_str_eq (kept, FORK);

  ssg_scratch_write ("in.ssg", FORK "move short 9\n");
  assert_says ("new grid -o in.ssg", NULL, 1, "cannot be read");
  assert_says ("render other.ssg -o soft.pdf", NULL, 1, "cannot be read");
}
END_TEST

START_TEST (the_longest_name_can_be_saved)
{
  g_autofree char *stem = g_strnfill (NAME_MAX - strlen (".ssg"), 'n');
  g_autofree char *save = g_strdup_printf ("new bridg-it --size 3 -o %s.ssg", stem);
  g_autofree char *read = g_strdup_printf ("info %s.ssg", stem);

  g_free (ssg_run_cli (save, NULL, 0));
  ssg_assert_cli_json (read, NULL, "{'edges': 17}");
}
END_TEST

/* A control sequence's start, a right-to-left override and an isolate. No file can hold the escape
 * itself, but an argument can. */
#define NASTY "\xc2\x9b\u202e\u202c\u2067\u2069"
#define FORGED "\033[2J\nforged"
#define NAME "\"" NASTY "\\nforged\""
#define NASTY_GAME "title " NAME "\nterminals " NAME " t\nedge " NAME " t\nedge t u\n"

START_TEST (names_cannot_steer_the_terminal)
{
  static const struct
  {
    const char *arguments;
    int status;
  } runs[] = {
    { "info a.ssg", 0 },
    { "info a.ssg --json", 0 },
    { "solve a.ssg --moves --line", 0 },
    { "info 'no" NASTY FORGED "'", 1 },
    { "info '--" NASTY FORGED "'", 2 },
    { "new grid -o 'b" NASTY FORGED "'", 1 },
    { "move a.ssg --level 'cmd:sh bot.sh'", 1 },
    { "match greedy \"cmd:sh bot.sh '" NASTY FORGED "'\" --boards a.ssg", 0 },
    { "match greedy blind \"cmd:sh bot.sh '" NASTY FORGED
      "'\" --boards a.ssg --worst '" NASTY FORGED "'",
      0 },
    { "match greedy \"cmd:sh bot.sh '" NASTY FORGED "'\" --boards a.ssg --side short", 0 },
  };
  g_autofree char *text = NULL;

  ssg_scratch_write ("a.ssg", NASTY_GAME);
  ssg_scratch_write ("b" NASTY FORGED, FINISHED);
  ssg_scratch_write ("bot.sh",
                     "while read -r _; do echo '" NASTY "' >&2; printf '= x" NASTY "\\n\\n'; done");
  text = ssg_run_cli (runs[_i].arguments, NULL, runs[_i].status);
  ssg_assert_contains (text, "\\u009b\\u202e\\u202c\\u2067\\u2069");
  ck_assert_msg (!g_regex_match_simple ("\\x1b|\\x{9b}|\\x{202e}|\\x{2067}|\\nforged", text, 0, 0),
                 "%s", text);
}
END_TEST

START_TEST (names_keep_their_letters_and_their_values)
{
  g_autofree char *saved = NULL;

  assert_says ("info -", "title \"גן می\u200cروم a\u200db\"\nedge s t", 0,
               "גן می\u200cروم a\u200db\n");
  ssg_assert_cli_json ("info -", NASTY_GAME,
                       "{'title': '\\u009b\\u202e\\u202c\\u2067\\u2069\\nforged'}");
  g_free (ssg_run_cli ("convert - a.ssg", NASTY_GAME, 0));
  saved = ssg_scratch_read ("a.ssg");
  ssg_assert_contains (saved, NASTY);
}
END_TEST

static gint64
rate_new_puzzle (const char *arguments)
{
  g_autoptr (JsonObject) object = ssg_run_cli_json (arguments, NULL);

  return json_object_get_int_member (object, "rating");
}

START_TEST (puzzles_are_made_by_rating_and_by_date)
{
  g_autofree char *monday = ssg_run_cli ("new puzzle --daily 2027-01-04", NULL, 0);

  ssg_assert_contains (monday, "2027-01-04");
  ck_assert_int_le (ABS (rate_new_puzzle ("new puzzle --rating 1000 --seed 1") - 1000), 100);
  assert_says ("new puzzle --rules weighted-full --seed 1", NULL, 0, "rules weighted-full");

  assert_says ("new puzzle --daily 2027-02-29", NULL, 2, "no day 2027-02-29");
  assert_says ("new puzzle --daily 2027-1-4", NULL, 2, "as YYYY-MM-DD");
  assert_says ("new puzzle --daily 2027-01-04 --seed 0", NULL, 2, "the date alone");
  assert_says ("new puzzle --daily 2027-01-04 --rules weighted", NULL, 2, "classic rules");
  assert_says ("new grid --daily 2027-01-04", NULL, 2, "--daily is for puzzles");
  assert_says ("new puzzle --rating 900 --size 2", NULL, 2, "takes no --size");
  assert_says ("new puzzle --theme safe-group --size 2 --seed 1", NULL, 0, "player cut master");
  ck_assert_int_le (
      ABS (rate_new_puzzle ("new puzzle --theme pairs --rating 1200 --seed 1") - 1200), 100);
  assert_says ("new puzzle --theme trees --size 2 --seed 1", NULL, 0, "mark green edge ");
  assert_says ("new puzzle --theme trees --size 3 --json", NULL, 0, "\"vertices\": 22");
  assert_says ("new puzzle --theme trees --rating 900", NULL, 2, "has no rating");
  assert_says ("new puzzle --theme tree", NULL, 2, "trees");
  assert_says ("new puzzle --theme none", NULL, 2, "double-threat");
  assert_says ("new puzzle --theme pairs --rules weighted", NULL, 2, "classic rules");
  assert_says ("new puzzle --theme pairs --daily 2027-01-04", NULL, 2, "the date alone");
  assert_says ("new grid --theme pairs", NULL, 2, "--theme is for puzzles");
  assert_says ("new puzzle --rating 599", NULL, 2, "600");

  ssg_scratch_use_german ();
  assert_says ("new puzzle --daily 2027-01-04", NULL, 0, strstr (monday, "\nvertex"));
}
END_TEST

START_TEST (german_has_plurals_and_decimal_commas)
{
  ssg_scratch_use_german ();
  assert_says ("solve -", FORK, 0, "2 Zügen");
  assert_says ("solve - --rules weighted", FORK, 0, " 23,8");
  assert_says ("solve - --rules weighted --json", FORK, 0, "\"lower\": 23.8,");
}
END_TEST

START_TEST (the_examples_are_what_they_say)
{
  static const char *const classes[] = { "short", "first", "cut" };
  g_autofree char *name = g_strdup_printf ("examples/class-%s.ssg", classes[_i]);
  g_autofree char *path = ssg_source_path (name);
  g_autofree char *text = ssg_scratch_read (path);
  g_autoptr (JsonObject) solution = ssg_run_cli_json ("solve -", text);

  ck_assert_str_eq (json_object_get_string_member (solution, "class"), classes[_i]);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_scratch_set_up, ssg_scratch_tear_down);
  tcase_add_test (tests, info_describes_the_position);
  tcase_add_test (tests, solve_gives_the_verdict_and_the_proof);
  tcase_add_test (tests, move_prints_an_edge);
  tcase_add_test (tests, solve_bounds_the_cost);
  tcase_add_test (tests, solve_gives_moves_a_line_and_an_estimate);
  tcase_add_test (tests, new_writes_the_same_bytes_in_german);
  tcase_add_test (tests, review_lists_the_mistakes);
  tcase_add_test (tests, review_refutes_the_mistakes);
  tcase_add_test (tests, graphs_are_made_converted_and_drawn);
  tcase_add_loop_test (tests, work_is_replaced_only_by_force, 0, 6);
  tcase_add_test (tests, an_input_is_never_the_output);
  tcase_add_test (tests, the_longest_name_can_be_saved);
  tcase_add_loop_test (tests, names_cannot_steer_the_terminal, 0, 10);
  tcase_add_test (tests, names_keep_their_letters_and_their_values);
  tcase_add_test (tests, puzzles_are_made_by_rating_and_by_date);
  tcase_add_test (tests, german_has_plurals_and_decimal_commas);
  tcase_add_test (tests, faults_have_their_exit_status);
  tcase_add_loop_test (tests, the_examples_are_what_they_say, 0, 3);
}
