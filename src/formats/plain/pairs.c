/* Edges as people type them, "a-b" or "a->b 3", and as programs print them, "[(1, 2), (2, 3)]".
 * Commas, semicolons or blanks part several on a line. */
#include "formats/plain/reading.h"

#include <glib/gi18n.h>

/* The grammar. Each kind of pair captures its two ends and its weight. Lengths are bounded or
 * cannot vary, so that no attempt backtracks for long. */
#define QUOTED "'[^'\\n]{0,2000}'|\"[^\"\\n]{0,2000}\""
#define NUMBER "[-+]?\\d[\\d.]*+(?:e[-+]?\\d++)?"
#define JOINT "(?:<->|-->|->|→|↔|--| - |—|–)"
#define HYPHEN "(?<! |\\de)-"
#define END "(?=[ \\t]*+(?:[,;|\\n\\]}]|\\z))"
#define WEIGHT                                                                                     \
  "(?|[ \\t:=,;|]++(" NUMBER "(?:,\\d++" END ")?)| *+[(\\[](" NUMBER "[^\\d)\\]\\n]{0,12})[)\\]])" \
  "?"
#define NAME(but) "(" QUOTED "|(?:(?!" JOINT ")[^" but ",;|\\t\\n:=()\\[\\]{}])+?)"
#define WORD "([^-\\s,;|:()\\[\\]{}>]{1,2000}+)"
#define PART "(" QUOTED "|\\([^()\\n]{0,100}\\)|[^,;()\\[\\]{}\\n]{1,2000}?)"

#define TUPLE                                                                                      \
  "(?:\\(|[\\[{](?!\\s*+[(\\[{]))\\s*+(?|" PART "\\s*+[,;]\\s*+" PART "|" WORD " ++" WORD ")"      \
  "(?|\\s*+[,; ]\\s*+(\\{[^}]{0,2000}\\}|" NUMBER ")\\s*+[)\\]}]|\\s*+[)\\]}](?:[ :=]*+(" NUMBER   \
  "))?)"
#define IN_A_ROW                                                                                   \
  WORD "(?:" JOINT "|-)" WORD "(?= ++[^-\\s]++(?:" JOINT "|-)[^\\s\\d-]*+\\S*+(?!\\S))"
#define PAIR                                                                                       \
  "(?|" TUPLE "|" IN_A_ROW "|" NAME ("") " *" JOINT " *+" NAME ("") WEIGHT END "|" NAME ("-")      \
      HYPHEN NAME ("-") WEIGHT END ")"

/* The first byte of the joints that are not ASCII. */
#define DASH_LEAD "\xe2"

#define VERTICES "(?:V *=|(?i:vertices|nodes) *[=:]) *[{[]?([^][{}()=\\n]*,[^][{}()=\\n]*)[]}]?"

/* Drops comments, a table's rule, bullets, a sentence's stop, and the name of the list. */
static const char *const spellings[] = {
  "^[ \\t]*(?:#|%|// ).*| #(?!\\d).*|^[-|: ]+$|^ *(?:[-*]|•|\\d+[.)]) +|(?<=[a-z])\\.$", "",
  "^ *(?!V *=)(?:[\\w ]{1,40}=|(?i:edges):)", "", NULL
};

typedef struct
{
  SsgReading *reading;
  guint title_line, first_line, last_line, n_lines;
  gboolean has_blank; /* in a name */
} Reader;

static void
add_vertices (SsgNetwork *network, char *names)
{
  while (names != NULL)
    {
      const char *name = ssg_name_unquote (strsep (&names, ","));

      if (*name != '\0' && !g_str_equal (name, "...") && !g_str_equal (name, "…"))
        ssg_network_add_vertex (network, name, NULL);
    }
}

/* In "Gate 1 - Gate 2" the last number belongs to the name, as the first shows. */
static gboolean
add_pair (Reader *self, const GMatchInfo *match, GError **error)
{
  SsgNetwork *network = self->reading->network;
  g_auto (GStrv) parts = g_match_info_fetch_all (match);
  char *u = ssg_text_trim (parts[1]), *v = ssg_text_trim (parts[2]), *blank = strrchr (u, ' ');
  const char *weight = parts[3] != NULL ? parts[3] : "";
  g_autofree char *longer = blank != NULL ? g_strjoin (" ", v, weight, NULL) : NULL;
  gboolean is_long = blank != NULL && ssg_looks_like_count (blank + 1) && strchr (v, ' ') == NULL
                     && g_str_has_suffix (parts[0], longer);

  self->has_blank |= *u != '(' && (blank != NULL || strchr (v, ' ') != NULL);
  self->n_lines += self->last_line != network->source->line ? 1 : 0;
  self->last_line = network->source->line;
  self->first_line = self->n_lines == 1 ? self->last_line : self->first_line;
  return ssg_network_link_weighted (network, ssg_name_unquote (u),
                                    is_long ? longer : ssg_name_unquote (v), is_long ? "" : weight,
                                    error);
}

