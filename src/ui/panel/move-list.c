/* A row stands for a position: in a plain game the one after so many moves, and in a study a node,
 * in the order of a book. The model only counts the rows: each one reads its text from the game, so
 * that a long game costs no more than the rows in sight. */
#include "ui/panel/move-list.h"

#include "activity/commentary.h"
#include "analysis/wording.h"
#include "base/signals.h"
#include "ui/board/picture.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define ITEM_KEY "ssg-item"
#define LIST_KEY "ssg-list"

#define MAP_WIDTH 38
#define MAP_HEIGHT 24
#define MAP_MARGIN 3
#define MAP_SEGMENTS 8
#define MAX_EDGES_ON_MAP 120

/* Deeper variations are indented no further. */
#define INDENT 12
#define MAX_INDENTS 4

struct _SsgMoveList
{
  AdwBin parent_instance;

  SsgActivity *activity;
  SsgGame *game; /* the activity's, like the reviewer */
  GtkStringList *rows;
  SsgStudy *study; /* that the next two were made from, or NULL */
  GArray *study_rows;
  GArray *line; /* the nodes of the game's present line, by depth */
  const SsgReviewer *reviewer;
  SsgBoardView *board_view; /* the window's */
  gboolean has_names;
  GtkSingleSelection *selection;
  GtkWidget *view;
  gboolean following; /* the game, rather than the user, is moving the selection */
  guint scroll_callback;
};

G_DEFINE_FINAL_TYPE (SsgMoveList, ssg_move_list, ADW_TYPE_BIN)

static guint refreshed_signal;

typedef struct
{
  SsgEdge edge; /* SSG_NONE at the start */
  guint depth;
  SsgSide side;
  SsgStudyRow place;
  gboolean is_in_line, has_note;
} Row;

static guint
count_rows (SsgMoveList *self)
{
  return self->study != NULL ? self->study_rows->len : self->game->record->moves->len + 1;
}

/* Returns FALSE if @box is not in use, or the list has yet to hear of a change. */
static gboolean
read_row (GtkWidget *box, Row *row)
{
  SsgMoveList *self = g_object_get_data (G_OBJECT (box), LIST_KEY);
  const SsgRecord *record = self->game->record;
  guint index = gtk_list_item_get_position (g_object_get_data (G_OBJECT (box), ITEM_KEY));

  if (self->study != record->study || index >= count_rows (self))
    return FALSE;

  *row = (Row){ .edge = SSG_NONE, .depth = index, .is_in_line = TRUE };
  if (self->study != NULL)
    {
      const SsgStudyNode *node;

      row->place = g_array_index (self->study_rows, SsgStudyRow, index);
      node = ssg_study_get (self->study, row->place.node);
      row->edge = node->edge;
      row->depth = node->depth;
      row->has_note = node->note != NULL;
      row->is_in_line = row->depth < MIN (self->line->len, record->moves->len + 1)
                        && ssg_edges_get (self->line, row->depth) == row->place.node;
    }
  else if (index > 0)
    row->edge = ssg_edges_get (record->moves, index - 1);
  row->side = row->depth > 0 ? ssg_record_get_mover (record, row->depth - 1) : SSG_SIDE_NONE;
  return TRUE;
}

static void
trace_on_map (cairo_t *cr, const SsgDrawing *drawing, SsgEdge edge, int width, int height)
{
  SsgBox bounds = drawing->bounds;
  SsgPoint centre = ssg_box_get_centre (bounds);
  double scale = fmin ((width - 2 * MAP_MARGIN) / (bounds.right - bounds.left),
                       (height - 2 * MAP_MARGIN) / (bounds.bottom - bounds.top));
  guint n_segments = drawing->curves[edge].straight ? 1 : MAP_SEGMENTS;

  cairo_new_sub_path (cr);
  for (guint i = 0; i <= n_segments; i++)
    {
      SsgPoint point = ssg_curve_at (&drawing->curves[edge], (double) i / n_segments);

      cairo_line_to (cr, width / 2.0 + (point.x - centre.x) * scale,
                     height / 2.0 + (point.y - centre.y) * scale);
    }
}

