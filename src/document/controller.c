#include "document/controller.h"

#include "activity/journal.h"
#include "base/signals.h"
#include "document/autosave.h"
#include "formats/files.h"

#include <glib/gi18n.h>

typedef enum
{
  NO_SAVE,
  SAVE_TO_OWN_FILE,
  SAVE_TO_NEW_FILE
} SaveWish;

typedef struct
{
  SaveWish save_game, save_drawing;
  gboolean leaves_editor, plays_drawing;
  gboolean closes, is_restored;
  SsgLoadedGame *incoming;

  /* The person has had the game saved, or has given it up. The computer may move after that, which
   * is no reason to ask again. */
  gboolean is_game_settled;
  gboolean knows_losses; /* the person was told what the edited board has no place for */
  gboolean drops_results;

  SsgAside aside;
  SsgRecord *aside_record; /* the game as it was then */
} Wishes;

struct _SsgController
{
  GObject parent_instance;

  SsgDocument *document;
  SsgAutosave *autosave; /* NULL once it is closed */

  SsgControllerState state;
  Wishes wishes;
  char *cause;
  gboolean is_starting;
  SsgGameSource *replaced; /* what was set aside */
  gboolean was_result;     /* the journal had that before */
  SsgGameSource *attempt;  /* the file or text that is loading, or was refused for its content */
  SsgJob load_job, save_job;
};

G_DEFINE_FINAL_TYPE (SsgController, ssg_controller, G_TYPE_OBJECT)

static guint changed_signal, entered_signal, replaced_signal, saved_signal;
static guint refused_signal, save_failed_signal, autosave_failed_signal;

static void advance (SsgController *self);

static SsgBoard *
get_drawn_board (SsgController *self)
{
  return ssg_editor_get_board (self->document->editor);
}

static gboolean
is_revising (SsgController *self)
{
  return ssg_revision_is_of_game (ssg_editor_get_revision (self->document->editor));
}

static void
enter (SsgController *self, SsgControllerState state)
{
  self->state = state;
  g_signal_emit (self, changed_signal, 0);
  g_signal_emit (self, entered_signal, 0, state);
}

static void
drop_wishes (SsgController *self)
{
  g_clear_pointer (&self->wishes.incoming, ssg_loaded_game_free);
  g_clear_pointer (&self->wishes.aside_record, ssg_record_free);
  self->wishes = (Wishes){ 0 };
}

/* After a question or a save. */
static void
resume (SsgController *self)
{
  g_clear_pointer (&self->cause, g_free);
  enter (self, SSG_STATE_READY);
  advance (self);
}

/* Saving. */

typedef struct
{
  SsgSnapshot *snapshot;
  GFile *chosen;         /* NULL for its own file */
  SsgRevision *revision; /* NULL unless it is the drawing that is saved */
  SsgDrawing *drawing;   /* for the game on that */
} Save;

/* The wish that the present question or save is about. */
static SaveWish *
get_save_wish (SsgController *self)
{
  return self->wishes.save_game != NO_SAVE ? &self->wishes.save_game : &self->wishes.save_drawing;
}

static gboolean
write_file (gpointer data, GCancellable *cancellable, GError **error)
{
  Save *save = data;

  if (save->revision != NULL)
    save->drawing = ssg_drawing_new (save->snapshot->record->board, NULL, NULL);
  return ssg_save_state_write (&save->snapshot->save, save->snapshot->record, save->chosen, error);
}

static void
finish_save (SsgController *self, const Save *save)
{
  Wishes *wishes = &self->wishes;
  GFile *incoming_file = wishes->incoming != NULL ? wishes->incoming->snapshot->save.file : NULL;

  *get_save_wish (self) = NO_SAVE;
  ssg_document_mark_saved (self->document, save->snapshot, save->revision, save->drawing);

  /* What was read from this very file is out of date now, and the open game is what it holds. */
  if (incoming_file != NULL && g_file_equal (incoming_file, save->snapshot->save.file))
    g_clear_pointer (&wishes->incoming, ssg_loaded_game_free);
  g_signal_emit (self, saved_signal, 0,
                 !wishes->closes && wishes->incoming == NULL && wishes->save_drawing == NO_SAVE);
}

