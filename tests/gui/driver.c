#include "gui/driver.h"

#include "ui/application.h"

#include <gdk/x11/gdkx.h>

static GApplication *application;
static SsgWindow *window;
static SsgGame *game;
static GString *heard;

static void
finished (GObject *process, GAsyncResult *result, gpointer done)
{
  ck_assert (g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, NULL));
  *(gboolean *) done = TRUE;
}

G_GNUC_PRINTF (1, 2)
static void
xdotool (const char *format, ...)
{
  g_autoptr (GString) line = g_string_new ("xdotool ");
  g_auto (GStrv) command = NULL;
  g_autoptr (GSubprocess) process = NULL;
  gboolean done = FALSE;
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (line, format, arguments);
  va_end (arguments);

  ck_assert (g_shell_parse_argv (line->str, NULL, &command, NULL));

  /* With this flag GLib needs no fork(), which is slow in a large process under ASan. */
  process = g_subprocess_newv ((const char *const *) command, G_SUBPROCESS_FLAGS_INHERIT_FDS, NULL);
  ck_assert_ptr_nonnull (process);
  g_subprocess_wait_check_async (process, NULL, finished, &done);
  ssg_spin_until (done);

  /* Everything that was sent has arrived, and been handled, before the test goes on. */
  gdk_display_sync (gdk_display_get_default ());
  ssg_spin (40);
}

static gulong
get_xid (gpointer widget)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (gtk_widget_get_native (widget)));
}

GtkWindow *
ssg_driver_get_dialog (void)
{
  GListModel *toplevels = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (toplevels); i-- > 0;)
    {
      g_autoptr (GtkWindow) toplevel = g_list_model_get_item (toplevels, i);

      if (!SSG_IS_WINDOW (toplevel) && gtk_widget_get_mapped (GTK_WIDGET (toplevel)))
        return toplevel;
    }
  return NULL;
}

static GtkWindow *
get_front (void)
{
  return ssg_driver_get_dialog () != NULL ? ssg_driver_get_dialog () : GTK_WINDOW (window);
}

/* There is no window manager to do this. */
static void
focus_front (void)
{
  ssg_spin_until (gtk_widget_get_width (GTK_WIDGET (get_front ())) > 0);
  if (gtk_window_is_active (get_front ()))
    return;

  xdotool ("windowfocus %lu", get_xid (get_front ()));
  ssg_spin_until (gtk_window_is_active (get_front ()));
}

void
ssg_driver_set_up (void)
{
  ssg_scratch_set_up ();
  ssg_driver_start (NULL);
}

void
ssg_driver_start (const char *name)
{
  g_autofree char *folder = g_get_current_dir ();

  g_setenv ("XDG_STATE_HOME", folder, TRUE);
  g_setenv ("XDG_DATA_HOME", folder, TRUE);
  g_set_prgname ("shannon"); /* the file chooser records it among the recent files */
  application = ssg_application_new ();
  ck_assert (g_application_register (application, NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  ssg_driver_launch (name);
}

static guint
count_windows (void)
{
  return g_list_length (gtk_application_get_windows (GTK_APPLICATION (application)));
}

void
ssg_driver_launch (const char *name)
{
  g_autoptr (GFile) file = name != NULL ? g_file_new_for_path (name) : NULL;
  guint n_before = count_windows ();

  if (file != NULL)
    g_application_open (application, &file, 1, "");
  else
    g_application_activate (application);
  ssg_spin_until (count_windows () > n_before);
  ssg_driver_switch_to (gtk_application_get_windows (GTK_APPLICATION (application))->data);
  ssg_spin_until (!ssg_controller_is_starting (ssg_driver_get_controller ()));
}

void
ssg_driver_switch_to (SsgWindow *other)
{
  g_set_weak_pointer (&window, other);
  g_set_weak_pointer (&game, ssg_window_get_document (window)->game);
  ssg_game_set_pace (game, 0);
  focus_front ();
}

void
ssg_driver_tear_down (void)
{
  ssg_release_solver ();
  while (count_windows () > 0)
    gtk_window_destroy (gtk_application_get_windows (GTK_APPLICATION (application))->data);
  ssg_spin_until (window == NULL);
  ssg_spin_until (game == NULL && ssg_count_running_solves () == 0);
  ssg_spin (100);
  ssg_scratch_tear_down ();
}

SsgWindow *
ssg_driver_get_window (void)
{
  return window;
}

SsgGame *
ssg_driver_get_game (void)
{
  return game;
}

GtkWidget *
ssg_driver_get_board (void)
{
  return ssg_window_get_navigation (window)->widget;
}

SsgViewport
ssg_driver_get_viewport (void)
{
  return ssg_window_get_navigation (window)->get_viewport (ssg_driver_get_board ());
}

const SsgHint *
ssg_driver_get_hint (void)
{
  return ssg_driver_get_document ()->activity->shown.hint;
}

guint
ssg_driver_get_cursor (void)
{
  return game->record->cursor;
}

void
ssg_driver_press (const char *keys)
{
  focus_front ();
  xdotool ("key %s", keys);
}

void
ssg_driver_type (const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);

  focus_front ();
  xdotool ("type --delay 2 %s", quoted);
}

void
ssg_driver_point (gpointer widget, SsgPoint pixel, const char *commands)
{
  GtkNative *native = gtk_widget_get_native (widget);
  SsgPoint inside = { 0 }, border = { 0 };

  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), pixel.x, pixel.y, &inside.x,
                                    &inside.y);
  gtk_native_get_surface_transform (native, &border.x, &border.y);
  xdotool ("mousemove --window %lu %.0f %.0f %s", get_xid (widget), inside.x + border.x,
           inside.y + border.y, commands);
}

