#include "formats/graphs/xml.h"

#include <glib/gi18n.h>
#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

/* libxml2 gives these for each attribute. */
enum
{
  LOCAL_NAME,
  PREFIX,
  NAMESPACE,
  VALUE,
  VALUE_END,
  N_PARTS
};

struct SsgXmlAttributes
{
  const char **parts;
  gsize count;
  GPtrArray *values; /* that were handed out */
};

typedef struct
{
  const SsgXmlHandlers *handlers;
  gpointer data;
  SsgSource *source;
  guint n_lines_skipped;
  const char *rest, *end;
  xmlParserCtxt *context;
  GError *error; /* the first */
} Parser;

const char *
ssg_xml_get (SsgXmlAttributes *self, const char *name)
{
  for (const char **part = self->parts; part < self->parts + N_PARTS * self->count; part += N_PARTS)
    if (g_str_equal (part[LOCAL_NAME], name)
        && (part[PREFIX] == NULL || g_str_equal (part[PREFIX], "xml")))
      {
        GString *value = g_string_new_len (part[VALUE], part[VALUE_END] - part[VALUE]);

        /* The parser leaves this one reference in, unless it may expand all entities. */
        g_string_replace (value, "&#38;", "&", 0);
        g_ptr_array_add (self->values, value->str);
        return g_string_free (value, FALSE);
      }
  return NULL;
}

/* Whether to go on. */
static gboolean
note_line (Parser *self)
{
  if (self->error == NULL)
    self->source->line = self->n_lines_skipped + xmlSAX2GetLineNumber (self->context);
  return self->error == NULL;
}

static void
start_element (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
               int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
               const xmlChar **parts)
{
  Parser *self = data;
  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (g_free);
  static const char *nothing[1];
  SsgXmlAttributes attributes = { parts != NULL ? (const char **) parts : nothing, n_attributes,
                                  values };

  if (note_line (self)
      && !self->handlers->start (self->data, (const char *) name, &attributes, &self->error))
    xmlStopParser (self->context);
}

static void
end_element (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Parser *self = data;

  if (note_line (self) && !self->handlers->end (self->data, (const char *) name, &self->error))
    xmlStopParser (self->context);
}

static void
take_text (void *data, const xmlChar *text, int length)
{
  Parser *self = data;

  if (self->error == NULL)
    self->handlers->text (self->data, (const char *) text, length);
}

/* Lesser faults, such as a prefix that is not declared, leave no doubt about the graph. */
static void
take_fault (void *data, const xmlError *fault)
{
  Parser *self = data;
  gboolean is_entity =
      fault->code == XML_ERR_UNDECLARED_ENTITY || fault->code == XML_WAR_UNDECLARED_ENTITY;
  gboolean is_encoding = fault->domain == XML_FROM_I18N || fault->code == XML_ERR_INVALID_CHAR
                         || fault->code == XML_ERR_INVALID_ENCODING
                         || fault->code == XML_ERR_UNSUPPORTED_ENCODING;

  if ((fault->level != XML_ERR_FATAL && !is_entity) || !note_line (self))
    return;
  if (is_entity && fault->str1 != NULL)
    ssg_fail_on (&self->error, _ ("the entity “&%s;” is not read; write its text in its place"),
                 fault->str1);
  else
    ssg_fail (&self->error, _ ("this is not well-formed XML: %.*s"),
              (int) strcspn (fault->message, "\n"), fault->message);
  if (is_encoding)
    ssg_text_offer_encoding (&self->error);
}

static int
read_piece (void *data, char *buffer, int size)
{
  Parser *self = data;
  gsize length = self->error == NULL ? MIN (self->end - self->rest, size) : 0;

  memcpy (buffer, self->rest, length);
  self->rest += length;
  return (int) length;
}

static void
make_ready (void)
{
  static gsize is_ready;

  if (g_once_init_enter (&is_ready))
    {
      xmlInitParser ();
      g_once_init_leave (&is_ready, TRUE);
    }
}

