#include "config.h"

#include "cli/options.h"

#include "formats/plain/rows.h"

#include <glib/gi18n.h>

#define MAX_SECONDS 1e9
#define MAX_STARTUP_SECONDS 3600
#define MIN_MEGABYTES 4
#define MAX_MEGABYTES 65536

gboolean
ssg_refuse_usage (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end (arguments);
  return FALSE;
}

int
ssg_option_parse_keyword (const char *option, const char *const *keywords, const char *value,
                          GError **error)
{
  g_autoptr (GError) cause = NULL;
  int index = ssg_keyword_parse (keywords, value, &cause);

  if (index < 0)
    ssg_refuse_usage (error, "%s: %s", option, cause->message);
  return index;
}

int
ssg_option_parse_extension (const char *path, const char *const *keywords, GError **error)
{
  g_autoptr (GError) cause = NULL;
  int index = ssg_extension_parse (keywords, path, &cause);

  if (index < 0)
    ssg_refuse_usage (error, "%s", cause->message);
  return index;
}

gboolean
ssg_option_parse_count (const char *option, const char *value, guint64 min, guint64 max,
                        guint64 *count, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return value == NULL || g_ascii_string_to_unsigned (value, 10, min, max, count, &cause)
         || ssg_refuse_usage (error, "%s: %s", option, cause->message);
}

static gboolean
take_rules (const char *option, const char *value, gpointer data, GError **error)
{
  SsgOptions *self = data;

  self->rules = ssg_option_parse_keyword (option, ssg_rules_keywords, value, error);
  self->choices.rules = self->rules >= 0 ? ssg_rules_keywords[self->rules] : NULL;
  return self->rules >= 0;
}

static gboolean
take_level (const char *option, const char *value, gpointer data, GError **error)
{
  int index =
      ssg_option_parse_keyword (option, ssg_level_keywords, ssg_level_resolve (value), error);

  ((SsgOptions *) data)->level = SSG_LEVEL_BEGINNER + index;
  return index >= 0;
}

gboolean
ssg_option_parse_seconds (const char *option, const char *value, double *seconds, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (ssg_real_parse (value, seconds, &cause) && *seconds <= 0)
    ssg_fail (&cause, _ ("the time must be more than 0 seconds"));
  if (cause != NULL)
    return ssg_refuse_usage (error, "%s: %s", option, cause->message);
  *seconds = MIN (*seconds, MAX_SECONDS);
  return TRUE;
}

static gboolean
take_time (const char *option, const char *value, gpointer data, GError **error)
{
  return ssg_option_parse_seconds (option, value, &((SsgOptions *) data)->limits.seconds, error);
}

static gboolean
take_seed (const char *option, const char *value, gpointer data, GError **error)
{
  guint64 seed = 0;
  gboolean valid = ssg_option_parse_count (option, value, 0, G_MAXUINT64, &seed, error);

  /* A seed of 32 bits stays as it is, and the upper half of a longer one is hashed into it. */
  ((SsgOptions *) data)->seed = (guint32) (seed ^ (seed >> 32) * 0x9e3779b9u);
  ((SsgOptions *) data)->has_seed = TRUE;
  return valid;
}

static gboolean
parse_uint (const char *option, const char *value, guint min, guint max, guint *field,
            GError **error)
{
  guint64 count = 0;
  gboolean valid = ssg_option_parse_count (option, value, min, max, &count, error);

  *field = count;
  return valid;
}

static gboolean
take_count (const char *option, const char *value, gpointer data, GError **error)
{
  SsgOptions *self = data;

  if (g_str_equal (option, "--nodes"))
    return ssg_option_parse_count (option, value, 1, G_MAXINT64, &self->limits.nodes, error);
  if (g_str_equal (option, "--threads"))
    return parse_uint (option, value, 1, SSG_MAX_THREADS, &self->limits.threads, error);
  if (g_str_equal (option, "--startup"))
    return parse_uint (option, value, 1, MAX_STARTUP_SECONDS, &self->startup_seconds, error);
  if (g_str_equal (option, "--memory"))
    return parse_uint (option, value, MIN_MEGABYTES, MAX_MEGABYTES, &self->limits.megabytes, error);
  return parse_uint (option, value, 1, G_MAXINT32, &self->choices.index, error);
}

