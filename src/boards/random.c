#include "boards/random.h"

#include <glib/gi18n.h>

/* A growing set of edges without loops or parallel edges. */
typedef struct
{
  SsgEnds *list; /* never moves, since the table points into it */
  GHashTable *seen;
  GRand *random;
} Edges;

static Edges
edges_make (guint32 capacity, GRand *random)
{
  return (Edges){ g_new0 (SsgEnds, capacity + 1), g_hash_table_new (ssg_ends_hash, ssg_ends_equal),
                  random };
}

/* Joins @u to a random vertex from @from up to, but without, @to. Returns FALSE, and adds nothing,
 * if that would be a loop or a parallel edge. */
static gboolean
try_to_join (Edges *self, SsgVertex u, SsgVertex from, SsgVertex to)
{
  SsgVertex v = g_rand_int_range (self->random, (gint32) from, (gint32) to);
  SsgEnds *ends = &self->list[g_hash_table_size (self->seen)];

  *ends = (SsgEnds){ MIN (u, v), MAX (u, v) };
  if (u == v || g_hash_table_contains (self->seen, ends))
    return FALSE;
  return g_hash_table_add (self->seen, ends);
}

/* Joins @vertex to a random earlier one, from @from on. */
static void
join_back (Edges *self, SsgVertex vertex, SsgVertex from)
{
  while (!try_to_join (self, vertex, from, vertex))
    continue;
}

/* Adds random edges among the first @n_vertices until there are @n_wanted in all. */
static void
fill (Edges *self, guint32 n_vertices, guint32 n_wanted)
{
  while (g_hash_table_size (self->seen) < n_wanted)
    try_to_join (self, g_rand_int_range (self->random, 0, (gint32) n_vertices), 0, n_vertices);
}

/* Frees the edges, and returns their board, on which vertex v has the number @numbers[v]. */
static SsgBoard *
edges_finish (Edges *self, guint32 n_vertices, const SsgVertex *numbers, SsgRules rules)
{
  g_autoptr (SsgBuilder) builder = ssg_builder_new ();
  /* Translators: a board's title, with its size. */
  g_autofree char *title = g_strdup_printf (_ ("Random Graph %u"), n_vertices);

  ssg_builder_set_title (builder, title);
  ssg_builder_set_rules (builder, rules);
  ssg_builder_add_vertex (builder, "s", NULL);
  for (SsgVertex v = 1; v + 1 < n_vertices; v++)
    {
      char name[16];

      g_snprintf (name, sizeof name, "v%u", v + 1);
      ssg_builder_add_vertex (builder, name, NULL);
    }
  ssg_builder_add_vertex (builder, "t", NULL);
  for (guint32 e = 0; e < g_hash_table_size (self->seen); e++)
    {
      SsgVertex u = numbers[self->list[e].u], v = numbers[self->list[e].v];

      ssg_builder_add_edge (builder, MIN (u, v), MAX (u, v),
                            ssg_random_weight (self->random, rules), NULL);
    }
  g_hash_table_unref (self->seen);
  g_free (self->list);
  return ssg_builder_finish (builder, 0, n_vertices - 1);
}

static guint64
count_pairs (guint64 n)
{
  return n * (n - 1) / 2;
}

gboolean
ssg_random_board_check (guint32 n_vertices, guint32 n_edges, GError **error)
{
  guint most = MIN (count_pairs (n_vertices), SSG_MAX_BOARD_SIZE);

  if (n_vertices < 2 || n_edges < n_vertices - 1 || n_edges > most)
    return ssg_fail (error, _ ("a connected board of %u vertices has from %u to %u edges, not %u"),
                     n_vertices, n_vertices - 1, most, n_edges);
  return TRUE;
}

SsgBoard *
ssg_random_board_new (guint32 n_vertices, guint32 n_edges, SsgRules rules, GRand *random)
{
  g_autofree SsgVertex *numbers = ssg_indices_new_shuffled (n_vertices, random);
  Edges edges = edges_make (n_edges, random);

  for (SsgVertex v = 1; v < n_vertices; v++)
    join_back (&edges, v, 0);
  fill (&edges, n_vertices, n_edges);
  return edges_finish (&edges, n_vertices, numbers, rules);
}

