/* A search takes far longer the nearer its limit is to the true cost. So three kinds take turns.
 * Short's lower the upper bound step by step, and Cut's raise the lower one. Those at the guess are
 * the hardest, but a few of them settle the cost, so they get most of the time wherever that is
 * within reach.
 *
 * The turns grow. A search that does not end within its turn is begun again, and finds most of its
 * work in the table. */
#include "solver/weighted/squeeze.h"

#include <math.h>

#define FIRST_TURN 4000
#define TURN_GROWTH 1.5
#define MIN_TURN_FOR_THREADS 2000

#define FIRST_STEP 0.15
#define STEP_GROWTH 1.3
#define STEP_SHRINKAGE 0.7
#define LONGEST_STEP 0.6

/* Short's proofs are several times quicker than Cut's, so the limit at the guess leans upward, and
 * the last steps come from above. These are shares of the guess. */
#define LEAN 0.04
#define CLEARANCE 0.05 /* from the lower bound */
#define LAST_STEPS 0.03

/* The cost is within reach if the budget is more than this share of what it usually takes. */
#define LEAST_SHARE 0.1
#define GUESS_SHARE 0.9

SsgSqueeze
ssg_squeeze_start (SsgBounds *bounds)
{
  return (SsgSqueeze){ bounds, FIRST_TURN, 0, { FIRST_STEP, FIRST_STEP } };
}

double
ssg_squeeze_foresee (const SsgTightGraph *graph)
{
  return 150000 * pow (1.9, (double) graph->n_vertices - 22);
}

/* From the lower bound to just below the upper. @side is SSG_SIDE_NONE for a search at the guess.
 */
static SsgWeight
choose_limit (const SsgSqueeze *self, SsgSide side, double guess)
{
  SsgWeight lower = self->bounds->lower, top = self->bounds->upper - 1;
  SsgWeight clearance = (SsgWeight) (CLEARANCE * guess);
  SsgWeight from = side == SSG_SIDE_SHORT ? top : lower, aim;

  if (side == SSG_SIDE_NONE)
    {
      aim = MAX ((SsgWeight) ((1 + LEAN) * guess), lower + clearance);
      return (double) (top - aim) < LAST_STEPS * guess ? top : aim;
    }
  clearance = MIN (clearance, (top - lower) / 2);
  aim = CLAMP ((SsgWeight) guess, lower + clearance, top - clearance);
  return CLAMP (from + (SsgWeight) (self->steps[side] * (double) (aim - from)), lower, top);
}

static void
take_turn (SsgSqueeze *self, SsgGraphSearch search, SsgSide side, double guess, double share,
           SsgBudget *budget, SsgCounts *counts)
{
  SsgBudget turn = { budget->deadline,
                     MIN ((gint64) (share * (double) self->turn), budget->nodes - budget->spent), 0,
                     budget->cancellable };
  double step = side != SSG_SIDE_NONE ? self->steps[side] : 0;
  guint n_answers = 0;

  search.is_near = side == SSG_SIDE_NONE;
  if (!search.is_near)
    search.moves = NULL;
  if (turn.nodes < MIN_TURN_FOR_THREADS)
    search.n_threads = 1;
  while (self->bounds->lower < self->bounds->upper && ssg_budget_spend (&turn, 0))
    {
      SsgWeight limit = choose_limit (self, side, guess);
      SsgEdge move = SSG_NONE;
      SsgWeight answer = ssg_graph_search_run (&search, limit, &turn, counts, &move);
      SsgSide winner;

      if (answer < 0)
        break;
      winner = answer <= limit ? SSG_SIDE_SHORT : SSG_SIDE_CUT;
      ssg_bounds_note (self->bounds, search.graph->mover, winner, answer, move);
      if (winner == search.graph->mover && search.moves != NULL)
        ssg_bounds_prefer (self->bounds, move);
      n_answers++;
    }

  self->spent += turn.spent;
  if (ssg_budget_spend (budget, turn.spent) && side != SSG_SIDE_NONE && n_answers != 1)
    self->steps[side] = MIN (step * (n_answers == 0 ? STEP_SHRINKAGE : STEP_GROWTH), LONGEST_STEP);
}

void
ssg_squeeze_run (SsgSqueeze *self, SsgGraphSearch search, double guess, gsize memory,
                 SsgBudget *budget, SsgCounts *counts)
{
  double at_guess = (double) self->spent + ssg_budget_count_nodes (budget, search.n_threads)
                            > LEAST_SHARE * ssg_squeeze_foresee (search.graph)
                        ? GUESS_SHARE
                        : 0;

  while (self->bounds->lower < self->bounds->upper && ssg_budget_spend (budget, 0))
    {
      ssg_tight_table_grow (search.table, self->turn, memory, budget);
      for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
        take_turn (self, search, side, guess, (1 - at_guess) / 2, budget, counts);
      take_turn (self, search, SSG_SIDE_NONE, guess, at_guess, budget, counts);
      if (ssg_budget_spend (budget, 0))
        self->turn = (gint64) (TURN_GROWTH * (double) self->turn);
    }
}
