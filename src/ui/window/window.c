#include "config.h"

#include "ui/window/window.h"

#include "base/signals.h"
#include "formats/files.h"
#include "ui/editor/edit-page.h"
#include "ui/learn/learn-page.h"
#include "ui/panel/legend.h"
#include "ui/panel/side-panel.h"
#include "ui/sounds.h"
#include "ui/voice.h"
#include "ui/widgets.h"
#include "ui/window/focus.h"
#include "ui/window/import-bar.h"
#include "ui/window/note-strip.h"
#include "ui/window/recent.h"
#include "ui/window/scoreboard.h"
#include "ui/window/sizing.h"
#include "ui/window/status-bar.h"

#include <glib/gi18n.h>

/* The side panel is sure to fold below this. */
#define NARROW_WIDTH 700

/* The default game stays hidden for so long while the wanted one loads. */
#define HIDDEN_MILLISECONDS 400

/* The width of a toast besides its text. */
#define TOAST_TRIM 100

struct _SsgWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *pages;
  AdwWindowTitle *window_title;
  GtkWidget *header, *new_button, *undo_button, *redo_button, *panel_button, *leave_button,
      *lines_strip, *learn_button, *pencil_button, *tools;
  GtkMenuButton *menu_button;
  GMenu *recent_menu; /* NULL until the main menu first opens */
  AdwFlap *flap;
  SsgBoardView *board_view;
  SsgScoreboard *scoreboard;
  SsgStatusBar *status_bar;
  SsgSidePanel *side_panel;
  AdwBin *header_place;
  SsgNoteStrip *note_strip;
  SsgEditPage *edit_page;   /* NULL unless a board is being edited */
  SsgLearnPage *learn_page; /* NULL unless it shows */

  SsgController *controller;
  SsgDocument *document; /* the controller's */
  gboolean is_presenting, is_narrow;
  gboolean hides_panel, had_panel; /* for the full screen or an exercise; and before that */
  guint reveal_timer, arrange_callback;
};

G_DEFINE_FINAL_TYPE (SsgWindow, ssg_window, ADW_TYPE_APPLICATION_WINDOW)

SsgController *
ssg_window_get_controller (SsgWindow *self)
{
  return self->controller;
}

SsgDocument *
ssg_window_get_document (SsgWindow *self)
{
  return self->document;
}

static AdwToastOverlay *
get_toasts (SsgWindow *self)
{
  if (self->learn_page != NULL)
    return ssg_learn_page_get_toasts (self->learn_page);
  return self->edit_page != NULL ? ssg_edit_page_get_toasts (self->edit_page)
                                 : ssg_status_bar_get_toasts (self->status_bar);
}

AdwToast *
ssg_window_toast_for (SsgWindow *self, const char *text, guint seconds)
{
  AdwToastOverlay *overlay = get_toasts (self);

  /* A label of our own takes no markup, and wraps. A toast gives it its natural size. It is as wide
   * as may be, so as to take few lines. */
  int n_characters = CLAMP ((gtk_widget_get_width (GTK_WIDGET (overlay)) - TOAST_TRIM) / 9, 24, 80);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "max-width-chars", n_characters, "margin-top", 6, "margin-bottom", 6, NULL);
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "custom-title", label, "timeout", seconds, NULL);

  adw_toast_overlay_add_toast (overlay, toast);
  ssg_voice_say (self, text);
  return toast;
}

AdwToast *
ssg_window_toast (SsgWindow *self, const char *text)
{
  return ssg_window_toast_for (self, text, 5);
}

SsgNavigation *
ssg_window_get_navigation (SsgWindow *self)
{
  if (self->edit_page != NULL)
    return ssg_edit_view_get_navigation (ssg_edit_page_get_view (self->edit_page));
  return ssg_board_view_get_navigation (self->board_view);
}

