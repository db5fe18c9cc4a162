#include "formats/io/csv.h"

#include <string.h>

gboolean
ssg_csv_needs_guard (const char *text)
{
  char first = text[strspn (text, " ")];

  return first != '\0' && strchr ("=+-@\t\r'", first) != NULL;
}

void
ssg_csv_append_text (GString *out, const char *text)
{
  g_autoptr (GString) field = g_string_new (text);
  gboolean is_plain = strpbrk (text, ",;|#%({\"\t\r\n ") == NULL && g_str_is_ascii (text);

  if (ssg_csv_needs_guard (text))
    g_string_prepend_c (field, '\'');
  g_string_replace (field, "\"", "\"\"", 0);
  g_string_append_printf (out, is_plain ? "%s" : "\"%s\"", field->str);
}
