#include "analysis/tree-check.h"

#include "base/union-find.h"
#include "solver/proof/proof.h"

#include <glib/gi18n.h>

/* A sentence names no more edges than these. The board shows them all. */
#define MAX_NAMED 6

typedef struct
{
  const SsgPosition *position;
  const SsgBoard *board;
  guint8 *colours; /* a bit for each colour on each edge */
} Marking;

/* One set as it grows: its edges, and the vertices that they join. */
typedef struct
{
  guint8 *owners; /* its edges count as Short's */
  SsgUnionFind *joined;
} Forest;

static void
forest_clear (Forest *self)
{
  g_free (self->owners);
  g_free (self->joined);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Forest, forest_clear)

/* Leaves out an @edge that would close a cycle, and returns FALSE then. */
static gboolean
forest_add (Forest *self, const SsgBoard *board, SsgEdge edge)
{
  if (!ssg_union_find_join (self->joined, board->ends[edge].u, board->ends[edge].v))
    return FALSE;
  self->owners[edge] = SSG_SIDE_SHORT;
  return TRUE;
}

/* Of the edges that count as part of both of the @owner's sets. */
static Forest
forest_make (const Marking *marking, SsgSide owner)
{
  const SsgBoard *board = marking->board;
  const guint8 *owners = marking->position->owners;
  Forest self = { ssg_bytes_new (board->n_edges, SSG_SIDE_NONE),
                  ssg_union_find_new (board->n_vertices) };

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (owners[e] == SSG_SIDE_SHORT
        || (owner == SSG_SIDE_CUT && owners[e] == SSG_SIDE_NONE && marking->colours[e] == 0))
      forest_add (&self, board, e);
  return self;
}

/* Fills @path with the forest's one path between two vertices that it joins, from the first on. */
static void
forest_find_path (const Forest *self, const SsgBoard *board, SsgEnds ends, GArray *path)
{
  ssg_paths_find (board, self->owners, SSG_THROUGH_CLAIMED, board->weights,
                  (SsgEnds){ ends.v, ends.u }, path);
}

static gboolean
has_colour (const Marking *marking, SsgEdge edge, SsgMarkColour colour)
{
  return (marking->colours[edge] & 1u << colour) != 0;
}

/* The first terminal that the set does not join to the very first, or SSG_NONE. */
static SsgVertex
find_parted (const Forest *forest, const SsgBoard *board)
{
  for (guint32 i = 1; i < board->n_terminals; i++)
    if (!ssg_union_find_same (forest->joined, board->terminals[0], board->terminals[i]))
      return board->terminals[i];
  return SSG_NONE;
}

/* The set with all the edges that have no mark. */
static Forest
forest_make_for_cut (const Marking *marking, SsgMarkColour colour)
{
  Forest self = forest_make (marking, SSG_SIDE_CUT);

  for (SsgEdge e = 0; e < marking->board->n_edges; e++)
    if (has_colour (marking, e, colour))
      forest_add (&self, marking->board, e);
  return self;
}

/* Gives the check a pair of terminals that neither set of Cut's joins, and returns FALSE if there
 * is none. Let the sets part a and b from the first terminal. If neither of these will do with the
 * first, each set joins one of them to it and not the other, and so both part a from b. */
static gboolean
choose_pair (SsgTreeCheck *self, const Marking *marking)
{
  const SsgBoard *board = marking->board;
  g_auto (Forest) one = forest_make_for_cut (marking, self->colour);
  g_auto (Forest) other = forest_make_for_cut (marking, self->other);
  SsgVertex first = board->terminals[0], a = find_parted (&one, board),
            b = find_parted (&other, board);

  if (a == SSG_NONE || b == SSG_NONE)
    return FALSE;
  if (!ssg_union_find_same (other.joined, first, a))
    self->pair = (SsgEnds){ first, a };
  else
    self->pair = (SsgEnds){ ssg_union_find_same (one.joined, first, b) ? a : first, b };
  return TRUE;
}

/* The one of the @pair that the set has not been built from. */
static SsgVertex
find_far_terminal (const Marking *marking, const Forest *forest, SsgMarkColour colour, SsgEnds pair)
{
  const SsgBoard *board = marking->board;
  SsgVertex far = pair.v;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (has_colour (marking, e, colour))
      {
        if (ssg_union_find_same (forest->joined, board->ends[e].u, pair.u))
          return pair.v;
        if (ssg_union_find_same (forest->joined, board->ends[e].u, pair.v))
          far = pair.u;
      }
  return far;
}

static SsgVertex
find_missed_vertex (const Marking *marking, const Forest *forest, SsgVertex terminal)
{
  const SsgBoard *board = marking->board;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (marking->colours[e] != 0)
      {
        if (!ssg_union_find_same (forest->joined, terminal, board->ends[e].u))
          return board->ends[e].u;
        if (!ssg_union_find_same (forest->joined, terminal, board->ends[e].v))
          return board->ends[e].v;
      }
  return SSG_NONE;
}

