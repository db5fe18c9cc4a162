#include "ui/board/look.h"

#include "base/signals.h"

const SsgPalette *
ssg_look_get_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return ssg_palette_get (adw_style_manager_get_dark (style),
                          adw_style_manager_get_high_contrast (style));
}

SsgViewport
ssg_look_make_viewport (GtkWidget *widget)
{
  int dpi = 0;

  g_object_get (gtk_widget_get_settings (widget), "gtk-xft-dpi", &dpi, NULL);
  return (SsgViewport){ .width = gtk_widget_get_width (widget),
                        .height = gtk_widget_get_height (widget),
                        .palette = ssg_look_get_palette (),
                        .text_scale = CLAMP (dpi / (96.0 * 1024), 1, 2) };
}

void
ssg_look_follow (GtkWidget *widget)
{
  ssg_listen (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, widget);
}
