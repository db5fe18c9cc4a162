#include "config.h"

#include "base/install.h"
#include "cli/commands.h"
#include "cli/load.h"
#include "cli/terminal.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

enum
{
  STATUS_OK,
  STATUS_BAD_INPUT,
  STATUS_BAD_USAGE,
  STATUS_SIGNAL = 128 /* plus its number */
};

static const SsgCommand *const commands[] = {
  &ssg_info_command,   &ssg_solve_command, &ssg_classify_command, &ssg_move_command,
  &ssg_review_command, &ssg_new_command,   &ssg_convert_command,  &ssg_render_command,
  &ssg_sheet_command,  &ssg_match_command, &ssg_engine_command,
};

static char *
describe_usage (void)
{
  GString *text = g_string_new (_ ("Usage: shannon-cli COMMAND [OPTION…]\n\nSolves and plays the "
                                   "Shannon switching game.\n\nCommands:\n"));

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  %-8s %s\n", commands[i]->name, _ (commands[i]->summary));
  g_string_append (text,
                   _ ("\nEvery command has --help and --json. A FILE of - is standard input.\n"));
  return g_string_free (text, FALSE);
}

/* An error may have several lines. It may also quote an argument or a path in full, in GLib's words
 * as well as in ours. So if one of those has a line break, the error is kept to one line. */
static void
print_error (const char *message, char **arguments)
{
  g_autofree char *words = g_strjoinv (" ", arguments);
  g_autofree char *folder = g_get_current_dir ();

  if (strchr (words, '\n') != NULL || strchr (folder, '\n') != NULL)
    g_printerr ("%s", message);
  else
    ssg_terminal_print_lines (message);
  g_printerr ("\n");
}

static int
run_command (const SsgCommand *command, char **arguments)
{
  g_autofree char *name = g_strconcat ("shannon-cli ", command->name, NULL);
  g_autoptr (GError) error = NULL;

  g_set_prgname (name);
  if (command->run (arguments, &error))
    return STATUS_OK;

  if (error->domain != G_OPTION_ERROR)
    {
      print_error (error->message, arguments);
      ssg_options_print_offers (error);
      return error->domain == SSG_INTERRUPTION ? STATUS_SIGNAL + error->code : STATUS_BAD_INPUT;
    }
  g_prefix_error (&error, "%s: ", name);
  print_error (error->message, arguments);
  g_printerr (_ ("Try “%s --help”.\n"), name);
  return STATUS_BAD_USAGE;
}

static int
run (char **arguments)
{
  g_autofree char *usage = describe_usage ();
  const char *word = arguments[0];

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_strcmp0 (word, commands[i]->name) == 0)
      return run_command (commands[i], arguments);

  if (g_strcmp0 (word, "--version") == 0)
    g_print ("shannon-cli %s\n", SSG_VERSION);
  else if (g_strcmp0 (word, "--help") == 0 || g_strcmp0 (word, "-h") == 0
           || g_strcmp0 (word, "help") == 0)
    g_print ("%s", usage);
  else
    {
      g_autofree char *shown = word != NULL ? ssg_excerpt (word) : NULL;

      if (word != NULL)
        g_printerr (_ ("shannon-cli: unknown command “%s”\n"), shown);
      ssg_terminal_print_lines (usage);
      return STATUS_BAD_USAGE;
    }
  return STATUS_OK;
}

int
main (int argc, char **argv)
{
  int status;

  ssg_i18n_init ();
  ssg_terminal_guard ();

  /* Arguments are local paths, so there is no reason to reach for the desktop's file services. */
  g_setenv ("GIO_USE_VFS", "local", TRUE);

  status = run (argv + MIN (argc, 1));
  if (fflush (stdout) != 0 || ferror (stdout))
    {
      g_printerr (_ ("shannon-cli: could not write the output: %s\n"), g_strerror (errno));
      return status > STATUS_SIGNAL ? status : STATUS_BAD_INPUT;
    }
  return status;
}
