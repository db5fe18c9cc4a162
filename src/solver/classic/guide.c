/* The labelled edges may take their turns in any order. An edge is labelled from the first circuit
 * on which it is found, so it lies on the circuit of no earlier edge of its chain, and that is all
 * that the exchanges need. Here the edge nearest to a goal, an edge that fits, goes first.
 *
 * The labelled edges of a forest then need not be connected. Each piece of them counts as one
 * vertex, its highest, so that no edge is climbed again once it has a label.
 *
 * Nearness is only estimated, since it decides nothing but the order. A vertex's distances from a
 * few landmarks serve as its coordinates. Exchanges never split a tree, so no new goals arise. */
#include "solver/classic/guide.h"

#include "base/heap.h"

#define N_LANDMARKS 4

/* Distances are not measured through a vertex with more edges, such as a grid's rail. It would make
 * places look near that few exchanges can pass between. */
#define MAX_DEGREE 32

/* Aiming looks at every goal. A search does that only once it has labelled an edge for every so
 * many of them, so that short searches stay short. */
#define GOALS_PER_LABEL 32

typedef struct
{
  gint32 distances[N_LANDMARKS];
} Place;

typedef struct
{
  Place place;
  SsgEdge edge;
} Goal;

struct SsgGuide
{
  SsgForests *forests;
  Place *places; /* by vertex */
  GArray *goals; /* some of which may no longer fit */

  /* The search. */
  gboolean has_aim;
  Place aim;
  SsgHeap waiting;
  SsgVertex *above[2]; /* a higher vertex of the same piece, or SSG_NONE */
  SsgVertex *joined;   /* for each labelled edge but the first, the vertex that it gave one */
};

static inline gboolean
is_goal (SsgGuide *self, SsgEdge edge)
{
  guint f = self->forests->forest_of[edge];

  return f != SSG_NO_FOREST && ssg_forests_fits (self->forests, !f, edge);
}

/* A breadth-first search. A vertex out of reach keeps the distance 0. */
static void
measure (SsgGuide *self, const SsgAdjacency *adjacency, guint landmark, SsgVertex start)
{
  guint32 n_vertices = self->forests->graph->n_vertices, n_queued = 1;
  g_autofree SsgVertex *queue = g_new (SsgVertex, n_vertices);

  queue[0] = start;
  self->places[start].distances[landmark] = 1;
  for (guint32 head = 0; head < n_queued; head++)
    {
      SsgVertex v = queue[head];
      gint32 further = self->places[v].distances[landmark] + 1;

      for (guint32 i = adjacency->first[v]; i < adjacency->first[v + 1]; i++)
        {
          SsgVertex far = adjacency->arcs[i].vertex;

          if (self->places[far].distances[landmark] == 0)
            {
              self->places[far].distances[landmark] = further;
              if (adjacency->first[far + 1] - adjacency->first[far] <= MAX_DEGREE)
                queue[n_queued++] = far;
            }
        }
    }
}

/* The vertex that is furthest from the nearest of the first @n_landmarks. */
static SsgVertex
find_furthest (const SsgGuide *self, guint n_landmarks)
{
  SsgVertex furthest = 0;
  gint32 greatest = 0;

  for (SsgVertex v = 0; v < self->forests->graph->n_vertices; v++)
    {
      gint32 least = G_MAXINT32;

      for (guint i = 0; i < n_landmarks; i++)
        least = MIN (least, self->places[v].distances[i]);
      if (least > greatest)
        {
          greatest = least;
          furthest = v;
        }
    }
  return furthest;
}

static void
survey (SsgGuide *self)
{
  const SsgGraph *graph = self->forests->graph;
  g_auto (SsgAdjacency) adjacency = { 0 };

  ssg_adjacency_init (&adjacency, graph->n_vertices, graph->n_edges, graph->ends);
  measure (self, &adjacency, 0, SSG_SOURCE);
  for (guint i = 1; i < N_LANDMARKS; i++)
    measure (self, &adjacency, i, find_furthest (self, i));

  for (SsgEdge e = 0; e < graph->n_edges; e++)
    if (is_goal (self, e))
      {
        Goal goal = { self->places[graph->ends[e].u], e };

        g_array_append_val (self->goals, goal);
      }
}

SsgGuide *
ssg_guide_new (SsgForests *forests)
{
  SsgGuide *self = g_new0 (SsgGuide, 1);
  const SsgGraph *graph = forests->graph;

  self->forests = forests;
  self->places = g_new0 (Place, graph->n_vertices);
  self->goals = g_array_new (FALSE, FALSE, sizeof (Goal));
  self->waiting.entries = g_new (SsgHeapEntry, 2 * (gsize) graph->n_vertices + 1);
  self->joined = g_new (SsgVertex, 2 * (gsize) graph->n_vertices + 1);
  for (guint f = 0; f < 2; f++)
    self->above[f] = ssg_indices_new (graph->n_vertices);
  survey (self);
  return self;
}

void
ssg_guide_free (SsgGuide *self)
{
  g_free (self->places);
  g_array_unref (self->goals);
  g_free (self->waiting.entries);
  g_free (self->joined);
  g_free (self->above[0]);
  g_free (self->above[1]);
  g_free (self);
}

