/* Themes and variety. The checks here know only the rules: they use nothing of the solver. */
#include "puzzles/fingerprint.h"
#include "puzzles/only-move.h"
#include "puzzles/puzzle.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/samples.h"

#include <math.h>

#define MOST 32

typedef struct
{
  const SsgBoard *board;
  guint8 *owners;
  SsgSide side; /* the solver's */
} Play;

static gboolean
is_won (const Play *play)
{
  SsgWeight value;

  return ssg_brute_is_over (play->board, play->owners, &value)
         && (value == SSG_WEIGHT_INFINITE) == (play->side == SSG_SIDE_CUT);
}

/* The edges that would win at once. @last receives one of them. */
static guint
count_threats (const Play *play, SsgEdge *last)
{
  guint count = 0;

  for (SsgEdge e = 0; e < play->board->n_edges; e++)
    if (play->owners[e] == SSG_SIDE_NONE)
      {
        play->owners[e] = play->side;
        if (is_won (play))
          {
            count++;
            *last = e;
          }
        play->owners[e] = SSG_SIDE_NONE;
      }
  return count;
}

/* With the opponent to move. */
static gboolean
forces_win (const Play *play)
{
  SsgEdge threat = SSG_NONE;
  guint n_threats = count_threats (play, &threat);
  gboolean wins = FALSE;

  if (n_threats != 1)
    return n_threats > 1;

  play->owners[threat] = ssg_side_other (play->side);
  for (SsgEdge e = 0; !wins && e < play->board->n_edges; e++)
    if (play->owners[e] == SSG_SIDE_NONE)
      {
        play->owners[e] = play->side;
        wins = forces_win (play);
        play->owners[e] = SSG_SIDE_NONE;
      }
  play->owners[threat] = SSG_SIDE_NONE;
  return wins;
}

/* Whether the @pairs share no edge, and one edge of each wins, whichever it is. */
static gboolean
pairs_win (const Play *play, const GArray *pairs)
{
  for (guint choice = 0; choice < 1u << pairs->len / 2; choice++)
    {
      g_autofree guint8 *owners = g_memdup2 (play->owners, play->board->n_edges);

      for (guint i = 0; i < pairs->len; i++)
        {
          ck_assert_int_eq (owners[ssg_edges_get (pairs, i)], SSG_SIDE_NONE);
          owners[ssg_edges_get (pairs, i)] = ((choice >> i / 2) + i) % 2;
        }
      if (!is_won (&(Play){ play->board, owners, play->side }))
        return FALSE;
    }
  return TRUE;
}

/* The game that is left: Short's edges are contracted. Places 0 and 1 are the terminals. */
typedef struct
{
  SsgSide first;
  guint n_places, places[MOST];
  guint8 links[MOST][MOST];
} Game;

static Game
reduce (const SsgBoard *board)
{
  Game game = { board->first, .n_places = 0 };
  g_autofree SsgUnionFind *sets = ssg_paths_join_claimed (board, board->setup);
  guint numbers[MOST] = { 0 };

  ck_assert_uint_le (board->n_vertices, MOST);
  for (guint i = 0; i < 2 + board->n_vertices; i++)
    {
      SsgVertex v = i < 2 ? board->terminals[i] : i - 2, root = ssg_union_find_root (sets, v);

      if (numbers[root] == 0)
        numbers[root] = ++game.n_places;
      game.places[v] = numbers[root] - 1;
    }
  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      guint u = game.places[board->ends[e].u], v = game.places[board->ends[e].v];

      if (board->setup[e] == SSG_SIDE_NONE && u != v)
        game.links[v][u] = ++game.links[u][v];
    }
  return game;
}

/* By relaxation: each place takes the mean voltage of its neighbours. */
static void
find_voltages (const Game *game, double *voltages)
{
  voltages[0] = 1;
  for (guint round = 0; round < 1000; round++)
    for (guint u = 2; u < game->n_places; u++)
      {
        double sum = 0, degree = 0;

        for (guint v = 0; v < game->n_places; v++)
          {
            sum += game->links[u][v] * voltages[v];
            degree += game->links[u][v];
          }
        voltages[u] = sum / degree;
      }
}

