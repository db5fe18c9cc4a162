/* McKay's graph6 and sparse6: a graph on each line, with six bits in each character. */
#include "formats/import/readers.h"

#include <glib/gi18n.h>

#define BIAS 63

typedef struct
{
  const char *data;
  guint64 n_bits, place;
} Bits;

static guint64
take_bits (Bits *self, guint count)
{
  guint64 value = 0;

  for (; count > 0; count--, self->place++)
    value = value << 1
            | (self->place < self->n_bits
                   ? (self->data[self->place / 6] - BIAS) >> (5 - self->place % 6) & 1
                   : 0);
  return value;
}

/* Reads what comes before the edges. Returns FALSE if @line is neither format. */
static gboolean
open_line (const char *line, gsize length, Bits *bits, guint64 *n_vertices, gboolean *is_sparse)
{
  const char *end = line + length;

  line += g_str_has_prefix (line, ">>graph6<<")    ? 10
          : g_str_has_prefix (line, ">>sparse6<<") ? 11
                                                   : 0;
  *is_sparse = *line == ':';
  line += *is_sparse;
  for (const char *c = line; c < end; c++)
    if (*c < BIAS || *c > 126)
      return FALSE;

  *bits = (Bits){ line, 6 * (guint64) (end - line), 0 };
  *n_vertices = take_bits (bits, 6);
  if (*n_vertices == 63 && (*n_vertices = take_bits (bits, 6)) == 63)
    *n_vertices = take_bits (bits, 36);
  else if (bits->place > 6)
    *n_vertices = *n_vertices << 12 | take_bits (bits, 12);
  return bits->place <= bits->n_bits;
}

static gboolean
has_room_for_matrix (const Bits *bits, guint64 n)
{
  return n <= SSG_MAX_BOARD_SIZE && (n * (n - 1) / 2 + 5) / 6 == (bits->n_bits - bits->place) / 6;
}

gboolean
ssg_is_graph6 (const char *text)
{
  gboolean is_sparse;
  guint64 n;
  Bits bits;

  text = ssg_text_skip_blanks (text);
  return g_str_has_prefix (text, ">>graph6<<") || g_str_has_prefix (text, ">>sparse6<<")
         || (open_line (text, strcspn (text, "\n"), &bits, &n, &is_sparse)
             && (is_sparse || has_room_for_matrix (&bits, n)));
}

static gboolean
read_matrix (SsgNetwork *network, Bits *bits, guint64 n, GError **error)
{
  for (SsgVertex v = 1; v < n; v++)
    for (SsgVertex u = 0; u < v; u++)
      if (take_bits (bits, 1) != 0 && ssg_network_add_edge (network, u, v, error) == SSG_NONE)
        return FALSE;
  return TRUE;
}

/* Each item may advance the present vertex, and then names a later one to go to, or a neighbour. */
static gboolean
read_items (SsgNetwork *network, Bits *bits, guint64 n, GError **error)
{
  guint width = n > 1 ? g_bit_storage (n - 1) : 1;

  for (guint64 v = 0; bits->place + 1 + width <= bits->n_bits;)
    {
      guint64 other;

      v += take_bits (bits, 1);
      other = take_bits (bits, width);
      if (v >= n || other >= n)
        break;
      if (other > v)
        v = other;
      else if (ssg_network_add_edge (network, other, v, error) == SSG_NONE)
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_graph (SsgNetwork *network, const char *line, GError **error)
{
  gboolean is_sparse;
  guint64 n;
  Bits bits;

  if (!open_line (line, strlen (line), &bits, &n, &is_sparse))
    return ssg_fail (error, _ ("this line is neither graph6 nor sparse6"));
  if (!ssg_board_check_size (n, 0, error))
    return FALSE;
  if (!is_sparse && !has_room_for_matrix (&bits, n))
    return ssg_fail (error, _ ("this line has the wrong length for a graph of %u vertices"),
                     (guint) n);
  return ssg_network_add_numbered (network, n, 0, error)
         && (is_sparse ? read_items : read_matrix) (network, &bits, n, error);
}

gboolean
ssg_read_graph6 (SsgNetwork *network, char *text, GError **error)
{
  while (text != NULL)
    {
      const char *line = ssg_text_trim (ssg_text_take_line (&text, network->source));

      if (*line != '\0' && !g_str_has_suffix (line, "6<<") && ++network->n_graphs == network->index
          && !read_graph (network, line, error))
        return FALSE;
    }
  return TRUE;
}
