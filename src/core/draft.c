#include "core/draft.h"

#include <glib/gi18n.h>

SsgDraft *
ssg_draft_new (const SsgBoard *board)
{
  SsgDraft *self = g_new (SsgDraft, 1);

  *self = (SsgDraft){
    board->title,
    board->rules,
    board->first,
    g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (SsgVertex)), board->terminals,
                         board->n_terminals),
    g_array_set_size (g_array_new (FALSE, FALSE, sizeof (SsgDraftVertex)), board->n_vertices),
    g_array_set_size (g_array_new (FALSE, FALSE, sizeof (SsgDraftEdge)), board->n_edges)
  };
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    *ssg_draft_get_vertex (self, v) = (SsgDraftVertex){ board->names[v], board->points[v] };
  for (SsgEdge e = 0; e < board->n_edges; e++)
    *ssg_draft_get_edge (self, e) =
        (SsgDraftEdge){ board->ends[e], board->weights[e], board->setup[e],
                        ssg_board_get_label (board, e) };
  return self;
}

void
ssg_draft_free (SsgDraft *self)
{
  g_array_unref (self->terminals);
  g_array_unref (self->vertices);
  g_array_unref (self->edges);
  g_free (self);
}

void
ssg_draft_place (SsgDraft *self, const SsgPoint *points, double scale)
{
  for (SsgVertex v = 0; v < self->vertices->len; v++)
    ssg_draft_get_vertex (self, v)->point =
        ssg_point_round ((SsgPoint){ points[v].x * scale, points[v].y * scale }, 100);
}

static SsgVertex
renumber (SsgVertex vertex, SsgVertex removed)
{
  return vertex > removed ? vertex - 1 : vertex;
}

void
ssg_draft_remove_vertex (SsgDraft *self, SsgVertex vertex)
{
  guint n_kept = 0;

  g_array_remove_index (self->vertices, vertex);
  for (guint i = 0; i < self->terminals->len; i++)
    *ssg_draft_get_terminal (self, i) = renumber (*ssg_draft_get_terminal (self, i), vertex);
  for (SsgEdge e = 0; e < self->edges->len; e++)
    {
      SsgDraftEdge edge = *ssg_draft_get_edge (self, e);

      if (edge.ends.u == vertex || edge.ends.v == vertex)
        continue;
      edge.ends = (SsgEnds){ renumber (edge.ends.u, vertex), renumber (edge.ends.v, vertex) };
      *ssg_draft_get_edge (self, n_kept++) = edge;
    }
  g_array_set_size (self->edges, n_kept);
}

void
ssg_draft_set_terminal (SsgDraft *self, guint which, SsgVertex vertex)
{
  for (guint i = 0; i < self->terminals->len; i++)
    if (*ssg_draft_get_terminal (self, i) == vertex)
      *ssg_draft_get_terminal (self, i) = *ssg_draft_get_terminal (self, which);
  *ssg_draft_get_terminal (self, which) = vertex;
}

SsgBoard *
ssg_draft_finish (const SsgDraft *self, GError **error)
{
  g_autoptr (SsgBuilder) builder = ssg_builder_new ();

  ssg_builder_set_title (builder, self->title);
  ssg_builder_set_rules (builder, self->rules);
  ssg_builder_set_first (builder, self->first);
  for (SsgVertex v = 0; v < self->vertices->len; v++)
    {
      const SsgDraftVertex *vertex = ssg_draft_get_vertex (self, v);

      if (ssg_builder_add_vertex (builder, vertex->name, NULL) != v)
        {
          ssg_fail_on (error, _ ("another vertex is named “%s”"), vertex->name);
          return NULL;
        }
      ssg_builder_set_point (builder, v, vertex->point.x, vertex->point.y);
    }
  for (SsgEdge e = 0; e < self->edges->len; e++)
    {
      const SsgDraftEdge *edge = ssg_draft_get_edge (self, e);

      if (ssg_builder_add_edge (builder, edge->ends.u, edge->ends.v, edge->weight, error)
          == SSG_NONE)
        return NULL;
      ssg_builder_set_owner (builder, e, edge->owner, NULL);
      ssg_builder_set_label (builder, e, edge->label, NULL);
    }
  return ssg_builder_finish_with (builder, ssg_draft_get_terminal (self, 0), self->terminals->len,
                                  error);
}

SsgBoard *
ssg_board_new_variant (SsgBoard *self, SsgRules rules, SsgSide first)
{
  g_autoptr (SsgDraft) draft = NULL;

  if (rules == self->rules && first == self->first)
    return ssg_board_ref (self);

  draft = ssg_draft_new (self);
  draft->rules = rules;
  draft->first = first;
  return ssg_draft_finish (draft, NULL);
}

SsgBoard *
ssg_board_new_with_terminals (const SsgBoard *self, const SsgVertex *terminals, guint32 n_terminals,
                              GError **error)
{
  g_autoptr (SsgDraft) draft = ssg_draft_new (self);

  g_array_append_vals (g_array_set_size (draft->terminals, 0), terminals, n_terminals);
  return ssg_draft_finish (draft, error);
}
