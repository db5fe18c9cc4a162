#include "cli/options.h"
#include "cli/solution.h"
#include "players/levels.h"
#include "protocol/server.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

/* A long search must not outlive the program that asked for it, however that one ends. With no
 * events asked for, poll() reports only that the reader has gone. */
static gpointer
exit_when_unheard (gpointer data)
{
  GPollFD output = { .fd = STDOUT_FILENO };

  while (g_poll (&output, 1, -1) < 0)
    if (errno != EINTR)
      return NULL;
  _exit (0);
}

/* Keeps one byte more than a command may have, so that a longer one is noticed. */
static gboolean
read_line (GString *line)
{
  g_string_truncate (line, 0);
  for (int c = getchar_unlocked (); c != EOF; c = getchar_unlocked ())
    if (c == '\n')
      return TRUE;
    else if (line->len <= SSG_MAX_MESSAGE_BYTES)
      g_string_append_c (line, c);
  return line->len > 0;
}

static void
analyze (gpointer search, const SsgPosition *position, const SsgLimits *limits, GString *out)
{
  g_auto (SsgSolution) solution = { .wants_moves = TRUE };
  g_autoptr (GString) json = NULL;

  ssg_solution_find (&solution, position, search, limits);
  json = ssg_solution_to_json (&solution);
  ssg_json_close (json, '}');
  g_string_append (out, json->str);
}

static gboolean
run (char **arguments, GError **error)
{
  g_auto (SsgOptions) options = { 0 };
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (SsgSearch) search = ssg_search_new ();
  g_autoptr (SsgServer) server = NULL;
  SsgPlayer *player;

  if (!ssg_options_parse (&options, &ssg_engine_command,
                          SSG_TAKES_LEVEL | SSG_TAKES_LIMITS | SSG_TAKES_SEED, NULL, 0, arguments,
                          error))
    return FALSE;

  player = ssg_player_new (options.level, options.seed);
  player->limits = options.limits;
  server = ssg_server_new (player, analyze, search);
  g_thread_unref (g_thread_new ("output", exit_when_unheard, NULL));
  while (!ssg_server_has_quit (server) && read_line (line))
    {
      g_autofree char *answer = ssg_server_answer (server, line->str, line->len);

      if (answer != NULL && (fputs (answer, stdout) < 0 || fflush (stdout) != 0))
        break;
    }
  return TRUE;
}

const SsgCommand ssg_engine_command = {
  "engine", NULL, N_ ("Speak the engine protocol on standard input and output"), run
};
