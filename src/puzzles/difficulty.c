/* A move is hard to find if the currents point elsewhere, and hard to trust if its reason is large
 * and the tempting move fails late. Each of these earns points. Nothing here calls libm, so a
 * rating is the same on every machine. */
#include "puzzles/difficulty.h"

#include "solver/classic/currents.h"
#include "solver/classic/tiebreak.h"
#include "solver/explain/reason.h"

#define BASE_POINTS 250

/* The currents that follow weights differ far more, so being far down them counts for less. */
#define POINTS_FOR_HALVING 320
#define POINTS_FOR_HALVING_BY_COST 200
#define MAX_HALVINGS 8
#define POINTS_FOR_DECOY 90

#define POINTS_FOR_REPLY 45
#define MAX_REPLIES 16
#define POINTS_FOR_REASON_EDGE 65
#define MAX_REASON_EDGES 14
#define POINTS_FOR_COST_EDGE 60
#define MAX_COST_EDGES 20

/* How strongly each edge of the board draws the eye: its current, as a share of the largest. */
static double *
find_appeal (const SsgPosition *position, gboolean by_cost, GCancellable *cancellable)
{
  const SsgBoard *board = position->board;
  g_autoptr (SsgGraph) graph =
      by_cost ? ssg_graph_new_uncontracted (board, position->owners) : ssg_graph_new (position);
  g_autofree double *currents =
      by_cost ? ssg_currents_follow_weights (graph, position, SSG_CURRENTS_QUICK, cancellable)
              : ssg_currents_find_drops (graph, SSG_CURRENTS_QUICK, cancellable);
  double *appeal = g_new0 (double, board->n_edges);
  double largest = G_MINFLOAT;

  for (SsgEdge e = 0; e < graph->n_edges; e++)
    largest = MAX (largest, currents[e]);
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    appeal[graph->origin[e]] = currents[e] / largest;
  return appeal;
}

/* The most appealing legal move among those that are @listed in @moves, or that are not. */
static SsgEdge
find_favourite (const SsgPosition *position, const double *appeal, const GArray *moves,
                gboolean listed)
{
  SsgEdge best = SSG_NONE;

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    if (ssg_position_is_legal (position, e) && ssg_edges_contain (moves, e) == listed
        && (best == SSG_NONE || appeal[e] > appeal[best]))
      best = e;
  return best;
}

/* Picture a player who draws a move with odds of its appeal to the fifth power. This is how often
 * certainty must be halved to give that player's chance of a right move: a logarithm, made of
 * straight pieces. */
static double
count_halvings (const SsgBoard *board, const double *appeal, const GArray *right)
{
  double all = 0, good = 0;
  guint halvings = 0;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      double square = appeal[e] * appeal[e], odds = square * square * appeal[e];

      all += odds;
      if (ssg_edges_contain (right, e))
        good += odds;
    }
  if (all >= good * (1u << MAX_HALVINGS))
    return MAX_HALVINGS;
  for (; all >= 2 * good; halvings++)
    all /= 2;
  return halvings + all / good - 1;
}

/* The moves that appeal more than the @answer. */
static guint
count_decoys (const SsgBoard *board, const double *appeal, SsgEdge answer)
{
  guint count = 0;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    count += appeal[e] > appeal[answer];
  return count;
}

/* The moves from the losing move @tempting to the end, if both sides follow the currents, but miss
 * no win in one, and the winner keeps the win. */
static guint
count_replies (const SsgPosition *position, SsgEdge tempting, GCancellable *cancellable)
{
  g_autoptr (SsgPosition) reached = ssg_position_new_child (position, tempting);
  guint count = 0;

  for (; count < MAX_REPLIES && !ssg_position_is_over (reached); count++)
    {
      g_autoptr (SsgGraph) graph = ssg_graph_new (reached);
      g_autoptr (SsgVerdict) verdict = NULL;
      g_autofree double *appeal = NULL;
      SsgEdge edge;

      /* Under the full weighted rules, a game goes on after Short has connected. */
      if (ssg_graph_is_joined (graph))
        break;
      edge = ssg_find_win_in_one (graph, reached->to_move);
      if (edge == SSG_NONE)
        edge = ssg_find_win_in_one (graph, ssg_side_other (reached->to_move));
      if (edge == SSG_NONE)
        {
          verdict = ssg_verdict_new (reached, cancellable, NULL);
          if (verdict == NULL)
            break;
          appeal = find_appeal (reached, FALSE, cancellable);
          edge = find_favourite (reached, appeal, verdict->winning_moves,
                                 verdict->winner == reached->to_move);
        }
      ssg_position_play (reached, edge, NULL);
    }
  return count;
}

/* A reason that shows less than a whole win counts as the largest. */
static guint
count_reason_edges (const SsgPosition *position, const SsgVerdict *verdict, SsgEdge answer)
{
  guint n_edges = ssg_reason_measure (position, verdict, answer);

  return MIN (n_edges, MAX_REASON_EDGES);
}

/* The free edges that a player has to reckon with: all but those whose detour exceeds the @cost. */
static guint
count_cost_edges (const SsgPosition *position, SsgWeight cost)
{
  g_autofree SsgWeight *detours = ssg_paths_measure_detours (position->board, position->owners);
  guint count = 0;

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    count += ssg_position_is_legal (position, e) && detours[e] <= cost;
  return MIN (count, MAX_COST_EDGES);
}

guint
ssg_difficulty_measure (const SsgPosition *position, const SsgAnswers *answers,
                        GCancellable *cancellable)
{
  const SsgBoard *board = position->board;
  g_autofree double *appeal = find_appeal (position, answers->is_by_cost, cancellable);
  SsgEdge answer = find_favourite (position, appeal, answers->moves, TRUE);
  SsgEdge tempting = find_favourite (position, appeal, answers->moves, FALSE);
  g_autoptr (GArray) legal = ssg_position_list_moves (position);
  guint for_halving = answers->is_by_cost ? POINTS_FOR_HALVING_BY_COST : POINTS_FOR_HALVING;
  guint points = BASE_POINTS;
  guint64 to_check;

  if (answer == SSG_NONE || tempting == SSG_NONE)
    return SSG_LOWEST_RATING;

  points += (guint) (for_halving * count_halvings (board, appeal, answers->moves));
  points += POINTS_FOR_DECOY * count_decoys (board, appeal, answer);
  if (answers->is_by_cost)
    to_check = (guint64) POINTS_FOR_COST_EDGE * count_cost_edges (position, answers->hint.estimate);
  else
    to_check = POINTS_FOR_REPLY * count_replies (position, tempting, cancellable)
               + POINTS_FOR_REASON_EDGE * count_reason_edges (position, answers->verdict, answer);

  /* The more of the other moves are right too, the less there is need to check. */
  points += to_check * (legal->len - answers->moves->len) / (legal->len - 1);
  return CLAMP (points, SSG_LOWEST_RATING, SSG_HIGHEST_RATING);
}

guint
ssg_puzzle_rate (SsgBoard *puzzle, GCancellable *cancellable)
{
  g_autoptr (SsgPosition) position = ssg_position_new (puzzle);
  g_autoptr (SsgAnswers) answers =
      ssg_position_is_over (position) ? NULL : ssg_answers_new (position, cancellable);

  if (answers == NULL)
    return SSG_LOWEST_RATING;
  ssg_answers_complete (answers, position, cancellable);
  return ssg_difficulty_measure (position, answers, cancellable);
}
