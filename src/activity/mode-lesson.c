/* A step of a lesson: a game to win, or what its drill asks for. Each move is checked, so that the
 * step can always be finished. But only a try without a mistake or a hint passes it. */
#include "activity/commands.h"
#include "activity/commentary.h"
#include "activity/drills.h"
#include "activity/settings.h"

#include <glib/gi18n.h>

/* The drills solve on the main thread. */
#define MAX_EDGES 200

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

static const SsgDrillClass *
get_drill (SsgParts *parts)
{
  return &ssg_drill_classes[get_step (parts)->drill];
}

static gboolean
is_done (SsgParts *parts)
{
  SsgGame *game = parts->game;

  return !ssg_game_is_refuting (game)
         && (game->scene->position->winner == ssg_game_get_persons_side (game)
             || (get_drill (parts)->is_done != NULL && get_drill (parts)->is_done (parts)));
}

/* An autosave may hold a game that another release had for this step. That stays a plain game. */
static gboolean
fits_step (SsgParts *parts)
{
  const SsgLessonStep *step = get_step (parts);
  const SsgRecord *record = parts->game->record;

  return step->drill == SSG_DRILL_GAME
         || (record->board->n_edges <= MAX_EDGES
             && ssg_game_get_persons_side (parts->game) == step->side
             && (step->game != NULL ? record->pencil != NULL
                                    : record->board->n_vertices == step->size));
}

static void
begin (SsgParts *parts)
{
  if (parts->lessons == NULL)
    parts->lessons = ssg_lessons_load ();
  g_clear_pointer (&parts->step.letters, ssg_diagram_free);
  parts->step = (SsgStepState){ .letters = NULL };
  if (!fits_step (parts))
    {
      ssg_commands_close_task (parts);
      return;
    }

  parts->analyst.chosen_views = 0;
  parts->analyst.lesson_views = get_step (parts)->views;
  ssg_lesson_remember_step (get_lesson (parts), parts->settings, parts->exercise.number);

  /* A real game goes into the journal like any other. */
  if (get_step (parts)->drill == SSG_DRILL_MASTER)
    ssg_scorer_begin (&parts->scorer, SSG_NO_EXERCISE, parts->scorer.is_helped);
  if (get_drill (parts)->begin != NULL)
    get_drill (parts)->begin (parts, get_step (parts));
}

static void
click (SsgParts *parts, SsgEdge edge)
{
  if (get_step (parts)->drill == SSG_DRILL_MASTER)
    ssg_game_play (parts->game, edge);
  else
    ssg_refuter_check (&parts->refuter, edge);
}

static void
judged (SsgParts *parts, gboolean is_right)
{
  if (!is_right)
    ssg_scorer_note_help (&parts->scorer);
  else if (get_drill (parts)->moved != NULL)
    get_drill (parts)->moved (parts);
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

/* The last step is the hardest, so it passes the lesson even if others were skipped. */
static void
pass (SsgParts *parts)
{
  parts->step.is_passed = TRUE;
  ssg_lesson_remember_step (get_lesson (parts), parts->settings, parts->exercise.number + 1);
  if (parts->exercise.number + 1 < get_lesson (parts)->steps->len || is_course_done (parts))
    return;

  ssg_settings_set_lesson_done (parts->settings, get_lesson (parts)->id);
  parts->step.ends_course = is_course_done (parts);
}

static void
follow (SsgParts *parts, gboolean played)
{
  if (get_drill (parts)->follow != NULL)
    get_drill (parts)->follow (parts, get_step (parts));
  if (is_done (parts) && !parts->step.is_passed && !parts->scorer.is_helped)
    pass (parts);
}

static void
painted (SsgParts *parts)
{
  follow (parts, FALSE);
  if (is_done (parts) && parts->pencil.only_paints)
    parts->moment = parts->step.ends_course ? SSG_MOMENT_FEAT : SSG_MOMENT_WON;
}

static SsgExercise
go_on (SsgParts *parts)
{
  SsgExercise now = parts->exercise;

  if (now.number + 1 < get_lesson (parts)->steps->len)
    return (SsgExercise){ SSG_EXERCISE_LESSON, now.series, now.number + 1 };
  if (now.series + 1 < parts->lessons->len && !parts->step.ends_course)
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
present_pass (SsgParts *parts, SsgPresentation *shown)
{
  gboolean is_feat = ssg_scorer_get_result (&parts->scorer) == SSG_MOMENT_FEAT;
  gboolean ends_lesson = parts->exercise.number + 1 == get_lesson (parts)->steps->len;

  shown->tone = parts->step.ends_course || is_feat ? SSG_TONE_FEAT : SSG_TONE_RIGHT;
  if (parts->step.ends_course)
    shown->status = g_strdup (_ ("You have finished the course!"));
  else if (is_feat)
    shown->status = ssg_scorer_describe (&parts->scorer);
  else
    shown->status = g_strdup (ends_lesson ? _ ("Lesson passed!") : _ ("Well done!"));
  shown->buttons[SSG_COMMAND_GO_ON] =
      go_on (parts).kind == SSG_EXERCISE_NONE ? _ ("_Finish") : _ ("_Continue");
  shown->main_button = SSG_COMMAND_GO_ON;
}

static void
present (SsgParts *parts, SsgPresentation *shown)
{
  const SsgLessonStep *step = get_step (parts);
  const SsgPosition *position = parts->game->scene->position;

  shown->buttons[SSG_COMMAND_GO_ON] = _ ("S_kip");
  if (!is_done (parts) && !ssg_position_is_over (position))
    {
      shown->text = g_strdup (step->task);
      if (get_drill (parts)->present != NULL)
        get_drill (parts)->present (parts, shown);
      return;
    }

  shown->buttons[SSG_COMMAND_PAUSE] = shown->buttons[SSG_COMMAND_STEP] = NULL;
  if (step->game == NULL || !parts->step.is_passed)
    shown->buttons[SSG_COMMAND_REPEAT] =
        step->game == NULL ? _ ("Another _Board") : _ ("_Once More");
  shown->main_button = SSG_COMMAND_REPEAT;
  if (!is_done (parts))
    {
      shown->status = ssg_commentary_status (parts->game);
      shown->text = g_strdup (_ ("Master punishes every slip. With both trees whole after each of "
                                 "your moves, it has no chance."));
      return;
    }

  shown->text = g_strdup (step->moral);
  if (parts->step.is_passed)
    present_pass (parts, shown);
  else
    {
      shown->tone = SSG_TONE_RIGHT;
      shown->status = g_strdup (_ ("Done. Now once without a mistake or a hint"));
    }
}

const SsgModeClass ssg_lesson_mode = { .begin = begin,
                                       .click = click,
                                       .judged = judged,
                                       .follow = follow,
                                       .painted = painted,
                                       .pose = pose,
                                       .present = present,
                                       .go_on = go_on };
