/* With a forest's vertices in preorder, the side of a cut below an edge is an interval. The ends of
 * the other forest's edges are sorted by that order, and a segment tree over them knows how far
 * each stretch leads, so the edges that leave an interval are found without looking at the rest.
 * An end is removed once it is found, so all searches together visit each end once. */
#include "solver/classic/cuts.h"

/* The lowest and highest place that some edges lead to. Empty if low > high. */
typedef struct
{
  guint32 low, high;
} Span;

#define EMPTY_SPAN ((Span){ SSG_NONE, 0 })

typedef struct
{
  guint32 *first_end; /* by place in preorder */
  SsgEdge *edge_of;   /* by end */
  Span *spans;        /* node i has children 2i and 2i + 1; the ends are nodes n_ends and up */
  guint32 n_ends;
} Crossings;

struct SsgCuts
{
  const guint8 *forest_of;
  Span *below; /* for each edge, the places of the vertices under it */
  Crossings crossings[2];
  SsgEdge *stack;
  guint32 n_stacked;
  guint32 n_unmarked;
};

static inline void
merge_children (Span *spans, guint32 node)
{
  const Span *children = &spans[2 * (gsize) node];

  spans[node] =
      (Span){ MIN (children[0].low, children[1].low), MAX (children[0].high, children[1].high) };
}

/* Returns the place of each vertex in a preorder of forest @f, and fills in below[] for its edges.
 */
static guint32 *
number_vertices (SsgCuts *self, guint32 n_vertices, guint32 n_edges, const SsgEnds *ends, guint f)
{
  g_autofree SsgVertex *order = g_new (SsgVertex, n_vertices);
  g_autofree SsgArc *up = ssg_rooted_new (n_vertices, n_edges, ends, self->forest_of, f, order);
  g_autofree guint32 *n_descendants = g_new0 (guint32, n_vertices);
  guint32 *places = g_new (guint32, n_vertices);
  guint32 n_placed = 0;

  /* First each vertex's distance from its parent's place, then the places themselves. */
  for (guint32 i = 0; i < n_vertices; i++)
    {
      SsgVertex v = order[i];
      guint32 *earlier = up[v].vertex == SSG_NONE ? &n_placed : &n_descendants[up[v].vertex];

      places[v] = *earlier;
      *earlier += n_descendants[v] + 1;
    }
  for (guint32 i = n_vertices; i-- > 0;)
    {
      SsgVertex v = order[i];

      if (up[v].vertex == SSG_NONE)
        continue;
      places[v] += places[up[v].vertex] + 1;
      self->below[up[v].edge] = (Span){ places[v], places[v] + n_descendants[v] };
    }
  return places;
}

static void
index_crossings (SsgCuts *self, guint32 n_vertices, guint32 n_edges, const SsgEnds *ends, guint f)
{
  Crossings *crossings = &self->crossings[f];
  g_autofree guint32 *places = number_vertices (self, n_vertices, n_edges, ends, f);
  guint32 *first = g_new0 (guint32, n_vertices + 1);

  /* A counting sort of the ends. Each entry of first[] counts down to its final value. */
  for (SsgEdge e = 0; e < n_edges; e++)
    if (self->forest_of[e] == !f)
      {
        first[places[ends[e].u]]++;
        first[places[ends[e].v]]++;
      }
  for (guint32 place = 0; place < n_vertices; place++)
    first[place + 1] += first[place];

  crossings->first_end = first;
  crossings->n_ends = first[n_vertices];
  self->n_unmarked += crossings->n_ends / 2;
  crossings->edge_of = g_new (SsgEdge, crossings->n_ends + 1);
  crossings->spans = g_new0 (Span, 2 * (gsize) crossings->n_ends + 1);
  for (SsgEdge e = 0; e < n_edges; e++)
    if (self->forest_of[e] == !f)
      {
        const guint32 at[2] = { places[ends[e].u], places[ends[e].v] };

        for (guint side = 0; side < 2; side++)
          {
            guint32 end = --first[at[side]];

            crossings->edge_of[end] = e;
            crossings->spans[crossings->n_ends + end] = (Span){ at[!side], at[!side] };
          }
      }
  for (guint32 node = crossings->n_ends; node-- > 1;)
    merge_children (crossings->spans, node);
}

SsgCuts *
ssg_cuts_new (guint32 n_vertices, guint32 n_edges, const SsgEnds *ends, const guint8 *forest_of)
{
  SsgCuts *self = g_new0 (SsgCuts, 1);

  self->forest_of = forest_of;
  self->below = g_new (Span, n_edges);
  self->stack = g_new (SsgEdge, n_edges);
  for (guint f = 0; f < 2; f++)
    index_crossings (self, n_vertices, n_edges, ends, f);
  return self;
}

void
ssg_cuts_free (SsgCuts *self)
{
  for (guint f = 0; f < 2; f++)
    {
      g_free (self->crossings[f].first_end);
      g_free (self->crossings[f].edge_of);
      g_free (self->crossings[f].spans);
    }
  g_free (self->below);
  g_free (self->stack);
  g_free (self);
}

static inline void
visit (SsgCuts *self, SsgEdge edge, guint8 *marks, guint8 mark)
{
  if (marks[edge] == 0)
    {
      marks[edge] = mark;
      self->n_unmarked--;
      self->stack[self->n_stacked++] = edge;
    }
}

/* Visits and removes the ends under @node that lead out of @side. Spans above @node stay too wide,
 * until a later call passes through them. The depth is the logarithm of the size. */
static void
collect (SsgCuts *self, Crossings *crossings, guint32 node, Span side, guint8 *marks, guint8 mark)
{
  if (crossings->spans[node].low >= side.low && crossings->spans[node].high <= side.high)
    return;

  if (node >= crossings->n_ends)
    {
      visit (self, crossings->edge_of[node - crossings->n_ends], marks, mark);
      crossings->spans[node] = EMPTY_SPAN;
      return;
    }
  collect (self, crossings, 2 * node, side, marks, mark);
  collect (self, crossings, 2 * node + 1, side, marks, mark);
  merge_children (crossings->spans, node);
}

void
ssg_cuts_spread (SsgCuts *self, SsgEdge edge, guint8 *marks, guint8 mark)
{
  visit (self, edge, marks, mark);
  while (self->n_stacked > 0 && self->n_unmarked > 0)
    {
      SsgEdge next = self->stack[--self->n_stacked];
      Crossings *crossings = &self->crossings[self->forest_of[next]];
      Span side = self->below[next];
      guint32 left = crossings->n_ends + crossings->first_end[side.low];
      guint32 right = crossings->n_ends + crossings->first_end[side.high + 1];

      /* Cover the ends on that side with whole subtrees, from the leaves up. */
      for (; left < right; left /= 2, right /= 2)
        {
          if (left % 2 == 1)
            collect (self, crossings, left++, side, marks, mark);
          if (right % 2 == 1)
            collect (self, crossings, --right, side, marks, mark);
        }
    }
}
