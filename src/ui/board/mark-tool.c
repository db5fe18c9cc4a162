#include "ui/board/mark-tool.h"

#include "game/annotate.h"

#include <glib/gi18n.h>
#include <math.h>

#define EDGE_REACH 20
#define VERTEX_REACH 6

struct SsgMarkTool
{
  SsgBrush *brush;
  SsgCursor *cursor;
  SsgNavigation *navigation;
  SsgActivity *activity;
  GtkWidget *widget;
  GtkWidget *menu; /* NULL until it first opens */
  GSimpleActionGroup *actions;
  SsgSpot in_menu;
  GtkEventController *window_keys;
};

static const struct
{
  const char *label, *key;
} colours[] = {
  [SSG_MARK_RED] = { N_ ("_Red, Solid"), "r" },
  [SSG_MARK_GREEN] = { N_ ("_Green, Dashed"), "g" },
  [SSG_MARK_BLUE] = { N_ ("_Blue, Zigzag"), "b" },
  [SSG_MARK_YELLOW] = { N_ ("_Yellow, Hatched"), "y" },
};

static const SsgDrawing *
get_drawing (SsgMarkTool *self)
{
  return self->activity->game->scene->drawing;
}

static SsgSpot
find_at (SsgMarkTool *self, SsgPoint pixel)
{
  const SsgDrawing *drawing = get_drawing (self);
  SsgViewport viewport = self->navigation->get_viewport (self->widget);
  SsgMetrics metrics = ssg_viewport_get_metrics (&viewport, drawing);
  SsgPoint point = ssg_viewport_to_drawing (&viewport, pixel);
  double reach = EDGE_REACH / viewport.scale;
  double radius = metrics.vertex_radius + fmin (VERTEX_REACH, 0.1 * metrics.spacing);
  SsgVertex vertex =
      ssg_drawing_find_vertex (drawing, point, metrics.terminal_radius / viewport.scale);

  if (vertex != drawing->board->terminals[0])
    vertex = ssg_drawing_find_vertex (drawing, point, metrics.house_radius / viewport.scale);
  if (!ssg_board_is_terminal (drawing->board, vertex))
    vertex = ssg_drawing_find_vertex (drawing, point, radius / viewport.scale);
  if (vertex != SSG_NONE)
    return (SsgSpot){ vertex, SSG_NONE };
  return (SsgSpot){ SSG_NONE, ssg_curves_find_nearest (drawing->curves, drawing->edge_index, NULL,
                                                       point, &reach) };
}

static void
toggle (SsgMarkTool *self, SsgSpot spot, SsgMarkColour colour)
{
  if (!ssg_spot_exists (spot))
    {
      gtk_widget_error_bell (self->widget);
      return;
    }
  ssg_game_toggle_mark (self->activity->game, ssg_spot_make_mark (spot, colour));
  ssg_cursor_speak (self->cursor, spot);
}

/* The menu. */

static void
colour_chosen (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SsgMarkTool *self = data;

  toggle (
      self, self->in_menu,
      ssg_keyword_parse (ssg_mark_colour_keywords, g_action_get_name (G_ACTION (action)), NULL));
}

static void
add_menu (SsgMarkTool *self)
{
  g_autoptr (GMenu) model = g_menu_new ();

  for (SsgMarkColour colour = 0; colour < SSG_N_MARK_COLOURS; colour++)
    {
      const GActionEntry entry = { ssg_mark_colour_keywords[colour], colour_chosen,
                                   .state = "false" };
      g_autofree char *action = g_strconcat ("mark.", entry.name, NULL);
      g_autoptr (GMenuItem) item = g_menu_item_new (_ (colours[colour].label), action);

      g_action_map_add_action_entries (G_ACTION_MAP (self->actions), &entry, 1, self);
      g_menu_item_set_attribute (item, "accel", "s", colours[colour].key);
      g_menu_append_item (model, item);
    }
  g_menu_append (model, _ ("Carry Marks to the _Next Move"), "win.carry-marks");
  g_menu_append (model, _ ("C_lear All Marks"), "win.clear-marks");
  g_menu_append (model, _ ("_Check My Trees"), "win.check-trees");

  self->menu = gtk_popover_menu_new_from_model (G_MENU_MODEL (model));
  gtk_widget_insert_action_group (self->menu, "mark", G_ACTION_GROUP (self->actions));
  gtk_widget_set_parent (self->menu, self->widget);
}

