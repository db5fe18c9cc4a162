#include "boards/bridg-it.h"

#include "boards/random.h"

#include <glib/gi18n.h>

static void
add_vertices (SsgBuilder *builder, guint order)
{
  for (guint row = 0; row < order; row++)
    for (guint column = 0; column <= order; column++)
      {
        char name[32];

        if (row == (order - 1) / 2 && (column == 0 || column == order))
          g_strlcpy (name, column == 0 ? "s" : "t", sizeof name);
        else if (order < 26)
          g_snprintf (name, sizeof name, "%c%u", 'a' + column, row + 1);
        else
          g_snprintf (name, sizeof name, "r%uc%u", row + 1, column + 1);
        ssg_builder_set_point (builder, ssg_builder_add_vertex (builder, name, NULL), column, row);
      }
}

SsgBoard *
ssg_bridg_it_new (guint order, SsgRules rules, guint32 seed)
{
  g_autoptr (SsgBuilder) builder = ssg_builder_new ();
  /* Translators: a board's title. Bridg-It is a name; the number is its size. */
  g_autofree char *title = g_strdup_printf (_ ("Bridg-It %u"), order);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  guint width = order + 1;

  g_return_val_if_fail (order >= 1 && order <= SSG_BRIDG_IT_MAX_ORDER, NULL);

  ssg_builder_set_title (builder, title);
  ssg_builder_set_rules (builder, rules);
  add_vertices (builder, order);

  for (SsgVertex left = 0; left < order * width; left += width)
    {
      for (SsgVertex v = left; v < left + order; v++)
        ssg_builder_add_edge (builder, v, v + 1, ssg_random_weight (random, rules), NULL);
      for (SsgVertex v = left + 1; v < left + order && v + width < order * width; v++)
        ssg_builder_add_edge (builder, v, v + width, ssg_random_weight (random, rules), NULL);
    }

  for (guint column = 0; column <= order; column += order)
    for (SsgVertex v = column; v + width < order * width; v += width)
      ssg_builder_set_owner (builder, ssg_builder_add_edge (builder, v, v + width, 0, NULL),
                             SSG_SIDE_SHORT, NULL);

  return ssg_builder_finish (builder, ssg_builder_find_vertex (builder, "s"),
                             ssg_builder_find_vertex (builder, "t"));
}
