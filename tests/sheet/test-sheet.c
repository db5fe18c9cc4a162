/* Problem sheets: their questions and answers, their pages, and the command. */
#include "cli/run-cli.h"
#include "sheet/pages.h"
#include "solver/classic/verdict.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/samples.h"
#include "support/scratch.h"

#define N_POSITIONS 24

static void
check_against_brute_force (const SsgProblem *problem, const SsgPosition *position)
{
  g_autoptr (SsgBrute) brute = ssg_brute_new (position);
  g_autoptr (GArray) moves = ssg_position_list_moves (position);
  SsgWeight best = ssg_brute_value (brute, position, position->to_move);
  SsgSide winner = ssg_brute_winner (brute, position, position->to_move);
  g_autofree char *cost = g_strdup_printf ("costs %s.", ssg_weight_to_text (best).text);
  guint n_best = 0;

  for (guint i = 0; i < moves->len; i++)
    n_best += ssg_brute_value_after (brute, position, ssg_edges_get (moves, i)) == best;
  ck_assert_int_eq (ssg_brute_value_after (brute, position, problem->move), best);

  if (ssg_rules_are_weighted (position->board->rules) && winner == SSG_SIDE_SHORT)
    {
      ssg_assert_contains (problem->question, n_best == 1 ? "the only best" : "a best move");
      ssg_assert_contains (problem->answer, cost);
      ck_assert_int_eq (problem->diagram->cost, best);
      return;
    }
  ssg_assert_contains (problem->answer, winner == SSG_SIDE_SHORT ? "Short wins" : "Cut wins");
  ck_assert (problem->diagram->holder == winner || problem->overlay->prover == winner);
  ck_assert_int_eq (strstr (problem->answer, "Every move wins except") != NULL,
                    n_best < moves->len && 2 * n_best > moves->len);
  if (n_best == moves->len)
    ssg_assert_contains (problem->question, "Who wins");
  else
    ssg_assert_contains (problem->question, n_best == 1 ? "the only winning" : "a winning move");
}

START_TEST (questions_and_answers_are_true)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);

  for (guint i = 0; i < N_POSITIONS; i++)
    {
      g_autoptr (SsgPosition) position = i % 2 == 0 ? ssg_sample_random_position (random, 8, _i)
                                                    : ssg_sample_close_position (random, 8, _i);
      g_autofree char *text = ssg_sample_describe (position);
      g_autoptr (SsgRecord) record = ssg_sample_record (text);
      g_autoptr (GError) error = NULL;
      g_autoptr (SsgProblem) problem = ssg_problem_new (record, NULL, NULL, &error);

      ssg_assert_no_error (error);
      check_against_brute_force (problem, problem->scene->position);
    }
}
END_TEST

START_TEST (a_long_win_is_shown_by_its_trees_and_the_few_losing_moves)
{
  g_autofree char *path = ssg_source_path ("tests/solver/most-moves-win.ssg");
  g_autofree char *text = ssg_scratch_read (path);
  g_autoptr (SsgRecord) record = ssg_sample_record (text);
  g_autoptr (SsgProblem) problem = ssg_problem_new (record, NULL, NULL, NULL);
  const SsgPosition *position = problem->scene->position;
  const char *losing = strstr (problem->answer, "Every move wins except");

  ck_assert (losing != NULL && problem->overlay->prover == SSG_SIDE_SHORT);
  ssg_assert_contains (problem->reason, "two trees");
  for (SsgEdge e = 0; e < record->board->n_edges; e++)
    if (ssg_position_is_legal (position, e))
      {
        g_autoptr (SsgPosition) after = ssg_position_new_child (position, e);
        g_autoptr (SsgVerdict) verdict = ssg_verdict_new (after, NULL, NULL);
        g_autofree char *name = ssg_board_describe_ends (record->board, e);

        ck_assert_int_eq (strstr (losing, name) != NULL, verdict->winner == SSG_SIDE_CUT);
      }
}
END_TEST

START_TEST (files_and_puzzles_make_one_sheet)
{
  g_autoptr (JsonObject) report = NULL;
  g_autofree char *pdf = NULL;

  ssg_scratch_write ("note.ssg", "ssg 2\n" WHEATSTONE "note \"<b>50%</b> & why?\"\n");
  report = ssg_run_cli_json ("sheet note.ssg --puzzles 6 --seed 1 --solutions -o a.pdf", NULL);
  ck_assert_int_eq (json_object_get_int_member (report, "pages"), 4);
  ck_assert_str_eq (
      json_object_get_string_member (ssg_json_get_element (report, "problems", 0), "question"),
      "<b>50%</b> & why?");
  ck_assert_str_eq (
      json_object_get_string_member (ssg_json_get_element (report, "problems", 6), "question"),
      "Find the only winning move.");
  pdf = ssg_scratch_read ("a.pdf");
  ck_assert (g_str_has_prefix (pdf, "%PDF"));
}
END_TEST

