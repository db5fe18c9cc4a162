/* A row has a move of each side, the first mover's on the left. A cell stands for a position: in a
 * plain game the one after so many moves, and in a study a node, in the order of a book. The model
 * only counts the rows: each one reads its text from the game, so that a long game costs no more
 * than the rows in sight. */
#include "ui/panel/move-list.h"

#include "activity/commentary.h"
#include "base/signals.h"
#include "ui/board/picture.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define EDGE_KEY "ssg-edge"
#define ITEM_KEY "ssg-item"
#define LIST_KEY "ssg-list"

#define STROKE_SIZE 16

/* Deeper variations are indented no further. */
#define INDENT 8
#define MAX_INDENTS 3

struct _SsgMoveList
{
  AdwBin parent_instance;

  SsgActivity *activity;
  SsgGame *game; /* the activity's */
  GtkStringList *rows;
  SsgStudy *study; /* that the next two were made from, or NULL */
  GArray *study_rows;
  GArray *line;             /* the nodes of the game's present line, by depth */
  SsgBoardView *board_view; /* the window's */
  SsgViewport look;         /* how that shows the board, at a scale of 1 */
  GtkSingleSelection *selection;
  GtkWidget *view, *keep_button;
  guint column;       /* in which Up and Down move */
  gboolean following; /* the game, rather than the user, is moving the selection */
  guint scroll_callback;
};

G_DEFINE_FINAL_TYPE (SsgMoveList, ssg_move_list, ADW_TYPE_BIN)

static guint refreshed_signal;

typedef struct
{
  guint32 cells[2]; /* SSG_NONE for a blank. The start has a row of its own */
  guint16 level, is_fork;
} Row;

typedef struct
{
  SsgEdge edge; /* SSG_NONE at the start, and in a blank */
  guint depth;
  SsgSide side;
  gboolean is_in_line, is_present, is_mistake, has_note;
} Cell;

static guint
count_rows (SsgMoveList *self)
{
  return self->study != NULL ? self->study_rows->len : (self->game->record->moves->len + 3) / 2;
}

static Row
get_row (SsgMoveList *self, guint index)
{
  gboolean is_full = index > 0 && 2 * index <= self->game->record->moves->len;

  if (self->study != NULL)
    return g_array_index (self->study_rows, Row, index);
  return (Row){ .cells = { index > 0 ? 2 * index - 1 : 0, is_full ? 2 * index : SSG_NONE } };
}

static guint
get_index (GtkWidget *box)
{
  return gtk_list_item_get_position (g_object_get_data (G_OBJECT (box), ITEM_KEY));
}

/* Returns FALSE if @box is not in use, or the list has yet to hear of a change. */
static gboolean
read_row (SsgMoveList *self, GtkWidget *box, Row *row)
{
  guint index = get_index (box);

  if (self->study != self->game->record->study || index >= count_rows (self))
    return FALSE;
  *row = get_row (self, index);
  return TRUE;
}

static Cell
get_cell (SsgMoveList *self, guint32 place)
{
  const SsgRecord *record = self->game->record;
  Cell cell = { SSG_NONE, place, SSG_SIDE_NONE, .is_in_line = place != SSG_NONE };

  if (place == SSG_NONE)
    return cell;

  if (self->study != NULL)
    {
      const SsgStudyNode *node = ssg_study_get (self->study, place);

      cell.edge = node->edge;
      cell.depth = node->depth;
      cell.has_note = node->note != NULL;
      cell.is_in_line = cell.depth < MIN (self->line->len, record->moves->len + 1)
                        && ssg_edges_get (self->line, cell.depth) == place;
    }
  else if (place > 0)
    cell.edge = ssg_edges_get (record->moves, place - 1);
  cell.is_present = cell.is_in_line && cell.depth == record->cursor;
  if (cell.depth > 0)
    {
      cell.side = ssg_record_get_mover (record, cell.depth - 1);
      cell.is_mistake =
          cell.is_in_line && ssg_reviewer_get_mistake (self->activity->review, cell.depth - 1);
    }
  return cell;
}

/* A row's children are its number, and then the widgets of its cells. */
static guint
get_column (GtkWidget *widget)
{
  return gtk_widget_get_next_sibling (widget) == NULL;
}

/* What the @widget of a cell stands for, or SSG_NONE. */
static guint32
read_place (SsgMoveList *self, GtkWidget *widget)
{
  Row row;

  return read_row (self, gtk_widget_get_parent (widget), &row) ? row.cells[get_column (widget)]
                                                               : SSG_NONE;
}

/* What a player can read of an edge. */

