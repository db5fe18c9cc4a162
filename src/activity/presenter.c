#include "activity/presenter.h"

#include "activity/commentary.h"
#include "activity/painting.h"
#include "analysis/illustration.h"
#include "analysis/wording.h"

#include <glib/gi18n.h>

void
ssg_presentation_clear (SsgPresentation *shown)
{
  g_free (shown->heading);
  g_free (shown->subheading);
  g_free (shown->text);
  g_free (shown->status);
  g_free (shown->detail);
  g_free (shown->route);
  g_free (shown->players[SSG_SIDE_SHORT]);
  g_free (shown->players[SSG_SIDE_CUT]);
  g_free (shown->score);
  *shown = (SsgPresentation){ .mode = shown->mode,
                              .main_button = SSG_N_COMMANDS,
                              .speech = shown->speech };
}

static void
present_board (SsgPresentation *shown, SsgParts *parts)
{
  SsgGame *game = parts->game;

  shown->hint = ssg_analyst_get_hint (&parts->analyst);
  shown->advised = shown->hint != NULL ? shown->hint->edge : SSG_NONE;
  shown->views = ssg_analyst_get_views (&parts->analyst);
  shown->overlay = parts->analyst.overlay;
  shown->explanation = parts->analyst.explanation;
  shown->diagram = parts->illustrator.diagram;
  shown->check = parts->check;
  ssg_pencil_present (&parts->pencil, shown);
  if (!ssg_game_is_refuting (game))
    {
      shown->marks = ssg_record_get_marks (game->record);
      shown->note = ssg_record_get_note (game->record);
    }
  shown->names_vertices = ssg_reviewer_is_on (&parts->reviewer) || game->record->study != NULL
                          || ssg_views_name_vertices (shown->views);
}

static void
present_players (SsgPresentation *shown, SsgParts *parts)
{
  SsgGame *game = parts->game;
  const guint *wins = parts->scorer.score.wins;

  shown->turn = game->scene->position->to_move;
  if (!ssg_game_has_two_people (game) || parts->exercise.kind != SSG_EXERCISE_NONE)
    return;

  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    shown->players[side] = g_strdup (ssg_commentary_name (game, side));
  shown->score = g_strdup_printf ("%u – %u", wins[SSG_SIDE_SHORT], wins[SSG_SIDE_CUT]);
}

/* The buttons that any mode may have. */
static void
present_buttons (SsgPresentation *shown, SsgParts *parts)
{
  SsgGame *game = parts->game;
  gboolean is_unattended = ssg_game_get_seat (game, SSG_SIDE_SHORT).who != SSG_WHO_PERSON
                           && ssg_game_get_seat (game, SSG_SIDE_CUT).who != SSG_WHO_PERSON;
  gboolean is_mistake = ssg_reviewer_get_last_mistake (&parts->reviewer) != NULL;

  if (is_mistake)
    {
      shown->buttons[SSG_COMMAND_TRY_AGAIN] = _ ("_Try Again");
      shown->main_button = SSG_COMMAND_TRY_AGAIN;
    }
  if (ssg_game_is_refuting (game)
      || ssg_refuter_can_step (&parts->refuter, ssg_reviewer_get_shown_mistake (&parts->reviewer)))
    shown->buttons[SSG_COMMAND_BEST_LINE] = _ ("Best _Line");
  if (ssg_game_is_computers_turn (game) && (is_unattended || game->is_paused))
    {
      shown->buttons[SSG_COMMAND_PAUSE] = game->is_paused ? _ ("_Resume") : _ ("_Pause");
      shown->buttons[SSG_COMMAND_STEP] = is_mistake ? NULL : _ ("_One Move");
    }
}

/* Hint says what it will show next. */
static const char *
name_hint (const SsgPresentation *shown, SsgParts *parts)
{
  if (shown->hint == NULL)
    return _ ("_Hint");
  return parts->analyst.help == SSG_HELP_REASON ? _ ("S_how Proof") : _ ("W_hy?");
}

/* After the mode has added its own. */
static void
complete_buttons (SsgPresentation *shown, SsgParts *parts)
{
  const SsgPosition *position = parts->game->scene->position;
  guint n_buttons = 0;

  /* In a refutation, these would crowd out the way back. */
  if (ssg_views_have (ssg_views_drop_ended (shown->views, position), SSG_VIEW_ALGORITHM)
      && shown->mode != SSG_MODE_REFUTATION)
    {
      shown->buttons[SSG_COMMAND_PREVIOUS] = _ ("Pre_vious");
      shown->buttons[SSG_COMMAND_NEXT] = _ ("Ne_xt");
    }
  if (!ssg_position_is_over (position) && shown->mode != SSG_MODE_REFUTATION
      && (shown->heading == NULL || shown->main_button == SSG_N_COMMANDS))
    shown->buttons[SSG_COMMAND_HINT] = name_hint (shown, parts);

  for (SsgCommand command = 0; command < SSG_N_COMMANDS; command++)
    if (shown->buttons[command] != NULL && command != shown->main_button
        && ++n_buttons > SSG_MAX_BUTTONS - (shown->main_button != SSG_N_COMMANDS))
      shown->buttons[command] = NULL;
}

