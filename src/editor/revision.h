/* An edited board, and how it derives from the board of a game. That carries the game over to it,
 * although a deletion renumbers the edges and vertices, and names can change. It never changes. */
#pragma once

#include "core/record.h"

typedef struct
{
  SsgBoard *board;

  /* For each edge [FALSE] and each vertex [TRUE] of the game's board: its number on this one, or
   * SSG_NONE if it is gone. */
  GArray *numbers[2];
} SsgRevision;

/* Takes vertices of one name for the same, and edges between them in their order. @old is NULL for
 * a board that is drawn from nothing. */
SsgRevision *ssg_revision_new (SsgBoard *board, const SsgBoard *old);
SSG_DECLARE_COUNTED (SsgRevision, ssg_revision)

/* Whether it stands for the game's board, rather than is a new one. */
static inline gboolean
ssg_revision_is_of_game (const SsgRevision *self)
{
  return self->numbers[TRUE]->len > 0;
}

/* After one more edit, which led to @board. It deleted a @vertex with its edges, or an @edge, or
 * neither if both are SSG_NONE. Whatever it added comes last. */
SsgRevision *ssg_revision_follow (const SsgRevision *self, SsgBoard *board, SsgVertex vertex,
                                  SsgEdge edge);

/* The same board, once the game has been carried over to @applied. */
SsgRevision *ssg_revision_rebase (const SsgRevision *self, const SsgRevision *applied);

/* @game on the edited board, with its comments and with every move, note and mark that is still
 * legal there. Unless it is NULL, @losses gets a line for each part that is not, or NULL for none.
 */
SsgRecord *ssg_revision_apply (const SsgRevision *self, const SsgRecord *game, char **losses);
