/* Only the winner can change who wins, so the one question after its move is whether it wins as the
 * second player. Where the game is close, carried forests answer that move by move. Where it is
 * not, one solve leaps over many moves: a side that wins when the opponent makes all its moves
 * among them, and it makes none, wins in each position on the way.
 *
 * Carried forests follow one pair of terminals. With more, the worst pair changes from move to
 * move, so where the game is close each of the winner's moves takes a solve. */
#include "solver/classic/winners.h"

#include "solver/classic/stretch.h"
#include "solver/classic/verdict.h"

/* The first stretch is short, so that a little time judges some moves even on a huge board. They
 * then double, up to one more move for every so many edges of the board. */
#define FIRST_STRETCH 16
#define EDGES_PER_MOVE 64

static guint
count_moves (const GArray *outcomes)
{
  return outcomes->len - 1;
}

static SsgSide
get_winner (const GArray *outcomes)
{
  return g_array_index (outcomes, SsgOutcome, outcomes->len - 1).winner;
}

static void
add (GArray *outcomes, SsgSide winner, SsgEdge better)
{
  SsgOutcome outcome = { winner, better };

  g_array_append_val (outcomes, outcome);
}

/* Returns FALSE if cancelled. */
static gboolean
find_class (const SsgBoard *board, const guint8 *owners, SsgClass *class, SsgBudget *budget)
{
  g_autoptr (SsgGraph) graph = ssg_graph_new_from_owners (board, owners);
  g_autoptr (SsgForests) solved = ssg_lehman_solve (graph, budget->cancellable, NULL);

  if (solved == NULL)
    return FALSE;

  *class = ssg_lehman_get_class (solved);
  return TRUE;
}

static gboolean
leap (const SsgRecord *record, guint length, GArray *outcomes, SsgBudget *budget)
{
  guint first = count_moves (outcomes), end = MIN (first + length, record->cursor);
  g_autofree guint8 *owners = g_memdup2 (record->board->setup, record->board->n_edges);
  SsgSide winner = get_winner (outcomes);
  SsgClass class;

  for (guint i = 0; i < end; i++)
    if (i < first || ssg_record_get_mover (record, i) != winner)
      owners[ssg_edges_get (record->moves, i)] = ssg_record_get_mover (record, i);
  if (!find_class (record->board, owners, &class, budget) || class != ssg_class_of_side (winner))
    return FALSE;

  while (count_moves (outcomes) < end)
    add (outcomes, winner, SSG_NONE);
  return TRUE;
}

/* @position is the one after @n_moves of @record, of which the winner made the last. */
static SsgOutcome
solve_after (const SsgRecord *record, guint n_moves, const SsgPosition *position)
{
  SsgSide mover = ssg_record_get_mover (record, n_moves - 1);
  g_autoptr (SsgGraph) graph = ssg_graph_new (position);
  g_autoptr (SsgPosition) before = NULL;
  g_autoptr (SsgVerdict) verdict = NULL;

  if (ssg_lehman_classify (graph) == ssg_class_of_side (mover))
    return (SsgOutcome){ mover, SSG_NONE };

  before = ssg_record_get_position (record, n_moves - 1);
  verdict = ssg_verdict_new (before, NULL, NULL);
  return (SsgOutcome){ ssg_side_other (mover), ssg_edges_get (verdict->winning_moves, 0) };
}

/* Both return whether the winner stayed the same throughout. */
static gboolean
walk_by_solves (const SsgRecord *record, guint length, GArray *outcomes, SsgBudget *budget)
{
  guint first = count_moves (outcomes), end = MIN (first + length, record->cursor);
  g_autoptr (SsgPosition) position = ssg_record_get_position (record, first);
  gboolean is_steady = TRUE;

  for (guint i = first; i < end && ssg_budget_spend (budget, 0); i++)
    {
      SsgOutcome outcome = { get_winner (outcomes), SSG_NONE };

      ssg_position_take (position, ssg_edges_get (record->moves, i), NULL);
      if (ssg_record_get_mover (record, i) == outcome.winner)
        outcome = solve_after (record, i + 1, position);
      is_steady &= outcome.better == SSG_NONE;
      g_array_append_val (outcomes, outcome);
    }
  return is_steady;
}

static gboolean
walk (const SsgRecord *record, guint length, GArray *outcomes, SsgBudget *budget)
{
  guint first = count_moves (outcomes), end = MIN (first + length, record->cursor);
  g_autoptr (SsgPosition) position = ssg_record_get_position (record, first);
  g_autoptr (SsgStretch) stretch = ssg_stretch_new (
      position, &g_array_index (record->moves, SsgEdge, first), end - first, budget);
  gboolean is_steady = TRUE;

  for (guint i = first; stretch != NULL && i < end && ssg_budget_spend (budget, 0); i++)
    {
      SsgSide winner = get_winner (outcomes);

      ssg_stretch_play (stretch);
      if (ssg_record_get_mover (record, i) != winner
          || ssg_stretch_wins_as_second (stretch, winner))
        add (outcomes, winner, SSG_NONE);
      else
        {
          add (outcomes, ssg_side_other (winner), ssg_stretch_find_better (stretch));
          is_steady = FALSE;
        }
    }
  return is_steady;
}

GArray *
ssg_list_winners (const SsgRecord *record, SsgBudget *budget)
{
  GArray *outcomes = g_array_new (FALSE, FALSE, sizeof (SsgOutcome));
  guint longest = FIRST_STRETCH + record->board->n_edges / EDGES_PER_MOVE;
  guint stretch = FIRST_STRETCH, reach = 0;
  SsgClass class;

  if (!find_class (record->board, record->board->setup, &class, budget))
    return outcomes;

  /* A leap that succeeds doubles the next, and one shorter than a stretch is not worth a solve. */
  add (outcomes, ssg_class_get_winner (class, record->board->first), SSG_NONE);
  while (count_moves (outcomes) < record->cursor && ssg_budget_spend (budget, 0))
    if (reach < stretch)
      {
        gboolean is_steady = (record->board->n_terminals == 2 ? walk : walk_by_solves) (
            record, stretch, outcomes, budget);

        stretch = MIN (2 * stretch, longest);
        reach = is_steady ? stretch : 0;
      }
    else if (leap (record, reach, outcomes, budget))
      reach *= 2;
    else
      reach /= 2;
  return outcomes;
}
