#include "core/pencil.h"

#include <string.h>

const char *const ssg_tool_keywords[] = { "move", "red", "green", "shade", "eraser", NULL };

static gboolean
suits (SsgTool tool, SsgSpot spot)
{
  return tool != SSG_TOOL_MOVE
         && (tool == SSG_TOOL_ERASER || (tool == SSG_TOOL_SHADE) == (spot.edge == SSG_NONE));
}

static SsgMark
make_mark (SsgTool tool, SsgSpot spot)
{
  return ssg_spot_make_mark (spot, SSG_MARK_RED + (tool - SSG_TOOL_RED));
}

static gboolean
has (const GArray *marks, SsgMark mark)
{
  return marks != NULL && g_array_binary_search ((GArray *) marks, &mark, ssg_mark_compare, NULL);
}

SsgTool
ssg_pencil_get (const GArray *pencil, SsgSpot spot)
{
  SsgTool tool = SSG_TOOL_RED;

  while (tool < SSG_TOOL_ERASER && !has (pencil, make_mark (tool, spot)))
    tool++;
  return tool;
}

GArray *
ssg_pencil_paint (const GArray *pencil, SsgTool tool, const SsgSpot *spots, guint n_spots)
{
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (SsgMark));
  g_autoptr (GArray) wiped = NULL;

  for (guint i = 0; i < n_spots; i++)
    if (suits (tool, spots[i]))
      {
        SsgMark mark = make_mark (ssg_pencil_get (pencil, spots[i]), spots[i]);

        g_array_append_val (marks, mark);
      }
  wiped = ssg_marks_sort (marks);

  g_array_set_size (marks, 0);
  for (guint i = 0; pencil != NULL && i < pencil->len; i++)
    if (!has (wiped, g_array_index (pencil, SsgMark, i)))
      g_array_append_val (marks, g_array_index (pencil, SsgMark, i));
  for (guint i = 0; tool != SSG_TOOL_ERASER && i < n_spots; i++)
    if (suits (tool, spots[i]))
      {
        SsgMark mark = make_mark (tool, spots[i]);

        g_array_append_val (marks, mark);
      }
  return ssg_marks_sort (marks);
}

gboolean
ssg_pencil_equal (const GArray *a, const GArray *b)
{
  return a == b
         || (a != NULL && b != NULL && a->len == b->len
             && memcmp (a->data, b->data, a->len * sizeof (SsgMark)) == 0);
}
