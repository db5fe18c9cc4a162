/* A program may stop reading, flood either output, or die, at any time. So no read or write here
 * blocks: one poll() waits for all three pipes together, for a tick at most, and
 * standard error is drained all the while, lest the program block on it. */
#include "protocol/child.h"

#include "core/types.h"
#include "protocol/command.h"
#include "protocol/memory.h"
#include "protocol/process-group.h"
#include "protocol/server.h"
#include "protocol/stopwatch.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <unistd.h>

#define TAIL_BYTES 2000
#define TAIL_LINES 10
#define MILLISECONDS_TO_END 300
#define MAX_PIECES_AFTER_END 64
#define TIME_BETWEEN_MEMORY_CHECKS (250 * G_TIME_SPAN_MILLISECOND)
#define STATUS_OF_SIGNAL 128 /* plus its number */

enum
{
  READ,
  WRITE
};

struct SsgChild
{
  SsgProcessGroup group;
  GSubprocess *process;
  int input[2]; /* we hold both ends, so that a write never raises SIGPIPE */
  int output, errors;
  GString *received, *tail; /* its unread output, and the end of its standard error */
  SsgLogFunc log;
  gpointer log_data;
  guint megabytes;
  gint64 next_memory_check;
};

static void
join_group (gpointer group)
{
  setpgid (0, GPOINTER_TO_INT (group));
}

/* Opens a pipe that the program writes to as @child_fd. Our end, @fd, never blocks. */
static gboolean
open_from_child (GSubprocessLauncher *launcher, int child_fd, int *fd, GError **error)
{
  int ends[2];

  if (!g_unix_open_pipe (ends, FD_CLOEXEC, error))
    return FALSE;
  if (child_fd == STDOUT_FILENO)
    g_subprocess_launcher_take_stdout_fd (launcher, ends[WRITE]);
  else
    g_subprocess_launcher_take_stderr_fd (launcher, ends[WRITE]);
  *fd = ends[READ];
  return g_unix_set_fd_nonblocking (*fd, TRUE, error);
}

static gboolean
launch (SsgChild *self, const char *const *argv, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  int its_input;

  if (!ssg_process_group_start (&self->group, error)
      || !g_unix_open_pipe (self->input, FD_CLOEXEC, error))
    return FALSE;
  if (!open_from_child (launcher, STDOUT_FILENO, &self->output, error)
      || !open_from_child (launcher, STDERR_FILENO, &self->errors, error))
    return FALSE;
  its_input = fcntl (self->input[READ], F_DUPFD_CLOEXEC, 0);
  if (its_input < 0)
    return ssg_fail (error, "%s", g_strerror (errno));

  g_unix_set_fd_nonblocking (self->input[WRITE], TRUE, NULL);
  g_subprocess_launcher_take_stdin_fd (launcher, its_input);
  g_subprocess_launcher_set_child_setup (launcher, join_group, GINT_TO_POINTER (self->group.id),
                                         NULL);
  g_subprocess_launcher_setenv (launcher, "PYTHONUNBUFFERED", "1", TRUE);
  ssg_command_offer_python_module (launcher);
  self->process = g_subprocess_launcher_spawnv (launcher, argv, error);
  return self->process != NULL;
}

/* Whether exec() refused the file. All else that can go wrong in a launch is a want of ours. */
static gboolean
is_programs_fault (const GError *error)
{
  static const GSpawnError codes[] = { G_SPAWN_ERROR_ACCES,  G_SPAWN_ERROR_PERM,
                                       G_SPAWN_ERROR_NOEXEC, G_SPAWN_ERROR_NOENT,
                                       G_SPAWN_ERROR_NOTDIR, G_SPAWN_ERROR_ISDIR,
                                       G_SPAWN_ERROR_LOOP,   G_SPAWN_ERROR_LIBBAD };

  for (gsize i = 0; i < G_N_ELEMENTS (codes); i++)
    if (g_error_matches (error, G_SPAWN_ERROR, codes[i]))
      return TRUE;
  return FALSE;
}

SsgChild *
ssg_child_new (const char *const *argv, SsgLogFunc log, gpointer log_data, GError **error)
{
  g_autoptr (SsgChild) self = g_new (SsgChild, 1);
  g_autoptr (GError) cause = NULL;

  *self = (SsgChild){
    .input = { -1, -1 }, .output = -1, .errors = -1, .log = log, .log_data = log_data
  };
  self->received = g_string_new (NULL);
  self->tail = g_string_new (NULL);
  if (launch (self, argv, &cause))
    return g_steal_pointer (&self);

  g_set_error_literal (error, SSG_ERROR,
                       is_programs_fault (cause) ? SSG_ERROR_INVALID : SSG_ERROR_RESOURCES,
                       cause->message);
  return NULL;
}

