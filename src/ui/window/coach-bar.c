#include "ui/window/coach-bar.h"

#include "ui/widgets.h"
#include "ui/window/sizing.h"

struct _SsgCoachBar
{
  GtkBox parent_instance;

  GtkLabel *heading, *task;
  GtkWidget *next_button;
  AdwBin *short_text;
};

G_DEFINE_FINAL_TYPE (SsgCoachBar, ssg_coach_bar, GTK_TYPE_BOX)

void
ssg_coach_bar_show (SsgCoachBar *self, const SsgPresentation *shown)
{
  const char *button = shown->buttons[SSG_COMMAND_GO_ON];

  gtk_widget_set_visible (GTK_WIDGET (self), shown->text != NULL);
  ssg_label_show (self->heading, shown->heading);
  ssg_label_show (self->task, shown->text);

  gtk_widget_set_visible (self->next_button, button != NULL);
  gtk_button_set_label (GTK_BUTTON (self->next_button), button != NULL ? button : "");
  if (shown->tone == SSG_TONE_RIGHT)
    gtk_widget_add_css_class (self->next_button, "suggested-action");
  else
    gtk_widget_remove_css_class (self->next_button, "suggested-action");
}

#define CHILD(field) SSG_CHILD (SsgCoachBar, field)

static void
ssg_coach_bar_class_init (SsgCoachBarClass *klass)
{
  ssg_template_set (klass, "coach-bar.ui", CHILD (short_text), CHILD (heading), CHILD (task),
                    CHILD (next_button));
}

static void
ssg_coach_bar_init (SsgCoachBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ssg_sizing_ignore_height (self->short_text);
}
