/* A count and then so many edges, as the input of a programming exercise has them. The count is
 * "n m", "n m s t", "m", or n and m on a line each. One pair more names the terminals. */
#include "formats/plain/reading.h"

#include <glib/gi18n.h>

#define MAX_TITLES 2

typedef struct
{
  guint line;
  const char *ends[2], *weight;
} Item;

typedef struct
{
  SsgReading *reading;
  const GPtrArray *rows;
  guint next;         /* the row */
  guint line;         /* of the count */
  guint64 n_vertices; /* 0 if it is not given */
  guint64 n_edges;
  GArray *items;  /* of Item */
  Item terminals; /* its ends are NULL if the file names none */
  gboolean has_words;
  guint first_number;
} List;

static const Item *
get_item (const List *self, guint index)
{
  return &g_array_index (self->items, Item, index);
}

static guint64
to_number (const char *text)
{
  return g_ascii_strtoull (text, NULL, 10);
}

/* The count may have blanks where the edges have commas. */
static gboolean
read_count (List *self, GError **error)
{
  const SsgRow *row = self->rows->pdata[self->next++];
  const SsgRow *second = self->next < self->rows->len ? self->rows->pdata[self->next] : NULL;
  g_autofree char *joined =
      g_strjoin (" ", row->cells[0], ssg_row_get (row, 1), ssg_row_get (row, 2),
                 ssg_row_get (row, 3), ssg_row_get (row, 4), NULL);
  g_auto (GStrv) words = g_regex_split_simple ("[\\s,;]+", g_strchomp (joined), G_REGEX_RAW, 0);
  guint n_words = g_strv_length (words);
  gboolean has_two_lines = n_words == 1 && second != NULL && second->n_cells == 1
                           && ssg_looks_like_count (second->cells[0]);
  GStringChunk *texts = self->reading->network->texts;

  self->line = self->reading->network->source->line = row->line;
  if ((n_words != 1 && n_words != 2 && n_words != 4) || !ssg_looks_like_count (words[0])
      || (n_words > 1 && !ssg_looks_like_count (words[1])))
    return ssg_fail (error, _ ("expected the counts of vertices and edges, such as “5 7”"));

  self->n_edges = to_number (has_two_lines ? second->cells[0] : words[n_words > 1 ? 1 : 0]);
  self->n_vertices = has_two_lines || n_words > 1 ? to_number (words[0]) : 0;
  self->next += has_two_lines ? 1 : 0;
  if (self->n_vertices < 2 && (n_words > 1 || has_two_lines))
    return ssg_fail (error, _ ("the graph has fewer than two vertices"));
  if (n_words == 4)
    self->terminals = (Item){ row->line,
                              { g_string_chunk_insert (texts, words[2]),
                                g_string_chunk_insert (texts, words[3]) },
                              "" };
  return ssg_board_check_size (self->n_vertices, self->n_edges, error);
}

/* METIS has the same count, and then a line of neighbours for each vertex. */
static gboolean
check_not_metis (List *self, GError **error)
{
  guint64 n_cells = 0;
  gboolean has_only_pairs = TRUE;

  for (guint i = self->next; i < self->rows->len; i++)
    {
      n_cells += ssg_row_at (self->rows, i)->n_cells;
      has_only_pairs &= ssg_row_at (self->rows, i)->n_cells == 2;
    }
  if (has_only_pairs || n_cells != 2 * self->n_edges
      || self->rows->len - self->next != self->n_vertices)
    return TRUE;
  self->reading->is_marked = TRUE;
  return ssg_refuse_format (
      "METIS", "grep -v '^%' FILE | awk 'NR > 1 { print NR - 1, $0 }' > out.adjlist", error);
}

/* nauty puts many pairs on a line. */
static gboolean
read_items (List *self, GError **error)
{
  for (guint i = self->next; i < self->rows->len && self->items->len <= self->n_edges + 1; i++)
    {
      const SsgRow *row = self->rows->pdata[i];
      const char *weight = row->n_cells == 3 ? row->cells[2] : "";

      /* By now the count has proved to be one. */
      self->reading->is_marked = self->items->len == self->n_edges && self->n_edges > 2;
      self->reading->network->source->line = row->line;
      if (row->n_cells == 3
              ? *weight != '{' && !ssg_looks_like_quantity (weight) && !ssg_looks_missing (weight)
              : row->n_cells % 2 != 0)
        return ssg_fail (error, self->reading->is_marked
                                    ? _ ("this line follows the counted edges, and is no pair of "
                                         "terminals")
                                    : _ ("expected two vertices, and perhaps a weight"));
      for (guint column = 0; column + 1 < row->n_cells; column += 2)
        {
          Item item = { row->line, { row->cells[column], row->cells[column + 1] }, weight };

          if (*item.ends[0] == '\0' || *item.ends[1] == '\0')
            return ssg_fail (error, _ ("an edge lacks its source or its target"));
          g_array_append_val (self->items, item);
        }
    }
  self->reading->is_marked = FALSE;
  return TRUE;
}

