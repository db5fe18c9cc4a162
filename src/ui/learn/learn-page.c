#include "ui/learn/learn-page.h"

#include "activity/commentary.h"
#include "activity/journal.h"
#include "activity/lessons.h"
#include "activity/settings.h"
#include "base/signals.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

/* Past games are listed so many at a time. */
#define N_GAMES_AT_ONCE 10

struct _SsgLearnPage
{
  GtkBox parent_instance;

  AdwToastOverlay *toasts;
  GtkWidget *content, *games_group, *more_button;
  GtkListBox *next, *puzzles, *levels, *lessons, *games;
  AdwPreferencesGroup *puzzles_group, *levels_group;

  SsgDocument *document; /* the window's */
  SsgJournal *journal;
  GPtrArray *course; /* of SsgLesson */
  guint n_games;     /* that are listed */
  guint32 today;     /* that the page shows */
  guint day_timer;
};

G_DEFINE_FINAL_TYPE (SsgLearnPage, ssg_learn_page, GTK_TYPE_BOX)

static const SsgStanding *
get_standing (SsgLearnPage *self)
{
  return ssg_journal_get_standing (self->journal);
}

/* Takes ownership of the floating @target, which may be NULL. */
static AdwActionRow *
add_row (GtkListBox *list, const char *title, const char *subtitle, const char *action,
         GVariant *target)
{
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (row), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), action);
  gtk_list_box_append (list, row);
  return ADW_ACTION_ROW (row);
}

static void
add_praise (AdwActionRow *row, const char *text)
{
  adw_action_row_add_suffix (row,
                             g_object_new (GTK_TYPE_LABEL, "label", text, "css-classes",
                                           (const char *[]){ "success", "heading", NULL }, NULL));
}

static void
add_lesson (SsgLearnPage *self, GtkListBox *list, guint index)
{
  const SsgLesson *lesson = self->course->pdata[index];
  g_autofree char *title = g_strdup_printf (_ ("Lesson %u: %s"), index + 1, lesson->title);
  AdwActionRow *row =
      add_row (list, title, lesson->summary, "win.lesson", g_variant_new_uint32 (index + 1));

  if (ssg_settings_is_lesson_done (self->document->settings, lesson->id))
    add_praise (row, C_ ("lesson", "Done"));
}

static void
add_daily (SsgLearnPage *self, GtkListBox *list)
{
  guint streak = ssg_standing_get_streak (get_standing (self), self->today);
  g_autofree char *days =
      g_strdup_printf (ngettext ("Streak: %u day", "Streak: %u days", streak), streak);
  AdwActionRow *row =
      add_row (list, _ ("Today’s Puzzle"), streak > 0 ? days : _ ("Easy on Monday, hard on Sunday"),
               "win.daily-puzzle", NULL);

  if (ssg_standing_has_daily (get_standing (self), self->today))
    add_praise (row, C_ ("puzzle", "Solved"));
}

static void
add_level (SsgLearnPage *self, GtkListBox *list, SsgLevel level)
{
  SsgLevelScore score = ssg_standing_score (get_standing (self), level);
  g_autofree char *results = ssg_level_score_describe (&score);
  g_autofree char *subtitle = g_strjoin ("\n", _ (ssg_level_choices[level].detail),
                                         *results != '\0' ? results : NULL, NULL);
  g_autofree char *title = g_strdup_printf (_ ("Play %s"), _ (ssg_level_choices[level].name));
  AdwActionRow *row =
      add_row (list, title, subtitle, "win.play-level", g_variant_new_uint32 (level));

  if (score.n_beaten > 0)
    add_praise (row, C_ ("level", "Beaten"));
}

/* The first lesson that is not done, today's puzzle until it is solved, and the next level. */
static void
fill_next (SsgLearnPage *self)
{
  const GPtrArray *lessons = self->course;
  SsgLevel beaten = ssg_standing_get_highest_beaten (get_standing (self));
  guint next = 0;

  while (next < lessons->len
         && ssg_settings_is_lesson_done (self->document->settings,
                                         ((SsgLesson *) lessons->pdata[next])->id))
    next++;
  if (next < lessons->len)
    add_lesson (self, self->next, next);
  add_daily (self, self->next);
  add_level (self, self->next, MIN (beaten + 1, SSG_LEVEL_MASTER));
}

static void
add_open_puzzles (SsgLearnPage *self, gboolean own, const char *title, const char *action)
{
  g_autoptr (GPtrArray) open = ssg_standing_list_open (get_standing (self), own);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u is waiting", "%u are waiting", open->len), open->len);

  if (open->len > 0)
    add_row (self->puzzles, title, count, action, NULL);
}

