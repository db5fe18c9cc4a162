#include "ui/editor/edit-view.h"

#include "base/signals.h"
#include "render/render.h"
#include "ui/board/navigation.h"
#include "ui/board/picture.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define MIN_SCALE 2
#define MAX_FITTED_SCALE 110
#define MAX_SCALE 600

/* How near, in pixels, the pointer must come to a vertex. */
#define POINTER_REACH 20

/* Each point is this near to one of the grid. */
#define CURSOR_REACH 0.36

struct _SsgEditView
{
  GtkDrawingArea parent_instance;

  SsgEditor *editor;
  SsgPicture *picture;
  gboolean is_moving;
  SsgEditorAids bench; /* it has a grid while points snap to one */

  SsgNavigation navigation;
  double scale; /* 0 to fit the board */
  SsgPoint centre;

  SsgSelection pressed;
  gboolean is_dragging, drags_vertex;
};

G_DEFINE_FINAL_TYPE (SsgEditView, ssg_edit_view, GTK_TYPE_DRAWING_AREA)

enum
{
  PROP_MOVING = 1,
  PROP_SNAPPING
};

static guint refused_signal;

static const SsgDrawing *
get_drawing (SsgEditView *self)
{
  return self->editor->scene->drawing;
}

static SsgViewport
get_viewport (gpointer widget)
{
  SsgEditView *self = widget;
  SsgViewport viewport = ssg_look_make_viewport (GTK_WIDGET (self));

  viewport.is_draft = viewport.names_vertices = TRUE;
  viewport.padding = 0.3;
  viewport.scale = self->scale;
  viewport.centre = self->centre;
  if (self->scale == 0)
    {
      ssg_viewport_fit (&viewport, get_drawing (self));
      viewport.scale = fmin (viewport.scale, MAX_FITTED_SCALE);
    }
  return viewport;
}

static void
look_at (gpointer widget, double scale, SsgPoint centre)
{
  SsgEditView *self = widget;
  double least = fmin (MIN_SCALE, get_viewport (self).scale);

  self->scale = scale > 0 ? CLAMP (scale, least, MAX_SCALE) : 0;
  self->centre = centre;
}

SsgNavigation *
ssg_edit_view_get_navigation (SsgEditView *self)
{
  return &self->navigation;
}

/* What lies within @radius of the drawing's @point; a vertex rather than an edge. */
static SsgSelection
find (SsgEditView *self, SsgPoint point, double radius)
{
  const SsgDrawing *drawing = get_drawing (self);
  SsgSelection found = { ssg_drawing_find_vertex (drawing, point, radius), SSG_NONE };

  radius /= 2;
  if (found.vertex == SSG_NONE)
    found.edge =
        ssg_curves_find_nearest (drawing->curves, drawing->edge_index, NULL, point, &radius);
  return found;
}

static SsgSelection
find_at (SsgEditView *self, SsgPoint pixel)
{
  if (isnan (pixel.x))
    return SSG_NO_SELECTION;
  return find (self, ssg_navigation_locate (&self->navigation, pixel),
               POINTER_REACH / get_viewport (self).scale);
}

static SsgPoint
snap (SsgEditView *self, SsgPoint point)
{
  return ssg_point_round (point, self->bench.has_grid ? SSG_GRID_STEPS : 100);
}

/* Ends the edge from the anchor, if there is one, at the vertex @to or else at a new one at @point.
 */
static void
add (SsgEditView *self, SsgVertex to, SsgPoint point)
{
  SsgVertex from = self->bench.anchor;
  g_autoptr (GError) error = NULL;

  /* Snapping may lead onto a vertex that the pointer missed. */
  point = snap (self, point);
  if (to == SSG_NONE)
    to = ssg_drawing_find_vertex (get_drawing (self), point, 0.1);
  self->bench.anchor = SSG_NONE;
  if (to != SSG_NONE && (from == SSG_NONE || from == to))
    ssg_editor_select (self->editor, (SsgSelection){ to, SSG_NONE });
  else if (!ssg_editor_add (self->editor, from, to, point, &error))
    g_signal_emit (self, refused_signal, 0, error->message);
}

void
ssg_edit_view_try (SsgEditView *self, SsgEditFunc edit)
{
  g_autoptr (GError) error = NULL;

  if (!edit (self->editor, &error))
    g_signal_emit (self, refused_signal, 0, error->message);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SsgEditView *self = SSG_EDIT_VIEW (area);
  SsgViewport viewport = get_viewport (self);
  SsgScene *scene = self->editor->scene;
  SsgSelection selection = self->editor->selection;
  SsgSelection hovered = find_at (self, self->navigation.pointer);
  SsgHighlights marks = { .hint = SSG_NONE,
                          .preview = SSG_NONE,
                          .focus = selection.edge,
                          .pointed = hovered.edge,
                          .vertices = { selection.vertex, hovered.vertex } };
  SsgEditorAids bench = self->bench;

  if (!gtk_widget_is_focus (GTK_WIDGET (self)))
    bench.cursor.x = NAN;
  ssg_picture_paint (self->picture, cr, scene, &viewport, 1, &marks);
  ssg_render_editor_aids (cr, scene, &viewport, &bench);
}

