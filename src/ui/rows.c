#include "ui/rows.h"

#include "game/commentary.h"

/* Gives the name of a choice, or a line about it. */
typedef const char *(*DescribeFunc) (guint choice);

static void
show_detail (AdwComboRow *row, GParamSpec *pspec, gpointer describe)
{
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row),
                               ((DescribeFunc) describe) (adw_combo_row_get_selected (row)));
}

static GListModel *
list_new (guint n_choices, DescribeFunc name)
{
  GtkStringList *names = gtk_string_list_new (NULL);

  for (guint choice = 0; choice < n_choices; choice++)
    gtk_string_list_append (names, name (choice));
  return G_LIST_MODEL (names);
}

GListModel *
ssg_rules_list_new (void)
{
  return list_new (SSG_N_RULES, ssg_commentary_rules);
}

static void
offer (AdwComboRow *row, guint n_choices, DescribeFunc name, DescribeFunc detail)
{
  g_autoptr (GListModel) names = list_new (n_choices, name);

  adw_combo_row_set_model (row, names);
  if (detail == NULL)
    return;

  g_signal_connect (row, "notify::selected", G_CALLBACK (show_detail), detail);
  show_detail (row, NULL, detail);
}

void
ssg_row_offer_rules (AdwComboRow *row)
{
  offer (row, SSG_N_RULES, ssg_commentary_rules, ssg_commentary_rules_detail);
}

void
ssg_row_offer_sides (AdwComboRow *row)
{
  offer (row, SSG_SIDE_NONE, ssg_side_get_name, NULL);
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
