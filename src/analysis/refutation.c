#include "analysis/refutation.h"

#include "analysis/illustration.h"
#include "solver/explain/flaw.h"
#include "solver/explain/pairs.h"

#include <glib/gi18n.h>

#define MAX_PAIRS 4
#define MAX_EDGES_FOR_GROUPS 400

static gboolean
show_pairs (SsgDiagram *self, const SsgPosition *position)
{
  g_autoptr (SsgGraph) whole = ssg_graph_new (position);
  g_autoptr (SsgGraph) graph = ssg_graph_prune (whole, NULL);
  g_autoptr (GArray) pairs = ssg_pairs_find_win (graph, self->holder);

  if (pairs == NULL || pairs->len > 2 * MAX_PAIRS)
    return FALSE;

  g_array_append_vals (self->pairs, pairs->data, pairs->len);
  self->sentence = ssg_reason_describe_diagram (
      &(SsgReason){ SSG_REASON_TOO_LATE, .side = self->holder, .pairs = pairs }, position->board);
  return TRUE;
}

static char *
describe_flaw (const SsgFlaw *flaw, const SsgBoard *board, gboolean is_on_dual)
{
  switch (flaw->kind)
    {
    case SSG_FLAW_JOINED:
      return g_strdup (
          _ ("That move was wasted: Short had already joined both ends of that edge."));
    case SSG_FLAW_DEAD_END:
      return g_strdup (_ ("That move was wasted: no route runs through the outlined dead end."));
    case SSG_FLAW_WASTED:
      if (flaw->n_places == 2)
        return g_strdup (
            is_on_dual ? _ ("That move was wasted in Cut’s safe group: its line was one of a pair.")
                       : _ ("That move was wasted in a safe group: its edge was one of a pair."));
      return g_strdup_printf (is_on_dual ? _ ("That move was wasted in Cut’s safe group: %u free "
                                              "lines were enough to join its %u places.")
                                         : _ ("That move was wasted in a safe group: %u free edges "
                                              "were enough to join its %u places."),
                              flaw->n_links, flaw->n_places);
    case SSG_FLAW_SAFE:
      return g_strdup_printf (ssg_board_has_houses (board)
                                  ? _ ("All terminals are in one safe group: %u free edges are "
                                       "enough to join its %u places.")
                                  : _ ("Both terminals are in one safe group: %u free edges are "
                                       "enough to join its %u places."),
                              flaw->n_links, flaw->n_places);
    default:
      return g_strdup_printf (
          _ ("Only %u free edges link the %u outlined groups: one too few for Short."),
          flaw->n_links, flaw->n_places);
    }
}

/* Takes ownership of @flaw, which may be NULL. */
static gboolean
show_flaw (SsgDiagram *self, const SsgBoard *board, SsgFlaw *flaw)
{
  if (flaw == NULL)
    return FALSE;

  self->sentence = describe_flaw (flaw, board, FALSE);
  self->groups = g_steal_pointer (&flaw->groups);
  self->is_safe = flaw->kind != SSG_FLAW_DEAD_END && flaw->kind != SSG_FLAW_BOTTLENECK;
  ssg_flaw_free (flaw);
  return TRUE;
}

static gboolean
show_waste_on_dual (SsgDiagram *self, const SsgDrawing *drawing, const SsgPosition *before)
{
  g_autoptr (SsgDual) dual = ssg_dual_new (drawing, NULL, NULL);
  g_autoptr (SsgPosition) seen = dual != NULL ? ssg_dual_translate (dual, before) : NULL;
  g_autoptr (SsgFlaw) flaw =
      seen != NULL ? ssg_flaw_find_waste (seen, ssg_edges_get (self->moves, 0)) : NULL;

  if (flaw == NULL)
    return FALSE;

  self->sentence = describe_flaw (flaw, seen->board, TRUE);
  self->lines = ssg_bytes_new (seen->board->n_edges, FALSE);
  for (SsgEdge e = 0; e < seen->board->n_edges; e++)
    self->lines[e] = dual->ends[e].u != SSG_NONE && before->owners[e] != SSG_SIDE_SHORT
                     && flaw->groups[dual->ends[e].u] != SSG_NONE
                     && flaw->groups[dual->ends[e].v] != SSG_NONE;
  self->dual = g_steal_pointer (&dual);
  return TRUE;
}

/* This tells least about the right move, so it comes before the winner's groups. */
static gboolean
show_waste (SsgDiagram *self, const SsgDrawing *drawing, const SsgRecord *line, guint mistake)
{
  g_autoptr (SsgPosition) before = ssg_record_get_position (line, mistake);
  SsgEdge edge = ssg_edges_get (line->moves, mistake);

  if (show_flaw (self, line->board, ssg_flaw_find_dead (before, edge)))
    return TRUE;
  return self->first == SSG_SIDE_SHORT
             ? show_flaw (self, line->board, ssg_flaw_find_waste (before, edge))
             : show_waste_on_dual (self, drawing, before);
}

SsgDiagram *
ssg_illustrate_refutation (const SsgScene *scene, const SsgRecord *line, guint mistake)
{
  const SsgPosition *position = scene->position;
  SsgDiagram *self = ssg_diagram_new (ssg_record_get_mover (line, mistake));
  gboolean is_weighted = ssg_rules_are_weighted (position->board->rules);

  g_array_append_vals (self->moves, &g_array_index (line->moves, SsgEdge, mistake),
                       line->cursor - mistake);
  self->holder = ssg_side_other (self->first);

  /* That Short gets through says nothing of the price, and neither does a safe group. */
  if (position->to_move != self->first || (is_weighted && self->holder == SSG_SIDE_SHORT)
      || show_pairs (self, position) || position->board->n_edges > MAX_EDGES_FOR_GROUPS)
    return self;
  if (is_weighted || self->moves->len > 2 || !show_waste (self, scene->drawing, line, mistake))
    show_flaw (self, line->board, ssg_flaw_find_win (position, self->holder));
  return self;
}
