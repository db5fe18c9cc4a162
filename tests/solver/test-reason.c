/* Checks what each reason says, against every move. Small games have the exhaustive search as their
 * judge, with its own reading of the rules. On the default board it is a fresh solve for each move.
 */
#include "analysis/illustration.h"
#include "boards/recipe.h"
#include "solver/explain/reason.h"
#include "solver/hint.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/samples.h"
#include "support/scratch.h"

#define N_GAMES 200
#define N_DEFAULT_GAMES 12

/* The edges beside a pair fall in every way, or if they are more than these, in some. */
#define MAX_EDGES_FOR_ALL 12
#define N_CHOICES 100

/* The winner with these @owners, or SSG_SIDE_NONE while the game goes on. */
static SsgSide
find_winner (const SsgBoard *board, const guint8 *owners)
{
  SsgWeight value;

  if (!ssg_brute_is_over (board, owners, &value))
    return SSG_SIDE_NONE;
  return value == SSG_WEIGHT_INFINITE ? SSG_SIDE_CUT : SSG_SIDE_SHORT;
}

static gboolean
wins_with (const SsgBoard *board, const guint8 *owners, SsgEdge edge, SsgSide side)
{
  g_autofree guint8 *after = g_memdup2 (owners, board->n_edges);

  after[edge] = side;
  return find_winner (board, after) == side;
}

/* @brute is NULL on a board that is too large for it. */
static SsgSide
judge (SsgBrute *brute, SsgBoard *board, const guint8 *owners, SsgSide mover)
{
  g_autoptr (SsgPosition) position = ssg_position_new_from_owners (board, owners, mover);
  g_autoptr (SsgVerdict) verdict = brute == NULL ? ssg_verdict_new (position, NULL, NULL) : NULL;

  return brute != NULL ? ssg_brute_winner (brute, position, mover) : verdict->winner;
}

static gboolean
is_winning (SsgBrute *brute, const SsgPosition *position, SsgEdge edge)
{
  g_autofree guint8 *after = g_memdup2 (position->owners, position->board->n_edges);

  after[edge] = position->to_move;
  return judge (brute, position->board, after, ssg_side_other (position->to_move))
         == position->to_move;
}

static GArray *
list_winning (SsgBrute *brute, const SsgPosition *position)
{
  GArray *winning = ssg_edges_new ();

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    if (ssg_position_is_legal (position, e) && is_winning (brute, position, e))
      ssg_edges_add (winning, e);
  return winning;
}

/* With any one edge of each pair, though the opponent has all other edges. */
static gboolean
do_pairs_win (const SsgBoard *board, const guint8 *owners, const GArray *pairs, SsgSide side)
{
  for (guint choice = 0; choice < 1u << pairs->len / 2; choice++)
    {
      g_autofree guint8 *end = g_memdup2 (owners, board->n_edges);

      for (SsgEdge e = 0; e < board->n_edges; e++)
        if (end[e] == SSG_SIDE_NONE)
          end[e] = ssg_side_other (side);
      for (guint i = 0; i < pairs->len; i += 2)
        end[ssg_edges_get (pairs, i + (choice >> i / 2 & 1))] = side;
      if (find_winner (board, end) != side)
        return FALSE;
    }
  return pairs->len > 0;
}

/* Whether one edge of @pair is worth as much to @side as both, however the other edges fall. */
static gboolean
is_pair (const SsgBoard *board, const guint8 *owners, const SsgEdge *pair, SsgSide side)
{
  g_autofree guint8 *end = g_memdup2 (owners, board->n_edges);
  g_autoptr (GArray) others = ssg_edges_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  gboolean tries_all;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (owners[e] == SSG_SIDE_NONE && e != pair[0] && e != pair[1])
      ssg_edges_add (others, e);
  tries_all = others->len <= MAX_EDGES_FOR_ALL;
  for (guint choice = 0; choice < (tries_all ? 1u << others->len : N_CHOICES); choice++)
    for (guint i = 0; i < 2; i++)
      {
        for (guint k = 0; k < others->len; k++)
          end[ssg_edges_get (others, k)] = tries_all ? choice >> k & 1 : g_rand_int (random) & 1;
        end[pair[i]] = side;
        end[pair[1 - i]] = ssg_side_other (side);
        if (find_winner (board, end) != side && wins_with (board, end, pair[1 - i], side))
          return FALSE;
      }
  return TRUE;
}

