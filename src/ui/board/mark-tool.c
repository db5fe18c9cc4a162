#include "ui/board/mark-tool.h"

#include "game/annotate.h"
#include "render/marks.h"
#include "ui/board/navigation.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define EDGE_REACH 20
#define VERTEX_REACH 6
#define REVEALING_MARGIN 0.1

/* The edges and then the vertices, numbered in one row; or SSG_NONE. */
typedef guint32 Spot;

struct SsgMarkTool
{
  SsgNavigation *navigation;
  SsgActivity *activity;
  GtkWidget *widget;
  GtkWidget *menu; /* NULL until it first opens */
  GSimpleActionGroup *actions;
  Spot cursor, in_menu;
};

static const struct
{
  const char *label, *name, *key;
} colours[] = {
  [SSG_MARK_RED] = { N_ ("_Red, Solid"), N_ ("red"), "r" },
  [SSG_MARK_GREEN] = { N_ ("_Green, Dashed"), N_ ("green"), "g" },
  [SSG_MARK_BLUE] = { N_ ("_Blue, Zigzag"), N_ ("blue"), "b" },
  [SSG_MARK_YELLOW] = { N_ ("_Yellow, Hatched"), N_ ("yellow"), "y" },
};

static const SsgDrawing *
get_drawing (SsgMarkTool *self)
{
  return self->activity->game->scene->drawing;
}

static SsgMark
make_mark (SsgMarkTool *self, Spot spot, SsgMarkColour colour)
{
  guint32 n_edges = get_drawing (self)->board->n_edges;

  return (SsgMark){ colour, spot >= n_edges, spot >= n_edges ? spot - n_edges : spot };
}

static gboolean
has_mark (SsgMarkTool *self, Spot spot, SsgMarkColour colour)
{
  GArray *marks = self->activity->shown.marks;
  SsgMark mark = make_mark (self, spot, colour);

  return marks != NULL && g_array_binary_search (marks, &mark, ssg_mark_compare, NULL);
}

static SsgPoint
locate (SsgMarkTool *self, Spot spot)
{
  const SsgDrawing *drawing = get_drawing (self);
  SsgMark mark = make_mark (self, spot, SSG_MARK_RED);

  return mark.is_vertex ? drawing->points[mark.index] : ssg_curve_at (&drawing->curves[spot], 0.5);
}

static Spot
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

  if (!ssg_board_is_terminal (drawing->board, vertex))
    vertex = ssg_drawing_find_vertex (drawing, point, radius / viewport.scale);
  if (vertex != SSG_NONE)
    return drawing->board->n_edges + vertex;
  return ssg_curves_find_nearest (drawing->curves, drawing->edge_index, NULL, point, &reach);
}

/* Says what @spot is, and which marks it has. */
static void
speak (SsgMarkTool *self, Spot spot)
{
  const SsgPosition *position = self->activity->game->scene->position;
  SsgMark mark = make_mark (self, spot, SSG_MARK_RED);
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean is_marked = FALSE;

  if (mark.is_vertex)
    g_string_printf (text, _ ("Vertex %s"), position->board->names[mark.index]);
  else
    {
      g_autofree char *ends = ssg_board_describe_ends (position->board, spot);

      g_string_printf (text, _ ("Edge %u, %s"), spot + 1, ends);
      if (position->owners[spot] != SSG_SIDE_NONE)
        g_string_append_printf (
            text, ", %s", position->owners[spot] == SSG_SIDE_SHORT ? _ ("Short’s") : _ ("Cut’s"));
    }
  for (SsgMarkColour colour = 0; colour < SSG_N_MARK_COLOURS; colour++)
    if (has_mark (self, spot, colour))
      {
        g_string_append_printf (text, "%s %s", is_marked ? "," : ":", _ (colours[colour].name));
        is_marked = TRUE;
      }
  if (!is_marked)
    g_string_append_printf (text, ": %s", _ ("no mark"));
  ssg_widget_set_label (self->widget, text->str);
}

static void
toggle (SsgMarkTool *self, Spot spot, SsgMarkColour colour)
{
  if (spot == SSG_NONE)
    {
      gtk_widget_error_bell (self->widget);
      return;
    }
  ssg_game_toggle_mark (self->activity->game, make_mark (self, spot, colour));
  speak (self, spot);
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
  g_menu_append (model, _ ("C_lear All Marks"), "win.clear-marks");
  g_menu_append (model, _ ("_Check My Trees"), "win.check-trees");

  self->menu = gtk_popover_menu_new_from_model (G_MENU_MODEL (model));
  gtk_widget_insert_action_group (self->menu, "mark", G_ACTION_GROUP (self->actions));
  gtk_widget_set_parent (self->menu, self->widget);
}

