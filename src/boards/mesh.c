#include "boards/mesh.h"

#include "boards/random.h"

SsgMesh *
ssg_mesh_new (void)
{
  SsgMesh *self = g_new0 (SsgMesh, 1);

  self->points = g_array_new (FALSE, FALSE, sizeof (SsgPoint));
  self->edges = g_array_new (FALSE, FALSE, sizeof (SsgEnds));
  self->rails = g_array_new (FALSE, FALSE, sizeof (SsgEnds));
  return self;
}

void
ssg_mesh_free (SsgMesh *self)
{
  g_array_unref (self->points);
  g_array_unref (self->edges);
  g_array_unref (self->rails);
  g_free (self);
}

static void
add_vertices (const SsgMesh *self, SsgBuilder *builder)
{
  static const char letters[] = "abcdefghijklmnopqruvwxyz";

  for (guint v = 0, n_named = 0; v < self->points->len; v++)
    {
      SsgPoint point = ssg_point_round (g_array_index (self->points, SsgPoint, v), 100);
      char name[16] = "";

      if (v == self->source || v == self->target)
        name[0] = v == self->source ? 's' : 't';
      else if (self->points->len - 2 <= strlen (letters))
        name[0] = letters[n_named++];
      else
        g_snprintf (name, sizeof name, "v%u", ++n_named);
      ssg_builder_set_point (builder, ssg_builder_add_vertex (builder, name, NULL), point.x,
                             point.y);
    }
}

SsgBoard *
ssg_mesh_to_board (const SsgMesh *self, const guint8 *kept, const char *title, SsgRules rules,
                   GRand *random)
{
  g_autoptr (SsgBuilder) builder = ssg_builder_new ();

  ssg_builder_set_title (builder, title);
  ssg_builder_set_rules (builder, rules);
  add_vertices (self, builder);
  for (guint e = 0; e < self->edges->len; e++)
    if (kept == NULL || kept[e])
      ssg_builder_add_edge (builder, g_array_index (self->edges, SsgEnds, e).u,
                            g_array_index (self->edges, SsgEnds, e).v,
                            ssg_random_weight (random, rules), NULL);
  for (guint e = 0; e < self->rails->len; e++)
    {
      SsgEnds ends = g_array_index (self->rails, SsgEnds, e);

      ssg_builder_set_owner (builder, ssg_builder_add_edge (builder, ends.u, ends.v, 0, NULL),
                             SSG_SIDE_SHORT, NULL);
    }
  return ssg_builder_finish (builder, self->source, self->target);
}
