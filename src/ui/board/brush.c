#include "ui/board/brush.h"

#include "drawing/sweep.h"

#include <math.h>

/* In pixels. A shorter step has no clear direction. */
#define MIN_STEP 4

/* A drag that starts so near to an edge starts on it. */
#define START_REACH 5

static const guint letters[SSG_N_TOOLS] = { GDK_KEY_m, GDK_KEY_r, GDK_KEY_g, GDK_KEY_b, GDK_KEY_x };

static SsgViewport
get_viewport (SsgBrush *self)
{
  return self->cursor->navigation->get_viewport (self->cursor->navigation->widget);
}

/* How far a hand may stray, in the drawing's units. */
static double
get_reach (const SsgViewport *viewport, const SsgDrawing *drawing)
{
  return CLAMP (0.16 * drawing->spacing * viewport->scale, 5, 20) / viewport->scale;
}

static const SsgBoxTree *
get_index (const SsgSketch *sketch, const SsgDrawing *drawing)
{
  return sketch->dual != NULL ? sketch->dual->index : drawing->edge_index;
}

static SsgEdge
find_line (SsgBrush *self, SsgPoint point, double reach)
{
  const SsgSketch *sketch = self->cursor->activity->shown.sketch;
  const SsgDrawing *drawing = self->cursor->activity->game->scene->drawing;

  return ssg_curves_find_nearest (ssg_sketch_get_lines (sketch, drawing),
                                  get_index (sketch, drawing), sketch->position->owners, point,
                                  &reach);
}

SsgSpot
ssg_brush_find (SsgBrush *self, SsgTool tool, SsgPoint pixel)
{
  const SsgSketch *sketch = self->cursor->activity->shown.sketch;
  const SsgDrawing *drawing = self->cursor->activity->game->scene->drawing;
  SsgViewport viewport = get_viewport (self);
  SsgPoint point = ssg_viewport_to_drawing (&viewport, pixel);
  double reach = get_reach (&viewport, drawing);
  SsgVertex vertex;

  if (sketch == NULL || isnan (pixel.x))
    return SSG_NO_SPOT;

  vertex = ssg_drawing_find_vertex (drawing, point, tool == SSG_TOOL_SHADE ? 2 * reach : reach);
  if (tool == SSG_TOOL_SHADE
      || (tool == SSG_TOOL_ERASER && vertex != SSG_NONE && sketch->dual == NULL
          && sketch->is_shaded[vertex]))
    return (SsgSpot){ vertex, SSG_NONE };
  return (SsgSpot){ SSG_NONE, find_line (self, point, 1.8 * reach) };
}

void
ssg_brush_press (SsgBrush *self, SsgPoint pixel, guint button)
{
  SsgTool tool = self->cursor->activity->shown.tool;

  if (button == GDK_BUTTON_SECONDARY)
    tool = tool <= SSG_TOOL_GREEN ? SSG_TOOL_RED + SSG_TOOL_GREEN - tool : SSG_TOOL_ERASER;
  *self = (SsgBrush){ self->cursor, tool, .last = pixel };
}

/* The edge that a drag from @point starts on. Near a vertex that is in doubt, so there is none. */
static SsgSpot
find_start (SsgBrush *self, const SsgCurve *lines, const SsgSweep *sweep, double scale)
{
  SsgEdge edge = find_line (self, sweep->from, START_REACH / scale);

  if (edge == SSG_NONE || ssg_point_distance (sweep->from, lines[edge].start) < 1.5 * sweep->reach
      || ssg_point_distance (sweep->from, lines[edge].end) < 1.5 * sweep->reach)
    return SSG_NO_SPOT;
  return (SsgSpot){ SSG_NONE, edge };
}

void
ssg_brush_drag (SsgBrush *self, SsgPoint pixel)
{
  SsgActivity *activity = self->cursor->activity;
  const SsgSketch *sketch = activity->shown.sketch;
  const SsgDrawing *drawing = activity->game->scene->drawing;
  const SsgCurve *lines = ssg_sketch_get_lines (sketch, drawing);
  SsgViewport viewport = get_viewport (self);
  SsgSweep sweep = { ssg_viewport_to_drawing (&viewport, self->last),
                     ssg_viewport_to_drawing (&viewport, pixel), get_reach (&viewport, drawing) };
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (SsgSpot));

  if (sketch == NULL
      || ssg_point_distance (self->last, pixel) <= (self->is_drag ? MIN_STEP : SSG_DRAG_THRESHOLD))
    return;

  if (!self->is_drag)
    g_array_append_vals (spots, (SsgSpot[]){ find_start (self, lines, &sweep, viewport.scale) }, 1);
  ssg_sweep_find_lines (&sweep, lines, get_index (sketch, drawing), sketch->position->owners,
                        spots);
  ssg_sweep_find_vertices (&sweep, drawing, spots);
  self->is_drag = TRUE;
  self->last = pixel;
  self->has_painted |= ssg_activity_paint (activity, self->tool, spots, self->has_painted);
}

void
ssg_brush_release (SsgBrush *self, SsgPoint pixel)
{
  ssg_brush_drag (self, pixel);
  if (!self->is_drag)
    ssg_activity_dab (self->cursor->activity, self->tool,
                      ssg_brush_find (self, self->tool, self->last));
  *self = (SsgBrush){ .cursor = self->cursor };
}

void
ssg_brush_cancel (SsgBrush *self)
{
  const SsgPresentation *shown = &self->cursor->activity->shown;

  if (self->has_painted && shown->tool != SSG_TOOL_MOVE)
    ssg_activity_do (self->cursor->activity, SSG_COMMAND_UNDO);
  *self = (SsgBrush){ .cursor = self->cursor };
}

gboolean
ssg_brush_press_key (SsgBrush *self, GdkEvent *event)
{
  SsgActivity *activity = self->cursor->activity;
  GtkWidget *widget = self->cursor->navigation->widget;
  guint key = gdk_key_event_get_keyval (event);
  gboolean deletes = key == GDK_KEY_Delete || key == GDK_KEY_BackSpace;
  SsgTool tool = deletes ? SSG_TOOL_ERASER : SSG_TOOL_MOVE;

  if (gdk_event_get_modifier_state (event) & (GDK_ALT_MASK | GDK_CONTROL_MASK))
    return FALSE;
  if (ssg_key_is_letter (event, GDK_KEY_p))
    return gtk_widget_activate_action (widget, "win.pencil", NULL)
           && gtk_widget_grab_focus (widget);

  while (!deletes && tool < SSG_N_TOOLS && !ssg_key_is_letter (event, letters[tool]))
    tool++;
  if (!activity->shown.is_pencil_out || tool == SSG_N_TOOLS || !activity->shown.has_tool[tool])
    return FALSE;

  if (!deletes)
    ssg_activity_set_tool (activity, tool);
  if (tool != SSG_TOOL_MOVE && gtk_widget_is_focus (widget) && ssg_spot_exists (self->cursor->spot))
    ssg_cursor_paint (self->cursor, tool);
  return TRUE;
}
