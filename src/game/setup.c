#include "config.h"

#include "game/setup.h"

#include "boards/puzzle.h"
#include "examples/example-resources.h"
#include "formats/files.h"

#define EXAMPLES_PATH SSG_RESOURCE_PATH "/examples/"

SsgSetup
ssg_setup_get_default (void)
{
  return (SsgSetup){ .recipe = { .kind = SSG_KIND_PLANAR,
                                 .size = ssg_kind_get_sizes (SSG_KIND_PLANAR).usual,
                                 .class = SSG_ANY_CLASS,
                                 .seed = g_random_int () },
                     .levels = { SSG_LEVEL_HUMAN, SSG_LEVEL_BEGINNER } };
}

guint32
ssg_setup_get_largest (SsgKind kind)
{
  return kind == SSG_KIND_BRIDG_IT ? 158 : kind == SSG_KIND_GRID ? 120 : SSG_WINDOW_MAX_SIZE / 2;
}

SsgRecord *
ssg_setup_make_record (const SsgSetup *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (SsgBoard) base = self->template != NULL
                                  ? ssg_board_ref (self->template->board)
                                  : ssg_recipe_make (&self->recipe, cancellable, error);
  g_autoptr (SsgBoard) board = NULL;
  SsgRecord *record;

  if (base == NULL)
    return NULL;
  if (self->template == NULL && self->recipe.kind == SSG_KIND_PUZZLE)
    return ssg_puzzle_make_record (base);

  board = ssg_board_new_variant (base, self->recipe.rules, self->first);
  record = self->template != NULL && board == base ? ssg_record_copy (self->template)
                                                   : ssg_record_new (board);
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    ssg_record_set_player (record, side, self->levels[side], self->engines[side]);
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

      g_ptr_array_add (examples, ssg_load_bytes (bytes, &(SsgLoad){ .name = *name }, NULL, &error));
      g_assert_no_error (error);
    }
  g_ptr_array_sort (examples, compare_sizes);
  return examples;
}
