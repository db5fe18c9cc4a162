/* McKay's graph6 and sparse6: a graph on each line. Each character, less 63, gives six bits, high
 * bit first. They hold the number of vertices, and then the edges. */
#include "formats/graphs/graph6.h"

#include "formats/graphs/readers.h"

#include <glib/gi18n.h>

#define BIAS 63

typedef struct
{
  const char *data;
  guint64 n_bits, place;
  guint64 n_vertices;
  gboolean is_sparse;
} Line;

/* Zeros come after the end. */
static guint64
take_bits (Line *self, guint count)
{
  guint64 value = 0;

  for (; count > 0; count--, self->place++)
    {
      int six_bits = self->place < self->n_bits ? self->data[self->place / 6] - BIAS : 0;

      value = value << 1 | (six_bits >> (5 - self->place % 6) & 1);
    }
  return value;
}

static gboolean
has_heading (const char *text)
{
  return g_str_has_prefix (text, ">>graph6<<") || g_str_has_prefix (text, ">>sparse6<<");
}

/* Reads what comes before the edges. Returns FALSE if the first line of @text is neither format. */
static gboolean
open_line (Line *self, const char *text)
{
  const char *end = text + strcspn (text, "\n");

  if (has_heading (text))
    text = strstr (text, "<<") + 2;
  *self = (Line){ .data = *text == ':' ? text + 1 : text, .is_sparse = *text == ':' };
  for (const char *c = self->data; c < end; c++)
    if (*c < BIAS || *c > '~')
      return FALSE;
  self->n_bits = 6 * (guint64) (end - self->data);

  /* The number has 6 bits, or 18 after one "~", or 36 after two. */
  if (self->data[0] != '~')
    self->n_vertices = take_bits (self, 6);
  else
    {
      self->place = self->data[1] == '~' ? 12 : 6;
      self->n_vertices = take_bits (self, 3 * self->place);
    }
  return self->place <= self->n_bits;
}

static gboolean
has_length_of_matrix (const Line *self)
{
  guint64 n = self->n_vertices;

  return n <= SSG_MAX_BOARD_SIZE && (n * (n - 1) / 2 + 5) / 6 == (self->n_bits - self->place) / 6;
}

gboolean
ssg_is_graph6 (const char *text)
{
  Line line;

  text = ssg_text_skip_blanks (text);
  return has_heading (text)
         || (open_line (&line, text) && (line.is_sparse || has_length_of_matrix (&line)));
}

gboolean
ssg_graph6_is_damaged (const char *text)
{
  Line line;

  text = ssg_text_skip_blanks (text);

  return open_line (&line, text) || ssg_is_graph6 (text + strcspn (text, "\n"));
}

gboolean
ssg_graph6_has_graph (const char *line)
{
  return *line != '\0' && !(has_heading (line) && strstr (line, "<<")[2] == '\0');
}

static gboolean
add_edge (GArray *ends, SsgVertex u, SsgVertex v, GError **error)
{
  const SsgEnds edge = { u, v };

  g_array_append_val (ends, edge);
  return ssg_board_check_size (0, ends->len, error);
}

/* graph6 has a bit for each pair of vertices. */
static gboolean
read_matrix (Line *line, GArray *ends, GError **error)
{
  for (SsgVertex v = 1; v < line->n_vertices; v++)
    for (SsgVertex u = 0; u < v; u++)
      if (take_bits (line, 1) != 0 && !add_edge (ends, u, v, error))
        return FALSE;
  return TRUE;
}

/* In sparse6, each item may advance the present vertex, and then names a later one to go to, or a
 * neighbour. An item that is incomplete or out of range is padding. */
static gboolean
read_items (Line *line, GArray *ends, GError **error)
{
  guint width = line->n_vertices > 1 ? g_bit_storage (line->n_vertices - 1) : 1;

  for (guint64 v = 0; line->place + 1 + width <= line->n_bits;)
    {
      guint64 other;

      v += take_bits (line, 1);
      other = take_bits (line, width);
      if (v >= line->n_vertices || other >= line->n_vertices)
        break;
      if (other > v)
        v = other;
      else if (!add_edge (ends, other, v, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
ssg_graph6_decode (const char *text, guint32 *n_vertices, GArray *ends, GError **error)
{
  Line line;

  if (!open_line (&line, text))
    return ssg_fail (error, _ ("this line is neither graph6 nor sparse6"));
  if (!ssg_board_check_size (line.n_vertices, 0, error))
    return FALSE;
  if (!line.is_sparse && !has_length_of_matrix (&line))
    return ssg_fail (error, _ ("this line has the wrong length for a graph of %u vertices"),
                     (guint) line.n_vertices);
  *n_vertices = line.n_vertices;
  return line.is_sparse ? read_items (&line, ends, error) : read_matrix (&line, ends, error);
}

static gboolean
read_graph (SsgNetwork *network, const char *text, GError **error)
{
  guint32 n_vertices = 0;

  return ssg_graph6_decode (text, &n_vertices, network->ends, error)
         && !g_cancellable_set_error_if_cancelled (network->cancellable, error)
         && ssg_network_add_numbered (network, n_vertices, 0, error)
         && ssg_network_end_graph (network, error);
}

gboolean
ssg_read_graph6 (SsgNetwork *network, SsgInput *input, GError **error)
{
  char *text = input->text;

  while (text != NULL)
    {
      const char *line = ssg_text_trim (ssg_text_take_line (&text, network->source));

      if (!ssg_graph6_has_graph (line))
        continue;
      network->n_graphs++;
      if (network->n_graphs == network->index && !read_graph (network, line, error))
        return FALSE;
    }
  return TRUE;
}
