/* The solver grows two disjoint forests, but people are to see two spanning trees. The first forest
 * is made a spanning tree before anything else, and exchanges keep it one. The second is shown
 * completed to a tree by edges that it borrows from the first, so the borrowed edges are those that
 * the trees share. Each time that it grows by an edge, it gives one back. When it can grow no more,
 * the union of the trees is as large as can be, so they are maximally distant.
 *
 * The exchanges are read off the labels that the solver's search leaves behind. */
#include "analysis/exchanges.h"

#include "solver/classic/forests.h"

typedef struct
{
  const SsgGraph *graph;
  guint8 *is_own, *is_borrowed; /* by the second tree */
  GArray *exchanges;
} Trace;

static void
add_exchange (Trace *self, guint tree, SsgEdge entered, SsgEdge left)
{
  SsgExchange exchange = { tree, entered, left };

  g_array_append_val (self->exchanges, exchange);
}

/* Makes @edge the second forest's own. A borrowed edge on its circuit is no longer needed. */
static void
grow_second (Trace *self, SsgEdge edge)
{
  const SsgGraph *graph = self->graph;
  g_autofree SsgUnionFind *joined = ssg_union_find_new (graph->n_vertices);

  self->is_own[edge] = TRUE;
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    if (self->is_own[e])
      ssg_union_find_join (joined, graph->ends[e].u, graph->ends[e].v);
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    if (self->is_borrowed[e] && !ssg_union_find_join (joined, graph->ends[e].u, graph->ends[e].v))
      {
        self->is_borrowed[e] = FALSE;
        if (e != edge)
          add_exchange (self, 1, edge, e);
      }
}

/* From the edge that fitted back to the new one. In this order each step leaves two trees. */
static void
follow_labels (Trace *self, const SsgForests *forests)
{
  SsgEdge left = forests->labelled[forests->n_labelled - 1];

  grow_second (self, left);
  for (guint tree = 0; forests->label[left] != SSG_NONE; tree = 1 - tree)
    {
      SsgEdge entered = forests->label[left];

      add_exchange (self, tree, entered, left);
      if (tree == 1)
        {
          self->is_own[left] = FALSE;
          self->is_own[entered] = TRUE;
        }
      left = entered;
    }
}

GArray *
ssg_exchanges_trace (const SsgGraph *graph, guint8 *in_start)
{
  g_autoptr (SsgForests) forests = ssg_forests_new (graph, NULL);
  g_autofree guint8 *is_own = ssg_bytes_new (graph->n_edges, FALSE);
  g_autofree guint8 *is_borrowed = ssg_bytes_new (graph->n_edges, FALSE);
  Trace trace = { graph, is_own, is_borrowed, g_array_new (FALSE, FALSE, sizeof (SsgExchange)) };

  for (SsgEdge e = 0; e < graph->n_edges; e++)
    if (ssg_union_find_same (forests->trees[0], graph->ends[e].u, graph->ends[e].v))
      in_start[e] = FALSE;
    else
      in_start[e] = is_borrowed[e] = ssg_forests_place (forests, e);
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    if (!in_start[e] && ssg_forests_place (forests, e))
      follow_labels (&trace, forests);
  return trace.exchanges;
}
