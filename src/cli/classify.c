#include "cli/json.h"
#include "cli/options.h"
#include "cli/pipeline.h"
#include "formats/graph-stream.h"
#include "solver/classic/classes.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define MAX_JOBS 1024

typedef struct
{
  /* The workers read these. */
  gboolean json, all_pairs;
  GCancellable *stop;

  SsgLoad load;
  SsgPipeline *pipeline;
  gboolean has_begun, has_warned;
} Run;

typedef struct
{
  const SsgBareGraph *graph;
  const char *class; /* NULL without two vertices */
  guint64 pairs[SSG_N_CLASSES];
} Result;

static void
append_csv (const Run *self, const Result *result, GString *output)
{
  const SsgBareGraph *graph = result->graph;

  g_string_append_printf (output, "%" G_GUINT64_FORMAT ",%u,%u", graph->index, graph->n_vertices,
                          graph->n_edges);
  if (self->all_pairs)
    for (guint i = 0; i < SSG_N_CLASSES; i++)
      g_string_append_printf (output, ",%" G_GUINT64_FORMAT, result->pairs[i]);
  else
    g_string_append (g_string_append_c (output, ','), result->class != NULL ? result->class : "");
  g_string_append_c (output, '\n');
}

static void
append_json (const Run *self, const Result *result, GString *output)
{
  g_autoptr (GString) json = ssg_json_new ();

  ssg_json_add_count (json, "index", result->graph->index);
  ssg_json_add_count (json, "vertices", result->graph->n_vertices);
  ssg_json_add_count (json, "edges", result->graph->n_edges);
  if (self->all_pairs)
    {
      ssg_json_open (json, "pairs", '{');
      for (guint i = 0; i < SSG_N_CLASSES; i++)
        ssg_json_add_count (json, ssg_class_keywords[i], result->pairs[i]);
      ssg_json_close (json, '}');
    }
  else
    ssg_json_add_string (json, "class", result->class);
  ssg_json_close (json, '}');
  g_string_append_c (g_string_append (output, json->str), '\n');
}

static gboolean
classify_graph (const Run *self, const SsgBareGraph *graph, GString *output, GError **error)
{
  Result result = { .graph = graph };

  if (self->all_pairs && !ssg_classes_count (graph->n_vertices, graph->ends, result.pairs, error))
    return FALSE;
  if (!self->all_pairs && graph->n_vertices >= 2)
    result.class = ssg_class_keywords[ssg_classes_find (
        graph->n_vertices, graph->ends, (SsgVertex *) (gpointer) graph->terminals->data,
        graph->terminals->len)];

  if (self->json)
    append_json (self, &result, output);
  else
    append_csv (self, &result, output);
  return TRUE;
}

static gboolean
classify_batch (gpointer job, gconstpointer data, GString *output, GError **error)
{
  const Run *self = data;
  g_autoptr (SsgBatch) batch = job;

  for (guint i = 0; i < ssg_batch_get_size (batch) && !g_cancellable_is_cancelled (self->stop); i++)
    {
      const SsgBareGraph *graph = ssg_batch_unpack (batch, i, error);

      if (graph == NULL || !classify_graph (self, graph, output, error))
        {
          ssg_batch_prefix_error (batch, i, error);
          return FALSE;
        }
    }
  return TRUE;
}

/* The header waits for the first graph, so that a file that cannot be read gives no output. */
static void
begin (Run *self)
{
  if (!self->has_begun && !self->json)
    ssg_pipeline_write (self->pipeline, self->all_pairs ? "index,vertices,edges,short,first,cut\n"
                                                        : "index,vertices,edges,class\n");
  self->has_begun = TRUE;
}

/* The graphs of one file tend to be alike, so only the first with warnings gets them. */
static void
print_warnings (Run *self)
{
  GPtrArray *warnings = self->load.warnings;

  for (guint i = 0; i < warnings->len && !self->has_warned; i++)
    g_printerr (_ ("warning: %s\n"), (char *) warnings->pdata[i]);
  self->has_warned = self->has_warned || warnings->len > 0;
  g_ptr_array_set_size (warnings, 0);
}

static gboolean
take_batch (SsgBatch *batch, gpointer data, GError **error)
{
  Run *self = data;

  print_warnings (self);
  begin (self);
  ssg_pipeline_push (self->pipeline, batch);
  return !g_cancellable_set_error_if_cancelled (self->stop, error);
}

