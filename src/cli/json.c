#include "cli/json.h"

#include "core/edges.h"

#include <stdio.h>
#include <string.h>

SsgJson *
ssg_json_new (void)
{
  return g_string_new ("{");
}

void
ssg_json_print (SsgJson *self)
{
  /* Not g_print(): JSON is UTF-8 in every locale. */
  printf ("%s}\n", self->str);
  g_string_free (self, TRUE);
}

static void
add (SsgJson *self, const char *key, const char *literal)
{
  if (strchr ("{[", self->str[self->len - 1]) == NULL)
    g_string_append (self, ", ");
  if (key != NULL)
    g_string_append_printf (self, "\"%s\": ", key);
  g_string_append (self, literal);
}

void
ssg_json_open (SsgJson *self, const char *key, char bracket)
{
  add (self, key, (char[]){ bracket, '\0' });
}

void
ssg_json_close (SsgJson *self, char bracket)
{
  g_string_append_c (self, bracket);
}

void
ssg_json_add_null (SsgJson *self, const char *key)
{
  add (self, key, "null");
}

void
ssg_json_add_boolean (SsgJson *self, const char *key, gboolean value)
{
  add (self, key, value ? "true" : "false");
}

void
ssg_json_add_count (SsgJson *self, const char *key, guint64 value)
{
  char digits[24];

  g_snprintf (digits, sizeof digits, "%" G_GUINT64_FORMAT, value);
  add (self, key, digits);
}

void
ssg_json_add_count_if (SsgJson *self, const char *key, gboolean applies, guint64 value)
{
  if (applies)
    ssg_json_add_count (self, key, value);
  else
    ssg_json_add_null (self, key);
}

void
ssg_json_add_real (SsgJson *self, const char *key, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  add (self, key, g_ascii_formatd (digits, sizeof digits, "%.4f", value));
}

void
ssg_json_add_string (SsgJson *self, const char *key, const char *value)
{
  g_autofree char *valid = value != NULL ? g_utf8_make_valid (value, -1) : NULL;

  add (self, key, valid != NULL ? "\"" : "null");
  if (valid == NULL)
    return;

  for (const char *c = valid; *c != '\0'; c = g_utf8_next_char (c))
    if (*c == '"' || *c == '\\')
      g_string_append_printf (self, "\\%c", *c);
    else if (*c == '\n')
      g_string_append (self, "\\n");
    else if (ssg_is_control (g_utf8_get_char (c)))
      g_string_append_printf (self, "\\u%04x", g_utf8_get_char (c));
    else
      g_string_append_unichar (self, g_utf8_get_char (c));
  g_string_append_c (self, '"');
}

void
ssg_json_add_weight (SsgJson *self, const char *key, SsgWeight value)
{
  add (self, key, value != SSG_WEIGHT_INFINITE ? ssg_weight_to_text (value).text : "null");
}

void
ssg_json_add_side (SsgJson *self, const char *key, SsgSide side)
{
  ssg_json_add_string (self, key, ssg_side_keywords[side]);
}

void
ssg_json_add_edge (SsgJson *self, const char *key, SsgEdge edge)
{
  ssg_json_add_count_if (self, key, edge != SSG_NONE, edge + 1);
}

void
ssg_json_add_edges (SsgJson *self, const char *key, const GArray *edges)
{
  ssg_json_open (self, key, '[');
  for (guint i = 0; i < edges->len; i++)
    ssg_json_add_edge (self, NULL, ssg_edges_get (edges, i));
  ssg_json_close (self, ']');
}

void
ssg_json_add_names (SsgJson *self, const char *key, const SsgBoard *board,
                    const SsgVertex *vertices, guint32 count)
{
  ssg_json_open (self, key, '[');
  for (guint32 i = 0; i < count; i++)
    ssg_json_add_string (self, NULL, board->names[vertices[i]]);
  ssg_json_close (self, ']');
}
