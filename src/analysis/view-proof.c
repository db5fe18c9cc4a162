/* The winner's two trees, and the vertices that they span. They win for the side that moves second.
 * So if whoever starts wins, the view shows a first move and the trees after it. From one position
 * to the next the trees are repaired, as Lehman's strategy would, so that a player can follow them
 * through a game.
 *
 * Cut's two sets, each with e*, are spanning trees of one graph. So each is the complement of the
 * other's tree, and thus a spanning tree of the dual. There they are drawn if there is one. */
#include "analysis/analysis.h"
#include "analysis/explanation.h"
#include "render/dual-board.h"
#include "render/region.h"
#include "render/render.h"
#include "solver/proof/prover.h"
#include "solver/proof/repair.h"

#define CORNER_RADIUS 36

/* How far along e* its label is. At the middle, a symmetric board would have a vertex's name. */
#define LABEL_PLACE 0.38

typedef struct
{
  SsgRepair *repair; /* the trees that were last shown, or NULL */
  SsgSide owner;
  SsgDual *dual; /* or NULL */
  gboolean lacks_dual;
} Kept;

static void
clear_kept (gpointer kept)
{
  g_clear_pointer (&((Kept *) kept)->repair, ssg_repair_free);
  g_clear_pointer (&((Kept *) kept)->dual, ssg_dual_unref);
}

/* The virtual edge e* leaves one terminal for the nearest side of a frame around the drawing, and
 * follows the frame clockwise to the other. A place on the frame is given by its distance along the
 * frame, clockwise from the top left corner. */
static SsgPoint
get_point (SsgBox frame, double place)
{
  double width = frame.right - frame.left, height = frame.bottom - frame.top;

  place = fmod (place + 2 * (width + height), 2 * (width + height));
  if (place < width + height)
    return (SsgPoint){ frame.left + fmin (place, width), frame.top + fmax (place - width, 0) };
  place -= width + height;
  return (SsgPoint){ frame.right - fmin (place, width), frame.bottom - fmax (place - width, 0) };
}

/* The place that is nearest to @point. Left and right win a tie with top and bottom. */
static double
find_nearest_place (SsgBox frame, SsgPoint point)
{
  double width = frame.right - frame.left, height = frame.bottom - frame.top;
  double x = point.x - frame.left, y = point.y - frame.top;

  if (fmin (x, width - x) <= fmin (y, height - y) + 1)
    return x < width / 2 ? 2 * (width + height) - y : width + y;
  return y < height / 2 ? x : 2 * width + height - x;
}

/* Adds its line to the current path, and returns the place of its label. */
static SsgPoint
trace_virtual_edge (const SsgCanvas *canvas)
{
  SsgEnds pair = canvas->viewport->overlay->pair;
  SsgBox frame = ssg_box_grow (ssg_canvas_box_to_screen (canvas, canvas->drawing->bounds),
                               ssg_viewport_get_frame_gap (canvas->viewport, canvas->drawing));
  double width = frame.right - frame.left, around = 2 * (width + frame.bottom - frame.top);
  const double corners[] = { 0, width, around / 2, around / 2 + width };
  const SsgPoint ends[] = { ssg_canvas_vertex_at (canvas, pair.u),
                            ssg_canvas_vertex_at (canvas, pair.v) };
  const double exits[] = { find_nearest_place (frame, ends[0]),
                           find_nearest_place (frame, ends[1]) };

  /* It starts at the first, unless the way from the second is clearly shorter. */
  guint first = fmod (exits[1] - exits[0] + around, around) > 0.6 * around ? 1 : 0;
  double start = exits[first], length = fmod (exits[1 - first] - start + around, around);
  SsgPoint points[8] = { ends[first], get_point (frame, start) };
  guint n_points = 2;

  for (guint lap = 0; lap < 2; lap++)
    for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
      if (lap * around + corners[i] > start && lap * around + corners[i] < start + length)
        points[n_points++] = get_point (frame, lap * around + corners[i]);
  points[n_points++] = get_point (frame, start + length);
  points[n_points++] = ends[1 - first];
  ssg_canvas_trace_rounded (canvas, points, n_points, CORNER_RADIUS);
  return get_point (frame, start + LABEL_PLACE * length);
}

