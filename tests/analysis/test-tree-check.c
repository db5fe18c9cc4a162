/* Check My Trees, against the proof checker and a plain flood fill. */
#include "analysis/tree-check.h"
#include "solver/proof/proof.h"
#include "support/check-main.h"
#include "support/samples.h"

#define N_ROUNDS 20000

static gboolean
counts_for (const SsgPosition *position, const SsgProof *sets, guint set, SsgEdge e)
{
  return ssg_edges_contain (sets->sets[set], e) || position->owners[e] == SSG_SIDE_SHORT
         || (sets->owner == SSG_SIDE_CUT && position->owners[e] == SSG_SIDE_NONE
             && !ssg_edges_contain (sets->sets[1 - set], e));
}

static gboolean
joins (const SsgPosition *position, const SsgProof *sets, guint set, SsgVertex from, SsgVertex to)
{
  const SsgBoard *board = position->board;
  g_autofree guint8 *reached = g_new0 (guint8, board->n_vertices);

  reached[from] = TRUE;
  for (guint round = 0; round < board->n_vertices; round++)
    for (SsgEdge e = 0; e < board->n_edges; e++)
      if (counts_for (position, sets, set, e)
          && (reached[board->ends[e].u] || reached[board->ends[e].v]))
        reached[board->ends[e].u] = reached[board->ends[e].v] = TRUE;
  return reached[to];
}

/* Whether @edges are of the set, and lead from @from to @to without coming to a vertex twice. */
static gboolean
is_path (const SsgPosition *position, const SsgProof *sets, guint set, const GArray *edges,
         SsgVertex from, SsgVertex to)
{
  g_autofree guint8 *seen = g_new0 (guint8, position->board->n_vertices);

  for (guint i = 0; i < edges->len; i++)
    {
      SsgEdge e = ssg_edges_get (edges, i);
      SsgEnds ends = position->board->ends[e];

      if (!counts_for (position, sets, set, e) || (ends.u != from && ends.v != from)
          || (i > 0 && e == ssg_edges_get (edges, i - 1)))
        return FALSE;
      from = ends.u == from ? ends.v : ends.u;
      if (seen[from]++ > 0)
        return FALSE;
    }
  return from == to;
}

static gboolean
is_marked_end (const SsgBoard *board, const GArray *marks, SsgVertex vertex)
{
  for (guint i = 0; i < marks->len; i++)
    {
      SsgEnds ends = board->ends[g_array_index (marks, SsgMark, i).index];

      if (ends.u == vertex || ends.v == vertex)
        return TRUE;
    }
  return FALSE;
}

/* Tries every pair of terminals, or @only that one. */
static gboolean
is_proof (SsgProof *sets, const SsgPosition *position, const SsgEnds *only)
{
  for (sets->pair[0] = 0; sets->pair[0] < position->board->n_terminals; sets->pair[0]++)
    for (sets->pair[1] = 0; sets->pair[1] < position->board->n_terminals; sets->pair[1]++)
      {
        SsgEnds pair = ssg_proof_get_pair (sets, position->board);

        if ((only == NULL || (pair.u == only->u && pair.v == only->v))
            && ssg_proof_check (sets, position))
          return TRUE;
      }
  return FALSE;
}

static gboolean
is_true (const SsgTreeCheck *check, const SsgPosition *position, SsgProof *sets,
         const GArray *marks)
{
  const SsgBoard *board = position->board;
  guint set = check->colour == SSG_MARK_YELLOW;
  SsgEdge last =
      check->edges->len > 0 ? ssg_edges_get (check->edges, check->edges->len - 1) : SSG_NONE;
  gboolean in_first = ssg_edges_contain (sets->sets[0], last),
           in_second = ssg_edges_contain (sets->sets[1], last);

  if (!ssg_board_is_terminal (board, check->pair.u)
      || !ssg_board_is_terminal (board, check->pair.v))
    return FALSE;
  switch (check->finding)
    {
    case SSG_TREES_PROOF:
      return is_proof (sets, position, &check->pair);
    case SSG_TREES_TOO_FEW:
      return sets->sets[0]->len == 0 || sets->sets[1]->len == 0;
    case SSG_TREES_TAKEN:
      return (in_first || in_second) && position->owners[last] != SSG_SIDE_NONE;
    case SSG_TREES_SHARED:
      return in_first && in_second;
    case SSG_TREES_CYCLE:
      return ssg_edges_contain (sets->sets[set], last)
             && is_path (position, sets, set, check->edges, board->ends[last].u,
                         board->ends[last].u);
    case SSG_TREES_TERMINAL:
      return check->owner == SSG_SIDE_SHORT
             && (check->vertex == check->pair.u || check->vertex == check->pair.v)
             && !joins (position, sets, set, check->pair.u, check->pair.v);
    case SSG_TREES_ROUTE:
      return check->owner == SSG_SIDE_CUT
             && is_path (position, sets, set, check->edges, check->pair.u, check->pair.v);
    case SSG_TREES_MISSED:
      return is_marked_end (board, marks, check->vertex)
             && !joins (position, sets, set, check->pair.u, check->vertex)
             && !joins (position, sets, set, check->pair.v, check->vertex);
    case SSG_TREES_TOO_MANY:
    default:
      return FALSE;
    }
}

