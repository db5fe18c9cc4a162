#include "config.h"

#include "cli/options.h"

#include "formats/files.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define MAX_SECONDS 1e9
#define MIN_MEGABYTES 4
#define MAX_MEGABYTES 65536

static gboolean
refuse_value (const char *option, const GError *cause, GError **error)
{
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "%s: %s", option, cause->message);
  return FALSE;
}

gboolean
ssg_refuse_usage (const char *cause, GError **error)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, cause);
  return FALSE;
}

int
ssg_option_parse_keyword (const char *option, const char *const *keywords, const char *value,
                          GError **error)
{
  g_autoptr (GError) cause = NULL;
  int index = ssg_keyword_parse (keywords, value, &cause);

  if (index < 0)
    refuse_value (option, cause, error);
  return index;
}

int
ssg_option_parse_extension (const char *path, const char *const *keywords, GError **error)
{
  g_autoptr (GError) cause = NULL;
  int index = ssg_extension_parse (keywords, path, &cause);

  if (index < 0)
    ssg_refuse_usage (cause->message, error);
  return index;
}

gboolean
ssg_option_parse_count (const char *option, const char *value, guint64 min, guint64 max,
                        guint64 *count, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return value == NULL || g_ascii_string_to_unsigned (value, 10, min, max, count, &cause)
         || refuse_value (option, cause, error);
}

static gboolean
take_rules (const char *option, const char *value, gpointer data, GError **error)
{
  SsgOptions *self = data;

  self->rules = ssg_option_parse_keyword (option, ssg_rules_keywords, value, error);
  return self->rules >= 0;
}

static gboolean
take_seed (const char *option, const char *value, gpointer data, GError **error)
{
  SsgOptions *self = data;
  guint64 seed = 0;
  gboolean valid = ssg_option_parse_count (option, value, 0, G_MAXUINT64, &seed, error);

  self->seed = (guint32) (seed ^ (seed >> 32) * 0x9e3779b9u);
  return valid;
}

static gboolean
take_time (const char *option, const char *value, gpointer data, GError **error)
{
  SsgOptions *self = data;
  g_autoptr (GError) cause = NULL;

  if (ssg_real_parse (value, &self->limits.seconds, &cause) && self->limits.seconds <= 0)
    g_set_error_literal (&cause, SSG_ERROR, SSG_ERROR_INVALID,
                         _ ("the time must be more than 0 seconds"));
  self->limits.seconds = MIN (self->limits.seconds, MAX_SECONDS);
  return cause == NULL || refuse_value (option, cause, error);
}

static gboolean
take_nodes (const char *option, const char *value, gpointer data, GError **error)
{
  SsgOptions *self = data;

  return ssg_option_parse_count (option, value, 1, G_MAXINT64, &self->limits.nodes, error);
}

static gboolean
take_threads (const char *option, const char *value, gpointer data, GError **error)
{
  guint64 count = 0;
  gboolean valid = ssg_option_parse_count (option, value, 1, SSG_MAX_THREADS, &count, error);

  ((SsgOptions *) data)->limits.threads = count;
  return valid;
}

static gboolean
take_memory (const char *option, const char *value, gpointer data, GError **error)
{
  guint64 count = 0;
  gboolean valid =
      ssg_option_parse_count (option, value, MIN_MEGABYTES, MAX_MEGABYTES, &count, error);

  ((SsgOptions *) data)->limits.megabytes = count;
  return valid;
}

