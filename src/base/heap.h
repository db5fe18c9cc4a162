/* A binary heap of vertices, nearest first, for Dijkstra's method. GLib has none, and GSequence
 * allocates for each entry. The caller provides room for every push. */
#pragma once

#include <glib.h>

typedef struct
{
  gint64 distance;
  guint32 vertex;
} SsgHeapEntry;

typedef struct
{
  SsgHeapEntry *entries;
  guint32 size;
} SsgHeap;

static inline void
ssg_heap_push (SsgHeap *self, gint64 distance, guint32 vertex)
{
  guint32 hole = self->size++;

  for (; hole > 0 && self->entries[(hole - 1) / 2].distance > distance; hole = (hole - 1) / 2)
    self->entries[hole] = self->entries[(hole - 1) / 2];
  self->entries[hole] = (SsgHeapEntry){ distance, vertex };
}

static inline SsgHeapEntry
ssg_heap_pop (SsgHeap *self)
{
  SsgHeapEntry nearest = self->entries[0];
  SsgHeapEntry last = self->entries[--self->size];
  guint32 hole = 0;

  for (guint32 child = 1; child < self->size; hole = child, child = 2 * child + 1)
    {
      /* The second child may be the old place of the last entry, which still holds it. Adding the
       * comparison avoids a branch that the processor cannot predict. */
      child += self->entries[child + 1].distance < self->entries[child].distance;
      if (self->entries[child].distance >= last.distance)
        break;
      self->entries[hole] = self->entries[child];
    }
  self->entries[hole] = last;
  return nearest;
}
