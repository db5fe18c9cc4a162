#include "ui/window/legend-strip.h"

#include "base/signals.h"
#include "ui/panel/legend.h"
#include "ui/window/sizing.h"

#define STATE_KEY "ssg-legend-strip"

typedef struct
{
  SsgAnalyst *analyst;
  AdwFlap *flap;
  GtkStack *panel;
} State;

/* They are made when they first show, which keeps the start quick. */
static void
add_legends (AdwBin *strip, SsgAnalyst *analyst)
{
  GtkWidget *legends = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (SsgView view = 0; view < SSG_N_VIEWS; view++)
    gtk_box_append (GTK_BOX (legends), ssg_legend_new (analyst, view, TRUE));
  adw_bin_set_child (strip, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                          GTK_POLICY_NEVER, "child", legends, NULL));
  ssg_sizing_fit_scrolled (strip, 33);
}

static gboolean
update (GtkWidget *root, GdkFrameClock *clock, gpointer strip)
{
  const State *state = g_object_get_data (G_OBJECT (strip), STATE_KEY);
  gboolean is_in_panel =
      adw_flap_get_reveal_flap (state->flap)
      && g_strcmp0 (gtk_stack_get_visible_child_name (state->panel), "analysis") == 0;
  SsgViews views = ssg_views_drop_ended (ssg_analyst_get_views (state->analyst),
                                         state->analyst->game->scene->position);
  gboolean is_needed = views != 0 && !is_in_panel;

  if (is_needed && adw_bin_get_child (ADW_BIN (strip)) == NULL)
    add_legends (ADW_BIN (strip), state->analyst);
  gtk_widget_set_visible (strip, is_needed);
  return G_SOURCE_REMOVE;
}

/* The flap may close in the middle of a layout, when no widget may come or go. */
static void
queue_update (GtkWidget *strip)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (gtk_widget_get_root (strip)), update, strip, NULL);
}

void
ssg_legend_strip_fill (AdwBin *strip, SsgAnalyst *analyst, AdwFlap *flap, GtkStack *panel)
{
  g_object_set_data_full (G_OBJECT (strip), STATE_KEY,
                          g_memdup2 (&(State){ analyst, flap, panel }, sizeof (State)), g_free);
  ssg_listen (analyst, "changed", queue_update, strip);
  ssg_listen (flap, "notify::reveal-flap", queue_update, strip);
  ssg_listen (panel, "notify::visible-child", queue_update, strip);
}