/* Whether Short, moving second, joins the ends of @edge with the edges inside @group alone. */
static gboolean
is_safe (const SsgBoard *board, const guint32 *group, SsgEdge edge)
{
  g_autoptr (SsgBuilder) builder = ssg_builder_new ();
  g_autoptr (SsgBoard) part = NULL;
  g_autoptr (SsgPosition) position = NULL;
  g_autoptr (SsgBrute) brute = NULL;

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    ssg_builder_add_vertex (builder, board->names[v], NULL);
  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (group[board->ends[e].u] == 0 && group[board->ends[e].v] == 0)
      ssg_builder_set_owner (
          builder, ssg_builder_add_edge (builder, board->ends[e].u, board->ends[e].v, 1, NULL),
          board->setup[e], NULL);
  part = ssg_builder_finish (builder, board->ends[edge].u, board->ends[edge].v);
  position = ssg_position_new (part);
  brute = ssg_brute_new (position);
  return ssg_brute_winner (brute, position, SSG_SIDE_CUT) == SSG_SIDE_SHORT;
}

/* Two wrong moves lie in the group, and none outside it carries more current than they do. */
static void
assert_group_rules_out (const SsgPosition *start, SsgEdge answer)
{
  const SsgBoard *board = start->board;
  g_autofree guint32 *group = ssg_theme_find_group (start, answer);
  Game game = reduce (board);
  double voltages[MOST] = { 0 }, drops[2 * MOST] = { 0 }, outside = 0;
  guint n_tempting = 0;

  find_voltages (&game, voltages);
  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      SsgEnds ends = board->ends[e];

      drops[e] = fabs (voltages[game.places[ends.u]] - voltages[game.places[ends.v]]);
      if (e != answer && (group[ends.u] != 0 || group[ends.v] != 0))
        outside = fmax (outside, drops[e]);
    }
  for (SsgEdge e = 0; e < board->n_edges && n_tempting < 2; e++)
    n_tempting += e != answer && drops[e] > outside - 1e-3 && is_safe (board, group, e);
  ck_assert_uint_eq (n_tempting, 2);
}

START_TEST (a_theme_is_true_of_its_puzzle)
{
  for (guint32 seed = 0; seed < ssg_rounds (6, 18); seed++)
    {
      const SsgPuzzleWish wish = { 600 + seed % 3 * 200, .seed = seed, _i };
      g_autoptr (SsgBoard) puzzle = ssg_puzzle_new (&wish, NULL, NULL);
      SsgEdge answer = ssg_find_only_move (puzzle), threat;
      g_autoptr (SsgPosition) start = ssg_position_new (puzzle);
      g_autoptr (SsgPosition) after = ssg_position_new_child (start, answer);
      g_autoptr (GArray) pairs = ssg_theme_find_pairs (after, puzzle->first);
      const Play play = { puzzle, after->owners, puzzle->first };
      guint n_threats = count_threats (&play, &threat);

      ck_assert_int_eq (ssg_puzzle_find_theme (puzzle), _i);
      if (_i == SSG_THEME_DOUBLE_THREAT)
        ck_assert_uint_ge (n_threats, 2);
      else if (_i == SSG_THEME_FORCED_LINE)
        ck_assert (n_threats == 1 && forces_win (&play));
      else if (_i == SSG_THEME_PAIRS)
        ck_assert (n_threats == 0 && pairs->len >= 4 && pairs_win (&play, pairs));
      else
        assert_group_rules_out (start, answer);
    }
}
END_TEST

