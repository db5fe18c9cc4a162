/* How a file is to be read, and the questions that ask for it.
 *
 * A file that reads two ways is never read by a guess. Its error is then a question: the message
 * has the line and the cause, and the error carries the choices that answer it. The command line
 * prints them as options, and the window offers them. */
#pragma once

#include "core/types.h"

/* All zero gives the defaults. */
typedef struct
{
  const char *format;       /* a name as the report gives it, or NULL to have one found */
  const char *ends;         /* "A,B": a table's columns by number or by header, or NULL */
  const char *encoding;     /* as iconv names it, or NULL */
  const char *terminals[2]; /* each an id or a label, or NULL */
  const char *weight;       /* an attribute, "none", or NULL to have one found */
  gboolean merges;          /* parallel edges, keeping the cheapest */
  gboolean keeps_parallel;  /* even if most edges stand both ways */
  guint index;              /* which graph of several, from 1 */
  const char *rules;        /* the keyword of those that will count, or NULL for the file's own */

  /* In place of those two: two or more ids or labels and a NULL, or every vertex. */
  const char *const *terminal_list;
  gboolean takes_all;

  /* With ends by number: the first row is an edge, whatever it looks like. */
  gboolean has_no_header;

  /* For the window, which shows the board and offers the rest beside it: guess the terminals, pass
   * over a graph that is too small, and leave repeated edges to the report. */
  gboolean is_lenient;

  gboolean takes_outer; /* a terminal that nothing names is the first or the last vertex */
} SsgImportChoices;

static inline gboolean
ssg_import_choices_list_terminals (const SsgImportChoices *self)
{
  return self->terminal_list != NULL || self->takes_all;
}

/* The name that was given in either way for the terminal in place @which, or NULL. */
static inline const char *
ssg_import_choices_get_terminal (const SsgImportChoices *self, guint which)
{
  return self->terminal_list != NULL ? self->terminal_list[which] : self->terminals[which];
}

/* Whether @name was given for any terminal. */
gboolean ssg_import_choices_name_terminal (const SsgImportChoices *self, const char *name);

/* In an offer, a value that only the person can know. */
#define SSG_ANY_NAME "NAME"

typedef struct
{
  SsgImportChoices answer; /* only what it sets */
  GStringChunk *texts;     /* of that */
  char *meaning;
  gboolean is_ready; /* it has no SSG_ANY_NAME */
} SsgOffer;

/* Turns @error into a question, if it is none yet, and adds a choice to it. Returns FALSE. */
gboolean ssg_offer (GError **error, SsgImportChoices answer, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* An array of SsgOffer, or NULL if @error is NULL or no question. */
const GArray *ssg_error_get_offers (const GError *error);

/* Whether one of them is whole, and not just SSG_ANY_NAME. */
gboolean ssg_error_has_ready_offer (const GError *error);

/* Sets in @self what @answer sets. The strings go into @texts, or are interned if that is NULL. */
void ssg_import_choices_add (SsgImportChoices *self, const SsgImportChoices *answer,
                             GStringChunk *texts);
