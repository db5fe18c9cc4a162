#include "formats/export.h"

#include "formats/csv.h"
#include "formats/ssg.h"

#include <math.h>

const char *const ssg_export_keywords[] = { "ssg", "dot", "gv", "graphml", "csv", NULL };

typedef struct
{
  GString *out;
  const SsgBoard *board;
  const guint8 *owners;
  SsgSide first;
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

static const char *
get_role (const SsgBoard *board, SsgVertex vertex)
{
  return vertex == board->source ? "source" : vertex == board->target ? "target" : NULL;
}

static void
append_dot_label (GString *out, const char *text)
{
  g_autoptr (GString) label = g_string_new (text);

  g_string_replace (label, "\\", "\\\\", 0);
  g_string_replace (label, "\"", "\\\"", 0);
  g_string_replace (label, "\n", "\\n", 0);
  g_string_replace (label, "&", "&amp;", 0);
  g_string_append_printf (out, " label=\"%s\"", label->str);
}

static void
write_dot (const Writer *self)
{
  static const char *const styles[] = { " taken=short color=blue penwidth=3",
                                        " taken=cut color=orange style=dotted", "" };
  const SsgBoard *board = self->board;

  g_string_append_printf (self->out, "graph {\n  graph [rules=\"%s\" first=%s",
                          ssg_rules_keywords[board->rules], ssg_side_keywords[self->first]);
  if (board->title != NULL)
    append_dot_label (self->out, board->title);
  g_string_append (self->out, "]\n");

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    {
      append_id (self, "  ", v);
      g_string_append (self->out, " [");
      if (!is_plain (board->names[v]))
        append_dot_label (self->out, board->names[v]);
      if (!isnan (board->points[v].x))
        g_string_append_printf (self->out, " pos=\"%s,%s!\"",
                                ssg_real_to_text (board->points[v].x).text,
                                ssg_real_to_text (0 - board->points[v].y).text);
      if (get_role (board, v) != NULL)
        g_string_append_printf (self->out, " terminal=%s shape=doublecircle", get_role (board, v));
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

static void
append_data (GString *out, const char *key, const char *text)
{
  g_autofree char *escaped = text != NULL ? ssg_escape_for_xml (text) : NULL;

  if (text != NULL)
    g_string_append_printf (out, "<data key=\"%s\"%s>%s</data>", key,
                            text[strspn (text, G_CSET_a_2_z G_CSET_DIGITS "-.")] != '\0'
                                ? " xml:space=\"preserve\""
                                : "",
                            escaped);
}

static void
write_graphml (const Writer *self)
{
  static const char *const keys[][3] = {
    { "title", "graph", "string" },   { "rules", "graph", "string" },
    { "first", "graph", "string" },   { "label", "node", "string" },
    { "terminal", "node", "string" }, { "x", "node", "double" },
    { "y", "node", "double" },        { "weight", "edge", "double" },
    { "taken", "edge", "string" },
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
  append_data (out, "title", board->title);
  append_data (out, "rules", ssg_rules_keywords[board->rules]);
  append_data (out, "first", ssg_side_keywords[self->first]);

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    {
      append_id (self, "\n    <node id=", v);
      g_string_append_c (out, '>');
      append_data (out, "label", board->names[v]);
      append_data (out, "terminal", get_role (board, v));
      append_data (out, "x",
                   !isnan (board->points[v].x) ? ssg_real_to_text (board->points[v].x).text : NULL);
      append_data (out, "y",
                   !isnan (board->points[v].x) ? ssg_real_to_text (board->points[v].y).text : NULL);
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

static GArray *
list_lone_vertices (const SsgBoard *board)
{
  g_autofree guint8 *has_edge = ssg_bytes_new (board->n_vertices, FALSE);
  GArray *lone = ssg_edges_new ();

  for (SsgEdge e = 0; e < board->n_edges; e++)
    has_edge[board->ends[e].u] = has_edge[board->ends[e].v] = TRUE;
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    if (!has_edge[v])
      ssg_edges_add (lone, v);
  return lone;
}

/* The last two columns are there only if they are needed. */
static void
write_csv (const Writer *self)
{
  const SsgBoard *board = self->board;
  g_autoptr (GArray) lone = list_lone_vertices (board);
  gboolean has_taken = FALSE;
  gboolean has_terminals = !g_str_equal (board->names[board->source], "s")
                           || !g_str_equal (board->names[board->target], "t");

  for (SsgEdge e = 0; e < board->n_edges; e++)
    has_taken |= self->owners[e] != SSG_SIDE_NONE;
  g_string_append_printf (self->out, "source,target,weight%s%s\n", has_taken ? ",taken" : "",
                          has_terminals ? ",terminals" : "");

  for (guint row = 0; row < MAX (board->n_edges + lone->len, has_terminals ? 2 : 0); row++)
    {
      gboolean is_edge = row < board->n_edges;

      if (row < board->n_edges + lone->len)
        ssg_csv_append_text (self->out,
                             board->names[is_edge ? board->ends[row].u
                                                  : ssg_edges_get (lone, row - board->n_edges)]);
      ssg_csv_append_text (g_string_append_c (self->out, ','),
                           is_edge ? board->names[board->ends[row].v] : "");
      g_string_append_printf (self->out, ",%s",
                              is_edge ? ssg_weight_to_text (board->weights[row]).text : "");
      if (has_taken)
        g_string_append_printf (self->out, ",%s",
                                is_edge && self->owners[row] != SSG_SIDE_NONE
                                    ? ssg_side_keywords[self->owners[row]]
                                    : "");
      if (has_terminals)
        ssg_csv_append_text (g_string_append_c (self->out, ','),
                             row < 2 ? board->names[row == 0 ? board->source : board->target] : "");
      g_string_append_c (self->out, '\n');
    }
}

GBytes *
ssg_export (const SsgRecord *record, SsgExportFormat format, GError **error)
{
  g_autoptr (SsgPosition) position = NULL;
  Writer writer;

  if (format == SSG_EXPORT_SSG)
    return ssg_format_write (record, error);

  position = ssg_record_get_position (record, record->cursor);
  writer = (Writer){ g_string_new (NULL), record->board, position->owners,
                     ssg_record_get_mover (record, record->cursor) };
  (format == SSG_EXPORT_CSV       ? write_csv
   : format == SSG_EXPORT_GRAPHML ? write_graphml
                                  : write_dot) (&writer);
  return g_string_free_to_bytes (writer.out);
}
