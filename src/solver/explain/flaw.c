/* A safe group around two vertices is what Short's proof spans, with those two as the terminals.
 *
 * A bottleneck is Cut's proof without its colours. With all other edges contracted, k groups are
 * left, and each of the two sets has k − 2 edges. So there are 2k − 4 between the groups, where
 * Short, to move, would need 2k − 3. Few edges alone would prove nothing, since Short need not join
 * all groups. But the sets are forests, so any of the groups that include the proof's pair have too
 * few edges as well. */
#include "solver/explain/flaw.h"

#include "base/union-find.h"
#include "solver/classic/lehman.h"
#include "solver/proof/prover.h"

static SsgFlaw *
flaw_new (SsgFlawKind kind, const SsgBoard *board)
{
  return g_memdup2 (&(SsgFlaw){ kind, ssg_indices_new (board->n_vertices), 0, 0 },
                    sizeof (SsgFlaw));
}

void
ssg_flaw_free (SsgFlaw *self)
{
  g_free (self->groups);
  g_free (self);
}

/* Makes a group of that one of the @sets which has @vertex. */
static SsgFlaw *
add_group (SsgFlaw *self, const SsgBoard *board, SsgUnionFind *sets, SsgVertex vertex)
{
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    if (ssg_union_find_same (sets, v, vertex))
      self->groups[v] = vertex;
  return self;
}

static gboolean
join_ends (SsgUnionFind *sets, const SsgBoard *board, SsgEdge edge)
{
  return ssg_union_find_join (sets, board->ends[edge].u, board->ends[edge].v);
}

SsgFlaw *
ssg_flaw_find_dead (const SsgPosition *position, SsgEdge edge)
{
  const SsgBoard *board = position->board;
  SsgEnds ends = board->ends[edge];
  g_autoptr (SsgGraph) whole = ssg_graph_new (position);
  g_autoptr (SsgGraph) alive = ssg_graph_prune (whole, NULL);
  g_autofree SsgUnionFind *sets = ssg_paths_join_claimed (board, position->owners);
  g_autofree guint8 *is_on_route = ssg_bytes_new (board->n_vertices, FALSE);

  if (ssg_union_find_same (sets, ends.u, ends.v))
    return add_group (flaw_new (SSG_FLAW_JOINED, board), board, sets, ends.u);
  if (alive->n_edges == 0 || ssg_graph_find_edge (alive, edge) != SSG_NONE)
    return NULL;

  for (SsgEdge e = 0; e < alive->n_edges; e++)
    is_on_route[board->ends[alive->origin[e]].u] = is_on_route[board->ends[alive->origin[e]].v] =
        TRUE;
  ssg_paths_spread (board, position->owners, SSG_THROUGH_CLAIMED, is_on_route, TRUE);
  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (position->owners[e] == SSG_SIDE_NONE && !is_on_route[board->ends[e].u]
        && !is_on_route[board->ends[e].v])
      join_ends (sets, board, e);
  return add_group (flaw_new (SSG_FLAW_DEAD_END, board), board, sets,
                    is_on_route[ends.u] ? ends.v : ends.u);
}

static SsgProof *
prove_for (const SsgGraph *graph, SsgSide side)
{
  if (ssg_graph_is_joined (graph) || ssg_lehman_classify (graph) != ssg_class_of_side (side))
    return NULL;
  return ssg_prove_graph (graph, NULL, NULL);
}

static SsgFlaw *
find_safe_group (const SsgPosition *position, SsgFlawKind kind, const SsgVertex *around,
                 guint32 n_around)
{
  const SsgBoard *board = position->board;
  const SsgGraph bare = { board->n_vertices, board->n_edges, .ends = board->ends };
  const SsgVertex u = around[0];
  g_autoptr (SsgGraph) graph = ssg_graph_reduce_for (&bare, position->owners, around, n_around);
  g_autoptr (SsgProof) proof = prove_for (graph, SSG_SIDE_SHORT);
  g_autofree SsgUnionFind *spanned = ssg_paths_join_claimed (board, position->owners);
  SsgFlaw *self;

  if (proof == NULL)
    return NULL;

  for (guint i = 0; i < proof->sets[0]->len; i++)
    join_ends (spanned, board, ssg_edges_get (proof->sets[0], i));
  self = add_group (flaw_new (kind, board), board, spanned, u);
  self->n_places = proof->sets[0]->len + 1;
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    self->n_links += self->groups[board->ends[graph->origin[e]].u] == u
                     && self->groups[board->ends[graph->origin[e]].v] == u;
  return self;
}

SsgFlaw *
ssg_flaw_find_waste (const SsgPosition *position, SsgEdge edge)
{
  SsgEnds ends = position->board->ends[edge];

  return find_safe_group (position, SSG_FLAW_WASTED, (SsgVertex[]){ ends.u, ends.v }, 2);
}

static SsgFlaw *
find_bottleneck (const SsgPosition *position)
{
  const SsgBoard *board = position->board;
  g_autoptr (SsgGraph) graph = ssg_graph_new (position);
  g_autoptr (SsgProof) proof = prove_for (graph, SSG_SIDE_CUT);
  g_autofree SsgUnionFind *sets = ssg_union_find_new (board->n_vertices);
  SsgFlaw *self;

  if (proof == NULL)
    return NULL;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (position->owners[e] != SSG_SIDE_CUT && !ssg_edges_contain (proof->sets[0], e)
        && !ssg_edges_contain (proof->sets[1], e))
      join_ends (sets, board, e);

  self = flaw_new (SSG_FLAW_BOTTLENECK, board);
  for (guint k = 0; k < 2; k++)
    for (guint i = 0; i < proof->sets[k]->len; i++)
      {
        SsgEnds ends = board->ends[ssg_edges_get (proof->sets[k], i)];

        add_group (self, board, sets, ends.u);
        add_group (self, board, sets, ends.v);
        self->n_links++;
      }
  self->n_places = proof->sets[0]->len + 2;
  return self;
}

SsgFlaw *
ssg_flaw_find_win (const SsgPosition *position, SsgSide side)
{
  const SsgBoard *board = position->board;

  return side == SSG_SIDE_SHORT
             ? find_safe_group (position, SSG_FLAW_SAFE, board->terminals, board->n_terminals)
             : find_bottleneck (position);
}
