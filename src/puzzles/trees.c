#include "puzzles/trees.h"

#include "puzzles/puzzle.h"
#include "solver/classic/forests.h"

#include <glib/gi18n.h>

#define BARE SSG_NO_FOREST
#define TRIES_FOR_CLUES 12

G_STATIC_ASSERT (SSG_MARK_RED == 0 && SSG_MARK_GREEN == 1);

/* Short's edges, and the free ones that have one of the colours, of which there is a bit for each
 * and for BARE. */
typedef struct
{
  const SsgPosition *position;
  const guint8 *painted;
  guint colours;
} Subgraph;

static gboolean
is_free (const SsgPosition *position, SsgEdge edge)
{
  return position->owners[edge] == SSG_SIDE_NONE;
}

static gboolean
is_bare (const SsgPosition *position, const guint8 *painted, SsgEdge edge)
{
  return is_free (position, edge) && painted[edge] == BARE;
}

static guint8 *
copy_painting (const SsgPosition *position, const guint8 *painted)
{
  return g_memdup2 (painted, position->board->n_edges);
}

/* What a @colour has. */
static Subgraph
painted_in (const SsgPosition *position, const guint8 *painted, guint colour)
{
  return (Subgraph){ position, painted, 1u << colour };
}

/* What it may yet have. */
static Subgraph
open_to (const SsgPosition *position, const guint8 *painted, guint colour)
{
  return (Subgraph){ position, painted, 1u << colour | 1u << BARE };
}

/* Owners by which its edges are Short's, but for @without. */
static guint8 *
claim (Subgraph self, SsgEdge without)
{
  guint8 *owners = copy_painting (self.position, self.position->owners);

  for (SsgEdge e = 0; e < self.position->board->n_edges; e++)
    if (e != without && owners[e] == SSG_SIDE_NONE && self.colours & 1u << self.painted[e])
      owners[e] = SSG_SIDE_SHORT;
  return owners;
}

static SsgUnionFind *
join (Subgraph self, SsgEdge without)
{
  g_autofree guint8 *owners = claim (self, without);

  return ssg_paths_join_claimed (self.position->board, owners);
}

/* Whether it joins the ends of @edge in another way. */
static gboolean
bypasses (Subgraph self, SsgEdge edge)
{
  g_autofree SsgUnionFind *sets = join (self, edge);
  SsgEnds ends = self.position->board->ends[edge];

  return ssg_union_find_same (sets, ends.u, ends.v);
}

/* Fills @path with that way. */
static void
find_bypass (Subgraph self, SsgEdge edge, GArray *path)
{
  const SsgBoard *board = self.position->board;
  g_autofree guint8 *owners = claim (self, edge);

  ssg_paths_find (board, owners, SSG_THROUGH_CLAIMED, board->weights, board->ends[edge], path);
}

/* Fills @part with the vertices that it joins to one end of @edge, at the end that has fewer. */
static void
find_part (Subgraph self, SsgEdge edge, GArray *part)
{
  const SsgBoard *board = self.position->board;
  g_autofree SsgUnionFind *sets = join (self, edge);
  SsgVertex u = ssg_union_find_root (sets, board->ends[edge].u);
  SsgVertex v = ssg_union_find_root (sets, board->ends[edge].v);
  SsgVertex smaller = -sets[u] <= -sets[v] ? u : v;

  for (SsgVertex vertex = 0; vertex < board->n_vertices; vertex++)
    if (ssg_union_find_root (sets, vertex) == smaller)
      g_array_append_val (part, vertex);
}

guint8 *
ssg_trees_find (const SsgPosition *position, GRand *random)
{
  g_autoptr (SsgGraph) graph = ssg_graph_new (position);
  g_autoptr (SsgForests) forests = ssg_forests_new (graph, NULL);
  g_autofree SsgEdge *order =
      random != NULL ? ssg_indices_new_shuffled (graph->n_edges, random) : NULL;
  guint8 *painted = ssg_bytes_new (position->board->n_edges, BARE);

  for (guint32 i = 0; i < graph->n_edges; i++)
    ssg_forests_place (forests, order != NULL ? order[i] : i);
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    painted[graph->origin[e]] = forests->forest_of[e];
  return painted;
}