static GOptionGroup *
group_new (SsgOptions *self, SsgTakes takes, const GOptionEntry *const *lists)
{
  const struct
  {
    SsgTakes when;
    GOptionEntry entries[8]; /* with room for an empty last one */
  } shared[] = {
    { SSG_TAKES_LEVEL,
      { { "level", 0, 0, G_OPTION_ARG_CALLBACK, take_level,
          N_ ("Who plays: level-1 to level-8, or beginner, amateur, shannon or master (the "
              "default)"),
          N_ ("LEVEL") } } },
    { SSG_TAKES_PROGRAMS,
      { { "startup", 0, 0, G_OPTION_ARG_CALLBACK, take_count,
          N_ ("How long an outside program may take to start (default: 20)"), N_ ("SECONDS") } } },
    { SSG_TAKES_RULES,
      { { "rules", 0, 0, G_OPTION_ARG_CALLBACK, take_rules,
          N_ ("Play by these rules: classic, weighted or weighted-full"), N_ ("RULES") } } },
    { SSG_TAKES_TEXT,
      { { "format", 0, 0, G_OPTION_ARG_STRING, &self->choices.format,
          N_ ("Read the file as table, counted, adjacency, matrix, pairs, ssg, dot, graphml, gml, "
              "dimacs, stp, graph6 or maze"),
          N_ ("NAME") },
        { "terminals", 0, 0, G_OPTION_ARG_STRING, &self->terminals,
          N_ ("The ids or labels of the terminals, or all"), "A,B,C" },
        { "ends", 0, 0, G_OPTION_ARG_STRING, &self->choices.ends,
          N_ ("The columns of a table that hold the ends, by number or by header"), "A,B" },
        { "encoding", 0, 0, G_OPTION_ARG_STRING, &self->choices.encoding,
          N_ ("The file’s encoding if it is not UTF-8, such as WINDOWS-1252 or UTF-16"),
          N_ ("NAME") } } },
    { SSG_TAKES_FILE,
      { { "source", 0, 0, G_OPTION_ARG_STRING, &self->choices.terminals[0],
          N_ ("The id or label of the first terminal"), N_ ("NAME") },
        { "target", 0, 0, G_OPTION_ARG_STRING, &self->choices.terminals[1],
          N_ ("The id or label of the second terminal"), N_ ("NAME") },
        { "weight", 0, 0, G_OPTION_ARG_STRING, &self->choices.weight,
          N_ ("The attribute or column that holds the weights, or none"), N_ ("ATTRIBUTE") },
        { "merge-parallel", 0, 0, G_OPTION_ARG_NONE, &self->choices.merges,
          N_ ("Of edges between the same vertices, keep the cheapest"), NULL },
        { "keep-parallel", 0, 0, G_OPTION_ARG_NONE, &self->choices.keeps_parallel,
          N_ ("Keep all edges, even if most are listed both ways"), NULL },
        { "index", 0, 0, G_OPTION_ARG_CALLBACK, take_count,
          N_ ("Which of a file’s graphs to read, from 1"), "N" },
        { "trim", 0, 0, G_OPTION_ARG_NONE, &self->trims,
          N_ ("Keep only the edges that lie on a route between the terminals"), NULL } } },
    { SSG_TAKES_LIMITS,
      { { "time", 0, 0, G_OPTION_ARG_CALLBACK, take_time,
          N_ ("Search a weighted game for this long"), N_ ("SECONDS") },
        { "nodes", 0, 0, G_OPTION_ARG_CALLBACK, take_count,
          N_ ("Search this many positions instead, for a repeatable result"), "N" },
        { "threads", 0, 0, G_OPTION_ARG_CALLBACK, take_count,
          N_ ("Search on this many threads (default: one on each processor)"), "N" },
        { "memory", 0, 0, G_OPTION_ARG_CALLBACK, take_count,
          N_ ("Let a search use this much memory (default: 256)"), N_ ("MEGABYTES") } } },
    { SSG_TAKES_SEED,
      { { "seed", 0, 0, G_OPTION_ARG_CALLBACK, take_seed,
          N_ ("Make the same random choices for the same N"), "N" } } },
    { 0,
      { { "json", 0, 0, G_OPTION_ARG_NONE, &self->json, N_ ("Print JSON"), NULL },
        { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->operands, NULL, NULL } } },
  };
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, self, NULL);

  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  for (; *lists != NULL; lists++)
    g_option_group_add_entries (group, *lists);
  for (gsize i = 0; i < G_N_ELEMENTS (shared); i++)
    if ((takes & shared[i].when) == shared[i].when)
      g_option_group_add_entries (group, shared[i].entries);
  return group;
}

