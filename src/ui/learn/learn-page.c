#include "ui/learn/learn-page.h"

#include "activity/journal.h"
#include "base/signals.h"
#include "document/setup.h"
#include "ui/learn/cards.h"
#include "ui/learn/tiles.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

/* So many past games are listed at first, and so many more at each request. */
#define N_FIRST_GAMES 3
#define N_MORE_GAMES 20

struct _SsgLearnPage
{
  GtkBox parent_instance;

  AdwToastOverlay *toasts;
  GtkWidget *content, *triumph, *games_group, *more_button;
  GtkLabel *course;
  SsgTiles *next, *lessons, *gauges, *themes;
  GtkListBox *puzzles, *levels, *games;
  GtkToggleButton *as_cut;
  AdwPreferencesGroup *levels_group;

  GSettings *settings; /* the application's */
  SsgJournal *journal;
  gboolean follows_lesson; /* which is the game behind the page */
  SsgHome *home;           /* that it was filled from; NULL until the journal is read */
  guint n_games;           /* that are listed */
  SsgJob games_job;
  guint day_timer;
};

G_DEFINE_FINAL_TYPE (SsgLearnPage, ssg_learn_page, GTK_TYPE_BOX)

/* Past games, whose files are read in the background. */

typedef struct
{
  GArray *games; /* of SsgPastGame, newest first */
  GPtrArray *items;
  gboolean has_more;
} Batch;

static gboolean
read_batch (gpointer data, GCancellable *cancellable, GError **error)
{
  Batch *batch = data;

  for (guint i = 0; i < batch->games->len && !g_cancellable_is_cancelled (cancellable); i++)
    g_ptr_array_add (batch->items,
                     ssg_home_item_new_past_game (&g_array_index (batch->games, SsgPastGame, i)));
  return TRUE;
}

static void
show_batch (gpointer owner, gpointer data, const GError *error)
{
  SsgLearnPage *self = owner;
  const Batch *batch = data;

  for (guint i = 0; i < batch->items->len; i++)
    gtk_list_box_append (self->games, ssg_row_new (batch->items->pdata[i]));
  if (self->n_games > 0)
    gtk_widget_grab_focus (
        GTK_WIDGET (gtk_list_box_get_row_at_index (self->games, (int) self->n_games)));
  self->n_games += batch->items->len;
  gtk_widget_set_visible (self->games_group, self->n_games > 0);
  gtk_widget_set_visible (self->more_button, batch->has_more);
}

static void
batch_free (gpointer data)
{
  Batch *batch = data;

  g_array_unref (batch->games);
  g_ptr_array_unref (batch->items);
  g_free (batch);
}

static void
list_more_games (SsgLearnPage *self)
{
  static const SsgJobSteps steps = { read_batch, show_batch, batch_free };
  const GArray *games = ssg_journal_get_standing (self->journal)->games;
  guint end = self->n_games + (self->n_games == 0 ? N_FIRST_GAMES : N_MORE_GAMES);
  Batch batch = { g_array_new (FALSE, FALSE, sizeof (SsgPastGame)),
                  g_ptr_array_new_with_free_func ((GDestroyNotify) ssg_home_item_free),
                  end < games->len };

  for (guint i = self->n_games; i < MIN (end, games->len); i++)
    g_array_append_val (batch.games, g_array_index (games, SsgPastGame, games->len - 1 - i));
  ssg_job_start (&self->games_job, &steps, self, g_memdup2 (&batch, sizeof batch));
}

/* The rest. */

static void
put_cards (SsgTiles *tiles, const GPtrArray *items)
{
  ssg_tiles_clear (tiles);
  for (guint i = 0; i < items->len; i++)
    gtk_widget_set_parent (ssg_card_new (items->pdata[i]), GTK_WIDGET (tiles));
}

static void
put_rows (GtkListBox *list, const GPtrArray *items)
{
  ssg_box_clear (list);
  for (guint i = 0; i < items->len; i++)
    gtk_list_box_append (list, ssg_row_new (items->pdata[i]));
}

