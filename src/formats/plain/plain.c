/* Every grammar reads the text. If the sure readings agree, that is the graph, and one with marks
 * of its own outranks those without. In all other cases the person is asked. */
#include "formats/plain/plain.h"

#include "formats/plain/header.h"

#include <glib/gi18n.h>

const char *const ssg_plain_formats[] = {
  "table", "counted", "matrix", "pairs", "adjacency", NULL
};

static const struct
{
  gboolean (*read) (SsgReading *self, GError **error);
  const char *meaning;
  gboolean lists_edges;
} grammars[] = {
  { ssg_read_table, N_ ("a table with an edge on each line"), TRUE },
  { ssg_read_counted, N_ ("a count, and then the edges"), TRUE },
  { ssg_read_matrix, N_ ("a matrix"), FALSE },
  { ssg_read_pairs, N_ ("a list of pairs"), TRUE },
  { ssg_read_adjacency, N_ ("a vertex and its neighbours on each line"), FALSE },
};

#define N_GRAMMARS G_N_ELEMENTS (grammars)

typedef struct
{
  SsgReading reading; /* without a network if the grammar was not tried */
  SsgSource place;
  GError *error;
} Trial;

static gboolean
is_sure (const Trial *self)
{
  return self->reading.network != NULL && self->error == NULL && self->reading.doubt == NULL;
}

static const char *
get_end (const SsgNetwork *network, guint index)
{
  SsgEnds ends = g_array_index (network->ends, SsgEnds, index / 2);

  return ssg_network_get_node (network, index % 2 == 0 ? ends.u : ends.v)->id;
}

static gboolean
are_alike (const SsgNetwork *a, const SsgNetwork *b)
{
  if (a->nodes->len != b->nodes->len || a->ends->len != b->ends->len
      || a->columns->len != b->columns->len)
    return FALSE;
  for (guint i = 0; i < 2 * a->ends->len; i++)
    if (!g_str_equal (get_end (a, i), get_end (b, i)))
      return FALSE;
  return TRUE;
}

static void
offer_reading (const Trial *trials, const Trial *trial, GError **error)
{
  const SsgNetwork *network = trial->reading.network;

  ssg_offer (error, (SsgImportChoices){ .format = trial->reading.format },
             _ ("%s (vertices: %u, edges: %u)"), _ (grammars[trial - trials].meaning),
             network->nodes->len, network->ends->len);
}

/* The first of the best sure readings, or NULL. If another differs from it, that is an error. */
static Trial *
choose (Trial *trials, SsgSource *source, GError **error)
{
  Trial *best = NULL;

  for (Trial *trial = trials; trial < trials + N_GRAMMARS; trial++)
    if (is_sure (trial) && (best == NULL || trial->reading.is_marked > best->reading.is_marked))
      best = trial;

  for (Trial *trial = best; trial != NULL && trial < trials + N_GRAMMARS; trial++)
    {
      if (!is_sure (trial) || trial->reading.is_marked != best->reading.is_marked
          || are_alike (trial->reading.network, best->reading.network))
        continue;
      if (*error == NULL)
        {
          source->line = ssg_row_at (best->reading.rows->data, 0)->line;
          ssg_fail (error, _ ("the text reads two ways"));
          offer_reading (trials, best, error);
        }
      offer_reading (trials, trial, error);
    }
  return best;
}

/* How likely a reading that is not sure has found the true cause: 0 for not at all. */
static guint
rate (const Trial *self)
{
  const SsgReading *reading = &self->reading;

  if (reading->network == NULL)
    return 0;
  if (reading->is_marked)
    return G_MAXUINT;
  if (self->error == NULL || ssg_error_has_ready_offer (self->error))
    return G_MAXUINT - 1;
  if (ssg_error_get_offers (self->error) != NULL)
    return G_MAXUINT - 2;
  return reading->network->ends->len;
}

/* Gives the likeliest cause, and offers each reading that only has a doubt. */
static const char *
explain (Trial *trials, SsgSource *source, GError **error)
{
  Trial *best = NULL;

  for (Trial *trial = trials; trial < trials + N_GRAMMARS; trial++)
    if (trial->reading.is_named || rate (trial) > (best != NULL ? rate (best) : 0))
      best = trial;
  if (best == NULL)
    {
      ssg_fail (error,
                _ ("this is not a known format; Shannon reads .ssg, DOT, GraphML, GML, edge "
                   "lists, CSV, adjacency lists, matrices, graph6, sparse6, DIMACS, STP and text "
                   "mazes"));
      ssg_offer (error, (SsgImportChoices){ .format = SSG_ANY_NAME },
                 _ ("name its format, to see what is wrong with the text"));
      return NULL;
    }

  source->line = best->error != NULL ? best->place.line : best->reading.doubt_line;
  *error = g_error_copy (best->error != NULL ? best->error : best->reading.doubt);
  for (Trial *trial = trials; trial < trials + N_GRAMMARS; trial++)
    if (trial != best && trial->error == NULL && trial->reading.doubt != NULL)
      {
        const GArray *offers = ssg_error_get_offers (trial->reading.doubt);

        for (guint i = 0; i < offers->len; i++)
          ssg_offer (error, g_array_index (offers, SsgOffer, i).answer, "%s",
                     g_array_index (offers, SsgOffer, i).meaning);
      }
  return best->reading.format;
}