START_TEST (a_large_board_gets_a_page_of_its_own)
{
  g_autoptr (SsgSheet) sheet = ssg_sheet_new (NULL, FALSE);
  g_autoptr (SsgRecord) small = ssg_sample_record (WHEATSTONE);
  g_autoptr (SsgPosition) position = ssg_sample_family (SSG_FAMILY_BRIDG_IT, 300, 1);
  g_autoptr (SsgRecord) large = ssg_record_new (position->board);
  const SsgRecord *records[] = { small, small, large, small };
  const guint n_pages[] = { 1, 1, 2, 3 };

  for (gsize i = 0; i < G_N_ELEMENTS (records); i++)
    {
      ck_assert (ssg_sheet_add (sheet, records[i], NULL, "board", NULL, NULL));
      ck_assert_uint_eq (ssg_sheet_count_pages (sheet), n_pages[i]);
    }
}
END_TEST

static const struct
{
  const char *arguments;
  int status;
  const char *cause;
} refusals[] = {
  { "sheet -o a.pdf", 2, "--puzzles N" },
  { "sheet --puzzles 101 -o a.pdf", 2, "100" },
  { "sheet open.ssg --puzzles 100 -o a.pdf", 1, "the limit is 100" },
  { "sheet open.ssg --size 2 -o a.pdf", 2, "go with --puzzles" },
  { "sheet open.ssg -o a.png", 2, "pdf" },
  { "sheet open.ssg over.ssg -o a.pdf", 1, "over.ssg: the game has ended" },
};

START_TEST (a_refusal_names_its_cause_and_keeps_the_old_file)
{
  g_autofree char *message = NULL;
  g_autofree char *kept = NULL;

  ssg_scratch_write ("open.ssg", WHEATSTONE);
  ssg_scratch_write ("over.ssg", "edge s t\nmove short 1\n");
  ssg_scratch_write ("a.pdf", "old");
  message = ssg_run_cli (refusals[_i].arguments, NULL, refusals[_i].status);
  ssg_assert_contains (message, refusals[_i].cause);
  kept = ssg_scratch_read ("a.pdf");
  ck_assert_str_eq (kept, "old");
}
END_TEST

START_TEST (a_long_question_gets_a_page_or_is_refused)
{
  g_autofree char *note = g_strnfill (3000 + _i, 'x');
  g_autofree char *text = g_strconcat (WHEATSTONE "note ", note, NULL);
  g_autofree char *said = NULL;

  ssg_scratch_write ("long.ssg", text);
  said = ssg_run_cli ("sheet long.ssg long.ssg -o a.pdf --json", NULL, _i);
  ssg_assert_contains (said, _i == 0 ? "\"pages\": 2" : "the limit is 3000 characters");
}
END_TEST

START_TEST (a_trees_puzzle_asks_for_its_trees_unless_it_has_a_note)
{
  g_autofree char *text = ssg_run_cli ("new puzzle --theme trees --seed 1", NULL, 0);
  g_autofree char *noted = g_strconcat (text, _i ? "note Who wins?\n" : "", NULL);
  g_autoptr (SsgRecord) record = ssg_sample_record (noted);
  g_autoptr (SsgProblem) problem = ssg_problem_new (record, NULL, NULL, NULL);
  g_autofree char *said = NULL;

  ck_assert_uint_eq (problem->trees != NULL ? problem->trees->len : 0,
                     _i ? 0 : record->board->n_edges);
  ssg_scratch_write ("trees.ssg", noted);
  said = ssg_run_cli ("sheet trees.ssg --solutions -o a.pdf --json", NULL, 0);
  ssg_assert_contains (said, _i ? "Short wins" : "the only such trees");
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_scratch_set_up, ssg_scratch_tear_down);
  tcase_add_loop_test (tests, questions_and_answers_are_true, 0, SSG_N_RULES);
  tcase_add_test (tests, a_long_win_is_shown_by_its_trees_and_the_few_losing_moves);
  tcase_add_loop_test (tests, a_long_question_gets_a_page_or_is_refused, 0, 2);
  tcase_add_loop_test (tests, a_trees_puzzle_asks_for_its_trees_unless_it_has_a_note, 0, 2);
  tcase_add_test (tests, files_and_puzzles_make_one_sheet);
  tcase_add_test (tests, a_large_board_gets_a_page_of_its_own);
  tcase_add_loop_test (tests, a_refusal_names_its_cause_and_keeps_the_old_file, 0,
                       G_N_ELEMENTS (refusals));
}
