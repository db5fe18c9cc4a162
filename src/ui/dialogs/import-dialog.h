/* Asks how a file is to be read: the reader's question, the format, the columns of the ends and the
 * encoding. It shows the first lines, and the board that each choice gives. */
#pragma once

#include "document/controller.h"

#include <adwaita.h>

#define SSG_TYPE_IMPORT_DIALOG (ssg_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SsgImportDialog, ssg_import_dialog, SSG, IMPORT_DIALOG, AdwWindow)

/* Takes ownership of @source, which is of a file or a text. The @controller opens the result. */
void ssg_import_dialog_show (GtkWindow *parent, SsgController *controller, SsgGameSource *source);
