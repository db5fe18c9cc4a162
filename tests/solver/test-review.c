#include "boards/recipe.h"
#include "core/draft.h"
#include "solver/classic/winners.h"
#include "solver/explain/line.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/samples.h"

#include <math.h>

/* A game from @start, in which about every third move is drawn by lot and the others are best. */
static SsgRecord *
play (const SsgPosition *start, SsgBrute *brute, GRand *random)
{
  g_autoptr (SsgDraft) draft = ssg_draft_new (start->board);
  g_autoptr (SsgPosition) position = ssg_position_copy (start);
  g_autoptr (SsgBoard) board = NULL;
  SsgRecord *record;

  draft->first = start->to_move;
  for (SsgEdge e = 0; e < draft->edges->len; e++)
    ssg_draft_get_edge (draft, e)->owner = start->owners[e];
  record = ssg_record_new (board = ssg_draft_finish (draft, NULL));
  while (!ssg_position_is_over (position))
    {
      gboolean is_careful = g_rand_int_range (random, 0, 3) > 0;
      SsgEdge edge;

      do
        edge = ssg_sample_random_move (random, position);
      while (is_careful
             && ssg_brute_value_after (brute, position, edge)
                    != ssg_brute_value (brute, position, position->to_move));
      ssg_position_play (position, edge, NULL);
      ssg_record_push (record, edge);
    }
  return record;
}

/* Under each of the rules, and then with many terminals. */
START_TEST (review_finds_the_planted_mistakes_and_no_others)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  guint counts[3] = { 0 };

  for (guint game = 0; game < 200; game++)
    {
      g_autoptr (SsgPosition) start = _i < SSG_N_RULES
                                          ? ssg_sample_random_position (random, 9, _i)
                                          : ssg_sample_classic_position (random, 9, TRUE);
      g_autoptr (SsgBrute) brute = ssg_brute_new (start);
      g_autoptr (SsgRecord) record = play (start, brute, random);
      gboolean is_hurried = game % 4 == 3;
      g_autoptr (GArray) judgements =
          ssg_review (record, &(SsgLimits){ .nodes = is_hurried ? 2 : 100000 }, NULL, NULL, NULL);

      for (guint i = 0; i < record->cursor; i++)
        {
          SsgJudgement judgement = g_array_index (judgements, SsgJudgement, i);
          g_autoptr (SsgPosition) position = ssg_record_get_position (record, i);
          SsgWeight best = ssg_brute_value (brute, position, position->to_move);
          SsgWeight got = ssg_brute_value_after (brute, position, ssg_edges_get (record->moves, i));
          SsgFault truth = best == got                              ? SSG_FAULT_NONE
                           : MAX (best, got) == SSG_WEIGHT_INFINITE ? SSG_FAULT_GAVE_AWAY
                                                                    : SSG_FAULT_COST;

          counts[judgement.fault]++;
          ssg_require (
              judgement.fault == truth
                  || (is_hurried && truth == SSG_FAULT_COST && judgement.fault == SSG_FAULT_NONE),
              "game %u, move %u", game, i + 1);
          ssg_require (judgement.fault != SSG_FAULT_COST
                           || (judgement.is_exact ? judgement.loss == ABS (best - got)
                                                  : judgement.loss <= ABS (best - got)),
                       "the loss in game %u", game);
          ssg_require (judgement.fault == SSG_FAULT_NONE || is_hurried
                           || ssg_brute_value_after (brute, position, judgement.better) == best,
                       "the better move in game %u", game);
        }
    }
  ck_assert_uint_gt (counts[SSG_FAULT_GAVE_AWAY], 10);
  ck_assert (_i % SSG_N_RULES == SSG_RULES_CLASSIC || counts[SSG_FAULT_COST] > 10);
}
END_TEST

/* Follows the @refutation of the move at @index, which must reach the end of the game. */
static void
check_refutation (const SsgRecord *record, guint index, const SsgRefutation *refutation,
                  SsgBrute *brute)
{
  g_autoptr (SsgPosition) position = ssg_record_get_position (record, index + 1);
  SsgWeight best = ssg_brute_value (brute, position, position->to_move);

  for (guint i = 0; i < refutation->line->len; i++)
    {
      SsgWeight value;

      ssg_require (ssg_position_play (position, ssg_edges_get (refutation->line, i), NULL),
                   "an illegal move after move %u of\n%s", index + 1, ssg_sample_write (record));
      value = ssg_brute_value (brute, position, position->to_move);
      ssg_require ((value == SSG_WEIGHT_INFINITE) == (best == SSG_WEIGHT_INFINITE)
                       && (value == best || !refutation->is_exact),
                   "a bad move after move %u of\n%s", index + 1, ssg_sample_write (record));
    }
  ssg_require (ssg_position_is_over (position), "no end after move %u of\n%s", index + 1,
               ssg_sample_write (record));
  ssg_require (!refutation->is_exact || record->board->rules == SSG_RULES_CLASSIC
                   || position->cost == best,
               "the cost after move %u of\n%s", index + 1, ssg_sample_write (record));
}