static guint
count_bare (const SsgPosition *position, const guint8 *painted)
{
  guint count = 0;

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    count += is_bare (position, painted, e);
  return count;
}

/* Whether every free edge is painted, and each colour is a spanning tree. */
static gboolean
is_solution (const SsgPosition *position, const guint8 *painted)
{
  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    if (is_free (position, e)
        && (painted[e] == BARE || bypasses (painted_in (position, painted, painted[e]), e)
            || !bypasses (painted_in (position, painted, !painted[e]), e)))
      return FALSE;
  return TRUE;
}

/* The painting to which the rules lead from @clues, or NULL if they leave an edge bare. Each rule
 * holds in every solution, so there is no other.
 *
 * The first rule gets as far as both. Say the second makes an edge red, as the last way into a
 * part. All other edges into that part are green by then, so no edge that is still bare can close a
 * red cycle through it. It can thus wait until the rest is painted, when it would close a green
 * cycle. The second rule only shortens the way: the part may be one vertex where the cycle is long.
 */
static guint8 *
solve (const SsgPosition *position, const guint8 *clues)
{
  g_autofree guint8 *painted = copy_painting (position, clues);

  for (gboolean has_grown = TRUE; has_grown;)
    {
      has_grown = FALSE;
      for (SsgEdge e = 0; e < position->board->n_edges; e++)
        for (guint8 colour = 0; colour < 2 && is_bare (position, painted, e); colour++)
          if (bypasses (painted_in (position, painted, !colour), e))
            {
              painted[e] = colour;
              has_grown = TRUE;
            }
    }
  return count_bare (position, painted) == 0 ? g_steal_pointer (&painted) : NULL;
}

/* Advice. */

static SsgAdvice *
advice_new (SsgAdviceKind kind, SsgEdge edge, guint8 colour)
{
  SsgAdvice *self = g_new (SsgAdvice, 1);

  *self = (SsgAdvice){ kind, edge, colour, SSG_NONE, ssg_edges_new (), ssg_edges_new () };
  return self;
}

void
ssg_advice_free (SsgAdvice *self)
{
  g_array_unref (self->cycle);
  g_array_unref (self->part);
  g_free (self);
}

/* What the rule of this @kind says of the bare @edge, or NULL. */
static SsgAdvice *
apply_rule (const SsgPosition *position, const guint8 *painted, SsgEdge edge, SsgAdviceKind kind)
{
  SsgAdvice *self = NULL;

  for (guint8 colour = 0; colour < 2 && self == NULL; colour++)
    {
      Subgraph other = painted_in (position, painted, !colour);
      Subgraph open = open_to (position, painted, colour);

      if (kind == SSG_ADVICE_NO_CYCLE && bypasses (other, edge))
        {
          self = advice_new (kind, edge, colour);
          find_bypass (other, edge, self->cycle);
        }
      else if (kind == SSG_ADVICE_LAST_WAY && !bypasses (open, edge))
        {
          self = advice_new (kind, edge, colour);
          find_part (open, edge, self->part);
        }
    }
  return self;
}

/* How hard a deduction is to see. A triangle is easiest, and then a single vertex. */
static guint
measure (const SsgAdvice *self)
{
  return 2 * self->cycle->len + 5 * self->part->len;
}

/* NULL if no rule applies. */
static SsgAdvice *
find_easiest (const SsgPosition *position, const guint8 *painted)
{
  static const SsgAdviceKind rules[] = { SSG_ADVICE_NO_CYCLE, SSG_ADVICE_LAST_WAY };
  SsgAdvice *easiest = NULL;

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    for (guint i = 0; i < G_N_ELEMENTS (rules) && is_bare (position, painted, e); i++)
      {
        g_autoptr (SsgAdvice) advice = apply_rule (position, painted, e, rules[i]);

        if (advice != NULL && (easiest == NULL || measure (advice) < measure (easiest)))
          {
            g_clear_pointer (&easiest, ssg_advice_free);
            easiest = g_steal_pointer (&advice);
          }
      }
  return easiest;
}

