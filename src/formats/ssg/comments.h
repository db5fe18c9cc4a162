/* Keeps the comments of an .ssg file beside the statements that they are about, although the file
 * is written anew, in another order and with other moves. */
#pragma once

#include <glib.h>

/* The comments of @text, for a record to hold; or NULL if it has none. */
GArray *ssg_comments_find (const char *text);

/* The canonical @text with the @comments in it. Those whose statement is gone come last. */
GString *ssg_comments_insert (const GArray *comments, const char *text);

/* The @comments of the game with this canonical @text, for when its board has been edited. The
 * vertices that stay have new @names, and each edge has its entry of @edges, or SSG_NONE, as its
 * number. */
GArray *ssg_comments_revise (const GArray *comments, const char *text, GHashTable *names,
                             const GArray *edges);