static void
open_menu (SsgMarkTool *self, SsgSpot spot, SsgPoint pixel)
{
  if (self->menu == NULL)
    add_menu (self);

  self->in_menu = spot;
  for (SsgMarkColour colour = 0; colour < SSG_N_MARK_COLOURS; colour++)
    {
      GSimpleAction *action = G_SIMPLE_ACTION (g_action_map_lookup_action (
          G_ACTION_MAP (self->actions), ssg_mark_colour_keywords[colour]));

      g_simple_action_set_enabled (action, ssg_spot_exists (spot));
      g_simple_action_set_state (
          action, g_variant_new_boolean (ssg_spot_has_mark (spot, colour, &self->activity->shown)));
    }
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu),
                               &(GdkRectangle){ (int) pixel.x, (int) pixel.y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

/* Neither a refutation nor a graph without terminals is part of the study. While a tool paints, the
 * second button and a long press are the pencil's. */
static gboolean
can_mark (SsgMarkTool *self)
{
  return self->activity->shown.mode != SSG_MODE_REFUTATION
         && self->activity->shown.tool == SSG_TOOL_MOVE
         && self->activity->shown.has_tool[SSG_TOOL_RED]
         && !self->navigation->get_viewport (self->widget).hides_terminals;
}

static void
held (GtkGesture *gesture, double x, double y, SsgMarkTool *self)
{
  if (!can_mark (self))
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (self->widget);
  open_menu (self, find_at (self, (SsgPoint){ x, y }), (SsgPoint){ x, y });
}

static void
clicked (GtkGesture *gesture, int n_presses, double x, double y, SsgMarkTool *self)
{
  held (gesture, x, y, self);
}

/* The keyboard. */

/* The letters mark what is under the pointer, or else @spot. The arrows let go of the pointer, so
 * if there is one, it has moved since. */
static gboolean
press_letter (SsgMarkTool *self, GdkEvent *event, SsgSpot spot)
{
  SsgPoint pointer = self->navigation->pointer;

  if (!isnan (pointer.x) && ssg_spot_exists (find_at (self, pointer)))
    spot = find_at (self, pointer);
  for (SsgMarkColour colour = 0; colour < SSG_N_MARK_COLOURS; colour++)
    if (ssg_key_is_letter (event, gdk_keyval_from_name (colours[colour].key)))
      {
        toggle (self, spot, colour);
        return TRUE;
      }
  return FALSE;
}

/* A key that no widget wanted, wherever the focus is. It marks only what is under the pointer. */
static gboolean
pressed_elsewhere (GtkEventController *keys, guint key, guint code, GdkModifierType modifiers,
                   SsgMarkTool *self)
{
  GdkEvent *event = gtk_event_controller_get_current_event (keys);

  if (modifiers & (GDK_ALT_MASK | GDK_CONTROL_MASK) || !gtk_widget_get_mapped (self->widget))
    return FALSE;
  return ssg_brush_press_key (self->brush, event)
         || (!isnan (self->navigation->pointer.x) && can_mark (self)
             && press_letter (self, event, SSG_NO_SPOT));
}

gboolean
ssg_mark_tool_press_key (SsgMarkTool *self, GdkEvent *event)
{
  guint key = gdk_key_event_get_keyval (event);
  GdkModifierType modifiers = gdk_event_get_modifier_state (event);
  gboolean has_shift = (modifiers & GDK_SHIFT_MASK) != 0;
  SsgSpot spot = self->cursor->spot;

  if (modifiers & (GDK_ALT_MASK | GDK_CONTROL_MASK) || !can_mark (self))
    return FALSE;

  if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && has_shift))
    {
      SsgViewport viewport = self->navigation->get_viewport (self->widget);

      open_menu (self, spot,
                 ssg_viewport_to_screen (&viewport, ssg_spot_exists (spot)
                                                        ? ssg_cursor_locate (self->cursor, spot)
                                                        : viewport.centre));
      return TRUE;
    }
  return !self->activity->shown.is_pencil_out && press_letter (self, event, spot);
}

void
ssg_mark_tool_forget_board (SsgMarkTool *self)
{
  self->in_menu = SSG_NO_SPOT;
}

SsgMarkTool *
ssg_mark_tool_new (SsgBrush *brush)
{
  SsgCursor *cursor = brush->cursor;
  SsgNavigation *navigation = cursor->navigation;
  SsgMarkTool *self = g_new (SsgMarkTool, 1);
  gpointer click = ssg_gesture_add (navigation->widget, gtk_gesture_click_new ());
  gpointer press = ssg_gesture_add (navigation->widget, gtk_gesture_long_press_new ());
  gpointer keys =
      ssg_gesture_add (gtk_widget_get_root (navigation->widget), gtk_event_controller_key_new ());

  *self = (SsgMarkTool){ brush,
                         cursor,
                         navigation,
                         cursor->activity,
                         navigation->widget,
                         NULL,
                         g_simple_action_group_new (),
                         SSG_NO_SPOT,
                         g_object_ref (keys) };
  g_signal_connect (keys, "key-pressed", G_CALLBACK (pressed_elsewhere), self);
  gtk_gesture_single_set_button (click, GDK_BUTTON_SECONDARY);
  gtk_gesture_single_set_touch_only (press, TRUE);
  g_signal_connect (click, "pressed", G_CALLBACK (clicked), self);
  g_signal_connect (press, "pressed", G_CALLBACK (held), self);
  return self;
}

void
ssg_mark_tool_free (SsgMarkTool *self)
{
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  g_signal_handlers_disconnect_by_data (self->window_keys, self);
  g_object_unref (self->window_keys);
  g_object_unref (self->actions);
  g_free (self);
}
