#include "analysis/analysis.h"
#include "cli/json.h"
#include "cli/load.h"
#include "cli/output.h"
#include "cli/solution.h"

#include <glib/gi18n.h>

static gboolean
parse_views (char **lists, SsgViews *views, GError **error)
{
  g_autofree char *joined = lists != NULL ? g_strjoinv (",", lists) : g_strdup ("");
  g_auto (GStrv) names = g_strsplit (joined, ",", -1);

  for (char **name = names; *name != NULL; name++)
    {
      int view = ssg_option_parse_keyword ("--show", ssg_view_keywords, g_strstrip (*name), error);

      if (view < 0)
        return FALSE;
      *views |= 1u << view;
    }
  if (ssg_views_have (*views, SSG_VIEW_PROOF) && ssg_views_have (*views, SSG_VIEW_ALGORITHM))
    return ssg_refuse_usage (error, _ ("--show takes proof or algorithm, not both"));
  return TRUE;
}

static SsgScene *
scene_new (const SsgRecord *record, SsgDrawing *drawing, guint n_moves)
{
  g_autoptr (SsgPosition) position = ssg_record_get_position (record, n_moves);

  return ssg_scene_new (drawing, position,
                        n_moves > 0 ? ssg_edges_get (record->moves, n_moves - 1) : SSG_NONE);
}

/* Gives @query what its views need from the solver. @solution holds that. */
static void
solve (SsgQuery *query, SsgSolution *solution, SsgSearch *search, const SsgScene *scene,
       const SsgLimits *limits)
{
  if (!ssg_views_need_hint (query->views))
    return;

  solution->wants_moves = ssg_views_have (query->views, SSG_VIEW_MOVES)
                          && ssg_rules_are_weighted (scene->position->board->rules);
  ssg_solution_search (solution, scene->position, search, limits);
  query->verdict = solution->verdict;
  query->hint = &solution->hint;
  query->move_costs = solution->moves;
}

static SsgOverlay *
analyse_scene (SsgAnalysis *analysis, SsgSearch *search, const SsgScene *scene, SsgQuery query,
               const SsgLimits *limits)
{
  g_auto (SsgSolution) solution = { 0 };

  solve (&query, &solution, search, scene, limits);
  return ssg_analysis_run (analysis, scene, &query, NULL, NULL);
}

/* As in the window, a proof's trees are those from before the last move, repaired. */
static SsgOverlay *
analyse (const SsgRecord *record, const SsgScene *scene, const SsgQuery *query,
         const SsgLimits *limits)
{
  g_autoptr (SsgAnalysis) analysis = ssg_analysis_new ();
  g_autoptr (SsgSearch) search = ssg_search_new ();

  if (record->cursor > 0 && ssg_views_have (query->views, SSG_VIEW_PROOF))
    {
      g_autoptr (SsgScene) before = scene_new (record, scene->drawing, record->cursor - 1);
      const SsgQuery quick = { .views = 1 << SSG_VIEW_PROOF, .assumed = SSG_NONE };

      ssg_overlay_unref (
          analyse_scene (analysis, search, before, quick, &(SsgLimits){ .nodes = 1 }));
    }
  return analyse_scene (analysis, search, scene, *query, limits);
}

static GBytes *
draw_steps (const SsgScene *scene, SsgQuery query, const SsgLimits *limits,
            const SsgPictureStyle *style, GError **error)
{
  g_autoptr (SsgSearch) search = ssg_search_new ();
  g_auto (SsgSolution) solution = { 0 };

  solve (&query, &solution, search, scene, limits);
  return ssg_export_steps (scene, style, &query, error);
}

/* NULL without pencil, or if a view has trees of its own. */
static SsgSketch *
sketch_new (const SsgRecord *record, const SsgScene *scene, SsgViews views)
{
  g_autoptr (SsgDual) dual = NULL;

  if (record->pencil == NULL || ssg_views_draw_trees (views))
    return NULL;
  if (ssg_sketch_wants_dual (record, scene->drawing, ssg_views_have (views, SSG_VIEW_DUAL)))
    dual = ssg_dual_new (scene->drawing, NULL, NULL);
  return ssg_sketch_new (scene->position, dual, record->pencil, ssg_record_get_marks (record),
                         TRUE);
}

static GBytes *
draw (const SsgRecord *record, const SsgQuery *query, const SsgLimits *limits,
      SsgPictureStyle style, gboolean all_steps, GError **error)
{
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (record->board, NULL, NULL);
  g_autoptr (SsgScene) scene = scene_new (record, drawing, record->cursor);
  g_autoptr (SsgSketch) sketch = sketch_new (record, scene, query->views);
  g_autoptr (SsgOverlay) overlay = NULL;

  if (drawing->warning != NULL)
    g_printerr (_ ("warning: %s\n"), drawing->warning);
  style.note = ssg_record_get_note (record);
  style.marks = ssg_record_get_marks (record);
  style.sketch = sketch;
  if (all_steps)
    return draw_steps (scene, *query, limits, &style, error);

  style.overlay = overlay = analyse (record, scene, query, limits);
  for (SsgView view = 0; view < SSG_N_VIEWS; view++)
    if (overlay->captions[view].is_warning)
      g_printerr (_ ("warning: %s\n"), overlay->captions[view].finding);
  return ssg_export_picture (scene, &style, error);
}

