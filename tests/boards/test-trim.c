#include "boards/trim.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/samples.h"

typedef struct
{
  const SsgBoard *board;
  guint8 *is_visited, *is_on_route;
} Walk;

/* Tries every way on from @vertex, and marks the edges of those that reach the target. */
static gboolean
walk_on (Walk *self, SsgVertex vertex)
{
  gboolean arrives = vertex == self->board->terminals[1];

  self->is_visited[vertex] = TRUE;
  for (SsgEdge e = 0; vertex != self->board->terminals[1] && e < self->board->n_edges; e++)
    {
      SsgEnds ends = self->board->ends[e];
      SsgVertex next = ends.u == vertex ? ends.v : ends.u;

      if ((ends.u == vertex || ends.v == vertex) && self->board->setup[e] != SSG_SIDE_CUT
          && !self->is_visited[next] && walk_on (self, next))
        self->is_on_route[e] = arrives = TRUE;
    }
  self->is_visited[vertex] = FALSE;
  return arrives;
}

/* The edges that are not cut, by the names of their ends; or only those on a route. */
static char *
list_edges (const SsgBoard *board, gboolean only_routes)
{
  g_autofree guint8 *is_visited = ssg_bytes_new (board->n_vertices, FALSE);
  g_autofree guint8 *is_on_route = ssg_bytes_new (board->n_edges, !only_routes);
  GString *list = g_string_new (NULL);

  walk_on (&(Walk){ board, is_visited, is_on_route }, board->terminals[0]);
  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (is_on_route[e] && board->setup[e] != SSG_SIDE_CUT)
      g_string_append_printf (list, "%s-%s %u, ", board->names[board->ends[e].u],
                              board->names[board->ends[e].v], board->setup[e]);
  return g_string_free (list, FALSE);
}

static SsgWeight
find_value (SsgBoard *board)
{
  g_autoptr (SsgPosition) start = ssg_position_new (board);
  g_autoptr (SsgBrute) brute = ssg_brute_new (start);

  return ssg_brute_value (brute, start, start->to_move);
}

START_TEST (just_the_routes_stay_and_the_game_is_worth_the_same)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  guint n_trimmed = 0;

  for (guint i = 0; i < 150; i++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_random_position (random, 9, _i);
      g_autofree char *text = ssg_sample_describe (position);
      g_autoptr (SsgRecord) record = ssg_sample_record (text);
      g_autoptr (SsgBoard) trimmed = ssg_board_trim (record->board);
      g_autofree char *routes = list_edges (record->board, TRUE);
      g_autofree char *kept = list_edges (trimmed, FALSE);

      ssg_require (g_str_equal (kept, routes), "%s\nkept %s\nnot %s", text, kept, routes);
      ssg_require (find_value (trimmed) == find_value (record->board), "%s", text);
      n_trimmed += trimmed->n_edges < record->board->n_edges ? 1 : 0;
    }
  ck_assert_uint_gt (n_trimmed, 50);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, just_the_routes_stay_and_the_game_is_worth_the_same, 0, 3);
}
