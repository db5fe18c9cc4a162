#include "cli/json.h"
#include "cli/load.h"
#include "cli/output.h"
#include "formats/export.h"

#include <glib/gi18n.h>

static gboolean
run (char **arguments, GError **error)
{
  gboolean forces = FALSE;
  const GOptionEntry entries[] = { SSG_FORCE_OPTION (&forces), G_OPTION_ENTRY_NULL };
  g_auto (SsgOptions) options = { 0 };
  g_autoptr (SsgRecord) record = NULL;
  g_autoptr (GBytes) bytes = NULL;
  int format;

  if (!ssg_options_parse (&options, &ssg_convert_command, SSG_TAKES_FILE, entries, 2, arguments,
                          error))
    return FALSE;
  format = ssg_option_parse_extension (options.operands[1], ssg_export_keywords, error);
  if (format < 0
      || (!forces
          && !ssg_output_check (options.operands[1], (char *[]){ options.operands[0], NULL },
                                error)))
    return FALSE;
  record = ssg_options_load (&options, options.operands[0], error);
  if (record == NULL)
    return FALSE;
  bytes = ssg_export (record, format, error);
  if (!ssg_output_save (bytes, options.operands[1], error))
    return FALSE;

  if (format != SSG_EXPORT_SSG && record->moves->len > 0)
    g_printerr (
        _ ("warning: %s\n"),
        _ ("only .ssg holds moves; the edges that they took were written as taken in advance"));
  if (options.json)
    {
      SsgJson *json = ssg_json_new ();

      ssg_json_add_count (json, "vertices", record->board->n_vertices);
      ssg_json_add_count (json, "edges", record->board->n_edges);
      ssg_json_add_string (json, "file", options.operands[1]);
      ssg_json_print (json);
    }
  return TRUE;
}

const SsgCommand ssg_convert_command = { "convert", N_ ("IN OUT"),
                                         N_ ("Write a graph as .ssg, .dot, .graphml or .csv"),
                                         run };
