#include "solver/classic/lehman.h"

#include "solver/classic/cuts.h"
#include "solver/classic/guide.h"
#include "solver/classic/splitting.h"

/* Plain searches are long if they label so many edges, and one in so many of the graph's. */
#define LEAST_LABELS 2000
#define EDGES_PER_LABEL 16

/* A guided search takes so many times as long for each label. */
#define COST_OF_GUIDE 3

const char *const ssg_class_keywords[] = { "short", "first", "cut", NULL };

/* Marks for the backward search. */
enum
{
  UNREACHED,
  REACHES_LOOSE,
  REACHES_VIRTUAL
};

/* A mean in which the last few values count most. */
static guint64
blend (guint64 mean, guint32 value)
{
  return (7 * mean + value) / 8;
}

/* The guide is used while plain searches are long and its own are much shorter. Only successes
 * count: a failure pays for itself with the block that it makes. */
static void
place_the_rest (SsgForests *forests, guint32 n_edges, GCancellable *cancellable)
{
  g_autoptr (SsgGuide) guide = NULL;
  guint64 plain = 0, guided = 0; /* labels for each search */

  for (SsgEdge e = 0; e < n_edges; e++)
    {
      if (forests->forest_of[e] != SSG_NO_FOREST)
        continue;

      if (plain > LEAST_LABELS + n_edges / EDGES_PER_LABEL && plain > COST_OF_GUIDE * guided)
        {
          if (guide == NULL)
            guide = ssg_guide_new (forests);
          if (ssg_guide_place (guide, e))
            guided = blend (guided, forests->n_labelled);
        }
      else if (ssg_forests_place (forests, e))
        plain = blend (plain, forests->n_labelled);

      if (forests->n_labelled > 1 && g_cancellable_is_cancelled (cancellable))
        return;
    }
}

