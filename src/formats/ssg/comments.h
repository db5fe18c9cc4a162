/* Keeps the comments of an .ssg file beside the statements that they are about, although the file
 * is written anew, in another order and with other moves. */
#pragma once

#include <glib.h>

/* The comments of @text, for a record to hold; or NULL if it has none. */
GArray *ssg_comments_find (const char *text);

/* The canonical @text with the @comments in it. Those whose statement is gone come last. */
GString *ssg_comments_insert (const GArray *comments, const char *text);
