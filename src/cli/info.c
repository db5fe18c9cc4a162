#include "cli/json.h"
#include "cli/load.h"
#include "cli/prose.h"

#include <glib/gi18n.h>

static void
print_json (const SsgRecord *record, const SsgPosition *position, const SsgImportReport *report)
{
  const SsgBoard *board = record->board;
  SsgTerminalPair pair = ssg_board_get_pair (board);
  SsgJson *json = ssg_json_new ();

  ssg_json_add_string (json, "title", board->title);
  ssg_json_add_count (json, "vertices", board->n_vertices);
  ssg_json_add_count (json, "edges", board->n_edges);
  ssg_json_add_weight (json, "total_weight", board->total_weight);
  ssg_json_add_string (json, "rules", ssg_rules_keywords[board->rules]);
  ssg_json_add_string (json, "source", board->names[pair.source]);
  ssg_json_add_string (json, "target", board->names[pair.target]);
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
print_prose (const SsgRecord *record, const SsgPosition *position, const SsgImportReport *report)
{
  const SsgBoard *board = record->board;
  SsgTerminalPair pair = ssg_board_get_pair (board);
  g_autofree char *title = ssg_escape_for_terminal (board->title != NULL ? board->title : "");
  g_autofree char *weight = ssg_escape_for_terminal (report->weight != NULL ? report->weight : "");
  g_autofree char *source = ssg_escape_for_terminal (board->names[pair.source]);
  g_autofree char *target = ssg_escape_for_terminal (board->names[pair.target]);

  if (board->title != NULL)
    g_print (_ ("Title:        %s\n"), title);
  g_print (_ ("Rules:        %s\n"), ssg_rules_keywords[board->rules]);
  g_print (_ ("Vertices:     %u\n"), board->n_vertices);
  g_print (_ ("Edges:        %u\n"), board->n_edges);
  g_print (_ ("Total weight: %s\n"), ssg_weight_to_text (board->total_weight).text);
  if (report->weight != NULL)
    g_print (_ ("Weights from: %s\n"), weight);
  g_print (_ ("Terminals:    %s and %s\n"), source, target);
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
