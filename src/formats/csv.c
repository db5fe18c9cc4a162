#include "formats/csv.h"

#include <string.h>

void
ssg_csv_append_text (GString *out, const char *text)
{
  g_autoptr (GString) field = g_string_new (text);
  char first = text[strspn (text, " ")];

  if (first != '\0' && strchr ("=+-@\t\r'", first) != NULL)
    g_string_prepend_c (field, '\'');
  g_string_replace (field, "\"", "\"\"", 0);
  g_string_append_printf (out, strpbrk (text, ",;\"\t\r\n ") != NULL ? "\"%s\"" : "%s", field->str);
}