void
ssg_child_cap_memory (SsgChild *self, guint megabytes)
{
  self->megabytes = megabytes;
  self->next_memory_check = g_get_monotonic_time () + TIME_BETWEEN_MEMORY_CHECKS;
}

static gboolean
check_memory (SsgChild *self, GError **error)
{
  g_autofree char *id = NULL;

  if (self->megabytes == 0 || g_get_monotonic_time () < self->next_memory_check)
    return TRUE;
  id = g_strdup (g_subprocess_get_identifier (self->process));
  if (id != NULL
      && ssg_memory_count_megabytes ((GPid) g_ascii_strtoull (id, NULL, 10)) > self->megabytes)
    return ssg_fail (error, _ ("its processes took more than %u MB of memory"), self->megabytes);
  ssg_child_cap_memory (self, self->megabytes);
  return TRUE;
}

static void
close_fd (int *fd)
{
  if (*fd >= 0)
    close (*fd);
  *fd = -1;
}

/* Appends one piece to @text, and closes @fd at its end. Returns the piece's length. */
static gsize
read_piece (int *fd, GString *text)
{
  char buffer[16384];
  gssize count = *fd >= 0 ? read (*fd, buffer, sizeof buffer) : 0;

  if (count > 0)
    g_string_append_len (text, buffer, count);
  else if (count == 0 || (errno != EAGAIN && errno != EINTR))
    close_fd (fd);
  return MAX (count, 0);
}

static gboolean
read_errors (SsgChild *self)
{
  gsize count = read_piece (&self->errors, self->tail);

  if (count > 0 && self->log != NULL)
    self->log (self->log_data, self->tail->str + self->tail->len - count, count);
  if (self->tail->len > TAIL_BYTES)
    g_string_erase (self->tail, 0, (gssize) (self->tail->len - TAIL_BYTES));
  return count > 0;
}

static gboolean
has_ended (const SsgChild *self)
{
  return g_subprocess_get_identifier (self->process) == NULL;
}

static gboolean
wait_for_end (SsgChild *self)
{
  for (guint waited = 0; waited < MILLISECONDS_TO_END; waited++)
    {
      if (has_ended (self))
        return TRUE;
      read_errors (self);
      g_usleep (1000);
    }
  return FALSE;
}

/* A shell or a sandbox passes on the signal that ended a program in its own status. */
static void
describe_status (int status, GError **error)
{
  if (status > STATUS_OF_SIGNAL && status <= STATUS_OF_SIGNAL + SIGSYS)
    ssg_fail (error, _ ("it exited with status %d, which stands for a crash: %s"), status,
              g_strsignal (status - STATUS_OF_SIGNAL));
  else
    g_set_error (error, G_IO_ERROR, status == 0 ? G_IO_ERROR_CLOSED : G_IO_ERROR_FAILED,
                 _ ("it exited with status %d"), status);
}

static void
describe_end (SsgChild *self, GError **error)
{
  if (!wait_for_end (self))
    ssg_fail (error, _ ("it closed its standard output"));
  else if (g_subprocess_get_if_signaled (self->process))
    ssg_fail (error, _ ("it crashed: %s"), g_strsignal (g_subprocess_get_term_sig (self->process)));
  else
    describe_status (g_subprocess_get_exit_status (self->process), error);
}

/* Drops control characters, as GTP has it, and the empty lines before an answer. */
static void
clean (GString *input)
{
  gsize length = 0;

  for (gsize i = 0; i < input->len; i++)
    if ((!g_ascii_iscntrl (input->str[i]) || input->str[i] == '\n' || input->str[i] == '\t')
        && (length > 0 || !g_ascii_isspace (input->str[i])))
      input->str[length++] = input->str[i];
  g_string_truncate (input, length);
}

char *
ssg_answer_take (GString *input, gboolean *is_success, GError **error)
{
  const char *end;
  char *text;

  clean (input);
  end = strstr (input->str, "\n\n");
  if (input->len > 0 && input->str[0] != '=' && input->str[0] != '?')
    {
      g_autofree char *line = g_strndup (input->str, strcspn (input->str, "\n"));

      ssg_fail_on (error,
                   _ ("it wrote “%s”, but an answer starts with “=” or “?”; other text belongs on "
                      "standard error"),
                   line);
      return NULL;
    }
  if (end == NULL && input->len > SSG_MAX_MESSAGE_BYTES)
    return ssg_fail_null (error, _ ("it wrote without end"));
  if (end == NULL)
    return NULL;

  *is_success = input->str[0] == '=';
  text = g_strstrip (g_utf8_make_valid (input->str + 1, end - input->str - 1));
  g_string_erase (input, 0, end + 2 - input->str);
  return text;
}