static void
stroke_virtual (const SsgCanvas *canvas, const SsgPlace *place)
{
  ssg_canvas_stroke_dashed (canvas, fmax (0.8 * canvas->metrics.free_width, 2),
                            canvas->palette->vertex, 0, 2.4);
}

static void
label_virtual_edge (const SsgCanvas *canvas, SsgPoint middle)
{
  double size = canvas->metrics.font_size;
  g_autoptr (PangoLayout) layout = ssg_canvas_new_layout (canvas, size, PANGO_WEIGHT_NORMAL);

  ssg_canvas_trace_pill (canvas, ssg_box_around (middle, 1.1 * size, 0.7 * size));
  ssg_canvas_fill (canvas, canvas->palette->background, 1);
  pango_layout_set_text (layout, "e*", -1);
  ssg_canvas_show_text (canvas, layout, middle, canvas->palette->text);
}

static void
draw_virtual_edge (const SsgCanvas *canvas, gconstpointer data)
{
  SsgPoint middle = trace_virtual_edge (canvas);

  stroke_virtual (canvas, NULL);
  label_virtual_edge (canvas, middle);
}

static void
stroke_first_move (const SsgCanvas *canvas, const SsgPlace *place)
{
  const SsgPalette *palette = canvas->palette;

  ssg_canvas_stroke_dashed (canvas, 0.85 * ssg_band_get_width (canvas),
                            ssg_colour_mix (palette->background, palette->text, 0.45), 0.17, 0.17);
}

static void
stamp_one (const SsgCanvas *canvas, const SsgPlace *place)
{
  static const SsgGlyph one = { 3, { { -0.25, -0.25 }, { 0.08, -0.48 }, { 0.08, 0.48 } } };

  ssg_badge_draw (canvas, place->at, SSG_BADGE_SINGLE, canvas->palette->text, &one);
}

static void
stroke_reason (const SsgCanvas *canvas, const SsgPlace *place)
{
  ssg_canvas_stroke (canvas, 0.75 * ssg_band_get_width (canvas), canvas->palette->highlight, 0.38);
}

static void
stroke_reply (const SsgCanvas *canvas, const SsgPlace *place)
{
  ssg_canvas_stroke_rim (canvas, ssg_band_get_width (canvas) + 2,
                         CLAMP (0.7 * canvas->metrics.free_width, 1.2, 2.5), canvas->palette->text,
                         FALSE);
}

/* Adds a ring around a vertex of the proof's board to the current path, or the rail that it is. */
static void
trace_ring (const SsgCanvas *canvas, const SsgDual *dual, SsgVertex vertex, double width)
{
  const GArray *shape = dual != NULL ? dual->shapes->pdata[vertex] : NULL;

  if (dual == NULL)
    ssg_canvas_trace_disc (canvas, ssg_canvas_vertex_at (canvas, vertex),
                           ssg_canvas_get_radius (canvas, vertex) + width);
  else if (shape->len == 1)
    ssg_canvas_trace_square (
        canvas, ssg_viewport_to_screen (canvas->viewport, g_array_index (shape, SsgPoint, 0)),
        canvas->metrics.vertex_radius + width);
  else
    ssg_dual_trace_rail (canvas, dual, vertex);
}

