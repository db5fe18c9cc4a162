#include "config.h"

#include "activity/lessons.h"

#include "data/game-resources.h"
#include "drawing/dual.h"
#include "formats/files.h"
#include "puzzles/drill.h"
#include "puzzles/trees.h"

#include <glib/gi18n.h>

static void
lesson_free (gpointer lesson)
{
  g_ptr_array_unref (((SsgLesson *) lesson)->steps);
  g_free (lesson);
}

static gpointer
get_last (const GPtrArray *array)
{
  return array->pdata[array->len - 1];
}

static void
add_step (GPtrArray *steps, const char **names, const char **values, GError **error)
{
  static const char *const drills[] = { "game", "pairs",  "groups", "mend", "complete",
                                        "find", "pencil", "master", NULL };
  SsgLessonStep *step = g_new0 (SsgLessonStep, 1);
  const SsgLessonStep *before = steps->len > 0 ? get_last (steps) : step;

  *step = (SsgLessonStep){ before->task, before->moral, .has_aid = TRUE };
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], "drill"))
      step->drill = ssg_keyword_parse (drills, values[i], error);
    else if (g_str_equal (names[i], "size"))
      step->size = g_ascii_strtoull (values[i], NULL, 10);
    else if (g_str_equal (names[i], "side"))
      step->side = ssg_keyword_parse (ssg_side_keywords, values[i], error);
    else if (g_str_equal (names[i], "aid"))
      step->has_aid = FALSE;
    else if (g_str_equal (names[i], "houses"))
      step->has_houses = TRUE;
    else
      step->views = g_str_equal (values[i], "dual") ? 1u << SSG_VIEW_DUAL : 0;
  g_ptr_array_add (steps, step);
}

static void
start_element (GMarkupParseContext *context, const char *element, const char **names,
               const char **values, gpointer lessons, GError **error)
{
  if (g_str_equal (element, "lesson"))
    {
      SsgLesson *lesson = g_new0 (SsgLesson, 1);

      lesson->id = g_intern_string (values[0]);
      lesson->steps = g_ptr_array_new_with_free_func (g_free);
      g_ptr_array_add (lessons, lesson);
    }
  else if (g_str_equal (element, "step"))
    add_step (((SsgLesson *) get_last (lessons))->steps, names, values, error);
}

static void
take_text (GMarkupParseContext *context, const char *data, gsize length, gpointer lessons,
           GError **error)
{
  const char *element = g_markup_parse_context_get_element (context);
  g_autofree char *copy = g_strndup (data, length);
  const char *text = g_intern_string (g_strstrip (copy));
  SsgLesson *lesson = *text != '\0' ? get_last (lessons) : NULL;

  if (lesson == NULL)
    return;
  if (g_str_equal (element, "title"))
    lesson->title = _ (text);
  else if (g_str_equal (element, "summary"))
    lesson->summary = _ (text);
  else if (g_str_equal (element, "task"))
    ((SsgLessonStep *) get_last (lesson->steps))->task = _ (text);
  else if (g_str_equal (element, "moral"))
    ((SsgLessonStep *) get_last (lesson->steps))->moral = _ (text);
  else
    ((SsgLessonStep *) get_last (lesson->steps))->game = text;
}

GPtrArray *
ssg_lessons_load (void)
{
  static const GMarkupParser parser = { .start_element = start_element, .text = take_text };
  GPtrArray *lessons = g_ptr_array_new_with_free_func (lesson_free);
  g_autoptr (GBytes) bytes =
      g_resource_lookup_data (ssg_game_get_resource (), SSG_RESOURCE_PATH "/lessons.xml", 0, NULL);
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, lessons, NULL);
  g_autoptr (GError) error = NULL;

  g_markup_parse_context_parse (context, g_bytes_get_data (bytes, NULL),
                                (gssize) g_bytes_get_size (bytes), &error);
  g_assert_no_error (error);
  return lessons;
}

guint
ssg_lesson_recall_step (const SsgLesson *self, GSettings *settings)
{
  g_autoptr (GVariant) steps = g_settings_get_value (settings, "lesson-steps");
  guint32 step = 0;

  g_variant_lookup (steps, self->id, "u", &step);
  return step < self->steps->len ? step : 0;
}

