#include "puzzles/only-move.h"

#include "solver/classic/verdict.h"
#include "solver/proof/prover.h"
#include "support/brute.h"

#define MAX_FREE_FOR_CLASSIC_BRUTE 12
#define MARGIN (2 * SSG_WEIGHT_ONE)

static SsgEdge
search_all (const SsgPosition *position, const GArray *moves)
{
  g_autoptr (SsgBrute) brute = ssg_brute_new (position);
  SsgWeight best = ssg_brute_value (brute, position, position->to_move);
  SsgEdge answer = SSG_NONE;
  guint n_near = 0;

  for (guint i = 0; i < moves->len; i++)
    {
      SsgWeight value = ssg_brute_value_after (brute, position, ssg_edges_get (moves, i));

      if (ABS (value - best) < MARGIN)
        {
          answer = ssg_edges_get (moves, i);
          n_near++;
        }
    }
  return n_near == 1 ? answer : SSG_NONE;
}

/* The winner by a proof that the checker accepts, or SSG_SIDE_NONE. The solver only suggests. */
static SsgSide
prove_winner (const SsgPosition *position)
{
  g_autoptr (SsgProof) proof = NULL;
  g_autoptr (SsgVerdict) verdict = NULL;
  g_autoptr (SsgPosition) after = NULL;

  if (ssg_position_is_over (position))
    return position->winner;
  proof = ssg_prove (position, NULL, NULL);
  if (proof != NULL)
    return ssg_proof_check (proof, position) ? proof->owner : SSG_SIDE_NONE;

  verdict = ssg_verdict_new (position, NULL, NULL);
  after = ssg_position_new_child (position, ssg_edges_get (verdict->winning_moves, 0));
  return prove_winner (after) == position->to_move ? position->to_move : SSG_SIDE_NONE;
}

static SsgEdge
prove_all (const SsgPosition *position, const GArray *moves)
{
  SsgEdge answer = SSG_NONE;
  guint n_lost = 0;

  for (guint i = 0; i < moves->len; i++)
    {
      g_autoptr (SsgPosition) after = ssg_position_new_child (position, ssg_edges_get (moves, i));
      SsgSide winner = prove_winner (after);

      if (winner == position->to_move)
        answer = ssg_edges_get (moves, i);
      n_lost += winner == ssg_side_other (position->to_move);
    }
  return n_lost + 1 == moves->len ? answer : SSG_NONE;
}

SsgEdge
ssg_find_only_move (SsgBoard *puzzle)
{
  g_autoptr (SsgPosition) position = ssg_position_new (puzzle);
  g_autoptr (GArray) moves = ssg_position_list_moves (position);

  if (ssg_rules_are_weighted (puzzle->rules) || moves->len <= MAX_FREE_FOR_CLASSIC_BRUTE)
    return search_all (position, moves);
  return prove_all (position, moves);
}
