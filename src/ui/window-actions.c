/* The window's actions, and when each is enabled. Their names are fixed. */
#include "ui/dialogs.h"
#include "ui/new-game.h"
#include "ui/window-private.h"

#define ZOOM_STEP 1.5

static void
new_game (SsgWindow *self)
{
  ssg_new_game_show (GTK_WINDOW (self), self->document);
}

/* Starts again on the same board. The players stay, or change sides if @swapped. */
static SsgRecord *
rematch_new (SsgWindow *self, gboolean swapped)
{
  const SsgRecord *old = ssg_game_get_record (self->game);
  SsgRecord *record = ssg_record_new (old->board);

  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    ssg_record_set_player (record, swapped ? ssg_side_other (side) : side, old->levels[side],
                           old->engines[side]);
  return record;
}

static void
start_rematch (SsgWindow *self, SsgRecord *record)
{
  ssg_document_prepare (self->document,
                        ssg_candidate_new (record, ssg_game_get_scene (self->game)->drawing));
}

static void
play_again (SsgWindow *self)
{
  start_rematch (self, rematch_new (self, FALSE));
}

static void
swap_sides (SsgWindow *self)
{
  start_rematch (self, rematch_new (self, TRUE));
}

static void
play_harder (SsgWindow *self)
{
  SsgRecord *record = rematch_new (self, FALSE);

  record->levels[ssg_side_other (ssg_game_get_persons_side (self->game))]++;
  start_rematch (self, record);
}

static void
undo (SsgWindow *self)
{
  ssg_game_undo (self->game);
}

static void
redo (SsgWindow *self)
{
  ssg_game_redo (self->game);
}

static void
hint (SsgWindow *self)
{
  const SsgHint *shown = ssg_game_get_hint (self->game);

  if (shown != NULL)
    ssg_analyst_give_reason (ssg_document_get_analyst (self->document), shown->edge);
  else
    ssg_game_request_hint (self->game);
  gtk_widget_grab_focus (GTK_WIDGET (self->board_view));
}

static void
toggle_pause (SsgWindow *self)
{
  ssg_game_set_paused (self->game, !ssg_game_get_paused (self->game));
}

static void
step (SsgWindow *self)
{
  ssg_game_step (self->game);
}

static void
zoom_in (SsgWindow *self)
{
  ssg_board_view_zoom (self->board_view, ZOOM_STEP);
}

static void
zoom_out (SsgWindow *self)
{
  ssg_board_view_zoom (self->board_view, 1 / ZOOM_STEP);
}

static void
zoom_to_fit (SsgWindow *self)
{
  ssg_board_view_zoom (self->board_view, 0);
}

static void
show_rules (SsgWindow *self)
{
  ssg_dialogs_show_rules (GTK_WINDOW (self));
}

static gboolean
is_computers_turn (SsgGame *game)
{
  return !ssg_game_is_persons_turn (game) && !ssg_position_is_over (ssg_game_get_position (game));
}

static gboolean
can_hint (SsgGame *game)
{
  return ssg_game_is_persons_turn (game)
         || (is_computers_turn (game) && !ssg_game_get_thinking (game));
}

static const struct
{
  const char *name;
  void (*activate) (SsgWindow *self);
  gboolean (*is_enabled) (SsgGame *game); /* NULL for always */
} actions[] = {
  { "new-game", new_game, NULL },
  { "play-again", play_again, NULL },
  { "swap-sides", swap_sides, NULL },
  { "harder", play_harder, ssg_game_has_harder_opponent },
  { "bring-back", ssg_window_bring_back, NULL },
  { "open", ssg_window_open, NULL },
  { "save", ssg_window_save, NULL },
  { "save-as", ssg_window_save_as, NULL },
  { "copy", ssg_window_copy, NULL },
  { "paste", ssg_window_paste, NULL },
  { "undo", undo, ssg_game_can_undo },
  { "redo", redo, ssg_game_can_redo },
  { "hint", hint, can_hint },
  { "pause", toggle_pause, is_computers_turn },
  { "step", step, is_computers_turn },
  { "zoom-in", zoom_in, NULL },
  { "zoom-out", zoom_out, NULL },
  { "zoom-fit", zoom_to_fit, NULL },
  { "export-picture", ssg_window_export_picture, NULL },
  { "rules", show_rules, NULL },
};

static void
update_actions (SsgWindow *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].is_enabled != NULL)
      g_simple_action_set_enabled (
          G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), actions[i].name)),
          actions[i].is_enabled (self->game));
}

static void
add_action (SsgWindow *self, gpointer action)
{
  g_action_map_add_action (G_ACTION_MAP (self), action);
  g_object_unref (action);
}

void
ssg_window_init_actions (SsgWindow *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      GSimpleAction *action = g_simple_action_new (actions[i].name, NULL);

      g_signal_connect_swapped (action, "activate", G_CALLBACK (actions[i].activate), self);
      add_action (self, action);
    }
  add_action (self, g_property_action_new ("side-panel", self->flap, "reveal-flap"));
  add_action (self, g_property_action_new ("show-names", self->board_view, "show-names"));

  g_signal_connect_object (self->game, "notify", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  update_actions (self);
}

/* A property action holds its widget, which holds the window's actions. */
void
ssg_window_clear_actions (SsgWindow *self)
{
  g_action_map_remove_action (G_ACTION_MAP (self), "side-panel");
  g_action_map_remove_action (G_ACTION_MAP (self), "show-names");
}
