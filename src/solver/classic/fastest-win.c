/* Either side can be Maker in a Maker–Breaker game: Short must take all of some tree that joins the
 * terminals, and Cut all of some cut. A win in k moves completes a set of at most k edges. So for k
 * = 1, 2, … the search lists those sets, forgets the graph, and plays the game on them. After each
 * move of Maker's, it drops the sets that need more edges than Maker has moves left. Any set that
 * is completed is then completed in time, and the first k that Maker wins is the least.
 *
 * Running out of budget only loses sets and counts positions as Breaker's, so a win that is found
 * is always real.
 *
 * weighted/threshold.c searches the same kind of game, but without a limit on the moves, and with
 * a table and further pruning rules that make each position dearer. */
#include "solver/classic/fastest-win.h"

#include "solver/sets.h"

#define MAX_VERTICES 64
#define UNREACHED MAX_VERTICES

/* In units of one edge that a search of the graph looks at. */
#define WORK_PER_POSITION 16
#define WORK_PER_SET 4

typedef struct
{
  const SsgGraph *graph;
  SsgBits terminals, incident[MAX_VERTICES];
  GArray *sets; /* of SsgBits */
  gint64 budget;
} Search;

/* The result of a breadth-first search. */
typedef struct
{
  guint8 distance[MAX_VERTICES];
  guint8 back[MAX_VERTICES]; /* the edge that leads back toward the start */
} Paths;

/* Searches from the set of vertices @starts over the @open edges. Returns the edges that touch what
 * was reached. */
static SsgBits
explore (Search *self, SsgBits starts, SsgBits open, Paths *paths)
{
  guint8 queue[MAX_VERTICES];
  SsgBits touched = 0;
  guint tail = 0;

  memset (paths->distance, UNREACHED, sizeof paths->distance);
  for (; starts != 0; starts = ssg_bits_rest (starts))
    {
      queue[tail++] = ssg_bits_first (starts);
      paths->distance[ssg_bits_first (starts)] = 0;
    }
  for (guint head = 0; head < tail; head++)
    {
      SsgVertex v = queue[head];

      for (SsgBits rest = self->incident[v] & open & ~touched; rest != 0;
           rest = ssg_bits_rest (rest))
        {
          SsgVertex next = ssg_other_end (self->graph->ends[ssg_bits_first (rest)], v);

          if (paths->distance[next] == UNREACHED)
            {
              paths->distance[next] = paths->distance[v] + 1;
              paths->back[next] = ssg_bits_first (rest);
              queue[tail++] = next;
            }
        }
      touched |= self->incident[v];
    }
  self->budget -= ssg_bits_count (touched);
  return touched;
}

/* A tree that grows by a route from each terminal in turn. */
typedef struct
{
  SsgBits edges, vertices; /* with the route so far */
  SsgBits closed;          /* the edges at the vertices that the route has left */
  const Paths *to_tree;    /* as it was before the route */
} Growth;

/* Lists the trees that go on from @vertex with at most @n_moves edges. Each is listed once, since
 * it has only one route from each terminal to the part before. */
static void
list_trees (Search *self, SsgVertex vertex, Growth tree, guint n_moves)
{
  SsgBits left = self->terminals & ~(tree.vertices | ssg_bit (vertex));
  Paths paths;

  if (tree.to_tree->distance[vertex] > n_moves || ssg_bits_count (left) > n_moves)
    return;
  self->budget--;
  if (self->budget < 0)
    return;

  tree.vertices |= ssg_bit (vertex);
  if (tree.to_tree->distance[vertex] > 0)
    for (SsgBits rest = self->incident[vertex] & ~tree.closed; rest != 0;
         rest = ssg_bits_rest (rest))
      list_trees (self, ssg_other_end (self->graph->ends[ssg_bits_first (rest)], vertex),
                  (Growth){ tree.edges | ssg_bits_lowest (rest), tree.vertices,
                            tree.closed | self->incident[vertex], tree.to_tree },
                  n_moves - 1);
  else if (left == 0)
    g_array_append_val (self->sets, tree.edges);
  else
    {
      explore (self, tree.vertices, SSG_ALL_BITS, &paths);
      list_trees (self, ssg_bits_first (left), (Growth){ tree.edges, tree.vertices, 0, &paths },
                  n_moves);
    }
}

/* Every cut that extends @cut holds an edge of the shortest route left to some terminal. Branching
 * on the first such edge, with the earlier ones @spared, lists each cut once. */
static void
list_cuts (Search *self, SsgBits cut, SsgBits spared, guint n_moves)
{
  const SsgGraph *graph = self->graph;
  Paths paths = { 0 };
  SsgBits at_first = explore (self, ssg_bit (0), ~cut, &paths);

  for (SsgVertex t = 1; t < graph->n_terminals; t++)
    if (paths.distance[t] == UNREACHED)
      {
        /* A cut is minimal if all its edges run between the two terminals' sides. */
        if ((cut & at_first & explore (self, ssg_bit (t), ~cut, &paths)) == cut)
          g_array_append_val (self->sets, cut);
        return;
      }

  for (SsgVertex t = 1; t < graph->n_terminals && n_moves > 0; t++)
    for (SsgVertex v = t; v != 0 && self->budget > 0;
         v = ssg_other_end (graph->ends[paths.back[v]], v))
      if (!(spared & ssg_bit (paths.back[v])))
        {
          list_cuts (self, cut | ssg_bit (paths.back[v]), spared, n_moves - 1);
          spared |= ssg_bit (paths.back[v]);
        }
}