void
ssg_lesson_remember_step (const SsgLesson *self, GSettings *settings, guint step)
{
  g_autoptr (GVariantBuilder) steps = g_variant_builder_new (G_VARIANT_TYPE ("a{su}"));
  g_autoptr (GVariantIter) before = NULL;
  const char *id;
  guint32 others_step;

  g_settings_get (settings, "lesson-steps", "a{su}", &before);
  while (g_variant_iter_next (before, "{&su}", &id, &others_step))
    if (!g_str_equal (id, self->id))
      g_variant_builder_add (steps, "{su}", id, others_step);
  g_variant_builder_add (steps, "{su}", self->id, step);
  g_settings_set (settings, "lesson-steps", "a{su}", steps);
}

static SsgRecord *
make_game (const SsgLesson *lesson, const SsgLessonStep *step, guint32 seed,
           GCancellable *cancellable, GError **error)
{
  static const SsgDrillBoard boards[] = {
    [SSG_DRILL_PAIRS] = SSG_DRILL_BOARD_PAIRS,   [SSG_DRILL_GROUPS] = SSG_DRILL_BOARD_GROUP,
    [SSG_DRILL_MEND] = SSG_DRILL_BOARD_TREES,    [SSG_DRILL_COMPLETE] = SSG_DRILL_BOARD_PAINTING,
    [SSG_DRILL_FIND] = SSG_DRILL_BOARD_PAINTING, [SSG_DRILL_PENCIL] = SSG_DRILL_BOARD_FAIR,
    [SSG_DRILL_MASTER] = SSG_DRILL_BOARD_FAIR,
  };
  g_autoptr (SsgBoard) board = NULL;
  g_autoptr (SsgBoard) town = NULL;
  SsgRecord *record;

  if (step->game != NULL)
    {
      g_autofree char *text = g_strdup_printf ("title %s\n%s", lesson->title, step->game);
      g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

      return ssg_load_bytes (bytes, &(SsgLoad){ .name = "lesson.ssg" }, NULL, error);
    }

  board =
      ssg_drill_board_new (boards[step->drill], step->side, step->size, seed, cancellable, error);
  if (board == NULL)
    return NULL;

  town = ssg_board_add_houses (board, step->has_houses ? SSG_ALL_TERMINALS : 2, NULL);
  record = ssg_record_new (town);
  record->seats[ssg_side_other (step->side)] = ssg_seat_for_level (SSG_LEVEL_MASTER);
  return record;
}

/* What a drill starts with on the board. */
static void
add_marks (SsgRecord *record, const SsgLessonStep *step, GRand *random)
{
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (record->board, NULL, NULL);
  g_autoptr (SsgPosition) position = ssg_position_new (record->board);
  g_autoptr (SsgPosition) own = ssg_position_as_seen_by (position, drawing, step->side);
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (SsgMark));
  g_autofree guint8 *colours = NULL;

  if (step->drill == SSG_DRILL_COMPLETE)
    {
      colours = ssg_trees_choose_clues (own, step->size > 8, random);
      ssg_trees_set_clues (record, colours);
      return;
    }

  colours = step->drill == SSG_DRILL_MEND ? ssg_trees_find (own, random) : NULL;
  for (SsgEdge e = 0; e < record->board->n_edges; e++)
    {
      SsgEnds ends = record->board->ends[e];
      const SsgMark shades[] = { { SSG_MARK_BLUE, TRUE, ends.u }, { SSG_MARK_BLUE, TRUE, ends.v } };

      if (colours != NULL && position->owners[e] == SSG_SIDE_NONE && colours[e] != SSG_NO_FOREST)
        g_array_append_vals (marks, &(SsgMark){ colours[e], FALSE, e }, 1);
      if (colours == NULL && position->owners[e] == SSG_SIDE_SHORT)
        g_array_append_vals (marks, shades, 2);
    }
  record->pencil = ssg_marks_sort (marks);
}

SsgRecord *
ssg_lessons_make_record (guint index, guint number, guint32 seed, GCancellable *cancellable,
                         GError **error)
{
  g_autoptr (GPtrArray) lessons = ssg_lessons_load ();
  const SsgLesson *lesson = lessons->pdata[index];
  const SsgLessonStep *step = lesson->steps->pdata[number];
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  SsgRecord *record = make_game (lesson, step, seed, cancellable, error);

  if (record != NULL
      && (step->drill == SSG_DRILL_GROUPS || step->drill == SSG_DRILL_MEND
          || step->drill == SSG_DRILL_COMPLETE))
    add_marks (record, step, random);
  return record;
}
