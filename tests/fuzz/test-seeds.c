/* A quick pass of each fuzz target over its seeds, and over seeded changes to them. The seeds
 * include each input that once broke a parser. */
#include "fuzz/targets.h"
#include "support/check-main.h"
#include "support/scratch.h"

#define N_MUTANTS 400

static void
mutate (GString *text, GRand *random)
{
  static const char pieces[] = "\"'#,;:[]{}<>&\\/-=.0 9\n\t\r\0\xff\xc3";
  gssize at = g_rand_int_range (random, 0, (gint32) text->len + 1), left = (gssize) text->len - at;
  gssize length = g_rand_int_range (random, 1, 20);
  g_autoptr (GString) span = g_string_new_len (text->str + at, MIN (length, left));

  switch (g_rand_int_range (random, 0, 3))
    {
    case 0:
      g_string_erase (text, at, (gssize) span->len);
      break;
    case 1:
      g_string_insert_len (text, g_rand_int_range (random, 0, (gint32) text->len + 1), span->str,
                           (gssize) span->len);
      break;
    default:
      g_string_insert_c (text, at, pieces[g_rand_int_range (random, 0, sizeof pieces - 1)]);
    }
}

static void
feed_mutants (const SsgFuzzTarget *target, const char *path)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *seed = NULL;
  gsize size;

  ck_assert (g_file_get_contents (path, &seed, &size, NULL));
  for (guint i = 0; i < N_MUTANTS; i++)
    {
      GString *text = g_string_new_len (seed, (gssize) size);
      g_autoptr (GBytes) bytes = NULL;

      for (guint k = 0; i > 0 && k <= i % 3; k++)
        mutate (text, random);
      bytes = g_string_free_to_bytes (text);
      target->feed (target->name, bytes);
    }
}

START_TEST (no_input_breaks_a_parser)
{
  const SsgFuzzTarget *target = &ssg_fuzz_targets[_i];
  g_autofree char *seeds = ssg_source_path ("tests/fuzz/seeds");
  g_autoptr (GDir) listing = g_dir_open (seeds, 0, NULL);
  guint n_seeds = 0;

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    if (g_str_equal (strrchr (name, '.') + 1, target->name))
      {
        g_autofree char *path = g_build_filename (seeds, name, NULL);

        feed_mutants (target, path);
        n_seeds++;
      }
  ck_assert_uint_gt (n_seeds, 0);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  int n_targets = 0;

  while (ssg_fuzz_targets[n_targets].name != NULL)
    n_targets++;
  tcase_add_loop_test (tests, no_input_breaks_a_parser, 0, n_targets);
}
