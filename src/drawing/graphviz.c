#include "drawing/graphviz.h"

#include <glib/gstdio.h>
#include <math.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

/* neato draws better, but takes quadratic time and memory. */
#define MAX_VERTICES_FOR_NEATO 500

static gboolean
touches_terminal (const SsgBoard *board, SsgEdge edge)
{
  SsgEnds ends = board->ends[edge];

  return ssg_board_is_terminal (board, ends.u) || ssg_board_is_terminal (board, ends.v);
}

/* Only numbers are passed on, never a name from the board. Longer edges push two terminals outward.
 * Loose parts stand in rows, since the usual close packing takes quadratic time. */
static void
append_dot (GString *text, const SsgBoard *board, guint seed)
{
  g_string_append_printf (
      text,
      "strict graph { start=%u; pack=true; packmode=array; splines=none; node [shape=point]\n",
      seed);
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    g_string_append_printf (text, "%u\n", v);
  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (board->ends[e].u != board->ends[e].v)
      g_string_append_printf (
          text, "%u--%u%s\n", board->ends[e].u, board->ends[e].v,
          !ssg_board_has_houses (board) && touches_terminal (board, e) ? " [len=1.6]" : "");
  g_string_append (text, "}\n");
}

/* Reads the lines "node NUMBER X Y …" of the plain format, up to the next "stop". */
static gboolean
read_points (char **output, guint32 n_vertices, SsgPoint *points)
{
  guint32 n_read = 0;

  while (*output != NULL)
    {
      char *line = strsep (output, "\n");
      guint64 vertex;

      if (g_str_equal (line, "stop"))
        break;
      if (!g_str_has_prefix (line, "node "))
        continue;
      vertex = g_ascii_strtoull (line + strlen ("node "), &line, 10);
      if (vertex >= n_vertices)
        return FALSE;
      points[vertex].x = g_ascii_strtod (line, &line);
      points[vertex].y = g_ascii_strtod (line, &line);
      if (isfinite (points[vertex].x + points[vertex].y))
        n_read++;
    }
  return n_read == n_vertices;
}

/* A nameless file that holds @text, or -1. A pipe would kill us by SIGPIPE if Graphviz ended before
 * it had read everything. */
static int
open_text (const char *text)
{
  g_autofree char *path = NULL;
  int descriptor = g_file_open_tmp ("shannon-XXXXXX", &path, NULL);
  gssize length = (gssize) strlen (text);

  if (descriptor < 0)
    return -1;
  g_unlink (path);
  if (pwrite (descriptor, text, length, 0) == length)
    return descriptor;
  close (descriptor);
  return -1;
}

/* In the child: it ends when we do, even if we are killed. */
static void
follow_parent (gpointer parent)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
  if (getppid () != GPOINTER_TO_INT (parent))
    _exit (1);
}

guint
ssg_graphviz_lay_out (const SsgBoard *board, guint n_wanted, SsgPoint *points, gboolean *is_missing,
                      GCancellable *cancellable)
{
  gboolean small = board->n_vertices <= MAX_VERTICES_FOR_NEATO;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *output = NULL;
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  guint n_read = 0;
  int input;

  for (guint seed = 1; seed <= n_wanted; seed++)
    append_dot (text, board, seed);
  input = open_text (text->str);
  if (input < 0)
    return 0;
  g_subprocess_launcher_take_stdin_fd (launcher, input);
  g_subprocess_launcher_set_child_setup (launcher, follow_parent, GINT_TO_POINTER (getpid ()),
                                         NULL);
  process = g_subprocess_launcher_spawn (launcher, &error, small ? "neato" : "sfdp", "-Tplain",
                                         "-Goverlap=true", NULL);
  *is_missing = g_error_matches (error, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT);
  if (process == NULL)
    return 0;

  if (!g_subprocess_communicate_utf8 (process, NULL, cancellable, &output, NULL, NULL))
    {
      g_subprocess_force_exit (process);
      return 0;
    }
  for (char *rest = output; n_read < n_wanted; n_read++)
    if (!read_points (&rest, board->n_vertices, points + (gsize) n_read * board->n_vertices))
      break;
  return n_read;
}
