/* Other programs' files through the real command line. tests/graphs/expected.tsv has the right
 * edges, each with its weight unless that is 1. A file with an "option" reads two ways: without it,
 * it must be refused with the option's name. A file with a "refusal" must be refused in those
 * words. */
#include "config.h"

#include "cli/run-cli.h"
#include "support/check-main.h"
#include "support/samples.h"
#include "support/scratch.h"

enum
{
  FILE_NAME,
  ARGUMENTS,
  OPTION,
  N_VERTICES,
  EDGES,
  REFUSAL
};

/* The edges that the file of @row gives with the @option; or else the refusal. */
static char *
read_sample (char **row, const char *option, int status)
{
  g_autofree char *folder = ssg_source_path ("tests/graphs");
  g_autofree char *arguments = g_strdup_printf ("convert '%s/%s' out.ssg %s %s", folder,
                                                row[FILE_NAME], row[ARGUMENTS], option);
  g_autofree char *said = ssg_run_cli (arguments, NULL, status);
  g_autofree char *text = status == 0 ? ssg_scratch_read ("out.ssg") : NULL;
  g_autoptr (SsgRecord) record = status == 0 ? ssg_sample_record (text) : NULL;
  GString *edges;

  if (record == NULL)
    return g_steal_pointer (&said);
  ck_assert_uint_eq (record->board->n_vertices, g_ascii_strtoull (row[N_VERTICES], NULL, 10));
  edges = g_string_new (NULL);
  for (SsgEdge e = 0; e < record->board->n_edges; e++)
    {
      const SsgBoard *board = record->board;

      g_string_append_printf (edges, "%s%s-%s", e > 0 ? ", " : "", board->names[board->ends[e].u],
                              board->names[board->ends[e].v]);
      if (board->weights[e] != SSG_WEIGHT_ONE)
        g_string_append_printf (edges, " %s", ssg_weight_to_text (board->weights[e]).text);
    }
  return g_string_free (edges, FALSE);
}

START_TEST (each_sample_is_read_right_or_names_its_cure)
{
  g_autofree char *path = ssg_source_path ("tests/graphs/expected.tsv");
  g_autofree char *table = ssg_scratch_read (path);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (table), "\n", -1);

  ck_assert_uint_gt (g_strv_length (lines), 70);
  for (char **line = lines + 1; *line != NULL; line++)
    {
      g_auto (GStrv) row = g_strsplit (*line, "\t", -1);
      g_autofree char *cure = g_strndup (row[OPTION], strcspn (row[OPTION], " "));
      const char *words = *cure != '\0' ? cure : row[REFUSAL];
      g_autofree char *said = NULL;
      g_autofree char *edges = NULL;

      if (!SSG_HAVE_GRAPHVIZ && g_str_has_suffix (row[FILE_NAME], ".dot"))
        continue;
      said = *words != '\0' ? read_sample (row, "", 1) : g_strdup ("");
      edges = *row[REFUSAL] == '\0' ? read_sample (row, row[OPTION], 0) : g_strdup ("");
      ssg_assert_contains (said, words);
      ck_assert_msg (g_str_equal (edges, row[EDGES]), "%s: %s", row[FILE_NAME], edges);
    }
}
END_TEST

static void
assert_says (const char *arguments, const char *input, int status, const char *part)
{
  g_autofree char *text = ssg_run_cli (arguments, input, status);

  ssg_assert_contains (text, part);
}

START_TEST (merging_keeps_the_exact_cost)
{
  ssg_scratch_copy ("tests/graphs/merge_taken.csv", "twins.csv");
  ssg_assert_cli_json ("solve twins.csv --rules weighted --merge-parallel", NULL,
                       "{'lower': 6, 'upper': 6, 'exact': true}");
}
END_TEST

START_TEST (weights_must_be_sound_only_where_they_count)
{
  ssg_assert_cli_json ("info -", "s t -1\ns t 5", "{'total_weight': 2, 'weight_attribute': null}");
  assert_says ("info - --rules weighted", "s t -1\ns t 5", 1,
               "-:1: “-1”: a weight cannot be negative");
}
END_TEST

START_TEST (a_question_lists_the_options_that_answer_it)
{
  assert_says ("info -", "From town,To town\ns,a\na,t", 1,
               "\n  --ends 'From town,To town'  it is a header\n");
}
END_TEST

START_TEST (an_export_gives_the_same_winner_and_cost)
{
  const char *name = (const char *[]){ "out.csv", "out.graphml", "out.dot" }[_i];
  g_autofree char *convert = g_strconcat ("convert - ", name, NULL);
  g_autofree char *solve = g_strconcat ("solve ", name, NULL);

  g_free (ssg_run_cli (convert, "rules weighted\nfirst cut\nedge s t 2\nedge t s 9", 0));
  ssg_assert_cli_json (solve, NULL,
                       "{'to_move': 'cut', 'winner': 'short', 'lower': 9, 'upper': 9}");
}
END_TEST

