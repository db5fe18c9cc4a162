#include "game/document.h"

#include "formats/files.h"
#include "game/job.h"
#include "game/setup.h"
#include "game/signals.h"

struct _SsgDocument
{
  GObject parent_instance;

  SsgGame *game;
  GFile *file;
  SsgAnalyst *analyst;
  SsgReviewer *reviewer;
  SsgCoach *coach;
  GSettings *settings;
  SsgRecord *saved;        /* what the file holds, or what the game began as */
  gboolean played_by_hand; /* so that a game without a file counts as work */
  SsgJob prepare_job, save_job;
};

G_DEFINE_FINAL_TYPE (SsgDocument, ssg_document, G_TYPE_OBJECT)

enum
{
  CHANGED,
  PREPARED,
  REFUSED,
  SAVED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
emit_changed (SsgDocument *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
position_changed (SsgDocument *self, gboolean played)
{
  const SsgRecord *record = ssg_game_get_record (self->game);

  if (played && ssg_coach_get_exercise (self->coach).kind == SSG_EXERCISE_NONE
      && record->levels[ssg_record_get_mover (record, record->cursor - 1)] == SSG_LEVEL_HUMAN)
    self->played_by_hand = TRUE;
  emit_changed (self);
}

static void
set_saved (SsgDocument *self, GFile *file, SsgRecord *record)
{
  g_set_object (&self->file, file);
  g_clear_pointer (&self->saved, ssg_record_free);
  self->saved = record;
}

SsgDocument *
ssg_document_new (GSettings *settings)
{
  SsgDocument *self = g_object_new (SSG_TYPE_DOCUMENT, NULL);
  SsgSetup setup = ssg_setup_get_default ();
  g_autoptr (SsgDrawing) drawing = NULL;

  self->saved = ssg_setup_make_record (&setup, NULL, NULL);
  drawing = ssg_drawing_new (self->saved->board, NULL, NULL);
  self->game = ssg_game_new (self->saved, drawing);
  self->settings = g_object_ref (settings);
  self->analyst = ssg_analyst_new (self->game);
  self->reviewer = ssg_reviewer_new (self->game);
  self->coach = ssg_coach_new (self->game, settings);
  g_signal_connect_object (self->analyst, "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->reviewer, "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->coach, "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "position-changed", G_CALLBACK (position_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "players-changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

SsgGame *
ssg_document_get_game (SsgDocument *self)
{
  return self->game;
}

SsgAnalyst *
ssg_document_get_analyst (SsgDocument *self)
{
  return self->analyst;
}

SsgReviewer *
ssg_document_get_reviewer (SsgDocument *self)
{
  return self->reviewer;
}

SsgCoach *
ssg_document_get_coach (SsgDocument *self)
{
  return self->coach;
}

GSettings *
ssg_document_get_settings (SsgDocument *self)
{
  return self->settings;
}

GFile *
ssg_document_get_file (SsgDocument *self)
{
  return self->file;
}

gboolean
ssg_document_has_unsaved_work (SsgDocument *self)
{
  if (self->file == NULL)
    return self->played_by_hand;
  return !ssg_record_equal (self->saved, ssg_game_get_record (self->game));
}

gboolean
ssg_document_is_preparing (SsgDocument *self)
{
  return ssg_job_is_running (&self->prepare_job);
}

gboolean
ssg_document_is_saving (SsgDocument *self)
{
  return ssg_job_is_running (&self->save_job);
}

static gboolean
prepare (gpointer data, GCancellable *cancellable, GError **error)
{
  return ssg_candidate_prepare (data, cancellable, error);
}

static void
prepared (gpointer owner, gpointer data, const GError *error)
{
  emit_changed (owner);
  if (error != NULL)
    g_signal_emit (owner, signals[REFUSED], 0, error->message);
  else
    g_signal_emit (owner, signals[PREPARED], 0, data);
}

void
ssg_document_prepare (SsgDocument *self, SsgCandidate *candidate)
{
  static const SsgJobSteps steps = { prepare, prepared, (GDestroyNotify) ssg_candidate_unref };

  g_return_if_fail (SSG_IS_DOCUMENT (self));

  ssg_job_start (&self->prepare_job, &steps, self, candidate);
  emit_changed (self);
}

void
ssg_document_replace (SsgDocument *self, const SsgCandidate *candidate)
{
  g_return_if_fail (SSG_IS_DOCUMENT (self) && !ssg_document_is_saving (self));

  set_saved (self, candidate->file, ssg_record_copy (candidate->record));
  self->played_by_hand = candidate->unsaved;
  ssg_game_load (self->game, candidate->record, candidate->drawing);
  ssg_analyst_lend (self->analyst, ssg_coach_begin (self->coach, candidate->exercise));
}

SsgCandidate *
ssg_document_keep (SsgDocument *self)
{
  SsgCandidate *kept = ssg_candidate_new (ssg_record_copy (ssg_game_get_record (self->game)),
                                          ssg_game_get_scene (self->game)->drawing);

  kept->unsaved = ssg_document_has_unsaved_work (self);
  return kept;
}

static gboolean
save (gpointer data, GCancellable *cancellable, GError **error)
{
  const SsgCandidate *copy = data;

  return ssg_save_file (copy->record, copy->file, error);
}

static void
saved (gpointer owner, gpointer data, const GError *error)
{
  g_autoptr (SsgDocument) self = g_object_ref (owner);
  SsgCandidate *copy = data;

  if (error == NULL)
    set_saved (self, copy->file, g_steal_pointer (&copy->record));
  emit_changed (self);
  g_signal_emit (self, signals[SAVED], 0, error != NULL ? error->message : NULL);
}

void
ssg_document_save (SsgDocument *self, GFile *file)
{
  static const SsgJobSteps steps = { save, saved, (GDestroyNotify) ssg_candidate_unref };
  SsgCandidate *copy;

  g_return_if_fail (SSG_IS_DOCUMENT (self) && !ssg_document_is_saving (self));

  copy = ssg_document_keep (self);
  copy->file = g_object_ref (file);
  ssg_job_start (&self->save_job, &steps, self, copy);
  emit_changed (self);
}

static void
ssg_document_dispose (GObject *object)
{
  SsgDocument *self = SSG_DOCUMENT (object);

  ssg_job_cancel (&self->prepare_job);
  ssg_job_cancel (&self->save_job);
  g_clear_object (&self->analyst);
  g_clear_object (&self->reviewer);
  g_clear_object (&self->coach);
  g_clear_object (&self->settings);
  g_clear_object (&self->game);
  set_saved (self, NULL, NULL);

  G_OBJECT_CLASS (ssg_document_parent_class)->dispose (object);
}

static void
ssg_document_class_init (SsgDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ssg_document_dispose;

  signals[CHANGED] = ssg_signal_new (klass, "changed", G_TYPE_NONE);
  signals[PREPARED] = ssg_signal_new (klass, "prepared", G_TYPE_POINTER);
  signals[REFUSED] = ssg_signal_new (klass, "refused", G_TYPE_STRING);
  signals[SAVED] = ssg_signal_new (klass, "saved", G_TYPE_STRING);
}

static void
ssg_document_init (SsgDocument *self)
{
}
