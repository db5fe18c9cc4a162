#include "ui/window/note-strip.h"

#include "core/edges.h"
#include "ui/window/sizing.h"

/* A longer note scrolls. */
#define MAX_PERCENT 30
#define MARGIN 12

struct _SsgNoteStrip
{
  AdwBin parent_instance;

  GtkLabel *label;        /* made for the first note, which keeps the start quick */
  SsgStudy *study;        /* the one that was last searched, or NULL */
  const char *longest[2]; /* its notes with the most characters and the most lines, or NULL */
};

G_DEFINE_FINAL_TYPE (SsgNoteStrip, ssg_note_strip, ADW_TYPE_BIN)

static void
consider (SsgNoteStrip *self, const char *note, glong most[2])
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
find_longest (SsgNoteStrip *self, SsgStudy *study)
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
measure_note (SsgNoteStrip *self, const char *note, int width)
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
  SsgNoteStrip *self = SSG_NOTE_STRIP (strip);
  int most = gtk_widget_get_height (GTK_WIDGET (gtk_widget_get_root (strip))) * MAX_PERCENT / 100;

  gtk_widget_measure (adw_bin_get_child (ADW_BIN (strip)), orientation, -1, minimum, NULL, NULL,
                      NULL);
  *natural = *minimum;
  for (guint i = 0; i < 2 && orientation == GTK_ORIENTATION_VERTICAL; i++)
    *natural = MAX (*natural, MIN (measure_note (self, self->longest[i], for_size), most));
}

static void
add_label (SsgNoteStrip *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "xalign", 0.0, "margin-start", MARGIN, "margin-end", MARGIN,
                              "margin-top", MARGIN / 2, "margin-bottom", MARGIN / 2, NULL);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", self->label, NULL));
  ssg_sizing_set (ADW_BIN (self), measure);
}

void
ssg_note_strip_show (SsgNoteStrip *self, SsgStudy *study, const char *note, gboolean is_wanted)
{
  if (self->study != study)
    {
      find_longest (self, study);
      gtk_widget_queue_resize (GTK_WIDGET (self));
    }
  if (self->label == NULL && self->longest[0] != NULL)
    add_label (self);
  if (self->label != NULL)
    gtk_label_set_text (self->label, note != NULL ? note : "");
  gtk_widget_set_visible (GTK_WIDGET (self), self->longest[0] != NULL && is_wanted);
}

static void
ssg_note_strip_dispose (GObject *object)
{
  find_longest (SSG_NOTE_STRIP (object), NULL);

  G_OBJECT_CLASS (ssg_note_strip_parent_class)->dispose (object);
}

static void
ssg_note_strip_class_init (SsgNoteStripClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ssg_note_strip_dispose;
}

static void
ssg_note_strip_init (SsgNoteStrip *self)
{
}
