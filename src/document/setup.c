#include "config.h"

#include "document/setup.h"

#include "core/draft.h"
#include "examples/example-resources.h"
#include "formats/files.h"

#define EXAMPLES_PATH SSG_RESOURCE_PATH "/examples/"

static const char *const name_keys[] = { "short-name", "cut-name" };

SsgSetup
ssg_setup_get_default (void)
{
  return (SsgSetup){ .recipe = { .kind = SSG_KIND_PLANAR,
                                 .size = ssg_kind_get_sizes (SSG_KIND_PLANAR).usual,
                                 .class = SSG_ANY_CLASS,
                                 .seed = g_random_int () },
                     .seats = { SSG_SEAT_PERSON, ssg_seat_for_level (SSG_LEVEL_BEGINNER) } };
}

guint32
ssg_setup_get_largest (SsgKind kind)
{
  if (kind == SSG_KIND_BRIDG_IT)
    return 158;
  return kind == SSG_KIND_GRID ? 120 : SSG_WINDOW_MAX_SIZE / 2;
}

/* A word that this release does not know stands for the first of @keywords. */
static int
recall_keyword (const char *const *keywords, const char *word)
{
  int index = ssg_keyword_parse (keywords, word, NULL);

  return MAX (index, 0);
}

SsgSetup
ssg_setup_recall (GSettings *settings)
{
  g_autoptr (GVariant) stored = g_settings_get_value (settings, "game");
  SsgSetup self = { 0 };
  const char *rules, *first, *players[2], *engines[2];

  g_variant_get (stored, "(&s&s(&s&s)(&s&s))", &rules, &first, &players[0], &engines[0],
                 &players[1], &engines[1]);
  self.recipe.rules = recall_keyword (ssg_rules_keywords, rules);
  self.first =
      ssg_setup_choose_first (self.recipe.rules, recall_keyword (ssg_side_keywords, first));
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    ssg_seat_parse (&self.seats[side], players[side], engines[side], NULL);
  return self;
}

static GVariant *
describe_player (const SsgRecord *record, SsgSide side)
{
  const char *engine = record->seats[side].engine;

  return g_variant_new ("(ss)", ssg_seat_get_keyword (record->seats[side]),
                        engine != NULL ? engine : "");
}

void
ssg_setup_remember (GSettings *settings, const SsgRecord *record)
{
  g_autoptr (GVariant) stored = g_settings_get_value (settings, "game");
  g_autoptr (GVariant) value = g_variant_ref_sink (g_variant_new (
      "(ss@(ss)@(ss))", ssg_rules_keywords[record->board->rules],
      ssg_side_keywords[record->board->first], describe_player (record, SSG_SIDE_SHORT),
      describe_player (record, SSG_SIDE_CUT)));

  if (!g_variant_equal (stored, value))
    g_settings_set_value (settings, "game", value);
}

char *
ssg_setup_recall_name (GSettings *settings, SsgSide side)
{
  return g_settings_get_string (settings, name_keys[side]);
}

void
ssg_setup_remember_name (GSettings *settings, SsgSide side, SsgSeat seat)
{
  g_settings_set_string (settings, name_keys[side], seat.name != NULL ? seat.name : "");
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

  board = ssg_board_new_variant (base, self->recipe.rules, self->first);
  record = self->template != NULL && board == base ? ssg_record_copy (self->template)
                                                   : ssg_record_new (board);
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    record->seats[side] = self->seats[side];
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
