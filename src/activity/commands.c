#include "activity/commands.h"

#include "activity/drills.h"
#include "activity/painting.h"
#include "game/annotate.h"

const char *const ssg_command_keywords[SSG_N_COMMANDS + 1] = {
  [SSG_COMMAND_UNDO] = "undo",
  [SSG_COMMAND_REDO] = "redo",
  [SSG_COMMAND_HINT] = "hint",
  [SSG_COMMAND_PREVIOUS] = "previous",
  [SSG_COMMAND_NEXT] = "next",
  [SSG_COMMAND_PREVIOUS_VARIATION] = "previous-variation",
  [SSG_COMMAND_NEXT_VARIATION] = "next-variation",
  [SSG_COMMAND_MAKE_MAIN_LINE] = "make-main-line",
  [SSG_COMMAND_DELETE_VARIATION] = "delete-variation",
  [SSG_COMMAND_KEEP_LINE] = "keep-line",
  [SSG_COMMAND_CHECK_TREES] = "check-trees",
  [SSG_COMMAND_CLEAR_MARKS] = "clear-marks",
  [SSG_COMMAND_CLEAR_PENCIL] = "clear-pencil",
  [SSG_COMMAND_PAINT_REST] = "paint-rest",
  [SSG_COMMAND_STOP_PAINTING] = "stop-painting",
  [SSG_COMMAND_CLOSE_TASK] = "close-task",
  [SSG_COMMAND_TRY_AGAIN] = "try-again",
  [SSG_COMMAND_BEST_LINE] = "best-line",
  [SSG_COMMAND_GO_BACK] = "go-back",
  [SSG_COMMAND_PAUSE] = "pause",
  [SSG_COMMAND_STEP] = "step",
  [SSG_COMMAND_REVIEW] = "review",
  [SSG_COMMAND_EDIT_NOTE] = "edit-note",
  [SSG_COMMAND_REPEAT] = "repeat-step",
  [SSG_COMMAND_GO_ON] = "go-on",
  [SSG_COMMAND_PLAY_AGAIN] = "play-again",
  [SSG_COMMAND_PLAY_UNAIDED] = "play-unaided",
  [SSG_COMMAND_HARDER] = "harder",
  [SSG_COMMAND_EASIER] = "easier",
  [SSG_COMMAND_SWAP_SIDES] = "swap-sides",
};

/* Then Previous and Next go through its exchanges, and not through the moves. */
static gboolean
shows_algorithm (SsgParts *parts)
{
  return ssg_views_have (ssg_analyst_get_views (&parts->analyst), SSG_VIEW_ALGORITHM);
}

/* In an exercise, a line would give the answer away. */
static gboolean
can_keep_line (SsgParts *parts)
{
  g_autoptr (GArray) moves = ssg_illustrator_list_moves (&parts->illustrator);

  return moves != NULL && parts->exercise.kind == SSG_EXERCISE_NONE;
}

