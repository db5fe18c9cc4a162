#include "boards/houses.h"

#include "core/draft.h"
#include "core/paths.h"

#include <glib/gi18n.h>
#include <math.h>

/* Each house that is spread out takes a pass over the board. Further ones are taken in order. */
#define MAX_SPREAD 200

gboolean
ssg_houses_check (guint32 n_terminals, guint32 n_vertices, SsgRules rules, GError **error)
{
  if (n_terminals != SSG_ALL_TERMINALS && n_terminals > n_vertices)
    return ssg_fail (error, _ ("a board of %u vertices cannot have %u terminals"), n_vertices,
                     n_terminals);
  return n_terminals == 0
         || ssg_rules_check_terminals (rules, MIN (n_terminals, n_vertices), error);
}

/* Lowers the @gaps to the squared distances from @house. */
static void
settle (const SsgBoard *board, SsgVertex house, double *gaps)
{
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    {
      double x = board->points[v].x - board->points[house].x,
             y = board->points[v].y - board->points[house].y;

      gaps[v] = fmin (gaps[v], x * x + y * y);
    }
}

/* Each house goes as far as it can from the terminals so far. The vertices of a grid's rails count
 * as those, since Short has joined them already. */
static void
spread (const SsgBoard *board, GArray *terminals, guint32 n_wanted, guint8 *is_chosen)
{
  g_autofree double *gaps = g_new0 (double, board->n_vertices);
  g_autofree guint8 *is_on_rail = g_memdup2 (is_chosen, board->n_vertices);

  ssg_paths_spread (board, board->setup, SSG_THROUGH_CLAIMED, is_on_rail, TRUE);
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    gaps[v] = INFINITY;
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    if (is_on_rail[v])
      settle (board, v, gaps);

  while (terminals->len < n_wanted)
    {
      SsgVertex house = 0;

      for (SsgVertex v = 1; v < board->n_vertices; v++)
        if (gaps[v] > gaps[house])
          house = v;
      if (gaps[house] == 0)
        return;
      g_array_append_val (terminals, house);
      is_chosen[house] = TRUE;
      settle (board, house, gaps);
    }
}

SsgBoard *
ssg_board_add_houses (SsgBoard *board, guint32 n_terminals, GError **error)
{
  g_autoptr (GArray) terminals = g_array_new (FALSE, FALSE, sizeof (SsgVertex));
  g_autofree guint8 *is_chosen = g_memdup2 (board->is_terminal, board->n_vertices);

  if (!ssg_houses_check (n_terminals, board->n_vertices, board->rules, error))
    return NULL;
  if (n_terminals <= 2)
    return ssg_board_ref (board);

  g_array_append_vals (terminals, board->terminals, 2);
  if (n_terminals < board->n_vertices && !isnan (board->points[0].x))
    spread (board, terminals, MIN (n_terminals, MAX_SPREAD), is_chosen);
  for (SsgVertex v = 0; v < board->n_vertices && terminals->len < n_terminals; v++)
    if (!is_chosen[v])
      g_array_append_val (terminals, v);
  return ssg_board_new_with_terminals (board, (SsgVertex *) (gpointer) terminals->data,
                                       terminals->len, error);
}
