#include "activity/home.h"

#include "activity/commentary.h"
#include "activity/idea.h"
#include "activity/lessons.h"
#include "activity/settings.h"
#include "progress/journal-file.h"

#include <glib/gi18n.h>

/* Between the parts of a detail. */
#define DOT " · "

G_GNUC_PRINTF (3, 4)
static void
append (GString *text, const char *separator, const char *format, ...)
{
  va_list arguments;

  g_string_append (text, text->len > 0 ? separator : "");
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

/* Takes ownership of all three. */
static SsgHomeItem *
item_take (char *title, char *detail, char *action)
{
  return g_memdup2 (&(SsgHomeItem){ .title = title, .detail = detail, .action = action },
                    sizeof (SsgHomeItem));
}

static SsgHomeItem *
item_new (const char *icon, const char *title, const char *detail, const char *action)
{
  SsgHomeItem *self = item_take (g_strdup (title), g_strdup (detail), g_strdup (action));

  self->icon = icon;
  return self;
}

static SsgHomeItem *
tick (SsgHomeItem *self, gboolean is_done, const char *word)
{
  self->is_done = is_done;
  self->ticks[0] = self->praise = is_done ? word : NULL;
  return self;
}

char *
ssg_home_item_speak (const SsgHomeItem *self)
{
  GString *text = g_string_new (self->title);

  if (self->praise != NULL)
    append (text, ". ", "%s", self->praise);
  append (text, ". ", "%s", self->detail);
  g_string_replace (text, DOT, ", ", 0);
  g_string_replace (text, "\n", ". ", 0);
  return g_string_free (text, FALSE);
}

void
ssg_home_item_free (SsgHomeItem *self)
{
  g_free (self->title);
  g_free (self->detail);
  g_free (self->action);
  g_free (self);
}

static void
add (SsgHome *self, SsgShelf shelf, SsgHomeItem *item)
{
  g_ptr_array_add (self->shelves[shelf], item);
}

/* Lessons. */

static void
add_lessons (SsgHome *self, GSettings *settings)
{
  g_autoptr (GPtrArray) lessons = ssg_lessons_load ();
  guint n_done = 0;

  for (guint i = 0; i < lessons->len; i++)
    {
      const SsgLesson *lesson = lessons->pdata[i];
      const SsgLessonStep *first = lesson->steps->pdata[0];
      gboolean is_done = ssg_settings_is_lesson_done (settings, lesson->id);
      guint step = ssg_lesson_recall_step (lesson, settings);
      SsgHomeItem *card = item_take (
          /* Translators: a lesson's number and title. */
          g_strdup_printf (_ ("%u. %s"), i + 1, lesson->title),
          step > 0 ? g_strdup_printf (_ ("Go on at step %u of %u"), step + 1, lesson->steps->len)
                   : g_strdup (lesson->summary),
          g_strdup_printf ("win.lesson(uint32 %u)", i + 1));

      /* The first boards of the drills all look alike. */
      card->picture = (SsgExercise){ SSG_EXERCISE_LESSON, i, first->drill != SSG_DRILL_GAME };
      add (self, SSG_SHELF_LESSONS, tick (card, is_done, C_ ("lesson", "Done")));
      if (!is_done && n_done == i)
        {
          g_autofree char *title = g_strdup_printf (_ ("Lesson %u: %s"), i + 1, lesson->title);

          add (self, SSG_SHELF_NEXT,
               item_new ("media-playback-start-symbolic", title, card->detail, card->action));
        }
      n_done += is_done;
    }
  self->is_course_done = n_done == lessons->len;
  self->course = self->is_course_done ? g_strdup (_ ("Course finished"))
                                      : g_strdup_printf (_ ("%u of %u done"), n_done, lessons->len);
}

/* Levels. */

/* The level's own line, and another with the results as @side if there are any. */
static char *
describe_level (SsgLevel level, const SsgLevelScore *score, SsgSide side)
{
  g_autoptr (GString) results = g_string_new (NULL);
  const SsgPastGame *best = score->best[side];
  guint n_helped = score->n_helped[side];

  if (score->n_won[side] + score->n_lost[side] > 0)
    append (results, DOT, _ ("As %s: %u won, %u lost"), ssg_side_get_name (side),
            score->n_won[side], score->n_lost[side]);
  if (n_helped > 0)
    append (results, DOT, ngettext ("%u win was helped", "%u wins were helped", n_helped),
            n_helped);
  if (best != NULL)
    append (results, DOT, _ ("Best cost as %s: %s, with best play %s"), ssg_side_get_name (side),
            ssg_weight_to_local_text (best->entry.cost).text,
            ssg_weight_to_local_text (best->par).text);
  return g_strjoin ("\n", _ (ssg_level_choices[level].detail),
                    results->len > 0 ? results->str : NULL, NULL);
}

static SsgHomeItem *
offer_level (SsgLevel level, SsgSide side, char *detail)
{
  SsgHomeItem *self =
      item_take (g_strdup (_ (ssg_level_choices[level].name)), detail,
                 g_strdup_printf ("win.play-as-%s(uint32 %u)", ssg_side_keywords[side], level));

  self->number = level;
  return self;
}

static void
add_ladder (SsgHome *self, const SsgStanding *standing, SsgSide side)
{
  const char *praises[2][2] = { { NULL, _ ("Beaten as Cut") },
                                { _ ("Beaten as Short"), _ ("Beaten with both sides") } };

  for (SsgLevel level = SSG_LEVEL_BEGINNER; level <= SSG_LEVEL_MASTER; level++)
    {
      SsgLevelScore score = ssg_standing_score (standing, level);
      SsgHomeItem *rung = offer_level (level, side, describe_level (level, &score, side));

      for (SsgSide each = 0; each < SSG_SIDE_NONE; each++)
        rung->ticks[each] = score.is_beaten_as[each] ? ssg_side_get_name (each) : NULL;
      rung->praise = praises[score.is_beaten_as[SSG_SIDE_SHORT]][score.is_beaten_as[SSG_SIDE_CUT]];
      rung->is_done = score.is_beaten_as[side];
      add (self, SSG_SHELF_LEVELS, rung);
    }
}

/* The level above the highest that is beaten; and after Master, Master with the other side. */
static void
add_next_level (SsgHome *self, const SsgStanding *standing, SsgSide side)
{
  SsgLevel level = MIN (ssg_standing_get_highest_beaten (standing) + 1, SSG_LEVEL_MASTER);
  SsgLevelScore score = ssg_standing_score (standing, level);

  if (score.is_beaten_as[side])
    side = ssg_side_other (side);
  if (!score.is_beaten_as[side])
    add (self, SSG_SHELF_NEXT,
         offer_level (
             level, side,
             g_strdup_printf (_ ("Beat it as %s, without help"), ssg_side_get_name (side))));
}

/* Puzzles. */

static SsgHomeItem *
offer_daily (void)
{
  return item_new ("x-office-calendar-symbolic", _ ("Today’s Puzzle"),
                   _ ("Easy on Monday, hard on Sunday"), "win.daily-puzzle");
}

static SsgHomeItem *
offer_rated (void)
{
  return item_new ("dialog-question-symbolic", _ ("Next Puzzle"),
                   _ ("Find the only move that wins"), "win.rated-puzzle");
}

static SsgHomeItem *
offer_theme (const SsgStanding *standing, SsgTheme theme)
{
  static const struct
  {
    const char *icon, *summary;
  } looks[SSG_N_THEMES] = {
    [SSG_THEME_DOUBLE_THREAT] = { "media-playlist-shuffle-symbolic",
                                  N_ ("Two ways to win at once") },
    [SSG_THEME_FORCED_LINE] = { "media-seek-forward-symbolic", N_ ("One threat after another") },
    [SSG_THEME_SAFE_GROUP] = { "security-high-symbolic", N_ ("See what needs no move") },
    [SSG_THEME_PAIRS] = { "media-playback-pause-symbolic", N_ ("A quiet move that leaves pairs") },
  };
  SsgThemeScore score = standing->themes[theme];
  gboolean is_weakest = theme == ssg_standing_get_weakest (standing);
  GString *detail = g_string_new (is_weakest ? _ ("Your weakest theme") : _ (looks[theme].summary));
  SsgHomeItem *self;

  if (score.n_tried > 0)
    append (detail, "\n", _ ("Lately %u of %u solved"), score.n_solved, score.n_tried);
  self = item_take (g_strdup (ssg_theme_get_title (theme)), g_string_free (detail, FALSE),
                    g_strdup_printf ("win.theme-puzzle::%s", ssg_theme_keywords[theme]));
  self->icon = looks[theme].icon;
  self->is_weakest = is_weakest;
  return self;
}

static void
add_open_puzzles (SsgHome *self, const SsgStanding *standing, gboolean own)
{
  g_autoptr (GPtrArray) open = ssg_standing_list_open (standing, own);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u is waiting", "%u are waiting", open->len), open->len);

  if (open->len > 0)
    add (self, SSG_SHELF_PUZZLES,
         own ? item_new ("edit-undo-symbolic", _ ("Wins That You Gave Away"), count,
                         "win.own-puzzle")
             : item_new ("view-refresh-symbolic", _ ("Retry Failed Puzzles"), count,
                         "win.failed-puzzle"));
}

static void
add_trees_puzzles (SsgHome *self, GSettings *settings)
{
  static const char *const details[SSG_N_GRADES] = { N_ ("Paint two trees on a small board"),
                                                     N_ ("Longer cycles to see"),
                                                     N_ ("A board of nearly full size") };

  for (guint grade = 1; grade <= SSG_N_GRADES; grade++)
    {
      guint n_solved = ssg_settings_get_for_grade (settings, "trees-solved", grade);
      SsgHomeItem *card = item_take (
          g_strdup_printf (_ ("Trees Puzzle, Grade %u"), grade),
          n_solved > 0 ? g_strdup_printf (ngettext ("%u solved", "%u solved", n_solved), n_solved)
                       : g_strdup (_ (details[grade - 1])),
          g_strdup_printf ("win.trees-puzzle(uint32 %u)", grade));

      card->icon = "document-edit-symbolic";
      add (self, SSG_SHELF_PUZZLES, card);
    }
}

static void
add_puzzles (SsgHome *self, const SsgStanding *standing)
{
  gboolean has_daily = ssg_standing_has_daily (standing, self->today);
  SsgTheme weakest = ssg_standing_get_weakest (standing);

  if (has_daily && weakest != SSG_THEME_NONE)
    add (self, SSG_SHELF_NEXT, offer_theme (standing, weakest));
  else
    add (self, SSG_SHELF_NEXT, has_daily ? offer_rated () : offer_daily ());
  for (SsgTheme theme = SSG_THEME_NONE + 1; theme < SSG_N_THEMES; theme++)
    add (self, SSG_SHELF_THEMES, offer_theme (standing, theme));
  add (self, SSG_SHELF_PUZZLES, tick (offer_daily (), has_daily, C_ ("puzzle", "Solved")));
  add (self, SSG_SHELF_PUZZLES, offer_rated ());
  add (self, SSG_SHELF_PUZZLES,
       item_new ("accessories-calculator-symbolic", _ ("Weighted Puzzle"),
                 _ ("Find the only move that holds the best cost"), "win.weighted-puzzle"));
  add (self, SSG_SHELF_PUZZLES,
       item_new ("user-home-symbolic", _ ("Puzzle with Houses"),
                 _ ("Join every house, or cut one off"), "win.houses-puzzle"));
  add_open_puzzles (self, standing, FALSE);
  add_open_puzzles (self, standing, TRUE);
}

static void
gauge_rating (SsgHome *self, const SsgStanding *standing)
{
  guint n_solved = standing->n_solved + standing->n_earlier, n_rated = standing->n_rated;
  GString *speech = g_string_new (NULL);
  int highest = 0;

  self->ratings = g_array_copy (standing->ratings);
  for (guint i = 0; i < self->ratings->len; i++)
    highest = MAX (highest, g_array_index (self->ratings, int, i));

  self->rating.figure = g_strdup_printf (_ ("Rating %d"), standing->rating);
  self->rating.detail =
      n_solved + n_rated == 0
          ? g_strdup (_ ("Each puzzle that you solve raises it"))
          : g_strdup_printf (ngettext ("%u puzzle solved at the first try",
                                       "%u puzzles solved at the first try", n_solved),
                             n_solved);
  append (speech, "", "%s. %s.", self->rating.figure, self->rating.detail);
  if (n_rated > 0)
    append (speech, " ",
            ngettext ("In %u puzzle it went from %d to %d, and was %d at its highest.",
                      "In %u puzzles it went from %d to %d, and was %d at its highest.", n_rated),
            n_rated, SSG_FIRST_RATING, standing->rating, highest);
  self->rating.speech = g_string_free (speech, FALSE);
}

static void
gauge_streak (SsgHome *self, const SsgStanding *standing)
{
  guint streak = ssg_standing_get_streak (standing, self->today), n_found = 0;
  GString *speech = g_string_new (NULL);

  /* Julian day 1 was a Monday. */
  self->first_day = self->today - (self->today - 1) % 7 + 7 - SSG_CALENDAR_DAYS;
  for (guint i = 0; i < SSG_CALENDAR_DAYS; i++)
    {
      self->is_found[i] = ssg_standing_has_daily (standing, self->first_day + i);
      n_found += self->is_found[i];
    }

  self->streak.figure =
      streak > 0 ? g_strdup_printf (ngettext ("Streak: %u day", "Streak: %u days", streak), streak)
                 : g_strdup (_ ("No streak yet"));
  if (ssg_standing_has_daily (standing, self->today))
    self->streak.detail = g_strdup (_ ("A new puzzle comes tomorrow"));
  else
    self->streak.detail = g_strdup (streak > 0 ? _ ("Solve today’s puzzle to keep it")
                                               : _ ("Solve today’s puzzle to start one"));
  append (speech, "", "%s. %s.", self->streak.figure, self->streak.detail);
  append (speech, " ", _ ("You solved the day’s puzzle on %u of the last %u days."), n_found,
          self->today - self->first_day + 1);
  self->streak.speech = g_string_free (speech, FALSE);
}

SsgHome *
ssg_home_new (const SsgStanding *standing, GSettings *settings, SsgSide side, guint32 today)
{
  SsgHome *self = g_new0 (SsgHome, 1);

  self->today = today;
  for (SsgShelf shelf = 0; shelf < SSG_N_SHELVES; shelf++)
    self->shelves[shelf] = g_ptr_array_new_with_free_func ((GDestroyNotify) ssg_home_item_free);

  /* This is also the order of what is up next. */
  add_lessons (self, settings);
  add_next_level (self, standing, side);
  add_puzzles (self, standing);
  add_trees_puzzles (self, settings);

  add_ladder (self, standing, side);
  gauge_rating (self, standing);
  gauge_streak (self, standing);
  return self;
}

static void
gauge_clear (SsgGauge *gauge)
{
  g_free (gauge->figure);
  g_free (gauge->detail);
  g_free (gauge->speech);
}

void
ssg_home_free (SsgHome *self)
{
  for (SsgShelf shelf = 0; shelf < SSG_N_SHELVES; shelf++)
    g_ptr_array_unref (self->shelves[shelf]);
  g_free (self->course);
  gauge_clear (&self->rating);
  gauge_clear (&self->streak);
  g_array_unref (self->ratings);
  g_free (self);
}

/* Past games. */

/* Of a game against a level. The @detail gets the cost. */
static char *
describe_result (const SsgPastGame *game, GString *detail)
{
  const char *side = ssg_side_get_name (game->entry.side);
  gboolean is_won = ssg_past_game_is_won (game);
  SsgNumberText cost = ssg_weight_to_local_text (game->entry.cost);

  if (ssg_rules_are_weighted (game->entry.rules) && game->entry.cost != SSG_WEIGHT_INFINITE)
    {
      if (!game->has_par || game->par == SSG_WEIGHT_INFINITE)
        return g_strdup_printf (_ ("Cost %s as %s"), cost.text, side);
      append (detail, DOT, _ ("Cost %s, with best play %s"), cost.text,
              ssg_weight_to_local_text (game->par).text);
    }
  return g_strdup_printf (is_won ? _ ("You won as %s") : _ ("You lost as %s"), side);
}

/* Of a game that was set aside. @record is NULL if its file is gone. */
static char *
describe_end (const SsgEntry *entry, const SsgRecord *record)
{
  g_autoptr (SsgPosition) end =
      record != NULL ? ssg_record_get_position (record, record->cursor) : NULL;
  guint n = entry->count;
  const char *name;

  if (entry->is_unfinished)
    return g_strdup_printf (ngettext ("Unfinished after %u move", "Unfinished after %u moves", n),
                            n);
  if (end == NULL || !ssg_position_is_over (end))
    return g_strdup_printf (ngettext ("Finished in %u move", "Finished in %u moves", n), n);
  if (ssg_rules_are_weighted (end->board->rules) && end->cost != SSG_WEIGHT_INFINITE)
    return g_strdup_printf (_ ("Short’s route cost %s"), ssg_weight_to_local_text (end->cost).text);

  name = entry->level == SSG_LEVEL_NONE ? record->seats[end->winner].name : NULL;
  return g_strdup_printf (ngettext ("%s won in %u move", "%s won in %u moves", n),
                          name != NULL ? name : ssg_side_get_name (end->winner), n);
}

SsgHomeItem *
ssg_home_item_new_past_game (const SsgPastGame *game)
{
  const SsgEntry *entry = &game->entry;
  g_autoptr (SsgRecord) record = ssg_journal_file_load (entry->id, NULL);
  GString *detail = g_string_new (NULL);
  GDate day = { 0 };
  char date[64] = "";
  char *outcome;

  if (record != NULL && record->board->title != NULL)
    {
      g_autofree char *title = ssg_excerpt (record->board->title);

      g_string_append (detail, title);
    }
  outcome =
      entry->kind == SSG_ENTRY_GAME ? describe_result (game, detail) : describe_end (entry, record);
  if (entry->level != SSG_LEVEL_NONE)
    append (detail, DOT, _ ("Against %s"), _ (ssg_level_choices[entry->level].name));
  if (entry->level != SSG_LEVEL_NONE && entry->is_helped)
    append (detail, DOT, "%s", _ ("With help"));
  g_date_set_julian (&day, entry->day);
  g_date_strftime (date, sizeof date, "%x", &day);
  append (detail, DOT, "%s", date);

  return item_take (outcome, g_string_free (detail, FALSE),
                    g_strdup_printf ("win.past-game(uint64 %" G_GUINT64_FORMAT ")", entry->id));
}
