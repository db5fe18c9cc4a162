#include "config.h"

#include "ui/dialogs/preferences.h"

#include "activity/journal.h"
#include "activity/settings.h"
#include "base/signals.h"
#include "core/types.h"
#include "protocol/command.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

#define MAX_NAME_LENGTH 60

static const char *const styles[] = { "system", "light", "dark", NULL };

struct _SsgPreferences
{
  AdwPreferencesWindow parent_instance;

  AdwComboRow *style_row;
  AdwActionRow *record_row;
  GtkWidget *sounds_row, *sounds;
  GtkListBox *engines;
  GtkEditable *name_row, *command_row;
  GtkLabel *fault;

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (SsgPreferences, ssg_preferences, ADW_TYPE_PREFERENCES_WINDOW)

static guint
get_style (GSettings *settings)
{
  g_autofree char *style = g_settings_get_string (settings, "style");

  return ssg_keyword_parse (styles, style, NULL);
}

static void
apply_style (GSettings *settings)
{
  static const AdwColorScheme schemes[] = { ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                            ADW_COLOR_SCHEME_FORCE_DARK };

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      schemes[get_style (settings)]);
}

void
ssg_preferences_follow_style (GSettings *settings)
{
  g_signal_connect (settings, "changed::style", G_CALLBACK (apply_style), NULL);
  apply_style (settings);
}

static void
style_selected (SsgPreferences *self)
{
  g_settings_set_string (self->settings, "style",
                         styles[MIN (adw_combo_row_get_selected (self->style_row), 2)]);
}

/* Its name and command go back into the fields, to be changed or added again. */
static void
remove_engine (GtkWidget *button, AdwActionRow *row)
{
  SsgPreferences *self = SSG_PREFERENCES (gtk_widget_get_root (button));

  gtk_editable_set_text (self->name_row, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)));
  gtk_editable_set_text (self->command_row, adw_action_row_get_subtitle (row));
  gtk_widget_grab_focus (GTK_WIDGET (self->command_row));
  ssg_settings_set_engine (self->settings, gtk_editable_get_text (self->name_row), NULL);
}

static void
show_engines (SsgPreferences *self)
{
  g_auto (GStrv) names = ssg_settings_list_engines (self->settings);
  g_autoptr (GHashTable) commands = ssg_settings_get_engines (self->settings);

  ssg_box_clear (self->engines);
  for (char **name = names; *name != NULL; name++)
    {
      GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

      g_object_set (row, "title", *name, "subtitle", g_hash_table_lookup (commands, *name), NULL);
      ssg_row_add_remove_button (row, "user-trash-symbolic", G_CALLBACK (remove_engine));
      gtk_list_box_append (self->engines, row);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->engines), *names != NULL);
}

static gboolean
check_engine (SsgPreferences *self, const char *name, const char *command, GError **error)
{
  g_autoptr (GHashTable) commands = ssg_settings_get_engines (self->settings);
  g_auto (GStrv) argv = NULL;

  if (*name == '\0' || *command == '\0')
    return ssg_fail (error, _ ("An engine needs a name and a command"));
  if (g_utf8_strlen (name, -1) > MAX_NAME_LENGTH
      || g_regex_match_simple ("[[:cntrl:]]", name, 0, 0))
    return ssg_fail (error, _ ("A name is one short line"));
  if (g_hash_table_contains (commands, name))
    return ssg_fail_on (error, _ ("There is an engine “%s” already"), name);
  argv = ssg_command_parse (command, error);
  return argv != NULL;
}

static void
add (SsgPreferences *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name_row)));
  g_autofree char *command = g_strstrip (g_strdup (gtk_editable_get_text (self->command_row)));
  g_autoptr (GError) error = NULL;
  g_autofree char *fault =
      ssg_capitalise (check_engine (self, name, command, &error) ? "" : error->message);

  gtk_label_set_text (self->fault, fault);
  if (error != NULL)
    return;

  ssg_settings_set_engine (self->settings, name, command);
  gtk_editable_set_text (self->name_row, "");
  gtk_editable_set_text (self->command_row, "");
}

static void
file_chosen (GtkWindow *window, GFile *file)
{
  SsgPreferences *self = SSG_PREFERENCES (window);
  g_autofree char *path =
      file != NULL && g_file_is_native (file) ? g_file_get_parse_name (file) : NULL;
  g_autofree char *quoted = path != NULL ? g_shell_quote (path) : NULL;

  if (path == NULL)
    return;
  gtk_editable_set_text (self->command_row, quoted);
  if (*gtk_editable_get_text (self->name_row) == '\0')
    gtk_editable_set_text (self->name_row, strrchr (path, '/') + 1);
}

static void
browse (SsgPreferences *self)
{
  ssg_dialogs_choose_file (GTK_WINDOW (self), _ ("Choose a File"), _ ("Python and Julia Files"),
                           (const char *[]){ "py", "jl", NULL }, NULL, NULL, file_chosen);
}

static void
erase (GtkWindow *window, SsgAnswer answer)
{
  GSettings *settings = SSG_PREFERENCES (window)->settings;

  if (answer != SSG_ANSWER_DISCARD)
    return;
  ssg_settings_erase_progress (settings);
  ssg_journal_erase (ssg_journal_get (settings));
  adw_action_row_set_subtitle (SSG_PREFERENCES (window)->record_row, _ ("It has been erased"));
}

static void
ask_to_erase (GtkWindow *self)
{
  ssg_dialogs_ask (self, _ ("Erase Your Record?"),
                   _ ("Your past games, puzzles, rating, streak and finished lessons will be gone "
                      "for good. Games that you saved as files stay."),
                   _ ("_Erase"), NULL, erase);
}

void
ssg_preferences_show (GtkWindow *parent, GSettings *settings)
{
  SsgPreferences *self = g_object_new (SSG_TYPE_PREFERENCES, NULL);

  self->settings = g_object_ref (settings);
  g_settings_bind (settings, "sounds", self->sounds, "active", G_SETTINGS_BIND_DEFAULT);
  gtk_widget_set_visible (self->sounds_row, SSG_HAVE_SOUND);
  adw_combo_row_set_selected (self->style_row, get_style (settings));
  g_signal_connect_swapped (self->style_row, "notify::selected", G_CALLBACK (style_selected), self);
  ssg_listen (settings, "changed::engines", show_engines, self);
  show_engines (self);
  ssg_dialogs_present (GTK_WINDOW (self), parent, 520, 460);
}

static void
ssg_preferences_dispose (GObject *object)
{
  SsgPreferences *self = SSG_PREFERENCES (object);

  if (self->settings != NULL)
    g_signal_handlers_disconnect_by_data (self->style_row, self);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (ssg_preferences_parent_class)->dispose (object);
}

#define CHILD(field) SSG_CHILD (SsgPreferences, field)

static void
ssg_preferences_class_init (SsgPreferencesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ssg_preferences_dispose;

  ssg_template_set (klass, "preferences.ui", CHILD (style_row), CHILD (sounds_row), CHILD (sounds),
                    CHILD (record_row), CHILD (engines), CHILD (name_row), CHILD (command_row),
                    CHILD (fault), SSG_HANDLER (add), SSG_HANDLER (browse),
                    SSG_HANDLER (ask_to_erase));
}

static void
ssg_preferences_init (SsgPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
