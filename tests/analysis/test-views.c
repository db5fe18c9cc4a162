#include "analysis/analysis.h"
#include "analysis/exchanges.h"
#include "analysis/explanation.h"
#include "boards/recipe.h"
#include "core/draft.h"
#include "drawing/dual.h"
#include "render/export.h"
#include "solver/classic/bottleneck.h"
#include "solver/classic/verdict.h"
#include "solver/proof/proof.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/samples.h"

static SsgBoard *
make_planar (guint size, guint seed)
{
  SsgKind kind = seed % 4 == 3 ? SSG_KIND_GRID : SSG_KIND_PLANAR;

  return ssg_recipe_make (&(SsgRecipe){ kind, kind == SSG_KIND_GRID ? 2 + size / 12 : size, 0,
                                        seed / 4 % 2, (int) seed % 3, SSG_RULES_CLASSIC,
                                        .seed = seed },
                          NULL, NULL);
}

static SsgOverlay *
analyse (SsgAnalysis *analysis, SsgDrawing *drawing, const SsgPosition *position, SsgViews views)
{
  g_autoptr (SsgScene) scene = ssg_scene_new (drawing, position, SSG_NONE);
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  g_autoptr (SsgSearch) search = ssg_search_new ();
  SsgHint hint;

  ssg_search_set_limits (search, &(SsgLimits){ .nodes = 100 });
  ssg_hint_search (&hint, position, verdict, search, NULL, NULL, NULL);
  return ssg_analysis_run (analysis, scene,
                           &(SsgQuery){ views, hint.edge, 2, verdict, &hint, NULL }, NULL, NULL);
}

/* With a parallel edge, a loop and a dead end added. */
static SsgBoard *
roughen (SsgBoard *board, GRand *random)
{
  g_autoptr (SsgDraft) draft = ssg_draft_new (board);
  SsgPoint source = board->points[board->terminals[0]];
  const SsgDraftVertex leaf = { "leaf", { source.x - 0.4, source.y - 0.3 } };
  const SsgDraftEdge more[] = {
    { board->ends[g_rand_int_range (random, 0, 6)], 1, SSG_SIDE_NONE, NULL },
    { { 1, 1 }, 1, SSG_SIDE_NONE, NULL },
    { { board->terminals[0], board->n_vertices }, 1, SSG_SIDE_NONE, NULL }
  };

  g_array_append_val (draft->vertices, leaf);
  g_array_append_vals (draft->edges, more, G_N_ELEMENTS (more));
  return ssg_draft_finish (draft, NULL);
}

START_TEST (the_dual_is_the_same_game_with_the_roles_exchanged)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint seed = 0; seed < 80; seed++)
    {
      g_autoptr (SsgBoard) smooth = make_planar (7 + seed % 19, seed);
      g_autoptr (SsgBoard) board = roughen (smooth, random);
      g_autoptr (SsgDrawing) drawing = ssg_drawing_new (board, NULL, NULL);
      g_autoptr (SsgDual) dual = ssg_dual_new (drawing, NULL, NULL);
      g_autoptr (SsgPosition) position = ssg_position_new (board);

      ssg_require (dual != NULL, "no dual for seed %u", seed);
      while (!ssg_position_is_over (position))
        {
          g_autoptr (SsgPosition) other = ssg_dual_translate (dual, position);
          g_autoptr (SsgVerdict) ours = ssg_verdict_new (position, NULL, NULL);
          g_autoptr (SsgVerdict) theirs = ssg_verdict_new (other, NULL, NULL);
          SsgEdge edge = ssg_sample_random_move (random, position);

          ssg_require (ours->winner != theirs->winner
                           && ours->winning_moves->len == theirs->winning_moves->len
                           && ssg_edges_count_common (ours->winning_moves, theirs->winning_moves)
                                  == ours->winning_moves->len,
                       "seed %u", seed);
          ssg_require (ssg_position_play (position, edge, NULL)
                           && ssg_position_play (other, edge, NULL)
                           && ssg_position_is_over (other) == ssg_position_is_over (position),
                       "seed %u", seed);
        }
    }
}
END_TEST

