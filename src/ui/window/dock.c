#include "ui/window/dock.h"

#include "base/signals.h"

#define SLOT_KEY "ssg-slot"

static gboolean
move (GtkWidget *widget, GdkFrameClock *clock, gpointer home)
{
  AdwFlap *flap = ADW_FLAP (widget);
  AdwBin *slot = g_object_get_data (home, SLOT_KEY);
  gboolean is_beside = adw_flap_get_reveal_flap (flap) && !adw_flap_get_folded (flap);
  AdwBin *from = is_beside ? home : slot;
  GtkWidget *child = adw_bin_get_child (from);

  if (child != NULL)
    {
      g_object_ref (child);
      adw_bin_set_child (from, NULL);
      adw_bin_set_child (is_beside ? slot : home, child);
      g_object_unref (child);
    }
  return G_SOURCE_REMOVE;
}

/* The flap may fold in the middle of a layout, when no widget may come or go. */
static void
queue_move (AdwBin *home, GParamSpec *pspec, GtkWidget *flap)
{
  gtk_widget_add_tick_callback (flap, move, home, NULL);
}

void
ssg_dock_add (AdwFlap *flap, AdwBin *home, AdwBin *slot)
{
  g_object_set_data (G_OBJECT (home), SLOT_KEY, slot);
  ssg_listen (flap, "notify::reveal-flap", queue_move, home);
  ssg_listen (flap, "notify::folded", queue_move, home);
  move (GTK_WIDGET (flap), NULL, home);
}