static gboolean
draw_explanation (const SsgCanvas *canvas, const SsgExplanation *why)
{
  const SsgDual *dual = canvas->viewport->overlay->dual;
  const SsgCurve *lines = dual != NULL ? dual->curves : canvas->drawing->curves;
  double ring_width = canvas->metrics.vertex_radius / 2;
  SsgPoint middle = { 0, 0 };

  if (why->reply == SSG_NONE)
    return FALSE;

  ssg_labels_begin_beneath (canvas,
                            (SsgBox){ 0, 0, canvas->viewport->width, canvas->viewport->height });
  for (guint i = 0; i < why->edges->len; i++)
    ssg_canvas_trace_curve (canvas, &lines[ssg_edges_get (why->edges, i)], 0, 1);
  if (why->uses_virtual)
    middle = trace_virtual_edge (canvas);
  stroke_reason (canvas, NULL);

  for (guint i = 0; i < why->beyond->len && ring_width >= 1; i++)
    trace_ring (canvas, dual, ssg_edges_get (why->beyond, i), ring_width);
  ssg_canvas_stroke (canvas, ring_width, canvas->palette->highlight, 1);
  ssg_labels_end_beneath (canvas);

  if (why->uses_virtual)
    label_virtual_edge (canvas, middle);
  ssg_render_reply (canvas, why->reply, &lines[why->reply], stroke_reply);
  return TRUE;
}

static void
draw_own_lines (const SsgCanvas *canvas, gconstpointer lines)
{
  ssg_dual_draw (canvas, canvas->viewport->overlay->dual, lines);
}

static const SsgSymbol own_symbol = { .line = ssg_dual_stroke_taken,
                                      .over_edges = draw_own_lines,
                                      .free_data = g_free };
static const SsgSymbol virtual_symbol = { .level = 4,
                                          .line = stroke_virtual,
                                          .under_edges = draw_virtual_edge };
static const SsgSymbol first_symbol = { .level = 2, .band = stroke_first_move, .stamp = stamp_one };
static const SsgSymbol reason_symbol = { .band = stroke_reason, .needs_pointer = TRUE };
static const SsgSymbol reply_symbol = { .band = stroke_reply, .needs_pointer = TRUE };

/* Brings the kept trees to @position, and returns whether they win there. */
static gboolean
follow (const SsgViewContext *context, const SsgPosition *position)
{
  const Kept *kept = context->kept;

  return kept->repair != NULL && kept->owner == context->query->verdict->winner
         && ssg_repair_follow (kept->repair, position);
}

/* The move that the query asks for; or the reply that the kept trees call for, so that they last;
 * or else the hint. */
static SsgEdge
choose_first_move (const SsgViewContext *context)
{
  const SsgQuery *query = context->query;
  const Kept *kept = context->kept;
  g_autoptr (SsgProof) intact = NULL;

  if (query->verdict->class != SSG_CLASS_FIRST)
    return SSG_NONE;
  if (ssg_edges_contain (query->verdict->winning_moves, query->assumed))
    return query->assumed;
  if (query->hint->moves_to_win == 1 || !follow (context, context->position))
    return query->hint->edge;

  intact = ssg_repair_get_proof (kept->repair);
  return intact == NULL ? ssg_repair_reply (kept->repair) : query->hint->edge;
}

static SsgProof *
find_proof (const SsgViewContext *context, const SsgPosition *position)
{
  Kept *kept = context->kept;
  g_autoptr (SsgProof) repaired =
      follow (context, position) ? ssg_repair_get_proof (kept->repair) : NULL;
  SsgProof *proof;

  if (repaired != NULL && !ssg_position_is_over (position) && ssg_proof_check (repaired, position))
    return g_steal_pointer (&repaired);

  proof = ssg_prove (position, context->cancellable, NULL);
  if (proof != NULL && proof->sets[0]->len > 0)
    {
      g_clear_pointer (&kept->repair, ssg_repair_free);
      kept->repair = ssg_repair_new (proof, position);
      kept->owner = proof->owner;
    }
  return proof;
}

