/* Shannon's machine takes the edge with the largest voltage drop. The weaker levels draw an edge
 * with odds that rise with its drop, so their slips still look like sensible moves. The one above
 * it counts out the end of a game, but misses the threats that lie deeper.
 *
 * The master plays the hint. In a won game on a large board it keeps a proof instead, and repairs
 * it. */
#include "players/levels.h"

#include "solver/classic/currents.h"
#include "solver/classic/tiebreak.h"
#include "solver/hint.h"
#include "solver/proof/prover.h"
#include "solver/proof/repair.h"

#include <float.h>

/* Below this, the hint takes no time to speak of, and wins sooner. */
#define MIN_EDGES_TO_REPAIR 2000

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
    return ssg_find_win_in_one (graph, side);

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

static SsgPlayer *
machine_new (SsgLevel level, guint32 seed)
{
  Machine *self = ssg_player_alloc (sizeof (Machine), seed);

  self->parent.choose = machine_choose;
  self->style = styles[level];
  return &self->parent;
}

typedef struct
{
  SsgPlayer parent;
  SsgSearch *search;
  SsgRepair *repair;
  SsgBoard *board; /* that the repair belongs to */
  SsgSide side;
} Master;

static void
drop_proof (Master *self)
{
  g_clear_pointer (&self->repair, ssg_repair_free);
  g_clear_pointer (&self->board, ssg_board_unref);
}

static void
master_clear (SsgPlayer *player)
{
  Master *self = (Master *) player;

  drop_proof (self);
  ssg_search_free (self->search);
}

static SsgEdge
answer_by_repair (Master *self, const SsgPosition *position)
{
  g_autoptr (SsgGraph) graph = NULL;
  SsgEdge finish;

  if (self->board != position->board || self->side != position->to_move
      || !ssg_repair_follow (self->repair, position))
    return SSG_NONE;

  graph = ssg_graph_new (position);
  finish = ssg_find_win_in_one (graph, position->to_move);
  return finish != SSG_NONE ? finish : ssg_repair_reply (self->repair);
}

static void
keep_proof (Master *self, const SsgPosition *position, SsgEdge winning_move,
            GCancellable *cancellable)
{
  g_autoptr (SsgPosition) after = ssg_position_new_child (position, winning_move);
  g_autoptr (SsgProof) proof = ssg_prove (after, cancellable, NULL);

  if (proof == NULL)
    return;

  drop_proof (self);
  self->repair = ssg_repair_new (proof, after);
  self->board = ssg_board_ref (position->board);
  self->side = position->to_move;
}

static SsgEdge
master_choose (SsgPlayer *player, const SsgPosition *position, GCancellable *cancellable,
               GError **error)
{
  Master *self = (Master *) player;
  SsgEdge reply = answer_by_repair (self, position);
  g_autoptr (SsgVerdict) verdict = NULL;
  SsgHint hint;

  if (reply != SSG_NONE)
    return reply;

  ssg_search_set_limits (self->search, &player->limits);
  verdict = ssg_verdict_new (position, cancellable, error);
  if (verdict == NULL
      || !ssg_hint_search (&hint, position, verdict, self->search, player->random, cancellable,
                           error))
    return SSG_NONE;

  /* A proof knows nothing of costs, so it serves only where none is at stake. */
  if (hint.winner == hint.mover && hint.lower == SSG_WEIGHT_INFINITE
      && position->board->n_edges >= MIN_EDGES_TO_REPAIR)
    keep_proof (self, position, hint.edge, cancellable);
  return hint.edge;
}

static SsgPlayer *
master_new (guint32 seed)
{
  Master *self = ssg_player_alloc (sizeof (Master), seed);

  self->parent.choose = master_choose;
  self->parent.clear = master_clear;
  self->search = ssg_search_new ();
  return &self->parent;
}

SsgPlayer *
ssg_player_new (SsgLevel level, guint32 seed)
{
  g_return_val_if_fail (level >= SSG_LEVEL_BEGINNER && level <= SSG_LEVEL_MASTER, NULL);

  return level == SSG_LEVEL_MASTER ? master_new (seed) : machine_new (level, seed);
}
