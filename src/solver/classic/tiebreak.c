#include "solver/classic/tiebreak.h"

#include "solver/classic/currents.h"
#include "solver/classic/fastest-win.h"

#define MAX_EDGES_EXACT 14
#define FASTEST_WIN_BUDGET 600000

/* Even a small graph has too many trees through many terminals to try them all. */
#define SMALL_TREES_BUDGET 4000000

/* A lost position takes a solve for each defence tried. */
#define MAX_DEFENCES 8
#define DEFENCE_BUDGET_EDGES 50000

/* How far chance may raise an edge's score. */
#define JITTER 0.25

SsgEdge
ssg_find_win_in_one (const SsgGraph *graph, SsgSide side)
{
  g_autoptr (SsgGraph) pruned = NULL;
  SsgEdge edge = SSG_NONE;

  if (side == SSG_SIDE_SHORT)
    edge = ssg_graph_find_direct_edge (graph);
  else
    {
      pruned = ssg_graph_prune (graph, &edge);
      graph = pruned;
    }
  return edge != SSG_NONE ? graph->origin[edge] : SSG_NONE;
}

/* The work for each of @n_searches for the fastest win. */
static gint64
share_budget (const SsgGraph *graph, guint n_searches)
{
  if (graph->n_edges > MAX_EDGES_EXACT)
    return FASTEST_WIN_BUDGET / n_searches;
  return graph->n_terminals > 2 ? SMALL_TREES_BUDGET / n_searches : G_MAXINT64;
}

/* The fastest win of @side on the edges with the highest @scores. The rest go to the opponent, so a
 * win there is a win on the whole graph. Returns its length or 0, and in @edge the first move with
 * the highest score, as an edge of the board. */
static guint
find_fast_win (const SsgGraph *graph, const double *scores, SsgSide side, gint64 budget,
               SsgEdge *edge)
{
  g_autoptr (GArray) top = ssg_currents_rank (scores, graph->n_edges, SSG_FASTEST_WIN_MAX_EDGES);
  g_autofree guint8 *owners = ssg_bytes_new (graph->n_edges, ssg_side_other (side));
  g_autoptr (SsgGraph) part = NULL;
  g_autoptr (SsgGraph) small = NULL;
  SsgBits first_moves;
  guint length;

  for (guint i = 0; i < top->len; i++)
    owners[ssg_edges_get (top, i)] = SSG_SIDE_NONE;
  part = ssg_graph_reduce (graph, owners);
  if (ssg_class_get_winner (ssg_lehman_classify (part), side) != side)
    return 0;

  small = ssg_graph_prune (part, NULL);
  length = ssg_find_fastest_win (small, side, budget, &first_moves);
  for (guint i = top->len; length > 0 && i-- > 0;)
    {
      SsgEdge e = ssg_graph_find_edge (small, graph->origin[ssg_edges_get (top, i)]);

      if (e != SSG_NONE && (first_moves & ssg_bit (e)))
        *edge = small->origin[e];
    }
  return length;
}

typedef struct
{
  guint32 n_winning_replies;
  guint length; /* G_MAXUINT if no win was found within the budget */
} Defence;

/* @owners has the move to be judged, which @opponent is to answer. */
static Defence
judge_defence (const SsgGraph *graph, const double *scores, const guint8 *owners, SsgSide opponent,
               gint64 budget)
{
  g_autoptr (SsgGraph) after = ssg_graph_reduce (graph, owners);
  g_autoptr (SsgForests) solved = ssg_lehman_solve (after, NULL, NULL);
  g_autofree guint8 *winning = ssg_lehman_find_winning (solved, opponent);
  g_autofree double *scores_after = g_new0 (double, after->n_edges + 1);
  Defence defence = { 0 };
  SsgEdge reply;

  for (SsgEdge e = 0, before = 0; e < after->n_edges; e++)
    {
      while (graph->origin[before] != after->origin[e])
        before++;
      scores_after[e] = scores[before];
      if (winning[e])
        defence.n_winning_replies++;
    }
  if (ssg_lehman_get_class (solved) != SSG_CLASS_FIRST)
    defence.n_winning_replies = G_MAXUINT32;

  defence.length = find_fast_win (after, scores_after, opponent, budget, &reply);
  if (defence.length == 0)
    defence.length = G_MAXUINT;
  return defence;
}

