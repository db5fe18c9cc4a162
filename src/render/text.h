/* Names with subscripts, and laid-out text as the formats that keep it as text need it. */
#pragma once

#include "drawing/drawing.h"

#include <pango/pango.h>

/* Sets the text of @layout to @name, in which v_1, v_12, v_i and v_{i+1} have a subscript. Other
 * underscores stay, as in new_york and a_1_2. */
void ssg_text_set_name (PangoLayout *layout, const char *name);

/* Makes the size of @layout independent of the surface that it is for. */
void ssg_text_unhint (PangoLayout *layout);

/* Any plain @text as Pango markup, in which the names have those subscripts. */
char *ssg_text_to_markup (const char *text);

/* The number of characters that @name is drawn with. */
glong ssg_text_count_name (const char *name);

/* The size of a subscript and how far it is lowered, as shares of the font's size. */
#define SSG_SUBSCRIPT_SIZE 0.75
#define SSG_SUBSCRIPT_DROP 0.2

typedef struct
{
  GStrv parts;    /* what shows, with any ellipsis; those at odd indices are subscripts */
  SsgPoint start; /* on the baseline: the left end, or the middle if @is_centred */
  gboolean is_centred, is_right_to_left;
  double size;
  PangoWeight weight;
} SsgTextLine;

/* The SsgTextLine of @layout, whose top left is at @corner. */
GArray *ssg_text_get_lines (PangoLayout *layout, SsgPoint corner, gboolean is_centred);
