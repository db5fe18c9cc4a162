/* A game, as a file holds it: a board, its players, and a list of legal moves with a cursor.
 * The moves from the cursor on were taken back, and can be redone. */
#pragma once

#include "core/pencil.h"
#include "core/position.h"
#include "core/seat.h"

typedef struct
{
  SsgBoard *board;
  GArray *moves; /* of SsgEdge */
  guint cursor;
  SsgSeat seats[2]; /* by SsgSide */

  /* NULL unless there are variations, notes or marks. The moves are then one whole line of it: the
   * main line, unless a variation has been entered. */
  SsgStudy *study;

  GArray *pencil;   /* one set of marks for the whole game; see core/pencil.h */
  GArray *comments; /* of the file that it was read from, or NULL. They never change */
} SsgRecord;

/* A game between two people, before the first move. */
SsgRecord *ssg_record_new (SsgBoard *board);
SsgRecord *ssg_record_copy (const SsgRecord *self);
void ssg_record_free (SsgRecord *self);

/* Whether both have the very same board and study, and equal moves, cursor, players and pencil. */
gboolean ssg_record_equal (const SsgRecord *a, const SsgRecord *b);

/* Adds a legal move at the cursor. Moves that were undone are forgotten, and so is a study. */
void ssg_record_push (SsgRecord *self, SsgEdge edge);

/* Takes the line of @study through @node, with the cursor there. A bare study is not kept. */
void ssg_record_set_study (SsgRecord *self, SsgStudy *study, guint32 node);

/* A study to change: a copy of the record's own, or else one of its moves. */
SsgStudy *ssg_record_copy_study (const SsgRecord *self);

/* Where the cursor is in the study, which must exist. */
guint32 ssg_record_get_node (const SsgRecord *self);

/* The note and the marks at the cursor; NULL for none. */
const char *ssg_record_get_note (const SsgRecord *self);
GArray *ssg_record_get_marks (const SsgRecord *self);

/* The position after the first @n_moves. */
SsgPosition *ssg_record_get_position (const SsgRecord *self, guint n_moves);

static inline gboolean
ssg_record_has_comments (const SsgRecord *self)
{
  return self->comments != NULL;
}

/* Gives @self the comments of @other. */
void ssg_record_share_comments (SsgRecord *self, const SsgRecord *other);

/* The side that makes the move at @index. */
static inline SsgSide
ssg_record_get_mover (const SsgRecord *self, guint index)
{
  return index % 2 == 0 ? self->board->first : ssg_side_other (self->board->first);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgRecord, ssg_record_free)
