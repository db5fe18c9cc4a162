/* Reads each refutation as a player would, from its sentence and what is drawn, and checks that.
 * The drawn part is a small board of its own, which the exhaustive search judges where it can. */
#include "analysis/refutation.h"
#include "base/union-find.h"
#include "boards/recipe.h"
#include "solver/classic/verdict.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/samples.h"

#define N_GAMES 90
#define MAX_FOR_BRUTE 10

typedef struct
{
  const SsgDiagram *diagram;
  const SsgPosition *before, *now;
  guint numbers[2];  /* that the sentence names, of edges and of places */
  gboolean is_brute; /* no solver was needed to check it */
} Reading;

/* The winner between the terminals @u and @v, on the edges of @board with these @owners. */
static SsgSide
judge (Reading *self, const SsgBoard *board, const guint8 *owners, SsgEnds terminals, SsgSide mover)
{
  g_autoptr (SsgBuilder) builder = ssg_sample_builder (board->n_vertices);
  g_autoptr (SsgBoard) other = NULL;
  g_autoptr (SsgPosition) position = NULL;
  g_autoptr (SsgBrute) brute = NULL;
  g_autoptr (SsgVerdict) verdict = NULL;
  guint n_free = 0;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      ssg_builder_add_edge (builder, board->ends[e].u, board->ends[e].v, SSG_WEIGHT_ONE, NULL);
      n_free += owners[e] == SSG_SIDE_NONE;
    }
  other = ssg_builder_finish (builder, terminals.u, terminals.v);
  position = ssg_position_new_from_owners (other, owners, mover);
  if (n_free <= MAX_FOR_BRUTE)
    {
      brute = ssg_brute_new (position);
      return ssg_brute_winner (brute, position, mover);
    }
  self->is_brute = FALSE;
  verdict = ssg_verdict_new (position, NULL, NULL);
  return verdict->winner;
}

/* Whether Short holds all of the one group by its own edges, which are as many as is said, and
 * whether it has both of these @ends. */
static gboolean
is_safe (Reading *self, const SsgPosition *position, const guint32 *groups, SsgEnds ends)
{
  const SsgBoard *board = position->board;
  g_autofree SsgUnionFind *places = ssg_paths_join_claimed (board, position->owners);
  g_autofree guint8 *owners = g_memdup2 (position->owners, board->n_edges);
  guint n_places = 0, n_edges = 0;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (groups[board->ends[e].u] == SSG_NONE || groups[board->ends[e].v] == SSG_NONE)
      owners[e] = SSG_SIDE_CUT;
    else if (owners[e] == SSG_SIDE_NONE)
      n_edges += !ssg_union_find_same (places, board->ends[e].u, board->ends[e].v);
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    if (groups[v] != SSG_NONE && ssg_union_find_root (places, v) == v)
      {
        n_places++;
        if (v != ends.u
            && judge (self, board, owners, (SsgEnds){ ends.u, v }, SSG_SIDE_CUT) != SSG_SIDE_SHORT)
          return FALSE;
      }
  if (groups[ends.u] == SSG_NONE || groups[ends.u] != groups[ends.v])
    return FALSE;
  if (strstr (self->diagram->sentence, "one of a pair") != NULL)
    return n_places == 2 && !ssg_union_find_same (places, ends.u, ends.v);
  return n_edges == self->numbers[0] && n_places == self->numbers[1];
}

static SsgEnds
get_mistake (const Reading *self, const SsgBoard *board)
{
  return board->ends[ssg_edges_get (self->diagram->moves, 0)];
}

/* Short wins just if it wins between every two terminals. */
static SsgSide
judge_all (Reading *self, const guint8 *owners, SsgSide mover)
{
  const SsgBoard *board = self->now->board;

  for (guint32 i = 0; i < board->n_terminals; i++)
    for (guint32 k = 0; k < i; k++)
      if (judge (self, board, owners, (SsgEnds){ board->terminals[k], board->terminals[i] }, mover)
          == SSG_SIDE_CUT)
        return SSG_SIDE_CUT;
  return SSG_SIDE_SHORT;
}

static guint
count_terminals_in_groups (const Reading *self)
{
  guint count = 0;

  for (guint32 i = 0; i < self->now->board->n_terminals; i++)
    count += self->diagram->groups[self->now->board->terminals[i]] != SSG_NONE;
  return count;
}

static gboolean
is_wasted (Reading *self)
{
  return self->diagram->first == SSG_SIDE_SHORT && self->diagram->is_safe
         && is_safe (self, self->before, self->diagram->groups,
                     get_mistake (self, self->now->board));
}