/* From one point of the drawing to another, as the board is seen. */
static SsgPoint
get_way (SsgMoveList *self, SsgPoint from, SsgPoint to)
{
  from = ssg_viewport_to_screen (&self->look, from);
  to = ssg_viewport_to_screen (&self->look, to);
  return (SsgPoint){ to.x - from.x, to.y - from.y };
}

/* In which third of a span an @offset from its middle lies. */
static guint
find_third (double offset, double span)
{
  if (fabs (offset) <= fabs (span) / 6)
    return 1;
  return offset < 0 ? 0 : 2;
}

/* Its name, if the board shows that. Otherwise the name would mean nothing, so where it lies. */
static char *
describe_edge (SsgMoveList *self, SsgEdge edge)
{
  static const char *const places[3][3] = {
    { NC_ ("place", "top left"), NC_ ("place", "top"), NC_ ("place", "top right") },
    { NC_ ("place", "left"), NC_ ("place", "middle"), NC_ ("place", "right") },
    { NC_ ("place", "bottom left"), NC_ ("place", "bottom"), NC_ ("place", "bottom right") },
  };
  const SsgDrawing *drawing = self->game->scene->drawing;
  const SsgBoard *board = self->game->record->board;
  SsgBox bounds = drawing->bounds;
  SsgPoint span, offset;

  if (self->look.names_vertices || ssg_board_get_label (board, edge) != NULL)
    return ssg_board_describe_edge (board, edge);

  span = get_way (self, (SsgPoint){ bounds.left, bounds.top },
                  (SsgPoint){ bounds.right, bounds.bottom });
  offset = get_way (self, ssg_box_get_centre (bounds), ssg_curve_at (&drawing->curves[edge], 0.5));
  return g_strdup (g_dpgettext2 (
      NULL, "place", places[find_third (offset.y, span.y)][find_third (offset.x, span.x)]));
}

/* The edge in small, at its own slant: whole if it was claimed, and two stubs if it was cut. */
static void
draw_stroke (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SsgMoveList *self = data;
  Cell cell = get_cell (self, read_place (self, gtk_widget_get_parent (GTK_WIDGET (area))));
  const double reach = STROKE_SIZE / 2.0 - 1.5;
  const SsgCurve *curve;
  SsgPoint way;

  if (cell.edge == SSG_NONE)
    return;

  curve = &self->game->scene->drawing->curves[cell.edge];
  way = get_way (self, ssg_curve_at (curve, 0.25), ssg_curve_at (curve, 0.75));
  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_rotate (cr, atan2 (way.y, way.x));
  for (int end = -1; end <= 1; end += 2)
    {
      cairo_move_to (cr, end * reach, 0);
      cairo_line_to (cr, cell.side == SSG_SIDE_CUT ? end * reach / 2 : 0, 0);
    }
  ssg_colour_use (cr, ssg_look_get_palette ()->sides[cell.side], 1);
  cairo_set_line_width (cr, 3);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
}

/* The rows. */

/* A screen reader knows edges by their names alone. */
static char *
speak_cell (SsgMoveList *self, const Row *row, const Cell *cell)
{
  g_autofree char *move = NULL;
  GString *text = g_string_new (C_ ("move list", "Start"));

  if (cell->depth > 0)
    {
      move = ssg_commentary_edge (self->game->record->board, cell->side, cell->edge);
      g_string_printf (text, row->level > 0 ? _ ("Move %u, in a variation: %s") : _ ("Move %u: %s"),
                       cell->depth, move);
    }
  if (cell->is_mistake)
    g_string_append_printf (text, ", %s", _ ("a mistake"));
  if (cell->has_note)
    g_string_append_printf (text, ", %s", _ ("with a note"));
  return g_string_free (text, FALSE);
}

