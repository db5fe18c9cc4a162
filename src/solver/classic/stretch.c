/* Two parallel edges are a block, which counts as one vertex. So a claim only adds a second copy of
 * its edge. A cut is harder, because some edge that was left out may then fit. But the moves are
 * known in advance. Whenever an edge does not fit, we leave out the edge of its circuit that Cut
 * takes first. That one is gone before any edge that keeps it out, so a cut never makes room for
 * it. A cut edge just turns stale, and stays in its forest until a search meets it. The copies of
 * e* are stale too, except while they are counted.
 *
 * Blocks keep the searches short, but must hold no edge that will be cut. That is why a long game
 * is better taken in several stretches. */
#include "solver/classic/stretch.h"

#include "solver/classic/lehman.h"

struct SsgStretch
{
  SsgPosition *position; /* after the moves so far; not judged */
  SsgSide first;

  /* The edges that outlast the stretch, and then one for each move: the edge that Cut takes, or the
   * second copy of the edge that Short takes. So its origins do not ascend. */
  SsgGraph graph;
  guint32 n_lasting;
  SsgEdge next; /* that of the next move */
  SsgForests *forests;
  guint8 *stale;
  gboolean claim_added; /* whether the last claim enlarged the forests */

  /* The vertices of the two trees that last kept e* out, and how many edges the forests now lack
   * there. With none lacking, Short wins without a search. */
  guint8 *in_trees;
  guint32 n_lacking;
};

static gboolean
will_be_cut (const SsgStretch *self, SsgEdge edge)
{
  return edge >= self->n_lasting
         && ((edge - self->n_lasting) % 2 == 0) == (self->first == SSG_SIDE_CUT);
}

static void
add_edge (SsgGraph *graph, SsgEnds ends, SsgEdge origin)
{
  graph->ends[graph->n_edges] = ends;
  graph->origin[graph->n_edges++] = origin;
}

static void
build_graph (SsgStretch *self, const SsgEdge *moves, guint n_moves)
{
  g_autoptr (SsgGraph) rest = ssg_graph_new (self->position);
  g_autofree guint8 *is_cut = ssg_bytes_new (self->position->board->n_edges, FALSE);
  SsgEnds loop = { SSG_SOURCE, SSG_SOURCE };
  SsgGraph *graph = &self->graph;

  *graph = (SsgGraph){ rest->n_vertices, .n_terminals = rest->n_terminals };
  graph->ends = g_new (SsgEnds, rest->n_edges + n_moves + 2);
  graph->origin = g_new (SsgEdge, rest->n_edges + n_moves + 1);

  for (guint i = self->first == SSG_SIDE_CUT ? 0 : 1; i < n_moves; i += 2)
    is_cut[moves[i]] = TRUE;
  for (SsgEdge e = 0; e < rest->n_edges; e++)
    if (!is_cut[rest->origin[e]])
      add_edge (graph, rest->ends[e], rest->origin[e]);
  self->n_lasting = self->next = graph->n_edges;

  for (guint i = 0; i < n_moves; i++)
    {
      SsgEdge edge = ssg_graph_find_edge (rest, moves[i]);

      add_edge (graph, edge != SSG_NONE ? rest->ends[edge] : loop, moves[i]);
    }
  graph->ends[graph->n_edges] = graph->ends[graph->n_edges + 1] = rest->ends[rest->n_edges];
}

SsgStretch *
ssg_stretch_new (const SsgPosition *position, const SsgEdge *moves, guint n_moves,
                 SsgBudget *budget)
{
  g_autoptr (SsgStretch) self = g_new0 (SsgStretch, 1);

  self->position = ssg_position_copy (position);
  self->first = position->to_move;
  build_graph (self, moves, n_moves);
  self->forests = ssg_lehman_place (&self->graph, self->n_lasting, budget->cancellable, NULL);
  if (self->forests == NULL)
    return NULL;

  self->stale = ssg_bytes_new (self->graph.n_edges + 2, FALSE);
  self->forests->stale = self->stale;
  for (SsgEdge e = self->graph.n_edges; e-- > self->n_lasting;)
    if (will_be_cut (self, e))
      {
        if (!ssg_budget_spend (budget, 0))
          return NULL;
        ssg_forests_try (self->forests, e);
      }
  return g_steal_pointer (&self);
}

void
ssg_stretch_free (SsgStretch *self)
{
  g_clear_pointer (&self->forests, ssg_forests_free);
  ssg_position_free (self->position);
  g_free (self->graph.ends);
  g_free (self->graph.origin);
  g_free (self->stale);
  g_free (self->in_trees);
  g_free (self);
}

static gboolean
is_placed (const SsgStretch *self, SsgEdge edge)
{
  return self->forests->forest_of[edge] != SSG_NO_FOREST;
}

static gboolean
is_in_trees (const SsgStretch *self, SsgEdge edge)
{
  SsgEnds ends = self->graph.ends[edge];

  return self->in_trees != NULL && self->in_trees[ends.u] && self->in_trees[ends.v];
}

static void
cut (SsgStretch *self, SsgEdge edge)
{
  self->stale[edge] = TRUE;
  if (is_placed (self, edge) && is_in_trees (self, edge))
    self->n_lacking++;
}

/* The labelled edge that Cut takes first, or SSG_NONE. */
static SsgEdge
find_first_to_be_cut (const SsgStretch *self)
{
  SsgEdge first = SSG_NONE;

  for (guint32 i = 1; i < self->forests->n_labelled; i++)
    if (self->forests->labelled[i] < first && will_be_cut (self, self->forests->labelled[i]))
      first = self->forests->labelled[i];
  return first;
}

