#include "formats/choices.h"

typedef struct
{
  GArray *offers;
} SsgQuestionPrivate;

static void
ssg_question_private_init (SsgQuestionPrivate *self)
{
}

static void
ssg_question_private_copy (const SsgQuestionPrivate *self, SsgQuestionPrivate *copy)
{
  copy->offers = g_array_ref (self->offers);
}

static void
ssg_question_private_clear (SsgQuestionPrivate *self)
{
  g_array_unref (self->offers);
}

GQuark ssg_question_quark (void);
G_DEFINE_EXTENDED_ERROR (SsgQuestion, ssg_question)

const GArray *
ssg_error_get_offers (const GError *error)
{
  return error != NULL && error->domain == ssg_question_quark ()
             ? ssg_question_get_private (error)->offers
             : NULL;
}

gboolean
ssg_error_has_ready_offer (const GError *error)
{
  const GArray *offers = ssg_error_get_offers (error);

  for (guint i = 0; offers != NULL && i < offers->len; i++)
    if (g_array_index (offers, SsgOffer, i).is_ready)
      return TRUE;
  return FALSE;
}

gboolean
ssg_import_choices_name_terminal (const SsgImportChoices *self, const char *name)
{
  return self->terminal_list != NULL ? g_strv_contains (self->terminal_list, name)
                                     : g_strcmp0 (name, self->terminals[0]) == 0
                                           || g_strcmp0 (name, self->terminals[1]) == 0;
}

static void
take (const char **field, const char *value, GStringChunk *texts)
{
  if (value != NULL)
    *field = texts != NULL ? g_string_chunk_insert (texts, value) : g_intern_string (value);
}

void
ssg_import_choices_add (SsgImportChoices *self, const SsgImportChoices *answer, GStringChunk *texts)
{
  take (&self->format, answer->format, texts);
  take (&self->ends, answer->ends, texts);
  take (&self->encoding, answer->encoding, texts);
  take (&self->terminals[0], answer->terminals[0], texts);
  take (&self->terminals[1], answer->terminals[1], texts);
  take (&self->weight, answer->weight, texts);
  self->merges |= answer->merges;
  self->keeps_parallel |= answer->keeps_parallel;
}

static void
offer_clear (gpointer offer)
{
  g_free (((SsgOffer *) offer)->meaning);
  g_string_chunk_free (((SsgOffer *) offer)->texts);
}

gboolean
ssg_offer (GError **error, SsgImportChoices answer, const char *format, ...)
{
  SsgOffer offer = { .is_ready = g_strcmp0 (answer.format, SSG_ANY_NAME) != 0
                                 && g_strcmp0 (answer.encoding, SSG_ANY_NAME) != 0
                                 && g_strcmp0 (answer.ends, SSG_ANY_NAME "," SSG_ANY_NAME) != 0 };
  va_list arguments;

  if (error == NULL || *error == NULL)
    return FALSE;
  if (ssg_error_get_offers (*error) == NULL)
    {
      g_autoptr (GError) plain = *error;
      GArray *offers = g_array_new (FALSE, FALSE, sizeof (SsgOffer));

      g_array_set_clear_func (offers, offer_clear);
      *error = g_error_new_literal (ssg_question_quark (), 0, plain->message);
      ssg_question_get_private (*error)->offers = offers;
    }

  offer.texts = g_string_chunk_new (64);
  ssg_import_choices_add (&offer.answer, &answer, offer.texts);
  va_start (arguments, format);
  offer.meaning = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (ssg_question_get_private (*error)->offers, offer);
  return FALSE;
}
