#include "cli/json.h"
#include "cli/options.h"
#include "formats/export.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* A graph file may hold much that Shannon does not read. */
static gboolean
check_original (char **paths, const SsgImportReport *report, GError **error)
{
  g_autofree char *name = g_filename_display_name (paths[1]);
  GStatBuf in, out;

  return report->format == NULL || g_stat (paths[0], &in) != 0 || g_stat (paths[1], &out) != 0
         || in.st_dev != out.st_dev || in.st_ino != out.st_ino
         || ssg_fail (error, _ ("%s: this would overwrite the original; choose another name"),
                      name);
}

static gboolean
run (char **arguments, GError **error)
{
  g_auto (SsgOptions) options = { 0 };
  g_auto (SsgImportReport) report = { 0 };
  g_autoptr (SsgRecord) record = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GFile) file = NULL;
  int format;

  if (!ssg_options_parse (&options, &ssg_convert_command, SSG_TAKES_FILE, NULL, 2, arguments, error)
      || (format = ssg_option_parse_extension (options.operands[1], ssg_export_keywords, error)) < 0
      || (record = ssg_options_import (&options, options.operands[0], &report, error)) == NULL
      || !check_original (options.operands, &report, error)
      || (bytes = ssg_export (record, format, error)) == NULL
      || !ssg_save_bytes (bytes, file = g_file_new_for_path (options.operands[1]), error))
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