void
ssg_window_show_moves (SsgWindow *self)
{
  gtk_stack_set_visible_child_name (ssg_side_panel_get_stack (self->side_panel), "game");
  if (!adw_flap_get_folded (self->flap))
    adw_flap_set_reveal_flap (self->flap, TRUE);
}

void
ssg_window_edit_note (SsgWindow *self)
{
  gtk_stack_set_visible_child_name (ssg_side_panel_get_stack (self->side_panel), "game");
  adw_flap_set_reveal_flap (self->flap, TRUE);
  ssg_note_field_edit (ssg_side_panel_get_note_field (self->side_panel));
}

static void
leave_note (SsgWindow *self)
{
  if (adw_flap_get_folded (self->flap) || self->hides_panel)
    adw_flap_set_reveal_flap (self->flap, FALSE);
  ssg_window_focus_board (self);
}

static gboolean
escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  SsgWindow *self = SSG_WINDOW (gtk_widget_get_root (widget));

  if (self->edit_page != NULL)
    ssg_controller_stop_editing (self->controller);
  else if (self->learn_page != NULL)
    ssg_window_set_learning (self, FALSE);
  else if (ssg_note_field_is_editing (ssg_side_panel_get_note_field (self->side_panel)))
    leave_note (self);
  else if (self->document->activity->shown.is_enabled[SSG_COMMAND_STOP_PAINTING])
    gtk_widget_activate_action (widget, "win.stop-painting", NULL);
  else if (self->document->activity->shown.mode == SSG_MODE_REFUTATION)
    gtk_widget_activate_action (widget, "win.go-back", NULL);
  else if (self->document->activity->shown.mode == SSG_MODE_RETRY)
    gtk_widget_activate_action (widget, "win.close-task", NULL);
  else if (self->is_presenting)
    ssg_window_toggle_presenting (self);
  else
    return FALSE;
  return TRUE;
}

/* The window must have let go of @page: a change of focus can change the document, which would
 * lead here again. */
static void
leave_page (SsgWindow *self, gpointer page)
{
  gtk_stack_set_visible_child_name (self->pages, "play");
  ssg_window_focus_board (self);
  gtk_stack_remove (self->pages, page);
}

gboolean
ssg_window_is_learning (SsgWindow *self)
{
  return self->learn_page != NULL;
}

void
ssg_window_set_learning (SsgWindow *self, gboolean is_learning)
{
  if (is_learning == ssg_window_is_learning (self))
    return;

  if (is_learning)
    {
      self->learn_page = ssg_learn_page_new (self->document);
      gtk_stack_add_child (self->pages, GTK_WIDGET (self->learn_page));
      gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->learn_page));
    }
  else
    leave_page (self, g_steal_pointer (&self->learn_page));
  ssg_game_set_hidden (self->document->game, is_learning || self->edit_page != NULL);
}

void
ssg_window_focus_board (SsgWindow *self)
{
  gtk_window_set_focus (GTK_WINDOW (self), ssg_window_get_navigation (self)->widget);
}

static gboolean
is_calm (SsgWindow *self)
{
  return self->document->activity->shown.heading != NULL;
}

/* The panel goes away for a while, though a person may still open it. */
static void
make_room (SsgWindow *self)
{
  gboolean hides = self->is_presenting || is_calm (self);

  if (hides == self->hides_panel)
    return;

  self->hides_panel = hides;
  if (hides)
    self->had_panel = adw_flap_get_reveal_flap (self->flap) || adw_flap_get_folded (self->flap);
  adw_flap_set_locked (self->flap, hides);
  adw_flap_set_reveal_flap (self->flap,
                            !hides && self->had_panel && !adw_flap_get_folded (self->flap));
}