/* Whichever theme it has. A group is safe whatever the terminals are. */
START_TEST (a_theme_is_true_with_houses)
{
  guint themes = 0;

  for (guint32 seed = 0; seed < ssg_rounds (24, 60); seed++)
    {
      const SsgPuzzleWish wish = { 900, .seed = seed, .n_terminals = SSG_FEW_TERMINALS };
      g_autoptr (SsgBoard) puzzle = ssg_puzzle_new (&wish, NULL, NULL);
      SsgEdge answer = ssg_find_only_move (puzzle), threat;
      g_autoptr (SsgPosition) start = ssg_position_new (puzzle);
      g_autoptr (SsgPosition) after = ssg_position_new_child (start, answer);
      g_autoptr (GArray) pairs = ssg_theme_find_pairs (after, puzzle->first);
      g_autofree guint32 *group = ssg_theme_find_group (start, answer);
      const Play play = { puzzle, after->owners, puzzle->first };
      guint n_threats = count_threats (&play, &threat);
      SsgTheme theme = ssg_puzzle_find_theme (puzzle);

      themes |= 1u << theme;
      ck_assert_int_eq (theme == SSG_THEME_DOUBLE_THREAT, n_threats >= 2);
      ck_assert (theme != SSG_THEME_FORCED_LINE || forces_win (&play));
      ck_assert (theme != SSG_THEME_PAIRS || (n_threats == 0 && pairs != NULL));
      ck_assert (pairs == NULL || pairs_win (&play, pairs));
      for (SsgEdge e = 0; theme == SSG_THEME_SAFE_GROUP && e < puzzle->n_edges; e++)
        if (group[puzzle->ends[e].u] == 0 && group[puzzle->ends[e].v] == 0)
          ck_assert (e != answer && is_safe (puzzle, group, e));
    }
  ck_assert_uint_eq (themes >> 1, (1u << (SSG_N_THEMES - 1)) - 1);
}
END_TEST

/* Whether the @images of the first @n places of @a in @b can be completed. Terminals may swap. */
static gboolean
can_map (const Game *a, const Game *b, guint *images, guint n)
{
  if (n == a->n_places)
    return TRUE;

  for (images[n] = n < 2 ? 0 : 2; images[n] < (n < 2 ? 2 : b->n_places); images[n]++)
    {
      gboolean fits = TRUE;

      for (guint i = 0; i < n && fits; i++)
        fits = images[i] != images[n] && a->links[i][n] == b->links[images[i]][images[n]];
      if (fits && can_map (a, b, images, n + 1))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_same_game (const Game *a, const Game *b)
{
  guint images[MOST];

  return a->first == b->first && a->n_places == b->n_places && can_map (a, b, images, 0);
}

START_TEST (easy_puzzles_are_different_games)
{
  Game games[40];
  guint64 fingerprints[40];
  guint n_different = 0, sizes = 0;

  for (guint32 i = 0; i < 40; i++)
    {
      g_autoptr (SsgBoard) puzzle = ssg_puzzle_new (&(SsgPuzzleWish){ 800, .seed = i }, NULL, NULL);
      gboolean is_new = TRUE;

      games[i] = reduce (puzzle);
      fingerprints[i] = ssg_puzzle_fingerprint (puzzle);
      for (guint k = 0; k < i; k++)
        {
          ck_assert_int_eq (is_same_game (&games[i], &games[k]),
                            fingerprints[i] == fingerprints[k]);
          is_new = is_new && !is_same_game (&games[i], &games[k]);
        }
      n_different += is_new;
      sizes |= 1u << puzzle->n_vertices;
    }
  ck_assert_uint_ge (n_different, 30);
  ck_assert_uint_ge (__builtin_popcount (sizes), 6);
}
END_TEST

static guint64
take_fingerprint (const char *text)
{
  g_autoptr (SsgRecord) record = ssg_sample_record (text);

  return ssg_puzzle_fingerprint (record->board);
}

START_TEST (a_fingerprint_is_that_of_the_game_and_stays)
{
  guint64 plain = take_fingerprint ("edge s a\nedge s a\nedge a t");

  ck_assert_uint_eq (
      take_fingerprint ("edge s b\nedge b x\nedge x t\nedge b t\nedge x y\nsetup short 2"), plain);
  ck_assert_uint_ne (take_fingerprint ("edge s a\nedge s a\nedge a t\nfirst cut"), plain);
  ck_assert_uint_ne (take_fingerprint ("edge s a\nedge s t\nedge a t"), plain);
  ck_assert_uint_eq (plain, G_GUINT64_CONSTANT (8520977096962113006));
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_theme_is_true_of_its_puzzle, SSG_THEME_NONE + 1, SSG_N_THEMES);
  tcase_add_test (tests, a_theme_is_true_with_houses);
  tcase_add_test (tests, easy_puzzles_are_different_games);
  tcase_add_test (tests, a_fingerprint_is_that_of_the_game_and_stays);
}
