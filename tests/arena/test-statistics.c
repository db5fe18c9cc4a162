#include "arena/statistics.h"
#include "support/check-main.h"

#include <math.h>

/* A player whose true lead is @elo, and who draws this share of its pairs. */
typedef struct
{
  double elo, draws;
} Truth;

static double
get_score (double elo)
{
  return 1 / (1 + pow (10, -elo / 400));
}

static void
add_pair (SsgTally *tally, double score, double draws, GRand *random)
{
  double luck = g_rand_double (random);

  if (luck < draws)
    tally->draws++;
  else if (luck < score + draws / 2)
    tally->wins++;
  else
    tally->losses++;
}

static const Truth truths[] = { { 0, 0 },   { 150, 0 },  { 0, 0.5 },  { -100, 0.5 },
                                { 0, 0.9 }, { 20, 0.9 }, { 400, 0.1 } };

START_TEST (the_interval_covers_the_truth_19_times_in_20)
{
  static const guint lengths[] = { 20, 100, 400 };
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  Truth truth = truths[_i];
  double score = get_score (truth.elo);

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      guint n_covered = 0;

      for (guint trial = 0; trial < 2000; trial++)
        {
          SsgTally tally = { 0 };
          SsgInterval elo;

          while (ssg_tally_count (tally) < lengths[i])
            add_pair (&tally, score, truth.draws, random);
          elo = ssg_tally_get_elo (tally);
          n_covered += elo.low <= truth.elo && truth.elo <= elo.high;
        }

      /* A short match has so few possible results that its interval may err on the safe side. */
      ck_assert_msg (n_covered >= 1860 && (n_covered <= 1940 || lengths[i] == 20),
                     "%u pairs: %u of 2000", lengths[i], n_covered);
    }
}
END_TEST

START_TEST (the_sequential_test_keeps_its_error_rates)
{
  static const double draws[] = { 0, 0.5, 0.9 };
  const SsgSprt sprt = { 0, _i < 2 ? 50 : 15 };
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);

  for (SsgSprtResult truth = SSG_SPRT_H0; truth <= SSG_SPRT_H1; truth++)
    {
      double score = get_score (truth == SSG_SPRT_H0 ? sprt.elo0 : sprt.elo1);
      guint n_errors = 0;

      for (guint trial = 0; trial < 2000; trial++)
        {
          SsgTally tally = { 0 };

          while (ssg_sprt_judge (&sprt, tally) == SSG_SPRT_UNDECIDED)
            add_pair (&tally, score, draws[_i], random);
          n_errors += ssg_sprt_judge (&sprt, tally) != truth;
        }
      ck_assert_msg (n_errors >= 40 && n_errors <= 125, "h%d: %u errors in 2000", truth, n_errors);
    }
}
END_TEST

/* The greatest likelihood with the score of @elo, by trying many shares of draws. */
static double
search_likelihood (SsgTally tally, double elo)
{
  double score = get_score (elo), best = -INFINITY;

  for (guint step = 0; step <= 20000; step++)
    {
      double half = MIN (score, 1 - score) * step / 20000;

      best = MAX (best, pow (score - half, tally.wins) * pow (2 * half, tally.draws)
                            * pow (1 - score - half, tally.losses));
    }
  return best;
}

START_TEST (every_short_match_has_sound_figures)
{
  const SsgSprt sprt = { -30, 80 };

  for (guint i = 0; i < 5 * 5 * 5; i++)
    {
      SsgTally tally = { i % 5, i / 5 % 5, i / 25, 0 };
      SsgInterval elo = ssg_tally_get_elo (tally);
      SsgInterval other =
          ssg_tally_get_elo ((SsgTally){ tally.losses, tally.draws, tally.wins, 0 });

      ck_assert (-SSG_MAX_ELO <= elo.low && elo.low < elo.value && elo.value < elo.high);
      ck_assert_double_eq_tol (elo.high, -other.low, 1e-3);
      ck_assert_double_eq_tol (
          ssg_sprt_get_llr (&sprt, tally),
          log (search_likelihood (tally, sprt.elo1) / search_likelihood (tally, sprt.elo0)), 1e-4);
    }
}
END_TEST

/* Newcombe (1998) gives Wilson's interval for 81 of 263 as 0.2553 to 0.3662. */
START_TEST (only_draws_make_the_interval_narrower_than_wilsons)
{
  SsgInterval share = ssg_tally_get_share ((SsgTally){ 80, 2, 181, 0 });
  SsgInterval elo = ssg_tally_get_elo ((SsgTally){ 81, 0, 182, 0 });

  ck_assert_double_eq_tol (share.low, 0.2553, 1e-4);
  ck_assert_double_eq_tol (share.high, 0.3662, 1e-4);
  ck_assert_double_eq_tol (get_score (elo.low), 0.2553, 1e-4);
  ck_assert_double_eq_tol (get_score (elo.high), 0.3662, 1e-4);
  ck_assert_double_eq_tol (ssg_tally_get_elo ((SsgTally){ 0, 100, 0, 0 }).high, 12.9, 0.1);
}
END_TEST

START_TEST (repeats_keep_the_score_and_add_no_evidence)
{
  const SsgTally once = { 6, 3, 1, 0 }, often = { 60, 30, 10, 90 };
  const SsgSprt sprt = { 0, 20 };

  ck_assert_double_eq_tol (ssg_tally_get_elo (often).value, ssg_tally_get_elo (once).value, 1e-6);
  ck_assert_double_eq_tol (ssg_tally_get_elo (often).low, ssg_tally_get_elo (once).low, 1e-6);
  ck_assert_double_eq_tol (ssg_tally_get_share (often).high, ssg_tally_get_share (once).high, 1e-9);
  ck_assert_double_eq_tol (ssg_sprt_get_llr (&sprt, often), ssg_sprt_get_llr (&sprt, once), 1e-9);
}
END_TEST

/* Costs differ a little on most boards, and now and then by a whole connection. */
START_TEST (the_paired_test_errs_one_time_in_twenty_at_most)
{
  static const guint counts[] = { 4, 10, 50 };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint n_false = 0, n_true = 0;

  for (guint round = 0; round < 4000; round++)
    {
      double equal[50], apart[50];

      for (guint i = 0; i < counts[_i]; i++)
        {
          apart[i] = g_rand_double_range (random, -1, 1) + 1;
          equal[i] = (apart[i] - 1) * (g_rand_int_range (random, 0, 10) == 0 ? 100 : 1);
        }
      n_false += ssg_differences_are_significant (equal, counts[_i]);
      n_true += ssg_differences_are_significant (apart, counts[_i]);
    }
  ck_assert_uint_le (n_false, 200);
  ck_assert (_i == 0 ? n_true == 0 : n_true > 3900);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_paired_test_errs_one_time_in_twenty_at_most, 0, 3);
  tcase_add_test (tests, repeats_keep_the_score_and_add_no_evidence);
  tcase_add_loop_test (tests, the_interval_covers_the_truth_19_times_in_20, 0,
                       G_N_ELEMENTS (truths));
  tcase_add_loop_test (tests, the_sequential_test_keeps_its_error_rates, 0, 3);
  tcase_add_test (tests, every_short_match_has_sound_figures);
  tcase_add_test (tests, only_draws_make_the_interval_narrower_than_wilsons);
}