/* The highest vertex of the piece of forest @f that holds @vertex. */
static inline SsgVertex
find_top (SsgGuide *self, guint f, SsgVertex vertex)
{
  SsgVertex *above = self->above[f];

  vertex = ssg_union_find_root (self->forests->blocks, vertex);
  while (above[vertex] != SSG_NONE)
    {
      if (above[above[vertex]] != SSG_NONE)
        above[vertex] = above[above[vertex]];
      vertex = above[vertex];
    }
  return vertex;
}

/* Where the ways up from two pieces of one tree meet. They are climbed by turns. */
static SsgVertex
find_meeting (SsgGuide *self, guint f, SsgVertex one, SsgVertex other)
{
  SsgForests *forests = self->forests;
  guint64 climb = ++forests->n_climbs;

  forests->climbed[other] = climb;
  while (forests->climbed[one] != climb)
    {
      forests->climbed[one] = climb;
      if (forests->up[f][other].vertex != SSG_NONE)
        {
          SsgVertex next = find_top (self, f, forests->up[f][other].vertex);

          other = one;
          one = next;
        }
      else
        one = find_top (self, f, forests->up[f][one].vertex);
    }
  return one;
}

/* The square of the distance. */
static inline gint64
separate (const Place *a, const Place *b)
{
  gint64 sum = 0;

  for (guint i = 0; i < N_LANDMARKS; i++)
    {
      gint64 difference = a->distances[i] - b->distances[i];

      sum += difference * difference;
    }
  return sum;
}

/* Aims at the goal that is nearest to @start, and drops those that it finds gone. */
static void
take_aim (SsgGuide *self, const Place *start)
{
  gint64 least = G_MAXINT64;

  self->has_aim = TRUE;
  for (guint i = self->goals->len; i-- > 0;)
    {
      const Goal *goal = &g_array_index (self->goals, Goal, i);
      gint64 distance = separate (start, &goal->place);

      if (distance >= least)
        continue;
      if (is_goal (self, goal->edge))
        {
          least = distance;
          self->aim = goal->place;
        }
      else
        g_array_remove_index_fast (self->goals, i);
    }
}

/* Lower goes first. Edges that are labelled before there is an aim go last, in that order. */
static inline gint64
rank (const SsgGuide *self, SsgVertex vertex)
{
  if (self->has_aim)
    return separate (&self->places[vertex], &self->aim);
  return G_MAXINT64 - G_MAXUINT32 + self->forests->n_labelled;
}

/* Labels the new edges on the fundamental circuit of @edge. Returns one that fits, or SSG_NONE. */
static SsgEdge
label_circuit (SsgGuide *self, SsgEdge edge)
{
  SsgForests *forests = self->forests;
  guint f = forests->forest_of[edge] == 0;
  const SsgVertex tops[2] = { find_top (self, f, forests->graph->ends[edge].u),
                              find_top (self, f, forests->graph->ends[edge].v) };
  SsgVertex meeting = find_meeting (self, f, tops[0], tops[1]);

  for (guint side = 0; side < 2; side++)
    for (SsgVertex v = tops[side]; v != meeting; v = find_top (self, f, forests->up[f][v].vertex))
      {
        SsgArc arc = forests->up[f][v];

        self->above[f][v] = meeting;
        self->joined[forests->n_labelled] = v;
        forests->labelled[forests->n_labelled++] = arc.edge;
        forests->label[arc.edge] = edge;
        if (ssg_forests_fits (forests, !f, arc.edge))
          return arc.edge;
        ssg_heap_push (&self->waiting, rank (self, v), arc.edge);
      }
  return SSG_NONE;
}

/* Returns the labelled edge that fits, or SSG_NONE. */
static SsgEdge
search (SsgGuide *self, SsgEdge edge)
{
  SsgForests *forests = self->forests;
  SsgEdge last;

  forests->labelled[0] = edge;
  forests->n_labelled = 1;
  forests->label[edge] = SSG_NONE;
  self->waiting.size = 0;
  self->has_aim = FALSE;

  last = label_circuit (self, edge);
  while (last == SSG_NONE && self->waiting.size > 0)
    {
      if (!self->has_aim && forests->n_labelled > self->goals->len / GOALS_PER_LABEL)
        take_aim (self, &self->places[forests->graph->ends[edge].u]);
      last = label_circuit (self, ssg_heap_pop (&self->waiting).vertex);
    }

  /* After a failure each forest has one piece, which becomes the block. */
  for (guint f = 0; f < 2; f++)
    forests->top[f] = find_top (self, f, forests->graph->ends[edge].u);
  for (guint32 i = 1; i < forests->n_labelled; i++)
    self->above[0][self->joined[i]] = self->above[1][self->joined[i]] = SSG_NONE;
  return last;
}

gboolean
ssg_guide_place (SsgGuide *self, SsgEdge edge)
{
  SsgForests *forests = self->forests;
  SsgEdge last;

  if (ssg_forests_fits (forests, 0, edge) || ssg_forests_fits (forests, 1, edge))
    return ssg_forests_place (forests, edge);

  last = search (self, edge);
  if (last == SSG_NONE)
    {
      ssg_forests_contract (forests);
      return FALSE;
    }

  ssg_forests_exchange (forests, last);
  return TRUE;
}
