/* A step of a lesson: a game to win. Each move is checked, so that it cannot be lost. */
#include "activity/commentary.h"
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
  parts->analyst.lesson_views = get_step (parts)->views;
}

static void
click (SsgParts *parts, SsgEdge edge)
{
  ssg_refuter_check (&parts->refuter, edge);
}

static void
follow (SsgParts *parts, gboolean played)
{
  if (is_won (parts->game) && parts->exercise.number + 1 == get_lesson (parts)->steps->len)
    ssg_settings_set_lesson_done (parts->settings, get_lesson (parts)->id);
}

static SsgExercise
go_on (SsgParts *parts)
{
  SsgExercise now = parts->exercise;

  if (now.number + 1 < get_lesson (parts)->steps->len)
    return (SsgExercise){ SSG_EXERCISE_LESSON, now.series, now.number + 1 };
  if (now.series + 1 < parts->lessons->len)
    return (SsgExercise){ SSG_EXERCISE_LESSON, now.series + 1, 0 };
  return SSG_NO_EXERCISE;
}

static void
pose (SsgParts *parts, SsgPresentation *shown)
{
  const SsgLesson *lesson = get_lesson (parts);
  guint number = parts->exercise.number;

  /* Translators: the lesson's number and title, the step's number, and the number of steps. */
  shown->heading = g_strdup_printf (_ ("Lesson %u: %s (%u of %u)"), parts->exercise.series + 1,
                                    lesson->title, number + 1, lesson->steps->len);
  if (is_won (parts->game))
    {
      shown->text = g_strdup (get_step (parts)->moral);
      shown->tone = SSG_TONE_RIGHT;
      shown->buttons[SSG_COMMAND_GO_ON] =
          go_on (parts).kind == SSG_EXERCISE_NONE ? _ ("_Finish") : _ ("_Continue");
      return;
    }
  shown->text = g_strdup (get_step (parts)->task);
  shown->buttons[SSG_COMMAND_GO_ON] = _ ("S_kip");
}

static void
present (SsgParts *parts, SsgPresentation *shown)
{
  shown->status = ssg_commentary_status (parts->game);
}

const SsgModeClass ssg_lesson_mode = {
  .begin = begin, .click = click, .follow = follow, .pose = pose, .present = present, .go_on = go_on
};
