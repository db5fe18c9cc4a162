/* Both trees stay spanning trees, which is why the strategy wins. Each exchange pairs an edge that
 * enters a tree, and is then in both, with one that leaves its tree, and is then in neither.
 *
 * If Short owns the proof, it claims each edge that enters, and Cut's edges all leave. In the end
 * only shared edges are left, so Short's edges span the vertices, the terminals among them. If Cut
 * owns the proof, it removes each edge that leaves, and Short's edges all enter. They then lie in a
 * tree together with e*, so they never close a circuit with it, which a route would.
 *
 * A partner always exists. A circuit through an edge cannot lie within that edge's own tree, and
 * the other tree's path between its ends must cross the gap that it leaves. */
#include "solver/proof/repair.h"

#include "solver/classic/graph.h"

/* Which trees hold an edge: a bit for each. */
enum
{
  IN_NEITHER,
  IN_FIRST,
  IN_SECOND,
  IN_BOTH
};

/* Because @taker took one of the two edges, @entered took the place of @left in @tree. */
typedef struct
{
  SsgEdge entered, left;
  guint8 tree, taker;
} Exchange;

struct SsgRepair
{
  SsgSide owner;
  guint32 pair[2];
  GArray *assumed; /* the edges of the board that the owner had when the proof was made */
  SsgGraph *graph; /* the proof's edges, with everything that it contracts contracted */
  guint8 *owners;  /* of the graph's edges, in the position last followed */
  guint8 *held_by;
  SsgArc *up[2];
  GArray *exchanges;
  SsgEdge owed; /* the reply that the owner has yet to play, or SSG_NONE */

  /* Scratch space for climbing. */
  guint64 *marks;
  guint64 stamp;
  GArray *path;
};

SsgRepair *
ssg_repair_new (const SsgProof *proof, const SsgPosition *position)
{
  SsgRepair *self = g_new0 (SsgRepair, 1);
  const SsgBoard *board = position->board;
  const SsgGraph bare = { board->n_vertices, board->n_edges, .ends = board->ends };
  SsgEnds pair = ssg_proof_get_pair (proof, board);
  g_autofree guint8 *set_of = ssg_bytes_new (board->n_edges, SSG_NO_FOREST);
  g_autoptr (SsgPosition) core = ssg_position_copy (position);
  g_autofree guint8 *forest_of = NULL;
  SsgGraph *graph;

  self->assumed = ssg_edges_new ();
  for (guint t = 0; t < 2; t++)
    for (guint i = 0; i < proof->sets[t]->len; i++)
      set_of[ssg_edges_get (proof->sets[t], i)] = t;
  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (core->owners[e] == proof->owner)
      ssg_edges_add (self->assumed, e);
    else if (set_of[e] == SSG_NO_FOREST)
      core->owners[e] = ssg_side_other (proof->owner);

  self->owner = proof->owner;
  memcpy (self->pair, proof->pair, sizeof self->pair);
  graph = proof->owner == SSG_SIDE_SHORT
              ? ssg_graph_new (core)
              : ssg_graph_reduce_for (&bare, core->owners, (SsgVertex[]){ pair.u, pair.v }, 2);
  self->graph = graph;
  self->owners = ssg_bytes_new (graph->n_edges + 1, SSG_SIDE_NONE);
  self->held_by = ssg_bytes_new (graph->n_edges + 1, IN_BOTH);
  self->exchanges = g_array_new (FALSE, FALSE, sizeof (Exchange));
  self->owed = SSG_NONE;
  self->marks = g_new0 (guint64, graph->n_vertices);
  self->path = ssg_edges_new ();

  forest_of = g_malloc (graph->n_edges + 1);
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    {
      forest_of[e] = set_of[graph->origin[e]];
      self->held_by[e] = 1 << forest_of[e];
    }
  for (guint t = 0; t < 2; t++)
    {
      /* Cut's trees both hold e*. */
      forest_of[graph->n_edges] = proof->owner == SSG_SIDE_CUT ? t : SSG_NO_FOREST;
      self->up[t] =
          ssg_rooted_new (graph->n_vertices, graph->n_edges + 1, graph->ends, forest_of, t, NULL);
    }
  return self;
}

