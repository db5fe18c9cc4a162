/* A minimum cut, and as many routes that share no free edge, as in Menger's theorem. */
#include "analysis/view.h"

#include "solver/classic/bottleneck.h"

/* Each house takes a flow over the whole graph. This limits the houses times the edges. */
#define MAX_WORK 4000000

static void
stamp_bars (const SsgCanvas *canvas, const SsgPlace *place)
{
  static const SsgGlyph bars = {
    5, { { -0.3, -1 }, { -0.3, 1 }, { NAN, NAN }, { 0.3, -1 }, { 0.3, 1 } }
  };

  ssg_glyph_draw (canvas, place, canvas->palette->warning, &bars);
}

static void
stroke_route (const SsgCanvas *canvas, const SsgPlace *place)
{
  const SsgPalette *palette = canvas->palette;
  const SsgColour colours[] = { palette->trees[0],     palette->highlight,
                                palette->terminals[1], palette->sides[SSG_SIDE_SHORT],
                                palette->trees[1],     palette->text };
  const guint32 *numbers = place->data;

  ssg_band_stroke (canvas, 0.75, colours[numbers[place->edge] % G_N_ELEMENTS (colours)], 0.36);
}

static char *
describe_route (gconstpointer data, SsgEdge edge)
{
  return g_strdup_printf (_ ("On route %u"), ((const guint32 *) data)[edge] + 1);
}

static const SsgSymbol cut_symbol = { .level = 4, .stamp = stamp_bars };

/* Its data is the number of the route that each edge is on. */
static const SsgSymbol route_symbol = { .level = 1,
                                        .band = stroke_route,
                                        .describe = describe_route,
                                        .free_data = g_free,
                                        .sample = &(const guint32){ 0 } };

/* Any cut between two terminals parts one of them from the first. That one goes to @far. */
static SsgBottleneck *
find_narrowest (const SsgViewContext *context, SsgVertex *far)
{
  const SsgGraph *graph = context->graph;
  g_autofree guint8 *owners = ssg_bytes_new (graph->n_edges, SSG_SIDE_NONE);
  SsgBottleneck *narrowest = ssg_bottleneck_new (graph);

  *far = 1;
  for (SsgVertex v = 2;
       v < graph->n_terminals && !g_cancellable_is_cancelled (context->cancellable); v++)
    {
      g_autoptr (SsgGraph) pair = ssg_graph_reduce_for (graph, owners, (SsgVertex[]){ 0, v }, 2);
      g_autoptr (SsgBottleneck) other = ssg_bottleneck_new (pair);

      if (other->cut->len < narrowest->cut->len)
        {
          ssg_bottleneck_free (narrowest);
          narrowest = g_steal_pointer (&other);
          *far = v;
        }
    }
  return narrowest;
}

static void
show_narrowest (const SsgViewContext *context)
{
  const SsgBoard *board = context->position->board;
  SsgVertex far;
  g_autoptr (SsgBottleneck) bottleneck = find_narrowest (context, &far);
  SsgLayer *cut = ssg_view_add (context, &cut_symbol, _ ("The bottleneck"));
  SsgLayer *routes = ssg_view_add (context, &route_symbol, _ ("Routes, each in its own colour"));
  guint32 *numbers = ssg_indices_new (board->n_edges);
  guint size = bottleneck->cut->len;

  routes->data = numbers;
  for (guint i = 0; i < size; i++)
    {
      const GArray *route = bottleneck->routes->pdata[i];

      cut->marked[ssg_edges_get (bottleneck->cut, i)] = TRUE;
      for (guint k = 0; k < route->len; k++)
        {
          routes->marked[ssg_edges_get (route, k)] = TRUE;
          numbers[ssg_edges_get (route, k)] = i;
        }
    }

  context->caption->finding =
      g_strdup_printf (ssg_board_has_houses (board)
                           ? ngettext ("The loss of %u edge would cut a house off.",
                                       "The loss of %u edges would cut a house off.", size)
                           : ngettext ("The loss of %u edge would part the terminals.",
                                       "The loss of %u edges would part the terminals.", size),
                       size);
  ssg_view_single_out (
      context, (SsgEnds){ board->terminals[0], board->terminals[context->graph->ranks[far]] },
      _ ("The ends of the routes"));
}

static void
analyse (const SsgViewContext *context)
{
  const SsgGraph *graph = context->graph;

  context->caption->is_warning = (guint64) (graph->n_terminals - 2) * graph->n_edges > MAX_WORK;
  if (context->caption->is_warning)
    context->caption->finding =
        g_strdup (_ ("On so large a board, there are too many houses to try each one."));
  else
    show_narrowest (context);
}

const SsgViewClass ssg_bottleneck_view = {
  .keyword = "bottleneck",
  .name = N_ ("Bottleneck"),
  .description = N_ ("Marks the fewest free edges whose loss would part the terminals. Just as "
                     "many routes share no free edge, so no fewer will do."),
  .analyse = analyse,
};
