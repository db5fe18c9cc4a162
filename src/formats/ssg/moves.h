/* Reads the moves of an .ssg file, with their branches, notes and marks. Edges and vertices may be
 * declared further down, so all of it is checked at the end. */
#pragma once

#include "core/record.h"
#include "formats/io/text.h"

typedef struct SsgMovesReader SsgMovesReader;

/* Each statement is on the line that @source is at. */
SsgMovesReader *ssg_moves_reader_new (SsgSource *source);
void ssg_moves_reader_free (SsgMovesReader *self);

gboolean ssg_moves_reader_add (SsgMovesReader *self, SsgSide side, SsgEdge edge, GError **error);
gboolean ssg_moves_reader_branch (SsgMovesReader *self, GError **error);
gboolean ssg_moves_reader_end (SsgMovesReader *self, GError **error);

/* Borrows @text. */
void ssg_moves_reader_note (SsgMovesReader *self, const char *text);

/* For a vertex, its @name is borrowed and stands for the mark's index. For an edge it is NULL.
 * A mark that @is_pencil belongs to no position. */
gboolean ssg_moves_reader_mark (SsgMovesReader *self, SsgMark mark, const char *name,
                                gboolean is_pencil, GError **error);

/* Gives @record the main line, with the cursor at its end, the pencil, and a study if there is
 * more. @builder has made its board. */
gboolean ssg_moves_reader_finish (SsgMovesReader *self, SsgBuilder *builder, SsgRecord *record,
                                  GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgMovesReader, ssg_moves_reader_free)
