/* A plain game, as a file holds it: a board, its players, and a list of legal moves with a cursor.
 * The moves from the cursor on were taken back, and can be redone. */
#pragma once

#include "core/position.h"

typedef struct
{
  SsgBoard *board;
  GArray *moves; /* of SsgEdge */
  guint cursor;
  SsgLevel levels[2]; /* by SsgSide */
  char *engines[2];   /* the name that goes with SSG_LEVEL_ENGINE */
} SsgRecord;

/* A game between two people, before the first move. */
SsgRecord *ssg_record_new (SsgBoard *board);
SsgRecord *ssg_record_copy (const SsgRecord *self);
void ssg_record_free (SsgRecord *self);

/* Whether both have the very same board, and equal moves, cursor and players. */
gboolean ssg_record_equal (const SsgRecord *a, const SsgRecord *b);

/* @engine is NULL unless @level is SSG_LEVEL_ENGINE. */
void ssg_record_set_player (SsgRecord *self, SsgSide side, SsgLevel level, const char *engine);

/* Adds a legal move at the cursor. Moves that were undone are forgotten. */
void ssg_record_push (SsgRecord *self, SsgEdge edge);

/* The position after the first @n_moves. */
SsgPosition *ssg_record_get_position (const SsgRecord *self, guint n_moves);

/* The side that makes the move at @index. */
static inline SsgSide
ssg_record_get_mover (const SsgRecord *self, guint index)
{
  return index % 2 == 0 ? self->board->first : ssg_side_other (self->board->first);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgRecord, ssg_record_free)
