/* What won, drawn and lost pairs say about the strength of a player. */
#pragma once

#include <glib.h>

/* No Elo figure lies further from 0. */
#define SSG_MAX_ELO 2400.0

typedef struct
{
  guint wins, draws, losses;
  guint repeats; /* how many of those pairs only repeat another */
} SsgTally;

/* A figure with its 95% confidence interval. */
typedef struct
{
  double value, low, high;
} SsgInterval;

static inline guint
ssg_tally_count (SsgTally self)
{
  return self.wins + self.draws + self.losses;
}

/* The share of the points, a draw counting half. The interval is Wilson's, which takes no credit
 * for draws. Needs at least one pair. */
SsgInterval ssg_tally_get_share (SsgTally self);

/* The lead in Elo. Draws narrow this interval. */
SsgInterval ssg_tally_get_elo (SsgTally self);

/* A sequential test of whether the lead is @elo0 or the higher @elo1. */
typedef struct
{
  double elo0, elo1;
} SsgSprt;

typedef enum
{
  SSG_SPRT_H0,
  SSG_SPRT_H1,
  SSG_SPRT_UNDECIDED
} SsgSprtResult;

/* Wald's bound for 5% errors each way: the logarithm of 95 / 5. */
#define SSG_SPRT_BOUND 2.9444389791664403

/* The log-likelihood ratio: positive where @tally speaks for elo1. */
double ssg_sprt_get_llr (const SsgSprt *self, SsgTally tally);
SsgSprtResult ssg_sprt_judge (const SsgSprt *self, SsgTally tally);

/* A paired test at 95%: whether two players differ, given how their results differ on each board.
 */
gboolean ssg_differences_are_significant (const double *differences, guint count);
