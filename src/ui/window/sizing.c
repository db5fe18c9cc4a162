#include "ui/window/sizing.h"

#define PERCENT_KEY "ssg-percent"

static void
measure_yielding (GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (bin)), orientation, -1, minimum, natural, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = 0;
}

static void
measure_scrolled (GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *scrolled = adw_bin_get_child (ADW_BIN (bin));
  GtkWidget *content = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scrolled));
  int percent = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (bin), PERCENT_KEY));
  int most = gtk_widget_get_height (GTK_WIDGET (gtk_widget_get_root (bin))) * percent / 100;
  int least_width, height;

  gtk_widget_measure (scrolled, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure (content, orientation, MAX (for_size, least_width), NULL, &height, NULL, NULL);
  *natural = MAX (MIN (height, most), *minimum);
}

static void
allocate (GtkWidget *bin, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (bin));
  int least_width;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_allocate (child, MAX (width, least_width), height, baseline, NULL);
}

static GtkSizeRequestMode
get_mode (GtkWidget *bin)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

void
ssg_sizing_set (AdwBin *bin, GtkCustomMeasureFunc measure)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (bin),
                                 gtk_custom_layout_new (get_mode, measure, allocate));
}

void
ssg_sizing_yield_width (AdwBin *bin)
{
  ssg_sizing_set (bin, measure_yielding);
}

void
ssg_sizing_scroll (AdwBin *bin, GtkWidget *child, int percent)
{
  adw_bin_set_child (bin, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                        GTK_POLICY_NEVER, "child", child, NULL));
  g_object_set_data (G_OBJECT (bin), PERCENT_KEY, GINT_TO_POINTER (percent));
  ssg_sizing_set (bin, measure_scrolled);
}
