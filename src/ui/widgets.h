/* Small parts that several widgets share. */
#pragma once

#include "core/types.h"

#include <adwaita.h>

/* A child or a handler that a template in data/ui names. */
typedef struct
{
  const char *name;
  gssize offset;     /* of the field that gets the child */
  GCallback handler; /* NULL for a child */
} SsgTemplatePart;

#define SSG_CHILD(Type, field) ((SsgTemplatePart){ #field, G_STRUCT_OFFSET (Type, field), NULL })
#define SSG_HANDLER(function) ((SsgTemplatePart){ #function, 0, G_CALLBACK (function) })

/* Gives the class @klass the template @file, and binds the parts that follow. */
#define ssg_template_set(klass, file, ...)                                                         \
  ssg_template_set_parts (GTK_WIDGET_CLASS (klass), file, (SsgTemplatePart[]){ __VA_ARGS__, { 0 } })

void ssg_template_set_parts (GtkWidgetClass *klass, const char *file, const SsgTemplatePart *parts);

/* An error's @message as a sentence of its own. */
char *ssg_capitalise (const char *message);

/* A small mark in the colour and shape of a side. */
GtkWidget *ssg_side_dot_new (void);
void ssg_side_dot_set (GtkWidget *dot, SsgSide side);

/* The names of the rules, for a drop-down. Its selected index is the enum's value. */
GListModel *ssg_rules_list_new (void);

/* Shows the plain @text in @label, with subscripts as on the board; or hides that if it is NULL. */
void ssg_label_show (GtkLabel *label, const char *text);

/* Its name for a screen reader, where neither its text nor its tooltip will do; see ui/names.h. */
void ssg_widget_set_label (gpointer widget, const char *text);

/* Appends a button to @row, which calls @remove with itself and the row. */
void ssg_row_add_remove_button (GtkWidget *row, const char *icon, GCallback remove);

/* Removes all children of a GtkListBox or a GtkFlowBox. */
void ssg_box_clear (gpointer box);
