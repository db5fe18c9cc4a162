/* Shannon's machine takes the edge with the largest voltage drop. The weaker levels draw an edge
 * with odds that rise with its drop, so their slips still look like sensible moves. The one above
 * it counts out the end of a game, but misses the threats that lie deeper. */
#include "players/levels.h"
#include "solver/classic/currents.h"
#include "solver/classic/tiebreak.h"

#include <float.h>

typedef struct
{
  guint sharpness;     /* odds are the drop to this power; 0 takes the largest drop */
  guint32 horizon;     /* once no more edges matter than this, it keeps a win that it has */
  double sees_threats; /* the chance of noticing that the opponent is about to win */
  double least_share;  /* of the largest drop; an edge with less is never taken */
} Style;

static const Style styles[] = {
  [SSG_LEVEL_BEGINNER] = { 1, 0, 0, 0 }, [SSG_LEVEL_2] = { 1, 0, 0.4, 0.2 },
  [SSG_LEVEL_3] = { 1, 0, 0.85, 0.25 },  [SSG_LEVEL_4] = { 2, 0, 1, 0.3 },
  [SSG_LEVEL_AMATEUR] = { 5, 0, 1, 0 },  [SSG_LEVEL_SHANNON] = { 0, 0, 1, 0 },
  [SSG_LEVEL_7] = { 0, 34, 1, 0 },
};

typedef struct
{
  SsgPlayer parent;
  Style style;
} Machine;

static double
odds_of (double share, const Style *style)
{
  double odds = 1;

  if (share < style->least_share)
    return 0;
  if (style->sharpness == 0)
    return share == 1 ? 1 : 0;
  for (guint i = 0; i < style->sharpness; i++)
    odds *= share;
  return odds;
}

static SsgEdge
draw_edge (Machine *self, const double *scores, guint32 n_edges)
{
  g_autoptr (GArray) top = ssg_currents_rank (scores, n_edges, 1);
  double highest = scores[ssg_edges_get (top, 0)], total = 0, left;

  for (SsgEdge e = 0; e < n_edges; e++)
    total += odds_of (scores[e] / highest, &self->style);

  left = g_rand_double (self->parent.random) * total;
  for (SsgEdge e = 0; e < n_edges; e++)
    {
      left -= odds_of (scores[e] / highest, &self->style);
      if (left < 0)
        return e;
    }
  return ssg_edges_get (top, 0);
}

/* The edge with which @side ends the game at once and as well as it can, or SSG_NONE. */
static SsgEdge
find_finish (const SsgPosition *position, const SsgGraph *graph, SsgSide side)
{
  g_autoptr (GArray) route = NULL;

  if (!ssg_rules_are_weighted (position->board->rules) || side == SSG_SIDE_CUT)
    return graph->source != graph->target ? ssg_find_win_in_one (graph, side) : SSG_NONE;

  route = ssg_list_cheapest_moves (position);
  return route->len == 1 ? ssg_edges_get (route, 0) : SSG_NONE;
}

/* Takes the score from the edges of @scored that would give away a win within the @horizon. */
static void
drop_losing_moves (const SsgPosition *position, const SsgGraph *scored, double *scores,
                   guint32 horizon)
{
  g_autoptr (SsgGraph) whole = ssg_graph_new (position);
  g_autoptr (SsgGraph) graph = ssg_graph_prune (whole, NULL);
  g_autoptr (SsgVerdict) verdict =
      graph->n_edges <= horizon ? ssg_verdict_new (position, NULL, NULL) : NULL;

  if (verdict == NULL || verdict->winner != position->to_move)
    return;

  /* A winning move may carry no current at all. */
  for (SsgEdge e = 0; e < scored->n_edges; e++)
    if (ssg_edges_contain (verdict->winning_moves, scored->origin[e]))
      scores[e] += DBL_MIN;
    else
      scores[e] = 0;
}

static SsgEdge
machine_choose (SsgPlayer *player, const SsgPosition *position, GCancellable *cancellable,
                GError **error)
{
  Machine *self = (Machine *) player;
  g_autoptr (SsgGraph) graph = ssg_graph_new (position);
  g_autofree double *scores = NULL;
  SsgEdge edge = find_finish (position, graph, position->to_move);

  if (edge == SSG_NONE && g_rand_double (player->random) < self->style.sees_threats)
    edge = find_finish (position, graph, ssg_side_other (position->to_move));
  if (edge != SSG_NONE)
    return edge;

  if (!ssg_rules_are_weighted (position->board->rules))
    scores = ssg_currents_find_drops (graph, SSG_CURRENTS_PRECISE, cancellable);
  else
    {
      ssg_graph_free (graph);
      graph = ssg_graph_new_uncontracted (position->board, position->owners);
      scores = ssg_currents_follow_weights (graph, position, SSG_CURRENTS_PRECISE, cancellable);
    }
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return SSG_NONE;
  if (self->style.horizon > 0)
    drop_losing_moves (position, graph, scores, self->style.horizon);
  return graph->origin[draw_edge (self, scores, graph->n_edges)];
}

SsgPlayer *
ssg_machine_new (SsgLevel level, guint32 seed)
{
  Machine *self = ssg_player_alloc (sizeof (Machine), seed);

  self->parent.choose = machine_choose;
  self->style = styles[level];
  return &self->parent;
}