START_TEST (parallel_edges_are_a_path_in_the_dual)
{
  g_autoptr (GString) text = g_string_new ("vertex s 0 0\nvertex t 1 0\n");
  g_autoptr (SsgPosition) position = NULL;
  g_autoptr (SsgDrawing) drawing = NULL;
  g_autoptr (SsgDual) dual = NULL;
  guint degrees[201] = { 0 };

  for (guint i = 0; i < 200; i++)
    g_string_append (text, i % 3 == 0 ? "edge t s\n" : "edge s t\n");
  position = ssg_sample_position (text->str);
  drawing = ssg_drawing_new (position->board, NULL, NULL);
  dual = ssg_dual_new (drawing, NULL, NULL);

  ck_assert_uint_eq (dual->n_faces, 201);
  for (SsgEdge e = 0; e < 200; e++)
    {
      degrees[dual->ends[e].u]++;
      degrees[dual->ends[e].v]++;
    }
  for (guint face = 0; face < 201; face++)
    ck_assert_uint_eq (degrees[face], face < 2 ? 1 : 2);
}
END_TEST

START_TEST (the_rails_of_bridg_it_lie_on_those_of_its_posts)
{
  g_autoptr (SsgPosition) position = ssg_sample_family (SSG_FAMILY_BRIDG_IT, 50, 0);
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (position->board, NULL, NULL);
  g_autoptr (SsgDual) dual = ssg_dual_new (drawing, NULL, NULL);
  double first = g_array_index ((GArray *) dual->shapes->pdata[0], SsgPoint, 0).y;
  double second = g_array_index ((GArray *) dual->shapes->pdata[1], SsgPoint, 0).y;

  ck_assert_double_eq_tol (MIN (first, second), ssg_bridges_get_post (drawing->bridges, 0, 0).y,
                           1e-6);
}
END_TEST

START_TEST (the_rails_of_small_boards_have_no_corners)
{
  for (guint seed = 0; seed < 12; seed++)
    {
      g_autoptr (SsgBoard) board = make_planar (7 + seed, 4 * seed);
      g_autoptr (SsgDrawing) drawing = ssg_drawing_new (board, NULL, NULL);
      g_autoptr (SsgDual) dual = ssg_dual_new (drawing, NULL, NULL);

      for (guint face = 0; face < 2; face++)
        {
          const GArray *rail = dual->shapes->pdata[face];
          const SsgPoint *at = (gconstpointer) rail->data;

          /* The way round a bend of 20° is 1.5% longer than the straight one. */
          for (guint i = 2; i < rail->len; i++)
            ssg_require (ssg_point_distance (at[i - 2], at[i - 1])
                                 + ssg_point_distance (at[i - 1], at[i])
                             < 1.015 * ssg_point_distance (at[i - 2], at[i]),
                         "seed %u", seed);
        }
    }
}
END_TEST

START_TEST (a_drawing_without_a_dual_says_why)
{
  static const char *const cases[][2] = {
    { "vertex s 0 0\nvertex t 1 1\nvertex a 0 1\nvertex b 1 0\nedge s t\nedge a b",
      "s–t and a–b cross" },
    { "vertex s 0 0\nvertex t 1 1\nedge s s", "no edges lead" },
    { "vertex s 1 1\nvertex a 0 0\nvertex b 3 0\nvertex c 0 3\nvertex t -2 -1\nedge a b\nedge b "
      "c\nedge c a\nedge s a\nedge t a",
      "border of one region" },
    { "ssg 3\nterminals all\n" WHEATSTONE, "need two terminals" },
  };
  g_autoptr (SsgRecord) record = ssg_sample_record (cases[_i][0]);
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (record->board, NULL, NULL);
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (ssg_dual_new (drawing, NULL, &error));
  ssg_assert_contains (error->message, cases[_i][1]);
}
END_TEST

