#include "render/text.h"

#include <pango/pangocairo.h>
#include <string.h>

#define LINE_SEPARATOR 0x2028

/* With <sub>, Pango 1.50 warns of “leftover font scales”. */
#define SUBSCRIPT "<span size='smaller' rise='-2500'>%s</span>"

/* If the underscore at @at begins a subscript, returns that, and sets @rest to what follows it. */
static char *
read_subscript (const char *name, const char *at, const char **rest)
{
  const char *start = at + 1, *end = start;

  if (at == name || *start == '\0')
    return NULL;
  if (*start == '{')
    {
      end = strchr (start, '}');
      if (end == NULL || end == start + 1)
        return NULL;
      *rest = end + 1;
      return g_strndup (start + 1, end - start - 1);
    }

  while (g_ascii_isdigit (*end))
    end++;
  if (end == start && g_unichar_isalpha (g_utf8_get_char (start)))
    end = g_utf8_next_char (start);
  if (end == start || !g_unichar_isalpha (g_utf8_get_char (g_utf8_prev_char (at))) || *end == '_'
      || g_unichar_isalnum (g_utf8_get_char (end)))
    return NULL;
  *rest = end;
  return g_strndup (start, end - start);
}

static void
lower (PangoAttrList *attributes, gsize start, gsize end, int size)
{
  PangoAttribute *both[] = { pango_attr_rise_new ((int) (-SSG_SUBSCRIPT_DROP * size)),
                             pango_attr_scale_new (SSG_SUBSCRIPT_SIZE) };

  for (gsize i = 0; i < G_N_ELEMENTS (both); i++)
    {
      both[i]->start_index = start;
      both[i]->end_index = end;
      pango_attr_list_insert (attributes, both[i]);
    }
}

/* Returns the characters to draw. Unless @attributes is NULL, it gets the subscripts. */
static char *
parse_name (const char *name, PangoAttrList *attributes, int size)
{
  GString *text = g_string_new (NULL);

  for (const char *at = name; *at != '\0';)
    {
      g_autofree char *subscript = *at == '_' ? read_subscript (name, at, &at) : NULL;

      if (subscript == NULL)
        {
          g_string_append_c (text, *at++);
          continue;
        }
      if (attributes != NULL)
        lower (attributes, text->len, text->len + strlen (subscript), size);
      g_string_append (text, subscript);
    }
  return g_string_free (text, FALSE);
}

static int
get_size (PangoLayout *layout)
{
  return pango_font_description_get_size (pango_layout_get_font_description (layout));
}

void
ssg_text_set_name (PangoLayout *layout, const char *name)
{
  PangoAttrList *attributes = pango_attr_list_new ();
  g_autofree char *text = parse_name (name, attributes, get_size (layout));

  pango_layout_set_text (layout, text, -1);
  pango_layout_set_attributes (layout, attributes);
  pango_attr_list_unref (attributes);
}

void
ssg_text_unhint (PangoLayout *layout)
{
  PangoContext *context = pango_layout_get_context (layout);
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
}

glong
ssg_text_count_name (const char *name)
{
  g_autofree char *text = parse_name (name, NULL, 0);

  return g_utf8_strlen (text, -1);
}

char *
ssg_text_to_markup (const char *text)
{
  GString *markup = g_string_new (NULL);

  for (const char *at = text; *at != '\0';)
    {
      const char *next = g_utf8_next_char (at);
      g_autofree char *subscript = *at == '_' ? read_subscript (text, at, &next) : NULL;
      g_autofree char *part = subscript != NULL ? g_markup_printf_escaped (SUBSCRIPT, subscript)
                                                : g_markup_escape_text (at, next - at);

      g_string_append (markup, part);
      at = next;
    }
  return g_string_free (markup, FALSE);
}

/* The item that holds the byte at @index, or NULL. Runs are in visual order, not in the text's. */
static const PangoItem *
find_item (const PangoLayoutLine *line, int index)
{
  for (const GSList *link = line->runs; link != NULL; link = link->next)
    {
      const PangoItem *item = ((const PangoLayoutRun *) link->data)->item;

      if (index >= item->offset && index < item->offset + item->length)
        return item;
    }
  return NULL;
}

static gboolean
is_lowered (const PangoItem *item)
{
  for (const GSList *link = item->analysis.extra_attrs; link != NULL; link = link->next)
    if (((const PangoAttribute *) link->data)->klass->type == PANGO_ATTR_RISE)
      return TRUE;
  return FALSE;
}

static GStrv
split_line (const char *text, const PangoLayoutLine *line)
{
  GPtrArray *parts = g_ptr_array_new ();
  GString *part = g_string_new (NULL);

  for (const PangoItem *item = find_item (line, line->start_index); item != NULL;
       item = find_item (line, item->offset + item->length))
    {
      if (is_lowered (item) != (parts->len % 2 == 1))
        {
          g_ptr_array_add (parts, g_strdup (part->str));
          g_string_truncate (part, 0);
        }
      if ((item->analysis.flags & PANGO_ANALYSIS_FLAG_IS_ELLIPSIS) != 0)
        g_string_append (part, "…");
      else if (g_utf8_get_char (text + item->offset) != LINE_SEPARATOR)
        g_string_append_len (part, text + item->offset, item->length);
    }
  g_ptr_array_add (parts, g_string_free (part, FALSE));
  g_ptr_array_add (parts, NULL);
  return (GStrv) g_ptr_array_free (parts, FALSE);
}

static void
line_clear (gpointer line)
{
  g_strfreev (((SsgTextLine *) line)->parts);
}

GArray *
ssg_text_get_lines (PangoLayout *layout, SsgPoint corner, gboolean is_centred)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (SsgTextLine));
  PangoLayoutIter *iter = pango_layout_get_iter (layout);

  g_array_set_clear_func (lines, line_clear);
  do
    {
      const PangoLayoutLine *laid = pango_layout_iter_get_line_readonly (iter);
      SsgTextLine line = { split_line (pango_layout_get_text (layout), laid),
                           corner,
                           is_centred,
                           laid->resolved_dir == PANGO_DIRECTION_RTL,
                           (double) get_size (layout) / PANGO_SCALE,
                           pango_font_description_get_weight (
                               pango_layout_get_font_description (layout)) };
      PangoRectangle box;

      pango_layout_iter_get_line_extents (iter, NULL, &box);
      line.start.x += (box.x + (is_centred ? box.width / 2.0 : 0)) / PANGO_SCALE;
      line.start.y += (double) pango_layout_iter_get_baseline (iter) / PANGO_SCALE;
      g_array_append_val (lines, line);
    }
  while (pango_layout_iter_next_line (iter));
  pango_layout_iter_free (iter);
  return lines;
}