static void
written (gpointer owner, gpointer data, const GError *error)
{
  SsgController *self = owner;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    {
      self->cause = g_strdup (error->message);
      enter (self, SSG_STATE_ASKING_TO_OVERWRITE);
      return;
    }

  if (error == NULL)
    finish_save (self, data);
  else
    {
      drop_wishes (self);
      g_signal_emit (self, save_failed_signal, 0, error);
    }
  resume (self);
}

static void
save_free (gpointer data)
{
  Save *save = data;

  ssg_snapshot_unref (save->snapshot);
  ssg_revision_unref (save->revision);
  g_clear_object (&save->chosen);
  g_clear_pointer (&save->drawing, ssg_drawing_unref);
  g_free (save);
}

/* A game on the editor's board, between the players of the open one. If it @carries that one over,
 * it has all of it that is still legal. One that @is_played, rather than saved, has no file. */
static SsgSnapshot *
take_drawing (SsgController *self, gboolean carries, gboolean is_played)
{
  SsgDocument *document = self->document;
  SsgSnapshot *snapshot = ssg_document_derive (
      document, carries ? ssg_revision_apply (ssg_editor_get_revision (document->editor),
                                              document->game->record, NULL)
                        : ssg_record_new (get_drawn_board (self)));

  memcpy (snapshot->record->seats, document->game->record->seats, sizeof snapshot->record->seats);
  snapshot->score = ssg_activity_get_score (document->activity);
  snapshot->score.has_game = snapshot->score.has_game && carries;
  snapshot->is_carried = carries;
  snapshot->is_helped = snapshot->record->moves->len > 0;
  if (!is_played)
    ssg_save_state_set (&snapshot->save, &document->save);
  else
    snapshot->save.work = SSG_WORK_BOARD;
  snapshot->save.past_id = carries ? document->save.past_id : 0;
  return snapshot;
}

static void
start_save (SsgController *self, GFile *chosen)
{
  static const SsgJobSteps steps = { write_file, written, save_free };
  Save *save = g_new0 (Save, 1);

  if (self->wishes.save_game == NO_SAVE)
    {
      save->revision = ssg_revision_ref (ssg_editor_get_revision (self->document->editor));
      save->snapshot = take_drawing (self, is_revising (self), FALSE);
    }
  else
    {
      save->snapshot = ssg_document_take_snapshot (self->document);

      /* Not only once it is written, since the game goes on meanwhile. */
      ssg_game_mark_saved (self->document->game);
    }
  g_set_object (&save->chosen, chosen);
  g_clear_pointer (&self->cause, g_free);
  ssg_job_start (&self->save_job, &steps, self, save);
  enter (self, SSG_STATE_SAVING);
}

static void
wish_to_save_game (SsgController *self, gboolean to_new_file)
{
  gboolean has_file = self->document->save.file != NULL;

  self->wishes.save_game = has_file && !to_new_file ? SAVE_TO_OWN_FILE : SAVE_TO_NEW_FILE;
}

/* A board that was drawn from nothing has no claim to the game's file. */
static void
wish_to_save_drawing (SsgController *self, gboolean to_new_file)
{
  gboolean has_file = self->document->save.file != NULL && is_revising (self);

  self->wishes.save_drawing = has_file && !to_new_file ? SAVE_TO_OWN_FILE : SAVE_TO_NEW_FILE;
}

/* The steps. */

static void
save_game (SsgController *self)
{
  if (self->wishes.save_game == SAVE_TO_OWN_FILE)
    start_save (self, NULL);
  else
    enter (self, SSG_STATE_CHOOSING_FILE);
}

static gboolean
must_ask_about_game (SsgController *self)
{
  return !self->wishes.is_game_settled && ssg_document_has_unsaved_game (self->document);
}

/* Whether a part of the game has no place on the edited board. The cause then names it. */
static gboolean
must_ask_about_losses (SsgController *self)
{
  if (is_revising (self) && !self->wishes.knows_losses)
    ssg_record_free (ssg_revision_apply (ssg_editor_get_revision (self->document->editor),
                                         self->document->game->record, &self->cause));
  return self->cause != NULL;
}

/* The saved drawing takes the place of the game behind the editor. That game is carried over if it
 * is its board that was edited, so it needs no saving of its own unless a part of it is lost. */
