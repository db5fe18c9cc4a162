#pragma once

#include "ui/window/window.h"

/* Has @window put its controller's questions and failures to the person in dialogs, and tell its
 * news in toasts and to the list of recent files. */
void ssg_messages_add (SsgWindow *window);