/* A cut and as many disjoint routes prove each other the best possible. */
START_TEST (the_bottleneck_equals_the_number_of_routes)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint i = 0; i < 3000; i++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_random_position (random, 40, SSG_RULES_CLASSIC);
      const SsgBoard *board = position->board;
      g_autoptr (SsgGraph) graph = ssg_graph_new (position);
      g_autoptr (SsgBottleneck) bottleneck = ssg_bottleneck_new (graph);
      g_autofree guint8 *unused = g_memdup2 (position->owners, board->n_edges);
      g_autofree guint8 *parted = g_memdup2 (position->owners, board->n_edges);

      ssg_require (bottleneck->cut->len == bottleneck->routes->len, "sizes differ");
      for (guint k = 0; k < bottleneck->cut->len; k++)
        {
          const GArray *route = bottleneck->routes->pdata[k];
          g_autofree guint8 *joined = g_memdup2 (position->owners, board->n_edges);

          parted[ssg_edges_get (bottleneck->cut, k)] = SSG_SIDE_CUT;
          for (guint j = 0; j < route->len; j++)
            {
              ssg_require (unused[ssg_edges_get (route, j)] == SSG_SIDE_NONE, "an edge is shared");
              unused[ssg_edges_get (route, j)] = joined[ssg_edges_get (route, j)] = SSG_SIDE_SHORT;
            }
          ssg_require (ssg_paths_connected (board, joined, SSG_THROUGH_CLAIMED), "no route");
        }
      ssg_require (!ssg_paths_connected (board, parted, SSG_THROUGH_UNCUT), "no cut");
    }
}
END_TEST

/* The fewest free edges that leave a set of vertices with some terminals and not all, and no edge
 * of Short's. */
static guint
find_least_cut (const SsgPosition *position)
{
  const SsgBoard *board = position->board;
  guint terminals = 0, least = G_MAXUINT;

  for (guint32 i = 0; i < board->n_terminals; i++)
    terminals |= 1u << board->terminals[i];
  for (guint set = 0; set < 1u << board->n_vertices; set++)
    {
      guint size = 0;

      for (SsgEdge e = 0; e < board->n_edges; e++)
        if ((set >> board->ends[e].u & 1) != (set >> board->ends[e].v & 1)
            && position->owners[e] != SSG_SIDE_CUT)
          size += position->owners[e] == SSG_SIDE_SHORT ? board->n_edges : 1;
      if ((set & terminals) != 0 && (set & terminals) != terminals)
        least = MIN (least, size);
    }
  return least;
}

/* Coordinates save the time of a layout. */
static SsgDrawing *
draw_on_parabola (const SsgPosition *position)
{
  g_autoptr (SsgDraft) draft = ssg_draft_new (position->board);
  g_autoptr (SsgBoard) board = NULL;

  for (guint v = 0; v < draft->vertices->len; v++)
    g_array_index (draft->vertices, SsgDraftVertex, v).point = (SsgPoint){ v, v * v };
  board = ssg_draft_finish (draft, NULL);
  return ssg_drawing_new_in_place (board);
}

START_TEST (the_bottleneck_of_houses_is_the_least_of_all_cuts)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  g_autoptr (SsgAnalysis) analysis = ssg_analysis_new ();

  for (guint i = 0; i < 300; i++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_classic_position (random, 14, TRUE);
      g_autoptr (SsgDrawing) drawing = draw_on_parabola (position);
      g_autoptr (SsgOverlay) overlay =
          analyse (analysis, drawing, position, 1 << SSG_VIEW_BOTTLENECK);
      const guint8 *cut =
          ssg_overlay_get_marked (overlay, overlay->captions[SSG_VIEW_BOTTLENECK].keys[0].symbol);
      g_autofree guint8 *parted = g_memdup2 (position->owners, position->board->n_edges);
      guint size = 0;

      for (SsgEdge e = 0; e < position->board->n_edges; e++)
        if (cut[e])
          {
            parted[e] = SSG_SIDE_CUT;
            size++;
          }
      ssg_require (size == find_least_cut (position)
                       && !ssg_paths_connected (position->board, parted, SSG_THROUGH_UNCUT),
                   "%s", ssg_sample_describe (position));
    }
}
END_TEST

