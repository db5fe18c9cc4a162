/* An object that workers use one at a time, such as a player or a search. A cancelled worker may
 * still be using it when the next one starts; taking turns lets it keep its trees and tables. */
#pragma once

#include "base/counted.h"

#include <glib.h>

typedef struct SsgShared SsgShared;

/* Takes ownership of @object. */
SsgShared *ssg_shared_new (gpointer object, GDestroyNotify free_object);
SSG_DECLARE_COUNTED (SsgShared, ssg_shared)

/* Blocks until the object is free, and keeps it until ssg_shared_unlock(). */
gpointer ssg_shared_lock (SsgShared *self);
void ssg_shared_unlock (SsgShared *self);
