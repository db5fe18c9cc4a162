#include "formats/export.h"

#include "formats/assemble.h"
#include "formats/cells.h"
#include "formats/io/csv.h"
#include "formats/io/text.h"
#include "formats/ssg/ssg.h"

#include <glib/gi18n.h>
#include <math.h>

const char *const ssg_export_keywords[] = { "ssg", "dot", "gv", "graphml", "csv", NULL };

typedef struct
{
  GString *out;
  const SsgBoard *board;
  const guint8 *owners;
  SsgSide first;
  const guint32 *places; /* of each vertex among the terminals, from 1; or 0 */
  gboolean has_taken, has_terminals, has_rules; /* whether a table has those columns */
  guint n_rows;
} Writer;

static gboolean
is_plain (const char *name)
{
  return *name != '\0' && name[strspn (name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_")] == '\0';
}

/* A name that is not plain goes into a label. Its id has a character that no plain name has. */
static void
append_id (const Writer *self, const char *before, SsgVertex vertex)
{
  const char *name = self->board->names[vertex];

  if (is_plain (name))
    g_string_append_printf (self->out, "%s\"%s\"", before, name);
  else
    g_string_append_printf (self->out, "%s\"v.%u\"", before, vertex + 1);
}

/* The value of "terminal", which keeps their order; or NULL. */
static char *
describe_role (const Writer *self, SsgVertex vertex)
{
  guint32 place = self->places[vertex];

  if (place > 2)
    return g_strdup_printf ("%u", place);
  return place > 0 ? g_strdup (place == 1 ? "source" : "target") : NULL;
}

static void
append_dot_label (GString *out, const char *text)
{
  g_autoptr (GString) label = g_string_new (text);

  g_string_replace (label, "&", "&amp;", 0);
  ssg_text_append_quoted (g_string_append (out, " label="), label->str);
}

/* neato reads "pos" in inches, unless "inputscale" says how many units make one. This gives each
 * vertex about a square inch and a half, whatever the board's units are. */
static void
append_dot_scale (GString *out, const SsgBoard *board)
{
  SsgPoint low = { INFINITY, INFINITY }, high = { -INFINITY, -INFINITY };
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  double scale;

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    {
      low = (SsgPoint){ fmin (low.x, board->points[v].x), fmin (low.y, board->points[v].y) };
      high = (SsgPoint){ fmax (high.x, board->points[v].x), fmax (high.y, board->points[v].y) };
    }
  scale = fmax (high.x - low.x, high.y - low.y) / sqrt (1.5 * board->n_vertices);
  if (isfinite (scale) && scale > 0)
    g_string_append_printf (out, " inputscale=\"%s\"",
                            g_ascii_formatd (text, sizeof text, "%.3g", scale));
}

static void
write_dot (const Writer *self)
{
  static const char *const styles[] = { " taken=short color=blue penwidth=3",
                                        " taken=cut color=orange style=dotted", "" };
  const SsgBoard *board = self->board;

  g_string_append_printf (self->out, "graph {\n  graph [rules=\"%s\" first=%s",
                          ssg_rules_keywords[board->rules], ssg_side_keywords[self->first]);
  append_dot_scale (self->out, board);
  if (board->title != NULL)
    append_dot_label (self->out, board->title);
  g_string_append (self->out, "]\n");

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    {
      g_autofree char *role = describe_role (self, v);

      append_id (self, "  ", v);
      g_string_append (self->out, " [");
      if (!is_plain (board->names[v]))
        append_dot_label (self->out, board->names[v]);
      if (!isnan (board->points[v].x))
        g_string_append_printf (self->out, " pos=\"%s,%s!\"",
                                ssg_real_to_text (board->points[v].x).text,
                                ssg_real_to_text (0 - board->points[v].y).text);
      if (role != NULL)
        g_string_append_printf (self->out, " terminal=%s shape=doublecircle", role);
      g_string_append (self->out, " ]\n");
    }
  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      append_id (self, "  ", board->ends[e].u);
      append_id (self, " -- ", board->ends[e].v);
      g_string_append_printf (self->out, " [ weight=%s%s ]\n",
                              ssg_weight_to_text (board->weights[e]).text, styles[self->owners[e]]);
    }
  g_string_append (self->out, "}\n");
}

/* Nothing for a @text of NULL. */
static void
append_data (GString *out, const char *key, const char *text)
{
  g_autofree char *escaped = text != NULL ? ssg_escape_for_xml (text) : NULL;

  if (text != NULL)
    g_string_append_printf (out, "<data key=\"%s\">%s</data>", key, escaped);
}

/* A reader drops the blanks around a name, as files that are indented by hand need. GraphML's
 * schema forbids xml:space, so the graph's attribute "blanks" says that they count. */
static gboolean
has_padded_name (const SsgBoard *board)
{
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    {
      g_autofree char *name = g_strdup (board->names[v]);

      if (!g_str_equal (ssg_text_trim (name), board->names[v]))
        return TRUE;
    }
  return FALSE;
}

static void
write_graphml (const Writer *self)
{
  static const char *const keys[][3] = {
    { "title", "graph", "string" },   { "rules", "graph", "string" },
    { "first", "graph", "string" },   { "label", "node", "string" },
    { "terminal", "node", "string" }, { "x", "node", "double" },
    { "y", "node", "double" },        { "weight", "edge", "double" },
    { "taken", "edge", "string" },    { "blanks", "graph", "string" },
  };
  const SsgBoard *board = self->board;
  GString *out = self->out;

  g_string_append (out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml "
                        "xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    g_string_append_printf (out,
                            "  <key id=\"%s\" for=\"%s\" attr.name=\"%s\" attr.type=\"%s\"/>\n",
                            keys[i][0], keys[i][1], keys[i][0], keys[i][2]);
  g_string_append (out, "  <graph edgedefault=\"undirected\">\n    ");
  append_data (out, "blanks", has_padded_name (board) ? "kept" : NULL);
  append_data (out, "title", board->title);
  append_data (out, "rules", ssg_rules_keywords[board->rules]);
  append_data (out, "first", ssg_side_keywords[self->first]);

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    {
      g_autofree char *role = describe_role (self, v);

      append_id (self, "\n    <node id=", v);
      g_string_append_c (out, '>');
      append_data (out, "label", board->names[v]);
      append_data (out, "terminal", role);
      if (!isnan (board->points[v].x))
        {
          append_data (out, "x", ssg_real_to_text (board->points[v].x).text);
          append_data (out, "y", ssg_real_to_text (board->points[v].y).text);
        }
      g_string_append (out, "</node>");
    }
  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      append_id (self, "\n    <edge source=", board->ends[e].u);
      append_id (self, " target=", board->ends[e].v);
      g_string_append_c (out, '>');
      append_data (out, "weight", ssg_weight_to_text (board->weights[e]).text);
      append_data (out, "taken", ssg_side_keywords[self->owners[e]]);
      g_string_append (out, "</edge>");
    }
  g_string_append (out, "\n  </graph>\n</graphml>\n");
}