static gboolean
can_do (SsgParts *parts, SsgCommand command)
{
  SsgGame *game = parts->game;
  const SsgOverlay *overlay = parts->analyst.overlay;
  gboolean is_over = ssg_position_is_over (game->scene->position);
  gboolean is_refuting = ssg_game_is_refuting (game);
  const SsgPencil *pencil = &parts->pencil;
  gboolean paints = ssg_pencil_get_tool (pencil) != SSG_TOOL_MOVE;
  SsgLevel opponent = ssg_game_get_opponent (game);

  switch (command)
    {
    case SSG_COMMAND_UNDO:
      return ssg_pencil_can_undo (pencil, FALSE)
             || (!paints && (ssg_game_can_undo_edit (game) || ssg_game_can_undo (game)));
    case SSG_COMMAND_REDO:
      return ssg_pencil_can_undo (pencil, TRUE)
             || (!paints && (ssg_game_can_redo_edit (game) || ssg_game_can_redo (game)));
    case SSG_COMMAND_HINT:
      if (pencil->only_paints && ssg_painting_is_solved (parts))
        return FALSE;
      return ssg_reviewer_withholds_better (&parts->reviewer)
             || (!is_over && !ssg_game_get_thinking (game)
                 && (!is_refuting || ssg_game_is_persons_turn (game)));
    case SSG_COMMAND_PREVIOUS:
      return shows_algorithm (parts) ? overlay != NULL && overlay->step > 0
                                     : game->record->cursor > 0;
    case SSG_COMMAND_NEXT:
      return shows_algorithm (parts) ? overlay != NULL && overlay->step < overlay->n_steps
                                     : ssg_game_can_redo (game);
    case SSG_COMMAND_PREVIOUS_VARIATION:
    case SSG_COMMAND_NEXT_VARIATION:
      return game->record->study != NULL;
    case SSG_COMMAND_MAKE_MAIN_LINE:
    case SSG_COMMAND_DELETE_VARIATION:
      return ssg_game_is_in_variation (parts->game);
    case SSG_COMMAND_KEEP_LINE:
      return can_keep_line (parts);
    case SSG_COMMAND_EDIT_NOTE:
    case SSG_COMMAND_CHECK_TREES:
      return !is_refuting;
    case SSG_COMMAND_CLEAR_MARKS:
      return !is_refuting && !pencil->only_paints && ssg_record_get_marks (game->record) != NULL;
    case SSG_COMMAND_CLEAR_PENCIL:
      return game->record->pencil != NULL && !pencil->is_locked;
    case SSG_COMMAND_PAINT_REST:
      return ssg_pencil_can_paint_rest (pencil);
    case SSG_COMMAND_STOP_PAINTING:
      return paints && !pencil->only_paints;
    case SSG_COMMAND_REPEAT:
      return parts->mode == SSG_MODE_LESSON;
    case SSG_COMMAND_CLOSE_TASK:
      return parts->mode != SSG_MODE_PLAY;
    case SSG_COMMAND_TRY_AGAIN:
      return ssg_reviewer_get_last_mistake (&parts->reviewer) != NULL;
    case SSG_COMMAND_BEST_LINE:
      return ssg_refuter_can_step (&parts->refuter,
                                   ssg_reviewer_get_shown_mistake (&parts->reviewer));
    case SSG_COMMAND_GO_BACK:
      return is_refuting;
    case SSG_COMMAND_PAUSE:
    case SSG_COMMAND_STEP:
      return ssg_game_is_computers_turn (game);
    case SSG_COMMAND_HARDER:
      return is_over && opponent != SSG_LEVEL_NONE && opponent < SSG_LEVEL_MASTER;
    case SSG_COMMAND_EASIER:
      return opponent > SSG_LEVEL_BEGINNER;
    default:
      return TRUE;
    }
}

void
ssg_commands_enable (SsgParts *parts, gboolean is_enabled[SSG_N_COMMANDS])
{
  for (SsgCommand command = 0; command < SSG_N_COMMANDS; command++)
    is_enabled[command] = can_do (parts, command);
}

void
ssg_commands_close_task (SsgParts *parts)
{
  ssg_refuter_stop_check (&parts->refuter);
  ssg_scorer_close_exercise (&parts->scorer);
  ssg_painting_clear (&parts->painting);
  parts->analyst.taught = SSG_NONE;
  parts->mode = SSG_MODE_PLAY;
  parts->exercise = SSG_NO_EXERCISE;
  parts->pencil.only_paints = parts->pencil.only_shades = parts->pencil.is_locked = FALSE;
  parts->pencil.has_tint = TRUE;
}

static void
undo (SsgParts *parts)
{
  if (ssg_pencil_can_undo (&parts->pencil, FALSE))
    ssg_pencil_undo (&parts->pencil, FALSE);
  else if (ssg_game_can_undo_edit (parts->game))
    ssg_game_undo_edit (parts->game);
  else
    {
      ssg_game_undo (parts->game);
      ssg_refuter_skip (&parts->refuter);
    }
}

static void
turn_page (SsgParts *parts, int offset)
{
  if (shows_algorithm (parts))
    parts->analyst.step = MAX ((int) parts->analyst.step + offset, 0);
  else
    ssg_game_go_to (parts->game, parts->game->record->cursor + offset);
}

static void
keep_line (SsgParts *parts)
{
  g_autoptr (GArray) moves = ssg_illustrator_list_moves (&parts->illustrator);

  ssg_game_keep_line (parts->game, moves, parts->game->record->cursor);
}