/* The row's edge on a faint picture of the board; a large board is only a frame. */
static void
draw_map (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer box)
{
  SsgMoveList *self = g_object_get_data (box, LIST_KEY);
  const SsgDrawing *drawing = self->game->scene->drawing;
  const SsgPalette *palette = ssg_look_get_palette ();
  guint32 n_edges = drawing->board->n_edges;
  Row row;

  if (!read_row (box, &row) || row.edge == SSG_NONE)
    return;

  ssg_colour_use (cr, palette->text, n_edges > MAX_EDGES_ON_MAP ? 0.1 : 0.3);
  if (n_edges > MAX_EDGES_ON_MAP)
    cairo_paint (cr);
  for (SsgEdge e = 0; e < n_edges && n_edges <= MAX_EDGES_ON_MAP; e++)
    trace_on_map (cr, drawing, e, width, height);
  cairo_set_line_width (cr, 0.7);
  cairo_stroke (cr);

  trace_on_map (cr, drawing, row.edge, width, height);
  ssg_colour_use (cr, palette->sides[row.side], 1);
  cairo_set_line_width (cr, 3);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
}

static void
show_move (SsgMoveList *self, GtkLabel *label, const Row *row)
{
  g_autofree char *text =
      row->depth > 0 ? ssg_commentary_edge (self->game->record->board, row->side, row->edge)
                     : g_strdup (C_ ("move list", "Start"));
  g_autofree char *shown = NULL;
  g_autofree char *spoken = NULL;
  const char *words = text;

  if (row->depth > 0 && !self->has_names)
    words = row->side == SSG_SIDE_SHORT ? _ ("Short claims an edge") : _ ("Cut removes an edge");
  shown = g_strconcat (words, row->has_note ? " ¶" : "", NULL);
  gtk_label_set_text (label, shown);

  /* A screen reader knows edges by their names alone. */
  if (row->place.level > 0)
    spoken = g_strdup_printf (_ ("%s, in a variation"), text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken != NULL ? spoken : text, -1);
}

static void
fill_row (GtkWidget *box)
{
  SsgMoveList *self = g_object_get_data (G_OBJECT (box), LIST_KEY);
  const SsgRecord *record = self->game->record;
  GtkWidget *number = gtk_widget_get_first_child (box), *map = gtk_widget_get_last_child (box);
  GtkWidget *words = gtk_widget_get_prev_sibling (map);
  GtkWidget *label = gtk_widget_get_first_child (words),
            *remark = gtk_widget_get_last_child (words);
  const SsgJudgement *mistake = NULL;
  g_autofree char *fault = NULL;
  g_autofree char *digits = NULL;
  Row row;

  if (!read_row (box, &row))
    return;

  if (row.depth > 0 && row.is_in_line)
    mistake = ssg_reviewer_get_mistake (self->reviewer, row.depth - 1);
  digits =
      row.depth > 0 ? g_strdup_printf (row.place.is_fork ? "↳%u" : "%u", row.depth) : g_strdup ("");
  gtk_label_set_text (GTK_LABEL (number), digits);
  show_move (self, GTK_LABEL (label), &row);
  gtk_widget_queue_draw (map);
  fault = mistake != NULL ? ssg_judgement_describe (mistake, record, row.depth - 1) : g_strdup ("");
  gtk_label_set_text (GTK_LABEL (remark), fault);
  gtk_widget_set_visible (remark, mistake != NULL);
  ssg_side_dot_set (gtk_widget_get_next_sibling (number), row.side);
  gtk_widget_set_margin_start (box, INDENT * MIN (row.place.level, MAX_INDENTS));
  gtk_widget_set_opacity (
      box, (row.is_in_line && row.depth <= record->cursor) || mistake != NULL ? 1 : 0.55);
}

static void
pointer_crossed (GtkEventController *motion, GParamSpec *pspec, SsgMoveList *self)
{
  Row row = { .edge = SSG_NONE };

  if (gtk_event_controller_motion_contains_pointer (GTK_EVENT_CONTROLLER_MOTION (motion)))
    read_row (gtk_event_controller_get_widget (motion), &row);
  ssg_board_view_point_at (self->board_view, row.edge);
}

