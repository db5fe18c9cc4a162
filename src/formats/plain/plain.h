/* Graphs as plain rows of names and numbers: tables, counted lists, matrices, pairs and adjacency
 * lists. One text may fit several of these. */
#pragma once

#include "formats/choices.h"
#include "formats/network.h"

/* The formats' names, ending in NULL. */
extern const char *const ssg_plain_formats[];

/* Reads @text in the format that the @choices name, or else in the only one that it fits. The
 * file's @extension may narrow the choice. Gives the @format's name, which stays NULL if the text
 * is like none of them. */
SsgNetwork *ssg_plain_read (const char *text, const char *extension,
                            const SsgImportChoices *choices, SsgSource *source,
                            GCancellable *cancellable, const char **format, GError **error);
