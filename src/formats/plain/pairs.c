/* Edges as people type them, "a-b" or "a->b 3", and as programs print them, "[(1, 2), (2, 3)]".
 * Commas, semicolons or blanks part several on a line. */
#include "formats/plain/reading.h"

#include <glib/gi18n.h>

#define OPENERS "([{"
#define CLOSERS ")]}"
#define GAPS " \t\n,;"
#define MAX_SCANNED 4096

/* What may join two names, the more certain first. */
static const char *const joints[] = { "<->", "-->", "->", "→", "↔", "--", " - ", "—", "–", "-" };

typedef struct
{
  SsgNetwork *network;
  guint title_line, first_line, last_line;
  guint n_lines;                  /* with a pair */
  gboolean has_blank, has_hyphen; /* in a name; as a joint */
} Reader;

static gboolean
refuse (const char *item, GError **error)
{
  return ssg_fail_on (error, _ ("expected a pair such as a-b, a->b 3 or (1, 2), not “%s”"), item);
}

static gboolean
add_pair (Reader *self, char *u, char *v, const char *weight, GError **error)
{
  guint line = self->network->source->line;

  u = ssg_name_unquote (u);
  v = ssg_name_unquote (v);
  for (const char *name = u; name != NULL; name = name == u ? v : NULL)
    if (strpbrk (name, "\t{") != NULL || strstr (name, ": ") != NULL
        || g_str_has_suffix (name, ":"))
      return refuse (name, error);
  self->has_blank |= strchr (u, ' ') != NULL || strchr (v, ' ') != NULL;
  self->n_lines += self->last_line != line ? 1 : 0;
  self->first_line = self->first_line > 0 ? self->first_line : line;
  self->last_line = line;
  return ssg_network_link_weighted (self->network, *u != '\0' ? u : NULL, *v != '\0' ? v : NULL,
                                    weight, error);
}

/* Pairs in brackets. */

/* The first of the @stops in @text that is outside brackets and quotes, or else its end. */
static char *
find_outside (char *text, const char *stops)
{
  guint depth = 0;

  for (const char *start = text; *text != '\0'; text++)
    {
      gboolean opens_quote = strchr ("'\"", *text) != NULL
                             && (text == start || strchr (OPENERS " ,:", text[-1]) != NULL);
      char *end = opens_quote ? memchr (text + 1, *text, strnlen (text + 1, MAX_SCANNED)) : NULL;

      if (depth == 0 && strchr (stops, *text) != NULL)
        break;
      if (end != NULL)
        text = end;
      else if (strchr (OPENERS, *text) != NULL)
        depth++;
      else if (strchr (CLOSERS, *text) != NULL && depth > 0)
        depth--;
    }
  return text;
}

/* @inside is what stood between the brackets, and @weight what followed them. */
static gboolean
read_tuple (Reader *self, char *inside, const char *weight, GError **error)
{
  g_autofree char *shown = g_strndup (inside, 100);
  const char *separators = *find_outside (inside, ",;") != '\0' ? ",;" : " \t";
  char *parts[4];
  guint n_parts = 0;

  for (inside += strspn (inside, GAPS); *inside != '\0' && n_parts < 4;
       inside += strspn (inside, GAPS))
    {
      parts[n_parts++] = inside;
      inside = find_outside (inside, separators);
      if (*inside != '\0')
        *inside++ = '\0';
    }
  if (n_parts == 3 && *weight == '\0')
    weight = ssg_text_trim (parts[--n_parts]);
  if (n_parts != 2
      || (*weight != '{' && !ssg_looks_missing (weight) && !ssg_looks_like_quantity (weight)))
    return refuse (shown, error);
  return add_pair (self, parts[0], parts[1], weight, error);
}

static char *
skip_gaps (Reader *self, char *text)
{
  for (; *text != '\0' && (strchr (GAPS, *text) != NULL || ssg_text_is_comment (text)); text++)
    if (*text == '\n')
      self->network->source->line++;
    else if (strchr (GAPS, *text) == NULL)
      text += strcspn (text, "\n") - 1;
  return text;
}

