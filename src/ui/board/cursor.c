#include "ui/board/cursor.h"

#include "render/marks.h"
#include "ui/voice.h"

#include <glib/gi18n.h>
#include <math.h>

#define REVEALING_MARGIN 0.1

static const SsgScene *
get_scene (SsgCursor *self)
{
  return self->activity->game->scene;
}

static SsgSpot
at_edge (SsgEdge edge)
{
  return (SsgSpot){ SSG_NONE, edge };
}

static SsgSpot
at_vertex (SsgVertex vertex)
{
  return (SsgSpot){ vertex, SSG_NONE };
}

/* The edges and then the vertices, numbered in one row. */
static SsgSpot
at_number (const SsgBoard *board, guint32 number)
{
  return number < board->n_edges ? at_edge (number) : at_vertex (number - board->n_edges);
}

/* The number after or before @number, in a ring of @count. */
static guint32
step (guint32 number, guint32 count, gboolean forward)
{
  return (number + (forward ? 1 : count - 1)) % count;
}

SsgPoint
ssg_cursor_locate (SsgCursor *self, SsgSpot spot)
{
  const SsgDrawing *drawing = get_scene (self)->drawing;

  return spot.edge != SSG_NONE ? ssg_curve_at (&drawing->curves[spot.edge], 0.5)
                               : drawing->points[spot.vertex];
}

void
ssg_cursor_speak (SsgCursor *self, SsgSpot spot)
{
  g_autofree char *text = ssg_read_spot (&self->activity->shown, get_scene (self)->position, spot);

  ssg_voice_say (self->navigation->widget, text);
}

/* Revealing also lets go of the pointer: one that rests on another edge would have that one
 * explained. */
static void
move_to (SsgCursor *self, SsgSpot spot)
{
  if (!ssg_spot_exists (spot))
    {
      gtk_widget_error_bell (self->navigation->widget);
      return;
    }
  self->spot = spot;
  ssg_cursor_speak (self, spot);
  ssg_navigation_reveal (self->navigation, ssg_cursor_locate (self, spot), REVEALING_MARGIN);
  gtk_widget_queue_draw (self->navigation->widget);
}

/* By the drawing. */

/* The nearest of the spots that lie ahead, where a step aside counts double. */
static SsgSpot
find_ahead (SsgCursor *self, SsgPoint direction, gboolean is_a_move)
{
  const SsgPosition *position = get_scene (self)->position;
  const SsgBoard *board = position->board;
  SsgPoint start = ssg_cursor_locate (self, self->spot);
  double least = INFINITY;
  SsgSpot best = SSG_NO_SPOT;

  direction = ssg_navigation_orient (self->navigation, direction);
  for (guint32 i = 0; i < board->n_edges + board->n_vertices; i++)
    {
      SsgPoint at = ssg_cursor_locate (self, at_number (board, i));
      double ahead = (at.x - start.x) * direction.x + (at.y - start.y) * direction.y;
      double aside = fabs ((at.x - start.x) * direction.y - (at.y - start.y) * direction.x);

      if (ahead > 0.1 * aside && ahead + 2 * aside < least
          && (!is_a_move || ssg_position_is_legal (position, i)))
        {
          least = ahead + 2 * aside;
          best = at_number (board, i);
        }
    }
  return best;
}

static SsgSpot
find_any (SsgCursor *self, SsgPoint direction, gboolean by_number)
{
  const SsgBoard *board = get_scene (self)->position->board;
  SsgSpot from = self->spot;

  if (!ssg_spot_exists (from))
    return at_vertex (board->terminals[0]);
  if (!by_number)
    return find_ahead (self, direction, FALSE);
  return at_number (board,
                    step (from.edge != SSG_NONE ? from.edge : board->n_edges + from.vertex,
                          board->n_edges + board->n_vertices, direction.x + direction.y > 0));
}