static gboolean
run (char **arguments, GError **error)
{
  g_autofree char *path = NULL;
  g_autofree char *width_text = NULL;
  g_autofree char *step_text = NULL;
  g_auto (GStrv) shown = NULL;
  g_autofree char *keywords = g_strjoinv (", ", (char **) ssg_view_keywords);
  g_autofree char *show_help = g_strdup_printf (_ ("Views, with commas between: %s"), keywords);
  SsgPictureStyle style = { 0 };
  gboolean with_turn = FALSE, without_turn = FALSE, forces = FALSE, all_steps;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &path,
      N_ ("The picture to write: .svg, .pdf, .png or .tex"), N_ ("OUT") },
    { "show", 0, 0, G_OPTION_ARG_STRING_ARRAY, &shown, show_help, N_ ("VIEWS") },
    { "step", 0, 0, G_OPTION_ARG_STRING, &step_text,
      N_ ("Show the algorithm after N exchanges (default: the last), or all as pages"), "N|all" },
    { "width", 0, 0, G_OPTION_ARG_STRING, &width_text,
      N_ ("The picture’s width (default: 960, and 490 for .tex)"), N_ ("PIXELS") },
    { "names", 0, 0, G_OPTION_ARG_NONE, &style.show_names,
      N_ ("Show edge numbers and vertex names"), NULL },
    { "plain", 0, 0, G_OPTION_ARG_NONE, &style.is_plain,
      N_ ("Draw the board alone, without title, note and legend"), NULL },
    { "mono", 0, 0, G_OPTION_ARG_NONE, &style.is_mono, N_ ("Draw in black and white"), NULL },
    { "turn", 0, 0, G_OPTION_ARG_NONE, &with_turn,
      N_ ("Say whose move it is, even on a plain picture"), NULL },
    { "no-turn", 0, 0, G_OPTION_ARG_NONE, &without_turn, N_ ("Do not say whose move it is"), NULL },
    SSG_FORCE_OPTION (&forces),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (SsgOptions) options = { 0 };
  g_autoptr (SsgRecord) record = NULL;
  g_autoptr (GBytes) bytes = NULL;
  guint64 width, step = G_MAXUINT;
  SsgQuery query = { .assumed = SSG_NONE };
  int format;

  if (!ssg_options_parse (&options, &ssg_render_command,
                          SSG_TAKES_FILE | SSG_TAKES_LIMITS | SSG_TAKES_SEED, entries, 1, arguments,
                          error))
    return FALSE;
  if (path == NULL)
    return ssg_refuse_usage (error, _ ("name the picture with -o OUT"));
  format = ssg_option_parse_extension (path, ssg_picture_keywords, error);
  all_steps = g_strcmp0 (step_text, "all") == 0;
  if (all_steps)
    query.views = 1u << SSG_VIEW_ALGORITHM;
  if (format < 0 || !parse_views (shown, &query.views, error))
    return FALSE;
  if (all_steps && format != SSG_PICTURE_PDF)
    return ssg_refuse_usage (error, _ ("--step all makes pages, so the picture must be a .pdf"));
  if (with_turn && without_turn)
    return ssg_refuse_usage (error, _ ("give --turn or --no-turn, not both"));
  width = ssg_picture_get_usual_width (format);
  if (!ssg_option_parse_count ("--width", width_text, SSG_PICTURE_MIN_WIDTH, SSG_PICTURE_MAX_WIDTH,
                               &width, error)
      || !ssg_option_parse_count ("--step", all_steps ? NULL : step_text, 0, G_MAXUINT, &step,
                                  error)
      || (!forces && !ssg_output_check (path, options.operands, error)))
    return FALSE;
  record = ssg_options_load (&options, options.operands[0], error);
  if (record == NULL)
    return FALSE;

  query.step = step;
  style.format = format;
  style.width = width;
  style.shows_turn = with_turn || !(without_turn || style.is_plain);
  bytes = draw (record, &query, &options.limits, style, all_steps, error);
  if (!ssg_output_save (bytes, path, error))
    return FALSE;

  if (options.json)
    {
      SsgJson *json = ssg_json_new ();

      ssg_json_add_string (json, "file", path);
      ssg_json_print (json);
    }
  return TRUE;
}

const SsgCommand ssg_render_command = { "render", N_ ("FILE -o OUT"),
                                        N_ ("Draw a position as SVG, PDF, PNG or TikZ"), run };
