#include "puzzles/themes.h"

#include "solver/classic/currents.h"
#include "solver/classic/parts.h"
#include "solver/classic/tiebreak.h"
#include "solver/explain/pairs.h"

#define MAX_EDGES 64
#define MAX_FORCED_REPLIES 3
#define MAX_PAIRS 5

/* The free edges of a group of three places. With fewer it is a mere pair. */
#define LEAST_GROUP_EDGES 4

const char *const ssg_theme_keywords[] = { "none",       "double-threat", "forced-line",
                                           "safe-group", "pairs",         NULL };

static SsgGraph *
make_live_graph (const SsgPosition *position)
{
  g_autoptr (SsgGraph) whole = ssg_graph_new (position);

  return ssg_graph_prune (whole, NULL);
}

/* Whether @side wins by threats alone, starting with @edge, and with at most @n_replies between
 * them. Every route crosses every wall, so a threat leaves the opponent no other edge to win by. */
static gboolean
wins_by_threats (const SsgGraph *graph, SsgEdge edge, SsgSide side, guint n_replies)
{
  g_autoptr (SsgGraph) after = ssg_graph_give (graph, &edge, 1, side);
  g_autoptr (SsgGraph) answered = NULL;
  SsgEdge reply = ssg_find_win_in_one (after, side);

  if (reply == SSG_NONE)
    return FALSE;

  answered = ssg_graph_give (after, &reply, 1, ssg_side_other (side));
  if (ssg_find_win_in_one (answered, side) != SSG_NONE)
    return TRUE;
  for (SsgEdge e = 0; n_replies > 0 && e < answered->n_edges; e++)
    if (wins_by_threats (answered, answered->origin[e], side, n_replies - 1))
      return TRUE;
  return FALSE;
}

static gboolean
is_inside (const guint32 *group, SsgEnds ends)
{
  return group[ends.u] == 0 && group[ends.v] == 0;
}

/* A move tempts by the current that it carries. */
guint32 *
ssg_theme_find_group (const SsgPosition *position, SsgEdge answer)
{
  const SsgBoard *board = position->board;
  g_autoptr (SsgGraph) graph = make_live_graph (position);
  g_autofree double *drops = ssg_currents_find_drops (graph, SSG_CURRENTS_QUICK, NULL);
  g_autoptr (GArray) tempting = ssg_currents_rank (drops, graph->n_edges, 3);
  g_autofree SsgUnionFind *safe = ssg_parts_find_safe (position, NULL, NULL);
  g_autofree guint32 *group = g_new (guint32, board->n_vertices);
  guint n_tempting = 0, n_inside = 0;

  for (guint i = 0; i < tempting->len && n_tempting < 2; i++)
    {
      SsgEdge edge = graph->origin[ssg_edges_get (tempting, i)];

      if (edge == answer)
        continue;
      for (SsgVertex v = 0; n_tempting == 0 && v < board->n_vertices; v++)
        group[v] = ssg_union_find_same (safe, v, board->ends[edge].u) ? 0 : SSG_NONE;
      if (!is_inside (group, board->ends[edge]))
        return NULL;
      n_tempting++;
    }
  for (SsgEdge e = 0; n_tempting == 2 && e < graph->n_edges; e++)
    n_inside += is_inside (group, board->ends[graph->origin[e]]);
  return n_inside >= LEAST_GROUP_EDGES ? g_steal_pointer (&group) : NULL;
}

GArray *
ssg_theme_find_pairs (const SsgPosition *position, SsgSide side)
{
  g_autoptr (SsgGraph) graph = make_live_graph (position);
  g_autoptr (GArray) pairs = ssg_pairs_find_win (graph, side);

  return pairs != NULL && pairs->len <= 2 * MAX_PAIRS ? g_steal_pointer (&pairs) : NULL;
}

SsgTheme
ssg_theme_find (const SsgPosition *position, SsgEdge answer)
{
  SsgSide side = position->to_move;
  g_autoptr (SsgGraph) graph = make_live_graph (position);
  g_autoptr (SsgPosition) after = ssg_position_new_child (position, answer);
  g_autoptr (SsgGraph) rest = make_live_graph (after);
  g_autofree guint32 *group = NULL;
  g_autoptr (GArray) pairs = NULL;

  if (ssg_rules_are_weighted (position->board->rules) || graph->n_edges > MAX_EDGES
      || ssg_position_is_over (after))
    return SSG_THEME_NONE;
  if (wins_by_threats (graph, answer, side, 0))
    return SSG_THEME_DOUBLE_THREAT;
  if (wins_by_threats (graph, answer, side, MAX_FORCED_REPLIES))
    return SSG_THEME_FORCED_LINE;

  group = side == SSG_SIDE_SHORT ? ssg_theme_find_group (position, answer) : NULL;
  if (group != NULL)
    return SSG_THEME_SAFE_GROUP;

  pairs = ssg_find_win_in_one (rest, side) == SSG_NONE ? ssg_theme_find_pairs (after, side) : NULL;
  return pairs != NULL ? SSG_THEME_PAIRS : SSG_THEME_NONE;
}

SsgTheme
ssg_puzzle_find_theme (SsgBoard *puzzle)
{
  g_autoptr (SsgPosition) position = ssg_position_new (puzzle);
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);

  if (verdict->winning_moves->len != 1)
    return SSG_THEME_NONE;
  return ssg_theme_find (position, ssg_edges_get (verdict->winning_moves, 0));
}
