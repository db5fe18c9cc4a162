/* Short's proof: without the attacked edge, its tree falls into two pieces. The other tree is still
 * spanning, so some of its edges cross the gap, and to claim any of them makes both trees whole.
 *
 * Where Cut's proof is drawn on the dual, it is just that, with faces for vertices. Elsewhere it is
 * read on the board itself. With the claimed edge, the other tree has exactly one circuit, and to
 * cut any of the tree's own edges on it leaves a tree again. There is such an edge: otherwise the
 * circuit would lie within the first tree, which holds the claimed edge and e*. */
#include "analysis/explanation.h"

#include "analysis/view.h"

/* Stands for the virtual edge in a search. */
#define VIRTUAL (SSG_NONE - 1)

static void
visit (SsgArc *back, GArray *queue, SsgVertex vertex, SsgArc from)
{
  if (back[vertex].vertex != SSG_NONE)
    return;
  back[vertex] = from;
  ssg_edges_add (queue, vertex);
}

/* Searches from @start, without crossing the @attacked edge, over the contracted edges and the
 * @tree, which may hold e*. Lists the vertices @reached, and returns the arc back from each
 * vertex, or SSG_NONE twice. */
static SsgArc *
search (const SsgOverlay *overlay, const SsgBoard *board, const guint8 *tree, SsgEdge attacked,
        SsgVertex start, GArray *reached)
{
  SsgEnds pair = overlay->pair;
  const guint8 *contracted = ssg_overlay_get_marked (overlay, &ssg_merged_edges_symbol);
  SsgArc *back = (SsgArc *) ssg_indices_new (2 * board->n_vertices);

  visit (back, reached, start, (SsgArc){ start, SSG_NONE });
  for (guint head = 0; head < reached->len; head++)
    {
      SsgVertex v = ssg_edges_get (reached, head);

      for (guint32 i = board->adjacency.first[v]; i < board->adjacency.first[v + 1]; i++)
        {
          SsgArc arc = board->adjacency.arcs[i];

          if (arc.edge != attacked && (tree[arc.edge] || contracted[arc.edge]))
            visit (back, reached, arc.vertex, (SsgArc){ v, arc.edge });
        }
      if (ssg_overlay_has_circuits (overlay) && (v == pair.u || v == pair.v))
        visit (back, reached, v == pair.u ? pair.v : pair.u, (SsgArc){ v, VIRTUAL });
    }
  return back;
}

static void
find_cut (SsgExplanation *self, const SsgOverlay *overlay, const SsgBoard *board, const guint8 *own,
          const guint8 *other)
{
  SsgEnds ends = board->ends[self->edge];
  g_autoptr (GArray) near = ssg_edges_new ();
  g_autoptr (GArray) far = ssg_edges_new ();
  g_autofree SsgArc *back = search (overlay, board, own, self->edge, ends.u, near);
  const GArray *smaller;

  g_free (search (overlay, board, own, self->edge, ends.v, far));
  smaller = near->len < far->len ? near : far;
  g_array_append_vals (self->beyond, smaller->data, smaller->len);
  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (other[e]
        && (back[board->ends[e].u].vertex == SSG_NONE)
               != (back[board->ends[e].v].vertex == SSG_NONE))
      ssg_edges_add (self->edges, e);
}

static void
find_circuit (SsgExplanation *self, const SsgOverlay *overlay, const SsgBoard *board,
              const guint8 *other)
{
  SsgEnds ends = board->ends[self->edge];
  g_autoptr (GArray) reached = ssg_edges_new ();
  g_autofree SsgArc *back = search (overlay, board, other, self->edge, ends.u, reached);

  for (SsgVertex v = ends.v; v != ends.u; v = back[v].vertex)
    if (back[v].edge == VIRTUAL)
      self->uses_virtual = TRUE;
    else
      ssg_edges_add (self->edges, back[v].edge);
}

SsgExplanation *
ssg_explanation_new (const SsgOverlay *overlay, const SsgDrawing *drawing, SsgEdge edge)
{
  SsgExplanation *self = g_new (SsgExplanation, 1);
  const guint8 *in_a = ssg_overlay_get_marked (overlay, &ssg_tree_symbols[0]);
  const guint8 *in_b = ssg_overlay_get_marked (overlay, &ssg_tree_symbols[1]);
  const guint8 *own = in_a[edge] ? in_a : in_b, *other = in_a[edge] ? in_b : in_a;
  double nearest = INFINITY;

  *self = (SsgExplanation){ edge, SSG_NONE, ssg_edges_new (), ssg_edges_new (), FALSE };
  if (!own[edge])
    return self;

  if (ssg_overlay_has_circuits (overlay))
    find_circuit (self, overlay, drawing->board, other);
  else
    find_cut (self, overlay, overlay->seen != NULL ? overlay->seen->board : drawing->board, own,
              other);

  for (guint i = 0; i < self->edges->len; i++)
    {
      SsgEdge e = ssg_edges_get (self->edges, i);
      double distance = ssg_point_distance (ssg_curve_at (&drawing->curves[e], 0.5),
                                            ssg_curve_at (&drawing->curves[edge], 0.5));

      if (other[e] && distance < nearest)
        {
          nearest = distance;
          self->reply = e;
        }
    }
  ssg_edges_add (self->edges, edge);
  return self;
}

void
ssg_explanation_free (SsgExplanation *self)
{
  g_array_unref (self->edges);
  g_array_unref (self->beyond);
  g_free (self);
}

char *
ssg_explanation_describe (const SsgExplanation *self, const SsgOverlay *overlay,
                          const SsgBoard *board)
{
  g_autofree char *edge = ssg_board_describe_edge (board, self->edge);
  g_autofree char *reply =
      self->reply != SSG_NONE ? ssg_board_describe_edge (board, self->reply) : NULL;

  if (self->edge == overlay->assumed)
    return g_strdup_printf (_ ("The proof starts with %s"), edge);
  if (reply == NULL)
    return g_strdup_printf (_ ("%s is in neither tree, and needs no reply"), edge);
  if (overlay->dual != NULL)
    return g_strdup_printf (_ ("If Short claims %s, Cut removes %s across the gap"), edge, reply);
  return g_strdup_printf (overlay->prover == SSG_SIDE_SHORT
                              ? _ ("If Cut removes %s, Short claims %s across the gap")
                              : _ ("If Short claims %s, Cut removes %s on its circuit"),
                          edge, reply);
}