static void
set_up_row (SsgMoveList *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *number = g_object_new (GTK_TYPE_LABEL, "width-chars", 2, "xalign", 1.0f, "css-classes",
                                    (const char *[]){ "dim-label", "numeric", NULL }, NULL);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);
  GtkWidget *map =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", MAP_WIDTH, "content-height", MAP_HEIGHT,
                    "valign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, "accessible-role",
                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  gtk_box_append (GTK_BOX (box), number);
  gtk_box_append (GTK_BOX (box), ssg_side_dot_new ());
  gtk_box_append (GTK_BOX (box), words);
  gtk_box_append (GTK_BOX (box), map);
  gtk_widget_add_css_class (map, "map");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (map), draw_map, box, NULL);
  ssg_look_follow (map);
  gtk_box_append (GTK_BOX (words),
                  g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "xalign", 0.0f,
                                "max-width-chars", 1, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (words),
                  g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                "xalign", 0.0f, "max-width-chars", 1, "css-classes",
                                (const char *[]){ "error", "caption", NULL }, NULL));
  gtk_widget_add_controller (box, motion);
  gtk_list_item_set_child (item, box);

  g_object_set_data (G_OBJECT (box), ITEM_KEY, item);
  g_object_set_data (G_OBJECT (box), LIST_KEY, self);
  g_signal_connect_object (motion, "notify::contains-pointer", G_CALLBACK (pointer_crossed), self,
                           0);
  ssg_listen (self, "refreshed", fill_row, box);
}

static void
bind_row (SsgMoveList *self, GtkListItem *item)
{
  fill_row (gtk_list_item_get_child (item));
}

static void
selected (SsgMoveList *self)
{
  guint index = gtk_single_selection_get_selected (self->selection);

  if (self->following || index >= count_rows (self))
    return;
  if (self->study != NULL)
    ssg_game_go_to_node (self->game, g_array_index (self->study_rows, SsgStudyRow, index).node);
  else
    ssg_game_go_to (self->game, index);
}

/* Waits a frame, so that the list knows its new height. */
static gboolean
scroll_to_cursor (GtkWidget *widget, GdkFrameClock *clock, gpointer waited)
{
  SsgMoveList *self = SSG_MOVE_LIST (widget);

  gtk_widget_activate_action (self->view, "list.scroll-to-item", "u",
                              gtk_single_selection_get_selected (self->selection));
  self->scroll_callback =
      waited != NULL ? 0 : gtk_widget_add_tick_callback (widget, scroll_to_cursor, self, NULL);
  return G_SOURCE_REMOVE;
}

/* Returns the row of the present position. */
static guint
follow_study (SsgMoveList *self)
{
  const SsgRecord *record = self->game->record;
  guint index = 0;
  guint32 node;

  if (self->study != record->study)
    {
      ssg_study_unref (self->study);
      g_clear_pointer (&self->study_rows, g_array_unref);
      self->study = ssg_study_ref (record->study);
      self->study_rows = self->study != NULL ? ssg_study_list_rows (self->study) : NULL;
    }
  if (self->study == NULL)
    return record->cursor;

  node = ssg_study_find (self->study, record->moves, record->moves->len);
  g_array_set_size (self->line, record->moves->len + 1);
  for (; node != SSG_NONE; node = ssg_study_get (self->study, node)->parent)
    g_array_index (self->line, guint32, ssg_study_get (self->study, node)->depth) = node;
  while (g_array_index (self->study_rows, SsgStudyRow, index).node
         != ssg_edges_get (self->line, record->cursor))
    index++;
  return index;
}

static void
position_changed (SsgMoveList *self)
{
  guint present = follow_study (self);
  guint n_old = g_list_model_get_n_items (G_LIST_MODEL (self->rows)), n_new = count_rows (self);
  guint n_kept = MIN (n_old, n_new);
  g_autofree const char **added = g_new0 (const char *, n_new - n_kept + 1);

  for (guint i = 0; i < n_new - n_kept; i++)
    added[i] = "";

  self->following = TRUE;
  gtk_string_list_splice (self->rows, n_kept, n_old - n_kept, added);
  gtk_single_selection_set_selected (self->selection, present);
  self->following = FALSE;
  g_signal_emit (self, refreshed_signal, 0);

  if (self->scroll_callback == 0)
    self->scroll_callback =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_cursor, NULL, NULL);
}

static void
follow_names (SsgMoveList *self)
{
  SsgViewport viewport =
      ssg_board_view_get_navigation (self->board_view)->get_viewport (self->board_view);
  gboolean has_names = viewport.show_names || viewport.names_vertices;

  if (has_names != self->has_names)
    {
      self->has_names = has_names;
      g_signal_emit (self, refreshed_signal, 0);
    }
}

static void
changed (SsgMoveList *self, SsgNews news)
{
  if (news & (SSG_NEWS_POSITION | SSG_NEWS_STUDY))
    position_changed (self);
  else if (news & SSG_NEWS_REVIEW)
    g_signal_emit (self, refreshed_signal, 0);
  follow_names (self);
}

