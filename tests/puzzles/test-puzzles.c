#include "core/draft.h"
#include "players/levels.h"
#include "puzzles/fingerprint.h"
#include "puzzles/only-move.h"
#include "puzzles/puzzle.h"
#include "support/check-main.h"
#include "support/samples.h"

static SsgBoard *
make_checked (guint wanted, SsgRules rules, guint32 seed)
{
  SsgBoard *puzzle = ssg_puzzle_new (&(SsgPuzzleWish){ wanted, rules, .seed = seed }, NULL, NULL);

  ck_assert_int_eq (puzzle->rules, rules);
  ck_assert_uint_ne (ssg_find_only_move (puzzle), SSG_NONE);
  ck_assert_int_le (ABS ((int) ssg_puzzle_rate (puzzle, NULL) - (int) wanted), 100);
  return puzzle;
}

static guint
rate_text (const char *text)
{
  g_autoptr (SsgRecord) record = ssg_sample_record (text);

  return ssg_puzzle_rate (record->board, NULL);
}

START_TEST (a_puzzle_has_one_answer_and_its_rating)
{
  guint sides = 0;

  for (guint32 seed = 0; seed < 3; seed++)
    {
      g_autoptr (SsgBoard) puzzle = make_checked (700 + 100 * seed, _i, seed + 1);

      sides |= 1u << puzzle->first;
    }
  ck_assert_uint_eq (sides, 3);
}
END_TEST

START_TEST (a_puzzle_with_houses_needs_them)
{
  guint64 fingerprints[6];
  guint sides = 0;

  for (guint32 seed = 0; seed < G_N_ELEMENTS (fingerprints); seed++)
    {
      const SsgPuzzleWish wish = { 900 + 50 * seed, .seed = seed, .n_terminals = _i };
      g_autoptr (SsgBoard) puzzle = ssg_puzzle_new (&wish, NULL, NULL);
      g_autoptr (SsgBoard) bare = ssg_board_new_with_terminals (puzzle, puzzle->terminals, 2, NULL);

      ck_assert_uint_eq (puzzle->n_terminals, _i);
      ck_assert_uint_ne (ssg_find_only_move (puzzle), SSG_NONE);
      ck_assert_uint_eq (ssg_find_only_move (bare), SSG_NONE);
      ck_assert_int_le (ABS ((int) ssg_puzzle_rate (puzzle, NULL) - (int) wish.rating), 200);
      sides |= 1u << puzzle->first;
      fingerprints[seed] = ssg_puzzle_fingerprint (puzzle);
      for (guint32 earlier = 0; earlier < seed; earlier++)
        ck_assert_uint_ne (fingerprints[earlier], fingerprints[seed]);
    }
  ck_assert_uint_eq (sides, 3);
}
END_TEST

START_TEST (a_puzzle_refuses_terminals_that_it_cannot_have)
{
  const SsgRecipe recipe = { .kind = SSG_KIND_PUZZLE,
                             .size = 1,
                             .class = SSG_ANY_CLASS,
                             .rules = _i == 0 ? SSG_RULES_WEIGHTED : SSG_RULES_CLASSIC,
                             .n_terminals = _i == 0 ? 3 : SSG_ALL_TERMINALS };
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (ssg_puzzle_or_board_make (&recipe, NULL, &error));
  ssg_assert_contains (error->message, _i == 0 ? "weighted rules need" : "at most 5 terminals");
}
END_TEST

static guint
count_solved (SsgBoard *puzzle, SsgLevel level)
{
  g_autoptr (SsgPosition) position = ssg_position_new (puzzle);
  g_autoptr (SsgPlayer) player = ssg_player_new (level, 1);
  SsgEdge answer = ssg_find_only_move (puzzle);
  guint count = 0;

  for (guint i = 0; i < 50; i++)
    count += ssg_player_choose (player, position, NULL, NULL) == answer;
  return count;
}

START_TEST (the_week_gets_harder)
{
  guint before = 0, solved[7];
  GDate day = { 0 };

  g_date_set_dmy (&day, 28, G_DATE_DECEMBER, 2026);
  for (guint i = 0; i < 7; i++, g_date_add_days (&day, 1))
    {
      g_autoptr (SsgBoard) puzzle = ssg_puzzle_new_daily (&day, NULL, NULL);
      guint rating = ssg_puzzle_rate (puzzle, NULL);

      ck_assert_uint_ne (ssg_find_only_move (puzzle), SSG_NONE);
      ck_assert_uint_gt (rating, before);
      ssg_assert_contains (puzzle->title, i < 4 ? "2026-12-" : "2027-01-0");
      solved[i] = count_solved (puzzle, SSG_LEVEL_AMATEUR);
      before = rating;
    }
  ck_assert_uint_gt (solved[0], 25);
  ck_assert_uint_lt (solved[6], 25);
}
END_TEST

START_TEST (any_position_has_a_rating)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);

  for (guint i = 0; i < 40; i++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_close_position (random, 9, _i);
      g_autofree char *text = ssg_sample_describe (position);
      guint rating = rate_text (text);

      ssg_require (rating >= SSG_LOWEST_RATING && rating <= SSG_HIGHEST_RATING, "%s", text);
      ssg_require (rating == rate_text (text), "the rating changes: %s", text);
    }
}
END_TEST

START_TEST (a_position_without_a_choice_is_easiest)
{
  ck_assert_uint_eq (rate_text ("edge s t\nedge s t"), SSG_LOWEST_RATING);
  ck_assert_uint_eq (rate_text ("edge s a\nedge a t"), SSG_LOWEST_RATING);
  ck_assert_uint_eq (rate_text ("edge s a\nedge b t"), SSG_LOWEST_RATING);
}
END_TEST

START_TEST (making_a_puzzle_can_be_cancelled)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (SsgPosition) position = ssg_sample_position ("rules weighted\n" WHEATSTONE);
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  ck_assert_ptr_null (ssg_puzzle_new (&(SsgPuzzleWish){ .rating = 900 }, cancellable, &error));
  ck_assert (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
  ck_assert_uint_ge (ssg_puzzle_rate (position->board, cancellable), SSG_LOWEST_RATING);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_puzzle_has_one_answer_and_its_rating, 0, SSG_N_RULES);
  tcase_add_loop_test (tests, a_puzzle_with_houses_needs_them, 3, SSG_MOST_PUZZLE_TERMINALS + 1);
  tcase_add_loop_test (tests, a_puzzle_refuses_terminals_that_it_cannot_have, 0, 2);
  tcase_add_test (tests, the_week_gets_harder);
  tcase_add_loop_test (tests, any_position_has_a_rating, 0, SSG_N_RULES);
  tcase_add_test (tests, a_position_without_a_choice_is_easiest);
  tcase_add_test (tests, making_a_puzzle_can_be_cancelled);
}
