/* Short's claims go into a union-find, which tells when they join the terminals.
 *
 * For Cut we keep a witness: some uncut edges that join the terminals. A cut elsewhere cannot end
 * the game. A cut in the witness is mended by a way round it, which is mostly short. If there is
 * none, the edge was a bridge: either it has just parted the terminals, or no route needed it.
 *
 * A weighted-full game goes on after Short has connected, until one of the cheapest uncut routes is
 * all Short's. Only a move on such a route can bring that about. */
#include "core/referee.h"

#include "base/union-find.h"

/* A breadth-first search from one end of a gap. */
typedef struct
{
  SsgVertex *queue;
  guint32 head, tail;
} Front;

struct SsgReferee
{
  SsgPosition *position;
  SsgUnionFind *claimed;
  guint32 n_joined; /* so many of the first terminals are in one of those sets */

  guint8 *in_witness; /* by edge */
  guint64 work;       /* the arcs that mending has looked at since the witness was one tree */
  Front fronts[2];
  guint8 *reached_by; /* by vertex: 1 or 2 for a front, and 0 between searches */
  SsgArc *back;

  SsgWeight *detours, cheapest; /* once Short has connected */
};

static void
reach (SsgReferee *self, guint front, SsgVertex vertex, SsgArc back)
{
  self->reached_by[vertex] = front + 1;
  self->back[vertex] = back;
  self->fronts[front].queue[self->fronts[front].tail++] = vertex;
}

static void
add_way_back (SsgReferee *self, SsgVertex vertex)
{
  for (SsgArc *arc = &self->back[vertex]; arc->edge != SSG_NONE; arc = &self->back[arc->vertex])
    {
      self->in_witness[arc->edge] = TRUE;
      arc->edge = SSG_NONE;
    }
}

static void
end_search (SsgReferee *self)
{
  for (Front *front = self->fronts; front < self->fronts + 2; front++)
    for (front->head = 0; front->tail > 0; front->tail--)
      self->reached_by[front->queue[front->tail - 1]] = 0;
}

/* Takes a front past one more vertex. If it meets the other, their route joins the witness. */
static gboolean
advance (SsgReferee *self, guint front)
{
  const SsgAdjacency *adjacency = &self->position->board->adjacency;
  SsgVertex vertex = self->fronts[front].queue[self->fronts[front].head++];

  for (guint32 i = adjacency->first[vertex]; i < adjacency->first[vertex + 1]; i++, self->work++)
    {
      SsgArc arc = adjacency->arcs[i];

      if (self->position->owners[arc.edge] == SSG_SIDE_CUT)
        continue;
      if (self->reached_by[arc.vertex] == 0)
        reach (self, front, arc.vertex, (SsgArc){ vertex, arc.edge });
      else if (self->reached_by[arc.vertex] != front + 1)
        {
          self->in_witness[arc.edge] = TRUE;
          add_way_back (self, vertex);
          add_way_back (self, arc.vertex);
          return TRUE;
        }
    }
  return FALSE;
}

/* Searches from both ends by turns, so that a bridge costs only as much as its smaller side.
 * Returns whether the terminals are still joined. */
static gboolean
mend (SsgReferee *self, SsgEnds gap)
{
  const SsgBoard *board = self->position->board;
  gboolean are_joined = TRUE;

  reach (self, 0, gap.u, (SsgArc){ SSG_NONE, SSG_NONE });
  reach (self, 1, gap.v, (SsgArc){ SSG_NONE, SSG_NONE });
  for (guint front = 0; !advance (self, front); front = 1 - front)
    if (self->fronts[front].head == self->fronts[front].tail)
      {
        guint32 n_inside = 0;

        for (guint32 i = 0; i < self->fronts[front].tail; i++)
          n_inside += ssg_board_is_terminal (board, self->fronts[front].queue[i]);
        are_joined = n_inside == 0 || n_inside == board->n_terminals;
        break;
      }

  end_search (self);
  return are_joined;
}

static gboolean
find_witness (SsgReferee *self)
{
  const SsgBoard *board = self->position->board;
  gboolean are_joined = TRUE;

  memset (self->in_witness, FALSE, board->n_edges);
  reach (self, 0, board->terminals[0], (SsgArc){ SSG_NONE, SSG_NONE });
  for (guint32 i = 1; i < board->n_terminals && are_joined; i++)
    {
      while (self->reached_by[board->terminals[i]] == 0
             && self->fronts[0].head < self->fronts[0].tail)
        advance (self, 0);
      are_joined = self->reached_by[board->terminals[i]] != 0;
      if (are_joined)
        add_way_back (self, board->terminals[i]);
    }
  end_search (self);
  self->work = 0;
  return are_joined;
}

/* Mending makes the witness grow, and so draws more cuts into it. When that has cost as much as a
 * search of the whole board, we start again from one tree. */
static gboolean
survives_cut (SsgReferee *self, SsgEdge edge)
{
  if (!self->in_witness[edge])
    return TRUE;
  if (self->work > self->position->board->n_edges)
    return find_witness (self);
  return mend (self, self->position->board->ends[edge]);
}

static gboolean
has_connected (SsgReferee *self)
{
  const SsgBoard *board = self->position->board;

  while (
      self->n_joined < board->n_terminals
      && ssg_union_find_same (self->claimed, board->terminals[0], board->terminals[self->n_joined]))
    self->n_joined++;
  return self->n_joined == board->n_terminals;
}

static void
measure_routes (SsgReferee *self)
{
  const SsgBoard *board = self->position->board;

  g_free (self->detours);
  self->detours = ssg_paths_measure_detours (board, self->position->owners);
  self->cheapest = SSG_WEIGHT_INFINITE;
  for (SsgEdge e = 0; e < board->n_edges; e++)
    self->cheapest = MIN (self->cheapest, self->detours[e]);
}

SsgReferee *
ssg_referee_new (SsgPosition *position)
{
  const SsgBoard *board = position->board;
  SsgReferee *self = g_new0 (SsgReferee, 1);

  self->position = position;
  self->claimed = ssg_paths_join_claimed (board, position->owners);
  self->in_witness = ssg_bytes_new (board->n_edges, FALSE);
  self->reached_by = ssg_bytes_new (board->n_vertices, 0);
  self->back = g_new (SsgArc, board->n_vertices);
  for (guint front = 0; front < 2; front++)
    self->fronts[front].queue = g_new (SsgVertex, board->n_vertices);

  find_witness (self);
  if (has_connected (self))
    measure_routes (self);
  return self;
}

void
ssg_referee_free (SsgReferee *self)
{
  gpointer arrays[] = { self->claimed, self->in_witness,      self->reached_by,     self->back,
                        self->detours, self->fronts[0].queue, self->fronts[1].queue };

  for (gsize i = 0; i < G_N_ELEMENTS (arrays); i++)
    g_free (arrays[i]);
  g_free (self);
}

static gboolean
may_have_ended (SsgReferee *self, SsgEdge edge)
{
  SsgEnds ends = self->position->board->ends[edge];

  if (self->detours != NULL)
    return self->detours[edge] == self->cheapest;
  if (self->position->owners[edge] == SSG_SIDE_CUT)
    return !survives_cut (self, edge);
  ssg_union_find_join (self->claimed, ends.u, ends.v);
  return has_connected (self);
}

gboolean
ssg_referee_play (SsgReferee *self, SsgEdge edge, GError **error)
{
  if (!ssg_position_take (self->position, edge, error))
    return FALSE;

  if (may_have_ended (self, edge))
    {
      ssg_position_judge (self->position);
      if (!ssg_position_is_over (self->position))
        measure_routes (self);
    }
  return TRUE;
}