/* The pointer. */

static void
press (SsgEditView *self, double x, double y, GtkEventController *gesture)
{
  /* From the first edit on, the viewport stays where it is. */
  ssg_navigation_zoom (&self->navigation, 1);
  ssg_navigation_press (&self->navigation, (SsgPoint){ x, y });
  self->pressed = find_at (self, (SsgPoint){ x, y });
  self->is_dragging = FALSE;
  self->drags_vertex =
      self->is_moving
      != ((gtk_event_controller_get_current_event_state (gesture) & GDK_SHIFT_MASK) != 0);
  self->bench.anchor = SSG_NONE;
  self->bench.cursor = self->bench.thread = (SsgPoint){ NAN, NAN };
  if (self->pressed.vertex != SSG_NONE)
    ssg_editor_select (self->editor, self->pressed);
}

static void
drag (SsgEditView *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  SsgPoint pixel = ssg_gesture_get_drag_point (gesture, offset_x, offset_y);

  if (hypot (offset_x, offset_y) > SSG_DRAG_THRESHOLD)
    self->is_dragging = TRUE;
  if (!self->is_dragging || self->navigation.is_pinched)
    return;

  if (self->pressed.vertex == SSG_NONE)
    ssg_navigation_pan (&self->navigation, pixel);
  else if (self->drags_vertex)
    ssg_editor_move (self->editor, snap (self, ssg_navigation_locate (&self->navigation, pixel)));
  else
    {
      self->bench.anchor = self->editor->selection.vertex;
      self->bench.thread = ssg_navigation_locate (&self->navigation, pixel);
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
}

static void
release (SsgEditView *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  SsgPoint pixel = ssg_gesture_get_drag_point (gesture, offset_x, offset_y);
  SsgSelection found = find_at (self, pixel);
  gboolean is_empty = found.vertex == SSG_NONE && found.edge == SSG_NONE;

  if (!ssg_gesture_is_released (gesture) || self->navigation.is_pinched)
    self->bench.anchor = SSG_NONE;
  else if (self->bench.anchor != SSG_NONE || (!self->is_dragging && is_empty && !self->is_moving))
    add (self, found.vertex, ssg_navigation_locate (&self->navigation, pixel));
  else if (!self->is_dragging)
    ssg_editor_select (self->editor, found);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The keyboard: a cursor that walks the grid, and selects what it comes to. */

static SsgPoint
locate (SsgEditView *self, SsgSelection selection)
{
  const SsgDrawing *drawing = get_drawing (self);

  if (selection.edge != SSG_NONE)
    return ssg_curve_at (&drawing->curves[selection.edge], 0.5);
  return drawing
      ->points[selection.vertex != SSG_NONE ? selection.vertex : drawing->board->terminals[0]];
}

static void
place_cursor (SsgEditView *self, SsgPoint point)
{
  self->bench.cursor = self->bench.thread = point;
  ssg_navigation_reveal (&self->navigation, point, 0.05);
}

static void
walk (SsgEditView *self, SsgPoint direction, gboolean carries)
{
  SsgPoint from = ssg_point_round (self->bench.cursor, SSG_GRID_STEPS);
  SsgPoint to = { from.x + direction.x / SSG_GRID_STEPS, from.y + direction.y / SSG_GRID_STEPS };

  place_cursor (self, to);
  if (carries && self->editor->selection.vertex != SSG_NONE)
    ssg_editor_move (self->editor, to);
  else
    ssg_editor_select (self->editor, find (self, to, CURSOR_REACH));
}

/* Goes through the vertices, and then the edges. */
static void
step (SsgEditView *self, int count)
{
  const SsgBoard *board = ssg_editor_get_board (self->editor);
  SsgSelection selection = self->editor->selection;
  guint32 total = board->n_vertices + board->n_edges;
  guint32 place =
      selection.edge != SSG_NONE ? board->n_vertices + selection.edge : selection.vertex;

  place = place != SSG_NONE ? (place + total + count) % total : 0;
  selection = place < board->n_vertices ? (SsgSelection){ place, SSG_NONE }
                                        : (SsgSelection){ SSG_NONE, place - board->n_vertices };
  place_cursor (self, locate (self, selection));
  ssg_editor_select (self->editor, selection);
}

/* On a vertex this starts an edge, or ends one. Elsewhere it adds a vertex. */
static void
activate (SsgEditView *self)
{
  SsgVertex vertex = ssg_drawing_find_vertex (get_drawing (self), self->bench.cursor, CURSOR_REACH);

  if (vertex != SSG_NONE && self->bench.anchor == SSG_NONE)
    self->bench.anchor = vertex;
  else
    add (self, vertex, self->bench.cursor);
  place_cursor (self, self->bench.cursor);
}

/* Drops an edge that is begun. Without one, the key goes on to the window. */
static gboolean
escape (SsgEditView *self)
{
  gboolean was_begun = self->bench.anchor != SSG_NONE;

  self->bench.anchor = SSG_NONE;
  ssg_editor_select (self->editor, SSG_NO_SELECTION);
  return was_begun;
}

static gboolean
key_pressed (SsgEditView *self, guint key, guint code, GdkModifierType modifiers)
{
  SsgPoint direction = ssg_key_get_direction (key);
  gboolean walks = direction.x != 0 || direction.y != 0;

  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return FALSE;
  if (isnan (self->bench.cursor.x) && (walks || ssg_key_activates (key)))
    place_cursor (self, locate (self, self->editor->selection));

  if (walks)
    walk (self, direction, (modifiers & GDK_SHIFT_MASK) != 0);
  else if (ssg_key_activates (key))
    activate (self);
  else if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
    step (self, key == GDK_KEY_Page_Down ? 1 : -1);
  else if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete || key == GDK_KEY_BackSpace)
    ssg_edit_view_try (self, ssg_editor_delete);
  else if (key == GDK_KEY_h)
    ssg_edit_view_try (self, ssg_editor_toggle_terminal);
  else if (key == GDK_KEY_s || key == GDK_KEY_t)
    ssg_editor_make_terminal (self->editor, key == GDK_KEY_t);
  else if (key == GDK_KEY_Escape)
    return escape (self);
  else
    return FALSE;
  return TRUE;
}

gboolean
ssg_edit_view_has_cursor (SsgEditView *self)
{
  return !isnan (self->bench.cursor.x);
}

/* The editor. */

static void
changed (SsgEditView *self)
{
  const SsgBoard *board = ssg_editor_get_board (self->editor);
  SsgSelection selection = self->editor->selection;
  const char *vertex = selection.vertex != SSG_NONE ? board->names[selection.vertex] : _ ("Board");
  g_autofree char *name = selection.edge != SSG_NONE
                              ? ssg_board_describe_edge (board, selection.edge)
                              : ssg_excerpt (vertex);
  gboolean is_terminal =
      selection.vertex != SSG_NONE && ssg_board_is_terminal (board, selection.vertex);
  /* Translators: a vertex's name, and who would win. */
  g_autofree char *text =
      g_strdup_printf (is_terminal ? _ ("Terminal %s. %s") : "%s. %s", name, self->editor->class);

  ssg_widget_set_label (GTK_WIDGET (self), text);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Vertices may have new numbers now. */
static void
edited (SsgEditView *self)
{
  self->bench.anchor = SSG_NONE;
}

static void
arranged (SsgEditView *self)
{
  ssg_navigation_zoom (&self->navigation, 0);
}

static void
refused (SsgEditView *self, const char *cause)
{
  g_signal_emit (self, refused_signal, 0, cause);
}

void
ssg_edit_view_set_editor (SsgEditView *self, SsgEditor *editor)
{
  self->editor = g_object_ref (editor);
  ssg_listen (editor, "changed", changed, self);
  ssg_listen (editor, "edited", edited, self);
  ssg_listen (editor, "arranged", arranged, self);
  ssg_listen (editor, "refused", refused, self);
}

static gboolean *
locate_property (GObject *object, guint id)
{
  return id == PROP_MOVING ? &SSG_EDIT_VIEW (object)->is_moving
                           : &SSG_EDIT_VIEW (object)->bench.has_grid;
}

static void
ssg_edit_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, *locate_property (object, id));
}

