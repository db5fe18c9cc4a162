#include "cli/terminal.h"

#include "core/types.h"

#include <stdio.h>

/* In the locale's encoding. */
static void
write_escaped (FILE *stream, const char *text, gsize length)
{
  g_autofree char *part = g_strndup (text, length);
  g_autofree char *escaped = ssg_escape_for_terminal (part);
  g_autofree char *local = NULL;
  const char *charset;

  if (!g_get_charset (&charset))
    local = g_convert_with_fallback (escaped, -1, charset, "UTF-8", "?", NULL, NULL, NULL);
  fputs (local != NULL ? local : escaped, stream);
}

static void
write_lines (FILE *stream, const char *text)
{
  while (*text != '\0')
    {
      gsize length = strcspn (text, "\n");

      write_escaped (stream, text, length);
      text += length;
      if (*text == '\n')
        fputc (*text++, stream);
    }
  fflush (stream);
}

static void
print_output (const char *text)
{
  write_lines (stdout, text);
}

static void
print_message (const char *text)
{
  gsize length = strlen (text) - g_str_has_suffix (text, "\n");

  write_escaped (stderr, text, length);
  fputs (text + length, stderr);
}

void
ssg_terminal_guard (void)
{
  g_set_print_handler (print_output);
  g_set_printerr_handler (print_message);
}

void
ssg_terminal_print_lines (const char *text)
{
  write_lines (stderr, text);
}
