#include "boards/pairs.h"

#include "boards/weights.h"

#include <glib/gi18n.h>

struct SsgPairs
{
  SsgEnds *list; /* never moves, since the table points into it */
  GHashTable *seen;
};

SsgPairs *
ssg_pairs_new (guint32 capacity)
{
  SsgPairs *self = g_new (SsgPairs, 1);

  *self =
      (SsgPairs){ g_new (SsgEnds, capacity + 1), g_hash_table_new (ssg_ends_hash, ssg_ends_equal) };
  return self;
}

void
ssg_pairs_free (SsgPairs *self)
{
  g_hash_table_unref (self->seen);
  g_free (self->list);
  g_free (self);
}

gboolean
ssg_pairs_add (SsgPairs *self, SsgVertex u, SsgVertex v)
{
  SsgEnds *pair = &self->list[g_hash_table_size (self->seen)];

  *pair = (SsgEnds){ MIN (u, v), MAX (u, v) };
  return u != v && !g_hash_table_contains (self->seen, pair) && g_hash_table_add (self->seen, pair);
}

void
ssg_pairs_fill (SsgPairs *self, guint32 n_vertices, guint32 n_wanted, GRand *random)
{
  while (g_hash_table_size (self->seen) < n_wanted)
    {
      SsgVertex u = g_rand_int_range (random, 0, (gint32) n_vertices);

      ssg_pairs_add (self, u, g_rand_int_range (random, 0, (gint32) n_vertices));
    }
}

SsgBoard *
ssg_pairs_to_board (const SsgPairs *self, guint32 n_vertices, const SsgVertex *numbers,
                    SsgRules rules, GRand *random)
{
  g_autoptr (SsgBuilder) builder = ssg_builder_new ();
  /* Translators: a board's title, with its size. */
  g_autofree char *title = g_strdup_printf (_ ("Random Graph %u"), n_vertices);

  ssg_builder_set_title (builder, title);
  ssg_builder_set_rules (builder, rules);
  for (SsgVertex v = 0; v < n_vertices; v++)
    {
      char name[16];

      g_snprintf (name, sizeof name, "v%u", v + 1);
      ssg_builder_add_vertex (builder, v == 0 ? "s" : v == n_vertices - 1 ? "t" : name, NULL);
    }
  for (guint32 e = 0; e < g_hash_table_size (self->seen); e++)
    {
      SsgVertex u = numbers[self->list[e].u], v = numbers[self->list[e].v];

      ssg_builder_add_edge (builder, MIN (u, v), MAX (u, v), ssg_draw_weight (random, rules), NULL);
    }
  return ssg_builder_finish (builder, 0, n_vertices - 1);
}