void
ssg_window_toggle_presenting (SsgWindow *self)
{
  gboolean is_presenting = !self->is_presenting;

  self->is_presenting = is_presenting;
  if (is_presenting)
    gtk_widget_add_css_class (adw_flap_get_content (self->flap), "presenting");
  else
    gtk_widget_remove_css_class (adw_flap_get_content (self->flap), "presenting");
  make_room (self);
  gtk_widget_set_visible (GTK_WIDGET (self->header_place), !is_presenting);
  gtk_widget_set_visible (self->leave_button, is_presenting);
  gtk_widget_set_visible (self->lines_strip, is_presenting);
  ssg_board_view_set_bold (self->board_view, is_presenting);
  g_object_set (self, "fullscreened", is_presenting, NULL);
  ssg_window_focus_board (self);
}

/* The desktop has its own ways out of a full screen. */
static void
fullscreen_changed (SsgWindow *self)
{
  if (self->is_presenting && !gtk_window_is_fullscreen (GTK_WINDOW (self)))
    ssg_window_toggle_presenting (self);
}

/* The editor has no use for the clipboard, outside its text fields. */
static gboolean
use_clipboard (GtkWidget *widget, GVariant *action, gpointer data)
{
  SsgWindow *self = SSG_WINDOW (widget);

  if (self->edit_page == NULL)
    return gtk_widget_activate_action (widget, g_variant_get_string (action, NULL), NULL);
  ssg_window_toast (self, _ ("Leave the editor to copy or paste a game"));
  return TRUE;
}

void
ssg_window_remember_look (SsgWindow *self)
{
  GSettings *settings = self->document->settings;
  gboolean has_panel = self->hides_panel ? self->had_panel : adw_flap_get_reveal_flap (self->flap);
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (settings, "window-width", CLAMP (width, 360, G_MAXINT16));
  g_settings_set_int (settings, "window-height", CLAMP (height, 360, G_MAXINT16));
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
  if (!adw_flap_get_folded (self->flap))
    g_settings_set_boolean (settings, "side-panel", has_panel);
}

/* The desktop's layout of the window's buttons, with Close alone left on its side. */
static const char *
get_narrow_decoration (SsgWindow *self)
{
  g_autofree char *layout = NULL;
  const char *close;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-decoration-layout", &layout,
                NULL);
  close = layout != NULL ? strstr (layout, "close") : NULL;
  if (close == NULL)
    return ":";
  return memchr (layout, ':', close - layout) != NULL ? ":close" : "close:";
}

/* A narrow window leaves these to its menus, and so has room for the title. An exercise needs none.
 */
static void
set_narrow (SsgWindow *self, gboolean is_narrow)
{
  const SsgPresentation *shown = &self->document->activity->shown;
  GtkWidget *tool = gtk_widget_get_first_child (self->tools);

  if (is_narrow != self->is_narrow)
    adw_header_bar_set_decoration_layout (ADW_HEADER_BAR (self->header),
                                          is_narrow ? get_narrow_decoration (self) : NULL);
  self->is_narrow = is_narrow;
  gtk_widget_set_visible (self->new_button, !is_narrow);
  gtk_widget_set_visible (self->panel_button, !is_narrow && !is_calm (self));
  gtk_widget_set_visible (self->redo_button, !is_narrow && !is_calm (self));
  gtk_widget_set_visible (self->undo_button, !is_calm (self) || shown->is_pencil_out);

  /* There the pencil's tools take the place of the title. */
  gtk_widget_set_visible (GTK_WIDGET (self->window_title), !is_narrow || !shown->is_pencil_out);
  gtk_widget_set_visible (self->learn_button,
                          !is_narrow || !shown->is_pencil_out || !shown->has_tool[SSG_TOOL_MOVE]);
  gtk_widget_set_visible (self->pencil_button,
                          shown->has_tool[SSG_TOOL_MOVE] && shown->has_tool[SSG_TOOL_RED]);
  gtk_widget_set_visible (self->tools, shown->is_pencil_out);
  for (SsgTool i = 0; i < SSG_N_TOOLS; i++, tool = gtk_widget_get_next_sibling (tool))
    gtk_widget_set_visible (tool, shown->has_tool[i]);
}

