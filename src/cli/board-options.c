#include "cli/board-options.h"

#include "boards/houses.h"
#include "cli/options.h"

#include <glib/gi18n.h>

GOptionEntry *
ssg_board_options_list (SsgBoardOptions *self)
{
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &self->size,
      N_ ("The vertices of a planar or random board, the edges from rail to rail, or a puzzle’s "
          "grade from 1 to 3"),
      "N" },
    { "vertices", 0, 0, G_OPTION_ARG_STRING, &self->vertices,
      N_ ("The vertices of a planar or random board"), "N" },
    { "edges", 0, 0, G_OPTION_ARG_STRING, &self->edges, N_ ("The edges of a random board"), "N" },
    { "shape", 0, 0, G_OPTION_ARG_STRING, &self->shape,
      N_ ("The cells of a grid: square (the default) or triangular"), N_ ("SHAPE") },
    { "class", 0, 0, G_OPTION_ARG_STRING, &self->class,
      N_ ("Who wins with best play: short, cut, or first for whoever starts"), N_ ("CLASS") },
    G_OPTION_ENTRY_NULL,
  };

  return g_memdup2 (entries, sizeof entries);
}

static gboolean
check_options (const SsgBoardOptions *self, SsgKind kind, GError **error)
{
  if (self->vertices != NULL && kind != SSG_KIND_RANDOM && kind != SSG_KIND_PLANAR)
    return ssg_refuse_usage (error, _ ("--vertices is for planar and random boards"));
  if (self->vertices != NULL && self->size != NULL)
    return ssg_refuse_usage (error, _ ("give either --size or --vertices"));
  if (self->edges != NULL && kind != SSG_KIND_RANDOM)
    return ssg_refuse_usage (error, _ ("--edges is for random boards"));
  if (self->shape != NULL && kind != SSG_KIND_GRID)
    return ssg_refuse_usage (error, _ ("--shape is for grids"));
  return TRUE;
}

static gboolean
parse_terminals (const char *text, SsgRecipe *recipe, GError **error)
{
  g_autoptr (GError) cause = NULL;
  guint64 count = SSG_ALL_TERMINALS;

  if (g_ascii_strcasecmp (text, "all") != 0
      && !ssg_option_parse_count ("--terminals", text, 0, SSG_MAX_BOARD_SIZE, &count, error))
    return FALSE;
  recipe->n_terminals = count;
  return ssg_rules_check_terminals (SSG_RULES_CLASSIC, count, &cause)
         || ssg_refuse_usage (error, "--terminals: %s", cause->message);
}

gboolean
ssg_board_options_fill (const SsgBoardOptions *self, const char *terminals, SsgRecipe *recipe,
                        GError **error)
{
  SsgSizes sizes = ssg_kind_get_sizes (recipe->kind);
  guint64 size = 0, n_edges = 0;
  int shape = SSG_SHAPE_SQUARE;

  if (!check_options (self, recipe->kind, error)
      || (terminals != NULL && !parse_terminals (terminals, recipe, error)))
    return FALSE;
  if (!ssg_option_parse_count ("--size", self->size, sizes.least, sizes.most, &size, error)
      || !ssg_option_parse_count ("--vertices", self->vertices, sizes.least, sizes.most, &size,
                                  error)
      || !ssg_option_parse_count ("--edges", self->edges, 1, SSG_MAX_BOARD_SIZE, &n_edges, error))
    return FALSE;
  if (self->shape != NULL)
    shape = ssg_option_parse_keyword ("--shape", ssg_shape_keywords, self->shape, error);
  if (shape < 0)
    return FALSE;
  recipe->class = SSG_ANY_CLASS;
  if (self->class != NULL)
    {
      recipe->class = ssg_option_parse_keyword ("--class", ssg_class_keywords, self->class, error);
      if (recipe->class < 0)
        return FALSE;
    }

  /* With --edges alone, there are about half as many vertices. */
  if (size == 0 && n_edges > 0)
    size = (n_edges + 4) / 2;
  recipe->size = size > 0 ? size : sizes.usual;
  recipe->n_edges = n_edges;
  recipe->shape = shape;
  return TRUE;
}

void
ssg_board_options_clear (SsgBoardOptions *self)
{
  char *texts[] = { self->size, self->vertices, self->edges, self->shape, self->class };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
}
