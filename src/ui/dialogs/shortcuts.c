#include "ui/dialogs/shortcuts.h"

#include "ui/dialogs/dialogs.h"
#include "ui/widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* A title without keys is a heading, and keys without a title are not listed. Keys without an
 * action belong to a widget. The dialog shows the first keys of a row. */
static const struct
{
  const char *title, *action, *keys[4];
} shortcuts[] = {
  { N_ ("Playing"), NULL, { NULL } },
  { N_ ("Choose an Edge"), NULL, { "Left Right Up Down" } },
  { N_ ("Step Through Edges by Number"), NULL, { "<Shift>Right" } },
  { N_ ("Claim or Cut It"), NULL, { "Return space" } },
  { N_ ("Hint"), "win.hint", { "<Control>h" } },
  { N_ ("Undo"), "win.undo", { "<Control>z" } },
  { N_ ("Redo"), "win.redo", { "<Control><Shift>z" } },
  { N_ ("Pause or Resume the Computer"), "win.pause", { "<Control>p" } },
  { N_ ("Let the Computer Make One Move"), "win.step", { "<Control>period" } },

  { N_ ("Pencil"), NULL, { NULL } },
  { N_ ("Take It Out or Put It Away"), NULL, { "p" } },
  { N_ ("Paint Red or Green"), NULL, { "r g" } },
  { N_ ("Shade a Vertex"), NULL, { "b" } },
  { N_ ("Erase"), NULL, { "x Delete" } },
  { N_ ("Make Moves"), NULL, { "m" } },

  { N_ ("By Ear"), NULL, { NULL } },
  { N_ ("Have the Screen Reader Read the Position"), "win.read-position", { "<Control>i" } },
  { N_ ("Go to a Terminal"), NULL, { "s t" } },
  { N_ ("Next or Previous Vertex"), NULL, { "v <Shift>v" } },
  { N_ ("Next or Previous Edge of the Vertex"), NULL, { "e <Shift>e" } },
  { N_ ("Follow the Edge to Its Other End"), NULL, { "f" } },

  { N_ ("Studying"), NULL, { NULL } },
  { N_ ("Turn an Analysis View On or Off"), NULL, { "<Control>1...7" } },
  { NULL, "win.show-moves", { "<Control>1" } },
  { NULL, "win.show-proof", { "<Control>2" } },
  { NULL, "win.show-dual", { "<Control>3" } },
  { NULL, "win.show-currents", { "<Control>4" } },
  { NULL, "win.show-bottleneck", { "<Control>5" } },
  { NULL, "win.show-algorithm", { "<Control>6" } },
  { NULL, "win.show-parts", { "<Control>7" } },
  { N_ ("Previous Move or Exchange"), "win.previous", { "Page_Up" } },
  { N_ ("Next Move or Exchange"), "win.next", { "Page_Down" } },
  { N_ ("Next Variation"), "win.next-variation", { "<Alt>Down" } },
  { N_ ("Previous Variation"), "win.previous-variation", { "<Alt>Up" } },
  { N_ ("Make It the Main Line"), "win.make-main-line", { "<Control><Shift>k" } },
  { N_ ("Delete the Variation"), "win.delete-variation", { "<Control>d" } },
  { N_ ("Keep a Line as a Variation"), "win.keep-line", { "<Control>k" } },
  { N_ ("Review the Game"), "win.review", { "<Control>r" } },
  { N_ ("Follow a Refutation’s Best Line"), "win.best-line", { "<Control>b" } },
  { N_ ("Go Back to the Game"), NULL, { "Escape" } },
  { N_ ("Lessons and Puzzles"), "win.learn", { "F2" } },

  { N_ ("Notes and Marks"), NULL, { NULL } },
  { N_ ("Edit the Note"), "win.edit-note", { "<Control>m" } },
  { N_ ("Mark or Unmark in Red, Green, Blue or Yellow"), NULL, { "r g b y" } },
  { N_ ("Choose Any Edge or Vertex"), NULL, { "<Control>Right" } },
  { N_ ("Step Through Them by Number"), NULL, { "<Control><Shift>Right" } },
  { N_ ("Clear All Marks"), "win.clear-marks", { "<Control><Shift>m" } },
  { N_ ("Check My Trees"), "win.check-trees", { "<Control>t" } },

  { N_ ("Editing"), NULL, { NULL } },
  { N_ ("Edit This Board"), "win.edit", { "<Control>e" } },
  { N_ ("Draw a Board"), "win.draw", { "<Control><Shift>e" } },
  { N_ ("Move the Cursor"), NULL, { "Left Right Up Down" } },
  { N_ ("Add a Vertex, or Start or End an Edge"), NULL, { "Return" } },
  { N_ ("Carry the Vertex Along"), NULL, { "<Shift>Right" } },
  { N_ ("Step Through Vertices and Edges"), NULL, { "Page_Up Page_Down" } },
  { N_ ("Make the Vertex s or t"), NULL, { "s t" } },
  { N_ ("Add or Remove a Terminal"), NULL, { "h" } },
  { N_ ("Delete"), NULL, { "Delete" } },
  { N_ ("Play on the Board"), "win.play-edited", { "<Control>Return" } },
  { N_ ("Leave the Editor"), NULL, { "Escape" } },

  { N_ ("Games"), NULL, { NULL } },
  { N_ ("New Game"), "win.new-game", { "<Control>n" } },
  { N_ ("Open"), "win.open", { "<Control>o" } },
  { N_ ("Save"), "win.save", { "<Control>s" } },
  { N_ ("Save As"), "win.save-as", { "<Control><Shift>s" } },
  { N_ ("Copy the Game as Text"), NULL, { "<Control>c" } },
  { N_ ("Paste a Game"), NULL, { "<Control>v" } },

  { N_ ("View"), NULL, { NULL } },
  { N_ ("Zoom In"), "win.zoom-in", { "<Control>plus", "<Control>equal", "<Control>KP_Add" } },
  { N_ ("Zoom Out"), "win.zoom-out", { "<Control>minus", "<Control>KP_Subtract" } },
  { N_ ("Zoom to Fit"), "win.zoom-fit", { "<Control>0" } },
  { N_ ("Show Numbers and Names"), "win.show-names", { "<Control>l" } },
  { N_ ("Side Panel"), "win.side-panel", { "F9" } },
  { N_ ("Full Screen"), "win.fullscreen", { "F11" } },

  { N_ ("General"), NULL, { NULL } },
  { N_ ("How to Play"), "win.rules", { "F1" } },
  { N_ ("Main Menu"), NULL, { "F10" } },
  { N_ ("Keyboard Shortcuts"), "win.show-help-overlay", { "<Control>question" } },
  { N_ ("Preferences"), "win.preferences", { "<Control>comma" } },
  { N_ ("Close the Window"), "window.close", { "<Control>w" } },
  { N_ ("Quit"), "app.quit", { "<Control>q" } },
};

