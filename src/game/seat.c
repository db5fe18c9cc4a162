#include "game/seat.h"

struct SsgSeat
{
  GMutex lock;
  gpointer occupant;
  GDestroyNotify free_occupant;
};

SsgSeat *
ssg_seat_new (gpointer occupant, GDestroyNotify free_occupant)
{
  SsgSeat *self = g_atomic_rc_box_new0 (SsgSeat);

  g_mutex_init (&self->lock);
  self->occupant = occupant;
  self->free_occupant = free_occupant;
  return self;
}

static void
seat_clear (gpointer data)
{
  SsgSeat *self = data;

  g_mutex_clear (&self->lock);
  self->free_occupant (self->occupant);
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

gpointer
ssg_seat_take (SsgSeat *self)
{
  g_mutex_lock (&self->lock);
  return self->occupant;
}

void
ssg_seat_leave (SsgSeat *self)
{
  g_mutex_unlock (&self->lock);
}
