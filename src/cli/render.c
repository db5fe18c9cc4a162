#include "analysis/slides.h"
#include "cli/json.h"
#include "cli/load.h"
#include "cli/output.h"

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

/* A file's moves are its main line. */
static gboolean
go_to_move (SsgRecord *record, guint move, GError **error)
{
  if (move > record->moves->len)
    return ssg_refuse_usage (error,
                             ngettext ("--move %u: the main line has %u move",
                                       "--move %u: the main line has %u moves", record->moves->len),
                             move, record->moves->len);
  record->cursor = move;
  return TRUE;
}

static GBytes *
draw (const SsgRecord *record, const SsgSlidesPlan *plan, GError **error)
{
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (record->board, NULL, NULL);
  g_autoptr (GArray) slides = ssg_slides_new (record, drawing, plan, NULL, error);
  const SsgSlide *first;

  if (slides == NULL)
    return NULL;

  first = &g_array_index (slides, SsgSlide, 0);
  if (drawing->warning != NULL)
    g_printerr (_ ("warning: %s\n"), drawing->warning);
  for (SsgView view = 0; view < SSG_N_VIEWS; view++)
    if (first->style.overlay->captions[view].is_warning)
      g_printerr (_ ("warning: %s\n"), first->style.overlay->captions[view].finding);
  if (plan->kind == SSG_SLIDES_ONE)
    return ssg_export_picture (first->scene, &first->style, error);
  return ssg_export_slides (slides, error);
}

/* Reads N or "all", which asks for slides of that @kind. Without a @text, @count stays. */
static gboolean
parse_pages (const char *option, const char *text, SsgSlidesKind kind, SsgSlidesPlan *plan,
             guint64 *count, GError **error)
{
  if (g_strcmp0 (text, "all") != 0)
    return text == NULL || g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT, count, NULL)
           || ssg_refuse_usage (error, _ ("%s takes a number from 0, or all; not “%s”"), option,
                                text);
  if (plan->kind != SSG_SLIDES_ONE)
    return ssg_refuse_usage (error, _ ("give --move all or --step all, not both"));
  if (plan->style.format != SSG_PICTURE_PDF)
    return ssg_refuse_usage (error, _ ("%s all makes pages, so the picture must be a .pdf"),
                             option);
  plan->kind = kind;
  return TRUE;
}

static gboolean
run (char **arguments, GError **error)
{
  g_autofree char *path = NULL;
  g_autofree char *width_text = NULL;
  g_autofree char *move_text = NULL;
  g_autofree char *step_text = NULL;
  g_auto (GStrv) shown = NULL;
  g_autofree char *keywords = g_strjoinv (", ", (char **) ssg_view_keywords);
  g_autofree char *show_help = g_strdup_printf (_ ("Views, with commas between: %s"), keywords);
  SsgSlidesPlan plan = { .kind = SSG_SLIDES_ONE };
  gboolean with_turn = FALSE, without_turn = FALSE, forces = FALSE;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &path,
      N_ ("The picture to write: .svg, .pdf, .png or .tex"), N_ ("OUT") },
    { "show", 0, 0, G_OPTION_ARG_STRING_ARRAY, &shown, show_help, N_ ("VIEWS") },
    { "move", 0, 0, G_OPTION_ARG_STRING, &move_text,
      N_ ("Draw the position after N moves of the main line, or all as pages"), "N|all" },
    { "step", 0, 0, G_OPTION_ARG_STRING, &step_text,
      N_ ("Show the algorithm after N exchanges (default: the last), or all as pages"), "N|all" },
    { "width", 0, 0, G_OPTION_ARG_STRING, &width_text,
      N_ ("The picture’s width (default: 960, and 490 for .tex)"), N_ ("PIXELS") },
    { "names", 0, 0, G_OPTION_ARG_NONE, &plan.style.show_names,
      N_ ("Show edge numbers and vertex names"), NULL },
    { "plain", 0, 0, G_OPTION_ARG_NONE, &plan.style.is_plain,
      N_ ("Draw the board alone, without title, note and legend"), NULL },
    { "mono", 0, 0, G_OPTION_ARG_NONE, &plan.style.is_mono, N_ ("Draw in black and white"), NULL },
    { "turn", 0, 0, G_OPTION_ARG_NONE, &with_turn,
      N_ ("Say whose move it is, even on a plain picture"), NULL },
    { "no-turn", 0, 0, G_OPTION_ARG_NONE, &without_turn, N_ ("Do not say whose move it is"), NULL },
    SSG_FORCE_OPTION (&forces),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (SsgOptions) options = { 0 };
  g_autoptr (SsgRecord) record = NULL;
  g_autoptr (GBytes) bytes = NULL;
  guint64 width, move = G_MAXUINT64, step = G_MAXUINT;
  int format;

  if (!ssg_options_parse (&options, &ssg_render_command,
                          SSG_TAKES_FILE | SSG_TAKES_LIMITS | SSG_TAKES_SEED, entries, 1, arguments,
                          error))
    return FALSE;
  if (path == NULL)
    return ssg_refuse_usage (error, _ ("name the picture with -o OUT"));
  format = ssg_option_parse_extension (path, ssg_picture_keywords, error);
  if (format < 0)
    return FALSE;
  plan.style.format = format;
  if (!parse_pages ("--move", move_text, SSG_SLIDES_MOVES, &plan, &move, error)
      || !parse_pages ("--step", step_text, SSG_SLIDES_STEPS, &plan, &step, error))
    return FALSE;
  if (plan.kind == SSG_SLIDES_STEPS)
    plan.views = 1u << SSG_VIEW_ALGORITHM;
  if (!parse_views (shown, &plan.views, error))
    return FALSE;
  if (with_turn && without_turn)
    return ssg_refuse_usage (error, _ ("give --turn or --no-turn, not both"));
  width = ssg_picture_get_usual_width (format);
  if (!ssg_option_parse_count ("--width", width_text, SSG_PICTURE_MIN_WIDTH, SSG_PICTURE_MAX_WIDTH,
                               &width, error)
      || (!forces && !ssg_output_check (path, options.operands, error)))
    return FALSE;
  record = ssg_options_load (&options, options.operands[0], error);
  if (record == NULL || (move != G_MAXUINT64 && !go_to_move (record, move, error)))
    return FALSE;

  plan.step = step;
  plan.limits = options.limits;
  plan.style.width = width;
  plan.style.shows_turn = with_turn || !(without_turn || plan.style.is_plain);
  bytes = draw (record, &plan, error);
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
