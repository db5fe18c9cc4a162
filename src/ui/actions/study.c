/* Going through a game: its moves, variations, mistakes, notes and marks. */
#include "ui/actions/action.h"

static gboolean
shows_algorithm (SsgDocument *document)
{
  return ssg_views_have (ssg_analyst_get_views (document->analyst), SSG_VIEW_ALGORITHM);
}

static void
turn_page (const SsgCall *call)
{
  SsgGame *game = call->document->game;

  if (shows_algorithm (call->document))
    ssg_analyst_step (call->document->analyst, call->option);
  else
    ssg_game_go_to (game, game->record->cursor + call->option);
}

static gboolean
has_previous (SsgDocument *document)
{
  const SsgOverlay *overlay = document->analyst->overlay;

  if (shows_algorithm (document))
    return overlay != NULL && overlay->step > 0;
  return document->game->record->cursor > 0;
}

static gboolean
has_next (SsgDocument *document)
{
  const SsgOverlay *overlay = document->analyst->overlay;

  if (shows_algorithm (document))
    return overlay != NULL && overlay->step < overlay->n_steps;
  return ssg_game_can_redo (document->game);
}

static void
take_up_line (const SsgCall *call)
{
  ssg_game_take_up_line (call->document->game, g_variant_get_uint32 (call->parameter));
}

static void
switch_variation (const SsgCall *call)
{
  ssg_annotator_switch_variation (call->document->annotator, call->option);
}

static gboolean
has_study (SsgDocument *document)
{
  return document->game->record->study != NULL;
}

static void
make_main_line (const SsgCall *call)
{
  ssg_annotator_make_main_line (call->document->annotator);
}

static void
delete_variation (const SsgCall *call)
{
  ssg_annotator_delete (call->document->annotator);
}

static gboolean
is_in_variation (SsgDocument *document)
{
  return ssg_annotator_is_in_variation (document->annotator);
}

static void
keep_line (const SsgCall *call)
{
  g_autoptr (GArray) moves = ssg_illustrator_list_moves (call->document->illustrator);

  ssg_annotator_keep_line (call->document->annotator, moves, call->document->game->record->cursor);
}

/* In an exercise, a line would give the answer away. */
static gboolean
has_line (SsgDocument *document)
{
  g_autoptr (GArray) moves = ssg_illustrator_list_moves (document->illustrator);

  return moves != NULL && document->coach->exercise.kind == SSG_EXERCISE_NONE;
}

static void
review (const SsgCall *call)
{
  ssg_reviewer_start (call->document->reviewer, TRUE);
  ssg_window_show_moves (call->window);
}

static void
try_again (const SsgCall *call)
{
  ssg_coach_retry (call->document->coach, call->document->game->record->cursor - 1);
  ssg_reviewer_conceal_next (call->document->reviewer);
  ssg_window_focus_board (call->window);
}

static gboolean
can_try_again (SsgDocument *document)
{
  return ssg_reviewer_get_last_mistake (document->reviewer) != NULL
         && !document->game->is_taken_over;
}

static void
follow_best_line (const SsgCall *call)
{
  ssg_refuter_step (call->document->refuter);
}

static gboolean
has_best_line (SsgDocument *document)
{
  return ssg_refuter_can_step (document->refuter);
}

static void
go_back (const SsgCall *call)
{
  ssg_game_leave_refutation (call->document->game);
  ssg_window_focus_board (call->window);
}

static gboolean
is_refuting (SsgDocument *document)
{
  return ssg_game_is_refuting (document->game);
}

static gboolean
can_annotate (SsgDocument *document)
{
  return !ssg_game_is_refuting (document->game);
}

static void
edit_note (const SsgCall *call)
{
  ssg_window_edit_note (call->window);
}

static void
check_trees (const SsgCall *call)
{
  ssg_window_check_trees (call->window);
}

static void
clear_marks (const SsgCall *call)
{
  ssg_annotator_clear_marks (call->document->annotator);
}

static gboolean
has_marks (SsgDocument *document)
{
  return can_annotate (document) && ssg_record_get_marks (document->game->record) != NULL;
}

const SsgAction ssg_study_actions[] = {
  { "previous", SSG_IN_GAME, .activate = turn_page, .option = -1, .is_enabled = has_previous },
  { "next", SSG_IN_GAME, .activate = turn_page, .option = 1, .is_enabled = has_next },
  { "line", SSG_IN_GAME, .activate = take_up_line, .parameter = "u" },
  { "previous-variation", SSG_IN_GAME, .activate = switch_variation, .option = -1,
    .is_enabled = has_study },
  { "next-variation", SSG_IN_GAME, .activate = switch_variation, .option = 1,
    .is_enabled = has_study },
  { "make-main-line", SSG_IN_GAME, .activate = make_main_line, .is_enabled = is_in_variation },
  { "delete-variation", SSG_IN_GAME, .activate = delete_variation, .is_enabled = is_in_variation },
  { "keep-line", SSG_IN_GAME, .activate = keep_line, .is_enabled = has_line },
  { "review", SSG_IN_GAME, .activate = review },
  { "try-again", SSG_IN_GAME, .activate = try_again, .is_enabled = can_try_again },
  { "best-line", SSG_IN_GAME, .activate = follow_best_line, .is_enabled = has_best_line },
  { "go-back", SSG_IN_GAME, .activate = go_back, .is_enabled = is_refuting },
  { "edit-note", SSG_IN_GAME, .activate = edit_note, .is_enabled = can_annotate },
  { "check-trees", SSG_IN_GAME, .activate = check_trees, .is_enabled = can_annotate },
  { "clear-marks", SSG_IN_GAME, .activate = clear_marks, .is_enabled = has_marks },
  { .name = NULL },
};