static void
save_drawing (SsgController *self)
{
  gboolean has_file = self->wishes.save_drawing == SAVE_TO_OWN_FILE;

  if (must_ask_about_losses (self))
    enter (self, has_file ? SSG_STATE_ASKING_TO_DROP_MOVES : SSG_STATE_ASKING_TO_LEAVE_OUT);
  else if (has_file)
    start_save (self, NULL);
  else if (must_ask_about_game (self) && (self->wishes.knows_losses || !is_revising (self)))
    enter (self, SSG_STATE_ASKING_TO_SAVE_GAME);
  else
    enter (self, SSG_STATE_CHOOSING_FILE);
}

/* The game goes on on the edited board, and its file stays as it is. A plain game that is over
 * would leave nothing to play, so a new one takes its place. */
static void
play_drawing (SsgController *self)
{
  const SsgGame *game = self->document->game;
  gboolean carries =
      is_revising (self)
      && (game->record->study != NULL || !ssg_position_is_over (game->scene->position));

  if (carries && must_ask_about_losses (self))
    {
      enter (self, SSG_STATE_ASKING_TO_LEAVE_OUT);
      return;
    }
  self->wishes.plays_drawing = FALSE;
  ssg_controller_open (self,
                       ssg_game_source_new_snapshot (take_drawing (self, carries, TRUE), NULL));
  advance (self);
}

static void
leave_editor (SsgController *self)
{
  if (ssg_document_has_unsaved_drawing (self->document))
    {
      enter (self, SSG_STATE_ASKING_TO_SAVE_DRAWING);
      return;
    }
  self->wishes.leaves_editor = FALSE;
  ssg_document_close_editor (self->document);
  advance (self);
}

/* While the wanted game is still loading, the untouched default one must not take its place at the
 * next start. */
static gboolean
flush (SsgController *self, GError **error)
{
  if (self->is_starting && !ssg_document_has_unsaved_game (self->document))
    return TRUE;
  return ssg_autosave_flush (self->autosave, error);
}

static void
close_for_good (SsgController *self, gboolean keeps_autosave)
{
  ssg_job_cancel (&self->load_job);
  ssg_autosave_free (g_steal_pointer (&self->autosave), keeps_autosave);
  enter (self, SSG_STATE_CLOSED);
}

/* The autosave will do for a drawing and for a game without a file, if it is to be restored. A file
 * that is behind its game is asked about. So is a journal that is behind, unless another window
 * stays to write it. */
static void
close_document (SsgController *self)
{
  gboolean is_unsaved = ssg_document_has_unsaved_game (self->document);
  gboolean is_restored = self->wishes.is_restored;
  g_autoptr (GError) error = NULL;

  if (!self->wishes.drops_results && !ssg_journal_flush (ssg_journal_get (self->document->settings))
      && is_restored)
    enter (self, SSG_STATE_ASKING_TO_DROP_RESULTS);
  else if (is_restored && !self->wishes.is_game_settled
           && !(is_unsaved && self->document->save.file != NULL) && flush (self, &error))
    close_for_good (self, TRUE);
  else if (ssg_document_has_unsaved_drawing (self->document))
    enter (self, SSG_STATE_ASKING_TO_SAVE_DRAWING);
  else if (must_ask_about_game (self))
    {
      self->cause = error != NULL ? g_strdup (error->message) : NULL;
      enter (self, SSG_STATE_ASKING_TO_SAVE_GAME);
    }
  else
    {
      /* What was given up does not come back, but the game in its file does. */
      if (is_restored && is_unsaved)
        is_restored = ssg_document_revert (self->document);
      close_for_good (self, is_restored && flush (self, NULL));
    }
}

/* Whether the game is one for the journal to keep. To open a file or a text over unsaved moves asks
 * about them instead. */
static gboolean
is_for_journal (SsgController *self, const SsgLoadedGame *incoming)
{
  const SsgSaveState *save = &self->document->save;
  const SsgGame *game = self->document->game;

  if (save->file != NULL || game->record->study != NULL || self->wishes.is_game_settled)
    return FALSE;
  return save->work == SSG_WORK_NONE ? save->past_id != 0 : !incoming->was_read;
}

/* Whether @incoming has all of the open game that would be missed: because that was carried over,
 * or has no moves, and at most the same board and pencil. */
