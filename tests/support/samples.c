#include "support/samples.h"

#include "arena/match-boards.h"
#include "boards/bridg-it.h"
#include "core/draft.h"
#include "formats/files.h"
#include "formats/ssg/ssg.h"
#include "solver/classic/verdict.h"

#include <math.h>
#include <string.h>

const char *const ssg_family_names[] = { "Bridg-It in rows", "Bridg-It shuffled", "two trees",
                                         "random 2n", "random 4n" };

SsgRecord *
ssg_sample_record (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  SsgRecord *record = ssg_load_bytes (bytes, &(SsgLoad){ .name = "sample.ssg" }, NULL, &error);

  g_assert_no_error (error);
  return record;
}

SsgPosition *
ssg_sample_position (const char *text)
{
  g_autoptr (SsgRecord) record = ssg_sample_record (text);

  return ssg_record_get_position (record, record->cursor);
}

char *
ssg_sample_write (const SsgRecord *record)
{
  g_autoptr (GBytes) bytes = ssg_format_write (record, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

char *
ssg_sample_describe (const SsgPosition *position)
{
  SsgBoard board = *position->board;
  g_autoptr (GArray) moves = ssg_edges_new ();
  SsgRecord record = { .board = &board, .moves = moves };

  board.setup = position->owners;
  board.first = ssg_position_is_over (position) ? SSG_SIDE_SHORT : position->to_move;
  return ssg_sample_write (&record);
}

SsgBuilder *
ssg_sample_builder (guint32 n_vertices)
{
  SsgBuilder *builder = ssg_builder_new ();

  for (guint32 v = 0; v < n_vertices; v++)
    {
      char name[16];

      g_snprintf (name, sizeof name, "%u", v);
      ssg_builder_add_vertex (builder, name, NULL);
    }
  return builder;
}

static guint32
below (GRand *random, guint32 end)
{
  return g_rand_int_range (random, 0, (gint32) end);
}

static SsgWeight
random_weight (GRand *random, guint style)
{
  if (style == 0)
    return SSG_WEIGHT_ONE;
  return style == 1 ? below (random, 4) * SSG_WEIGHT_ONE : below (random, 1000) * (SsgWeight) 10007;
}

SsgPosition *
ssg_sample_random_position (GRand *random, guint max_free, SsgRules rules)
{
  for (;;)
    {
      guint n_free = max_free - below (random, max_free) / (1 + below (random, 4));
      guint n_taken = below (random, 2) * below (random, 2 + n_free / 2);
      guint n = 2 + (n_free + n_taken) / 4 + below (random, 2 + n_free / 3);
      guint style = below (random, 4);
      g_autoptr (SsgBuilder) builder = ssg_sample_builder (n);
      g_autoptr (SsgBoard) board = NULL;
      g_autoptr (SsgPosition) position = NULL;

      for (guint left = n_free + n_taken; left > 0; left--)
        {
          SsgVertex u = below (random, n), v = below (random, n);
          SsgEdge edge;

          /* Mostly draw again for a loop, or for an edge that would decide the game at once. */
          while ((u == v || u + v == 1) && below (random, 8) > 0)
            {
              u = below (random, n);
              v = below (random, n);
            }
          edge = ssg_builder_add_edge (builder, u, v, random_weight (random, style), NULL);
          if (below (random, left) < n_taken)
            {
              ssg_builder_set_owner (builder, edge, below (random, 2), NULL);
              n_taken--;
            }
        }
      ssg_builder_set_rules (builder, rules);
      ssg_builder_set_first (builder, below (random, 2));
      board = ssg_builder_finish (builder, 0, 1);
      position = ssg_position_new (board);
      if (!ssg_position_is_over (position))
        return g_steal_pointer (&position);
    }
}

static guint32 *
permutation_new (GRand *random, guint32 size)
{
  guint32 *order = g_new0 (guint32, size + 1);

  for (guint32 i = 0; i < size; i++)
    {
      guint32 j = below (random, i + 1);

      order[i] = order[j];
      order[j] = i;
    }
  return order;
}

/* @board with its vertices and edges in random order. */
static SsgBoard *
shuffle (SsgBoard *board, GRand *random)
{
  g_autoptr (SsgBuilder) builder = ssg_sample_builder (board->n_vertices);
  g_autofree SsgVertex *vertices = permutation_new (random, board->n_vertices);
  g_autofree SsgEdge *edges = permutation_new (random, board->n_edges);

  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      SsgEnds ends = board->ends[edges[e]];

      ssg_builder_add_edge (builder, vertices[ends.u], vertices[ends.v], SSG_WEIGHT_ONE, NULL);
      ssg_builder_set_owner (builder, e, board->setup[edges[e]], NULL);
    }
  return ssg_builder_finish (builder, vertices[board->terminals[0]], vertices[board->terminals[1]]);
}

/* Adds a uniformly random tree, less its first @n_skipped edges, by Aldous and Broder's walk. */
static void
add_random_tree (SsgBuilder *builder, guint32 n, guint32 n_skipped, GRand *random)
{
  g_autofree SsgVertex *order = permutation_new (random, n);

  for (guint32 i = 1 + n_skipped; i < n; i++)
    {
      guint32 parent = below (random, n);

      ssg_builder_add_edge (builder, order[i], order[MIN (parent, i - 1)], SSG_WEIGHT_ONE, NULL);
    }
}

static SsgBoard *
family_board_new (SsgFamily family, guint32 n_edges, GRand *random)
{
  guint32 n = n_edges / (family == SSG_FAMILY_RANDOM_4N ? 4 : 2);
  g_autoptr (SsgBuilder) builder = NULL;

  if (family <= SSG_FAMILY_BRIDG_IT_SHUFFLED)
    return ssg_bridg_it_new ((guint) round (sqrt (n)), SSG_RULES_CLASSIC, 0);

  builder = ssg_sample_builder (n);
  if (family == SSG_FAMILY_TWO_TREES)
    {
      add_random_tree (builder, n, 0, random);
      add_random_tree (builder, n, 1, random);
      return ssg_builder_finish (builder, 0, n - 1);
    }

  for (guint32 i = 0; i < n_edges; i++)
    {
      /* The first few start at a terminal, so that the game is not over before it begins. */
      SsgVertex u = i < 8 ? i % 2 * (n - 1) : below (random, n);

      ssg_builder_add_edge (builder, u, below (random, n), SSG_WEIGHT_ONE, NULL);
    }
  return ssg_builder_finish (builder, 0, n - 1);
}

SsgPosition *
ssg_sample_family (SsgFamily family, guint32 n_edges, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (SsgBoard) board = family_board_new (family, n_edges, random);
  g_autoptr (SsgBoard) shuffled = family != SSG_FAMILY_BRIDG_IT ? shuffle (board, random) : NULL;

  return ssg_position_new (shuffled != NULL ? shuffled : board);
}

SsgEdge
ssg_sample_random_move (GRand *random, const SsgPosition *position)
{
  SsgEdge edge;

  do
    edge = below (random, position->board->n_edges);
  while (!ssg_position_is_legal (position, edge));
  return edge;
}

GPtrArray *
ssg_sample_match_boards (guint n_boards, guint32 n_vertices, guint32 n_edges, SsgRules rules,
                         guint32 seed)
{
  g_autoptr (SsgMatchBoards) source =
      ssg_match_boards_new_random (n_vertices, n_edges, rules, seed);
  GPtrArray *boards = g_ptr_array_new_with_free_func ((GDestroyNotify) ssg_board_unref);

  while (boards->len < n_boards)
    g_ptr_array_add (boards,
                     ssg_board_ref (ssg_match_boards_get (source, boards->len, NULL, NULL)));
  return boards;
}

/* Two random trees, one of them less an edge. The weights are few, so that zeros and ties are
 * common. */
static SsgBoard *
draw_two_trees (GRand *random, guint n_vertices, SsgRules rules)
{
  g_autoptr (SsgBuilder) builder = ssg_sample_builder (n_vertices);
  int n_weights = g_rand_boolean (random) ? 3 : 10;

  ssg_builder_set_rules (builder, rules);
  for (guint tree = 0; tree < 2; tree++)
    {
      g_autofree guint32 *order = ssg_indices_new_shuffled (n_vertices, random);

      for (guint i = 1 + tree; i < n_vertices; i++)
        ssg_builder_add_edge (builder, order[i],
                              order[g_rand_int_range (random, MAX ((int) i - 2, 0), (int) i)],
                              g_rand_int_range (random, 0, n_weights) * SSG_WEIGHT_ONE, NULL);
    }
  return ssg_builder_finish (builder, 0, 1);
}

SsgPosition *
ssg_sample_close_position (GRand *random, guint max_free, SsgRules rules)
{
  for (;;)
    {
      g_autoptr (SsgBoard) board =
          draw_two_trees (random, max_free / 2 + g_rand_int_range (random, 2, 6), rules);
      g_autoptr (SsgPosition) position = ssg_position_new (board);
      guint n_left = board->n_edges + g_rand_int_range (random, 0, 2);

      for (; !ssg_position_is_over (position); n_left--)
        {
          g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
          const GArray *safe = verdict->winning_moves;

          if (verdict->winner == SSG_SIDE_CUT)
            break;
          if (n_left <= max_free)
            return g_steal_pointer (&position);
          ssg_position_play (
              position,
              safe->len > 0 ? ssg_edges_get (safe, g_rand_int_range (random, 0, (int) safe->len))
                            : ssg_sample_random_move (random, position),
              NULL);
        }
    }
}

SsgBoard *
ssg_sample_add_terminals (const SsgBoard *board, guint32 n_terminals, GRand *random)
{
  g_autofree guint32 *order = permutation_new (random, board->n_vertices);
  g_autoptr (SsgDraft) draft = ssg_draft_new (board);

  for (guint32 i = 0; i < board->n_vertices && draft->terminals->len < n_terminals; i++)
    if (!ssg_board_is_terminal (board, order[i]))
      g_array_append_val (draft->terminals, order[i]);
  return ssg_draft_finish (draft, NULL);
}

/* Two trees of which one lacks an edge, with a few edges moved, added or taken. */
static SsgBoard *
draw_near_trees (GRand *random, guint max_free)
{
  guint n = 3 + MAX (below (random, max_free / 2 - 1), below (random, max_free / 2 - 1));
  g_autoptr (SsgBoard) trees = draw_two_trees (random, n, SSG_RULES_CLASSIC);
  g_autoptr (SsgDraft) draft = ssg_draft_new (trees);

  for (guint i = below (random, 4); i > 0; i--)
    {
      SsgDraftEdge edge = { { below (random, n), below (random, n) },
                            SSG_WEIGHT_ONE,
                            .owner = below (random, 3) };

      if (g_rand_boolean (random) && (edge.owner != SSG_SIDE_NONE || draft->edges->len < max_free))
        g_array_append_val (draft->edges, edge);
      else
        ssg_draft_get_edge (draft, below (random, draft->edges->len))->ends = edge.ends;
    }
  draft->first = below (random, 2);
  return ssg_draft_finish (draft, NULL);
}

SsgPosition *
ssg_sample_classic_position (GRand *random, guint max_free, gboolean has_many)
{
  for (;;)
    {
      g_autoptr (SsgPosition) loose =
          ssg_sample_random_position (random, max_free, SSG_RULES_CLASSIC);
      g_autoptr (SsgBoard) base = NULL;
      g_autoptr (SsgBoard) board = NULL;
      g_autoptr (SsgPosition) position = NULL;

      if (!has_many)
        return g_steal_pointer (&loose);

      base = below (random, 3) == 0 ? ssg_board_ref (loose->board)
                                    : draw_near_trees (random, max_free);
      board = ssg_sample_add_terminals (
          base, 3 + below (random, g_rand_boolean (random) ? 3 : 2 * base->n_vertices), random);
      position = ssg_position_new (board);
      if (board->n_terminals > 2 && !ssg_position_is_over (position))
        return g_steal_pointer (&position);
    }
}