static void
fill_puzzles (SsgLearnPage *self)
{
  const SsgStanding *standing = get_standing (self);
  guint n_solved = standing->n_solved + standing->n_earlier;
  g_autofree char *summary = g_strdup_printf (
      ngettext ("Your rating is %d, and you have solved %u puzzle at the first try.",
                "Your rating is %d, and you have solved %u puzzles at the first try.", n_solved),
      standing->rating, n_solved);

  adw_preferences_group_set_description (self->puzzles_group, summary);
  add_row (self->puzzles, _ ("Next Puzzle"), _ ("Find the only move that wins"), "win.rated-puzzle",
           NULL);
  add_row (self->puzzles, _ ("Weighted Puzzle"), _ ("Find the only move that holds the best cost"),
           "win.weighted-puzzle", NULL);
  add_open_puzzles (self, FALSE, _ ("Retry Failed Puzzles"), "win.failed-puzzle");
  add_open_puzzles (self, TRUE, _ ("Wins That You Gave Away"), "win.own-puzzle");
}

static void
fill_levels (SsgLearnPage *self)
{
  SsgLevel beaten = ssg_standing_get_highest_beaten (get_standing (self));
  g_autofree char *summary =
      beaten != SSG_LEVEL_NONE ? g_strdup_printf (
          _ ("The highest that you have beaten is level %u of %u."), beaten, SSG_LEVEL_MASTER)
                               : g_strdup_printf (_ ("To beat one, win without hints, analysis or "
                                                     "undo, on a board of %u vertices or more."),
                                                  SSG_LEAST_TO_BEAT);

  adw_preferences_group_set_description (self->levels_group, summary);
  for (SsgLevel level = SSG_LEVEL_BEGINNER; level <= SSG_LEVEL_MASTER; level++)
    add_level (self, self->levels, level);
}

static void
show_more_games (SsgLearnPage *self)
{
  const GArray *games = get_standing (self)->games;

  for (guint i = 0; i < N_GAMES_AT_ONCE && self->n_games < games->len; i++)
    {
      const SsgPastGame *game = &g_array_index (games, SsgPastGame, games->len - ++self->n_games);
      SsgLevel level = game->entry.level;
      g_autofree char *result = ssg_past_game_describe (game);
      g_autofree char *occasion = ssg_past_game_describe_occasion (
          game, level != SSG_LEVEL_NONE ? _ (ssg_level_choices[level].name) : NULL);

      add_row (self->games, result, occasion, "win.past-game",
               g_variant_new_uint64 (game->entry.id));
    }
  gtk_widget_set_visible (self->games_group, games->len > 0);
  gtk_widget_set_visible (self->more_button, self->n_games < games->len);
}

static void
fill (SsgLearnPage *self)
{
  GtkListBox *lists[] = { self->next, self->puzzles, self->levels, self->lessons, self->games };
  GtkWidget *child;

  if (ssg_journal_is_working (self->journal))
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    while ((child = gtk_widget_get_first_child (GTK_WIDGET (lists[i]))) != NULL)
      gtk_list_box_remove (lists[i], child);
  self->today = ssg_get_today ();
  fill_next (self);
  fill_puzzles (self);
  fill_levels (self);
  for (guint i = 0; i < self->course->len; i++)
    add_lesson (self, self->lessons, i);
  self->n_games = 0;
  show_more_games (self);

  gtk_widget_set_visible (self->content, TRUE);
  gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (self->next)));
}

/* A timer that is set for midnight would miss it after a suspend, or a change of the clock. */
static gboolean
check_day (gpointer data)
{
  SsgLearnPage *self = data;

  if (self->today != ssg_get_today ())
    fill (self);
  return G_SOURCE_CONTINUE;
}

SsgLearnPage *
ssg_learn_page_new (SsgDocument *document)
{
  SsgLearnPage *self = g_object_new (SSG_TYPE_LEARN_PAGE, NULL);

  self->document = document;
  self->journal = ssg_journal_get (document->settings);
  self->course = ssg_lessons_load ();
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
  g_clear_pointer (&SSG_LEARN_PAGE (object)->course, g_ptr_array_unref);

  G_OBJECT_CLASS (ssg_learn_page_parent_class)->dispose (object);
}

#define CHILD(field) SSG_CHILD (SsgLearnPage, field)

static void
ssg_learn_page_class_init (SsgLearnPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ssg_learn_page_dispose;

  ssg_template_set (klass, "learn-page.ui", CHILD (toasts), CHILD (content), CHILD (next),
                    CHILD (puzzles), CHILD (levels), CHILD (lessons), CHILD (games),
                    CHILD (puzzles_group), CHILD (levels_group), CHILD (games_group),
                    CHILD (more_button), SSG_HANDLER (show_more_games));
}

static void
ssg_learn_page_init (SsgLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