/* A rule that applies still does when more edges have their right colours. So once no edge is
 * wrong, one applies until all are painted. */
static SsgAdvice *
advise_by_rules (const SsgPosition *position, const guint8 *solution, const guint8 *painted)
{
  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    if (is_free (position, e) && painted[e] == !solution[e])
      return advice_new (SSG_ADVICE_WRONG, e, solution[e]);
  return find_easiest (position, painted);
}

/* A bare edge that fits, or NULL. It leads out of the piece of a colour that has the fewest ways
 * out, which saves most exchanges. */
static SsgAdvice *
advise_fit (const SsgPosition *position, const guint8 *painted)
{
  const SsgBoard *board = position->board;
  SsgAdvice *self = NULL;
  guint fewest = G_MAXUINT;

  for (guint8 colour = 0; colour < 2; colour++)
    {
      g_autofree SsgUnionFind *sets = join (painted_in (position, painted, colour), SSG_NONE);

      for (SsgVertex root = 0; root < board->n_vertices; root++)
        {
          g_autoptr (GArray) ways = ssg_edges_new ();

          for (SsgEdge e = 0; e < board->n_edges; e++)
            if (is_bare (position, painted, e)
                && (ssg_union_find_root (sets, board->ends[e].u) == root)
                       != (ssg_union_find_root (sets, board->ends[e].v) == root))
              ssg_edges_add (ways, e);
          if (ways->len > 0 && ways->len < fewest)
            {
              fewest = ways->len;
              g_clear_pointer (&self, ssg_advice_free);
              self = advice_new (SSG_ADVICE_FITS, ssg_edges_get (ways, 0), colour);
            }
        }
    }
  if (self != NULL)
    find_part (painted_in (position, painted, self->colour), self->edge, self->part);
  return self;
}

/* An edge in a chain of exchanges, with the colour that it is to get. */
typedef struct
{
  SsgEdge edge;
  guint8 colour;
  guint first;    /* the index of the link that starts the chain */
  SsgEdge second; /* the edge that the first one pushes, or SSG_NONE in the first */
} Link;

static SsgAdvice *
start_chain (const SsgPosition *position, const guint8 *painted, Link first, SsgEdge pushed)
{
  gboolean fits = pushed == SSG_NONE;
  SsgAdvice *self =
      advice_new (fits ? SSG_ADVICE_REPAINT : SSG_ADVICE_EXCHANGE, first.edge, first.colour);

  self->pushed = pushed;
  find_bypass (painted_in (position, painted, fits ? !first.colour : first.colour), first.edge,
               self->cycle);
  return self;
}

/* The first stroke of a shortest chain of exchanges that starts with one of the @spare edges, or
 * NULL. Those are bare or lie on a cycle, so no colour falls apart without them.
 *
 * The stroke closes a cycle, which makes the second edge spare. It leaves the pieces of both
 * colours as they are, and no later edge of the chain is on that cycle, or there would be a shorter
 * chain. So the rest is still a chain, and the advice needs no memory: the shortest gets shorter
 * with each stroke, until an edge joins two pieces. Where there is no chain, the forests are as
 * large as they can be, by the matroid union theorem. */
static SsgAdvice *
advise_exchange (const SsgPosition *position, const guint8 *painted, const GArray *spare)
{
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (Link));
  g_autoptr (GArray) cycle = ssg_edges_new ();
  g_autofree guint8 *is_linked = ssg_bytes_new (position->board->n_edges, FALSE);

  for (guint i = 0; i < spare->len; i++)
    for (guint8 colour = 0; colour < 2; colour++)
      {
        Link link = { ssg_edges_get (spare, i), colour, links->len, SSG_NONE };

        is_linked[link.edge] = TRUE;
        if (painted[link.edge] != colour)
          g_array_append_val (links, link);
      }

  for (guint head = 0; head < links->len; head++)
    {
      Link link = g_array_index (links, Link, head);
      Subgraph entered = painted_in (position, painted, link.colour);

      if (!bypasses (entered, link.edge))
        return start_chain (position, painted, g_array_index (links, Link, link.first),
                            link.second);

      find_bypass (entered, link.edge, cycle);
      for (guint i = 0; i < cycle->len; i++)
        {
          SsgEdge e = ssg_edges_get (cycle, i);
          Link next = { e, !link.colour, link.first, link.second != SSG_NONE ? link.second : e };

          if (is_free (position, e) && !is_linked[e])
            g_array_append_val (links, next);
          is_linked[e] = TRUE;
        }
    }
  return NULL;
}

