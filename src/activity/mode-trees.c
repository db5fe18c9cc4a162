/* The trees puzzle: a painting with clues. */
#include "activity/mode.h"
#include "activity/painting.h"
#include "activity/settings.h"

#include <glib/gi18n.h>

static guint
count_solved (SsgParts *parts)
{
  return ssg_settings_get_for_grade (parts->settings, "trees-solved", parts->exercise.series);
}

/* A view that was left on would count as help. */
static void
begin (SsgParts *parts)
{
  parts->analyst.chosen_views = 0;
  ssg_painting_begin (parts);
}

/* One that is restored as solved has been counted. */
static void
follow (SsgParts *parts, gboolean played)
{
  parts->painting.was_solved |= ssg_painting_is_solved (parts);
}

static void
painted (SsgParts *parts)
{
  if (!ssg_painting_is_solved (parts))
    return;

  if (!parts->painting.was_solved && !parts->scorer.is_helped)
    ssg_settings_set_for_grade (parts->settings, "trees-solved", parts->exercise.series,
                                count_solved (parts) + 1);
  parts->painting.was_solved = TRUE;
  parts->moment = SSG_MOMENT_WON;
}

static void
pose (SsgParts *parts, SsgPresentation *shown)
{
  shown->heading = g_strdup (_ ("Trees Puzzle"));
  shown->subheading = g_strdup_printf (_ ("Grade %u"), parts->exercise.series);
}

static void
present (SsgParts *parts, SsgPresentation *shown)
{
  guint n_solved = count_solved (parts);

  if (!ssg_painting_is_solved (parts))
    {
      shown->text = g_strdup (_ ("Paint every grey edge red or green, so that each colour joins "
                                 "all vertices without a cycle."));
      shown->buttons[SSG_COMMAND_GO_ON] = _ ("S_kip");
      return;
    }

  shown->tone = SSG_TONE_RIGHT;
  shown->status = g_strdup (_ ("Solved!"));
  shown->text =
      parts->scorer.is_helped
          ? g_strdup (_ ("Those are two trees. Solve one without help to have it counted."))
          : g_strdup_printf (ngettext ("You have solved %u puzzle of this grade.",
                                       "You have solved %u puzzles of this grade.", n_solved),
                             n_solved);
  shown->buttons[SSG_COMMAND_GO_ON] = _ ("_Continue");
  shown->main_button = SSG_COMMAND_GO_ON;
}

static SsgExercise
go_on (SsgParts *parts)
{
  return ssg_scorer_choose_puzzle (&parts->scorer, SSG_EXERCISE_TREES, parts->exercise.series);
}

const SsgModeClass ssg_trees_mode = { .begin = begin,
                                      .follow = follow,
                                      .painted = painted,
                                      .pose = pose,
                                      .present = present,
                                      .go_on = go_on };
