#include "arena/standings.h"

#include "arena/statistics.h"

#include <math.h>

/* Losses that differ by less than this share differ only by rounding. */
#define ROUNDING 1e-12

/* Where best play's cost is not known exactly, the middle of its bounds stands in. The ranks do not
 * depend on that, since it is the same for all teams, and it cancels between the two sides. */
double
ssg_match_game_get_loss (const SsgMatchGame *game, SsgSide side)
{
  const SsgBoard *board = game->record->board;
  gboolean has_cost = ssg_rules_are_weighted (board->rules) && board->total_weight > 0;
  SsgWeight most = has_cost ? board->total_weight : SSG_WEIGHT_ONE;
  SsgWeight best = has_cost ? (MIN (game->lower, most) + MIN (game->upper, most)) / 2 : 0;
  SsgWeight excess = MIN (game->cost, most) - (game->should_win == SSG_SIDE_CUT ? most : best);

  if (ssg_match_game_get_fault (game, side) != NULL)
    return 2.0 * (double) most / SSG_WEIGHT_ONE;
  return (double) (side == SSG_SIDE_SHORT ? excess : -excess) / SSG_WEIGHT_ONE;
}

static double
subtract (double a, double b)
{
  return fabs (a - b) > ROUNDING * MAX (fabs (a), 1) ? a - b : 0;
}

static int
compare (gconstpointer a, gconstpointer b)
{
  double difference = subtract (((const SsgStanding *) a)->loss, ((const SsgStanding *) b)->loss);

  return (difference > 0) - (difference < 0);
}

void
ssg_standings_rank (GArray *standings, guint n_boards)
{
  SsgStanding *rows = (SsgStanding *) standings->data;
  g_autofree double *differences = g_new (double, n_boards);

  for (guint i = 0; i < standings->len; i++)
    {
      double sum = 0;

      for (guint board = 0; board < n_boards; board++)
        sum += rows[i].losses[board];
      rows[i].loss = sum / n_boards;
      rows[i].best_rank = 1;
      rows[i].worst_rank = standings->len;
    }
  g_array_sort (standings, compare);

  for (guint i = 0; i < standings->len; i++)
    {
      rows[i].rank = i > 0 && compare (&rows[i - 1], &rows[i]) == 0 ? rows[i - 1].rank : i + 1;
      for (guint better = 0; better < i; better++)
        {
          for (guint board = 0; board < n_boards; board++)
            differences[board] = subtract (rows[i].losses[board], rows[better].losses[board]);
          if (ssg_differences_are_significant (differences, n_boards))
            {
              rows[i].best_rank++;
              rows[better].worst_rank--;
            }
        }
    }
}