/* Seen from any pair of its vertices, the triangle has 2/3 Ω, and the edge to t adds 1 Ω. */
START_TEST (the_currents_of_houses_name_their_poles)
{
  g_autoptr (SsgPosition) position = ssg_sample_position (
      "ssg 3\nterminals s a t\nvertex s 0 0\nvertex a 1 1\nvertex b 2 0\nvertex t 3 0\n"
      "edge s a\nedge s b\nedge a b\nedge b t");
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (position->board, NULL, NULL);
  g_autoptr (SsgAnalysis) analysis = ssg_analysis_new ();
  g_autoptr (SsgOverlay) overlay = analyse (analysis, drawing, position, 1 << SSG_VIEW_CURRENTS);

  ssg_assert_contains (overlay->captions[SSG_VIEW_CURRENTS].finding, "1.67 Ω");
  ssg_assert_contains (overlay->captions[SSG_VIEW_CURRENTS].finding, "poles: t and a.");
}
END_TEST

/* The size of a set of edges if it is a forest, or else -1. */
static int
measure_forest (const SsgGraph *graph, guint set)
{
  g_autofree SsgUnionFind *joined = ssg_union_find_new (graph->n_vertices);

  for (SsgEdge e = 0; e < graph->n_edges; e++)
    if (set >> e & 1 && !ssg_union_find_join (joined, graph->ends[e].u, graph->ends[e].v))
      return -1;
  return __builtin_popcount (set);
}

static int
find_least_overlap (const SsgGraph *graph, int rank)
{
  g_autoptr (GArray) trees = ssg_edges_new ();
  int least = rank;

  for (guint set = 0; set < 1u << graph->n_edges; set++)
    if (__builtin_popcount (set) == rank && measure_forest (graph, set) == rank)
      ssg_edges_add (trees, set);
  for (guint i = 0; i < trees->len * trees->len; i++)
    least = MIN (least, __builtin_popcount (ssg_edges_get (trees, i / trees->len)
                                            & ssg_edges_get (trees, i % trees->len)));
  return least;
}

START_TEST (exchanges_lead_through_trees_to_maximally_distant_ones)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint i = 0; i < 1500; i++)
    {
      g_autoptr (SsgPosition) position =
          ssg_sample_random_position (random, i % 2 ? 11 : 30, SSG_RULES_CLASSIC);
      g_autoptr (SsgGraph) graph = ssg_graph_new (position);
      guint8 in_start[32];
      g_autoptr (GArray) exchanges = ssg_exchanges_trace (graph, in_start);
      guint trees[2] = { 0, 0 };
      int rank;

      for (SsgEdge e = 0; e < graph->n_edges; e++)
        trees[1] = trees[0] |= (guint) in_start[e] << e;
      rank = measure_forest (graph, trees[0]);
      for (guint k = 0; k < exchanges->len; k++)
        {
          SsgExchange exchange = g_array_index (exchanges, SsgExchange, k);

          ssg_require (trees[exchange.tree] >> exchange.left & 1, "that edge is not in the tree");
          trees[exchange.tree] ^= 1u << exchange.entered | 1u << exchange.left;
          ssg_require (measure_forest (graph, trees[exchange.tree]) == rank, "no spanning tree");
        }
      ssg_require (i % 2 == 0
                       || __builtin_popcount (trees[0] & trees[1])
                              == find_least_overlap (graph, rank),
                   "not maximally distant");
    }
}
END_TEST

