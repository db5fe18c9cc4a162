/* GTK 4.8 keeps a mnemonic's underscore, joins a label to the text that it was meant to replace,
 * and falls back on the class's name. GTK 4.22 keeps the underscore of a page, and leaves rows and
 * menu items nameless. Many of those widgets are made by the libraries, so all are named as they
 * show. */
#include "ui/names.h"

#include "ui/widgets.h"

#include <glib/gi18n.h>

#define DERIVED_KEY "ssg-derived-name"
#define FOLLOWED_KEY "ssg-name-followed"

/* NULL if it has none, or an empty one. This is GTK's only way to read a property. */
static char *
get_label (gpointer accessible)
{
  if (!gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    return NULL;
  return gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "");
}

/* Each change is an event that a screen reader must work through. */
static void
set_label (gpointer accessible, const char *text)
{
  g_autofree char *label = get_label (accessible);

  if (!gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL)
      || !g_str_equal (label != NULL ? label : "", text))
    ssg_widget_set_label (accessible, text);
}

static gboolean
is_labelled_by_another (GtkWidget *widget)
{
  return gtk_test_accessible_has_relation (GTK_ACCESSIBLE (widget),
                                           GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static gboolean
is_named_by_content (GtkWidget *widget)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  if (role == GTK_ACCESSIBLE_ROLE_LIST_ITEM || role == GTK_ACCESSIBLE_ROLE_GRID_CELL)
    return !ADW_IS_PREFERENCES_ROW (widget) || ADW_IS_ENTRY_ROW (widget);
  return GTK_IS_BUTTON (widget) || ADW_IS_COMBO_ROW (widget) || GTK_IS_MENU_BUTTON (widget)
         || role == GTK_ACCESSIBLE_ROLE_TAB || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM
         || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX
         || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO;
}

/* The first visible one of a @type, at or below @widget. An empty label does not count. */
static gpointer
find (GtkWidget *widget, GType type)
{
  gpointer found = NULL;

  if (widget == NULL || (GTK_IS_LABEL (widget) && *gtk_label_get_text (GTK_LABEL (widget)) == '\0'))
    return NULL;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child) && !GTK_IS_POPOVER (child))
      found = find (child, type);
  return found;
}

static char *
derive_name (GtkWidget *control, GtkLabel *text)
{
  GtkWidget *parent = gtk_widget_get_parent (control);
  GtkLabel *choice =
      ADW_IS_COMBO_ROW (control) ? find (find (control, GTK_TYPE_LIST_VIEW), GTK_TYPE_LABEL) : NULL;
  const char *icon =
      GTK_IS_BUTTON (control) ? gtk_button_get_icon_name (GTK_BUTTON (control)) : NULL;

  /* Nothing else tells what a row's choice is. */
  if (text != NULL && choice != NULL)
    return g_strjoin (": ", gtk_label_get_text (text), gtk_label_get_text (choice), NULL);
  if (text != NULL)
    return g_strdup (gtk_label_get_text (text));
  if (gtk_widget_get_tooltip_text (control) != NULL)
    return g_strdup (gtk_widget_get_tooltip_text (control));
  if (GTK_IS_MENU_BUTTON (parent))
    return get_label (parent);

  /* libadwaita 1.2 gives these buttons no tooltip. */
  if (g_strcmp0 (icon, "edit-find-symbolic") == 0)
    return g_strdup (_ ("Search"));
  return g_strcmp0 (icon, "window-close-symbolic") == 0 ? g_strdup (_ ("Close")) : NULL;
}

/* A label that GTK has copied from the text, or that was derived here, gives way to a new one. */
static void
name_control (GtkWidget *control)
{
  GtkLabel *text = find (control, GTK_TYPE_LABEL);
  g_autofree char *name = get_label (control);

  if (name == NULL || g_strcmp0 (name, g_object_get_data (G_OBJECT (control), DERIVED_KEY)) == 0
      || (text != NULL && g_str_equal (name, gtk_label_get_label (text))))
    {
      g_free (name);
      name = derive_name (control, text);
      g_object_set_data_full (G_OBJECT (control), DERIVED_KEY, g_strdup (name), g_free);
    }
  if (name == NULL)
    return;

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  set_label (control, name);

  /* These would only repeat the name. */
  if (g_strcmp0 (name, gtk_widget_get_tooltip_text (control)) == 0)
    gtk_accessible_reset_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  if (GTK_IS_MENU_BUTTON (gtk_widget_get_parent (control)))
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
}

/* Names each control that @widget is, or is a part of. */
static void
content_changed (GtkWidget *widget)
{
  for (; widget != NULL && !GTK_IS_NATIVE (widget); widget = gtk_widget_get_parent (widget))
    if (is_named_by_content (widget))
      name_control (widget);
}

static void
name_page (GtkStackPage *page)
{
  g_autoptr (GString) name = g_string_new (gtk_stack_page_get_title (page));

  if (gtk_stack_page_get_use_underline (page))
    g_string_replace (name, "_", "", 1);
  set_label (page, name->str);
}

/* An empty label keeps the class's name out. A window has its title, and a list's may be hidden. */
static void
name_other (GtkWidget *widget)
{
  g_autofree char *label = get_label (widget);
  const char *tooltip = gtk_widget_get_tooltip_text (widget);

  if (label != NULL)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  else if (GTK_IS_SEARCH_ENTRY (widget))
    set_label (widget, _ ("Search"));
  else if (GTK_IS_LIST_BOX (widget)
           || (!is_labelled_by_another (widget) && !GTK_IS_WINDOW (widget)))
    set_label (widget, tooltip != NULL ? tooltip : "");
}

/* Only what shows is mapped, but a screen reader can reach the rest as well. */
static void
name_widget (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  gboolean is_control = is_named_by_content (widget);

  if (is_control || GTK_IS_LABEL (widget))
    {
      content_changed (widget);
      if (g_object_get_data (G_OBJECT (widget), FOLLOWED_KEY) == NULL)
        {
          g_object_set_data (G_OBJECT (widget), FOLLOWED_KEY, widget);
          g_signal_connect (widget, "notify::label", G_CALLBACK (content_changed), NULL);
          g_signal_connect (widget, "notify::tooltip-text", G_CALLBACK (content_changed), NULL);
        }
    }
  if (!is_control && (!GTK_IS_LABEL (widget) || find (widget, GTK_TYPE_LABEL) == NULL))
    name_other (widget);
  if (GTK_IS_STACK (parent))
    name_page (gtk_stack_get_page (GTK_STACK (parent), widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!gtk_widget_get_mapped (child) && gtk_widget_get_visible (child))
      name_widget (child);
}

static gboolean
mapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  name_widget (g_value_get_object (values));
  return TRUE;
}

void
ssg_names_install (void)
{
  g_type_class_unref (g_type_class_ref (GTK_TYPE_WIDGET));
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, mapped, NULL, NULL);
}
