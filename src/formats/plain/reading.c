#include "formats/plain/reading.h"

#include <glib/gi18n.h>

gboolean
ssg_reading_doubt (SsgReading *self, guint line, const char *cause, const char *text,
                   const char *meaning)
{
  if (self->is_named || self->doubt != NULL)
    return FALSE;
  self->doubt_line = line;
  ssg_fail_on (&self->doubt, cause, text);
  ssg_offer (&self->doubt, (SsgImportChoices){ .format = self->format }, "%s", meaning);
  return TRUE;
}

gboolean
ssg_reading_fail (SsgReading *self, guint line, const char *cause, const char *text, GError **error)
{
  self->network->source->line = line;
  return ssg_fail_on (error, cause, text);
}

gboolean
ssg_reading_decline (SsgReading *self, GError **error)
{
  self->is_marked = FALSE;
  g_array_set_size (self->network->ends, 0);
  return ssg_fail (error, _ ("the file holds no graph"));
}

gboolean
ssg_reading_has_vertex (const SsgReading *self, const char *name)
{
  return ssg_network_find_vertex (self->network, name) != SSG_NONE;
}

/* An edge would name a vertex, start with a number, or end with a weight as the others do. */
static gboolean
could_be_edge (const SsgReading *self, const SsgRow *row)
{
  const char *last = row->cells[row->n_cells - 1];

  for (guint column = 0; column < row->n_cells; column++)
    {
      g_auto (GStrv) words = g_strsplit (row->cells[column], " ", -1);

      for (char **word = words; *word != NULL; word++)
        if (ssg_looks_like_number (*word) ? column == 0 && word == words
                                          : ssg_reading_has_vertex (self, *word))
          return TRUE;
    }
  return row->n_cells > 2 && self->network->columns->len > 0 && ssg_looks_like_number (last)
         && !g_str_has_suffix (last, ".");
}

/* As "#1,s" does, but not "# s,t" or "#todo later". */
static gboolean
hides_edge (const SsgReading *self, const SsgRow *row)
{
  const char *name = row->cells[0] + strspn (row->cells[0], "#%");

  return !strchr (" /", *name) && !self->is_named
         && (ssg_reading_has_vertex (self, row->cells[0])
             || (ssg_reading_has_vertex (self, ssg_row_get (row, 1))
                 && (row->n_cells <= 3 || g_ascii_isdigit (*name))));
}

gboolean
ssg_reading_check_comment (SsgReading *self, const SsgRow *row, GError **error)
{
  return !hides_edge (self, row)
         || ssg_reading_fail (self, row->line,
                              _ ("this line may be a comment or an edge; put a blank after its "
                                 "first sign, or quotes around the name “%s”"),
                              row->cells[0], error);
}

gboolean
ssg_reading_check_skipped (SsgReading *self, guint first_line, GError **error)
{
  for (guint i = 0; i < self->rows->all->len; i++)
    {
      const SsgRow *row = ssg_rows_get (self->rows, i);

      if (row->is_comment && !ssg_reading_check_comment (self, row, error))
        return FALSE;
      if (!row->is_comment && row->line < first_line && could_be_edge (self, row))
        return ssg_reading_fail (self, row->line,
                                 _ ("this line may be a title or an edge; put a “# ” before it, or "
                                    "quotes around a name that has a blank"),
                                 "", error);
    }
  return TRUE;
}
