#include "core/board.h"

#include <glib/gi18n.h>
#include <math.h>

struct SsgBuilder
{
  SsgBoard *board;
  GHashTable *vertex_by_name; /* to the vertex plus one */
  GArray *names, *points, *ends, *weights, *setup, *labels;
};

static void
board_clear (gpointer data)
{
  SsgBoard *self = data;

  g_free (self->title);
  g_free (self->terminals);
  g_free (self->is_terminal);
  g_free (self->names);
  g_free (self->points);
  g_free (self->ends);
  g_free (self->weights);
  g_free (self->setup);
  g_free (self->labels);
  ssg_adjacency_clear (&self->adjacency);
  g_string_chunk_free (self->name_storage);
}

SsgBoard *
ssg_board_ref (SsgBoard *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
ssg_board_unref (SsgBoard *self)
{
  g_atomic_rc_box_release_full (self, board_clear);
}

/* Adding 0 turns a negative zero into a plain one. */
SsgPoint
ssg_point_round (SsgPoint point, double steps)
{
  return (SsgPoint){ round (point.x * steps) / steps + 0.0, round (point.y * steps) / steps + 0.0 };
}

char *
ssg_board_describe_ends (const SsgBoard *self, SsgEdge edge)
{
  g_autofree char *u = ssg_isolate (self->names[self->ends[edge].u]);
  g_autofree char *v = ssg_isolate (self->names[self->ends[edge].v]);

  return g_strconcat (u, "–", v, NULL);
}

/* Looks through the edges at whichever end has fewer. Loops are not among them, and may all have
 * a twin. */
static gboolean
may_have_twin (const SsgBoard *self, SsgEdge edge)
{
  const guint32 *first = self->adjacency.first;
  SsgVertex u = self->ends[edge].u, v = self->ends[edge].v;
  SsgVertex from = first[u + 1] - first[u] <= first[v + 1] - first[v] ? u : v;
  SsgVertex to = from == u ? v : u;

  if (u == v)
    return TRUE;
  for (guint32 i = first[from]; i < first[from + 1]; i++)
    if (self->adjacency.arcs[i].vertex == to && self->adjacency.arcs[i].edge != edge)
      return TRUE;
  return FALSE;
}

char *
ssg_board_describe_edge (const SsgBoard *self, SsgEdge edge)
{
  g_autofree char *ends = ssg_board_describe_ends (self, edge);

  if (ssg_board_get_label (self, edge) != NULL)
    return ssg_isolate (ssg_board_get_label (self, edge));
  if (!may_have_twin (self, edge))
    return g_steal_pointer (&ends);
  return g_strdup_printf ("%s #%u", ends, edge + 1);
}

gboolean
ssg_board_check_size (guint64 n_vertices, guint64 n_edges, GError **error)
{
  if (n_vertices > SSG_MAX_BOARD_SIZE && n_vertices > n_edges)
    return ssg_fail (error, _ ("too many vertices; the limit is %u"), SSG_MAX_BOARD_SIZE);
  if (n_edges > SSG_MAX_BOARD_SIZE)
    return ssg_fail (error, _ ("too many edges; the limit is %u"), SSG_MAX_BOARD_SIZE);
  return TRUE;
}

gboolean
ssg_edge_check (SsgEdge edge, guint32 n_edges, GError **error)
{
  if (edge < n_edges)
    return TRUE;

  g_set_error (error, SSG_ERROR, SSG_ERROR_ILLEGAL_MOVE,
               ngettext ("there is no edge %u; the board has %u edge",
                         "there is no edge %u; the board has %u edges", n_edges),
               edge + 1, n_edges);
  return FALSE;
}

SsgBuilder *
ssg_builder_new (void)
{
  SsgBuilder *self = g_new0 (SsgBuilder, 1);

  self->board = g_atomic_rc_box_new0 (SsgBoard);
  self->board->name_storage = g_string_chunk_new (1024);
  self->vertex_by_name = g_hash_table_new (g_str_hash, g_str_equal);
  self->names = g_array_new (FALSE, FALSE, sizeof (const char *));
  self->points = g_array_new (FALSE, FALSE, sizeof (SsgPoint));
  self->ends = g_array_new (FALSE, FALSE, sizeof (SsgEnds));
  self->weights = g_array_new (FALSE, FALSE, sizeof (SsgWeight));
  self->setup = g_array_sized_new (FALSE, FALSE, sizeof (guint8), 1);
  self->labels = g_array_new (FALSE, TRUE, sizeof (const char *));
  return self;
}

void
ssg_builder_free (SsgBuilder *self)
{
  g_clear_pointer (&self->board, ssg_board_unref);
  g_hash_table_unref (self->vertex_by_name);
  g_array_unref (self->names);
  g_array_unref (self->points);
  g_array_unref (self->ends);
  g_array_unref (self->weights);
  g_array_unref (self->setup);
  g_array_unref (self->labels);
  g_free (self);
}

void
ssg_builder_set_title (SsgBuilder *self, const char *title)
{
  g_free (self->board->title);
  self->board->title = title != NULL && *title != '\0' ? g_strdup (title) : NULL;
}

void
ssg_builder_set_rules (SsgBuilder *self, SsgRules rules)
{
  self->board->rules = rules;
}

void
ssg_builder_set_first (SsgBuilder *self, SsgSide first)
{
  self->board->first = first;
}

void
ssg_builder_set_point (SsgBuilder *self, SsgVertex vertex, double x, double y)
{
  g_array_index (self->points, SsgPoint, vertex) = (SsgPoint){ x, y };
}

gboolean
ssg_builder_set_owner (SsgBuilder *self, SsgEdge edge, SsgSide owner, GError **error)
{
  guint8 *current;

  if (!ssg_edge_check (edge, self->setup->len, error))
    return FALSE;

  current = &g_array_index (self->setup, guint8, edge);
  if (*current != SSG_SIDE_NONE && *current != owner)
    return ssg_fail (error, _ ("edge %u is set up for both sides"), edge + 1);
  *current = owner;
  return TRUE;
}

gboolean
ssg_builder_set_label (SsgBuilder *self, SsgEdge edge, const char *label, GError **error)
{
  if (!ssg_edge_check (edge, self->ends->len, error))
    return FALSE;

  if (label != NULL && *label != '\0')
    g_array_index (g_array_set_size (self->labels, self->ends->len), const char *, edge) =
        g_string_chunk_insert (self->board->name_storage, label);
  return TRUE;
}

guint32
ssg_builder_count_vertices (const SsgBuilder *self)
{
  return self->names->len;
}

SsgVertex
ssg_builder_find_vertex (SsgBuilder *self, const char *name)
{
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (self->vertex_by_name, name));

  return number > 0 ? number - 1 : SSG_NONE;
}

