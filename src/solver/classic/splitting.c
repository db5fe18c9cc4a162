/* Vertices are removed, lowest degree first. One with two edges gives one to each forest. One with
 * three is split off: two of its edges, to a and b, become a single edge a–b. Whichever forest
 * later takes a–b gets both halves, and the other forest gets the third edge, so neither gains a
 * circuit. Any further edges are left to the exchanges, which also make up for an unlucky choice of
 * a and b. */
#include "solver/classic/splitting.h"

#include "solver/classic/graph.h"

/* Higher degrees are not told apart. */
#define MAX_DEGREE 16

#define RISK_PARALLEL 50
#define RISK_LOOP G_MAXUINT

/* One end of an edge, in its vertex's stretch of the array. */
typedef struct
{
  SsgVertex far; /* SSG_NONE once the edge is gone */
  guint32 twin;  /* the other end */
  SsgEdge edge;
} Half;

typedef struct
{
  guint32 first_half;
  guint32 degree; /* SSG_NONE once removed */
} Node;

/* The edges that will attach a removed vertex to the forests. The new edge a–b goes on under the
 * number of @kept. */
typedef struct
{
  SsgEdge kept, merged, third;
} Removal;

typedef struct
{
  SsgVertex vertex;
  guint32 next;
} Waiting;

typedef struct
{
  Half *halves;
  Node *nodes;

  /* A stack for each degree. A vertex is pushed again when its degree falls. */
  guint32 stacks[MAX_DEGREE + 1];
  guint32 lowest;
  Waiting *waiting;
  guint32 n_waiting;
} Splitter;

static inline void
push (Splitter *self, SsgVertex vertex)
{
  guint32 degree = CLAMP (self->nodes[vertex].degree, 2, MAX_DEGREE);

  self->waiting[self->n_waiting] = (Waiting){ vertex, self->stacks[degree] };
  self->stacks[degree] = self->n_waiting++;
  self->lowest = MIN (self->lowest, degree);
}

static inline SsgVertex
pop (Splitter *self)
{
  for (; self->lowest <= MAX_DEGREE; self->lowest++)
    while (self->stacks[self->lowest] != SSG_NONE)
      {
        Waiting top = self->waiting[self->stacks[self->lowest]];

        self->stacks[self->lowest] = top.next;
        if (self->nodes[top.vertex].degree != SSG_NONE)
          return top.vertex;
      }
  return SSG_NONE;
}

static void
link_halves (Splitter *self, const SsgGraph *graph, guint32 n_edges)
{
  Node *nodes = self->nodes;

  for (SsgEdge e = 0; e < n_edges; e++)
    {
      nodes[graph->ends[e].u].degree++;
      nodes[graph->ends[e].v].degree++;
    }
  for (guint32 v = 0, total = 0; v <= graph->n_vertices; v++)
    {
      total += nodes[v].degree;
      nodes[v].first_half = total;
    }
  for (SsgEdge e = 0; e < n_edges; e++)
    {
      SsgEnds ends = graph->ends[e];
      guint32 at_u = --nodes[ends.u].first_half, at_v = --nodes[ends.v].first_half;

      self->halves[at_u] = (Half){ ends.v, at_v, e };
      self->halves[at_v] = (Half){ ends.u, at_u, e };
    }
}

/* Takes the edge away from the neighbour that @half leads to. */
static inline void
drop (Splitter *self, Half half)
{
  guint32 degree = --self->nodes[half.far].degree;

  self->halves[half.twin].far = SSG_NONE;
  if (degree >= 2 && degree < MAX_DEGREE)
    push (self, half.far);
}

static inline void
swap (Half *a, Half *b)
{
  Half old = *a;

  *a = *b;
  *b = old;
}

static inline guint32
count_slots (const Splitter *self, SsgVertex vertex)
{
  return self->nodes[vertex + 1].first_half - self->nodes[vertex].first_half;
}

/* The edges between @a and @b, or 0 if both have too many to look through. */
static inline guint
count_edges (const Splitter *self, SsgVertex a, SsgVertex b)
{
  SsgVertex scanned = count_slots (self, a) <= count_slots (self, b) ? a : b;
  const Half *halves = &self->halves[self->nodes[scanned].first_half];
  guint32 n_slots = count_slots (self, scanned);
  guint count = 0;

  for (guint32 i = 0; n_slots <= MAX_DEGREE && i < n_slots; i++)
    if (halves[i].far == ssg_other_end ((SsgEnds){ a, b }, scanned))
      count++;
  return count;
}

