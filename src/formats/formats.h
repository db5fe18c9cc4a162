/* The formats that are read, and the choice among them. */
#pragma once

#include "formats/choices.h"
#include "formats/graphs/readers.h"

typedef struct
{
  const char *name;
  const char *extensions[8];
  gboolean (*has_marks) (const char *text);
  gboolean (*read) (SsgNetwork *network, SsgInput *input, GError **error);
} SsgFormat;

/* These two have no such reader. The second stands for all the plain formats. */
extern const SsgFormat *const ssg_game_format, *const ssg_plain_format;

/* The format that the @choices name, or else that of @text in a file called @name. Fails for one
 * that is known, but is not read. */
const SsgFormat *ssg_format_choose (const char *text, const char *name,
                                    const SsgImportChoices *choices, GError **error);

/* In lower case. That of "roads.csv.gz" is "csv". */
char *ssg_get_extension (const char *name);

/* Fails if the format, the ends or the encoding could not be right for any file. */
gboolean ssg_import_check_choices (const SsgImportChoices *choices, GError **error);

/* The usual extensions of all formats, without a dot. */
GStrv ssg_import_list_extensions (void);
