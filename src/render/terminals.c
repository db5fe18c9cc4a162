#include "render/terminals.h"

#include "render/text.h"

#include <math.h>

#define MIN_RADIUS_FOR_NAME 9.5

/* Of more terminals, the long names show only where all vertices' do. */
#define MAX_LABELLED 12

static const SsgPoint house[] = { { 0, -1 },      { 1, -0.08 },     { 0.72, -0.08 }, { 0.72, 0.7 },
                                  { -0.72, 0.7 }, { -0.72, -0.08 }, { -1, -0.08 } };

/* A chimney, and a roof like a saw. */
static const SsgPoint station[] = { { -0.78, 0.62 },  { -0.78, -0.25 }, { -0.6, -0.25 },
                                    { -0.54, -0.86 }, { -0.28, -0.86 }, { -0.22, -0.25 },
                                    { 0.28, -0.56 },  { 0.28, -0.25 },  { 0.78, -0.56 },
                                    { 0.78, 0.62 } };

gboolean
ssg_terminal_holds_name (const SsgCanvas *canvas, SsgVertex vertex)
{
  const char *name = canvas->board->names[vertex];

  return !canvas->viewport->hides_terminals && *name != '\0' && ssg_text_count_name (name) <= 2
         && ssg_canvas_get_radius (canvas, vertex) >= MIN_RADIUS_FOR_NAME;
}

gboolean
ssg_terminal_needs_label (const SsgCanvas *canvas, SsgVertex vertex)
{
  return (canvas->board->n_terminals <= MAX_LABELLED || vertex == canvas->board->terminals[0]
          || vertex == canvas->scene->parted.v)
         && !ssg_terminal_holds_name (canvas, vertex);
}

static void
write_name (const SsgCanvas *canvas, const char *name, SsgPoint at, double size, double drop,
            SsgColour colour)
{
  g_autoptr (PangoLayout) layout = ssg_canvas_new_layout (
      canvas, size * (ssg_text_count_name (name) > 1 ? 0.9 : 1.2), PANGO_WEIGHT_BOLD);

  ssg_canvas_begin_part (canvas, "terminal name", &at);
  ssg_text_set_name (layout, name);
  ssg_canvas_show_text (canvas, layout, (SsgPoint){ at.x, at.y + drop }, colour);
}

static void
draw_disc (const SsgCanvas *canvas, guint which)
{
  static const char *const letters[] = { "s", "t" };
  SsgVertex vertex = canvas->board->terminals[which];
  double radius = canvas->metrics.terminal_radius;
  SsgPoint at = ssg_canvas_vertex_at (canvas, vertex);

  ssg_canvas_begin_part (canvas, which == 0 ? "source" : "target", NULL);
  ssg_canvas_trace_disc (canvas, at, radius);
  ssg_canvas_fill (canvas, canvas->palette->terminals[which], 1);
  write_name (canvas,
              ssg_terminal_holds_name (canvas, vertex) ? canvas->board->names[vertex]
                                                       : letters[which],
              at, radius, 0, canvas->palette->on_terminal);
}

static void
draw_station (const SsgCanvas *canvas, SsgVertex vertex)
{
  const SsgPalette *palette = canvas->palette;
  double radius = canvas->metrics.terminal_radius;
  SsgPoint at = ssg_canvas_vertex_at (canvas, vertex);

  /* The rim sets it off from Short's edges, which have nearly its colour. */
  ssg_canvas_begin_part (canvas, "power station", &at);
  ssg_canvas_trace_shape (canvas, at, radius, station, G_N_ELEMENTS (station));
  ssg_canvas_stroke_and_keep (canvas, 0.12 * radius, palette->background, 1);
  ssg_canvas_fill (canvas, palette->terminals[0], 1);
  if (ssg_terminal_holds_name (canvas, vertex))
    write_name (canvas, canvas->board->names[vertex], at, 0.66 * radius, 0.14 * radius,
                palette->on_terminal);
}

/* A dark house is hollow, like a vertex that is not joined. */
static void
draw_house (const SsgCanvas *canvas, SsgVertex vertex)
{
  static const SsgColour lamp = { 1, 0.85, 0.25 }, on_lamp = { 0.12, 0.1, 0.05 };
  const SsgPalette *palette = canvas->palette;
  gboolean is_lit = canvas->scene->regions[vertex] == SSG_REGION_SOURCE;
  double radius = canvas->metrics.house_radius;
  SsgPoint at = ssg_canvas_vertex_at (canvas, vertex);
  SsgColour line = palette->terminals[is_lit ? 0 : 1], ground = palette->background, ink = line;

  if (is_lit)
    {
      ground = palette->is_mono ? line : lamp;
      ink = palette->is_mono ? palette->on_terminal : on_lamp;
    }
  ssg_canvas_begin_part (canvas, "light", &at);
  for (int tint = 0; tint < 3 && is_lit && !palette->is_mono && radius >= 4; tint++)
    {
      ssg_canvas_trace_disc (canvas, at, (1.4 - 0.16 * tint) * radius);
      ssg_canvas_fill (canvas, lamp, 0.16);
    }
  ssg_canvas_begin_part (canvas, is_lit ? "lit house" : "dark house", &at);
  ssg_canvas_trace_shape (canvas, at, 0.95 * radius, house, G_N_ELEMENTS (house));
  ssg_canvas_fill_and_keep (canvas, ground, 1);
  ssg_canvas_stroke (canvas, fmin (0.12 * radius + 0.3, 2.6), line, 1);
  if (ssg_terminal_holds_name (canvas, vertex))
    write_name (canvas, canvas->board->names[vertex], at, 0.76 * radius, 0.04 * radius,
                palette->is_mono && !is_lit ? palette->text : ink);
}

void
ssg_terminals_draw_ring (const SsgCanvas *canvas, SsgPoint at, double radius)
{
  double width = CLAMP (0.14 * radius, 1.5, 3.5);

  ssg_canvas_trace_disc (canvas, at, radius);
  ssg_canvas_stroke_and_keep (canvas, width + 2, canvas->palette->background, 1);
  ssg_canvas_stroke (canvas, width, canvas->palette->sides[SSG_SIDE_CUT], 1);
}

void
ssg_terminals_draw_rings (const SsgCanvas *canvas, SsgEnds pair)
{
  for (guint i = 0; i < 2; i++)
    {
      SsgVertex vertex = i == 0 ? pair.u : pair.v;

      ssg_terminals_draw_ring (canvas, ssg_canvas_vertex_at (canvas, vertex),
                               fmax (1.15 * ssg_canvas_get_radius (canvas, vertex) + 3, 10));
    }
}

void
ssg_terminals_draw (const SsgCanvas *canvas, const GArray *vertices)
{
  const SsgBoard *board = canvas->board;

  if (!ssg_board_has_houses (board))
    {
      draw_disc (canvas, 0);
      draw_disc (canvas, 1);
      return;
    }

  for (guint i = 0; i < vertices->len; i++)
    if (ssg_board_is_terminal (board, ssg_edges_get (vertices, i))
        && ssg_edges_get (vertices, i) != board->terminals[0])
      draw_house (canvas, ssg_edges_get (vertices, i));
  draw_station (canvas, board->terminals[0]);
  ssg_canvas_begin_part (canvas, "parted", NULL);
  if (canvas->scene->barrier != NULL)
    ssg_terminals_draw_rings (canvas, canvas->scene->parted);
}
