/* Kishi and Kajitani's two trees, after a chosen number of exchanges. */
#include "analysis/exchanges.h"
#include "analysis/view.h"
#include "solver/classic/lehman.h"

/* Tracing takes quadratic time, and nobody would watch more. */
#define MAX_EDGES_TO_TRACE 5000

static void
stroke_shared (const SsgCanvas *canvas, const SsgPlace *place)
{
  double width = ssg_tree_get_width (canvas);

  ssg_canvas_stroke_and_keep (canvas, 0.5 * width, canvas->palette->trees[0], 1);
  ssg_canvas_stroke_dashed (canvas, 1.25 * width, canvas->palette->trees[1], 1.2, 1.8);
}

static void
stroke_entered (const SsgCanvas *canvas, const SsgPlace *place)
{
  ssg_band_stroke (canvas, 1, canvas->palette->highlight, 0.5);
}

static void
stamp_plus (const SsgCanvas *canvas, const SsgPlace *place)
{
  static const SsgGlyph plus = {
    5, { { -0.45, 0 }, { 0.45, 0 }, { NAN, NAN }, { 0, -0.45 }, { 0, 0.45 } }
  };

  ssg_badge_draw (canvas, place->at, SSG_BADGE_SINGLE, canvas->palette->text, &plus);
}

static void
stroke_left (const SsgCanvas *canvas, const SsgPlace *place)
{
  ssg_band_stroke (canvas, 1, canvas->palette->warning, 0.2);
}

static void
stamp_minus (const SsgCanvas *canvas, const SsgPlace *place)
{
  static const SsgGlyph minus = { 2, { { -0.45, 0 }, { 0.45, 0 } } };

  ssg_badge_draw (canvas, place->at, SSG_BADGE_SINGLE, canvas->palette->warning, &minus);
}

static const SsgSymbol shared_symbol = { .level = 4, .line = stroke_shared };
static const SsgSymbol entered_symbol = { .level = 2, .band = stroke_entered, .stamp = stamp_plus };
static const SsgSymbol left_symbol = { .level = 1, .band = stroke_left, .stamp = stamp_minus };

static char *
describe_winner (const SsgViewContext *context)
{
  SsgClass class = ssg_lehman_classify (context->graph);
  SsgSide winner = ssg_class_get_winner (class, context->position->to_move);

  return g_strdup_printf (class == SSG_CLASS_FIRST ? _ ("%s wins, but only by moving first.")
                                                   : _ ("%s wins, whoever moves first."),
                          ssg_side_get_name (winner));
}

static char *
describe_step (const SsgViewContext *context, const SsgExchange *exchange, guint n_shared)
{
  const SsgOverlay *overlay = context->overlay;
  GString *text = g_string_new (NULL);

  if (exchange == NULL)
    g_string_append (text, _ ("At the start, both trees are the same."));
  else
    {
      const SsgBoard *board = context->position->board;
      g_autofree char *entered =
          ssg_board_describe_edge (board, context->graph->origin[exchange->entered]);
      g_autofree char *left =
          ssg_board_describe_edge (board, context->graph->origin[exchange->left]);

      g_string_append_printf (text, _ ("Exchange %u of %u: tree %c takes %s in place of %s."),
                              overlay->step, overlay->n_steps, 'A' + exchange->tree, entered, left);
    }

  g_string_append_c (text, ' ');
  if (overlay->step < overlay->n_steps)
    g_string_append_printf (
        text, ngettext ("They share %u edge.", "They share %u edges.", n_shared), n_shared);
  else
    {
      g_autofree char *winner = describe_winner (context);

      g_string_append_printf (text,
                              ngettext ("They share %u edge, and are maximally distant.",
                                        "They share %u edges, and are maximally distant.",
                                        n_shared),
                              n_shared);
      g_string_append_printf (text, " %s", winner);
    }
  return g_string_free (text, FALSE);
}

static void
analyse (const SsgViewContext *context)
{
  const SsgGraph *graph = context->graph;
  SsgOverlay *overlay = context->overlay;
  g_autofree guint8 *in_start = ssg_bytes_new (graph->n_edges, FALSE);
  g_autoptr (GArray) exchanges = NULL;
  guint8 *trees[2], *shared, *entered, *left;
  const SsgExchange *last = NULL;
  guint n_shared = 0;

  if (graph->n_edges > MAX_EDGES_TO_TRACE)
    {
      context->caption->finding = g_strdup_printf (
          _ ("The algorithm can be watched on up to %u free edges."), MAX_EDGES_TO_TRACE);
      return;
    }

  ssg_trees_add (context, trees);
  shared = ssg_view_add (context, &shared_symbol, _ ("In both trees"))->marked;
  ssg_trees_add_contracted (context, context->position);
  entered = ssg_view_add (context, &entered_symbol, _ ("Has just entered"))->marked;
  left = ssg_view_add (context, &left_symbol, _ ("Has just left"))->marked;

  exchanges = ssg_exchanges_trace (graph, in_start);
  overlay->n_steps = exchanges->len;
  overlay->step = MIN (context->query->step, exchanges->len);
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    trees[0][graph->origin[e]] = trees[1][graph->origin[e]] = in_start[e];
  for (guint i = 0; i < overlay->step; i++)
    {
      last = &g_array_index (exchanges, SsgExchange, i);
      trees[last->tree][graph->origin[last->entered]] = TRUE;
      trees[last->tree][graph->origin[last->left]] = FALSE;
    }

  for (SsgEdge e = 0; e < context->position->board->n_edges; e++)
    if (trees[0][e] && trees[1][e])
      {
        shared[e] = TRUE;
        n_shared++;
      }
  if (last != NULL)
    entered[graph->origin[last->entered]] = left[graph->origin[last->left]] = TRUE;
  context->caption->finding = describe_step (context, last, n_shared);
}

const SsgViewClass ssg_algorithm_view = {
  .keyword = "algorithm",
  .name = N_ ("Algorithm"),
  .description = N_ ("Kishi and Kajitani’s method starts with two equal spanning trees. It "
                     "exchanges edges until they share as few as possible."),
  .analyse = analyse,
  .names_vertices = TRUE,
};