/* The list is a row of CSV, so a name with a comma stands in quotes. */
gboolean
ssg_options_read_terminals (SsgOptions *self, GError **error)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autoptr (GError) cause = NULL;
  g_autoptr (SsgRows) rows = NULL;
  const SsgRow *row;

  if (self->terminals == NULL || ssg_import_choices_list_terminals (&self->choices))
    return TRUE;
  if (self->choices.terminals[0] != NULL || self->choices.terminals[1] != NULL)
    return ssg_refuse_usage (error, _ ("--terminals stands in place of --source and --target"));
  self->choices.takes_all = g_ascii_strcasecmp (self->terminals, "all") == 0;
  if (self->choices.takes_all)
    return TRUE;

  rows = ssg_rows_new (self->terminals, ',', &(SsgSource){ 0 }, &cause);
  if (rows == NULL)
    return ssg_refuse_usage (error, "--terminals: %s", cause->message);
  row = rows->all->len == 1 ? ssg_rows_get (rows, 0) : NULL;
  if (row == NULL || row->n_cells < 2)
    return ssg_refuse_usage (error, _ ("--terminals: a game needs at least two terminals; name "
                                       "them with commas between, or write “all”"));
  for (guint i = 0; i < row->n_cells; i++)
    g_strv_builder_add (names, row->cells[i]);
  self->choices.terminal_list = (const char *const *) g_strv_builder_end (names);
  return TRUE;
}

gboolean
ssg_options_parse (SsgOptions *self, const SsgCommand *command, SsgTakes takes,
                   const GOptionEntry *own, guint n_operands, char **arguments, GError **error)
{
  return ssg_options_parse_lists (self, command, takes, (const GOptionEntry *[]){ own, NULL },
                                  n_operands, arguments, error);
}

gboolean
ssg_options_parse_lists (SsgOptions *self, const SsgCommand *command, SsgTakes takes,
                         const GOptionEntry *const *lists, guint n_operands, char **arguments,
                         GError **error)
{
  const char *operands = command->operands != NULL ? _ (command->operands) : NULL;
  g_autoptr (GOptionContext) context = g_option_context_new (operands);
  g_auto (GStrv) words = g_strdupv (arguments);
  g_autoptr (GError) cause = NULL;
  guint n_given;

  *self = (SsgOptions){ .rules = -1,
                        .level = SSG_LEVEL_MASTER,
                        .seed = g_random_int (),
                        .started = g_get_monotonic_time () };
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_main_group (context, group_new (self, takes, lists));
  if (!g_option_context_parse_strv (context, &words, error))
    return FALSE;
  if (!ssg_import_check_choices (&self->choices, &cause))
    return ssg_refuse_usage (error, "%s", cause->message);

  n_given = self->operands != NULL ? g_strv_length (self->operands) : 0;
  if (takes & SSG_TAKES_MORE_OPERANDS)
    n_given = MIN (n_given, n_operands);
  if (n_given != n_operands)
    ssg_refuse_usage (error,
                      n_given < n_operands ? _ ("an argument is missing; expected %s")
                                           : _ ("too many arguments; expected %s"),
                      operands != NULL ? operands : C_ ("arguments", "none"));
  return n_given == n_operands;
}

void
ssg_options_clear (SsgOptions *self)
{
  g_strfreev (self->operands);
  g_free (self->terminals);
  g_strfreev ((char **) self->choices.terminal_list);
  g_free ((char *) self->choices.terminals[0]);
  g_free ((char *) self->choices.terminals[1]);
  g_free ((char *) self->choices.weight);
  g_free ((char *) self->choices.format);
  g_free ((char *) self->choices.ends);
  g_free ((char *) self->choices.encoding);
  ssg_import_report_clear (&self->report);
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