/* All that depends on the chosen side, or draws from the home that this replaces. */
static void
show_standing (SsgLearnPage *self)
{
  SsgSide side = gtk_toggle_button_get_active (self->as_cut) ? SSG_SIDE_CUT : SSG_SIDE_SHORT;

  ssg_tiles_clear (self->gauges);
  g_clear_pointer (&self->home, ssg_home_free);
  self->home = ssg_home_new (ssg_journal_get_standing (self->journal), self->settings, side,
                             ssg_get_today ());
  gtk_widget_set_parent (ssg_card_new_rating (self->home), GTK_WIDGET (self->gauges));
  gtk_widget_set_parent (ssg_card_new_streak (self->home), GTK_WIDGET (self->gauges));
  put_cards (self->next, self->home->shelves[SSG_SHELF_NEXT]);
  put_rows (self->levels, self->home->shelves[SSG_SHELF_LEVELS]);
}

static void
fill (SsgLearnPage *self)
{
  if (ssg_journal_is_working (self->journal))
    return;

  show_standing (self);
  put_cards (self->lessons, self->home->shelves[SSG_SHELF_LESSONS]);
  put_cards (self->themes, self->home->shelves[SSG_SHELF_THEMES]);
  put_rows (self->puzzles, self->home->shelves[SSG_SHELF_PUZZLES]);
  gtk_label_set_text (self->course, self->home->course);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->course),
      (const char *[]){ self->home->is_course_done ? "laurel" : "dim-label", NULL });
  gtk_widget_set_visible (self->triumph, self->home->is_course_done && self->follows_lesson);
  ssg_widget_set_label (self->next, gtk_widget_get_visible (self->triumph)
                                        ? _ ("You have finished the course. Up next")
                                        : _ ("Up Next"));
  ssg_box_clear (self->games);
  self->n_games = 0;
  list_more_games (self);

  gtk_widget_set_visible (self->content, TRUE);
  gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (self->next)));
}

/* A timer that is set for midnight would miss it after a suspend, or a change of the clock. */
static gboolean
check_day (gpointer data)
{
  SsgLearnPage *self = data;

  if (self->home != NULL && self->home->today != ssg_get_today ())
    fill (self);
  return G_SOURCE_CONTINUE;
}

SsgLearnPage *
ssg_learn_page_new (SsgDocument *document)
{
  SsgLearnPage *self = g_object_new (SSG_TYPE_LEARN_PAGE, NULL);
  g_autofree char *rule = g_strdup_printf (
      _ ("To beat one, win without hints, analysis or undo, on a board of %u vertices or more."),
      SSG_LEAST_TO_BEAT);

  self->settings = document->settings;
  self->journal = ssg_journal_get (document->settings);
  self->follows_lesson = document->activity->shown.mode == SSG_MODE_LESSON;
  adw_preferences_group_set_description (self->levels_group, rule);
  if (ssg_setup_recall_side (self->settings) == SSG_SIDE_CUT)
    gtk_toggle_button_set_active (self->as_cut, TRUE);
  ssg_listen (self->as_cut, "toggled", show_standing, self);
  ssg_listen (self->journal, "changed", fill, self);
  ssg_journal_load (self->journal);
  self->day_timer = g_timeout_add_seconds (1, check_day, self);
  return self;
}

AdwToastOverlay *
ssg_learn_page_get_toasts (SsgLearnPage *self)
{
  return self->toasts;
}

static void
ssg_learn_page_dispose (GObject *object)
{
  g_clear_handle_id (&SSG_LEARN_PAGE (object)->day_timer, g_source_remove);
  ssg_job_cancel (&SSG_LEARN_PAGE (object)->games_job);
  g_clear_pointer (&SSG_LEARN_PAGE (object)->home, ssg_home_free);

  G_OBJECT_CLASS (ssg_learn_page_parent_class)->dispose (object);
}

#define CHILD(field) SSG_CHILD (SsgLearnPage, field)

static void
ssg_learn_page_class_init (SsgLearnPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ssg_learn_page_dispose;

  g_type_ensure (SSG_TYPE_TILES);
  ssg_template_set (klass, "learn-page.ui", CHILD (toasts), CHILD (content), CHILD (triumph),
                    CHILD (next), CHILD (course), CHILD (lessons), CHILD (gauges), CHILD (puzzles),
                    CHILD (themes), CHILD (as_cut), CHILD (levels), CHILD (levels_group),
                    CHILD (games), CHILD (games_group), CHILD (more_button),
                    SSG_HANDLER (list_more_games));
}

static void
ssg_learn_page_init (SsgLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