static gboolean
is_wasted_on_dual (Reading *self)
{
  g_autoptr (SsgPosition) seen = ssg_dual_translate (self->diagram->dual, self->before);
  g_autofree guint32 *faces = ssg_indices_new (seen->board->n_vertices);

  for (SsgEdge e = 0; e < seen->board->n_edges; e++)
    if (self->diagram->lines[e])
      faces[seen->board->ends[e].u] = faces[seen->board->ends[e].v] = 0;
  return self->diagram->first == SSG_SIDE_CUT
         && is_safe (self, seen, faces, get_mistake (self, seen->board));
}

static gboolean
holds_terminals (Reading *self)
{
  const SsgBoard *board = self->now->board;

  return self->diagram->first == SSG_SIDE_CUT && self->diagram->is_safe
         && count_terminals_in_groups (self) == board->n_terminals
         && g_str_has_prefix (self->diagram->sentence, "Both") == (board->n_terminals == 2)
         && is_safe (self, self->now, self->diagram->groups,
                     (SsgEnds){ board->terminals[0], board->terminals[1] });
}

static gboolean
was_joined (Reading *self)
{
  const SsgBoard *board = self->now->board;
  g_autofree SsgUnionFind *places = ssg_paths_join_claimed (board, self->before->owners);
  SsgEnds ends = get_mistake (self, board);

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    if ((self->diagram->groups[v] != SSG_NONE) != ssg_union_find_same (places, v, ends.u))
      return FALSE;
  return ssg_union_find_same (places, ends.u, ends.v);
}

/* It has no terminal, and every way out leads to one place. */
static gboolean
is_dead_end (Reading *self)
{
  const SsgBoard *board = self->now->board;
  const guint32 *groups = self->diagram->groups;
  g_autofree SsgUnionFind *places = ssg_paths_join_claimed (board, self->before->owners);
  SsgEnds mistake = get_mistake (self, board);
  SsgVertex door = SSG_NONE;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (self->before->owners[e] != SSG_SIDE_CUT
        && groups[board->ends[e].u] != groups[board->ends[e].v])
      {
        SsgVertex out = groups[board->ends[e].u] == SSG_NONE ? board->ends[e].u : board->ends[e].v;

        if (door != SSG_NONE && !ssg_union_find_same (places, door, out))
          return FALSE;
        door = out;
      }
  return !self->diagram->is_safe && count_terminals_in_groups (self) == 0
         && (groups[mistake.u] != SSG_NONE || groups[mistake.v] != SSG_NONE);
}

/* Short loses with the move, though it is given every edge that is not between two groups. */
static gboolean
is_bottleneck (Reading *self)
{
  const SsgBoard *board = self->now->board;
  const guint32 *groups = self->diagram->groups;
  g_autofree guint8 *owners = g_memdup2 (self->now->owners, board->n_edges);
  guint n_groups = 0, n_edges = 0;

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    n_groups += groups[v] == v;
  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (owners[e] == SSG_SIDE_NONE && groups[board->ends[e].u] == groups[board->ends[e].v])
      owners[e] = SSG_SIDE_SHORT;
    else
      n_edges += owners[e] == SSG_SIDE_NONE;
  return !self->diagram->is_safe && n_edges == self->numbers[0] && n_groups == self->numbers[1]
         && n_edges + 1 == 2 * n_groups - 3
         && judge_all (self, owners, SSG_SIDE_SHORT) == SSG_SIDE_CUT;
}

static gboolean
do_pairs_win (Reading *self)
{
  const SsgDiagram *diagram = self->diagram;
  const SsgBoard *board = self->now->board;
  g_autofree guint8 *owners = g_memdup2 (self->now->owners, board->n_edges);

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (owners[e] == SSG_SIDE_NONE)
      owners[e] = diagram->first;
  for (guint i = 0; i < diagram->pairs->len; i++)
    owners[ssg_edges_get (diagram->pairs, i)] = SSG_SIDE_NONE;
  return judge_all (self, owners, diagram->first) == diagram->holder
         && (strstr (diagram->sentence, "route") != NULL) == (board->n_terminals == 2);
}