/* The position after Maker took @edge, and has @n_moves left. */
static SsgSets
claim (const SsgSets *sets, SsgBits edge, guint n_moves)
{
  SsgSets child = { sets->sets + sets->n_sets, 0, sets->free & ~edge };

  for (guint i = 0; i < sets->n_sets; i++)
    if (ssg_bits_count (sets->sets[i] & child.free) <= n_moves)
      child.sets[child.n_sets++] = sets->sets[i];
  return child;
}

static SsgSummary
visit (Search *self, const SsgSets *sets)
{
  self->budget -= WORK_PER_POSITION + WORK_PER_SET * (gint64) sets->n_sets;
  return ssg_sets_summarize (sets);
}

/* The carrier of Maker's win within @n_moves: the free edges that it needs. 0 if there is no win.
 */
static SsgBits
search (Search *self, const SsgSets *sets, gboolean maker_to_move, guint n_moves)
{
  SsgSummary summary = visit (self, sets);
  guint64 needed_potential = maker_to_move ? SSG_POTENTIAL_ONE / 2 : SSG_POTENTIAL_ONE;
  SsgBits moves = summary.used & sets->free, carriers = 0;
  SsgEdgeStatistics statistics;

  /* Step 1. Maker completes a set. */
  if (maker_to_move && summary.threats != 0)
    return ssg_bits_lowest (summary.threats);
  if (sets->n_sets == 0 || self->budget < 0)
    return 0;

  /* Step 2. Breaker wins by Erdős and Selfridge's criterion. */
  ssg_sets_measure_edges (sets, &statistics);
  if (statistics.total_potential < needed_potential)
    return 0;

  /* Step 3. Try the moves: answers to threats first, and then by potential. */
  while (moves != 0)
    {
      SsgBits answers = moves & summary.threats, carrier;
      SsgBits edge =
          ssg_bit (ssg_sets_find_strongest (&statistics, answers != 0 ? answers : moves));

      if (maker_to_move)
        {
          SsgSets child = claim (sets, edge, n_moves - 1);

          carrier = search (self, &child, FALSE, n_moves - 1);
          if (carrier != 0)
            return carrier | edge;
          moves &= ~edge;
        }
      else
        {
          SsgSets child = ssg_sets_remove (sets, edge);

          carrier = search (self, &child, TRUE, n_moves);
          if (carrier == 0)
            return 0;

          /* Must-play: a move outside the carrier loses to the same win. */
          moves &= carrier;
          carriers |= carrier;
        }
    }
  return carriers;
}

/* Every move that wins within @n_moves on the listed sets. */
static SsgBits
find_first_moves (Search *self, guint n_moves)
{
  SsgSets root = { NULL, self->sets->len, SSG_ALL_BITS };
  SsgEdgeStatistics statistics;
  SsgSummary summary;
  SsgBits winning = 0;

  /* Room for the sets at each depth. */
  root.sets = (SsgBits *) g_array_set_size (self->sets, 2 * n_moves * root.n_sets + 1)->data;
  summary = visit (self, &root);
  if (n_moves == 1)
    return summary.threats;

  ssg_sets_measure_edges (&root, &statistics);
  for (SsgBits moves = summary.used; moves != 0;)
    {
      SsgBits edge = ssg_bit (ssg_sets_find_strongest (&statistics, moves));
      SsgSets child = claim (&root, edge, n_moves - 1);

      if (search (self, &child, FALSE, n_moves - 1) != 0)
        winning |= edge;
      moves &= ~edge;
    }
  return winning;
}

guint
ssg_find_fastest_win (const SsgGraph *graph, SsgSide side, gint64 budget, SsgBits *first_moves)
{
  g_autoptr (GArray) sets = g_array_new (FALSE, FALSE, sizeof (SsgBits));
  Search self = { .graph = graph, .sets = sets, .budget = budget };
  Paths from_target;

  g_return_val_if_fail (
      graph->n_edges <= SSG_FASTEST_WIN_MAX_EDGES && graph->n_vertices <= MAX_VERTICES, 0);

  for (SsgEdge e = 0; e < graph->n_edges; e++)
    {
      self.incident[graph->ends[e].u] |= ssg_bit (e);
      self.incident[graph->ends[e].v] |= ssg_bit (e);
    }
  for (SsgVertex t = 0; t < graph->n_terminals; t++)
    self.terminals |= ssg_bit (t);
  explore (&self, ssg_bit (SSG_TARGET), SSG_ALL_BITS, &from_target);

  for (guint n_moves = 1; 2 * n_moves - 1 <= graph->n_edges && self.budget > 0; n_moves++)
    {
      g_array_set_size (sets, 0);
      if (side == SSG_SIDE_SHORT)
        list_trees (&self, SSG_SOURCE, (Growth){ 0, ssg_bit (SSG_TARGET), 0, &from_target },
                    n_moves);
      else
        list_cuts (&self, 0, 0, n_moves);

      *first_moves = find_first_moves (&self, n_moves);
      if (*first_moves != 0)
        return n_moves;
    }
  return 0;
}
