/* A gzip file may have several members, as after "cat a.gz b.gz". GIO's decompressor stops at the
 * end of the first, which would drop edges without a word. The converter here starts it again.
 * Like gzip, it passes over the zeros that a tape or an archive leaves after a member. */
#include "formats/io/gzip.h"

#include "core/types.h"

#include <glib/gi18n.h>

#define MAGIC "\x1f\x8b"

G_DECLARE_FINAL_TYPE (SsgGunzip, ssg_gunzip, SSG, GUNZIP, GObject)

struct _SsgGunzip
{
  GObject parent_instance;

  GConverter *member;
  gboolean is_between_members;
};

static GConverterResult
convert (GConverter *converter, const void *in, gsize in_size, void *out, gsize out_size,
         GConverterFlags flags, gsize *n_read, gsize *n_written, GError **error)
{
  SsgGunzip *self = SSG_GUNZIP (converter);
  gboolean is_at_end = (flags & G_CONVERTER_INPUT_AT_END) != 0;
  g_autoptr (GError) fault = NULL;
  GConverterResult result;

  *n_read = *n_written = 0;
  if (self->is_between_members && in_size == 0 && is_at_end)
    return G_CONVERTER_FINISHED;
  while (self->is_between_members && *n_read < in_size && ((const char *) in)[*n_read] == '\0')
    (*n_read)++;
  if (*n_read > 0)
    return G_CONVERTER_CONVERTED;

  result = g_converter_convert (self->member, in, in_size, out, out_size, flags, n_read, n_written,
                                &fault);
  if (result != G_CONVERTER_ERROR)
    self->is_between_members = result == G_CONVERTER_FINISHED;
  else if (is_at_end || fault->code == G_IO_ERROR_INVALID_DATA)
    ssg_fail (error, _ ("this gzip file is damaged or incomplete"));
  else
    g_propagate_error (error, g_steal_pointer (&fault));

  if (result != G_CONVERTER_FINISHED)
    return result;
  g_converter_reset (self->member);
  return G_CONVERTER_CONVERTED;
}

static void
converter_init (GConverterIface *iface)
{
  iface->convert = convert;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (SsgGunzip, ssg_gunzip, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_CONVERTER, converter_init))

static void
ssg_gunzip_finalize (GObject *object)
{
  g_object_unref (SSG_GUNZIP (object)->member);

  G_OBJECT_CLASS (ssg_gunzip_parent_class)->finalize (object);
}

static void
ssg_gunzip_class_init (SsgGunzipClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_gunzip_finalize;
}

static void
ssg_gunzip_init (SsgGunzip *self)
{
  self->member = G_CONVERTER (g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP));
}

gboolean
ssg_is_gzip (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= 2 && memcmp (g_bytes_get_data (bytes, NULL), MAGIC, 2) == 0;
}

GInputStream *
ssg_gzip_open (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  /* With more in its buffer, a read would wait for a pipe although it has a line to give. */
  g_autoptr (GInputStream) buffered = g_buffered_input_stream_new_sized (stream, 2);
  GBufferedInputStream *buffer = G_BUFFERED_INPUT_STREAM (buffered);
  g_autoptr (GConverter) converter = NULL;
  char start[2] = "";
  gssize n_read = 1;

  while (n_read > 0 && g_buffered_input_stream_get_available (buffer) < sizeof start)
    n_read = g_buffered_input_stream_fill (buffer, -1, cancellable, error);
  g_buffered_input_stream_peek (buffer, start, 0, sizeof start);
  if (n_read < 0 || memcmp (start, MAGIC, sizeof start) != 0)
    return n_read >= 0 ? g_steal_pointer (&buffered) : NULL;

  converter = g_object_new (ssg_gunzip_get_type (), NULL);
  return g_converter_input_stream_new (buffered, converter);
}