static gboolean
is_kept_in (SsgController *self, const SsgLoadedGame *incoming)
{
  const SsgGame *game = self->document->game;
  gboolean is_bare = game->record->moves->len == 0 && game->record->study == NULL
                     && (game->record->pencil == NULL
                         || game->record->pencil == incoming->snapshot->record->pencil);
  gboolean loses_board =
      self->document->save.work == SSG_WORK_BOARD && incoming->drawing != game->scene->drawing;

  return self->document->save.file == NULL
         && (incoming->snapshot->is_carried || (is_bare && !loses_board));
}

static void
set_aside (SsgController *self)
{
  self->wishes.aside = ssg_document_set_aside (self->document);
  self->wishes.aside_record = ssg_record_copy (self->document->game->record);
  if (self->wishes.aside == SSG_ASIDE_ENTERED)
    enter (self, SSG_STATE_SAVING);
  else
    advance (self);
}

static void
journal_changed (SsgController *self, SsgJournal *journal)
{
  if (self->state != SSG_STATE_SAVING || ssg_job_is_running (&self->save_job)
      || ssg_journal_is_working (journal))
    return;

  if (ssg_journal_is_behind (journal))
    self->wishes.aside = SSG_ASIDE_FAILED;
  resume (self);
}

static gboolean
is_set_aside (SsgController *self)
{
  return self->wishes.aside == SSG_ASIDE_ENTERED || self->wishes.aside == SSG_ASIDE_NEEDLESS;
}

static void
take_incoming (SsgController *self)
{
  g_autoptr (SsgLoadedGame) incoming = g_steal_pointer (&self->wishes.incoming);

  g_clear_pointer (&self->replaced, ssg_game_source_free);
  if (is_set_aside (self))
    {
      /* A move may have come while the journal was being written. */
      if (!ssg_record_equal (self->wishes.aside_record, self->document->game->record))
        ssg_document_set_aside (self->document);
      self->replaced = ssg_game_source_new_snapshot (ssg_document_take_snapshot (self->document),
                                                     self->document->game->scene->drawing);
    }
  self->was_result = self->wishes.aside == SSG_ASIDE_NEEDLESS;
  drop_wishes (self);
  if (incoming->autosave != NULL)
    ssg_autosave_adopt (self->autosave, incoming->autosave);
  ssg_document_load (self->document, incoming);
  g_signal_emit (self, replaced_signal, 0, incoming);
}

static void
replace_game (SsgController *self)
{
  const SsgLoadedGame *incoming = self->wishes.incoming;
  gboolean is_kept = is_set_aside (self) || is_kept_in (self, incoming);

  if (ssg_document_has_unsaved_drawing (self->document)
      && incoming->snapshot->record->board != get_drawn_board (self))
    enter (self, SSG_STATE_ASKING_TO_SAVE_DRAWING);
  else if (!is_kept && self->wishes.aside == SSG_ASIDE_NOT_TRIED && is_for_journal (self, incoming))
    set_aside (self);
  else if (!is_kept && must_ask_about_game (self))
    {
      if (self->wishes.aside == SSG_ASIDE_FAILED)
        self->cause = g_strdup (
            _ ("It could not be kept under Past Games, since your record cannot be written."));
      enter (self, SSG_STATE_ASKING_TO_SAVE_GAME);
    }
  else
    take_incoming (self);
}

/* Closing may free @self, so this is the last that a caller does. */
static void
advance (SsgController *self)
{
  if (self->state != SSG_STATE_READY)
    return;

  if (self->wishes.save_game != NO_SAVE)
    save_game (self);
  else if (self->wishes.save_drawing != NO_SAVE)
    save_drawing (self);
  else if (self->wishes.leaves_editor)
    leave_editor (self);
  else if (self->wishes.plays_drawing && self->document->editor != NULL)
    play_drawing (self);
  else if (self->wishes.closes)
    close_document (self);
  else if (self->wishes.incoming != NULL)
    replace_game (self);
  else
    drop_wishes (self);
}

/* The wishes. */

static void
loaded (gpointer owner, SsgLoadedGame *game, const GError *error)
{
  SsgController *self = owner;

  self->is_starting = FALSE;
  if (!g_error_matches (error, SSG_ERROR, SSG_ERROR_INVALID)
      && ssg_error_get_offers (error) == NULL)
    g_clear_pointer (&self->attempt, ssg_game_source_free);
  g_signal_emit (self, changed_signal, 0);
  if (error != NULL)
    {
      g_signal_emit (self, refused_signal, 0, error);
      return;
    }
  g_clear_pointer (&self->wishes.incoming, ssg_loaded_game_free);
  self->wishes.incoming = game;
  advance (self);
}