/* Cycles come first. */
static SsgAdvice *
advise_freely (const SsgPosition *position, const guint8 *painted)
{
  g_autoptr (GArray) bare = ssg_edges_new ();
  g_autoptr (GArray) on_cycles = ssg_edges_new ();
  SsgAdvice *self;

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    if (is_bare (position, painted, e))
      ssg_edges_add (bare, e);
    else if (is_free (position, e) && bypasses (painted_in (position, painted, painted[e]), e))
      ssg_edges_add (on_cycles, e);

  if (on_cycles->len == 0)
    {
      self = advise_fit (position, painted);
      return self != NULL ? self : advise_exchange (position, painted, bare);
    }

  self = advise_exchange (position, painted, on_cycles);
  if (self == NULL)
    {
      self = advice_new (SSG_ADVICE_ERASE, ssg_edges_get (on_cycles, 0), BARE);
      find_bypass (painted_in (position, painted, painted[self->edge]), self->edge, self->cycle);
    }
  return self;
}

SsgAdvice *
ssg_trees_advise (const SsgPosition *position, const guint8 *clues, const guint8 *painted)
{
  g_autofree guint8 *solution = clues != NULL ? solve (position, clues) : NULL;
  SsgAdvice *self = solution != NULL && is_solution (position, solution)
                        ? advise_by_rules (position, solution, painted)
                        : advise_freely (position, painted);

  return self != NULL ? self : advice_new (SSG_ADVICE_DONE, SSG_NONE, BARE);
}

/* Making a puzzle. */

/* Erases one of the @untried edges of this @colour, if the rules can paint it again. */
static gboolean
drop_clue (const SsgPosition *position, guint8 *clues, GArray *untried, guint8 colour)
{
  while (untried->len > 0)
    {
      SsgEdge edge = ssg_edges_get (untried, untried->len - 1);
      g_autofree guint8 *solution = NULL;

      g_array_set_size (untried, untried->len - 1);
      clues[edge] = BARE;
      solution = solve (position, clues);
      if (solution != NULL)
        return TRUE;
      clues[edge] = colour;
    }
  return FALSE;
}

/* Erases red and green edges in turn, for as long as it can, and returns how many it has erased of
 * the colour with fewer. The second rule never paints an edge on a cycle of bare ones, so at
 * least half of the edges stay. Mostly no more do. */
static guint
drop_clues (const SsgPosition *position, guint8 *clues, GRand *random)
{
  g_autofree SsgEdge *order = ssg_indices_new_shuffled (position->board->n_edges, random);
  g_autoptr (GArray) red = ssg_edges_new ();
  g_autoptr (GArray) green = ssg_edges_new ();
  guint n_red = 0, n_green = 0;

  for (guint32 i = 0; i < position->board->n_edges; i++)
    if (clues[order[i]] != BARE)
      ssg_edges_add (clues[order[i]] == SSG_MARK_RED ? red : green, order[i]);
  while (red->len + green->len > 0)
    {
      n_red += drop_clue (position, clues, red, SSG_MARK_RED);
      n_green += drop_clue (position, clues, green, SSG_MARK_GREEN);
    }
  return MIN (n_red, n_green);
}

/* The work of one who always takes the easiest deduction. A few hard ones count for most, and
 * it is greatest where both rules have their share. */
