/* From bytes to text: gzip, encodings, and what XML may refer to. */
#include "formats/imports.h"
#include "support/check-main.h"
#include "support/scratch.h"

#define ENDS(name)                                                                                 \
  "<node id='s'/><node id='t'/><node id='" name "'/><edge source='s' target='" name "'/>"
#define GRAPHML(name) "<graphml><graph>" ENDS (name) "</graph></graphml>"
#define DECLARED(encoding) "<?xml version='1.0' encoding='" encoding "'?>\n"
#define BYTES(text) text, sizeof (text) - 1

static const struct
{
  const char *data;
  gsize size;
  const char *encoding, *expected;
} cases[] = {
  { BYTES ("s,M\x81nchen\nM\x81nchen,t"), "CP850", "s-München 1, München-t 1" },
  { BYTES ("s,t\nM\x81nchen,t"), NULL, "f:2: this line is not text in UTF-8 ? NAME" },
  { BYTES ("\xef\xbb\xbfs,t\r\nK\xf6ln,t"), NULL, "f:2: this line is not text in UTF-8 ? NAME" },
  { BYTES ("\xef\xbb\xbfs,t"), "utf8", "s-t 1" },
  { BYTES ("s\0,\0t\0"), NULL,
    "f:1: this line holds binary data, or text in another encoding ? NAME" },
  { BYTES ("s\0,\0t\0"), "UTF-16LE", "s-t 1" },
  { BYTES ("\xff\xfes\0,\0t\0"), NULL, "f:1: this line is not text in UTF-8 ? NAME" },
  { BYTES ("\xff\xfes\0,\0t\0"), "UTF-16", "s-t 1" },
  { BYTES (DECLARED ("EUC-JP") GRAPHML ("\xff")), NULL, "? NAME" },
  { BYTES ("s,t"), "UTF-8//IGNORE", "is unknown" },
  { BYTES (DECLARED ("KOI8-R") GRAPHML ("\xf1")), NULL, "s-Я 1" },
  { BYTES (DECLARED ("KOI8-R") GRAPHML ("Я")), "UTF-8", "s-Я 1" },
  { BYTES (DECLARED ("UTF-16") GRAPHML ("Я")), NULL, "? NAME" },
  { BYTES ("\n" DECLARED ("UTF-8") GRAPHML ("\xf6")), NULL, "f:3: this is not well-formed XML" },
  { BYTES (GRAPHML ("a&amp;#38;&lt;")), NULL, "s-a&#38;< 1" },
  { BYTES ("<!DOCTYPE graphml [<!ENTITY a 'x'><!ENTITY b '&a;&a;'>]>\n" GRAPHML ("&b;")), NULL,
    "f:2: the entity “&b;” is not read" },
  { BYTES ("<graphml>\n<graph>\n</graphml>"), NULL, "f:3: this is not well-formed XML" },
};

START_TEST (each_case_gives_its_text_or_names_its_cause)
{
  g_autoptr (GBytes) bytes = g_bytes_new (cases[_i].data, cases[_i].size);
  g_autofree char *found =
      ssg_describe_bytes ("f", bytes, (SsgImportChoices){ .encoding = cases[_i].encoding });

  ssg_assert_contains (found, cases[_i].expected);
}
END_TEST

/* Either file would give the vertex another name if it were read. */
START_TEST (xml_reads_no_other_file)
{
  static const char *const starts[] = {
    "<!DOCTYPE graphml [<!ENTITY e SYSTEM 'secret'>]>", "<!DOCTYPE graphml SYSTEM 'secret.dtd'>",
    "<!DOCTYPE graphml [<!ENTITY % p SYSTEM 'secret.dtd'>%p;]>"
  };
  g_autofree char *text =
      g_strconcat (starts[_i],
                   "<graphml><graph><node id='s'><data key='label'>&e;</data></node><node "
                   "id='t'/><edge source='s' target='t'/></graph></graphml>",
                   NULL);
  g_autofree char *found = NULL;

  ssg_scratch_write ("secret", "leaked");
  ssg_scratch_write ("secret.dtd", "<!ENTITY e 'leaked'>");
  found = ssg_describe_import ("f", text, (SsgImportChoices){ 0 });
  ssg_assert_contains (found, "is not read");
}
END_TEST

static void
append_member (GByteArray *file, const char *data, gsize size)
{
  g_autoptr (GConverter) packer =
      G_CONVERTER (g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 1));
  guint8 packed[8192];
  gsize n_read, n_written;

  ck_assert_int_eq (g_converter_convert (packer, data, size, packed, sizeof packed,
                                         G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL),
                    G_CONVERTER_FINISHED);
  g_byte_array_append (file, packed, n_written);
}

static void
assert_unpacks (const char *name, const GByteArray *file, gsize size, const char *expected)
{
  g_autoptr (GBytes) bytes = g_bytes_new (file->data, size);
  g_autofree char *found = ssg_describe_bytes (name, bytes, (SsgImportChoices){ 0 });

  ssg_assert_contains (found, expected);
}

START_TEST (gzip_is_read_whole_or_refused)
{
  g_autoptr (GByteArray) file = g_byte_array_new ();
  guint first_size;

  append_member (file, BYTES ("s a t\n"));
  first_size = file->len;
  append_member (file, BYTES ("a t\n"));
  assert_unpacks ("f.ADJLIST.GZ", file, first_size, "s-a 1, s-t 1");
  assert_unpacks ("f.adjlist", file, file->len, "s-a 1, s-t 1, a-t 1");
  for (gsize size = 2; size < file->len; size++)
    if (size != first_size)
      assert_unpacks ("f", file, size, "this gzip file is damaged or incomplete");
  g_byte_array_append (file, (guint8[]){ 0, 0, 0, 'x' }, 4);
  assert_unpacks ("f.adjlist", file, file->len - 1, "s-a 1, s-t 1, a-t 1");
  assert_unpacks ("f.adjlist", file, file->len, "this gzip file is damaged or incomplete");
  g_byte_array_set_size (file, file->len - 4);
  file->data[file->len - 6] ^= 1;
  assert_unpacks ("f", file, file->len, "this gzip file is damaged or incomplete");
}
END_TEST

START_TEST (the_limit_holds_for_the_unpacked_text)
{
  g_autoptr (GByteArray) member = g_byte_array_new ();
  g_autoptr (GByteArray) file = g_byte_array_new ();
  g_autofree char *megabyte = g_strnfill (1 << 20, '\n');

  append_member (member, megabyte, 1 << 20);
  for (guint i = 0; i < 257; i++)
    g_byte_array_append (file, member->data, member->len);
  assert_unpacks ("f", file, file->len, "the limit is 256 MB, also when it is unpacked");
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_scratch_set_up, ssg_scratch_tear_down);
  tcase_add_loop_test (tests, each_case_gives_its_text_or_names_its_cause, 0, G_N_ELEMENTS (cases));
  tcase_add_loop_test (tests, xml_reads_no_other_file, 0, 3);
  tcase_add_test (tests, gzip_is_read_whole_or_refused);
  tcase_add_test (tests, the_limit_holds_for_the_unpacked_text);
}
