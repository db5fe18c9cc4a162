#include "solver/classic/forests.h"

SsgForests *
ssg_forests_new (const SsgGraph *graph, const guint8 *start)
{
  SsgForests *self = g_new0 (SsgForests, 1);
  guint32 n = graph->n_vertices, m = graph->n_edges;

  self->graph = graph;
  self->forest_of = ssg_bytes_new (m + 2, SSG_NO_FOREST);
  self->blocks = ssg_union_find_new (n);
  self->labelled = g_new (SsgEdge, 2 * n + 1);
  self->label = g_new (SsgEdge, m + 2);
  self->climbed = g_new0 (guint64, n);
  if (start != NULL)
    memcpy (self->forest_of, start, m);

  for (guint f = 0; f < 2; f++)
    {
      self->up[f] = ssg_rooted_new (n, m, graph->ends, self->forest_of, f, NULL);
      self->reached[f] = g_new0 (guint32, n);
      self->trees[f] = ssg_union_find_new (n);
      for (SsgVertex v = 0; v < n; v++)
        if (self->up[f][v].edge != SSG_NONE)
          ssg_union_find_join (self->trees[f], v, self->up[f][v].vertex);
    }
  return self;
}

void
ssg_forests_free (SsgForests *self)
{
  for (guint f = 0; f < 2; f++)
    {
      g_free (self->up[f]);
      g_free (self->reached[f]);
      g_free (self->trees[f]);
    }
  g_free (self->forest_of);
  g_free (self->blocks);
  g_free (self->labelled);
  g_free (self->label);
  g_free (self->climbed);
  g_free (self);
}

/* From here on, a vertex is the representative of a block. */
static inline SsgEnds
ends_of (SsgForests *self, SsgEdge edge)
{
  return (SsgEnds){ ssg_union_find_root (self->blocks, self->graph->ends[edge].u),
                    ssg_union_find_root (self->blocks, self->graph->ends[edge].v) };
}

static inline SsgVertex
parent_of (SsgForests *self, guint f, SsgVertex vertex)
{
  SsgVertex parent = self->up[f][vertex].vertex;

  return parent == SSG_NONE ? SSG_NONE : ssg_union_find_root (self->blocks, parent);
}

static inline gboolean
is_stale (const SsgForests *self, SsgEdge edge)
{
  return self->stale != NULL && self->stale[edge];
}

/* Where the way up from @far first meets the searched subtree or the way up from its top. Climbing
 * both by turns costs no more than twice the path, however deep the tree is. */
static SsgVertex
find_meeting (SsgForests *self, guint f, SsgVertex far)
{
  SsgVertex top = self->top[f];
  guint64 climb = ++self->n_climbs;

  self->climbed[top] = climb;
  for (;;)
    {
      if (far != SSG_NONE)
        {
          if (self->reached[f][far] == self->n_searches || self->climbed[far] == climb)
            return far;
          self->climbed[far] = climb;
          far = parent_of (self, f, far);
        }
      if (top != SSG_NONE && (top = parent_of (self, f, top)) != SSG_NONE)
        {
          if (self->climbed[top] == climb)
            return top;
          self->climbed[top] = climb;
        }
    }
}

/* Lists the new edges on the fundamental circuit of @edge in forest @f. They are listed outward
 * from the searched subtree, so that each has one end in the other forest's subtree when its turn
 * comes. */
static void
extend_subtree (SsgForests *self, guint f, SsgEdge edge)
{
  guint32 *reached = self->reached[f];
  SsgEnds ends = ends_of (self, edge);
  SsgVertex far = reached[ends.u] == self->n_searches ? ends.v : ends.u;
  SsgVertex meeting = find_meeting (self, f, far);
  guint32 first;

  while (reached[meeting] != self->n_searches)
    {
      self->labelled[self->n_labelled++] = self->up[f][self->top[f]].edge;
      self->top[f] = parent_of (self, f, self->top[f]);
      reached[self->top[f]] = self->n_searches;
    }

  for (first = self->n_labelled; far != meeting; far = parent_of (self, f, far))
    {
      self->labelled[self->n_labelled++] = self->up[f][far].edge;
      reached[far] = self->n_searches;
    }
  for (guint32 last = self->n_labelled - 1; first < last; first++, last--)
    {
      SsgEdge swapped = self->labelled[first];

      self->labelled[first] = self->labelled[last];
      self->labelled[last] = swapped;
    }
}

/* The forest that a labelled edge would move into. The edge to be placed would enter forest 0. */
static inline guint
destination (SsgForests *self, SsgEdge edge)
{
  return self->forest_of[edge] == 0;
}

