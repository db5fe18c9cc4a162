/* Every move that a game has seen, as one tree: its lines with their notes and marks, the moves
 * that were undone, the lines that other moves have replaced, and refutations.
 *
 * A move is either kept or loose, and all that follows a loose move is loose. The kept moves are
 * the game's record, and only they are listed and saved. Nodes have the same numbers in both. */
#pragma once

#include "core/record.h"

/* Unlike a record's study, it is never shared. The fields are for reading, and for edits to the
 * kept moves. */
typedef struct
{
  SsgStudy *moves;
  GArray *replaced; /* the last nodes of a few lines that were left for another, oldest first */
} SsgMoveTree;

SsgMoveTree *ssg_move_tree_new (const SsgRecord *record);
SsgMoveTree *ssg_move_tree_copy (const SsgMoveTree *self);
void ssg_move_tree_free (SsgMoveTree *self);

/* The node after the move @edge from @parent. If it is new, it is loose. */
guint32 ssg_move_tree_try (SsgMoveTree *self, guint32 parent, SsgEdge edge);

/* Keeps the @moves from the start, and returns the node after them. Where they leave the kept
 * moves, they are the last variation. */
guint32 ssg_move_tree_keep (SsgMoveTree *self, const GArray *moves);

/* Makes the moves loose that lead from the node @last_kept to @end. Nothing kept may branch off. */
void ssg_move_tree_loosen (SsgMoveTree *self, guint32 last_kept, guint32 end);

/* Lists the line that ends in @end as replaced. */
void ssg_move_tree_list_replaced (SsgMoveTree *self, guint32 end);

/* The kept moves, or NULL if they nest deeper than a file can hold. */
SsgStudy *ssg_move_tree_get_kept (const SsgMoveTree *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgMoveTree, ssg_move_tree_free)