SsgPoint
ssg_driver_locate (SsgEdge edge)
{
  SsgViewport viewport = ssg_driver_get_viewport ();

  return ssg_viewport_to_screen (&viewport,
                                 ssg_curve_at (&game->scene->drawing->curves[edge], 0.5));
}

static void
count_frame (guint *n_frames)
{
  ++*n_frames;
}

/* Waits until @widget's window has been laid out and drawn afresh. */
static void
settle (gpointer widget)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (widget));
  guint n_frames = 0;
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (count_frame), &n_frames);

  gdk_frame_clock_begin_updating (clock);
  ssg_spin_until (n_frames >= 2);
  gdk_frame_clock_end_updating (clock);
  g_signal_handler_disconnect (clock, handler);
}

void
ssg_driver_settle (void)
{
  settle (window);
}

void
ssg_driver_click_edge (SsgEdge edge)
{
  settle (window);
  ssg_driver_point (ssg_driver_get_board (), ssg_driver_locate (edge), "click 1");
}

/* Prefers the last match, since that is the one on top. */
static GtkWidget *
find_text_in (GtkWidget *widget, const char *text)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL)
    return widget;

  for (GtkWidget *child = gtk_widget_get_last_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_prev_sibling (child))
    found = find_text_in (child, text);
  return found;
}

GtkWidget *
ssg_driver_find_text (const char *text)
{
  return find_text_in (GTK_WIDGET (get_front ()), text);
}

void
ssg_driver_expect (const char *text)
{
  for (guint tries = 0; ssg_driver_find_text (text) == NULL; tries++)
    {
      ssg_require (tries < 4000, "nothing says “%s”", text);
      ssg_spin (5);
    }
}

static void
scroll_to (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (viewport == NULL
      || !gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)),
                                     &bounds))
    return;
  gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                             bounds.origin.y, bounds.origin.y + bounds.size.height);
  settle (widget);
}

void
ssg_driver_click (const char *text)
{
  GtkWidget *label;

  ssg_driver_expect (text);
  settle (ssg_driver_find_text (text));
  label = ssg_driver_find_text (text);
  scroll_to (label);
  ssg_driver_point (
      label, (SsgPoint){ gtk_widget_get_width (label) / 2.0, gtk_widget_get_height (label) / 2.0 },
      "click 1");
}

void
ssg_driver_choose_file (const char *keys, const char *name)
{
  g_autofree char *path = g_canonicalize_filename (name, NULL);
  gboolean saving;

  if (keys != NULL)
    ssg_driver_press (keys);
  ssg_spin_until (GTK_IS_FILE_CHOOSER (ssg_driver_get_dialog ()));
  saving = gtk_file_chooser_get_action (GTK_FILE_CHOOSER (ssg_driver_get_dialog ()))
           == GTK_FILE_CHOOSER_ACTION_SAVE;
  settle (ssg_driver_get_dialog ());
  ssg_driver_press (saving ? "ctrl+a" : "ctrl+l");
  ssg_driver_type (path);
  ssg_driver_press ("shift+End Delete");

  /* The chooser ignores Return until it has looked the name up. */
  for (guint tries = 0; GTK_IS_FILE_CHOOSER (ssg_driver_get_dialog ()); tries++)
    if (tries % 20 == 5)
      ssg_driver_press ("Return");
    else
      ssg_spin (50);
}

void
ssg_driver_load (const char *text)
{
  g_autoptr (SsgGameSource) source = ssg_game_source_new_text (text);
  g_autoptr (SsgLoadedGame) loaded = ssg_game_source_load (source, NULL, NULL);

  ssg_document_load (ssg_driver_get_document (), loaded);
  ssg_window_focus_board (window);
  settle (window);
}

SsgController *
ssg_driver_get_controller (void)
{
  return ssg_window_get_controller (window);
}

SsgDocument *
ssg_driver_get_document (void)
{
  return ssg_window_get_document (window);
}

/* NOLINTBEGIN(clang-diagnostic-reserved-identifier): the linker chooses these names. */
void __real_ssg_voice_say (gpointer widget, const char *text);
void __wrap_ssg_voice_say (gpointer widget, const char *text);

void
__wrap_ssg_voice_say (gpointer widget, const char *text)
{
  if (heard == NULL)
    heard = g_string_new (NULL);
  g_string_append_printf (heard, "%s\n", text);
  __real_ssg_voice_say (widget, text);
}
/* NOLINTEND(clang-diagnostic-reserved-identifier) */

void
ssg_driver_expect_speech (const char *text)
{
  for (guint tries = 0; strstr (heard->str, text) == NULL; tries++)
    {
      ssg_require (tries < 2000, "“%s” is not among “%.2000s”", text, heard->str);
      ssg_spin (5);
    }
  g_string_erase (heard, 0, strstr (heard->str, text) + strlen (text) - heard->str);
}

void
ssg_driver_win (void)
{
  while (!ssg_position_is_over (game->scene->position))
    {
      guint before = ssg_driver_get_cursor ();

      ssg_driver_press ("ctrl+h");
      ssg_spin_until (ssg_driver_get_hint () != NULL);
      ssg_driver_press ("Return");
      ssg_spin_until (ssg_driver_get_cursor () > before && !ssg_game_get_thinking (game));
    }
}

void
ssg_driver_win_unaided (void)
{
  while (!ssg_position_is_over (game->scene->position))
    {
      g_autoptr (SsgVerdict) verdict = ssg_verdict_new (game->scene->position, NULL, NULL);
      guint before = ssg_driver_get_cursor ();

      ssg_driver_click_edge (ssg_edges_get (verdict->winning_moves, 0));
      ssg_spin_until (ssg_driver_get_cursor () > before && !ssg_game_get_thinking (game));
    }
}
