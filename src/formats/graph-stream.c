#include "formats/graph-stream.h"

#include "formats/assemble.h"
#include "formats/formats.h"
#include "formats/graphs/graph6.h"
#include "formats/io/gzip.h"
#include "formats/io/line-reader.h"

#include <glib/gi18n.h>

typedef struct
{
  guint64 number;
  const char *text;
} Line;

/* Either lines that are still to be decoded, or one graph. */
struct SsgBatch
{
  const SsgLoad *load;
  guint64 first_index;
  GArray *lines; /* of Line */
  GStringChunk *texts;
  SsgBareGraph graph;
};

typedef struct
{
  SsgLoad *load;
  SsgBatchFunc take;
  gpointer data;
  GCancellable *cancellable;
  guint64 n_graphs;
} Reader;

static SsgBatch *
batch_new (const Reader *reader)
{
  SsgBatch *self = g_new (SsgBatch, 1);

  *self = (SsgBatch){ reader->load,
                      reader->n_graphs + 1,
                      g_array_new (FALSE, FALSE, sizeof (Line)),
                      g_string_chunk_new (4096),
                      { .terminals = g_array_new (FALSE, FALSE, sizeof (SsgVertex)),
                        .ends = g_array_new (FALSE, FALSE, sizeof (SsgEnds)) } };
  return self;
}

void
ssg_batch_free (SsgBatch *self)
{
  g_array_unref (self->lines);
  g_string_chunk_free (self->texts);
  g_array_unref (self->graph.terminals);
  g_array_unref (self->graph.ends);
  g_free (self);
}

guint
ssg_batch_get_size (const SsgBatch *self)
{
  return MAX (self->lines->len, 1);
}

static void
prefix_line (const SsgLoad *load, guint64 number, GError **error)
{
  g_prefix_error (error, "%s:%" G_GUINT64_FORMAT ": ", load->name, number);
}

void
ssg_batch_prefix_error (const SsgBatch *self, guint i, GError **error)
{
  if (self->lines->len > 0)
    prefix_line (self->load, g_array_index (self->lines, Line, i).number, error);
  else
    {
      ssg_import_prefix_index (self->first_index, error);
      g_prefix_error (error, "%s: ", self->load->name);
    }
}

static void
merge_parallel (GArray *ends)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (ssg_ends_hash, ssg_ends_equal);
  SsgEnds *all = (gpointer) ends->data;
  guint n_kept = 0;

  /* Both formats give the lower end first. */
  for (SsgEdge e = 0; e < ends->len; e++)
    if (!g_hash_table_contains (seen, &all[e]))
      {
        all[n_kept] = all[e];
        g_hash_table_add (seen, &all[n_kept++]);
      }
  g_array_set_size (ends, n_kept);
}

const SsgBareGraph *
ssg_batch_unpack (SsgBatch *self, guint i, GError **error)
{
  const SsgImportChoices *choices = &self->load->choices;
  SsgBareGraph *graph = &self->graph;

  graph->index = self->first_index + i;
  if (self->lines->len == 0)
    return graph;

  g_array_set_size (graph->ends, 0);
  if (!ssg_graph6_decode (g_array_index (self->lines, Line, i).text, &graph->n_vertices,
                          graph->ends, error))
    return NULL;
  if (choices->merges)
    merge_parallel (graph->ends);
  graph->n_edges = graph->ends->len;
  if (graph->n_vertices >= 2
      && !ssg_find_numbered_terminals (graph->n_vertices, choices, graph->terminals, error))
    return NULL;
  return graph;
}

static gboolean
add_line (SsgBatch *self, const char *start, gsize length, guint64 number, GError **error)
{
  Line line = { number, NULL };
  char *text;

  if (length > SSG_MAX_STREAM_LINE_BYTES)
    return ssg_fail (error, _ ("this line is too long; the limit is 16 MB"));
  if (!g_utf8_validate_len (start, length, NULL))
    return ssg_fail (error, _ ("this line is neither graph6 nor sparse6"));

  /* Files that were joined may each have brought a byte-order mark. */
  text = g_string_chunk_insert_len (self->texts, start, (gssize) length);
  line.text = ssg_text_trim ((char *) ssg_text_skip_mark (text));
  if (ssg_graph6_has_graph (line.text))
    g_array_append_val (self->lines, line);
  return TRUE;
}