/* What the hint and the review say. Each text is the first of its kind that applies, or NULL. */

static char *
describe_status (const SsgPresentation *shown, SsgParts *parts)
{
  SsgGame *game = parts->game;

  if (shown->hint != NULL && parts->analyst.help == SSG_HELP_REASON)
    return ssg_commentary_hint (shown->hint);
  if (!ssg_game_is_refuting (game) && !ssg_game_get_thinking (game)
      && ssg_reviewer_get_shown_mistake (&parts->reviewer) != NULL)
    return ssg_commentary_move (game->record, game->record->cursor - 1);
  return NULL;
}

static char *
describe_detail (const SsgPresentation *shown, SsgParts *parts)
{
  const SsgRecord *record = parts->game->record;
  const SsgJudgement *mistake = ssg_reviewer_get_shown_mistake (&parts->reviewer);
  const SsgHint *par = ssg_analyst_get_par (&parts->analyst);
  char *illustration;

  if (shown->check != NULL)
    return ssg_tree_check_describe (shown->check, record->board);
  if (shown->explanation != NULL)
    return ssg_explanation_describe (shown->explanation, shown->overlay, record->board);

  illustration = ssg_illustrator_describe (&parts->illustrator, &parts->analyst);
  if (illustration != NULL)
    return illustration;
  if (shown->hint != NULL)
    return ssg_commentary_hint (shown->hint);
  if (mistake != NULL && !ssg_game_is_refuting (parts->game))
    return ssg_judgement_describe_loss (mistake, record->board,
                                        ssg_record_get_mover (record, record->cursor));
  return par != NULL ? ssg_commentary_par (par, parts->game->scene->position->cost) : NULL;
}

/* It also gives the end of a game its tone, unless the mode has. */
static void
present_moment (SsgPresentation *shown, SsgParts *parts, SsgNews news)
{
  static const SsgTone tones[] = { [SSG_MOMENT_LOST] = SSG_TONE_LOST,
                                   [SSG_MOMENT_WON] = SSG_TONE_RIGHT,
                                   [SSG_MOMENT_FEAT] = SSG_TONE_FEAT };
  SsgGame *game = parts->game;
  const SsgRecord *line = ssg_game_get_shown (game);
  SsgMoment result = ssg_scorer_get_result (&parts->scorer);
  guint index = line->cursor - 1;

  if (result != SSG_MOMENT_NONE && ssg_scorer_take_end (&parts->scorer))
    shown->moment = shown->tone == SSG_TONE_FEAT ? SSG_MOMENT_FEAT : result;
  else if (!(news & SSG_NEWS_MOVE))
    shown->moment = SSG_MOMENT_NONE;
  else if (ssg_game_is_refuting (game) && parts->mode != SSG_MODE_PLAY
           && line->cursor <= game->mistake + 2)
    {
      shown->moment = SSG_MOMENT_WRONG;
      index = game->mistake;
    }
  else
    shown->moment = news & SSG_NEWS_RIGHT ? SSG_MOMENT_RIGHT : SSG_MOMENT_MOVE;

  shown->moment_edge =
      shown->moment != SSG_MOMENT_NONE ? ssg_edges_get (line->moves, index) : SSG_NONE;
  shown->moment = MAX (shown->moment, parts->moment);
  parts->moment = SSG_MOMENT_NONE;
  if (shown->tone == SSG_TONE_PLAIN)
    shown->tone = tones[result];
}

static gboolean
is_solved (const SsgPresentation *shown)
{
  return shown->heading != NULL
         && (shown->main_button == SSG_COMMAND_GO_ON || shown->main_button == SSG_COMMAND_REPEAT);
}

/* Takes ownership of @text, and leaves @place alone if that is NULL. */
static void
replace (char **place, char *text)
{
  if (text == NULL)
    return;

  g_free (*place);
  *place = text;
}

void
ssg_present (SsgPresentation *shown, SsgParts *parts, const SsgModeClass *task,
             const SsgModeClass *mode, SsgNews news)
{
  SsgGame *game = parts->game;

  ssg_presentation_clear (shown);
  present_board (shown, parts);
  present_players (shown, parts);
  present_buttons (shown, parts);
  if (task->pose != NULL)
    task->pose (parts, shown);
  mode->present (parts, shown);
  complete_buttons (shown, parts);
  ssg_painting_present (parts, shown);
  present_moment (shown, parts, news);
  shown->enter_goes_on = is_solved (shown) && shown->tone != SSG_TONE_PLAIN;

  replace (&shown->status, describe_status (shown, parts));
  replace (&shown->detail, describe_detail (shown, parts));
  if (shown->detail == NULL)
    shown->route = ssg_commentary_route (game->scene);

  /* The reason needs the room of the task. */
  if (shown->hint != NULL && parts->analyst.help == SSG_HELP_REASON)
    g_clear_pointer (&shown->text, g_free);

  /* While its reason is being found, the hint would stand there twice. */
  if (g_strcmp0 (shown->detail, shown->status) == 0)
    g_clear_pointer (&shown->detail, g_free);
  ssg_pencil_complete (&parts->pencil, shown);
}
