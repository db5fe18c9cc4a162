/* A computer player that workers take turns with. A cancelled worker may still be using the player
 * when the next one starts; taking turns lets it keep its trees and tables through an undo. */
#pragma once

#include "solver/player.h"

typedef struct SsgSeat SsgSeat;

/* Takes ownership of @player. */
SsgSeat *ssg_seat_new (SsgPlayer *player);
SsgSeat *ssg_seat_ref (SsgSeat *self);
void ssg_seat_unref (SsgSeat *self);

/* Blocks until the player is free, and keeps it until ssg_seat_leave(). */
SsgPlayer *ssg_seat_take (SsgSeat *self);
void ssg_seat_leave (SsgSeat *self);