/* Judges the set of self->colour alone. */
static SsgTreeFinding
judge_set (SsgTreeCheck *self, const Marking *marking)
{
  const SsgBoard *board = marking->board;
  g_auto (Forest) forest = forest_make (marking, self->owner);

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (has_colour (marking, e, self->colour) && !forest_add (&forest, board, e))
      {
        forest_find_path (&forest, board, board->ends[e], self->edges);
        ssg_edges_add (self->edges, e);
        return SSG_TREES_CYCLE;
      }

  /* For Cut, this join is the edge e*. */
  if (self->owner == SSG_SIDE_CUT
      && !ssg_union_find_join (forest.joined, self->pair.u, self->pair.v))
    {
      forest_find_path (&forest, board, self->pair, self->edges);
      return SSG_TREES_ROUTE;
    }
  if (self->owner == SSG_SIDE_SHORT && !ssg_board_are_terminals_joined (board, forest.joined))
    {
      self->pair = (SsgEnds){ board->terminals[0], find_parted (&forest, board) };
      self->vertex = find_far_terminal (marking, &forest, self->colour, self->pair);
      return SSG_TREES_TERMINAL;
    }
  self->vertex = find_missed_vertex (marking, &forest, self->pair.u);
  return self->vertex != SSG_NONE ? SSG_TREES_MISSED : SSG_TREES_PROOF;
}

static gboolean
is_proof (const SsgTreeCheck *self, const Marking *marking)
{
  g_autoptr (SsgProof) proof = ssg_proof_new (self->owner);

  for (guint32 i = 0; i < marking->board->n_terminals; i++)
    if (marking->board->terminals[i] == self->pair.u
        || marking->board->terminals[i] == self->pair.v)
      proof->pair[marking->board->terminals[i] == self->pair.v] = i;
  for (SsgEdge e = 0; e < marking->board->n_edges; e++)
    if (marking->colours[e] != 0)
      ssg_edges_add (proof->sets[has_colour (marking, e, self->other)], e);
  return ssg_proof_check (proof, marking->position);
}

static SsgTreeFinding
judge_sets (SsgTreeCheck *self, const Marking *marking, SsgSide student)
{
  SsgMarkColour first = self->colour, second = self->other;
  gboolean has_pair = choose_pair (self, marking);
  SsgTreeFinding finding;

  for (SsgEdge e = 0; e < marking->board->n_edges; e++)
    {
      gboolean is_taken = marking->colours[e] != 0 && marking->position->owners[e] != SSG_SIDE_NONE;

      if (is_taken || (has_colour (marking, e, first) && has_colour (marking, e, second)))
        {
          ssg_edges_add (self->edges, e);
          return is_taken ? SSG_TREES_TAKEN : SSG_TREES_SHARED;
        }
    }

  for (self->owner = SSG_SIDE_SHORT; self->owner <= SSG_SIDE_CUT; self->owner++)
    if (is_proof (self, marking))
      return SSG_TREES_PROOF;

  self->owner = student == SSG_SIDE_CUT || has_pair ? SSG_SIDE_CUT : SSG_SIDE_SHORT;
  finding = judge_set (self, marking);
  if (finding != SSG_TREES_PROOF)
    return finding;

  self->colour = second;
  self->other = first;
  return judge_set (self, marking);
}

SsgTreeCheck *
ssg_tree_check_new (const SsgPosition *position, const GArray *marks, SsgSide student)
{
  SsgTreeCheck *self = g_new (SsgTreeCheck, 1);
  g_autofree guint8 *colours = g_new0 (guint8, position->board->n_edges + 1);
  SsgMarkColour used[SSG_N_MARK_COLOURS] = { 0 };
  guint n_used = 0;

  /* The marks are sorted by colour. */
  for (guint i = 0; marks != NULL && i < marks->len; i++)
    {
      SsgMark mark = g_array_index (marks, SsgMark, i);

      if (mark.is_vertex)
        continue;
      colours[mark.index] |= 1u << mark.colour;
      if (n_used == 0 || used[n_used - 1] != mark.colour)
        used[n_used++] = mark.colour;
    }

  *self =
      (SsgTreeCheck){ .owner = SSG_SIDE_NONE,
                      .colour = used[0],
                      .other = used[1],
                      .edges = ssg_edges_new (),
                      .vertex = SSG_NONE,
                      .pair = { position->board->terminals[0], position->board->terminals[1] } };
  if (n_used == 2)
    self->finding = judge_sets (self, &(Marking){ position, position->board, colours }, student);
  else
    self->finding = n_used < 2 ? SSG_TREES_TOO_FEW : SSG_TREES_TOO_MANY;
  return self;
}