static void
recall_look (SsgWindow *self, GSettings *settings)
{
  int width = g_settings_get_int (settings, "window-width");
  gboolean is_maximized = g_settings_get_boolean (settings, "window-maximized");

  g_object_set (self, "default-width", width, "default-height",
                g_settings_get_int (settings, "window-height"), "maximized", is_maximized, NULL);
  set_narrow (self, width < NARROW_WIDTH && !is_maximized);
  adw_flap_set_reveal_flap (self->flap, g_settings_get_boolean (settings, "side-panel"));
  g_settings_bind (settings, "show-names", self->board_view, "show-names",
                   G_SETTINGS_BIND_NO_SENSITIVITY);
}

static gboolean
shows_page (SsgWindow *self, const char *name)
{
  GtkStack *stack = ssg_side_panel_get_stack (self->side_panel);

  return adw_flap_get_reveal_flap (self->flap)
         && g_strcmp0 (gtk_stack_get_visible_child_name (stack), name) == 0;
}

/* They are made when they first show, which keeps the start quick. */
static void
show_legends (SsgWindow *self, AdwBin *slot, gboolean is_in_panel, gboolean is_wanted)
{
  gtk_widget_set_visible (GTK_WIDGET (slot), is_wanted);
  if (!is_wanted || adw_bin_get_child (slot) != NULL)
    return;

  if (is_in_panel)
    ssg_sizing_scroll (slot, ssg_legends_new (self->document->activity), 33);
  else
    adw_bin_set_child (slot, ssg_legends_new (self->document->activity));
}

/* The note and the legends stand under the board unless the panel has them. */
static void
arrange (SsgWindow *self)
{
  SsgGame *game = self->document->game;
  const SsgPresentation *shown = &self->document->activity->shown;
  gboolean is_beside = adw_flap_get_reveal_flap (self->flap) && !adw_flap_get_folded (self->flap);
  SsgViews explained = is_calm (self) ? 1u << SSG_VIEW_DUAL : 0; /* by the task */
  gboolean has_legends =
      ssg_views_drop_ended (shown->views & ~explained, game->scene->position) != 0
      && !shows_page (self, "analysis");

  show_legends (self, ssg_side_panel_get_slot (self->side_panel), TRUE, has_legends && is_beside);
  show_legends (self, ssg_status_bar_get_slot (self->status_bar, GTK_POS_BOTTOM), FALSE,
                has_legends && !is_beside);
  ssg_note_strip_show (self->note_strip, game->record->study, shown->note,
                       !shows_page (self, "game"));
}

static gboolean
arrange_for_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SsgWindow *self = SSG_WINDOW (widget);

  self->arrange_callback = 0;
  set_narrow (self, adw_flap_get_folded (self->flap));
  arrange (self);
  return G_SOURCE_REMOVE;
}

/* The flap folds and closes in the middle of a layout, when no widget may come or go. */
static void
queue_arrange (SsgWindow *self)
{
  if (self->arrange_callback == 0)
    self->arrange_callback =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), arrange_for_frame, NULL, NULL);
}

static void
play_sound (SsgWindow *self)
{
  ssg_sounds_play (self->document->activity->shown.moment, self->document->settings);
}

static void
activity_changed (SsgWindow *self)
{
  set_narrow (self, self->is_narrow);
  make_room (self);
  arrange (self);
}

/* The menu itself is made when it first opens, which keeps the start quick. */
static void
prepare_menu (GtkMenuButton *button, gpointer data)
{
  SsgWindow *self = data;

  if (self->recent_menu == NULL)
    {
      g_autoptr (GtkBuilder) builder =
          gtk_builder_new_from_resource (SSG_RESOURCE_PATH "/ui/main-menu.ui");

      self->recent_menu = G_MENU (gtk_builder_get_object (builder, "recent_menu"));
      gtk_menu_button_set_menu_model (button,
                                      G_MENU_MODEL (gtk_builder_get_object (builder, "main_menu")));
    }
  ssg_recent_fill_menu (self->recent_menu);
}

