#include "boards/random.h"

#include "boards/weights.h"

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

static guint32
draw_below (GRand *random, guint32 end)
{
  return g_rand_int_range (random, 0, (gint32) end);
}

static guint
hash_pair (gconstpointer pair)
{
  return ((const SsgEnds *) pair)->u * 0x9e3779b1u + ((const SsgEnds *) pair)->v;
}

static gboolean
are_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (SsgEnds)) == 0;
}

static GArray *
draw_pairs (guint32 n_vertices, guint32 n_edges, GRand *random)
{
  g_autofree SsgVertex *order = g_new0 (SsgVertex, n_vertices);
  g_autoptr (GHashTable) seen = g_hash_table_new (hash_pair, are_equal);
  GArray *pairs = g_array_sized_new (FALSE, FALSE, sizeof (SsgEnds), n_edges + 1);

  for (SsgVertex v = 0; v < n_vertices; v++)
    {
      guint32 place = draw_below (random, v + 1);

      order[v] = order[place];
      order[place] = v;
    }

  while (pairs->len < n_edges)
    {
      gboolean in_tree = pairs->len + 1 < n_vertices;
      SsgVertex u = order[in_tree ? pairs->len + 1 : draw_below (random, n_vertices)];
      SsgVertex v = order[draw_below (random, in_tree ? pairs->len + 1 : n_vertices)];
      SsgEnds pair = { MIN (u, v), MAX (u, v) };

      if (u != v && !g_hash_table_contains (seen, &pair))
        {
          g_array_append_val (pairs, pair);
          g_hash_table_add (seen, &g_array_index (pairs, SsgEnds, pairs->len - 1));
        }
    }
  return pairs;
}

SsgBoard *
ssg_random_board_new (guint32 n_vertices, guint32 n_edges, SsgRules rules, GRand *random)
{
  g_autoptr (SsgBuilder) builder = ssg_builder_new ();
  g_autoptr (GArray) pairs = draw_pairs (n_vertices, n_edges, random);

  ssg_builder_set_rules (builder, rules);
  for (SsgVertex v = 0; v < n_vertices; v++)
    {
      char name[16];

      g_snprintf (name, sizeof name, "v%u", v + 1);
      ssg_builder_add_vertex (builder, v == 0 ? "s" : v == n_vertices - 1 ? "t" : name, NULL);
    }
  for (guint32 e = 0; e < n_edges; e++)
    ssg_builder_add_edge (builder, g_array_index (pairs, SsgEnds, e).u,
                          g_array_index (pairs, SsgEnds, e).v, ssg_draw_weight (random, rules),
                          NULL);
  return ssg_builder_finish (builder, 0, n_vertices - 1);
}