/* Unlike setting all its classes, this costs nothing where nothing changes. */
static void
set_class (GtkWidget *widget, const char *name, gboolean has_it)
{
  if (has_it)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

static void
fill_cell (SsgMoveList *self, GtkWidget *widget, const Cell *cell)
{
  GtkWidget *stroke = gtk_widget_get_first_child (widget);
  g_autofree char *marks =
      g_strconcat (cell->is_mistake ? "?" : "", cell->has_note ? "¶" : "", NULL);
  g_autofree char *edge = cell->edge != SSG_NONE ? describe_edge (self, cell->edge) : NULL;
  gboolean is_played = cell->is_in_line && cell->depth <= self->game->record->cursor;

  set_class (widget, "present", cell->is_present);
  set_class (widget, "error", cell->is_mistake);
  set_class (widget, "dim-label", !is_played && !cell->is_mistake);
  gtk_widget_set_child_visible (widget, cell->depth != SSG_NONE);
  gtk_widget_queue_draw (stroke);
  ssg_label_show (GTK_LABEL (gtk_widget_get_next_sibling (stroke)),
                  cell->depth == 0 ? C_ ("move list", "Start") : edge);
  ssg_label_show (GTK_LABEL (gtk_widget_get_last_child (widget)), *marks != '\0' ? marks : NULL);
}

/* A row is named for both its moves, or for the present one alone. So a step within it is heard. */
static void
fill_row (GtkWidget *box)
{
  SsgMoveList *self = g_object_get_data (G_OBJECT (box), LIST_KEY);
  GtkWidget *number = gtk_widget_get_first_child (box), *widget = number;
  g_autoptr (GString) name = g_string_new (NULL);
  gboolean is_present = FALSE;
  char digits[16] = "";
  Row row;

  if (!read_row (self, box, &row))
    return;

  for (guint column = 0; column < 2; column++)
    {
      Cell cell = get_cell (self, row.cells[column]);
      g_autofree char *spoken = NULL;

      widget = gtk_widget_get_next_sibling (widget);
      fill_cell (self, widget, &cell);
      if (row.cells[column] == SSG_NONE || is_present)
        continue;

      if (*digits == '\0' && cell.depth > 0)
        g_snprintf (digits, sizeof digits, row.is_fork ? "↳%u" : "%u", cell.depth);
      is_present = cell.is_present;
      if (is_present)
        g_string_truncate (name, 0);
      spoken = speak_cell (self, &row, &cell);
      g_string_append_printf (name, "%s%s", name->len > 0 ? ". " : "", spoken);
    }
  gtk_label_set_text (GTK_LABEL (number), digits);
  gtk_widget_set_margin_start (box, INDENT * MIN (row.level, MAX_INDENTS));
  set_class (box, "variation", row.level > 0);

  /* GtkListItem can name its widget only from GTK 4.12 on. */
  ssg_widget_set_label (gtk_widget_get_parent (box), name->str);
}

static void
go_to (SsgMoveList *self, guint32 place)
{
  if (self->study != NULL)
    ssg_game_go_to_node (self->game, place);
  else
    ssg_game_go_to (self->game, place);
}

static gboolean
has_pointer (GtkEventController *motion)
{
  return gtk_event_controller_motion_contains_pointer (GTK_EVENT_CONTROLLER_MOTION (motion));
}

static void
cell_crossed (SsgMoveList *self, GParamSpec *pspec, GtkEventController *motion)
{
  guint32 place = read_place (self, gtk_event_controller_get_widget (motion));

  ssg_board_view_point_at (self->board_view,
                           has_pointer (motion) ? get_cell (self, place).edge : SSG_NONE);
}

static void
cell_clicked (SsgMoveList *self, int n_presses, double x, double y, GtkEventController *click)
{
  guint32 place = read_place (self, gtk_event_controller_get_widget (click));

  if (place != SSG_NONE)
    go_to (self, place);
}

static GtkWidget *
cell_new (SsgMoveList *self)
{
  GtkWidget *cell = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 5);
  GtkWidget *stroke = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", STROKE_SIZE,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  /* With no natural width of their own, the two cells are equally wide. */
  gtk_widget_set_size_request (cell, 80, -1);
  gtk_widget_set_hexpand (cell, TRUE);
  gtk_widget_add_css_class (cell, "move");
  gtk_box_append (GTK_BOX (cell), stroke);
  gtk_box_append (GTK_BOX (cell),
                  g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "xalign", 0.0f,
                                "max-width-chars", 1, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (cell), g_object_new (GTK_TYPE_LABEL, "css-classes",
                                                (const char *[]){ "heading", NULL }, NULL));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (stroke), draw_stroke, self, NULL);
  ssg_look_follow (stroke);
  ssg_listen (ssg_gesture_add (cell, gtk_event_controller_motion_new ()),
              "notify::contains-pointer", cell_crossed, self);
  ssg_listen (ssg_gesture_add (cell, gtk_gesture_click_new ()), "released", cell_clicked, self);
  return cell;
}

static void
set_up_row (SsgMoveList *self, GtkListItem *item)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3));

  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "width-chars", 3, "css-classes",
                                     (const char *[]){ "dim-label", "numeric", NULL }, NULL));
  gtk_box_append (box, cell_new (self));
  gtk_box_append (box, cell_new (self));
  gtk_list_item_set_child (item, GTK_WIDGET (box));

  g_object_set_data (G_OBJECT (box), ITEM_KEY, item);
  g_object_set_data (G_OBJECT (box), LIST_KEY, self);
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
  Row row;

  if (self->following || index >= count_rows (self))
    return;

  row = get_row (self, index);
  go_to (self, row.cells[row.cells[self->column] != SSG_NONE ? self->column : !self->column]);
}