SsgForests *
ssg_lehman_place (const SsgGraph *graph, guint32 n_edges, GCancellable *cancellable, GError **error)
{
  g_autofree guint8 *start = ssg_split_into_forests (graph, n_edges);
  g_autoptr (SsgForests) forests = ssg_forests_new (graph, start);

  place_the_rest (forests, n_edges, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return g_steal_pointer (&forests);
}

static SsgUnionFind *
copy_sets (const SsgForests *solved, const SsgUnionFind *sets)
{
  return g_memdup2 (sets, solved->graph->n_vertices * sizeof (SsgUnionFind));
}

/* Two copies of an edge from the first terminal to each other one would make one block of them all.
 * So the copies that fit are the edges that the fullest vertex set around all terminals lacks for
 * two trees. Short wins as the second player if it lacks none, and with the move if it lacks one: a
 * claim is as good as a second copy of the edge. Once two fit, some pair of terminals takes two by
 * itself, and Cut parts that pair; prover.c finds it.
 *
 * The edges that keep the copies out are those of the smallest such set, so Cut wins with the move
 * by removing any of them. Each failure is contracted, so all searches together label each edge
 * once. */
void
ssg_lehman_place_virtual (SsgForests *forests)
{
  const SsgGraph *graph = forests->graph;
  g_autoptr (GArray) earlier = ssg_edges_new ();
  SsgUnionFind *blocks = NULL;
  SsgEdge copy = graph->n_edges;

  forests->n_labelled = 0;
  for (SsgVertex terminal = 1; terminal < graph->n_terminals && copy < graph->n_edges + 2;)
    {
      graph->ends[copy] = (SsgEnds){ 0, terminal };
      if (ssg_forests_try (forests, copy))
        copy++;
      else if (++terminal < graph->n_terminals)
        {
          if (blocks == NULL)
            blocks = copy_sets (forests, forests->blocks);
          g_array_append_vals (earlier, forests->labelled + 1, forests->n_labelled - 1);
          ssg_forests_contract (forests);
        }
    }

  if (blocks == NULL)
    return;
  g_free (forests->blocks);
  forests->blocks = blocks;
  for (guint i = 0; i < earlier->len; i++)
    forests->labelled[forests->n_labelled++] = ssg_edges_get (earlier, i);
}

SsgForests *
ssg_lehman_solve (const SsgGraph *graph, GCancellable *cancellable, GError **error)
{
  SsgForests *forests = ssg_lehman_place (graph, graph->n_edges, cancellable, error);

  if (forests != NULL)
    ssg_lehman_place_virtual (forests);
  return forests;
}

SsgClass
ssg_lehman_get_class (const SsgForests *solved)
{
  const guint8 *copies = solved->forest_of + solved->graph->n_edges;

  return (copies[0] != SSG_NO_FOREST) + (copies[1] != SSG_NO_FOREST);
}

SsgClass
ssg_lehman_classify (const SsgGraph *graph)
{
  g_autoptr (SsgForests) solved = ssg_lehman_solve (graph, NULL, NULL);

  return ssg_lehman_get_class (solved);
}

/* Whether @edge is in one forest and would fit into the other, whose components are in @trees. */
static gboolean
is_loose (const SsgForests *solved, SsgUnionFind *const *trees, SsgEdge edge)
{
  SsgEnds ends = solved->graph->ends[edge];

  return solved->forest_of[edge] != SSG_NO_FOREST
         && !ssg_union_find_same (trees[!solved->forest_of[edge]], ends.u, ends.v);
}

/* Contracts the sets of @merged, and marks the edges that reach e* but no loose edge. */
static guint8 *
search_backwards (const SsgForests *solved, SsgUnionFind *merged, SsgUnionFind *const *trees)
{
  const SsgGraph *graph = solved->graph;
  guint32 n_edges = graph->n_edges + 2;
  g_autofree SsgEnds *ends = g_new (SsgEnds, n_edges);
  g_autofree guint8 *forest_of = ssg_bytes_new (n_edges, SSG_NO_FOREST);
  guint8 *marks = ssg_bytes_new (n_edges, UNREACHED);
  g_autoptr (SsgCuts) cuts = NULL;

  for (SsgEdge e = 0; e < n_edges; e++)
    {
      ends[e] = (SsgEnds){ ssg_union_find_root (merged, graph->ends[e].u),
                           ssg_union_find_root (merged, graph->ends[e].v) };
      if (ends[e].u != ends[e].v)
        forest_of[e] = solved->forest_of[e];
    }

  cuts = ssg_cuts_new (graph->n_vertices, n_edges, ends, forest_of);
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    if (marks[e] == UNREACHED && is_loose (solved, trees, e))
      ssg_cuts_spread (cuts, e, marks, REACHES_LOOSE);
  ssg_cuts_spread (cuts, graph->n_edges, marks, REACHES_VIRTUAL);

  for (SsgEdge e = 0; e < n_edges; e++)
    marks[e] = marks[e] == REACHES_VIRTUAL;
  return marks;
}

guint8 *
ssg_lehman_find_winning (SsgForests *solved, SsgSide mover)
{
  SsgClass class = ssg_lehman_get_class (solved);
  guint8 *winning;

  if (class != SSG_CLASS_FIRST)
    return ssg_bytes_new (solved->graph->n_edges, class == ssg_class_of_side (mover));

  /* The largest set that lacks one edge is the same around any two terminals in different blocks,
   * and Short wins by any of its edges outside the blocks. So the one copy that fitted speaks for
   * all. */
  if (mover == SSG_SIDE_SHORT)
    return search_backwards (solved, solved->blocks, solved->trees);

  /* Cut makes room for the second e* by removing any edge of its circuit. */
  winning = ssg_bytes_new (solved->graph->n_edges + 2, FALSE);
  for (guint32 i = 0; i < solved->n_labelled; i++)
    winning[solved->labelled[i]] = TRUE;
  return winning;
}

/* The circuits that e* closes. Blocks would hide most of them, so the search is repeated without.
 */
static guint8 *
mark_spanning_trees (const SsgForests *solved)
{
  g_autoptr (SsgForests) unblocked = ssg_forests_new (solved->graph, solved->forest_of);
  guint8 *marks = ssg_bytes_new (solved->graph->n_edges + 2, FALSE);

  ssg_lehman_place_virtual (unblocked);
  for (guint32 i = 0; i < unblocked->n_labelled; i++)
    marks[unblocked->labelled[i]] = TRUE;
  return marks;
}

/* Each forest is completed with loose edges of the other. The edges that the two trees then share
 * are contracted, and so are those that do not reach e*. */
static guint8 *
mark_cospanning_trees (const SsgForests *solved)
{
  const SsgGraph *graph = solved->graph;
  g_autofree SsgUnionFind *merged = copy_sets (solved, solved->blocks);
  g_autofree SsgUnionFind *first = copy_sets (solved, solved->trees[0]);
  g_autofree SsgUnionFind *second = copy_sets (solved, solved->trees[1]);
  SsgUnionFind *trees[2] = { first, second };

  for (SsgEdge e = 0; e < graph->n_edges; e++)
    if (is_loose (solved, trees, e))
      {
        ssg_union_find_join (trees[!solved->forest_of[e]], graph->ends[e].u, graph->ends[e].v);
        ssg_union_find_join (merged, graph->ends[e].u, graph->ends[e].v);
      }
  return search_backwards (solved, merged, trees);
}

guint8 *
ssg_lehman_find_proof (SsgForests *solved)
{
  guint8 *sets = ssg_lehman_get_class (solved) == SSG_CLASS_SHORT ? mark_spanning_trees (solved)
                                                                  : mark_cospanning_trees (solved);

  for (SsgEdge e = 0; e < solved->graph->n_edges; e++)
    sets[e] = sets[e] ? solved->forest_of[e] : SSG_NO_FOREST;
  return sets;
}
