#include "ui/window/coach-bar.h"

#include "base/signals.h"
#include "ui/template.h"

#include <glib/gi18n.h>

struct _SsgCoachBar
{
  GtkBox parent_instance;

  GtkLabel *heading, *task;
  GtkWidget *next_button;

  SsgCoach *coach; /* these two are the document's */
  SsgScorer *scorer;
  gboolean is_offering;
};

G_DEFINE_FINAL_TYPE (SsgCoachBar, ssg_coach_bar, GTK_TYPE_BOX)

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static const char *
name_button (SsgCoachBar *self)
{
  if (self->is_offering)
    return _ ("_Learn to Play");
  if (self->coach->exercise.kind == SSG_EXERCISE_NONE)
    return NULL;
  if (!ssg_coach_is_solved (self->coach))
    return _ ("S_kip");
  return ssg_coach_is_last (self->coach) ? _ ("_Finish") : _ ("_Continue");
}

static void
update (SsgCoachBar *self)
{
  gboolean is_active = ssg_coach_is_active (self->coach);
  g_autofree char *heading = is_active ? ssg_coach_describe_heading (self->coach) : NULL;
  g_autofree char *task =
      is_active ? ssg_coach_describe_task (self->coach) : g_strdup (_ ("New to this game?"));
  g_autofree char *score =
      ssg_exercise_is_puzzle (self->coach->exercise) ? ssg_scorer_describe (self->scorer) : NULL;
  g_autofree char *text = g_strjoin (" ", task, score, NULL);
  const char *button;

  self->is_offering = self->is_offering && !is_active;
  button = name_button (self);
  gtk_widget_set_visible (GTK_WIDGET (self), is_active || self->is_offering);
  show_text (self->heading, heading);
  show_text (self->task, text);

  gtk_widget_set_visible (self->next_button, button != NULL);
  gtk_button_set_label (GTK_BUTTON (self->next_button), button != NULL ? button : "");
  if (ssg_coach_is_solved (self->coach))
    gtk_widget_add_css_class (self->next_button, "suggested-action");
  else
    gtk_widget_remove_css_class (self->next_button, "suggested-action");
}

static void
stop_offering (SsgCoachBar *self)
{
  self->is_offering = FALSE;
  update (self);
}

static void
go_on (GtkWidget *self)
{
  gtk_widget_activate_action (self, "win.go-on", NULL);
}

static void
dismiss (SsgCoachBar *self)
{
  stop_offering (self);
  ssg_coach_stop (self->coach);
}

void
ssg_coach_bar_set_controller (SsgCoachBar *self, SsgController *controller)
{
  SsgDocument *document = ssg_controller_get_document (controller);
  GSettings *settings = document->settings;

  self->scorer = document->scorer;
  self->coach = document->coach;
  self->is_offering = g_settings_get_boolean (settings, "offer-lessons");
  if (self->is_offering)
    g_settings_set_boolean (settings, "offer-lessons", FALSE);

  ssg_listen (self->coach, "changed", update, self);
  ssg_listen (self->scorer, "changed", update, self);
  ssg_listen (document->game, "board-changed", stop_offering, self);
  update (self);
}

#define CHILD(field) SSG_CHILD (SsgCoachBar, field)

static void
ssg_coach_bar_class_init (SsgCoachBarClass *klass)
{
  ssg_template_set (klass, "coach-bar.ui", CHILD (heading), CHILD (task), CHILD (next_button),
                    SSG_HANDLER (go_on), SSG_HANDLER (dismiss));
}

static void
ssg_coach_bar_init (SsgCoachBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