/* Hands on the lines that have arrived, up to any faulty one. */
static gboolean
pass_lines (Reader *self, SsgLineReader *lines, GError **error)
{
  g_autoptr (SsgBatch) batch = batch_new (self);
  g_autoptr (GError) fault = NULL;
  const char *line;
  gsize length;

  while (fault == NULL && (line = ssg_line_reader_take (lines, &length)) != NULL)
    add_line (batch, line, length, lines->number, &fault);

  self->n_graphs += batch->lines->len;
  if (batch->lines->len > 0 && !self->take (g_steal_pointer (&batch), self->data, error))
    return FALSE;
  if (fault == NULL)
    return TRUE;

  prefix_line (self->load, lines->number, &fault);
  g_propagate_error (error, g_steal_pointer (&fault));
  return FALSE;
}

static gboolean
fill (const Reader *self, SsgLineReader *lines, GError **error)
{
  if (ssg_line_reader_fill (lines, self->cancellable, error))
    return TRUE;

  g_prefix_error (error, "%s: ", self->load->name);
  return FALSE;
}

static gboolean
read_lines (Reader *self, SsgLineReader *lines, GError **error)
{
  self->load->report.format = "graph6";
  while (pass_lines (self, lines, error))
    {
      if (lines->has_ended)
        return TRUE;
      if (!fill (self, lines, error))
        break;
    }
  return FALSE;
}

static void
strip_position (SsgBareGraph *graph, const SsgPosition *position)
{
  const SsgBoard *board = position->board;

  g_array_append_vals (graph->terminals, board->terminals, board->n_terminals);
  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      if (position->owners[e] != SSG_SIDE_CUT)
        g_array_append_val (graph->ends, board->ends[e]);
      if (position->owners[e] == SSG_SIDE_SHORT)
        g_array_append_val (graph->ends, board->ends[e]);
    }
}

static gboolean
pass_graph (const SsgPosition *position, guint32 n_vertices, guint32 n_edges, gpointer data,
            GError **error)
{
  Reader *self = data;
  SsgBatch *batch = batch_new (self);

  self->n_graphs++;
  batch->graph.n_vertices = n_vertices;
  batch->graph.n_edges = n_edges;
  if (position != NULL)
    strip_position (&batch->graph, position);
  return self->take (batch, self->data, error);
}

static gboolean
fill_to (const Reader *self, SsgLineReader *lines, gsize size, GError **error)
{
  while (!lines->has_ended && lines->buffer->len <= size)
    if (!fill (self, lines, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_whole (Reader *self, SsgLineReader *lines, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (!fill_to (self, lines, SSG_MAX_FILE_BYTES, error))
    return FALSE;

  bytes = g_bytes_new_static (lines->buffer->str, lines->buffer->len);
  return ssg_load_each (bytes, self->load, pass_graph, self, error);
}

/* Reads to the end of the first line that is not blank, and no further, since the next may be long
 * in coming. Gives the @length up to there. */
static gboolean
fill_first_line (const Reader *self, SsgLineReader *lines, gsize *length, GError **error)
{
  gboolean has_begun = FALSE;

  for (*length = 0; *length <= SSG_MAX_STREAM_LINE_BYTES; (*length)++)
    {
      char byte;

      if (!fill_to (self, lines, *length, error))
        return FALSE;
      byte = lines->buffer->str[*length];
      if (*length == lines->buffer->len || (has_begun && (byte == '\n' || byte == '\r')))
        break;
      has_begun = has_begun || g_ascii_isgraph (byte);
    }
  return TRUE;
}

/* By the first line, which has this @length. Blank input counts too, as a list of no graphs. */
static gboolean
is_graph6 (const SsgLoad *load, const SsgLineReader *lines, gsize length)
{
  g_autofree char *valid = g_utf8_make_valid (lines->buffer->str, (gssize) length);
  const char *line = ssg_text_trim ((char *) ssg_text_skip_mark (valid));
  const SsgFormat *format = ssg_format_choose (line, load->name, &load->choices, NULL);

  return load->choices.encoding == NULL
         && (*line == '\0' || (format != NULL && format->read == ssg_read_graph6)
             || (length > SSG_MAX_STREAM_LINE_BYTES && ssg_graph6_is_damaged (line)));
}

gboolean
ssg_graph_stream_read (GInputStream *stream, SsgLoad *load, SsgBatchFunc take, gpointer data,
                       GCancellable *cancellable, GError **error)
{
  Reader self = { load, take, data, cancellable, 0 };
  g_autoptr (GInputStream) plain = ssg_gzip_open (stream, cancellable, error);
  g_autoptr (SsgLineReader) lines = plain != NULL ? ssg_line_reader_new (plain) : NULL;
  gsize length;

  if (lines == NULL)
    {
      g_prefix_error (error, "%s: ", load->name);
      return FALSE;
    }
  if (!fill_first_line (&self, lines, &length, error))
    return FALSE;
  return is_graph6 (load, lines, length) ? read_lines (&self, lines, error)
                                         : read_whole (&self, lines, error);
}
