/* The weighted search on fair planar boards. docs/performance.md explains the tables. */
#include "bench/timing.h"
#include "boards/recipe.h"
#include "solver/move-costs.h"

#include <math.h>
#include <stdlib.h>

#define N_BOARDS 40
#define FIRST_SEED 101
#define WINDOW_SIZE 14

typedef struct
{
  SsgPosition *position;
  SsgVerdict *verdict;
  SsgSearch *search;
} Trial;

static Trial
trial_new (guint size, guint index, SsgRules rules)
{
  g_autoptr (SsgBoard) board =
      ssg_recipe_make (&(SsgRecipe){ SSG_KIND_PLANAR, size, .class = SSG_ANY_CLASS, .rules = rules,
                                     .seed = FIRST_SEED + index },
                       NULL, NULL);
  SsgPosition *position = ssg_position_new (board);

  return (Trial){ position, ssg_verdict_new (position, NULL, NULL), ssg_search_new () };
}

static void
trial_clear (Trial *self)
{
  ssg_search_free (self->search);
  ssg_verdict_free (self->verdict);
  ssg_position_free (self->position);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Trial, trial_clear)

static SsgHint
run (Trial *self, double seconds)
{
  SsgHint hint;

  ssg_search_set_limits (self->search, &(SsgLimits){ .seconds = seconds, .threads = 2 });
  ssg_hint_search (&hint, self->position, self->verdict, self->search, NULL, NULL, NULL);
  return hint;
}

/* Where the cost is not settled, the estimate is compared with the bound that is further from it.
 */
static void
report_reach (guint size, guint n_boards, double seconds)
{
  g_autoptr (GArray) times = ssg_times_new ();
  g_autoptr (GArray) ratios = ssg_times_new ();
  g_autoptr (GArray) errors = ssg_times_new ();
  guint n_settled = 0;

  for (guint i = 0; i < n_boards; i++)
    {
      g_auto (Trial) brief = trial_new (size, i, SSG_RULES_WEIGHTED_FULL);
      g_auto (Trial) trial = trial_new (size, i, SSG_RULES_WEIGHTED_FULL);
      double estimate = (double) run (&brief, 0.1).estimate;
      gint64 start = g_get_monotonic_time ();
      SsgHint hint = run (&trial, seconds);
      double ratio = (double) hint.upper / (double) hint.lower;
      double error = MAX (fabs (estimate / (double) hint.lower - 1),
                          fabs (estimate / (double) hint.upper - 1));

      ssg_times_add_since (times, start);
      g_array_append_val (ratios, ratio);
      g_array_append_val (errors, error);
      n_settled += hint.lower == hint.upper;
    }
  g_print ("%8u %7g %4u/%-3u %9.2f %11.2f %16.1f\n", size, seconds, n_settled, n_boards,
           ssg_times_median (times) / 1000, ssg_times_median (ratios),
           100 * ssg_times_median (errors));
}

static void
report_moves (SsgRules rules, SsgSide mover)
{
  g_autoptr (GArray) solves = ssg_times_new ();
  g_autoptr (GArray) all = ssg_times_new ();

  for (guint i = 0; i < N_BOARDS; i++)
    {
      g_auto (Trial) trial = trial_new (WINDOW_SIZE, i, rules);
      g_autoptr (GArray) costs = NULL;
      gint64 start;
      SsgHint hint;

      if (mover == SSG_SIDE_CUT)
        {
          ssg_position_play (trial.position, run (&trial, 10).edge, NULL);
          ssg_verdict_free (trial.verdict);
          trial.verdict = ssg_verdict_new (trial.position, NULL, NULL);
          ssg_search_free (trial.search);
          trial.search = ssg_search_new ();
        }

      start = g_get_monotonic_time ();
      hint = run (&trial, 10);
      ssg_times_add_since (solves, start);
      costs = ssg_move_costs_new (trial.position, trial.verdict, &hint);
      if (!ssg_move_costs_improve (costs, &hint, trial.position, trial.search,
                                   &(SsgLimits){ .seconds = 60, .threads = 2 }, NULL))
        g_error ("the moves of board %u were not settled", i);
      ssg_times_add_since (all, start);
    }
  g_print ("%-14s %-6s %10.0f %14.0f %11.0f\n", ssg_rules_keywords[rules], ssg_side_keywords[mover],
           ssg_times_median (solves), ssg_times_median (all), ssg_times_worst (all));
}

int
main (void)
{
  g_print ("%-14s %-6s %10s %14s %11s\n", "rules", "mover", "solve, ms", "all moves, ms",
           "slowest, ms");
  for (SsgRules rules = SSG_RULES_WEIGHTED; rules < SSG_N_RULES; rules++)
    for (SsgSide mover = 0; mover < SSG_SIDE_NONE; mover++)
      report_moves (rules, mover);

  g_print ("\n%8s %7s %8s %9s %11s %16s\n", "vertices", "seconds", "settled", "median s",
           "upper/lower", "error at 0.1 s, %");
  for (guint size = 18; size <= 24; size += 2)
    report_reach (size, N_BOARDS, 2);
  return EXIT_SUCCESS;
}