/* Not through a GFile, whose reading of a named pipe cannot be cancelled. */
static GInputStream *
open_input (const char *path, const char *name, GError **error)
{
  int descriptor;

  if (g_str_equal (path, "-"))
    return g_unix_input_stream_new (STDIN_FILENO, FALSE);

  descriptor = open (path, O_RDONLY | O_CLOEXEC);
  if (descriptor < 0)
    return ssg_fail_null (error, "%s: %s", name, g_strerror (errno));
  return g_unix_input_stream_new (descriptor, TRUE);
}

static gboolean
classify_stream (Run *self, GInputStream *input, guint n_jobs, GError **error)
{
  g_autoptr (GOutputStream) output = g_unix_output_stream_new (STDOUT_FILENO, FALSE);
  g_autoptr (GError) fault = NULL;

  self->pipeline = ssg_pipeline_new (n_jobs, classify_batch, self, output, self->stop, error);
  if (self->pipeline == NULL)
    return FALSE;
  if (ssg_graph_stream_read (input, &self->load, take_batch, self, self->stop, &fault))
    begin (self);

  /* The reader is ahead of the workers, so their fault is the earlier one. */
  if (!ssg_pipeline_finish (self->pipeline, error))
    return FALSE;
  if (fault == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&fault));
  return FALSE;
}

static gboolean
classify_file (const SsgOptions *options, gboolean all_pairs, guint n_jobs, GError **error)
{
  const char *path = options->operands != NULL ? options->operands[0] : "-";
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GInputStream) input = open_input (path, name, error);
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  Run self = { .json = options->json,
               .all_pairs = all_pairs,
               .stop = stop,
               .load = { .name = name, .choices = options->choices, .warnings = warnings } };
  gboolean is_done;

  /* A class is one of the classic game, so weighted rules in a file do not limit its terminals. */
  self.load.choices.rules = ssg_rules_keywords[SSG_RULES_CLASSIC];
  self.load.choices.takes_outer = all_pairs;
  is_done = input != NULL && classify_stream (&self, input, n_jobs, error);
  ssg_load_clear (&self.load);
  return is_done;
}

static gboolean
check_usage (const SsgOptions *options, gboolean all_pairs, GError **error)
{
  const char *const *terminals = options->choices.terminals;

  if (options->operands == NULL && isatty (STDIN_FILENO))
    return ssg_refuse_usage (error, _ ("name a FILE, or send graphs through a pipe"));
  if (options->operands != NULL && options->operands[1] != NULL)
    return ssg_refuse_usage (error, _ ("too many arguments; expected one FILE"));
  if (all_pairs && (terminals[0] != NULL || terminals[1] != NULL || options->terminals != NULL))
    return ssg_refuse_usage (error, _ ("--all-pairs takes no --source, --target or --terminals"));
  return TRUE;
}

static gboolean
run (char **arguments, GError **error)
{
  g_auto (SsgOptions) options = { 0 };
  gboolean all_pairs = FALSE;
  g_autofree char *jobs = NULL;
  guint64 n_jobs = g_get_num_processors ();
  const GOptionEntry entries[] = {
    { "all-pairs", 0, 0, G_OPTION_ARG_NONE, &all_pairs,
      N_ ("Count the pairs of terminals that give each class"), NULL },
    { "source", 0, 0, G_OPTION_ARG_STRING, &options.choices.terminals[0],
      N_ ("The id or label of the first terminal (default: the file’s, or in graph6 the first "
          "vertex)"),
      N_ ("NAME") },
    { "target", 0, 0, G_OPTION_ARG_STRING, &options.choices.terminals[1],
      N_ ("The id or label of the second terminal (default: the file’s, or in graph6 the last "
          "vertex)"),
      N_ ("NAME") },
    { "merge-parallel", 0, 0, G_OPTION_ARG_NONE, &options.choices.merges,
      N_ ("Of edges between the same vertices, keep one"), NULL },
    { "keep-parallel", 0, 0, G_OPTION_ARG_NONE, &options.choices.keeps_parallel,
      N_ ("Keep all edges, even if most are listed both ways"), NULL },
    { "jobs", 'j', 0, G_OPTION_ARG_STRING, &jobs,
      N_ ("Work on this many threads (default: one on each processor)"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  return ssg_options_parse (&options, &ssg_classify_command,
                            SSG_TAKES_TEXT | SSG_TAKES_MORE_OPERANDS, entries, 0, arguments, error)
         && ssg_option_parse_count ("--jobs", jobs, 1, MAX_JOBS, &n_jobs, error)
         && check_usage (&options, all_pairs, error) && ssg_options_read_terminals (&options, error)
         && classify_file (&options, all_pairs, n_jobs, error);
}

const SsgCommand ssg_classify_command = {
  "classify", N_ ("[FILE]"),
  N_ ("Print a line with the class of every graph in a file or a stream"), run
};
