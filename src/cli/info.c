#include "cli/json.h"
#include "cli/load.h"
#include "cli/prose.h"

#include <glib/gi18n.h>

#define MAX_TERMINALS_SHOWN 20

static void
print_json (const SsgRecord *record, const SsgPosition *position, const SsgImportReport *report)
{
  const SsgBoard *board = record->board;
  SsgJson *json = ssg_json_new ();

  ssg_json_add_string (json, "title", board->title);
  ssg_json_add_count (json, "vertices", board->n_vertices);
  ssg_json_add_count (json, "edges", board->n_edges);
  ssg_json_add_weight (json, "total_weight", board->total_weight);
  ssg_json_add_string (json, "rules", ssg_rules_keywords[board->rules]);
  ssg_json_add_string (json, "source", board->names[board->terminals[0]]);
  ssg_json_add_string (json, "target", board->names[board->terminals[1]]);
  ssg_json_add_names (json, "terminals", board, board->terminals, board->n_terminals);
  ssg_json_add_count (json, "moves", record->cursor);
  ssg_json_add_side (json, "to_move", position->to_move);
  ssg_json_add_side (json, "winner", position->winner);
  ssg_json_add_weight (json, "cost", position->cost);
  ssg_json_add_string (json, "format", report->format != NULL ? report->format : "ssg");
  ssg_json_add_string (json, "weight_attribute", report->weight);
  ssg_json_add_count_if (json, "repeated_pairs", report->format != NULL, report->n_repeated);
  ssg_json_print (json);
}

static void
print_terminals (const SsgBoard *board)
{
  guint32 count = board->n_terminals;
  g_autoptr (GString) list = g_string_new (NULL);
  g_autofree char *last = ssg_escape_for_terminal (board->names[board->terminals[count - 1]]);

  for (guint32 i = 0; i < MIN (count - 1, MAX_TERMINALS_SHOWN); i++)
    {
      g_autofree char *name = ssg_escape_for_terminal (board->names[board->terminals[i]]);

      g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", name);
    }
  if (count <= MAX_TERMINALS_SHOWN)
    g_print (_ ("Terminals:    %s and %s\n"), list->str, last);
  else
    g_print (_ ("Terminals:    %s, … (%u in all; --json lists them)\n"), list->str, count);
}

static void
print_prose (const SsgRecord *record, const SsgPosition *position, const SsgImportReport *report)
{
  const SsgBoard *board = record->board;
  g_autofree char *title = ssg_escape_for_terminal (board->title != NULL ? board->title : "");
  g_autofree char *weight = ssg_escape_for_terminal (report->weight != NULL ? report->weight : "");

  if (board->title != NULL)
    g_print (_ ("Title:        %s\n"), title);
  g_print (_ ("Rules:        %s\n"), ssg_rules_keywords[board->rules]);
  g_print (_ ("Vertices:     %u\n"), board->n_vertices);
  g_print (_ ("Edges:        %u\n"), board->n_edges);
  g_print (_ ("Total weight: %s\n"), ssg_weight_to_text (board->total_weight).text);
  if (report->weight != NULL)
    g_print (_ ("Weights from: %s\n"), weight);
  print_terminals (board);
  g_print (_ ("Moves:        %u\n"), record->cursor);
  ssg_prose_print_state (position);
}

static gboolean
run (char **arguments, GError **error)
{
  g_auto (SsgOptions) options = { 0 };
  g_autoptr (SsgRecord) record = NULL;
  g_autoptr (SsgPosition) position = NULL;

  if (!ssg_options_parse (&options, &ssg_info_command, SSG_TAKES_FILE, NULL, 1, arguments, error))
    return FALSE;
  record = ssg_options_load (&options, options.operands[0], error);
  if (record == NULL)
    return FALSE;

  position = ssg_record_get_position (record, record->cursor);
  if (options.json)
    print_json (record, position, &options.report);
  else
    print_prose (record, position, &options.report);
  return TRUE;
}

const SsgCommand ssg_info_command = { "info", N_ ("FILE"), N_ ("Describe a board and its position"),
                                      run };
