/* A player or a search that workers take turns with. A cancelled worker may still be using it when
 * the next one starts; taking turns lets it keep its trees and tables through an undo. */
#pragma once

#include <glib.h>

typedef struct SsgSeat SsgSeat;

/* Takes ownership of @occupant. */
SsgSeat *ssg_seat_new (gpointer occupant, GDestroyNotify free_occupant);
SsgSeat *ssg_seat_ref (SsgSeat *self);
void ssg_seat_unref (SsgSeat *self);

/* Blocks until the occupant is free, and keeps it until ssg_seat_leave(). */
gpointer ssg_seat_take (SsgSeat *self);
void ssg_seat_leave (SsgSeat *self);