static char *
describe_proof (const SsgProof *proof, const SsgBoard *board, const SsgOverlay *overlay)
{
  SsgEdge assumed = overlay->assumed;
  g_autofree char *move = assumed != SSG_NONE ? ssg_board_describe_edge (board, assumed) : NULL;
  gboolean claims = proof->owner == SSG_SIDE_SHORT;

  if (proof->sets[0]->len == 0 && !claims && ssg_board_has_houses (board))
    return g_strdup_printf (_ ("Removing %s cuts a house off at once."), move);
  if (proof->sets[0]->len == 0)
    return g_strdup_printf (claims ? _ ("Claiming %s joins the terminals at once.")
                                   : _ ("Cutting %s parts the terminals at once."),
                            move);
  if (overlay->dual != NULL && move != NULL)
    return g_strdup_printf (
        _ ("After cutting %s, Cut has two trees between the rails. Cut’s own lines serve both."),
        move);
  if (overlay->dual != NULL)
    return g_strdup (_ ("Cut has two trees between the rails, and wins whatever Short does. Cut’s "
                        "own lines serve both."));
  if (move != NULL)
    return g_strdup_printf (
        claims ? _ ("After claiming %s, Short has two trees. A claimed edge serves both.")
               : _ ("After cutting %s, Cut has two trees, and an answer to every claim."),
        move);
  return g_strdup (
      claims ? _ ("Short has two trees, and wins whatever Cut does. A claimed edge serves both.")
             : _ ("Cut has two trees, and wins by answering each claim in one "
                  "with a cut in the other."));
}

/* The sets of vertices that the @marked edges join. */
static SsgUnionFind *
join_marked (const SsgBoard *board, const guint8 *marked)
{
  SsgUnionFind *joined = ssg_union_find_new (board->n_vertices);

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (marked[e])
      ssg_union_find_join (joined, board->ends[e].u, board->ends[e].v);
  return joined;
}

/* Outlines what Short's @tree spans. Claimed edges elsewhere play no part. */
static void
add_span (const SsgViewContext *context, const SsgPosition *position, const guint8 *tree)
{
  const SsgBoard *board = position->board;
  g_autofree guint8 *held = g_memdup2 (tree, board->n_edges);
  g_autofree SsgUnionFind *joined = NULL;
  guint32 *groups = ssg_indices_new (board->n_vertices);

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (position->owners[e] == SSG_SIDE_SHORT)
      held[e] = TRUE;
  joined = join_marked (board, held);
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    if (ssg_union_find_same (joined, v, board->terminals[0]))
      groups[v] = 0;
  ssg_view_add (context, &ssg_safe_region_symbol, _ ("Joined by either tree and Short’s edges"))
      ->data = groups;
}

/* As much of the dual as the proof needs: Cut's @own lines, and the @trees. */
static void
add_own_lines (const SsgViewContext *context, const guint8 *own, guint8 *const *trees)
{
  guint32 n_edges = context->position->board->n_edges;
  guint8 *lines = g_memdup2 (own, n_edges);

  for (SsgEdge e = 0; e < n_edges; e++)
    lines[e] |= trees[0][e] | trees[1][e];
  ssg_view_add (context, &own_symbol, _ ("Cut’s own"))->data = lines;
  ssg_view_offer_lines (context, context->overlay->dual);
  context->overlay->padding +=
      ssg_view_classes[SSG_VIEW_DUAL]->padding - ssg_view_classes[SSG_VIEW_PROOF]->padding;
}