/* Plays the line into @owners. Each reply must be on an edge with which the mover would win. */
static gboolean
is_forced (const SsgPosition *position, const SsgReason *reason, guint8 *owners)
{
  for (guint i = 1; i < reason->line->len; i++)
    {
      SsgEdge edge = ssg_edges_get (reason->line, i);

      if (owners[edge] != SSG_SIDE_NONE || find_winner (position->board, owners) != SSG_SIDE_NONE
          || (i % 2 == 1 && !wins_with (position->board, owners, edge, reason->side)))
        return FALSE;
      owners[edge] = i % 2 == 0 ? reason->side : ssg_side_other (reason->side);
    }
  return reason->line->len > 1 && ssg_edges_get (reason->line, 0) == reason->edge;
}

static gboolean
is_line_won (SsgBrute *brute, const SsgPosition *position, const SsgReason *reason)
{
  g_autoptr (SsgPosition) reached = ssg_position_copy (position);

  for (guint i = 0; i < reason->line->len; i++)
    if (!ssg_position_play (reached, ssg_edges_get (reason->line, i), NULL)
        || judge (brute, reached->board, reached->owners, (position->to_move + i + 1) % 2)
               != reason->side)
      return FALSE;
  return reached->winner == reason->side;
}

static gboolean
is_diagram_true (SsgBrute *brute, const SsgPosition *position, const SsgReason *reason)
{
  const SsgBoard *board = position->board;
  g_autofree guint8 *owners = g_memdup2 (position->owners, board->n_edges);
  gboolean is_own = reason->side == position->to_move;

  owners[reason->edge] = reason->side;
  switch (reason->kind)
    {
    case SSG_REASON_WINS_AT_ONCE:
    case SSG_REASON_STOPS_THREAT:
      return find_winner (board, owners) == reason->side
             && is_own == (reason->kind == SSG_REASON_WINS_AT_ONCE);
    case SSG_REASON_PAIRS:
    case SSG_REASON_STOPS_PAIRS:
      return do_pairs_win (board, owners, reason->pairs, reason->side)
             && is_own == (reason->kind == SSG_REASON_PAIRS);
    case SSG_REASON_FORCED_LINE:
      return is_own && is_forced (position, reason, owners)
             && do_pairs_win (board, owners, reason->pairs, reason->side);
    case SSG_REASON_TOO_LATE:
      return !is_own && do_pairs_win (board, position->owners, reason->pairs, reason->side);
    case SSG_REASON_MAKES_PAIR:
    case SSG_REASON_STOPS_PAIR:
      return reason->pairs->len == 2
             && is_pair (board, owners, (SsgEdge *) reason->pairs->data, reason->side)
             && (brute == NULL
                 || !is_pair (board, position->owners, (SsgEdge *) reason->pairs->data,
                              reason->side))
             && is_own == (reason->kind == SSG_REASON_MAKES_PAIR);
    case SSG_REASON_MAKES_THREAT:
      return is_own && is_forced (position, reason, owners);
    case SSG_REASON_TREES:
      return reason->line->len + reason->pairs->len == 0;
    default:
      return is_line_won (brute, position, reason);
    }
}

/* Each edge of a reason must be free, and stand in it only once. */
static gboolean
has_own_edges (const SsgPosition *position, const SsgReason *reason)
{
  g_autoptr (SsgPosition) taken = ssg_position_copy (position);
  const GArray *lists[] = { reason->line, reason->pairs };

  for (guint k = 0; k < 2; k++)
    for (guint i = 0; i < lists[k]->len; i++)
      if (!ssg_position_take (taken, ssg_edges_get (lists[k], i), NULL))
        return FALSE;
  return TRUE;
}

static gboolean
is_lettered (const SsgReason *reason, SsgEdge edge)
{
  for (guint i = 0; i < reason->pairs->len; i++)
    if (ssg_edges_get (reason->pairs, i) == edge)
      return TRUE;
  return FALSE;
}

/* Whether the opponent wins by taking the reason's edge, after each move that the @text does not
 * except. */
static gboolean
is_punished (SsgBrute *brute, const SsgPosition *position, const SsgReason *reason,
             const char *text)
{
  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    if (ssg_position_is_legal (position, e) && e != reason->edge
        && !(g_str_has_prefix (text, "Unless") && is_lettered (reason, e)))
      {
        g_autoptr (SsgPosition) after = ssg_position_new_child (position, e);

        if (ssg_position_is_over (after) || !is_winning (brute, after, reason->edge))
          return FALSE;
      }
  return TRUE;
}

/* Whether the opponent has one reply to the move that keeps the win, and it is move 2. */
static gboolean
is_only_reply (SsgBrute *brute, const SsgPosition *position, const SsgReason *reason)
{
  g_autoptr (SsgPosition) after = ssg_position_new_child (position, reason->edge);
  g_autoptr (GArray) replies = list_winning (brute, after);

  return replies->len == 1 && ssg_edges_get (replies, 0) == ssg_edges_get (reason->line, 1);
}