/* A class is the number of copies of e* that fit into two forests beside the edges: 0 for class
 * short, 1 for first and 2 for cut. A planted graph grows from the source, in three parts.
 *
 * The kernel holds two disjoint spanning trees, and all the edges to spare. It starts as K4, the
 * smallest graph with two such trees, and each further vertex brings an edge for each tree. For
 * class short the kernel holds the target, which settles the matter. Otherwise it counts as one
 * vertex with the source, and is just the source if there are no edges to spare.
 *
 * The chain ends in the target. Each of its vertices has an edge to any earlier vertex, and those
 * make one spanning tree. Each but the first also has an edge to an earlier vertex of the chain.
 * Those span the chain, and a copy of e* completes them to a second tree. So one copy fits, and as
 * both trees are then full, no second one does. For class cut the target lacks its edge of the
 * first tree, and a second copy takes its place.
 *
 * Where the edges are too few for all vertices to be in those parts, the rest hang on by one edge
 * each. They lie on no route, and so change nothing. */

gboolean
ssg_planted_board_check (guint32 n_vertices, guint32 n_edges, guint32 n_terminals, SsgClass class,
                         GError **error)
{
  guint64 n = n_vertices;
  guint least = class == SSG_CLASS_SHORT ? n + 2 : n - 1;

  /* The densest graph is all kernel but for a chain of one vertex for each copy, or all chain. */
  guint64 most = MAX (count_pairs (n - class) + class, 2 * n - 2 - class);

  if (n < (class == SSG_CLASS_SHORT ? 4 : class + 1))
    return ssg_fail (error, _ ("no connected board of %u vertices is of class %s"), n_vertices,
                     ssg_class_keywords[class]);
  /* Unless Cut is to win, the kernel and the chain must hold all terminals. */
  if (class != SSG_CLASS_CUT)
    least = MAX (least, n_vertices + n_terminals - 2 - class);
  if (n_edges < least || n_edges > most)
    return ssg_fail (
        error, _ ("a connected board of %u vertices and class %s has from %u to %u edges, not %u"),
        n_vertices, ssg_class_keywords[class], least, (guint) MIN (most, SSG_MAX_BOARD_SIZE),
        n_edges);
  return TRUE;
}

SsgBoard *
ssg_planted_board_new (guint32 n_vertices, guint32 n_edges, SsgClass class, SsgRules rules,
                       GRand *random)
{
  Edges edges = edges_make (n_edges, random);
  g_autofree SsgVertex *numbers = g_new (SsgVertex, n_vertices);
  guint32 n_core = MIN (n_vertices, n_edges - n_vertices + 2 + class); /* kernel and chain */
  guint32 n_spare = n_edges - (n_vertices - n_core) - (2 * (n_core - 1) - class);
  guint32 n_kernel = class == SSG_CLASS_SHORT ? n_core : 1;
  SsgVertex target = n_core - 1;

  while (count_pairs (n_kernel) < 2 * (n_kernel - 1) + n_spare)
    n_kernel++;
  for (SsgVertex v = 1; v < n_kernel; v++)
    for (guint i = 0; i < (v < 4 ? v : 2); i++)
      join_back (&edges, v, 0);
  fill (&edges, n_kernel, 2 * (n_kernel - 1) + n_spare);

  for (SsgVertex v = n_kernel; v < n_vertices; v++)
    {
      if (v > n_kernel && v < n_core)
        join_back (&edges, v, n_kernel);
      if (v != target || class != SSG_CLASS_CUT)
        join_back (&edges, v, 0);
    }

  for (SsgVertex v = 0; v < n_vertices; v++)
    numbers[v] = v;
  numbers[target] = n_vertices - 1;
  numbers[n_vertices - 1] = target;
  return edges_finish (&edges, n_vertices, numbers, rules);
}