START_TEST (choices_that_fit_no_file_are_bad_usage)
{
  assert_says ("info - --format pajek", "", 2, "expected one of: graphml, dot");
  assert_says ("info - --merge-parallel --keep-parallel", "", 2, "exclude each other");
  assert_says ("info - --ends 1", "", 2, "the ends must be two different columns");
  assert_says ("info - --ends 1,2 --format matrix", "", 2, "--ends is only for --format table");
  assert_says ("classify - --encoding klingon", "", 2, "the encoding “klingon” is unknown");
}
END_TEST

START_TEST (classify_takes_the_same_files_and_choices)
{
  g_autofree char *packed = ssg_source_path ("tests/graphs/edges.txt.gz");
  g_autofree char *arguments = g_strdup_printf ("classify --json --all-pairs '%s'", packed);

  assert_says (arguments, NULL, 0, "\"edges\": 7");
  ck_assert (g_spawn_command_line_sync ("sh -c 'printf \"A_\\nBw\\n\" | gzip >two.gz'", NULL, NULL,
                                        NULL, NULL));
  assert_says ("classify two.gz", NULL, 0, "1,2,1,first\n2,3,3,first\n");
  assert_says ("classify --json --all-pairs --format counted", "3 2\n1 2\n2 3\n", 0,
               "\"edges\": 2");
}
END_TEST

START_TEST (classify_stops_unpacking_at_the_limit)
{
  ck_assert (g_spawn_command_line_sync (
      "sh -c 'yes 1 2 | head -c 1M | gzip >part; for i in $(seq 257); do cat part; done >large.gz'",
      NULL, NULL, NULL, NULL));
  assert_says ("classify large.gz", NULL, 1, "also when it is unpacked");
}
END_TEST

START_TEST (trim_keeps_what_lies_between_the_terminals)
{
  ssg_assert_cli_json ("info - --trim", "s a\na t\ns t\na x\nx y\ny a\np q\n",
                       "{'vertices': 3, 'edges': 3}");
  assert_says ("info - --trim", "edge s t\nedge s t\nmove short 1", 1, "--trim cannot change");
}
END_TEST

/* GraphML's schema allows no xml:space. */
START_TEST (graphml_keeps_blanks_by_an_attribute_of_the_graph)
{
  g_autofree char *written = NULL;

  g_free (ssg_run_cli ("convert - out.graphml", "terminals \" s \" t\nedge \" s \" t", 0));
  written = ssg_scratch_read ("out.graphml");
  ck_assert_ptr_null (strstr (written, "xml:space"));
  ssg_assert_cli_json ("info out.graphml", NULL, "{'source': ' s '}");
}
END_TEST

/* neato's plain output starts with "graph", its scale, and its width in inches. */
START_TEST (neato_draws_an_exported_board_a_few_inches_wide)
{
  g_autofree char *plain = NULL;

  g_free (ssg_run_cli ("convert - out.dot", "vertex s 0 0\nvertex t 200 0\nedge s t", 0));
  ck_assert (g_spawn_command_line_sync ("neato -Tplain out.dot", &plain, NULL, NULL, NULL));
  ck_assert (g_str_has_prefix (plain, "graph 1 "));
  ck_assert_double_eq_tol (g_ascii_strtod (plain + strlen ("graph 1 "), NULL), 3, 2);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_scratch_set_up, ssg_scratch_tear_down);
  tcase_add_test (tests, each_sample_is_read_right_or_names_its_cure);
  tcase_add_test (tests, merging_keeps_the_exact_cost);
  tcase_add_test (tests, weights_must_be_sound_only_where_they_count);
  tcase_add_test (tests, a_question_lists_the_options_that_answer_it);
  tcase_add_loop_test (tests, an_export_gives_the_same_winner_and_cost, 0,
                       SSG_HAVE_GRAPHVIZ ? 3 : 2);
  tcase_add_test (tests, choices_that_fit_no_file_are_bad_usage);
  tcase_add_test (tests, classify_takes_the_same_files_and_choices);
  tcase_add_test (tests, classify_stops_unpacking_at_the_limit);
  tcase_add_test (tests, trim_keeps_what_lies_between_the_terminals);
  tcase_add_test (tests, graphml_keeps_blanks_by_an_attribute_of_the_graph);
  if (SSG_HAVE_GRAPHVIZ)
    tcase_add_test (tests, neato_draws_an_exported_board_a_few_inches_wide);
}
