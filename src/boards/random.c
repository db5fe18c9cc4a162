#include "boards/random.h"

#include "boards/pairs.h"

#include <glib/gi18n.h>

gboolean
ssg_random_board_check (guint32 n_vertices, guint32 n_edges, GError **error)
{
  guint64 most = MIN ((guint64) n_vertices * (n_vertices - 1) / 2, SSG_MAX_BOARD_SIZE);

  if (n_vertices >= 2 && n_edges >= n_vertices - 1 && n_edges <= most)
    return TRUE;

  g_set_error (error, SSG_ERROR, SSG_ERROR_INVALID,
               _ ("a connected board of %u vertices has from %u to %u edges, not %u"), n_vertices,
               n_vertices - 1, (guint) most, n_edges);
  return FALSE;
}

SsgBoard *
ssg_random_board_new (guint32 n_vertices, guint32 n_edges, SsgRules rules, GRand *random)
{
  g_autofree SsgVertex *numbers = ssg_indices_new_shuffled (n_vertices, random);
  g_autoptr (SsgPairs) pairs = ssg_pairs_new (n_edges);

  for (SsgVertex v = 1; v < n_vertices; v++)
    ssg_pairs_add (pairs, v, g_rand_int_range (random, 0, (gint32) v));
  ssg_pairs_fill (pairs, n_vertices, n_edges, random);
  return ssg_pairs_to_board (pairs, n_vertices, numbers, rules, random);
}