static double
measure_effort (const SsgPosition *position, const guint8 *clues)
{
  g_autofree guint8 *painted = copy_painting (position, clues);
  double by_cycles = 1, by_parts = 1;

  for (;;)
    {
      g_autoptr (SsgAdvice) advice = find_easiest (position, painted);

      if (advice == NULL)
        return by_cycles * by_parts;
      *(advice->kind == SSG_ADVICE_NO_CYCLE ? &by_cycles : &by_parts) +=
          measure (advice) * measure (advice);
      painted[advice->edge] = advice->colour;
    }
}

guint8 *
ssg_trees_choose_clues (const SsgPosition *position, gboolean is_hard, GRand *random)
{
  guint8 *best = NULL;
  guint most_work = 0;
  double best_merit = -G_MAXDOUBLE;

  for (guint i = 0; i < TRIES_FOR_CLUES; i++)
    {
      g_autofree guint8 *clues = ssg_trees_find (position, random);
      guint work;
      double merit;

      if (!is_solution (position, clues))
        break;

      /* Most of all, there should be much to paint, in both colours. */
      work = drop_clues (position, clues, random);
      work += count_bare (position, clues);
      merit = measure_effort (position, clues) * (is_hard ? 1 : -1);
      if (work > most_work || (work == most_work && merit > best_merit))
        {
          g_free (best);
          best = g_steal_pointer (&clues);
          most_work = work;
          best_merit = merit;
        }
    }
  return best;
}

static GArray *
list_marks (const guint8 *painted, guint32 n_edges)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (SsgMark));

  for (SsgEdge e = 0; e < n_edges; e++)
    if (painted[e] != BARE)
      g_array_append_vals (marks, &(SsgMark){ painted[e], FALSE, e }, 1);
  g_array_sort (marks, ssg_mark_compare);
  return marks;
}

void
ssg_trees_set_clues (SsgRecord *record, const guint8 *clues)
{
  g_autoptr (SsgStudy) study = ssg_study_new (NULL);
  g_autoptr (GArray) marks = list_marks (clues, record->board->n_edges);

  ssg_study_set_marks (study, SSG_START, marks);
  ssg_record_set_study (record, study, SSG_START);
}

GArray *
ssg_trees_solve_marks (const SsgPosition *position, const GArray *marks)
{
  g_autofree guint8 *clues = ssg_bytes_new (position->board->n_edges, BARE);
  g_autofree guint8 *solution = NULL;

  if (marks == NULL || position->board->n_edges > SSG_TREES_MAX_EDGES)
    return NULL;

  for (guint i = 0; i < marks->len; i++)
    {
      SsgMark mark = g_array_index (marks, SsgMark, i);

      if (mark.is_vertex || mark.colour > SSG_MARK_GREEN || !is_bare (position, clues, mark.index))
        return NULL;
      clues[mark.index] = mark.colour;
    }
  solution = count_bare (position, clues) > 0 ? solve (position, clues) : NULL;
  if (solution == NULL || !is_solution (position, solution))
    return NULL;
  return list_marks (solution, position->board->n_edges);
}

SsgRecord *
ssg_trees_puzzle_new (guint grade, guint32 seed, GCancellable *cancellable, GError **error)
{
  /* Smaller boards are nearly all the same wheel. */
  static const guint32 sizes[SSG_N_GRADES] = { 10, 15, 22 };
  g_autofree char *title = g_strdup_printf (_ ("Trees Puzzle, Grade %u"), grade);
  const SsgThinning planar = { .size = sizes[grade - 1], .title = title };
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  for (;;)
    {
      g_autoptr (SsgBoard) board =
          ssg_thin_to_class (&planar, SSG_CLASS_SHORT, random, cancellable, error);
      g_autoptr (SsgPosition) position = NULL;
      g_autofree guint8 *clues = NULL;

      if (board == NULL)
        return NULL;

      position = ssg_position_new (board);
      clues = ssg_trees_choose_clues (position, grade > 1, random);
      if (clues != NULL)
        {
          SsgRecord *record = ssg_puzzle_make_record (board);

          ssg_trees_set_clues (record, clues);
          return record;
        }
    }
}
