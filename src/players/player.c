#include "players/player.h"

gpointer
ssg_player_alloc (gsize size, guint32 seed)
{
  SsgPlayer *self = g_malloc0 (size);

  self->random = g_rand_new_with_seed (seed);
  return self;
}

SsgEdge
ssg_player_choose (SsgPlayer *self, const SsgPosition *position, GCancellable *cancellable,
                   GError **error)
{
  gint64 started = g_get_monotonic_time ();
  SsgEdge edge;

  g_return_val_if_fail (!ssg_position_is_over (position), SSG_NONE);

  self->seconds_taken = -1;
  edge = self->choose (self, position, cancellable, error);
  if (self->seconds_taken < 0)
    self->seconds_taken = (double) (g_get_monotonic_time () - started) / G_USEC_PER_SEC;
  return edge;
}

void
ssg_player_free (SsgPlayer *self)
{
  if (self->clear != NULL)
    self->clear (self);
  g_rand_free (self->random);
  g_free (self);
}
