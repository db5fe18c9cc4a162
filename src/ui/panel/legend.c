#include "ui/panel/legend.h"

#include "analysis/analysis.h"
#include "base/signals.h"
#include "ui/board/picture.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _SsgLegend
{
  GtkBox parent_instance;

  GtkLabel *description, *finding;
  GtkFlowBox *keys;

  SsgView view;
  gboolean is_wide;
  SsgKey shown[SSG_MAX_KEYS];
};

G_DEFINE_FINAL_TYPE (SsgLegend, ssg_legend, GTK_TYPE_BOX)

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer symbol)
{
  ssg_symbol_draw_sample (cr, ssg_look_get_palette (), symbol, (SsgBox){ 0, 0, width, height });
}

GtkWidget *
ssg_sample_new (const SsgSymbol *symbol)
{
  GtkWidget *sample = g_object_new (GTK_TYPE_DRAWING_AREA, "valign", GTK_ALIGN_CENTER,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (sample, "sample");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (sample), draw_sample, (gpointer) symbol, NULL);
  ssg_look_follow (sample);
  return sample;
}

static GtkWidget *
key_new (const SsgKey *key)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_box_append (GTK_BOX (box), ssg_sample_new (key->symbol));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", key->meaning, "xalign",
                                               0.0f, "wrap", TRUE, NULL));
  return box;
}

static void
show_keys (SsgLegend *self, const SsgCaption *caption)
{
  guint n_keys = 0;

  if (memcmp (self->shown, caption->keys, sizeof self->shown) == 0)
    return;

  memcpy (self->shown, caption->keys, sizeof self->shown);
  ssg_box_clear (self->keys);
  for (guint i = 0; i < caption->n_keys; i++)
    if (!self->is_wide || !caption->keys[i].symbol->needs_pointer)
      gtk_flow_box_insert (self->keys, key_new (&caption->keys[i]), (int) n_keys++);
  if (self->is_wide)
    gtk_flow_box_set_max_children_per_line (self->keys, MAX (n_keys, 1));
}

static void
update (SsgLegend *self, SsgNews news, SsgActivity *activity)
{
  const SsgOverlay *overlay = activity->shown.overlay;
  const SsgCaption *caption = overlay != NULL ? &overlay->captions[self->view] : NULL;
  gboolean is_ready = caption != NULL && caption->finding != NULL;
  SsgViews views = activity->shown.views;

  if (self->is_wide)
    views = ssg_views_drop_ended (views, activity->game->scene->position);
  gtk_widget_set_visible (GTK_WIDGET (self), ssg_views_have (views, self->view));
  ssg_label_show (self->finding, is_ready ? caption->finding : _ ("Working…"));
  if (is_ready)
    show_keys (self, caption);
}

GtkWidget *
ssg_legend_new (SsgActivity *activity, SsgView view, gboolean is_wide)
{
  SsgLegend *self = g_object_new (SSG_TYPE_LEGEND, NULL);

  self->view = view;
  self->is_wide = is_wide;
  gtk_label_set_text (self->description, _ (ssg_view_classes[view]->description));
  gtk_widget_set_visible (GTK_WIDGET (self->description), !is_wide);
  gtk_flow_box_set_max_children_per_line (self->keys, 1);

  ssg_listen (activity, "changed", update, self);
  update (self, 0, activity);
  return GTK_WIDGET (self);
}

GtkWidget *
ssg_legends_new (SsgActivity *activity)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (SsgView view = 0; view < SSG_N_VIEWS; view++)
    gtk_box_append (GTK_BOX (box), ssg_legend_new (activity, view, TRUE));
  return box;
}

#define CHILD(field) SSG_CHILD (SsgLegend, field)

static void
ssg_legend_class_init (SsgLegendClass *klass)
{
  ssg_template_set (klass, "legend.ui", CHILD (description), CHILD (finding), CHILD (keys));
}

static void
ssg_legend_init (SsgLegend *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
