#include "config.h"

#include "activity/lessons.h"

#include "data/game-resources.h"
#include "formats/files.h"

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
    {
      SsgLessonStep *step = g_new0 (SsgLessonStep, 1);
      int view = values[0] != NULL ? ssg_keyword_parse (ssg_view_keywords, values[0], error) : -1;

      step->views = view >= 0 ? 1u << view : 0;
      g_ptr_array_add (((SsgLesson *) get_last (lessons))->steps, step);
    }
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

SsgRecord *
ssg_lessons_make_record (guint index, guint step, GError **error)
{
  g_autoptr (GPtrArray) lessons = ssg_lessons_load ();
  const SsgLesson *lesson = lessons->pdata[index];
  g_autofree char *text = g_strdup_printf ("title %s\n%s", lesson->title,
                                           ((SsgLessonStep *) lesson->steps->pdata[step])->game);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return ssg_load_bytes (bytes, &(SsgLoad){ .name = "lesson.ssg" }, NULL, error);
}