static void
ssg_edit_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  *locate_property (object, id) = g_value_get_boolean (value);
  gtk_widget_queue_draw (GTK_WIDGET (object));
}

static void
ssg_edit_view_finalize (GObject *object)
{
  g_clear_object (&SSG_EDIT_VIEW (object)->editor);

  G_OBJECT_CLASS (ssg_edit_view_parent_class)->finalize (object);
}

static void
ssg_edit_view_class_init (SsgEditViewClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ssg_edit_view_get_property;
  object_class->set_property = ssg_edit_view_set_property;
  object_class->finalize = ssg_edit_view_finalize;
  g_object_class_install_property (object_class, PROP_MOVING,
                                   g_param_spec_boolean ("moving", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_SNAPPING,
                                   g_param_spec_boolean ("snapping", NULL, NULL, TRUE, flags));
  refused_signal = ssg_signal_new (klass, "refused", G_TYPE_STRING);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ssg_edit_view_init (SsgEditView *self)
{
  void (*redraw) (gpointer) = (void (*) (gpointer)) gtk_widget_queue_draw;
  gpointer gesture = ssg_gesture_add (self, gtk_gesture_drag_new ());

  self->picture = ssg_picture_add (GTK_WIDGET (self));
  self->bench = (SsgEditorAids){ TRUE, { NAN, NAN }, { NAN, NAN }, SSG_NONE };
  self->navigation = (SsgNavigation){ get_viewport, look_at, redraw, .widget = self };
  ssg_navigation_init (&self->navigation);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  ssg_listen (gesture, "drag-begin", press, self);
  ssg_listen (gesture, "drag-update", drag, self);
  ssg_listen (gesture, "drag-end", release, self);
  ssg_listen (ssg_gesture_add (self, gtk_event_controller_key_new ()), "key-pressed", key_pressed,
              self);
}