/* How a sentence must end, where so many moves win. */
static char *
describe_choice (guint n_winning, guint n_moves)
{
  if (n_winning == n_moves)
    return g_strdup (" Any other move wins too.");
  if (n_winning == 1)
    return g_strdup (" No other move wins.");
  if (2 * n_winning <= n_moves)
    return g_strdup_printf (" Of the %u moves, %u win.", n_moves, n_winning);
  return g_strdup_printf (" Most of the %u moves win: only the %u with a red cross lose%s.",
                          n_moves, n_moves - n_winning, n_moves - n_winning == 1 ? "s" : "");
}

/* Whether the hinted edge has no number, or 1, or the one that the @text gives it; and whether each
 * move that the text names is drawn. */
static gboolean
is_numbered_as_said (const SsgPosition *position, const SsgReason *reason, const char *text)
{
  g_autoptr (SsgDiagram) diagram = ssg_illustrate_reason (position, reason);
  gboolean is_first_another = strstr (text, "1 is tempting") != NULL;
  guint number = 0;

  for (guint i = 0; i < diagram->moves->len; i++)
    if (ssg_edges_get (diagram->moves, i) == reason->edge)
      number = i + 1;
  if (diagram->moves->len < 2 && g_regex_match_simple ("(move|with) 2", text, 0, 0))
    return FALSE;
  if (strstr (text, "this very edge as move 2") != NULL)
    return number == 2;
  return number == (is_first_another || diagram->moves->len == 0 ? 0 : 1);
}

/* The claim of the sentence that is false, or NULL. */
static const char *
find_false_claim (SsgBrute *brute, const SsgPosition *position, const SsgReason *reason,
                  const char *text)
{
  g_autoptr (GArray) moves = ssg_position_list_moves (position);
  g_autoptr (GArray) winning = list_winning (brute, position);
  g_autofree char *choice = describe_choice (winning->len, moves->len);
  SsgSide winner = winning->len > 0 ? position->to_move : ssg_side_other (position->to_move);
  g_autofree char *trees = g_strdup_printf (
      winning->len > 0 ? "leaves %s two trees" : "%s has two trees", ssg_side_get_name (winner));
  gboolean is_threat = g_str_has_prefix (text, "Otherwise") || g_str_has_prefix (text, "Unless");

  if (!has_own_edges (position, reason) || !is_diagram_true (brute, position, reason))
    return "the diagram";
  if (!is_numbered_as_said (position, reason, text))
    return "the numbers";
  if (winning->len > 0 && !ssg_edges_contain (winning, reason->edge))
    return "the move wins";
  if (ssg_reason_is_proof (reason) ? reason->side != winner : strstr (text, trees) == NULL)
    return "why the winner wins";
  if (winning->len > 0 && moves->len > 1 ? !g_str_has_suffix (text, choice)
                                         : strstr (text, "other move") != NULL)
    return "which moves win";
  if (is_threat && (2 * winning->len > moves->len || !is_punished (brute, position, reason, text)))
    return "what follows any other move";
  if (strstr (text, "would like this edge") != NULL && winning->len > 1)
    return "the edge is needed";
  if (strstr (text, "must find move 2") != NULL && !is_only_reply (brute, position, reason))
    return "the reply is forced";
  return NULL;
}

static SsgReasonKind
check_reason (SsgBrute *brute, const SsgPosition *position, SsgEdge edge)
{
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  g_autoptr (SsgReason) reason = ssg_reason_new (position, verdict, edge, NULL, NULL);
  g_autofree char *text = ssg_reason_describe (reason, position->board);
  const char *claim = find_false_claim (brute, position, reason, text);

  ssg_require (claim == NULL, "“%s” for edge %u is wrong about %s in\n%s", text, edge + 1, claim,
               ssg_sample_describe (position));
  return reason->kind;
}

static SsgEdge
find_hint (const SsgPosition *position)
{
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  SsgHint hint;

  ssg_hint_find (&hint, position, verdict, NULL, NULL, NULL);
  return hint.edge;
}

/* Small games end in whole wins. The steps and the lines need boards on which a win takes more. */
static SsgPosition *
make_position (GRand *random, guint game)
{
  /* Few boards this small give a tempting move, a pair to stop, or only the trees. These do. */
  static const SsgRecipe rare[] = { { SSG_KIND_RANDOM, 8, .class = SSG_CLASS_FIRST, .seed = 916 },
                                    { SSG_KIND_RANDOM, 7, .class = SSG_CLASS_SHORT, .seed = 87 },
                                    { SSG_KIND_RANDOM, 7, .class = SSG_CLASS_FIRST, .seed = 21 } };
  const SsgRecipe recipe = { SSG_KIND_RANDOM, 7, .class = (int) (game / 8 % 3), .seed = game };
  gboolean is_rare = game < G_N_ELEMENTS (rare);
  g_autoptr (SsgBoard) board = NULL;

  if (!is_rare && game % 8 < 2)
    return ssg_sample_random_position (random, 10, SSG_RULES_CLASSIC);
  if (!is_rare && game % 8 < 6)
    return ssg_sample_close_position (random, 11, SSG_RULES_CLASSIC);

  board = ssg_recipe_make (is_rare ? &rare[game] : &recipe, NULL, NULL);
  return ssg_position_new_from_owners (board, board->setup, is_rare ? game > 0 : game % 2);
}