/* The first that matches a sentence is its claim. */
static const struct
{
  const char *pattern;
  gboolean (*is_true) (Reading *self);
} claims[] = {
  { "already joined both ends", was_joined },
  { "outlined dead end", is_dead_end },
  { "Cut’s safe group: its line was one of a pair", is_wasted_on_dual },
  { "Cut’s safe group: (\\d+) free lines were enough to join its (\\d+) places",
    is_wasted_on_dual },
  { "wasted in a safe group: its edge was one of a pair", is_wasted },
  { "wasted in a safe group: (\\d+) free edges were enough to join its (\\d+) places", is_wasted },
  { " terminals are .* (\\d+) free edges are enough to join its (\\d+) places", holds_terminals },
  { "Only (\\d+) free edges link the (\\d+) outlined groups", is_bottleneck },
  { "lettered pair|edges? A", do_pairs_win },
};

/* @counts the claims that were checked without the solver. */
static void
check_refutation (SsgDrawing *drawing, const SsgRecord *line, guint mistake, guint *counts)
{
  g_autoptr (SsgPosition) before = ssg_record_get_position (line, mistake);
  g_autoptr (SsgPosition) now = ssg_record_get_position (line, line->cursor);
  g_autoptr (SsgScene) scene = ssg_scene_new (drawing, now, SSG_NONE);
  g_autoptr (SsgDiagram) diagram = ssg_illustrate_refutation (scene, line, mistake);
  Reading reading = { diagram, before, now, .is_brute = TRUE };

  ssg_require (diagram->sentence != NULL, "nothing is shown for\n%s", ssg_sample_write (line));
  for (gsize i = 0; i < G_N_ELEMENTS (claims); i++)
    {
      g_autoptr (GRegex) regex = g_regex_new (claims[i].pattern, 0, 0, NULL);
      g_autoptr (GMatchInfo) match = NULL;

      if (!g_regex_match (regex, diagram->sentence, 0, &match))
        continue;

      for (int k = 1; k < g_match_info_get_match_count (match); k++)
        {
          g_autofree char *number = g_match_info_fetch (match, k);

          reading.numbers[k - 1] = g_ascii_strtoull (number, NULL, 10);
        }
      ssg_require (claims[i].is_true (&reading), "“%s” is false for move %u of\n%s",
                   diagram->sentence, mistake + 1, ssg_sample_write (line));
      counts[i] += reading.is_brute;
      return;
    }
  ck_abort_msg ("“%s” is not checked", diagram->sentence);
}

/* Makes a random move, which wins if one does and it @must_win. Returns whether it lost the win. */
static gboolean
play (SsgRecord *record, GRand *random, gboolean must_win)
{
  g_autoptr (SsgPosition) position = ssg_record_get_position (record, record->cursor);
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  const GArray *winning = verdict->winning_moves;
  SsgEdge edge = must_win && winning->len > 0
                     ? ssg_edges_get (winning, g_rand_int_range (random, 0, (int) winning->len))
                     : ssg_sample_random_move (random, position);

  ssg_record_push (record, edge);
  return winning->len > 0 && !ssg_edges_contain (winning, edge);
}

static gboolean
is_over (const SsgRecord *record)
{
  g_autoptr (SsgPosition) position = ssg_record_get_position (record, record->cursor);

  return ssg_position_is_over (position);
}

START_TEST (every_mistake_is_shown_by_something_true)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (24);
  guint counts[G_N_ELEMENTS (claims)] = { 0 };

  for (guint game = 0; game < N_GAMES; game++)
    {
      const SsgRecipe recipe = { game % 6 == 5 ? SSG_KIND_RANDOM : SSG_KIND_PLANAR,
                                 game % 3 == 0 ? ssg_kind_get_sizes (SSG_KIND_PLANAR).usual : 13,
                                 .class = SSG_CLASS_FIRST, .seed = game,
                                 .n_terminals = _i ? 3 + game % 5 : 2 };
      g_autoptr (SsgBoard) board = ssg_recipe_make (&recipe, NULL, NULL);
      g_autoptr (SsgDrawing) drawing = ssg_drawing_new (board, NULL, NULL);
      g_autoptr (SsgRecord) record = ssg_record_new (board);

      while (!is_over (record))
        if (play (record, random, g_rand_boolean (random)))
          {
            g_autoptr (SsgRecord) line = ssg_record_copy (record);

            /* The first reply, and then one more try with its answer. */
            for (guint n = 0; n < 3 && !is_over (line); n++)
              {
                play (line, random, TRUE);
                if (n % 2 == 0 && !is_over (line))
                  check_refutation (drawing, line, record->cursor - 1, counts);
              }
          }
    }
  for (gsize i = 0; i < G_N_ELEMENTS (claims); i++)
    ck_assert_msg (counts[i] > 0 || (_i && claims[i].is_true == is_wasted_on_dual), "no “%s”",
                   claims[i].pattern);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, every_mistake_is_shown_by_something_true, FALSE, TRUE + 1);
}
