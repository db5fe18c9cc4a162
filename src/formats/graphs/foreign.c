/* Formats that Shannon does not read, and that would otherwise pass for lists of edges or for
 * nothing at all. Each is refused by its name, with a command that converts it. */
#include "formats/graphs/readers.h"

#include <glib/gi18n.h>

#define SAMPLE_BYTES 8192

#define COMMENTS "\\A(\\s*+%[^\\n]*+)*+\\s*+"
#define IGRAPH(format)                                                                             \
  "python3 -c \"import igraph; igraph.read('FILE', '" format "').write('out.graphml')\""

static const struct
{
  const char *name;
  const char *marks;     /* a pattern that no other format has, or NULL */
  const char *extension; /* that decides, or NULL */
  const char *looks;     /* a pattern that counts unless the extension is one of ours, or NULL */
  const char *command;
} foreign[] = {
  { "Pajek", COMMENTS "\\*(vertices|network)\\b", NULL, NULL, IGRAPH ("pajek") },
  { "GEXF", "\\A\\s*(?=<)(?s:.*)<gexf[\\s>]", NULL, NULL,
    "python3 -c \"import networkx as nx; nx.write_graphml(nx.read_gexf('FILE'), 'out.graphml')\"" },
  { "node-link JSON", "\\A\\s*\\{\\s*\"(directed|multigraph|graph|nodes|links|edges)\"\\s*:", NULL,
    "\\A\\s*\\{(?s:.*)\"(nodes|links|edges)\"\\s*:",
    "python3 -c \"import csv, json, sys; g = json.load(open('FILE')); "
    "csv.writer(sys.stdout).writerows([e['source'], e['target'], e.get('weight')] "
    "for e in g.get('links') or g['edges'])\" > out.csv" },
  { "Matrix Market", "\\A\\s*%+\\s*MatrixMarket", "mtx", NULL,
    "grep -v '^%' FILE | sed 1d > out.edges" },
  { "SIF", NULL, "sif",
    "\\A\\s*(\\S++[ \\t]++(pp|pd|pr|rc|cr|gl|pm|mp|interacts)[ \\t][^\\n]++\\s*+){2}",
    "awk '{ print $1; for (i = 3; i <= NF; i++) print $1, $i }' FILE > out.adjlist" },
  { "TGF", NULL, "tgf", "\\A\\s*(?=\\d)(?s:.*)\\n#[ \\t]*\\n",
    "sed '1,/^#/d' FILE | cut -d ' ' -f 1,2 > out.edges" },
  { "digraph6", "\\A\\s*(>>digraph6<<&|&[?-~]++[ \\t]*(\\n|\\z))", "d6", NULL,
    "nauty-underlyingg FILE out.g6" },
  { "KONECT’s bipartite list", "\\A\\s*%\\s*bip\\b", NULL, NULL,
    "awk '!/^%/ { print \"l\" $1, \"r\" $2, $3 }' FILE > out.edges" },
  { "LGL", NULL, "lgl", NULL, IGRAPH ("lgl") },
};

static gboolean
matches (const char *pattern, const char *sample)
{
  return pattern != NULL
         && g_regex_match_simple (pattern, sample, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

gboolean
ssg_refuse_foreign (const char *text, const char *extension, gboolean is_ours, GError **error)
{
  g_autofree char *sample = g_strndup (text, SAMPLE_BYTES);

  for (gsize i = 0; i < G_N_ELEMENTS (foreign); i++)
    if (matches (foreign[i].marks, sample) || g_strcmp0 (foreign[i].extension, extension) == 0
        || (!is_ours && matches (foreign[i].looks, sample)))
      return ssg_refuse_format (foreign[i].name, foreign[i].command, error);
  return TRUE;
}