/* Without handlers for entities and document types, the parser neither expands nor fetches any. */
gboolean
ssg_xml_parse (const char *text, GBytes *raw, const SsgXmlHandlers *handlers, gpointer data,
               SsgSource *source, GError **error)
{
  xmlSAXHandler sax = { .initialized = XML_SAX2_MAGIC,
                        .startElementNs = start_element,
                        .endElementNs = end_element,
                        .characters = take_text,
                        .ignorableWhitespace = take_text,
                        .serror = (xmlStructuredErrorFunc) take_fault };
  Parser self = { handlers, data, source,
                  .rest = raw != NULL ? g_bytes_get_data (raw, NULL) : text };

  self.end = self.rest + (raw != NULL ? g_bytes_get_size (raw) : strlen (text));
  for (; self.rest < self.end && g_ascii_isspace (*self.rest); self.rest++)
    self.n_lines_skipped += *self.rest == '\n' ? 1 : 0;

  /* Faults in the encoding go to the thread's handler, and not to the parser's. */
  make_ready ();
  xmlSetStructuredErrorFunc (&self, (xmlStructuredErrorFunc) take_fault);
  self.context =
      xmlCreateIOParserCtxt (&sax, &self, read_piece, NULL, &self, XML_CHAR_ENCODING_NONE);
  xmlCtxtUseOptions (self.context,
                     XML_PARSE_NONET | XML_PARSE_HUGE | (raw == NULL ? XML_PARSE_IGNORE_ENC : 0));
  xmlParseDocument (self.context);
  xmlSetStructuredErrorFunc (NULL, NULL);
  xmlFreeDoc (self.context->myDoc);
  xmlFreeParserCtxt (self.context);
  if (self.error == NULL)
    return TRUE;
  g_propagate_error (error, self.error);
  return FALSE;
}

/* libxml2 has the table of names, and its HTML parser is the way to it. */
static gunichar
find_named_entity (const char *name)
{
  g_autofree char *page = g_strdup_printf ("<p>x&%s;</p>", name);
  xmlDoc *document = NULL;
  xmlChar *text;
  gunichar character;

  if (name[strspn (name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS)] != '\0')
    return 0;
  make_ready ();
  document = htmlReadMemory (page, (int) strlen (page), NULL, "UTF-8",
                             HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET);
  text = xmlNodeGetContent (xmlDocGetRootElement (document));
  character = text != NULL && g_utf8_strlen ((char *) text, -1) == 2
                  ? g_utf8_get_char ((char *) text + 1)
                  : 0;
  xmlFree (text);
  xmlFreeDoc (document);
  return character;
}

/* The character of the entity between @name and @end, or 0. */
static gunichar
find_entity (const char *name, const char *end)
{
  g_autofree char *word = g_strndup (name, end - name);
  gboolean is_hex = word[0] == '#' && g_ascii_tolower (word[1]) == 'x';
  const char *digits = is_hex ? word + 2 : word + 1;
  guint64 code;

  if (word[0] == '#'
      && g_ascii_string_to_unsigned (digits, is_hex ? 16 : 10, 1, 0x10ffff, &code, NULL)
      && g_unichar_validate (code) && (code >= ' ' || g_ascii_isspace (code)) && code != 0x7f)
    return code;
  return g_ascii_isalpha (*word) ? find_named_entity (word) : 0;
}

char *
ssg_xml_decode_entities (const char *text)
{
  GString *plain = g_string_new (NULL);

  for (; *text != '\0'; text++)
    {
      const char *end = *text == '&' ? memchr (text, ';', strnlen (text, 12)) : NULL;
      gunichar character = end != NULL ? find_entity (text + 1, end) : 0;

      if (character == 0)
        g_string_append_c (plain, *text);
      else
        {
          g_string_append_unichar (plain, character == '\r' ? '\n' : character);
          text = end;
        }
    }
  return g_string_free (plain, FALSE);
}