void
ssg_shortcuts_install (GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].action != NULL)
      gtk_application_set_accels_for_action (application, shortcuts[i].action, shortcuts[i].keys);
}

/* A screen reader does not look into the row for its keys. */
static void
name_row (GtkWidget *row, const char *title, const char *keys)
{
  g_autoptr (GString) name = g_string_new (title);
  g_auto (GStrv) choices = g_strsplit (keys, " ", -1);

  for (char **choice = choices; *choice != NULL; choice++)
    {
      g_auto (GStrv) range = g_strsplit (*choice, "...", 2);
      g_autofree char *label = NULL;
      GdkModifierType modifiers;
      guint key;

      gtk_accelerator_parse (range[0], &key, &modifiers);
      label = gtk_accelerator_get_label (key, modifiers);
      g_string_append_printf (name, "%s %s", choice == choices ? ":" : ",", label);
      if (range[1] != NULL)
        g_string_append_printf (name, " … %s", range[1]);
    }
  ssg_widget_set_label (row, name->str);
}

static GtkWidget *
row_new (const char *title, const char *keys)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);
  GtkWidget *label = gtk_shortcut_label_new (keys);

  name_row (row, title, keys);
  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), label);
  return row;
}

/* GtkShortcutsWindow does not fit a narrow window. */
void
ssg_shortcuts_show (GtkWindow *parent)
{
  AdwPreferencesWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Keyboard Shortcuts"),
                    "destroy-with-parent", TRUE, NULL);
  AdwPreferencesPage *page =
      g_object_new (ADW_TYPE_PREFERENCES_PAGE, "title", _ ("Keyboard Shortcuts"), NULL);
  AdwPreferencesGroup *group = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].keys[0] == NULL)
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcuts[i].title), NULL);
        adw_preferences_page_add (page, group);
      }
    else if (shortcuts[i].title != NULL)
      adw_preferences_group_add (group, row_new (_ (shortcuts[i].title), shortcuts[i].keys[0]));
  adw_preferences_window_add (window, page);
  ssg_dialogs_present (GTK_WINDOW (window), parent, 520, 680);
}
