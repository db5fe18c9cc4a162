/* Puzzles: planar boards on which the first player has exactly one winning move. That move neither
 * ends the game nor merely stops a win in one. */
#pragma once

#include "core/record.h"

#include <gio/gio.h>

#define SSG_N_GRADES 3

/* In @grade 1 the answer carries the largest current, and in grade 3 it does not. Either side may
 * be the one to move. NULL if cancelled. */
SsgBoard *ssg_puzzle_new (guint grade, GRand *random, GCancellable *cancellable, GError **error);

/* The game in which a person tries @puzzle against the master. */
SsgRecord *ssg_puzzle_make_record (SsgBoard *puzzle);
