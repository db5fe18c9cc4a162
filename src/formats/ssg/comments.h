/* Keeps the comments of an .ssg file beside the statements that they are about, although the file
 * is written anew, in another order and with other moves. */
#pragma once

#include "core/seat.h"

/* The comments of @text, for a record to hold; or NULL if it has none. Those that name a person
 * are not among them, but set that side of the @people. */
GArray *ssg_comments_find (const char *text, SsgSeat people[2]);

/* A person's name is a comment on a line of its own, so that every version of the format holds it.
 */
void ssg_comments_append_name (GString *text, SsgSide side, const char *name);

/* The canonical @text with the @comments in it. Those whose statement is gone come last. */
GString *ssg_comments_insert (const GArray *comments, const char *text);

/* The @comments of the game with this canonical @text, for when its board has been edited. The
 * vertices that stay have new @names, and each edge has its entry of @edges, or SSG_NONE, as its
 * number. */
GArray *ssg_comments_revise (const GArray *comments, const char *text, GHashTable *names,
                             const GArray *edges);
