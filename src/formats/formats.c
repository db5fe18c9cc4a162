/* Marks that only one format has decide, whatever the file is called. Failing those, a known
 * extension does. Any other text is plain. */
#include "formats/formats.h"

#include "formats/plain/header.h"
#include "formats/plain/plain.h"
#include "formats/ssg/ssg.h"

#include <glib/gi18n.h>

#define SAMPLE_LINES 200

/* So many formats come first whose marks count for more than an extension. */
#define N_DISTINCT 6

static gboolean is_ssg (const char *text);

static const SsgFormat formats[] = {
  { "graphml", { "graphml" }, ssg_is_graphml, ssg_read_graphml },
  { "dot", { "dot", "gv" }, ssg_is_dot, ssg_read_dot },
  { "gml", { "gml" }, ssg_is_gml, ssg_read_gml },
  { "dimacs", { "dimacs", "col", "clq", "max", "gr" }, ssg_is_dimacs, ssg_read_dimacs },
  { "stp", { "stp" }, ssg_is_stp, ssg_read_stp },
  { "maze", { "maze" }, ssg_is_maze, ssg_read_maze },
  { "ssg", { "ssg" }, is_ssg, NULL },
  { "graph6", { "g6", "s6" }, ssg_is_graph6, ssg_read_graph6 },
  { NULL, { "csv", "tsv", "edges", "edgelist", "el", "ncol", "adjlist" }, NULL, NULL },
};

#define N_FORMATS G_N_ELEMENTS (formats)

const SsgFormat *const ssg_game_format = &formats[N_DISTINCT];
const SsgFormat *const ssg_plain_format = &formats[N_FORMATS - 1];

/* Whether half of the first lines start with a statement, or the very first gives the version. */
static gboolean
is_ssg (const char *text)
{
  guint n_lines = 0, n_statements = 0;

  for (text = ssg_text_skip_blanks (text); *text != '\0' && n_lines < SAMPLE_LINES;
       text = ssg_text_skip_blanks (text + strcspn (text, "\n")))
    {
      g_autofree char *word = g_strndup (text, MIN (strcspn (text, " \t\n\xc2"), 16));

      if (n_lines == 0 && g_ascii_strcasecmp (word, "ssg") == 0)
        return TRUE;
      if (*text != '#')
        n_lines++;
      if (ssg_format_is_keyword (word))
        n_statements++;
    }
  return 2 * n_statements >= n_lines;
}

static const SsgFormat *
find_by_name (const char *name, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  int index;

  for (const SsgFormat *format = formats; format < ssg_plain_format; format++)
    g_ptr_array_add (names, (char *) format->name);
  for (const char *const *plain = ssg_plain_formats; *plain != NULL; plain++)
    g_ptr_array_add (names, (char *) *plain);
  index = ssg_keyword_parse ((const char *const *) names->pdata, name, error);
  return index >= 0 ? &formats[MIN ((gsize) index, N_FORMATS - 1)] : NULL;
}

char *
ssg_get_extension (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  const char *dot;

  if (g_str_has_suffix (lower, ".gz"))
    *strrchr (lower, '.') = '\0';
  dot = strrchr (lower, '.');
  return g_strdup (dot != NULL ? dot + 1 : "");
}

const SsgFormat *
ssg_format_choose (const char *text, const char *name, const SsgImportChoices *choices,
                   GError **error)
{
  g_autofree char *extension = ssg_get_extension (name);
  const SsgFormat *usual = NULL;

  if (choices->format != NULL)
    return find_by_name (choices->format, error);
  if (choices->ends != NULL || ssg_header_is_exported (text))
    return ssg_plain_format;

  for (const SsgFormat *format = formats; format < formats + N_FORMATS; format++)
    if (g_strv_contains (format->extensions, extension))
      usual = format;
  if (!ssg_refuse_foreign (text, extension, usual != NULL, error))
    return NULL;
  for (const SsgFormat *format = formats; format < ssg_plain_format; format++)
    if ((format < formats + N_DISTINCT || usual == NULL) && format->has_marks (text))
      return format;
  return usual != NULL ? usual : ssg_plain_format;
}

gboolean
ssg_import_check_choices (const SsgImportChoices *choices, GError **error)
{
  if (choices->format != NULL && find_by_name (choices->format, error) == NULL)
    {
      g_prefix_error (error, "--format: ");
      return FALSE;
    }
  if (choices->ends != NULL && choices->format != NULL
      && g_ascii_strcasecmp (choices->format, "table") != 0)
    return ssg_fail (error, _ ("--ends is only for --format table"));
  if (choices->merges && choices->keeps_parallel)
    return ssg_fail (error, _ ("--merge-parallel and --keep-parallel exclude each other"));
  return (choices->ends == NULL || ssg_header_check_ends (choices->ends, error))
         && (choices->encoding == NULL || ssg_text_check_encoding (choices->encoding, error));
}

GStrv
ssg_import_list_extensions (void)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new ();

  for (const char *const *other = (const char *[]){ "txt", "dat", "in", "md", "xml", "gz", NULL };
       *other != NULL; other++)
    g_ptr_array_add (all, (char *) *other);
  for (gsize i = 0; i < N_FORMATS; i++)
    for (const char *const *own = formats[i].extensions; *own != NULL; own++)
      g_ptr_array_add (all, (char *) *own);
  g_ptr_array_add (all, NULL);
  return g_strdupv ((char **) all->pdata);
}