/* What is no pair may be the vertices, a bracket of the whole list, or one line of title. */
static gboolean
read_pairs (Reader *self, const char *text, GError **error)
{
  g_autoptr (GRegex) pair =
      g_regex_new (PAIR, G_REGEX_RAW | G_REGEX_OPTIMIZE | G_REGEX_ANCHORED, 0, NULL);
  g_autoptr (GRegex) vertices = g_regex_new (VERTICES, G_REGEX_RAW | G_REGEX_ANCHORED, 0, NULL);
  SsgNetwork *network = self->reading->network;
  int depth = 0, length = 1;

  network->source->line = 1;
  for (const char *end = text + strlen (text); text < end; text += length)
    {
      g_autoptr (GMatchInfo) match = NULL;
      g_autofree char *names = NULL;
      gboolean is_gap = strchr (" \t\n,;|]}", *text) != NULL;
      gboolean is_first = network->ends->len == 0 && depth == 0;

      length = 1;
      if (!is_gap && is_first && g_regex_match (vertices, text, 0, NULL)
          && g_regex_match (vertices, text, 0, &match))
        add_vertices (network, names = g_match_info_fetch (match, 1));
      else if (!is_gap && g_regex_match_full (pair, text, end - text, 0, 0, &match, NULL))
        {
          if (!add_pair (self, match, error))
            return FALSE;
        }
      else if (is_gap || (is_first && strchr ("[{", *text) != NULL))
        depth += strchr ("[{", *text) != NULL ? 1 : strchr ("]}", *text) != NULL ? -1 : 0;
      else if (is_first && self->title_line == 0 && strchr (text, '\n') != NULL
               && !g_regex_match_simple ("^.*(?:" JOINT "|[-(])", text, G_REGEX_RAW, 0))
        {
          self->title_line = network->source->line;
          length = (int) strcspn (text, "\n");
        }
      else
        return ssg_fail_on (error, _ ("expected a pair such as a-b, a->b 3 or (1, 2), not “%s”"),
                            text);

      if (match != NULL && g_match_info_matches (match))
        g_match_info_fetch_pos (match, 0, NULL, &length);
      for (int i = 0; i < length; i++)
        network->source->line += text[i] == '\n' ? 1 : 0;
    }
  if (network->ends->len == 0)
    return ssg_reading_decline (self->reading, error);
  return depth == 0 || ssg_fail (error, _ ("the list’s brackets do not match"));
}

/* In "s - Gate 2", the number is no weight if "Gate 2" is a vertex elsewhere, and may be none if
 * other names have a blank and other edges no weight. */
static gboolean
check_weights (const Reader *self, GError **error)
{
  const SsgNetwork *network = self->reading->network;
  const SsgColumn *weights = ssg_network_find_column (network, "weight");

  for (guint i = 0; self->has_blank && weights != NULL && i < weights->cells->len; i++)
    {
      const SsgCell *cell = &g_array_index (weights->cells, SsgCell, i);
      SsgVertex v = g_array_index (network->ends, SsgEnds, cell->edge).v;
      g_autofree char *name =
          g_strjoin (" ", ssg_network_get_node (network, v)->id, cell->text, NULL);

      if (ssg_reading_has_vertex (self->reading, name) || weights->cells->len < network->ends->len)
        return ssg_reading_fail (self->reading, cell->line,
                                 _ ("“%s” may be a name, or a name and a weight; put quotes around "
                                    "the name"),
                                 name, error);
    }
  return TRUE;
}

/* What looks like a pair may be a name, such as "node-1" or "(0, 1)". But a name comes again, and
 * an edge mostly does not. "s Baden-Baden" may be two names, too. */
gboolean
ssg_read_pairs (SsgReading *reading, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (ssg_ends_hash, ssg_ends_equal);
  g_autofree char *text = NULL;
  Reader self = { .reading = reading };
  const GArray *ends = reading->network->ends;
  gboolean repeats = FALSE;

  /* Most large files are tables, which need not be respelt to see that they have no pair. */
  if (strpbrk (reading->text, "-([{" DASH_LEAD) == NULL && !reading->is_named)
    return ssg_reading_decline (reading, error);
  text = ssg_respell (reading->text, spellings);
  if (!read_pairs (&self, text, error))
    return FALSE;
  for (SsgEnds *pair = (SsgEnds *) ends->data; pair < (SsgEnds *) ends->data + ends->len; pair++)
    repeats |= !g_hash_table_add (seen, pair)
               || g_hash_table_contains (seen, &(SsgEnds){ pair->v, pair->u });
  reading->is_marked =
      !repeats && (!self.has_blank || g_regex_match_simple (JOINT "|\\(", text, G_REGEX_RAW, 0));
  if (repeats && self.n_lines > 1 && self.n_lines < ends->len)
    ssg_reading_doubt (reading, self.first_line,
                       _ ("each of these pairs may be an edge, or the name of a vertex"), "",
                       _ ("they are edges"));
  return check_weights (&self, error)
         && ssg_reading_check_skipped (reading, self.title_line > 0 ? self.title_line + 1 : 0,
                                       error);
}