static void
show_title (SsgWindow *self)
{
  const SsgPresentation *shown = &self->document->activity->shown;
  GFile *file = self->document->save.file;
  gboolean is_behind = file != NULL && ssg_document_has_unsaved_game (self->document);
  g_autofree char *name =
      is_calm (self) ? g_strdup (shown->heading) : ssg_document_get_name (self->document);
  g_autofree char *file_name = file != NULL ? ssg_file_get_display_name (file) : g_strdup (name);
  g_autofree char *title = g_strconcat (is_behind ? "• " : "", name, NULL);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->window_title, title);
  if (shown->subheading != NULL)
    adw_window_title_set_subtitle (self->window_title, shown->subheading);
  else
    adw_window_title_set_subtitle (self->window_title,
                                   g_str_equal (file_name, name) ? "" : file_name);
}

static void
show_page (SsgWindow *self)
{
  SsgEditor *editor = self->document->editor;

  if (editor != NULL && self->edit_page == NULL)
    {
      self->edit_page = ssg_edit_page_new (editor);
      gtk_stack_add_child (self->pages, GTK_WIDGET (self->edit_page));
      gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->edit_page));
      ssg_window_focus_board (self);
    }
  else if (editor == NULL && self->edit_page != NULL)
    leave_page (self, g_steal_pointer (&self->edit_page));
}

/* The bar is made for the first import, which keeps the start quick. There is no game to speak of
 * until the terminals are chosen. */
static void
replaced (SsgWindow *self)
{
  AdwBin *place = ssg_status_bar_get_slot (self->status_bar, GTK_POS_TOP);

  ssg_window_set_learning (self, FALSE);
  if (self->document->import != NULL && adw_bin_get_child (place) == NULL)
    {
      SsgImportBar *bar = g_object_new (SSG_TYPE_IMPORT_BAR, NULL);

      adw_bin_set_child (place, GTK_WIDGET (bar));
      ssg_listen (bar, "picking", ssg_status_bar_set_blank, self->status_bar);
      ssg_import_bar_set_controller (bar, self->controller, self->board_view);
    }
  ssg_window_focus_board (self);
}

static void
reveal (gpointer data)
{
  SsgWindow *self = data;

  g_clear_handle_id (&self->reveal_timer, g_source_remove);
  g_object_set (self->flap, "opacity", 1.0, "can-target", TRUE, NULL);
}

static void
controller_changed (SsgWindow *self)
{
  if (self->reveal_timer != 0 && !ssg_controller_is_starting (self->controller))
    reveal (self);
}

static void
entered (SsgWindow *self, SsgControllerState state)
{
  if (state == SSG_STATE_CLOSED)
    {
      ssg_window_remember_look (self);
      gtk_window_destroy (GTK_WINDOW (self));
    }
}

/* The game of the last window comes back at the next start. */
static gboolean
close_requested (GtkWindow *window)
{
  guint n_windows = 0;

  for (GList *link = gtk_application_get_windows (gtk_window_get_application (window));
       link != NULL; link = link->next)
    if (SSG_IS_WINDOW (link->data))
      n_windows++;
  ssg_controller_close (SSG_WINDOW (window)->controller, n_windows == 1);
  return GDK_EVENT_STOP;
}

static void
add_property_action (SsgWindow *self, const char *name, gpointer widget, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, widget, property);

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

