/* Problem sheets: their questions and answers, their pages, and the command. */
#include "analysis/view.h"
#include "cli/run-cli.h"
#include "sheet/pages.h"
#include "solver/classic/verdict.h"
#include "solver/proof/proof.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/samples.h"
#include "support/scratch.h"

#define N_POSITIONS 24

/* Whichever edge of each pair the winner gets, it has won with those alone. */
static void
check_pairs (const SsgPosition *position, const GArray *pairs, SsgSide winner)
{
  const SsgBoard *board = position->board;

  for (guint choice = 0; choice < 1u << pairs->len / 2; choice++)
    {
      g_autofree guint8 *owners = g_memdup2 (position->owners, board->n_edges);

      for (guint i = 0; i < pairs->len; i++)
        {
          ck_assert_int_eq (owners[ssg_edges_get (pairs, i)], SSG_SIDE_NONE);
          owners[ssg_edges_get (pairs, i)] =
              (choice >> i / 2 & 1) == i % 2 ? winner : ssg_side_other (winner);
        }
      for (SsgEdge e = 0; e < board->n_edges; e++)
        if (owners[e] == SSG_SIDE_NONE)
          owners[e] = ssg_side_other (winner);
      ck_assert_int_eq (ssg_paths_connected (board, owners, SSG_THROUGH_CLAIMED),
                        winner == SSG_SIDE_SHORT);
    }
}

static void
check_trees (const SsgPosition *position, const SsgOverlay *overlay, SsgSide winner)
{
  const SsgBoard *board = position->board;
  g_autoptr (SsgProof) proof = ssg_proof_new (winner);

  for (guint tree = 0; tree < 2; tree++)
    for (SsgEdge e = 0; e < board->n_edges; e++)
      if (ssg_overlay_get_marked (overlay, &ssg_tree_symbols[tree])[e])
        ssg_edges_add (proof->sets[tree], e);
  for (guint32 i = 0; i < board->n_terminals; i++)
    if (board->terminals[i] == overlay->pair.u || board->terminals[i] == overlay->pair.v)
      proof->pair[board->terminals[i] == overlay->pair.v] = i;
  ck_assert (ssg_proof_check (proof, position));
}

typedef enum
{
  BY_ONE_MOVE,
  BY_PAIRS,
  BY_TREES,
  BY_DUAL_TREES,
  N_WAYS
} Way;

/* Reads back what the solution draws. It must win from the question's position, with at most one
 * move, which is the winner's. */
static Way
check_proof (const SsgProblem *problem, SsgSide winner)
{
  const SsgFigure *figure = problem->solution.figure;
  const SsgPosition *asked = problem->question->scene->position, *shown = figure->scene->position;

  for (SsgEdge e = 0; e < asked->board->n_edges; e++)
    if (shown->owners[e] != asked->owners[e])
      ck_assert (e == problem->solution.move && shown->owners[e] == winner
                 && asked->to_move == winner);
  ssg_assert_contains (figure->heading, winner == SSG_SIDE_SHORT ? "Short wins" : "Cut wins");
  if (shown->winner == winner)
    return BY_ONE_MOVE;
  if (figure->diagram != NULL)
    {
      check_pairs (shown, figure->diagram->pairs, winner);
      ssg_assert_contains (figure->text->str, winner == SSG_SIDE_SHORT ? "Short claims the other"
                                                                       : "Cut removes the other");
      return BY_PAIRS;
    }
  check_trees (shown, figure->overlay, winner);
  return figure->overlay->dual != NULL ? BY_DUAL_TREES : BY_TREES;
}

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
  ck_assert_int_eq (ssg_brute_value_after (brute, position, problem->solution.move), best);

  if (ssg_rules_are_weighted (position->board->rules) && winner == SSG_SIDE_SHORT)
    {
      ssg_assert_contains (problem->question->text->str,
                           n_best == 1 ? "the only best" : "a best move");
      ssg_assert_contains (problem->solution.figure->heading, cost);
      ck_assert_int_eq (problem->solution.figure->diagram->cost, best);
      ssg_assert_contains (problem->solution.figure->text->str, "no proof");
      return;
    }
  check_proof (problem, winner);
  ck_assert_int_eq (strstr (problem->solution.figure->heading, "Every move wins except") != NULL,
                    n_best < moves->len && 2 * n_best > moves->len);
  if (n_best == moves->len)
    ssg_assert_contains (problem->question->text->str, "Who wins");
  else
    ssg_assert_contains (problem->question->text->str,
                         n_best == 1 ? "the only winning" : "a winning move");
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
      check_against_brute_force (problem, problem->question->scene->position);
    }
}
END_TEST