static void
claim (SsgStretch *self, SsgEdge copy)
{
  self->claim_added = ssg_forests_try (self->forests, copy);
  if (!self->claim_added)
    {
      SsgEdge old = find_first_to_be_cut (self);

      if (old == SSG_NONE)
        {
          ssg_forests_contract (self->forests);
          return;
        }
      ssg_forests_replace (self->forests, old);
      self->n_lacking += is_in_trees (self, old);
    }
  self->n_lacking -= is_in_trees (self, copy);
}

void
ssg_stretch_play (SsgStretch *self)
{
  SsgEdge edge = self->next++;

  ssg_position_take (self->position, self->graph.origin[edge], NULL);
  if (will_be_cut (self, edge))
    cut (self, edge);
  else
    claim (self, edge);
}

/* How many copies of e* fit, counting no further than @enough. */
static guint
count_copies (SsgStretch *self, guint enough)
{
  SsgEdge virtual = self->graph.n_edges;
  guint count = is_placed (self, virtual) + is_placed (self, virtual + 1);

  self->stale[virtual] = self->stale[virtual + 1] = FALSE;
  while (count < enough && ssg_forests_try (self->forests, virtual + is_placed (self, virtual)))
    count++;
  self->stale[virtual] = self->stale[virtual + 1] = TRUE;
  return count;
}

/* After the search for e* has failed. */
static void
remember_trees (SsgStretch *self)
{
  SsgForests *forests = self->forests;

  g_free (self->in_trees);
  self->in_trees = ssg_bytes_new (self->graph.n_vertices, FALSE);
  self->n_lacking = 0;
  for (guint32 i = 0; i < forests->n_labelled; i++)
    {
      SsgEnds ends = self->graph.ends[forests->labelled[i]];

      self->in_trees[ssg_union_find_root (forests->blocks, ends.u)] = TRUE;
      self->in_trees[ssg_union_find_root (forests->blocks, ends.v)] = TRUE;
    }
  for (SsgVertex v = 0; v < self->graph.n_vertices; v++)
    self->in_trees[v] = self->in_trees[ssg_union_find_root (forests->blocks, v)];
}

gboolean
ssg_stretch_wins_as_second (SsgStretch *self, SsgSide side)
{
  if (side == SSG_SIDE_CUT)
    return count_copies (self, 2) == 2;
  if (self->in_trees != NULL && self->n_lacking == 0)
    return TRUE;
  if (count_copies (self, 1) > 0)
    return FALSE;

  remember_trees (self);
  return TRUE;
}

/* In class first, the second e* is kept out by two trees, one of which holds the first. An edge of
 * the other that crosses the first's fundamental cut can take its place, once Short has claimed it.
 */
static SsgEdge
find_claim (SsgStretch *self)
{
  const SsgForests *forests = self->forests;
  const SsgGraph *graph = &self->graph;
  g_autofree SsgUnionFind *sides = NULL;
  guint holder;

  count_copies (self, 2);
  holder = MIN (forests->forest_of[graph->n_edges], forests->forest_of[graph->n_edges + 1]);
  sides = g_memdup2 (forests->blocks, graph->n_vertices * sizeof (SsgUnionFind));
  for (guint32 i = 1; i < forests->n_labelled; i++)
    {
      SsgEdge e = forests->labelled[i];

      if (e < graph->n_edges && forests->forest_of[e] == holder)
        ssg_union_find_join (sides, graph->ends[e].u, graph->ends[e].v);
    }
  for (guint32 i = 1; i < forests->n_labelled; i++)
    {
      SsgEdge e = forests->labelled[i];

      if (e < graph->n_edges && !ssg_union_find_same (sides, graph->ends[e].u, graph->ends[e].v))
        return graph->origin[e];
    }
  g_return_val_if_reached (SSG_NONE);
}

/* Removing an edge of those two trees makes room for the second e*, unless it makes room for an
 * edge that was left out. Such edges are those of the last move and of Cut's later ones. */
static SsgEdge
find_cut (SsgStretch *self)
{
  SsgForests *forests = self->forests;
  g_autofree guint8 *is_spare = ssg_bytes_new (self->graph.n_edges + 2, FALSE);

  for (SsgEdge e = self->next - 1; e < self->graph.n_edges; e += 2)
    if (!is_placed (self, e) && !ssg_forests_try (forests, e))
      for (guint32 i = 0; i < forests->n_labelled; i++)
        is_spare[forests->labelled[i]] = TRUE;

  count_copies (self, 2);
  for (guint32 i = 1; i < forests->n_labelled; i++)
    {
      SsgEdge e = forests->labelled[i];

      if (e < self->graph.n_edges && !is_spare[e]
          && ssg_position_is_legal (self->position, self->graph.origin[e]))
        return self->graph.origin[e];
    }
  g_return_val_if_reached (SSG_NONE);
}

/* The last move is taken back for the while. A claim that did not enlarge the forests can stay: it
 * lay within two trees, where it changes nothing for Short.
 */
SsgEdge
ssg_stretch_find_better (SsgStretch *self)
{
  SsgEdge last = self->next - 1, better;

  /* The count of lacking edges is not kept up here. */
  g_clear_pointer (&self->in_trees, g_free);
  if (will_be_cut (self, last))
    {
      self->stale[last] = FALSE;
      better = find_cut (self);
      self->stale[last] = TRUE;
      return better;
    }

  self->stale[last] = self->claim_added;
  better = find_claim (self);
  self->stale[last] = FALSE;
  if (self->claim_added && !is_placed (self, last))
    ssg_forests_try (self->forests, last);
  return better;
}