void
ssg_repair_free (SsgRepair *self)
{
  g_array_unref (self->assumed);
  ssg_graph_free (self->graph);
  g_free (self->owners);
  g_free (self->held_by);
  g_free (self->up[0]);
  g_free (self->up[1]);
  g_array_unref (self->exchanges);
  g_free (self->marks);
  g_array_unref (self->path);
  g_free (self);
}

static inline gboolean
is_in_one_tree (const SsgRepair *self, SsgEdge edge)
{
  return self->held_by[edge] == IN_FIRST || self->held_by[edge] == IN_SECOND;
}

/* Fills self->path with the edges between @ends in @tree that the other tree lacks. */
static void
trace_path (SsgRepair *self, guint tree, SsgEnds ends)
{
  const SsgArc *up = self->up[tree];
  const SsgVertex starts[2] = { ends.u, ends.v };
  SsgVertex meeting = ends.v;

  self->stamp++;
  for (SsgVertex v = ends.u; v != SSG_NONE; v = up[v].vertex)
    self->marks[v] = self->stamp;
  while (self->marks[meeting] != self->stamp)
    meeting = up[meeting].vertex;

  g_array_set_size (self->path, 0);
  for (guint i = 0; i < 2; i++)
    for (SsgVertex v = starts[i]; v != meeting; v = up[v].vertex)
      if (is_in_one_tree (self, up[v].edge))
        ssg_edges_add (self->path, up[v].edge);
}

/* Starts a series of is_below() questions about the gap that @edge leaves in @tree. */
static void
open_gap (SsgRepair *self, guint tree, SsgEdge edge)
{
  SsgEnds ends = self->graph->ends[edge];
  SsgVertex child = self->up[tree][ends.u].edge == edge ? ends.u : ends.v;

  self->stamp += 2;
  self->marks[child] = self->stamp;
}

/* Remembers the answer along the way, so that a series climbs past each vertex once. The mark is
 * the stamp below the gap, one less above it, and anything older where it is not known. */
static gboolean
is_below (SsgRepair *self, guint tree, SsgVertex vertex)
{
  const SsgArc *up = self->up[tree];
  guint64 above = self->stamp - 1, answer;
  SsgVertex known = vertex;

  while (known != SSG_NONE && self->marks[known] < above)
    known = up[known].vertex;
  answer = known == SSG_NONE ? above : self->marks[known];
  for (; vertex != known; vertex = up[vertex].vertex)
    self->marks[vertex] = answer;
  return answer != above;
}

static gboolean
crosses_gap (SsgRepair *self, guint tree, SsgEdge edge)
{
  return is_below (self, tree, self->graph->ends[edge].u)
         != is_below (self, tree, self->graph->ends[edge].v);
}

/* Hangs the part below the gap from @entering, by reversing the way from there up to @leaving. */
static void
swap_edges (SsgRepair *self, guint tree, SsgEdge entering, SsgEdge leaving)
{
  SsgEnds ends = self->graph->ends[entering];
  SsgVertex child;
  SsgArc arc;

  open_gap (self, tree, leaving);
  child = is_below (self, tree, ends.u) ? ends.u : ends.v;
  for (arc = (SsgArc){ ssg_other_end (ends, child), entering }; arc.edge != leaving;)
    {
      SsgArc old = self->up[tree][child];

      self->up[tree][child] = arc;
      arc = (SsgArc){ child, old.edge };
      child = old.vertex;
    }
  self->held_by[entering] ^= 1 << tree;
  self->held_by[leaving] ^= 1 << tree;
}

/* Makes the exchange that the taking of @edge calls for. Its partner is best an edge that the other
 * side has taken, because one exchange then settles both moves. */
static void
exchange_for (SsgRepair *self, SsgEdge edge)
{
  SsgSide taker = self->owners[edge];
  guint tree = self->held_by[edge] == IN_FIRST ? 0 : 1;
  SsgEdge partner = SSG_NONE;
  Exchange exchange;

  trace_path (self, !tree, self->graph->ends[edge]);
  open_gap (self, tree, edge);
  for (guint i = 0; i < self->path->len; i++)
    {
      SsgEdge candidate = ssg_edges_get (self->path, i);
      gboolean better = partner == SSG_NONE || self->owners[partner] == taker
                        || self->owners[candidate] == ssg_side_other (taker);

      if (better && (taker == SSG_SIDE_SHORT || crosses_gap (self, tree, candidate)))
        partner = candidate;
    }

  if (taker == SSG_SIDE_SHORT)
    exchange = (Exchange){ edge, partner, !tree, taker };
  else
    exchange = (Exchange){ partner, edge, tree, taker };
  swap_edges (self, exchange.tree, exchange.entered, exchange.left);
  g_array_append_val (self->exchanges, exchange);
}

