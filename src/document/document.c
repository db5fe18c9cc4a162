#include "document/document.h"

#include "activity/journal.h"
#include "activity/settings.h"
#include "base/signals.h"
#include "core/draft.h"
#include "formats/files.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (SsgDocument, ssg_document, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (SsgDocument *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* The moves of a lesson or a puzzle are no work to keep. */
static void
moved (SsgDocument *self)
{
  const SsgRecord *record = self->game->record;

  if (!ssg_game_is_refuting (self->game) && self->save.file == NULL
      && ssg_activity_get_exercise (self->activity).kind == SSG_EXERCISE_NONE
      && record->seats[ssg_record_get_mover (record, record->cursor - 1)].who == SSG_WHO_PERSON)
    self->save.work = MAX (self->save.work, SSG_WORK_MOVES);

  /* Past Games is not to list a game as unfinished beside its result. */
  if (self->save.past_id != 0 && !ssg_game_is_refuting (self->game)
      && ssg_position_is_over (self->game->scene->position))
    ssg_document_set_aside (self);
}

/* Its notes, marks and variations are. It comes without any, but for the clues of a painting. */
static void
study_changed (SsgDocument *self)
{
  if (self->save.file != NULL)
    return;

  if (ssg_activity_get_exercise (self->activity).kind == SSG_EXERCISE_NONE)
    self->save.work = MAX (self->save.work, SSG_WORK_MOVES);
  else if (!self->activity->shown.has_tool[SSG_TOOL_MOVE])
    self->save.work =
        ssg_record_get_note (self->game->record) != NULL ? SSG_WORK_MOVES : SSG_WORK_NONE;
  else
    self->save.work = self->game->record->study != NULL ? SSG_WORK_MOVES : SSG_WORK_NONE;
}

static void
activity_changed (SsgDocument *self, SsgNews news)
{
  if (news & SSG_NEWS_MOVE)
    moved (self);
  if (news & SSG_NEWS_STUDY)
    study_changed (self);
  if (news & SSG_NEWS_PENCIL && self->save.file == NULL
      && ssg_activity_get_exercise (self->activity).kind == SSG_EXERCISE_NONE)
    self->save.work = MAX (self->save.work, SSG_WORK_MOVES);
  if (news & SSG_NEWS_PLAYERS && self->is_chosen)
    ssg_setup_remember (self->settings, self->game->record);
  emit_changed (self);
}

static void
engines_changed (SsgDocument *self)
{
  g_autoptr (GHashTable) commands = ssg_settings_get_engines (self->settings);

  ssg_game_set_engines (self->game, commands);
}

SsgDocument *
ssg_document_new (GSettings *settings, const SsgLoadedGame *first)
{
  SsgDocument *self = g_object_new (SSG_TYPE_DOCUMENT, NULL);

  self->settings = g_object_ref (settings);
  self->is_chosen = TRUE;
  self->activity = ssg_activity_new (settings, first->snapshot->record, first->drawing);
  self->game = self->activity->game;
  engines_changed (self);

  ssg_listen (settings, "changed::engines", engines_changed, self);
  ssg_listen (self->activity, "changed", activity_changed, self);
  return self;
}

char *
ssg_document_get_name (SsgDocument *self)
{
  const char *title = self->game->record->board->title;

  if (title != NULL)
    return ssg_excerpt (title);
  if (self->save.file != NULL)
    return ssg_file_get_display_name (self->save.file);
  return g_strdup (_ ("Untitled Board"));
}

gboolean
ssg_document_has_unsaved_game (SsgDocument *self)
{
  return ssg_save_state_is_unsaved (&self->save, self->game->record);
}

gboolean
ssg_document_has_unsaved_drawing (SsgDocument *self)
{
  return self->editor != NULL && ssg_editor_is_modified (self->editor);
}