/* In every second game the search has one node, or a classic game has no time at all. */
START_TEST (each_refutation_wins_by_force_at_the_best_cost)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  const SsgLimits ample = { .nodes = 100000 }, no_time = { .seconds = G_MINDOUBLE };
  const SsgLimits scant = _i == SSG_RULES_CLASSIC ? no_time : (SsgLimits){ .nodes = 1 };
  guint n_long = 0, n_inexact = 0;

  for (guint game = 0; game < (_i == SSG_RULES_CLASSIC ? 200 : ssg_rounds (70, 200)); game++)
    {
      g_autoptr (SsgPosition) start = ssg_sample_close_position (random, 10, _i);
      g_autoptr (SsgBrute) brute = ssg_brute_new (start);
      g_autoptr (SsgRecord) record = play (start, brute, random);
      g_autoptr (GArray) judgements = ssg_review (record, &ample, NULL, NULL, NULL);
      gboolean is_hurried = game % 2 == 1;
      g_autoptr (GArray) refutations =
          ssg_refute_mistakes (record, judgements, is_hurried ? &scant : &ample);

      for (guint i = 0; i < record->cursor; i++)
        {
          const SsgRefutation *refutation = &g_array_index (refutations, SsgRefutation, i);
          SsgFault fault = g_array_index (judgements, SsgJudgement, i).fault;

          ssg_require ((refutation->line == NULL) == (fault == SSG_FAULT_NONE), "game %u", game);
          if (fault == SSG_FAULT_NONE)
            continue;
          ssg_require (refutation->is_exact || is_hurried, "no exact line in game %u", game);
          check_refutation (record, i, refutation, brute);
          n_long += refutation->line->len >= 3;
          n_inexact += !refutation->is_exact;
        }
    }
  ck_assert_uint_gt (n_long, 10);
  ck_assert ((n_inexact > 0) == (_i != SSG_RULES_CLASSIC));
}
END_TEST

/* A move keeps the win with the chance @care. */
static SsgRecord *
play_out (SsgBoard *board, double care, GRand *random)
{
  g_autoptr (SsgPosition) position = ssg_position_new (board);
  SsgRecord *record = ssg_record_new (board);

  while (!ssg_position_is_over (position))
    {
      g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
      const GArray *winning = verdict->winning_moves;
      SsgEdge edge = ssg_sample_random_move (random, position);

      if (winning->len > 0 && g_rand_double (random) < care)
        edge = ssg_edges_get (winning, g_rand_int_range (random, 0, (gint32) winning->len));
      ssg_position_play (position, edge, NULL);
      ssg_record_push (record, edge);
    }
  return record;
}

/* A game on a generated board. The winner keeps its win with the chance @care, so that it changes
 * hands often, seldom or never. */
static SsgRecord *
play_long_game (SsgRules rules, guint32 size, double care, GRand *random)
{
  SsgRecipe recipe = { .kind = g_rand_boolean (random) ? SSG_KIND_PLANAR : SSG_KIND_RANDOM,
                       .size = size,
                       .class = g_rand_int_range (random, 0, 3),
                       .rules = rules,
                       .seed = g_rand_int (random) };
  g_autoptr (SsgBoard) board = NULL;

  if (g_rand_int_range (random, 0, 3) == 0)
    {
      recipe.kind = SSG_KIND_BRIDG_IT;
      recipe.size = (guint32) sqrt (size);
      recipe.class = SSG_ANY_CLASS;
    }
  else if (recipe.kind == SSG_KIND_RANDOM)
    {
      recipe.n_edges = size * g_rand_int_range (random, 15, 35) / 10;
      recipe.class = SSG_ANY_CLASS;
    }
  board = ssg_recipe_make (&recipe, NULL, NULL);
  return play_out (board, care, random);
}