/* The edge of @exchange that @side takes: Short's enters a tree, and Cut's leaves one. */
static inline SsgEdge
part_of (const Exchange *exchange, SsgSide side)
{
  return side == SSG_SIDE_SHORT ? exchange->entered : exchange->left;
}

/* Takes back each exchange from the first whose move is gone, or whose reply has not been played.
 */
static void
take_back (SsgRepair *self)
{
  const Exchange *exchanges = (Exchange *) (gpointer) self->exchanges->data;
  guint n_kept = 0;

  while (n_kept < self->exchanges->len
         && self->owners[part_of (&exchanges[n_kept], exchanges[n_kept].taker)]
                == exchanges[n_kept].taker
         && self->owners[part_of (&exchanges[n_kept], self->owner)] == self->owner)
    n_kept++;

  for (guint i = self->exchanges->len; i-- > n_kept;)
    swap_edges (self, exchanges[i].tree, exchanges[i].left, exchanges[i].entered);
  g_array_set_size (self->exchanges, n_kept);
}

gboolean
ssg_repair_follow (SsgRepair *self, const SsgPosition *position)
{
  guint32 n_edges = self->graph->n_edges;

  for (guint i = 0; i < self->assumed->len; i++)
    if (position->owners[ssg_edges_get (self->assumed, i)] != self->owner)
      return FALSE;

  for (SsgEdge e = 0; e < n_edges; e++)
    self->owners[e] = position->owners[self->graph->origin[e]];
  take_back (self);

  /* Claims come first: a claim can see every cut that it makes up for, along its circuit. */
  for (SsgSide side = SSG_SIDE_SHORT; side <= SSG_SIDE_CUT; side++)
    for (SsgEdge e = 0; e < n_edges; e++)
      if (self->owners[e] == side && is_in_one_tree (self, e))
        exchange_for (self, e);

  self->owed = SSG_NONE;
  for (guint i = 0; i < self->exchanges->len; i++)
    {
      SsgEdge needed = part_of (&g_array_index (self->exchanges, Exchange, i), self->owner);

      if (self->owners[needed] == self->owner)
        continue;
      if (self->owners[needed] != SSG_SIDE_NONE || self->owed != SSG_NONE
          || position->to_move != self->owner)
        return FALSE;
      self->owed = needed;
    }
  return TRUE;
}

/* Short works along a route between two terminals, and Cut along a cut between them. Once those two
 * are joined, any edge of Short's trees brings the others nearer. */
static SsgEdge
find_progress (SsgRepair *self)
{
  SsgEdge virtual = self->graph->n_edges;

  if (self->owner == SSG_SIDE_SHORT)
    {
      trace_path (self, 0, self->graph->ends[virtual]);
      if (self->path->len > 0)
        return ssg_edges_get (self->path, 0);
      for (SsgEdge e = 0; e < self->graph->n_edges && self->graph->n_terminals > 2; e++)
        if (is_in_one_tree (self, e))
          return e;
      return SSG_NONE;
    }

  open_gap (self, 0, virtual);
  for (SsgEdge e = 0; e < self->graph->n_edges; e++)
    if (self->held_by[e] == IN_SECOND && crosses_gap (self, 0, e))
      return e;
  return SSG_NONE;
}

SsgEdge
ssg_repair_reply (SsgRepair *self)
{
  SsgEdge edge = self->owed != SSG_NONE ? self->owed : find_progress (self);

  return edge != SSG_NONE ? self->graph->origin[edge] : SSG_NONE;
}

SsgProof *
ssg_repair_get_proof (const SsgRepair *self)
{
  SsgProof *proof;

  if (self->owed != SSG_NONE)
    return NULL;

  proof = ssg_proof_new (self->owner);
  memcpy (proof->pair, self->pair, sizeof proof->pair);
  for (SsgEdge e = 0; e < self->graph->n_edges; e++)
    if (is_in_one_tree (self, e))
      ssg_edges_add (proof->sets[self->held_by[e] == IN_FIRST ? 0 : 1], self->graph->origin[e]);
  return proof;
}