static gboolean
is_chosen (const List *self, const Item *item)
{
  const char *chosen[] = { ssg_import_choices_get_terminal (self->reading->choices, 0),
                           ssg_import_choices_get_terminal (self->reading->choices, 1) };

  for (guint which = 0; which < 2; which++)
    if (g_strcmp0 (chosen[0], item->ends[which]) == 0
        && g_strcmp0 (chosen[1], item->ends[!which]) == 0)
      return TRUE;
  return FALSE;
}

/* A pair too many is the first or the last: the one without a weight, or that the person names. */
static gboolean
take_terminals (List *self, GError **error)
{
  SsgReading *reading = self->reading;
  guint n_items = self->items->len;
  const Item *first, *last;
  gboolean is_first;

  reading->network->source->line = self->line;
  if (n_items == self->n_edges)
    return TRUE;
  if (n_items < self->n_edges)
    return ssg_fail (error, _ ("this line counts %u edges, but the file has %u"),
                     (guint) self->n_edges, n_items);

  first = get_item (self, 0);
  last = get_item (self, n_items - 1);
  if (n_items > self->n_edges + 1 || self->terminals.ends[0] != NULL
      || (*first->weight != '\0' && *last->weight != '\0'))
    return ssg_fail (error, _ ("the file has more edges than the %u that this line counts"),
                     (guint) self->n_edges);

  is_first = *last->weight != '\0' || (*first->weight == '\0' && is_chosen (self, first));
  if (!is_first && *first->weight == '\0' && !is_chosen (self, last) && n_items > 1)
    {
      reading->question_line = self->line;
      ssg_fail (&reading->question, _ ("there is one pair more than this line counts, so the first "
                                       "or the last names the terminals"));
      for (const Item *item = first; item <= last; item += n_items - 1)
        ssg_offer (&reading->question,
                   (SsgImportChoices){ .terminals = { item->ends[0], item->ends[1] } },
                   _ ("line %u names the terminals"), item->line);
    }
  self->terminals = is_first ? *first : *last;
  g_array_remove_index (self->items, is_first ? 0 : n_items - 1);
  return TRUE;
}

/* Vertices count from 1, unless one is 0. */
static gboolean
add_vertices (List *self, GError **error)
{
  self->first_number = ssg_import_choices_name_terminal (self->reading->choices, "0") ? 0 : 1;
  for (guint i = 0; i <= self->items->len; i++)
    for (guint which = 0; which < 2; which++)
      {
        const char *name =
            (i < self->items->len ? get_item (self, i) : &self->terminals)->ends[which];

        self->has_words |= name != NULL && !ssg_looks_like_count (name);
        self->first_number = name != NULL && to_number (name) == 0 ? 0 : self->first_number;
      }
  return self->has_words
         || ssg_network_add_numbered (self->reading->network, self->n_vertices, self->first_number,
                                      error);
}

/* "07" is the vertex 7. */
static const char *
get_id (const List *self, const Item *item, guint which)
{
  const char *id = item->ends[which];

  while (!self->has_words && id[0] == '0' && id[1] != '\0')
    id++;
  return id;
}

static gboolean
add_item (List *self, const Item *item, GError **error)
{
  SsgNetwork *network = self->reading->network;

  network->source->line = item->line;
  for (guint which = 0; which < 2; which++)
    {
      SsgVertex vertex = ssg_network_add_vertex (network, get_id (self, item, which), error);

      if (vertex == SSG_NONE)
        return FALSE;
      if (self->n_vertices > 0 && vertex >= self->n_vertices)
        return ssg_fail_on (error, _ ("with “%s” there are more vertices than the count allows"),
                            item->ends[which]);
      if (item == &self->terminals)
        network->terminals[which] = vertex;
    }
  return item == &self->terminals
         || ssg_network_link_weighted (network, get_id (self, item, 0), get_id (self, item, 1),
                                       item->weight, error);
}

gboolean
ssg_read_counted (SsgReading *reading, GError **error)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (Item));
  List self = { reading, reading->rows->data, .items = items };

  /* A title that has the shape of an edge may be one, or a header. */
  for (; self.next < MIN (MAX_TITLES, self.rows->len - 1); self.next++)
    {
      const SsgRow *row = self.rows->pdata[self.next];

      if (g_ascii_isdigit (*row->cells[0]) || row->n_cells == 2 || row->n_cells == 3)
        break;
    }
  if (!read_count (&self, error) || !check_not_metis (&self, error) || !read_items (&self, error))
    return FALSE;

  /* Edges with weights set a count without one apart. */
  reading->is_marked = items->len > 1 && *get_item (&self, 0)->weight != '\0'
                       && *get_item (&self, 1)->weight != '\0';
  if (!take_terminals (&self, error) || !add_vertices (&self, error))
    return FALSE;
  for (guint i = 0; i < items->len; i++)
    if (!add_item (&self, get_item (&self, i), error))
      return FALSE;

  reading->is_marked = FALSE;
  if (self.n_vertices == 0 && reading->question != NULL)
    ssg_reading_doubt (reading, self.line, _ ("this line may count the vertices or the edges"), "",
                       _ ("it counts the edges, and one more pair names the terminals"));
  if (self.n_edges == 0 && !reading->is_named)
    return ssg_reading_decline (reading, error);
  return (self.terminals.ends[0] == NULL || add_item (&self, &self.terminals, error))
         && ssg_reading_check_skipped (reading, self.line, error);
}