/* The first rows also name the terminals, and the first has the rules and who starts. */
static void
append_row (Writer *self, const char *u, const char *v, const char *weight, SsgSide owner)
{
  const SsgBoard *board = self->board;

  ssg_csv_append_text (self->out, u);
  ssg_csv_append_text (g_string_append_c (self->out, ','), v);
  g_string_append_printf (self->out, ",%s", weight);
  if (self->has_taken)
    g_string_append_printf (self->out, ",%s",
                            owner != SSG_SIDE_NONE ? ssg_side_keywords[owner] : "");
  if (self->has_terminals)
    ssg_csv_append_text (
        g_string_append_c (self->out, ','),
        self->n_rows < board->n_terminals ? board->names[board->terminals[self->n_rows]] : "");
  if (self->has_rules)
    g_string_append_printf (self->out, ",%s,%s",
                            self->n_rows == 0 ? ssg_rules_keywords[board->rules] : "",
                            self->n_rows == 0 ? ssg_side_keywords[self->first] : "");
  g_string_append_c (self->out, '\n');
  self->n_rows++;
}

/* A row for each edge, and then for each vertex without one. */
static void
write_csv (Writer *self)
{
  const SsgBoard *board = self->board;
  const char *source = board->names[board->terminals[0]],
             *target = board->names[board->terminals[1]];
  g_autofree guint8 *has_edge = ssg_bytes_new (board->n_vertices, FALSE);

  self->has_terminals =
      board->n_terminals > 2 || !g_str_equal (source, "s") || !g_str_equal (target, "t");
  self->has_rules = board->rules != SSG_RULES_CLASSIC || self->first != SSG_SIDE_SHORT;
  for (SsgEdge e = 0; e < board->n_edges; e++)
    self->has_taken |= self->owners[e] != SSG_SIDE_NONE;
  g_string_append_printf (self->out, "source,target,weight%s%s%s\n",
                          self->has_taken ? ",taken" : "", self->has_terminals ? ",terminals" : "",
                          self->has_rules ? ",rules,first" : "");

  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      SsgEnds ends = board->ends[e];

      has_edge[ends.u] = has_edge[ends.v] = TRUE;
      append_row (self, board->names[ends.u], board->names[ends.v],
                  ssg_weight_to_text (board->weights[e]).text, self->owners[e]);
    }
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    if (!has_edge[v])
      append_row (self, board->names[v], "", "", SSG_SIDE_NONE);
  while (self->has_terminals && self->n_rows < board->n_terminals)
    append_row (self, "", "", "", SSG_SIDE_NONE);
}

/* A table knows a vertex only by its name, so each must be there, and unlike all others. */
static gboolean
check_names (const SsgBoard *board, gboolean is_table, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    {
      const char *name = board->names[v];
      char *composed = ssg_name_compose (name);
      gboolean is_new = g_hash_table_add (seen, composed != NULL ? composed : g_strdup (name));

      if (!ssg_check_name_length (name, error))
        return FALSE;
      if (is_table && (*name == '\0' || !is_new))
        return ssg_fail_on (
            error,
            _ ("CSV cannot tell the vertex “%s” from others; rename it, or choose another format"),
            name);
    }
  return is_table || ssg_check_name_length (board->title, error);
}

GBytes *
ssg_export (const SsgRecord *record, SsgExportFormat format, GError **error)
{
  g_autoptr (SsgPosition) position = NULL;
  g_autofree guint32 *places = NULL;
  Writer writer = { .board = record->board,
                    .first = ssg_record_get_mover (record, record->cursor) };

  if (format == SSG_EXPORT_SSG)
    return ssg_format_write (record, error);
  if (!check_names (record->board, format == SSG_EXPORT_CSV, error))
    return NULL;

  writer.places = places = g_new0 (guint32, record->board->n_vertices);
  for (guint32 i = 0; i < record->board->n_terminals; i++)
    places[record->board->terminals[i]] = i + 1;
  position = ssg_record_get_position (record, record->cursor);
  writer.out = g_string_new (NULL);
  writer.owners = position->owners;
  if (format == SSG_EXPORT_CSV)
    write_csv (&writer);
  else if (format == SSG_EXPORT_GRAPHML)
    write_graphml (&writer);
  else
    write_dot (&writer);
  return g_string_free_to_bytes (writer.out);
}