/* With two terminals, and with three. */
START_TEST (every_solution_is_a_whole_win)
{
  static const char *const classes[] = { "short", "first", "cut" };
  guint counts[2][N_WAYS] = { { 0 } };

  for (guint i = 0; i < 2 * N_POSITIONS; i++)
    {
      g_autofree char *command =
          g_strdup_printf ("new planar --size %u --class %s --terminals %d --seed %u", 8 + i % 5,
                           classes[i % 3], 2 + _i, i);
      g_autofree char *text = ssg_run_cli (command, NULL, 0);
      g_autoptr (SsgRecord) record = ssg_sample_record (text);
      g_autoptr (GRand) random = g_rand_new_with_seed (i);
      g_autoptr (SsgPosition) position = ssg_record_get_position (record, 0);
      g_autoptr (SsgVerdict) verdict = NULL;
      g_autoptr (SsgProblem) problem = NULL;

      for (guint k = 0; k < i % 4; k++)
        {
          ssg_record_push (record, ssg_sample_random_move (random, position));
          ssg_position_play (position, ssg_edges_get (record->moves, k), NULL);
        }
      verdict = ssg_verdict_new (position, NULL, NULL);
      problem = ssg_problem_new (record, NULL, NULL, NULL);
      counts[verdict->winner][check_proof (problem, verdict->winner)]++;
      ck_assert_int_eq (problem->solution.figure->scene->position->to_move != position->to_move,
                        verdict->class == SSG_CLASS_FIRST);
    }
  ck_assert (counts[SSG_SIDE_SHORT][BY_PAIRS] > 0 && counts[SSG_SIDE_SHORT][BY_TREES] > 0);
  ck_assert (counts[SSG_SIDE_CUT][BY_PAIRS] > 0
             && counts[SSG_SIDE_CUT][_i ? BY_TREES : BY_DUAL_TREES] > 0);
}
END_TEST

START_TEST (a_study_gives_its_own_answer_and_a_game_does_not)
{
  g_autoptr (SsgRecord) game = ssg_sample_record (WHEATSTONE "move short 3\nundone 1\n");
  g_autoptr (SsgRecord) study = ssg_sample_record (
      WHEATSTONE "note Why?\nmove short 3\nnote Because.\nmove cut 1\nmark red edge 2\nbranch\n"
                 "move cut 2\nnote Aside.\nend\nmove short 2\nundone 3\n");
  g_autoptr (SsgProblem) plain = ssg_problem_new (game, NULL, NULL, NULL);
  g_autoptr (SsgProblem) problem = ssg_problem_new (study, NULL, NULL, NULL);
  SsgFigure **figures = (SsgFigure **) problem->own_answer->pdata;

  ck_assert_uint_eq (plain->own_answer->len, 0);
  ck_assert_uint_eq (problem->own_answer->len, 2);
  ck_assert_str_eq (figures[0]->text->str,
                    "(1)\u00a0Short claims a–b.\nBecause.\n(2)\u00a0Cut removes s–a.");
  ck_assert (figures[0]->marks != NULL && figures[0]->scene->position->owners[0] == SSG_SIDE_CUT);
  ck_assert_str_eq (figures[1]->text->str, "(3)\u00a0Short claims s–b.");
  check_proof (problem, SSG_SIDE_SHORT);
}
END_TEST

START_TEST (a_long_win_is_shown_by_its_trees_and_the_few_losing_moves)
{
  g_autofree char *path = ssg_source_path ("tests/solver/most-moves-win.ssg");
  g_autofree char *text = ssg_scratch_read (path);
  g_autoptr (SsgRecord) record = ssg_sample_record (text);
  g_autoptr (SsgProblem) problem = ssg_problem_new (record, NULL, NULL, NULL);
  const SsgPosition *position = problem->question->scene->position;
  const char *losing = strstr (problem->solution.figure->heading, "Every move wins except");

  ck_assert (losing != NULL && check_proof (problem, SSG_SIDE_SHORT) == BY_TREES);
  ssg_assert_contains (problem->solution.figure->text->str, "two trees");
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
  g_autoptr (SsgPosition) position = ssg_sample_family (SSG_FAMILY_BRIDG_IT, 700, 1);
  g_autoptr (SsgRecord) large = ssg_record_new (position->board);
  const SsgRecord *records[] = { small, small, large, small };
  const guint n_pages[] = { 1, 1, 2, 3 };

  for (gsize i = 0; i < G_N_ELEMENTS (records); i++)
    {
      g_autoptr (SsgPages) pages = NULL;

      ck_assert (ssg_sheet_add (sheet, records[i], NULL, "board", NULL, NULL));
      pages = ssg_pages_new (sheet);
      ck_assert_uint_eq (ssg_pages_count (pages), n_pages[i]);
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

START_TEST (a_trees_puzzle_asks_for_its_trees_unless_it_has_a_note)
{
  g_autofree char *text = ssg_run_cli ("new puzzle --theme trees --seed 1", NULL, 0);
  g_autofree char *noted = g_strconcat (text, _i ? "note Who wins?\n" : "", NULL);
  g_autoptr (SsgRecord) record = ssg_sample_record (noted);
  g_autoptr (SsgProblem) problem = ssg_problem_new (record, NULL, NULL, NULL);
  const GArray *trees = problem->solution.figure->marks;
  g_autofree char *said = NULL;

  ck_assert_uint_eq (trees != NULL ? trees->len : 0, _i ? 0 : record->board->n_edges);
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
  tcase_add_loop_test (tests, every_solution_is_a_whole_win, 0, 2);
  tcase_add_test (tests, a_study_gives_its_own_answer_and_a_game_does_not);
  tcase_add_loop_test (tests, a_trees_puzzle_asks_for_its_trees_unless_it_has_a_note, 0, 2);
  tcase_add_test (tests, files_and_puzzles_make_one_sheet);
  tcase_add_test (tests, a_large_board_gets_a_page_of_its_own);
  tcase_add_loop_test (tests, a_refusal_names_its_cause_and_keeps_the_old_file, 0,
                       G_N_ELEMENTS (refusals));
}
