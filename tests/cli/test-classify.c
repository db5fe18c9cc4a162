#include "config.h"

#include "cli/run-cli.h"
#include "solver/classic/classes.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/graph6.h"
#include "support/samples.h"
#include "support/scratch.h"

#include <signal.h>

#define HEADER "index,vertices,edges,class\n"
#define PAIRS_HEADER "index,vertices,edges,short,first,cut\n"

/* The complete graph on four vertices, the path 0–1–2, and one edge. */
#define THREE "C~\nBg\nA_\n"
#define THREE_ROWS HEADER "1,4,6,short\n2,3,2,cut\n3,2,1,first\n"

/* Runs a shell @script in which `classify` is the command, and compares all that it prints. */
static void
assert_script (const char *script, int status, const char *output, const char *errors)
{
  g_autofree char *whole =
      g_strconcat ("classify() { \"$SSG_CLI\" classify \"$@\"; }; ", script, NULL);
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL, "sh",
                        "-c", whole, NULL);
  g_autofree char *found_output = NULL;
  g_autofree char *found_errors = NULL;

  ck_assert (
      g_subprocess_communicate_utf8 (process, NULL, NULL, &found_output, &found_errors, NULL));
  ck_assert_str_eq (found_errors, errors);
  ck_assert_msg (g_str_equal (found_output, output), "%s: %.1000s", script, found_output);
  ck_assert_int_eq (g_subprocess_get_exit_status (process), status);
}

static void
assert_rows (const char *arguments, const char *input, const char *expected)
{
  g_autofree char *all = g_strconcat ("classify ", arguments, NULL);
  g_autofree char *output = ssg_run_cli (all, input, 0);

  ck_assert_msg (g_str_equal (output, expected), "%s on %.200s: %.1000s", all, input, output);
}

static GArray *
random_edges (GRand *random, guint32 n_vertices, guint n_edges)
{
  GArray *ends = g_array_new (FALSE, FALSE, sizeof (SsgEnds));

  while (ends->len < n_edges)
    {
      SsgEnds edge;

      edge.u = g_rand_int_range (random, 0, (int) n_vertices);
      edge.v = g_rand_int_range (random, 0, (int) n_vertices);
      g_array_append_val (ends, edge);
    }
  return ends;
}

static SsgClass
minimax (const SsgPosition *position)
{
  g_autoptr (SsgBrute) brute = ssg_brute_new (position);

  if (ssg_brute_winner (brute, position, SSG_SIDE_CUT) == SSG_SIDE_SHORT)
    return SSG_CLASS_SHORT;
  if (ssg_brute_winner (brute, position, SSG_SIDE_SHORT) == SSG_SIDE_CUT)
    return SSG_CLASS_CUT;
  return SSG_CLASS_FIRST;
}

static SsgClass
minimax_between (guint32 n_vertices, const GArray *ends, const SsgVertex *terminals,
                 guint32 n_terminals)
{
  g_autoptr (SsgBuilder) builder = ssg_sample_builder (n_vertices);
  g_autoptr (SsgBoard) board = NULL;
  g_autoptr (SsgPosition) position = NULL;

  if (ends->len == 0)
    return SSG_CLASS_CUT;
  for (SsgEdge e = 0; e < ends->len; e++)
    ssg_builder_add_edge (builder, g_array_index (ends, SsgEnds, e).u,
                          g_array_index (ends, SsgEnds, e).v, 1, NULL);
  board = ssg_builder_finish_with (builder, terminals, n_terminals, NULL);
  position = ssg_position_new (board);
  return minimax (position);
}

typedef SsgClass (*Judge) (guint32 n_vertices, const GArray *ends, const SsgVertex *terminals,
                           guint32 n_terminals);

static void
count_one_by_one (guint32 n_vertices, const GArray *ends, Judge judge, guint64 *counts)
{
  for (SsgVertex v = 0; v < n_vertices; v++)
    for (SsgVertex u = 0; u < v; u++)
      counts[judge (n_vertices, ends, (SsgVertex[]){ u, v }, 2)]++;
}