/* Left and Right go along the line. */
static gboolean
key_pressed (SsgMoveList *self, guint key, guint code, GdkModifierType modifiers)
{
  int step = (int) ssg_key_get_direction (key).x;

  if (step == 0 || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;

  if (gtk_widget_get_direction (self->view) == GTK_TEXT_DIR_RTL)
    step = -step;
  ssg_game_go_to (self->game, MAX ((int) self->game->record->cursor + step, 0));
  return TRUE;
}

/* Following the game. */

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

/* A reply shares the row of its move, unless a variation comes between them. */
static GArray *
pair_moves (const SsgStudy *study)
{
  g_autoptr (GArray) book = ssg_study_list_rows (study);
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));

  for (guint i = 0; i < book->len; i++)
    {
      const SsgStudyRow *move = &g_array_index (book, SsgStudyRow, i);
      const SsgStudyNode *node = ssg_study_get (study, move->node);
      guint column = node->depth > 0 && node->depth % 2 == 0;

      if (column == 0 || move->is_fork || move[-1].node != node->parent)
        g_array_append_vals (rows, &(Row){ { SSG_NONE, SSG_NONE }, move->level, move->is_fork }, 1);
      g_array_index (rows, Row, rows->len - 1).cells[column] = move->node;
    }
  return rows;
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
      self->study_rows = self->study != NULL ? pair_moves (self->study) : NULL;
    }
  self->column = record->cursor > 0 && record->cursor % 2 == 0;
  if (self->study == NULL)
    return (record->cursor + 1) / 2;

  node = ssg_study_find (self->study, record->moves, record->moves->len);
  g_array_set_size (self->line, record->moves->len + 1);
  for (; node != SSG_NONE; node = ssg_study_get (self->study, node)->parent)
    g_array_index (self->line, guint32, ssg_study_get (self->study, node)->depth) = node;
  while (get_row (self, index).cells[self->column] != ssg_edges_get (self->line, record->cursor))
    index++;
  return index;
}

/* Up and Down go on from the row that has the focus, and that row is spoken. */
static void
focus_row (SsgMoveList *self, guint index)
{
  for (GtkWidget *row = gtk_widget_get_first_child (self->view); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_get_first_child (row) != NULL
        && get_index (gtk_widget_get_first_child (row)) == index)
      {
        gtk_widget_grab_focus (row);
        return;
      }
}

static void
position_changed (SsgMoveList *self)
{
  gboolean has_focus = gtk_widget_get_focus_child (self->view) != NULL;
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
  if (has_focus)
    focus_row (self, present);

  if (self->scroll_callback == 0)
    self->scroll_callback =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_cursor, NULL, NULL);
}

/* Returns whether the edges are now to be described in another way. */
static gboolean
take_look (SsgMoveList *self)
{
  SsgViewport seen =
      ssg_board_view_get_navigation (self->board_view)->get_viewport (self->board_view);
  SsgViewport look = { .scale = 1,
                       .is_turned = seen.is_turned,
                       .names_vertices = seen.show_names || seen.names_vertices };
  gboolean differs =
      look.names_vertices != self->look.names_vertices || look.is_turned != self->look.is_turned;

  self->look = look;
  return differs;
}

static void
follow_look (SsgMoveList *self)
{
  if (take_look (self))
    g_signal_emit (self, refreshed_signal, 0);
}

static gboolean
follow_turn (GtkWidget *board_view, GdkFrameClock *clock, gpointer self)
{
  follow_look (self);
  return G_SOURCE_REMOVE;
}

/* The board turns in the middle of a layout, when no text may change. */
static void
board_resized (SsgMoveList *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self->board_view), follow_turn, self, NULL);
}

/* A hint's line is offered for keeping only to those who are at work on a study. */
static void
changed (SsgMoveList *self, SsgNews news)
{
  const SsgPresentation *shown = &self->activity->shown;
  gboolean looks_different = take_look (self);

  if (news & (SSG_NEWS_POSITION | SSG_NEWS_STUDY))
    position_changed (self);
  else if (news & SSG_NEWS_REVIEW || looks_different)
    g_signal_emit (self, refreshed_signal, 0);
  gtk_widget_set_visible (self->keep_button,
                          shown->is_enabled[SSG_COMMAND_KEEP_LINE]
                              && (shown->mode == SSG_MODE_REFUTATION || self->study != NULL));
}

