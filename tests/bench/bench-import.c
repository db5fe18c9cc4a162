/* How the time and memory of reading a file and of laying it out grow. docs/performance.md explains
 * the table. */
#include "config.h"

#include "bench/timing.h"
#include "drawing/dual.h"
#include "formats/export.h"
#include "formats/files.h"
#include "support/samples.h"

#include <malloc.h>
#include <math.h>
#include <stdlib.h>

static const char *const formats[] = { "ssg",
#if SSG_HAVE_GRAPHVIZ
                                       "dot",
#endif
                                       "graphml", "csv", "gzip",   "counted", "adjacency", "matrix",
                                       "pairs",   "gml", "dimacs", "s6",      "maze",      NULL };

static void
put_bits (GString *text, guint *n_bits, guint value, guint width)
{
  while (width-- > 0)
    {
      guint bit = (value >> width & 1) << (5 - *n_bits % 6);

      if (*n_bits % 6 == 0)
        g_string_append_c (text, 63);
      text->str[text->len - 1] = (char) (text->str[text->len - 1] + bit);
      (*n_bits)++;
    }
}

/* A complete graph. */
static void
write_matrix (GString *text, guint n_edges)
{
  guint size = (guint) sqrt (2.0 * n_edges) + 1;

  for (guint u = 0; u < size; u++)
    for (guint v = 0; v < size; v++)
      g_string_append_printf (text, "%u%c", u != v ? 1 + u * v % 9 : 0, v + 1 < size ? ' ' : '\n');
}

static GBytes *
pack (GBytes *bytes)
{
  g_autoptr (GZlibCompressor) packer = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  gsize size = g_bytes_get_size (bytes), n_read, n_written;
  char *packed = g_malloc (size);

  g_converter_convert (G_CONVERTER (packer), g_bytes_get_data (bytes, NULL), size, packed, size,
                       G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);
  return g_bytes_new_take (packed, n_written);
}

/* For the formats that are only read: a path, a tree, or a square of floor. */
static GBytes *
write_plain (const char *format, guint n_edges)
{
  GString *text = g_string_new (NULL);
  guint side = (guint) sqrt (n_edges / 2.0), n_bits = 0;

  if (g_str_equal (format, "gml"))
    {
      for (guint v = 0; v <= n_edges; v++)
        g_string_append_printf (text, "%snode [ id %u ] edge [ source %u target %u ]\n",
                                v == 0 ? "graph [\n" : "", v, v, v / 2);
      g_string_append (text, "]");
    }
  else if (g_str_equal (format, "dimacs"))
    {
      g_string_append_printf (text, "p sp %u %u\n", n_edges + 1, n_edges);
      for (guint v = 1; v <= n_edges; v++)
        g_string_append_printf (text, "a %u %u 1\n", v, v + 1);
    }
  else if (g_str_equal (format, "counted"))
    {
      g_string_append_printf (text, "%u %u\n", n_edges + 1, n_edges);
      for (guint v = 1; v <= n_edges; v++)
        g_string_append_printf (text, "%u %u 7\n", v, v + 1);
    }
  else if (g_str_equal (format, "adjacency"))
    for (guint v = 1; v <= n_edges / 2; v++)
      g_string_append_printf (text, "%u: %u %u\n", v, 2 * v, 2 * v + 1);
  else if (g_str_equal (format, "pairs"))
    for (guint v = 1; v <= n_edges; v++)
      g_string_append_printf (text, "(%u, %u), ", v, v + 1);
  else if (g_str_equal (format, "matrix"))
    write_matrix (text, n_edges);
  else if (g_str_equal (format, "s6"))
    {
      put_bits (g_string_append (text, ":~"), &n_bits, n_edges + 1, 18);
      for (guint v = 0; v < n_edges; v++)
        put_bits (text, &n_bits, 1u << g_bit_storage (n_edges) | v, g_bit_storage (n_edges) + 1);
    }
  else
    for (guint cell = 1; cell <= side * side; cell++)
      g_string_append (text, cell % side == 0 ? ".\n" : ".");
  return g_string_free_to_bytes (text);
}

static void
import (gpointer bytes)
{
  g_auto (SsgLoad) load = { .name = "-", .choices = { .is_lenient = TRUE, .index = 1 } };
  g_autoptr (SsgRecord) record = ssg_load_bytes (bytes, &load, NULL, NULL);

  g_assert_nonnull (record);
}

typedef struct
{
  double milliseconds, megabytes;
} Cost;

static Cost
measure (void (*call) (gpointer data), gpointer data)
{
  double megabytes = ssg_measure_peak (call, data) / 1e6;

  return (Cost){ ssg_time_call (call, data), megabytes };
}

static Cost
measure_reading (const char *format, guint n_edges)
{
  gboolean is_packed = g_str_equal (format, "gzip");
  int exported = ssg_keyword_parse (ssg_export_keywords, is_packed ? "csv" : format, NULL);
  g_autoptr (SsgPosition) position = ssg_sample_family (SSG_FAMILY_RANDOM_2N, n_edges, 1);
  g_autoptr (SsgRecord) record = ssg_record_new (position->board);
  g_autoptr (GBytes) plain =
      exported >= 0 ? ssg_export (record, exported, NULL) : write_plain (format, n_edges);
  g_autoptr (GBytes) bytes = is_packed ? pack (plain) : g_bytes_ref (plain);

  return measure (import, bytes);
}

/* The dual is asked for, whether or not there is one. */
static void
draw (gpointer board)
{
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (board, NULL, NULL);
  SsgDual *dual = ssg_dual_new (drawing, NULL, NULL);

  g_clear_pointer (&dual, ssg_dual_unref);
}

static const char *const shapes[] = { "lone", "parts", "tree", "parallel", NULL };

static Cost
measure_drawing (const char *shape, guint size)
{
  g_autoptr (GString) text = g_string_new ("terminals 0 1\nedge 0 1\n");
  g_autoptr (SsgRecord) record = NULL;

  for (guint i = 2; i < size; i++)
    if (g_str_equal (shape, "lone"))
      g_string_append_printf (text, "vertex %u\n", i);
    else if (g_str_equal (shape, "parts"))
      g_string_append_printf (text, "edge %u %u\n", i, i - i % 4 + (i + 1) % 4);
    else if (g_str_equal (shape, "tree"))
      g_string_append_printf (text, "edge %u %u\n", i, i / 3);
    else
      g_string_append (text, "edge 0 1\n");
  record = ssg_sample_record (text->str);
  return measure (draw, record->board);
}

static void
print_table (const char *const *names, Cost (*measure_one) (const char *name, guint size),
             guint size)
{
  g_print ("%-9s %8u %8u %8s %8u %8u %8s\n", "ms, MB at", size, 10 * size, "growth", size,
           10 * size, "growth");
  for (; *names != NULL; names++)
    {
      Cost small = measure_one (*names, size), large = measure_one (*names, 10 * size);

      g_print ("%-9s %8.1f %8.1f %8.1f %8.1f %8.1f %8.1f\n", *names, small.milliseconds,
               large.milliseconds, large.milliseconds / small.milliseconds, small.megabytes,
               large.megabytes, large.megabytes / small.megabytes);
    }
}

int
main (void)
{
  /* Freed memory goes back at once, so that each peak counts from nothing. */
  mallopt (M_MMAP_THRESHOLD, 16384);
  print_table (formats, measure_reading, 10000);
  print_table (shapes, measure_drawing, 2000);
  return EXIT_SUCCESS;
}
