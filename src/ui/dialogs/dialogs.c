#include "config.h"

#include "ui/board/preview.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

#define CHOOSER_KEY "ssg-chooser"
#define PARENT_KEY "ssg-parent"

void
ssg_dialogs_present (GtkWindow *dialog, GtkWindow *parent, int width, int height)
{
  int most_wide = gtk_widget_get_width (GTK_WIDGET (parent));
  int most_high = gtk_widget_get_height (GTK_WIDGET (parent));

  /* A window that is just starting has no size yet. */
  if (most_wide == 0)
    gtk_window_get_default_size (parent, &most_wide, &most_high);
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_set_default_size (dialog, MIN (width, most_wide), MIN (height, most_high));
  gtk_window_present (dialog);
}

void
ssg_dialogs_show_about (GtkWindow *parent)
{
  adw_show_about_window (parent, "application-name", _ ("Shannon"), "application-icon",
                         SSG_APPLICATION_ID, "version", SSG_VERSION, "developer-name",
                         _ ("The Shannon developers"), "license-type", GTK_LICENSE_MIT_X11,
                         "comments",
                         _ ("Claude Shannon’s switching game, solved with Lehman’s theorem and "
                            "Kishi and Kajitani’s maximally distant trees."),
                         NULL);
}

/* The pictures in How to Play: each one's name there, and its moves on this board. */
static const char rules_board[] = "vertex s 0 1\nvertex a 1.6 0\nvertex b 1.6 2\nvertex t 3.2 1\n"
                                  "edge s a\nedge s b\nedge a b\nedge a t\nedge b t\n";
static const char *const rules_pictures[][2] = {
  { "goal", "" },
  { "turn", "move short 1\nmove cut 4" },
  { "short_wins", "move short 1\nmove cut 4\nmove short 5\nmove cut 2\nmove short 3" },
  { "cut_wins", "move short 1\nmove cut 4\nmove short 2\nmove cut 5" },
  { "threats", "move short 3\nmove cut 2\nmove short 1" },
};

void
ssg_dialogs_show_rules (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = NULL;
  GtkWindow *window;

  g_type_ensure (SSG_TYPE_PREVIEW);
  builder = gtk_builder_new_from_resource (SSG_RESOURCE_PATH "/ui/rules.ui");
  window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  for (gsize i = 0; i < G_N_ELEMENTS (rules_pictures); i++)
    {
      g_autofree char *game = g_strconcat (rules_board, rules_pictures[i][1], NULL);

      ssg_preview_show (SSG_PREVIEW (gtk_builder_get_object (builder, rules_pictures[i][0])),
                        ssg_game_source_new_text (game));
    }
  ssg_dialogs_present (window, parent, 500, 680);
}

static AdwMessageDialog *
message_new (GtkWindow *parent, const char *heading, const char *body, const char *close_label)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  /* The dialog still uses its parent after a response that has closed that window. */
  g_object_set_data_full (G_OBJECT (dialog), PARENT_KEY, g_object_ref (parent), g_object_unref);

  /* With libadwaita 1.2, Orca would read only the heading. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (dialog), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  body, -1);
  adw_message_dialog_add_response (dialog, "close", close_label);
  adw_message_dialog_set_default_response (dialog, "close");
  return dialog;
}

void
ssg_dialogs_show_error (GtkWindow *parent, const char *heading, const char *message)
{
  g_autofree char *valid = g_utf8_make_valid (message, -1);

  gtk_window_present (GTK_WINDOW (message_new (parent, heading, valid, _ ("_Close"))));
}

void
ssg_dialogs_show_write_error (GtkWindow *parent, const char *heading, const GError *error)
{
  g_autofree char *cause = ssg_capitalise (error->message);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS))
    heading = _ ("Choose Another Name");
  ssg_dialogs_show_error (parent, heading, cause);
}

static void
answered (GtkWindow *dialog, const char *response, gpointer callback)
{
  GtkWindow *parent = g_object_get_data (G_OBJECT (dialog), PARENT_KEY);
  SsgAnswer answer = SSG_ANSWER_CANCEL;

  if (g_str_equal (response, "accept"))
    answer = SSG_ANSWER_ACCEPT;
  else if (g_str_equal (response, "discard"))
    answer = SSG_ANSWER_DISCARD;
  ((SsgAnswerFunc) callback) (parent, answer);
}

void
ssg_dialogs_ask (GtkWindow *parent, const char *heading, const char *body, const char *discard,
                 const char *accept, SsgAnswerFunc callback)
{
  AdwMessageDialog *dialog = message_new (parent, heading, body, _ ("_Cancel"));

  adw_message_dialog_add_response (dialog, "discard", discard);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  if (accept != NULL)
    {
      adw_message_dialog_add_response (dialog, "accept", accept);
      adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_SUGGESTED);
      adw_message_dialog_set_default_response (dialog, "accept");
    }

  g_signal_connect (dialog, "response", G_CALLBACK (answered), callback);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
ssg_dialogs_offer (GtkWindow *parent, const char *heading, const char *message, const char *output,
                   const char *offer, SsgAnswerFunc callback)
{
  AdwMessageDialog *dialog = message_new (parent, heading, message, _ ("_Close"));

  if (output != NULL)
    {
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", output, "xalign", 0.0f, "selectable", TRUE,
                        "css-classes", (const char *[]){ "monospace", "caption", NULL }, NULL);

      adw_message_dialog_set_extra_child (
          dialog, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "vscrollbar-policy",
                                GTK_POLICY_NEVER, "propagate-natural-width", TRUE, NULL));
    }
  adw_message_dialog_add_response (dialog, "accept", offer);
  g_signal_connect (dialog, "response", G_CALLBACK (answered), callback);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
chosen (GtkNativeDialog *dialog, int response, gpointer callback)
{
  GtkWindow *parent = gtk_native_dialog_get_transient_for (dialog);
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                               : NULL;

  if (parent == NULL)
    return;
  g_object_set_data (G_OBJECT (parent), CHOOSER_KEY, NULL);
  ((SsgFileFunc) callback) (parent, file);
}

/* Without @suffixes, it lets every file pass. */
static void
add_filter (GtkFileChooser *chooser, const char *name, const char *const *suffixes)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  if (suffixes == NULL)
    gtk_file_filter_add_pattern (filter, "*");
  for (; suffixes != NULL && *suffixes != NULL; suffixes++)
    gtk_file_filter_add_suffix (filter, *suffixes);
  gtk_file_chooser_add_filter (chooser, filter);
}

void
ssg_dialogs_choose_file (GtkWindow *parent, const char *title, const char *filter,
                         const char *const *suffixes, GFile *near, const char *name,
                         SsgFileFunc callback)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      title, parent, name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (dialog);
  g_autoptr (GFile) folder = near != NULL ? g_file_get_parent (near) : NULL;

  add_filter (chooser, filter, suffixes);
  add_filter (chooser, _ ("All Files"), NULL);
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  if (name != NULL)
    gtk_file_chooser_set_current_name (chooser, name);

  /* GTK does not keep a native dialog alive, so its parent does. */
  g_object_set_data_full (G_OBJECT (parent), CHOOSER_KEY, dialog, g_object_unref);
  g_signal_connect (dialog, "response", G_CALLBACK (chosen), callback);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}
