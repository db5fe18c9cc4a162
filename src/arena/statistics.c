/* A pair is won, drawn or lost with the chances w, d and l. We ask about the margin w − l, which
 * fixes the score (1 + margin) / 2 and so the Elo. How many pairs are drawn is unknown, and
 * matters: the more, the less the score varies. So for each margin that is in question, we take the
 * chances with that margin that explain the results best. Both the interval and the test come from
 * those. Unlike the variance of the sample, they stay sound when every pair so far has ended alike.
 *
 * Two players who never vary can repeat one pair for ever, and it proves no more than it did once.
 * So the results weigh only as much as there are different pairs. The repeats still count in the
 * shares of wins, draws and losses: to drop them would favour the outcomes that have many
 * different games, such as the rare blunders of a steady player.
 */
#include "arena/statistics.h"

#include <math.h>

#define Z_95 1.959964
#define N_HALVINGS 50

/* Fewer differences than this all have one sign more often than 1 time in 20, by chance. */
#define MIN_DIFFERENCES 6

typedef struct
{
  double win, draw, loss;
} Chances;

static double
count_different (SsgTally tally)
{
  return ssg_tally_count (tally) - tally.repeats;
}

static double
margin_from_elo (double elo)
{
  return tanh (elo * G_LN10 / 800);
}

static double
elo_from_margin (double margin)
{
  return CLAMP (atanh (margin) * 800 / G_LN10, -SSG_MAX_ELO, SSG_MAX_ELO);
}

/* With w = l + margin, the likelihood is greatest where its derivative in l vanishes. That is a
 * quadratic equation, whose larger root is the one at which no chance is negative. */
static Chances
fit_chances (SsgTally tally, double margin)
{
  double n = ssg_tally_count (tally), wins = tally.wins, losses = tally.losses;
  double b = (2 * n - wins + losses) * margin - wins - losses;
  double c = -losses * margin * (1 - margin);
  double loss = (sqrt (MAX (b * b - 8 * n * c, 0)) - b) / (4 * n);

  return (Chances){ loss + margin, 1 - 2 * loss - margin, loss };
}

/* Whether the results lie within Z_95 standard errors of what @margin predicts: Tango's score test.
 */
static gboolean
is_plausible (SsgTally tally, double margin)
{
  Chances chances = fit_chances (tally, margin);
  double miss = ((double) tally.wins - tally.losses) / ssg_tally_count (tally) - margin;

  return count_different (tally) * miss * miss
         <= Z_95 * Z_95 * (chances.win + chances.loss - margin * margin);
}

/* The plausible margin that lies furthest toward @outside, which is 1 or −1. */
static double
find_end (SsgTally tally, double outside)
{
  double inside = ((double) tally.wins - tally.losses) / ssg_tally_count (tally);

  for (guint i = 0; i < N_HALVINGS; i++)
    {
      double middle = (inside + outside) / 2;

      if (is_plausible (tally, middle))
        inside = middle;
      else
        outside = middle;
    }
  return inside;
}

SsgInterval
ssg_tally_get_elo (SsgTally self)
{
  double n = count_different (self), margin;

  if (n == 0)
    return (SsgInterval){ 0, -SSG_MAX_ELO, SSG_MAX_ELO };

  /* A perfect score would be infinite, so it counts as if one more pair had been drawn. */
  margin = CLAMP (((double) self.wins - self.losses) / ssg_tally_count (self), -n / (n + 1),
                  n / (n + 1));
  return (SsgInterval){ elo_from_margin (margin), elo_from_margin (find_end (self, -1)),
                        elo_from_margin (find_end (self, 1)) };
}

/* Wilson's interval holds all shares p for which the observed one lies within Z_95 standard errors,
 * sqrt (p (1 - p) / n). Its ends are the roots of that quadratic in p. */
SsgInterval
ssg_tally_get_share (SsgTally self)
{
  double n = count_different (self), z2 = Z_95 * Z_95;
  double p = (self.wins + self.draws / 2.0) / ssg_tally_count (self);
  double spread = Z_95 * sqrt (n * p * (1 - p) + z2 / 4);

  return (SsgInterval){ p, MAX ((n * p + z2 / 2 - spread) / (n + z2), 0),
                        MIN ((n * p + z2 / 2 + spread) / (n + z2), 1) };
}

static double
weigh (guint count, double chance)
{
  return count > 0 ? count * log (MAX (chance, G_MINDOUBLE)) : 0;
}

static double
get_log_likelihood (SsgTally tally, double elo)
{
  Chances chances = fit_chances (tally, margin_from_elo (elo));

  return weigh (tally.wins, chances.win) + weigh (tally.draws, chances.draw)
         + weigh (tally.losses, chances.loss);
}

double
ssg_sprt_get_llr (const SsgSprt *self, SsgTally tally)
{
  if (ssg_tally_count (tally) == 0)
    return 0;
  return (get_log_likelihood (tally, self->elo1) - get_log_likelihood (tally, self->elo0))
         * count_different (tally) / ssg_tally_count (tally);
}

SsgSprtResult
ssg_sprt_judge (const SsgSprt *self, SsgTally tally)
{
  double llr = ssg_sprt_get_llr (self, tally);

  if (fabs (llr) < SSG_SPRT_BOUND)
    return SSG_SPRT_UNDECIDED;
  return llr > 0 ? SSG_SPRT_H1 : SSG_SPRT_H0;
}

/* Between equal players each difference is as likely to have the other sign. Their sum then has the
 * mean 0, and the sum of their squares as its variance. For wins and losses this is McNemar's test.
 */
gboolean
ssg_differences_are_significant (const double *differences, guint count)
{
  double sum = 0, squares = 0;
  guint n_unequal = 0;

  for (guint i = 0; i < count; i++)
    {
      sum += differences[i];
      squares += differences[i] * differences[i];
      n_unequal += differences[i] != 0;
    }
  return n_unequal >= MIN_DIFFERENCES && sum * sum > Z_95 * Z_95 * squares;
}