static gboolean
read_tuples (Reader *self, char *text, GError **error)
{
  for (text = skip_gaps (self, text); *text != '\0'; text = skip_gaps (self, text))
    {
      char *inside = text + 1, *end = find_outside (inside, CLOSERS);
      g_autofree char *weight = NULL;
      guint n_lines = 0;

      if (strchr (OPENERS, *text) == NULL || *end == '\0')
        return refuse (text, error);
      for (const char *c = inside; c < end; c++)
        n_lines += *c == '\n' ? 1 : 0;

      *end = '\0';
      text = end + 1 + strspn (end + 1, " \t:=");
      weight = g_strndup (text, strspn (text, G_CSET_DIGITS ".-"));
      text += strlen (weight);
      if (!read_tuple (self, inside, weight, error))
        return FALSE;
      self->network->source->line += n_lines;
    }
  return TRUE;
}

/* Pairs with a joint. */

/* Cuts a number off the end of @name, as in "b 3", "b: 3" and "b (3)". */
static const char *
take_weight (char *name)
{
  char *end = name + strlen (name), *start;

  if (end > name && strchr (CLOSERS, end[-1]) != NULL)
    end--;
  for (start = end; start > name && strchr (" \t:=" OPENERS, start[-1]) == NULL;)
    start--;
  if (start == name || !g_ascii_isdigit (start[strspn (start, "+-.")])
      || start + strspn (start, G_CSET_DIGITS "+-.,e") != end)
    return "";

  *end = '\0';
  for (end = start; end > name && strchr (" \t:=" OPENERS, end[-1]) != NULL;)
    end--;
  *end = '\0';
  return start;
}

static gboolean
ends_in_number (const char *name)
{
  const char *blank = strrchr (name, ' ');

  return blank != NULL && ssg_looks_like_count (blank + 1);
}

/* As in "s a -3" and "s a 1e-3". */
static gboolean
is_sign (const char *item, const char *dash)
{
  return *dash == '-' && dash > item + 1 && g_ascii_isdigit (dash[1])
         && (g_ascii_isspace (dash[-1])
             || (g_ascii_tolower (dash[-1]) == 'e' && g_ascii_isdigit (dash[-2])));
}

/* In "Gate 1 - Gate 2" the last number belongs to the name, as the first shows. */
static gboolean
read_joined (Reader *self, char *item, const char *weight, GError **error)
{
  g_autofree char *shown = g_strndup (item, 100);

  for (gsize i = 0; i < G_N_ELEMENTS (joints); i++)
    {
      char *joint = strstr (item, joints[i]), *v;

      if (joint == NULL)
        continue;
      v = joint + strlen (joints[i]);
      if (is_sign (item, joint))
        break;
      self->has_hyphen |= g_str_equal (joints[i], "-");
      *joint = '\0';
      v = ssg_text_trim (v);
      if (*weight == '\0'
          && !(ends_in_number (ssg_text_trim (item)) && strchr (v, ' ') == strrchr (v, ' ')))
        weight = take_weight (v);
      return strstr (v, joints[i]) == NULL ? add_pair (self, item, v, weight, error)
                                           : refuse (shown, error);
    }
  return refuse (shown, error);
}

/* As in "a-b b-c". */
static gboolean
is_row_of_pairs (const char *line)
{
  for (gsize length; *line != '\0'; line += length + strspn (line + length, " \t"))
    {
      length = strcspn (line, " \t");
      if (length < 3 || *line == '-' || memchr (line + 1, '-', length - 2) == NULL)
        return FALSE;
    }
  return TRUE;
}

