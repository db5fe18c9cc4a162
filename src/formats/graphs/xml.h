/* XML through libxml2, as a stream of events. Nothing outside the text is ever read. */
#pragma once

#include "formats/io/text.h"

typedef struct SsgXmlAttributes SsgXmlAttributes;

/* Names come without their prefix. Each function may fail, which ends the reading. */
typedef struct
{
  gboolean (*start) (gpointer data, const char *element, SsgXmlAttributes *attributes,
                     GError **error);
  gboolean (*end) (gpointer data, const char *element, GError **error);
  void (*text) (gpointer data, const char *text, gsize length);
} SsgXmlHandlers;

/* Reads the @raw bytes in the encoding that they declare, or else decoded @text. @source has the
 * line of each event, and on failure that of the fault. */
gboolean ssg_xml_parse (const char *text, GBytes *raw, const SsgXmlHandlers *handlers,
                        gpointer data, SsgSource *source, GError **error);

/* The value, which lasts until the element's handler returns, or NULL. */
const char *ssg_xml_get (SsgXmlAttributes *self, const char *name);

/* Replaces &#252; and HTML's named entities by their characters. */
char *ssg_xml_decode_entities (const char *text);