/* In a tangle, stepping by number reaches what the arrows pass by. The game must be going on. */
static SsgSpot
find_move (SsgCursor *self, SsgPoint direction, gboolean by_number)
{
  const SsgScene *scene = get_scene (self);
  const SsgHint *hint = self->activity->shown.hint;
  guint32 n_edges = scene->position->board->n_edges;
  gboolean forward = direction.x + direction.y > 0;
  SsgEdge edge = self->spot.edge;

  if (by_number)
    {
      if (edge == SSG_NONE)
        edge = forward ? n_edges - 1 : 0;
      do
        edge = step (edge, n_edges, forward);
      while (!ssg_position_is_legal (scene->position, edge));
      return at_edge (edge);
    }
  if (edge == SSG_NONE && self->spot.vertex != SSG_NONE)
    return find_ahead (self, direction, TRUE);
  if (edge == SSG_NONE && hint != NULL)
    return at_edge (hint->edge);
  return at_edge (ssg_drawing_find_next (scene->drawing, scene->position->owners, edge,
                                         ssg_navigation_orient (self->navigation, direction)));
}

/* Along the graph. */

/* The vertex that the cursor is on, or has come from. */
static SsgVertex
get_vertex (SsgCursor *self)
{
  const SsgBoard *board = get_scene (self)->position->board;

  if (self->spot.vertex != SSG_NONE)
    return self->spot.vertex;
  return self->spot.edge != SSG_NONE ? board->ends[self->spot.edge].u : board->terminals[0];
}

/* The next edge of that vertex, in the order of its reading: once round for the free edges, and
 * once more for Short's. */
static SsgSpot
find_around (SsgCursor *self, gboolean forward)
{
  const SsgPosition *position = get_scene (self)->position;
  const SsgAdjacency *adjacency = &position->board->adjacency;
  SsgVertex vertex = get_vertex (self);
  const SsgArc *arcs = adjacency->arcs + adjacency->first[vertex];
  guint32 n_arcs = adjacency->first[vertex + 1] - adjacency->first[vertex];
  guint32 at = forward ? 2 * n_arcs - 1 : 0;

  for (guint32 i = 0; i < n_arcs; i++)
    if (arcs[i].edge == self->spot.edge)
      at = position->owners[arcs[i].edge] == SSG_SIDE_NONE ? i : n_arcs + i;
  for (guint32 i = 0; i < 2 * n_arcs; i++)
    {
      SsgEdge edge;

      at = step (at, 2 * n_arcs, forward);
      edge = arcs[at % n_arcs].edge;
      if (position->owners[edge] == (at < n_arcs ? SSG_SIDE_NONE : SSG_SIDE_SHORT))
        return (SsgSpot){ vertex, edge };
    }
  return at_vertex (vertex);
}

/* Goes round the terminals other than the first. From any other vertex, it is the second. */
static SsgVertex
find_next_house (const SsgBoard *board, SsgVertex vertex, gboolean forward)
{
  const SsgVertex *houses = board->terminals + 1;

  for (guint32 i = 0; i + 1 < board->n_terminals; i++)
    if (houses[i] == vertex)
      return houses[step (i, board->n_terminals - 1, forward)];
  return houses[0];
}

static gboolean
walk (SsgCursor *self, GdkEvent *event, gboolean forward)
{
  const SsgBoard *board = get_scene (self)->position->board;
  SsgVertex vertex = get_vertex (self);
  SsgEdge edge = self->spot.edge;

  if (ssg_key_is_letter (event, GDK_KEY_s))
    move_to (self, at_vertex (board->terminals[0]));
  else if (ssg_key_is_letter (event, GDK_KEY_t))
    move_to (self, at_vertex (find_next_house (board, vertex, forward)));
  else if (ssg_key_is_letter (event, GDK_KEY_v))
    move_to (self, at_vertex (edge == SSG_NONE && self->spot.vertex != SSG_NONE
                                  ? step (vertex, board->n_vertices, forward)
                                  : vertex));
  else if (ssg_key_is_letter (event, GDK_KEY_e))
    move_to (self, find_around (self, forward));
  else if (!ssg_key_is_letter (event, GDK_KEY_f))
    return FALSE;
  else if (edge == SSG_NONE)
    move_to (self, at_vertex (vertex));
  else
    move_to (self,
             at_vertex (board->ends[edge].u == vertex ? board->ends[edge].v : board->ends[edge].u));
  return TRUE;
}

