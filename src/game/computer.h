/* Finds the computer's moves in the background. It keeps a player for each side from move to move,
 * and knows nothing of whose turn it is. Use it on the main thread. */
#pragma once

#include "core/position.h"
#include "core/seat.h"

typedef struct SsgComputer SsgComputer;

/* Gives the chosen @edge, or else the @error of an outside program. */
typedef void (*SsgMovedFunc) (gpointer owner, SsgEdge edge, const GError *error);

SsgComputer *ssg_computer_new (SsgMovedFunc moved, gpointer owner);
void ssg_computer_free (SsgComputer *self);

/* Answers after @pace milliseconds at the earliest. If the side to move has no player yet, it gets
 * the program @command, or without one the @level. */
void ssg_computer_think (SsgComputer *self, const SsgPosition *position, SsgLevel level,
                         const char *command, guint pace);
void ssg_computer_stop (SsgComputer *self);
void ssg_computer_dismiss_player (SsgComputer *self, SsgSide side);

/* Thinking lasts until the answer. Searching ends sooner, once the move is chosen. */
gboolean ssg_computer_is_thinking (const SsgComputer *self);
gboolean ssg_computer_is_searching (const SsgComputer *self);