void
ssg_move_list_set_activity (SsgMoveList *self, SsgActivity *activity, SsgBoardView *board_view)
{
  self->activity = g_object_ref (activity);
  self->game = activity->game;
  self->board_view = board_view;
  ssg_listen (activity, "changed", changed, self);
  ssg_listen (board_view, "notify::show-names", follow_look, self);
  ssg_listen (board_view, "resize", board_resized, self);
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

static GtkWidget *
button_new (const char *label, const char *action)
{
  return g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, "hexpand", TRUE,
                       "focus-on-click", FALSE, "margin-bottom", 6, NULL);
}

/* It shows only while its action can be used. */
static void
add_button (GtkBox *row, const char *label, const char *action)
{
  GtkWidget *button = button_new (label, action);

  g_object_bind_property (button, "sensitive", button, "visible", G_BINDING_SYNC_CREATE);
  gtk_box_append (row, button);
}

static void
ssg_move_list_init (SsgMoveList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *buttons =
      g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-start", 12, "margin-end", 12, NULL);

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_row), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_row), self);

  self->line = ssg_edges_new ();
  self->rows = gtk_string_list_new (NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->rows));
  g_signal_connect_swapped (self->selection, "selection-changed", G_CALLBACK (selected), self);

  self->view = gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), factory);
  gtk_widget_add_css_class (self->view, "move-list");
  ssg_widget_set_label (self->view, _ ("Moves"));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  ssg_listen (ssg_gesture_add (self->view, keys), "key-pressed", key_pressed, self);

  add_button (buttons, _ ("Make Main Line"), "win.make-main-line");
  add_button (buttons, _ ("Delete"), "win.delete-variation");
  self->keep_button = button_new (_ ("Keep as Variation"), "win.keep-line");
  g_object_set (self->keep_button, "margin-start", 12, "margin-end", 12, NULL);
  gtk_box_append (box, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "vexpand", TRUE, "child", self->view, NULL));
  gtk_box_append (box, GTK_WIDGET (buttons));
  gtk_box_append (box, self->keep_button);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}

/* The lines that other moves have replaced. */

static void
line_crossed (SsgMoveList *self, GParamSpec *pspec, GtkEventController *motion)
{
  SsgEdge edge = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (motion), EDGE_KEY));

  ssg_board_view_point_at (self->board_view, has_pointer (motion) ? edge : SSG_NONE);
}

/* Takes ownership of @edge. */
static char *
describe_line (guint fork, char *edge)
{
  g_autofree char *words = edge;

  /* Translators: a button. The old line's first other move: its number, and its edge or place. */
  return g_strdup_printf (_ ("Back to the Line with %u. %s"), fork + 1, words);
}

static GtkWidget *
line_button_new (SsgMoveList *self, const GArray *line, guint index)
{
  const SsgRecord *record = self->game->record;
  guint fork = MIN (ssg_edges_count_common (line, record->moves), line->len - 1);
  SsgEdge edge = ssg_edges_get (line, fork);
  g_autofree char *text = describe_line (fork, describe_edge (self, edge));
  g_autofree char *name = describe_line (fork, ssg_board_describe_edge (record->board, edge));
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "focus-on-click", FALSE,
                                    "has-frame", FALSE, NULL);
  gpointer motion = ssg_gesture_add (button, gtk_event_controller_motion_new ());

  ssg_label_show (label, text);
  ssg_widget_set_label (button, name);
  g_object_set_data (motion, EDGE_KEY, GUINT_TO_POINTER (edge));
  ssg_listen (motion, "notify::contains-pointer", line_crossed, self);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.line");
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);
}

/* The lines that are kept are in the list of moves. */
static void
fill_lines (GtkFlowBox *box, SsgMoveList *self)
{
  const SsgMoveTree *tree = self->game->tree;

  ssg_box_clear (box);
  for (guint i = 0; i < tree->replaced->len; i++)
    {
      guint32 end = ssg_edges_get (tree->replaced, i);
      g_autoptr (GArray) line = ssg_study_get_moves (tree->moves, end);

      if (ssg_study_get (tree->moves, end)->is_loose)
        gtk_flow_box_append (box, line_button_new (self, line, i));
    }
  gtk_widget_set_visible (GTK_WIDGET (box), gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL);
}

void
ssg_move_list_show_replaced (SsgMoveList *self, GtkFlowBox *box)
{
  gtk_flow_box_set_selection_mode (box, GTK_SELECTION_NONE);
  ssg_listen (self, "refreshed", fill_lines, box);
  fill_lines (box, self);
}
