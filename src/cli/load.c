#include "cli/load.h"

#include "boards/trim.h"
#include "core/draft.h"
#include "protocol/command.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

static GBytes *
read_bytes (const char *path, const char *name, GError **error)
{
  g_autoptr (GInputStream) input = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (g_str_equal (path, "-"))
    return ssg_read_stream (input, name, NULL, error);
  return ssg_read_file (file, name, NULL, error);
}

static gboolean
apply_rules (const SsgOptions *self, SsgRecord *record, const char *name, GError **error)
{
  g_autoptr (SsgBoard) old = NULL;

  if (self->rules < 0 || self->rules == (int) record->board->rules)
    return TRUE;
  if (record->moves->len > 0)
    return ssg_fail (error, _ ("%s: --rules cannot change the rules of a game that has moves"),
                     name);
  if (!ssg_rules_check_terminals (self->rules, record->board->n_terminals, error))
    {
      g_prefix_error (error, "%s: ", name);
      return FALSE;
    }

  old = record->board;
  record->board = ssg_board_new_variant (old, self->rules, old->first);
  return TRUE;
}

static gboolean
apply_trim (const SsgOptions *self, SsgRecord *record, const char *name, GError **error)
{
  g_autoptr (SsgBoard) old = NULL;

  if (!self->trims)
    return TRUE;
  if (record->moves->len > 0 || record->study != NULL || record->pencil != NULL)
    return ssg_fail (error, _ ("%s: --trim cannot change a board that has moves or notes"), name);

  old = record->board;
  record->board = ssg_board_trim (old);
  return TRUE;
}

/* Where weights would matter, or a table has numbers that nothing uses. */
static void
warn_of_no_weights (const SsgImportReport *report, SsgRules rules, const char *name)
{
  g_autofree char *list = g_strjoinv (", ", report->weight_choices);

  if (*list != '\0' && (ssg_rules_are_weighted (rules) || g_str_equal (report->format, "table")))
    g_printerr (_ ("warning: %s: no weights were found, so all are 1; --weight takes: %s, none\n"),
                name, list);
  else if (ssg_rules_are_weighted (rules))
    g_printerr (_ ("warning: %s: no weights were found, so all are 1\n"), name);
}

static void
append_option (GString *out, const char *option, const char *value)
{
  g_autofree char *quoted = value != NULL ? g_shell_quote (value) : NULL;

  if (value != NULL)
    g_string_append_printf (
        out, " %s %s", option,
        value[strspn (value, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.,:-")] == '\0' ? value
                                                                                       : quoted);
}

void
ssg_options_print_offers (const GError *error)
{
  const GArray *offers = ssg_error_get_offers (error);

  for (guint i = 0; offers != NULL && i < offers->len; i++)
    {
      const SsgOffer *offer = &g_array_index (offers, SsgOffer, i);
      g_autoptr (GString) options = g_string_new (NULL);

      append_option (options, "--format", offer->answer.format);
      append_option (options, "--ends", offer->answer.ends);
      append_option (options, "--encoding", offer->answer.encoding);
      append_option (options, "--source", offer->answer.terminals[0]);
      append_option (options, "--target", offer->answer.terminals[1]);
      append_option (options, "--weight", offer->answer.weight);
      g_string_append (options, offer->answer.merges ? " --merge-parallel" : "");
      g_string_append (options, offer->answer.keeps_parallel ? " --keep-parallel" : "");
      g_printerr (" %-21s  %s\n", options->str, offer->meaning);
    }
}

SsgRecord *
ssg_options_load (SsgOptions *self, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) bytes =
      ssg_options_read_terminals (self, error) ? read_bytes (path, name, error) : NULL;
  const SsgImportChoices *choices = &self->choices;
  SsgLoad load = { .name = name, .choices = *choices, .warnings = warnings };
  g_autoptr (SsgRecord) record = bytes != NULL ? ssg_load_bytes (bytes, &load, NULL, error) : NULL;

  ssg_import_report_clear (&self->report);
  self->report = load.report;
  if (record == NULL || !apply_rules (self, record, name, error)
      || !apply_trim (self, record, name, error))
    return NULL;

  for (guint i = 0; i < warnings->len; i++)
    g_printerr (_ ("warning: %s\n"), (char *) warnings->pdata[i]);
  if (load.report.format != NULL && load.report.weight == NULL && choices->weight == NULL
      && !load.report.has_faulty_weights)
    warn_of_no_weights (&load.report, record->board->rules, name);
  return g_steal_pointer (&record);
}

static gboolean
refuse_file (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  return ssg_refuse_usage (error, _ ("to run the file “%s” as a player, write “cmd:%s%s”"), name,
                           strchr (path, '/') == NULL ? "./" : "", name);
}

/* For a bot that asks the solver, as the starters can. */
static void
name_ourselves (void)
{
  g_autofree char *path = g_file_read_link ("/proc/self/exe", NULL);

  if (path != NULL)
    g_setenv ("SHANNON_CLI", path, FALSE);
}

gboolean
ssg_options_read_player (const SsgOptions *self, const char *name, SsgPlayerSpec *spec,
                         GError **error)
{
  int index;

  if (ssg_command_is_meant (name))
    {
      name_ourselves ();
      return ssg_player_spec_init_outside (spec, name, self->startup_seconds, 0, error);
    }

  name = ssg_level_resolve (name);
  if (ssg_keyword_parse (ssg_player_spec_keywords, name, NULL) < 0
      && g_file_test (name, G_FILE_TEST_IS_REGULAR))
    return refuse_file (name, error);
  index = ssg_option_parse_keyword (_ ("PLAYER (or cmd:COMMAND, or a .py or .jl file)"),
                                    ssg_player_spec_keywords, name, error);
  if (index >= 0)
    *spec = ssg_player_spec_get (index);
  return index >= 0;
}