/* Labels edges breadth first, until one fits into the other forest or is stale. */
static gboolean
search (SsgForests *self)
{
  self->n_searches++;
  for (guint f = 0; f < 2; f++)
    {
      self->top[f] = ends_of (self, self->labelled[0]).u;
      self->reached[f][self->top[f]] = self->n_searches;
    }

  for (guint32 head = 0; head < self->n_labelled; head++)
    {
      SsgEdge edge = self->labelled[head];
      guint f = destination (self, edge);
      guint32 next = self->n_labelled;

      for (extend_subtree (self, f, edge); next < self->n_labelled; next++)
        {
          self->label[self->labelled[next]] = edge;
          if (ssg_forests_fits (self, !f, self->labelled[next])
              || is_stale (self, self->labelled[next]))
            {
              self->n_labelled = next + 1;
              return TRUE;
            }
        }
    }
  return FALSE;
}

/* Joins two trees of forest @f by @edge, re-rooting the one whose root is nearer. */
static void
attach (SsgForests *self, guint f, SsgEdge edge)
{
  SsgEnds ends = ends_of (self, edge), climbing = ends;
  SsgVertex child;
  SsgArc arc;

  while ((climbing.u = parent_of (self, f, climbing.u)) != SSG_NONE
         && (climbing.v = parent_of (self, f, climbing.v)) != SSG_NONE)
    continue;

  child = climbing.u == SSG_NONE ? ends.u : ends.v;
  arc = (SsgArc){ ends.u ^ ends.v ^ child, edge };
  while (child != SSG_NONE)
    {
      SsgVertex parent = parent_of (self, f, child);
      SsgArc back = { child, self->up[f][child].edge };

      self->up[f][child] = arc;
      arc = back;
      child = parent;
    }
  self->forest_of[edge] = f;
}

static void
detach (SsgForests *self, SsgEdge edge)
{
  SsgArc *up = self->up[self->forest_of[edge]];
  SsgEnds ends = ends_of (self, edge);

  up[up[ends.u].edge == edge ? ends.u : ends.v] = SSG_ROOT;
}

/* Moves @last into forest @f, and each edge along the labels into the place of the one before. */
static void
exchange (SsgForests *self, SsgEdge last, guint f)
{
  ssg_union_find_join (self->trees[f], self->graph->ends[last].u, self->graph->ends[last].v);
  for (SsgEdge e = last; self->label[e] != SSG_NONE; e = self->label[e])
    detach (self, e);
  for (SsgEdge e = last; e != SSG_NONE; e = self->label[e], f = !f)
    attach (self, f, e);
}

void
ssg_forests_exchange (SsgForests *self, SsgEdge last)
{
  exchange (self, last, destination (self, last));
}

void
ssg_forests_replace (SsgForests *self, SsgEdge old)
{
  guint f = self->forest_of[old];

  detach (self, old);
  self->forest_of[old] = SSG_NO_FOREST;
  exchange (self, self->label[old], f);
}

gboolean
ssg_forests_try (SsgForests *self, SsgEdge edge)
{
  SsgEnds ends = ends_of (self, edge);
  SsgEdge last;

  self->labelled[0] = edge;
  self->n_labelled = 1;
  if (ends.u == ends.v)
    return FALSE;

  self->label[edge] = SSG_NONE;
  for (guint f = 0; f < 2; f++)
    if (ssg_forests_fits (self, f, edge))
      {
        exchange (self, edge, f);
        return TRUE;
      }

  if (!search (self))
    return FALSE;

  last = self->labelled[self->n_labelled - 1];
  if (is_stale (self, last))
    ssg_forests_replace (self, last);
  else
    ssg_forests_exchange (self, last);
  return TRUE;
}

void
ssg_forests_contract (SsgForests *self)
{
  SsgArc above[2];

  if (self->n_labelled == 1)
    return;

  for (guint f = 0; f < 2; f++)
    above[f] = self->up[f][self->top[f]];
  for (guint32 i = 1; i < self->n_labelled; i++)
    ssg_union_find_join (self->blocks, self->graph->ends[self->labelled[i]].u,
                         self->graph->ends[self->labelled[i]].v);
  for (guint f = 0; f < 2; f++)
    self->up[f][ends_of (self, self->labelled[0]).u] = above[f];
}

gboolean
ssg_forests_place (SsgForests *self, SsgEdge edge)
{
  if (ssg_forests_try (self, edge))
    return TRUE;

  ssg_forests_contract (self);
  return FALSE;
}
