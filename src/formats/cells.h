/* What the text in a cell of a table is meant as. */
#pragma once

#include <glib.h>

/* A number, even one that is not valid as a weight. */
gboolean ssg_looks_like_number (const char *text);

/* Nothing but digits. */
gboolean ssg_looks_like_count (const char *text);

/* Empty, or a mark for no value, such as R's NA. */
gboolean ssg_looks_missing (const char *text);

/* A number with or without a unit, as in "3 km" and "$3". */
gboolean ssg_looks_like_quantity (const char *text);

/* Where the number in such a @text starts, and its @length; or NULL. */
const char *ssg_quantity_find_number (const char *text, gsize *length);

/* Its value, or 0 if @text is no quantity. */
double ssg_quantity_get (const char *text);

/* Whether @text is @sum, but for rounding. A cell without a number is 0. */
gboolean ssg_quantity_is_sum (const char *text, double sum);

/* As between the ends in "s -> t". */
gboolean ssg_looks_like_arrow (const char *text);

/* In place, less the blanks and a pair of quotes around it. */
char *ssg_name_unquote (char *name);

/* What is left of @name without its case, its kinds of blanks and letters, invisible signs, and a
 * stop at its end. A whole number loses its leading zeros and its ".0". */
char *ssg_name_fold (const char *name);

/* @name in Unicode's composed form, in which names are compared; or NULL if it is plain ASCII. */
char *ssg_name_compose (const char *name);