/* Simple graphs go in as graph6, and by turns, graphs with loops and parallel edges as sparse6. */
START_TEST (classes_and_pairs_agree_with_minimax)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GString) input = g_string_new (NULL);
  g_autoptr (GString) outer = g_string_new (HEADER);
  g_autoptr (GString) named = g_string_new (HEADER);
  g_autoptr (GString) pairs = g_string_new (PAIRS_HEADER);

  for (guint index = 1; index <= 100; index++)
    {
      guint32 n = g_rand_int_range (random, 3, 7);
      g_autoptr (GArray) ends = random_edges (random, n, g_rand_int_range (random, 0, 10));
      g_autofree char *start = NULL;
      guint64 counts[SSG_N_CLASSES] = { 0 };

      if (index % 2 == 0)
        ssg_append_sparse6 (input, n, ends);
      else
        {
          g_array_set_size (ends, 0);
          ssg_append_random_graph6 (input, random, MIN (n, 5), 0.7, ends);
          n = MIN (n, 5);
        }
      start = g_strdup_printf ("%u,%u,%u", index, n, ends->len);
      count_one_by_one (n, ends, minimax_between, counts);
      g_string_append_printf (
          outer, "%s,%s\n", start,
          ssg_class_keywords[minimax_between (n, ends, (SsgVertex[]){ 0, n - 1 }, 2)]);
      g_string_append_printf (
          named, "%s,%s\n", start,
          ssg_class_keywords[minimax_between (n, ends, (SsgVertex[]){ 2, 1 }, 2)]);
      g_string_append_printf (pairs, "%s,%u,%u,%u\n", start, (guint) counts[0], (guint) counts[1],
                              (guint) counts[2]);
    }
  for (guint i = 0; i < SSG_N_CLASSES; i++)
    ssg_assert_contains (outer->str + strlen (HEADER), ssg_class_keywords[i]);
  assert_rows ("-", input->str, outer->str);
  assert_rows ("--source 2 --target 1", input->str, named->str);
  assert_rows ("--all-pairs", input->str, pairs->str);
}
END_TEST

/* Near two edges to a vertex, a graph has several blocks and clusters. */
START_TEST (counting_agrees_with_a_solve_for_each_pair)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  guint n_mixed = 0;

  for (guint round = 0; round < ssg_rounds (150, 300); round++)
    {
      guint32 n = g_rand_int_range (random, 5, 25);
      g_autoptr (GArray) ends =
          random_edges (random, n, n + g_rand_int_range (random, 0, 3 * (int) n / 2));
      guint64 found[SSG_N_CLASSES], expected[SSG_N_CLASSES] = { 0 };

      count_one_by_one (n, ends, ssg_classes_find, expected);
      ck_assert (ssg_classes_count (n, ends, found, NULL));
      ck_assert_mem_eq (found, expected, sizeof found);
      n_mixed += found[0] > 1 && found[1] > ends->len && found[2] > 0;
    }
  ck_assert_uint_gt (n_mixed, 30);
}
END_TEST

START_TEST (a_saved_game_is_judged_at_its_position)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint round = 0; round < 15; round++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_random_position (random, 9, SSG_RULES_CLASSIC);
      g_autofree char *text = ssg_sample_describe (position);
      g_autofree char *row =
          g_strdup_printf (HEADER "1,%u,%u,%s\n", position->board->n_vertices,
                           position->board->n_edges, ssg_class_keywords[minimax (position)]);

      assert_rows ("-", text, row);
    }
  assert_rows ("-", WHEATSTONE "move short 3\n", HEADER "1,4,5,short\n");
  assert_rows ("--all-pairs", "edge s a\nedge a t\nmove short 1\nmove cut 2\n",
               PAIRS_HEADER "1,3,2,1,0,2\n");
  assert_rows ("--source a", "edge s t\nvertex a", HEADER "1,3,1,cut\n");
}
END_TEST

START_TEST (json_has_one_object_a_line)
{
  assert_rows ("--json", "@\nA_\n",
               "{\"index\": 1, \"vertices\": 1, \"edges\": 0, \"class\": null}\n"
               "{\"index\": 2, \"vertices\": 2, \"edges\": 1, \"class\": \"first\"}\n");
  assert_rows ("--json --all-pairs", "Bg\n",
               "{\"index\": 1, \"vertices\": 3, \"edges\": 2, \"pairs\": {\"short\": 0, \"first\": "
               "2, \"cut\": 1}}\n");
}
END_TEST

START_TEST (tiny_disconnected_and_no_graphs_are_no_faults)
{
  assert_rows ("--source 0 --target 1", "?\n@\nA?\n", HEADER "1,0,0,\n2,1,0,\n3,2,0,cut\n");
  assert_rows ("--all-pairs", "?\n@\nC`\n", PAIRS_HEADER "1,0,0,0,0,0\n2,1,0,0,0,0\n3,4,2,0,2,4\n");
  assert_rows ("", "", HEADER);
  assert_rows ("", "\n \r\n", HEADER);
  assert_rows ("", ">>graph6<<", HEADER);
  assert_rows ("--json", "", "");
}
END_TEST