void
ssg_controller_open (SsgController *self, SsgGameSource *source)
{
  g_clear_pointer (&self->attempt, ssg_game_source_free);
  self->attempt = ssg_game_source_new_again (source, NULL);
  ssg_game_source_start (source, &self->load_job, loaded, self);
  g_signal_emit (self, changed_signal, 0);
}

const SsgGameSource *
ssg_controller_get_refused (SsgController *self)
{
  return self->attempt;
}

void
ssg_controller_cancel_loading (SsgController *self)
{
  ssg_job_cancel (&self->load_job);
  self->is_starting = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
ssg_controller_can_bring_back (SsgController *self)
{
  return self->replaced != NULL;
}

gboolean
ssg_controller_has_set_aside (SsgController *self)
{
  return self->replaced != NULL && !self->was_result;
}

/* That source has its drawing, so loading it takes no time. */
void
ssg_controller_bring_back (SsgController *self)
{
  if (self->replaced != NULL)
    loaded (self, ssg_game_source_load (self->replaced, NULL, NULL), NULL);
}

gboolean
ssg_controller_edit (SsgController *self, gboolean revises, GError **error)
{
  const SsgBoard *board = self->document->game->record->board;

  g_return_val_if_fail (self->document->editor == NULL, FALSE);

  if (revises && !ssg_editor_check_size (board->n_vertices, board->n_edges, error))
    return FALSE;

  ssg_controller_cancel_loading (self);
  ssg_document_open_editor (self->document, revises);
  return TRUE;
}

void
ssg_controller_stop_editing (SsgController *self)
{
  self->wishes.leaves_editor = TRUE;
  advance (self);
}

gboolean
ssg_controller_play_drawing (SsgController *self, GError **error)
{
  g_autoptr (SsgPosition) start = ssg_position_new (get_drawn_board (self));

  if (ssg_position_is_over (start))
    return ssg_fail (
        error,
        _ ("There is nothing to play for yet: the terminals need a route that is still open"));

  /* A drawing that was just saved is the game already, and keeps its file. */
  if (start->board == self->document->game->record->board)
    self->wishes.leaves_editor = TRUE;
  else
    self->wishes.plays_drawing = TRUE;
  advance (self);
  return TRUE;
}

void
ssg_controller_save (SsgController *self, gboolean to_new_file)
{
  gboolean is_blank = self->document->editor != NULL && !is_revising (self);

  if (self->state != SSG_STATE_READY)
    return;

  if (is_blank || ssg_document_has_unsaved_drawing (self->document))
    wish_to_save_drawing (self, to_new_file);
  else
    wish_to_save_game (self, to_new_file);
  advance (self);
}

void
ssg_controller_close (SsgController *self, gboolean is_restored)
{
  self->wishes.closes = TRUE;
  self->wishes.is_restored = is_restored;
  advance (self);
}

void
ssg_controller_flush (SsgController *self)
{
  ssg_journal_flush (ssg_journal_get (self->document->settings));
  if (self->state != SSG_STATE_CLOSED)
    flush (self, NULL);
}

/* The answers. */

const char *
ssg_controller_get_cause (SsgController *self)
{
  return self->cause;
}

void
ssg_controller_answer (SsgController *self, SsgAnswer answer)
{
  gboolean accepts = answer == SSG_ANSWER_ACCEPT;

  if (answer == SSG_ANSWER_CANCEL)
    {
      drop_wishes (self);
      ssg_controller_cancel_loading (self);
    }
  else if (self->state == SSG_STATE_ASKING_TO_DROP_RESULTS)
    self->wishes.drops_results = !accepts;
  else if (self->state == SSG_STATE_ASKING_TO_SAVE_GAME)
    {
      self->wishes.is_game_settled = TRUE;
      if (accepts)
        wish_to_save_game (self, FALSE);
    }
  else if (self->state == SSG_STATE_ASKING_TO_SAVE_DRAWING && accepts)
    wish_to_save_drawing (self, FALSE);
  else if (self->state == SSG_STATE_ASKING_TO_SAVE_DRAWING)
    ssg_document_close_editor (self->document);
  else if (self->state != SSG_STATE_ASKING_TO_OVERWRITE)
    {
      self->wishes.knows_losses = TRUE;
      if (!accepts)
        self->wishes.is_game_settled = TRUE;
      else if (self->state == SSG_STATE_ASKING_TO_DROP_MOVES)
        self->wishes.save_drawing = SAVE_TO_NEW_FILE;
    }
  else if (accepts)
    *get_save_wish (self) = SAVE_TO_NEW_FILE;
  else
    {
      start_save (self, self->document->save.file);
      return;
    }
  resume (self);
}

char *
ssg_controller_propose_name (SsgController *self, GFile **near)
{
  const SsgSaveState *save = &self->document->save;
  gboolean is_drawing = self->wishes.save_game == NO_SAVE;
  const SsgBoard *board = is_drawing ? get_drawn_board (self) : self->document->game->record->board;
  g_autofree char *title = ssg_excerpt (board->title != NULL ? board->title : _ ("Untitled Board"));

  *near = save->file != NULL ? save->file : save->origin;
  if (save->file != NULL && (!is_drawing || is_revising (self)))
    return ssg_file_get_display_name (save->file);
  return g_strconcat (g_strdelimit (title, "/", '-'), ".ssg", NULL);
}

void
ssg_controller_choose_file (SsgController *self, GFile *file)
{
  if (file != NULL)
    start_save (self, file);
  else
    ssg_controller_answer (self, SSG_ANSWER_CANCEL);
}

static SsgSnapshot *
take_snapshot (gpointer self)
{
  return ssg_document_take_snapshot (SSG_CONTROLLER (self)->document);
}

static void
document_changed (SsgController *self)
{
  if (self->autosave != NULL)
    ssg_autosave_schedule (self->autosave);
}

static void
autosave_failed (gpointer self, const char *cause)
{
  g_signal_emit (self, autosave_failed_signal, 0, cause);
}

SsgController *
ssg_controller_new (GSettings *settings, const SsgLoadedGame *first, SsgGameSource *wanted)
{
  SsgController *self = g_object_new (SSG_TYPE_CONTROLLER, NULL);

  self->document = ssg_document_new (settings, first);
  self->autosave = ssg_autosave_new (take_snapshot, autosave_failed, self);
  ssg_listen (self->document, "changed", document_changed, self);
  self->is_starting = wanted != NULL;
  ssg_listen (ssg_journal_get (self->document->settings), "changed", journal_changed, self);
  if (wanted != NULL)
    ssg_controller_open (self, wanted);
  return self;
}

SsgDocument *
ssg_controller_get_document (SsgController *self)
{
  return self->document;
}

SsgControllerState
ssg_controller_get_state (SsgController *self)
{
  return self->state;
}

gboolean
ssg_controller_is_starting (SsgController *self)
{
  return self->is_starting;
}

gboolean
ssg_controller_is_loading (SsgController *self)
{
  return ssg_job_is_running (&self->load_job);
}

static void
ssg_controller_finalize (GObject *object)
{
  SsgController *self = SSG_CONTROLLER (object);

  ssg_job_cancel (&self->load_job);
  ssg_job_cancel (&self->save_job);
  drop_wishes (self);
  if (self->autosave != NULL)
    ssg_autosave_free (self->autosave, TRUE);
  g_clear_pointer (&self->replaced, ssg_game_source_free);
  g_clear_pointer (&self->attempt, ssg_game_source_free);
  g_free (self->cause);
  g_object_unref (self->document);

  G_OBJECT_CLASS (ssg_controller_parent_class)->finalize (object);
}

static void
ssg_controller_class_init (SsgControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_controller_finalize;

  changed_signal = ssg_signal_new (klass, "changed", G_TYPE_NONE);
  entered_signal = ssg_signal_new (klass, "entered", G_TYPE_UINT);
  replaced_signal = ssg_signal_new (klass, "replaced", G_TYPE_POINTER);
  saved_signal = ssg_signal_new (klass, "saved", G_TYPE_BOOLEAN);
  refused_signal = ssg_signal_new (klass, "refused", G_TYPE_POINTER);
  save_failed_signal = ssg_signal_new (klass, "save-failed", G_TYPE_POINTER);
  autosave_failed_signal = ssg_signal_new (klass, "autosave-failed", G_TYPE_STRING);
}

static void
ssg_controller_init (SsgController *self)
{
}