/* How unwise a new edge a–b is. A loop is useless. A parallel edge, and less so a triangle, soon
 * makes a small block, into which later edges do not fit. */
static guint
assess (const Splitter *self, SsgVertex a, SsgVertex b)
{
  SsgVertex scanned = count_slots (self, a) <= count_slots (self, b) ? a : b;
  SsgVertex other = ssg_other_end ((SsgEnds){ a, b }, scanned);
  guint risk = 0;

  if (a == b)
    return RISK_LOOP;
  if (count_slots (self, scanned) > MAX_DEGREE)
    return RISK_PARALLEL / 2;

  for (guint32 i = self->nodes[scanned].first_half; i < self->nodes[scanned + 1].first_half; i++)
    {
      SsgVertex far = self->halves[i].far;

      if (far == other)
        risk += RISK_PARALLEL;
      else if (far != SSG_NONE && self->nodes[far].degree != SSG_NONE)
        risk += count_edges (self, far, other);
    }
  return risk;
}

/* Of the edges to the three neighbours of lowest degree, moves the pair to be merged to the front.
 */
static guint
choose_pair (const Splitter *self, Half *own, guint32 degree)
{
  guint least = RISK_LOOP, third = 2;

  for (guint32 place = 0; place < 3; place++)
    for (guint32 i = place + 1; i < degree; i++)
      if (self->nodes[own[i].far].degree < self->nodes[own[place].far].degree)
        swap (&own[place], &own[i]);

  for (guint i = 0; i < 3 && least > 0; i++)
    {
      guint risk = assess (self, own[(i + 1) % 3].far, own[(i + 2) % 3].far);

      if (risk < least)
        {
          least = risk;
          third = i;
        }
    }
  swap (&own[third], &own[2]);
  return least;
}

static Removal
remove_vertex (Splitter *self, SsgVertex vertex)
{
  Half *own = &self->halves[self->nodes[vertex].first_half];
  guint32 degree = 0;
  Removal removal = { SSG_NONE, SSG_NONE, SSG_NONE };

  self->nodes[vertex].degree = SSG_NONE;
  for (guint32 i = 0; i < count_slots (self, vertex); i++)
    if (own[i].far != SSG_NONE)
      own[degree++] = own[i];

  if (degree >= 3 && choose_pair (self, own, degree) != RISK_LOOP)
    {
      self->halves[own[0].twin] = (Half){ own[1].far, own[1].twin, own[0].edge };
      self->halves[own[1].twin] = (Half){ own[0].far, own[0].twin, own[0].edge };
      removal = (Removal){ own[0].edge, own[1].edge, own[2].edge };
    }
  else if (degree >= 1)
    removal = (Removal){ own[0].edge, SSG_NONE, degree >= 2 ? own[1].edge : SSG_NONE };

  for (guint32 i = removal.merged != SSG_NONE ? 2 : 0; i < degree; i++)
    drop (self, own[i]);
  return removal;
}

guint8 *
ssg_split_into_forests (const SsgGraph *graph, guint32 n_edges)
{
  guint32 n = graph->n_vertices, m = n_edges, n_removed = 0;
  g_autofree Half *halves = g_new (Half, 2 * (gsize) m + 1);
  g_autofree Node *nodes = g_new0 (Node, n + 1);
  g_autofree Waiting *waiting = g_new (Waiting, n + m);
  g_autofree Removal *removals = g_new (Removal, n);
  guint8 *forest_of = ssg_bytes_new (graph->n_edges, SSG_NO_FOREST);
  Splitter self = { .halves = halves, .nodes = nodes, .waiting = waiting, .lowest = MAX_DEGREE };

  for (guint degree = 0; degree <= MAX_DEGREE; degree++)
    self.stacks[degree] = SSG_NONE;
  link_halves (&self, graph, n_edges);
  for (SsgVertex v = 0; v < n; v++)
    push (&self, v);
  for (SsgVertex v = pop (&self); v != SSG_NONE; v = pop (&self))
    removals[n_removed++] = remove_vertex (&self, v);

  /* Put the vertices back, last first. A merged edge has its forest by then, if it gets one. */
  while (n_removed > 0)
    {
      Removal removal = removals[--n_removed];

      if (removal.kept == SSG_NONE)
        continue;
      if (forest_of[removal.kept] == SSG_NO_FOREST)
        forest_of[removal.kept] = 0;
      else
        forest_of[removal.merged] = forest_of[removal.kept];
      if (removal.third != SSG_NONE)
        forest_of[removal.third] = !forest_of[removal.kept];
    }
  return forest_of;
}
