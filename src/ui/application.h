#pragma once

#include <gio/gio.h>

/* Shows a window when it is activated, and one for each file that it is asked to open. */
GApplication *ssg_application_new (void);
