#include "ui/window/note-strip.h"

#include "base/signals.h"

#define STATE_KEY "ssg-note-strip"

/* A longer note scrolls. */
#define MAX_PERCENT 30
#define MARGIN 12

typedef struct
{
  SsgGame *game;
  AdwFlap *flap;
  GtkStack *panel;
  GtkLabel *label;
  SsgStudy *study;        /* the one that was last searched, or NULL */
  const char *longest[2]; /* its notes with the most characters and the most lines, or NULL */
} State;

static void
state_free (gpointer data)
{
  State *self = data;

  g_clear_pointer (&self->study, ssg_study_unref);
  g_free (self);
}

static void
consider (State *self, const char *note, glong most[2])
{
  glong sizes[2] = { g_utf8_strlen (note, -1), 1 };

  for (const char *c = note; *c != '\0'; c++)
    sizes[1] += *c == '\n';
  for (guint i = 0; i < 2; i++)
    if (sizes[i] > most[i])
      {
        most[i] = sizes[i];
        self->longest[i] = note;
      }
}

static void
find_longest (State *self, SsgStudy *study)
{
  g_autoptr (GArray) waiting = ssg_edges_new ();
  glong most[2] = { 0 };

  g_clear_pointer (&self->study, ssg_study_unref);
  self->longest[0] = self->longest[1] = NULL;
  if (study == NULL)
    return;

  self->study = ssg_study_ref (study);
  ssg_edges_add (waiting, SSG_START);
  for (guint i = 0; i < waiting->len; i++)
    {
      const SsgStudyNode *node = ssg_study_get (study, ssg_edges_get (waiting, i));

      if (node->note != NULL)
        consider (self, node->note, most);
      for (guint32 child = node->first_child; child != SSG_NONE;
           child = ssg_study_get (study, child)->next_sibling)
        ssg_edges_add (waiting, child);
    }
}

static int
measure_note (State *self, const char *note, int width)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self->label), note);
  int height;

  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, width > 2 * MARGIN ? (width - 2 * MARGIN) * PANGO_SCALE : -1);
  pango_layout_get_pixel_size (layout, NULL, &height);
  return height + MARGIN;
}

static void
measure (GtkWidget *strip, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  State *self = g_object_get_data (G_OBJECT (strip), STATE_KEY);
  int most = gtk_widget_get_height (GTK_WIDGET (gtk_widget_get_root (strip))) * MAX_PERCENT / 100;

  gtk_widget_measure (adw_bin_get_child (ADW_BIN (strip)), orientation, -1, minimum, NULL, NULL,
                      NULL);
  *natural = *minimum;
  for (guint i = 0; i < 2 && orientation == GTK_ORIENTATION_VERTICAL; i++)
    *natural = MAX (*natural, MIN (measure_note (self, self->longest[i], for_size), most));
}

static void
allocate (GtkWidget *strip, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (strip)), width, height, baseline, NULL);
}

static GtkSizeRequestMode
get_mode (GtkWidget *strip)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static gboolean
update (GtkWidget *root, GdkFrameClock *clock, gpointer strip)
{
  State *self = g_object_get_data (G_OBJECT (strip), STATE_KEY);
  const char *note =
      !ssg_game_is_refuting (self->game) ? ssg_record_get_note (self->game->record) : NULL;
  gboolean is_in_panel = adw_flap_get_reveal_flap (self->flap)
                         && g_strcmp0 (gtk_stack_get_visible_child_name (self->panel), "game") == 0;

  if (self->study != self->game->record->study)
    {
      find_longest (self, self->game->record->study);
      gtk_widget_queue_resize (strip);
    }
  gtk_label_set_text (self->label, note != NULL ? note : "");
  gtk_widget_set_visible (strip, self->longest[0] != NULL && !is_in_panel);
  return G_SOURCE_REMOVE;
}

/* The flap may close in the middle of a layout, when no widget may come or go. */
static void
queue_update (GtkWidget *strip)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (gtk_widget_get_root (strip)), update, strip, NULL);
}

void
ssg_note_strip_fill (AdwBin *strip, SsgGame *game, AdwFlap *flap, GtkStack *panel)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                  "xalign", 0.0, "margin-start", MARGIN, "margin-end", MARGIN,
                                  "margin-top", MARGIN / 2, "margin-bottom", MARGIN / 2, NULL);

  g_object_set_data_full (G_OBJECT (strip), STATE_KEY,
                          g_memdup2 (&(State){ game, flap, panel, .label = label }, sizeof (State)),
                          state_free);
  adw_bin_set_child (strip, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                          GTK_POLICY_NEVER, "child", label, NULL));
  gtk_widget_set_layout_manager (GTK_WIDGET (strip),
                                 gtk_custom_layout_new (get_mode, measure, allocate));
  ssg_listen (game, "changed", queue_update, strip);
  ssg_listen (flap, "notify::reveal-flap", queue_update, strip);
  ssg_listen (panel, "notify::visible-child", queue_update, strip);
  queue_update (GTK_WIDGET (strip));
}