void
ssg_move_list_set_activity (SsgMoveList *self, SsgActivity *activity, SsgBoardView *board_view)
{
  self->activity = g_object_ref (activity);
  self->game = activity->game;
  self->reviewer = activity->review;
  self->board_view = board_view;
  ssg_listen (activity, "changed", changed, self);
  ssg_listen (board_view, "notify::show-names", follow_names, self);
  changed (self, SSG_NEWS_POSITION);
}

static void
ssg_move_list_finalize (GObject *object)
{
  ssg_study_unref (SSG_MOVE_LIST (object)->study);
  g_clear_pointer (&SSG_MOVE_LIST (object)->study_rows, g_array_unref);
  g_array_unref (SSG_MOVE_LIST (object)->line);
  g_clear_object (&SSG_MOVE_LIST (object)->activity);

  G_OBJECT_CLASS (ssg_move_list_parent_class)->finalize (object);
}

static void
ssg_move_list_class_init (SsgMoveListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_move_list_finalize;
  refreshed_signal = ssg_signal_new (klass, "refreshed", G_TYPE_NONE);
}

/* It shows only while its action can be used. */
static void
add_button (GtkBox *row, const char *label, const char *action)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, "hexpand", TRUE,
                    "focus-on-click", FALSE, "margin-bottom", 6, NULL);

  g_object_bind_property (button, "sensitive", button, "visible", G_BINDING_SYNC_CREATE);
  gtk_box_append (row, button);
}

static void
ssg_move_list_init (SsgMoveList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *buttons =
      g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-start", 12, "margin-end", 12, NULL);
  GtkBox *more_buttons = g_object_new (GTK_TYPE_BOX, "margin-start", 12, "margin-end", 12, NULL);

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_row), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_row), self);

  self->line = ssg_edges_new ();
  self->rows = gtk_string_list_new (NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->rows));
  g_signal_connect_swapped (self->selection, "selection-changed", G_CALLBACK (selected), self);

  self->view = gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), factory);
  gtk_widget_add_css_class (self->view, "navigation-sidebar");
  gtk_widget_add_css_class (self->view, "move-list");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Moves"), -1);
  add_button (buttons, _ ("Make Main Line"), "win.make-main-line");
  add_button (buttons, _ ("Delete"), "win.delete-variation");
  add_button (more_buttons, _ ("Keep as Variation"), "win.keep-line");
  gtk_box_append (box, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "vexpand", TRUE, "child", self->view, NULL));
  gtk_box_append (box, GTK_WIDGET (buttons));
  gtk_box_append (box, GTK_WIDGET (more_buttons));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}

/* The lines that other moves have replaced. */

static GtkWidget *
line_button_new (const SsgRecord *record, const GArray *line, guint index)
{
  guint fork = MIN (ssg_edges_count_common (line, record->moves), line->len - 1);
  g_autofree char *edge = ssg_board_describe_edge (record->board, ssg_edges_get (line, fork));
  /* Translators: a button. The old line's first other move: its number, and its edge. */
  g_autofree char *text = g_strdup_printf (_ ("Back to the Line with %u. %s"), fork + 1, edge);
  GtkWidget *button = g_object_new (
      GTK_TYPE_BUTTON, "child",
      g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
      "focus-on-click", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.line");
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);
}

/* The lines that are kept are in the list of moves. */
static void
fill_lines (GtkFlowBox *box, SsgGame *game)
{
  const SsgMoveTree *tree = game->tree;
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_flow_box_remove (box, child);
  for (guint i = 0; i < tree->replaced->len; i++)
    {
      guint32 end = ssg_edges_get (tree->replaced, i);
      g_autoptr (GArray) line = ssg_study_get_moves (tree->moves, end);

      if (ssg_study_get (tree->moves, end)->is_loose)
        gtk_flow_box_append (box, line_button_new (game->record, line, i));
    }
  gtk_widget_set_visible (GTK_WIDGET (box), gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL);
}

static void
follow_lines (GtkFlowBox *box, SsgNews news, SsgActivity *activity)
{
  if (news & (SSG_NEWS_POSITION | SSG_NEWS_STUDY))
    fill_lines (box, activity->game);
}

void
ssg_move_list_show_replaced (GtkFlowBox *box, SsgActivity *activity)
{
  gtk_flow_box_set_selection_mode (box, GTK_SELECTION_NONE);
  ssg_listen (activity, "changed", follow_lines, box);
  fill_lines (box, activity->game);
}