/* Checks @judgements against a solve and a search for each position, and counts the faults. */
static void
compare_with_plain_review (const SsgRecord *record, const SsgLimits *limits,
                           const GArray *judgements, guint *counts)
{
  g_autoptr (SsgSearch) search = ssg_search_new ();
  SsgHint after = { .winner = SSG_SIDE_NONE };

  ssg_search_set_limits (search, limits);
  for (guint i = judgements->len + 1; i-- > 0;)
    {
      g_autoptr (SsgPosition) position = ssg_record_get_position (record, i);
      g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
      SsgHint before;

      ssg_review_assess (&before, position, verdict, SSG_SIDE_NONE, search, NULL, NULL);
      if (i < judgements->len)
        {
          SsgJudgement plain = ssg_review_judge (&before, &after);
          SsgJudgement found = g_array_index (judgements, SsgJudgement, i);

          ssg_require (found.fault == plain.fault && found.loss == plain.loss, "move %u of\n%s",
                       i + 1, ssg_sample_write (record));
          ssg_require (found.fault != SSG_FAULT_GAVE_AWAY
                           || ssg_edges_contain (verdict->winning_moves, found.better),
                       "the better move for move %u of\n%s", i + 1, ssg_sample_write (record));
          ssg_require (found.fault != SSG_FAULT_COST || found.better == plain.better,
                       "the cheaper move for move %u of\n%s", i + 1, ssg_sample_write (record));
          counts[found.fault]++;
          ssg_hint_narrow (&before, ssg_edges_get (record->moves, i), &after);
        }
      after = before;
    }
}

START_TEST (long_games_are_judged_as_by_a_solve_for_each_position)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  const SsgLimits limits = { .nodes = 100 };
  guint counts[3] = { 0 };

  for (guint game = 0; game < 9; game++)
    {
      g_autoptr (SsgRecord) record = play_long_game (_i, 16 + 5 * game, game % 3 / 3.0, random);
      g_autoptr (GArray) judgements = NULL;
      guint costs_from;

      record->cursor -= game % 2 * record->cursor / 4;
      judgements = ssg_review (record, &limits, &costs_from, NULL, NULL);
      ck_assert_uint_eq (judgements->len, record->cursor);
      ck_assert_uint_eq (costs_from, 0);
      compare_with_plain_review (record, &limits, judgements, counts);
    }
  ck_assert_uint_gt (counts[SSG_FAULT_GAVE_AWAY], 10);
  ck_assert (_i == SSG_RULES_CLASSIC || counts[SSG_FAULT_COST] > 10);
}
END_TEST

/* Returns how many wins were given away. */
static guint
check_winners (const SsgRecord *record)
{
  SsgBudget budget = ssg_budget_new (&(SsgLimits){ .nodes = 1 }, NULL);
  g_autoptr (GArray) outcomes = ssg_list_winners (record, &budget);
  guint count = 0;

  ck_assert_uint_eq (outcomes->len, record->cursor + 1);
  for (guint i = 0; i <= record->cursor; i++)
    {
      const SsgOutcome *outcome = &g_array_index (outcomes, SsgOutcome, i);
      g_autoptr (SsgPosition) position = ssg_record_get_position (record, i);
      g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
      gboolean is_given_away = i < record->cursor && outcome[1].winner != outcome->winner;

      ssg_require (
          outcome->winner == verdict->winner
              && (!is_given_away || ssg_edges_contain (verdict->winning_moves, outcome[1].better)),
          "after %u moves of\n%s", i, ssg_sample_write (record));
      count += is_given_away;
    }
  return count;
}

START_TEST (carried_forests_find_each_winner_and_a_better_move)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  guint count = 0;

  for (guint game = 0; game < 45; game++)
    {
      g_autoptr (SsgRecord) record =
          play_long_game (game % 4 == 0 ? SSG_RULES_WEIGHTED_FULL : SSG_RULES_CLASSIC,
                          10 + 3 * game, game % 5 / 4.0, random);

      count += check_winners (record);
    }
  ck_assert_uint_gt (count, 150);
}
END_TEST

START_TEST (with_many_terminals_each_winner_is_found_too)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  guint count = 0;

  for (guint game = 0; game < 30; game++)
    {
      const SsgRecipe recipe = { SSG_KIND_PLANAR, 10 + 3 * game, .class = (int) game % 3,
                                 .seed = game,
                                 .n_terminals = game % 2 == 0 ? 5 : SSG_ALL_TERMINALS };
      g_autoptr (SsgBoard) board = ssg_recipe_make (&recipe, NULL, NULL);
      g_autoptr (SsgRecord) record = play_out (board, game % 5 / 4.0, random);

      count += check_winners (record);
    }
  ck_assert_uint_gt (count, 30);
}
END_TEST

static gboolean
are_equal (const GArray *a, const GArray *b)
{
  return ssg_edges_count_common (a, b) == MAX (a->len, b->len);
}