static gboolean
is_better (Defence a, Defence b)
{
  if (a.n_winning_replies != b.n_winning_replies)
    return a.n_winning_replies < b.n_winning_replies;
  return a.length > b.length;
}

/* How many moves to try in a lost position. */
static guint
count_defences (const SsgGraph *graph)
{
  if (graph->n_edges <= MAX_EDGES_EXACT)
    return MAX_EDGES_EXACT;
  return CLAMP (DEFENCE_BUDGET_EDGES / graph->n_edges, 1, MAX_DEFENCES);
}

static SsgEdge
choose_defence (const SsgGraph *graph, const double *scores, SsgSide mover)
{
  g_autoptr (GArray) top = ssg_currents_rank (scores, graph->n_edges, count_defences (graph));
  SsgEdge best = ssg_edges_get (top, 0);
  Defence most = { 0 };

  for (guint i = 0; top->len > 1 && i < top->len; i++)
    {
      g_autofree guint8 *owners = ssg_bytes_new (graph->n_edges, SSG_SIDE_NONE);
      Defence defence;

      owners[ssg_edges_get (top, i)] = mover;
      defence = judge_defence (graph, scores, owners, ssg_side_other (mover),
                               share_budget (graph, top->len));
      if (i == 0 || is_better (defence, most))
        {
          most = defence;
          best = ssg_edges_get (top, i);
        }
    }
  return graph->origin[best];
}

SsgEdge
ssg_tiebreak (const SsgPosition *position, const SsgVerdict *verdict, GRand *random,
              guint *moves_to_win, GCancellable *cancellable)
{
  g_autoptr (SsgGraph) whole = ssg_graph_new (position);
  SsgEdge bridge;
  g_autoptr (SsgGraph) graph = ssg_graph_prune (whole, &bridge);
  SsgSide mover = position->to_move;
  SsgEdge direct = ssg_graph_find_direct_edge (graph);
  SsgEdge finish = mover == SSG_SIDE_SHORT ? direct : bridge;
  SsgEdge threat = mover == SSG_SIDE_SHORT ? bridge : direct;
  g_autofree double *scores = NULL;

  *moves_to_win = finish != SSG_NONE ? 1 : 0;
  if (finish != SSG_NONE)
    return graph->origin[finish];
  if (threat != SSG_NONE && verdict->winner != mover)
    return graph->origin[threat];

  scores = ssg_currents_find_drops (graph, SSG_CURRENTS_QUICK, cancellable);
  for (SsgEdge e = 0; random != NULL && e < graph->n_edges; e++)
    if (scores[e] > 0)
      scores[e] *= 1 + JITTER * g_rand_double (random);

  if (verdict->winner != mover)
    return choose_defence (graph, scores, mover);
  *moves_to_win = find_fast_win (graph, scores, mover, share_budget (graph, 1), &finish);
  return *moves_to_win > 0 ? finish
                           : ssg_currents_find_best (graph, scores, verdict->winning_moves, TRUE);
}

GArray *
ssg_list_cheapest_moves (const SsgPosition *position)
{
  GArray *route = ssg_edges_new ();
  guint n_free = 0;

  ssg_paths_cheapest (position->board, position->owners, SSG_THROUGH_UNCUT,
                      position->board->weights, route);
  for (guint i = 0; i < route->len; i++)
    if (ssg_position_is_legal (position, ssg_edges_get (route, i)))
      g_array_index (route, SsgEdge, n_free++) = ssg_edges_get (route, i);
  return g_array_set_size (route, n_free);
}
