#include "puzzles/play-out.h"

#include "puzzles/answers.h"
#include "puzzles/themes.h"
#include "solver/classic/currents.h"

/* Of the first player's moves. The second shows that the first was understood, and the limit keeps
 * a large board from dragging. */
#define LEAST_MOVES 2
#define MOST_MOVES 6

SsgWeight
ssg_find_plain_cost (const SsgPosition *position, SsgSide side, GArray *pair)
{
  const SsgBoard *board = position->board;
  g_autofree guint8 *owners = g_memdup2 (position->owners, board->n_edges);
  g_autofree double *savings = g_new (double, board->n_edges);
  g_autoptr (GArray) best = NULL;

  if (ssg_position_is_over (position))
    return position->cost;
  if (side == SSG_SIDE_CUT)
    return ssg_paths_cheapest (board, owners, SSG_THROUGH_UNCUT, board->weights, NULL);

  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      SsgWeight cost = SSG_WEIGHT_INFINITE;

      owners[e] = SSG_SIDE_SHORT;
      if (ssg_position_is_legal (position, e))
        cost = ssg_paths_cheapest (board, owners, SSG_THROUGH_CLAIMED, board->weights, NULL);
      savings[e] = cost != SSG_WEIGHT_INFINITE ? (double) (board->total_weight - cost) : -1;
      owners[e] = position->owners[e];
    }
  best = ssg_currents_rank (savings, board->n_edges, 2);
  if (best->len < 2 || savings[ssg_edges_get (best, 1)] < 0)
    return SSG_WEIGHT_INFINITE;

  g_array_append_vals (pair, best->data, 2);
  return board->total_weight - (SsgWeight) savings[ssg_edges_get (best, 1)];
}

/* After a move of @side: whether it has a double threat, or else the best cost is on the board. */
static gboolean
is_plain (const SsgPosition *position, SsgSide side)
{
  gboolean is_weighted = ssg_rules_are_weighted (position->board->rules);
  g_autoptr (SsgAnswers) best = is_weighted ? ssg_answers_new (position, NULL) : NULL;
  g_autoptr (GArray) pairs = NULL;

  if (best != NULL && best->is_by_cost)
    {
      pairs = ssg_edges_new ();
      return ssg_find_plain_cost (position, side, pairs)
             == (side == SSG_SIDE_SHORT ? best->hint.lower : best->hint.upper);
    }

  pairs = ssg_theme_find_pairs (position, side);
  return pairs != NULL && pairs->len == 2;
}

guint
ssg_puzzle_find_end (const SsgRecord *record)
{
  g_autoptr (SsgPosition) position = ssg_position_new (record->board);

  for (guint i = 0; i < record->moves->len; i++)
    {
      guint n_own = i % 2 == 0 ? i / 2 + 1 : 0;

      ssg_position_play (position, ssg_edges_get (record->moves, i), NULL);
      if (ssg_position_is_over (position) || n_own == MOST_MOVES
          || (n_own >= LEAST_MOVES && is_plain (position, record->board->first)))
        return i + 1;
    }
  return 0;
}