/* A comma before a bare number is no separator: "a-b 1,5" and "a-b, 3" have one pair each. */
static gboolean
read_line (Reader *self, char *line, GError **error)
{
  if (is_row_of_pairs (line))
    g_strdelimit (line, " \t", ',');
  while (*line != '\0')
    {
      char *item = line, *end = line + strcspn (line, ",;");
      g_autofree char *next =
          g_strndup (end + (*end != '\0' ? 1 : 0), *end != '\0' ? strcspn (end + 1, ",;") : 0);
      const char *number = ssg_text_trim (next);
      gboolean is_weight = *number != '\0' && number[strspn (number, G_CSET_DIGITS ".")] == '\0';
      g_autofree char *so_far = g_strndup (item, end - item);

      if (is_weight)
        line = end + 1 + strcspn (end + 1, ",;");
      if (is_weight && *end == ',' && g_ascii_isdigit (end[1]) && ends_in_number (so_far))
        {
          end = line;
          is_weight = FALSE;
        }
      line = is_weight ? line : end;
      line += strspn (line, GAPS);
      *end = '\0';
      if (!read_joined (self, item, is_weight ? number : "", error))
        return FALSE;
    }
  return TRUE;
}

/* Skips "- ", "• " or "1. " at the start of a list's item. */
static char *
skip_bullet (char *line)
{
  gsize length = strspn (line, G_CSET_DIGITS);

  if (length > 0)
    length = line[length] == '.' || line[length] == ')' ? length + 1 : 0;
  else if (*line == '-' || *line == '*' || g_str_has_prefix (line, "•"))
    length = g_utf8_next_char (line) - line;
  return length > 0 && line[length] == ' ' ? line + length : line;
}

/* In place, leaves only the pairs of @line: no comment, bullet, table's bars or sentence's stop. */
static char *
strip_line (char *line)
{
  char *comment = strstr (line, " #"), *stop;

  if (comment != NULL && !g_ascii_isdigit (comment[2]))
    *comment = '\0';
  line = ssg_text_trim (line);
  if (ssg_text_is_comment (line) || (*line == '|' && line[strspn (line, "|-: ")] == '\0'))
    return line + strlen (line);

  stop = strchr (line, '.');
  if (stop != NULL && stop[1] == '\0' && strchr (line, ',') != NULL)
    *stop = '\0';
  g_strdelimit (line, "|", ';');
  return skip_bullet (line + strspn (line, GAPS));
}

static gboolean
has_joint (const char *line)
{
  for (gsize i = 0; i < G_N_ELEMENTS (joints); i++)
    if (strstr (line, joints[i]) != NULL)
      return TRUE;
  return FALSE;
}

