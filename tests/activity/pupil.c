#include "activity/pupil.h"

#include "support/check-main.h"

#define MAX_EXCHANGES 500

static void
merge (guint32 *labels, const SsgBoard *board, SsgEdge edge)
{
  guint32 from = labels[board->ends[edge].u], to = labels[board->ends[edge].v];

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    if (labels[v] == from)
      labels[v] = to;
}

static gboolean
is_across (const SsgPosition *position, const guint32 *labels, SsgEdge edge)
{
  SsgEnds ends = position->board->ends[edge];

  return position->owners[edge] == SSG_SIDE_NONE && labels[ends.u] != labels[ends.v];
}

/* Follows the claimed edges, and the free ones but @skipped whose colour is in the set @colours. */
static guint32 *
trace (const SsgPosition *position, const guint8 *painting, guint colours, SsgEdge skipped)
{
  const SsgBoard *board = position->board;
  guint32 *labels = g_new (guint32, board->n_vertices);

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    labels[v] = v;
  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (position->owners[e] == SSG_SIDE_SHORT
        || (position->owners[e] == SSG_SIDE_NONE && e != skipped && colours != 0
            && colours & 1u << painting[e]))
      merge (labels, board, e);
  return labels;
}

static SsgEdge
pick (const GArray *edges, GRand *random)
{
  return ssg_edges_get (edges, g_rand_int_range (random, 0, (gint32) edges->len));
}

static SsgEdge
pick_any (const SsgPosition *position, GRand *random)
{
  g_autoptr (GArray) moves = ssg_position_list_moves (position);

  return pick (moves, random);
}

guint32 *
ssg_pupil_grow_groups (const SsgPosition *position)
{
  const SsgBoard *board = position->board;
  guint32 *labels = trace (position, NULL, 0, SSG_NONE);

  for (SsgVertex round = 0; round < board->n_vertices; round++)
    for (SsgEdge e = 0; e < board->n_edges; e++)
      for (SsgEdge f = 0; f < e && is_across (position, labels, e); f++)
        {
          guint32 a = labels[board->ends[e].u], b = labels[board->ends[e].v];
          guint32 c = labels[board->ends[f].u], d = labels[board->ends[f].v];

          if (is_across (position, labels, f) && ((a == c && b == d) || (a == d && b == c)))
            merge (labels, board, e);
        }
  return labels;
}

SsgEdge
ssg_pupil_help_weaker_end (const SsgPosition *position, SsgEdge lost, GRand *random)
{
  const SsgBoard *board = position->board;
  g_autofree guint32 *groups = ssg_pupil_grow_groups (position);
  g_autoptr (GArray) one = ssg_edges_new ();
  g_autoptr (GArray) other = ssg_edges_new ();

  for (SsgEdge e = 0; e < board->n_edges && lost != SSG_NONE; e++)
    for (guint end = 0; end < 2 && is_across (position, groups, e); end++)
      {
        guint32 group = groups[end == 0 ? board->ends[lost].u : board->ends[lost].v];

        if (groups[board->ends[e].u] == group || groups[board->ends[e].v] == group)
          ssg_edges_add (end == 0 ? one : other, e);
      }
  if (one->len == 0 || other->len == 0)
    return pick_any (position, random);
  return pick (one->len <= other->len ? one : other, random);
}

SsgEdge
ssg_pupil_mend (const SsgPosition *position, const guint8 *painting, GRand *random)
{
  g_autoptr (GArray) across = ssg_edges_new ();

  for (guint colour = 0; colour < 2; colour++)
    {
      g_autofree guint32 *halves = trace (position, painting, 1u << colour, SSG_NONE);

      for (SsgEdge e = 0; e < position->board->n_edges; e++)
        if (painting[e] != SSG_BLANK && is_across (position, halves, e))
          ssg_edges_add (across, e);
    }
  return across->len > 0 ? pick (across, random) : pick_any (position, random);
}

/* Whether the @colours join the ends of @edge without it. */
static gboolean
has_way_round (const SsgPosition *position, const guint8 *painting, guint colours, SsgEdge edge)
{
  g_autofree guint32 *labels = trace (position, painting, colours, edge);

  return !is_across (position, labels, edge);
}

void
ssg_pupil_complete (const SsgPosition *position, guint8 *painting)
{
  for (SsgEdge round = 0; round < position->board->n_edges; round++)
    for (SsgEdge e = 0; e < position->board->n_edges; e++)
      for (guint colour = 0; colour < 2 && painting[e] == SSG_BLANK; colour++)
        if (has_way_round (position, painting, 1u << colour, e))
          painting[e] = !colour;
        else if (!has_way_round (position, painting, 1u << colour | 1u << SSG_BLANK, e))
          painting[e] = colour;
}

/* The green edges that lie on a cycle if @on_cycle, and that join two @labels unless that is NULL.
 */
static GArray *
list_green (const SsgPosition *position, const guint8 *painting, const guint32 *labels,
            gboolean on_cycle)
{
  GArray *edges = ssg_edges_new ();

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    if (painting[e] == SSG_MARK_GREEN && (labels == NULL || is_across (position, labels, e))
        && (!on_cycle || has_way_round (position, painting, 1u << SSG_MARK_GREEN, e)))
      ssg_edges_add (edges, e);
  return edges;
}

/* Returns FALSE if green has no cycle. */
static gboolean
exchange (const SsgPosition *position, guint8 *painting, GRand *random)
{
  g_autoptr (GArray) cycles = list_green (position, painting, NULL, TRUE);
  g_autofree guint32 *pieces = trace (position, painting, 1u << SSG_MARK_GREEN, SSG_NONE);
  g_autoptr (GArray) between = ssg_edges_new ();
  g_autofree guint32 *halves = NULL;
  g_autoptr (GArray) best = NULL;
  g_autoptr (GArray) any = NULL;

  if (cycles->len == 0)
    return FALSE;

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    if (is_across (position, pieces, e))
      ssg_edges_add (between, e);
  painting[pick (between, random)] = SSG_MARK_GREEN;

  halves = trace (position, painting, 1u << SSG_MARK_RED, SSG_NONE);
  best = list_green (position, painting, halves, TRUE);
  any = list_green (position, painting, halves, FALSE);
  painting[pick (best->len > 0 ? best : any, random)] = SSG_MARK_RED;
  return TRUE;
}

guint8 *
ssg_pupil_find_trees (const SsgPosition *position, GRand *random, guint *n_exchanges)
{
  guint32 n_edges = position->board->n_edges;
  guint8 *painting = ssg_bytes_new (n_edges, SSG_BLANK);
  g_autofree SsgEdge *order = ssg_indices_new_shuffled (n_edges, random);

  for (guint32 i = 0; i < n_edges; i++)
    if (position->owners[order[i]] == SSG_SIDE_NONE)
      painting[order[i]] = has_way_round (position, painting, 1u << SSG_MARK_RED, order[i])
                               ? SSG_MARK_GREEN
                               : SSG_MARK_RED;
  for (*n_exchanges = 0; exchange (position, painting, random); ++*n_exchanges)
    ck_assert_uint_lt (*n_exchanges, MAX_EXCHANGES);
  return painting;
}
