#include "game/seat.h"

struct SsgSeat
{
  GMutex lock;
  SsgPlayer *player;
};

SsgSeat *
ssg_seat_new (SsgPlayer *player)
{
  SsgSeat *self = g_atomic_rc_box_new0 (SsgSeat);

  g_mutex_init (&self->lock);
  self->player = player;
  return self;
}

static void
seat_clear (gpointer data)
{
  SsgSeat *self = data;

  g_mutex_clear (&self->lock);
  ssg_player_free (self->player);
}

SsgSeat *
ssg_seat_ref (SsgSeat *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
ssg_seat_unref (SsgSeat *self)
{
  g_atomic_rc_box_release_full (self, seat_clear);
}

SsgPlayer *
ssg_seat_take (SsgSeat *self)
{
  g_mutex_lock (&self->lock);
  return self->player;
}

void
ssg_seat_leave (SsgSeat *self)
{
  g_mutex_unlock (&self->lock);
}