static void
check_replies (const SsgOverlay *overlay, const SsgDrawing *drawing, const SsgPosition *shown)
{
  g_autoptr (SsgPosition) position = overlay->assumed != SSG_NONE
                                         ? ssg_position_new_child (shown, overlay->assumed)
                                         : ssg_position_copy (shown);

  /* The trees answer an attack, even if the prover is to move. */
  position->to_move = ssg_side_other (overlay->prover);
  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    if (ssg_position_is_legal (position, e))
      {
        g_autoptr (SsgExplanation) why = ssg_explanation_new (overlay, drawing, e);
        g_autoptr (SsgPosition) after = ssg_position_new_child (position, e);
        g_autoptr (SsgVerdict) verdict = ssg_verdict_new (after, NULL, NULL);

        ssg_require (why->reply == SSG_NONE
                         ? verdict->class == ssg_class_of_side (overlay->prover)
                         : ssg_edges_contain (verdict->winning_moves, why->reply),
                     "the reply to edge %u loses", e + 1);
      }
}

/* On the dual, Cut's trees must be a proof of Short's kind. */
static gboolean
are_trees_on_dual (const SsgOverlay *overlay)
{
  g_autoptr (SsgProof) proof = ssg_proof_new (SSG_SIDE_SHORT);

  for (guint tree = 0; tree < 2; tree++)
    for (SsgEdge e = 0; e < overlay->seen->board->n_edges; e++)
      if (ssg_overlay_get_marked (overlay, &ssg_tree_symbols[tree])[e])
        ssg_edges_add (proof->sets[tree], e);
  return ssg_proof_check (proof, overlay->seen);
}

START_TEST (every_reply_that_the_proof_shows_wins)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  g_autoptr (SsgAnalysis) analysis = ssg_analysis_new ();
  guint n_proofs[2] = { 0 }, n_on_dual = 0;

  for (guint seed = 0; seed < 100; seed++)
    {
      const SsgRecipe tangled = { SSG_KIND_RANDOM, 16, .class = SSG_CLASS_CUT, .seed = seed };
      g_autoptr (SsgBoard) plain = seed < 40 || seed >= 70 ? make_planar (8 + seed % 8, seed)
                                                           : ssg_recipe_make (&tangled, NULL, NULL);
      g_autoptr (SsgBoard) board = seed < 70
                                       ? ssg_board_ref (plain)
                                       : ssg_sample_add_terminals (plain, 3 + seed % 4, random);
      g_autoptr (SsgDrawing) drawing = ssg_drawing_new (board, NULL, NULL);
      g_autoptr (SsgDual) dual = ssg_dual_new (drawing, NULL, NULL);
      g_autoptr (SsgPosition) position = ssg_position_new (board);

      while (!ssg_position_is_over (position))
        {
          g_autoptr (SsgOverlay) overlay =
              analyse (analysis, drawing, position, 1 << SSG_VIEW_PROOF);
          g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);

          ssg_require ((overlay->assumed != SSG_NONE) == (verdict->class == SSG_CLASS_FIRST),
                       "a first move is for class first alone; seed %u", seed);
          if (overlay->prover != SSG_SIDE_NONE)
            {
              check_replies (overlay, drawing, position);
              n_proofs[overlay->prover]++;
              n_on_dual += overlay->dual != NULL;
              ck_assert ((overlay->dual != NULL)
                         == (dual != NULL && overlay->prover == SSG_SIDE_CUT));
              ck_assert (overlay->dual == NULL || are_trees_on_dual (overlay));
            }
          ssg_position_play (position,
                             overlay->assumed != SSG_NONE && seed % 2
                                 ? overlay->assumed
                                 : ssg_sample_random_move (random, position),
                             NULL);
        }
    }
  ck_assert_uint_gt (MIN (n_proofs[0], n_proofs[1]), 50);
  ck_assert_uint_gt (MIN (n_on_dual, n_proofs[SSG_SIDE_CUT] - n_on_dual), 50);
}
END_TEST