/* Plays a game in which half the moves are random, and @counts the kinds of reason. */
static void
check_game (SsgBrute *brute, SsgPosition *position, GRand *random, guint *counts)
{
  while (!ssg_position_is_over (position))
    {
      SsgEdge edge = find_hint (position);

      counts[check_reason (brute, position, edge)]++;
      if (g_rand_boolean (random))
        edge = ssg_sample_random_move (random, position);
      ssg_position_play (position, edge, NULL);
    }
}

START_TEST (every_reason_is_true)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (15);
  guint counts[SSG_N_REASONS] = { 0 };

  for (guint game = 0; game < N_GAMES; game++)
    {
      g_autoptr (SsgPosition) position = make_position (random, game);
      g_autoptr (SsgBrute) brute = ssg_brute_new (position);

      check_game (brute, position, random, counts);
    }
  for (guint game = 0; game < N_GAMES / 2; game++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_classic_position (random, 11, TRUE);
      g_autoptr (SsgBrute) brute = ssg_brute_new (position);

      check_game (brute, position, random, counts);
    }
  for (SsgReasonKind kind = 0; kind < SSG_N_REASONS; kind++)
    ck_assert_msg (counts[kind] > 0, "no reason of kind %d", kind);
}
END_TEST

START_TEST (every_reason_on_the_default_board_is_true)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (16);
  guint counts[SSG_N_REASONS] = { 0 };

  for (guint game = 0; game < N_DEFAULT_GAMES; game++)
    {
      const SsgRecipe recipe = { SSG_KIND_PLANAR, ssg_kind_get_sizes (SSG_KIND_PLANAR).usual,
                                 .class = SSG_ANY_CLASS, .seed = game };
      g_autoptr (SsgBoard) board = ssg_recipe_make (&recipe, NULL, NULL);
      g_autoptr (SsgPosition) position =
          ssg_position_new_from_owners (board, board->setup, game % 2);

      check_game (NULL, position, random, counts);
    }
  for (SsgReasonKind kind = 0; kind < SSG_N_REASONS; kind++)
    ck_assert_msg (counts[kind] > 0, "no reason of kind %d", kind);
}
END_TEST

/* Cut threatens something here, and 41 of the 45 moves meet it. */
START_TEST (a_threat_is_no_reason_where_most_moves_win)
{
  g_autofree char *path = ssg_source_path ("tests/solver/most-moves-win.ssg");
  g_autofree char *text = ssg_scratch_read (path);
  g_autoptr (SsgPosition) position = ssg_sample_position (text);
  g_autoptr (GArray) winning = list_winning (NULL, position);

  ck_assert_uint_eq (winning->len, 41);
  for (guint i = 0; i < winning->len; i++)
    check_reason (NULL, position, ssg_edges_get (winning, i));
}
END_TEST

/* The bounds leave open whether Short gets the route for 1, or rule it out. */
START_TEST (a_route_is_out_of_reach_only_where_that_is_proven)
{
  g_autoptr (SsgPosition) position = ssg_sample_position ("rules weighted\nedge s t 1\nedge s t 5");
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (position->board, NULL, NULL);
  g_autoptr (SsgScene) scene = ssg_scene_new (drawing, position, SSG_NONE);
  g_autoptr (GArray) none = ssg_edges_new ();
  g_autoptr (SsgDiagram) line = ssg_illustrate_line (position, 1, none);
  const SsgHint hint = { .lower = (1 + _i) * SSG_WEIGHT_ONE, .upper = 5 * SSG_WEIGHT_ONE };
  g_autofree char *text = ssg_best_line_describe (scene, &hint, line);

  ssg_assert_contains (text, _i == 0 ? "No route costs less than 1" : "1 cannot be had");
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_test (tests, every_reason_is_true);
  tcase_add_test (tests, every_reason_on_the_default_board_is_true);
  tcase_add_test (tests, a_threat_is_no_reason_where_most_moves_win);
  tcase_add_loop_test (tests, a_route_is_out_of_reach_only_where_that_is_proven, 0, 2);
}