SsgTreeCheck *
ssg_tree_check_new_for_sketch (const SsgSketch *sketch, SsgSide student)
{
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (SsgMark));
  SsgTreeCheck *self;

  for (SsgMarkColour colour = SSG_MARK_RED; colour <= SSG_MARK_GREEN; colour++)
    for (SsgEdge e = 0; e < sketch->position->board->n_edges && sketch->dual == NULL; e++)
      if (sketch->colours[e] == colour)
        g_array_append_vals (marks, &(SsgMark){ colour, FALSE, e }, 1);
  self = ssg_tree_check_new (sketch->position, marks, student);
  if (sketch->dual == NULL)
    return self;

  self->owner = SSG_SIDE_CUT;
  self->finding = SSG_TREES_PROOF;
  for (SsgMarkColour colour = SSG_MARK_RED;
       colour <= SSG_MARK_GREEN && self->finding == SSG_TREES_PROOF; colour++)
    {
      const SsgSketchTree *tree = &sketch->trees[colour];

      self->colour = colour;
      g_array_append_vals (self->edges, tree->cycle->data, tree->cycle->len);
      if (tree->cycle->len > 0)
        self->finding = SSG_TREES_DUAL_CYCLE;
      else if (tree->n_pieces > 1)
        self->finding = SSG_TREES_DUAL_PIECES;
    }
  return self;
}

void
ssg_tree_check_free (SsgTreeCheck *self)
{
  g_array_unref (self->edges);
  g_free (self);
}

static char *
name_edges (const GArray *edges, const SsgBoard *board)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (edges->len, MAX_NAMED); i++)
    {
      g_autofree char *name = ssg_board_describe_edge (board, ssg_edges_get (edges, i));

      g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", name);
    }
  if (edges->len > MAX_NAMED)
    g_string_append (text, ", …");
  return g_string_free (text, FALSE);
}

/* Where there are houses, these name the pair. NULL for any other finding. */
static char *
describe_pair (const SsgTreeCheck *self, const SsgBoard *board, const char *colour,
               const char *vertex)
{
  g_autofree char *u = ssg_isolate (board->names[self->pair.u]);
  g_autofree char *v = ssg_isolate (board->names[self->pair.v]);

  if (self->finding == SSG_TREES_TERMINAL)
    return g_strdup_printf (_ ("No proof for Short: the %s tree does not join %s and %s"), colour,
                            u, v);
  if (self->finding == SSG_TREES_MISSED && self->owner == SSG_SIDE_CUT)
    return g_strdup_printf (_ ("No proof for Cut: the %s tree joins %s to neither %s nor %s"),
                            colour, vertex, u, v);
  if (self->finding == SSG_TREES_PROOF && self->owner == SSG_SIDE_CUT)
    return g_strdup_printf (_ ("That is a proof: Cut can part %s from %s, whoever moves next"), u,
                            v);
  return NULL;
}

char *
ssg_tree_check_describe (const SsgTreeCheck *self, const SsgBoard *board)
{
  /* Translators: these complete “the %s tree”. */
  static const char *const colours[] = { N_ ("red"), N_ ("green"), N_ ("blue"), N_ ("yellow") };
  const char *colour = _ (colours[self->colour]), *other = _ (colours[self->other]);
  g_autofree char *vertex =
      self->vertex != SSG_NONE ? ssg_isolate (board->names[self->vertex]) : NULL;
  g_autofree char *edges = name_edges (self->edges, board);
  gboolean is_cuts = self->owner == SSG_SIDE_CUT;
  char *of_pair = ssg_board_has_houses (board) ? describe_pair (self, board, colour, vertex) : NULL;

  if (of_pair != NULL)
    return of_pair;

  switch (self->finding)
    {
    case SSG_TREES_TOO_FEW:
      return g_strdup (_ ("Mark two trees in two colours first: press P for the pencil"));
    case SSG_TREES_TOO_MANY:
      return g_strdup (
          _ ("A proof is two trees: keep two colours on the edges, and clear the others"));
    case SSG_TREES_TAKEN:
      return g_strdup_printf (
          _ ("No proof: %s is taken already, and the trees are made of free edges"), edges);
    case SSG_TREES_SHARED:
      return g_strdup_printf (_ ("No proof: the trees share the edge %s"), edges);
    case SSG_TREES_CYCLE:
      return g_strdup_printf (
          is_cuts ? _ ("No proof for Cut: with the unmarked edges, the %s tree has a cycle: %s")
                  : _ ("No proof for Short: the %s tree has a cycle: %s"),
          colour, edges);
    case SSG_TREES_TERMINAL:
      return g_strdup_printf (
          _ ("No proof for Short: the %s tree does not reach %s from the other terminal"), colour,
          vertex);
    case SSG_TREES_ROUTE:
      return g_strdup_printf (_ ("No proof for Cut: the %s tree does not block the route %s"),
                              other, edges);
    case SSG_TREES_MISSED:
      return g_strdup_printf (
          is_cuts ? _ ("No proof for Cut: the %s tree does not join %s to a terminal")
                  : _ ("No proof for Short: the %s tree does not join %s to the terminals"),
          colour, vertex);
    case SSG_TREES_DUAL_CYCLE:
      return g_strdup_printf (_ ("No proof for Cut: the %s tree has a cycle, across %s"), colour,
                              edges);
    case SSG_TREES_DUAL_PIECES:
      return g_strdup_printf (
          _ ("No proof for Cut: the %s tree does not join both rails and all painted squares"),
          colour);
    case SSG_TREES_PROOF:
    default:
      return g_strdup (
          is_cuts ? _ ("That is a proof: Cut can part the terminals, whoever moves next")
                  : _ ("That is a proof: Short can join the terminals, whoever moves next"));
    }
}
