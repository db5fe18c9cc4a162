#include "ui/panel/note-field.h"

#include "base/signals.h"
#include "game/annotate.h"

#include <glib/gi18n.h>

#define HEIGHT 112
#define PADDING 8

struct _SsgNoteField
{
  GtkBox parent_instance;

  GtkWidget *text_view, *limit; /* made for the first note, which keeps the start quick */
  GtkTextBuffer *buffer;
  SsgActivity *activity; /* the window's */
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (SsgNoteField, ssg_note_field, GTK_TYPE_BOX)

gboolean
ssg_note_field_is_editing (SsgNoteField *self)
{
  return self->text_view != NULL && gtk_widget_is_focus (self->text_view);
}

static char *
get_text (SsgNoteField *self)
{
  char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

static void
show_or_hide (SsgNoteField *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), gtk_text_buffer_get_char_count (self->buffer) > 0
                                                 || ssg_note_field_is_editing (self));
}

static void
typed (SsgNoteField *self)
{
  g_autofree char *text = get_text (self);

  gtk_widget_set_visible (self->limit, FALSE);
  if (!self->is_filling)
    ssg_game_set_note (self->activity->game, text);
}

static void
inserting (SsgNoteField *self, GtkTextIter *place, const char *text, int n_bytes)
{
  if (self->is_filling
      || gtk_text_buffer_get_char_count (self->buffer) + g_utf8_strlen (text, n_bytes)
             <= SSG_MAX_NOTE_LENGTH)
    return;

  g_signal_stop_emission_by_name (self->buffer, "insert-text");
  gtk_widget_set_visible (self->limit, TRUE);
  gtk_widget_error_bell (self->text_view);
}

/* The application's shortcuts would get these keys before the text does. */
static gboolean
key_pressed (SsgNoteField *self, guint key, guint code, GdkModifierType modifiers,
             GtkEventControllerKey *keys)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (keys));

  if (!ssg_note_field_is_editing (self))
    return FALSE;
  if (key != GDK_KEY_Page_Up && key != GDK_KEY_Page_Down
      && gdk_key_event_matches (event, GDK_KEY_z, GDK_CONTROL_MASK) == GDK_KEY_MATCH_NONE
      && gdk_key_event_matches (event, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK)
             == GDK_KEY_MATCH_NONE)
    return FALSE;

  gtk_event_controller_key_forward (keys, self->text_view);
  return TRUE;
}

static void
build (SsgNoteField *self)
{
  g_autofree char *limit =
      g_strdup_printf (_ ("A note takes up to %u characters"), SSG_MAX_NOTE_LENGTH);
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", _ ("Note"), "xalign", 0.0, NULL);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkWidget *scrolled;

  self->text_view = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                  "accepts-tab", FALSE, "top-margin", PADDING, "bottom-margin",
                                  PADDING, "left-margin", PADDING, "right-margin", PADDING, NULL);
  self->buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->text_view));
  self->limit = g_object_new (GTK_TYPE_LABEL, "label", limit, "wrap", TRUE, "visible", FALSE, NULL);
  scrolled = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                           "height-request", HEIGHT, "overflow", GTK_OVERFLOW_HIDDEN, "child",
                           self->text_view, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->text_view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Note"), -1);
  gtk_widget_add_css_class (heading, "heading");
  gtk_widget_add_css_class (scrolled, "card");
  gtk_widget_add_css_class (self->limit, "error");
  gtk_widget_add_css_class (GTK_WIDGET (self), "note-field");
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  gtk_box_append (GTK_BOX (self), heading);
  gtk_box_append (GTK_BOX (self), scrolled);
  gtk_box_append (GTK_BOX (self), self->limit);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (window, keys);
  ssg_listen (keys, "key-pressed", key_pressed, self);
  ssg_listen (window, "notify::focus-widget", show_or_hide, self);
  ssg_listen (self->buffer, "changed", typed, self);
  ssg_listen (self->buffer, "insert-text", inserting, self);
}

static void
update (SsgNoteField *self)
{
  const char *note = self->activity->shown.note;
  g_autofree char *text = NULL;

  if (self->text_view == NULL && note == NULL)
    return;
  if (self->text_view == NULL)
    build (self);

  text = get_text (self);
  if (note == NULL)
    note = "";
  self->is_filling = TRUE;
  if (!g_str_equal (text, note))
    gtk_text_buffer_set_text (self->buffer, note, -1);
  self->is_filling = FALSE;
  gtk_text_view_set_editable (GTK_TEXT_VIEW (self->text_view),
                              self->activity->shown.is_enabled[SSG_COMMAND_EDIT_NOTE]);
  show_or_hide (self);
}

void
ssg_note_field_edit (SsgNoteField *self)
{
  if (self->text_view == NULL)
    build (self);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (self->text_view);
}

void
ssg_note_field_set_activity (SsgNoteField *self, SsgActivity *activity)
{
  self->activity = activity;
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  ssg_listen (activity, "changed", update, self);
  update (self);
}

static void
ssg_note_field_class_init (SsgNoteFieldClass *klass)
{
}

static void
ssg_note_field_init (SsgNoteField *self)
{
}
