/* An outside program, and the pipes to it. Nothing here waits past its deadline, and the program
 * dies with all that it started when this is freed, or when our own process ends in any way. */
#pragma once

#include <gio/gio.h>

typedef struct SsgChild SsgChild;

/* Gets each piece of the program's standard error, on the thread that talks to it. */
typedef void (*SsgLogFunc) (gpointer data, const char *bytes, gsize length);

/* Runs @argv without a shell. @log may be NULL. Fails with SSG_ERROR_RESOURCES unless the program
 * itself is to blame. */
SsgChild *ssg_child_new (const char *const *argv, SsgLogFunc log, gpointer log_data,
                         GError **error);

/* From now on a question fails if the program and all that it started take more. 0 is no cap. */
void ssg_child_cap_memory (SsgChild *self, guint megabytes);

/* Gives the program a moment to end by itself, unless it has failed. */
void ssg_child_free (SsgChild *self);

typedef struct
{
  gboolean is_success; /* "=" and not "?" */
  double seconds;      /* that it took, while we were running */
} SsgReply;

/* Sends one @command, and returns the answer's text. Fails with G_IO_ERROR_TIMED_OUT after so many
 * @seconds, with G_IO_ERROR_CLOSED if the program ends in good order, and otherwise says what the
 * program did. */
char *ssg_child_ask (SsgChild *self, const char *command, double seconds, SsgReply *reply,
                     GCancellable *cancellable, GError **error);

/* Takes one whole answer off the start of @input, and returns its text. Returns NULL without an
 * error while more is needed, and with one as soon as @input cannot be an answer. */
char *ssg_answer_take (GString *input, gboolean *is_success, GError **error);

/* Ends the program at once. */
void ssg_child_stop (SsgChild *self);

/* The last lines of its standard error. */
char *ssg_child_get_last_words (SsgChild *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgChild, ssg_child_free)