static GOptionGroup *
group_new (SsgOptions *self, SsgTakes takes, const GOptionEntry *own)
{
  const struct
  {
    SsgTakes when;
    GOptionEntry entries[2];
  } shared[] = {
    { SSG_TAKES_RULES,
      { { "rules", 0, 0, G_OPTION_ARG_CALLBACK, take_rules,
          N_ ("Play by these rules: classic, weighted or weighted-full"), N_ ("RULES") } } },
    { SSG_TAKES_LIMITS,
      { { "time", 0, 0, G_OPTION_ARG_CALLBACK, take_time,
          N_ ("Search a weighted game for this long"), N_ ("SECONDS") } } },
    { SSG_TAKES_LIMITS,
      { { "nodes", 0, 0, G_OPTION_ARG_CALLBACK, take_nodes,
          N_ ("Search this many positions instead, for a repeatable result"), "N" } } },
    { SSG_TAKES_LIMITS,
      { { "threads", 0, 0, G_OPTION_ARG_CALLBACK, take_threads, N_ ("Search on 1 or 2 threads"),
          "N" } } },
    { SSG_TAKES_LIMITS,
      { { "memory", 0, 0, G_OPTION_ARG_CALLBACK, take_memory,
          N_ ("Let a search use this much memory (default: 256)"), N_ ("MEGABYTES") } } },
    { SSG_TAKES_SEED,
      { { "seed", 0, 0, G_OPTION_ARG_CALLBACK, take_seed,
          N_ ("Make the same random choices for the same N"), "N" } } },
    { 0, { { "json", 0, 0, G_OPTION_ARG_NONE, &self->json, N_ ("Print one JSON object"), NULL } } },
    { 0,
      { { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->operands, NULL, NULL } } },
  };
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, self, NULL);

  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  if (own != NULL)
    g_option_group_add_entries (group, own);
  for (gsize i = 0; i < G_N_ELEMENTS (shared); i++)
    if ((takes & shared[i].when) == shared[i].when)
      g_option_group_add_entries (group, shared[i].entries);
  return group;
}

gboolean
ssg_options_parse (SsgOptions *self, const SsgCommand *command, SsgTakes takes,
                   const GOptionEntry *own, guint n_operands, char **arguments, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (_ (command->operands));
  g_auto (GStrv) words = g_strdupv (arguments);
  guint n_given;

  *self = (SsgOptions){ .rules = -1, .seed = g_random_int (), .started = g_get_monotonic_time () };
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_main_group (context, group_new (self, takes, own));
  if (!g_option_context_parse_strv (context, &words, error))
    return FALSE;

  n_given = self->operands != NULL ? g_strv_length (self->operands) : 0;
  if (takes & SSG_TAKES_MORE_OPERANDS)
    n_given = MIN (n_given, n_operands);
  if (n_given != n_operands)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                 n_given < n_operands ? _ ("an argument is missing; expected %s")
                                      : _ ("too many arguments; expected %s"),
                 _ (command->operands));
  return n_given == n_operands;
}

void
ssg_options_clear (SsgOptions *self)
{
  g_clear_pointer (&self->operands, g_strfreev);
}

SsgLimits
ssg_options_get_limits_left (const SsgOptions *self)
{
  SsgLimits limits = self->limits;
  double elapsed = (double) (g_get_monotonic_time () - self->started) / G_USEC_PER_SEC;

  if (limits.seconds > 0)
    limits.seconds = MAX (limits.seconds - elapsed, G_MINDOUBLE);
  return limits;
}

static SsgRecord *
load (const char *path, const char *name, GError **error)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GInputStream) input = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  SsgRecord *record = g_str_equal (path, "-") ? ssg_load_stream (input, name, warnings, NULL, error)
                                              : ssg_load_file (file, name, warnings, NULL, error);

  for (guint i = 0; record != NULL && i < warnings->len; i++)
    g_printerr (_ ("warning: %s\n"), (char *) warnings->pdata[i]);
  return record;
}

SsgRecord *
ssg_options_load (const SsgOptions *self, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (SsgRecord) record = load (path, name, error);
  g_autoptr (SsgBoard) old = NULL;

  if (record == NULL || self->rules < 0 || self->rules == (int) record->board->rules)
    return g_steal_pointer (&record);

  if (record->moves->len > 0)
    {
      g_set_error (error, SSG_ERROR, SSG_ERROR_INVALID,
                   _ ("%s: --rules cannot change the rules of a game that has moves"), name);
      return NULL;
    }
  old = record->board;
  record->board = ssg_board_new_variant (old, self->rules, old->first);
  return g_steal_pointer (&record);
}

SsgPosition *
ssg_options_load_position (const SsgOptions *self, GError **error)
{
  g_autoptr (SsgRecord) record = ssg_options_load (self, self->operands[0], error);

  return record != NULL ? ssg_record_get_position (record, record->cursor) : NULL;
}
