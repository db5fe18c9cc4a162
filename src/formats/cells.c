#include "formats/cells.h"

#include "core/number.h"
#include "formats/io/text.h"

#include <math.h>

#define MAX_UNIT_BYTES 12

/* Composing takes quadratic time in a run of accents. */
#define MAX_BYTES_TO_COMPOSE 1000

gboolean
ssg_looks_like_number (const char *text)
{
  return text[strspn (text, "0123456789+-.,eE")] == '\0'
         && g_ascii_isdigit (text[strspn (text, "+-.,")]);
}

gboolean
ssg_looks_like_count (const char *text)
{
  return *text != '\0' && text[strspn (text, G_CSET_DIGITS)] == '\0';
}

gboolean
ssg_looks_missing (const char *text)
{
  static const char *const marks[] = { "",     "NA",   "NaN",     "N/A", "#N/A", "<NA>", "#NV",
                                       "null", "None", "missing", "-",   "–",    "?",    NULL };

  return !g_ascii_isdigit (*text) && ssg_keyword_parse (marks, text, NULL) >= 0;
}

/* Only a currency stands before its number: "A7" is a name. */
const char *
ssg_quantity_find_number (const char *text, gsize *length)
{
  const char *unit;

  if (g_unichar_type (g_utf8_get_char (text)) == G_UNICODE_CURRENCY_SYMBOL)
    text = ssg_text_skip_blanks (g_utf8_next_char (text));
  *length = strspn (text, "0123456789+-.,eE");
  while (*length > 0 && g_ascii_isalpha (text[*length - 1]))
    (*length)--;

  unit = text + *length;
  if (!g_ascii_isdigit (text[strspn (text, "+-.,")]) || strlen (unit) > MAX_UNIT_BYTES
      || strpbrk (unit, G_CSET_DIGITS) != NULL)
    return NULL;
  return text;
}

gboolean
ssg_looks_like_quantity (const char *text)
{
  gsize length;

  return ssg_quantity_find_number (text, &length) != NULL;
}

double
ssg_quantity_get (const char *text)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  gsize length;
  const char *number = ssg_quantity_find_number (text, &length);

  g_strlcpy (digits, number != NULL ? number : "", MIN (length + 1, sizeof digits));
  return g_ascii_strtod (g_strdelimit (digits, ",", '.'), NULL);
}

gboolean
ssg_quantity_is_sum (const char *text, double sum)
{
  return fabs (ssg_quantity_get (text) - sum) <= 1e-3 * fabs (sum);
}

gboolean
ssg_looks_like_arrow (const char *text)
{
  static const char *const arrows[] = { "->", "--", "<->", "-", "→", "–", NULL };

  return !g_ascii_isalnum (*text) && g_strv_contains (arrows, text);
}

char *
ssg_name_unquote (char *name)
{
  gsize length;

  name = ssg_text_trim (name);
  length = strlen (name);
  if (length < 2 || strchr ("'\"", *name) == NULL || name[length - 1] != *name)
    return name;
  name[length - 1] = '\0';
  return name + 1;
}

char *
ssg_name_fold (const char *name)
{
  g_autofree char *plain = g_str_is_ascii (name) || strlen (name) > MAX_BYTES_TO_COMPOSE
                               ? NULL
                               : g_utf8_normalize (name, -1, G_NORMALIZE_NFKC);
  GString *folded = g_string_new (NULL);
  gboolean is_number = ssg_looks_like_number (name) && strpbrk (name, "eE") == NULL;
  const char *point = strchr (name, '.');

  for (const char *c = plain != NULL ? plain : name; *c != '\0'; c = g_utf8_next_char (c))
    {
      gunichar letter = g_utf8_get_char (c);

      if (g_unichar_isspace (letter) && folded->len > 0 && folded->str[folded->len - 1] != ' ')
        g_string_append_c (folded, ' ');
      else if (!g_unichar_isspace (letter) && g_unichar_type (letter) != G_UNICODE_FORMAT
               && !(is_number && letter == '0' && folded->len == 0))
        g_string_append_unichar (folded, g_unichar_tolower (letter));
    }
  if (is_number && point != NULL && point[1 + strspn (point + 1, "0")] == '\0')
    g_string_truncate (folded, folded->len - strlen (point));
  while (folded->len > 1 && strchr (" .,;", folded->str[folded->len - 1]) != NULL)
    g_string_truncate (folded, folded->len - 1);
  return g_string_free (folded, FALSE);
}

char *
ssg_name_compose (const char *name)
{
  if (g_str_is_ascii (name) || strlen (name) > MAX_BYTES_TO_COMPOSE)
    return NULL;
  return g_utf8_normalize (name, -1, G_NORMALIZE_NFC);
}
