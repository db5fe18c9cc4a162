/* The editor's drawing area.
 * Properties: moving (a drag moves a vertex rather than draws an edge), snapping.
 * Signal: refused (const char *message). */
#pragma once

#include "editor/editor.h"
#include "ui/board/navigation.h"

#include <adwaita.h>

#define SSG_TYPE_EDIT_VIEW (ssg_edit_view_get_type ())
G_DECLARE_FINAL_TYPE (SsgEditView, ssg_edit_view, SSG, EDIT_VIEW, GtkDrawingArea)

/* Call once, before the widget is shown. */
void ssg_edit_view_set_editor (SsgEditView *self, SsgEditor *editor);

SsgNavigation *ssg_edit_view_get_navigation (SsgEditView *self);

/* Makes an @edit, or emits "refused". */
typedef gboolean (*SsgEditFunc) (SsgEditor *editor, GError **error);
void ssg_edit_view_try (SsgEditView *self, SsgEditFunc edit);

/* Whether the keyboard was used last. */
gboolean ssg_edit_view_has_cursor (SsgEditView *self);