/* Waits a tick for something to do, and does it. Returns whether the program wrote an answer, or a
 * part of one. */
static gboolean
exchange (SsgChild *self, GString *unsent)
{
  GPollFD fds[] = { { unsent->len > 0 ? self->input[WRITE] : -1, G_IO_OUT, 0 },
                    { self->output, G_IO_IN, 0 },
                    { self->errors, G_IO_IN, 0 } };

  g_poll (fds, G_N_ELEMENTS (fds), SSG_TICK / G_TIME_SPAN_MILLISECOND);
  if (fds[0].revents != 0)
    {
      gssize count = write (self->input[WRITE], unsent->str, unsent->len);

      g_string_erase (unsent, 0, MAX (count, 0));
    }
  if (fds[2].revents != 0)
    read_errors (self);
  return fds[1].revents != 0 && read_piece (&self->output, self->received) > 0;
}

/* A helper of the program can hold its output open after it has died. But a launcher may also leave
 * in good order, and let its helper answer. So an exit with status 0 is a fault only once the
 * answer is overdue. */
char *
ssg_child_ask (SsgChild *self, const char *command, double seconds, SsgReply *reply,
               GCancellable *cancellable, GError **error)
{
  g_autoptr (GString) unsent = g_string_append_c (g_string_new (command), '\n');
  SsgStopwatch stopwatch = ssg_stopwatch_start ();
  GError *fault = NULL;

  while (fault == NULL && check_memory (self, &fault))
    {
      gboolean has_died = has_ended (self) && !g_subprocess_get_successful (self->process);
      gboolean has_written = exchange (self, unsent);
      char *answer = ssg_answer_take (self->received, &reply->is_success, &fault);

      reply->seconds = ssg_stopwatch_read (&stopwatch);
      if (answer != NULL && unsent->len == 0)
        return answer;

      if (answer != NULL)
        ssg_fail (&fault, _ ("it answers without reading its commands"));
      g_free (answer);
      if (fault != NULL || g_cancellable_set_error_if_cancelled (cancellable, &fault))
        break;
      if (self->output < 0 || (has_died && !has_written)
          || (reply->seconds >= seconds && has_ended (self)))
        describe_end (self, &fault);
      else if (reply->seconds >= seconds)
        g_set_error (&fault, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
                     self->received->len > 0
                         ? _ ("its answer lacked the empty line at its end after %.3g s")
                         : _ ("it gave no answer within %.3g s"),
                     seconds);
    }
  g_propagate_error (error, fault);
  return NULL;
}

static void
drain_errors (SsgChild *self)
{
  for (guint i = 0; i < MAX_PIECES_AFTER_END && read_errors (self); i++)
    continue;
}

void
ssg_child_stop (SsgChild *self)
{
  ssg_process_group_kill (&self->group);
  if (self->process != NULL)
    {
      /* In case it has left the group. */
      g_subprocess_force_exit (self->process);
      wait_for_end (self);
      g_clear_object (&self->process);
    }
  drain_errors (self);
}

char *
ssg_child_get_last_words (SsgChild *self)
{
  g_autofree char *text = NULL;
  char *start;

  drain_errors (self);
  text = g_memdup2 (self->tail->str, self->tail->len + 1);
  for (gsize i = 0; i < self->tail->len; i++)
    if (g_ascii_iscntrl (text[i]) && text[i] != '\n')
      text[i] = ' ';
  start = text + strlen (g_strchomp (text));
  for (guint n_lines = 0; start > text; start--)
    {
      if (start[-1] == '\n')
        n_lines++;
      if (n_lines == TAIL_LINES)
        break;
    }
  return g_utf8_make_valid (start, -1);
}

void
ssg_child_free (SsgChild *self)
{
  if (self->process != NULL && write (self->input[WRITE], "quit\n", strlen ("quit\n")) > 0)
    {
      close_fd (&self->input[WRITE]);
      wait_for_end (self);
    }
  ssg_child_stop (self);

  close_fd (&self->input[READ]);
  close_fd (&self->input[WRITE]);
  close_fd (&self->output);
  close_fd (&self->errors);
  g_string_free (self->received, TRUE);
  g_string_free (self->tail, TRUE);
  g_free (self);
}
