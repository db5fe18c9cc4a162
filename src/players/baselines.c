#include "players/baselines.h"

#include "players/monte-carlo.h"
#include "solver/classic/tiebreak.h"
#include "solver/hint.h"

#define FEW_EDGES 256

static SsgEdge
draw_edge (SsgPlayer *self, const GArray *edges)
{
  return ssg_edges_get (edges, g_rand_int_range (self->random, 0, (gint32) edges->len));
}

/* Listing the moves takes a pass over the board. On a large one, it is far quicker to draw edges
 * until one is free. */
static SsgEdge
choose_at_random (SsgPlayer *self, const SsgPosition *position, GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (GArray) moves = NULL;

  while (position->board->n_edges > FEW_EDGES)
    {
      SsgEdge edge = g_rand_int_range (self->random, 0, (gint32) position->board->n_edges);

      if (ssg_position_is_legal (position, edge))
        return edge;
    }
  moves = ssg_position_list_moves (position);
  return draw_edge (self, moves);
}

static SsgEdge
choose_greedily (SsgPlayer *self, const SsgPosition *position, GCancellable *cancellable,
                 GError **error)
{
  g_autoptr (GArray) route = ssg_list_cheapest_moves (position);

  return draw_edge (self, route);
}

static SsgEdge
choose_critical (SsgPlayer *self, const SsgPosition *position, GCancellable *cancellable,
                 GError **error)
{
  const SsgBoard *board = position->board;
  g_autoptr (GArray) route = ssg_list_cheapest_moves (position);
  g_autoptr (GArray) best = ssg_edges_new ();
  g_autofree guint8 *owners = g_memdup2 (position->owners, board->n_edges);
  SsgWeight highest = -1;

  for (guint i = 0; i < route->len; i++)
    {
      SsgEdge edge = ssg_edges_get (route, i);
      SsgWeight cost;

      owners[edge] = SSG_SIDE_CUT;
      cost = ssg_paths_cheapest (board, owners, SSG_THROUGH_UNCUT, board->weights, NULL);
      owners[edge] = SSG_SIDE_NONE;
      if (cost > highest)
        g_array_set_size (best, 0);
      if (cost >= highest)
        ssg_edges_add (best, edge);
      highest = MAX (highest, cost);
    }
  return draw_edge (self, best);
}

static SsgEdge
choose_blindly (SsgPlayer *self, const SsgPosition *position, GCancellable *cancellable,
                GError **error)
{
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, cancellable, error);
  SsgHint hint;

  if (verdict == NULL
      || !ssg_hint_find (&hint, position, verdict, self->random, cancellable, error))
    return SSG_NONE;
  return hint.edge;
}

SsgPlayer *
ssg_baseline_new (SsgBaseline baseline, guint32 seed)
{
  static const SsgChoose ways[] = { choose_at_random, choose_greedily, choose_critical,
                                    choose_blindly };
  SsgPlayer *self;

  if (baseline == SSG_BASELINE_MONTE_CARLO)
    return ssg_monte_carlo_player_new (&ssg_monte_carlo_tuned, seed);

  self = ssg_player_alloc (sizeof (SsgPlayer), seed);
  self->choose = ways[baseline];
  return self;
}
