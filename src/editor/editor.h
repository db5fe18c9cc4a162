/* A board being drawn, with its history, its selection and its class. Its vertices all have
 * coordinates, about a unit apart.
 *
 * Signals:
 *   edited    the board is another one
 *   changed   that, or the selection or the class
 *   arranged  the whole board was laid out afresh
 *   refused   (const char *cause): it could not be, and stays as it is */
#pragma once

#include "base/job.h"
#include "core/draft.h"
#include "editor/revision.h"
#include "render/scene.h"

/* Each change copies the board, so larger ones would not keep up with the pointer. */
#define SSG_EDITOR_MAX_SIZE 5000u

#define SSG_TYPE_EDITOR (ssg_editor_get_type ())
G_DECLARE_FINAL_TYPE (SsgEditor, ssg_editor, SSG, EDITOR, GObject)

/* At most one of the two is not SSG_NONE. */
typedef struct
{
  SsgVertex vertex;
  SsgEdge edge;
} SsgSelection;

#define SSG_NO_SELECTION ((SsgSelection){ SSG_NONE, SSG_NONE })

/* The fields are for reading. */
struct _SsgEditor
{
  GObject parent_instance;

  GPtrArray *history; /* of SsgRevision */
  guint cursor;
  gconstpointer gesture;
  SsgBoard *saved;

  SsgScene *scene;
  SsgSelection selection;
  const char *class; /* who wins, in words, for the latest board that has been solved */
  SsgJob class_job, tidy_job;
};

gboolean ssg_editor_check_size (guint32 n_vertices, guint32 n_edges, GError **error);

/* Starts from the board of @start as @drawing shows it, or from two bare terminals if @start is
 * NULL. */
SsgEditor *ssg_editor_new (const SsgRevision *start, const SsgDrawing *drawing);

SsgRevision *ssg_editor_get_revision (SsgEditor *self);
SsgBoard *ssg_editor_get_board (SsgEditor *self);

void ssg_editor_select (SsgEditor *self, SsgSelection selection);

/* Makes @draft, a copy of the board with changes and additions, the board. Changes in a row that
 * give the same
 * @gesture, unless it is NULL, are undone together; selecting something ends the row. */
gboolean ssg_editor_commit (SsgEditor *self, const SsgDraft *draft, gconstpointer gesture,
                            GError **error);

/* Adds an edge from @from to @to. Where @to is SSG_NONE, a new vertex at @point stands in, and
 * where @from is, only that is added. What is new gets selected. */
gboolean ssg_editor_add (SsgEditor *self, SsgVertex from, SsgVertex to, SsgPoint point,
                         GError **error);

/* These act on the selection. A vertex is made a terminal in place of another, or toggled to be one
 * more or one fewer. */
void ssg_editor_move (SsgEditor *self, SsgPoint point);
void ssg_editor_make_terminal (SsgEditor *self, guint which);
gboolean ssg_editor_toggle_terminal (SsgEditor *self, GError **error);
gboolean ssg_editor_delete (SsgEditor *self, GError **error);

/* Lays the board out afresh, in the background. */
void ssg_editor_tidy (SsgEditor *self);

gboolean ssg_editor_can_undo (SsgEditor *self);
gboolean ssg_editor_can_redo (SsgEditor *self);
void ssg_editor_undo (SsgEditor *self);
void ssg_editor_redo (SsgEditor *self);

/* Call once the game has been carried over to the @saved revision, or with NULL if there is none.
 */
void ssg_editor_set_saved (SsgEditor *self, const SsgRevision *saved);

/* Whether the board is another than the saved one, which at first is the one that it started from.
 */
gboolean ssg_editor_is_modified (SsgEditor *self);