/* Reads a line such as "V = {1, 2, 3}" or "Vertices: a, b", and returns what follows it. */
static char *
read_vertex_set (Reader *self, char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (
      "^(?:V *=|(?i:vertices|nodes) *[=:]) *[{[]?([^][{}()=\\n]*,[^][{}()=\\n]*)(?:[]}]|\\n)",
      G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *all = NULL;
  int end = 0;

  text = skip_gaps (self, text);
  if (!g_regex_match (regex, text, 0, &match))
    return text;

  all = g_match_info_fetch (match, 1);
  for (char *rest = all; rest != NULL;)
    {
      const char *name = ssg_name_unquote (strsep (&rest, ","));

      if (*name != '\0' && !g_str_equal (name, "...") && !g_str_equal (name, "…"))
        ssg_network_add_vertex (self->network, name, NULL);
    }
  g_match_info_fetch_pos (match, 1, NULL, &end);
  return text[end] == '\n' ? text + end : text + end + 1;
}

/* Skips a name for the list, as in "E = {…}", and blanks the brackets that enclose it. */
static char *
open_list (Reader *self, char *text)
{
  char *start = skip_gaps (self, text),
       *after_name = start + strspn (start, G_CSET_a_2_z G_CSET_A_2_Z "_ ");
  gboolean is_enclosed;
  char *end;

  if (*after_name == '=' || g_ascii_strncasecmp (start, "edges:", strlen ("edges:")) == 0)
    start = skip_gaps (self, after_name + 1);
  if (*start == '\0' || strchr (OPENERS, *start) == NULL)
    return start;

  end = find_outside (start + 1, CLOSERS);
  is_enclosed = *end != '\0' && end[1 + strspn (end + 1, GAPS)] == '\0'
                && (strchr (OPENERS, start[1 + strspn (start + 1, GAPS)]) != NULL
                    || strpbrk (start, "->") != NULL);
  if (!is_enclosed)
    return start;
  *end = '\0';
  return skip_gaps (self, start + 1);
}

/* A first line without a joint is a title. */
static gboolean
read_pairs (Reader *self, char *text, GError **error)
{
  gboolean may_be_title = TRUE;

  self->network->source->line = 1;
  text = open_list (self, read_vertex_set (self, text));
  if (*text != '\0' && strchr (OPENERS, *text) != NULL)
    return read_tuples (self, text, error);

  for (; text != NULL; self->network->source->line++)
    {
      char *line = strip_line (strsep (&text, "\n"));
      gboolean is_title = may_be_title && !has_joint (line) && text != NULL && has_joint (text);

      may_be_title &= *line == '\0';
      if (is_title && *line != '\0')
        self->title_line = self->network->source->line;
      else if (!read_line (self, line, error))
        return FALSE;
    }
  return self->network->ends->len > 0 || ssg_fail (error, _ ("the file holds no graph"));
}

/* In "s - Gate 2", the number is no weight if "Gate 2" is a vertex elsewhere, and may be none if
 * other names have a blank and other edges no weight. */
static gboolean
check_weights (SsgReading *reading, gboolean has_blank, GError **error)
{
  const SsgNetwork *network = reading->network;
  const SsgColumn *weights = ssg_network_find_column (network, "weight");

  for (guint i = 0; weights != NULL && i < weights->cells->len; i++)
    {
      const SsgCell *cell = &g_array_index (weights->cells, SsgCell, i);
      SsgVertex v = g_array_index (network->ends, SsgEnds, cell->edge).v;
      g_autofree char *name =
          g_strjoin (" ", ssg_network_get_node (network, v)->id, cell->text, NULL);

      if (ssg_reading_has_vertex (reading, name)
          || (has_blank && weights->cells->len < network->ends->len))
        return ssg_reading_fail (reading, cell->line,
                                 _ ("“%s” may be a name, or a name and a weight; put quotes around "
                                    "the name"),
                                 name, error);
    }
  return TRUE;
}

/* Whether there is a loop, or two pairs have the same ends. */
static gboolean
repeats (const SsgNetwork *network)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (ssg_ends_hash, ssg_ends_equal);
  SsgEnds *all = (SsgEnds *) network->ends->data;

  for (SsgEdge e = 0; e < network->ends->len; e++)
    if (!g_hash_table_add (seen, &all[e])
        || g_hash_table_contains (seen, &(SsgEnds){ all[e].v, all[e].u }))
      return TRUE;
  return FALSE;
}

/* What looks like a pair may be a name, such as "node-1" or "(0, 1)". But a name comes again, and
 * an edge mostly does not. "s Baden-Baden" may be two names, too. */
gboolean
ssg_read_pairs (SsgReading *reading, GError **error)
{
  g_autofree char *text = g_strdup (reading->text);
  Reader self = { .network = reading->network };
  gboolean has_repeats;

  if (!read_pairs (&self, text, error))
    return FALSE;
  has_repeats = repeats (reading->network);
  reading->is_marked = !has_repeats && !(self.has_hyphen && self.has_blank);
  if (has_repeats && self.n_lines > 1 && self.n_lines < reading->network->ends->len)
    ssg_reading_doubt (reading, self.first_line,
                       _ ("each of these pairs may be an edge, or the name of a vertex"), "",
                       _ ("they are edges"));
  return check_weights (reading, self.has_blank, error)
         && ssg_reading_check_skipped (reading, self.title_line > 0 ? self.title_line + 1 : 0,
                                       error);
}