static void
collect_text (GMarkupParseContext *context, const char *text, gsize length, gpointer all,
              GError **error)
{
  g_string_append_len (all, text, (gssize) length);
}

/* All the text of a picture, which must be well-formed SVG. */
static char *
export_text (const SsgScene *scene, SsgOverlay *overlay)
{
  g_autoptr (GBytes) bytes = ssg_export_picture (
      scene, &(SsgPictureStyle){ SSG_PICTURE_SVG, 1200, TRUE, .overlay = overlay }, NULL);
  GString *text = g_string_new (NULL);
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&(const GMarkupParser){ .text = collect_text }, 0, text, NULL);

  ck_assert (g_markup_parse_context_parse (context, g_bytes_get_data (bytes, NULL),
                                           (gssize) g_bytes_get_size (bytes), NULL));
  return g_string_free (text, FALSE);
}

START_TEST (a_picture_of_any_position_has_the_legends_of_its_views)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (SsgAnalysis) analysis = ssg_analysis_new ();

  for (guint i = 0; i < 57; i++)
    {
      g_autoptr (SsgPosition) position =
          i < 45 ? ssg_sample_random_position (random, 9, i % SSG_N_RULES)
                 : ssg_sample_classic_position (random, 9, TRUE);
      g_autoptr (SsgDrawing) drawing = ssg_drawing_new (position->board, NULL, NULL);
      g_autoptr (SsgScene) scene = ssg_scene_new (drawing, position, SSG_NONE);
      SsgView left_out = i % 2 == 0 ? SSG_VIEW_ALGORITHM : SSG_VIEW_PROOF;
      g_autoptr (SsgOverlay) overlay =
          analyse (analysis, drawing, position, (1u << SSG_N_VIEWS) - 1 - (1u << left_out));
      g_autofree char *text = export_text (scene, overlay);

      ck_assert_ptr_null (overlay->captions[left_out].finding);
      for (SsgView view = 0; view < SSG_N_VIEWS; view++)
        {
          const SsgCaption *caption = &overlay->captions[view];

          if (view != left_out)
            ssg_assert_contains (text, caption->finding);
          for (const SsgKey *key = caption->keys; key < caption->keys + caption->n_keys; key++)
            ck_assert_int_eq (strstr (text, key->meaning) == NULL, key->symbol->needs_pointer);
        }
    }
}
END_TEST

START_TEST (names_and_titles_stay_text_in_a_picture)
{
  g_autoptr (SsgPosition) position = ssg_sample_position (
      "title <script>&amp; %s\nvertex s 0 0\nvertex t 2 0\nvertex \"</text>\\\"\" 1 1\nedge s t");
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (position->board, NULL, NULL);
  g_autoptr (SsgScene) scene = ssg_scene_new (drawing, position, SSG_NONE);
  g_autofree char *text = export_text (scene, NULL);

  ssg_assert_contains (text, "<script>&amp; %s");
  ssg_assert_contains (text, "</text>\"");
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_test (tests, the_dual_is_the_same_game_with_the_roles_exchanged);
  tcase_add_test (tests, parallel_edges_are_a_path_in_the_dual);
  tcase_add_test (tests, the_rails_of_bridg_it_lie_on_those_of_its_posts);
  tcase_add_test (tests, the_rails_of_small_boards_have_no_corners);
  tcase_add_loop_test (tests, a_drawing_without_a_dual_says_why, 0, 4);
  tcase_add_test (tests, the_bottleneck_equals_the_number_of_routes);
  tcase_add_test (tests, the_bottleneck_of_houses_is_the_least_of_all_cuts);
  tcase_add_test (tests, the_currents_of_houses_name_their_poles);
  tcase_add_test (tests, exchanges_lead_through_trees_to_maximally_distant_ones);
  tcase_add_test (tests, every_reply_that_the_proof_shows_wins);
  tcase_add_test (tests, a_picture_of_any_position_has_the_legends_of_its_views);
  tcase_add_test (tests, names_and_titles_stay_text_in_a_picture);
}
