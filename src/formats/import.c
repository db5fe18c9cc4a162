/* From bytes to games: decodes them, finds the format, has its reader fill a network, and assembles
 * that. */
#include "formats/import.h"

#include "core/draft.h"
#include "formats/assemble.h"
#include "formats/formats.h"
#include "formats/graphs/graph6.h"
#include "formats/plain/header.h"
#include "formats/plain/plain.h"
#include "formats/ssg/ssg.h"

#include <glib/gi18n.h>

#define MAX_GRAPHS_SKIPPED 20
#define MAX_PROSE_BYTES 1000
#define SAMPLE_BYTES 8192

typedef struct
{
  SsgSource *source;
  const SsgImportChoices *choices;
  GCancellable *cancellable;
  SsgInput input;
  const SsgFormat *format;
  const char *format_name;
} Import;

static void
import_clear (Import *self)
{
  g_clear_pointer (&self->input.text, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Import, import_clear)

/* Text that is copied from a chat or a web page often stands between two lines of backticks, with
 * some prose around them. After a quote or a bracket, they may be part of a name instead. */
static gboolean
blank_fences (char *text, SsgSource *source, GError **error)
{
  char *first = g_strstr_len (text, (gssize) MIN (strcspn (text, "\"<"), MAX_PROSE_BYTES), "```");
  char *last = first != NULL ? strstr (first, "\n```") : NULL;

  if (last == NULL || ssg_header_is_exported (text)
      || (first > ssg_text_skip_blanks (text) && first[-1] != '\n'))
    return TRUE;
  if (strstr (last + 1, "\n```") != NULL)
    return ssg_fail (error,
                     _ ("the text has several blocks between lines of ```; keep only the graph"));
  if (first > ssg_text_skip_blanks (text) || *ssg_text_skip_blanks (last + 4) != '\0')
    ssg_source_warn (source, _ ("only the text between the two lines of ``` was read"));
  *last = '\0';
  for (char *c = text, *end = first + strcspn (first, "\n"); c < end; c++)
    if (*c != '\n')
      *c = ' ';
  return TRUE;
}

/* XML declares its encoding, so libxml2 gets the bytes unless the person names one. */
static gboolean
open_bytes (Import *self, GBytes *bytes, GError **error)
{
  gsize size = MIN (g_bytes_get_size (bytes), SAMPLE_BYTES);
  g_autofree char *start =
      g_utf8_make_valid (size > 0 ? g_bytes_get_data (bytes, NULL) : "", (gssize) size);
  const char *name = self->source->name;

  self->source->line = 0;
  if (!ssg_import_check_choices (self->choices, error))
    return FALSE;
  self->format = ssg_format_choose (ssg_text_skip_mark (start), name, self->choices, NULL);
  if (self->format != NULL && self->format->read == ssg_read_graphml && size > 0
      && self->choices->encoding == NULL && strstr (start, "```") == NULL)
    {
      self->input.raw = bytes;
      return TRUE;
    }

  self->input.text = ssg_text_decode (bytes, self->choices->encoding, self->source, error);
  if (self->input.text == NULL)
    return FALSE;
  self->source->line = 0;
  if (!blank_fences (self->input.text, self->source, error))
    return FALSE;
  self->source->line = 1;
  self->format = *ssg_text_skip_blanks (self->input.text) != '\0'
                     ? ssg_format_choose (self->input.text, name, self->choices, error)
                     : ssg_game_format;
  return self->format != NULL;
}

/* Graph @index of the file. A formal format hands it to @take_graph instead, if that is set, and
 * all the later ones too. */
static SsgNetwork *
read_network (Import *self, guint index, SsgTakeGraphFunc take_graph, gpointer data, GError **error)
{
  g_autofree char *extension = ssg_get_extension (self->source->name);
  const char *text = self->input.text;
  g_autoptr (SsgNetwork) network = NULL;

  if (self->format == ssg_plain_format && text != NULL)
    {
      network = ssg_plain_read (text, extension, self->choices, self->source, self->cancellable,
                                &self->format_name, error);
      if (network != NULL || self->choices->format != NULL
          || !(self->format_name == NULL ? ssg_graph6_is_damaged (text)
                                         : ssg_is_graph6 (text + strcspn (text, "\n"))))
        return g_steal_pointer (&network);

      /* It is graph6 but for its first line, and that reader can say why. */
      g_clear_error (error);
      self->format = ssg_format_choose ("", "", &(SsgImportChoices){ .format = "graph6" }, NULL);
    }

  self->source->line = 0;
  self->format_name = self->format->name;
  network = ssg_network_new (self->source, index, self->cancellable);
  network->take_graph = take_graph;
  network->take_data = data;
  return self->format->read (network, &self->input, error) ? g_steal_pointer (&network) : NULL;
}

static gboolean
check_index (const SsgNetwork *network, guint index, GError **error)
{
  network->source->line = 0;
  if (network->n_graphs == 0)
    return ssg_fail (error, _ ("the file holds no graph"));
  return network->n_graphs >= index
         || ssg_fail (error,
                      ngettext ("there is no graph %u; the file holds %u graph",
                                "there is no graph %u; the file holds %u graphs",
                                network->n_graphs),
                      index, network->n_graphs);
}

/* A collection of graphs often starts with ones too small for a game, which a lenient import skips.
 * Its reader overwrites the text, so each attempt then gets a copy. */
static SsgRecord *
read_graph (Import *self, SsgImportReport *report, GError **error)
{
  const SsgImportChoices *choices = self->choices;
  gboolean may_skip = choices->is_lenient && choices->index == 0 && self->format->read != NULL;

  for (guint index = MAX (choices->index, 1);; index++)
    {
      g_autofree char *copy = may_skip ? g_strdup (self->input.text) : NULL;
      g_autoptr (SsgNetwork) network = read_network (self, index, NULL, NULL, error);
      g_autoptr (SsgBoard) board = NULL;

      import_clear (self);
      if (network == NULL || !check_index (network, index, error))
        return NULL;
      self->input.text = g_steal_pointer (&copy);
      if (may_skip && network->nodes->len < 2
          && index < MIN (network->n_graphs, MAX_GRAPHS_SKIPPED))
        continue;

      *report =
          (SsgImportReport){ .format = self->format_name,
                             .end_columns = { network->end_columns[0], network->end_columns[1] },
                             .has_header = network->has_header,
                             .index = index,
                             .n_graphs = network->n_graphs };
      board = ssg_network_assemble (network, choices, report, error);
      return board != NULL ? ssg_record_new (board) : NULL;
    }
}

/* The @rules that will count are an SsgRules, or -1 for the game's own. */
static gboolean
choose_terminals (SsgRecord *record, const SsgImportChoices *choices, int rules, GError **error)
{
  SsgBoard *old = record->board, *board;
  g_autoptr (GArray) terminals = ssg_board_find_terminals (old, choices, error);
  g_autoptr (SsgDraft) draft = NULL;

  if (terminals == NULL)
    return FALSE;
  if (terminals->len == old->n_terminals
      && (choices->takes_all
          || memcmp (terminals->data, old->terminals, terminals->len * sizeof (SsgVertex)) == 0))
    return TRUE;

  draft = ssg_draft_new (old);
  draft->rules = rules >= 0 ? (SsgRules) rules : old->rules;
  g_array_append_vals (g_array_set_size (draft->terminals, 0), terminals->data, terminals->len);
  if (record->moves->len > 0)
    return ssg_fail (error, _ ("%s cannot change the terminals of a game that has moves"),
                     ssg_import_choices_list_terminals (choices) ? "--terminals"
                     : choices->terminals[0] != NULL             ? "--source"
                                                                 : "--target");
  board = ssg_draft_finish (draft, error);
  if (board == NULL)
    return FALSE;
  record->board = board;
  ssg_board_unref (old);
  return TRUE;
}

/* A saved game can get other terminals before its first move. It leaves nothing else to choose. */
static SsgRecord *
read_game (Import *self, GError **error)
{
  const SsgImportChoices *choices = self->choices;
  int rules =
      choices->rules != NULL ? ssg_keyword_parse (ssg_rules_keywords, choices->rules, NULL) : -1;
  g_autoptr (SsgRecord) record =
      ssg_format_read (self->input.text, rules, self->source, self->cancellable, error);

  if (record == NULL)
    return NULL;
  self->source->line = 0;
  if (choices->merges || choices->index > 1
      || (choices->weight != NULL && g_ascii_strcasecmp (choices->weight, "weight") != 0))
    return ssg_fail_null (error, _ ("%s does not apply to an .ssg file"),
                          choices->merges      ? "--merge-parallel"
                          : choices->index > 1 ? "--index"
                                               : "--weight");
  if ((choices->terminals[0] != NULL || choices->terminals[1] != NULL
       || ssg_import_choices_list_terminals (choices))
      && !choose_terminals (record, choices, rules, error))
    return NULL;
  return g_steal_pointer (&record);
}

SsgRecord *
ssg_import (GBytes *bytes, SsgSource *source, const SsgImportChoices *choices,
            SsgImportReport *report, GCancellable *cancellable, GError **error)
{
  g_auto (Import) self = { source, choices, cancellable, .format = NULL };

  if (!open_bytes (&self, bytes, error))
    return NULL;
  return self.format == ssg_game_format ? read_game (&self, error)
                                        : read_graph (&self, report, error);
}

/* A pass over all graphs of a file. */
typedef struct
{
  const Import *import;
  SsgImportChoices choices;
  SsgImportReport *report;
  SsgImportFunc take;
  gpointer data;
} Pass;

void
ssg_import_prefix_index (guint index, GError **error)
{
  if (index > 1)
    g_prefix_error (error, _ ("graph %u: "), index);
}

static gboolean
pass_record (const Pass *self, const SsgRecord *record, GError **error)
{
  g_autoptr (SsgPosition) position = ssg_record_get_position (record, record->cursor);

  return self->take (position, record->board->n_vertices, record->board->n_edges, self->data,
                     error);
}

static gboolean
pass_network (SsgNetwork *network, gpointer data, GError **error)
{
  Pass *self = data;
  g_autoptr (SsgBoard) board = NULL;
  g_autoptr (SsgRecord) record = NULL;

  network->source->line = 0;
  ssg_import_report_clear (self->report);
  self->report->format = self->import->format_name;
  self->report->index = self->choices.index = network->index;
  self->choices.takes_outer |= g_str_equal (self->report->format, "graph6");
  if (network->nodes->len < 2)
    {
      guint32 n_loops = self->choices.merges ? MIN (network->ends->len, 1) : network->ends->len;

      self->report->has_terminals = TRUE;
      return self->take (NULL, network->nodes->len, n_loops, self->data, error);
    }

  board = ssg_network_assemble (network, &self->choices, self->report, error);
  if (board == NULL)
    {
      ssg_import_prefix_index (network->index, error);
      return FALSE;
    }
  record = ssg_record_new (board);
  return pass_record (self, record, error);
}

gboolean
ssg_import_each (GBytes *bytes, SsgSource *source, const SsgImportChoices *choices,
                 SsgImportReport *report, SsgImportFunc take, gpointer data, GError **error)
{
  g_auto (Import) import = { source, choices, .format = NULL };
  Pass self = { &import, *choices, report, take, data };
  g_autoptr (SsgNetwork) network = NULL;

  if (!open_bytes (&import, bytes, error))
    return FALSE;
  if (import.format == ssg_game_format)
    {
      g_autoptr (SsgRecord) record = read_game (&import, error);

      return record != NULL && pass_record (&self, record, error);
    }

  self.choices.weight = "none";
  network = read_network (&import, 1, pass_network, &self, error);

  /* A format of one graph has not handed it on. */
  return network != NULL
         && (network->n_graphs < network->index || pass_network (network, &self, error));
}
