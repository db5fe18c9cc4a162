/* Starting a game, and making its moves. */
#include "ui/actions/action.h"

#include "ui/dialogs/new-game.h"

typedef enum
{
  SAME_PLAYERS,
  SWAPPED,
  HARDER,
  EASIER
} Rematch;

static void
play_again (const SsgCall *call)
{
  SsgGame *game = call->document->game;
  const SsgScene *scene = game->scene;
  SsgRecord *record =
      ssg_document_make_rematch (call->document, scene->position->board, call->option == SWAPPED);

  if (call->option == HARDER)
    record->seats[ssg_side_other (ssg_game_get_persons_side (game))].level++;
  if (call->option == EASIER)
    record->seats[ssg_side_other (ssg_game_get_persons_side (game))].level--;
  ssg_window_open (call->window, ssg_game_source_new_snapshot (
                                     ssg_document_derive (call->document, record), scene->drawing));
}

static gboolean
can_play_harder (SsgDocument *document)
{
  SsgLevel level = ssg_game_get_opponent (document->game);

  return ssg_position_is_over (document->game->scene->position) && level != SSG_LEVEL_NONE
         && level < SSG_LEVEL_MASTER;
}

static gboolean
can_play_easier (SsgDocument *document)
{
  return ssg_game_get_opponent (document->game) > SSG_LEVEL_BEGINNER;
}

static void
play_unaided (const SsgCall *call)
{
  ssg_analyst_turn_views_off (call->document->analyst);
  play_again (call);
}

static void
new_game (const SsgCall *call)
{
  ssg_new_game_show (GTK_WINDOW (call->window), call->controller);
}

static void
undo (const SsgCall *call)
{
  if (call->document->editor != NULL)
    ssg_editor_undo (call->document->editor);
  else if (ssg_annotator_can_undo (call->document->annotator))
    ssg_annotator_undo (call->document->annotator);
  else
    {
      ssg_game_undo (call->document->game);
      ssg_refuter_skip (call->document->refuter);
    }
}

static gboolean
can_undo (SsgDocument *document)
{
  return document->editor != NULL
             ? ssg_editor_can_undo (document->editor)
             : ssg_annotator_can_undo (document->annotator) || ssg_game_can_undo (document->game);
}

static void
redo (const SsgCall *call)
{
  if (call->document->editor != NULL)
    ssg_editor_redo (call->document->editor);
  else if (ssg_annotator_can_redo (call->document->annotator))
    ssg_annotator_redo (call->document->annotator);
  else
    ssg_game_redo (call->document->game);
}

static gboolean
can_redo (SsgDocument *document)
{
  return document->editor != NULL
             ? ssg_editor_can_redo (document->editor)
             : ssg_annotator_can_redo (document->annotator) || ssg_game_can_redo (document->game);
}

static void
hint (const SsgCall *call)
{
  ssg_analyst_ask_for_hint (call->document->analyst);
  ssg_window_focus_board (call->window);
}

static gboolean
can_hint (SsgDocument *document)
{
  return !ssg_position_is_over (document->game->scene->position)
         && !ssg_game_get_thinking (document->game)
         && (!ssg_game_is_refuting (document->game) || ssg_game_is_persons_turn (document->game));
}

static void
toggle_pause (const SsgCall *call)
{
  ssg_game_set_paused (call->document->game, !call->document->game->is_paused);
}

static void
step (const SsgCall *call)
{
  ssg_game_step (call->document->game);
}

static gboolean
is_computers_turn (SsgDocument *document)
{
  return ssg_game_is_computers_turn (document->game);
}

const SsgAction ssg_play_actions[] = {
  { "new-game", SSG_OUTSIDE_EDITOR, .activate = new_game },
  { "play-again", SSG_IN_GAME, .activate = play_again, .option = SAME_PLAYERS },
  { "swap-sides", SSG_IN_GAME, .activate = play_again, .option = SWAPPED },
  { "harder", SSG_IN_GAME, .activate = play_again, .option = HARDER,
    .is_enabled = can_play_harder },
  { "easier", SSG_IN_GAME, .activate = play_again, .option = EASIER,
    .is_enabled = can_play_easier },
  { "play-unaided", SSG_IN_GAME, .activate = play_unaided, .option = SAME_PLAYERS },
  { "bring-back", SSG_OUTSIDE_EDITOR, .on_controller = ssg_controller_bring_back },
  { "undo", SSG_IN_BOTH, .activate = undo, .is_enabled = can_undo },
  { "redo", SSG_IN_BOTH, .activate = redo, .is_enabled = can_redo },
  { "hint", SSG_IN_GAME, .activate = hint, .is_enabled = can_hint },
  { "pause", SSG_IN_GAME, .activate = toggle_pause, .is_enabled = is_computers_turn },
  { "step", SSG_IN_GAME, .activate = step, .is_enabled = is_computers_turn },
  { .name = NULL },
};
