/* A pass over the board for each position would take quadratic time. Instead, the positions are
 * numbered so that those after any move are consecutive. An edge then is Short's, or is uncut,
 * during a few spans of those numbers, and the question is for which numbers the edges that are
 * present join the terminals.
 *
 * The range of numbers is halved again and again. The edges that are present throughout a range go
 * into a union-find for as long as that range is worked on. A span covers at most two ranges of
 * each size that way, so the time is nearly linear. */
#include "core/endings.h"

typedef struct
{
  SsgEnds ends;
  guint32 from, to;
} Span;

/* Its joins can be taken back, so its paths are never shortened. */
typedef struct
{
  const SsgBoard *board;
  gint32 *sets;    /* a parent, or minus the size */
  GArray *history; /* of SsgEnds: a root that was put under another, and its size */
  guint32 *n_held; /* by root: the terminals in its set */
  guint8 *are_joined;
} Joiner;

static guint32
find_root (const Joiner *self, guint32 vertex)
{
  while (self->sets[vertex] >= 0)
    vertex = self->sets[vertex];
  return vertex;
}

static void
join (Joiner *self, SsgEnds ends)
{
  guint32 a = find_root (self, ends.u), b = find_root (self, ends.v);
  guint32 larger = self->sets[a] <= self->sets[b] ? a : b, smaller = larger == a ? b : a;

  if (a == b)
    return;
  g_array_append_vals (self->history, &(SsgEnds){ smaller, -self->sets[smaller] }, 1);
  self->n_held[larger] += self->n_held[smaller];
  self->sets[larger] += self->sets[smaller];
  self->sets[smaller] = (gint32) larger;
}

/* Reorders the @spans. Each call halves the range, so the recursion is at most 32 deep. */
static void
judge_range (Joiner *self, Span *spans, guint n_spans, guint32 from, guint32 to)
{
  guint n_before = self->history->len, n_partial = 0;
  gboolean are_joined;

  for (guint i = 0; i < n_spans; i++)
    if (spans[i].from <= from && to <= spans[i].to)
      join (self, spans[i].ends);
    else if (spans[i].from < to && from < spans[i].to)
      {
        Span partial = spans[i];

        spans[i] = spans[n_partial];
        spans[n_partial++] = partial;
      }

  are_joined =
      self->n_held[find_root (self, self->board->terminals[0])] == self->board->n_terminals;
  if (are_joined || n_partial == 0)
    memset (self->are_joined + from, are_joined, to - from);
  else
    {
      judge_range (self, spans, n_partial, from, from + (to - from) / 2);
      judge_range (self, spans, n_partial, from + (to - from) / 2, to);
    }

  for (guint i = self->history->len; i-- > n_before;)
    {
      SsgEnds step = g_array_index (self->history, SsgEnds, i);

      self->n_held[self->sets[step.u]] -= self->n_held[step.u];
      self->sets[self->sets[step.u]] += (gint32) step.v;
      self->sets[step.u] = -(gint32) step.v;
    }
  g_array_set_size (self->history, n_before);
}

/* For each number, whether the edges of the @spans join the terminals. */
static guint8 *
judge (const SsgBoard *board, GArray *spans, guint32 n_numbers)
{
  g_autofree gint32 *sets = g_new (gint32, board->n_vertices);
  g_autoptr (GArray) history = g_array_new (FALSE, FALSE, sizeof (SsgEnds));
  g_autofree guint32 *n_held = g_new0 (guint32, board->n_vertices);
  Joiner self = { board, memset (sets, 0xff, board->n_vertices * sizeof *sets), history, n_held,
                  g_malloc (n_numbers) };

  for (guint32 i = 0; i < board->n_terminals; i++)
    n_held[board->terminals[i]] = 1;
  judge_range (&self, (Span *) spans->data, spans->len, 0, n_numbers);
  return self.are_joined;
}

static void
add_span (GArray *spans, SsgEnds ends, guint32 from, guint32 to)
{
  if (from < to)
    g_array_append_vals (spans, &(Span){ ends, from, to }, 1);
}

/* Lists the nodes in preorder, and gives each the number of nodes in its subtree. A node comes
 * after its parent in the study. */
static guint32 *
list_nodes (const SsgStudy *study, guint32 *sizes)
{
  guint32 n = study->nodes->len, *order = g_new0 (guint32, n);
  g_autofree guint32 *next = g_new (guint32, n); /* the first free place within each subtree */

  for (guint32 node = n; node-- > 0;)
    {
      sizes[node]++;
      if (node != SSG_START)
        sizes[ssg_study_get (study, node)->parent] += sizes[node];
    }
  next[SSG_START] = 1;
  for (guint32 node = 1; node < n; node++)
    {
      guint32 *place = &next[ssg_study_get (study, node)->parent];

      order[*place] = node;
      next[node] = *place + 1;
      *place += sizes[node];
    }
  return order;
}

guint8 *
ssg_study_find_endings (const SsgStudy *study, const SsgBoard *board)
{
  guint32 n = study->nodes->len, faulty_until = 0;
  g_autofree guint32 *sizes = g_new0 (guint32, n);
  g_autofree guint32 *order = list_nodes (study, sizes);
  g_autofree guint32 *taken_until = g_new0 (guint32, board->n_edges + 1);
  g_autofree guint32 *cut_until = g_new0 (guint32, board->n_edges + 1);
  g_autoptr (GArray) claimed = g_array_new (FALSE, FALSE, sizeof (Span));
  g_autoptr (GArray) uncut = g_array_new (FALSE, FALSE, sizeof (Span));
  g_autofree guint8 *has_connected = NULL;
  g_autofree guint8 *can_connect = NULL;
  guint8 *endings = g_new0 (guint8, n);

  for (guint32 i = 1; i < n; i++)
    {
      const SsgStudyNode *node = ssg_study_get (study, order[i]);
      SsgEdge e = node->edge;

      if (i < taken_until[e] || board->setup[e] != SSG_SIDE_NONE)
        faulty_until = MAX (faulty_until, i + sizes[order[i]]);
      if (i < faulty_until)
        {
          endings[order[i]] = SSG_ENDING_ILLEGAL;
          continue;
        }

      taken_until[e] = i + sizes[order[i]];
      if ((node->depth % 2 == 1) == (board->first == SSG_SIDE_SHORT))
        add_span (claimed, board->ends[e], i, taken_until[e]);
      else
        {
          add_span (uncut, board->ends[e], cut_until[e], i);
          cut_until[e] = taken_until[e];
        }
    }
  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      add_span (claimed, board->ends[e], 0, board->setup[e] == SSG_SIDE_SHORT ? n : 0);
      add_span (uncut, board->ends[e], cut_until[e], board->setup[e] != SSG_SIDE_CUT ? n : 0);
    }

  has_connected = judge (board, claimed, n);
  can_connect = judge (board, uncut, n);
  for (guint32 i = 0; i < n; i++)
    if (endings[order[i]] == SSG_ENDING_NONE && (has_connected[i] || !can_connect[i]))
      endings[order[i]] = SSG_ENDING_DECIDED;
  return endings;
}