SsgVertex
ssg_builder_add_vertex (SsgBuilder *self, const char *name, GError **error)
{
  const SsgPoint nowhere = { NAN, NAN };
  SsgVertex vertex = ssg_builder_find_vertex (self, name);
  char *stored;

  if (vertex != SSG_NONE)
    return vertex;

  if (!ssg_board_check_size (self->names->len + 1, 0, error))
    return SSG_NONE;

  stored = g_string_chunk_insert (self->board->name_storage, name);
  g_array_append_val (self->names, stored);
  g_array_append_val (self->points, nowhere);
  g_hash_table_insert (self->vertex_by_name, stored, GUINT_TO_POINTER (self->names->len));
  return self->names->len - 1;
}

SsgEdge
ssg_builder_add_edge (SsgBuilder *self, SsgVertex u, SsgVertex v, SsgWeight weight, GError **error)
{
  const SsgEnds ends = { u, v };
  const guint8 owner = SSG_SIDE_NONE;

  g_return_val_if_fail (u < self->names->len && v < self->names->len && weight >= 0, SSG_NONE);

  if (!ssg_board_check_size (0, self->ends->len + 1, error))
    return SSG_NONE;
  if (weight > SSG_WEIGHT_MAX_TOTAL - self->board->total_weight)
    {
      ssg_fail (error, _ ("the weights total more than the limit of 10¹²"));
      return SSG_NONE;
    }

  self->board->total_weight += weight;
  g_array_append_val (self->ends, ends);
  g_array_append_val (self->weights, weight);
  g_array_append_val (self->setup, owner);
  return self->ends->len - 1;
}

gboolean
ssg_rules_check_terminals (SsgRules rules, guint32 n_terminals, GError **error)
{
  if (n_terminals < 2)
    return ssg_fail (error, _ ("a game needs at least two terminals"));
  if (n_terminals > 2 && ssg_rules_are_weighted (rules))
    return ssg_fail (error, _ ("weighted rules need exactly two terminals, and this game has %u"),
                     n_terminals);
  return TRUE;
}

gboolean
ssg_refuse_repeated_terminal (const char *name, GError **error)
{
  return ssg_fail_on (
      error, _ ("the terminal “%s” is repeated; the terminals must be different vertices"), name);
}

SsgBoard *
ssg_builder_finish_with (SsgBuilder *self, const SsgVertex *terminals, guint32 n_terminals,
                         GError **error)
{
  SsgBoard *board = self->board;

  board->is_terminal = g_new0 (guint8, self->names->len + 1);
  for (guint32 i = 0; i < n_terminals; i++)
    {
      g_return_val_if_fail (terminals[i] < self->names->len, NULL);
      if (board->is_terminal[terminals[i]]++ > 0)
        {
          ssg_refuse_repeated_terminal (g_array_index (self->names, const char *, terminals[i]),
                                        error);
          return NULL;
        }
    }
  if (!ssg_rules_check_terminals (board->rules, n_terminals, error))
    return NULL;

  board->n_terminals = n_terminals;
  board->terminals = g_memdup2 (terminals, n_terminals * sizeof *terminals);
  board->n_vertices = self->names->len;
  board->n_edges = self->ends->len;
  board->names = g_array_steal (self->names, NULL);
  board->points = g_array_steal (self->points, NULL);
  board->ends = g_array_steal (self->ends, NULL);
  board->weights = g_array_steal (self->weights, NULL);
  board->setup = g_array_steal (self->setup, NULL);
  if (self->labels->len > 0)
    board->labels = g_array_steal (g_array_set_size (self->labels, board->n_edges), NULL);
  ssg_adjacency_init (&board->adjacency, board->n_vertices, board->n_edges, board->ends);
  return g_steal_pointer (&self->board);
}