void
ssg_cursor_paint (SsgCursor *self, SsgTool tool)
{
  if (!ssg_activity_dab (self->activity, tool, self->spot))
    gtk_widget_error_bell (self->navigation->widget);
  ssg_cursor_speak (self, self->spot);
}

/* With nothing chosen yet, this takes the hint, or else starts at the source. */
static void
play (SsgCursor *self)
{
  if (!ssg_spot_exists (self->spot))
    {
      move_to (self, find_move (self, (SsgPoint){ 0, 0 }, FALSE));
      if (self->activity->shown.hint == NULL || self->activity->shown.tool != SSG_TOOL_MOVE)
        return;
    }
  if (ssg_activity_click (self->activity, self->spot.edge))
    return;

  gtk_widget_error_bell (self->navigation->widget);
  if (ssg_cursor_get_move (self) == SSG_NONE)
    ssg_cursor_speak (self, self->spot);
  else
    ssg_voice_say (self->navigation->widget, self->activity->shown.status);
}

gboolean
ssg_cursor_press_key (SsgCursor *self, GdkEvent *event)
{
  guint key = gdk_key_event_get_keyval (event);
  GdkModifierType modifiers = gdk_event_get_modifier_state (event);
  gboolean has_shift = (modifiers & GDK_SHIFT_MASK) != 0;
  gboolean is_over = ssg_position_is_over (get_scene (self)->position);
  SsgTool tool = self->activity->shown.tool;
  SsgPoint direction = ssg_key_get_direction (key);
  gboolean is_arrow = direction.x != 0 || direction.y != 0;

  if (modifiers & GDK_ALT_MASK || (modifiers & GDK_CONTROL_MASK && !is_arrow))
    return FALSE;

  /* Enter goes on from what is solved. Space still plays a puzzle out. */
  if (ssg_key_activates (key) && key != GDK_KEY_space && self->activity->shown.enter_goes_on)
    return gtk_widget_activate_action (
        self->navigation->widget,
        self->activity->shown.main_button == SSG_COMMAND_REPEAT ? "win.repeat-step" : "win.go-on",
        NULL);

  if (ssg_key_activates (key) && tool != SSG_TOOL_MOVE && ssg_spot_exists (self->spot))
    ssg_cursor_paint (self, tool);
  else if (modifiers & GDK_CONTROL_MASK || (is_arrow && tool == SSG_TOOL_SHADE))
    move_to (self, find_any (self, direction, has_shift));
  else if (is_arrow && !is_over)
    move_to (self, find_move (self, direction, has_shift));
  else if (ssg_key_activates (key) && !is_over)
    play (self);
  else
    return walk (self, event, !has_shift);
  return TRUE;
}

void
ssg_cursor_follow (SsgCursor *self, SsgNews news)
{
  const SsgPresentation *shown = &self->activity->shown;

  if (news & SSG_NEWS_HINT && ssg_spot_exists (self->spot) && self->spot.edge != shown->advised)
    self->spot = at_edge (shown->advised);
  if (news & SSG_NEWS_POSITION && shown->mode != SSG_MODE_REFUTATION
      && ssg_position_is_over (get_scene (self)->position))
    self->spot = SSG_NO_SPOT;

  if (news & SSG_NEWS_BOARD)
    ssg_voice_hush (self->navigation->widget);
  if (news & SSG_NEWS_SPEECH)
    ssg_voice_say (self->navigation->widget, shown->speech);
  if (news & SSG_NEWS_BOARD)
    ssg_voice_say (self->navigation->widget, _ ("Control+I reads the position and the keys."));
}

SsgEdge
ssg_cursor_get_move (SsgCursor *self)
{
  return ssg_position_is_legal (get_scene (self)->position, self->spot.edge) ? self->spot.edge
                                                                             : SSG_NONE;
}

void
ssg_cursor_draw (SsgCursor *self, const SsgCanvas *canvas)
{
  g_autoptr (GArray) edges = NULL;

  if (!ssg_spot_exists (self->spot) || ssg_cursor_get_move (self) != SSG_NONE)
    return;

  edges = ssg_edges_new ();
  if (self->spot.edge != SSG_NONE)
    ssg_edges_add (edges, self->spot.edge);
  ssg_marks_outline (canvas, edges, edges->len == 0 ? self->spot.vertex : SSG_NONE);
}