static void
open_menu (SsgMarkTool *self, Spot spot, SsgPoint pixel)
{
  if (self->menu == NULL)
    add_menu (self);

  self->in_menu = spot;
  for (SsgMarkColour colour = 0; colour < SSG_N_MARK_COLOURS; colour++)
    {
      GSimpleAction *action = G_SIMPLE_ACTION (g_action_map_lookup_action (
          G_ACTION_MAP (self->actions), ssg_mark_colour_keywords[colour]));

      g_simple_action_set_enabled (action, spot != SSG_NONE);
      g_simple_action_set_state (
          action, g_variant_new_boolean (spot != SSG_NONE && has_mark (self, spot, colour)));
    }
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu),
                               &(GdkRectangle){ (int) pixel.x, (int) pixel.y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

/* Neither a refutation nor a graph without terminals is part of the study. */
static gboolean
can_mark (SsgMarkTool *self)
{
  return self->activity->shown.mode != SSG_MODE_REFUTATION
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

/* The nearest of the spots that lie ahead, where a step aside counts double. */
static Spot
find_next (SsgMarkTool *self, Spot from, SsgPoint direction)
{
  const SsgBoard *board = get_drawing (self)->board;
  SsgPoint start = locate (self, from);
  double least = INFINITY;
  Spot best = from;

  for (Spot spot = 0; spot < board->n_edges + board->n_vertices; spot++)
    {
      SsgPoint at = locate (self, spot);
      double ahead = (at.x - start.x) * direction.x + (at.y - start.y) * direction.y;
      double aside = fabs ((at.x - start.x) * direction.y - (at.y - start.y) * direction.x);

      if (ahead > 0.1 * aside && ahead + 2 * aside < least)
        {
          least = ahead + 2 * aside;
          best = spot;
        }
    }
  return best;
}

static void
move_cursor (SsgMarkTool *self, Spot from, SsgPoint direction, gboolean by_number)
{
  const SsgBoard *board = get_drawing (self)->board;
  guint32 n_spots = board->n_edges + board->n_vertices;

  if (from == SSG_NONE)
    self->cursor = board->n_edges + board->terminals[0];
  else if (by_number)
    self->cursor = (from + (direction.x + direction.y > 0 ? 1 : n_spots - 1)) % n_spots;
  else
    self->cursor = find_next (self, from, direction);
  ssg_navigation_reveal (self->navigation, locate (self, self->cursor), REVEALING_MARGIN);
  speak (self, self->cursor);
}

/* Also with Caps Lock, and in a layout without Latin letters. */
static gboolean
is_letter (GdkEvent *event, const char *letter)
{
  guint key = gdk_keyval_from_name (letter);

  return gdk_keyval_to_lower (gdk_key_event_get_keyval (event)) == key
         || gdk_key_event_matches (event, key, 0) != GDK_KEY_MATCH_NONE;
}

gboolean
ssg_mark_tool_press_key (SsgMarkTool *self, GdkEvent *event, SsgEdge *focused)
{
  guint key = gdk_key_event_get_keyval (event);
  GdkModifierType modifiers = gdk_event_get_modifier_state (event);
  gboolean has_shift = (modifiers & GDK_SHIFT_MASK) != 0;
  SsgPoint direction = ssg_key_get_direction (key), pointer = self->navigation->pointer;
  Spot spot = self->cursor != SSG_NONE ? self->cursor : *focused;

  if (modifiers & GDK_ALT_MASK || !can_mark (self))
    return FALSE;

  if (modifiers & GDK_CONTROL_MASK)
    {
      if (direction.x == 0 && direction.y == 0)
        return FALSE;
      *focused = SSG_NONE;
      move_cursor (self, spot, direction, has_shift);
      return TRUE;
    }

  if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && has_shift))
    {
      SsgViewport viewport = self->navigation->get_viewport (self->widget);

      open_menu (self, spot,
                 ssg_viewport_to_screen (&viewport,
                                         spot != SSG_NONE ? locate (self, spot) : viewport.centre));
      return TRUE;
    }

  /* The arrows let go of the pointer, so if there is one, it has moved since. */
  if (!isnan (pointer.x) && find_at (self, pointer) != SSG_NONE)
    spot = find_at (self, pointer);
  for (SsgMarkColour colour = 0; colour < SSG_N_MARK_COLOURS; colour++)
    if (is_letter (event, colours[colour].key))
      {
        toggle (self, spot, colour);
        return TRUE;
      }
  return FALSE;
}

gboolean
ssg_mark_tool_drop_cursor (SsgMarkTool *self)
{
  gboolean had_cursor = self->cursor != SSG_NONE;

  self->cursor = self->in_menu = SSG_NONE;
  gtk_widget_queue_draw (self->widget);
  return had_cursor;
}

void
ssg_mark_tool_draw_cursor (SsgMarkTool *self, const SsgCanvas *canvas)
{
  g_autoptr (GArray) edges = NULL;
  SsgMark mark;

  if (self->cursor == SSG_NONE || !gtk_widget_is_focus (self->widget))
    return;

  mark = make_mark (self, self->cursor, SSG_MARK_RED);
  edges = ssg_edges_new ();
  if (!mark.is_vertex)
    ssg_edges_add (edges, mark.index);
  ssg_marks_outline (canvas, edges, mark.is_vertex ? mark.index : SSG_NONE);
}

SsgMarkTool *
ssg_mark_tool_new (SsgNavigation *navigation, SsgActivity *activity)
{
  SsgMarkTool *self = g_new (SsgMarkTool, 1);
  gpointer click = ssg_gesture_add (navigation->widget, gtk_gesture_click_new ());
  gpointer press = ssg_gesture_add (navigation->widget, gtk_gesture_long_press_new ());

  *self =
      (SsgMarkTool){ navigation, activity, navigation->widget, NULL, g_simple_action_group_new (),
                     SSG_NONE,   SSG_NONE };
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
  g_object_unref (self->actions);
  g_free (self);
}
