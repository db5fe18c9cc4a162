#include "config.h"

#include "ui/widgets.h"

#include "activity/commentary.h"
#include "render/text.h"

#include <glib/gi18n.h>

void
ssg_template_set_parts (GtkWidgetClass *klass, const char *file, const SsgTemplatePart *parts)
{
  g_autofree char *path = g_strconcat (SSG_RESOURCE_PATH "/ui/", file, NULL);

  gtk_widget_class_set_template_from_resource (klass, path);
  for (const SsgTemplatePart *part = parts; part->name != NULL; part++)
    if (part->handler != NULL)
      gtk_widget_class_bind_template_callback_full (klass, part->name, part->handler);
    else
      gtk_widget_class_bind_template_child_full (klass, part->name, FALSE, part->offset);
}

GListModel *
ssg_rules_list_new (void)
{
  GtkStringList *names = gtk_string_list_new (NULL);

  for (SsgRules rules = 0; rules < SSG_N_RULES; rules++)
    gtk_string_list_append (names, _ (ssg_rules_choices[rules].name));
  return G_LIST_MODEL (names);
}

GtkWidget *
ssg_side_dot_new (void)
{
  return g_object_new (ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

void
ssg_side_dot_set (GtkWidget *dot, SsgSide side)
{
  gtk_widget_set_css_classes (dot, (const char *[]){ "side-dot", ssg_side_keywords[side], NULL });
}

char *
ssg_capitalise (const char *message)
{
  GString *text = g_string_new (NULL);

  if (*message != '\0')
    g_string_append (g_string_append_unichar (text, g_unichar_totitle (g_utf8_get_char (message))),
                     g_utf8_next_char (message));
  return g_string_free (text, FALSE);
}

void
ssg_label_show (GtkLabel *label, const char *text)
{
  g_autofree char *markup = ssg_text_to_markup (text != NULL ? text : "");

  gtk_label_set_markup (label, markup);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

void
ssg_widget_set_label (gpointer widget, const char *text)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

void
ssg_row_add_remove_button (GtkWidget *row, const char *icon, GCallback remove)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", _ ("Remove"), "valign",
                    GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  g_signal_connect (button, "clicked", remove, row);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
}

void
ssg_box_clear (gpointer box)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (box)) != NULL)
    if (GTK_IS_LIST_BOX (box))
      gtk_list_box_remove (box, child);
    else
      gtk_flow_box_remove (box, child);
}
