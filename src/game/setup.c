#include "config.h"

#include "game/setup.h"

#include "boards/bridg-it.h"
#include "examples/example-resources.h"
#include "formats/files.h"

#define EXAMPLES_PATH SSG_RESOURCE_PATH "/examples/"

const SsgSetup ssg_default_setup = { .order = 5,
                                     .levels = { SSG_LEVEL_HUMAN, SSG_LEVEL_BEGINNER } };

SsgRecord *
ssg_setup_make_record (const SsgSetup *self)
{
  g_autoptr (SsgBoard) base = self->template != NULL
                                  ? ssg_board_ref (self->template->board)
                                  : ssg_bridg_it_new (self->order, self->rules, g_random_int ());
  g_autoptr (SsgBoard) board = ssg_board_new_variant (base, self->rules, self->first);
  SsgRecord *record = self->template != NULL && board == base ? ssg_record_copy (self->template)
                                                              : ssg_record_new (board);

  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    ssg_record_set_player (record, side, self->levels[side], NULL);
  return record;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  const SsgBoard *first = (*(SsgRecord *const *) a)->board,
                 *second = (*(SsgRecord *const *) b)->board;

  return first->n_edges != second->n_edges ? (int) first->n_edges - (int) second->n_edges
                                           : g_strcmp0 (first->title, second->title);
}

GPtrArray *
ssg_setup_list_examples (void)
{
  GResource *resource = ssg_examples_get_resource ();
  g_auto (GStrv) names = g_resource_enumerate_children (resource, EXAMPLES_PATH, 0, NULL);
  GPtrArray *examples = g_ptr_array_new_with_free_func ((GDestroyNotify) ssg_record_free);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (EXAMPLES_PATH, *name, NULL);
      g_autoptr (GBytes) bytes = g_resource_lookup_data (resource, path, 0, NULL);
      g_autoptr (GError) error = NULL;

      g_ptr_array_add (examples, ssg_load_bytes (bytes, *name, NULL, NULL, &error));
      g_assert_no_error (error);
    }
  g_ptr_array_sort (examples, compare_sizes);
  return examples;
}
