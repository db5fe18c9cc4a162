#include "cli/run-cli.h"

#include "support/check-main.h"

/* Returns standard output. */
static char *
run (const char *arguments, const char *input, int status, char **errors)
{
  g_autofree char *program = g_shell_quote (g_getenv ("SSG_CLI"));
  g_autofree char *line = g_strjoin (" ", program, arguments, NULL);
  g_auto (GStrv) command = NULL;
  g_autoptr (GSubprocess) process = NULL;
  char *output = NULL;

  ck_assert (g_shell_parse_argv (line, NULL, &command, NULL));
  process = g_subprocess_newv ((const char *const *) command,
                               G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                                   | G_SUBPROCESS_FLAGS_STDERR_PIPE,
                               NULL);
  ck_assert (g_subprocess_communicate_utf8 (process, input, NULL, &output, errors, NULL));
  ck_assert_msg (g_subprocess_get_if_exited (process)
                     && g_subprocess_get_exit_status (process) == status,
                 "%s: %.2000s", arguments, *errors);
  return output;
}

char *
ssg_run_cli (const char *arguments, const char *input, int status)
{
  g_autofree char *errors = NULL;
  g_autofree char *output = run (arguments, input, status, &errors);

  ck_assert (status == 0 || *output == '\0');
  return status == 0 ? g_steal_pointer (&output) : g_steal_pointer (&errors);
}

char *
ssg_run_cli_for_errors (const char *arguments, const char *input)
{
  char *errors = NULL;

  g_free (run (arguments, input, 1, &errors));
  return errors;
}

JsonObject *
ssg_json_parse_object (const char *text)
{
  g_autoptr (JsonNode) node = json_from_string (text, NULL);

  ck_assert_msg (node != NULL && JSON_NODE_HOLDS_OBJECT (node), "no object: %s", text);
  return json_node_dup_object (node);
}

JsonObject *
ssg_run_cli_json (const char *arguments, const char *input)
{
  g_autofree char *all = g_strconcat (arguments, " --json", NULL);
  g_autofree char *output = ssg_run_cli (all, input, 0);

  return ssg_json_parse_object (output);
}

JsonObject *
ssg_run_match (const char *arguments, int status)
{
  g_autofree char *all = g_strconcat (arguments, " --json", NULL);
  g_autofree char *errors = NULL;
  g_autofree char *output = run (all, NULL, status, &errors);

  return ssg_json_parse_object (output);
}

void
ssg_assert_cli_json (const char *arguments, const char *input, const char *expected)
{
  g_autoptr (JsonObject) found = ssg_run_cli_json (arguments, input);
  g_autofree char *quoted = g_strdelimit (g_strdup (expected), "'", '"');
  g_autoptr (JsonObject) wanted = ssg_json_parse_object (quoted);
  g_autoptr (GList) keys = json_object_get_members (wanted);

  for (GList *key = keys; key != NULL; key = key->next)
    {
      g_autofree char *value = json_to_string (json_object_get_member (wanted, key->data), FALSE);
      g_autofree char *actual = NULL;

      ck_assert_msg (json_object_has_member (found, key->data), "no key %s", (char *) key->data);
      actual = json_to_string (json_object_get_member (found, key->data), FALSE);
      ck_assert_msg (g_str_equal (actual, value), "%s: %s is %s, not %s", arguments,
                     (char *) key->data, actual, value);
    }
}

JsonObject *
ssg_json_get_element (JsonObject *object, const char *list, guint index)
{
  return json_array_get_object_element (json_object_get_array_member (object, list), index);
}