/* Green is the first of the @sets, and yellow the second. */
static GArray *
mark_at_random (GRand *random, const SsgPosition *position, SsgProof *sets)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (SsgMark));

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    {
      guint choice = position->owners[e] == SSG_SIDE_NONE ? g_rand_int_range (random, 0, 3) : 2;

      for (guint set = 0; set < 2; set++)
        if (set == choice || g_rand_int_range (random, 0, 100) == 0)
          {
            SsgMark mark = { set == 0 ? SSG_MARK_GREEN : SSG_MARK_YELLOW, FALSE, e };

            g_array_append_val (marks, mark);
            ssg_edges_add (sets->sets[set], e);
          }
    }
  g_array_sort (marks, ssg_mark_compare);
  return marks;
}

START_TEST (every_proof_passes_and_every_fault_is_real)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (17);
  guint counts[SSG_TREES_MISSED + 1] = { 0 }, n_proofs[2] = { 0 };

  for (guint round = 0; round < N_ROUNDS; round++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_classic_position (random, 8, _i);
      g_autoptr (SsgProof) sets = ssg_proof_new (SSG_SIDE_SHORT);
      g_autoptr (GArray) marks = mark_at_random (random, position, sets);
      g_autoptr (SsgTreeCheck) check = ssg_tree_check_new (position, marks, round % 3);

      for (; sets->owner <= SSG_SIDE_CUT && check->finding != SSG_TREES_TOO_FEW; sets->owner++)
        if (is_proof (sets, position, NULL))
          {
            ssg_require (check->finding == SSG_TREES_PROOF, "round %u: a proof failed", round);
            n_proofs[sets->owner]++;
          }
      sets->owner = check->owner;
      ssg_require (is_true (check, position, sets, marks), "round %u: finding %d is false", round,
                   check->finding);
      counts[check->finding]++;
    }
  for (SsgTreeFinding finding = 0; finding <= SSG_TREES_MISSED; finding++)
    ck_assert_msg (finding == SSG_TREES_TOO_MANY || counts[finding] >= 10, "finding %d is rare",
                   finding);
  ck_assert_uint_gt (MIN (n_proofs[0], n_proofs[1]), 10);
}
END_TEST

static const char *const sentences[][2] = {
  { "", "Mark two trees" },
  { "mark red edge 1\nmark blue vertex a\n", "Mark two trees" },
  { "mark red edge 1\nmark green edge 2\nmark blue edge 3\n", "keep two colours" },
  { "mark red edge 1 2 3\nmark green edge 4\n", "red tree has a cycle: s–a, s–b, a–b" },
  { "mark red edge 1 4\nmark blue edge 5\n", "red tree does not join b" },
  { "mark red edge 4\nmark blue edge 2 5\n", "red tree does not reach s" },
  { "move short 3\nmark red edge 1 4\nmark blue edge 2 5\n", "a proof: Short" },
  { "terminals s t b\nmark red edge 1 4\nmark blue edge 2 5\n", "red tree does not join s and b" },
  { "terminals all\nsetup cut 3\nmark red edge 1 5\nmark blue edge 2 4\n",
    "Cut can part b from a" },
};

START_TEST (the_sentence_names_the_fault)
{
  g_autofree char *text = g_strconcat ("ssg 3\n" WHEATSTONE, sentences[_i][0], NULL);
  g_autoptr (SsgRecord) record = ssg_sample_record (text);
  g_autoptr (SsgPosition) position = ssg_record_get_position (record, record->cursor);
  g_autoptr (SsgTreeCheck) check =
      ssg_tree_check_new (position, ssg_record_get_marks (record), SSG_SIDE_NONE);
  g_autofree char *sentence = ssg_tree_check_describe (check, record->board);

  ssg_assert_contains (sentence, sentences[_i][1]);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, every_proof_passes_and_every_fault_is_real, FALSE, TRUE + 1);
  tcase_add_loop_test (tests, the_sentence_names_the_fault, 0, G_N_ELEMENTS (sentences));
}