static void
add_trees (const SsgViewContext *context, const SsgProof *proof, const SsgPosition *position)
{
  const SsgBoard *board = position->board;
  SsgDual *dual = context->overlay->dual;
  guint8 *merged = ssg_view_add (context, &ssg_merged_edges_symbol, NULL)->marked;
  g_autofree SsgUnionFind *joined = NULL;
  gboolean has_group = FALSE;
  guint8 *trees[2];

  ssg_trees_add (context, trees);
  for (guint tree = 0; tree < 2; tree++)
    for (guint i = 0; i < proof->sets[tree]->len; i++)
      trees[tree][ssg_edges_get (proof->sets[tree], i)] = TRUE;
  for (SsgEdge e = 0; e < board->n_edges; e++)
    merged[e] = position->owners[e] == (dual != NULL ? SSG_SIDE_CUT : SSG_SIDE_SHORT);
  if (proof->owner == SSG_SIDE_SHORT)
    add_span (context, position, trees[0]);
  if (dual != NULL && !ssg_views_have (context->query->views, SSG_VIEW_DUAL))
    add_own_lines (context, merged, trees);
  if (!ssg_overlay_has_circuits (context->overlay))
    return;

  /* Cut lets Short have whatever is in neither tree. */
  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      if (position->owners[e] == SSG_SIDE_NONE && !trees[0][e] && !trees[1][e])
        merged[e] = TRUE;
      if (merged[e] && board->ends[e].u != board->ends[e].v)
        has_group = TRUE;
    }
  ssg_view_add (context, &virtual_symbol, _ ("Virtual edge, in both trees"));
  joined = join_marked (board, merged);
  if (has_group)
    ssg_view_add (context, &ssg_merged_region_symbol, _ ("Counts as one vertex"))->data =
        ssg_region_number_groups (joined, board->n_vertices);
}

static void
move_to_dual (const SsgViewContext *context, const SsgPosition *position)
{
  Kept *kept = context->kept;
  g_autoptr (GError) error = NULL;

  if (kept->dual == NULL && !kept->lacks_dual)
    kept->dual = ssg_dual_new (context->drawing, context->cancellable, &error);
  if (error != NULL && error->domain == SSG_ERROR)
    kept->lacks_dual = TRUE;
  if (kept->dual == NULL)
    return;

  context->overlay->dual = ssg_dual_ref (kept->dual);
  context->overlay->seen = ssg_dual_translate (kept->dual, position);
}

static void
add_first_move (const SsgViewContext *context, SsgEdge first)
{
  SsgLayer *layer = ssg_view_add (context, &first_symbol, _ ("The first move"));

  layer->marked[first] = TRUE;
  if (context->overlay->dual != NULL)
    layer->across = context->overlay->dual->curves;
}

static void
analyse (const SsgViewContext *context)
{
  SsgEdge first = choose_first_move (context);
  g_autoptr (SsgPosition) position = first != SSG_NONE
                                         ? ssg_position_new_child (context->position, first)
                                         : ssg_position_copy (context->position);
  g_autoptr (SsgProof) proof = find_proof (context, position);

  if (proof == NULL)
    return;

  context->overlay->assumed = first;
  context->overlay->pair = ssg_proof_get_pair (proof, position->board);
  if (proof->sets[0]->len > 0)
    context->overlay->prover = proof->owner;
  if (context->overlay->prover == SSG_SIDE_CUT)
    move_to_dual (context, position);
  context->caption->finding = describe_proof (proof, position->board, context->overlay);
  if (proof->sets[0]->len > 0)
    add_trees (context, proof, position);
  if (context->overlay->prover == SSG_SIDE_CUT)
    ssg_view_single_out (context, context->overlay->pair, _ ("The terminals that Cut parts"));
  if (first != SSG_NONE)
    add_first_move (context, first);
  if (proof->sets[0]->len == 0)
    return;

  context->overlay->draw_explanation = draw_explanation;
  ssg_view_add (context, &reason_symbol,
                ssg_overlay_has_circuits (context->overlay) ? _ ("Circuit of the edge pointed at")
                                                            : _ ("Gap of the edge pointed at"));
  ssg_view_add (context, &reply_symbol, _ ("The reply"));
}

const SsgViewClass ssg_proof_view = {
  .keyword = "proof",
  .name = N_ ("Proof"),
  .description = N_ ("The winner holds two trees that share no edge, and mends one from the other "
                     "after each attack. Point at an edge to see the reply."),
  .analyse = analyse,
  .needs_hint = TRUE,
  .names_vertices = TRUE,
  .padding = 0.12,
  .kept_size = sizeof (Kept),
  .clear_kept = clear_kept,
};