/* The pencil's trees come before the position's marks. */
static void
check_trees (SsgParts *parts)
{
  SsgGame *game = parts->game;
  const GArray *pencil = game->record->pencil;
  SsgSide student = ssg_game_get_persons_side (game);

  g_clear_pointer (&parts->check, ssg_tree_check_free);
  if (pencil != NULL && !g_array_index (pencil, SsgMark, 0).is_vertex)
    parts->check = ssg_tree_check_new_for_sketch (parts->pencil.sketch, student);
  else
    parts->check =
        ssg_tree_check_new (game->scene->position, ssg_record_get_marks (game->record), student);
}

/* An exercise checks every move already, and keeps its own task. */
static void
try_again (SsgParts *parts)
{
  if (parts->mode == SSG_MODE_PLAY)
    parts->mode = SSG_MODE_RETRY;
  parts->retried = parts->game->record->cursor - 1;
  ssg_game_take_over_at (parts->game, parts->retried);
}

void
ssg_commands_do (SsgParts *parts, SsgCommand command)
{
  SsgGame *game = parts->game;

  switch (command)
    {
    case SSG_COMMAND_UNDO:
      undo (parts);
      break;
    case SSG_COMMAND_REDO:
      if (ssg_pencil_can_undo (&parts->pencil, TRUE))
        ssg_pencil_undo (&parts->pencil, TRUE);
      else if (ssg_game_can_redo_edit (parts->game))
        ssg_game_redo_edit (parts->game);
      else
        ssg_game_redo (game);
      break;
    case SSG_COMMAND_HINT:
      if (parts->pencil.only_shades && parts->pencil.only_paints)
        ssg_drill_shade_next (parts);
      else if (ssg_painting_has_hint (parts))
        ssg_painting_hint (parts);
      else
        ssg_analyst_ask_for_hint (&parts->analyst);
      break;
    case SSG_COMMAND_PREVIOUS:
    case SSG_COMMAND_NEXT:
      turn_page (parts, command == SSG_COMMAND_NEXT ? 1 : -1);
      break;
    case SSG_COMMAND_PREVIOUS_VARIATION:
    case SSG_COMMAND_NEXT_VARIATION:
      ssg_game_switch_variation (parts->game, command == SSG_COMMAND_NEXT_VARIATION ? 1 : -1);
      break;
    case SSG_COMMAND_MAKE_MAIN_LINE:
      ssg_game_make_main_line (parts->game);
      break;
    case SSG_COMMAND_DELETE_VARIATION:
      ssg_game_delete_variation (parts->game);
      break;
    case SSG_COMMAND_KEEP_LINE:
      keep_line (parts);
      break;
    case SSG_COMMAND_CHECK_TREES:
      check_trees (parts);
      break;
    case SSG_COMMAND_CLEAR_MARKS:
      ssg_game_clear_marks (parts->game);
      break;
    case SSG_COMMAND_CLEAR_PENCIL:
      ssg_pencil_erase_all (&parts->pencil);
      break;
    case SSG_COMMAND_PAINT_REST:
      ssg_pencil_paint_rest (&parts->pencil);
      break;
    case SSG_COMMAND_STOP_PAINTING:
      parts->pencil.is_out = FALSE;
      break;
    case SSG_COMMAND_CLOSE_TASK:
      ssg_commands_close_task (parts);
      break;
    case SSG_COMMAND_TRY_AGAIN:
      try_again (parts);
      break;
    case SSG_COMMAND_BEST_LINE:
      ssg_refuter_step (&parts->refuter, ssg_reviewer_get_shown_mistake (&parts->reviewer));
      break;
    case SSG_COMMAND_GO_BACK:
      ssg_game_leave_refutation (game);
      break;
    case SSG_COMMAND_PAUSE:
      ssg_game_set_paused (game, !game->is_paused);
      break;
    case SSG_COMMAND_STEP:
      ssg_game_step (game);
      break;
    case SSG_COMMAND_REVIEW:
      ssg_reviewer_start (&parts->reviewer, TRUE);
      break;
    default:
      break;
    }
}
