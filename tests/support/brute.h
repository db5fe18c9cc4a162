/* Exhaustive minimax, with its own reading of the rules. It shares no code with the solver. */
#pragma once

#include "core/position.h"

typedef struct SsgBrute SsgBrute;

/* For @root, which has at most 16 free edges, and the positions that can follow it. */
SsgBrute *ssg_brute_new (const SsgPosition *root);
void ssg_brute_free (SsgBrute *self);

/* The result of best play from @position with @mover to move: the cost, which is 0 under classic
 * rules, or SSG_WEIGHT_INFINITE if Cut disconnects. */
SsgWeight ssg_brute_value (SsgBrute *self, const SsgPosition *position, SsgSide mover);

/* The same, after the side to move takes @edge. */
SsgWeight ssg_brute_value_after (SsgBrute *self, const SsgPosition *position, SsgEdge edge);

SsgSide ssg_brute_winner (SsgBrute *self, const SsgPosition *position, SsgSide mover);

/* The number of moves left, of both sides, when the winner hurries and the loser delays. */
guint ssg_brute_length (SsgBrute *self, const SsgPosition *position);

/* Whether the game has ended, and if so its @value. */
gboolean ssg_brute_is_over (const SsgBoard *board, const guint8 *owners, SsgWeight *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgBrute, ssg_brute_free)
