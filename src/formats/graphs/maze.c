/* A maze in text. Each cell of floor is a vertex, joined to the floor on its four sides. */
#include "formats/graphs/readers.h"

#include <glib/gi18n.h>

#define STARTS "SsAa"
#define GOALS "TtBbEeGg"
#define CELLS "#." STARTS GOALS

/* A wall along the top and the left would be nothing but comments in any other format. */
static gboolean
is_walled (const char *text)
{
  gsize width;

  text = ssg_text_skip_blanks (text);
  width = strspn (text, "#");
  if (width < 3 || text[width] != '\n' || strpbrk (text, "SsA") == NULL)
    return FALSE;
  for (; *text != '\0'; text = ssg_text_skip_blanks (text + strcspn (text, "\n")))
    if (*text != '#')
      return FALSE;
  return TRUE;
}

static gboolean
has_one (const char *text, const char *letters)
{
  const char *first = strpbrk (text, letters);

  return first != NULL && strpbrk (first + 1, letters) == NULL;
}

/* Letters besides S and T also name vertices in lists, so there must be just two ends then. */
gboolean
ssg_is_maze (const char *text)
{
  if (is_walled (text))
    return TRUE;
  return text[strspn (text, CELLS " \t\n")] == '\0' && strpbrk (text, "#.") != NULL
         && strpbrk (text, "." STARTS GOALS) != NULL
         && (strchr (text, '.') != NULL || strchr (text, ' ') == NULL)
         && (strpbrk (text, "AaBbEeGg") == NULL
             || (has_one (text, STARTS) && has_one (text, GOALS)));
}

static SsgVertex
add_floor (SsgNetwork *network, char cell, guint row, guint column, GError **error)
{
  guint which = strchr (STARTS, cell) != NULL ? 0 : 1;
  char id[32] = { "st"[which] };
  SsgVertex vertex;

  if (cell == '.')
    g_snprintf (id, sizeof id, "r%uc%u", row + 1, column + 1);
  else if (network->terminals[which] != SSG_NONE)
    {
      ssg_fail (error, _ ("“%c” would be the maze’s second start or second goal"), cell);
      return SSG_NONE;
    }

  vertex = ssg_network_add_vertex (network, id, error);
  if (vertex != SSG_NONE)
    ssg_network_get_node (network, vertex)->point = (SsgPoint){ column, row };
  if (cell != '.')
    network->terminals[which] = vertex;
  return vertex;
}

/* @above has the vertex of each cell in the row before, and then in this one. */
static gboolean
read_row (SsgNetwork *network, const char *line, guint row, GArray *above, GError **error)
{
  guint n_above = above->len, indent = strspn (line, " \t");

  g_array_set_size (above, strlen (line));
  for (guint column = 0; column < above->len; column++)
    {
      SsgVertex *cell = &g_array_index (above, SsgVertex, column);
      const SsgVertex neighbours[] = { column > 0 ? cell[-1] : SSG_NONE,
                                       column < n_above ? *cell : SSG_NONE };

      *cell = SSG_NONE;
      if (column >= indent && strchr (CELLS, line[column]) == NULL)
        return ssg_fail (error, _ ("a maze has only “#” for wall, “.” for floor, and its ends: “S” "
                                   "and “T”, “E” or “G”, or “A” and “B”"));
      if (column < indent || line[column] == '#')
        continue;

      *cell = add_floor (network, line[column], row, column, error);
      if (*cell == SSG_NONE)
        return FALSE;
      for (guint i = 0; i < 2; i++)
        if (neighbours[i] != SSG_NONE
            && ssg_network_add_edge (network, neighbours[i], *cell, error) == SSG_NONE)
          return FALSE;
    }
  return TRUE;
}

/* Those between the first and the last wall of each line. */
static void
turn_blanks_into_floor (char *text)
{
  for (text = strchr (text, '#'); text != NULL; text = strchr (text, '#'))
    {
      gsize length = strcspn (text, "\n");
      const char *last_wall = g_strrstr_len (text, (gssize) length, "#");

      for (char *cell = text; cell < last_wall; cell++)
        if (*cell == ' ')
          *cell = '.';
      text += length;
    }
}

gboolean
ssg_read_maze (SsgNetwork *network, SsgInput *input, GError **error)
{
  char *text = input->text;
  g_autoptr (GArray) above = g_array_new (FALSE, TRUE, sizeof (SsgVertex));

  /* Blanks are the floor of a walled maze that has no other. */
  if (is_walled (text) && strchr (text, '.') == NULL)
    turn_blanks_into_floor (text);

  network->n_graphs = 1;
  for (guint row = 0; text != NULL;)
    {
      const char *line = g_strchomp (ssg_text_take_line (&text, network->source));

      if (strlen (line) > SSG_MAX_LINE_BYTES)
        return ssg_fail (error, _ ("this line is too long; the limit is 64 kB"));
      if (*line != '\0' && !read_row (network, line, row++, above, error))
        return FALSE;
    }
  return TRUE;
}
