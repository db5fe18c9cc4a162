#include "base/shared.h"

struct SsgShared
{
  GMutex lock;
  gpointer object;
  GDestroyNotify free_object;
};

SsgShared *
ssg_shared_new (gpointer object, GDestroyNotify free_object)
{
  SsgShared *self = g_atomic_rc_box_new0 (SsgShared);

  g_mutex_init (&self->lock);
  self->object = object;
  self->free_object = free_object;
  return self;
}

static void
shared_clear (SsgShared *self)
{
  g_mutex_clear (&self->lock);
  self->free_object (self->object);
}

SSG_DEFINE_COUNTED (SsgShared, ssg_shared, shared_clear)

gpointer
ssg_shared_lock (SsgShared *self)
{
  g_mutex_lock (&self->lock);
  return self->object;
}

void
ssg_shared_unlock (SsgShared *self)
{
  g_mutex_unlock (&self->lock);
}
