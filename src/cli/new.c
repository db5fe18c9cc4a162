#include "boards/bridg-it.h"
#include "cli/json.h"
#include "cli/options.h"
#include "formats/files.h"
#include "formats/ssg.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define DEFAULT_ORDER 5

static const char *const kinds[] = { "bridg-it", NULL };

static gboolean
emit (SsgBoard *board, const char *path, gboolean as_json, GError **error)
{
  g_autoptr (SsgRecord) record = ssg_record_new (board);
  g_autoptr (GBytes) bytes = ssg_format_write (record, error);
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;
  g_autofree char *text = NULL;

  if (bytes == NULL || (file != NULL && !ssg_save_bytes (bytes, file, error)))
    return FALSE;
  if (file == NULL)
    text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  if (as_json)
    {
      SsgJson *json = ssg_json_new ();

      ssg_json_add_count (json, "vertices", board->n_vertices);
      ssg_json_add_count (json, "edges", board->n_edges);
      ssg_json_add_string (json, "file", path);
      ssg_json_add_string (json, "ssg", text);
      ssg_json_print (json);
    }
  else if (text != NULL)
    printf ("%s", text);
  return TRUE;
}

static gboolean
run (char **arguments, GError **error)
{
  g_autofree char *size = NULL;
  g_autofree char *path = NULL;
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &size, N_ ("The order of a Bridg-It board (default: 5)"),
      "N" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &path,
      N_ ("Write to FILE instead of standard output"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (SsgOptions) options = { 0 };
  g_autoptr (SsgBoard) board = NULL;
  guint64 order = DEFAULT_ORDER;

  if (!ssg_options_parse (&options, &ssg_new_command, SSG_TAKES_RULES | SSG_TAKES_SEED, entries, 1,
                          arguments, error)
      || ssg_option_parse_keyword (_ ("KIND"), kinds, options.operands[0], error) < 0
      || !ssg_option_parse_count ("--size", size, 1, SSG_BRIDG_IT_MAX_ORDER, &order, error))
    return FALSE;

  board = ssg_bridg_it_new (order, options.rules >= 0 ? options.rules : SSG_RULES_CLASSIC,
                            options.seed);
  return emit (board, g_strcmp0 (path, "-") != 0 ? path : NULL, options.json, error);
}

const SsgCommand ssg_new_command = { "new", N_ ("KIND"), N_ ("Make a board of a KIND: bridg-it"),
                                     run };
