#include "ui/window/status-bar.h"

#include "base/signals.h"
#include "render/symbols.h"
#include "ui/panel/legend.h"
#include "ui/widgets.h"
#include "ui/window/sizing.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* Shorter waits pass without a spinner. */
#define SPINNER_DELAY_MILLISECONDS 200

struct _SsgStatusBar
{
  GtkBox parent_instance;

  GtkLabel *status, *detail, *route;
  GtkBox *route_box, *button_box;
  GtkSpinner *spinner;
  AdwBin *texts;
  GMenuModel *again_menu;

  /* Each is made when it first shows, which keeps the start quick. All rematches share the last. */
  GtkWidget *buttons[SSG_COMMAND_PLAY_AGAIN + 1];

  SsgController *controller;
  SsgActivity *activity; /* the controller's */
  guint spinner_timer;
};

G_DEFINE_FINAL_TYPE (SsgStatusBar, ssg_status_bar, GTK_TYPE_BOX)

static gboolean
is_busy (SsgStatusBar *self)
{
  return ssg_activity_is_busy (self->activity) || ssg_controller_is_loading (self->controller)
         || ssg_controller_get_state (self->controller) == SSG_STATE_SAVING;
}

static gboolean
check_spinner (gpointer data)
{
  SsgStatusBar *self = data;

  gtk_spinner_set_spinning (self->spinner, is_busy (self));
  return G_SOURCE_CONTINUE;
}

static void
update_spinner (SsgStatusBar *self)
{
  if (!is_busy (self))
    {
      g_clear_handle_id (&self->spinner_timer, g_source_remove);
      gtk_spinner_stop (self->spinner);
    }
  else if (self->spinner_timer == 0)
    self->spinner_timer = g_timeout_add (SPINNER_DELAY_MILLISECONDS, check_spinner, self);
}

static void
add_button (SsgStatusBar *self, SsgCommand place)
{
  GtkWidget *button, *before = NULL;

  if (place == SSG_COMMAND_PLAY_AGAIN)
    button = g_object_new (ADW_TYPE_SPLIT_BUTTON, "dropdown-tooltip", _ ("Other Games"),
                           "menu-model", self->again_menu, NULL);
  else
    button = gtk_button_new ();
  if (place == SSG_COMMAND_PLAY_AGAIN || place == SSG_COMMAND_TRY_AGAIN)
    gtk_widget_add_css_class (button, "suggested-action");
  if (place == SSG_COMMAND_BEST_LINE)
    gtk_widget_set_tooltip_text (button, _ ("Play the Next Moves of the Best Line"));

  for (SsgCommand other = 0; other < place; other++)
    if (self->buttons[other] != NULL)
      before = self->buttons[other];
  gtk_box_insert_child_after (self->button_box, button, before);
  self->buttons[place] = button;
}

/* Without a @label, the button at @place is hidden. */
static void
show_button (SsgStatusBar *self, SsgCommand place, SsgCommand command, const char *label)
{
  g_autofree char *action = NULL;

  if (self->buttons[place] == NULL && label != NULL)
    add_button (self, place);
  if (self->buttons[place] != NULL)
    gtk_widget_set_visible (self->buttons[place], label != NULL);
  if (label == NULL)
    return;

  action = g_strconcat ("win.", ssg_command_keywords[command], NULL);
  g_object_set (self->buttons[place], "use-underline", TRUE, "label", label, "action-name", action,
                NULL);
}

static void
update_buttons (SsgStatusBar *self, const SsgPresentation *shown)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  SsgCommand rematch = SSG_COMMAND_PLAY_AGAIN;

  /* The button to go on stands with the task. */
  for (SsgCommand command = 0; command < SSG_N_COMMANDS; command++)
    if (command < SSG_COMMAND_PLAY_AGAIN && command != SSG_COMMAND_GO_ON)
      show_button (self, command, command, shown->buttons[command]);
    else if (command > SSG_COMMAND_PLAY_AGAIN && shown->buttons[command] != NULL)
      rematch = command;
  show_button (self, SSG_COMMAND_PLAY_AGAIN, rematch, shown->buttons[rematch]);

  /* At the end of the best line its button is disabled, and may have lost the focus already. */
  if (shown->buttons[SSG_COMMAND_GO_BACK] != NULL && !shown->is_enabled[SSG_COMMAND_BEST_LINE]
      && (focus == NULL || focus == self->buttons[SSG_COMMAND_BEST_LINE]))
    gtk_widget_grab_focus (self->buttons[SSG_COMMAND_GO_BACK]);
}

static void
update (SsgStatusBar *self)
{
  const SsgPresentation *shown = &self->activity->shown;

  ssg_label_show (self->status, shown->status);
  ssg_label_show (self->detail, shown->detail);
  ssg_label_show (self->route, shown->route);
  gtk_widget_set_visible (GTK_WIDGET (self->route_box), shown->route != NULL);
  update_buttons (self, shown);
  update_spinner (self);
}

void
ssg_status_bar_set_controller (SsgStatusBar *self, SsgController *controller)
{
  self->controller = g_object_ref (controller);
  self->activity = ssg_controller_get_document (controller)->activity;
  ssg_listen (controller, "changed", update_spinner, self);
  ssg_listen (self->activity, "changed", update, self);
  update (self);
}

static void
ssg_status_bar_dispose (GObject *object)
{
  SsgStatusBar *self = SSG_STATUS_BAR (object);

  g_clear_handle_id (&self->spinner_timer, g_source_remove);
  g_clear_object (&self->controller);

  G_OBJECT_CLASS (ssg_status_bar_parent_class)->dispose (object);
}

#define CHILD(field) SSG_CHILD (SsgStatusBar, field)

static void
ssg_status_bar_class_init (SsgStatusBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ssg_status_bar_dispose;

  ssg_template_set (klass, "status-bar.ui", CHILD (texts), CHILD (status), CHILD (detail),
                    CHILD (route), CHILD (route_box), CHILD (spinner), CHILD (button_box),
                    CHILD (again_menu));
}

static void
ssg_status_bar_init (SsgStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ssg_sizing_ignore_height (self->texts);
  gtk_box_prepend (self->route_box, ssg_sample_new (&ssg_route_symbol));
}