SsgSnapshot *
ssg_document_take_snapshot (SsgDocument *self)
{
  SsgSnapshot *snapshot = ssg_snapshot_new (ssg_record_copy (self->game->record));

  ssg_save_state_set (&snapshot->save, &self->save);
  snapshot->exercise = ssg_activity_get_exercise (self->activity);
  snapshot->is_helped = ssg_activity_is_helped (self->activity);
  snapshot->score = ssg_activity_get_score (self->activity);
  snapshot->is_chosen = self->is_chosen;
  snapshot->is_guessed = self->import != NULL && !self->import->report.has_terminals
                         && snapshot->record->moves->len == 0;
  if (ssg_document_has_unsaved_drawing (self))
    snapshot->draft = ssg_revision_ref (ssg_editor_get_revision (self->editor));
  return snapshot;
}

SsgSnapshot *
ssg_document_derive (SsgDocument *self, SsgRecord *record)
{
  SsgSnapshot *snapshot = ssg_snapshot_new (record);

  snapshot->is_chosen = self->is_chosen;
  snapshot->save.work = self->save.work == SSG_WORK_BOARD ? SSG_WORK_BOARD : SSG_WORK_NONE;
  g_set_object (&snapshot->save.origin, self->save.origin);
  return snapshot;
}

SsgSnapshot *
ssg_document_make_rematch (SsgDocument *self, SsgCommand command)
{
  const SsgRecord *old = self->game->record;
  SsgSide person = ssg_game_get_persons_side (self->game), first = old->board->first;
  gboolean is_weighted = ssg_rules_are_weighted (old->board->rules);
  gboolean takes_turns = ssg_game_has_two_people (self->game);
  gboolean swaps = command == SSG_COMMAND_SWAP_SIDES || (takes_turns && is_weighted);
  SsgScore score = ssg_activity_get_score (self->activity);
  g_autoptr (SsgBoard) board = NULL;
  SsgSnapshot *rematch;

  if (takes_turns && !swaps)
    first = ssg_side_other (first);
  else if (swaps && person != SSG_SIDE_NONE)
    first = ssg_setup_choose_first (old->board->rules, ssg_side_other (person));
  board = ssg_board_new_variant (old->board, old->board->rules, first);
  rematch = ssg_document_derive (self, ssg_record_new (board));
  ssg_marks_set (&rematch->record->pencil, old->pencil);

  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    {
      SsgSide before = swaps ? ssg_side_other (side) : side;

      rematch->record->seats[side] = old->seats[before];
      rematch->score.wins[side] = score.wins[before];
    }
  if (command == SSG_COMMAND_HARDER || command == SSG_COMMAND_EASIER)
    rematch->record->seats[ssg_side_other (person)].level += command == SSG_COMMAND_HARDER ? 1 : -1;
  return rematch;
}

/* A game between programs that has ended, or was saved at a mistake. */
static gboolean
wants_review (SsgGame *game)
{
  const SsgRecord *record = game->record;

  return record->cursor > 0 && record->seats[SSG_SIDE_SHORT].who != SSG_WHO_PERSON
         && record->seats[SSG_SIDE_CUT].who != SSG_WHO_PERSON
         && (ssg_game_can_redo (game) || ssg_position_is_over (game->scene->position));
}

static void
load_game (SsgDocument *self, const SsgSnapshot *snapshot, SsgDrawing *drawing, SsgImport *import)
{
  ssg_save_state_set (&self->save, &snapshot->save);
  self->is_chosen = snapshot->is_chosen;
  ssg_import_unref (self->import);
  self->import = ssg_import_ref (import);

  ssg_activity_load (self->activity, snapshot->record, drawing, snapshot->exercise,
                     snapshot->is_helped);
  if (self->save.file != NULL)
    ssg_game_mark_saved (self->game);
  ssg_activity_set_score (self->activity, snapshot->score);

  /* An earlier release's autosave does not call an exercise's notes unsaved. */
  if (snapshot->exercise.kind != SSG_EXERCISE_NONE)
    study_changed (self);
  if (snapshot->is_past || wants_review (self->game))
    ssg_activity_set_reviewing (self->activity, TRUE);
}

