/* The graph grows from the source, in three parts:
 *
 * - A kernel that holds two disjoint spanning trees, and all the edges to spare. It is the source
 *   alone if there are none. For class short, it holds the target as well.
 * - A chain that ends in the target. Each vertex has two edges back, one of them into the chain.
 *   The first lacks that one, so a copy of e* fits; for class cut the last lacks the other.
 * - Where edges are too few for that, vertices that hang on by one edge. */
#include "boards/planted.h"

#include "boards/pairs.h"

#include <glib/gi18n.h>

static guint64
count_pairs (guint64 n)
{
  return n * (n - 1) / 2;
}

gboolean
ssg_planted_board_check (guint32 n_vertices, guint32 n_edges, SsgClass class, GError **error)
{
  guint64 n = n_vertices, least = class == SSG_CLASS_SHORT ? n + 2 : n - 1;
  guint64 most = class == SSG_CLASS_SHORT
                     ? count_pairs (n)
                     : MAX (count_pairs (n - class) + class, 2 * n - 2 - class);

  if (n < (class == SSG_CLASS_SHORT ? 4 : class + 1))
    g_set_error (error, SSG_ERROR, SSG_ERROR_INVALID,
                 _ ("no connected board of %u vertices is of class %s"), n_vertices,
                 ssg_class_keywords[class]);
  else if (n_edges < least || n_edges > most)
    g_set_error (
        error, SSG_ERROR, SSG_ERROR_INVALID,
        _ ("a connected board of %u vertices and class %s has from %u to %u edges, not %u"),
        n_vertices, ssg_class_keywords[class], (guint) least,
        (guint) MIN (most, SSG_MAX_BOARD_SIZE), n_edges);
  else
    return TRUE;
  return FALSE;
}

static void
join_back (SsgPairs *pairs, SsgVertex vertex, SsgVertex from, GRand *random)
{
  while (!ssg_pairs_add (pairs, vertex, g_rand_int_range (random, (gint32) from, (gint32) vertex)))
    continue;
}

static void
grow_kernel (SsgPairs *pairs, guint32 size, guint32 n_edges, GRand *random)
{
  for (SsgVertex v = 1; v < size; v++)
    for (guint i = 0; i < (v < 4 ? v : 2); i++)
      join_back (pairs, v, 0, random);
  ssg_pairs_fill (pairs, size, n_edges, random);
}

SsgBoard *
ssg_planted_board_new (guint32 n_vertices, guint32 n_edges, SsgClass class, SsgRules rules,
                       GRand *random)
{
  g_autoptr (SsgPairs) pairs = ssg_pairs_new (n_edges);
  g_autofree SsgVertex *numbers = g_new (SsgVertex, n_vertices);
  guint32 core = MIN (n_vertices, n_edges - n_vertices + 2 + class);
  guint32 spare = n_edges - (n_vertices - core) - (2 * (core - 1) - class);
  guint32 kernel = class == SSG_CLASS_SHORT ? core : 1;

  while (count_pairs (kernel) < 2 * (kernel - 1) + spare)
    kernel++;
  grow_kernel (pairs, kernel, 2 * (kernel - 1) + spare, random);

  for (SsgVertex v = kernel; v < n_vertices; v++)
    {
      if (v > kernel && v < core)
        join_back (pairs, v, kernel, random);
      if (v != core - 1 || class != SSG_CLASS_CUT)
        join_back (pairs, v, 0, random);
    }

  for (SsgVertex v = 0; v < n_vertices; v++)
    numbers[v] = v == core - 1 ? n_vertices - 1 : v == n_vertices - 1 ? core - 1 : v;
  return ssg_pairs_to_board (pairs, n_vertices, numbers, rules, random);
}