SsgWindow *
ssg_window_new (GtkApplication *application, SsgController *controller)
{
  SsgWindow *self = g_object_new (SSG_TYPE_WINDOW, "application", application, NULL);
  SsgDocument *document = ssg_controller_get_document (controller);

  self->controller = g_object_ref (controller);
  self->document = document;
  if (g_settings_get_boolean (document->settings, "offer-lessons"))
    {
      g_settings_set_boolean (document->settings, "offer-lessons", FALSE);
      ssg_activity_offer_lessons (document->activity);
    }
  ssg_listen (document->activity, "changed", play_sound, self);
  ssg_board_view_set_activity (self->board_view, document->activity);
  ssg_status_bar_set_controller (self->status_bar, controller);
  ssg_scoreboard_set_document (self->scoreboard, document);
  ssg_side_panel_set_document (self->side_panel, document, self->board_view);
  ssg_move_list_show_replaced (ssg_side_panel_get_move_list (self->side_panel),
                               GTK_FLOW_BOX (adw_bin_get_child (ADW_BIN (self->lines_strip))));
  recall_look (self, document->settings);

  ssg_listen (document, "changed", show_title, self);
  ssg_listen (document, "changed", show_page, self);
  ssg_listen (controller, "changed", controller_changed, self);
  ssg_listen (controller, "entered", entered, self);
  ssg_listen (controller, "replaced", replaced, self);
  ssg_listen (document->activity, "changed", activity_changed, self);
  ssg_listen (self->flap, "notify::folded", queue_arrange, self);
  ssg_listen (self->flap, "notify::reveal-flap", queue_arrange, self);
  ssg_listen (ssg_side_panel_get_stack (self->side_panel), "notify::visible-child", queue_arrange,
              self);
  activity_changed (self);
  show_title (self);
  ssg_window_focus_board (self);
  if (ssg_controller_is_starting (controller))
    {
      g_object_set (self->flap, "opacity", 0.0, "can-target", FALSE, NULL);
      self->reveal_timer = g_timeout_add_once (HIDDEN_MILLISECONDS, reveal, self);
    }
  return self;
}

static void
ssg_window_dispose (GObject *object)
{
  g_clear_handle_id (&SSG_WINDOW (object)->reveal_timer, g_source_remove);

  /* A property action holds its widget, which holds the window's actions. */
  g_action_map_remove_action (G_ACTION_MAP (object), "side-panel");
  g_action_map_remove_action (G_ACTION_MAP (object), "show-names");
  G_OBJECT_CLASS (ssg_window_parent_class)->dispose (object);
  g_clear_object (&SSG_WINDOW (object)->controller);
}

#define CHILD(field) SSG_CHILD (SsgWindow, field)

static void
ssg_window_class_init (SsgWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ssg_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = close_requested;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape, NULL);

  /* The application's shortcuts come before a text field's own, and these come after. */
  gtk_widget_class_add_binding (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, use_clipboard, "s",
                                "win.copy");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, use_clipboard, "s",
                                "win.paste");

  g_type_ensure (SSG_TYPE_BOARD_VIEW);
  g_type_ensure (SSG_TYPE_NOTE_STRIP);
  g_type_ensure (SSG_TYPE_SCOREBOARD);
  g_type_ensure (SSG_TYPE_SIDE_PANEL);
  g_type_ensure (SSG_TYPE_STATUS_BAR);
  ssg_template_set (klass, "window.ui", CHILD (pages), CHILD (window_title), CHILD (header),
                    CHILD (new_button), CHILD (undo_button), CHILD (redo_button),
                    CHILD (panel_button), CHILD (leave_button), CHILD (lines_strip),
                    CHILD (menu_button), CHILD (flap), CHILD (board_view), CHILD (scoreboard),
                    CHILD (status_bar), CHILD (side_panel),

                    CHILD (learn_button), CHILD (pencil_button), CHILD (tools),
                    CHILD (header_place), CHILD (note_strip));
}

static void
ssg_window_init (SsgWindow *self)
{
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  ssg_sizing_yield_width (self->header_place);
  gtk_menu_button_set_create_popup_func (self->menu_button, prepare_menu, self, NULL);
  add_property_action (self, "side-panel", self->flap, "reveal-flap");
  add_property_action (self, "show-names", self->board_view, "show-names");
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (fullscreen_changed), NULL);
  ssg_focus_keep (GTK_WINDOW (self));

  /* A dialog is then modal for this window alone. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
}