static gboolean
has_one_edge (const SsgNetwork *network, SsgVertex vertex)
{
  guint count = 0;

  for (guint i = 0; i < 2 * network->ends->len; i++)
    count += g_array_index (network->ends, SsgVertex, i) == vertex ? 1 : 0;
  return count == 1;
}

/* Typed by hand, "Bonn" and "bonn" are more often a slip than two vertices. Shannon's own table may
 * have both, but another can look just like it. There, only a word that is spelt so once is asked
 * about. */
static gboolean
check_spellings (SsgReading *self, gboolean is_export, SsgSource *source, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const SsgNetwork *network = self->network;
  guint n_passed = 0;

  for (SsgVertex v = 0; v < network->nodes->len && n_passed < SSG_MAX_TITLE_ROWS; v++)
    {
      const SsgNode *node = ssg_network_get_node (network, v);
      char *folded = ssg_name_fold (node->id);
      guint twin = GPOINTER_TO_UINT (g_hash_table_lookup (seen, folded)); /* plus one */
      g_autofree char *first = NULL;
      g_autofree char *second = NULL;

      g_hash_table_replace (seen, folded, GUINT_TO_POINTER (v + 1));
      if (twin == 0)
        continue;
      n_passed++;
      if (is_export
          && (g_utf8_strlen (folded, -1) < 3
              || (!has_one_edge (network, v) && !has_one_edge (network, twin - 1))))
        continue;

      first = ssg_excerpt (ssg_network_get_node (network, twin - 1)->id);
      second = ssg_excerpt (node->id);
      source->line = node->line;
      ssg_fail (error,
                _ ("“%s” and “%s” differ only in case or in small marks; if they are one vertex, "
                   "spell it one way"),
                first, second);
      return ssg_offer (error, (SsgImportChoices){ .format = self->format },
                        _ ("they are two vertices"));
    }
  return TRUE;
}

static SsgNetwork *
settle (Trial *trials, SsgSource *source, const char **format, GError **error)
{
  Trial *best = choose (trials, source, error);
  SsgReading *reading = best != NULL ? &best->reading : NULL;

  *format = reading != NULL ? reading->format : explain (trials, source, error);
  if (reading == NULL || *error != NULL)
    return NULL;
  if (reading->question != NULL)
    {
      source->line = reading->question_line;
      *error = g_steal_pointer (&reading->question);
      return NULL;
    }
  if (reading->choices->format == NULL
      && !check_spellings (reading, ssg_header_is_exported (reading->text), source, error))
    return NULL;

  reading->network->source = source;
  reading->network->n_graphs = 1;
  reading->network->may_group_thousands = reading->rows->separator == ';';
  return g_steal_pointer (&reading->network);
}

SsgNetwork *
ssg_plain_read (const char *text, const char *extension, const SsgImportChoices *choices,
                SsgSource *source, GCancellable *cancellable, const char **format, GError **error)
{
  static const char *const edge_lists[] = { "edges", "edgelist", "el", "ncol", NULL };
  g_autoptr (SsgRows) rows = ssg_rows_new (text, 0, source, error);
  gboolean is_table = choices->ends != NULL || ssg_header_is_exported (text);
  const char *named = choices->format;
  Trial trials[N_GRAMMARS] = { 0 };
  GError *fault = NULL;
  SsgNetwork *network;

  if (rows == NULL)
    return NULL;
  source->line = 0;
  if (rows->data->len == 0)
    return ssg_fail_null (error, _ ("the file holds no graph"));
  if (named == NULL && !is_table && g_str_equal (extension, "adjlist"))
    named = "adjacency";

  for (gsize i = 0; i < N_GRAMMARS; i++)
    if (named != NULL ? g_ascii_strcasecmp (named, ssg_plain_formats[i]) == 0
        : is_table    ? i == 0
                      : grammars[i].lists_edges || !g_strv_contains (edge_lists, extension))
      {
        trials[i].reading =
            (SsgReading){ ssg_plain_formats[i],
                          text,
                          rows,
                          choices,
                          named != NULL,
                          .network = ssg_network_new (&trials[i].place, 1, cancellable),
                          .is_marked = is_table };
        grammars[i].read (&trials[i].reading, &trials[i].error);
      }

  network = g_cancellable_set_error_if_cancelled (cancellable, &fault)
                ? NULL
                : settle (trials, source, format, &fault);
  if (fault != NULL)
    g_propagate_error (error, fault);
  for (Trial *trial = trials; trial < trials + N_GRAMMARS; trial++)
    {
      g_clear_pointer (&trial->reading.network, ssg_network_free);
      g_clear_error (&trial->reading.doubt);
      g_clear_error (&trial->reading.question);
      g_clear_error (&trial->error);
    }
  return network;
}
