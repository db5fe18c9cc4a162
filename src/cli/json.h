/* Writes one JSON object. json-glib would pass weights through a double and print 23.9 as
 * 23.899999999999999; here they keep their exact digits.
 *
 * A @key is NULL inside an array. A value that does not apply is written as null. */
#pragma once

#include "core/board.h"

typedef GString SsgJson;

SsgJson *ssg_json_new (void);

/* Closes the object, prints it on one line, and frees it. */
void ssg_json_print (SsgJson *self);

/* @bracket is one of "{[" to open, and of "}]" to close. */
void ssg_json_open (SsgJson *self, const char *key, char bracket);
void ssg_json_close (SsgJson *self, char bracket);

void ssg_json_add_null (SsgJson *self, const char *key);
void ssg_json_add_boolean (SsgJson *self, const char *key, gboolean value);
void ssg_json_add_count (SsgJson *self, const char *key, guint64 value);
void ssg_json_add_count_if (SsgJson *self, const char *key, gboolean applies, guint64 value);
void ssg_json_add_real (SsgJson *self, const char *key, double value); /* to four places */
void ssg_json_add_string (SsgJson *self, const char *key, const char *value);
void ssg_json_add_weight (SsgJson *self, const char *key, SsgWeight value);
void ssg_json_add_side (SsgJson *self, const char *key, SsgSide side);
void ssg_json_add_edge (SsgJson *self, const char *key, SsgEdge edge);
void ssg_json_add_edges (SsgJson *self, const char *key, const GArray *edges);
void ssg_json_add_names (SsgJson *self, const char *key, const SsgBoard *board,
                         const SsgVertex *vertices, guint32 count);
