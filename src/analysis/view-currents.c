/* Shannon's resistor network. Each free edge has 1 Ω, so its current is the drop in voltage. */
#include "analysis/view.h"

#include "solver/classic/currents.h"

/* Smaller differences are rounding errors. */
#define TOLERANCE 1e-9

typedef struct
{
  double from, to; /* the voltages at the ends of an edge */
  double share;    /* of the largest current */
} Current;

/* It gets lighter as the voltage rises, so it reads in greyscale too. */
static SsgColour
get_colour (double voltage)
{
  static const SsgColour stops[] = {
    { 0.45, 0.25, 0.68 }, { 0.20, 0.50, 0.75 }, { 0.18, 0.70, 0.56 }, { 0.96, 0.80, 0.13 }
  };
  double place = CLAMP (voltage, 0, 0.9999) * (G_N_ELEMENTS (stops) - 1.0);

  return ssg_colour_mix (stops[(int) place], stops[(int) place + 1], place - floor (place));
}

static void
stroke_current (const SsgCanvas *canvas, const SsgPlace *place)
{
  const Current *current = (const Current *) place->data + place->edge;
  double width =
      fmax (0.8 * current->share * ssg_band_get_width (canvas), 0.3 * canvas->metrics.free_width);
  SsgColour colours[7];

  for (int i = 0; i <= 6; i++)
    colours[i] = get_colour (current->from + (current->to - current->from) * i / 6);
  ssg_canvas_stroke_gradient (canvas, width, place->from, place->to, colours,
                              G_N_ELEMENTS (colours));
}

static gboolean
draw_voltage (const SsgCanvas *canvas, gconstpointer data, SsgVertex vertex)
{
  const double *voltages = data;
  double radius = canvas->metrics.vertex_radius;

  if (isnan (voltages[vertex]))
    return FALSE;

  ssg_canvas_trace_disc (canvas, ssg_canvas_vertex_at (canvas, vertex), 1.25 * radius);
  ssg_canvas_fill_and_keep (canvas, get_colour (voltages[vertex]), 1);
  ssg_canvas_stroke (canvas, 0.2 * radius, canvas->palette->background, 1);
  return TRUE;
}

static char *
describe_current (gconstpointer data, SsgEdge edge)
{
  return g_strdup_printf (_ ("%.0f percent of the largest current"),
                          100 * ((const Current *) data)[edge].share);
}

/* Its data is a voltage for each vertex. It marks no edge, so its band is for the legend. */
static const SsgSymbol voltage_symbol = { .band = stroke_current,
                                          .vertex = draw_voltage,
                                          .free_data = g_free,
                                          .sample = &(const Current){ 1, 0, 0.5 } };

/* Its data is a Current for each edge. */
static const SsgSymbol current_symbol = { .level = 3,
                                          .band = stroke_current,
                                          .hides_line = TRUE,
                                          .describe = describe_current,
                                          .free_data = g_free,
                                          .sample = &(const Current){ 0.5, 0.5, 1.2 } };

/* The voltage of each vertex of the board, from those of the graph, in which Short's edges are
 * contracted. It is NAN where no route leads to the battery. */
static double *
spread_voltages (const SsgViewContext *context, const double *of_graph)
{
  const SsgBoard *board = context->position->board;
  const SsgGraph *graph = context->graph;
  g_autofree SsgUnionFind *joined = ssg_paths_join_claimed (board, context->position->owners);
  g_autofree guint8 *is_live = ssg_bytes_new (board->n_vertices, FALSE);
  double *voltages = g_new0 (double, board->n_vertices);

  ssg_paths_flood (board, context->position->owners, SSG_THROUGH_UNCUT, board->terminals[0],
                   is_live, TRUE);
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    {
      SsgEnds ends = board->ends[graph->origin[e]];

      voltages[ssg_union_find_root (joined, ends.u)] = of_graph[graph->ends[e].u];
      voltages[ssg_union_find_root (joined, ends.v)] = of_graph[graph->ends[e].v];
    }
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    voltages[v] = is_live[v] ? voltages[ssg_union_find_root (joined, v)] : NAN;
  return voltages;
}

static void
analyse (const SsgViewContext *context)
{
  const SsgGraph *graph = context->graph;
  const SsgBoard *board = context->position->board;
  g_autofree double *voltages =
      ssg_currents_find_voltages (graph, NULL, SSG_CURRENTS_PRECISE, context->cancellable);
  SsgEnds poles = ssg_currents_find_poles (graph);
  Current *currents = g_new0 (Current, board->n_edges);
  g_autofree char *name = NULL;
  double largest = 0, total = 0;
  SsgEdge thickest = 0;
  SsgLayer *layer;

  for (SsgEdge e = 0; e < graph->n_edges; e++)
    {
      double drop = fabs (voltages[graph->ends[e].u] - voltages[graph->ends[e].v]);

      if (graph->ends[e].u == poles.u || graph->ends[e].v == poles.u)
        total += drop;
      if (drop > largest + TOLERANCE)
        {
          largest = drop;
          thickest = graph->origin[e];
        }
    }

  ssg_view_add (context, &voltage_symbol, _ ("From 1 volt down to 0"))->data =
      spread_voltages (context, voltages);
  layer = ssg_view_add (context, &current_symbol, _ ("The largest current"));
  layer->data = currents;
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    {
      double from = voltages[graph->ends[e].u], to = voltages[graph->ends[e].v];

      currents[graph->origin[e]] = (Current){ from, to, fabs (from - to) / largest };
      layer->marked[graph->origin[e]] = fabs (from - to) > TOLERANCE;
    }
  context->overlay->thins_edges = TRUE;

  name = ssg_board_describe_edge (board, thickest);
  context->caption->finding = g_strdup_printf (
      _ ("The resistance is %.2f Ω. No edge carries more current than %s."), 1 / total, name);
  ssg_view_single_out (
      context,
      (SsgEnds){ board->terminals[graph->ranks[poles.u]], board->terminals[graph->ranks[poles.v]] },
      _ ("The battery’s poles"));
}

const SsgViewClass ssg_currents_view = {
  .keyword = "currents",
  .name = N_ ("Currents"),
  .description = N_ ("Free edges are resistors, Short’s are wires, and a battery joins the "
                     "terminals. Shannon’s machine takes the thickest edge."),
  .analyse = analyse,
  .names_vertices = TRUE,
};
