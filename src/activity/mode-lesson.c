/* A step of a lesson: a game to win. Each move is checked, so that it cannot be lost. */
#include "activity/mode.h"
#include "activity/settings.h"

#include <glib/gi18n.h>

static const SsgLesson *
get_lesson (SsgParts *parts)
{
  return parts->lessons->pdata[parts->exercise.series];
}

static const SsgLessonStep *
get_step (SsgParts *parts)
{
  return get_lesson (parts)->steps->pdata[parts->exercise.number];
}

static gboolean
is_won (SsgGame *game)
{
  return !ssg_game_is_refuting (game)
         && game->scene->position->winner == ssg_game_get_persons_side (game);
}

static void
begin (SsgParts *parts)
{
  if (parts->lessons == NULL)
    parts->lessons = ssg_lessons_load ();
  parts->ends_course = FALSE;
  parts->analyst.lesson_views = get_step (parts)->views;
  ssg_lesson_remember_step (get_lesson (parts), parts->settings, parts->exercise.number);
}

static void
click (SsgParts *parts, SsgEdge edge)
{
  ssg_refuter_check (&parts->refuter, edge);
}

static gboolean
is_course_done (SsgParts *parts)
{
  for (guint i = 0; i < parts->lessons->len; i++)
    if (!ssg_settings_is_lesson_done (parts->settings,
                                      ((SsgLesson *) parts->lessons->pdata[i])->id))
      return FALSE;
  return TRUE;
}

static void
follow (SsgParts *parts, gboolean played)
{
  if (is_won (parts->game))
    ssg_lesson_remember_step (get_lesson (parts), parts->settings, parts->exercise.number + 1);
  if (!is_won (parts->game) || parts->exercise.number + 1 < get_lesson (parts)->steps->len
      || is_course_done (parts))
    return;

  ssg_settings_set_lesson_done (parts->settings, get_lesson (parts)->id);
  parts->ends_course = is_course_done (parts);
}

static SsgExercise
go_on (SsgParts *parts)
{
  SsgExercise now = parts->exercise;

  if (now.number + 1 < get_lesson (parts)->steps->len)
    return (SsgExercise){ SSG_EXERCISE_LESSON, now.series, now.number + 1 };
  if (now.series + 1 < parts->lessons->len && !parts->ends_course)
    return (SsgExercise){ SSG_EXERCISE_LESSON, now.series + 1, 0 };
  return SSG_NO_EXERCISE;
}

static void
pose (SsgParts *parts, SsgPresentation *shown)
{
  const SsgLesson *lesson = get_lesson (parts);

  shown->heading = g_strdup (lesson->title);
  shown->subheading = g_strdup_printf (_ ("Lesson %u, step %u of %u"), parts->exercise.series + 1,
                                       (guint) parts->exercise.number + 1, lesson->steps->len);
}

static void
present (SsgParts *parts, SsgPresentation *shown)
{
  if (!is_won (parts->game))
    {
      shown->text = g_strdup (get_step (parts)->task);
      shown->buttons[SSG_COMMAND_GO_ON] = _ ("S_kip");
      return;
    }

  shown->tone = parts->ends_course ? SSG_TONE_FEAT : SSG_TONE_RIGHT;
  shown->status =
      g_strdup (parts->ends_course ? _ ("You have finished the course!") : _ ("Well done!"));
  shown->text = g_strdup (get_step (parts)->moral);
  shown->buttons[SSG_COMMAND_GO_ON] =
      go_on (parts).kind == SSG_EXERCISE_NONE ? _ ("_Finish") : _ ("_Continue");
  shown->main_button = SSG_COMMAND_GO_ON;
}

const SsgModeClass ssg_lesson_mode = {
  .begin = begin, .click = click, .follow = follow, .pose = pose, .present = present, .go_on = go_on
};
