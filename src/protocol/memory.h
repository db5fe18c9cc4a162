/* What a program takes together with all that it has started. The kernel's own cap, on address
 * space, holds for each process alone, and its control groups are not open to every user. */
#pragma once

#include <glib.h>

/* Memory that processes share is divided among them. */
guint64 ssg_memory_count_megabytes (GPid program);
