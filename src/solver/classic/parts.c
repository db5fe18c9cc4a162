/* The safe groups are the blocks of classes.c: with Short's edges contracted, the largest vertex
 * sets that carry two disjoint spanning trees. Two largest forests hold 2k − 2 edges of a block of
 * k vertices, so each of them spans it. The blocks are therefore the largest sets that are
 * connected in both forests.
 *
 * An edge of one forest whose ends lie in different trees of the other is in no block. Dropping it
 * splits its own tree, which may rule out further edges, and what is left in the end are the
 * blocks. After a split only the smaller piece is looked at. A vertex is in the smaller piece at
 * most log m times, so this takes O(m log m) steps, where the pebble game takes O(m) for each
 * block. */
#include "solver/classic/parts.h"

#include "solver/classic/lehman.h"

typedef struct
{
  const SsgGraph *graph;
  SsgAdjacency adjacency;
  guint8 *forest_of;   /* SSG_NO_FOREST once an edge is dropped */
  guint32 *tree_of[2]; /* by forest and vertex */
  guint32 n_trees;
  GArray *doomed; /* edges that are yet to be dropped */
} Splitter;

/* A breadth-first search of a tree that can stop after each arc. */
typedef struct
{
  SsgArc *found; /* each vertex, and the edge that led to it */
  guint32 n_found, head, n_arcs_seen;
} Walk;

static void
walk_start (Walk *self, SsgVertex vertex)
{
  *self = (Walk){ self->found, .n_found = 1 };
  self->found[0] = (SsgArc){ vertex, SSG_NONE };
}

/* Returns FALSE once the whole tree is found. */
static gboolean
walk_on (Walk *self, const Splitter *splitter, guint forest)
{
  const SsgAdjacency *adjacency = &splitter->adjacency;
  SsgArc at = self->found[self->head];
  guint32 i = adjacency->first[at.vertex] + self->n_arcs_seen++;

  if (i == adjacency->first[at.vertex + 1])
    {
      self->n_arcs_seen = 0;
      self->head++;
    }
  else if (adjacency->arcs[i].edge != at.edge
           && splitter->forest_of[adjacency->arcs[i].edge] == forest)
    self->found[self->n_found++] = adjacency->arcs[i];
  return self->head < self->n_found;
}

/* Makes @piece a tree of its own, and dooms the other forest's edges that leave it. */
static void
split_off (Splitter *self, guint forest, const Walk *piece)
{
  const SsgAdjacency *adjacency = &self->adjacency;
  guint32 tree = self->n_trees++;

  for (guint32 k = 0; k < piece->n_found; k++)
    self->tree_of[forest][piece->found[k].vertex] = tree;
  for (guint32 k = 0; k < piece->n_found; k++)
    {
      SsgVertex v = piece->found[k].vertex;

      for (guint32 i = adjacency->first[v]; i < adjacency->first[v + 1]; i++)
        if (self->forest_of[adjacency->arcs[i].edge] == 1 - forest
            && self->tree_of[forest][adjacency->arcs[i].vertex] != tree)
          ssg_edges_add (self->doomed, adjacency->arcs[i].edge);
    }
}

static void
number_trees (Splitter *self, guint forest, Walk *walk)
{
  for (SsgVertex v = 0; v < self->graph->n_vertices; v++)
    if (self->tree_of[forest][v] == SSG_NONE)
      {
        walk_start (walk, v);
        while (walk_on (walk, self, forest))
          continue;
        split_off (self, forest, walk);
      }
}

/* The two pieces are searched by turns, so the first to be complete is the smaller. */
static void
drop (Splitter *self, SsgEdge edge, Walk walks[2])
{
  guint forest = self->forest_of[edge], turn = 0;

  if (forest == SSG_NO_FOREST)
    return;

  self->forest_of[edge] = SSG_NO_FOREST;
  walk_start (&walks[0], self->graph->ends[edge].u);
  walk_start (&walks[1], self->graph->ends[edge].v);
  while (walk_on (&walks[turn], self, forest))
    turn = 1 - turn;
  split_off (self, forest, &walks[turn]);
}

/* Which forest holds each edge, when only those within blocks are left. */
static guint8 *
keep_blocks (const SsgForests *forests)
{
  const SsgGraph *graph = forests->graph;
  g_autofree guint32 *first_trees = ssg_indices_new (graph->n_vertices);
  g_autofree guint32 *second_trees = ssg_indices_new (graph->n_vertices);
  g_autofree SsgArc *found = g_new (SsgArc, 2 * (gsize) graph->n_vertices);
  g_autoptr (GArray) doomed = ssg_edges_new ();
  Walk walks[2] = { { .found = found }, { .found = found + graph->n_vertices } };
  Splitter splitter = { .graph = graph,
                        .forest_of = g_memdup2 (forests->forest_of, graph->n_edges + 1),
                        .tree_of = { first_trees, second_trees },
                        .doomed = doomed };

  ssg_adjacency_init (&splitter.adjacency, graph->n_vertices, graph->n_edges, graph->ends);
  for (guint forest = 0; forest < 2; forest++)
    number_trees (&splitter, forest, &walks[0]);
  for (guint i = 0; i < doomed->len; i++)
    drop (&splitter, ssg_edges_get (doomed, i), walks);
  ssg_adjacency_clear (&splitter.adjacency);
  return splitter.forest_of;
}

SsgUnionFind *
ssg_parts_find_safe (const SsgPosition *position, GCancellable *cancellable, GError **error)
{
  const SsgBoard *board = position->board;
  g_autoptr (SsgGraph) graph = ssg_graph_new (position);
  g_autoptr (SsgForests) forests = ssg_lehman_place (graph, graph->n_edges, cancellable, error);
  g_autofree guint8 *forest_of = NULL;
  SsgUnionFind *groups;

  if (forests == NULL)
    return NULL;

  forest_of = keep_blocks (forests);
  groups = ssg_paths_join_claimed (board, position->owners);
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    if (forest_of[e] != SSG_NO_FOREST)
      ssg_union_find_join (groups, board->ends[graph->origin[e]].u,
                           board->ends[graph->origin[e]].v);
  return groups;
}

/* Gives Cut the free edges that lie on no route once Short's edges are contracted. */
static void
cut_needless (const SsgPosition *position, guint8 *owners)
{
  g_autoptr (SsgGraph) graph = ssg_graph_new (position);
  g_autoptr (SsgGraph) pruned = ssg_graph_prune (graph, NULL);

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    if (owners[e] == SSG_SIDE_NONE)
      owners[e] = SSG_SIDE_CUT;
  for (SsgEdge e = 0; e < pruned->n_edges; e++)
    owners[pruned->origin[e]] = SSG_SIDE_NONE;
}

/* Under weighted rules, a second way between vertices that Short has joined may be the cheaper one,
 * so nothing is contracted. */
guint8 *
ssg_parts_find_dead (const SsgPosition *position)
{
  const SsgBoard *board = position->board;
  g_autofree guint8 *owners = g_memdup2 (position->owners, board->n_edges);
  g_autoptr (SsgGraph) alive = NULL;
  guint8 *dead = ssg_bytes_new (board->n_edges, FALSE);

  if (!ssg_rules_are_weighted (board->rules))
    cut_needless (position, owners);
  alive = ssg_graph_new_uncontracted (board, owners);
  for (SsgEdge e = 0; e < board->n_edges; e++)
    dead[e] = position->owners[e] != SSG_SIDE_CUT;
  for (SsgEdge e = 0; e < alive->n_edges; e++)
    dead[alive->origin[e]] = FALSE;
  return dead;
}