/* Takes ownership of @editor. */
static void
show_editor (SsgDocument *self, SsgEditor *editor)
{
  self->editor = editor;
  ssg_listen (editor, "edited", emit_changed, self);
  ssg_game_set_hidden (self->game, TRUE);
}

void
ssg_document_load (SsgDocument *self, const SsgLoadedGame *loaded)
{
  load_game (self, loaded->snapshot, loaded->drawing, loaded->import);
  ssg_document_close_editor (self);
  if (loaded->draft_drawing != NULL)
    {
      SsgEditor *editor = ssg_editor_new (loaded->snapshot->draft, loaded->draft_drawing);

      ssg_editor_set_saved (editor, NULL);
      show_editor (self, editor);
    }
}

SsgAside
ssg_document_set_aside (SsgDocument *self)
{
  g_autoptr (SsgRecord) record = ssg_record_copy (self->game->record);
  g_autoptr (SsgPosition) end = ssg_record_get_position (record, record->moves->len);
  SsgEntry entry = { SSG_ENTRY_ASIDE,
                     ssg_get_today (),
                     .level = ssg_game_get_opponent (self->game),
                     .is_helped = ssg_activity_is_helped (self->activity),
                     .is_unfinished = !ssg_position_is_over (end),
                     .continues = self->save.past_id };

  /* To look back at a finished game does not make it another. */
  if (!entry.is_unfinished)
    record->cursor = record->moves->len;
  entry.count = record->cursor;
  entry.id = ssg_journal_file_identify (record);
  if (entry.id == 0)
    return SSG_ASIDE_FAILED;
  if (entry.id == ssg_activity_get_result_id (self->activity) && entry.continues == 0)
    return SSG_ASIDE_NEEDLESS;

  self->save.past_id = entry.is_unfinished ? entry.id : 0;
  ssg_journal_add (ssg_journal_get (self->settings), &entry, record);
  return SSG_ASIDE_ENTERED;
}

gboolean
ssg_document_revert (SsgDocument *self)
{
  if (self->save.saved == NULL)
    return FALSE;

  ssg_game_load (self->game, self->save.saved, self->game->scene->drawing);
  return TRUE;
}

void
ssg_document_open_editor (SsgDocument *self, gboolean is_revising)
{
  SsgBoard *board = self->game->record->board;
  g_autoptr (SsgRevision) start = is_revising ? ssg_revision_new (board, board) : NULL;

  show_editor (self, ssg_editor_new (start, self->game->scene->drawing));
}

void
ssg_document_close_editor (SsgDocument *self)
{
  if (self->editor == NULL)
    return;

  g_clear_object (&self->editor);
  ssg_game_set_hidden (self->game, FALSE);
}

void
ssg_document_mark_saved (SsgDocument *self, const SsgSnapshot *saved, const SsgRevision *revision,
                         SsgDrawing *drawing)
{
  if (revision == NULL)
    ssg_save_state_set (&self->save, &saved->save);
  else
    {
      ssg_editor_set_saved (self->editor, revision);
      load_game (self, saved, drawing, NULL);
    }
  emit_changed (self);
}

static void
ssg_document_finalize (GObject *object)
{
  SsgDocument *self = SSG_DOCUMENT (object);

  g_object_unref (self->activity);
  g_object_unref (self->settings);
  g_clear_object (&self->editor);
  g_clear_pointer (&self->import, ssg_import_unref);
  ssg_save_state_clear (&self->save);

  G_OBJECT_CLASS (ssg_document_parent_class)->finalize (object);
}

static void
ssg_document_class_init (SsgDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_document_finalize;
  changed_signal = ssg_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
ssg_document_init (SsgDocument *self)
{
}