START_TEST (the_choices_apply_to_each_graph)
{
  assert_rows ("--source 1", "Bg\nA_\n", HEADER "1,3,2,first\n2,2,1,first\n");
  assert_rows ("--target 0", "Bg\n", HEADER "1,3,2,cut\n");
  assert_rows ("", ":Ab\n", HEADER "1,2,2,short\n");
  assert_rows ("--merge-parallel", ":Ab\n", HEADER "1,2,1,first\n");
  assert_rows ("--merge-parallel", "from,to\ns,t\nt,s\n", HEADER "1,2,1,first\n");
  assert_script ("printf '" THREE "' | classify --target 2", 1, HEADER "1,4,6,short\n2,3,2,cut\n",
                 "-:3: no vertex has the id or label “2”\n");
  assert_script ("echo Bg | classify --source 1 --target 1", 1, HEADER,
                 "-:1: the two terminals must be different vertices\n");
  g_free (ssg_run_cli ("classify --all-pairs --source 1", "", 2));
  g_free (ssg_run_cli ("classify a.g6 b.g6", "", 2));
}
END_TEST

START_TEST (files_read_alike_however_they_were_saved)
{
  static const char *const forms[] = {
    "C~\nBg\nA_",
    "C~\r\nBg\r\nA_\r\n",
    "C~\rBg\rA_\r",
    "\n\n C~ \n\n\tBg\xc2\xa0\nA_\n\n",
    "\xef\xbb\xbf>>graph6<<C~\r\n\xef\xbb\xbf"
    "Bg\n>>sparse6<<:An",
    ">>graph6<<\n" THREE,
    "```\n" THREE "```\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    assert_rows ("-", forms[i], THREE_ROWS);
  assert_script ("printf '\\376\\377\\0C\\0~' | classify --encoding UTF-16", 0,
                 HEADER "1,4,6,short\n", "");
}
END_TEST

/* In each, the second graph would differ if anything of the first were left over. */
START_TEST (every_graph_of_other_formats_is_read)
{
  static const char *const files[] = {
    "graph [ node [ id 1 terminal \"source\" ] node [ id 2 terminal \"target\" ] node [ id 3 ]\n"
    "edge [ source 1 target 2 taken \"short\" ] ]\n"
    "graph [ node [ id 1 ] node [ id 2 ] node [ id 3 ] edge [ source 1 target 3 ] ]\n"
    "graph [ node [ id 1 ] ]\n",
    "<graphml><graph><node id='s'/><node id='t'/><node id='a'/>\n"
    "<edge source='s' target='t'><data key='taken'>short</data></edge></graph>\n"
    "<graph><node id='a'/><node id='b'/><node id='c'/><edge source='a' target='c'/></graph>\n"
    "<graph><node id='a'/></graph></graphml>\n",
#if SSG_HAVE_GRAPHVIZ
    "graph { s -- t [taken=short]; a }\ngraph { a; b; a -- c [weight=heavy] }\ngraph { a }\n",
#endif
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      ssg_scratch_write ("graphs", files[i]);
      assert_rows ("--all-pairs graphs", NULL,
                   PAIRS_HEADER "1,3,1,1,0,2\n2,3,1,0,1,2\n3,1,0,0,0,0\n");
      assert_script ("classify graphs 2>said; grep -c 'graph 2: the file does not say which' said",
                     0, HEADER "1,3,1,short\n1\n", "");
    }
  assert_rows ("-", "from,to\na,s\ns,t\nt,b\n", HEADER "1,4,3,first\n");
  assert_rows ("--source a --target b", "from,to\na,s\ns,t\nt,b\n", HEADER "1,4,3,cut\n");

  ssg_scratch_write ("graphs", "<graphml><graph><node id='a'/></graph><graph>\n"
                               "<edge source='a' target='b'/>\n</graph></graphml>\n");
  assert_script ("classify graphs", 1, HEADER "1,1,0,\n",
                 "graphs:2: an edge ends at “a”, but no node has that id\n");
}
END_TEST

/* Lines of three bytes put a CRLF across some boundary between two reads. */
START_TEST (a_bad_line_ends_the_output_in_its_place)
{
  static const char *const faults[][2] = {
    { "C~~", "this line has the wrong length for a graph of 4 vertices" },
    { "C 1", "this line is neither graph6 nor sparse6" },
    { "C\xff", "this line is neither graph6 nor sparse6" },
  };
  g_autoptr (GString) input = g_string_new ("\n");
  g_autoptr (GString) rows = g_string_new (HEADER);
  g_autofree char *message = g_strdup_printf ("many.g6:40002: %s\n", faults[_i][1]);

  for (guint index = 1; index <= 40000; index++)
    {
      gboolean is_slow = index < 2000;

      g_string_append (input, is_slow ? "F~~~w\r\n" : "@\r\n");
      g_string_append_printf (rows, "%u,%s\n", index, is_slow ? "7,21,short" : "1,0,");
    }
  g_string_append (input, faults[_i][0]);
  for (guint i = 0; i < 20000; i++)
    g_string_append (input, "\r\n@");
  g_string_append (input, "\r\n\xfe");
  ssg_scratch_write ("many.g6", input->str);
  assert_script ("classify many.g6 --jobs 4", 1, rows->str, message);
}
END_TEST

START_TEST (other_faults_name_their_cause)
{
  assert_script ("printf 'C~~\\nA_\\n' | classify", 1, "",
                 "-:1: this line has the wrong length for a graph of 4 vertices\n");
  assert_script ("printf '>A geng -c n=4\\nA_\\nA_\\n' | classify", 1, "",
                 "-:1: this line is neither graph6 nor sparse6\n");
  assert_script ("printf 'A_\\nA_\\0\\n' | classify", 1, HEADER "1,2,1,first\n",
                 "-:2: this line is neither graph6 nor sparse6\n");
  assert_script ("classify absent.g6", 1, "", "absent.g6: No such file or directory\n");
  assert_script ("printf ':~A[O\\n:~A[P\\n' | classify --all-pairs", 1,
                 PAIRS_HEADER "1,10000,0,0,0,49995000\n",
                 "-:2: too many vertices to count all pairs; the limit is 10000\n");
  assert_script ("echo A_ | classify >/dev/full", 1, "",
                 "shannon-cli: could not write the output: Error writing to file descriptor: No "
                 "space left on device\n");
}
END_TEST

/* None of these inputs ever ends. */
START_TEST (endless_input_is_not_waited_for)
{
  signal (SIGPIPE, SIG_DFL);
  assert_script ("yes A_ 2>/dev/null | classify 2>/dev/null | head -n 2", 0, HEADER "1,2,1,first\n",
                 "");
  assert_script ("(echo A_; yes '~' | tr -d '\\n') 2>/dev/null | classify", 1,
                 HEADER "1,2,1,first\n", "-:2: this line is too long; the limit is 16 MB\n");
  assert_script ("(yes '~' | tr -d '\\n') 2>/dev/null | classify", 1, "",
                 "-:1: this line is too long; the limit is 16 MB\n");
}
END_TEST

START_TEST (a_stream_may_pass_the_limit_on_files)
{
  assert_script (
      "(echo A_; yes \"$(printf '%9999s')\" | head -n 27000; echo Bg) 2>/dev/null | classify", 0,
      HEADER "1,2,1,first\n2,3,2,cut\n", "");
}
END_TEST

static void
assert_next_line (GDataInputStream *output, const char *expected)
{
  g_autofree char *line = g_data_input_stream_read_line (output, NULL, NULL, NULL);

  ck_assert_pstr_eq (line, expected);
}

/* The input stays open throughout. */
START_TEST (each_line_is_answered_before_the_next_comes)
{
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                            | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                        NULL, g_getenv ("SSG_CLI"), "classify", NULL);
  GOutputStream *input = g_subprocess_get_stdin_pipe (process);
  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));

  g_output_stream_printf (input, NULL, NULL, NULL, "C~\nB");
  assert_next_line (output, "index,vertices,edges,class");
  assert_next_line (output, "1,4,6,short");
  g_output_stream_printf (input, NULL, NULL, NULL, "g\r");
  assert_next_line (output, "2,3,2,cut");
  g_output_stream_printf (input, NULL, NULL, NULL, "\nC\n");
  assert_next_line (output, NULL);
  ck_assert (g_subprocess_wait (process, NULL, NULL));
  ck_assert_int_eq (g_subprocess_get_exit_status (process), 1);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_scratch_set_up, ssg_scratch_tear_down);
  tcase_add_test (tests, classes_and_pairs_agree_with_minimax);
  tcase_add_test (tests, counting_agrees_with_a_solve_for_each_pair);
  tcase_add_test (tests, a_saved_game_is_judged_at_its_position);
  tcase_add_test (tests, json_has_one_object_a_line);
  tcase_add_test (tests, tiny_disconnected_and_no_graphs_are_no_faults);
  tcase_add_test (tests, the_choices_apply_to_each_graph);
  tcase_add_test (tests, files_read_alike_however_they_were_saved);
  tcase_add_test (tests, every_graph_of_other_formats_is_read);
  tcase_add_loop_test (tests, a_bad_line_ends_the_output_in_its_place, 0, 3);
  tcase_add_test (tests, other_faults_name_their_cause);
  tcase_add_test (tests, endless_input_is_not_waited_for);
  tcase_add_test (tests, a_stream_may_pass_the_limit_on_files);
  tcase_add_test (tests, each_line_is_answered_before_the_next_comes);
}