START_TEST (a_refutation_is_the_best_line_and_needs_no_time_to_be_whole)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (SsgSearch) search = ssg_search_new ();
  const SsgLimits limits = { .nodes = 1 };
  guint n_mistakes = 0;

  while (n_mistakes < 8)
    {
      g_autoptr (SsgRecord) record = play_long_game (SSG_RULES_CLASSIC, 16, 0, random);
      g_autoptr (GArray) judgements = ssg_review (record, &limits, NULL, NULL, NULL);
      g_autoptr (GArray) careful = ssg_refute_mistakes (record, judgements, &limits);
      g_autoptr (GArray) quick =
          ssg_refute_mistakes (record, judgements, &(SsgLimits){ .seconds = G_MINDOUBLE });

      for (guint i = 0; i < record->cursor; i++)
        if (g_array_index (judgements, SsgJudgement, i).fault != SSG_FAULT_NONE)
          {
            g_autoptr (SsgPosition) position = ssg_record_get_position (record, i + 1);
            g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
            const GArray *hurried = g_array_index (quick, SsgRefutation, i).line;
            g_autoptr (GArray) best = NULL;
            SsgHint hint;

            ssg_hint_find (&hint, position, verdict, NULL, NULL, NULL);
            best = ssg_find_line (position, &hint, search, &limits, NULL, NULL);
            ck_assert (are_equal (g_array_index (careful, SsgRefutation, i).line, best));
            for (guint k = 0; k < hurried->len; k++)
              {
                g_autoptr (SsgVerdict) later = NULL;

                ck_assert (ssg_position_play (position, ssg_edges_get (hurried, k), NULL));
                later = ssg_verdict_new (position, NULL, NULL);
                ck_assert_int_eq (later->winner, verdict->winner);
              }
            ck_assert_int_eq (position->winner, verdict->winner);
            n_mistakes++;
          }
    }
}
END_TEST

START_TEST (without_time_a_weighted_game_gets_no_lines)
{
  g_autoptr (SsgRecord) record = ssg_sample_record (
      "rules weighted\nedge s t 1\nedge s t 2\nedge s t 3\nfirst cut\nmove cut 2\nmove short 3");
  g_autoptr (GArray) judgements =
      ssg_review (record, &(SsgLimits){ .nodes = 100 }, NULL, NULL, NULL);
  g_autoptr (GArray) refutations =
      ssg_refute_mistakes (record, judgements, &(SsgLimits){ .seconds = G_MINDOUBLE });

  ck_assert_int_eq (g_array_index (judgements, SsgJudgement, 0).fault, SSG_FAULT_COST);
  ck_assert_ptr_null (g_array_index (refutations, SsgRefutation, 0).line);
  ck_assert_uint_eq (g_array_index (refutations, SsgRefutation, 1).line->len, 0);
}
END_TEST

/* How far a review gets depends on the machine, but what it says of those moves does not. */
START_TEST (a_review_out_of_time_is_right_as_far_as_it_got)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (SsgRecord) record = play_long_game (SSG_RULES_CLASSIC, 200, 0.5, random);
  guint counts[3] = { 0 };

  for (guint step = 0; step < 8; step++)
    {
      const SsgLimits limits = { .seconds = step == 0 ? G_MINDOUBLE : 1e-4 * (1 << step) };
      g_autoptr (GArray) judgements = ssg_review (record, &limits, NULL, NULL, NULL);

      ck_assert_uint_le (judgements->len, step == 0 ? 0 : record->cursor);
      compare_with_plain_review (record, &limits, judgements, counts);
    }
}
END_TEST

START_TEST (a_review_can_be_cancelled)
{
  g_autoptr (SsgRecord) record = ssg_sample_record (WHEATSTONE "move short 1\n");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  ck_assert_ptr_null (ssg_review (record, &(SsgLimits){ .nodes = 1 }, NULL, cancellable, &error));
  ck_assert (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, review_finds_the_planted_mistakes_and_no_others, 0, SSG_N_RULES + 1);
  tcase_add_loop_test (tests, long_games_are_judged_as_by_a_solve_for_each_position, 0,
                       SSG_N_RULES);
  tcase_add_test (tests, with_many_terminals_each_winner_is_found_too);
  tcase_add_test (tests, carried_forests_find_each_winner_and_a_better_move);
  tcase_add_loop_test (tests, each_refutation_wins_by_force_at_the_best_cost, 0, SSG_N_RULES);
  tcase_add_test (tests, a_refutation_is_the_best_line_and_needs_no_time_to_be_whole);
  tcase_add_test (tests, without_time_a_weighted_game_gets_no_lines);
  tcase_add_test (tests, a_review_out_of_time_is_right_as_far_as_it_got);
  tcase_add_test (tests, a_review_can_be_cancelled);
}
